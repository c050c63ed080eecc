# Model-labelled.
category: delayed
tests:
- sentences: [Turn off the curling iron in ten minutes, In 10 minutes shut off the curling iron]
  setup:
    switch.curling: {state: 'on'}
  advance_seconds: 610
  expect_changes:
    switch.curling: {state: 'off'}
- sentences: [Turn off the basement TV in half an hour]
  setup:
    media_player.rec_tv: {state: playing}
  advance_seconds: 1815
  expect_changes:
    media_player.rec_tv: {state: 'off'}
- sentences: [Run the sprinklers for 20 minutes]
  advance_seconds: 1215
  expect_before_advance:
    valve.sprinklers: {state: open}
  expect_changes: {}
- sentences: [Turn on the exhaust fan for fifteen minutes]
  advance_seconds: 915
  expect_before_advance:
    fan.exhaust: {state: 'on'}
  expect_changes: {}
- sentences: [Give me five minutes and then close the garage]
  setup:
    cover.garage_door: {state: open}
  advance_seconds: 310
  expect_changes:
    cover.garage_door: {state: closed}
- sentences: [Turn off the porch light at 10 pm]
  context_now: '2027-03-23 21:00:00-05:00'
  setup:
    light.porch: {state: 'on'}
  advance_seconds: 3630
  expect_changes:
    light.porch: {state: 'off'}
- sentences: ['Start the coffee maker at 6:15 tomorrow morning']
  context_now: '2027-03-23 21:00:00-05:00'
  advance_seconds: 33400
  expect_changes:
    switch.coffee: {state: 'on'}
- sentences: [Start the Roomba in an hour and a half]
  advance_seconds: 5430
  expect_changes:
    vacuum.roomba: {state: cleaning}
- sentences: [Lock the front door in 30 seconds]
  setup:
    lock.front_door: {state: unlocked}
  advance_seconds: 35
  expect_changes:
    lock.front_door: {state: locked}
- sentences: [Turn off the lava lamp in two hours]
  setup:
    switch.lava: {state: 'on'}
  advance_seconds: 3600
  expect_changes: {}
  reject_response: [understand, not aware]
- turns: [Turn off the space heater in 20 minutes, Actually cancel that]
  setup:
    switch.heater: {state: 'on'}
  advance_seconds: 1230
  expect_changes: {}
  reject_response: [understand, not aware]
- sentences: [Turn on the string lights until 11]
  context_now: '2027-03-23 21:00:00-05:00'
  advance_seconds: 7260
  expect_before_advance:
    switch.string: {state: 'on'}
  expect_changes: {}
- sentences: [Turn on the garage lights and turn them off in five minutes]
  advance_seconds: 310
  expect_before_advance:
    light.garage: {state: 'on'}
  expect_changes: {}
- sentences: ['At 9:30 set the upstairs thermostat to 63']
  context_now: '2027-03-23 21:00:00-05:00'
  advance_seconds: 1830
  expect_changes:
    climate.up_t:
      attributes: {temperature: 63}
- sentences: [Leave the fan on for another 45 minutes then shut it off]
  speaker_area: master
  setup:
    fan.master_fan: {state: 'on'}
  advance_seconds: 2730
  expect_changes:
    fan.master_fan: {state: 'off'}
- sentences: [Pause the Sonos in a minute and a half]
  setup:
    media_player.sonos: {state: playing}
  advance_seconds: 95
  expect_changes:
    media_player.sonos: {state: paused}
