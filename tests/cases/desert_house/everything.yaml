# Model-labelled.
category: everything
tests:
- sentences: ['Turn off all the, all the lights outside.']
  expect_changes:
    light.pool: {state: 'off'}
    light.string: {state: 'off'}
    light.porch: {state: 'off'}
  setup:
    light.pool: {state: 'on'}
    light.string: {state: 'on'}
    light.porch: {state: 'on'}
- sentences: [Both nightstands off.]
  expect_changes:
    light.ray: {state: 'off'}
    light.dee: {state: 'off'}
  setup:
    light.ray: {state: 'on'}
    light.dee: {state: 'on'}
- sentences: [Turn off all the lights in the main house., 'Every light in the main house, just, all of them, off.']
  expect_changes:
    light.cans: {state: 'off'}
    light.great: {state: 'off'}
    light.hall: {state: 'off'}
    light.josie: {state: 'off'}
- sentences: ['Okay we''re leaving, turn off every light in the house.', Cut out all the lights everywhere.]
  expect_changes:
    light.cans: {state: 'off'}
    light.great: {state: 'off'}
    light.hall: {state: 'off'}
    light.josie: {state: 'off'}
    light.casita: {state: 'off'}
  setup:
    switch.tiffany: {state: 'off'}
- sentences: [Turn off everything in the casita.]
  expect_changes:
    light.casita: {state: 'off'}
    fan.box: {state: 'off'}
  setup:
    switch.tiffany: {state: 'off'}
- sentences: [Turn off everything in the kitchen.]
  expect_changes:
    light.cans: {state: 'off'}
    switch.crock: {state: 'off'}
    media_player.kspk: {state: 'off'}
- sentences: [Shut everything off in the great room.]
  expect_changes:
    light.great: {state: 'off'}
    switch.floorlamp: {state: 'off'}
    fan.gfan: {state: 'off'}
    media_player.tv: {state: 'off'}
  setup:
    climate.main: {state: 'off'}
    switch.floorlamp: {state: 'on'}
- sentences: [Lock all the doors., 'Lock up the whole place, every door.']
  expect_changes:
    lock.patiolock: {state: locked}
    lock.clock: {state: locked}
- sentences: [Turn off all the fans.]
  expect_changes:
    fan.gfan: {state: 'off'}
    fan.box: {state: 'off'}
- sentences: ['All the outside lights on, please.']
  expect_changes:
    light.pool: {state: 'on'}
    light.string: {state: 'on'}
    light.sconce: {state: 'on'}
    light.porch: {state: 'on'}
    light.path: {state: 'on'}
- sentences: [Close all the blinds and shades.]
  expect_changes:
    cover.west: {state: closed}
    cover.oblind: {state: closed}
    cover.cblind: {state: closed}
- sentences: [Turn on all the master bedroom lights.]
  expect_changes:
    light.master: {state: 'on'}
    light.ray: {state: 'on'}
    light.dee: {state: 'on'}
- sentences: [Light up the front yard.]
  expect_changes:
    light.porch: {state: 'on'}
    light.path: {state: 'on'}
- sentences: [Turn everything off in the whole house.]
  expect_changes:
    light.cans: {state: 'off'}
    light.great: {state: 'off'}
    light.hall: {state: 'off'}
    light.josie: {state: 'off'}
    light.casita: {state: 'off'}
    fan.gfan: {state: 'off'}
    fan.box: {state: 'off'}
    media_player.tv: {state: 'off'}
    media_player.kspk: {state: 'off'}
  setup:
    switch.tiffany: {state: 'off'}
  ignore_changes:
    media_player.jspk: [state, volume_level, is_volume_muted, media_track]
    media_player.mspk: [state, volume_level, is_volume_muted, media_track]
    media_player.pspk: [state, volume_level, is_volume_muted, media_track]
