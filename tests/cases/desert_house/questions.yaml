# Model-labelled.
category: questions
tests:
- sentences: ['What''s the humidity like in the guest room?']
  expect_changes: {}
  expect_response: ['28']
- sentences: ['What have I still got on the honey do list?']
  expect_changes: {}
  expect_response: [oleander]
- sentences: ['How warm''s the pool?', 'Is the pool warm, like, what''s the temperature of the water?']
  expect_changes: {}
  expect_response: ['86', eighty-six]
- sentences: ['What''s the main thermostat set at?']
  expect_changes: {}
  expect_response: ['76', seventy-six]
- sentences: ['Did anybody lock, I mean, is the casita door locked?']
  expect_changes: {}
  expect_response: [unlocked, not locked, isn't locked, 'no,', no.]
- sentences: ['Is the garage door shut?']
  expect_changes: {}
  expect_response: [closed, shut, 'yes']
- sentences: ['Which doors are unlocked?']
  expect_changes: {}
  expect_response: [patio]
- sentences: ['Are there any windows open?']
  expect_changes: {}
  expect_response: [Josie]
- sentences: ['How many lights are on in the main house?']
  expect_changes: {}
  expect_response: ['4', four]
- sentences: ['How many fans are running?']
  expect_changes: {}
  expect_response: ['2', two]
- sentences: ['Is Ray home yet?', 'Where''s Ray at?']
  expect_changes: {}
  expect_response: [away, not home, not at home, isn't home, is out, isn't at home, 'no,', no.]
  reject_response: [not_home]
- sentences: ['What''s it doing outside, weather-wise?', 'Just how hot is it out yonder?']
  expect_changes: {}
  expect_response: ['106', sunny]
- sentences: ['What all''s on the grocery list?']
  expect_changes: {}
  expect_response: [buttermilk]
- sentences: ['What''s on the calendar tomorrow?']
  expect_changes: {}
  context_now: 2027-06-09 09:00-07:00
  expect_response: [cardiologist]
- sentences: ['What time is swim practice?']
  expect_changes: {}
  context_now: 2027-06-09 09:00-07:00
  expect_response: ['4:00', 4 pm, 4pm, 4 p.m, '16:00', four]
- sentences: ['Do any batteries need changing?']
  expect_changes: {}
  expect_response: [smoke]
- sentences: ['How much battery has Dusty got?']
  expect_changes: {}
  expect_response: ['91']
- sentences: ['What song is this?']
  expect_changes: {}
  speaker_area: kitchen
  expect_response: [Jolene]
- sentences: ['What''s the washer doing?']
  expect_changes: {}
  expect_response: [rins]
- sentences: ['Is my gecko''s heat lamp on?']
  expect_changes: {}
  expect_response: ['yes', is on, it's on, still on]
