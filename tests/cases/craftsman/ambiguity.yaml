# Model-labelled.
category: ambiguity
tests:
- turns:
  - Turn on the desk lamp
  - The office one
  expect_changes:
    light.desk_lamp:
      state: 'on'
- turns:
  - Desk lamp on
  - Office
  expect_changes:
    light.desk_lamp:
      state: 'on'
- turns:
  - Turn on the desk lamp
  - Nora's
  expect_changes:
    light.desk_lamp_2:
      state: 'on'
- turns:
  - Turn on the ceiling fan
  - Dad's room
  expect_changes:
    fan.ceiling_fan:
      state: 'on'
- turns:
  - Start the ceiling fan
  - The one in Nora's room
  expect_changes:
    fan.ceiling_fan_2:
      state: 'on'
- turns:
  - Turn off the ceiling light
  - Theo's room
  expect_changes:
    light.ceiling_light_2_2:
      state: 'off'
- turns:
  - Lock the door
  - The back one
  expect_changes:
    lock.back_door_schlage:
      state: locked
- turns:
  - Lock the door
  - Front
  expect_changes:
    lock.front_door:
      state: locked
- turns:
  - Turn off the TV
  - Rec room
  expect_changes:
    media_player.rec_room_tv:
      state: 'off'
  setup:
    media_player.living_room_tv:
      state: playing
- turns:
  - Turn on the desk lamp
  - Never mind
  expect_changes: {}
- turns:
  - Turn on the ceiling fan
  - Cancel
  expect_changes: {}
- turns:
  - Turn on the desk lamp
  - Both
  expect_changes:
    light.desk_lamp:
      state: 'on'
    light.desk_lamp_2:
      state: 'on'
- sentences:
  - Turn on the desk lamp
  expect_changes: {}
  expect_response:
  - which
  - nora
  - what room
  - more than one
  - multiple
  - several
- sentences:
  - Turn on the ceiling fan
  expect_changes: {}
  expect_response:
  - which
  - nora
  - what room
  - more than one
  - multiple
  - several
