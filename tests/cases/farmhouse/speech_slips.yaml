# Model-labelled.
category: speech_slips
tests:
- sentences: [put the lader light on]
  expect_changes:
    light.larder: {state: 'on'}
- sentences: [add short bread to the shopping list please]
  expect_changes:
    todo.shop: {state: '4'}
- sentences: [put the buyer light on please]
  expect_changes:
    light.byre: {state: 'on'}
- sentences: [barnaby would you put the kettle on]
  expect_changes:
    switch.kettle: {state: 'on'}
- sentences: [switch on the emersion heater please]
  expect_changes:
    switch.immersion: {state: 'on'}
- sentences: [put the towel real on]
  expect_changes:
    switch.towel: {state: 'on'}
- sentences: [turn off the haul light]
  expect_changes:
    light.hall: {state: 'off'}
- sentences: [lock the back door please thank you barn a bee]
  expect_changes:
    lock.back: {state: locked}
- sentences: [eh could you put the the landing light on]
  expect_changes:
    light.landing: {state: 'on'}
- sentences: [set the sitting room radiator too twenty two]
  expect_changes:
    climate.sit:
      attributes: {temperature: 22}
- sentences: [close the hen house hats]
  expect_changes:
    cover.hen: {state: closed}
- sentences: [put the angle poise on i want to do the crossword]
  expect_changes:
    light.desk: {state: 'on'}
- sentences: [turn of the slow cooker its been on since nine]
  expect_changes:
    switch.slow: {state: 'off'}
- sentences: [put the ferry lights on in the conservatory]
  expect_changes:
    switch.fairy: {state: 'on'}
- sentences: [whats the temperature in the green house]
  expect_changes: {}
  expect_response: ['13.5', thirteen, '14']
- sentences: [paws the kitchen radio]
  expect_changes:
    media_player.radio: {state: paused}
- sentences: [um put the yard flood light on and the boot room light im going out]
  expect_changes:
    light.flood: {state: 'on'}
    light.boot: {state: 'on'}
