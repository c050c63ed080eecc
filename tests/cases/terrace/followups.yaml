# Model-labelled.
category: followups
tests:
- turns: ['Are the straighteners on?', Turn them off then]
  expect_changes:
    switch.straighteners: {state: 'off'}
- turns: ['Is the front door locked?', Well lock it]
  expect_changes:
    lock.front_door: {state: locked}
- turns: [Put the dining pendant on, Make it 40 percent]
  expect_changes:
    light.dining_pendant:
      state: 'on'
      attributes: {brightness: 102}
- turns: [Put the cellar light on, And the yard]
  expect_changes:
    light.cellar: {state: 'on'}
    light.yard: {state: 'on'}
- turns: [Turn the hall light off, 'No, sorry, I meant the landing']
  expect_changes:
    light.landing: {state: 'off'}
- turns: [Put the kettle on, Undo that]
  expect_changes: {}
- turns: [Heating to 23, Actually make it 21]
  expect_changes:
    climate.hive:
      attributes: {temperature: 21}
- turns: [Shut the front room curtains, Open them again]
  expect_changes: {}
- sentences: ['Put the towel rail on, no, the hot water']
  expect_changes:
    switch.hot_water: {state: 'on'}
- turns: [Set the loft radiator to 25, Put it back how it was]
  expect_changes: {}
- turns: ['How warm''s the kitchen?', 'What about the cellar?']
  expect_changes: {}
  expect_response: ['11']
- turns: [Add butter to the shopping list, And jam]
  expect_changes:
    todo.shopping_list:
      state: '5'
      attributes:
        todo_items: [milk, barm cakes, tea bags, butter, jam]
- turns: [Turn the kitchen spots off, Same in the hall]
  expect_changes:
    light.kitchen_spots: {state: 'off'}
    light.shelly1_a4cf12: {state: 'off'}
- sentences: ['Set the heating to 18, I mean 20']
  expect_changes:
    climate.hive:
      attributes: {temperature: 20}
- turns: [Disarm the house alarm, 'Yes']
  expect_changes:
    alarm_control_panel.house: {state: disarmed}
  setup:
    alarm_control_panel.house: {state: armed_night}
- turns: [Disarm the house alarm, 'No, leave it']
  expect_changes: {}
  setup:
    alarm_control_panel.house: {state: armed_night}
- turns: ['Is the back door locked?', Unlock it, Yeah]
  expect_changes:
    lock.back_door: {state: unlocked}
