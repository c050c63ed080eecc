# Model-labelled.
category: plain
tests:
- sentences: [Scullery light on., Switch the light on in the scullery.]
  expect_changes:
    light.scull: {state: 'on'}
- sentences: [Dining pendant to sixty percent.]
  expect_changes:
    light.pend:
      state: 'on'
      attributes: {brightness: 153}
- sentences: [Make the bench strip red.]
  expect_changes:
    light.bench:
      state: 'on'
      attributes:
        rgb_color: [255, 0, 0]
- sentences: [Turn the standard lamp on.]
  expect_changes:
    switch.standard: {state: 'on'}
- sentences: [Switch off the heated towel rail.]
  expect_changes:
    switch.rail: {state: 'off'}
- sentences: [Rangehood to fifty percent.]
  expect_changes:
    fan.range:
      state: 'on'
      attributes: {percentage: 50}
- sentences: [Get the tower fan oscillating.]
  expect_changes:
    fan.tower:
      attributes: {oscillating: true}
- sentences: [Pull the lounge curtains shut.]
  expect_changes:
    cover.lcurt: {state: closed}
- sentences: [Open the skylight halfway.]
  expect_changes:
    cover.velux:
      state: open
      attributes: {current_position: 50}
- sentences: [Turn on the vege garden tap.]
  expect_changes:
    valve.vege: {state: open}
- sentences: [Lock the back door.]
  expect_changes:
    lock.back: {state: locked}
- sentences: [Unlock the front door.]
  expect_changes:
    lock.front: {state: unlocked}
  setup:
    lock.front: {state: locked}
- sentences: [Shut the driveway gate.]
  expect_changes:
    cover.gate: {state: closed}
- sentences: [Lounge heat pump to twenty-one and a half.]
  expect_changes:
    climate.hp:
      attributes: {temperature: 21.5}
- sentences: [Put the bedroom heat pump on heat.]
  expect_changes:
    climate.bhp: {state: heat}
- sentences: [Put the telly on Sky Sport.]
  expect_changes:
    media_player.tv:
      attributes: {source: Sky Sport}
  speaker_area: lounge
- sentences: [Next track on the kitchen Sonos.]
  expect_changes:
    media_player.kspk:
      attributes: {media_track: 6}
- sentences: [Resume the WiiM amp.]
  expect_changes:
    media_player.hspk: {state: playing}
- sentences: [Start the robot vacuum.]
  expect_changes:
    vacuum.vac: {state: cleaning}
- sentences: [Activate Knock Off.]
  expect_changes:
    scene.knock: {state: '1'}
- sentences: [Feed the cat.]
  expect_changes:
    script.cat: {state: '1'}
- sentences: [Add feijoas to the shopping list.]
  expect_changes:
    todo.shop:
      state: '4'
      attributes:
        todo_items: [marmite, kumara, oat milk, feijoas]
- sentences: [Tick clear the spouting off the weekend jobs.]
  expect_changes:
    todo.jobs:
      state: '1'
      attributes:
        todo_items: [waterblast the deck]
- sentences: [Set the alarm to away.]
  expect_changes:
    alarm_control_panel.alarm: {state: armed_away}
