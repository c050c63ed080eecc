# Model-labelled.
category: multiple
tests:
- sentences: [Close the garage and lock the front door]
  setup:
    cover.garage_door: {state: open}
    lock.front_door: {state: unlocked}
  expect_changes:
    cover.garage_door: {state: closed}
    lock.front_door: {state: locked}
- sentences: [Turn on the porch light and the foyer light]
  expect_changes:
    light.porch: {state: 'on'}
    light.foyer: {state: 'on'}
- sentences: ['Chandelier on, kitchen cans off']
  setup:
    light.cans: {state: 'on'}
  expect_changes:
    light.chandelier: {state: 'on'}
    light.cans: {state: 'off'}
- sentences: ['Turn off the family room TV, close the family room blinds, and start the Roomba']
  setup:
    media_player.tv: {state: playing}
  expect_changes:
    media_player.tv: {state: 'off'}
    cover.fam_blinds: {state: closed}
    vacuum.roomba: {state: cleaning}
- sentences: [Set the upstairs to 64 and the main floor to 62]
  expect_changes:
    climate.up_t:
      attributes: {temperature: 64}
    climate.main_t:
      attributes: {temperature: 62}
- sentences: ['Put bananas, yogurt and bagels on the grocery list']
  expect_changes:
    todo.grocery:
      state: '6'
      attributes:
        todo_items: [milk, eggs, tortillas, bananas, yogurt, bagels]
- sentences: [Add batteries to the Costco list and turn on the coffee maker]
  expect_changes:
    todo.costco:
      state: '3'
      attributes:
        todo_items: [paper towels, dog food, batteries]
    switch.coffee: {state: 'on'}
- sentences: [Turn on the floor lamp and make it red]
  expect_changes:
    light.floor_lamp:
      state: 'on'
      attributes:
        rgb_color: [255, 0, 0]
- sentences: [Pause the Sonos then run dinner time]
  setup:
    media_player.sonos: {state: playing}
  expect_changes:
    media_player.sonos: {state: paused}
    scene.dinner: {state: '1'}
- sentences: [Island at 80 percent and the cans at 20]
  expect_changes:
    light.island:
      state: 'on'
      attributes: {brightness: 204}
    light.cans:
      state: 'on'
      attributes: {brightness: 51}
- sentences: [Fan on and lights off]
  speaker_area: master
  setup:
    light.master_ceiling: {state: 'on'}
    light.hall: {state: 'on'}
  expect_changes:
    fan.master_fan: {state: 'on'}
    light.master_ceiling: {state: 'off'}
- sentences: [Lock the front and back doors and arm the alarm for home]
  setup:
    lock.front_door: {state: unlocked}
    lock.back_door: {state: unlocked}
  expect_changes:
    lock.front_door: {state: locked}
    lock.back_door: {state: locked}
    alarm_control_panel.alarm: {state: armed_home}
- sentences: ['Turn off the mudroom, laundry and garage lights']
  setup:
    light.mud: {state: 'on'}
    light.laundry: {state: 'on'}
    light.garage: {state: 'on'}
    light.hall: {state: 'on'}
  expect_changes:
    light.mud: {state: 'off'}
    light.laundry: {state: 'off'}
    light.garage: {state: 'off'}
- sentences: [Start the sprinklers. Oh and the garden drip line too]
  expect_changes:
    valve.sprinklers: {state: open}
    valve.drip: {state: open}
- sentences: [Turn off the curling iron and tell me how cold it is in the garage]
  setup:
    switch.curling: {state: 'on'}
  expect_changes:
    switch.curling: {state: 'off'}
  expect_response: ['53', fifty-three]
- sentences: [Turn on the lava lamp plus the string lights]
  expect_changes:
    switch.lava: {state: 'on'}
    switch.string: {state: 'on'}
- sentences: [Open the shades and shut off the ceiling fan]
  speaker_area: master
  setup:
    fan.master_fan: {state: 'on'}
    fan.fam_fan: {state: 'on'}
  expect_changes:
    cover.shades: {state: open}
    fan.master_fan: {state: 'off'}
