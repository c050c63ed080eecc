# Model-labelled.
category: speech_slips
tests:
- sentences: [turn of the hall light, turn the haul light off]
  expect_changes:
    light.shelly1_a4cf12: {state: 'off'}
- sentences: [put the seller light on]
  expect_changes:
    light.cellar: {state: 'on'}
- sentences: [turn the kitchen sports off]
  expect_changes:
    light.kitchen_spots: {state: 'off'}
- sentences: [barnaby put the kettle on]
  expect_changes:
    switch.kettle: {state: 'on'}
- sentences: [set the heating too twenty one]
  expect_changes:
    climate.hive:
      attributes: {temperature: 21}
- sentences: [close the black out blind]
  expect_changes:
    cover.fyrtur: {state: closed}
- sentences: [paws the kitchen sonos]
  expect_changes:
    media_player.kitchen_sonos: {state: paused}
- sentences: [erm turn the the landing light off please]
  expect_changes:
    light.landing: {state: 'off'}
- sentences: [put the towel rale on]
  expect_changes:
    switch.towel_rail: {state: 'on'}
- sentences: [turn off the ferry lights]
  expect_changes:
    light.fairy_lights: {state: 'off'}
- sentences: [look the front door]
  expect_changes:
    lock.front_door: {state: locked}
- sentences: [turn the d humidifier off]
  expect_changes:
    switch.dehumidifier: {state: 'off'}
- sentences: [ad beans to the shopping list]
  expect_changes:
    todo.shopping_list:
      state: '4'
      attributes:
        todo_items: [milk, barm cakes, tea bags, beans]
- sentences: [put the larva lamp on]
  expect_changes:
    switch.smart_plug_3: {state: 'on'}
- sentences: [close the stop cock and put the cellar light on]
  expect_changes:
    valve.stopcock: {state: closed}
    light.cellar: {state: 'on'}
