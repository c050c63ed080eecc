# Model-labelled.
category: timed
tests:
- sentences: [Run the tower fan for 45 minutes]
  expect_changes:
    fan.dreo_tower: {state: 'off'}
  expect_before_advance:
    fan.dreo_tower: {state: 'on'}
  advance_seconds: 2705
- sentences: [Fairy lights off at ten tonight]
  expect_changes:
    light.fairy_lights: {state: 'off'}
  context_now: 2027-03-09 21:30+00:00
  advance_seconds: 1860
- sentences: [Turn the landing light off in ten minutes]
  expect_changes:
    light.landing: {state: 'off'}
  advance_seconds: 605
- sentences: [In half an hour put the electric blanket on]
  expect_changes:
    switch.meross_mss210: {state: 'on'}
  advance_seconds: 1805
- sentences: [Knock the slow cooker off in two hours]
  expect_changes:
    switch.slow_cooker: {state: 'off'}
  advance_seconds: 7205
- sentences: [Put the extractor on for fifteen minutes]
  expect_changes:
    fan.bathroom_extractor: {state: 'off'}
  advance_seconds: 905
  expect_before_advance:
    fan.bathroom_extractor: {state: 'on'}
- sentences: [Stick the hot water on for an hour]
  expect_changes:
    switch.hot_water: {state: 'off'}
  advance_seconds: 3605
  expect_before_advance:
    switch.hot_water: {state: 'on'}
- sentences: [Open the planter watering for five minutes]
  expect_changes:
    valve.drip: {state: closed}
  advance_seconds: 305
  expect_before_advance:
    valve.drip: {state: open}
- sentences: [Lock the front door in quarter of an hour]
  expect_changes:
    lock.front_door: {state: locked}
  advance_seconds: 905
- sentences: [Open the blackout blind at 3 pm]
  expect_changes:
    cover.fyrtur: {state: open}
  setup:
    cover.fyrtur: {state: closed}
  context_now: 2027-03-09 14:00+00:00
  advance_seconds: 3660
- sentences: [Put the heating on 21 at half six]
  expect_changes:
    climate.hive:
      attributes: {temperature: 21}
  context_now: 2027-03-09 06:00+00:00
  advance_seconds: 1860
- sentences: [Give it twenty minutes then turn the front room telly off]
  expect_changes:
    media_player.lg_webos: {state: 'off'}
  advance_seconds: 1205
- turns: [Put the kettle on in five minutes, Actually cancel that]
  expect_changes: {}
  advance_seconds: 400
- sentences: [Put the heated airer on in an hour and a half]
  expect_changes:
    switch.heated_airer: {state: 'on'}
  advance_seconds: 5405
- sentences: [Hall light off now and the landing light off in five minutes]
  expect_changes:
    light.shelly1_a4cf12: {state: 'off'}
    light.landing: {state: 'off'}
  expect_before_advance:
    light.shelly1_a4cf12: {state: 'off'}
  advance_seconds: 305
- sentences: [Turn the dehumidifier off in an hour]
  expect_changes: {}
  advance_seconds: 600
