# Model-labelled.
# A device and its lesser parts, the house's thermostat and a room's own, and names that are only half said.
category: lesser_parts
tests:
  - sentences: [set the thermostat to away]
    context_device: voice_office
    expect_changes:
      climate.main_floor: {attributes: {preset_mode: away}}

  - sentences: [turn off the AC]
    context_device: voice_kitchen
    setup:
      climate.main_floor: {state: heat}
    expect_changes: {}

  - sentences: [is the AC on]
    context_device: voice_kitchen
    setup:
      climate.main_floor: {state: heat}
    expect_answer: 'no'

  - sentences: [turn off the fridge, turn off all the switches, turn on night mode on the alarm clock]
    context_device: voice_kitchen
    expect_changes: {}

  - sentences: [open the door, remember to unlock the front door]
    context_device: voice_office
    expect_question: true

  - sentences: [defrost the car]
    expect_changes:
      switch.bluebird_defrost: {state: 'on'}

  - sentences: [turn off the motion lights]
    expect_changes:
      input_boolean.motion_lights_enabled: {state: 'off'}

  - sentences: [switch the TV to the PlayStation]
    setup:
      media_player.lg_webos_tv_oled65c2pua: {state: 'on'}
    expect_changes:
      media_player.lg_webos_tv_oled65c2pua: {attributes: {source: PlayStation 5}}

  - sentences: [turn the kitchen down, "turn the kitchen speaker down but don't mute it"]
    setup:
      media_player.kitchen: {state: playing}
    expect_changes:
      media_player.kitchen: {attributes: {volume_level: {min: 0.1, max: 0.25}}}

  - sentences: [turn the sprinkler run time up by 5 minutes]
    expect_changes:
      input_number.sprinkler_run_time: {state: '20.0'}

  - sentences: [is the washer running]
    expect_response: [rinsing]

  - sentences: [is the house secure]
    expect_all: [[deadbolt], [dining window]]

  - sentences: [what's the temperature in the basement, is Marcus home]
    reject_response: ['118', lamp]

  - sentences: [close the garage door]
    setup:
      cover.ratgdov25i_1c84e2_door: {state: open}
    expect_changes:
      cover.ratgdov25i_1c84e2_door: {state: closed}
    reject_response: [1c84e2]
