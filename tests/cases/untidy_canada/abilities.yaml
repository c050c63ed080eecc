# Sentences written by a model; expectations model-labelled.
category: abilities
tests:
- sentences: [Tilt the blinds halfway]
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_changes:
    cover.living_room_blinds:
      attributes: {current_tilt_position: 50}
- sentences: [Close the slats but leave the blinds where they are]
  context_device: v_living
  context_now: 2026-10-17 15:40
  setup:
    cover.living_room_blinds:
      state: open
      attributes: {current_position: 30}
  expect_changes:
    cover.living_room_blinds:
      attributes: {current_tilt_position: 0}
- sentences: [Shut the blinds in here]
  context_device: v_office
  context_now: 2026-10-17 15:40
  expect_changes:
    cover.office_blind_tilt_4c2e: {state: closed}
- sentences: [Keep the house between 19 and 23 degrees]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    climate.my_ecobee:
      attributes: {target_temp_low: 19, target_temp_high: 23}
- sentences: [Set the heat to 21 and a half]
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_changes:
    climate.my_ecobee:
      attributes: {target_temp_low: 21.5}
  also_accept:
  - expect_changes:
      climate.my_ecobee:
        state: heat
        attributes: {temperature: 21.5}
- sentences: [Don't let the air conditioning come on until it's 27]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    climate.my_ecobee:
      attributes: {target_temp_high: 27}
- sentences: [Switch the thermostat fan from auto to on]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    climate.my_ecobee:
      attributes: {fan_mode: 'on'}
- sentences: [Put the heat pump's fan on low]
  context_device: v_office
  context_now: 2026-10-17 15:40
  expect_changes:
    climate.office_heat_pump:
      attributes: {fan_mode: Low}
- sentences: [Put the ecobee on its sleep setting]
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_changes:
    climate.my_ecobee:
      attributes: {preset_mode: sleep}
- sentences: [Make the bar strip do the aurora effect]
  context_device: v_rec
  context_now: 2026-10-17 15:40
  expect_changes:
    light.wled:
      attributes: {effect: Aurora}
- sentences: [Give the floor lamp the candle effect]
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_changes:
    light.floor_lamp:
      attributes: {effect: candle}
- sentences: [Set Noémie's humidifier to 45 percent]
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_changes:
    humidifier.classic_300s:
      attributes: {humidity: 45}
- sentences: [Put the humidifier in sleep mode]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    humidifier.classic_300s:
      attributes: {mode: sleep}
- sentences: [Turn the hot water tank up to 58]
  context_device: v_rec
  context_now: 2026-10-17 15:40
  expect_changes:
    water_heater.heat_pump_water_heater:
      attributes: {temperature: 58}
- sentences: ['We''ve got company, switch the water heater to high demand']
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    water_heater.heat_pump_water_heater: {state: high_demand}
- sentences: [Have Gordie cut the grass]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    lawn_mower.gordie: {state: mowing}
- sentences: [Send the mower back to its dock]
  context_device: v_office
  context_now: 2026-10-17 15:40
  setup:
    lawn_mower.gordie: {state: mowing}
  expect_changes:
    lawn_mower.gordie: {state: returning}
- sentences: [Shut that siren off]
  context_device: v_living
  context_now: 2026-10-17 15:40
  setup:
    siren.hall_siren: {state: 'on'}
  expect_changes:
    siren.hall_siren: {state: 'off'}
- sentences: [Start the sauna timer]
  context_device: v_rec
  context_now: 2026-10-17 15:40
  expect_changes:
    timer.sauna: {state: active}
- sentences: [Add one to the dog walks]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    counter.dog_walks: {state: '3'}
- sentences: [Make the screen time allowance 60 minutes]
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_changes:
    input_number.screen_time_allowance: {state: '60.0'}
- sentences: [Change the house mode to cottage]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    input_select.house_mode: {state: Cottage}
