# Model-labelled.
category: questions
tests:
- sentences: ['front door locked?', 'The front door is locked or no?']
  expect_changes: {}
  expect_response: [unlocked, 'no,', no., 'no ', 'not ', n't, n’t, nope]
- sentences: [temp in kitchen]
  expect_changes: {}
  expect_response: ['22.5', twenty-two, twenty two, '23']
- sentences: [thermostat is set to how much]
  expect_changes: {}
  expect_response: ['21', twenty-one, twenty one]
- sentences: [how many lights on]
  expect_changes: {}
  expect_response: ['2', two]
- sentences: [which lights are on]
  expect_changes: {}
  expect_response: [kitchen]
- sentences: [any window open]
  expect_changes: {}
  expect_response: [kitchen]
- sentences: ['priya home?']
  expect_changes: {}
  expect_response: [away, out, 'no,', no., 'no ', 'not ', n't, n’t, nope]
- sentences: [who is at home]
  expect_changes: {}
  expect_response: [mateo]
- sentences: [How is the weather outside]
  expect_changes: {}
  expect_response: [snow]
- sentences: [whats on groceries]
  expect_changes: {}
  expect_response: [paneer]
- sentences: [which chores are pending]
  expect_changes: {}
  expect_response: [oven]
- sentences: [calendar tomorrow]
  expect_changes: {}
  context_now: 2027-01-20 10:00-05:00
  expect_response: [recycling]
- sentences: [what time is landlord inspection]
  expect_changes: {}
  context_now: 2027-01-20 10:00-05:00
  expect_response: [4 pm, 4pm, '4:00', '16:00', four, 4 p.m, at 4]
- sentences: [any low battery]
  expect_changes: {}
  expect_response: [leak]
- sentences: [roborock battery]
  expect_changes: {}
  expect_response: ['92', ninety-two]
- sentences: [washer how much time left]
  expect_changes: {}
  expect_response: ['23', twenty-three]
- sentences: [co2 in wei's room]
  expect_changes: {}
  expect_response: ['1140', '1,140']
