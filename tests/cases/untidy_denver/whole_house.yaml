# An invented home. The cases are model-written and model-labelled.
category: whole_house
tests:
- sentences: [Turn off all the lights in the house]
  context_device: voice_primary
  setup:
    switch.porch_light: {state: 'on'}
  expect_changes:
    light.kitchen_cans: {state: 'off'}
    light.hue_color_lamp_1: {state: 'off'}
    light.hue_color_lamp_2: {state: 'off'}
    light.desk_lamp: {state: 'off'}
    light.in_wall_smart_dimmer: {state: 'off'}
    light.rec_room_lights: {state: 'off'}
    switch.porch_light: {state: 'off'}
  also_accept:
  - expect_changes:
      light.kitchen_cans: {state: 'off'}
      light.hue_color_lamp_1: {state: 'off'}
      light.hue_color_lamp_2: {state: 'off'}
      light.desk_lamp: {state: 'off'}
      light.in_wall_smart_dimmer: {state: 'off'}
      light.rec_room_lights: {state: 'off'}
      switch.porch_light: {state: 'off'}
      light.living_room_lamps: {state: 'off'}
  - expect_changes:
      light.kitchen_cans: {state: 'off'}
      light.desk_lamp: {state: 'off'}
      light.in_wall_smart_dimmer: {state: 'off'}
      light.rec_room_lights: {state: 'off'}
      switch.porch_light: {state: 'off'}
      light.living_room_lamps: {state: 'off'}
- sentences: [Turn off the lights]
  context_device: voice_living_room
  expect_changes:
    light.hue_color_lamp_1: {state: 'off'}
    light.hue_color_lamp_2: {state: 'off'}
  also_accept:
  - expect_changes:
      light.hue_color_lamp_1: {state: 'off'}
      light.hue_color_lamp_2: {state: 'off'}
      light.living_room_lamps: {state: 'off'}
  - expect_changes:
      light.living_room_lamps: {state: 'off'}
- sentences: [Turn on all the kitchen lights]
  context_device: voice_kitchen
  expect_changes:
    light.kitchen_island_pendants: {state: 'on'}
    light.wled: {state: 'on'}
- sentences: [Turn off every light upstairs]
  context_device: voice_kitchen
  setup:
    light.nursery_lamp: {state: 'on'}
    light.vanity: {state: 'on'}
  expect_changes:
    light.in_wall_smart_dimmer: {state: 'off'}
    light.nursery_lamp: {state: 'off'}
    light.vanity: {state: 'off'}
- sentences: [Shut off all the lights except the office]
  context_device: voice_office
  expect_changes:
    light.kitchen_cans: {state: 'off'}
    light.hue_color_lamp_1: {state: 'off'}
    light.hue_color_lamp_2: {state: 'off'}
    light.in_wall_smart_dimmer: {state: 'off'}
    light.rec_room_lights: {state: 'off'}
  also_accept:
  - expect_changes:
      light.kitchen_cans: {state: 'off'}
      light.hue_color_lamp_1: {state: 'off'}
      light.hue_color_lamp_2: {state: 'off'}
      light.in_wall_smart_dimmer: {state: 'off'}
      light.rec_room_lights: {state: 'off'}
      light.living_room_lamps: {state: 'off'}
  - expect_changes:
      light.kitchen_cans: {state: 'off'}
      light.in_wall_smart_dimmer: {state: 'off'}
      light.rec_room_lights: {state: 'off'}
      light.living_room_lamps: {state: 'off'}
- sentences: [Lock all the doors]
  context_device: voice_primary
  setup:
    lock.front_door: {state: unlocked}
  expect_changes:
    lock.touchscreen_deadbolt: {state: locked}
    lock.front_door: {state: locked}
- sentences: [Lock up the house]
  context_device: voice_living_room
  expect_changes:
    lock.touchscreen_deadbolt: {state: locked}
- sentences: [Unlock the front door]
  context_device: voice_kitchen
  setup:
    lock.bluebird_lock: {state: locked}
  expect_changes:
    lock.front_door: {state: unlocked}
  also_accept:
  - {expect_question: true}
- sentences: [Close the garage]
  context_device: voice_primary
  setup:
    cover.ratgdov25i_1c84e2_door: {state: open}
  expect_changes:
    cover.ratgdov25i_1c84e2_door: {state: closed}
- sentences: [Close all the blinds and shades]
  context_device: voice_kitchen
  expect_changes:
    cover.living_room_blinds: {state: closed}
    cover.blind_tilt_4f2a: {state: closed}
    cover.bedroom_shades: {state: closed}
  ignore_changes:
    cover.living_room_blinds: [current_tilt_position]
- sentences: [Open every shade and blind in the house]
  context_device: voice_living_room
  setup:
    cover.living_room_blinds: {state: closed}
    cover.blind_tilt_4f2a: {state: closed}
    cover.bedroom_shades: {state: closed}
  expect_changes:
    cover.living_room_blinds: {state: open}
    cover.blind_tilt_4f2a: {state: open}
    cover.bedroom_shades: {state: open}
