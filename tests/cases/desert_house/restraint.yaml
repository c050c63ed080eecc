# Model-labelled.
category: restraint
tests:
- sentences: [Don't turn off the gecko heat lamp!, Now don't you go cutting off my Tiffany lamp., 'Whatever you do, do not open the garage door.']
  expect_changes: {}
- sentences: ['Who turned on the crock pot?', 'Did you turn the pool pump off yesterday?', 'Why''d you close the west shades this morning?']
  expect_changes: {}
- sentences: ['What would happen if I shut off the water main?', If we had any sense we'd set the thermostat to eighty-five and go to Flagstaff.]
  expect_changes: {}
- sentences: [Ray said to turn off the pool pump but I told him no., 'And then she goes, unlock the front door, like I''m the butler.']
  expect_changes: {}
- sentences: [My mama always said cut the lights off when you leave a room., 'Josie, honey, go turn your light off and come eat.']
  expect_changes: {}
- sentences: ['I was going to turn on the misters but, nah, forget it.', 'Turn on the, no, you know what, never mind.']
  expect_changes: {}
- sentences: [If it ever rains we ought to close the awning., Turn on the waterfall if Ray's home.]
  expect_changes: {}
- sentences: ['I already locked the patio door last night, I''m telling you.', 'We might run the spa jets later, we''ll see.']
  expect_changes: {}
- sentences: ['How do I arm the alarm?', My teacher can turn on her ceiling fan with her phone.]
  expect_changes: {}
