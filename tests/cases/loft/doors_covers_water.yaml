category: doors_covers_water
tests:
- sentences: [open the garage door I'm taking the bike out]
  expect_changes:
    cover.garage_door: {state: open}
- sentences: [close the garage, I left the garage door open can you shut it]
  setup:
    cover.garage_door: {state: open}
  expect_changes:
    cover.garage_door: {state: closed}
- sentences: [close the living room blinds, blinds down in the lounge there's glare on my laptop]
  expect_changes:
    cover.lr_blinds_left: {state: closed}
    cover.lr_blinds_right: {state: closed}
- sentences: [lower just the left blind]
  expect_changes:
    cover.lr_blinds_left: {state: closed}
- sentences: [open Priya's curtains halfway]
  expect_changes:
    cover.priya_curtains:
      state: open
      attributes: {current_position: 50}
- sentences: [open the skylight to thirty percent]
  expect_changes:
    cover.skylight:
      state: open
      attributes: {current_position: 30}
- sentences: [it's starting to rain close the skylight]
  setup:
    cover.skylight:
      state: open
      attributes: {current_position: 100}
  expect_changes:
    cover.skylight: {state: closed}
- sentences: [put the awning out]
  expect_changes:
    cover.deck_awning: {state: open}
- sentences: [shut off the water the washer's leaking, close the main water valve]
  expect_changes:
    valve.main_water: {state: closed}
- sentences: [plumber's done turn the main water back on]
  setup:
    valve.main_water: {state: closed}
  expect_changes:
    valve.main_water: {state: open}
- sentences: [lock the front door, my hands are full can you lock the front door behind me]
  expect_changes:
    lock.front_door: {state: locked}
- sentences: [unlock the laneway door]
  expect_changes:
    lock.laneway_door: {state: unlocked}
- sentences: [lock the door to the roof deck]
  expect_changes:
    lock.deck_door: {state: locked}
- sentences: [arm the alarm in away mode]
  expect_changes:
    alarm_control_panel.loft: {state: armed_away}
