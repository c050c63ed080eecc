category: multiple
tests:
- sentences: [lock the front door and close the garage door]
  expect_changes:
    lock.front: {state: locked}
    cover.garage: {state: closed}
- sentences: [put on the chandelier and the china cabinet light]
  expect_changes:
    light.chandelier: {state: 'on'}
    light.hutch: {state: 'on'}
- sentences: [dust collector on compressor off]
  speaker_area: workshop
  expect_changes:
    switch.dust: {state: 'on'}
    switch.compressor: {state: 'off'}
- sentences: [turn the furnace down to 18 and put the electric blanket on]
  expect_changes:
    climate.main:
      attributes: {temperature: 18}
    switch.blanket: {state: 'on'}
- sentences: [close the drapes turn on the fireplace and dim the trilight to 20 percent]
  expect_changes:
    cover.drapes: {state: closed}
    switch.fireplace: {state: 'on'}
    light.trilight:
      state: 'on'
      attributes: {brightness: 51}
- sentences: [add eggs and cheddar to the grocery list]
  expect_changes:
    todo.grocery:
      state: '5'
      attributes:
        todo_items: [rye bread, marmalade, tea bags, eggs, cheddar]
- sentences: [shut off the iron the laundry light and the dehumidifier]
  expect_changes:
    switch.iron: {state: 'off'}
    light.laundry: {state: 'off'}
    switch.dehum: {state: 'off'}
- sentences: [turn the moon lamp on and make it red]
  expect_changes:
    light.moon:
      state: 'on'
      attributes:
        rgb_color: [255, 0, 0]
- sentences: [pause the kitchen radio and then tell me if the side door's locked]
  expect_changes:
    media_player.radio: {state: paused}
  expect_response: [locked, 'yes']
- sentences: [set the sunroom to 21 degrees and the workshop to 17]
  expect_changes:
    climate.sunroom:
      attributes: {temperature: 21}
    climate.shop:
      attributes: {temperature: 17}
- sentences: [porch light on and the patio lanterns too]
  expect_changes:
    light.porch: {state: 'on'}
    light.patio: {state: 'on'}
- sentences: [okay turn off the pool table light oh and put wood glue on the canadian tire list]
  expect_changes:
    light.pool: {state: 'off'}
    todo.hardware:
      state: '3'
      attributes:
        todo_items: [sandpaper, furnace filter, wood glue]
- sentences: [turn off the lights and the fan in the sunroom]
  expect_changes:
    light.wicker: {state: 'off'}
    fan.sunroom: {state: 'off'}
