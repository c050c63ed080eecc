# Model-labelled.
category: floors
tests:
- sentences: ['We''ll have all the upstairs lights out now, Barnabee, thank you.']
  expect_changes:
    light.spare: {state: 'off'}
    light.morag: {state: 'off'}
  setup:
    light.spare: {state: 'on'}
    light.morag: {state: 'on'}
- sentences: ['Switch off everything in the larder, please.']
  expect_changes:
    light.larder: {state: 'off'}
  setup:
    light.larder: {state: 'on'}
- sentences: ['Close all the curtains in the house, it''s blowing a gale.']
  expect_changes:
    cover.sit: {state: closed}
    cover.bed: {state: closed}
  setup:
    cover.bed: {state: open}
  ignore_changes:
    cover.kit: [state, current_position]
- sentences: ['Are there any lights still on upstairs?']
  expect_changes: {}
  setup:
    light.sew: {state: 'on'}
  expect_response: [sewing, daylight, 'yes', yeah, yep]
- sentences: ['Turn off all the lights downstairs, we''re away to our bed.', 'Would you put the downstairs lights out, please?']
  expect_changes:
    light.kit: {state: 'off'}
    light.hall: {state: 'off'}
- sentences: ['Nobody''s up there, so switch off the upstairs lights.', 'Any lights that are on upstairs can go off, thank you.']
  expect_changes:
    light.landing: {state: 'off'}
    light.bath: {state: 'off'}
    light.sew: {state: 'off'}
  setup:
    light.landing: {state: 'on'}
    light.bath: {state: 'on'}
    light.sew: {state: 'on'}
- sentences: ['Turn everything off downstairs, please.']
  expect_changes:
    light.kit: {state: 'off'}
    light.hall: {state: 'off'}
    media_player.radio: {state: 'off'}
- sentences: ['Switch everything off upstairs, would you?']
  expect_changes:
    light.bed: {state: 'off'}
    fan.bath: {state: 'off'}
  setup:
    light.bed: {state: 'on'}
    fan.bath: {state: 'on'}
- sentences: ['We''re off to Elgin for the day, so turn everything off.']
  expect_changes:
    light.kit: {state: 'off'}
    light.hall: {state: 'off'}
    light.landing: {state: 'off'}
    media_player.radio: {state: 'off'}
  setup:
    light.landing: {state: 'on'}
- sentences: ['Put out every light in the house, I want to see the northern lights.']
  expect_changes:
    light.kit: {state: 'off'}
    light.hall: {state: 'off'}
    light.morag: {state: 'off'}
  setup:
    light.morag: {state: 'on'}
- sentences: ['Turn everything off in the sewing room, I think I left the iron on.']
  expect_changes:
    light.sew: {state: 'off'}
    switch.iron: {state: 'off'}
  setup:
    light.sew: {state: 'on'}
    switch.iron: {state: 'on'}
- sentences: ['Everything off in the kitchen, please.']
  expect_changes:
    light.kit: {state: 'off'}
    switch.slow: {state: 'off'}
    media_player.radio: {state: 'off'}
- sentences: ['Everything off in here, thank you.']
  expect_changes:
    light.bath: {state: 'off'}
    fan.bath: {state: 'off'}
    switch.towel: {state: 'off'}
  speaker_area: bath
  setup:
    light.bath: {state: 'on'}
    fan.bath: {state: 'on'}
    switch.towel: {state: 'on'}
- sentences: ['Lock all the doors, please, it''s getting late.']
  expect_changes:
    lock.back: {state: locked}
    lock.work: {state: locked}
- sentences: ['Switch off all the fans, would you?']
  expect_changes:
    fan.cons: {state: 'off'}
    fan.bath: {state: 'off'}
  setup:
    fan.cons: {state: 'on'}
    fan.bath: {state: 'on'}
- sentences: ['Turn the upstairs radiators off, it''s turned mild.']
  expect_changes:
    climate.bed: {state: 'off'}
    climate.spare: {state: 'off'}
  setup:
    climate.spare: {state: heat}
