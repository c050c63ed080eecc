# Model-labelled.
category: loose
tests:
- sentences: ['Barnabee, kill the garage lights']
  setup:
    light.garage: {state: 'on'}
  expect_changes:
    light.garage: {state: 'off'}
- sentences: ['Hey Barnabee, can you get the coffee maker going? I''m dying here']
  expect_changes:
    switch.coffee: {state: 'on'}
- sentences: ['Would you mind closing the office blinds, the glare is awful']
  expect_changes:
    cover.office_blinds: {state: closed}
- sentences: ['Ugh, Tyler left the pool table light on again. Turn it off please']
  setup:
    light.pool_table: {state: 'on'}
  expect_changes:
    light.pool_table: {state: 'off'}
- sentences: [It's pitch black in the laundry room, I need some light in the laundry room]
  expect_changes:
    light.laundry: {state: 'on'}
- sentences: ['We''re out of ketchup, throw it on the grocery list']
  expect_changes:
    todo.grocery:
      state: '4'
      attributes:
        todo_items: [milk, eggs, tortillas, ketchup]
- sentences: ['Yo, skip this song']
  speaker_area: maddie
  setup:
    media_player.maddie_spk: {state: playing}
  expect_changes:
    media_player.maddie_spk:
      attributes: {media_track: 4}
- sentences: [Do me a favor and make sure the mudroom door is locked]
  setup:
    lock.mud_door: {state: unlocked}
  expect_changes:
    lock.mud_door: {state: locked}
- sentences: [Okay that's enough with the sprinklers]
  setup:
    valve.sprinklers: {state: open}
  expect_changes:
    valve.sprinklers: {state: closed}
- sentences: [Let's do 70 on the main floor thermostat]
  expect_changes:
    climate.main_t:
      attributes: {temperature: 70}
- sentences: [Barnabee go ahead and feed the dog]
  expect_changes:
    script.feed: {state: '1'}
- sentences: ['I''m done with the space heater, you can shut it off']
  setup:
    switch.heater: {state: 'on'}
  expect_changes:
    switch.heater: {state: 'off'}
- sentences: [Can we get the string lights on out back real quick]
  expect_changes:
    switch.string: {state: 'on'}
- sentences: ['Mute the TV a sec, I''m on the phone']
  speaker_area: family
  setup:
    media_player.tv: {state: playing}
  expect_changes:
    media_player.tv:
      attributes: {is_volume_muted: true}
- sentences: [Have the Roomba do its thing]
  expect_changes:
    vacuum.roomba: {state: cleaning}
- sentences: [Lava lamp on pretty please]
  expect_changes:
    switch.lava: {state: 'on'}
- sentences: ['A pipe just burst, shut the water off!']
  expect_changes:
    valve.water_main: {state: closed}
- sentences: [The garage door needs to be closed]
  setup:
    cover.garage_door: {state: open}
  expect_changes:
    cover.garage_door: {state: closed}
- sentences: ['I already got the eggs, you can take those off the list']
  expect_changes:
    todo.grocery:
      state: '2'
      attributes:
        todo_items: [milk, tortillas]
