# Model-labelled: invented and labelled by a language model, not checked by a person.
category: questions
tests:
- sentences: [How warm is it in here]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: ['20.8', '21']
  reject_response: ['165', '-19', '47.3']
- sentences: [What's the temperature in the study]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: ['21.4', '21']
  reject_response: ['39']
- sentences: ['Is it cold in Orla''s room, what''s it reading']
  context_device: sat_bed
  expect_changes: {}
  expect_response: ['18.2', '18']
- sentences: [How cold is it out]
  context_device: sat_lounge
  expect_changes: {}
  expect_response: ['7.2', '7']
- sentences: [What's the freezer at]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: ['-19', minus 19]
- sentences: [How hot has the oven got]
  context_device: sat_lounge
  expect_changes: {}
  expect_response: ['165']
- sentences: [Tell me the fridge temperature]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: ['4', four]
- sentences: [What's the thermostat set to]
  context_device: sat_lounge
  expect_changes: {}
  expect_response: ['19']
- sentences: [What range is the conservatory set to]
  context_device: sat_kitchen
  expect_changes: {}
  expect_all:
  - ['17']
  - ['25']
- sentences: [What fan speed is the aircon on]
  context_device: sat_bed
  expect_changes: {}
  expect_response: [medium]
- sentences: [How hot is the water in the tank right now]
  context_device: sat_bed
  expect_changes: {}
  expect_response: ['46']
- sentences: [What mode is the hot water in]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: [eco]
- sentences: [How humid is the bathroom]
  context_device: sat_bed
  expect_changes: {}
  expect_response: ['78']
- sentences: [What's the humidifier set to]
  context_device: sat_bed
  expect_changes: {}
  expect_response: ['45']
- sentences: [Does the dehumidifier tank need emptying]
  context_device: sat_kitchen
  expect_changes: {}
  expect_answer: 'no'
- sentences: [How much charge has the car got]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: ['63']
- sentences: [How many miles have I got left in the Tesla]
  context_device: sat_lounge
  expect_changes: {}
  expect_response: ['187']
- sentences: [Did I lock the car]
  context_device: sat_bed
  expect_changes: {}
  expect_answer: 'yes'
- sentences: [Is Pickle charging]
  context_device: sat_bed
  expect_changes: {}
  expect_answer: 'yes'
- sentences: [What's the temperature inside the car]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: ['6', six]
- sentences: [How long has the washing got left]
  context_device: sat_lounge
  expect_changes: {}
  expect_response: ['23']
- sentences: [Has the washing machine finished]
  context_device: sat_study
  expect_changes: {}
  expect_answer: 'no'
  also_accept:
  - expect_response: [rinsing, '23']
- sentences: [Have we left any windows open]
  context_device: sat_bed
  expect_changes: {}
  expect_response: [bathroom]
- sentences: [Which door isn't locked]
  context_device: sat_bed
  expect_changes: {}
  expect_response: [back]
- sentences: [Is the garage shut]
  context_device: sat_bed
  expect_changes: {}
  expect_answer: 'yes'
- sentences: [Did someone leave the fridge open]
  context_device: sat_lounge
  expect_changes: {}
  expect_answer: 'no'
  also_accept:
  - expect_response: [closed, shut]
- sentences: [What lights are on in the living room]
  context_device: sat_kitchen
  expect_changes: {}
  expect_all:
  - [ceiling, big light]
  - [floor lamp]
  reject_response: [adaptive]
- sentences: [How bright is the hall light]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: ['60']
- sentences: [Are any batteries running low]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: [front door]
- sentences: [What are the solar panels making at the moment]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: ['1340', '1.3', '1.34']
- sentences: [How much solar have we generated today]
  context_device: sat_study
  expect_changes: {}
  expect_response: ['5.7']
- sentences: [Is Tom in]
  context_device: sat_kitchen
  expect_changes: {}
  expect_answer: 'no'
  also_accept:
  - expect_response: [away, out]
- sentences: [Who's home]
  context_device: sat_study
  expect_changes: {}
  expect_response: [Priya]
- sentences: [Has the dog been fed]
  context_device: sat_kitchen
  expect_changes: {}
  expect_answer: 'no'
  also_accept:
  - expect_response: ['off']
- sentences: [Which bin is it next]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: [recycling]
- sentences: [How many reward stars are we up to]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: ['7', seven]
- sentences: [What's the mower up to]
  context_device: sat_lounge
  setup:
    lawn_mower.shaun: {state: mowing}
  expect_changes: {}
  expect_response: [mowing, cutting]
- sentences: [Is the telly still on]
  context_device: sat_bed
  setup:
    media_player.lg_webos_tv_oled55c2: {state: playing}
  expect_changes: {}
  expect_answer: 'yes'
- sentences: [Is the shed door open]
  context_device: sat_kitchen
  expect_changes: {}
  expect_refusal: true
- sentences: [What's the carbon dioxide level in the bedroom]
  context_device: sat_bed
  expect_changes: {}
  expect_refusal: true
