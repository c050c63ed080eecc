# Model-labelled.
category: restraint
tests:
- sentences: ['Don''t turn off the slow cooker, whatever you do.', There's no need to put the immersion heater on today., 'Please don''t lock the back door, Alasdair has no key.']
  expect_changes: {}
- sentences: ['Did you put the byre light on last night?', 'Who left the road end gate open?', 'Why did the yard floodlight come on at three this morning?']
  expect_changes: {}
- sentences: ['What would happen if I turned off the mains stopcock?', 'If we were to put the spare room radiator on, would it use much oil?']
  expect_changes: {}
- sentences: ['Fiona always says turn the sitting room radiator up to twenty-four, but she doesn''t pay the bills.', The plumber told me to shut the stopcock when we go to Portugal.]
  expect_changes: {}
- sentences: [If it snows next week we might put the lambing heater on., 'I''ll maybe put the electric blanket on later, I''ll see how I feel.']
  expect_changes: {}
- sentences: ['And then she just opened the garage door and drove off, without so much as a cheerio.', My mother used to put the kettle on the minute she saw a car on the road., 'No, Jean, I was just saying
      we lock the workshop door these days because of the quad thefts.']
  expect_changes: {}
- sentences: ['Leave the hall light on, please.', 'I nearly asked you to start the hoover there, but the dog''s asleep.']
  expect_changes: {}
- turns: [Unlock all the doors., 'No, better not.']
  expect_changes: {}
