# Model-labelled.
category: ambiguity
tests:
- turns: [Turn the telly off, The bedroom one]
  expect_changes:
    media_player.bedroom_tv: {state: 'off'}
  setup:
    media_player.bedroom_tv: {state: playing}
- turns: [Shut the blind, The Velux]
  expect_changes:
    cover.velux: {state: closed}
  setup:
    cover.velux: {state: open}
    cover.kitchen_blind: {state: open}
- turns: [Turn the fan off, Desk fan]
  expect_changes:
    fan.desk_fan: {state: 'off'}
  setup:
    fan.dreo_tower: {state: 'on'}
- turns: [Put the bedside lamp on, Joanne's]
  expect_changes:
    light.joanne_bedside: {state: 'on'}
- turns: [Bedside lamp on please, Darren's one]
  expect_changes:
    light.darren_bedside: {state: 'on'}
- turns: [Turn the ceiling light off, Erin's room]
  expect_changes:
    light.ceiling_light: {state: 'off'}
- turns: [Ceiling light off, The loft]
  expect_changes:
    light.ceiling_light_2: {state: 'off'}
- turns: [Turn the big light off, Front room]
  expect_changes:
    light.big_light: {state: 'off'}
  setup:
    light.big_light_2: {state: 'on'}
- turns: [Put the big light on, The one in the main bedroom]
  expect_changes:
    light.big_light_2: {state: 'on'}
  setup:
    light.big_light: {state: 'off'}
- turns: [Open the blind, Kitchen]
  expect_changes:
    cover.kitchen_blind: {state: open}
- turns: [Put the fan on, The tower one]
  expect_changes:
    fan.dreo_tower: {state: 'on'}
- turns: [Unlock the door, Back]
  expect_changes:
    lock.back_door: {state: unlocked}
  setup:
    lock.front_door: {state: locked}
- turns: [Put the bedside lamp on, Both]
  expect_changes:
    light.joanne_bedside: {state: 'on'}
    light.darren_bedside: {state: 'on'}
- turns: [Turn the ceiling light off, Oh never mind]
  expect_changes: {}
- sentences: [Put the bedside lamp on]
  expect_changes: {}
  expect_response: [which, '?']
