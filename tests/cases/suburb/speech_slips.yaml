# Model-labelled.
category: speech_slips
tests:
- sentences: [turn of the porch light]
  setup:
    light.porch: {state: 'on'}
  expect_changes:
    light.porch: {state: 'off'}
- sentences: [turn on the shandelier]
  expect_changes:
    light.chandelier: {state: 'on'}
- sentences: [barnaby turn on the foyer light]
  expect_changes:
    light.foyer: {state: 'on'}
- sentences: [lock the front store]
  setup:
    lock.front_door: {state: unlocked}
  expect_changes:
    lock.front_door: {state: locked}
- sentences: [set the upstairs thermostat two seventy]
  expect_changes:
    climate.up_t:
      attributes: {temperature: 70}
- sentences: [turn on the island pendents]
  expect_changes:
    light.island: {state: 'on'}
- sentences: [start the room ba]
  expect_changes:
    vacuum.roomba: {state: cleaning}
- sentences: [um turn turn on the the mud room light]
  expect_changes:
    light.mud: {state: 'on'}
- sentences: [turn off the wreck room lights]
  setup:
    light.rec: {state: 'on'}
  expect_changes:
    light.rec: {state: 'off'}
- sentences: [paws the kitchen sonos]
  setup:
    media_player.sonos: {state: playing}
  expect_changes:
    media_player.sonos: {state: paused}
- sentences: [clothes the garage door]
  setup:
    cover.garage_door: {state: open}
  expect_changes:
    cover.garage_door: {state: closed}
- sentences: [turn on matties desk lamp]
  expect_changes:
    light.maddie_desk: {state: 'on'}
- sentences: [ad butter to the grocery list]
  expect_changes:
    todo.grocery:
      state: '4'
      attributes:
        todo_items: [milk, eggs, tortillas, butter]
- sentences: [turn on movie knight]
  expect_changes:
    scene.movie: {state: '1'}
- sentences: [set the vanity lights to forty per cent]
  expect_changes:
    light.vanity:
      state: 'on'
      attributes: {brightness: 102}
- sentences: [turn off tylers l e d strip]
  setup:
    light.strip: {state: 'on'}
  expect_changes:
    light.strip: {state: 'off'}
- sentences: [barn a bee open the black out shades]
  expect_changes:
    cover.shades: {state: open}
- sentences: [turn on the d humidifier]
  expect_changes:
    switch.dehumidifier: {state: 'on'}
- sentences: [turn on the coffee maker turn off the porch light]
  setup:
    light.porch: {state: 'on'}
  expect_changes:
    switch.coffee: {state: 'on'}
    light.porch: {state: 'off'}
