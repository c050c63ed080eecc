# Sentences written by a model; expectations model-labelled.
category: whole_house
tests:
- sentences: [Turn off all the lights in the house]
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_changes:
    light.kitchen_pot_lights: {state: 'off'}
    light.island_pendants_light: {state: 'off'}
    light.floor_lamp: {state: 'off'}
    light.hue_color_lamp_2: {state: 'off'}
    light.front_hall_main_lights: {state: 'off'}
    light.noemie_ceiling: {state: 'off'}
    light.rec_room_pot_lights: {state: 'off'}
    light.wled: {state: 'off'}
- sentences: [Turn on all the kitchen lights]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  setup:
    light.kitchen_pot_lights: {state: 'off'}
    light.island_pendants_light: {state: 'off'}
  expect_changes:
    light.kitchen_pot_lights: {state: 'on'}
    light.island_pendants_light: {state: 'on'}
- sentences: [Shut off all the lights downstairs in the basement]
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_changes:
    light.rec_room_pot_lights: {state: 'off'}
    light.wled: {state: 'off'}
- sentences: [Turn on every light upstairs]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    light.bedroom_ceiling: {state: 'on'}
    light.marcs_lamp: {state: 'on'}
    light.harpreets_lamp: {state: 'on'}
    light.ensuite_vanity: {state: 'on'}
    light.desk_lamp: {state: 'on'}
- sentences: [Turn off every light except the ones in the living room]
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_changes:
    light.kitchen_pot_lights: {state: 'off'}
    light.island_pendants_light: {state: 'off'}
    light.front_hall_main_lights: {state: 'off'}
    light.noemie_ceiling: {state: 'off'}
    light.rec_room_pot_lights: {state: 'off'}
    light.wled: {state: 'off'}
- sentences: [Lock all the doors]
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_changes:
    lock.front_door: {state: locked}
    lock.side_door: {state: locked}
- sentences: [Lock up the house]
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_changes:
    lock.front_door: {state: locked}
    lock.side_door: {state: locked}
  also_accept:
  - expect_changes:
      lock.front_door: {state: locked}
      lock.side_door: {state: locked}
      lock.moose_lock: {state: locked}
- sentences: [Close all the blinds]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  ignore_changes:
    cover.living_room_blinds: [current_tilt_position]
  expect_changes:
    cover.living_room_blinds: {state: closed}
    cover.office_blind_tilt_4c2e: {state: closed}
    cover.bedroom_blackout_shade: {state: closed}
  also_accept:
  - expect_changes:
      cover.living_room_blinds: {state: closed}
      cover.office_blind_tilt_4c2e: {state: closed}
- sentences: [Open all the blinds and shades in the house]
  context_device: v_bed
  context_now: 2026-10-17 15:40
  setup:
    cover.living_room_blinds: {state: closed}
    cover.office_blind_tilt_4c2e: {state: closed}
    cover.bedroom_blackout_shade: {state: closed}
  expect_changes:
    cover.living_room_blinds: {state: open}
    cover.office_blind_tilt_4c2e: {state: open}
    cover.bedroom_blackout_shade: {state: open}
- sentences: [Turn off all the fans]
  context_device: v_living
  context_now: 2026-10-17 15:40
  setup:
    fan.bedroom_fan: {state: 'on'}
    fan.ensuite_exhaust_fan: {state: 'on'}
  expect_changes:
    fan.bedroom_fan: {state: 'off'}
    fan.ensuite_exhaust_fan: {state: 'off'}
  also_accept:
  - expect_changes:
      fan.bedroom_fan: {state: 'off'}
      fan.ensuite_exhaust_fan: {state: 'off'}
      fan.hrv: {state: 'off'}
- sentences: [Turn off everything in the living room]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    light.floor_lamp: {state: 'off'}
    light.hue_color_lamp_2: {state: 'off'}
  also_accept:
  - {expect_question: true}
- sentences: [Turn everything off in the garage]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  setup:
    light.ratgdov25i_5e81aa_light: {state: 'on'}
  expect_changes:
    light.ratgdov25i_5e81aa_light: {state: 'off'}
  also_accept:
  - {expect_question: true}
- sentences: [Open the windows]
  context_device: v_office
  context_now: 2026-10-17 15:40
  expect_refusal: true
  also_accept:
  - {expect_question: true}
- sentences: [Turn the heat down two degrees]
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_changes:
    climate.my_ecobee:
      attributes: {target_temp_low: 18}
  also_accept:
  - expect_changes:
      climate.my_ecobee:
        attributes: {target_temp_low: 18, target_temp_high: 23}
  - {expect_question: true}
- sentences: ['Are all the doors locked?']
  context_device: v_bed
  context_now: 2026-10-17 15:40
  setup:
    lock.front_door: {state: locked}
  expect_answer: 'no'
  expect_response: [side]
  reject_response: [moose, remotes, cable]
  also_accept:
  - expect_all:
    - [side]
    - [unlocked]
    reject_response: ['yes', moose, remotes, cable]
- sentences: ['Is the house locked up?']
  context_device: v_bed
  context_now: 2026-10-17 15:40
  setup:
    lock.front_door: {state: locked}
    lock.side_door: {state: locked}
    lock.moose_lock: {state: locked}
    binary_sensor.office_window_opening: {state: 'off'}
  expect_answer: 'yes'
  expect_response: ['yes', locked]
  reject_response: [remotes, cable]
- sentences: ['Did we leave any windows open?']
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_response: [office]
  reject_response: [moose, bedroom window is open]
- sentences: ['Are any doors open?']
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_answer: 'no'
  reject_response: [charge port]
  also_accept:
  - expect_response: [closed, shut]
    reject_response: ['yes', charge port, is open, are open]
- sentences: ['Which lights are still on?']
  context_device: v_bed
  context_now: 2026-10-17 15:40
  setup:
    light.kitchen_pot_lights: {state: 'off'}
    light.island_pendants_light: {state: 'off'}
    light.floor_lamp: {state: 'off'}
    light.hue_color_lamp_2: {state: 'off'}
    light.noemie_ceiling: {state: 'off'}
    light.wled: {state: 'off'}
  expect_all:
  - [hall]
  - [rec room]
  reject_response: [led, adaptive, motion lights, kitchen]
- sentences: ['What''s the temperature in the house?']
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_response: ['20.5', '20', '21', '20.1', '20.2', '20.3', '20.4', '20.6', '20.7']
  reject_response: ['176', '12.5', '-18']
- sentences: ['Is anything low on battery?']
  context_device: v_office
  context_now: 2026-10-17 15:40
  expect_response: [lumi, lumi.weather, kitchen]
  reject_response: [moose, gordie]
- sentences: [Turn off all the outside lights]
  context_device: v_living
  context_now: 2026-10-17 15:40
  setup:
    light.porch_light: {state: 'on'}
    switch.deck_string_lights: {state: 'on'}
    light.ratgdov25i_5e81aa_light: {state: 'on'}
  expect_changes:
    light.porch_light: {state: 'off'}
    switch.deck_string_lights: {state: 'off'}
  also_accept:
  - expect_changes:
      light.porch_light: {state: 'off'}
      switch.deck_string_lights: {state: 'off'}
      light.ratgdov25i_5e81aa_light: {state: 'off'}
