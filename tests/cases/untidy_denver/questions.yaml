# An invented home. The cases are model-written and model-labelled.
category: questions
tests:
- sentences: ['What''s the temperature in the house?']
  context_device: voice_living_room
  expect_changes: {}
  expect_response: ['71']
  reject_response: ['350', '37', '108', '57']
- sentences: ['How warm is it in the nursery?']
  context_device: voice_kitchen
  expect_changes: {}
  expect_response: ['69']
- sentences: ['What''s the temperature in here?']
  context_device: voice_office
  expect_changes: {}
  expect_response: ['75']
  reject_response: ['108']
- sentences: ['What''s the temperature in the kitchen?']
  context_device: voice_kitchen
  expect_changes: {}
  expect_refusal: true
  reject_response: ['350', '37']
  also_accept:
  - expect_response: ['71']
    reject_response: ['350', '37']
- sentences: ['How cold is the freezer?']
  context_device: voice_kitchen
  expect_changes: {}
  expect_response: ['2']
  reject_response: ['37']
- sentences: ['What''s the oven at?']
  context_device: voice_living_room
  expect_changes: {}
  expect_response: ['350']
- sentences: ['How cold is it outside?']
  context_device: voice_primary
  expect_changes: {}
  expect_response: ['54']
  reject_response: ['57']
- sentences: ['What''s the thermostat set to?']
  context_device: voice_primary
  expect_changes: {}
  expect_all:
  - ['68']
  - ['76']
- sentences: ['How much charge does the car have?']
  context_device: voice_kitchen
  expect_changes: {}
  expect_response: ['64']
- sentences: ['How many miles of range does Bluebird have left?']
  context_device: voice_office
  expect_changes: {}
  expect_response: ['198']
- sentences: ['Is the car locked?']
  context_device: voice_primary
  expect_changes: {}
  expect_answer: 'no'
  also_accept:
  - expect_response: [unlocked]
    reject_response: ['yes']
- sentences: ['How much power are the solar panels making right now?']
  context_device: voice_kitchen
  expect_changes: {}
  expect_response: ['4.2', '4200']
- sentences: ['How much solar have we generated today?']
  context_device: voice_office
  expect_changes: {}
  expect_response: ['18.6']
- sentences: ['How much electricity is the house using at the moment?']
  context_device: voice_living_room
  expect_changes: {}
  expect_response: ['2.7', '2700']
- sentences: ['How long until the washer''s done?']
  context_device: voice_living_room
  expect_changes: {}
  expect_response: ['23']
- sentences: ['Is the garage door closed?']
  context_device: voice_primary
  expect_changes: {}
  expect_answer: 'yes'
- sentences: ['What''s the humidity in the nursery?']
  context_device: voice_primary
  expect_changes: {}
  expect_response: ['38']
- sentences: ['What''s the water heater set to?']
  context_device: voice_kitchen
  expect_changes: {}
  expect_response: ['120']
- sentences: ['Are any batteries running low?']
  context_device: voice_office
  expect_changes: {}
  expect_response: ['12', lumi, nursery]
  reject_response: [Clover]
- sentences: ['Is Dana home?']
  context_device: voice_kitchen
  expect_changes: {}
  expect_answer: 'yes'
- sentences: ['Where''s Marcus?']
  context_device: voice_kitchen
  expect_changes: {}
  expect_refusal: true
  reject_response: [away, not home]
- sentences: ['How many diapers are we up to?']
  context_device: voice_primary
  expect_changes: {}
  expect_response: ['4', four]
- sentences: ['Is there a leak in the laundry room?']
  context_device: voice_living_room
  expect_changes: {}
  expect_answer: 'no'
  also_accept:
  - expect_response: [dry]
    reject_response: ['yes']
- sentences: ['Is the mower out right now?']
  context_device: voice_office
  expect_changes: {}
  expect_answer: 'no'
  also_accept:
  - expect_response: [docked, dock]
    reject_response: ['yes']
