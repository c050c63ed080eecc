# Model-labelled.
category: multiple
tests:
- sentences:
  - Lock the front door and close the garage door
  expect_changes:
    lock.front_door:
      state: locked
    cover.garage_door:
      state: closed
- sentences:
  - Turn on the porch light and the entry light
  expect_changes:
    light.porch_light:
      state: 'on'
    light.entry_light_caseta:
      state: 'on'
- sentences:
  - Turn off the kitchen cans and turn on the island pendants
  expect_changes:
    light.kitchen_cans:
      state: 'off'
    light.island_pendants:
      state: 'on'
- sentences:
  - Set the thermostat to 64, lock the back door, and turn off the laundry light
  expect_changes:
    climate.ecobee_thermostat:
      attributes:
        temperature: 64
    lock.back_door_schlage:
      state: locked
    light.laundry_light:
      state: 'off'
- sentences:
  - Pause the Sonos, then start the Roomba
  expect_changes:
    media_player.kitchen_sonos:
      state: paused
    vacuum.roomba:
      state: cleaning
- sentences:
  - Open Nora's curtains and start the coffee maker
  expect_changes:
    cover.noras_curtains:
      state: open
    switch.coffee_maker:
      state: 'on'
- sentences:
  - Add apples and cheddar to the shopping list
  expect_changes:
    todo.shopping_list:
      state: '5'
      attributes:
        todo_items:
        - milk
        - tortillas
        - dish soap
        - apples
        - cheddar
- sentences:
  - Chandelier to 60 percent and Sonos volume to 20
  expect_changes:
    light.dining_chandelier:
      state: 'on'
      attributes:
        brightness: 153
    media_player.kitchen_sonos:
      attributes:
        volume_level: 0.2
- sentences:
  - Turn off the lights in Nora's room and Theo's room
  expect_changes:
    light.ceiling_light_2:
      state: 'off'
    light.ceiling_light_2_2:
      state: 'off'
- sentences:
  - Close the office blinds and the living room shades
  expect_changes:
    cover.office_blinds:
      state: closed
    cover.living_room_shades:
      state: closed
- sentences:
  - Turn on the sound machine and the moon nightlight
  expect_changes:
    switch.sound_machine:
      state: 'on'
    light.moon_nightlight:
      state: 'on'
- sentences:
  - Lock the front and back doors
  expect_changes:
    lock.front_door:
      state: locked
    lock.back_door_schlage:
      state: locked
- sentences:
  - Turn on the towel warmer and tell me the office temperature
  expect_changes:
    switch.towel_warmer:
      state: 'on'
  expect_response:
  - '64'
- sentences:
  - Rec room TV off, lava lamp on
  expect_changes:
    media_player.rec_room_tv:
      state: 'off'
    switch.lava_lamp_kasa:
      state: 'on'
- sentences:
  - Barnabee, run dinner time and pause the Sonos
  expect_changes:
    scene.dinner_time:
      state: '1'
    media_player.kitchen_sonos:
      state: paused
- sentences:
  - Turn off the dehumidifier and the e-bike charger
  expect_changes:
    switch.dehumidifier:
      state: 'off'
    switch.e_bike_charger:
      state: 'off'
- sentences:
  - Lock the back door and arm the alarm for the night
  expect_changes:
    lock.back_door_schlage:
      state: locked
    alarm_control_panel.house_alarm:
      state: armed_night
