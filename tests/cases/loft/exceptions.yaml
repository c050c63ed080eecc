category: exceptions
tests:
- sentences: [turn off all the lights except the desk lamp]
  expect_changes:
    light.island_pendants: {state: 'off'}
    light.kitchen_pot_lights: {state: 'off'}
    light.lr_track: {state: 'off'}
    light.entry_light: {state: 'off'}
    light.laundry_light: {state: 'off'}
    light.marcus_ceiling: {state: 'off'}
- sentences: [all the lights off but leave the kitchen I'm still baking]
  expect_changes:
    light.lr_track: {state: 'off'}
    light.entry_light: {state: 'off'}
    light.laundry_light: {state: 'off'}
    light.marcus_ceiling: {state: 'off'}
    light.desk_lamp: {state: 'off'}
- sentences: [kitchen lights off except for the pendants]
  expect_changes:
    light.kitchen_pot_lights: {state: 'off'}
- sentences: [turn off the main floor lights apart from the entry light]
  expect_changes:
    light.island_pendants: {state: 'off'}
    light.kitchen_pot_lights: {state: 'off'}
    light.lr_track: {state: 'off'}
    light.laundry_light: {state: 'off'}
- sentences: [lock every door but the front one Marcus forgot his keys]
  setup:
    lock.laneway_door: {state: unlocked}
  expect_changes:
    lock.deck_door: {state: locked}
    lock.laneway_door: {state: locked}
- sentences: [turn on all the living room lights except the brick wall strip]
  setup:
    light.lr_track: {state: 'off'}
  expect_changes:
    light.hue_color_lamp_1: {state: 'on'}
    light.lr_track: {state: 'on'}
- sentences: [turn off all the fans except the range hood]
  setup:
    fan.range_hood:
      state: 'on'
      attributes: {percentage: 100}
    fan.big_ceiling_fan:
      state: 'on'
      attributes: {percentage: 50}
  expect_changes:
    fan.marcus_tower: {state: 'off'}
    fan.big_ceiling_fan: {state: 'off'}
- sentences: [leave the left blind but close the right one]
  expect_changes:
    cover.lr_blinds_right: {state: closed}
- sentences: [don't touch the pot lights just turn off the pendants]
  expect_changes:
    light.island_pendants: {state: 'off'}
