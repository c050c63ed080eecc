# Model-labelled.
category: timed
tests:
- sentences: ['Turn the coffee maker on in, what, ten minutes.']
  expect_changes:
    switch.coffee: {state: 'on'}
  advance_seconds: 620
- sentences: [Water main off in five minutes.]
  expect_changes:
    valve.water: {state: closed}
  advance_seconds: 320
- sentences: [Cut the crock pot off in two hours., 'In, oh, about two hours, turn the crock pot off.']
  expect_changes:
    switch.crock: {state: 'off'}
  advance_seconds: 7500
- sentences: [Turn on the heating pad for twenty minutes.]
  expect_changes:
    switch.pad: {state: 'off'}
  advance_seconds: 1230
  expect_before_advance:
    switch.pad: {state: 'on'}
- sentences: ['Run the misters for, let''s say, ten minutes.']
  expect_changes:
    switch.mist: {state: 'off'}
  advance_seconds: 620
  expect_before_advance:
    switch.mist: {state: 'on'}
- sentences: [Open the pool fill valve for half an hour.]
  expect_changes:
    valve.fill: {state: closed}
  advance_seconds: 1830
  expect_before_advance:
    valve.fill: {state: open}
- sentences: ['Turn off my ceiling light in five more minutes, I''m almost done with my chapter.']
  expect_changes:
    light.josie: {state: 'off'}
  speaker_area: josies_room
  advance_seconds: 320
- sentences: ['Turn on the front porch light at 7:30 tonight.']
  expect_changes:
    light.porch: {state: 'on'}
  context_now: 2027-06-09 09:00-07:00
  advance_seconds: 37900
- sentences: [At noon close the west shades.]
  expect_changes:
    cover.west: {state: closed}
  context_now: 2027-06-09 09:00-07:00
  advance_seconds: 10900
- sentences: [Lock the patio door in fifteen minutes.]
  expect_changes:
    lock.patiolock: {state: locked}
  advance_seconds: 920
- sentences: [Give it an hour and a half and then start Dusty.]
  expect_changes:
    vacuum.vac: {state: cleaning}
  advance_seconds: 5450
- sentences: [Turn off the pool pump in forty-five minutes.]
  expect_changes: {}
  advance_seconds: 1500
- turns: [Turn off the box fan in ten minutes., 'Actually, cancel that.']
  expect_changes: {}
  advance_seconds: 700
- sentences: [Turn on the waterfall now and shut it off in an hour.]
  expect_changes:
    switch.waterfall: {state: 'off'}
  advance_seconds: 3650
  expect_before_advance:
    switch.waterfall: {state: 'on'}
- sentences: [Turn the pool pump off for thirty minutes.]
  expect_changes:
    switch.pump: {state: 'on'}
  advance_seconds: 1830
  expect_before_advance:
    switch.pump: {state: 'off'}
- sentences: [Set the main thermostat to seventy-two in an hour.]
  expect_changes:
    climate.main:
      attributes: {temperature: 72.0}
  advance_seconds: 3650
