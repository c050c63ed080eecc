# Model-labelled.
category: timed
tests:
- sentences:
  - Turn off the laundry light in ten minutes
  expect_changes:
    light.laundry_light:
      state: 'off'
  advance_seconds: 610
- sentences:
  - In 10 minutes, shut off the laundry light
  expect_changes:
    light.laundry_light:
      state: 'off'
  advance_seconds: 610
- sentences:
  - Start the coffee maker in half an hour
  expect_changes:
    switch.coffee_maker:
      state: 'on'
  advance_seconds: 1810
- sentences:
  - Turn off the rec room TV in 20 minutes
  expect_changes:
    media_player.rec_room_tv:
      state: 'off'
  advance_seconds: 1210
- sentences:
  - Lock the front door in five minutes
  expect_changes:
    lock.front_door:
      state: locked
  advance_seconds: 310
- sentences:
  - Shut off the e-bike charger in two hours
  expect_changes:
    switch.e_bike_charger:
      state: 'off'
  advance_seconds: 7210
- sentences:
  - Run the bathroom fan for 15 minutes
  expect_changes:
    fan.bath_exhaust_fan:
      state: 'off'
  advance_seconds: 910
  expect_before_advance:
    fan.bath_exhaust_fan:
      state: 'on'
- sentences:
  - Turn on the space heater for an hour
  expect_changes:
    switch.space_heater_kp115:
      state: 'off'
  advance_seconds: 3610
  expect_before_advance:
    switch.space_heater_kp115:
      state: 'on'
- sentences:
  - Open the lawn sprinkler for twenty minutes
  expect_changes:
    valve.lawn_sprinkler:
      state: closed
  advance_seconds: 1210
  expect_before_advance:
    valve.lawn_sprinkler:
      state: open
- sentences:
  - Turn on the porch light at 9 am
  expect_changes:
    light.porch_light:
      state: 'on'
  advance_seconds: 3610
  context_now: 2027-03-09 08:00-08:00
- sentences:
  - At 8:30 am set the thermostat to 62
  expect_changes:
    climate.ecobee_thermostat:
      attributes:
        temperature: 62
  advance_seconds: 1810
  context_now: 2027-03-09 08:00-08:00
- sentences:
  - Close the garage door in 90 seconds
  expect_changes:
    cover.garage_door:
      state: closed
  advance_seconds: 100
- turns:
  - Turn off the office overhead in ten minutes
  - Actually, cancel that
  expect_changes: {}
  advance_seconds: 610
