category: plain
tests:
- sentences: [turn on the piano lamp]
  expect_changes:
    light.piano: {state: 'on'}
- sentences: [laundry light off please]
  expect_changes:
    light.laundry: {state: 'off'}
- sentences: [put the chandelier on at forty percent]
  expect_changes:
    light.chandelier:
      state: 'on'
      attributes: {brightness: 102}
- sentences: [living room pot lights down to 20]
  expect_changes:
    light.living_pots:
      state: 'on'
      attributes: {brightness: 51}
- sentences: [workbench light full brightness]
  expect_changes:
    light.bench:
      state: 'on'
      attributes: {brightness: 255}
- sentences: [make the moon lamp blue]
  expect_changes:
    light.moon:
      state: 'on'
      attributes:
        rgb_color: [0, 0, 255]
- sentences: [I want the bar lights red]
  expect_changes:
    light.bar:
      state: 'on'
      attributes:
        rgb_color: [255, 0, 0]
- sentences: [set the trilight to 2700 kelvin]
  expect_changes:
    light.trilight:
      attributes: {color_temp_kelvin: 2700}
  ignore_changes:
    light.trilight: [color_mode, color_temp_kelvin, color_temp, rgb_color, hs_color, xy_color]
- sentences: [put the puzzle table light on warm white]
  expect_changes:
    light.puzzle: {state: 'on'}
  ignore_changes:
    light.puzzle: [color_mode, color_temp_kelvin, color_temp, rgb_color, hs_color, xy_color]
- sentences: [start the coffee maker]
  expect_changes:
    switch.coffee: {state: 'on'}
- sentences: [shut the slow cooker off]
  expect_changes:
    switch.crock: {state: 'off'}
- sentences: [turn on snowbird mode]
  expect_changes:
    input_boolean.snowbird: {state: 'on'}
- sentences: [sunroom fan at 75 percent]
  expect_changes:
    fan.sunroom:
      attributes: {percentage: 75}
- sentences: [close the drapes]
  expect_changes:
    cover.drapes: {state: closed}
- sentences: [open the bedroom blind halfway]
  expect_changes:
    cover.master:
      state: open
      attributes: {current_position: 50}
- sentences: [put the garage door down]
  expect_changes:
    cover.garage: {state: closed}
- sentences: [turn the soaker hose on]
  expect_changes:
    valve.soaker: {state: open}
- sentences: [lock the front door]
  expect_changes:
    lock.front: {state: locked}
- sentences: [unlock the side door]
  expect_changes:
    lock.side: {state: unlocked}
- sentences: [set the furnace at twenty two and a half]
  expect_changes:
    climate.main:
      attributes: {temperature: 22.5}
- sentences: [switch the sunroom heat pump over to cool]
  expect_changes:
    climate.sunroom: {state: cool}
- sentences: [pause the living room tv]
  expect_changes:
    media_player.tv: {state: paused}
- sentences: [kitchen radio volume fifteen percent]
  expect_changes:
    media_player.radio:
      attributes: {volume_level: 0.15}
- sentences: [change the living room tv to netflix]
  expect_changes:
    media_player.tv:
      attributes: {source: Netflix}
- sentences: [start the roomba]
  expect_changes:
    vacuum.roomba: {state: cleaning}
- sentences: [send hazel back to her dock]
  setup:
    vacuum.roomba: {state: cleaning}
  expect_changes:
    vacuum.roomba: {state: returning}
- sentences: [put on the hockey night scene]
  expect_changes:
    scene.hockey: {state: '1'}
- sentences: [run the bedtime routine]
  expect_changes:
    script.bedtime: {state: '1'}
- sentences: [put butter tarts on the grocery list]
  expect_changes:
    todo.grocery:
      state: '4'
      attributes:
        todo_items: [rye bread, marmalade, tea bags, butter tarts]
- sentences: [cross sandpaper off the canadian tire list]
  expect_changes:
    todo.hardware:
      state: '1'
      attributes:
        todo_items: [furnace filter]
- sentences: [set the house alarm to away]
  expect_changes:
    alarm_control_panel.house: {state: armed_away}
- sentences: [skip this song on the sunroom sonos]
  setup:
    media_player.sonos: {state: playing}
  expect_changes:
    media_player.sonos:
      attributes: {media_track: 4}
- sentences: [find my phone]
  expect_changes:
    script.phone: {state: '1'}
- sentences: [take marmalade off the shopping list]
  expect_changes:
    todo.grocery:
      state: '2'
      attributes:
        todo_items: [rye bread, tea bags]
- sentences: [turn the workshop heater off]
  expect_changes:
    climate.shop: {state: 'off'}
