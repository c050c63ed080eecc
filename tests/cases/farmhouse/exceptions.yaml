# Model-labelled.
category: exceptions
tests:
- sentences: ['Would you put out all the lights, only not the kitchen, I''m still baking.']
  expect_changes:
    light.hall: {state: 'off'}
    light.larder: {state: 'off'}
  setup:
    light.larder: {state: 'on'}
- sentences: ['Apart from the wall lights, put the sitting room lights off.']
  expect_changes:
    light.sit: {state: 'off'}
  setup:
    light.sit: {state: 'on'}
    light.sconce: {state: 'on'}
- sentences: ['Lock every door but the back door, please, the postie leaves parcels there.']
  expect_changes:
    lock.work: {state: locked}
- sentences: [Turn off all the lights except the ones upstairs.]
  expect_changes:
    light.kit: {state: 'off'}
    light.hall: {state: 'off'}
  setup:
    light.landing: {state: 'on'}
    light.morag: {state: 'on'}
- sentences: ['Keep the fan going, but switch everything else off in the conservatory.']
  expect_changes:
    light.cons: {state: 'off'}
    switch.fairy: {state: 'off'}
  setup:
    light.cons: {state: 'on'}
    switch.fairy: {state: 'on'}
    fan.cons: {state: 'on'}
- sentences: ['Put all the lights out except the hall light, Alasdair''s not back yet.', 'All the lights off, please, but leave the hall one on.']
  expect_changes:
    light.kit: {state: 'off'}
    light.landing: {state: 'off'}
  setup:
    light.landing: {state: 'on'}
- sentences: [Turn off the downstairs lights apart from the kitchen.]
  expect_changes:
    light.hall: {state: 'off'}
    light.study: {state: 'off'}
  setup:
    light.study: {state: 'on'}
- sentences: ['Switch off the bedroom lights, all but Morag''s bedside lamp, she''s still reading.']
  expect_changes:
    light.bed: {state: 'off'}
    light.alasdair: {state: 'off'}
  setup:
    light.bed: {state: 'on'}
    light.alasdair: {state: 'on'}
    light.morag: {state: 'on'}
- sentences: ['Lock all the doors except the workshop, I''ve to go back out there.']
  expect_changes:
    lock.back: {state: locked}
    lock.front: {state: locked}
  setup:
    lock.front: {state: unlocked}
- sentences: ['Everything off in the kitchen but the slow cooker, please.']
  expect_changes:
    light.kit: {state: 'off'}
    media_player.radio: {state: 'off'}
- sentences: ['Leave the landing light, but put the rest of the upstairs lights off.']
  expect_changes:
    light.bath: {state: 'off'}
    light.spare: {state: 'off'}
  setup:
    light.landing: {state: 'on'}
    light.bath: {state: 'on'}
    light.spare: {state: 'on'}
- sentences: [Turn off all the fans other than the bathroom extractor.]
  expect_changes:
    fan.cooker: {state: 'off'}
    fan.cons: {state: 'off'}
  setup:
    fan.cooker: {state: 'on'}
    fan.cons: {state: 'on'}
    fan.bath: {state: 'on'}
- sentences: ['Turn everything off downstairs except the radio, the dog likes the company.']
  expect_changes:
    light.kit: {state: 'off'}
    light.hall: {state: 'off'}
- sentences: [Turn off all the radiators bar the one in the sitting room.]
  expect_changes:
    climate.bed: {state: 'off'}
    climate.spare: {state: 'off'}
  setup:
    climate.spare: {state: heat}
- sentences: ['All the lights off except the byre and the landing, please.']
  expect_changes:
    light.kit: {state: 'off'}
    light.hall: {state: 'off'}
  setup:
    light.byre: {state: 'on'}
    light.landing: {state: 'on'}
- sentences: ['Everything off in the bathroom, but not the towel rail.']
  expect_changes:
    light.bath: {state: 'off'}
    fan.bath: {state: 'off'}
  setup:
    light.bath: {state: 'on'}
    fan.bath: {state: 'on'}
    switch.towel: {state: 'on'}
