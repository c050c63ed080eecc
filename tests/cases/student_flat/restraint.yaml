# Model-labelled.
category: restraint
tests:
- sentences: [dont turn off rice cooker, No need to start vacuum, do NOT open garage door, Never put the thermostat to 28]
  expect_changes: {}
- sentences: [who turned on the kitchen light, 'Did Mateo lock the front door yesterday?', why thermostat went to 25 last night]
  expect_changes: {}
- sentences: [what if i close water shutoff, 'Suppose we put space heater on all night, it costs how much?']
  expect_changes: {}
- sentences: [Landlord said keep thermostat at 19, priya told me turn off the tv but im still watching]
  expect_changes: {}
- sentences: ['if Oksana comes maybe we start movie night, not sure yet']
  expect_changes: {}
- sentences: [no mama here we dont turn on the fan in winter, so in my experiment you turn off the lights and the mice start running, bro he just unlocked the balcony door and went out in tshirt]
  expect_changes: {}
- sentences: [keep kitchen light on]
  expect_changes: {}
- turns: [unlock all doors, 'no']
  expect_changes: {}
