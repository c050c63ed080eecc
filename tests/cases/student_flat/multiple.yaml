# Model-labelled.
category: multiple
tests:
- sentences: [coffee machine on dining pendant 100%]
  expect_changes:
    switch.coffee: {state: 'on'}
    light.dining:
      attributes: {brightness: 255}
      state: 'on'
- sentences: ['kettle on, rice cooker off', Switch on kettle and off the rice cooker]
  expect_changes:
    switch.kettle: {state: 'on'}
    switch.rice: {state: 'off'}
- sentences: [tv off lock front door]
  expect_changes:
    media_player.tv: {state: 'off'}
    lock.front: {state: locked}
- sentences: [hallway and stairs light on]
  expect_changes:
    light.hall: {state: 'on'}
    light.stairs: {state: 'on'}
- sentences: [pot lights 20% and close living room blinds]
  expect_changes:
    light.living:
      attributes: {brightness: 51}
      state: 'on'
    cover.living: {state: closed}
- sentences: ['thermostat 19, kitchen light off, lock front door']
  expect_changes:
    climate.main:
      attributes: {temperature: 19}
    light.kitchen: {state: 'off'}
    lock.front: {state: locked}
- sentences: ['add tofu, onions and yogurt to groceries']
  expect_changes:
    todo.groc:
      attributes:
        todo_items: [eggs, soy sauce, paneer, dish soap, tofu, onions, yogurt]
      state: '7'
- sentences: [printer + monitor on]
  expect_changes:
    switch.printer: {state: 'on'}
    switch.monitor: {state: 'on'}
- sentences: [bathroom light on also the fan]
  expect_changes:
    light.bath: {state: 'on'}
    fan.bath: {state: 'on'}
- sentences: [pause tv then run dinner call]
  expect_changes:
    media_player.tv: {state: paused}
    script.dinner: {state: '1'}
- sentences: ['range hood on and is kitchen window open?']
  expect_changes:
    fan.hood: {state: 'on'}
  expect_response: [open, 'yes', yeah, yep]
- sentences: ['led strip red, pot lights off']
  expect_changes:
    light.strip:
      attributes:
        rgb_color: [255, 0, 0]
      state: 'on'
    light.living: {state: 'off'}
- sentences: ['study light 80, counter lights 40']
  expect_changes:
    light.study:
      attributes: {brightness: 204}
      state: 'on'
    light.counter:
      attributes: {brightness: 102}
      state: 'on'
- turns: [open garage door & garage light on, 'yes']
  expect_changes:
    cover.garage: {state: open}
    light.garage: {state: 'on'}
- sentences: [start vacuum and put buy bags on chores list]
  expect_changes:
    vacuum.robo: {state: cleaning}
    todo.chores:
      attributes:
        todo_items: [clean oven, shovel steps, buy bags]
      state: '3'
