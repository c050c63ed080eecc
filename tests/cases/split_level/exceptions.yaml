# Model-labelled.
category: exceptions
tests:
- sentences: ['Upstairs lights off, save for the landing.']
  expect_changes:
    light.adesk: {state: 'off'}
    light.bed: {state: 'off'}
  setup:
    light.bed: {state: 'on'}
    light.landing: {state: 'on'}
- sentences: [Shut all the curtains except the bedroom ones.]
  expect_changes:
    cover.lcurt: {state: closed}
  setup:
    cover.bcurt: {state: open}
- sentences: [All the lights off bar the stairs., Turn off all the lights apart from the stair lights.]
  expect_changes:
    light.down: {state: 'off'}
    light.lounge: {state: 'off'}
    light.adesk: {state: 'off'}
    light.batten: {state: 'off'}
    light.rumpus: {state: 'off'}
- sentences: ['Downstairs lights off, except the rumpus.']
  expect_changes:
    light.batten: {state: 'off'}
- sentences: [Lights off everywhere but the lounge.]
  expect_changes:
    light.down: {state: 'off'}
    light.stairs: {state: 'off'}
    light.adesk: {state: 'off'}
    light.batten: {state: 'off'}
    light.rumpus: {state: 'off'}
- sentences: [Kill all the lights except upstairs.]
  expect_changes:
    light.down: {state: 'off'}
    light.lounge: {state: 'off'}
    light.stairs: {state: 'off'}
    light.batten: {state: 'off'}
    light.rumpus: {state: 'off'}
- sentences: [All lights off except the kitchen and the lounge.]
  expect_changes:
    light.stairs: {state: 'off'}
    light.adesk: {state: 'off'}
    light.batten: {state: 'off'}
    light.rumpus: {state: 'off'}
- sentences: ['Everything off in the kitchen, but spare the coffee machine.']
  expect_changes:
    light.down: {state: 'off'}
    media_player.kspk: {state: 'off'}
- sentences: ['Outside lights on, not the driveway flood though.']
  expect_changes:
    light.festoon: {state: 'on'}
    light.deck: {state: 'on'}
- sentences: ['Main bedroom lights on, except Hamish''s bedside.']
  expect_changes:
    light.bed: {state: 'on'}
    light.abed: {state: 'on'}
- sentences: ['Fans off, other than the rangehood.']
  expect_changes:
    fan.eext: {state: 'off'}
    fan.tower: {state: 'off'}
  setup:
    fan.eext: {state: 'on'}
    fan.range: {state: 'on'}
- sentences: ['Lock the doors, but leave the front, courier''s coming.']
  expect_changes:
    lock.back: {state: locked}
- sentences: [Leave the oil heater and turn everything else in Aroha's office off.]
  expect_changes:
    light.adesk: {state: 'off'}
- sentences: [All the lights off except this room.]
  expect_changes:
    light.down: {state: 'off'}
    light.lounge: {state: 'off'}
    light.stairs: {state: 'off'}
    light.adesk: {state: 'off'}
    light.batten: {state: 'off'}
  speaker_area: rumpus
- sentences: ['Kitchen lights on, minus the scullery.']
  expect_changes:
    light.down: {state: 'on'}
    light.bench: {state: 'on'}
  setup:
    light.down: {state: 'off'}
