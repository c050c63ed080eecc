# Model-labelled.
category: multiple
tests:
- turns: ['We''re expecting company, so unlock the front door and put the yard floodlight on.', Yes.]
  expect_changes:
    lock.front: {state: unlocked}
    light.flood: {state: 'on'}
- sentences: ['Turn off the electric fence and put the steading lights on, if you would.']
  expect_changes:
    switch.fence: {state: 'off'}
    light.steading: {state: 'on'}
- sentences: ['Radio off, hall light off, and landing light on, thank you.']
  expect_changes:
    media_player.radio: {state: 'off'}
    light.hall: {state: 'off'}
    light.landing: {state: 'on'}
- sentences: ['Would you open the roof blinds halfway and start the conservatory fan?']
  expect_changes:
    cover.roof:
      attributes: {current_position: 50}
      state: open
    fan.cons: {state: 'on'}
- sentences: ['Put the kettle on and pause the radio, please, that''s the minister at the door.']
  expect_changes:
    switch.kettle: {state: 'on'}
    media_player.radio: {state: paused}
- sentences: ['I''m going out to check the ewes, so put on the yard floodlight and the byre light.']
  expect_changes:
    light.flood: {state: 'on'}
    light.byre: {state: 'on'}
- sentences: ['Close the sitting room curtains and put the standard lamp on, would you?']
  expect_changes:
    cover.sit: {state: closed}
    switch.standard: {state: 'on'}
- sentences: ['Lock the back door, shut the road end gate and put the hall light off.']
  expect_changes:
    lock.back: {state: locked}
    cover.gate: {state: closed}
    light.hall: {state: 'off'}
- sentences: ['Could we have the immersion heater on, and the towel rail as well?']
  expect_changes:
    switch.immersion: {state: 'on'}
    switch.towel: {state: 'on'}
- sentences: [Set the bedroom radiator to nineteen and the sitting room one to sixteen.]
  expect_changes:
    climate.bed:
      attributes: {temperature: 19}
    climate.sit:
      attributes: {temperature: 16}
- sentences: ['Add butter and leeks to the shopping list, please.']
  expect_changes:
    todo.shop:
      attributes:
        todo_items: [oatcakes, marmalade, firelighters, butter, leeks]
      state: '5'
- sentences: ['Kitchen spotlights off and the table pendant on at sixty per cent, please.']
  expect_changes:
    light.kit: {state: 'off'}
    light.pulley:
      attributes: {brightness: 153}
      state: 'on'
- sentences: ['Open the greenhouse vent, and while you''re at it turn off the propagator.']
  expect_changes:
    cover.vent: {state: open}
    switch.prop: {state: 'off'}
- sentences: ['Put on both bedside lamps and the electric blanket, we''re coming up.']
  expect_changes:
    light.morag: {state: 'on'}
    light.alasdair: {state: 'on'}
    switch.blanket: {state: 'on'}
- sentences: ['Put the boot dryer on, and tell me how much oil is in the tank.']
  expect_changes:
    switch.boot: {state: 'on'}
  expect_response: ['38', thirty-eight]
- sentences: ['Start the hoover. Oh, and close the kitchen blind too.']
  expect_changes:
    vacuum.hamish: {state: cleaning}
    cover.kit: {state: closed}
