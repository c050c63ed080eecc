category: lights
tests:
- sentences: [chandelier on please, can we get some light in the dining area]
  expect_changes:
    light.dining_chandelier: {state: 'on'}
- sentences: [kill the kitchen lights, I'm done cooking so you can shut the kitchen lights off]
  expect_changes:
    light.island_pendants: {state: 'off'}
    light.kitchen_pot_lights: {state: 'off'}
- sentences: [put the under cabinet lights on I can't see what I'm chopping]
  expect_changes:
    light.under_cabinet_led: {state: 'on'}
- sentences: [island pendants down to forty percent, dim the pendants to 40]
  expect_changes:
    light.island_pendants:
      state: 'on'
      attributes: {brightness: 102}
- sentences: [track lights all the way up]
  expect_changes:
    light.lr_track:
      state: 'on'
      attributes: {brightness: 255}
- sentences: [make the brick wall strip blue]
  expect_changes:
    light.govee_h6159:
      state: 'on'
      attributes:
        rgb_color: [0, 0, 255]
- sentences: [uh turn the arc lamp red]
  expect_changes:
    light.hue_color_lamp_1:
      state: 'on'
      attributes:
        rgb_color: [255, 0, 0]
- sentences: [set Priya's bedside lamp to 2700 kelvin]
  expect_changes:
    light.priya_bedside:
      state: 'on'
      attributes: {color_temp_kelvin: 2700}
- sentences: [Marcus left his light on again turn it off]
  expect_changes:
    light.marcus_ceiling: {state: 'off'}
- sentences: [turn on the powder room light]
  expect_changes:
    light.powder_room: {state: 'on'}
- sentences: [patio lights on we're heading up]
  expect_changes:
    light.deck_string: {state: 'on'}
- sentences: [stair lights at twenty percent]
  expect_changes:
    light.stair_lights:
      state: 'on'
      attributes: {brightness: 51}
- sentences: [switch on Noor's reading lamp]
  expect_changes:
    light.noor_reading: {state: 'on'}
- sentences: [turn off the pot lights they're giving me a headache]
  expect_changes:
    light.kitchen_pot_lights: {state: 'off'}
- sentences: [turn on the garage light no wait the neon sign]
  expect_changes:
    light.neon_sign: {state: 'on'}
