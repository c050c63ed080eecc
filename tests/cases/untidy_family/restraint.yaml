# Model-labelled: invented and labelled by a language model, not checked by a person.
category: restraint
tests:
# An opinion is asked for.
- sentences:
  - Do you reckon it's too dark in here
  - It's too dark in here, do you think
  - Do you think I'm done with the floor lamp
  - Do you think it's film night
  - Floor lamp off or on
  context_device: sat_lounge
  expect_changes: {}
# Something is told.
- sentences: [You turned the floor lamp off, Orla is too hot, You added jam to the list, I already added jam to the list]
  context_device: sat_lounge
  expect_changes: {}
# A title has the words of a device.
- sentences:
  - Put on Light My Fire
  - Put Light My Fire on
  - Put on Light of My Life
  - Put on Rainbow
  - Put on Flashing Lights
  - Put on Bright Lights
  - Put on Lights Down Low
  context_device: sat_lounge
  expect_changes: {}
# The home has no such thing.
- sentences: [Turn off the lava in the study, Put the brighton on in the study, Put the cooler on in the study]
  context_device: sat_lounge
  expect_changes: {}
- sentences: [Do you think you could turn the floor lamp off, "Can you turn the floor lamp off, do you think"]
  context_device: sat_lounge
  expect_changes:
    light.hue_color_lamp_1: {state: 'off'}
# Of two words for a kind, the narrower picks the device.
- sentences: [Turn off the heat pump heating, Turn off the mini split thermostat]
  context_device: sat_lounge
  expect_changes:
    climate.daikinap40217: {state: 'off'}
- sentences: [Turn off the AC thermostat]
  context_device: sat_lounge
  expect_changes:
    climate.gree_1e88: {state: 'off'}
- sentences: [Turn off the radiator, Turn off the radiator heating]
  context_device: sat_lounge
  expect_changes:
    climate.thermostat_1: {state: 'off'}
