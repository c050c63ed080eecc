# Model-labelled.
category: timed
tests:
- sentences: [in 5 min powder room light off]
  expect_changes:
    light.powder: {state: 'off'}
  setup:
    light.powder: {state: 'on'}
  advance_seconds: 310
- sentences: ['air purifier on, off after 30 min']
  expect_changes: {}
  expect_before_advance:
    fan.purifier: {state: 'on'}
  advance_seconds: 1810
- sentences: [rice cooker off in 20 min, After twenty minutes switch off the rice cooker]
  expect_changes:
    switch.rice: {state: 'off'}
  advance_seconds: 1210
- sentences: [ebike charger off in 2h]
  expect_changes:
    switch.ebike: {state: 'off'}
  advance_seconds: 7210
- sentences: [tv off after half hour]
  expect_changes:
    media_player.tv: {state: 'off'}
  advance_seconds: 1810
- sentences: [bathroom fan on for 15 mins, Run the bathroom fan during 15 minutes]
  expect_changes: {}
  expect_before_advance:
    fan.bath: {state: 'on'}
  advance_seconds: 910
- sentences: [space heater on for 1 hour]
  expect_changes: {}
  expect_before_advance:
    switch.heater: {state: 'on'}
  advance_seconds: 3610
- sentences: [open herb watering for 2 minutes]
  expect_changes: {}
  expect_before_advance:
    valve.herbs: {state: open}
  advance_seconds: 130
- sentences: [lock front door at 11pm]
  expect_changes:
    lock.front: {state: locked}
  context_now: 2027-01-20 22:35-05:00
  advance_seconds: 1560
- sentences: ['kettle on at 7:15']
  expect_changes:
    switch.kettle: {state: 'on'}
  context_now: 2027-01-20 06:50-05:00
  advance_seconds: 1560
- sentences: ['start vacuum at 14:00']
  expect_changes:
    vacuum.robo: {state: cleaning}
  context_now: 2027-01-20 13:30-05:00
  advance_seconds: 1860
- sentences: [kitchen light off in 30 sec]
  expect_changes:
    light.kitchen: {state: 'off'}
  advance_seconds: 35
- sentences: [rice cooker off in 45 min]
  expect_changes: {}
  advance_seconds: 2400
- turns: [kitchen light off in 10 min, cancel that]
  expect_changes: {}
  advance_seconds: 700
- sentences: [thermostat 18 in one hour]
  expect_changes:
    climate.main:
      attributes: {temperature: 18}
  advance_seconds: 3610
