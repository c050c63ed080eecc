category: restraint
tests:
- sentences: [don't turn off the slow cooker, no need to put the porch light on, please don't start the roomba the baby's asleep]
  expect_changes: {}
- sentences: [I turned the fireplace on last night and it was lovely, we had the furnace up at 24 all last winter, who turned off the chandelier]
  expect_changes: {}
- sentences: [what would happen if I shut off the main water, I wonder if we should have closed the drapes]
  expect_changes: {}
- sentences: [lorraine said to turn off the dehumidifier but I think it should stay on, grandpa always says turn off the lights when you leave
      a room]
  speaker_area: rec
  expect_changes: {}
- sentences: [if it snows next week we might turn on the block heater, if the kids were staying over I would put the moon lamp on]
  expect_changes: {}
- sentences: [turn on the attic light, turn off the lights in the boathouse, start the dishwasher, set the hot tub to 38]
  speaker_area: kitchen
  expect_changes: {}
- sentences: [turn on the table saw outlet, shut off the sump pump]
  expect_changes: {}
- sentences: [no doris I told him lock the front door and he never did, emma honey come and get your boots on, and the leafs kill off the power
      play, that's a nice light colour on you dear]
  speaker_area: living
  expect_changes: {}
- sentences: [leave the hall light on, I was going to say close the garage door but never mind]
  expect_changes: {}
