# Model-labelled.
category: relative
tests:
- sentences: ['We''re roasting, knock three degrees off the sitting room radiator, please.']
  expect_changes:
    climate.sit:
      attributes: {temperature: 17}
- sentences: ['It''s a bit nippy, put the radiator up by one degree.']
  expect_changes:
    climate.bed:
      attributes: {temperature: 18}
  speaker_area: bedroom
- sentences: ['Turn the kitchen radio down to twenty-five per cent, please.']
  expect_changes:
    media_player.radio:
      attributes: {volume_level: 0.25}
- sentences: ['Turn the sitting room radiator up two degrees, I''m a bit shivery.', 'Could we have it two degrees warmer in the sitting room?']
  expect_changes:
    climate.sit:
      attributes: {temperature: 22}
- sentences: ['Take the bedroom radiator down a degree, please.']
  expect_changes:
    climate.bed:
      attributes: {temperature: 16}
- sentences: ['Nudge the sitting room radiator down by half a degree, would you?']
  expect_changes:
    climate.sit:
      attributes: {temperature: 19.5}
- sentences: ['Put another three degrees on the bedroom radiator, there''s a frost coming.']
  expect_changes:
    climate.bed:
      attributes: {temperature: 20}
- sentences: ['Could the Anglepoise be a wee bit brighter? It''s very small print.', 'Turn the Anglepoise up a touch, please.']
  expect_changes:
    light.desk:
      attributes: {brightness: 255}
      state: 'on'
  setup:
    light.desk:
      attributes: {brightness: 252}
      state: 'on'
- sentences: ['Brighten the wall lights a little, I keep dropping stitches.']
  expect_changes:
    light.sconce:
      attributes: {brightness: 255}
      state: 'on'
  setup:
    light.sconce:
      attributes: {brightness: 252}
      state: 'on'
- sentences: ['Turn the wireless up a bit, I can''t hear the forecast.', 'A wee bit louder on the kitchen radio, please.']
  expect_changes:
    media_player.radio:
      attributes: {volume_level: 1.0}
  setup:
    media_player.radio:
      attributes: {volume_level: 0.99}
- sentences: ['Turn the telly down a shade, please.']
  expect_changes:
    media_player.tv:
      attributes: {volume_level: 0.0}
  setup:
    media_player.tv:
      state: playing
      attributes: {volume_level: 0.01}
- sentences: [Turn the Sonos up by ten per cent.]
  expect_changes:
    media_player.sonos:
      attributes: {volume_level: 0.1}
  setup:
    media_player.sonos:
      state: playing
      attributes: {volume_level: 0.0}
- sentences: ['Could the conservatory fan go a bit faster? It''s stifling.']
  expect_changes:
    fan.cons:
      attributes: {percentage: 100}
      state: 'on'
  setup:
    fan.cons:
      attributes: {percentage: 99}
      state: 'on'
- sentences: ['Open the roof blinds a wee bit further, please.']
  expect_changes:
    cover.roof:
      attributes: {current_position: 100}
      state: open
  setup:
    cover.roof:
      attributes: {current_position: 98}
      state: open
- sentences: [Put the hall light right up as far as it goes.]
  expect_changes:
    light.hall:
      attributes: {brightness: 255}
      state: 'on'
- sentences: [Open the greenhouse vent another twenty per cent.]
  expect_changes:
    cover.vent:
      attributes: {current_position: 50}
      state: open
  setup:
    cover.vent:
      attributes: {current_position: 30}
      state: open