- sentences: [Open the windows]
  context_device: voice_primary
  setup:
    cover.bedroom_shades: {state: closed}
  expect_changes: {}
  also_accept:
  - expect_changes:
      cover.bedroom_shades: {state: open}
- sentences: [Turn off all the fans]
  context_device: voice_living_room
  expect_changes:
    fan.ceiling_fan: {state: 'off'}
    fan.pure_cool: {state: 'off'}
- sentences: [Turn off everything in the living room]
  context_device: voice_kitchen
  setup:
    media_player.lg_webos_tv_oled65c2pua: {state: 'on'}
  expect_changes:
    light.hue_color_lamp_1: {state: 'off'}
    light.hue_color_lamp_2: {state: 'off'}
    media_player.lg_webos_tv_oled65c2pua: {state: 'off'}
  also_accept:
  - expect_changes:
      light.hue_color_lamp_1: {state: 'off'}
      light.hue_color_lamp_2: {state: 'off'}
      media_player.lg_webos_tv_oled65c2pua: {state: 'off'}
      media_player.living_room: {state: 'off'}
  - {expect_question: true}
  - expect_changes:
      light.hue_color_lamp_1: {state: 'off'}
      light.hue_color_lamp_2: {state: 'off'}
      media_player.lg_webos_tv_oled65c2pua: {state: 'off'}
      light.living_room_lamps: {state: 'off'}
  - expect_changes:
      media_player.lg_webos_tv_oled65c2pua: {state: 'off'}
      light.living_room_lamps: {state: 'off'}
  - expect_changes:
      light.hue_color_lamp_1: {state: 'off'}
      light.hue_color_lamp_2: {state: 'off'}
      media_player.lg_webos_tv_oled65c2pua: {state: 'off'}
      media_player.living_room: {state: 'off'}
      light.living_room_lamps: {state: 'off'}
  - expect_changes:
      media_player.lg_webos_tv_oled65c2pua: {state: 'off'}
      media_player.living_room: {state: 'off'}
      light.living_room_lamps: {state: 'off'}
- sentences: [Turn everything off in the kitchen]
  context_device: voice_living_room
  setup:
    switch.espresso_machine: {state: 'on'}
  expect_changes:
    light.kitchen_cans: {state: 'off'}
    switch.espresso_machine: {state: 'off'}
  also_accept:
  - expect_changes:
      light.kitchen_cans: {state: 'off'}
  - {expect_question: true}
- sentences: [Turn off everything in the basement]
  context_device: voice_office
  expect_changes:
    light.rec_room_lights: {state: 'off'}
  also_accept:
  - {expect_question: true}
- sentences: ['Arm the alarm, we''re staying home']
  context_device: voice_primary
  expect_changes:
    alarm_control_panel.alarmo: {state: armed_home}
  also_accept:
  - expect_changes:
      alarm_control_panel.alarmo: {state: armed_night}
- sentences: ['There''s a leak, shut off the water']
  context_device: voice_kitchen
  expect_changes:
    valve.main_water_shutoff: {state: closed}
- sentences: ['Are all the doors locked?']
  context_device: voice_primary
  setup:
    lock.touchscreen_deadbolt: {state: locked}
  expect_changes: {}
  expect_answer: 'yes'
  also_accept:
  - expect_all:
    - [Bluebird, car]
    - [locked]
    reject_response: [remotes]
- sentences: ['Is the house locked up?']
  context_device: voice_primary
  expect_changes: {}
  expect_response: [back door, deadbolt]
  reject_response: [remotes, charge cable]
  also_accept:
  - expect_answer: 'no'
    reject_response: [remotes, charge cable]
- sentences: ['Did we leave any windows open?']
  context_device: voice_living_room
  expect_changes: {}
  expect_response: [dining]
  reject_response: [charge port]
- sentences: ['Are any doors open?']
  context_device: voice_kitchen
  expect_changes: {}
  expect_answer: 'no'
  reject_response: [charge port]
  also_accept:
  - expect_response: [closed, shut]
    reject_response: [charge port, 'yes']
- sentences: ['Which lights are still on?']
  context_device: voice_primary
  setup:
    light.hue_color_lamp_1: {state: 'off'}
    light.hue_color_lamp_2: {state: 'off'}
    light.living_room_lamps: {state: 'off'}
    light.in_wall_smart_dimmer: {state: 'off'}
    light.kitchen_cans: {state: 'off'}
  expect_changes: {}
  expect_all:
  - [desk lamp, office]
  - [rec room]
  reject_response: [adaptive, LED, U6]
- sentences: [Set the temperature in the house to between 67 and 75]
  context_device: voice_kitchen
  expect_changes:
    climate.main_floor:
      attributes: {target_temp_low: 67, target_temp_high: 75}
  also_accept:
  - {expect_question: true}
