# Model-labelled.
category: everything
tests:
- sentences: ['Upstairs lights off, the lot.']
  expect_changes:
    light.adesk: {state: 'off'}
    light.bed: {state: 'off'}
    light.landing: {state: 'off'}
  setup:
    light.bed: {state: 'on'}
    light.landing: {state: 'on'}
- sentences: [Turn off all the lights outside.]
  expect_changes:
    light.festoon: {state: 'off'}
    light.drive: {state: 'off'}
  setup:
    light.festoon: {state: 'on'}
    light.drive: {state: 'on'}
- sentences: [Lights off downstairs., 'Kill all the downstairs lights, nobody''s down there.']
  expect_changes:
    light.batten: {state: 'off'}
    light.rumpus: {state: 'off'}
- sentences: [Turn off all the lights on the mid level.]
  expect_changes:
    light.down: {state: 'off'}
    light.lounge: {state: 'off'}
    light.stairs: {state: 'off'}
- sentences: ['All the lights off, the power bill''s horrendous.', 'Every light in the place off, thanks.']
  expect_changes:
    light.down: {state: 'off'}
    light.lounge: {state: 'off'}
    light.stairs: {state: 'off'}
    light.adesk: {state: 'off'}
    light.batten: {state: 'off'}
    light.rumpus: {state: 'off'}
- sentences: [Turn off everything downstairs.]
  expect_changes:
    light.batten: {state: 'off'}
    light.rumpus: {state: 'off'}
    fan.tower: {state: 'off'}
  setup:
    media_player.hspk: {state: 'off'}
- sentences: [Everything off upstairs.]
  expect_changes:
    light.adesk: {state: 'off'}
    fan.dyson: {state: 'off'}
    light.bed: {state: 'off'}
  setup:
    media_player.bspk: {state: 'off'}
    switch.oil: {state: 'off'}
    switch.rail: {state: 'off'}
    fan.dyson: {state: 'on'}
    light.bed: {state: 'on'}
- sentences: [Everything off in the rumpus.]
  expect_changes:
    light.rumpus: {state: 'off'}
    switch.dehum: {state: 'off'}
- sentences: [Turn the whole lot off in the kitchen.]
  expect_changes:
    light.down: {state: 'off'}
    switch.rocket: {state: 'off'}
    media_player.kspk: {state: 'off'}
- sentences: [Switch everything off in here.]
  expect_changes:
    light.adesk: {state: 'off'}
    switch.oil: {state: 'off'}
  speaker_area: arohas_office
- sentences: [Lock both doors., 'Lock all the doors, we''re off.']
  expect_changes:
    lock.front: {state: locked}
    lock.back: {state: locked}
- sentences: [Shut all the curtains.]
  expect_changes:
    cover.lcurt: {state: closed}
    cover.bcurt: {state: closed}
  setup:
    cover.bcurt: {state: open}
- sentences: [All the outside lights on.]
  expect_changes:
    light.festoon: {state: 'on'}
    light.deck: {state: 'on'}
    light.drive: {state: 'on'}
- sentences: [Both heat pumps off.]
  expect_changes:
    climate.hp: {state: 'off'}
    climate.bhp: {state: 'off'}
  setup:
    climate.bhp: {state: heat}
- sentences: [Every fan off.]
  expect_changes:
    fan.eext: {state: 'off'}
    fan.range: {state: 'off'}
    fan.tower: {state: 'off'}
  setup:
    fan.eext: {state: 'on'}
    fan.range: {state: 'on'}
