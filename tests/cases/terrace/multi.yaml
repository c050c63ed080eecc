# Model-labelled.
category: multi
tests:
- sentences: ['Turn the dehumidifier off and put the heated airer on, ta']
  expect_changes:
    switch.dehumidifier: {state: 'off'}
    switch.heated_airer: {state: 'on'}
- sentences: [Lock the front door and set the alarm to away]
  expect_changes:
    lock.front_door: {state: locked}
    alarm_control_panel.house: {state: armed_away}
- sentences: [Lock the front door and turn the hall light off]
  expect_changes:
    lock.front_door: {state: locked}
    light.shelly1_a4cf12: {state: 'off'}
- sentences: [Kettle on and open the kitchen blind]
  expect_changes:
    switch.kettle: {state: 'on'}
    cover.kitchen_blind: {state: open}
- sentences: ['Shut the blackout blind, put the tower fan on and turn the landing light off']
  expect_changes:
    cover.fyrtur: {state: closed}
    fan.dreo_tower: {state: 'on'}
    light.landing: {state: 'off'}
- sentences: [Put the towel rail and the hot water on]
  expect_changes:
    switch.towel_rail: {state: 'on'}
    switch.hot_water: {state: 'on'}
- sentences: [Heating to 20 and the loft radiator to 18]
  expect_changes:
    climate.hive:
      attributes: {temperature: 20}
    climate.loft_radiator:
      attributes: {temperature: 18}
- sentences: ['Add eggs, bacon and gravy to the shopping list']
  expect_changes:
    todo.shopping_list:
      state: '6'
      attributes:
        todo_items: [milk, barm cakes, tea bags, eggs, bacon, gravy]
- sentences: [Pause the front room telly then put the floor lamp on]
  expect_changes:
    media_player.lg_webos: {state: paused}
    light.hue_color_lamp_1: {state: 'on'}
- sentences: ['Kitchen spots off, under cupboard lights on']
  expect_changes:
    light.kitchen_spots: {state: 'off'}
    light.tradfri_driver_30w: {state: 'on'}
- sentences: [Turn the slow cooker off and tell me how warm the kitchen is]
  expect_changes:
    switch.slow_cooker: {state: 'off'}
  expect_response: ['21', '22']
- sentences: [Put the bathroom light on at 20 percent and start the extractor]
  expect_changes:
    light.bathroom:
      state: 'on'
      attributes: {brightness: 51}
    fan.bathroom_extractor: {state: 'on'}
- sentences: [Put bleach on the shopping list and set the hoover going]
  expect_changes:
    todo.shopping_list:
      state: '4'
      attributes:
        todo_items: [milk, barm cakes, tea bags, bleach]
    vacuum.eufy: {state: cleaning}
- sentences: ['Turn off the straighteners, the fairy lights and the desk fan']
  expect_changes:
    switch.straighteners: {state: 'off'}
    light.fairy_lights: {state: 'off'}
    fan.desk_fan: {state: 'off'}
- sentences: [Close the front room curtains and put cosy evening on]
  expect_changes:
    cover.switchbot_curtain: {state: closed}
    scene.cosy_evening: {state: '1'}
