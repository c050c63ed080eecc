# Model-labelled.
category: follow_up
tests:
- turns: ['Is the back door locked?', 'Well, you''d better lock it, then.']
  expect_changes:
    lock.back: {state: locked}
- turns: ['Put the wall lights on, please.', 'Oh, that''s a bit much, make them twenty per cent.']
  expect_changes:
    light.sconce:
      attributes: {brightness: 51}
      state: 'on'
- turns: [Put the byre light on., 'And the yard floodlight too, please.']
  expect_changes:
    light.byre: {state: 'on'}
    light.flood: {state: 'on'}
- turns: [Put the landing light on., 'Sorry, I meant the bathroom light.']
  expect_changes:
    light.bath: {state: 'on'}
- turns: [Set the sitting room radiator to twenty-three., 'No, on second thoughts make it twenty-one.']
  expect_changes:
    climate.sit:
      attributes: {temperature: 21}
- turns: [Turn off the slow cooker., 'Oh dear, undo that, it''s not ready.']
  expect_changes: {}
- turns: [Put the kettle on., Close the kitchen blind., 'Undo that last one, please.']
  expect_changes:
    switch.kettle: {state: 'on'}
- sentences: ['Put on the towel rail, no, sorry, the immersion heater.']
  expect_changes:
    switch.immersion: {state: 'on'}
- turns: ['How warm is the kitchen?', 'And what about the greenhouse?']
  expect_changes: {}
  expect_response: ['13.5', thirteen, '14']
- turns: ['Is the propagator on?', 'Switch it off for me, would you?']
  expect_changes:
    switch.prop: {state: 'off'}
- turns: [Set the bedroom radiator to twenty., 'Actually, put it back the way it was.']
  expect_changes: {}
- turns: [Put oatmeal on the shopping list., And treacle as well.]
  expect_changes:
    todo.shop:
      attributes:
        todo_items: [oatcakes, marmalade, firelighters, oatmeal, treacle]
      state: '5'
- turns: [Put the bathroom extractor on., 'Thank you, that''s very kind.']
  expect_changes:
    fan.bath: {state: 'on'}
- turns: [Open the trough valve., 'That''s it full, you can shut it again.']
  expect_changes: {}
- turns: [Turn off the hall light., 'Do the same in the kitchen, please.']
  expect_changes:
    light.hall: {state: 'off'}
    light.kit: {state: 'off'}
- turns: ['Disarm the house alarm, please.', 'Yes, please.']
  expect_changes:
    alarm_control_panel.house: {state: disarmed}
  setup:
    alarm_control_panel.house: {state: armed_night}
