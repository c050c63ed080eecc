# Model-labelled.
category: exceptions
tests:
- sentences: ['Cut off all the fans, only leave the great room one going.']
  expect_changes:
    fan.box: {state: 'off'}
    fan.jfan: {state: 'off'}
  setup:
    fan.jfan: {state: 'on'}
- sentences: [Outside lights off apart from the front porch.]
  expect_changes:
    light.pool: {state: 'off'}
    light.string: {state: 'off'}
  setup:
    light.pool: {state: 'on'}
    light.string: {state: 'on'}
    light.porch: {state: 'on'}
- sentences: [Lock everything up except for the patio door.]
  expect_changes:
    lock.front: {state: locked}
    lock.clock: {state: locked}
  setup:
    lock.front: {state: unlocked}
- sentences: [Turn off all the main house lights except the hallway., 'Main house lights off, but leave the hallway one on for Josie.']
  expect_changes:
    light.cans: {state: 'off'}
    light.great: {state: 'off'}
    light.josie: {state: 'off'}
- sentences: [Turn off all the lights but not in Josie's room.]
  expect_changes:
    light.cans: {state: 'off'}
    light.great: {state: 'off'}
    light.hall: {state: 'off'}
    light.casita: {state: 'off'}
  setup:
    switch.tiffany: {state: 'off'}
- sentences: [Turn off every light except the kitchen and the casita ceiling light.]
  expect_changes:
    light.great: {state: 'off'}
    light.hall: {state: 'off'}
    light.josie: {state: 'off'}
  setup:
    switch.tiffany: {state: 'off'}
- sentences: ['Lock all the doors except the casita, Mama''s still up.']
  expect_changes:
    lock.patiolock: {state: locked}
- sentences: [All the fans off but the box fan.]
  expect_changes:
    fan.gfan: {state: 'off'}
- sentences: ['Turn on the master bedroom lights, all but Ray''s nightstand.']
  expect_changes:
    light.master: {state: 'on'}
    light.dee: {state: 'on'}
- sentences: ['Turn on all the outside lights, well, except for the pool.']
  expect_changes:
    light.string: {state: 'on'}
    light.sconce: {state: 'on'}
    light.porch: {state: 'on'}
    light.path: {state: 'on'}
- sentences: [Turn off everything in the kitchen except the crock pot.]
  expect_changes:
    light.cans: {state: 'off'}
    media_player.kspk: {state: 'off'}
- sentences: ['Close all the shades and blinds, other than the office.']
  expect_changes:
    cover.west: {state: closed}
    cover.cblind: {state: closed}
- sentences: ['Leave the pantry be, but turn the other kitchen lights off.']
  expect_changes:
    light.cans: {state: 'off'}
    light.island: {state: 'off'}
  setup:
    light.pantry: {state: 'on'}
    light.island: {state: 'on'}
- sentences: ['Dining room lights on, just not the china cabinet.']
  expect_changes:
    light.chand: {state: 'on'}
- sentences: [Turn off the lights everywhere but in here.]
  expect_changes:
    light.cans: {state: 'off'}
    light.hall: {state: 'off'}
    light.josie: {state: 'off'}
    light.casita: {state: 'off'}
  speaker_area: great_room
  setup:
    switch.tiffany: {state: 'off'}
