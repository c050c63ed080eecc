# Model-labelled: a language model invented this, and no person has checked it.
category: whole_house
tests:
- sentences: [Turn all the lights off]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    light.shellydimmer2_c45bbe56a1: {state: 'off'}
    light.lounge_downlights: {state: 'off'}
    light.tilly_big_light: {state: 'off'}
    light.hallway_light: {state: 'off'}
- sentences: [Lights off downstairs thanks]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    light.shellydimmer2_c45bbe56a1: {state: 'off'}
    light.lounge_downlights: {state: 'off'}
    light.hallway_light: {state: 'off'}
- sentences: [Turn off every light except Tilly's]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    light.shellydimmer2_c45bbe56a1: {state: 'off'}
    light.lounge_downlights: {state: 'off'}
    light.hallway_light: {state: 'off'}
- sentences: [All the lights off apart from in here]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    light.shellydimmer2_c45bbe56a1: {state: 'off'}
    light.tilly_big_light: {state: 'off'}
    light.hallway_light: {state: 'off'}
- sentences: [Turn on all the lounge lights]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  setup:
    light.lounge_downlights: {state: 'off'}
  expect_changes:
    light.lounge_downlights: {state: 'on'}
    light.lifx_a19_6c21: {state: 'on'}
    light.wled: {state: 'on'}
  also_accept:
  - expect_changes:
      light.lounge_downlights: {state: 'on'}
      light.lifx_a19_6c21: {state: 'on'}
- sentences: [Put all the outside lights on]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    light.porch_light: {state: 'on'}
    switch.tp_link_smart_plug_7b3e: {state: 'on'}
  also_accept:
  - expect_changes:
      light.porch_light: {state: 'on'}
      switch.tp_link_smart_plug_7b3e: {state: 'on'}
      light.ratgdov25i_a41c_light: {state: 'on'}
- sentences: [Turn off everything in the lounge]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.sony_xr_65x90l: {state: 'on'}
    media_player.bravia_4k_vh2: {state: idle}
  expect_changes:
    light.lounge_downlights: {state: 'off'}
    fan.lounge_ceiling_fan: {state: 'off'}
    media_player.sony_xr_65x90l: {state: 'off'}
  also_accept:
  - expect_changes:
      light.lounge_downlights: {state: 'off'}
      fan.lounge_ceiling_fan: {state: 'off'}
      media_player.sony_xr_65x90l: {state: 'off'}
      media_player.bravia_4k_vh2: {state: 'off'}
  - {expect_question: true}
- sentences: [Switch everything off in here]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    switch.smart_plug_socket_1: {state: 'on'}
  expect_changes:
    light.shellydimmer2_c45bbe56a1: {state: 'off'}
    switch.smart_plug_socket_1: {state: 'off'}
  also_accept:
  - expect_changes:
      light.shellydimmer2_c45bbe56a1: {state: 'off'}
      switch.smart_plug_socket_1: {state: 'off'}
      switch.oven_power: {state: 'off'}
  - expect_changes:
      light.shellydimmer2_c45bbe56a1: {state: 'off'}
  - {expect_question: true}
- sentences: [Turn off all the fans]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    fan.lounge_ceiling_fan: {state: 'off'}
    fan.tillys_fan: {state: 'off'}
- sentences: ['We''re heading out, turn off both aircons']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    climate.wombat_climate: {state: heat_cool}
  expect_changes:
    climate.ducted_aircon: {state: 'off'}
    climate.daikinap48213: {state: 'off'}
- sentences: [Turn all the aircons on to cool]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  setup:
    climate.ducted_aircon: {state: 'off'}
    climate.daikinap48213: {state: 'off'}
  expect_changes:
    climate.ducted_aircon: {state: cool}
    climate.daikinap48213: {state: cool}
  ignore_changes:
    climate.daikinap48213: [temperature]
- sentences: [Close all the blinds]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    cover.ratgdov25i_a41c_door: {state: open}
  expect_changes:
    cover.study_venetians: {state: closed}
    cover.main_bedroom_blind: {state: closed}
    cover.tillys_blind: {state: closed}
  ignore_changes:
    cover.study_venetians: [current_tilt_position]
  also_accept:
  - expect_changes:
      cover.study_venetians: {state: closed}
      cover.main_bedroom_blind: {state: closed}
      cover.tillys_blind: {state: closed}
      cover.lounge_shutters: {state: closed}
- sentences: [Open up all the blinds]
  context_device: voice_kitchen
  context_now: 2027-02-10 07:10
  setup:
    cover.study_venetians: {state: closed}
    cover.main_bedroom_blind: {state: closed}
    cover.tillys_blind: {state: closed}
    cover.lounge_shutters: {state: closed}
    cover.vergola: {state: closed}
  expect_changes:
    cover.study_venetians: {state: open}
    cover.main_bedroom_blind: {state: open}
    cover.tillys_blind: {state: open}
  also_accept:
  - expect_changes:
      cover.study_venetians: {state: open}
      cover.main_bedroom_blind: {state: open}
      cover.tillys_blind: {state: open}
      cover.lounge_shutters: {state: open}
- sentences: [Put the upstairs blinds down]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    cover.main_bedroom_blind: {state: closed}
    cover.tillys_blind: {state: closed}
- sentences: [Lock all the doors]
  context_device: voice_main
  context_now: 2027-02-10 22:15
  setup:
    lock.front_door: {state: unlocked}
    lock.laundry_door: {state: unlocked}
  expect_changes:
    lock.front_door: {state: locked}
    lock.laundry_door: {state: locked}
- sentences: [Lock the house up for me]
  context_device: voice_main
  context_now: 2027-02-10 22:15
  setup:
    lock.laundry_door: {state: unlocked}
  expect_changes:
    lock.laundry_door: {state: locked}
  also_accept:
  - expect_changes:
      lock.laundry_door: {state: locked}
      alarm_control_panel.alarmo: {state: armed_home}
  - expect_changes:
      lock.laundry_door: {state: locked}
      alarm_control_panel.alarmo: {state: armed_night}
- sentences: [Lock the car]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    lock.wombat_lock: {state: unlocked}
    lock.front_door: {state: unlocked}
  expect_changes:
    lock.wombat_lock: {state: locked}
- sentences: [Shut the garage]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    cover.ratgdov25i_a41c_door: {state: open}
    cover.wombat_trunk: {state: open}
  expect_changes:
    cover.ratgdov25i_a41c_door: {state: closed}
- sentences: [Open all the windows]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_refusal: true
  also_accept:
  - {expect_question: true}
- sentences: [Set the alarm to night mode]
  context_device: voice_main
  context_now: 2027-02-10 22:20
  expect_changes:
    alarm_control_panel.alarmo: {state: armed_night}
- sentences: ['Are the doors all locked?']
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_answer: 'yes'
  also_accept:
  - expect_all:
    - [front]
    - [laundry]
    - [locked]
    reject_response: [unlocked, not locked, isn't locked, 'no']
- sentences: ['Did we leave any doors unlocked?']
  context_device: voice_main
  context_now: 2027-02-10 17:20
  setup:
    lock.laundry_door: {state: unlocked}
  expect_changes: {}
  expect_response: [laundry]
  reject_response: [remotes]
- sentences: ['Are there any windows open?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: [ensuite]
- sentences: ['Is the house all locked up?']
  context_device: voice_main
  context_now: 2027-02-10 17:20
  setup:
    lock.front_door: {state: unlocked}
    binary_sensor.ensuite_window_contact: {state: 'off'}
  expect_changes: {}
  expect_response: [front]
  reject_response: [remotes, charge port]
- sentences: ['Which doors are open?']
  context_device: voice_main
  context_now: 2027-02-10 17:20
  setup:
    binary_sensor.lumi_magnet_aq2_opening: {state: 'on'}
    cover.ratgdov25i_a41c_door: {state: open}
  expect_changes: {}
  expect_all:
  - [slider]
  - [garage, roller, ratgdov25i]
  reject_response: [charge port]
- sentences: ['What lights have been left on?']
  context_device: voice_study
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_all:
  - [kitchen]
  - [lounge]
  - [tilly]
  - [hallway]
  reject_response: [adaptive, u6, led]
- sentences: ['How many lights are on?']
  context_device: voice_study
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: ['4', four]
- sentences: ['Any lights still on upstairs?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    light.tilly_big_light: {state: 'off'}
  expect_changes: {}
  expect_answer: 'no'
  also_accept:
  - expect_response: ['off']
    reject_response: ['yes', is on, are on]
- sentences: ['What''s the hottest room in the house?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_response: [study]
  reject_response: [oven, wombat, ds920, '176']
- sentences: ['Are any of the fans going?']
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes: {}
  expect_all:
  - [lounge]
  - [tilly]
  also_accept:
  - {expect_answer: 'yes'}
