# Model-labelled: a language model invented this, and no person has checked it.
category: questions
tests:
- sentences: ['What''s the temperature in the lounge?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['24.8', '25']
- sentences: ['How hot is it in here?']
  context_device: voice_study
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['27.3', '27']
  reject_response: ['47']
- sentences: ['What''s the temperature in the kitchen?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_refusal: true
  reject_response: ['176', '54.3', '18', '3']
  also_accept:
  - expect_response: ['24.5', '24.8', '25']
    reject_response: ['176', '54.3', '18', '3']
- sentences: ['How warm is Lachie''s room?']
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['22.6', '23']
- sentences: ['What''s it like outside, temperature wise?']
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['33.4', '33']
- sentences: ['Is the oven up to temp yet, what does it say?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['176']
- sentences: ['How cold is the freezer?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['18']
- sentences: ['How warm is the pool?']
  context_device: voice_tilly
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['28.2', '28']
- sentences: ['How much charge has the car got?']
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['67']
- sentences: ['How many ks of range are left on the Tesla?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['312']
- sentences: ['Is the car locked?']
  context_device: voice_main
  context_now: 2027-02-10 17:20
  setup:
    lock.wombat_lock: {state: unlocked}
  expect_changes: {}
  expect_answer: 'no'
  also_accept:
  - expect_response: [unlocked]
    reject_response: ['yes']
- sentences: ['How hot is it inside the car?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['38']
- sentences: ['How much are the solar panels putting out right now?']
  context_device: voice_study
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['4200', '4.2']
- sentences: ['How much solar have we made today?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['36.7', '37']
- sentences: ['How much are we exporting to the grid?']
  context_device: voice_study
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['1300', '1.3']
- sentences: ['How much power is the house using at the moment?']
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['2900', '2.9']
- sentences: ['What''s the house battery sitting at?']
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['94']
- sentences: ['How long''s left on the washing?']
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['23']
- sentences: ['How hot is the hot water right now?']
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['52']
- sentences: ['What''s the ducted set to?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_all:
  - ['19']
  - ['25']
- sentences: ['Is the pool gate shut?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    binary_sensor.pool_gate_contact: {state: 'on'}
  expect_changes: {}
  expect_answer: 'no'
  also_accept:
  - expect_response: [is open, it's open]
    reject_response: ['yes']
- sentences: ['How much rain have we had today?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['2.4']
- sentences: ['What''s the top going to be tomorrow?']
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['39']
- sentences: ['Is it going to rain on Friday?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_answer: 'yes'
- sentences: ['What time is netball tomorrow?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['4:30', '16:30', half past four, half past 4]
- sentences: ['How many stars have I got?']
  context_device: voice_tilly
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['12', twelve]
- sentences: ['Whose turn is it for the dishes?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: [Dave]
- sentences: ['Is Dave home yet?']
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_answer: 'no'
  also_accept:
  - expect_response: [away, out]
    reject_response: ['yes']
- sentences: ['Is the NBN modem plug on?']
  context_device: voice_study
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_refusal: true
- turns: ['What''s the humidity in the lounge?', 'And the nursery?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['38']
