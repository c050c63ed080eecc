category: follow_ups
tests:
- turns: [is the iron still on, well shut it off then]
  expect_changes:
    switch.iron: {state: 'off'}
- turns: [is the garage door open, close it please]
  expect_changes:
    cover.garage: {state: closed}
- turns: [put the chandelier on, take it down to 40 percent]
  expect_changes:
    light.chandelier:
      state: 'on'
      attributes: {brightness: 102}
- turns: [turn on the porch light, and the garage light]
  expect_changes:
    light.porch: {state: 'on'}
    light.garage: {state: 'on'}
- turns: [turn on the piano lamp, no sorry I meant the chandelier]
  expect_changes:
    light.chandelier: {state: 'on'}
- turns: [turn off the kitchen lights, undo that]
  expect_changes: {}
- turns: [set the furnace to 25, oh put it back the way it was]
  expect_changes: {}
- turns: [set the workshop heater to 18, actually make it 19]
  expect_changes:
    climate.shop:
      attributes: {temperature: 19}
- turns: [make the moon lamp red, now blue]
  expect_changes:
    light.moon:
      state: 'on'
      attributes:
        rgb_color: [0, 0, 255]
- turns: [close the east blind, same for the west one]
  expect_changes:
    cover.east: {state: closed}
    cover.west: {state: closed}
- turns: [what's the temperature in the sunroom, how about the workshop]
  expect_changes: {}
  expect_response: ['14', fourteen]
- turns: [add oatmeal to the grocery list, and bananas too]
  expect_changes:
    todo.grocery:
      state: '5'
      attributes:
        todo_items: [rye bread, marmalade, tea bags, oatmeal, bananas]
- turns: [which lights are on in the basement, turn them off]
  expect_changes:
    light.rec_pots: {state: 'off'}
    light.pool: {state: 'off'}
    light.shop: {state: 'off'}
    light.laundry: {state: 'off'}
- sentences: [turn on the hutch light no wait the chandelier]
  expect_changes:
    light.chandelier: {state: 'on'}
- sentences: [set the sunroom to twenty I mean twenty two degrees]
  expect_changes:
    climate.sunroom:
      attributes: {temperature: 22}
- turns: [start the dust collector, okay you can turn it off again]
  expect_changes: {}
