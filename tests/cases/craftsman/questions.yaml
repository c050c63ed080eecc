# Model-labelled.
category: questions
tests:
- sentences:
  - Is the garage door open?
  expect_changes: {}
  expect_response:
  - 'yes'
  - is open
  - still open
  - '''s open'
- sentences:
  - Is the back door locked?
  expect_changes: {}
  expect_response:
  - unlocked
  - not locked
  - isn't locked
  - no.
  - no,
- sentences:
  - What's the thermostat set to?
  expect_changes: {}
  expect_response:
  - '68'
- sentences:
  - How warm is Theo's room?
  expect_changes: {}
  expect_response:
  - '69'
- sentences:
  - How humid is it in the bathroom?
  expect_changes: {}
  expect_response:
  - '73'
- sentences:
  - How many lights are on?
  expect_changes: {}
  expect_response:
  - '7'
  - seven
- sentences:
  - How many doors are unlocked?
  expect_changes: {}
  expect_response:
  - '2'
  - two
- sentences:
  - Which windows are open?
  expect_changes: {}
  expect_response:
  - kitchen
- sentences:
  - Did we leave any windows open?
  expect_changes: {}
  expect_response:
  - kitchen
- sentences:
  - Which lights are on in the basement?
  expect_changes: {}
  expect_response:
  - laundry
- sentences:
  - Is Nora home yet?
  expect_changes: {}
  expect_response:
  - away
  - not home
  - not at home
  - isn't home
  - isn't at home
  - is out
  - no.
  - no,
- sentences:
  - Where's Nora?
  expect_changes: {}
  expect_response:
  - away
  - not home
  - not at home
  - isn't home
  - isn't at home
  - is out
  - no.
  - no,
- sentences:
  - Who's home?
  expect_changes: {}
  expect_response:
  - theo
- sentences:
  - What's the weather like?
  expect_changes: {}
  expect_response:
  - rain
- sentences:
  - How cold is it outside?
  expect_changes: {}
  expect_response:
  - '47'
- sentences:
  - What's on the shopping list?
  expect_changes: {}
  expect_response:
  - tortillas
- sentences:
  - What chores are left?
  expect_changes: {}
  expect_response:
  - gutters
- sentences:
  - What's on the calendar today?
  expect_changes: {}
  context_now: 2027-03-09 08:00-08:00
  expect_response:
  - soccer
- sentences:
  - What do we have going on tomorrow?
  expect_changes: {}
  context_now: 2027-03-09 08:00-08:00
  expect_response:
  - orthodontist
- sentences:
  - Are any batteries low?
  expect_changes: {}
  expect_response:
  - front door
- sentences:
  - How much battery does the Roomba have?
  expect_changes: {}
  expect_response:
  - '94'
- sentences:
  - What's playing in the kitchen?
  expect_changes: {}
  expect_response:
  - harvest moon
