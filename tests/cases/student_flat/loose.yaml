# Model-labelled.
category: loose
tests:
- sentences: ['need coffee, start the machine']
  expect_changes:
    switch.coffee: {state: 'on'}
- sentences: [Barnabee could you please to turn on the paper lamp]
  expect_changes:
    switch.paper_lamp: {state: 'on'}
- sentences: [Close the kitchen light please, kill kitchen light]
  expect_changes:
    light.kitchen: {state: 'off'}
- sentences: [Open the light of the entrance]
  expect_changes:
    light.entry: {state: 'on'}
- sentences: [Kindly on the kettle, 'Barnabee, I need kettle on, fast']
  expect_changes:
    switch.kettle: {state: 'on'}
- sentences: ['rice is ready, no need for cooker anymore, switch it off']
  expect_changes:
    switch.rice: {state: 'off'}
- sentences: [Can you make the tv without sound]
  expect_changes:
    media_player.tv:
      attributes: {is_volume_muted: true}
- sentences: ['Is possible to put thermostat at 23?']
  expect_changes:
    climate.main:
      attributes: {temperature: 23}
- sentences: ['too dark in laundry, cant see']
  expect_changes:
    light.laundry: {state: 'on'}
- sentences: ['we finished the milk, put in shopping list']
  expect_changes:
    todo.groc:
      attributes:
        todo_items: [eggs, soy sauce, paneer, dish soap, milk]
      state: '5'
- sentences: ['bought eggs, remove from groceries']
  expect_changes:
    todo.groc:
      attributes:
        todo_items: [soy sauce, paneer, dish soap]
      state: '3'
- sentences: ['shovel steps is done, mark it']
  expect_changes:
    todo.chores:
      attributes:
        todo_items: [clean oven]
      state: '1'
- sentences: [barnabee send the vacuum home pls]
  expect_changes:
    vacuum.robo: {state: returning}
  setup:
    vacuum.robo: {state: cleaning}
- sentences: ['I forgot front door, lock it for me']
  expect_changes:
    lock.front: {state: locked}
- sentences: [Please do the needful and switch off the e-bike charger]
  expect_changes:
    switch.ebike: {state: 'off'}
- sentences: [Put down the blinds of Priya]
  expect_changes:
    cover.priya: {state: closed}
