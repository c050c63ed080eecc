# Model-labelled.
category: follow_up
tests:
- turns: ['front door locked?', lock it]
  expect_changes:
    lock.front: {state: locked}
- turns: [study light on, 40%]
  expect_changes:
    light.study:
      attributes: {brightness: 102}
      state: 'on'
- turns: [hallway light on, stairs also]
  expect_changes:
    light.hall: {state: 'on'}
    light.stairs: {state: 'on'}
- turns: [laundry light on, 'no sorry, entrance']
  expect_changes:
    light.entry: {state: 'on'}
- turns: [thermostat 24, no 22]
  expect_changes:
    climate.main:
      attributes: {temperature: 22}
- turns: [kitchen light off, undo]
  expect_changes: {}
- turns: [printer on, tv off, undo]
  expect_changes:
    switch.printer: {state: 'on'}
  setup:
    media_player.tv: {state: idle}
- sentences: [turn on printer no wait monitor]
  expect_changes:
    switch.monitor: {state: 'on'}
- turns: [temperature in wei's room, 'and mateo''s?']
  expect_changes: {}
  expect_response: ['17.5', seventeen, '18']
- turns: [is rice cooker on, off it]
  expect_changes:
    switch.rice: {state: 'off'}
- turns: [add rice to groceries, also garlic]
  expect_changes:
    todo.groc:
      attributes:
        todo_items: [eggs, soy sauce, paneer, dish soap, rice, garlic]
      state: '6'
- turns: [led strip green, make it blue instead]
  expect_changes:
    light.strip:
      attributes:
        rgb_color: [0, 0, 255]
      state: 'on'
- turns: [close living room blinds, same for priya's room]
  expect_changes:
    cover.living: {state: closed}
    cover.priya: {state: closed}
- turns: [thermostat up 1, again]
  expect_changes:
    climate.main:
      attributes: {temperature: 23}
- turns: [disarm alarm, 'yes']
  expect_changes:
    alarm_control_panel.ring: {state: disarmed}
  setup:
    alarm_control_panel.ring: {state: armed_away}
- turns: [tower fan on, thx]
  expect_changes:
    fan.tower: {state: 'on'}
