# Model-labelled.
category: plain
tests:
- sentences: ['Turn on the, uh, the pantry light.', 'Cut on the light in the pantry, please.']
  expect_changes:
    light.pantry: {state: 'on'}
- sentences: ['Set the chandelier to, let''s say, forty percent.']
  expect_changes:
    light.chand:
      state: 'on'
      attributes: {brightness: 102}
- sentences: [Make my unicorn lamp blue!]
  expect_changes:
    light.unicorn:
      state: 'on'
      attributes:
        rgb_color: [0, 0, 255]
  speaker_area: josies_room
- sentences: [Switch on the floor lamp.]
  expect_changes:
    switch.floorlamp: {state: 'on'}
- sentences: [Cut the crock pot off.]
  expect_changes:
    switch.crock: {state: 'off'}
- sentences: [Put the box fan on fifty percent.]
  expect_changes:
    fan.box:
      state: 'on'
      attributes: {percentage: 50}
- sentences: [Let the west shades down.]
  expect_changes:
    cover.west: {state: closed}
- sentences: ['I want the office blinds at, oh, twenty-five percent.']
  expect_changes:
    cover.oblind:
      state: open
      attributes: {current_position: 25}
- sentences: [Open up the pool fill valve.]
  expect_changes:
    valve.fill: {state: open}
- sentences: [Shut the water main off.]
  expect_changes:
    valve.water: {state: closed}
- sentences: ['Lock the casita door for me, hon.']
  expect_changes:
    lock.clock: {state: locked}
- sentences: [Unlock the front door.]
  expect_changes:
    lock.front: {state: unlocked}
- sentences: [Open the garage door.]
  expect_changes:
    cover.garage: {state: open}
- sentences: [Set the main thermostat on seventy-four.]
  expect_changes:
    climate.main:
      attributes: {temperature: 74.0}
- sentences: [Put the mini split in heat mode.]
  expect_changes:
    climate.split: {state: heat}
- sentences: [Pause the Samsung.]
  expect_changes:
    media_player.tv: {state: paused}
- sentences: ['Skip this song, it''s boring.']
  expect_changes:
    media_player.kspk:
      attributes: {media_track: 4}
  speaker_area: kitchen
- sentences: [Switch the Samsung TV over to cable.]
  expect_changes:
    media_player.tv:
      attributes: {source: Cable}
- sentences: [Start Dusty.]
  expect_changes:
    vacuum.vac: {state: cleaning}
- sentences: [Send the Roomba back to his dock.]
  expect_changes:
    vacuum.vac: {state: returning}
  setup:
    vacuum.vac: {state: cleaning}
- sentences: [Do the pool party scene.]
  expect_changes:
    scene.party: {state: '1'}
- sentences: [Run Josie bedtime.]
  expect_changes:
    script.bedtime: {state: '1'}
- sentences: [Put cornmeal on the grocery list.]
  expect_changes:
    todo.groc:
      state: '4'
      attributes:
        todo_items: [buttermilk, tortillas, eggs, cornmeal]
- sentences: [Cross eggs off the shopping list.]
  expect_changes:
    todo.groc:
      state: '2'
      attributes:
        todo_items: [buttermilk, tortillas]
- sentences: ['Arm the alarm in, um, home mode.']
  expect_changes:
    alarm_control_panel.alarm: {state: armed_home}
