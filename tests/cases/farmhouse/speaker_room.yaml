# Model-labelled.
category: speaker_room
tests:
- sentences: ['Light on, please, I''m after the jam.']
  expect_changes:
    light.larder: {state: 'on'}
  speaker_area: larder
- sentences: ['Would you pull the blind down? The sun''s in my eyes.']
  expect_changes:
    cover.kit: {state: closed}
  speaker_area: kitchen
- sentences: ['Could we have the lights on? I''ve dropped a spanner.']
  expect_changes:
    light.steading: {state: 'on'}
  speaker_area: steading
- sentences: ['Put the light on, please.', 'It''s awful dark in here, could I have the light?']
  expect_changes:
    light.boot: {state: 'on'}
  speaker_area: boot
- sentences: ['Ceiling light on, please, I''m looking for my glasses.']
  expect_changes:
    light.study: {state: 'on'}
  speaker_area: study
- sentences: ['Would you put the ceiling light on?']
  expect_changes:
    light.spare: {state: 'on'}
  speaker_area: spare
- sentences: ['Close the curtains, please, the nights are drawing in.']
  expect_changes:
    cover.sit: {state: closed}
  speaker_area: sitting
- sentences: [Open the curtains and let's see the day.]
  expect_changes:
    cover.bed: {state: open}
  speaker_area: bedroom
- sentences: ['Put the fan on, I''ve burnt the toast.']
  expect_changes:
    fan.cooker: {state: 'on'}
  speaker_area: kitchen
- sentences: ['Put the extractor on, please, it''s all steamed up.']
  expect_changes:
    fan.bath: {state: 'on'}
  speaker_area: bath
- sentences: ['Make it twenty-one degrees in here, would you?']
  expect_changes:
    climate.sit:
      attributes: {temperature: 21}
  speaker_area: sitting
- sentences: ['Set the radiator to eighteen, please.']
  expect_changes:
    climate.bed:
      attributes: {temperature: 18}
  speaker_area: bedroom
- sentences: ['Lock this door, please.']
  expect_changes:
    lock.work: {state: locked}
  speaker_area: workshop
- sentences: ['How warm is it in here?']
  expect_changes: {}
  speaker_area: greenhouse
  expect_response: ['13.5', thirteen, '14']
- sentences: ['That''s me finished in here, lights off, please.']
  expect_changes:
    light.sew: {state: 'off'}
  speaker_area: sewing
  setup:
    light.sew: {state: 'on'}
- sentences: ['Put the landing light on, I''m on my way up.']
  expect_changes:
    light.landing: {state: 'on'}
  speaker_area: kitchen
- sentences: ['Pause that a moment, please.']
  expect_changes:
    media_player.radio: {state: paused}
  speaker_area: kitchen
