# Model-labelled: a language model invented this, and no person has checked it.
category: ordinary
tests:
- sentences: [Lights off]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    light.shellydimmer2_c45bbe56a1: {state: 'off'}
- sentences: [Pop the island pendants on]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    light.hue_filament_bulb_1: {state: 'on'}
    light.hue_filament_bulb_2: {state: 'on'}
  also_accept:
  - expect_changes:
      light.island_pendants: {state: 'on'}
      light.hue_filament_bulb_1: {state: 'on'}
      light.hue_filament_bulb_2: {state: 'on'}
  - expect_changes:
      light.island_pendants: {state: 'on'}
- sentences: [Dim the downlights to twenty percent]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    light.lounge_downlights:
      attributes:
        brightness: {min: 49, max: 53}
- sentences: ['It''s a bit dark, make the downlights brighter']
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    light.lounge_downlights:
      attributes:
        brightness: {min: 165, max: 255}
- sentences: [Make the floor lamp blue]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    light.lifx_a19_6c21:
      state: 'on'
      attributes:
        hs_color:
        - {min: 215, max: 250}
        - {min: 70, max: 100}
- sentences: [Turn on Dave's bedside]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    light.hue_ambiance_lamp_2: {state: 'on'}
- sentences: [Bedside lamps on at ten percent]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    light.bec_bedside:
      state: 'on'
      attributes:
        brightness: {min: 24, max: 27}
    light.hue_ambiance_lamp_2:
      state: 'on'
      attributes:
        brightness: {min: 24, max: 27}
  also_accept:
  - expect_changes:
      light.bedside_lamps:
        state: 'on'
        attributes:
          brightness: {min: 24, max: 27}
      light.bec_bedside:
        state: 'on'
        attributes:
          brightness: {min: 24, max: 27}
      light.hue_ambiance_lamp_2:
        state: 'on'
        attributes:
          brightness: {min: 24, max: 27}
  - expect_changes:
      light.bedside_lamps:
        state: 'on'
        attributes:
          brightness: {min: 24, max: 27}
- sentences: ['Desk lamp on, warm white please']
  context_device: voice_study
  context_now: 2027-02-10 17:20
  expect_changes:
    light.desk_lamp:
      state: 'on'
      attributes:
        color_temp_kelvin: {min: 2200, max: 3200}
- sentences: [Turn off my big light]
  context_device: voice_tilly
  context_now: 2027-02-10 17:20
  expect_changes:
    light.tilly_big_light: {state: 'off'}
- sentences: [Put Lachie's night light on]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    light.nursery_night_light: {state: 'on'}
- sentences: [Whack the festoons on]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    switch.tp_link_smart_plug_7b3e: {state: 'on'}
- sentences: [Leave the porch light on for Dave]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    light.porch_light: {state: 'on'}
- turns: ['Is the hall light on?', Turn it off then]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    light.hallway_light: {state: 'off'}
- sentences: [Turn the dining light on and the lounge downlights off]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    light.dining_pendant: {state: 'on'}
    light.lounge_downlights: {state: 'off'}
- sentences: [Crank the ceiling fan up to full]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    fan.lounge_ceiling_fan:
      attributes: {percentage: 100}
- sentences: [Fan off please]
  context_device: voice_tilly
  context_now: 2027-02-10 17:20
  expect_changes:
    fan.tillys_fan: {state: 'off'}
- sentences: [Aircon to twenty one]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    climate.daikinap48213:
      attributes: {temperature: 21}
- sentences: [Blind halfway down]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    cover.main_bedroom_blind:
      attributes: {current_position: 50}
- sentences: [Fire up the coffee machine]
  context_device: voice_main
  context_now: 2027-02-10 06:35
  expect_changes:
    switch.smart_plug_socket_1: {state: 'on'}
- sentences: [Switch the pool pump off]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    switch.shellyplus1pm_pool_switch_0: {state: 'off'}
- sentences: [Turn the water on for the veggie patch]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    valve.veggie_patch: {state: open}
- sentences: [Start the vacuum]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    vacuum.roborock_s8: {state: cleaning}
- sentences: [Movie night please]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    scene.movie_night: {state: '1'}
- sentences: [Nonna's staying over so turn guest mode on]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    input_boolean.guest_mode: {state: 'on'}
- sentences: [Put Weet-Bix and snags on the shopping list]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    todo.shopping_list:
      state: '5'
      attributes:
        todo_items:
        - milk
        - vegemite
        - chook pellets
        - {has: weet}
        - {has: snags}
- sentences: [Give me a twelve minute timer for the pasta]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_timer: 720
- sentences: [Remind me to put the bins out at half seven tonight]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_scheduled:
  - {kind: reminder, at: '2027-02-10 19:30', text: bins}
- sentences: [Wake me up at quarter past six tomorrow]
  context_device: voice_main
  context_now: 2027-02-10 22:05
  expect_changes: {}
  expect_scheduled:
  - {kind: alarm, at: '2027-02-11 06:15'}
- sentences: [Turn off the adaptive lighting in the lounge]
  context_device: voice_study
  context_now: 2027-02-10 17:20
  expect_changes:
    switch.adaptive_lighting_lounge: {state: 'off'}
  also_accept:
  - expect_changes:
      switch.adaptive_lighting_lounge: {state: 'off'}
      switch.adaptive_lighting_adapt_brightness_lounge: {state: 'off'}
      switch.adaptive_lighting_adapt_color_lounge: {state: 'off'}
- turns: [Turn on the floor lamp, 'Bit much, make it thirty percent']
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    light.lifx_a19_6c21:
      state: 'on'
      attributes:
        brightness: {min: 75, max: 78}
