# Model-labelled.
category: relative
tests:
- sentences:
  - Turn the thermostat up two degrees
  expect_changes:
    climate.ecobee_thermostat:
      attributes:
        temperature: 70
- sentences:
  - Bump the thermostat up by 2
  expect_changes:
    climate.ecobee_thermostat:
      attributes:
        temperature: 70
- sentences:
  - Knock the thermostat down three degrees
  expect_changes:
    climate.ecobee_thermostat:
      attributes:
        temperature: 65
- sentences:
  - Make it one degree warmer in the living room
  expect_changes:
    climate.ecobee_thermostat:
      attributes:
        temperature: 69
- sentences:
  - Brighten the kitchen cans a bit
  expect_changes:
    light.kitchen_cans:
      attributes:
        brightness: 255
  setup:
    light.kitchen_cans:
      state: 'on'
      attributes:
        brightness: 252
- sentences:
  - Kitchen cans a little brighter please
  expect_changes:
    light.kitchen_cans:
      attributes:
        brightness: 255
  setup:
    light.kitchen_cans:
      state: 'on'
      attributes:
        brightness: 252
- sentences:
  - Turn the Sonos up a little
  expect_changes:
    media_player.kitchen_sonos:
      attributes:
        volume_level: 1.0
  setup:
    media_player.kitchen_sonos:
      state: playing
      attributes:
        volume_level: 0.99
- sentences:
  - Make the kitchen Sonos louder
  expect_changes:
    media_player.kitchen_sonos:
      attributes:
        volume_level: 1.0
  setup:
    media_player.kitchen_sonos:
      state: playing
      attributes:
        volume_level: 0.99
- sentences:
  - Turn the rec room TV down a notch
  expect_changes:
    media_player.rec_room_tv:
      attributes:
        volume_level: 0.0
  setup:
    media_player.rec_room_tv:
      state: playing
      attributes:
        volume_level: 0.01
- sentences:
  - Turn the Sonos volume down by 10 percent
  expect_changes:
    media_player.kitchen_sonos:
      attributes:
        volume_level: 0.3
- sentences:
  - Speed up the air purifier
  expect_changes:
    fan.air_purifier_levoit_300s:
      attributes:
        percentage: 100
  setup:
    fan.air_purifier_levoit_300s:
      state: 'on'
      attributes:
        percentage: 99
- sentences:
  - Raise the air purifier speed by 20 percent
  expect_changes:
    fan.air_purifier_levoit_300s:
      attributes:
        percentage: 60
- sentences:
  - Lower the office blinds by 25 percent
  expect_changes:
    cover.office_blinds:
      attributes:
        current_position: 75
- sentences:
  - Open the living room shades a little more
  expect_changes:
    cover.living_room_shades:
      attributes:
        current_position: 100
  setup:
    cover.living_room_shades:
      state: open
      attributes:
        current_position: 98
- sentences:
  - Dim the office overhead by 20 percent
  expect_changes:
    light.office_overhead:
      attributes:
        brightness: 204
  setup:
    light.office_overhead:
      state: 'on'
      attributes:
        brightness: 255
- sentences:
  - Crank the kitchen cans all the way up
  expect_changes:
    light.kitchen_cans:
      attributes:
        brightness: 255
- sentences:
  - Take the air purifier down by 10 percent
  expect_changes:
    fan.air_purifier_levoit_300s:
      attributes:
        percentage: 30
- sentences:
  - Drop the Ecobee by five degrees
  expect_changes:
    climate.ecobee_thermostat:
      attributes:
        temperature: 63
