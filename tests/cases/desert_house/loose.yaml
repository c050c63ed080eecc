# Model-labelled.
category: loose
tests:
- sentences: ['So Aunt Carol''s coming around four and I want it to look nice, so, um, turn on the china cabinet light.']
  expect_changes:
    light.china: {state: 'on'}
- sentences: ['Can I pretty please have the lava lamp on?']
  expect_changes:
    switch.lava: {state: 'on'}
- sentences: ['Barnabee, sugar, would you be a dear and cut my reading lamp on?', 'Well, I''m fixing to do my crossword, so I''ll be needing that
      reading lamp on.']
  expect_changes:
    light.reading: {state: 'on'}
  speaker_area: casita_bedroom
- sentences: ['Okay so we''re, we''re all heading out back, go ahead and get the misters going.', 'Any chance you could fire up the misters?']
  expect_changes:
    switch.mist: {state: 'on'}
- sentences: [Barnabee Barnabee can you do the waterfall please please please]
  expect_changes:
    switch.waterfall: {state: 'on'}
- sentences: ['I reckon that roast is done, you can cut off the crock pot now.']
  expect_changes:
    switch.crock: {state: 'off'}
- sentences: [I can't see a thing in this pantry.]
  expect_changes:
    light.pantry: {state: 'on'}
- sentences: ['The sun''s just beating in through those west shades, close ''em for me.']
  expect_changes:
    cover.west: {state: closed}
- sentences: ['Hey Barnabee, I need you to, what''s the word, mute. Mute the Samsung TV.']
  expect_changes:
    media_player.tv:
      attributes: {is_volume_muted: true}
- sentences: ['We''re about out of grits, so put that on the grocery list.']
  expect_changes:
    todo.groc:
      state: '4'
      attributes:
        todo_items: [buttermilk, tortillas, eggs, grits]
- sentences: ['Lord, my back. Turn that heating pad on, would you?']
  expect_changes:
    switch.pad: {state: 'on'}
- sentences: ['Would you mind terribly shutting the casita blinds?']
  expect_changes:
    cover.cblind: {state: closed}
- sentences: ['So the thing is I have to print this form, so, yeah, printer on.']
  expect_changes:
    switch.printer: {state: 'on'}
- sentences: ['I don''t need the box fan anymore, thank you kindly.']
  expect_changes:
    fan.box: {state: 'off'}
- sentences: [Tell Dusty to get to work.]
  expect_changes:
    vacuum.vac: {state: cleaning}
- sentences: ['Make sure that patio door''s locked, will you.']
  expect_changes:
    lock.patiolock: {state: locked}
- sentences: ['It''s movie night, Barnabee! Set it up!']
  expect_changes:
    scene.movie: {state: '1'}
- sentences: ['Let''s have the, oh what do you call them, the string lights on.']
  expect_changes:
    light.string: {state: 'on'}
- sentences: [Kill the hallway light.]
  expect_changes:
    light.hall: {state: 'off'}
