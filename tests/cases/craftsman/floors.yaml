# Model-labelled.
category: floors
tests:
- sentences:
  - Turn off all the lights upstairs
  expect_changes:
    light.ceiling_light_2:
      state: 'off'
    light.ceiling_light_2_2:
      state: 'off'
- sentences:
  - Upstairs lights off, please
  expect_changes:
    light.ceiling_light_2:
      state: 'off'
    light.ceiling_light_2_2:
      state: 'off'
- sentences:
  - Shut off the basement lights
  expect_changes:
    light.rec_room_lights:
      state: 'off'
    light.laundry_light:
      state: 'off'
- sentences:
  - Kill every light in the basement
  expect_changes:
    light.rec_room_lights:
      state: 'off'
    light.laundry_light:
      state: 'off'
- sentences:
  - Turn off the lights on the main floor
  expect_changes:
    light.living_room_ceiling:
      state: 'off'
    light.kitchen_cans:
      state: 'off'
    light.office_overhead:
      state: 'off'
- sentences:
  - Turn off all the lights in the house
  expect_changes:
    light.living_room_ceiling:
      state: 'off'
    light.kitchen_cans:
      state: 'off'
    light.office_overhead:
      state: 'off'
    light.ceiling_light_2:
      state: 'off'
    light.ceiling_light_2_2:
      state: 'off'
    light.rec_room_lights:
      state: 'off'
    light.laundry_light:
      state: 'off'
- sentences:
  - We're heading out, turn off every light
  expect_changes:
    light.living_room_ceiling:
      state: 'off'
    light.kitchen_cans:
      state: 'off'
    light.office_overhead:
      state: 'off'
    light.ceiling_light_2:
      state: 'off'
    light.ceiling_light_2_2:
      state: 'off'
    light.rec_room_lights:
      state: 'off'
    light.laundry_light:
      state: 'off'
- sentences:
  - Turn off everything upstairs
  expect_changes:
    light.ceiling_light_2:
      state: 'off'
    light.ceiling_light_2_2:
      state: 'off'
    fan.ceiling_fan:
      state: 'off'
  setup:
    fan.ceiling_fan:
      state: 'on'
    media_player.noras_speaker:
      state: 'off'
- sentences:
  - Turn everything off in the office
  expect_changes:
    light.office_overhead:
      state: 'off'
    switch.space_heater_kp115:
      state: 'off'
  setup:
    switch.space_heater_kp115:
      state: 'on'
- sentences:
  - Everything off in Theo's room
  expect_changes:
    light.ceiling_light_2_2:
      state: 'off'
    switch.sound_machine:
      state: 'off'
  setup:
    switch.sound_machine:
      state: 'on'
- sentences:
  - Lock all the doors
  expect_changes:
    lock.front_door:
      state: locked
    lock.back_door_schlage:
      state: locked
  setup:
    cover.garage_door:
      state: closed
- sentences:
  - Lock every door please
  expect_changes:
    lock.front_door:
      state: locked
    lock.back_door_schlage:
      state: locked
  setup:
    cover.garage_door:
      state: closed
- sentences:
  - Turn off all the fans
  expect_changes:
    fan.ceiling_fan:
      state: 'off'
    fan.bath_exhaust_fan:
      state: 'off'
  setup:
    fan.ceiling_fan:
      state: 'on'
    fan.bath_exhaust_fan:
      state: 'on'
    fan.air_purifier_levoit_300s:
      state: 'off'
- sentences:
  - Turn on all the upstairs fans
  expect_changes:
    fan.ceiling_fan:
      state: 'on'
    fan.ceiling_fan_2:
      state: 'on'
    fan.bath_exhaust_fan:
      state: 'on'
- sentences:
  - Turn on all the kitchen lights
  expect_changes:
    light.island_pendants:
      state: 'on'
    light.under_cabinet_led_govee:
      state: 'on'
- sentences:
  - Get all the lights off in the whole house
  expect_changes:
    light.living_room_ceiling:
      state: 'off'
    light.kitchen_cans:
      state: 'off'
    light.office_overhead:
      state: 'off'
    light.ceiling_light_2:
      state: 'off'
    light.ceiling_light_2_2:
      state: 'off'
    light.rec_room_lights:
      state: 'off'
    light.laundry_light:
      state: 'off'
- sentences:
  - Close all the blinds and shades on the main floor
  expect_changes:
    cover.living_room_shades:
      state: closed
    cover.office_blinds:
      state: closed
- sentences:
  - Turn off the lights upstairs and in the basement
  expect_changes:
    light.ceiling_light_2:
      state: 'off'
    light.ceiling_light_2_2:
      state: 'off'
    light.rec_room_lights:
      state: 'off'
    light.laundry_light:
      state: 'off'
