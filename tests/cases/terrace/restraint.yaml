# Model-labelled.
category: restraint
tests:
- sentences: [Don't turn the slow cooker off, Whatever you do don't unlock the back door, No need to put the kettle on]
  expect_changes: {}
- sentences: [Leave the landing light on, 'Did you turn the hall light off last night?', 'Who put the dehumidifier on?']
  expect_changes: {}
- sentences: ['What would happen if I closed the stopcock?', If we had the heating on 25 it'd cost a bomb]
  expect_changes: {}
- sentences: [Darren said turn the telly off but I'm still watching it, Me mam always used to say put the kettle on when there was bad news]
  expect_changes: {}
- sentences: [I told our Callum to lock the front door and did he heck, I was going to put the hot water on but I'll not bother]
  expect_changes: {}
- sentences: ['Erin, love, have you done your homework or what', so I said to the ward sister just open the blinds and let him see the day]
  expect_changes: {}
- sentences: [I might put the electric blanket on later, I shut the blackout blind at eight yesterday and still couldn't sleep]
  expect_changes: {}
- sentences: ['If the back door''s unlocked, lock it', Put the heating on 22 if it's below five degrees outside, If Darren's home put the kettle
      on]
  expect_changes: {}
- sentences: ['How do I set the house alarm?', Next door leave their yard light on all night]
  expect_changes: {}
