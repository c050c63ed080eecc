category: negations
tests:
- sentences: [don't open the garage door, do not turn off the space heater I'm coming right back, no need to lock the front door Noor's right
      behind me, don't shut the water off yet I'm still rinsing, leave the kitchen lights on, never mind about the espresso machine, whatever
      you do don't start the vacuum, I didn't ask you to close the blinds]
  expect_changes: {}
