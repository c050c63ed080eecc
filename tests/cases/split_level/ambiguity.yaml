# Model-labelled.
category: ambiguity
tests:
- turns: [Turn the extractor off., The loo.]
  expect_changes:
    fan.bext: {state: 'off'}
  setup:
    fan.eext: {state: 'on'}
    fan.bext: {state: 'on'}
- turns: [Shut the curtains., 'Lounge, ta.']
  expect_changes:
    cover.lcurt: {state: closed}
  setup:
    cover.bcurt: {state: open}
- turns: [Heat pump off., Both of them.]
  expect_changes:
    climate.hp: {state: 'off'}
    climate.bhp: {state: 'off'}
  setup:
    climate.bhp: {state: heat}
- turns: [Turn on the desk lamp., Hamish's.]
  expect_changes:
    light.hdesk: {state: 'on'}
  setup:
    light.adesk: {state: 'off'}
- turns: [Desk lamp on., The downstairs one.]
  expect_changes:
    light.hdesk: {state: 'on'}
  setup:
    light.adesk: {state: 'off'}
- turns: [Extractor fan on., Ensuite.]
  expect_changes:
    fan.eext: {state: 'on'}
- turns: [Turn on the extractor., Upstairs.]
  expect_changes:
    fan.eext: {state: 'on'}
- turns: [Bedside light on., 'Aroha''s, obviously.']
  expect_changes:
    light.abed: {state: 'on'}
- turns: [Turn on the bedside light., Both.]
  expect_changes:
    light.abed: {state: 'on'}
    light.hbed: {state: 'on'}
- turns: [Turn on the extractor fan., 'Nah, don''t worry about it.']
  expect_changes: {}
- turns: [Set the heat pump to nineteen., Lounge.]
  expect_changes:
    climate.hp:
      attributes: {temperature: 19.0}
  setup:
    climate.bhp: {state: heat}
- turns: [Open the curtains., Bedroom ones.]
  expect_changes:
    cover.bcurt: {state: open}
  setup:
    cover.lcurt: {state: closed}
- turns: [Lock the door., Back.]
  expect_changes:
    lock.back: {state: locked}
- turns: [Close the blind., Dining.]
  expect_changes:
    cover.dblind: {state: closed}
- turns: [Turn the TV off., The rumpus one.]
  expect_changes:
    media_player.rtv: {state: 'off'}
  setup:
    media_player.rtv: {state: playing}
- turns: [Desk lamp to sixty percent., Aroha's office.]
  expect_changes:
    light.adesk:
      state: 'on'
      attributes: {brightness: 153}
  setup:
    light.hdesk: {state: 'on'}
- sentences: [Turn on the extractor fan.]
  expect_changes: {}
  expect_response: [which, ensuite, where, what room]
- sentences: [Bedside on.]
  expect_changes: {}
  expect_response: [which, Hamish, Aroha]
