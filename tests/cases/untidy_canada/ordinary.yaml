# Sentences written by a model; expectations model-labelled.
category: ordinary
tests:
- sentences: [Turn on the light]
  context_device: v_office
  context_now: 2026-10-17 15:40
  expect_changes:
    light.desk_lamp: {state: 'on'}
- sentences: [Lights off]
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_changes:
    light.floor_lamp: {state: 'off'}
    light.hue_color_lamp_2: {state: 'off'}
- sentences: [Dim the pot lights to 40 percent]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    light.kitchen_pot_lights:
      attributes:
        brightness: {min: 101, max: 103}
- sentences: [Turn off the island lights]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    light.island_pendants_light: {state: 'off'}
- sentences: [Make the chesterfield lamp blue]
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_changes:
    light.hue_color_lamp_2:
      attributes:
        hs_color:
        - {min: 210, max: 260}
        - {min: 70, max: 100}
- sentences: [Turn on Harpreet's lamp at 20 percent]
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_changes:
    light.harpreets_lamp:
      state: 'on'
      attributes:
        brightness: {min: 50, max: 52}
- sentences: [Turn on the mudroom light and the porch light]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    light.mudroom_light: {state: 'on'}
    light.porch_light: {state: 'on'}
- sentences: [Turn the string lights on]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    switch.deck_string_lights: {state: 'on'}
- sentences: [Turn off the TV]
  context_device: v_living
  context_now: 2026-10-17 15:40
  setup:
    media_player.lg_webos_tv_oled55c2pua: {state: playing}
    media_player.living_room_tv: {state: idle}
  expect_changes:
    media_player.lg_webos_tv_oled55c2pua: {state: 'off'}
  also_accept:
  - expect_changes:
      media_player.lg_webos_tv_oled55c2pua: {state: 'off'}
      media_player.living_room_tv: {state: 'off'}
- sentences: [Lock the front door]
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_changes:
    lock.front_door: {state: locked}
- sentences: [Close the garage]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  setup:
    cover.ratgdov25i_5e81aa_door: {state: open}
  expect_changes:
    cover.ratgdov25i_5e81aa_door: {state: closed}
- sentences: [Put the fan on at half speed]
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_changes:
    fan.bedroom_fan:
      state: 'on'
      attributes: {percentage: 50}
- sentences: [Lower the shade to 25 percent]
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_changes:
    cover.bedroom_blackout_shade:
      attributes: {current_position: 25}
- sentences: [Set it to 23 degrees in here]
  context_device: v_office
  context_now: 2026-10-17 15:40
  expect_changes:
    climate.office_heat_pump:
      attributes: {temperature: 23}
- sentences: [Warm the ensuite floor up to 27]
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_changes:
    climate.ensuite_floor:
      attributes: {temperature: 27}
- sentences: [Turn on the block heater]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    switch.block_heater: {state: 'on'}
- sentences: [Start the vacuum]
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_changes:
    vacuum.roborock_q_revo: {state: cleaning}
- sentences: [Turn on Hockey Night]
  context_device: v_rec
  context_now: 2026-10-17 15:40
  expect_changes:
    scene.hockey_night: {state: '1'}
- sentences: [Add windshield washer fluid to the Canadian Tire list]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    todo.canadian_tire:
      state: '2'
      attributes:
        todo_items:
        - furnace filter
        - {has: windshield washer fluid}
- sentences: [Set a timer for twelve minutes]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_timer: 720
- turns: ['Is the front hall light on?', Turn it off then]
  context_device: v_office
  context_now: 2026-10-17 15:40
  expect_changes:
    light.front_hall_main_lights: {state: 'off'}
- sentences: [Set the car's charge limit to 90]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    number.moose_charge_limit: {state: '90.0'}
