# Model-labelled.
category: speaker_room
tests:
- sentences:
  - Turn off the lights
  expect_changes:
    light.office_overhead:
      state: 'off'
  speaker_area: office
- sentences:
  - Lights out in here
  expect_changes:
    light.office_overhead:
      state: 'off'
  speaker_area: office
- sentences:
  - Turn on the desk lamp
  expect_changes:
    light.desk_lamp_2:
      state: 'on'
  speaker_area: noras_room
- sentences:
  - Desk lamp on, please
  expect_changes:
    light.desk_lamp:
      state: 'on'
  speaker_area: office
- sentences:
  - Turn on the fan
  expect_changes:
    fan.ceiling_fan:
      state: 'on'
  speaker_area: dads_room
- sentences:
  - Can you get the ceiling fan going
  expect_changes:
    fan.ceiling_fan:
      state: 'on'
  speaker_area: dads_room
- sentences:
  - Fan on please
  expect_changes:
    fan.bath_exhaust_fan:
      state: 'on'
  speaker_area: bathroom
- sentences:
  - Turn off the ceiling light
  expect_changes:
    light.ceiling_light_2_2:
      state: 'off'
  speaker_area: theos_room
- sentences:
  - Open my curtains
  expect_changes:
    cover.noras_curtains:
      state: open
  speaker_area: noras_room
- sentences:
  - Close the shades
  expect_changes:
    cover.living_room_shades:
      state: closed
  speaker_area: living_room
- sentences:
  - Pause the music
  expect_changes:
    media_player.kitchen_sonos:
      state: paused
  speaker_area: kitchen
- sentences:
  - Turn off the TV
  expect_changes:
    media_player.rec_room_tv:
      state: 'off'
  speaker_area: rec_room
- sentences:
  - Set the volume to 25 percent
  expect_changes:
    media_player.kitchen_sonos:
      attributes:
        volume_level: 0.25
  speaker_area: kitchen
- sentences:
  - Turn on the lights in here
  expect_changes:
    light.kitchen_cans:
      state: 'on'
    light.island_pendants:
      state: 'on'
    light.under_cabinet_led_govee:
      state: 'on'
  speaker_area: kitchen
  setup:
    light.kitchen_cans:
      state: 'off'
- sentences:
  - What's the temperature in here?
  expect_changes: {}
  speaker_area: office
  expect_response:
  - '64'
- sentences:
  - Turn on the porch light
  expect_changes:
    light.porch_light:
      state: 'on'
  speaker_area: kitchen
