# Model-labelled.
category: relative
tests:
- sentences: ['Give the hallway light, um, twenty percent more.']
  expect_changes:
    light.hall:
      state: 'on'
      attributes: {brightness: 153}
- sentences: [Make it two degrees cooler in the casita.]
  expect_changes:
    climate.split:
      attributes: {temperature: 76.0}
- sentences: ['Bump the main thermostat up, I don''t know, two degrees.']
  expect_changes:
    climate.main:
      attributes: {temperature: 78.0}
- sentences: [Take the main thermostat down a couple degrees.]
  expect_changes:
    climate.main:
      attributes: {temperature: 74.0}
- sentences: ['I''m about to freeze to death, raise it three degrees in here.']
  expect_changes:
    climate.split:
      attributes: {temperature: 81.0}
  speaker_area: casita_sitting_room
- sentences: [Knock one degree off the mini split.]
  expect_changes:
    climate.split:
      attributes: {temperature: 77.0}
- sentences: [Make the kitchen cans a little brighter., Bring those kitchen cans up just a hair.]
  expect_changes:
    light.cans:
      state: 'on'
      attributes: {brightness: 255}
  setup:
    light.cans:
      state: 'on'
      attributes: {brightness: 250}
- sentences: ['Brighter, I still can''t see my Legos.']
  expect_changes:
    light.josie:
      state: 'on'
      attributes: {brightness: 255}
  speaker_area: josies_room
  setup:
    light.josie:
      state: 'on'
      attributes: {brightness: 250}
- sentences: ['Turn my TV up some, I can''t hear the preacher.']
  expect_changes:
    media_player.ctv:
      attributes: {volume_level: 1.0}
  speaker_area: casita_sitting_room
  setup:
    media_player.ctv:
      state: playing
      attributes: {volume_level: 0.98}
- sentences: ['Kitchen Echo, a smidge quieter.']
  expect_changes:
    media_player.kspk:
      attributes: {volume_level: 0.0}
  setup:
    media_player.kspk:
      attributes: {volume_level: 0.02}
- sentences: [Turn the kitchen Echo up by twenty percent.]
  expect_changes:
    media_player.kspk:
      attributes: {volume_level: 0.6}
- sentences: [Speed up the great room fan a tad.]
  expect_changes:
    fan.gfan:
      state: 'on'
      attributes: {percentage: 100}
  setup:
    fan.gfan:
      state: 'on'
      attributes: {percentage: 97}
- sentences: [Raise the west shades a little more.]
  expect_changes:
    cover.west:
      state: open
      attributes: {current_position: 100}
  setup:
    cover.west:
      state: open
      attributes: {current_position: 97}
- sentences: [Lower the office blinds by twenty percent.]
  expect_changes:
    cover.oblind:
      state: open
      attributes: {current_position: 80}
- sentences: ['Dim the kitchen cans by, uh, by twenty percent.']
  expect_changes:
    light.cans:
      state: 'on'
      attributes: {brightness: 153}
- sentences: [Crank the hallway light all the way up.]
  expect_changes:
    light.hall:
      state: 'on'
      attributes: {brightness: 255}
- sentences: [Turn the box fan down to half.]
  expect_changes:
    fan.box:
      state: 'on'
      attributes: {percentage: 50}
