category: delayed
tests:
- sentences: [turn off the space heater in twenty minutes]
  advance_seconds: 1201
  expect_changes:
    switch.studio_heater: {state: 'off'}
- sentences: [in ten minutes turn on the espresso machine]
  advance_seconds: 601
  expect_changes:
    switch.espresso: {state: 'on'}
- sentences: [shut the e-bike charger off in two hours]
  advance_seconds: 7201
  expect_changes:
    switch.ebike_charger: {state: 'off'}
- sentences: [lock the front door in five minutes I'm just running the garbage out]
  advance_seconds: 301
  expect_changes:
    lock.front_door: {state: locked}
- sentences: [pause the Sonos in half an hour]
  advance_seconds: 1801
  expect_changes:
    media_player.kitchen_sonos: {state: paused}
- sentences: [run the washroom fan for fifteen minutes]
  advance_seconds: 901
  expect_before_advance:
    fan.washroom_exhaust: {state: 'on'}
  expect_changes:
    fan.washroom_exhaust: {state: 'off'}
- sentences: [towel warmer on for an hour]
  advance_seconds: 3601
  expect_before_advance:
    switch.towel_warmer: {state: 'on'}
  expect_changes:
    switch.towel_warmer: {state: 'off'}
- sentences: [turn off the entry light at eleven p.m.]
  context_now: 2026-11-10 22:30-05:00
  advance_seconds: 1801
  expect_changes:
    light.entry_light: {state: 'off'}
- sentences: [give me thirty seconds then turn off the laundry light]
  advance_seconds: 31
  expect_changes:
    light.laundry_light: {state: 'off'}
- turns: [turn off the desk lamp in ten minutes, actually cancel that]
  advance_seconds: 601
  expect_changes: {}
