# Model-labelled.
category: multi
tests:
- sentences: ['Shut the garage door and, um, and the RV gate.']
  expect_changes:
    cover.garage: {state: closed}
    cover.gate: {state: closed}
  setup:
    cover.garage: {state: open}
    cover.gate: {state: open}
- sentences: ['Box fan off, reading lamp on, and bless your heart.']
  expect_changes:
    fan.box: {state: 'off'}
    light.reading: {state: 'on'}
- sentences: ['Turn on the pool light and the waterfall and, oh, the spa jets too.']
  expect_changes:
    light.pool: {state: 'on'}
    switch.waterfall: {state: 'on'}
    switch.spa: {state: 'on'}
- sentences: ['Cut off the Tiffany lamp and lock the casita door, I''m going to bed.']
  expect_changes:
    switch.tiffany: {state: 'off'}
    lock.clock: {state: locked}
- sentences: ['Close the west shades and then, um, set the main thermostat to seventy-three.']
  expect_changes:
    cover.west: {state: closed}
    climate.main:
      attributes: {temperature: 73.0}
- sentences: ['Island pendants on, kitchen cans off.']
  expect_changes:
    light.island: {state: 'on'}
    light.cans: {state: 'off'}
- sentences: [Put the chandelier at sixty percent and the hallway at twenty.]
  expect_changes:
    light.chand:
      state: 'on'
      attributes: {brightness: 153}
    light.hall:
      state: 'on'
      attributes: {brightness: 51}
- sentences: [Add okra and bacon to the grocery list.]
  expect_changes:
    todo.groc:
      state: '5'
      attributes:
        todo_items: [buttermilk, tortillas, eggs, okra, bacon]
- sentences: ['Pause the Samsung TV, turn on the chandelier, and turn off the crock pot.']
  expect_changes:
    media_player.tv: {state: paused}
    light.chand: {state: 'on'}
    switch.crock: {state: 'off'}
- sentences: [Turn on my unicorn lamp and turn off my ceiling light and turn on my fan.]
  expect_changes:
    light.unicorn: {state: 'on'}
    fan.jfan: {state: 'on'}
    light.josie: {state: 'off'}
  speaker_area: josies_room
- sentences: [Lock the patio door and arm the alarm for night.]
  expect_changes:
    lock.patiolock: {state: locked}
    alarm_control_panel.alarm: {state: armed_night}
- sentences: [Start the coffee maker and tell me how warm the pool is.]
  expect_changes:
    switch.coffee: {state: 'on'}
  expect_response: ['86']
- sentences: ['Open the awning, and while you''re at it turn on the misters.']
  expect_changes:
    cover.awning: {state: open}
    switch.mist: {state: 'on'}
- sentences: [Turn on the front porch and entry lights.]
  expect_changes:
    light.porch: {state: 'on'}
    light.entry: {state: 'on'}
- sentences: [Open the citrus drip line and put limes on the shopping list.]
  expect_changes:
    valve.drip: {state: open}
    todo.groc:
      state: '4'
      attributes:
        todo_items: [buttermilk, tortillas, eggs, limes]
- sentences: ['Start Dusty and, hang on, what else, oh, shop lights on.']
  expect_changes:
    vacuum.vac: {state: cleaning}
    light.shop: {state: 'on'}
