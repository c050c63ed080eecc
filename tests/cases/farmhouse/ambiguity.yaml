# Model-labelled.
category: ambiguity
tests:
- turns: ['Could you put the ceiling light off?', 'Our bedroom, sorry.']
  expect_changes:
    light.bed: {state: 'off'}
  setup:
    light.bed: {state: 'on'}
    light.study: {state: 'on'}
- turns: ['Open the curtains, please.', The sitting room ones.]
  expect_changes:
    cover.sit: {state: open}
  setup:
    cover.sit: {state: closed}
- turns: ['Turn the radiator off, it''s like an oven.', Sitting room.]
  expect_changes:
    climate.sit: {state: 'off'}
- turns: ['Would you open the valve?', The trough.]
  expect_changes:
    valve.trough: {state: open}
- turns: ['Put the extractor off, please.', The one in the bathroom.]
  expect_changes:
    fan.bath: {state: 'off'}
  setup:
    fan.bath: {state: 'on'}
    fan.dust: {state: 'on'}
- turns: ['Put the ceiling light on, please.', The study.]
  expect_changes:
    light.study: {state: 'on'}
- turns: ['Would you switch on the ceiling light?', 'Oh, the one in the spare room.']
  expect_changes:
    light.spare: {state: 'on'}
- turns: ['Put the bedside lamp on, please.', Morag's.]
  expect_changes:
    light.morag: {state: 'on'}
- turns: [Turn the bedside lamp off., 'Alasdair''s one, please.']
  expect_changes:
    light.alasdair: {state: 'off'}
  setup:
    light.morag: {state: 'on'}
    light.alasdair: {state: 'on'}
- turns: [Put the bedside lamp on., 'Both of them, please.']
  expect_changes:
    light.morag: {state: 'on'}
    light.alasdair: {state: 'on'}
- turns: ['Set the radiator to nineteen, please.', In the bedroom.]
  expect_changes:
    climate.bed:
      attributes: {temperature: 19}
- turns: [Switch the extractor on., The dust one.]
  expect_changes:
    fan.dust: {state: 'on'}
- turns: ['Unlock the door, please.', The front door.]
  expect_changes:
    lock.front: {state: unlocked}
- turns: ['Put the fan on, would you?', Conservatory.]
  expect_changes:
    fan.cons: {state: 'on'}
- turns: [Put the ceiling light on., 'Och, never mind.']
  expect_changes: {}
- sentences: ['Would you put the bedside lamp on?', 'Unlock the door for me, please.']
  expect_changes: {}
  expect_response: [which, '?']
