# Model-labelled.
category: relative
tests:
- sentences: [Take the loft radiator down by two]
  expect_changes:
    climate.loft_radiator:
      attributes: {temperature: 15}
- sentences: [Give us one more degree on the heating]
  expect_changes:
    climate.hive:
      attributes: {temperature: 20}
- sentences: [The dining pendant could do with being a bit brighter]
  expect_changes:
    light.dining_pendant:
      attributes: {brightness: 255}
  setup:
    light.dining_pendant:
      state: 'on'
      attributes: {brightness: 253}
- sentences: [Turn the heating up two degrees]
  expect_changes:
    climate.hive:
      attributes: {temperature: 21}
- sentences: [Knock the thermostat in the hall down a degree]
  expect_changes:
    climate.hive:
      attributes: {temperature: 18}
- sentences: [Nudge the heating up half a degree]
  expect_changes:
    climate.hive:
      attributes: {temperature: 19.5}
- sentences: [Make the loft radiator three degrees warmer]
  expect_changes:
    climate.loft_radiator:
      attributes: {temperature: 20}
- sentences: [Kitchen spots up a bit, Can you make the kitchen spots a touch brighter]
  expect_changes:
    light.kitchen_spots:
      attributes: {brightness: 255}
  setup:
    light.kitchen_spots:
      state: 'on'
      attributes: {brightness: 252}
- sentences: [Turn the Sonos up a bit, 'I can hardly hear the kitchen Sonos, louder please']
  expect_changes:
    media_player.kitchen_sonos:
      attributes: {volume_level: 1.0}
  setup:
    media_player.kitchen_sonos:
      state: playing
      attributes: {volume_level: 0.99}
- sentences: [Turn the front room telly down a tad]
  expect_changes:
    media_player.lg_webos:
      attributes: {volume_level: 0.0}
  setup:
    media_player.lg_webos:
      state: playing
      attributes: {volume_level: 0.01}
- sentences: [Speed the desk fan up a bit]
  expect_changes:
    fan.desk_fan:
      attributes: {percentage: 100}
  setup:
    fan.desk_fan:
      state: 'on'
      attributes: {percentage: 99}
- sentences: [Open the Velux blind a bit more]
  expect_changes:
    cover.velux:
      attributes: {current_position: 100}
  setup:
    cover.velux:
      state: open
      attributes: {current_position: 98}
- sentences: [Drop the blackout blind a bit more]
  expect_changes:
    cover.fyrtur: {state: closed}
  setup:
    cover.fyrtur:
      state: open
      attributes: {current_position: 2}
- sentences: [Halve the brightness of the landing light]
  expect_changes:
    light.landing:
      attributes: {brightness: 102}
- sentences: ['Landing light right up, as bright as it goes']
  expect_changes:
    light.landing:
      attributes: {brightness: 255}
- sentences: [Turn the desk fan up by 20 percent]
  expect_changes:
    fan.desk_fan:
      attributes: {percentage: 100}
  setup:
    fan.desk_fan:
      state: 'on'
      attributes: {percentage: 90}
