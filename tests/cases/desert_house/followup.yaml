# Model-labelled.
category: followup
tests:
- turns: [Turn on the chandelier., 'Make it, like, forty percent.']
  expect_changes:
    light.chand:
      state: 'on'
      attributes: {brightness: 102}
- turns: ['Is the crock pot still on?', 'Well, cut it off then.']
  expect_changes:
    switch.crock: {state: 'off'}
- turns: [Turn on the waterfall., And the spa jets.]
  expect_changes:
    switch.waterfall: {state: 'on'}
    switch.spa: {state: 'on'}
- turns: [Turn on the entry light., 'No, no, I meant the front porch light.']
  expect_changes:
    light.porch: {state: 'on'}
- turns: [Close the west shades., Undo that.]
  expect_changes: {}
- turns: [Turn off the hallway light., 'Oops, turn it back on.']
  expect_changes: {}
- turns: [Set the main thermostat to seventy., 'Never mind, put it back how it was.']
  expect_changes: {}
- turns: [Set the mini split to seventy-five., Actually make that seventy-seven.]
  expect_changes:
    climate.split:
      attributes: {temperature: 77.0}
- sentences: ['Turn on the pantry, no wait, the laundry light.', 'I need the shop, sorry, not the shop, the laundry light on.']
  expect_changes:
    light.laundry: {state: 'on'}
- sentences: ['Set the main thermostat to seventy-two, no, seventy-three.']
  expect_changes:
    climate.main:
      attributes: {temperature: 73.0}
- turns: [Add peaches to the grocery list., 'Oh, and pecans.']
  expect_changes:
    todo.groc:
      state: '5'
      attributes:
        todo_items: [buttermilk, tortillas, eggs, peaches, pecans]
- turns: ['Is the casita door locked?', Go on and lock it.]
  expect_changes:
    lock.clock: {state: locked}
- turns: [Turn on the unicorn lamp., Now make it red!]
  expect_changes:
    light.unicorn:
      state: 'on'
      attributes:
        rgb_color: [255, 0, 0]
- turns: [Close the office blinds., Same thing in the casita.]
  expect_changes:
    cover.oblind: {state: closed}
    cover.cblind: {state: closed}
- turns: ['What''s the temperature in the garage?', 'What about Josie''s room?']
  expect_changes: {}
  expect_response: ['79']
- turns: [Disarm the alarm., Yes.]
  expect_changes:
    alarm_control_panel.alarm: {state: disarmed}
  setup:
    alarm_control_panel.alarm: {state: armed_home}
- turns: ['Is the front door locked?', Unlock it., 'Yes, please.']
  expect_changes:
    lock.front: {state: unlocked}
- turns: [Disarm the alarm., 'No, leave it.']
  expect_changes: {}
  setup:
    alarm_control_panel.alarm: {state: armed_home}
