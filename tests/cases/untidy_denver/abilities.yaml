# An invented home. The cases are model-written and model-labelled.
category: abilities
tests:
- sentences: [Tilt the blinds to 40 percent]
  context_device: voice_living_room
  expect_changes:
    cover.living_room_blinds:
      attributes: {current_tilt_position: 40}
- sentences: [Close the slats on the living room blinds but don't lower them]
  context_device: voice_kitchen
  expect_changes:
    cover.living_room_blinds:
      attributes: {current_tilt_position: 0}
- sentences: [Open the blinds halfway]
  context_device: voice_office
  setup:
    cover.blind_tilt_4f2a:
      state: closed
      attributes: {current_tilt_position: 0}
  expect_changes:
    cover.blind_tilt_4f2a:
      state: open
      attributes: {current_tilt_position: 50}
- sentences: [Keep the thermostat between 66 and 74]
  context_device: voice_living_room
  expect_changes:
    climate.main_floor:
      attributes: {target_temp_low: 66, target_temp_high: 74}
- sentences: [Set the heat to 70]
  context_device: voice_kitchen
  expect_changes:
    climate.main_floor:
      attributes: {target_temp_low: 70}
  also_accept:
  - expect_changes:
      climate.main_floor:
        state: heat
        attributes: {temperature: 70}
- sentences: [Bring the AC down to 73]
  context_device: voice_living_room
  expect_changes:
    climate.main_floor:
      attributes: {target_temp_high: 73}
  also_accept:
  - expect_changes:
      climate.main_floor:
        state: cool
        attributes: {temperature: 73}
- sentences: [Put the mini split's fan on quiet]
  context_device: voice_office
  expect_changes:
    climate.office_mini_split:
      attributes: {fan_mode: quiet}
- sentences: [Switch the thermostat fan from auto to on]
  context_device: voice_kitchen
  expect_changes:
    climate.main_floor:
      attributes: {fan_mode: 'on'}
- sentences: [Put the thermostat on the sleep setting]
  context_device: voice_primary
  expect_changes:
    climate.main_floor:
      attributes: {preset_mode: sleep}
- sentences: [Do the rainbow effect on the under cabinet lights]
  context_device: voice_kitchen
  expect_changes:
    light.wled:
      state: 'on'
      attributes: {effect: Rainbow}
- sentences: [Put Dana's lamp in candle mode]
  context_device: voice_primary
  expect_changes:
    light.danas_lamp:
      state: 'on'
      attributes: {effect: candle}
- sentences: [Set the nursery humidifier to 50 percent]
  context_device: voice_primary
  expect_changes:
    humidifier.classic_300s:
      attributes: {humidity: 50}
- sentences: [Put the humidifier in sleep mode]
  context_device: voice_kitchen
  expect_changes:
    humidifier.classic_300s:
      attributes: {mode: sleep}
- sentences: [Turn the water heater up to 130]
  context_device: voice_kitchen
  expect_changes:
    water_heater.heat_pump_water_heater:
      attributes: {temperature: 130}
- sentences: [Switch the water heater to high demand]
  context_device: voice_primary
  expect_changes:
    water_heater.heat_pump_water_heater: {state: high_demand}
- sentences: [Have Clover mow the lawn]
  context_device: voice_kitchen
  expect_changes:
    lawn_mower.clover: {state: mowing}
- sentences: [Send the mower back to its dock]
  context_device: voice_office
  setup:
    lawn_mower.clover: {state: mowing}
  expect_changes:
    lawn_mower.clover: {state: returning}
- sentences: [Shut that siren off]
  context_device: voice_primary
  setup:
    siren.indoor_siren_6: {state: 'on'}
  expect_changes:
    siren.indoor_siren_6: {state: 'off'}
- sentences: [Start the screen time timer]
  context_device: voice_living_room
  expect_changes:
    timer.screen_time: {state: active}
- sentences: [Pause the screen time timer]
  context_device: voice_kitchen
  setup:
    timer.screen_time: {state: active}
  expect_changes:
    timer.screen_time: {state: paused}
- sentences: [Add one to the diaper count]
  context_device: voice_primary
  expect_changes:
    counter.diapers: {state: '5'}
- sentences: [Change the sprinkler run time to 25 minutes]
  context_device: voice_kitchen
  expect_changes:
    input_number.sprinkler_run_time: {state: '25.0'}
- sentences: [Put the house in party mode]
  context_device: voice_living_room
  expect_changes:
    input_select.house_mode: {state: Party}
- sentences: [Set the Roborock's mop intensity to mild]
  context_device: voice_kitchen
  expect_changes:
    select.roborock_s7_maxv_mop_intensity: {state: mild}
