# Model-labelled.
category: floors_everything
tests:
- sentences: [Turn off all the lights upstairs, Upstairs lights off please]
  setup:
    light.hall: {state: 'on'}
    light.tyler_ceiling: {state: 'on'}
    light.vanity: {state: 'on'}
    light.strip: {state: 'on'}
    light.cans: {state: 'on'}
    light.rec: {state: 'on'}
  expect_changes:
    light.hall: {state: 'off'}
    light.tyler_ceiling: {state: 'off'}
    light.vanity: {state: 'off'}
    light.strip: {state: 'off'}
- sentences: [Kill the lights in the basement]
  setup:
    light.rec: {state: 'on'}
    light.pool_table: {state: 'on'}
    light.laundry: {state: 'on'}
    light.foyer: {state: 'on'}
  expect_changes:
    light.rec: {state: 'off'}
    light.pool_table: {state: 'off'}
    light.laundry: {state: 'off'}
- sentences: [Turn on all the basement lights]
  expect_changes:
    light.rec: {state: 'on'}
    light.pool_table: {state: 'on'}
    light.laundry: {state: 'on'}
- sentences: [Shut off everything in the basement]
  setup:
    light.rec: {state: 'on'}
    light.pool_table: {state: 'on'}
    light.cans: {state: 'on'}
    media_player.rec_tv: {state: playing}
  expect_changes:
    light.rec: {state: 'off'}
    light.pool_table: {state: 'off'}
    media_player.rec_tv: {state: 'off'}
- sentences: [Lights out on the main floor]
  setup:
    light.cans: {state: 'on'}
    light.chandelier: {state: 'on'}
    light.powder: {state: 'on'}
    light.hall: {state: 'on'}
  expect_changes:
    light.cans: {state: 'off'}
    light.chandelier: {state: 'off'}
    light.powder: {state: 'off'}
- sentences: [Turn off the downstairs lights]
  setup:
    light.island: {state: 'on'}
    light.foyer: {state: 'on'}
    light.kelly_lamp: {state: 'on'}
  expect_changes:
    light.island: {state: 'off'}
    light.foyer: {state: 'off'}
- sentences: [Turn off every light in the house, All lights off]
  setup:
    light.cans: {state: 'on'}
    light.hall: {state: 'on'}
    light.rec: {state: 'on'}
    light.mud: {state: 'on'}
    fan.fam_fan: {state: 'on'}
  expect_changes:
    light.cans: {state: 'off'}
    light.hall: {state: 'off'}
    light.rec: {state: 'off'}
    light.mud: {state: 'off'}
- sentences: ['We''re leaving, turn everything off']
  setup:
    light.cans: {state: 'on'}
    light.hall: {state: 'on'}
    fan.fam_fan: {state: 'on'}
    media_player.tv: {state: playing}
  expect_changes:
    light.cans: {state: 'off'}
    light.hall: {state: 'off'}
    fan.fam_fan: {state: 'off'}
    media_player.tv: {state: 'off'}
  ignore_changes:
    media_player.sonos: [state, volume_level, is_volume_muted, media_track]
    media_player.maddie_spk: [state, volume_level, is_volume_muted, media_track]
- sentences: [Turn off everything in Tyler's room]
  setup:
    light.tyler_ceiling: {state: 'on'}
    light.strip: {state: 'on'}
    fan.tower: {state: 'on'}
    light.hall: {state: 'on'}
  expect_changes:
    light.tyler_ceiling: {state: 'off'}
    light.strip: {state: 'off'}
    fan.tower: {state: 'off'}
- sentences: [Everything off in the office]
  setup:
    light.office: {state: 'on'}
    light.desk: {state: 'on'}
    switch.heater: {state: 'on'}
  expect_changes:
    light.office: {state: 'off'}
    light.desk: {state: 'off'}
    switch.heater: {state: 'off'}
- sentences: [Turn off everything in the garage]
  setup:
    light.garage: {state: 'on'}
  expect_changes:
    light.garage: {state: 'off'}
- sentences: [Lock all the doors]
  setup:
    lock.front_door: {state: unlocked}
    lock.back_door: {state: unlocked}
  expect_changes:
    lock.front_door: {state: locked}
    lock.back_door: {state: locked}
- sentences: [Turn off all the fans upstairs]
  setup:
    fan.master_fan: {state: 'on'}
    fan.tower: {state: 'on'}
    fan.fam_fan: {state: 'on'}
  expect_changes:
    fan.master_fan: {state: 'off'}
    fan.tower: {state: 'off'}
- sentences: [Close all the blinds on the main floor]
  setup:
    cover.shades: {state: open}
  expect_changes:
    cover.fam_blinds: {state: closed}
    cover.office_blinds: {state: closed}
- sentences: [Set both thermostats to 65]
  expect_changes:
    climate.main_t:
      attributes: {temperature: 65}
    climate.up_t:
      attributes: {temperature: 65}
- sentences: [Turn off all the TVs]
  setup:
    media_player.tv: {state: playing}
    media_player.rec_tv: {state: playing}
    media_player.sonos: {state: playing}
  expect_changes:
    media_player.tv: {state: 'off'}
    media_player.rec_tv: {state: 'off'}
- sentences: [Turn off all the lights in the family room]
  setup:
    light.fam_ceiling: {state: 'on'}
    light.floor_lamp: {state: 'on'}
    switch.reading: {state: 'on'}
    light.cans: {state: 'on'}
  expect_changes:
    light.fam_ceiling: {state: 'off'}
    light.floor_lamp: {state: 'off'}
    switch.reading: {state: 'off'}
