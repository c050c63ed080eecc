# Model-labelled.
category: room
tests:
- sentences: [Draw the curtains]
  expect_changes:
    cover.switchbot_curtain: {state: closed}
  speaker_area: front
- sentences: [Lights off, Turn the light off in here]
  expect_changes:
    light.shelly1_a4cf12: {state: 'off'}
  speaker_area: hall
- sentences: [Put the big light on]
  expect_changes:
    light.big_light_2: {state: 'on'}
  speaker_area: bed
- sentences: [Turn the big light off]
  expect_changes:
    light.big_light: {state: 'off'}
  speaker_area: front
- sentences: [Ceiling light off please]
  expect_changes:
    light.ceiling_light: {state: 'off'}
  speaker_area: erin
- sentences: [Open the blind]
  expect_changes:
    cover.kitchen_blind: {state: open}
  speaker_area: kitchen
- sentences: [Shut the blind]
  expect_changes:
    cover.fyrtur: {state: closed}
  speaker_area: bed
- sentences: [Put the fan on]
  expect_changes:
    fan.bathroom_extractor: {state: 'on'}
  speaker_area: bath
- sentences: [Fan off]
  expect_changes:
    fan.desk_fan: {state: 'off'}
  speaker_area: callum
- sentences: [Turn the telly off]
  expect_changes:
    media_player.lg_webos: {state: 'off'}
  speaker_area: front
- sentences: [Pause that]
  expect_changes:
    media_player.kitchen_sonos: {state: paused}
  speaker_area: kitchen
- sentences: [It's pitch black in here]
  expect_changes:
    light.cellar: {state: 'on'}
  speaker_area: cellar
- sentences: ['How warm is it in here?']
  expect_changes: {}
  speaker_area: bed
  expect_response: ['17']
- sentences: [Turn all the lights off in this room]
  expect_changes:
    light.ceiling_light_2: {state: 'off'}
    light.wled_callum: {state: 'off'}
  speaker_area: callum
- sentences: [Mute it]
  expect_changes:
    media_player.lg_webos:
      attributes: {is_volume_muted: true}
  speaker_area: front
- sentences: [Put the radiator on 20 in here]
  expect_changes:
    climate.loft_radiator:
      attributes: {temperature: 20}
  speaker_area: callum
