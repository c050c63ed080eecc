category: speaker_room
tests:
- sentences: [lights on]
  speaker_area: sewing
  expect_changes:
    light.sewing: {state: 'on'}
- sentences: [turn off the lights, I'm done in here shut the lights off]
  speaker_area: rec
  expect_changes:
    light.rec_pots: {state: 'off'}
    light.pool: {state: 'off'}
- sentences: [put the fan on]
  speaker_area: bath
  expect_changes:
    fan.bath: {state: 'on'}
- sentences: [put the fan on]
  speaker_area: master
  expect_changes:
    fan.master: {state: 'on'}
- sentences: [close the blinds]
  speaker_area: sunroom
  expect_changes:
    cover.east: {state: closed}
    cover.west: {state: closed}
- sentences: [open the blind]
  speaker_area: master
  expect_changes:
    cover.master: {state: open}
- sentences: [set the heat in here to 18]
  speaker_area: workshop
  expect_changes:
    climate.shop:
      attributes: {temperature: 18}
- sentences: [turn the tv off]
  speaker_area: living
  expect_changes:
    media_player.tv: {state: 'off'}
- sentences: [mute the tv]
  speaker_area: living
  expect_changes:
    media_player.tv:
      attributes: {is_volume_muted: true}
- sentences: [pause]
  speaker_area: kitchen
  expect_changes:
    media_player.radio: {state: paused}
- sentences: [resume the music]
  speaker_area: sunroom
  expect_changes:
    media_player.sonos: {state: playing}
- sentences: [pot lights to sixty percent]
  speaker_area: rec
  expect_changes:
    light.rec_pots:
      state: 'on'
      attributes: {brightness: 153}
- sentences: [turn on the ceiling light]
  speaker_area: spare
  expect_changes:
    light.spare: {state: 'on'}
- sentences: [what's the temperature in here]
  speaker_area: sunroom
  expect_changes: {}
  expect_response: ['17', seventeen]
- sentences: [turn the washroom light on]
  speaker_area: master
  expect_changes:
    light.vanity: {state: 'on'}
