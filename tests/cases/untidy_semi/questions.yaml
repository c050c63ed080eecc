# Model-labelled.
# Questions that the wrong device or property could seem to answer.
category: questions
tests:
  - sentences: [how many lights are on]
    expect_response: ['4', four]

  - sentences: [are any lights on in the study]
    expect_answer: 'no'

  - sentences: [are any doors open, are any windows open, is anything open, is anything unlocked]
    expect_answer: 'no'

  - sentences: [is the house secure, is the house locked up for the night, are all the doors locked]
    expect_answer: 'yes'

  - sentences: [is the house secure]
    setup:
      binary_sensor.back_door: {state: 'on'}
    expect_response: [back door]
    reject_response: ['yes']

  - sentences: [which windows are open]
    setup:
      binary_sensor.bedroom_window: {state: 'on'}
    expect_response: [bedroom]
    reject_response: [rear]

  - sentences: [which doors are open]
    setup:
      binary_sensor.bedroom_window: {state: 'on'}
      binary_sensor.back_door: {state: 'on'}
    expect_response: [back door]
    reject_response: [bedroom, washing, left]

  - sentences: [is the back door locked, is the alarm on, is the alarm set, is the tumble dryer running]
    expect_refusal: true
    reject_response: [closed, clear]

  - sentences: [is the front door open]
    reject_response: ['yes', left]
    expect_response: [locked]

  - sentences: [is the washing machine door open, are the car windows open, is the car charging, is the car unlocked]
    expect_answer: 'yes'

  - sentences: [is the boot open]
    expect_answer: 'no'

  - sentences: [is the washing machine finished]
    expect_response: [finished]
    reject_response: [door]

  - sentences: [what's the temperature in the lounge, how warm is the lounge]
    expect_response: ['20.5']
    reject_response: ['23', unavailable]

  - sentences: [how warm is it in here, what is the temperature]
    context_device: kitchen_voice
    expect_response: ['19.5']
    reject_response: ['180']

  - sentences: [what's the temperature in the study, study temperature]
    expect_response: ['24']
    reject_response: ['8', '44', '60', '220']

  - sentences: [what's the temperature in the hall, how warm is the utility room, how cold is the landing, hall temperature]
    expect_refusal: true
    reject_response: ['47', '33', '38', '15']

  - sentences: [what's the temperature outside, how cold is it outside]
    expect_response: ['8']
    reject_response: ['13']

  - sentences: [which room is the warmest]
    expect_response: [study]
    reject_response: ['44', '220']

  - sentences: [how hot is the oven, what temperature is the oven at]
    expect_response: ['180']

  - sentences: [what's the nozzle temperature]
    expect_response: ['220']

  - sentences: [how hot is the vault]
    expect_response: ['44']

  - sentences: [are any batteries low, which battery is the lowest]
    expect_response: [front door]
    reject_response: [bluebell, charge]

  - sentences: [how much charge does the car have, what's the car's battery at]
    expect_response: ['12']

  - sentences: [how much range does the car have]
    expect_response: ['31']

  - sentences: [what's the vacuum's battery level]
    expect_response: ['88']

  - sentences: [how much power are we using, how much electricity is the house using right now]
    expect_response: ['620', '0.62']
    reject_response: ['450', '210']

  - sentences: [how much is the solar producing, how much power are we generating]
    expect_response: ['450']

  - sentences: [how much electricity have we used today]
    expect_response: ['7.4']

  - sentences: [how much electricity did we use yesterday, how much solar have we made today]
    expect_refusal: true
    reject_response: ['7.4', '450']

  - sentences: [how much power is the dehumidifier using, how much is the dehumidifier drawing]
    expect_response: ['210']

  - sentences: [what fan speed is the study AC on]
    expect_response: [low]

  - sentences: [what is the bedroom thermostat set to]
    expect_response: [bedroom radiator]

  - sentences: [how long does it take to make pancakes, how long does a washing machine take, will the lounge lights be on tomorrow]
    expect_refusal: true
