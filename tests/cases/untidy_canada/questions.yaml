# Sentences written by a model; expectations model-labelled.
category: questions
tests:
- sentences: ['How warm is it in here?']
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_response: ['21.8', '22']
  reject_response: ['176', '-18']
- sentences: ['What''s the temperature in the master bedroom?']
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_response: ['18.7', '19']
- sentences: ['How cold is the freezer?']
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_response: ['-18', −18, minus 18, negative 18, 18 below]
  also_accept:
  - expect_question: true
    expect_response: [chest]
- sentences: ['How hot is the oven right now?']
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_response: ['176']
- sentences: ['How cold is it outside?']
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_response: ['8', eight]
  reject_response: ['12.5']
- sentences: ['How much charge does the car have?']
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_response: ['57']
- sentences: ['How much range has Moose got left?']
  context_device: v_office
  context_now: 2026-10-17 15:40
  expect_response: ['268']
- sentences: ['Is the Tesla locked?']
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_answer: 'no'
  reject_response: [front door, side door]
  also_accept:
  - expect_response: [unlocked]
    reject_response: ['yes', front door, side door]
- sentences: ['How much power are the solar panels making right now?']
  context_device: v_office
  context_now: 2026-10-17 15:40
  expect_response: ['2.7', '2700']
- sentences: ['How much solar have we made today?']
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_response: ['14.6']
- sentences: ['How much hydro have we used today?']
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_response: ['22.3']
- sentences: ['How long until the washer is done?']
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_response: ['23', '4:03']
- sentences: ['What''s the thermostat set to?']
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_all:
  - ['20']
  - ['25']
- sentences: ['What''s the humidity in Noémie''s room?']
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_response: ['36']
- sentences: ['Is the garage door closed?']
  context_device: v_bed
  context_now: 2026-10-17 15:40
  expect_answer: 'yes'
  expect_response: ['yes', closed, shut]
- sentences: ['Is the sump pit sensor wet?']
  context_device: v_rec
  context_now: 2026-10-17 15:40
  expect_answer: 'no'
  also_accept:
  - expect_response: [dry]
    reject_response: ['yes']
- sentences: ['Is Harpreet home?']
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_answer: 'no'
  also_accept:
  - expect_response: [away, out]
    reject_response: ['yes']
- sentences: ['When is garbage day?']
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_response: [tuesday]
- sentences: ['How many dog walks are we at?']
  context_device: v_office
  context_now: 2026-10-17 15:40
  expect_response: ['2', two, twice]
- sentences: ['Is it going to rain tomorrow?']
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_answer: 'yes'
  expect_response: ['yes', rain, rainy, '90']
- sentences: ['What''s the radon level down here?']
  context_device: v_rec
  context_now: 2026-10-17 15:40
  expect_refusal: true
- sentences: ['Is Noémie''s iPad at home?']
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_refusal: true
