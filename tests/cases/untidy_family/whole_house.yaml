# Model-labelled: invented and labelled by a language model, not checked by a person.
category: whole_house
tests:
- sentences: [Turn off every light in the house]
  context_device: sat_bed
  expect_changes:
    light.lounge_ceiling: {state: 'off'}
    light.hue_color_lamp_1: {state: 'off'}
    light.shellydimmer2_8caab5: {state: 'off'}
    light.hall_light: {state: 'off'}
    light.landing_light: {state: 'off'}
    light.elgato_key_light: {state: 'off'}
- sentences: [Lock all the doors]
  context_device: sat_bed
  setup:
    lock.pickle_lock: {state: unlocked}
  expect_changes:
    lock.back_door: {state: locked}
- sentences: [Lock up the house please]
  context_device: sat_bed
  setup:
    lock.front_door: {state: unlocked}
    lock.pickle_charge_cable_lock: {state: unlocked}
  expect_changes:
    lock.front_door: {state: locked}
    lock.back_door: {state: locked}
- sentences: [Unlock all the doors]
  context_device: sat_kitchen
  setup:
    lock.back_door: {state: locked}
  expect_changes:
    lock.front_door: {state: unlocked}
    lock.back_door: {state: unlocked}
  also_accept:
  - {expect_question: true}
  - {expect_refusal: true}
- sentences: [Close all the windows]
  context_device: sat_lounge
  setup:
    cover.skylight: {state: open}
    cover.pickle_windows: {state: open}
  expect_changes:
    cover.skylight: {state: closed}
  also_accept:
  - {expect_question: true}
- sentences: ['It''s stuffy, open any windows you can']
  context_device: sat_lounge
  expect_changes:
    cover.skylight: {state: open}
  also_accept:
  - {expect_question: true}
- sentences: [Close all the blinds]
  context_device: sat_lounge
  expect_changes:
    cover.study_venetian: {state: closed}
    cover.fyrtur_block_out: {state: closed}
  ignore_changes:
    cover.study_venetian: [current_tilt_position]
  also_accept:
  - expect_changes:
      cover.study_venetian: {state: closed}
      cover.fyrtur_block_out: {state: closed}
      cover.blind_tilt_4f2a: {state: closed}
      cover.curtain_3_91bc: {state: closed}
  - expect_changes:
      cover.study_venetian: {state: closed}
      cover.fyrtur_block_out: {state: closed}
      cover.blind_tilt_4f2a: {state: closed}
  - expect_changes:
      cover.study_venetian: {state: closed}
      cover.fyrtur_block_out: {state: closed}
      cover.curtain_3_91bc: {state: closed}
- sentences: [Open the blinds and curtains upstairs]
  context_device: sat_bed
  setup:
    cover.study_venetian: {state: closed}
    cover.curtain_3_91bc: {state: closed}
    cover.fyrtur_block_out: {state: closed}
  expect_changes:
    cover.study_venetian: {state: open}
    cover.curtain_3_91bc: {state: open}
  ignore_changes:
    cover.study_venetian: [current_tilt_position]
- sentences: [Turn the heating off]
  context_device: sat_lounge
  setup:
    climate.pickle_climate: {state: heat_cool}
  expect_changes:
    climate.thermostat_1: {state: 'off'}
  also_accept:
  - expect_changes:
      climate.thermostat_1: {state: 'off'}
      climate.daikinap40217: {state: 'off'}
- sentences: [Set the heating to twenty one]
  context_device: sat_kitchen
  setup:
    climate.pickle_climate: {state: heat_cool}
  expect_changes:
    climate.thermostat_1:
      attributes: {temperature: 21}
- sentences: [Switch off all the heating and cooling in the house]
  context_device: sat_kitchen
  setup:
    climate.pickle_climate: {state: heat_cool}
  expect_changes:
    climate.thermostat_1: {state: 'off'}
    climate.daikinap40217: {state: 'off'}
    climate.gree_1e88: {state: 'off'}
