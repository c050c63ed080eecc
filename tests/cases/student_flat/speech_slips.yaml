# Model-labelled.
category: speech_slips
tests:
- sentences: [turn of kitchen light]
  expect_changes:
    light.kitchen: {state: 'off'}
- sentences: [rise cooker off]
  expect_changes:
    switch.rice: {state: 'off'}
- sentences: [trun on laundry ligth]
  expect_changes:
    light.laundry: {state: 'on'}
- sentences: [lock frnt door]
  expect_changes:
    lock.front: {state: locked}
- sentences: [barnaby thermostat to twenty too]
  expect_changes:
    climate.main:
      attributes: {temperature: 22}
- sentences: [turn on ways desk lamp]
  expect_changes:
    light.wei_desk: {state: 'on'}
- sentences: [matteo fan on]
  expect_changes:
    fan.mateo: {state: 'on'}
- sentences: [start robo rock]
  expect_changes:
    vacuum.robo: {state: cleaning}
- sentences: [stares light on]
  expect_changes:
    light.stairs: {state: 'on'}
- sentences: [close living room blind's]
  expect_changes:
    cover.living: {state: closed}
- sentences: [uh turn on the the range hood]
  expect_changes:
    fan.hood: {state: 'on'}
- sentences: [thermastat 20]
  expect_changes:
    climate.main:
      attributes: {temperature: 20}
- sentences: [add flour too the groceries]
  expect_changes:
    todo.groc:
      attributes:
        todo_items: [eggs, soy sauce, paneer, dish soap, flour]
      state: '5'
- sentences: [humidifer on pls]
  expect_changes:
    switch.humidifier: {state: 'on'}
- sentences: [pot lights fourty percent]
  expect_changes:
    light.living:
      attributes: {brightness: 102}
      state: 'on'
- sentences: [kettel on kitchen light off]
  expect_changes:
    switch.kettle: {state: 'on'}
    light.kitchen: {state: 'off'}
