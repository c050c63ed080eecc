# Model-labelled.
category: plain
tests:
- sentences: ['Skip to the next track on the kitchen radio, please.']
  expect_changes:
    media_player.radio:
      attributes: {media_track: 4}
- sentences: [Set the wireless volume to twenty per cent.]
  expect_changes:
    media_player.radio:
      attributes: {volume_level: 0.2}
- sentences: ['Put the byre light on, please.', 'Would you switch on the light in the byre?']
  expect_changes:
    light.byre: {state: 'on'}
- sentences: ['Switch off the slow cooker, please, the stew''s done.']
  expect_changes:
    switch.slow: {state: 'off'}
- sentences: ['Put the standard lamp on, please.']
  expect_changes:
    switch.standard: {state: 'on'}
- sentences: ['Set the wall lights to forty per cent, please.']
  expect_changes:
    light.sconce:
      attributes: {brightness: 102}
      state: 'on'
- sentences: ['Make the conservatory lantern red, please.']
  expect_changes:
    light.cons:
      attributes:
        rgb_color: [255, 0, 0]
      state: 'on'
- sentences: [Set the conservatory fan to half speed.]
  expect_changes:
    fan.cons:
      attributes: {percentage: 50}
      state: 'on'
- sentences: ['Draw the sitting room curtains, please, it''s getting dark.']
  expect_changes:
    cover.sit: {state: closed}
- sentences: [Open the greenhouse vent to thirty per cent.]
  expect_changes:
    cover.vent:
      attributes: {current_position: 30}
      state: open
- sentences: ['Open the trough valve, please.']
  expect_changes:
    valve.trough: {state: open}
- sentences: ['Turn off the mains stopcock, the plumber''s here.']
  expect_changes:
    valve.stopcock: {state: closed}
- sentences: ['Lock the back door, please.']
  expect_changes:
    lock.back: {state: locked}
- sentences: ['Unlock the bothy door, please.']
  expect_changes:
    lock.bothy: {state: unlocked}
- sentences: [Set the sitting room radiator to twenty-two degrees.]
  expect_changes:
    climate.sit:
      attributes: {temperature: 22}
- sentences: ['Pause the kitchen radio, please.']
  expect_changes:
    media_player.radio: {state: paused}
- sentences: [Switch the telly over to BBC iPlayer.]
  expect_changes:
    media_player.tv:
      attributes: {source: BBC iPlayer}
  setup:
    media_player.tv: {state: playing}
- sentences: ['Start Hamish, please.']
  expect_changes:
    vacuum.hamish: {state: cleaning}
- sentences: ['Put on the Fireside scene, please.']
  expect_changes:
    scene.fireside: {state: '1'}
- sentences: ['Run the bedtime routine, thank you.']
  expect_changes:
    script.bedtime: {state: '1'}
- sentences: ['Add porridge oats to the shopping list, please.']
  expect_changes:
    todo.shop:
      attributes:
        todo_items: [oatcakes, marmalade, firelighters, porridge oats]
      state: '4'
- sentences: [Set the house alarm to night mode.]
  expect_changes:
    alarm_control_panel.house: {state: armed_night}
- sentences: ['Open the garage door, please.']
  expect_changes:
    cover.garage: {state: open}
