# Model-labelled.
category: restraint
tests:
- sentences: ['Don''t turn the beer fridge off, whatever she says.', No need to shut the curtains., 'Yeah nah, leave the heat pump alone.']
  expect_changes: {}
- sentences: ['Who put the towel rail on?', 'Did you open the garage door last night?', 'Was the spa pump on yesterday?']
  expect_changes: {}
- sentences: ['What would it save if we turned off the hot water cylinder?', If I were a better man I'd turn off the telly and go for a run.]
  expect_changes: {}
- sentences: [Aroha reckons I should turn the oil heater off., 'So Dad just yells open the garage door at it, like it''s a sheepdog.']
  expect_changes: {}
- sentences: ['Sorry team, you''re on mute, can you turn your camera on.', Anyway we'll lock that in and close it off on Friday.]
  expect_changes: {}
- sentences: ['Nearly put the sprinkler on yesterday, then it bucketed down.', 'Might put the spa pump on later, see how we go.']
  expect_changes: {}
- sentences: [Turn the festoons on if Aroha's home., Shut the skylight if it's open.]
  expect_changes: {}
- sentences: [Imagine turning every light on at once., Remind me never to start Gerald during a meeting.]
  expect_changes: {}
