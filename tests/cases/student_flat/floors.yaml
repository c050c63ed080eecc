# Model-labelled.
category: floors
tests:
- sentences: [lights off on the upper floor]
  expect_changes:
    light.mateo: {state: 'off'}
    light.stairs: {state: 'off'}
  setup:
    light.mateo: {state: 'on'}
    light.stairs: {state: 'on'}
- sentences: [how many lights on upstairs]
  expect_changes: {}
  setup:
    light.hall: {state: 'on'}
    light.wei: {state: 'on'}
    light.bath: {state: 'on'}
  expect_response: ['3', three]
- sentences: [bathroom everything off]
  expect_changes:
    light.bath: {state: 'off'}
    fan.bath: {state: 'off'}
    switch.straightener: {state: 'off'}
  setup:
    light.bath: {state: 'on'}
    fan.bath: {state: 'on'}
    switch.straightener: {state: 'on'}
- sentences: [main floor lights off, Switch off all lights of main floor]
  expect_changes:
    light.living: {state: 'off'}
    light.kitchen: {state: 'off'}
  setup:
    light.hall: {state: 'on'}
- sentences: [upstairs lights off, Close all the lights upstairs]
  expect_changes:
    light.hall: {state: 'off'}
    light.wei: {state: 'off'}
    light.bath: {state: 'off'}
  setup:
    light.hall: {state: 'on'}
    light.wei: {state: 'on'}
    light.bath: {state: 'on'}
- sentences: [all lights off, 'No one needs light, turn off in whole apartment']
  expect_changes:
    light.living: {state: 'off'}
    light.kitchen: {state: 'off'}
    light.stairs: {state: 'off'}
  setup:
    light.stairs: {state: 'on'}
- sentences: [everything off, leaving now turn off everything]
  expect_changes:
    light.living: {state: 'off'}
    light.kitchen: {state: 'off'}
    media_player.tv: {state: 'off'}
    fan.tower: {state: 'off'}
  setup:
    fan.tower: {state: 'on'}
    switch.rice: {state: 'off'}
    switch.ebike: {state: 'off'}
- sentences: [upstairs everything off]
  expect_changes:
    light.priya: {state: 'off'}
    fan.purifier: {state: 'off'}
  setup:
    light.priya: {state: 'on'}
    fan.purifier: {state: 'on'}
- sentences: [Turn off everything on main floor]
  expect_changes:
    light.living: {state: 'off'}
    light.kitchen: {state: 'off'}
    media_player.tv: {state: 'off'}
  setup:
    light.hall: {state: 'on'}
    switch.rice: {state: 'off'}
- sentences: [kitchen everything off]
  expect_changes:
    light.kitchen: {state: 'off'}
    switch.rice: {state: 'off'}
- sentences: [all off in mateo's room]
  expect_changes:
    light.mateo: {state: 'off'}
    switch.heater: {state: 'off'}
  setup:
    light.mateo: {state: 'on'}
    switch.heater: {state: 'on'}
- sentences: [turn off everything here]
  expect_changes:
    light.study: {state: 'off'}
    switch.printer: {state: 'off'}
    switch.monitor: {state: 'off'}
  speaker_area: study
  setup:
    light.study: {state: 'on'}
    switch.printer: {state: 'on'}
    switch.monitor: {state: 'on'}
- sentences: [all fans off]
  expect_changes:
    fan.tower: {state: 'off'}
    fan.bath: {state: 'off'}
    fan.mateo: {state: 'off'}
  setup:
    fan.tower: {state: 'on'}
    fan.bath: {state: 'on'}
    fan.mateo: {state: 'on'}
- sentences: [close all blinds]
  expect_changes:
    cover.living: {state: closed}
    cover.priya: {state: closed}
- sentences: [lock all doors]
  expect_changes:
    lock.front: {state: locked}
    lock.balcony: {state: locked}
  setup:
    lock.balcony: {state: unlocked}
