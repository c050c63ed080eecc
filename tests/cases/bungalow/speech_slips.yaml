category: speech_slips
tests:
- sentences: [turn off the try light]
  expect_changes:
    light.trilight: {state: 'off'}
- sentences: [turn off the wreck room lights]
  expect_changes:
    light.rec_pots: {state: 'off'}
    light.pool: {state: 'off'}
- sentences: [close the son room blinds]
  expect_changes:
    cover.east: {state: closed}
    cover.west: {state: closed}
- sentences: [turn of the laundry light]
  expect_changes:
    light.laundry: {state: 'off'}
- sentences: [turn on the sowing room light]
  expect_changes:
    light.sewing: {state: 'on'}
- sentences: [set the furnace too twenty three]
  expect_changes:
    climate.main:
      attributes: {temperature: 23}
- sentences: [start the room ba]
  expect_changes:
    vacuum.roomba: {state: cleaning}
- sentences: [turn off the haul light]
  expect_changes:
    light.hall: {state: 'off'}
- sentences: [turn the the uh block heater on]
  expect_changes:
    switch.block: {state: 'on'}
- sentences: [put on gourds reading lamp]
  expect_changes:
    light.gord: {state: 'on'}
- sentences: [shut off the d humidifier]
  expect_changes:
    switch.dehum: {state: 'off'}
- sentences: [clothes the living room drapes]
  expect_changes:
    cover.drapes: {state: closed}
- sentences: [ad peas to the grocery list]
  expect_changes:
    todo.grocery:
      state: '4'
      attributes:
        todo_items: [rye bread, marmalade, tea bags, peas]
