# Model-labelled.
category: plain
tests:
- sentences: [Turn on the island pendants]
  expect_changes:
    light.island: {state: 'on'}
- sentences: [Porch light off]
  setup:
    light.porch: {state: 'on'}
  expect_changes:
    light.porch: {state: 'off'}
- sentences: [Set the chandelier to 40 percent]
  expect_changes:
    light.chandelier:
      state: 'on'
      attributes: {brightness: 102}
- sentences: [Make Tyler's LED strip blue]
  expect_changes:
    light.strip:
      state: 'on'
      attributes:
        rgb_color: [0, 0, 255]
- sentences: [Turn on the reading lamp]
  expect_changes:
    switch.reading: {state: 'on'}
- sentences: [Shut off the curling iron]
  setup:
    switch.curling: {state: 'on'}
  expect_changes:
    switch.curling: {state: 'off'}
- sentences: [Put the family room fan on 50 percent]
  expect_changes:
    fan.fam_fan:
      state: 'on'
      attributes: {percentage: 50}
- sentences: [Make the tower fan oscillate]
  setup:
    fan.tower: {state: 'on'}
  expect_changes:
    fan.tower:
      attributes: {oscillating: true}
- sentences: [Close the garage]
  setup:
    cover.garage_door: {state: open}
  expect_changes:
    cover.garage_door: {state: closed}
- sentences: [Open the blackout shades halfway]
  expect_changes:
    cover.shades:
      state: open
      attributes: {current_position: 50}
- sentences: [Turn on the sprinklers]
  expect_changes:
    valve.sprinklers: {state: open}
- sentences: [Close the main water shutoff]
  expect_changes:
    valve.water_main: {state: closed}
- sentences: [Lock the back door]
  setup:
    lock.back_door: {state: unlocked}
  expect_changes:
    lock.back_door: {state: locked}
- sentences: [Unlock the front door]
  expect_changes:
    lock.front_door: {state: unlocked}
- sentences: [Set the upstairs thermostat to 69]
  expect_changes:
    climate.up_t:
      attributes: {temperature: 69}
- sentences: [Switch the main floor thermostat to cool]
  expect_changes:
    climate.main_t: {state: cool}
- sentences: [Pause the Sonos]
  setup:
    media_player.sonos: {state: playing}
  expect_changes:
    media_player.sonos: {state: paused}
- sentences: [Switch the family room TV to Xbox]
  setup:
    media_player.tv: {state: playing}
  expect_changes:
    media_player.tv:
      attributes: {source: Xbox}
- sentences: [Start the Roomba]
  expect_changes:
    vacuum.roomba: {state: cleaning}
- sentences: [Send Kevin back to his dock]
  setup:
    vacuum.roomba: {state: cleaning}
  expect_changes:
    vacuum.roomba: {state: returning}
- sentences: [Turn on movie night]
  expect_changes:
    scene.movie: {state: '1'}
- sentences: [Run the school morning routine]
  expect_changes:
    script.school: {state: '1'}
- sentences: [Add peanut butter to the grocery list]
  expect_changes:
    todo.grocery:
      state: '4'
      attributes:
        todo_items: [milk, eggs, tortillas, peanut butter]
- sentences: [Check off mow the lawn on the chores list]
  expect_changes:
    todo.chores:
      state: '1'
      attributes:
        todo_items: [empty the dishwasher]
- sentences: [Arm the alarm in away mode]
  expect_changes:
    alarm_control_panel.alarm: {state: armed_away}
- turns: [Disarm the alarm, 'Yes']
  setup:
    alarm_control_panel.alarm: {state: armed_home}
  expect_changes:
    alarm_control_panel.alarm: {state: disarmed}