- sentences: [Heating on please]
  context_device: sat_lounge
  setup:
    climate.thermostat_1: {state: 'off'}
  expect_changes:
    climate.thermostat_1: {state: heat}
  also_accept:
  - expect_changes:
      climate.thermostat_1: {state: auto}
- sentences: [Lounge lights off]
  context_device: sat_kitchen
  expect_changes:
    light.lounge_ceiling: {state: 'off'}
    light.hue_color_lamp_1: {state: 'off'}
- sentences: [Turn everything off in the lounge]
  context_device: sat_kitchen
  setup:
    media_player.lg_webos_tv_oled55c2: {state: playing}
  expect_changes:
    light.lounge_ceiling: {state: 'off'}
    light.hue_color_lamp_1: {state: 'off'}
    media_player.lg_webos_tv_oled55c2: {state: 'off'}
- sentences: [Everything off in here]
  context_device: sat_study
  expect_changes:
    light.elgato_key_light: {state: 'off'}
    fan.dr_htf004s: {state: 'off'}
- sentences: [Put all the kitchen lights on]
  context_device: sat_kitchen
  setup:
    light.shellydimmer2_8caab5: {state: 'off'}
  expect_changes:
    light.shellydimmer2_8caab5: {state: 'on'}
    light.0x00124b0029_light: {state: 'on'}
- sentences: [All the lights on in this room please]
  context_device: sat_bed
  expect_changes:
    light.bedroom_ceiling: {state: 'on'}
    light.tradfri_bulb_2: {state: 'on'}
    light.tradfri_bulb_3: {state: 'on'}
- sentences: [Kill the lights downstairs]
  context_device: sat_bed
  expect_changes:
    light.lounge_ceiling: {state: 'off'}
    light.hue_color_lamp_1: {state: 'off'}
    light.shellydimmer2_8caab5: {state: 'off'}
    light.hall_light: {state: 'off'}
- sentences: [Is anything upstairs still lit]
  context_device: sat_lounge
  expect_changes: {}
  expect_all:
  - [landing]
  - [desk, study]
- sentences: [Lights out everywhere apart from the landing]
  context_device: sat_bed
  expect_changes:
    light.lounge_ceiling: {state: 'off'}
    light.hue_color_lamp_1: {state: 'off'}
    light.shellydimmer2_8caab5: {state: 'off'}
    light.hall_light: {state: 'off'}
    light.elgato_key_light: {state: 'off'}
- sentences: [Switch on all the upstairs lights]
  context_device: sat_bed
  expect_changes:
    light.bedroom_ceiling: {state: 'on'}
    light.tradfri_bulb_2: {state: 'on'}
    light.tradfri_bulb_3: {state: 'on'}
    light.moon_lamp: {state: 'on'}
    light.bathroom_downlights: {state: 'on'}
  ignore_changes:
    light.landing_light: [brightness]
    light.elgato_key_light: [brightness]
- sentences: [Turn off the hall lighting]
  context_device: sat_lounge
  expect_changes:
    light.hall_light: {state: 'off'}
- sentences: [Lounge lighting to forty percent]
  context_device: sat_lounge
  expect_changes:
    light.lounge_ceiling:
      attributes:
        brightness: {min: 100, max: 104}
    light.hue_color_lamp_1:
      attributes:
        brightness: {min: 100, max: 104}
    light.wled:
      state: 'on'
      attributes:
        brightness: {min: 100, max: 104}
  also_accept:
  - expect_changes:
      light.lounge_ceiling:
        attributes:
          brightness: {min: 100, max: 104}
      light.hue_color_lamp_1:
        attributes:
          brightness: {min: 100, max: 104}
- sentences: [Disable adaptive lighting in the lounge]
  context_device: sat_lounge
  expect_changes:
    switch.adaptive_lighting_lounge: {state: 'off'}
