# Model-labelled.
category: speaker_room
tests:
- sentences: [need light here]
  expect_changes:
    light.powder: {state: 'on'}
  speaker_area: powder
- sentences: [curtains open]
  expect_changes:
    cover.oksana: {state: open}
  speaker_area: oksana
- sentences: [light on, Open the light]
  expect_changes:
    light.laundry: {state: 'on'}
  speaker_area: laundry
- sentences: [desk lamp on]
  expect_changes:
    light.wei_desk: {state: 'on'}
  speaker_area: wei
- sentences: [desk lamp 80%]
  expect_changes:
    light.priya_desk:
      attributes: {brightness: 204}
      state: 'on'
  speaker_area: priya
- sentences: [ceiling light on]
  expect_changes:
    light.mateo: {state: 'on'}
  speaker_area: mateo
- sentences: [ceiling light off]
  expect_changes:
    light.oksana: {state: 'off'}
  speaker_area: oksana
  setup:
    light.oksana: {state: 'on'}
    light.wei: {state: 'on'}
- sentences: [fan on]
  expect_changes:
    fan.bath: {state: 'on'}
  speaker_area: bath
- sentences: [Start the fan here]
  expect_changes:
    fan.mateo: {state: 'on'}
  speaker_area: mateo
- sentences: [blinds down]
  expect_changes:
    cover.priya: {state: closed}
  speaker_area: priya
- sentences: [open blinds]
  expect_changes:
    cover.wei: {state: open}
  speaker_area: wei
- sentences: [lights off]
  expect_changes:
    light.kitchen: {state: 'off'}
  speaker_area: kitchen
- sentences: [set heat 20 in this room]
  expect_changes:
    climate.priya:
      attributes: {temperature: 20}
  speaker_area: priya
- sentences: ['temperature here?']
  expect_changes: {}
  speaker_area: mateo
  expect_response: ['17.5', seventeen, '18']
- sentences: [pause]
  expect_changes:
    media_player.tv: {state: paused}
  speaker_area: living
- sentences: [lock the door]
  expect_changes:
    lock.front: {state: locked}
  speaker_area: entry
- sentences: [garage light on]
  expect_changes:
    light.garage: {state: 'on'}
  speaker_area: kitchen
