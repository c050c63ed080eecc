# Model-labelled.
category: relative
tests:
- sentences: [2 degrees warmer in here]
  expect_changes:
    climate.priya:
      attributes: {temperature: 25}
  speaker_area: priya
- sentences: [Reduce thermostat with 2 degrees]
  expect_changes:
    climate.main:
      attributes: {temperature: 19}
- sentences: [thermostat up 2, Increase the thermostat by two degree]
  expect_changes:
    climate.main:
      attributes: {temperature: 23}
- sentences: [thermostat 1 degree less]
  expect_changes:
    climate.main:
      attributes: {temperature: 20}
- sentences: [lower priya baseboard by 3]
  expect_changes:
    climate.priya:
      attributes: {temperature: 20}
- sentences: [thermostat plus half degree]
  expect_changes:
    climate.main:
      attributes: {temperature: 21.5}
- sentences: [study light brighter, Make study light little more bright]
  expect_changes:
    light.study:
      attributes: {brightness: 255}
      state: 'on'
  setup:
    light.study:
      attributes: {brightness: 253}
      state: 'on'
- sentences: [more light from counter lights]
  expect_changes:
    light.counter:
      attributes: {brightness: 255}
      state: 'on'
  setup:
    light.counter:
      attributes: {brightness: 253}
      state: 'on'
- sentences: [tv louder, Raise a bit the volume of tv]
  expect_changes:
    media_player.tv:
      attributes: {volume_level: 1.0}
  setup:
    media_player.tv:
      attributes: {volume_level: 0.99}
- sentences: [kitchen speaker less loud]
  expect_changes:
    media_player.nest:
      attributes: {volume_level: 0.0}
  setup:
    media_player.nest:
      state: playing
      attributes: {volume_level: 0.01}
- sentences: [tower fan faster]
  expect_changes:
    fan.tower:
      attributes: {percentage: 100}
      state: 'on'
  setup:
    fan.tower:
      attributes: {percentage: 99}
      state: 'on'
- sentences: [air purifier more strong]
  expect_changes:
    fan.purifier:
      attributes: {percentage: 100}
      state: 'on'
  setup:
    fan.purifier:
      attributes: {percentage: 99}
      state: 'on'
- sentences: [living room blinds open bit more]
  expect_changes:
    cover.living:
      attributes: {current_position: 100}
      state: open
  setup:
    cover.living:
      attributes: {current_position: 98}
      state: open
- sentences: [pot lights max]
  expect_changes:
    light.living:
      attributes: {brightness: 255}
      state: 'on'
- sentences: [lower living room blinds by 25%]
  expect_changes:
    cover.living:
      attributes: {current_position: 75}
      state: open
