# Model-labelled.
category: ambiguity
tests:
- turns: [Turn off the ceiling fan., The living room.]
  expect_changes:
    fan.gfan: {state: 'off'}
  setup:
    fan.jfan: {state: 'on'}
- turns: [Set the temperature to seventy-five., The casita.]
  expect_changes:
    climate.split:
      attributes: {temperature: 75.0}
- turns: [Open the shades., Master.]
  expect_changes:
    cover.blackout: {state: open}
  setup:
    cover.west: {state: closed}
- turns: [Turn on the ceiling fan., Josie's.]
  expect_changes:
    fan.jfan: {state: 'on'}
  setup:
    fan.gfan: {state: 'off'}
- turns: [Ceiling fan on., The one in Josie's room.]
  expect_changes:
    fan.jfan: {state: 'on'}
  setup:
    fan.gfan: {state: 'off'}
- turns: [Cut the ceiling fan on., 'Uh, master bedroom.']
  expect_changes:
    fan.mfan: {state: 'on'}
  setup:
    fan.gfan: {state: 'off'}
- turns: [Turn on the nightstand light., Denise's.]
  expect_changes:
    light.dee: {state: 'on'}
- turns: [Set the nightstand to twenty percent., Ray's one.]
  expect_changes:
    light.ray:
      state: 'on'
      attributes: {brightness: 51}
- turns: [Turn on the nightstand light., Both of them.]
  expect_changes:
    light.ray: {state: 'on'}
    light.dee: {state: 'on'}
- turns: [Turn on the nightstand light., 'Oh, forget it.']
  expect_changes: {}
- turns: [Turn off the TV., Mamaw's.]
  expect_changes:
    media_player.ctv: {state: 'off'}
  setup:
    media_player.ctv: {state: playing}
- turns: [Close the blinds., In the office.]
  expect_changes:
    cover.oblind: {state: closed}
- turns: [Lock the door., The patio one.]
  expect_changes:
    lock.patiolock: {state: locked}
- turns: [Unlock the door., Front.]
  expect_changes:
    lock.front: {state: unlocked}
  setup:
    lock.patiolock: {state: locked}
    lock.clock: {state: locked}
- turns: [Open the valve., The citrus.]
  expect_changes:
    valve.drip: {state: open}
- sentences: [Turn on the nightstand.]
  expect_changes: {}
  expect_response: [which, Ray, Denise]
- sentences: [Turn on the ceiling fan.]
  expect_changes: {}
  setup:
    fan.gfan: {state: 'off'}
  expect_response: [which, where, what room, Josie]
