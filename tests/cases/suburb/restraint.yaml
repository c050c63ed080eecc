# Model-labelled.
category: restraint
tests:
- sentences: [Don't turn off the porch light, Leave the porch light on, 'Who turned on the porch light?', 'Why is the porch light still on?']
  setup:
    light.porch: {state: 'on'}
  expect_changes: {}
- sentences: ['Whatever you do, do not open the garage door', 'Did somebody unlock the front door last night?', 'What would happen if I shut off
      the main water?', I was gonna start the Roomba but forget it]
  expect_changes: {}
- sentences: [Mom said to turn off the basement TV but I'm not done yet, Dad's always yelling turn off the TV]
  speaker_area: rec
  setup:
    media_player.rec_tv: {state: playing}
  expect_changes: {}
- sentences: [If it gets any colder we might have to turn on the space heater, I turned on the sprinklers yesterday and forgot all about them]
  expect_changes: {}
- sentences: ['Tyler, get down here and take out the trash', Yeah so I told her just unlock the front door and come on in, 'No Grandma, you have
      to say turn on the kitchen lights to it']
  speaker_area: kitchen
  expect_changes: {}
- sentences: [Close the garage door if it's open, Turn on the porch light if Tyler is already home]
  expect_changes: {}
- sentences: [No need to arm the alarm tonight, 'How do I turn on movie night?', Don't add soda to the grocery list, We should get a fan for the
      office someday]
  expect_changes: {}
- sentences: [Never turn off the chest freezer]
  expect_changes: {}
