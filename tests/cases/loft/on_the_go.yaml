category: on_the_go
tests:
- sentences: [I need the garage light on I dropped my keys]
  expect_changes:
    light.garage_light: {state: 'on'}
- sentences: [could you um could you turn the vanity lights on]
  expect_changes:
    light.vanity: {state: 'on'}
- sentences: [we don't need the track lights anymore turn them off]
  expect_changes:
    light.lr_track: {state: 'off'}
- sentences: [desk lamp full brightness]
  expect_changes:
    light.desk_lamp:
      state: 'on'
      attributes: {brightness: 255}
- sentences: [get the espresso machine going for me]
  expect_changes:
    switch.espresso: {state: 'on'}
- sentences: [guitar amp off Noor's sleeping]
  setup:
    switch.guitar_amp: {state: 'on'}
  expect_changes:
    switch.guitar_amp: {state: 'off'}
- sentences: [retract the awning it's getting windy]
  setup:
    cover.deck_awning:
      state: open
      attributes: {current_position: 100}
  expect_changes:
    cover.deck_awning: {state: closed}
- sentences: [set the right blind to fifty percent]
  expect_changes:
    cover.lr_blinds_right:
      state: open
      attributes: {current_position: 50}
- sentences: [unlock the front door I've got groceries]
  setup:
    lock.front_door: {state: locked}
  expect_changes:
    lock.front_door: {state: unlocked}
- sentences: [don't forget to lock the deck door do it now please]
  expect_changes:
    lock.deck_door: {state: locked}
- sentences: [pause the vacuum for me]
  setup:
    vacuum.roborock: {state: cleaning}
  expect_changes:
    vacuum.roborock: {state: paused}
- sentences: [unmute the Sonos]
  setup:
    media_player.kitchen_sonos:
      state: playing
      attributes: {is_volume_muted: true}
  expect_changes:
    media_player.kitchen_sonos:
      attributes: {is_volume_muted: false}
- sentences: [people are arriving set the dinner party scene]
  expect_changes:
    scene.dinner_party: {state: '1'}
- sentences: [stick paper towels on the grocery list]
  expect_changes:
    todo.groceries:
      state: '4'
      attributes:
        todo_items: [oat milk, eggs, dish soap, paper towels]
- sentences: [hood fan to fifty percent and under cabinet lights on]
  speaker_area: kitchen
  expect_changes:
    fan.range_hood:
      state: 'on'
      attributes: {percentage: 50}
    light.under_cabinet_led: {state: 'on'}
- sentences: [string lights on and open the awning]
  expect_changes:
    light.deck_string: {state: 'on'}
    cover.deck_awning: {state: open}
- sentences: [main floor thermostat to nineteen and lock the deck door]
  expect_changes:
    climate.main_floor:
      attributes: {temperature: 19}
    lock.deck_door: {state: locked}
- sentences: [turn off the lights upstairs except in the office]
  expect_changes:
    light.marcus_ceiling: {state: 'off'}
- sentences: [close the blinds]
  speaker_area: living
  expect_changes:
    cover.lr_blinds_left: {state: closed}
    cover.lr_blinds_right: {state: closed}
- turns: [what's playing on the kitchen Sonos, pause it]
  expect_changes:
    media_player.kitchen_sonos: {state: paused}
- turns: [turn on the big ceiling fan, put it on fifty percent]
  expect_changes:
    fan.big_ceiling_fan:
      state: 'on'
      attributes: {percentage: 50}
- sentences: [start the vacuum in forty five minutes we'll be gone by then]
  advance_seconds: 2701
  expect_changes:
    vacuum.roborock: {state: cleaning}
- sentences: [what's the upstairs heat pump set at]
  expect_changes: {}
  expect_response: ['19', nineteen]
- sentences: [is the freezer door open]
  expect_changes: {}
  expect_response: [closed, shut, not open, isn't open, 'no,', no., nope]
