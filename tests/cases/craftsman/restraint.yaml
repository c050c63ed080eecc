# Model-labelled.
category: restraint
tests:
- sentences:
  - Don't turn off the kitchen cans
  expect_changes: {}
- sentences:
  - Please don't unlock the basement door
  expect_changes: {}
- sentences:
  - Leave the garage door open, I'm still unloading
  expect_changes: {}
- sentences:
  - No need to start the Roomba today
  expect_changes: {}
- sentences:
  - Did you turn on the porch light last night?
  expect_changes: {}
- sentences:
  - Who turned off the coffee maker?
  expect_changes: {}
- sentences:
  - Why did the Roomba start yesterday?
  expect_changes: {}
- sentences:
  - What would happen if I closed the main water valve?
  expect_changes: {}
- sentences:
  - I wonder what it'd save if we set the thermostat to 62 at night
  expect_changes: {}
- sentences:
  - If I said turn off all the lights, would that include the garage?
  expect_changes: {}
- sentences:
  - Nora said to turn on the lava lamp but I told her no
  expect_changes: {}
- sentences:
  - Grandma always says lock the front door
  expect_changes: {}
- sentences:
  - Theo keeps yelling turn on the TV
  expect_changes: {}
- sentences:
  - If it's sunny out, open the lawn sprinkler
  expect_changes: {}
- sentences:
  - Turn on the space heater if the office is below 50
  expect_changes: {}
- sentences:
  - Theo, buddy, go turn off your light and brush your teeth
  expect_changes: {}
- sentences:
  - yeah so I closed the garage door and then realized I had no keys
  expect_changes: {}
- sentences:
  - I'm going to turn on the deck lights myself later
  expect_changes: {}
