category: other_people
tests:
- sentences: [Priya did you turn off your straightener, Marcus can you close the garage when you get back tonight, Noor honey grab the eggs while
      you're in the fridge, yeah mom I'll lock the front door before I go to bed, so I told him just turn off the water and call the landlord,
    no not you I was asking Priya to close the blinds, hang on Dave I'm just going to go open the garage for the courier, and then she goes turn
      off all the lights and we all hid behind the couch]
  expect_changes: {}
