category: questions
tests:
- sentences: [did I leave the iron on]
  expect_changes: {}
  expect_response: ['yes', is on, still on]
- sentences: [is the garage door open or closed]
  expect_changes: {}
  expect_response: [open]
  reject_response: [is closed]
- sentences: [is the front door locked]
  expect_changes: {}
  expect_response: [unlocked, not locked, isn't locked, 'no,', no.]
- sentences: [which doors are unlocked]
  expect_changes: {}
  expect_response: [front]
- sentences: [how many lights are on in the basement]
  expect_changes: {}
  expect_response: ['4', four]
- sentences: [what lights are on in the sunroom]
  expect_changes: {}
  expect_response: [wicker]
- sentences: [are there any windows open, which window did we leave open]
  expect_changes: {}
  expect_response: [spare]
- sentences: [what's the furnace set at]
  expect_changes: {}
  expect_response: ['21', twenty-one, twenty one]
- sentences: [how cold is it out in the garage]
  expect_changes: {}
  expect_response: ['11', eleven]
- sentences: [how warm is it down in the rec room]
  expect_changes: {}
  expect_response: ['18', eighteen]
- sentences: [what's the deep freeze temperature]
  expect_changes: {}
  expect_response: ['19', nineteen]
- sentences: [what's the humidity like in the basement]
  expect_changes: {}
  expect_response: ['58', fifty]
- sentences: [is nana home]
  expect_changes: {}
  expect_response: [away, not home, not at home, isn't home, 'no,', no., is out]
- sentences: [who's home right now]
  expect_changes: {}
  expect_response: [gord]
- sentences: [what's it doing outside, how's the weather today]
  expect_changes: {}
  expect_response: [rain]
- sentences: [what's on the grocery list, read me the shopping list]
  expect_changes: {}
  expect_response: [marmalade]
- sentences: [what do I need at canadian tire]
  expect_changes: {}
  expect_response: [sandpaper]
- sentences: [have we got anything on the calendar today]
  context_now: 2025-10-15 09:00-04:00
  expect_changes: {}
  expect_response: [foot clinic]
- sentences: [what's on the calendar for tomorrow]
  context_now: 2025-10-15 09:00-04:00
  expect_changes: {}
  expect_response: [curling]
- sentences: [when is euchre night]
  context_now: 2025-10-15 09:00-04:00
  expect_changes: {}
  expect_response: [friday, '17', '7']
- sentences: [do any batteries need changing, which batteries are low]
  expect_changes: {}
  expect_response: [smoke]
- sentences: [how much battery is left on gord's phone]
  expect_changes: {}
  expect_response: ['64', sixty]
- sentences: [what's playing on the kitchen radio]
  expect_changes: {}
  expect_response: [as it happens]
- sentences: [how bright is the trilight]
  expect_changes: {}
  expect_response: ['60', sixty]
- sentences: [is the alarm set]
  expect_changes: {}
  expect_response: [disarmed, not armed, isn't armed, 'no,', no., not set]
- sentences: [is the kitchen window shut]
  expect_changes: {}
  expect_response: [closed, 'yes', is shut]
- sentences: [how many things are on the grocery list]
  expect_changes: {}
  expect_response: ['3', three]
