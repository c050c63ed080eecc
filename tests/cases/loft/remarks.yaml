category: remarks
tests:
- sentences: [the chandelier looks so much better since we dusted it, I turned the towel warmer on yesterday and totally forgot about it, the
      garage door makes a horrible noise when it opens, we should get a quieter range hood at some point, my mom keeps her thermostat at twenty
      five, the plumber said he might shut off the water next week, movie night was fun last week, I love this song, apparently the neighbours
      never lock their front door]
  expect_changes: {}
