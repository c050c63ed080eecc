# Model-labelled.
category: floors
tests:
- sentences: [Put every light on in the kitchen]
  expect_changes:
    light.tradfri_driver_30w: {state: 'on'}
- sentences: ['I''m off to bed, get all the lights downstairs off']
  expect_changes:
    light.big_light: {state: 'off'}
    light.kitchen_spots: {state: 'off'}
    light.shelly1_a4cf12: {state: 'off'}
- sentences: [Turn all the downstairs lights off, Lights off downstairs please]
  expect_changes:
    light.big_light: {state: 'off'}
    light.kitchen_spots: {state: 'off'}
    light.shelly1_a4cf12: {state: 'off'}
- sentences: [Knock all the lights off upstairs]
  expect_changes:
    light.landing: {state: 'off'}
    light.ceiling_light: {state: 'off'}
    light.fairy_lights: {state: 'off'}
  setup:
    light.ceiling_light_2: {state: 'off'}
    light.wled_callum: {state: 'off'}
- sentences: [Turn off every light in the house, 'It''s like Blackpool illuminations, turn all the lights off']
  expect_changes:
    light.big_light: {state: 'off'}
    light.kitchen_spots: {state: 'off'}
    light.shelly1_a4cf12: {state: 'off'}
    light.landing: {state: 'off'}
    light.ceiling_light: {state: 'off'}
    light.fairy_lights: {state: 'off'}
    light.ceiling_light_2: {state: 'off'}
    light.wled_callum: {state: 'off'}
- sentences: [Turn everything off downstairs]
  expect_changes:
    light.big_light: {state: 'off'}
    light.kitchen_spots: {state: 'off'}
    light.shelly1_a4cf12: {state: 'off'}
    media_player.lg_webos: {state: 'off'}
    media_player.kitchen_sonos: {state: 'off'}
- sentences: [Everything off on the top floor]
  expect_changes:
    light.ceiling_light_2: {state: 'off'}
    light.wled_callum: {state: 'off'}
    fan.desk_fan: {state: 'off'}
- sentences: [Turn everything off in Erin's room]
  expect_changes:
    light.ceiling_light: {state: 'off'}
    light.fairy_lights: {state: 'off'}
    switch.straighteners: {state: 'off'}
- sentences: [Switch everything off in the front room]
  expect_changes:
    light.big_light: {state: 'off'}
    media_player.lg_webos: {state: 'off'}
- sentences: [Turn off everything in the house]
  expect_changes:
    light.big_light: {state: 'off'}
    light.kitchen_spots: {state: 'off'}
    light.shelly1_a4cf12: {state: 'off'}
    light.landing: {state: 'off'}
    light.ceiling_light: {state: 'off'}
    light.fairy_lights: {state: 'off'}
    light.ceiling_light_2: {state: 'off'}
    light.wled_callum: {state: 'off'}
    fan.desk_fan: {state: 'off'}
    media_player.lg_webos: {state: 'off'}
    media_player.kitchen_sonos: {state: 'off'}
- sentences: [Lock all the doors]
  expect_changes:
    lock.front_door: {state: locked}
    lock.back_door: {state: locked}
  setup:
    lock.back_door: {state: unlocked}
- sentences: [Turn all the fans off]
  expect_changes:
    fan.desk_fan: {state: 'off'}
    fan.dreo_tower: {state: 'off'}
  setup:
    fan.dreo_tower: {state: 'on'}
- sentences: [Open all the blinds in the house]
  expect_changes:
    cover.kitchen_blind: {state: open}
    cover.velux: {state: open}
- sentences: [Put all the front room lights on]
  expect_changes:
    light.hue_color_lamp_1: {state: 'on'}
    light.govee_h6159: {state: 'on'}
