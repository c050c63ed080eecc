category: exceptions
tests:
- sentences: [turn off all the lights except the hall light, every light in the house off but leave the hall light on]
  expect_changes:
    light.rec_pots: {state: 'off'}
    light.pool: {state: 'off'}
    light.shop: {state: 'off'}
    light.laundry: {state: 'off'}
    light.trilight: {state: 'off'}
    light.living_pots: {state: 'off'}
    light.kitchen: {state: 'off'}
    light.sink: {state: 'off'}
    light.wicker: {state: 'off'}
- sentences: [shut off the basement lights except for the workshop]
  expect_changes:
    light.rec_pots: {state: 'off'}
    light.pool: {state: 'off'}
    light.laundry: {state: 'off'}
- sentences: [kitchen lights off all but the one over the sink]
  expect_changes:
    light.kitchen: {state: 'off'}
- sentences: [turn off the living room lights but keep the trilight on]
  expect_changes:
    light.living_pots: {state: 'off'}
- sentences: [put on all the master bedroom lights except gord's reading lamp]
  expect_changes:
    light.master: {state: 'on'}
    light.lorraine: {state: 'on'}
- sentences: [turn off the main floor lights other than the kitchen and the sunroom]
  expect_changes:
    light.trilight: {state: 'off'}
    light.living_pots: {state: 'off'}
    light.hall: {state: 'off'}
- sentences: [turn on the lights in here but not the ceiling one]
  speaker_area: spare
  expect_changes:
    light.moon: {state: 'on'}
- sentences: [close all the sunroom blinds except the east one]
  expect_changes:
    cover.west: {state: closed}
- sentences: [turn off all the fans apart from the bedroom fan]
  setup:
    fan.bath: {state: 'on'}
    fan.master:
      state: 'on'
      attributes: {percentage: 50}
  expect_changes:
    fan.sunroom: {state: 'off'}
    fan.bath: {state: 'off'}
- sentences: [leave the laundry light on and turn off the rest of the basement lights]
  expect_changes:
    light.rec_pots: {state: 'off'}
    light.pool: {state: 'off'}
    light.shop: {state: 'off'}
