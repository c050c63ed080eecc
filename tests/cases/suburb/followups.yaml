# Model-labelled.
category: followups
tests:
- turns: [Turn on the chandelier, Make it 20 percent]
  expect_changes:
    light.chandelier:
      state: 'on'
      attributes: {brightness: 51}
- turns: ['Is the garage door open?', Well close it]
  setup:
    cover.garage_door: {state: open}
  expect_changes:
    cover.garage_door: {state: closed}
- turns: [Turn on the porch light, And the floodlight]
  expect_changes:
    light.porch: {state: 'on'}
    light.flood: {state: 'on'}
- turns: [Turn off the foyer light, Same for the mudroom]
  setup:
    light.foyer: {state: 'on'}
    light.mud: {state: 'on'}
  expect_changes:
    light.foyer: {state: 'off'}
    light.mud: {state: 'off'}
- turns: [Turn on the kitchen cans, 'No, I meant the island pendants']
  expect_changes:
    light.island: {state: 'on'}
- turns: [Set the upstairs thermostat to 72, Actually make that 70]
  expect_changes:
    climate.up_t:
      attributes: {temperature: 70}
- turns: [Turn off the rec room lights, 'Oops, undo that']
  setup:
    light.rec: {state: 'on'}
  expect_changes: {}
  reject_response: [understand, not aware]
- turns: [Turn on the shower light, Turn on the exhaust fan, Undo]
  expect_changes:
    light.shower: {state: 'on'}
- turns: [Close the office blinds, Turn on the space heater, 'Never mind, turn that back off']
  expect_changes:
    cover.office_blinds: {state: closed}
- turns: [Add apples to the grocery list, And cereal]
  expect_changes:
    todo.grocery:
      state: '5'
      attributes:
        todo_items: [milk, eggs, tortillas, apples, cereal]
- sentences: ['Turn on the garage lights, no wait, the mudroom light']
  expect_changes:
    light.mud: {state: 'on'}
- sentences: ['Set the main floor thermostat to 71, I mean 69']
  expect_changes:
    climate.main_t:
      attributes: {temperature: 69}
- turns: ['What''s the temperature in the garage?', 'How about the rec room?']
  expect_changes: {}
  expect_response: ['62', sixty-two]
- turns: ['Which lights are on upstairs?', Turn them off]
  setup:
    light.hall: {state: 'on'}
    light.kbath: {state: 'on'}
    light.cans: {state: 'on'}
  expect_changes:
    light.hall: {state: 'off'}
    light.kbath: {state: 'off'}
- turns: [Turn the main floor thermostat up one degree, Again]
  expect_changes:
    climate.main_t:
      attributes: {temperature: 70}
- turns: ['What''s the upstairs thermostat set to?', Raise it two degrees]
  expect_changes:
    climate.up_t:
      attributes: {temperature: 68}
- turns: [Lock the front door, Back door too]
  setup:
    lock.front_door: {state: unlocked}
    lock.back_door: {state: unlocked}
  expect_changes:
    lock.front_door: {state: locked}
    lock.back_door: {state: locked}
- turns: [Unlock all the doors, 'No']
  expect_changes: {}
- turns: ['Is the back door locked?', Unlock it, 'Yes']
  expect_changes:
    lock.back_door: {state: unlocked}
