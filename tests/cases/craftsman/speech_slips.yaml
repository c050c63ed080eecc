# Model-labelled.
category: speech_slips
tests:
- sentences:
  - turn of the laundry light
  expect_changes:
    light.laundry_light:
      state: 'off'
- sentences:
  - turn off the the laundry light
  expect_changes:
    light.laundry_light:
      state: 'off'
- sentences:
  - turn on the island pendents
  expect_changes:
    light.island_pendants:
      state: 'on'
- sentences:
  - barnaby lock the front door
  expect_changes:
    lock.front_door:
      state: locked
- sentences:
  - lock the front store
  expect_changes:
    lock.front_door:
      state: locked
- sentences:
  - set the thermostat two seventy
  expect_changes:
    climate.ecobee_thermostat:
      attributes:
        temperature: 70
- sentences:
  - um set the thermos stat to seventy
  expect_changes:
    climate.ecobee_thermostat:
      attributes:
        temperature: 70
- sentences:
  - start the room ba
  expect_changes:
    vacuum.roomba:
      state: cleaning
- sentences:
  - paws the kitchen sonos
  expect_changes:
    media_player.kitchen_sonos:
      state: paused
- sentences:
  - turn off the wreck room lights
  expect_changes:
    light.rec_room_lights:
      state: 'off'
- sentences:
  - clothes the garage door
  expect_changes:
    cover.garage_door:
      state: closed
- sentences:
  - open noras curtains
  expect_changes:
    cover.noras_curtains:
      state: open
- sentences:
  - turn on the coffeemaker please thanks
  expect_changes:
    switch.coffee_maker:
      state: 'on'
- sentences:
  - uh turn off the d humidifier
  expect_changes:
    switch.dehumidifier:
      state: 'off'
- sentences:
  - turn on the dining shandelier
  expect_changes:
    light.dining_chandelier:
      state: 'on'
- sentences:
  - turn on the lava lamb
  expect_changes:
    switch.lava_lamp_kasa:
      state: 'on'
- sentences:
  - open the garden drip lion
  expect_changes:
    valve.garden_drip_line:
      state: open
