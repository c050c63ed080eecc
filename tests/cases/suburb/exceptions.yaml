# Model-labelled.
category: exceptions
tests:
- sentences: [Turn off the kitchen lights except the island, Kitchen lights off but leave the island pendants on]
  setup:
    light.cans: {state: 'on'}
    light.cabinet: {state: 'on'}
    light.island: {state: 'on'}
  expect_changes:
    light.cans: {state: 'off'}
    light.cabinet: {state: 'off'}
- sentences: [Turn off all the lights but the porch light]
  setup:
    light.cans: {state: 'on'}
    light.hall: {state: 'on'}
    light.porch: {state: 'on'}
  expect_changes:
    light.cans: {state: 'off'}
    light.hall: {state: 'off'}
- sentences: [All the upstairs lights off except Maddie's room]
  setup:
    light.hall: {state: 'on'}
    light.tyler_ceiling: {state: 'on'}
    light.maddie_ceiling: {state: 'on'}
    light.maddie_desk: {state: 'on'}
    light.cans: {state: 'on'}
  expect_changes:
    light.hall: {state: 'off'}
    light.tyler_ceiling: {state: 'off'}
- sentences: [Shut off every light other than the ones in the basement]
  setup:
    light.foyer: {state: 'on'}
    light.hall: {state: 'on'}
    light.rec: {state: 'on'}
    light.laundry: {state: 'on'}
  expect_changes:
    light.foyer: {state: 'off'}
    light.hall: {state: 'off'}
- sentences: [Lock all the doors except the back door]
  setup:
    lock.front_door: {state: unlocked}
    lock.mud_door: {state: unlocked}
    lock.back_door: {state: unlocked}
  expect_changes:
    lock.front_door: {state: locked}
    lock.mud_door: {state: locked}
- sentences: [Turn off everything in Tyler's room but the fan, 'Everything off in Tyler''s room, keep the fan going though']
  setup:
    light.tyler_ceiling: {state: 'on'}
    light.strip: {state: 'on'}
    fan.tower: {state: 'on'}
  expect_changes:
    light.tyler_ceiling: {state: 'off'}
    light.strip: {state: 'off'}
- sentences: [Turn off all the fans except the one in the master bedroom]
  setup:
    fan.fam_fan: {state: 'on'}
    fan.tower: {state: 'on'}
    fan.master_fan: {state: 'on'}
  expect_changes:
    fan.fam_fan: {state: 'off'}
    fan.tower: {state: 'off'}
- sentences: ['Basement lights on, just not the pool table']
  expect_changes:
    light.rec: {state: 'on'}
    light.laundry: {state: 'on'}
- sentences: [Turn off the lights in here except Kelly's lamp]
  speaker_area: master
  setup:
    light.master_ceiling: {state: 'on'}
    light.greg_lamp: {state: 'on'}
    light.kelly_lamp: {state: 'on'}
  expect_changes:
    light.master_ceiling: {state: 'off'}
    light.greg_lamp: {state: 'off'}
- sentences: [Turn off all the lights except the kitchen and the foyer]
  setup:
    light.chandelier: {state: 'on'}
    light.rec: {state: 'on'}
    light.cans: {state: 'on'}
    light.foyer: {state: 'on'}
  expect_changes:
    light.chandelier: {state: 'off'}
    light.rec: {state: 'off'}
- sentences: [Leave the hallway on but turn off the rest of the upstairs lights]
  setup:
    light.kbath: {state: 'on'}
    light.vanity: {state: 'on'}
    light.hall: {state: 'on'}
    light.cans: {state: 'on'}
  expect_changes:
    light.kbath: {state: 'off'}
    light.vanity: {state: 'off'}
- sentences: [Close all the blinds besides the office]
  expect_changes:
    cover.fam_blinds: {state: closed}
- sentences: ['Except for the under cabinet lights, turn on all the kitchen lights']
  expect_changes:
    light.cans: {state: 'on'}
    light.island: {state: 'on'}
- sentences: ['Turn off the master bath lights, not the shower light though']
  setup:
    light.vanity: {state: 'on'}
    light.shower: {state: 'on'}
  expect_changes:
    light.vanity: {state: 'off'}
