# Model-labelled.
category: questions
tests:
- sentences: ['Did I remember to lock the back door?', 'Is the back door locked, do you know?']
  expect_changes: {}
  expect_response: [unlocked, 'no,', no., 'no ', 'not ', n't, n’t, nope]
- sentences: ['How cold is it out in the byre? I''m thinking of the lambs.']
  expect_changes: {}
  expect_response: ['6.5', six, '7']
- sentences: ['Could you tell me what the sitting room radiator is set to?']
  expect_changes: {}
  expect_response: ['20', twenty]
- sentences: ['How are we doing for oil in the tank?']
  expect_changes: {}
  expect_response: ['38', thirty-eight]
- sentences: ['How many lights have we got on just now?']
  expect_changes: {}
  expect_response: ['2', two]
- sentences: ['Which doors are still unlocked?']
  expect_changes: {}
  expect_response: [workshop]
- sentences: ['Have we left any windows open? It''s coming on to rain.']
  expect_changes: {}
  expect_response: [bedroom]
- sentences: ['Is Alasdair home yet?']
  expect_changes: {}
  expect_response: [away, out, 'no,', no., 'no ', 'not ', n't, n’t, nope]
- sentences: ['Who''s in the house at the moment?']
  expect_changes: {}
  expect_response: [morag]
- sentences: ['What''s the weather doing? I was hoping to hang out the washing.']
  expect_changes: {}
  expect_response: [rain, wet, shower]
- sentences: ['Remind me what''s on the shopping list, would you?']
  expect_changes: {}
  expect_response: [oatcakes]
- sentences: ['What''s still to do on the farm jobs list?']
  expect_changes: {}
  expect_response: [dyke]
- sentences: ['Have we anything in the diary for tomorrow?']
  expect_changes: {}
  context_now: 2027-03-09 09:00+00:00
  expect_response: [vet]
- sentences: ['What time is the chiropodist today?']
  expect_changes: {}
  context_now: 2027-03-09 09:00+00:00
  expect_response: ['2:30', '14:30', '2.30', half past two, two thirty, half two]
- sentences: ['Are any of the batteries needing changed?', 'Which battery is the lowest?']
  expect_changes: {}
  expect_response: [front door]
- sentences: ['How much is left in the smoke alarm battery?']
  expect_changes: {}
  expect_response: ['64', sixty-four]
- sentences: ['What''s the washing machine up to?']
  expect_changes: {}
  expect_response: [rins]
