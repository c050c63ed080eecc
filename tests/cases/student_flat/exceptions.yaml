# Model-labelled.
category: exceptions
tests:
- sentences: ['Only dining pendant stays, other lights off']
  expect_changes:
    light.living: {state: 'off'}
    light.kitchen: {state: 'off'}
  setup:
    light.dining: {state: 'on'}
- sentences: [all lights off minus the kitchen]
  expect_changes:
    light.living: {state: 'off'}
- sentences: [all lights off except kitchen, 'Turn off the lights everywhere, only kitchen keep on']
  expect_changes:
    light.living: {state: 'off'}
    light.hall: {state: 'off'}
  setup:
    light.hall: {state: 'on'}
- sentences: [upstairs lights off but not wei's room]
  expect_changes:
    light.hall: {state: 'off'}
    light.priya: {state: 'off'}
  setup:
    light.hall: {state: 'on'}
    light.priya: {state: 'on'}
    light.wei: {state: 'on'}
    light.wei_desk: {state: 'on'}
- sentences: [main floor lights off except study]
  expect_changes:
    light.living: {state: 'off'}
    light.kitchen: {state: 'off'}
  setup:
    light.study: {state: 'on'}
- sentences: [everything off except tv, 'Except the tv, switch off everything']
  expect_changes:
    light.living: {state: 'off'}
    light.kitchen: {state: 'off'}
  setup:
    switch.rice: {state: 'off'}
    switch.ebike: {state: 'off'}
- sentences: ['kitchen all off, leave rice cooker']
  expect_changes:
    light.kitchen: {state: 'off'}
    fan.hood: {state: 'off'}
  setup:
    fan.hood: {state: 'on'}
- sentences: [all fans off besides bathroom]
  expect_changes:
    fan.tower: {state: 'off'}
    fan.mateo: {state: 'off'}
  setup:
    fan.tower: {state: 'on'}
    fan.mateo: {state: 'on'}
    fan.bath: {state: 'on'}
- sentences: [close all blinds except living room]
  expect_changes:
    cover.priya: {state: closed}
    cover.wei: {state: closed}
  setup:
    cover.wei: {state: open}
- sentences: [lights off here except desk lamp]
  expect_changes:
    light.wei: {state: 'off'}
  speaker_area: wei
  setup:
    light.wei: {state: 'on'}
    light.wei_desk: {state: 'on'}
- sentences: ['lock all doors but not balcony, mateo is outside']
  expect_changes:
    lock.front: {state: locked}
  setup:
    lock.balcony: {state: unlocked}
- sentences: [all lights off except hallway and entrance]
  expect_changes:
    light.living: {state: 'off'}
    light.kitchen: {state: 'off'}
  setup:
    light.hall: {state: 'on'}
    light.entry: {state: 'on'}
- sentences: ['living room lights off, keep led strip']
  expect_changes:
    light.living: {state: 'off'}
  setup:
    light.strip: {state: 'on'}
- sentences: [wei's room everything off apart from purifier]
  expect_changes:
    light.wei: {state: 'off'}
    light.wei_desk: {state: 'off'}
  setup:
    light.wei: {state: 'on'}
    light.wei_desk: {state: 'on'}
    fan.purifier: {state: 'on'}
- sentences: [Turn off all lights other than the ones in Priya's room]
  expect_changes:
    light.living: {state: 'off'}
    light.kitchen: {state: 'off'}
  setup:
    light.priya: {state: 'on'}
