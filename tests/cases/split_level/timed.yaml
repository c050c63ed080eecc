# Model-labelled.
category: timed
tests:
- sentences: [Landing light on for five minutes.]
  expect_changes:
    light.landing: {state: 'off'}
  advance_seconds: 320
  expect_before_advance:
    light.landing: {state: 'on'}
- sentences: [Turn the oil heater off in half an hour., Give it thirty minutes then kill the oil heater.]
  expect_changes:
    switch.oil: {state: 'off'}
  advance_seconds: 1830
- sentences: [Electric blanket on for an hour.]
  expect_changes:
    switch.blanket: {state: 'off'}
  advance_seconds: 3650
  expect_before_advance:
    switch.blanket: {state: 'on'}
- sentences: [Run the lawn sprinkler for twenty minutes.]
  expect_changes:
    valve.lawn: {state: closed}
  advance_seconds: 1230
  expect_before_advance:
    valve.lawn: {state: open}
- sentences: [Extractor on for ten minutes.]
  expect_changes:
    fan.bext: {state: 'off'}
  speaker_area: bathroom
  advance_seconds: 620
  expect_before_advance:
    fan.bext: {state: 'on'}
- sentences: [Put the car charger on at nine tonight.]
  expect_changes:
    switch.leaf: {state: 'on'}
  context_now: 2027-07-14 09:00+12:00
  advance_seconds: 43300
- sentences: [Jug on at half past ten.]
  expect_changes:
    switch.jug: {state: 'on'}
  context_now: 2027-07-14 09:00+12:00
  advance_seconds: 5450
- sentences: [Shut the lounge curtains at five this arvo.]
  expect_changes:
    cover.lcurt: {state: closed}
  context_now: 2027-07-14 09:00+12:00
  advance_seconds: 28900
- sentences: [Lock the front door in a quarter of an hour.]
  expect_changes:
    lock.front: {state: locked}
  advance_seconds: 920
- sentences: ['In two hours, switch the dehumidifier off.']
  expect_changes:
    switch.dehum: {state: 'off'}
  advance_seconds: 7250
- sentences: [Towel rail off in an hour.]
  expect_changes: {}
  advance_seconds: 1800
- turns: [Start Gerald in twenty minutes., 'Actually nah, cancel that.']
  expect_changes: {}
  advance_seconds: 1300
- sentences: [Turn the hot water cylinder off for three hours.]
  expect_changes:
    switch.hwc: {state: 'on'}
  advance_seconds: 10850
  expect_before_advance:
    switch.hwc: {state: 'off'}
- sentences: [Pause the kitchen Sonos in five minutes.]
  expect_changes:
    media_player.kspk: {state: paused}
  advance_seconds: 320
- sentences: [Lounge heat pump to eighteen in forty-five minutes.]
  expect_changes:
    climate.hp:
      attributes: {temperature: 18.0}
  advance_seconds: 2750
- sentences: [Rumpus lights off in ninety seconds.]
  expect_changes:
    light.rumpus: {state: 'off'}
  advance_seconds: 100
