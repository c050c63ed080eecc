# Model-labelled.
category: speaker_room
tests:
- sentences: ['Light on, and, no, that''s it, just the light.']
  expect_changes:
    light.guest: {state: 'on'}
  speaker_area: guest_room
  setup:
    switch.lava: {state: 'on'}
- sentences: [Make it seventy-four in here.]
  expect_changes:
    climate.main:
      attributes: {temperature: 74.0}
  speaker_area: great_room
- sentences: [Cut the light on in here., 'Lights, please, my hands are full.']
  expect_changes:
    light.laundry: {state: 'on'}
  speaker_area: laundry_room
- sentences: ['Turn my fan on, I''m so sweaty.', Ceiling fan on.]
  expect_changes:
    fan.jfan: {state: 'on'}
  speaker_area: josies_room
- sentences: ['Turn on the, the ceiling fan.']
  expect_changes:
    fan.mfan: {state: 'on'}
  speaker_area: master_bedroom
- sentences: [Shut this fan off.]
  expect_changes:
    fan.gfan: {state: 'off'}
  speaker_area: great_room
- sentences: [Close the blinds.]
  expect_changes:
    cover.oblind: {state: closed}
  speaker_area: office
- sentences: ['Draw the blinds, would you, darlin''.']
  expect_changes:
    cover.cblind: {state: closed}
  speaker_area: casita_sitting_room
- sentences: [Lock my door.]
  expect_changes:
    lock.clock: {state: locked}
  speaker_area: casita_sitting_room
- sentences: [Turn the television on.]
  expect_changes:
    media_player.ctv: {state: idle}
  speaker_area: casita_sitting_room
- sentences: [Turn the TV off.]
  expect_changes:
    media_player.tv: {state: 'off'}
  speaker_area: great_room
- sentences: ['Pause that a second, the phone''s ringing.']
  expect_changes:
    media_player.kspk: {state: paused}
  speaker_area: kitchen
- sentences: [Turn on the lights in this room.]
  expect_changes:
    light.chand: {state: 'on'}
    light.china: {state: 'on'}
  speaker_area: dining_room
- sentences: ['How hot is it in here?']
  expect_changes: {}
  speaker_area: garage
  expect_response: ['103']
- sentences: [Open the shades.]
  expect_changes:
    cover.blackout: {state: open}
  speaker_area: master_bedroom
- sentences: [Set the air on seventy-five.]
  expect_changes:
    climate.split:
      attributes: {temperature: 75.0}
  speaker_area: casita_sitting_room
- sentences: [Turn on the laundry light.]
  expect_changes:
    light.laundry: {state: 'on'}
  speaker_area: kitchen
