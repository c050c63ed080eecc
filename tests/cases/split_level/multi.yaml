# Model-labelled.
category: multi
tests:
- sentences: [HRV off and workbench light on.]
  expect_changes:
    switch.hrv: {state: 'off'}
    light.work: {state: 'on'}
- sentences: [Both bedsides to twenty percent and the electric blanket on.]
  expect_changes:
    light.hbed:
      state: 'on'
      attributes: {brightness: 51}
    light.abed:
      state: 'on'
      attributes: {brightness: 51}
    switch.blanket: {state: 'on'}
- sentences: [Jug on and rangehood on.]
  expect_changes:
    switch.jug: {state: 'on'}
    fan.range: {state: 'on'}
- sentences: [Shut the lounge curtains and put the lounge heat pump on twenty-two.]
  expect_changes:
    cover.lcurt: {state: closed}
    climate.hp:
      attributes: {temperature: 22.0}
- sentences: ['Key light on, office blind down, I''ve got a call.']
  expect_changes:
    light.key: {state: 'on'}
    cover.ablind: {state: closed}
- sentences: ['Lock the back door, shut the gate and kill the rumpus lights.']
  expect_changes:
    lock.back: {state: locked}
    cover.gate: {state: closed}
    light.rumpus: {state: 'off'}
- sentences: ['Stick bread, capsicum and mince on the shopping list.']
  expect_changes:
    todo.shop:
      state: '6'
      attributes:
        todo_items: [marmite, kumara, oat milk, bread, capsicum, mince]
- sentences: [Dining pendant to forty and the kitchen downlights to twenty.]
  expect_changes:
    light.pend:
      state: 'on'
      attributes: {brightness: 102}
    light.down:
      state: 'on'
      attributes: {brightness: 51}
- sentences: ['Festoons and spa pump on, it''s been that sort of week.']
  expect_changes:
    light.festoon: {state: 'on'}
    switch.spa: {state: 'on'}
- sentences: [Pause the kitchen Sonos then start Gerald.]
  expect_changes:
    media_player.kspk: {state: paused}
    vacuum.vac: {state: cleaning}
- sentences: [Turn off the oil heater and turn on the electric blanket.]
  expect_changes:
    switch.oil: {state: 'off'}
    switch.blanket: {state: 'on'}
- sentences: [Put the car charger on and tell me what the Leaf battery's at.]
  expect_changes:
    switch.leaf: {state: 'on'}
  expect_response: ['62']
- sentences: [Feed the cat and switch off the coffee machine.]
  expect_changes:
    script.cat: {state: '1'}
    switch.rocket: {state: 'off'}
- sentences: [Open the vege garden tap and the lawn sprinkler.]
  expect_changes:
    valve.vege: {state: open}
    valve.lawn: {state: open}
- sentences: [Lock the front door and arm the alarm for the night.]
  expect_changes:
    lock.front: {state: locked}
    alarm_control_panel.alarm: {state: armed_night}
- sentences: ['Turn off the towel rail, the dehumidifier and the tower fan.']
  expect_changes:
    switch.rail: {state: 'off'}
    switch.dehum: {state: 'off'}
    fan.tower: {state: 'off'}
- sentences: ['Standard lamp on, lounge ceiling off, sweet.']
  expect_changes:
    switch.standard: {state: 'on'}
    light.lounge: {state: 'off'}
