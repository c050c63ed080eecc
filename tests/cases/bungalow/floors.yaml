category: floors
tests:
- sentences: [turn off all the lights in the basement, basement lights off, the kids have come up so you can shut off all the basement lights]
  speaker_area: kitchen
  expect_changes:
    light.rec_pots: {state: 'off'}
    light.pool: {state: 'off'}
    light.shop: {state: 'off'}
    light.laundry: {state: 'off'}
- sentences: [shut off the main floor lights]
  expect_changes:
    light.trilight: {state: 'off'}
    light.living_pots: {state: 'off'}
    light.kitchen: {state: 'off'}
    light.sink: {state: 'off'}
    light.hall: {state: 'off'}
    light.wicker: {state: 'off'}
- sentences: [turn off every light in the house, all the lights off everywhere please]
  expect_changes:
    light.rec_pots: {state: 'off'}
    light.pool: {state: 'off'}
    light.shop: {state: 'off'}
    light.laundry: {state: 'off'}
    light.trilight: {state: 'off'}
    light.living_pots: {state: 'off'}
    light.kitchen: {state: 'off'}
    light.sink: {state: 'off'}
    light.hall: {state: 'off'}
    light.wicker: {state: 'off'}
- sentences: [put all the basement lights on]
  expect_changes:
    light.bar: {state: 'on'}
    light.bench: {state: 'on'}
    light.sewing: {state: 'on'}
- sentences: [close all the blinds on the main floor]
  setup:
    cover.drapes:
      state: closed
      attributes: {current_position: 0}
  expect_changes:
    cover.east: {state: closed}
    cover.west: {state: closed}
- sentences: [lock all the doors]
  setup:
    lock.side: {state: unlocked}
  expect_changes:
    lock.front: {state: locked}
    lock.side: {state: locked}
- sentences: [turn off everything in the sewing room]
  setup:
    light.sewing: {state: 'on'}
  expect_changes:
    light.sewing: {state: 'off'}
    switch.iron: {state: 'off'}
- sentences: [all fans off]
  setup:
    fan.bath: {state: 'on'}
  expect_changes:
    fan.sunroom: {state: 'off'}
    fan.bath: {state: 'off'}
- sentences: [open up all the blinds in the house]
  expect_changes:
    cover.master: {state: open}
- turns: [are all the basement lights off, turn them all off then]
  expect_changes:
    light.rec_pots: {state: 'off'}
    light.pool: {state: 'off'}
    light.shop: {state: 'off'}
    light.laundry: {state: 'off'}
