# Model-labelled.
category: speech_slips
tests:
- sentences: [turn off the h r v]
  expect_changes:
    switch.hrv: {state: 'off'}
- sentences: [put the electric blank it on]
  expect_changes:
    switch.blanket: {state: 'on'}
- sentences: [um shut the the drive way gate]
  expect_changes:
    cover.gate: {state: closed}
- sentences: [turn on the range hood, turn on the range would]
  expect_changes:
    fan.range: {state: 'on'}
- sentences: [lounge heat pump to twenty too, set the lounge hate pump to twenty two]
  expect_changes:
    climate.hp:
      attributes: {temperature: 22.0}
- sentences: [turn on the dick lights, turn on the duck lights]
  expect_changes:
    light.deck: {state: 'on'}
- sentences: [turn of the heated towel rale]
  expect_changes:
    switch.rail: {state: 'off'}
- sentences: [barnaby chuck the fest tunes on]
  expect_changes:
    light.festoon: {state: 'on'}
- sentences: [lock the beck door]
  expect_changes:
    lock.back: {state: locked}
- sentences: [open the sky light]
  expect_changes:
    cover.velux: {state: open}
- sentences: [turn off the rumpers lights]
  expect_changes:
    light.rumpus: {state: 'off'}
- sentences: [turn on the on suite extractor fan]
  expect_changes:
    fan.eext: {state: 'on'}
- sentences: [dining pendent to sixty per cent]
  expect_changes:
    light.pend:
      state: 'on'
      attributes: {brightness: 153}
- sentences: [add eggs to the shopping lust]
  expect_changes:
    todo.shop:
      state: '4'
      attributes:
        todo_items: [marmite, kumara, oat milk, eggs]
- sentences: [turn the stare lights off]
  expect_changes:
    light.stairs: {state: 'off'}
- sentences: [turn on the veggie garden tap]
  expect_changes:
    valve.vege: {state: open}
- sentences: [turn off the d humidifier]
  expect_changes:
    switch.dehum: {state: 'off'}
