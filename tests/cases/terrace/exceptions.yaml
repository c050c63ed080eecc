# Model-labelled.
category: exceptions
tests:
- sentences: ['Turn the loft lights off, but not the LED strip']
  expect_changes:
    light.ceiling_light_2: {state: 'off'}
- sentences: [Every light off except Erin's room]
  expect_changes:
    light.big_light: {state: 'off'}
    light.kitchen_spots: {state: 'off'}
    light.shelly1_a4cf12: {state: 'off'}
    light.landing: {state: 'off'}
    light.ceiling_light_2: {state: 'off'}
    light.wled_callum: {state: 'off'}
- sentences: [Shut all the blinds apart from the kitchen one]
  expect_changes:
    cover.fyrtur: {state: closed}
    cover.velux: {state: closed}
  setup:
    cover.kitchen_blind: {state: open}
    cover.velux: {state: open}
    cover.switchbot_curtain: {state: closed}
- sentences: ['Put the front room lights on, just not the alcove ones']
  expect_changes:
    light.hue_color_lamp_1: {state: 'on'}
- sentences: [Turn all the lights off except the landing, All the lights off but leave the landing one on]
  expect_changes:
    light.big_light: {state: 'off'}
    light.kitchen_spots: {state: 'off'}
    light.shelly1_a4cf12: {state: 'off'}
    light.ceiling_light: {state: 'off'}
    light.fairy_lights: {state: 'off'}
    light.ceiling_light_2: {state: 'off'}
    light.wled_callum: {state: 'off'}
- sentences: [Downstairs lights off apart from the hall, 'Turn off the lights downstairs, not the hall one though']
  expect_changes:
    light.big_light: {state: 'off'}
    light.kitchen_spots: {state: 'off'}
- sentences: [Turn Erin's room lights off but leave the fairy lights]
  expect_changes:
    light.ceiling_light: {state: 'off'}
- sentences: [Turn everything off in the front room bar the telly]
  expect_changes:
    light.big_light: {state: 'off'}
- sentences: [All the lights off except in the kitchen and the hall]
  expect_changes:
    light.big_light: {state: 'off'}
    light.landing: {state: 'off'}
    light.ceiling_light: {state: 'off'}
    light.fairy_lights: {state: 'off'}
    light.ceiling_light_2: {state: 'off'}
    light.wled_callum: {state: 'off'}
- sentences: ['Put the main bedroom lights on, all but the big light']
  expect_changes:
    light.joanne_bedside: {state: 'on'}
    light.darren_bedside: {state: 'on'}
- sentences: [Open all the blinds except the Velux]
  expect_changes:
    cover.kitchen_blind: {state: open}
- sentences: [Turn all the fans on other than the extractor]
  expect_changes:
    fan.dreo_tower: {state: 'on'}
- sentences: [Lock everything except the bike shed]
  expect_changes:
    lock.front_door: {state: locked}
    lock.back_door: {state: locked}
  setup:
    lock.back_door: {state: unlocked}
    lock.bike_shed: {state: unlocked}
- sentences: [Everything off in the loft except the fan]
  expect_changes:
    light.ceiling_light_2: {state: 'off'}
    light.wled_callum: {state: 'off'}
  setup:
    climate.loft_radiator: {state: 'off'}
- sentences: [Turn off all the lights that aren't downstairs]
  expect_changes:
    light.landing: {state: 'off'}
    light.ceiling_light: {state: 'off'}
    light.fairy_lights: {state: 'off'}
    light.ceiling_light_2: {state: 'off'}
    light.wled_callum: {state: 'off'}
