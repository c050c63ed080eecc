# Model-labelled.
category: loose
tests:
- sentences: ['I''ve to mend a wire, so I''d be obliged if you''d turn the electric fence off.']
  expect_changes:
    switch.fence: {state: 'off'}
- sentences: ['Barnabee, would you be so good as to put the kettle on?', 'I''m gasping for a cup of tea, so could we have the kettle on?']
  expect_changes:
    switch.kettle: {state: 'on'}
- sentences: ['I wonder if you''d mind shutting the hen house hatch, there''s been a fox about.', 'That''s the hens all in, so you can close the hen house hatch now.']
  expect_changes:
    cover.hen: {state: closed}
- sentences: ['My feet are like ice. Pop the electric blanket on, there''s a dear.']
  expect_changes:
    switch.blanket: {state: 'on'}
- sentences: ['I''m wanting a bath later, so we''d better have the immersion heater on.']
  expect_changes:
    switch.immersion: {state: 'on'}
- sentences: ['We''ll not be needing the hall light any more, thank you.', 'Barnabee, put the hall light out, would you, it''s only wasting electricity.']
  expect_changes:
    light.hall: {state: 'off'}
- sentences: ['I can''t see a thing in the boot room, could you give me some light?']
  expect_changes:
    light.boot: {state: 'on'}
- sentences: ['Fiona''s coming to stay, so would you put the spare room radiator on for her?']
  expect_changes:
    climate.spare: {state: heat}
- sentences: ['Hamish is frightening the cat, send him back to his dock, please.']
  expect_changes:
    vacuum.hamish: {state: returning}
  setup:
    vacuum.hamish: {state: cleaning}
- sentences: ['Before I forget, we''re nearly out, so put teabags on the shopping list.']
  expect_changes:
    todo.shop:
      attributes:
        todo_items: [oatcakes, marmalade, firelighters, teabags]
      state: '4'
- sentences: ['I''ve got the marmalade now, so you can tick that off the shopping list.']
  expect_changes:
    todo.shop:
      attributes:
        todo_items: [oatcakes, firelighters]
      state: '2'
- sentences: ['That''s the phone ringing, mute the wireless a minute, would you?']
  expect_changes:
    media_player.radio:
      attributes: {is_volume_muted: true}
- sentences: ['I don''t suppose you could lock the workshop door? I''ve my slippers on.']
  expect_changes:
    lock.work: {state: locked}
- sentences: ['Good morning, Barnabee. It would be lovely to have the bedroom curtains open.']
  expect_changes:
    cover.bed: {state: open}
- sentences: ['I think nineteen would do nicely for the bedroom radiator, if it''s no bother.']
  expect_changes:
    climate.bed:
      attributes: {temperature: 19}
- sentences: ['The quad must be full by now, so the quad charger can go off.']
  expect_changes:
    switch.charger: {state: 'off'}
