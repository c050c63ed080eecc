category: timed
tests:
- sentences: [turn off the iron in ten minutes]
  advance_seconds: 601
  expect_changes:
    switch.iron: {state: 'off'}
- sentences: [in half an hour shut the living room tv off]
  advance_seconds: 1801
  expect_changes:
    media_player.tv: {state: 'off'}
- sentences: [run the soaker hose for twenty minutes]
  advance_seconds: 1201
  expect_before_advance:
    valve.soaker: {state: open}
  expect_changes: {}
- sentences: [put the fan on for fifteen minutes]
  speaker_area: bath
  advance_seconds: 901
  expect_before_advance:
    fan.bath: {state: 'on'}
  expect_changes: {}
- sentences: [turn the block heater on at 5 am]
  context_now: 2025-12-10 22:00-05:00
  advance_seconds: 25205
  expect_changes:
    switch.block: {state: 'on'}
- sentences: [put the porch light on at six thirty tonight]
  context_now: 2025-10-15 17:00-04:00
  advance_seconds: 5405
  expect_changes:
    light.porch: {state: 'on'}
- sentences: [shut the slow cooker off in an hour and a half]
  advance_seconds: 5401
  expect_changes:
    switch.crock: {state: 'off'}
- sentences: [turn the furnace down to 18 in two hours]
  advance_seconds: 7201
  expect_changes:
    climate.main:
      attributes: {temperature: 18}
- turns: [turn off the hall light in five minutes, actually cancel that]
  advance_seconds: 301
  expect_changes: {}
- sentences: [turn off the dehumidifier in an hour]
  advance_seconds: 600
  expect_changes: {}
- sentences: [close the garage door after two minutes]
  advance_seconds: 121
  expect_changes:
    cover.garage: {state: closed}
- sentences: [give me the workbench light for half an hour]
  advance_seconds: 1801
  expect_before_advance:
    light.bench: {state: 'on'}
  expect_changes: {}
