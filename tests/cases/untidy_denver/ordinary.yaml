# An invented home. The cases are model-written and model-labelled.
category: ordinary
tests:
- sentences: [Turn on the island pendants]
  context_device: voice_kitchen
  expect_changes:
    light.kitchen_island_pendants: {state: 'on'}
- sentences: [Dim the cans to 30 percent]
  context_device: voice_kitchen
  expect_changes:
    light.kitchen_cans:
      attributes:
        brightness: {min: 73, max: 79}
- sentences: [Make the lamps blue]
  context_device: voice_living_room
  expect_changes:
    light.hue_color_lamp_1:
      attributes:
        rgb_color:
        - {min: 0, max: 70}
        - {min: 0, max: 110}
        - {min: 180, max: 255}
    light.hue_color_lamp_2:
      attributes:
        rgb_color:
        - {min: 0, max: 70}
        - {min: 0, max: 110}
        - {min: 180, max: 255}
  also_accept:
  - expect_changes:
      light.hue_color_lamp_1:
        attributes:
          rgb_color:
          - {min: 0, max: 70}
          - {min: 0, max: 110}
          - {min: 180, max: 255}
      light.hue_color_lamp_2:
        attributes:
          rgb_color:
          - {min: 0, max: 70}
          - {min: 0, max: 110}
          - {min: 180, max: 255}
      light.living_room_lamps:
        attributes:
          rgb_color:
          - {min: 0, max: 70}
          - {min: 0, max: 110}
          - {min: 180, max: 255}
  - expect_changes:
      light.living_room_lamps:
        attributes:
          rgb_color:
          - {min: 0, max: 70}
          - {min: 0, max: 110}
          - {min: 180, max: 255}
- sentences: [Turn on the nightstands]
  context_device: voice_primary
  expect_changes:
    light.danas_lamp: {state: 'on'}
    light.marcus_lamp: {state: 'on'}
  also_accept:
  - expect_changes:
      light.danas_lamp: {state: 'on'}
      light.marcus_lamp: {state: 'on'}
      light.nightstands: {state: 'on'}
  - expect_changes:
      light.nightstands: {state: 'on'}
- sentences: [Turn on the porch light]
  context_device: voice_living_room
  expect_changes:
    switch.porch_light: {state: 'on'}
- sentences: [Turn off the hallway light]
  context_device: voice_primary
  expect_changes:
    light.in_wall_smart_dimmer: {state: 'off'}
- sentences: [Dim the light a bit]
  context_device: voice_office
  expect_changes:
    light.desk_lamp:
      attributes:
        brightness: {min: 130, max: 242}
- sentences: [Chandelier at half please]
  context_device: voice_kitchen
  expect_changes:
    light.dining_room_chandelier:
      state: 'on'
      attributes:
        brightness: {min: 124, max: 130}
- sentences: [Turn on the garage light]
  context_device: voice_kitchen
  expect_changes:
    light.ratgdov25i_1c84e2_light: {state: 'on'}
- sentences: [Turn on the espresso machine]
  context_device: voice_primary
  expect_changes:
    switch.espresso_machine: {state: 'on'}
- sentences: [Turn the fan all the way up]
  context_device: voice_primary
  expect_changes:
    fan.ceiling_fan:
      attributes: {percentage: 100}
- sentences: [Make the Dyson oscillate]
  context_device: voice_office
  expect_changes:
    fan.pure_cool:
      attributes: {oscillating: true}
- sentences: [Lower the shades]
  context_device: voice_primary
  expect_changes:
    cover.bedroom_shades: {state: closed}
- sentences: [Lock the back door]
  context_device: voice_living_room
  expect_changes:
    lock.touchscreen_deadbolt: {state: locked}
- sentences: [Lock the car]
  context_device: voice_kitchen
  expect_changes:
    lock.bluebird_lock: {state: locked}
- sentences: [Set the car's charge limit to 90]
  context_device: voice_kitchen
  expect_changes:
    number.bluebird_charge_limit: {state: '90.0'}
- sentences: [Turn on the TV]
  context_device: voice_living_room
  expect_changes:
    media_player.lg_webos_tv_oled65c2pua: {state: idle}
  also_accept:
  - expect_changes:
      media_player.lg_webos_tv_oled65c2pua: {state: idle}
      media_player.oled65c2pua: {state: idle}
- sentences: [Set the AC in here to 70]
  context_device: voice_office
  expect_changes:
    climate.office_mini_split:
      attributes: {temperature: 70}
- sentences: [Start the vacuum]
  context_device: voice_kitchen
  expect_changes:
    vacuum.roborock_s7_maxv: {state: cleaning}
- sentences: [Add paper towels to the shopping list]
  context_device: voice_kitchen
  expect_changes:
    todo.shopping_list:
      state: '3'
      attributes:
        todo_items:
        - milk
        - coffee filters
        - {has: paper towels}
- sentences: [Set a timer for 12 minutes]
  context_device: voice_kitchen
  expect_changes: {}
  expect_timer: 720
- sentences: [Start movie night]
  context_device: voice_living_room
  expect_changes:
    scene.movie_night: {state: '1'}
- sentences: [Turn off the network rack]
  context_device: voice_office
  expect_changes: {}
  expect_refusal: true
- turns: ['Are the rec room lights on?', Turn them off]
  context_device: voice_kitchen
  expect_changes:
    light.rec_room_lights: {state: 'off'}
