# Model-labelled: invented and labelled by a language model, not checked by a person.
category: ordinary
tests:
- sentences: [Big light off]
  context_device: sat_lounge
  expect_changes:
    light.lounge_ceiling: {state: 'off'}
- sentences: [Could you pop the dining room light on]
  context_device: sat_kitchen
  expect_changes:
    light.dining_pendant: {state: 'on'}
- sentences: [Dim the spots to thirty percent]
  context_device: sat_kitchen
  expect_changes:
    light.shellydimmer2_8caab5:
      attributes:
        brightness: {min: 75, max: 78}
- sentences: [Floor lamp a bit brighter]
  context_device: sat_lounge
  expect_changes:
    light.hue_color_lamp_1:
      attributes:
        brightness: {min: 135, max: 210}
- sentences: [Make the moon lamp red]
  context_device: sat_bed
  expect_changes:
    light.moon_lamp:
      state: 'on'
      attributes:
        rgb_color: [255, 0, 0]
- sentences: [Set my desk lamp to warm white]
  context_device: sat_study
  setup:
    light.elgato_key_light:
      attributes: {color_temp_kelvin: 5500}
  expect_changes:
    light.elgato_key_light:
      attributes:
        color_temp_kelvin: {min: 2200, max: 3200}
- sentences: ['Priya''s bedside on, ten percent']
  context_device: sat_bed
  expect_changes:
    light.tradfri_bulb_2:
      state: 'on'
      attributes:
        brightness: {min: 24, max: 27}
- sentences: ['Um, turn on the, the porch light']
  context_device: sat_lounge
  expect_changes:
    light.porch_light: {state: 'on'}
- sentences: ['Turn off the hall, no sorry, the landing light']
  context_device: sat_bed
  expect_changes:
    light.landing_light: {state: 'off'}
- sentences: [Fire up the coffee machine]
  context_device: sat_bed
  expect_changes:
    switch.tapo_p110_1: {state: 'on'}
- sentences: [Close the curtains and put the electric blanket on]
  context_device: sat_bed
  expect_changes:
    cover.curtain_3_91bc: {state: closed}
    switch.tapo_p100_2: {state: 'on'}
- sentences: [Bring the kitchen blind halfway down]
  context_device: sat_kitchen
  expect_changes:
    cover.fyrtur_block_out:
      attributes: {current_position: 50}
- sentences: [Bump the heating up two degrees]
  context_device: sat_lounge
  expect_changes:
    climate.thermostat_1:
      attributes: {temperature: 21}
- sentences: [Fan on full]
  context_device: sat_study
  expect_changes:
    fan.dr_htf004s:
      attributes: {percentage: 100}
- sentences: [Get the hoover going]
  context_device: sat_kitchen
  expect_changes:
    vacuum.roborock_s8: {state: cleaning}
- sentences: [Turn on the sprinkler for the veg bed]
  context_device: sat_kitchen
  expect_changes:
    valve.sonoff_swv: {state: open}
- sentences: [It's film night]
  context_device: sat_lounge
  expect_changes:
    scene.film_night: {state: '1'}
  also_accept:
  - {expect_question: true}
- sentences: [Arm the house alarm for the night]
  context_device: sat_bed
  expect_changes:
    alarm_control_panel.alarmo: {state: armed_night}
- sentences: ['We need dishwasher tablets, put them on the shopping list']
  context_device: sat_kitchen
  expect_changes:
    todo.shopping_list:
      state: '4'
      attributes:
        todo_items:
        - oat milk
        - bin bags
        - lemons
        - {has: dishwasher tablets}
- sentences: [Cross lemons off the shopping list]
  context_device: sat_kitchen
  expect_changes:
    todo.shopping_list:
      state: '2'
      attributes:
        todo_items: [oat milk, bin bags]
- sentences: [Give me a nine minute timer]
  context_device: sat_kitchen
  expect_changes: {}
  expect_timer: 540
- sentences: [Wake me at quarter to seven tomorrow]
  context_device: sat_bed
  expect_changes: {}
  context_now: 2027-03-09 22:30
  expect_scheduled:
  - {kind: alarm, at: '2027-03-10 06:45'}
- sentences: [Remind me to ring the vet at half past four]
  context_device: sat_study
  expect_changes: {}
  context_now: 2027-03-09 11:00
  expect_scheduled:
  - {kind: reminder, at: '2027-03-09 16:30', text: vet}
- turns: [Is the back door locked, Lock it then]
  context_device: sat_bed
  expect_changes:
    lock.back_door: {state: locked}
- turns: [Turn on the under cabinet strip, Make it half as bright as that]
  context_device: sat_kitchen
  expect_changes:
    light.0x00124b0029_light:
      state: 'on'
      attributes:
        brightness: {min: 126, max: 129}
- turns: [Switch off the hall light, And the landing]
  context_device: sat_bed
  expect_changes:
    light.hall_light: {state: 'off'}
    light.landing_light: {state: 'off'}
- turns: [What's the heating set to, Make it twenty]
  context_device: sat_lounge
  expect_changes:
    climate.thermostat_1:
      attributes: {temperature: 20}
- turns: [Put the festoon lights on, And the porch light too, Actually turn that one back off]
  context_device: sat_kitchen
  expect_changes:
    light.festoon: {state: 'on'}
- turns: [What's the temperature in the lounge, What about the bathroom]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: ['22.3', '22']
- turns: [Open the skylight, 'Not that far, just twenty percent']
  context_device: sat_kitchen
  expect_changes:
    cover.skylight:
      state: open
      attributes: {current_position: 20}
- turns: [Turn on Tom's bedside, 'Sorry, I meant Priya''s']
  context_device: sat_bed
  expect_changes:
    light.tradfri_bulb_2: {state: 'on'}
  also_accept:
  - expect_changes:
      light.tradfri_bulb_2: {state: 'on'}
      light.tradfri_bulb_3: {state: 'on'}
- turns: [Set a timer, Twelve minutes]
  context_device: sat_kitchen
  expect_changes: {}
  expect_timer: 720
- sentences: [Turn on the bedside light]
  context_device: sat_bed
  expect_changes: {}
  expect_question: true
  also_accept:
  - expect_changes:
      light.tradfri_bulb_2: {state: 'on'}
      light.tradfri_bulb_3: {state: 'on'}
- sentences: [Add something to the shopping list]
  context_device: sat_kitchen
  expect_changes: {}
  expect_question: true
- sentences: [Set it to fifty]
  context_device: sat_lounge
  setup:
    media_player.kitchen:
      state: idle
      attributes: {media_title: null, media_artist: null}
  expect_changes: {}
  expect_question: true
  also_accept:
  - {expect_refusal: true}
- sentences: [Turn off the pond pump]
  context_device: sat_kitchen
  expect_changes: {}
  expect_refusal: true
- sentences: [Unlock the medicine cabinet]
  context_device: sat_bed
  expect_changes: {}
  expect_refusal: true
- sentences: [Make the bathroom lights purple]
  context_device: sat_bed
  expect_changes: {}
  expect_refusal: true
- sentences: [Set the hot water to ninety degrees]
  context_device: sat_kitchen
  expect_changes: {}
  expect_refusal: true
  also_accept:
  - {expect_question: true}
- sentences: ['No, don''t open the garage door']
  context_device: sat_kitchen
  expect_changes: {}
