# Model-labelled.
category: questions
tests:
- sentences: ['Is the front door locked?']
  expect_changes: {}
  expect_response: [unlocked, not locked, isn't locked, 'no,', no.]
- sentences: ['Have the straighteners been left on?']
  expect_changes: {}
  expect_response: ['yes', are on, is on, still on, '''re on']
- sentences: ['How many lights are on downstairs?']
  expect_changes: {}
  expect_response: ['3', three]
- sentences: ['Which windows are open?', 'Has anyone left a window open?']
  expect_changes: {}
  expect_response: [bathroom]
- sentences: ['What''s the heating set to?']
  expect_changes: {}
  expect_response: ['19', nineteen]
- sentences: ['How cold is it in the cellar?']
  expect_changes: {}
  expect_response: ['11', eleven]
- sentences: ['What''s the humidity in the bathroom?']
  expect_changes: {}
  expect_response: ['74']
- sentences: ['Is our Callum home?']
  expect_changes: {}
  expect_response: [away, not home, not at home, isn't, is out, '''s out', 'no,', no.]
- sentences: ['Who''s in?']
  expect_changes: {}
  expect_response: [Erin]
- sentences: ['What''s the weather doing?', 'Do I need a brolly today?']
  expect_changes: {}
  expect_response: [rain, wet, shower]
- sentences: ['What''s on the shopping list?']
  expect_changes: {}
  expect_response: [barm]
- sentences: ['How many jobs are left on the jobs list?']
  expect_changes: {}
  expect_response: ['2', two]
- sentences: ['What''s on the calendar tomorrow?']
  expect_changes: {}
  expect_response: [boiler]
  context_now: 2027-03-09 09:00+00:00
- sentences: ['When''s parents evening?']
  expect_changes: {}
  expect_response: ['6', '18:00', six, today, tonight, Tuesday]
  context_now: 2027-03-09 09:00+00:00
- sentences: ['How much charge has Erin''s phone got?']
  expect_changes: {}
  expect_response: ['47']
- sentences: ['Are any batteries running low?']
  expect_changes: {}
  expect_response: [doorbell]
- sentences: ['What''s playing in the kitchen?']
  expect_changes: {}
  expect_response: [waterfall, stone roses]
- sentences: ['Which room''s the warmest?']
  expect_changes: {}
  expect_response: [kitchen]
- sentences: ['Which bin is it next?']
  expect_changes: {}
  expect_response: [blue]
- sentences: ['What''s the washing machine up to?']
  expect_changes: {}
  expect_response: [spin]
