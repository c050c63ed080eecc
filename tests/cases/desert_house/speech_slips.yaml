# Model-labelled.
category: speech_slips
tests:
- sentences: [so um yeah turn on the guessed room light]
  expect_changes:
    light.guest: {state: 'on'}
- sentences: [start dusty and turn on the shop light's]
  expect_changes:
    vacuum.vac: {state: cleaning}
    light.shop: {state: 'on'}
- sentences: [turn on the pan tree light]
  expect_changes:
    light.pantry: {state: 'on'}
- sentences: [turn on the mister's, turn on the missed hers]
  expect_changes:
    switch.mist: {state: 'on'}
- sentences: [set the main thermostat two seventy for]
  expect_changes:
    climate.main:
      attributes: {temperature: 74.0}
- sentences: [turn of the crock pot, cut off the crop pot]
  expect_changes:
    switch.crock: {state: 'off'}
- sentences: [barnaby turn on the shandelier]
  expect_changes:
    light.chand: {state: 'on'}
- sentences: [clothes the west shades]
  expect_changes:
    cover.west: {state: closed}
- sentences: [lock the cassita door, lock the case eat a door]
  expect_changes:
    lock.clock: {state: locked}
- sentences: [turn turn on the uh the water fall]
  expect_changes:
    switch.waterfall: {state: 'on'}
- sentences: [paws the samsung tv]
  expect_changes:
    media_player.tv: {state: paused}
- sentences: [ad sweet tea to the grocery list]
  expect_changes:
    todo.groc:
      state: '4'
      attributes:
        todo_items: [buttermilk, tortillas, eggs, sweet tea]
- sentences: [turn off josey's ceiling light]
  expect_changes:
    light.josie: {state: 'off'}
- sentences: [open the yawning]
  expect_changes:
    cover.awning: {state: open}
- sentences: [barn a bee put the haul way light at eighty per cent]
  expect_changes:
    light.hall:
      state: 'on'
      attributes: {brightness: 204}
- sentences: [turn on the pool lite and the spa jets thank you]
  expect_changes:
    light.pool: {state: 'on'}
    switch.spa: {state: 'on'}
