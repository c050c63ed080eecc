category: loose
tests:
- sentences: [would you be a dear and put the porch light on, we've got company coming up the walk so let's have the porch light on]
  expect_changes:
    light.porch: {state: 'on'}
- sentences: [I'm all finished with the iron you can shut it off now]
  expect_changes:
    switch.iron: {state: 'off'}
- sentences: [I wouldn't mind having the fireplace on, how about getting the fireplace going]
  expect_changes:
    switch.fireplace: {state: 'on'}
- sentences: [can we play with the train set please turn it on]
  speaker_area: rec
  expect_changes:
    switch.train: {state: 'on'}
- sentences: [oh for heaven's sake somebody's left the laundry light on again turn it off would you]
  expect_changes:
    light.laundry: {state: 'off'}
- sentences: [it's too dark in here I can't see to thread the needle]
  speaker_area: sewing
  expect_changes:
    light.sewing: {state: 'on'}
- sentences: [we don't need the hall light on anymore]
  expect_changes:
    light.hall: {state: 'off'}
- sentences: [I'd like it about 22 degrees in the sunroom if you don't mind]
  expect_changes:
    climate.sunroom:
      attributes: {temperature: 22}
- sentences: [we're out of maple syrup better add that to the shopping list]
  expect_changes:
    todo.grocery:
      state: '4'
      attributes:
        todo_items: [rye bread, marmalade, tea bags, maple syrup]
- sentences: [might as well roll the awning out]
  expect_changes:
    cover.awning: {state: open}
- sentences: [make sure the front door's locked will you]
  expect_changes:
    lock.front: {state: locked}
- sentences: [um can you make my night light be green]
  speaker_area: spare
  expect_changes:
    light.moon: {state: 'on'}
  ignore_changes:
    light.moon: [color_mode, color_temp_kelvin, color_temp, rgb_color, hs_color, xy_color]
- sentences: [sorry to bother you but could the dehumidifier go off for now thanks]
  expect_changes:
    switch.dehum: {state: 'off'}
- sentences: [the tomatoes have had enough water shut off the soaker hose]
  setup:
    valve.soaker: {state: open}
  expect_changes:
    valve.soaker: {state: closed}
- sentences: [I'm heading to bed shortly so could you get the electric blanket going]
  expect_changes:
    switch.blanket: {state: 'on'}
- sentences: [nana says I can have the patio lanterns on so turn them on please]
  expect_changes:
    light.patio: {state: 'on'}
- sentences: [that's enough of the kitchen radio pause it eh]
  expect_changes:
    media_player.radio: {state: paused}
