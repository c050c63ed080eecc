# Model-labelled: a language model invented this, and no person has checked it.
category: abilities
tests:
- sentences: [Tilt the venetians to about thirty percent]
  context_device: voice_study
  context_now: 2027-02-10 17:20
  expect_changes:
    cover.study_venetians:
      attributes: {current_tilt_position: 30}
- sentences: [Shut the slats on the venetians but don't lower them]
  context_device: voice_study
  context_now: 2027-02-10 17:20
  expect_changes:
    cover.study_venetians:
      attributes: {current_tilt_position: 0}
- sentences: [Can you angle the shutters halfway]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    cover.lounge_shutters:
      attributes: {current_tilt_position: 50}
- sentences: ['It''s starting to spit, close the vergola']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    cover.vergola: {state: closed}
- sentences: [Keep the ducted between twenty and twenty four]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    climate.ducted_aircon:
      attributes: {target_temp_low: 20, target_temp_high: 24}
- sentences: [Set the ducted so it starts cooling at 23]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    climate.ducted_aircon:
      attributes: {target_temp_high: 23}
  also_accept:
  - expect_changes:
      climate.ducted_aircon:
        state: cool
        attributes: {temperature: 23}
- sentences: [Put the ducted on cool at twenty two]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    climate.ducted_aircon:
      state: cool
      attributes: {temperature: 22}
- sentences: [Put the fan on the ducted aircon down to low]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    climate.ducted_aircon:
      attributes: {fan_mode: low}
- sentences: [Set the aircon fan to silence]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    climate.daikinap48213:
      attributes: {fan_mode: Silence}
- sentences: [Chuck the split system on boost]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    climate.daikinap48213:
      attributes: {preset_mode: boost}
- sentences: ['It''s so muggy, switch the aircon in here to dry']
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    climate.daikinap48213: {state: dry}
- sentences: [Make my triangles do northern lights]
  context_device: voice_tilly
  context_now: 2027-02-10 17:20
  expect_changes:
    light.shapes_4c1d:
      state: 'on'
      attributes: {effect: Northern Lights}
- sentences: [Put the candle effect on the TV backlight]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    light.wled:
      state: 'on'
      attributes: {effect: Candle}
- sentences: [Set Lachie's humidifier to fifty five percent]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    humidifier.classic_300s:
      attributes: {humidity: 55}
- sentences: [Pop the humidifier into sleep mode]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    humidifier.classic_300s:
      attributes: {mode: sleep}
- sentences: [Get the dehumidifier going in the laundry]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    humidifier.ausclimate_dehumidifier: {state: 'on'}
- sentences: ['We''ve got six people showering tonight, put the hot water on high demand']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    water_heater.hot_water: {state: high_demand}
- sentences: [Turn on away mode for the hot water system]
  context_device: voice_study
  context_now: 2027-02-10 17:20
  expect_changes:
    water_heater.hot_water:
      attributes: {away_mode: 'on'}
- sentences: [Bump the hot water up to 65 degrees]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    water_heater.hot_water:
      attributes: {temperature: 65}
- sentences: [Send Shaun out to do the lawn]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    lawn_mower.shaun: {state: mowing}
- sentences: ['The kids are going out the back, send the mower home']
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  setup:
    lawn_mower.shaun: {state: mowing}
  expect_changes:
    lawn_mower.shaun: {state: returning}
- sentences: [Shut that siren up]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  setup:
    siren.shed_siren: {state: 'on'}
  expect_changes:
    siren.shed_siren: {state: 'off'}
- sentences: [Start the screen time timer]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    timer.screen_time: {state: active}
- sentences: ['Pause screen time, she''s having her tea']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    timer.screen_time: {state: active}
  expect_changes:
    timer.screen_time: {state: paused}
- sentences: [Add three to eggs collected]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    counter.eggs_collected: {state: '12'}
- sentences: [Tilly's stars go up by one please]
  context_device: voice_tilly
  context_now: 2027-02-10 17:20
  expect_changes:
    counter.tillys_stars: {state: '13'}
- sentences: [Make the sprinkler minutes twenty five]
  context_device: voice_study
  context_now: 2027-02-10 17:20
  expect_changes:
    input_number.sprinkler_minutes: {state: '25'}
- sentences: [Change the house mode over to school holidays]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    input_select.house_mode: {state: School holidays}
- sentences: [Set the car's charge limit to a hundred]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    number.wombat_charge_limit: {state: '100'}
- sentences: [Mop intensity on the Roborock to intense]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    select.roborock_s8_mop_intensity: {state: intense}
