# Model-labelled.
category: loose
tests:
- sentences:
  - Barnabee, could you get the porch light on for me?
  expect_changes:
    light.porch_light:
      state: 'on'
- sentences:
  - Let's have the porch light on, please
  expect_changes:
    light.porch_light:
      state: 'on'
- sentences:
  - Hey Barnabee, go ahead and fire up the coffee maker
  expect_changes:
    switch.coffee_maker:
      state: 'on'
- sentences:
  - We're done with the rec room TV, you can shut it off
  expect_changes:
    media_player.rec_room_tv:
      state: 'off'
- sentences:
  - Would you mind locking the front door?
  expect_changes:
    lock.front_door:
      state: locked
- sentences:
  - I need the front door locked, thanks
  expect_changes:
    lock.front_door:
      state: locked
- sentences:
  - Looks like I left the garage door open, close it for me
  expect_changes:
    cover.garage_door:
      state: closed
- sentences:
  - Kill the laundry light, would you
  expect_changes:
    light.laundry_light:
      state: 'off'
- sentences:
  - The laundry light doesn't need to be on anymore
  expect_changes:
    light.laundry_light:
      state: 'off'
- sentences:
  - Can I have my lava lamp on please
  expect_changes:
    switch.lava_lamp_kasa:
      state: 'on'
- sentences:
  - Barnabee, have the Roomba do a lap
  expect_changes:
    vacuum.roomba:
      state: cleaning
- sentences:
  - We're out of eggs, put them on the shopping list
  expect_changes:
    todo.shopping_list:
      state: '4'
      attributes:
        todo_items:
        - milk
        - tortillas
        - dish soap
        - eggs
- sentences:
  - Let's do 71 on the thermostat
  expect_changes:
    climate.ecobee_thermostat:
      attributes:
        temperature: 71
- sentences:
  - It's too dark in the bathroom
  expect_changes:
    light.vanity_lights:
      state: 'on'
- sentences:
  - Time to put the living room shades down
  expect_changes:
    cover.living_room_shades:
      state: closed
- sentences:
  - Morning Barnabee, kick off the school morning routine
  expect_changes:
    script.school_morning:
      state: '1'
- sentences:
  - Okay, that's enough sprinkler, turn it off
  expect_changes:
    valve.lawn_sprinkler:
      state: closed
  setup:
    valve.lawn_sprinkler:
      state: open
