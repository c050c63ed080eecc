# Model-labelled.
category: questions
tests:
- sentences: ['What''s the home brew temperature sitting at?']
  expect_changes: {}
  expect_response: ['19.5']
- sentences: ['Is the ranch slider open?']
  expect_changes: {}
  expect_response: ['yes', is open, it's open, still open]
- sentences: ['How''s the spa looking, temperature-wise?']
  expect_changes: {}
  expect_response: ['38']
- sentences: ['What''s the lounge heat pump set to?']
  expect_changes: {}
  expect_response: ['20', twenty]
- sentences: ['Did I leave the oil heater on?']
  expect_changes: {}
  expect_response: ['yes', is on, still on, it's on]
- sentences: ['Front door locked, is it?']
  expect_changes: {}
  expect_response: [unlocked, not locked, isn't locked, 'no,', no.]
- sentences: ['Which windows are open?']
  expect_changes: {}
  expect_response: [spare]
- sentences: ['What lights are on downstairs?']
  expect_changes: {}
  expect_response: [rumpus]
- sentences: ['How many lights are on downstairs?']
  expect_changes: {}
  expect_response: ['2', two]
- sentences: ['How many doors are unlocked?']
  expect_changes: {}
  expect_response: ['2', two, both]
- sentences: ['Is Aroha back yet?']
  expect_changes: {}
  expect_response: [away, not home, not at home, isn't home, is out, isn't at home, 'no,', no.]
  reject_response: [not_home]
- sentences: ['Who''s home?']
  expect_changes: {}
  expect_response: [Hamish]
- sentences: ['What''s the weather up to?', 'Is it still hosing down out there?']
  expect_changes: {}
  expect_response: [rain, 'yes']
- sentences: ['What''s on the shopping list?']
  expect_changes: {}
  expect_response: [marmite]
- sentences: ['Have we got anything on tomorrow?']
  expect_changes: {}
  context_now: 2027-07-14 09:00+12:00
  expect_response: [quiz]
- sentences: ['When''s the sparky coming?']
  expect_changes: {}
  context_now: 2027-07-14 09:00+12:00
  expect_response: ['2:00', 2 pm, 2pm, 2 p.m, '14:00', two]
- sentences: ['Any batteries about to cark it?', 'Which batteries are low?']
  expect_changes: {}
  expect_response: [leak]
- sentences: ['How full''s the water tank?']
  expect_changes: {}
  expect_response: ['67']
- sentences: ['Where''s the washing machine up to?']
  expect_changes: {}
  expect_response: [spin]
- sentences: ['What''s playing in the kitchen?']
  expect_changes: {}
  expect_response: [Wandering Eye, Fat Freddy]
