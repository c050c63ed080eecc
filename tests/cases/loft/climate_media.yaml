category: climate_media
tests:
- sentences: [set the main floor thermostat to twenty two, it's freezing make it 22 on the main floor]
  expect_changes:
    climate.main_floor:
      attributes: {temperature: 22}
- sentences: [heat pump to eighteen and a half]
  expect_changes:
    climate.upstairs:
      attributes: {temperature: 18.5}
- sentences: [bump the upstairs heat up two degrees]
  expect_changes:
    climate.upstairs:
      attributes: {temperature: 21}
- sentences: [take the main floor thermostat down a degree]
  expect_changes:
    climate.main_floor:
      attributes: {temperature: 20}
- sentences: [switch the heat pump to cool]
  expect_changes:
    climate.upstairs: {state: cool}
- sentences: [turn off the upstairs heat pump I've got the window open]
  expect_changes:
    climate.upstairs: {state: 'off'}
- sentences: [pause the Sonos, pause the music my phone's ringing]
  expect_changes:
    media_player.kitchen_sonos: {state: paused}
- sentences: [resume the kitchen Sonos]
  setup:
    media_player.kitchen_sonos: {state: paused}
  expect_changes:
    media_player.kitchen_sonos: {state: playing}
- sentences: [kitchen speaker volume to twenty five percent]
  expect_changes:
    media_player.kitchen_sonos:
      attributes: {volume_level: 0.25}
- sentences: [mute the kitchen Sonos]
  expect_changes:
    media_player.kitchen_sonos:
      attributes: {is_volume_muted: true}
- sentences: [skip this song]
  speaker_area: kitchen
  expect_changes:
    media_player.kitchen_sonos:
      attributes: {media_track: 4}
  ignore_changes:
    media_player.kitchen_sonos: [media_title]
- sentences: [nobody's watching turn the TV off]
  setup:
    media_player.lr_tv: {state: playing}
  expect_changes:
    media_player.lr_tv: {state: 'off'}
- sentences: [switch the TV over to PlayStation]
  setup:
    media_player.lr_tv: {state: playing}
  expect_changes:
    media_player.lr_tv:
      attributes: {source: PlayStation}
