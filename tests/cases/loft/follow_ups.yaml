category: follow_ups
tests:
- turns: [is the front door locked, okay lock it]
  expect_changes:
    lock.front_door: {state: locked}
- turns: [turn on the chandelier, make it forty percent]
  expect_changes:
    light.dining_chandelier:
      state: 'on'
      attributes: {brightness: 102}
- turns: [turn off the laundry light, and the entry light too]
  expect_changes:
    light.laundry_light: {state: 'off'}
    light.entry_light: {state: 'off'}
- turns: [what's the heat pump set to, make it twenty one]
  expect_changes:
    climate.upstairs:
      attributes: {temperature: 21}
- turns: [add bagels to the grocery list, oh and cream cheese]
  expect_changes:
    todo.groceries:
      state: '5'
      attributes:
        todo_items: [oat milk, eggs, dish soap, bagels, cream cheese]
- turns: [is the space heater still on, ugh turn it off]
  expect_changes:
    switch.studio_heater: {state: 'off'}
- turns: [turn on the arc lamp, sorry I meant the chandelier not the arc lamp]
  expect_changes:
    light.dining_chandelier: {state: 'on'}
- turns: [close the living room blinds, actually open the left one again]
  expect_changes:
    cover.lr_blinds_right: {state: closed}
- turns: [what's the temperature in the studio, what about the garage]
  expect_changes: {}
  expect_response: ['11', eleven]
- turns: [turn off the kitchen lights, same in the living room]
  expect_changes:
    light.island_pendants: {state: 'off'}
    light.kitchen_pot_lights: {state: 'off'}
    light.lr_track: {state: 'off'}
- turns: [turn on the brick wall strip, make it red]
  expect_changes:
    light.govee_h6159:
      state: 'on'
      attributes:
        rgb_color: [255, 0, 0]
- turns: [is the garage door open, close it then]
  setup:
    cover.garage_door: {state: open}
  expect_changes:
    cover.garage_door: {state: closed}
- turns: [turn on the towel warmer, thanks that's all]
  expect_changes:
    switch.towel_warmer: {state: 'on'}
- turns: [is the desk lamp on, okay leave it on]
  expect_changes: {}