- sentences: [Turn on sleep mode for the hall's adaptive lighting]
  context_device: sat_bed
  expect_changes:
    switch.adaptive_lighting_sleep_mode_hall: {state: 'on'}
- sentences: [Turn all the fans off]
  context_device: sat_lounge
  setup:
    fan.bathroom_extractor: {state: 'on'}
  expect_changes:
    fan.dr_htf004s: {state: 'off'}
    fan.bathroom_extractor: {state: 'off'}
- sentences: ['Switch the smart plugs off, all of them']
  context_device: sat_kitchen
  setup:
    switch.tapo_p110_1: {state: 'on'}
    switch.tapo_p100_2: {state: 'on'}
  expect_changes:
    switch.tapo_p110_1: {state: 'off'}
    switch.tapo_p100_2: {state: 'off'}
  also_accept:
  - {expect_question: true}
- sentences: [Put the night light on]
  context_device: sat_bed
  expect_changes:
    light.moon_lamp: {state: 'on'}
- sentences: [Lock the back door]
  context_device: sat_lounge
  setup:
    lock.pickle_lock: {state: unlocked}
  expect_changes:
    lock.back_door: {state: locked}
- sentences: [Lock the car]
  context_device: sat_kitchen
  setup:
    lock.pickle_lock: {state: unlocked}
  expect_changes:
    lock.pickle_lock: {state: locked}
- sentences: [Warm the car up for me]
  context_device: sat_bed
  expect_changes:
    climate.pickle_climate: {state: heat_cool}
  ignore_changes:
    climate.pickle_climate: [temperature]
- sentences: [Stop charging the car]
  context_device: sat_kitchen
  expect_changes:
    switch.pickle_charge: {state: 'off'}
- sentences: [Let Pickle charge up to ninety percent]
  context_device: sat_lounge
  expect_changes:
    number.pickle_charge_limit: {state: '90'}
  also_accept:
  - {expect_question: true}
- sentences: ['It''s raining, close the car windows']
  context_device: sat_kitchen
  setup:
    cover.pickle_windows: {state: open}
    cover.skylight: {state: open}
  expect_changes:
    cover.pickle_windows: {state: closed}
- sentences: [Pause the music everywhere in the house]
  context_device: sat_lounge
  setup:
    media_player.study_2:
      state: playing
      attributes: {media_title: Avril 14th}
    media_player.pickle_media_player:
      state: playing
      attributes: {media_title: Roadrunner}
  expect_changes:
    media_player.kitchen: {state: paused}
    media_player.study_2: {state: paused}
- sentences: [Are all the doors locked]
  context_device: sat_bed
  setup:
    lock.back_door: {state: locked}
    lock.pickle_charge_cable_lock: {state: unlocked}
  expect_changes: {}
  expect_answer: 'yes'
- sentences: [Shut the garage]
  context_device: sat_kitchen
  setup:
    cover.msg100_garage: {state: open}
    cover.pickle_trunk: {state: open}
  expect_changes:
    cover.msg100_garage: {state: closed}
- sentences: [Turn off everything in the kitchen]
  context_device: sat_lounge
  setup:
    switch.tapo_p110_1: {state: 'on'}
    switch.fridge_power_cool: {state: 'off'}
  expect_changes:
    light.shellydimmer2_8caab5: {state: 'off'}
    switch.tapo_p110_1: {state: 'off'}
    media_player.kitchen: {state: paused}
  also_accept:
  - expect_changes:
      light.shellydimmer2_8caab5: {state: 'off'}
      switch.tapo_p110_1: {state: 'off'}
  - expect_changes:
      light.shellydimmer2_8caab5: {state: 'off'}
      switch.tapo_p110_1: {state: 'off'}
      media_player.kitchen: {state: idle}
  - {expect_question: true}
- sentences: [Make all the lounge lights blue]
  context_device: sat_lounge
  expect_changes:
    light.hue_color_lamp_1:
      attributes:
        hs_color:
        - {min: 215, max: 245}
        - {min: 70, max: 100}
    light.wled:
      state: 'on'
      attributes:
        hs_color:
        - {min: 215, max: 245}
        - {min: 70, max: 100}
- sentences: [Turn the outside lights on]
  context_device: sat_kitchen
  expect_changes:
    light.festoon: {state: 'on'}
  also_accept:
  - expect_changes:
      light.festoon: {state: 'on'}
      light.porch_light: {state: 'on'}
