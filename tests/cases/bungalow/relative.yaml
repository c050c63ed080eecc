category: relative
tests:
- sentences: [turn the furnace up two degrees, bump the main thermostat up a couple of degrees]
  expect_changes:
    climate.main:
      attributes: {temperature: 23}
- sentences: [knock the workshop heater back three degrees]
  expect_changes:
    climate.shop:
      attributes: {temperature: 12}
- sentences: [one degree warmer in the sunroom please]
  expect_changes:
    climate.sunroom:
      attributes: {temperature: 20}
- sentences: [take the main thermostat down half a degree]
  expect_changes:
    climate.main:
      attributes: {temperature: 20.5}
- sentences: [dim the kitchen ceiling by 20 percent]
  expect_changes:
    light.kitchen:
      state: 'on'
      attributes: {brightness: 204}
- sentences: [turn the kitchen radio up by ten percent]
  expect_changes:
    media_player.radio:
      attributes: {volume_level: 0.4}
- sentences: [lower the east blind by 25 percent]
  expect_changes:
    cover.east:
      attributes: {current_position: 75}
- sentences: [make the trilight a little brighter]
  expect_changes: {}
  ignore_changes:
    light.trilight: [brightness]
  reject_response: [sorry, couldn't, understand]
- sentences: [the tv's too loud turn it down a bit]
  speaker_area: living
  expect_changes: {}
  ignore_changes:
    media_player.tv: [volume_level]
  reject_response: [sorry, couldn't, understand]
- sentences: [slow the sunroom fan down a touch]
  expect_changes: {}
  ignore_changes:
    fan.sunroom: [percentage]
  reject_response: [sorry, couldn't, understand]
- sentences: [make the wicker lamp a warmer white]
  expect_changes: {}
  ignore_changes:
    light.wicker: [color_mode, color_temp_kelvin, color_temp, rgb_color, hs_color, xy_color]
  reject_response: [sorry, couldn't, understand]
- sentences: [give me another 20 percent on the hall light]
  expect_changes: {}
  ignore_changes:
    light.hall: [brightness]
  reject_response: [sorry, couldn't, understand]
- sentences: [drop the heat two degrees in here]
  speaker_area: sunroom
  expect_changes:
    climate.sunroom:
      attributes: {temperature: 17}
