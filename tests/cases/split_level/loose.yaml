# Model-labelled.
category: loose
tests:
- sentences: [The home brew's sulking. Pop its heat belt on.]
  expect_changes:
    switch.brew: {state: 'on'}
- sentences: [Some light on the landing wouldn't go amiss.]
  expect_changes:
    light.landing: {state: 'on'}
- sentences: ['Chuck the jug on, would ya.', 'Barnabee, boil the jug, there''s a good lad.', Wouldn't say no to the kettle going on.]
  expect_changes:
    switch.jug: {state: 'on'}
- sentences: ['Whack the electric blanket on, cheers.', 'Reckon you could flick the leccy blanket on?']
  expect_changes:
    switch.blanket: {state: 'on'}
- sentences: [Bung some Weet-Bix on the shopping list.]
  expect_changes:
    todo.shop:
      state: '4'
      attributes:
        todo_items: [marmite, kumara, oat milk, weet-bix]
- sentences: ['We''re clean out of tomato sauce, stick it on the shopping list.']
  expect_changes:
    todo.shop:
      state: '4'
      attributes:
        todo_items: [marmite, kumara, oat milk, tomato sauce]
- sentences: ['Gerald''s done enough damage, send him home.']
  expect_changes:
    vacuum.vac: {state: returning}
  setup:
    vacuum.vac: {state: cleaning}
- sentences: ['That''s probably enough out of the dehumidifier, you can turn it off.']
  expect_changes:
    switch.dehum: {state: 'off'}
- sentences: ['Bit dark in the laundry, eh. Sort it out.']
  expect_changes:
    light.laundry: {state: 'on'}
- sentences: ['If it''s not too much bother, the festoons could go on.', 'Festoons on, ta.']
  expect_changes:
    light.festoon: {state: 'on'}
- sentences: [Be a legend and shut the dining blind.]
  expect_changes:
    cover.dblind: {state: closed}
- sentences: ['Barnabee mate, kill the rumpus lights.']
  expect_changes:
    light.rumpus: {state: 'off'}
- sentences: [Don't suppose you'd lock the front door.]
  expect_changes:
    lock.front: {state: locked}
- sentences: [Crank up the spa pump.]
  expect_changes:
    switch.spa: {state: 'on'}
- sentences: [I think we've all heard enough from the kitchen Sonos. Pause it.]
  expect_changes:
    media_player.kspk: {state: paused}
- sentences: ['The lawn''s had plenty, knock the sprinkler off.']
  expect_changes:
    valve.lawn: {state: closed}
  setup:
    valve.lawn: {state: open}
