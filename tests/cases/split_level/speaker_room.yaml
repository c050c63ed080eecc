# Model-labelled.
category: speaker_room
tests:
- sentences: ['Bit of light, please.']
  expect_changes:
    light.work: {state: 'on'}
  speaker_area: workshop
- sentences: [Turn the heater off.]
  expect_changes:
    switch.oil: {state: 'off'}
  speaker_area: arohas_office
- sentences: ['Lights, ta.', Chuck the light on.]
  expect_changes:
    light.laundry: {state: 'on'}
  speaker_area: laundry
- sentences: [Desk lamp on., Flick my desk lamp on.]
  expect_changes:
    light.hdesk: {state: 'on'}
  speaker_area: hamishs_office
  setup:
    light.adesk: {state: 'off'}
- sentences: [Desk lamp to forty percent.]
  expect_changes:
    light.adesk:
      state: 'on'
      attributes: {brightness: 102}
  speaker_area: arohas_office
- sentences: [Extractor on. Don't ask.]
  expect_changes:
    fan.bext: {state: 'on'}
  speaker_area: bathroom
- sentences: [Put the fan on.]
  expect_changes:
    fan.eext: {state: 'on'}
  speaker_area: ensuite
- sentences: [Open the curtains.]
  expect_changes:
    cover.bcurt: {state: open}
  speaker_area: main_bedroom
- sentences: ['Shut the curtains, the neighbours have seen enough.']
  expect_changes:
    cover.lcurt: {state: closed}
  speaker_area: lounge
- sentences: [Heat pump to twenty-two.]
  expect_changes:
    climate.hp:
      attributes: {temperature: 22.0}
  speaker_area: lounge
- sentences: [Blind down.]
  expect_changes:
    cover.dblind: {state: closed}
  speaker_area: dining
- sentences: [TV on.]
  expect_changes:
    media_player.rtv: {state: idle}
  speaker_area: rumpus
- sentences: [Mute that.]
  expect_changes:
    media_player.kspk:
      attributes: {is_volume_muted: true}
  speaker_area: kitchen
- sentences: ['What''s the temperature in here?']
  expect_changes: {}
  speaker_area: hamishs_office
  expect_response: ['14.5']
- sentences: [Lock this door.]
  expect_changes:
    lock.back: {state: locked}
  speaker_area: laundry
- sentences: [Lights off in here.]
  expect_changes:
    light.down: {state: 'off'}
    light.bench: {state: 'off'}
  speaker_area: kitchen
  setup:
    light.bench: {state: 'on'}
- sentences: [Turn off the rumpus lights.]
  expect_changes:
    light.rumpus: {state: 'off'}
  speaker_area: main_bedroom
