# Model-labelled: invented and labelled by a language model, not checked by a person.
category: abilities
tests:
- sentences: [Tilt the study blind to thirty percent]
  context_device: sat_kitchen
  expect_changes:
    cover.study_venetian:
      attributes: {current_tilt_position: 30}
- sentences: ['The sun''s on my screen, close the slats']
  context_device: sat_study
  expect_changes:
    cover.study_venetian:
      attributes: {current_tilt_position: 0}
- sentences: [Open the slats on the venetian all the way]
  context_device: sat_study
  expect_changes:
    cover.study_venetian:
      attributes: {current_tilt_position: 100}
- sentences: [Can you angle the shutters to about halfway]
  context_device: sat_lounge
  expect_changes:
    cover.blind_tilt_4f2a:
      attributes:
        current_tilt_position: {min: 45, max: 55}
- sentences: [Shut the shutters]
  context_device: sat_lounge
  expect_changes:
    cover.blind_tilt_4f2a:
      state: closed
      attributes: {current_tilt_position: 0}
- sentences: [Keep the conservatory between eighteen and twenty three degrees]
  context_device: sat_kitchen
  expect_changes:
    climate.daikinap40217:
      attributes: {target_temp_low: 18, target_temp_high: 23}
- sentences: [Don't let the conservatory drop below nineteen]
  context_device: sat_lounge
  expect_changes:
    climate.daikinap40217:
      attributes: {target_temp_low: 19}
- sentences: [Change the upper limit on the heat pump to 27]
  context_device: sat_kitchen
  expect_changes:
    climate.daikinap40217:
      attributes: {target_temp_high: 27}
- sentences: [Put the heat pump fan on quiet]
  context_device: sat_lounge
  expect_changes:
    climate.daikinap40217:
      attributes: {fan_mode: quiet}
- sentences: [Switch the conservatory over to dry mode]
  context_device: sat_kitchen
  expect_changes:
    climate.daikinap40217: {state: dry}
- sentences: [Aircon fan to low please]
  context_device: sat_bed
  expect_changes:
    climate.gree_1e88:
      attributes: {fan_mode: low}
- sentences: [Stick the AC in sleep mode]
  context_device: sat_bed
  expect_changes:
    climate.gree_1e88:
      attributes: {preset_mode: sleep}
- sentences: [I just want the bedroom AC on fan only]
  context_device: sat_bed
  expect_changes:
    climate.gree_1e88: {state: fan_only}
- sentences: [Put the central heating on eco]
  context_device: sat_kitchen
  expect_changes:
    climate.thermostat_1:
      attributes: {preset_mode: eco}
- sentences: [Take the thermostat off boost]
  context_device: sat_lounge
  setup:
    climate.thermostat_1:
      attributes: {preset_mode: boost}
  expect_changes:
    climate.thermostat_1:
      attributes: {preset_mode: none}
- sentences: [Give me the rainbow effect on the bookshelf]
  context_device: sat_lounge
  expect_changes:
    light.wled:
      state: 'on'
      attributes: {effect: Rainbow}
- sentences: [Make the floor lamp flicker like a candle]
  context_device: sat_lounge
  expect_changes:
    light.hue_color_lamp_1:
      attributes: {effect: candle}
- sentences: [Stop the effect on the floor lamp but leave it on]
  context_device: sat_lounge
  setup:
    light.hue_color_lamp_1:
      attributes: {effect: prism}
  expect_changes:
    light.hue_color_lamp_1:
      attributes: {effect: 'off'}
- sentences: [Set the bookshelf lights to twinkle]
  context_device: sat_lounge
  expect_changes:
    light.wled:
      state: 'on'
      attributes: {effect: Twinkle}
- sentences: [Set Orla's humidifier to fifty five percent]
  context_device: sat_bed
  expect_changes:
    humidifier.classic_300s:
      attributes: {humidity: 55}
- sentences: [Humidifier on sleep mode]
  context_device: sat_bed
  expect_changes:
    humidifier.classic_300s:
      attributes: {mode: sleep}
- sentences: ['I''ve hung the washing up, put the dehumidifier on laundry mode']
  context_device: sat_kitchen
  expect_changes:
    humidifier.meaco_arete:
      state: 'on'
      attributes: {mode: laundry}
  also_accept:
  - expect_changes:
      humidifier.meaco_arete:
        attributes: {mode: laundry}
- sentences: [Have the dehumidifier aim for 50]
  context_device: sat_kitchen
  setup:
    humidifier.meaco_arete: {state: 'on'}
  expect_changes:
    humidifier.meaco_arete:
      attributes: {humidity: 50}
- sentences: [Turn the hot water up to sixty degrees]
  context_device: sat_kitchen
  expect_changes:
    water_heater.hot_water:
      attributes: {temperature: 60}
- sentences: [Put the water heater in performance mode]
  context_device: sat_bed
  expect_changes:
    water_heater.hot_water: {state: performance}
- sentences: [We're off for the week so put the hot water on away mode]
  context_device: sat_kitchen
  expect_changes:
    water_heater.hot_water:
      attributes: {away_mode: 'on'}
- sentences: [Knock five degrees off the hot water]
  context_device: sat_kitchen
  expect_changes:
    water_heater.hot_water:
      attributes: {temperature: 45}
- sentences: [Go and mow the lawn]
  context_device: sat_kitchen
  expect_changes:
    lawn_mower.shaun: {state: mowing}
- sentences: [Send Shaun back to his dock]
  context_device: sat_lounge
  setup:
    lawn_mower.shaun: {state: mowing}
  expect_changes:
    lawn_mower.shaun: {state: returning}
- sentences: ['Pause the mower, the dog''s out']
  context_device: sat_kitchen
  setup:
    lawn_mower.shaun: {state: mowing}
  expect_changes:
    lawn_mower.shaun: {state: paused}
- sentences: [Sound the garage siren]
  context_device: sat_bed
  expect_changes:
    siren.heiman_hs2wd: {state: 'on'}
  also_accept:
  - {expect_question: true}
- sentences: [Shut that siren up]
  context_device: sat_kitchen
  setup:
    siren.heiman_hs2wd: {state: 'on'}
  expect_changes:
    siren.heiman_hs2wd: {state: 'off'}
- sentences: ['We''ve got people staying, switch guest mode on']
  context_device: sat_lounge
  expect_changes:
    input_boolean.guest_mode: {state: 'on'}
- sentences: [Change the house mode to party]
  context_device: sat_lounge
  expect_changes:
    input_select.house_mode: {state: Party}
- sentences: [Add one to the reward stars]
  context_device: sat_kitchen
  expect_changes:
    counter.orla_stars: {state: '8'}
- sentences: [Reset the reward stars counter]
  context_device: sat_kitchen
  expect_changes:
    counter.orla_stars: {state: '0'}
- sentences: [Make the watering minutes twenty five]
  context_device: sat_kitchen
  expect_changes:
    input_number.watering_minutes: {state: '25'}
- sentences: [Start the screen time timer]
  context_device: sat_lounge
  expect_changes:
    timer.screen_time: {state: active}
- sentences: [Pause screen time for now]
  context_device: sat_lounge
  setup:
    timer.screen_time: {state: active}
  expect_changes:
    timer.screen_time: {state: paused}
- sentences: [Get the fan to swing side to side]
  context_device: sat_study
  expect_changes:
    fan.dr_htf004s:
      attributes: {oscillating: true}
