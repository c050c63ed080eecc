category: appliances
tests:
- sentences: [fire up the espresso machine, coffee machine on I've got a call in ten]
  expect_changes:
    switch.espresso: {state: 'on'}
- sentences: [turn the towel warmer on I'm about to shower]
  expect_changes:
    switch.towel_warmer: {state: 'on'}
- sentences: [bike's charged so turn off the e-bike charger, shut off the bike charger]
  expect_changes:
    switch.ebike_charger: {state: 'off'}
- sentences: [turn on Noor's humidifier]
  expect_changes:
    switch.humidifier_plug: {state: 'on'}
- sentences: [make sure the space heater's off]
  expect_changes:
    switch.studio_heater: {state: 'off'}
- sentences: [enable guest mode my sister's staying over]
  expect_changes:
    input_boolean.guest_mode: {state: 'on'}
- sentences: [hood fan on it's getting smoky]
  expect_changes:
    fan.range_hood: {state: 'on'}
- sentences: [put the big ceiling fan on fifty percent]
  expect_changes:
    fan.big_ceiling_fan:
      state: 'on'
      attributes: {percentage: 50}
- sentences: [turn off the fan in Marcus's room]
  expect_changes:
    fan.marcus_tower: {state: 'off'}
- sentences: [tower fan to full speed]
  expect_changes:
    fan.marcus_tower:
      state: 'on'
      attributes: {percentage: 100}
- sentences: [start the vacuum, tell Gordon to start cleaning]
  expect_changes:
    vacuum.roborock: {state: cleaning}
- sentences: [send the roborock back to its dock I'm on a call]
  setup:
    vacuum.roborock: {state: cleaning}
  expect_changes:
    vacuum.roborock: {state: returning}
- sentences: [activate movie night, put on the movie night scene]
  expect_changes:
    scene.movie_night: {state: '1'}
- sentences: [run leaving home]
  expect_changes:
    script.leaving_home: {state: '1'}
- sentences: [press the lobby buzzer the pizza's here]
  expect_changes:
    button.lobby_buzzer: {state: '1'}
