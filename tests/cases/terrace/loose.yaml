# Model-labelled.
category: loose
tests:
- sentences: ['Barnabee, stick the kettle on, would you', 'Get the kettle on, I''m gasping']
  expect_changes:
    switch.kettle: {state: 'on'}
- sentences: [Knock the landing light off for us]
  expect_changes:
    light.landing: {state: 'off'}
- sentences: ['Do us a favour and draw the front room curtains, it''s gone dark']
  expect_changes:
    cover.switchbot_curtain: {state: closed}
- sentences: ['Our Erin''s left her straighteners on again, turn them off']
  expect_changes:
    switch.straighteners: {state: 'off'}
- sentences: ['Any chance you could bob the electric blanket on, love?']
  expect_changes:
    switch.meross_mss210: {state: 'on'}
- sentences: [I can't see a thing down in the cellar]
  expect_changes:
    light.cellar: {state: 'on'}
- sentences: ['Barnabee make sure the front door''s locked, ta']
  expect_changes:
    lock.front_door: {state: locked}
- sentences: [Send the hoover round please]
  expect_changes:
    vacuum.eufy: {state: cleaning}
- sentences: ['We''ve run out of brown sauce, stick it on the shopping list']
  expect_changes:
    todo.shopping_list:
      state: '4'
      attributes:
        todo_items: [milk, barm cakes, tea bags, brown sauce]
- sentences: ['Whack the heating up to 22, it''s Baltic']
  expect_changes:
    climate.hive:
      attributes: {temperature: 22}
- sentences: [The slow cooker wants turning off now]
  expect_changes:
    switch.slow_cooker: {state: 'off'}
- sentences: [Can we have the yard light on a sec]
  expect_changes:
    light.yard: {state: 'on'}
- sentences: ['Skip this song, it''s doing me head in']
  expect_changes:
    media_player.kitchen_sonos:
      attributes: {media_track: 4}
- sentences: ['Quick, turn the mains water off, there''s a pipe burst']
  expect_changes:
    valve.stopcock: {state: closed}
- sentences: ['That''s enough hoovering, send it back to its dock']
  expect_changes:
    vacuum.eufy: {state: returning}
  setup:
    vacuum.eufy: {state: cleaning}
- sentences: ['I''m done with the dehumidifier, it can go off']
  expect_changes:
    switch.dehumidifier: {state: 'off'}
