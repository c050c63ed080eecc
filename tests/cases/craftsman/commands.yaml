# Model-labelled.
category: commands
tests:
- sentences:
  - Turn on the island pendants
  expect_changes:
    light.island_pendants:
      state: 'on'
- sentences:
  - Switch off the office overhead
  expect_changes:
    light.office_overhead:
      state: 'off'
- sentences:
  - Set the dining chandelier to 40 percent
  expect_changes:
    light.dining_chandelier:
      state: 'on'
      attributes:
        brightness: 102
- sentences:
  - Make the reading lamp blue
  expect_changes:
    light.reading_lamp_hue:
      state: 'on'
      attributes:
        rgb_color:
        - 0
        - 0
        - 255
- sentences:
  - Turn on the coffee maker
  expect_changes:
    switch.coffee_maker:
      state: 'on'
- sentences:
  - Turn on the Tiffany lamp
  expect_changes:
    switch.tiffany_lamp_plug:
      state: 'on'
- sentences:
  - Set the air purifier to 75 percent
  expect_changes:
    fan.air_purifier_levoit_300s:
      attributes:
        percentage: 75
- sentences:
  - Turn on the bathroom fan
  expect_changes:
    fan.bath_exhaust_fan:
      state: 'on'
- sentences:
  - Close the garage door
  expect_changes:
    cover.garage_door:
      state: closed
- sentences:
  - Set the office blinds to 30 percent
  expect_changes:
    cover.office_blinds:
      attributes:
        current_position: 30
- sentences:
  - Open the garden drip line
  expect_changes:
    valve.garden_drip_line:
      state: open
- sentences:
  - Close the main water valve
  expect_changes:
    valve.main_water_valve:
      state: closed
- sentences:
  - Lock the back door
  expect_changes:
    lock.back_door_schlage:
      state: locked
- sentences:
  - Unlock the basement door
  expect_changes:
    lock.basement_door:
      state: unlocked
- sentences:
  - Set the Ecobee to 70
  expect_changes:
    climate.ecobee_thermostat:
      attributes:
        temperature: 70
- sentences:
  - Put the mini split in heat mode
  expect_changes:
    climate.mini_split:
      state: heat
- sentences:
  - Pause the kitchen Sonos
  expect_changes:
    media_player.kitchen_sonos:
      state: paused
- sentences:
  - Next song on the Sonos
  expect_changes:
    media_player.kitchen_sonos:
      attributes:
        media_track: 4
- sentences:
  - Switch the rec room TV to Xbox
  expect_changes:
    media_player.rec_room_tv:
      attributes:
        source: Xbox
- sentences:
  - Start the Roomba
  expect_changes:
    vacuum.roomba:
      state: cleaning
- sentences:
  - Send the Roomba back to its dock
  expect_changes:
    vacuum.roomba:
      state: returning
  setup:
    vacuum.roomba:
      state: cleaning
- sentences:
  - Activate movie night
  expect_changes:
    scene.movie_night:
      state: '1'
- sentences:
  - Run the kids bedtime script
  expect_changes:
    script.kids_bedtime:
      state: '1'
- sentences:
  - Add peanut butter to the shopping list
  expect_changes:
    todo.shopping_list:
      state: '4'
      attributes:
        todo_items:
        - milk
        - tortillas
        - dish soap
        - peanut butter
- sentences:
  - Check rake leaves off the chores list
  expect_changes:
    todo.chores:
      state: '1'
      attributes:
        todo_items:
        - clean gutters
- sentences:
  - Arm the alarm in away mode
  expect_changes:
    alarm_control_panel.house_alarm:
      state: armed_away
