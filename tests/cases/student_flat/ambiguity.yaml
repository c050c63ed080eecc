# Model-labelled.
category: ambiguity
tests:
- turns: [open the blinds, wei]
  expect_changes:
    cover.wei: {state: open}
  setup:
    cover.priya: {state: closed}
- turns: [desk lamp 20%, wei's one]
  expect_changes:
    light.wei_desk:
      attributes: {brightness: 51}
      state: 'on'
- turns: [Put ceiling light on, in room of Oksana]
  expect_changes:
    light.oksana: {state: 'on'}
- turns: [desk lamp on, wei]
  expect_changes:
    light.wei_desk: {state: 'on'}
- turns: [Turn on the desk lamp, the one of Priya]
  expect_changes:
    light.priya_desk: {state: 'on'}
- turns: [desk lamp off, both]
  expect_changes:
    light.wei_desk: {state: 'off'}
    light.priya_desk: {state: 'off'}
  setup:
    light.wei_desk: {state: 'on'}
    light.priya_desk: {state: 'on'}
- turns: [ceiling light on, mateo's]
  expect_changes:
    light.mateo: {state: 'on'}
- turns: [ceiling light off, oksana room]
  expect_changes:
    light.oksana: {state: 'off'}
  setup:
    light.oksana: {state: 'on'}
    light.priya: {state: 'on'}
- turns: [ceiling light 60%, priya]
  expect_changes:
    light.priya:
      attributes: {brightness: 153}
      state: 'on'
- turns: [fan on, bathroom]
  expect_changes:
    fan.bath: {state: 'on'}
- turns: [fan off, tower]
  expect_changes:
    fan.tower: {state: 'off'}
  setup:
    fan.tower: {state: 'on'}
    fan.mateo: {state: 'on'}
- turns: [close blinds, priya's room]
  expect_changes:
    cover.priya: {state: closed}
- turns: [unlock door, balcony]
  expect_changes:
    lock.balcony: {state: unlocked}
  setup:
    lock.front: {state: locked}
- turns: [desk lamp on, forget it]
  expect_changes: {}
- turns: [ceiling light on, cancel]
  expect_changes: {}
- sentences: [desk lamp on, Put on the ceiling light]
  expect_changes: {}
  expect_response: [which, '?']
