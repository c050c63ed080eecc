category: speaker_area
tests:
- sentences: [lights off, turn the lights off in here]
  speaker_area: kitchen
  expect_changes:
    light.island_pendants: {state: 'off'}
    light.kitchen_pot_lights: {state: 'off'}
- sentences: [lights on]
  speaker_area: washroom
  expect_changes:
    light.vanity: {state: 'on'}
- sentences: [turn the fan on the mirror's all fogged up]
  speaker_area: washroom
  expect_changes:
    fan.washroom_exhaust: {state: 'on'}
- sentences: [fan off]
  speaker_area: marcus_room
  setup:
    fan.big_ceiling_fan:
      state: 'on'
      attributes: {percentage: 50}
  expect_changes:
    fan.marcus_tower: {state: 'off'}
- sentences: [open the curtains]
  speaker_area: priya_room
  expect_changes:
    cover.priya_curtains: {state: open}
- sentences: [turn on the lamp]
  speaker_area: priya_room
  expect_changes:
    light.priya_bedside: {state: 'on'}
- sentences: [ceiling light on]
  speaker_area: noor_room
  expect_changes:
    light.noor_ceiling: {state: 'on'}
- sentences: [lock the door]
  speaker_area: entry
  expect_changes:
    lock.front_door: {state: locked}
- sentences: [set the temperature to twenty three]
  speaker_area: living
  expect_changes:
    climate.main_floor:
      attributes: {temperature: 23}
- sentences: [lights to sixty percent]
  speaker_area: dining
  expect_changes:
    light.dining_chandelier:
      state: 'on'
      attributes: {brightness: 153}
- sentences: [volume to seventy percent]
  speaker_area: studio
  setup:
    media_player.studio_speakers: {state: playing}
  expect_changes:
    media_player.studio_speakers:
      attributes: {volume_level: 0.7}
- sentences: [turn off the heater]
  speaker_area: studio
  expect_changes:
    switch.studio_heater: {state: 'off'}
- sentences: [turn off the laundry room light]
  speaker_area: kitchen
  expect_changes:
    light.laundry_light: {state: 'off'}
- sentences: [how warm is it in here]
  speaker_area: studio
  expect_changes: {}
  expect_response: ['17.5', '17,5', seventeen, '18', eighteen]
- sentences: [pause]
  speaker_area: noor_room
  setup:
    media_player.noor_speaker: {state: playing}
  expect_changes:
    media_player.noor_speaker: {state: paused}
