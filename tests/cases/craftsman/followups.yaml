# Model-labelled.
category: followups
tests:
- turns:
  - Is the porch light on?
  - Turn it on
  expect_changes:
    light.porch_light:
      state: 'on'
- turns:
  - Is the front door locked?
  - Go ahead and lock it
  expect_changes:
    lock.front_door:
      state: locked
- turns:
  - Turn on the chandelier
  - Set it to 20 percent
  expect_changes:
    light.dining_chandelier:
      state: 'on'
      attributes:
        brightness: 51
- turns:
  - Turn on the entry light
  - And the porch light too
  expect_changes:
    light.entry_light_caseta:
      state: 'on'
    light.porch_light:
      state: 'on'
- turns:
  - Turn off the office lights
  - Same in the laundry
  expect_changes:
    light.office_overhead:
      state: 'off'
    light.laundry_light:
      state: 'off'
- turns:
  - Set the thermostat to 72
  - Actually, make it 70
  expect_changes:
    climate.ecobee_thermostat:
      attributes:
        temperature: 70
- turns:
  - Turn on the island pendants
  - Undo that
  expect_changes: {}
- turns:
  - Close the office blinds
  - Oops, put them back
  expect_changes: {}
- turns:
  - Set the thermostat to 74
  - Undo
  expect_changes: {}
- turns:
  - Turn on the porch light
  - No, I meant the entry light
  expect_changes:
    light.entry_light_caseta:
      state: 'on'
- sentences:
  - Turn on the towel warmer, sorry, I mean the coffee maker
  expect_changes:
    switch.coffee_maker:
      state: 'on'
- sentences:
  - Set the thermostat to 73, no wait, 69
  expect_changes:
    climate.ecobee_thermostat:
      attributes:
        temperature: 69
- turns:
  - What's the office temperature?
  - How about the garage?
  expect_changes: {}
  expect_response:
  - '52'
- turns:
  - Is the garage door closed?
  - Open it
  - 'Yes'
  expect_changes:
    cover.garage_door:
      state: open
  setup:
    cover.garage_door:
      state: closed
- turns:
  - Disarm the alarm
  - 'Yes'
  expect_changes:
    alarm_control_panel.house_alarm:
      state: disarmed
  setup:
    alarm_control_panel.house_alarm:
      state: armed_home
- turns:
  - Disarm the alarm
  - No, never mind
  expect_changes: {}
  setup:
    alarm_control_panel.house_alarm:
      state: armed_home
