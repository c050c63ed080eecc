# Model-labelled.
# "All" and "the" are for what belongs to the house. The rest answers to its own name.
category: whole_house
tests:
  - sentences: [turn off all the lights, switch every light off]
    expect_changes:
      light.lounge: {state: 'off'}
      light.lounge_ceiling: {state: 'off'}
      light.reading_lamp: {state: 'off'}
      light.bedside: {state: 'off'}
      switch.hall_light: {state: 'off'}

  - sentences: [turn on the kitchen lights]
    expect_changes:
      light.kitchen_spots: {state: 'on'}

  - sentences: [lights on]
    context_device: kitchen_voice
    expect_changes:
      light.kitchen_spots: {state: 'on'}

  - sentences: [turn on the landing lights]
    setup:
      light.u6_lite_landing_led: {state: 'off'}
      input_boolean.landing_auto_lights: {state: 'off'}
    expect_changes:
      light.landing: {state: 'on'}

  - sentences: [turn off the upstairs lights]
    expect_changes:
      light.bedside: {state: 'off'}

  - sentences: [lights off on this floor, turn off the lights on this floor]
    context_device: kitchen_voice
    expect_changes:
      light.lounge: {state: 'off'}
      light.lounge_ceiling: {state: 'off'}
      light.reading_lamp: {state: 'off'}
      switch.hall_light: {state: 'off'}

  - sentences: [turn off all the lights except the reading lamp]
    expect_changes:
      light.lounge_ceiling: {state: 'off'}
      light.bedside: {state: 'off'}
      switch.hall_light: {state: 'off'}

  - sentences: [turn on the driveway lights]
    expect_changes:
      light.driveway_camera_floodlight: {state: 'on'}

  - sentences: [turn on the lounge lights]
    setup:
      light.lounge: {state: 'off'}
      light.lounge_ceiling: {state: 'off'}
      light.reading_lamp: {state: 'off'}
      switch.circadian: {state: 'off'}
    expect_changes:
      light.lounge: {state: 'on'}
      light.lounge_ceiling: {state: 'on'}
      light.reading_lamp: {state: 'on'}

  - sentences: [turn off everything in the study]
    expect_changes:
      fan.study_fan: {state: 'off'}

  - sentences: [turn everything off in the bedroom]
    expect_changes:
      light.bedside: {state: 'off'}
      fan.air_purifier: {state: 'off'}

  - sentences: [turn off the fan]
    context_device: study_voice
    expect_changes:
      fan.study_fan: {state: 'off'}

  - sentences: [turn off all the fans]
    expect_changes:
      fan.study_fan: {state: 'off'}
      fan.air_purifier: {state: 'off'}

  - sentences: [lock up, lock all the doors, lock everything, lock the door]
    setup:
      lock.front_door: {state: unlocked}
    expect_changes:
      lock.front_door: {state: locked}

  - sentences: [turn the heating off]
    setup:
      climate.bluebell: {state: heat}
    expect_changes:
      climate.bedroom_radiator: {state: 'off'}

  - sentences: [turn on the heater]
    expect_refusal: true

  - sentences: [lock the car, lock Bluebell, lock the car doors]
    expect_changes:
      lock.bluebell_doors: {state: locked}

  - sentences: [warm up the car, turn on the car heating]
    expect_changes:
      climate.bluebell: {state: heat}

  - sentences: [stop charging the car]
    expect_changes:
      switch.bluebell_charging: {state: 'off'}

  - sentences: [turn on the oven light]
    expect_changes:
      light.oven_light: {state: 'on'}

  - sentences: [turn off the chamber light]
    expect_changes:
      light.x1c_chamber_light: {state: 'off'}

  - sentences: [turn off the landing auto lights]
    expect_changes:
      input_boolean.landing_auto_lights: {state: 'off'}

  - sentences: [turn off circadian lighting]
    expect_changes:
      switch.circadian: {state: 'off'}

  - sentences: [turn off the air purifier]
    expect_changes:
      fan.air_purifier: {state: 'off'}

  - sentences: [turn off the air purifier backlight]
    expect_changes:
      light.air_purifier_backlight: {state: 'off'}

  - sentences: [turn off the dehumidifier]
    expect_changes:
      switch.dehumidifier_plug: {state: 'off'}

  - sentences: [turn on the desk lamp]
    expect_changes:
      light.desk_lamp_2: {state: 'on'}

  - sentences: [turn on the kitchen spots]
    expect_changes:
      light.kitchen_spots: {state: 'on'}

  - sentences: [turn off the lounge ceiling light]
    expect_changes:
      light.lounge_ceiling: {state: 'off'}
