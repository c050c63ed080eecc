# Model-labelled.
category: relative
tests:
- sentences: [Ease the tower fan back by twenty percent.]
  expect_changes:
    fan.tower:
      state: 'on'
      attributes: {percentage: 20}
- sentences: ['Make the lounge two degrees warmer, I can see my breath.']
  expect_changes:
    climate.hp:
      attributes: {temperature: 22.0}
- sentences: [Nudge the lounge heat pump up a degree., 'One more degree on the lounge heat pump, go on.']
  expect_changes:
    climate.hp:
      attributes: {temperature: 21.0}
- sentences: [Knock a couple of degrees off the lounge heat pump.]
  expect_changes:
    climate.hp:
      attributes: {temperature: 18.0}
- sentences: [Not exactly tropical in here. Up three degrees.]
  expect_changes:
    climate.hp:
      attributes: {temperature: 23.0}
  speaker_area: lounge
- sentences: [Drop the lounge heat pump half a degree.]
  expect_changes:
    climate.hp:
      attributes: {temperature: 19.5}
- sentences: [Kitchen downlights up a wee bit., Tad brighter on the kitchen downlights.]
  expect_changes:
    light.down:
      state: 'on'
      attributes: {brightness: 255}
  setup:
    light.down:
      state: 'on'
      attributes: {brightness: 250}
- sentences: ['Bit dim in here, brighten it up.']
  expect_changes:
    light.rumpus:
      state: 'on'
      attributes: {brightness: 255}
  speaker_area: rumpus
  setup:
    light.rumpus:
      state: 'on'
      attributes: {brightness: 250}
- sentences: [Take the stair lights down by twenty percent.]
  expect_changes:
    light.stairs:
      state: 'on'
      attributes: {brightness: 51}
- sentences: [Lounge ceiling up twenty percent.]
  expect_changes:
    light.lounge:
      state: 'on'
      attributes: {brightness: 204}
- sentences: [Turn the Sonos down a smidge.]
  expect_changes:
    media_player.kspk:
      attributes: {volume_level: 0.0}
  setup:
    media_player.kspk:
      attributes: {volume_level: 0.02}
- sentences: ['Telly''s a bit quiet, turn it up.']
  expect_changes:
    media_player.tv:
      attributes: {volume_level: 1.0}
  speaker_area: lounge
  setup:
    media_player.tv:
      attributes: {volume_level: 0.98}
- sentences: [Kitchen Sonos down ten percent.]
  expect_changes:
    media_player.kspk:
      attributes: {volume_level: 0.2}
- sentences: [Give the tower fan a bit more grunt.]
  expect_changes:
    fan.tower:
      state: 'on'
      attributes: {percentage: 100}
  setup:
    fan.tower:
      state: 'on'
      attributes: {percentage: 97}
- sentences: [Tower fan on full bore.]
  expect_changes:
    fan.tower:
      state: 'on'
      attributes: {percentage: 100}
- sentences: [Open the skylight a touch more.]
  expect_changes:
    cover.velux:
      state: open
      attributes: {current_position: 100}
  setup:
    cover.velux:
      state: open
      attributes: {current_position: 97}
- sentences: [Drop the dining blind by twenty-five percent.]
  expect_changes:
    cover.dblind:
      state: open
      attributes: {current_position: 75}
