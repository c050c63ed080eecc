# Model-labelled.
category: plain
tests:
- sentences: [laundry light on, Turn on light in laundry]
  expect_changes:
    light.laundry: {state: 'on'}
- sentences: [rice cooker off]
  expect_changes:
    switch.rice: {state: 'off'}
- sentences: [floor lamp on]
  expect_changes:
    switch.floor_lamp: {state: 'on'}
- sentences: [counter lights 60%]
  expect_changes:
    light.counter:
      attributes: {brightness: 153}
      state: 'on'
- sentences: [led strip blue]
  expect_changes:
    light.strip:
      attributes:
        rgb_color: [0, 0, 255]
      state: 'on'
- sentences: [tower fan 40 percent]
  expect_changes:
    fan.tower:
      attributes: {percentage: 40}
      state: 'on'
- sentences: [Close living room blinds]
  expect_changes:
    cover.living: {state: closed}
- sentences: [wei blinds to 70%]
  expect_changes:
    cover.wei:
      attributes: {current_position: 70}
      state: open
- sentences: [close water shutoff]
  expect_changes:
    valve.water: {state: closed}
- sentences: [lock front door]
  expect_changes:
    lock.front: {state: locked}
- sentences: [unlock storage locker]
  expect_changes:
    lock.storage: {state: unlocked}
- sentences: [thermostat 22]
  expect_changes:
    climate.main:
      attributes: {temperature: 22}
- sentences: [Switch thermostat to cool mode]
  expect_changes:
    climate.main: {state: cool}
- sentences: [pause tv]
  expect_changes:
    media_player.tv: {state: paused}
- sentences: [tv input PS5]
  expect_changes:
    media_player.tv:
      attributes: {source: PS5}
- sentences: [next song kitchen speaker]
  expect_changes:
    media_player.nest:
      attributes: {media_track: 6}
  setup:
    media_player.nest: {state: playing}
- sentences: [start roborock]
  expect_changes:
    vacuum.robo: {state: cleaning}
- sentences: [activate thesis mode]
  expect_changes:
    scene.focus: {state: '1'}
- sentences: [run quiet hours]
  expect_changes:
    script.quiet: {state: '1'}
- sentences: [add lentils to groceries]
  expect_changes:
    todo.groc:
      attributes:
        todo_items: [eggs, soy sauce, paneer, dish soap, lentils]
      state: '5'
- sentences: [arm alarm away]
  expect_changes:
    alarm_control_panel.ring: {state: armed_away}
