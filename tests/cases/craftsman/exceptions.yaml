# Model-labelled.
category: exceptions
tests:
- sentences:
  - Turn off all the lights except the kitchen
  expect_changes:
    light.living_room_ceiling:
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
  - All lights off but leave the kitchen ones on
  expect_changes:
    light.living_room_ceiling:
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
  - Turn off the upstairs lights except for Nora's room
  expect_changes:
    light.ceiling_light_2_2:
      state: 'off'
- sentences:
  - Shut off the basement lights but not the laundry light
  expect_changes:
    light.rec_room_lights:
      state: 'off'
- sentences:
  - Turn on all the kitchen lights except the island pendants
  expect_changes:
    light.under_cabinet_led_govee:
      state: 'on'
- sentences:
  - Lock all the doors except the back door
  expect_changes:
    lock.front_door:
      state: locked
  setup:
    cover.garage_door:
      state: closed
- sentences:
  - Lock every door but the back one
  expect_changes:
    lock.front_door:
      state: locked
  setup:
    cover.garage_door:
      state: closed
- sentences:
  - Turn off the lights in Theo's room except the nightlight
  expect_changes:
    light.ceiling_light_2_2:
      state: 'off'
  setup:
    light.moon_nightlight:
      state: 'on'
- sentences:
  - Turn off all the fans other than the air purifier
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
- sentences:
  - Turn off every light that isn't in the basement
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
- sentences:
  - Main floor lights off, apart from the office
  expect_changes:
    light.living_room_ceiling:
      state: 'off'
    light.kitchen_cans:
      state: 'off'
- sentences:
  - Turn off all the lights except the office and the rec room
  expect_changes:
    light.living_room_ceiling:
      state: 'off'
    light.kitchen_cans:
      state: 'off'
    light.ceiling_light_2:
      state: 'off'
    light.ceiling_light_2_2:
      state: 'off'
    light.laundry_light:
      state: 'off'
- sentences:
  - Except for the reading lamp, turn off the living room lights
  expect_changes:
    light.living_room_ceiling:
      state: 'off'
    light.mantel_sconces:
      state: 'off'
  setup:
    light.reading_lamp_hue:
      state: 'on'
    light.mantel_sconces:
      state: 'on'
- sentences:
  - Turn off everything in the office except the space heater
  expect_changes:
    light.office_overhead:
      state: 'off'
    light.desk_lamp:
      state: 'off'
  setup:
    light.desk_lamp:
      state: 'on'
    switch.space_heater_kp115:
      state: 'on'
- sentences:
  - Lights off everywhere but Theo's room
  expect_changes:
    light.living_room_ceiling:
      state: 'off'
    light.kitchen_cans:
      state: 'off'
    light.office_overhead:
      state: 'off'
    light.ceiling_light_2:
      state: 'off'
    light.rec_room_lights:
      state: 'off'
    light.laundry_light:
      state: 'off'
- sentences:
  - Keep the laundry light on and turn off the rest of the basement lights
  expect_changes:
    light.rec_room_lights:
      state: 'off'
- sentences:
  - Turn on the upstairs fans, just not Nora's
  expect_changes:
    fan.ceiling_fan:
      state: 'on'
    fan.bath_exhaust_fan:
      state: 'on'
