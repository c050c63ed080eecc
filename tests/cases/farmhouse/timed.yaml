# Model-labelled.
category: timed
tests:
- sentences: ['I''m just finishing this chapter, so put Morag''s bedside lamp off in fifteen minutes.']
  expect_changes:
    light.morag: {state: 'off'}
  setup:
    light.morag: {state: 'on'}
  advance_seconds: 910
- sentences: ['Put the boot dryer on for forty-five minutes, my wellies are soaking.']
  expect_changes: {}
  expect_before_advance:
    switch.boot: {state: 'on'}
  advance_seconds: 2710
- sentences: ['Put the electric blanket on in half an hour, please.', 'In thirty minutes, would you switch on the electric blanket?']
  expect_changes:
    switch.blanket: {state: 'on'}
  advance_seconds: 1810
- sentences: ['Turn the slow cooker off in two hours, we''ll be at the kirk.']
  expect_changes:
    switch.slow: {state: 'off'}
  advance_seconds: 7210
- sentences: [Give me five minutes to get up the stair and then put the hall light off.]
  expect_changes:
    light.hall: {state: 'off'}
  advance_seconds: 310
- sentences: ['Put the immersion heater on for an hour, please.']
  expect_changes: {}
  expect_before_advance:
    switch.immersion: {state: 'on'}
  advance_seconds: 3610
- sentences: [Run the bathroom extractor for a quarter of an hour.]
  expect_changes: {}
  expect_before_advance:
    fan.bath: {state: 'on'}
  advance_seconds: 910
- sentences: ['Open the drip irrigation for ten minutes, the tomatoes are dry.']
  expect_changes: {}
  expect_before_advance:
    valve.drip: {state: open}
  advance_seconds: 610
- sentences: [Shut the hen house hatch at seven o'clock this evening.]
  expect_changes:
    cover.hen: {state: closed}
  context_now: 2027-03-09 18:20+00:00
  advance_seconds: 2460
- sentences: ['Would you put the kettle on at half past three?']
  expect_changes:
    switch.kettle: {state: 'on'}
  context_now: 2027-03-09 15:10+00:00
  advance_seconds: 1260
- sentences: ['Lock the back door in twenty minutes, once the dog''s been out.']
  expect_changes:
    lock.back: {state: locked}
  advance_seconds: 1210
- sentences: [Turn the propagator off in an hour and a half.]
  expect_changes:
    switch.prop: {state: 'off'}
  advance_seconds: 5410
- sentences: [Turn off the quad charger in an hour.]
  expect_changes: {}
  advance_seconds: 3000
- turns: [Put the towel rail on in ten minutes., 'Actually, cancel that, please.']
  expect_changes: {}
  advance_seconds: 700
- sentences: [Put the yard floodlight on now and switch it off again in ten minutes.]
  expect_changes: {}
  expect_before_advance:
    light.flood: {state: 'on'}
  advance_seconds: 610
