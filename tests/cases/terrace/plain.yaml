# Model-labelled.
category: plain
tests:
- sentences: [Turn the hall light off, Switch off the light in the hall]
  expect_changes:
    light.shelly1_a4cf12: {state: 'off'}
- sentences: [Put the cellar light on]
  expect_changes:
    light.cellar: {state: 'on'}
- sentences: [Set the kitchen spots to 40 percent]
  expect_changes:
    light.kitchen_spots:
      attributes: {brightness: 102}
- sentences: [Make the floor lamp red]
  expect_changes:
    light.hue_color_lamp_1:
      state: 'on'
      attributes:
        rgb_color: [255, 0, 0]
- sentences: [Put the salt lamp on]
  expect_changes:
    switch.tapo_p100_1: {state: 'on'}
- sentences: [Turn the straighteners off]
  expect_changes:
    switch.straighteners: {state: 'off'}
- sentences: [Set the tower fan to 30 percent]
  expect_changes:
    fan.dreo_tower:
      state: 'on'
      attributes: {percentage: 30}
- sentences: [Shut the blackout blind]
  expect_changes:
    cover.fyrtur: {state: closed}
- sentences: [Open the kitchen blind halfway]
  expect_changes:
    cover.kitchen_blind:
      state: open
      attributes: {current_position: 50}
- sentences: [Close the stopcock]
  expect_changes:
    valve.stopcock: {state: closed}
- sentences: [Lock the front door]
  expect_changes:
    lock.front_door: {state: locked}
- sentences: [Unlock the back door]
  expect_changes:
    lock.back_door: {state: unlocked}
- sentences: [Put the heating on 21]
  expect_changes:
    climate.hive:
      attributes: {temperature: 21}
- sentences: [Pause the kitchen Sonos]
  expect_changes:
    media_player.kitchen_sonos: {state: paused}
- sentences: [Switch the front room telly over to Netflix]
  expect_changes:
    media_player.lg_webos:
      attributes: {source: Netflix}
- sentences: [Start the Eufy]
  expect_changes:
    vacuum.eufy: {state: cleaning}
- sentences: [Put the film night scene on]
  expect_changes:
    scene.film_night: {state: '1'}
- sentences: [Run day sleep]
  expect_changes:
    script.day_sleep: {state: '1'}
- sentences: [Add crumpets to the shopping list]
  expect_changes:
    todo.shopping_list:
      state: '4'
      attributes:
        todo_items: [milk, barm cakes, tea bags, crumpets]
- sentences: [Tick ring dentist off the jobs list]
  expect_changes:
    todo.jobs:
      state: '1'
      attributes:
        todo_items: [bleed radiators]
- sentences: [Set the house alarm to night mode]
  expect_changes:
    alarm_control_panel.house: {state: armed_night}
