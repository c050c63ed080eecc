# Model-labelled.
category: questions
tests:
- sentences: ['Did I leave the garage door open?']
  setup:
    cover.garage_door: {state: open}
  expect_changes: {}
  expect_response: ['yes', is open, still open, s open]
  reject_response: [is closed]
- sentences: ['Is the back door locked?']
  setup:
    lock.back_door: {state: unlocked}
  expect_changes: {}
  expect_response: [unlocked, not locked, 'no,', no., isn't]
  reject_response: ['yes']
- sentences: ['Is the curling iron still on?']
  expect_changes: {}
  expect_response: ['off', 'no,', no., not on, isn't]
  reject_response: ['yes']
- sentences: ['How many lights are on upstairs?']
  setup:
    light.hall: {state: 'on'}
    light.kbath: {state: 'on'}
    light.vanity: {state: 'on'}
    light.cans: {state: 'on'}
  expect_changes: {}
  expect_response: ['3', three]
- sentences: ['Which doors are unlocked?']
  setup:
    lock.mud_door: {state: unlocked}
  expect_changes: {}
  expect_response: [mudroom, mud room]
- sentences: ['It''s raining, are any windows open?']
  expect_changes: {}
  expect_response: [tyler]
- sentences: ['What''s still on in the basement?']
  setup:
    light.pool_table: {state: 'on'}
  expect_changes: {}
  expect_response: [pool table]
- sentences: ['How warm is it in Maddie''s room?']
  expect_changes: {}
  expect_response: ['73', seventy-three]
- sentences: ['What''s the main floor thermostat set at?']
  expect_changes: {}
  expect_response: ['68', sixty-eight]
- sentences: ['How humid is the basement?']
  expect_changes: {}
  expect_response: ['58', fifty-eight]
- sentences: ['Is Tyler home yet?']
  expect_changes: {}
  expect_response: [away, not home, not at home, isn't, is not, 'no,', no., is out]
  reject_response: ['yes']
- sentences: ['Who''s home right now?']
  expect_changes: {}
  expect_response: [kelly, maddie]
- sentences: ['What''s it like outside?', 'Do the kids need an umbrella today?']
  expect_changes: {}
  expect_response: [rain]
- sentences: ['How cold is it out?']
  expect_changes: {}
  expect_response: ['48', forty-eight]
- sentences: ['What do we need from Costco?']
  expect_changes: {}
  expect_response: [paper towels]
- sentences: ['How many things are on the grocery list?']
  expect_changes: {}
  expect_response: ['3', three]
- sentences: ['What''s on the calendar today?']
  context_now: '2027-03-23 09:00:00-05:00'
  expect_changes: {}
  expect_response: [soccer]
- sentences: ['When''s Maddie''s orthodontist appointment?']
  context_now: '2027-03-23 09:00:00-05:00'
  expect_changes: {}
  expect_response: ['3:15', '15:15', tomorrow, wednesday, march 24]
- sentences: ['Do we have anything going on Saturday?']
  context_now: '2027-03-23 09:00:00-05:00'
  expect_changes: {}
  expect_response: [grandma]
- sentences: ['Are any batteries low?']
  expect_changes: {}
  expect_response: [back door]
- sentences: ['How much battery does Tyler''s phone have?']
  expect_changes: {}
  expect_response: ['44', forty-four]
- sentences: ['How much longer on the dryer?']
  expect_changes: {}
  expect_response: ['27', twenty-seven]
- sentences: ['Is the alarm set?']
  expect_changes: {}
  expect_response: [disarmed, not armed, not set, 'no,', no., isn't, is off]
  reject_response: ['yes']
