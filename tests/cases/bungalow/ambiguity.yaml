category: ambiguity
tests:
- sentences: [turn on the reading lamp]
  speaker_area: kitchen
  expect_changes: {}
  expect_response: [which, '?']
- turns: [turn on the reading lamp, lorraine's]
  speaker_area: master
  expect_changes:
    light.lorraine: {state: 'on'}
- turns: [put the reading lamp on at 40 percent, gord's one]
  speaker_area: master
  expect_changes:
    light.gord:
      state: 'on'
      attributes: {brightness: 102}
- turns: [turn on the reading lamp, both]
  speaker_area: master
  expect_changes:
    light.gord: {state: 'on'}
    light.lorraine: {state: 'on'}
- turns: [turn on the reading lamp, oh never mind]
  speaker_area: master
  expect_changes: {}
- turns: [turn off the pot lights, the rec room]
  speaker_area: kitchen
  expect_changes:
    light.rec_pots: {state: 'off'}
- turns: [close the sunroom blind, the west one]
  expect_changes:
    cover.west: {state: closed}
- turns: [turn the fan on, bedroom]
  speaker_area: kitchen
  setup:
    fan.sunroom:
      state: 'off'
      attributes: {percentage: 0}
  expect_changes:
    fan.master: {state: 'on'}
- turns: [add light bulbs to the list, canadian tire]
  expect_changes:
    todo.hardware:
      state: '3'
      attributes:
        todo_items: [sandpaper, furnace filter, light bulbs]
- turns: [lock the door, the side door]
  speaker_area: rec
  setup:
    lock.side: {state: unlocked}
  expect_changes:
    lock.side: {state: locked}
- sentences: [turn the fan on]
  speaker_area: kitchen
  setup:
    fan.sunroom:
      state: 'off'
      attributes: {percentage: 0}
  expect_changes: {}
  expect_response: [which, '?']
- turns: [turn up the reading lamp to full, lorraine]
  speaker_area: master
  expect_changes:
    light.lorraine:
      state: 'on'
      attributes: {brightness: 255}
