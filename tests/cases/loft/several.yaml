category: several
tests:
- sentences: [turn on the chandelier and the arc lamp]
  expect_changes:
    light.dining_chandelier: {state: 'on'}
    light.hue_color_lamp_1: {state: 'on'}
- sentences: [lock the front door and turn off the entry light]
  expect_changes:
    lock.front_door: {state: locked}
    light.entry_light: {state: 'off'}
- sentences: [espresso machine on towel warmer on]
  expect_changes:
    switch.espresso: {state: 'on'}
    switch.towel_warmer: {state: 'on'}
- sentences: [pause the Sonos and put the range hood on]
  expect_changes:
    media_player.kitchen_sonos: {state: paused}
    fan.range_hood: {state: 'on'}
- sentences: [close the living room blinds and dim the track lights to twenty percent]
  expect_changes:
    cover.lr_blinds_left: {state: closed}
    cover.lr_blinds_right: {state: closed}
    light.lr_track:
      state: 'on'
      attributes: {brightness: 51}
- sentences: [lock all the doors]
  expect_changes:
    lock.front_door: {state: locked}
    lock.deck_door: {state: locked}
- sentences: [lights off in the kitchen and the laundry room]
  expect_changes:
    light.island_pendants: {state: 'off'}
    light.kitchen_pot_lights: {state: 'off'}
    light.laundry_light: {state: 'off'}
- sentences: [turn off all the lights upstairs]
  expect_changes:
    light.marcus_ceiling: {state: 'off'}
    light.desk_lamp: {state: 'off'}
- sentences: [every light in the house off please]
  expect_changes:
    light.island_pendants: {state: 'off'}
    light.kitchen_pot_lights: {state: 'off'}
    light.lr_track: {state: 'off'}
    light.entry_light: {state: 'off'}
    light.laundry_light: {state: 'off'}
    light.marcus_ceiling: {state: 'off'}
    light.desk_lamp: {state: 'off'}
- sentences: [set both thermostats to eighteen]
  expect_changes:
    climate.main_floor:
      attributes: {temperature: 18}
    climate.upstairs:
      attributes: {temperature: 18}
- sentences: [turn on the guitar amp the neon sign and the studio overheads]
  expect_changes:
    switch.guitar_amp: {state: 'on'}
    light.neon_sign: {state: 'on'}
    light.studio_overheads: {state: 'on'}
- sentences: [pendants to sixty percent and the pot lights off]
  expect_changes:
    light.island_pendants:
      state: 'on'
      attributes: {brightness: 153}
    light.kitchen_pot_lights: {state: 'off'}
- sentences: [open the garage door and turn the garage light on]
  expect_changes:
    cover.garage_door: {state: open}
    light.garage_light: {state: 'on'}
- sentences: [add coffee filters to the shopping list and turn on the espresso machine]
  expect_changes:
    todo.groceries:
      state: '4'
      attributes:
        todo_items: [oat milk, eggs, dish soap, coffee filters]
    switch.espresso: {state: 'on'}
- sentences: [turn off the laundry light and tell me how long the washer has left]
  expect_changes:
    light.laundry_light: {state: 'off'}
  expect_response: ['27', twenty-seven, twenty seven]
