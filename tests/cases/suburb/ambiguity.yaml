# Model-labelled.
category: ambiguity
tests:
- turns: [Turn on the desk lamp, The office one]
  expect_changes:
    light.desk: {state: 'on'}
- turns: [Turn on the desk lamp, Maddie's]
  expect_changes:
    light.maddie_desk: {state: 'on'}
- turns: [Turn on the ceiling fan, Family room]
  expect_changes:
    fan.fam_fan: {state: 'on'}
- turns: [Set the ceiling fan to 50 percent, The one upstairs]
  expect_changes:
    fan.master_fan:
      state: 'on'
      attributes: {percentage: 50}
- turns: [Turn on the ceiling light, In Tyler's room]
  expect_changes:
    light.tyler_ceiling: {state: 'on'}
- turns: [Ceiling light to 40 percent, Master]
  expect_changes:
    light.master_ceiling:
      state: 'on'
      attributes: {brightness: 102}
- turns: [Turn on the nightstand lamp, Greg's]
  expect_changes:
    light.greg_lamp: {state: 'on'}
- turns: [Set the thermostat to 70, Upstairs]
  expect_changes:
    climate.up_t:
      attributes: {temperature: 70}
- turns: [Turn on the TV, Basement]
  expect_changes:
    media_player.rec_tv: {state: idle}
- turns: [Unlock the door, The front one]
  expect_changes:
    lock.front_door: {state: unlocked}
- turns: [Turn on the nightstand lamp, Both]
  expect_changes:
    light.greg_lamp: {state: 'on'}
    light.kelly_lamp: {state: 'on'}
- turns: [Turn on the desk lamp, 'Ugh, never mind']
  expect_changes: {}
- turns: [Add granola bars to the list, Costco]
  expect_changes:
    todo.costco:
      state: '3'
      attributes:
        todo_items: [paper towels, dog food, granola bars]
- sentences: [Turn on the desk lamp, Unlock the door, Turn on the ceiling fan]
  expect_changes: {}
  expect_response: [which, '?', ' or ']
- turns: [Turn off the desk lamp, Office]
  setup:
    light.desk: {state: 'on'}
    light.maddie_desk: {state: 'on'}
  expect_changes:
    light.desk: {state: 'off'}
