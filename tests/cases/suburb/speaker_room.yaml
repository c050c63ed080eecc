# Model-labelled.
category: speaker_room
tests:
- sentences: [Lights on, Can I get some light in here]
  speaker_area: mud
  expect_changes:
    light.mud: {state: 'on'}
- sentences: [Turn off the lights]
  speaker_area: kitchen
  setup:
    light.cans: {state: 'on'}
    light.island: {state: 'on'}
    light.foyer: {state: 'on'}
    light.hall: {state: 'on'}
  expect_changes:
    light.cans: {state: 'off'}
    light.island: {state: 'off'}
- sentences: [Turn on the ceiling light]
  speaker_area: tyler
  expect_changes:
    light.tyler_ceiling: {state: 'on'}
- sentences: [Ceiling light off]
  speaker_area: master
  setup:
    light.master_ceiling: {state: 'on'}
    light.fam_ceiling: {state: 'on'}
    light.tyler_ceiling: {state: 'on'}
  expect_changes:
    light.master_ceiling: {state: 'off'}
- sentences: [Turn the fan on]
  speaker_area: master
  expect_changes:
    fan.master_fan: {state: 'on'}
- sentences: [Shut the fan off]
  speaker_area: mbath
  setup:
    fan.exhaust: {state: 'on'}
    fan.fam_fan: {state: 'on'}
  expect_changes:
    fan.exhaust: {state: 'off'}
- sentences: [Close the blinds]
  speaker_area: office
  expect_changes:
    cover.office_blinds: {state: closed}
- sentences: [Blinds down]
  speaker_area: family
  expect_changes:
    cover.fam_blinds: {state: closed}
- sentences: [Turn on my desk lamp]
  speaker_area: maddie
  expect_changes:
    light.maddie_desk: {state: 'on'}
- sentences: [Desk lamp to 60 percent]
  speaker_area: office
  expect_changes:
    light.desk:
      state: 'on'
      attributes: {brightness: 153}
- sentences: [Turn off the TV]
  speaker_area: rec
  setup:
    media_player.tv: {state: playing}
    media_player.rec_tv: {state: playing}
  expect_changes:
    media_player.rec_tv: {state: 'off'}
- sentences: [Pause the music]
  speaker_area: kitchen
  setup:
    media_player.sonos: {state: playing}
    media_player.maddie_spk: {state: playing}
  expect_changes:
    media_player.sonos: {state: paused}
- sentences: [Set the volume to 25]
  speaker_area: maddie
  setup:
    media_player.sonos: {state: playing}
    media_player.maddie_spk: {state: playing}
  expect_changes:
    media_player.maddie_spk:
      attributes: {volume_level: 0.25}
- sentences: ['What''s the temperature down here?']
  speaker_area: rec
  expect_changes: {}
  expect_response: ['62', sixty-two]
- sentences: [Turn off the hallway light upstairs]
  speaker_area: kitchen
  setup:
    light.hall: {state: 'on'}
    light.cans: {state: 'on'}
  expect_changes:
    light.hall: {state: 'off'}
- sentences: [Dim the lights in here to 20 percent]
  speaker_area: dining
  setup:
    light.chandelier: {state: 'on'}
    light.cans: {state: 'on'}
  expect_changes:
    light.chandelier:
      attributes: {brightness: 51}
- sentences: [Set the thermostat to 70]
  speaker_area: hall
  expect_changes:
    climate.up_t:
      attributes: {temperature: 70}
- sentences: [Lock the door]
  speaker_area: mud
  setup:
    lock.mud_door: {state: unlocked}
    lock.front_door: {state: unlocked}
  expect_changes:
    lock.mud_door: {state: locked}
