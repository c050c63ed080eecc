category: questions
tests:
- sentences: [what's the temperature in the studio, how cold is the studio right now]
  expect_changes: {}
  expect_response: ['17.5', seventeen, '18', eighteen]
- sentences: [how warm is Noor's room]
  expect_changes: {}
  expect_response: ['23', twenty-three, twenty three]
- sentences: [what's the main floor thermostat set to]
  expect_changes: {}
  expect_response: ['21', twenty-one, twenty one]
- sentences: [how humid is the upstairs washroom]
  expect_changes: {}
  expect_response: ['68', sixty-eight, sixty eight]
- sentences: [what's the CO2 at in the office]
  expect_changes: {}
  expect_response: ['940', nine hundred]
- sentences: [how much power are we using right now]
  expect_changes: {}
  expect_response: ['860', eight hundred, '0.86', '0.9']
- sentences: [how much charge has the e-bike got]
  expect_changes: {}
  expect_response: ['76', seventy-six, seventy six]
- sentences: [what's the battery at on the front door lock]
  expect_changes: {}
  expect_response: ['42', forty-two, forty two]
- sentences: [how long's left on the washer, how many minutes till the washer's done]
  expect_changes: {}
  expect_response: ['27', twenty-seven, twenty seven]
- sentences: [what's the temperature outside]
  expect_changes: {}
  expect_response: ['7', seven]
  reject_response: ['17.5']
- sentences: [what's the weather like]
  expect_changes: {}
  expect_response: [cloud, overcast]
- sentences: [did I lock the front door]
  expect_changes: {}
  expect_response: [unlocked, not locked, isn't locked, 'no,', no., nope]
- sentences: [is the garage door open or closed]
  expect_changes: {}
  expect_response: [closed, shut]
- sentences: [which doors are unlocked]
  expect_changes: {}
  expect_response: [deck]
- sentences: [is Marcus home]
  expect_changes: {}
  expect_response: [away, not home, not at home, isn't, is out, he's out, 'no,', no., nope]
- sentences: [who's home]
  expect_changes: {}
  expect_response: [Priya, Noor]
- sentences: [what's on the grocery list]
  expect_changes: {}
  expect_response: [oat milk]
- sentences: [what chores are left]
  expect_changes: {}
  expect_response: [descale, recycling]
- sentences: [what song is this]
  speaker_area: kitchen
  expect_changes: {}
  expect_response: [Harvest Moon]
- sentences: [are there any windows open]
  expect_changes: {}
  expect_response: [Noor]
- sentences: [did somebody leave the space heater on]
  expect_changes: {}
  expect_response: ['yes', is on, it's on, still on, currently on, yep, yeah]
- sentences: [is there a leak in the laundry room]
  expect_changes: {}
  expect_response: [dry, 'no,', no., nope, no leak, no water, no moisture, not detect, isn't, clear, is off, not wet]
- sentences: [which lights are on upstairs]
  expect_changes: {}
  expect_response: [desk, Marcus]
- sentences: [where's the vacuum at]
  expect_changes: {}
  expect_response: [dock, charg, base]
- sentences: [is the main water on]
  expect_changes: {}
  expect_response: ['yes', is open, it's open, is on, it's on, currently open, yep]
