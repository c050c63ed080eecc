# Model-labelled.
category: followup
tests:
- turns: [Dining pendant on., Bit much. Twenty percent.]
  expect_changes:
    light.pend:
      state: 'on'
      attributes: {brightness: 51}
- turns: ['Is the towel rail on?', Course it is. Turn it off.]
  expect_changes:
    switch.rail: {state: 'off'}
- turns: [Festoons on., Deck lights too.]
  expect_changes:
    light.festoon: {state: 'on'}
    light.deck: {state: 'on'}
- turns: [Turn on the laundry light., 'Sorry, meant the bathroom.']
  expect_changes:
    light.bath: {state: 'on'}
- turns: [Shut the dining blind., 'Yeah nah, undo that.']
  expect_changes: {}
- turns: [Rumpus lights off., 'Whoops, put them back on.']
  expect_changes: {}
- turns: [Lounge heat pump to twenty-five., 'Scratch that, put it back.']
  expect_changes: {}
- turns: [Lounge heat pump to twenty-three., 'Actually, twenty-one''ll do.']
  expect_changes:
    climate.hp:
      attributes: {temperature: 21.0}
- sentences: ['Turn on the entry light, nah, the scullery light.']
  expect_changes:
    light.scull: {state: 'on'}
- turns: [Add coffee to the shopping list., And gingernuts.]
  expect_changes:
    todo.shop:
      state: '5'
      attributes:
        todo_items: [marmite, kumara, oat milk, coffee, gingernuts]
- turns: ['Is the back door locked?', 'Well, lock it then.']
  expect_changes:
    lock.back: {state: locked}
- turns: ['How warm''s Aroha''s office?', 'And Hamish''s?']
  expect_changes: {}
  expect_response: ['14.5']
- turns: [Open the skylight., 'Hang on, it''s hosing down. Shut it.']
  expect_changes:
    cover.velux: {state: closed}
- turns: [Turn on the ensuite extractor fan., Same in the bathroom.]
  expect_changes:
    fan.eext: {state: 'on'}
    fan.bext: {state: 'on'}
- turns: [Disarm the alarm., Yep.]
  expect_changes:
    alarm_control_panel.alarm: {state: disarmed}
  setup:
    alarm_control_panel.alarm: {state: armed_home}
- turns: [Disarm the alarm., 'Yeah, nah.']
  expect_changes: {}
  setup:
    alarm_control_panel.alarm: {state: armed_home}
- turns: ['Is the garage door shut?', Open it., 'Yeah, go on.']
  expect_changes:
    cover.garage: {state: open}
- turns: [Pause the kitchen Sonos., 'Righto, carry on playing.']
  expect_changes:
    media_player.kspk: {state: playing}
