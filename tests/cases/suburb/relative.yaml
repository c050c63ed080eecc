# Model-labelled.
category: relative
tests:
- sentences: [Make the chandelier a little brighter, Bump the chandelier up a notch]
  setup:
    light.chandelier:
      state: 'on'
      attributes: {brightness: 252}
  expect_changes:
    light.chandelier:
      attributes: {brightness: 255}
- sentences: [Turn the upstairs thermostat up two degrees]
  expect_changes:
    climate.up_t:
      attributes: {temperature: 68}
- sentences: [Knock the main floor thermostat down 3 degrees]
  expect_changes:
    climate.main_t:
      attributes: {temperature: 65}
- sentences: [Make it one degree warmer upstairs]
  expect_changes:
    climate.up_t:
      attributes: {temperature: 67}
- sentences: [Drop the heat on the main floor by four]
  expect_changes:
    climate.main_t:
      attributes: {temperature: 64}
- sentences: [Turn up the Sonos, 'Louder, I can''t hear it']
  speaker_area: kitchen
  setup:
    media_player.sonos:
      state: playing
      attributes: {volume_level: 0.99}
  expect_changes:
    media_player.sonos:
      attributes: {volume_level: 1.0}
- sentences: [Turn Maddie's speaker down a little]
  setup:
    media_player.maddie_spk:
      state: playing
      attributes: {volume_level: 0.01}
  expect_changes:
    media_player.maddie_spk:
      attributes: {volume_level: 0.0}
- sentences: [Family room TV volume up by 10 percent]
  setup:
    media_player.tv: {state: playing}
  expect_changes:
    media_player.tv:
      attributes: {volume_level: 0.4}
- sentences: [Take the Sonos down 20 percent]
  setup:
    media_player.sonos:
      state: playing
      attributes: {volume_level: 1.0}
  expect_changes:
    media_player.sonos:
      attributes: {volume_level: 0.8}
- sentences: [Speed up the tower fan, Crank the tower fan up some]
  setup:
    fan.tower:
      state: 'on'
      attributes: {percentage: 97}
  expect_changes:
    fan.tower:
      attributes: {percentage: 100}
- sentences: [Open the family room blinds a little more]
  setup:
    cover.fam_blinds:
      state: open
      attributes: {current_position: 97}
  expect_changes:
    cover.fam_blinds:
      attributes: {current_position: 100}
- sentences: [Lower the office blinds a bit more]
  setup:
    cover.office_blinds:
      state: open
      attributes: {current_position: 3}
  expect_changes:
    cover.office_blinds: {state: closed}
- sentences: [Dim the island pendants by 20 percent]
  setup:
    light.island:
      state: 'on'
      attributes: {brightness: 255}
  expect_changes:
    light.island:
      attributes: {brightness: 204}
- sentences: [Turn the vanity lights all the way up]
  setup:
    light.vanity:
      state: 'on'
      attributes: {brightness: 60}
  expect_changes:
    light.vanity:
      attributes: {brightness: 255}
- sentences: [The foyer light is too dim]
  setup:
    light.foyer:
      state: 'on'
      attributes: {brightness: 252}
  expect_changes:
    light.foyer:
      attributes: {brightness: 255}
- sentences: [Slow the master bedroom fan down by 25 percent]
  setup:
    fan.master_fan:
      state: 'on'
      attributes: {percentage: 100}
  expect_changes:
    fan.master_fan:
      attributes: {percentage: 75}
