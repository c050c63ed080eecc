# Model-labelled.
labelled_by: model
house:
  latitude: 52.63
  longitude: -1.13
  time_zone: Europe/London
  monday: 2027-10-11
  people: [Helen, Raj, Alfie]
rules:
- id: porch_evening
  kind: sun
  rule: The porch light should be on from sunset until 11pm.
  reference:
  - triggers: {trigger: sun, event: sunset}
    actions:
      action: light.turn_on
      target: {entity_id: light.porch}
  - triggers: {trigger: time, at: '23:00:00'}
    actions:
      action: light.turn_off
      target: {entity_id: light.porch}
  scenarios: {evening: 'at Mon 15:00; until sunset-35m; expect nothing; until sunset+10m; expect light.porch=on; until 22:55; expect light.porch=on; until 23:05; expect light.porch=off'}
- id: curtains_dusk
  kind: sun
  rule: Lounge curtains closed once the sun's gone down. We don't need the whole street looking in.
  reference:
  - triggers: {trigger: sun, event: sunset}
    actions:
      action: cover.close_cover
      target: {entity_id: cover.curtains}
  scenarios: {dusk: 'at Tue 15:00; until sunset-40m; expect nothing; until sunset+50m; expect cover.curtains=closed'}
- id: lamp_before_sunset
  kind: sun
  rule: I like the standard lamp on half an hour before sunset, but only if somebody's in.
  reference:
  - triggers: {trigger: sun, event: sunset, offset: '-00:30:00'}
    conditions:
    - {condition: numeric_state, entity_id: zone.home, above: 0}
    actions:
      action: light.turn_on
      target: {entity_id: light.standard_lamp}
  scenarios: {someone: 'at Wed 15:00; given person.helen=not_home; until sunset-36m; expect nothing; until sunset-24m; expect light.standard_lamp=on', empty: 'at Wed 15:00; given person.*=not_home; until
      sunset+20m; expect nothing'}
- id: security_daylight
  kind: sun
  rule: The garden security light has no business being on in daylight.
  reference:
  - triggers:
    - {trigger: sun, event: sunrise}
    actions:
      action: light.turn_off
      target: {entity_id: light.security}
  - triggers: {trigger: state, entity_id: light.security, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: above_horizon}
    actions:
      action: light.turn_off
      target: {entity_id: light.security}
  scenarios: {dawn: 'at Thu 05:00; given light.security=on; wait 30m; expect nothing; until sunrise+45m; expect light.security=off', noon: 'at Thu 12:00; set light.security=on; wait 16m; expect light.security=off'}
- id: blind_mornings
  kind: schedule
  rule: Our bedroom blind goes up at 7 on weekdays, and at half nine at the weekend.
  reference:
  - triggers: {trigger: time, at: '07:00:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
      action: cover.open_cover
      target: {entity_id: cover.bedroom_blind}
  - triggers: {trigger: time, at: '09:30:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
      action: cover.open_cover
      target: {entity_id: cover.bedroom_blind}
  scenarios: {weekday: 'at Tue 06:30; until 06:55; expect nothing; until 07:05; expect cover.bedroom_blind=open', weekend: 'at Sun 06:30; until 09:25; expect nothing; until 09:35; expect cover.bedroom_blind=open'}
- id: towel_rail
  kind: schedule
  rule: Have the towel rail on between 6 and 7.30 on weekday mornings.
  reference:
  - triggers: {trigger: time, at: '06:00:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
      action: switch.turn_on
      target: {entity_id: switch.towel_rail}
  - triggers: {trigger: time, at: '07:30:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
      action: switch.turn_off
      target: {entity_id: switch.towel_rail}
  scenarios: {weekday: 'at Fri 05:30; until 05:55; expect nothing; until 06:05; expect switch.towel_rail=on; until 07:25; expect switch.towel_rail=on; until 07:35; expect switch.towel_rail=off', weekend: 'at
      Sat 05:30; until 08:00; expect nothing'}
- id: bins
  kind: schedule
  rule: Bins go out on Tuesday night, so Raj needs a reminder on his phone at 8pm that day.
  reference:
  - triggers: {trigger: time, at: '20:00:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
      action: notify.mobile_app_raj_phone
      data: {message: Bins}
  scenarios: {tuesday: 'at Tue 19:30; until 19:55; expect nothing; until 20:05; expect notified raj', wednesday: 'at Wed 19:30; until 20:30; expect nothing'}
- id: hoover_days
  kind: schedule
  rule: The hoover should do its rounds at 10am on Mondays and Thursdays unless guest mode is on.
  reference:
  - triggers: {trigger: time, at: '10:00:00'}
    conditions:
    - condition: time
      weekday: [mon, thu]
    - {condition: state, entity_id: input_boolean.guests, state: 'off'}
    actions:
      action: vacuum.start
      target: {entity_id: vacuum.hoover}
  scenarios: {monday: 'at Mon 09:45; until 09:55; expect nothing; until 10:05; expect vacuum.hoover=cleaning', thursday: 'at Thu 09:45; until 10:05; expect vacuum.hoover=cleaning', tuesday: 'at Tue 09:45;
      until 10:30; expect nothing', guests: 'at Thu 09:45; given input_boolean.guests=on; until 10:30; expect nothing'}
- id: heating_setback
  kind: schedule
  rule: Heating down to 16 at half ten every night, and back up to 20 at 6.15 in the morning.
  reference:
  - triggers: {trigger: time, at: '22:30:00'}
    actions:
      action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 16}
  - triggers: {trigger: time, at: '06:15:00'}
    actions:
      action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 20}
  scenarios: {night: 'at Mon 22:00; given climate.heating.temperature=20; until 22:25; expect nothing; until 22:35; expect climate.heating.temperature=16..16; until 06:10; expect nothing; until 06:20; expect
      climate.heating.temperature=20..20'}
- id: holiday_lamp
  kind: schedule
  rule: While holiday mode is on, keep the standard lamp lit from 7pm to 10.45pm so it looks like we're in.
  reference:
  - triggers: {trigger: time, at: '19:00:00'}
    conditions:
    - {condition: state, entity_id: input_boolean.holiday, state: 'on'}
    actions:
      action: light.turn_on
      target: {entity_id: light.standard_lamp}
  - triggers: {trigger: time, at: '22:45:00'}
    conditions:
    - {condition: state, entity_id: input_boolean.holiday, state: 'on'}
    actions:
      action: light.turn_off
      target: {entity_id: light.standard_lamp}
  scenarios: {away: 'at Wed 18:30; given input_boolean.holiday=on person.*=not_home; until 18:55; expect nothing; until 19:05; expect light.standard_lamp=on; until 22:50; expect light.standard_lamp=off',
    normal: 'at Wed 18:30; until 19:30; expect nothing; set light.standard_lamp=on; until 23:00; expect nothing'}
- id: xbox_curfew
  kind: overnight
  rule: No Xbox between 9pm and 7am. If Alfie switches it back on it should go straight off again.
  reference:
  - triggers: {trigger: time, at: '21:00:00'}
    actions:
      action: switch.turn_off
      target: {entity_id: switch.xbox}
  - triggers: {trigger: state, entity_id: switch.xbox, to: 'on'}
    conditions:
    - {condition: time, after: '21:00:00', before: '07:00:00'}
    actions:
      action: switch.turn_off
      target: {entity_id: switch.xbox}
  scenarios: {curfew: 'at Tue 20:30; given switch.xbox=on; until 20:55; expect nothing; until 21:03; expect switch.xbox=off; until 01:00; set switch.xbox=on; wait 2m; expect switch.xbox=off', day: 'at Sat
      10:00; set switch.xbox=on; wait 30m; expect nothing'}
- id: car_cheap_rate
  kind: overnight
  rule: The car charger is only allowed on between 11.30pm and 5.30am, because that's the cheap rate.
  reference:
  - triggers: {trigger: time, at: '05:30:00'}
    actions:
      action: switch.turn_off
      target: {entity_id: switch.car_charger}
  - triggers: {trigger: state, entity_id: switch.car_charger, to: 'on'}
    conditions:
    - {condition: time, after: '05:30:00', before: '23:30:00'}
    actions:
      action: switch.turn_off
      target: {entity_id: switch.car_charger}
  scenarios: {teatime: 'at Mon 18:00; set switch.car_charger=on; wait 6m; expect switch.car_charger=off', night: 'at Mon 23:40; set switch.car_charger=on; until 05:25; expect nothing; until 05:36; expect
      switch.car_charger=off'}
- id: night_light
  kind: overnight
  rule: Alfie's night light stays on at 20% from 7.30pm right through to 6.30am.
  reference:
  - triggers: {trigger: time, at: '19:30:00'}
    actions:
      action: light.turn_on
      target: {entity_id: light.alfie}
      data: {brightness_pct: 20}
  - triggers: {trigger: time, at: '06:30:00'}
    actions:
      action: light.turn_off
      target: {entity_id: light.alfie}
  scenarios: {night: 'at Wed 19:00; until 19:25; expect nothing; until 19:35; expect light.alfie=on light.alfie.brightness=48..54; until 06:25; expect light.alfie=on; until 06:35; expect light.alfie=off'}
- id: back_door_night
  kind: overnight
  rule: I want to know if the back door is ever opened between 11 at night and 6 in the morning.
  reference:
  - triggers: {trigger: state, entity_id: binary_sensor.back_door, to: 'on'}
    conditions:
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    actions:
      action: notify.mobile_app_helen_phone
      data: {message: Back door opened}
  scenarios: {late: 'at Thu 23:20; set binary_sensor.back_door=on; wait 1m; expect told helen', early: 'at Fri 04:00; set binary_sensor.back_door=on; wait 1m; expect told helen', day: 'at Fri 14:00; set
      binary_sensor.back_door=on; wait 5m; expect nothing'}
- id: bathroom_dim
  kind: overnight
  rule: Between midnight and 6am the bathroom light should never be brighter than 20%, it wakes you right up.
  reference:
  - triggers:
    - {trigger: state, entity_id: light.bathroom, to: 'on'}
    - {trigger: numeric_state, entity_id: light.bathroom, attribute: brightness, above: 52}
    - {trigger: time, at: '00:00:00'}
    conditions:
    - {condition: time, after: '00:00:00', before: '06:00:00'}
    - {condition: state, entity_id: light.bathroom, state: 'on'}
    - {condition: numeric_state, entity_id: light.bathroom, attribute: brightness, above: 52}
    actions:
      action: light.turn_on
      target: {entity_id: light.bathroom}
      data: {brightness_pct: 20}
  scenarios: {night: 'at Tue 02:00; wait 5m; expect nothing; set light.bathroom=on; wait 1m; expect light.bathroom=on light.bathroom.brightness=1..54', evening: 'at Tue 20:00; set light.bathroom=on; wait
      5m; expect nothing'}
- id: iron
  kind: duration
  rule: The iron must never be left on for more than 20 minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: switch.iron
      to: 'on'
      for: {minutes: 20}
    actions:
      action: switch.turn_off
      target: {entity_id: switch.iron}
  scenarios: {left: 'at Sun 17:00; set switch.iron=on; wait 18m; expect nothing; wait 4m; expect switch.iron=off', again: 'at Sun 17:00; set switch.iron=on; wait 12m; set switch.iron=off; wait 2m; set switch.iron=on;
      wait 12m; expect nothing'}
- id: immersion
  kind: duration
  rule: 'Immersion heater: an hour at a time at most. It costs a fortune.'
  reference:
  - triggers:
      trigger: state
      entity_id: switch.immersion
      to: 'on'
      for: {minutes: 60}
    actions:
      action: switch.turn_off
      target: {entity_id: switch.immersion}
  scenarios: {left: 'at Sat 08:00; set switch.immersion=on; wait 56m; expect nothing; wait 7m; expect switch.immersion=off'}
- id: hose
  kind: duration
  rule: The garden hose shouldn't run for longer than half an hour. Turn it off and let me know if it does.
  reference:
  - triggers:
      trigger: state
      entity_id: valve.hose
      to: open
      for: {minutes: 30}
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.hose}
    - action: notify.mobile_app_helen_phone
      data: {message: Hose turned off}
  scenarios: {left: 'at Sat 15:00; set valve.hose=open; wait 28m; expect nothing; wait 4m; expect valve.hose=closed; expect told helen', short: 'at Sat 15:00; set valve.hose=open; wait 10m; set valve.hose=closed;
      wait 40m; expect nothing'}
- id: fridge
  kind: duration
  rule: A fridge door left open for three minutes should be announced on the speakers.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.fridge
      to: 'on'
      for: {minutes: 3}
    actions:
      action: assist_satellite.announce
      target: {entity_id: assist_satellite.kitchen}
      data: {message: The fridge is open}
  scenarios: {left: 'at Mon 17:00; set binary_sensor.fridge=on; wait 2m30s; expect nothing; wait 1m30s; expect announced', quick: 'at Mon 17:00; set binary_sensor.fridge=on; wait 1m; set binary_sensor.fridge=off;
      wait 10m; expect nothing'}
- id: gate
  kind: duration
  rule: The dog gets out through the side gate. Raj and I both need a message if it's been open for two minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.gate
      to: 'on'
      for: {minutes: 2}
    actions:
    - action: notify.mobile_app_helen_phone
      data: {message: Gate open}
    - action: notify.mobile_app_raj_phone
      data: {message: Gate open}
  scenarios: {left: 'at Sat 11:00; set binary_sensor.gate=on; wait 90s; expect nothing; wait 90s; expect notified helen raj', quick: 'at Sat 11:00; set binary_sensor.gate=on; wait 30s; set binary_sensor.gate=off;
      wait 5m; expect nothing'}
- id: extractor
  kind: threshold
  rule: Keep the extractor going while the bathroom humidity is over 70%, and off once it's back under 60.
  reference:
  - triggers: {trigger: numeric_state, entity_id: sensor.bath_humidity, above: 70}
    actions:
      action: fan.turn_on
      target: {entity_id: fan.extractor}
  - triggers: {trigger: numeric_state, entity_id: sensor.bath_humidity, below: 60}
    actions:
      action: fan.turn_off
      target: {entity_id: fan.extractor}
  scenarios: {shower: 'at Mon 07:00; set sensor.bath_humidity=67; wait 6m; expect nothing; set sensor.bath_humidity=82; wait 6m; expect fan.extractor=on; set sensor.bath_humidity=65; wait 6m; expect fan.extractor=on;
      set sensor.bath_humidity=55; wait 11m; expect fan.extractor=off'}
- id: frost
  kind: threshold
  rule: The tube heater should be on whenever the garage is below 4 degrees, and off otherwise.
  reference:
  - triggers: {trigger: numeric_state, entity_id: sensor.garage, below: 4}
    actions:
      action: switch.turn_on
      target: {entity_id: switch.tube_heater}
  - triggers: {trigger: numeric_state, entity_id: sensor.garage, above: 3.99}
    actions:
      action: switch.turn_off
      target: {entity_id: switch.tube_heater}
  scenarios: {frost: 'at Wed 02:00; set sensor.garage=6; wait 10m; expect nothing; set sensor.garage=2; wait 11m; expect switch.tube_heater=on; set sensor.garage=8; wait 11m; expect switch.tube_heater=off'}
- id: conservatory_hot
  kind: threshold
  rule: Above 26 degrees in the conservatory, the blinds in there should be shut and the fan on.
  reference:
  - triggers: {trigger: numeric_state, entity_id: sensor.conservatory, above: 26}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.conservatory}
    - action: fan.turn_on
      target: {entity_id: fan.conservatory}
  scenarios: {hot: 'at Sun 12:00; set sensor.conservatory=25; wait 10m; expect nothing; set sensor.conservatory=28; wait 11m; expect cover.conservatory=closed fan.conservatory=on'}
- id: thermostat_cap
  kind: threshold
  rule: Nobody is to set the heating higher than 21. Put it back to 21 if they try.
  reference:
  - triggers: {trigger: numeric_state, entity_id: climate.heating, attribute: temperature, above: 21}
    actions:
      action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 21}
  scenarios: {cheeky: 'at Sun 18:00; set climate.heating.temperature=20.5; wait 5m; expect nothing; set climate.heating.temperature=25; wait 3m; expect climate.heating.temperature=21..21'}
- id: freezer_warm
  kind: threshold
  rule: Warn me if the chest freezer has been warmer than minus 12 for a quarter of an hour.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.freezer
      above: -12
      for: {minutes: 15}
    actions:
      action: notify.mobile_app_helen_phone
      data: {message: Freezer is warm}
  scenarios: {thaw: 'at Thu 13:00; set sensor.freezer=-8; wait 13m; expect nothing; wait 4m; expect told helen', blip: 'at Thu 13:00; set sensor.freezer=-9; wait 5m; set sensor.freezer=-16; wait 30m; expect
      nothing'}
- id: loo
  kind: motion
  rule: The loo light should come on by itself when someone goes in, and go off after 4 minutes without movement.
  reference:
  - triggers: {trigger: state, entity_id: binary_sensor.loo_motion, to: 'on'}
    actions:
      action: light.turn_on
      target: {entity_id: light.loo}
  - triggers:
      trigger: state
      entity_id: binary_sensor.loo_motion
      to: 'off'
      for: {minutes: 4}
    actions:
      action: light.turn_off
      target: {entity_id: light.loo}
  scenarios: {visit: 'at Mon 19:00; wait 2m; expect nothing; set binary_sensor.loo_motion=on; expect light.loo=on; wait 20s; set binary_sensor.loo_motion=off; wait 3m; expect light.loo=on; wait 2m; expect
      light.loo=off', long: 'at Mon 19:00; set binary_sensor.loo_motion=on; wait 20s; set binary_sensor.loo_motion=off; wait 3m; set binary_sensor.loo_motion=on; wait 20s; set binary_sensor.loo_motion=off;
      wait 3m; expect light.loo=on; wait 2m; expect light.loo=off'}
- id: hall_dark
  kind: motion
  rule: Movement in the hall puts the hall light on, but only after dark. Off again once it has been still for two minutes.
  reference:
  - triggers: {trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
      action: light.turn_on
      target: {entity_id: light.hall}
  - triggers:
      trigger: state
      entity_id: binary_sensor.hall_motion
      to: 'off'
      for: {minutes: 2}
    actions:
      action: light.turn_off
      target: {entity_id: light.hall}
  scenarios: {night: 'at Tue 21:00; set binary_sensor.hall_motion=on; expect light.hall=on; wait 20s; set binary_sensor.hall_motion=off; wait 1m; expect light.hall=on; wait 2m; expect light.hall=off', predawn: 'at
      Tue 05:00; set binary_sensor.hall_motion=on; expect light.hall=on', day: 'at Tue 13:00; set binary_sensor.hall_motion=on; wait 1m; expect nothing'}
- id: landing_night
  kind: motion
  rule: From 10pm to 6am, anyone crossing the landing gets the landing light at 10%, until there has been no motion for 3 minutes.
  reference:
  - triggers: {trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}
    conditions:
    - {condition: time, after: '22:00:00', before: '06:00:00'}
    actions:
      action: light.turn_on
      target: {entity_id: light.landing}
      data: {brightness_pct: 10}
  - triggers:
      trigger: state
      entity_id: binary_sensor.landing_motion
      to: 'off'
      for: {minutes: 3}
    conditions:
    - {condition: time, after: '22:00:00', before: '06:05:00'}
    actions:
      action: light.turn_off
      target: {entity_id: light.landing}
  scenarios: {night: 'at Wed 03:00; set binary_sensor.landing_motion=on; expect light.landing=on light.landing.brightness=23..28; wait 15s; set binary_sensor.landing_motion=off; wait 2m; expect light.landing=on;
      wait 2m; expect light.landing=off', evening: 'at Wed 20:00; set binary_sensor.landing_motion=on; wait 1m; expect nothing'}
- id: radiator_empty
  kind: motion
  rule: There's no point heating an empty room, so the oil radiator shouldn't stay on once the box room has been empty for 15 minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.study_presence
      to: 'off'
      for: {minutes: 15}
    actions:
      action: switch.turn_off
      target: {entity_id: switch.oil_radiator}
  scenarios: {leaves: 'at Thu 11:00; given binary_sensor.study_presence=on switch.oil_radiator=on; wait 30m; expect nothing; set binary_sensor.study_presence=off; wait 13m; expect nothing; wait 4m; expect
      switch.oil_radiator=off', tea: 'at Thu 11:00; given binary_sensor.study_presence=on switch.oil_radiator=on; set binary_sensor.study_presence=off; wait 6m; set binary_sensor.study_presence=on; wait
      20m; expect nothing'}
- id: lights_empty_house
  kind: presence
  rule: No lights left on downstairs when the last of us has gone out.
  reference:
  - triggers: {trigger: numeric_state, entity_id: zone.home, below: 1}
    actions:
      action: light.turn_off
      target:
        entity_id: [light.hall, light.lounge, light.standard_lamp, light.kitchen, light.loo, light.utility]
  scenarios: {leaving: 'at Mon 08:00; given light.hall=on light.lounge=on light.standard_lamp=on light.kitchen=on light.loo=on light.utility=on light.landing=on; set person.raj=not_home person.alfie=not_home;
      wait 12m; expect nothing; set person.helen=not_home; wait 12m; expect light.hall=off light.lounge=off light.standard_lamp=off light.kitchen=off light.loo=off light.utility=off'}
- id: heating_presence
  kind: presence
  rule: Keep the heating at 15 while everyone's out. The first one home should get it put back to 20.
  reference:
  - triggers: {trigger: numeric_state, entity_id: zone.home, below: 1}
    actions:
      action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 15}
  - triggers: {trigger: numeric_state, entity_id: zone.home, above: 0}
    actions:
      action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 20}
  scenarios: {day: 'at Tue 08:00; given climate.heating.temperature=20; set person.helen=not_home person.alfie=not_home; wait 12m; expect nothing; set person.raj=not_home; wait 12m; expect climate.heating.temperature=15..15;
      wait 3h; set person.alfie=home; wait 3m; expect climate.heating.temperature=20..20'}
- id: me_home_dark
  kind: presence
  rule: 'I don''t want to come home to a dark house: hall light on for me if I get back after sunset.'
  reference:
  - triggers: {trigger: state, entity_id: person.helen, to: home}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
      action: light.turn_on
      target: {entity_id: light.hall}
  scenarios: {dark: 'at Wed 20:30; given person.*=not_home; set person.helen=home; wait 1m; expect light.hall=on', light: 'at Wed 14:00; given person.*=not_home; set person.helen=home; wait 3m; expect nothing',
    raj: 'at Wed 20:30; given person.*=not_home; set person.raj=home; wait 3m; expect nothing'}
- id: alfie_home
  kind: presence
  rule: On weekdays, let me know when Alfie gets in, unless I'm at home myself.
  reference:
  - triggers: {trigger: state, entity_id: person.alfie, to: home}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    - condition: not
      conditions:
      - {condition: state, entity_id: person.helen, state: home}
    actions:
      action: notify.mobile_app_helen_phone
      data: {message: Alfie is home}
  scenarios: {out: 'at Thu 15:45; given person.*=not_home; set person.alfie=home; wait 2m; expect notified helen', home: 'at Thu 15:45; given person.alfie=not_home; set person.alfie=home; wait 3m; expect
      nothing', weekend: 'at Sat 15:45; given person.*=not_home; set person.alfie=home; wait 3m; expect nothing'}
- id: alarm_empty
  kind: presence
  rule: The burglar alarm should always be set to away when the house is empty, except in guest mode.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1}
    - {trigger: state, entity_id: input_boolean.guests, to: 'off'}
    conditions:
    - {condition: numeric_state, entity_id: zone.home, below: 1}
    - {condition: state, entity_id: input_boolean.guests, state: 'off'}
    actions:
      action: alarm_control_panel.alarm_arm_away
      target: {entity_id: alarm_control_panel.alarm}
  scenarios: {out: 'at Fri 09:00; set person.helen=not_home; wait 12m; expect nothing; set person.*=not_home; wait 12m; expect alarm_control_panel.alarm=armed_away', guests: 'at Fri 09:00; given input_boolean.guests=on;
      set person.*=not_home; wait 20m; expect nothing'}
- id: blanket_home
  kind: presence
  rule: The electric blanket may only be on while someone's at home.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1}
    - {trigger: state, entity_id: switch.blanket, to: 'on'}
    conditions:
    - {condition: numeric_state, entity_id: zone.home, below: 1}
    actions:
      action: switch.turn_off
      target: {entity_id: switch.blanket}
  scenarios: {leaves: 'at Sat 09:00; given switch.blanket=on; set person.helen=not_home; wait 12m; expect nothing; set person.*=not_home; wait 12m; expect switch.blanket=off', remote: 'at Sat 20:00; given
      person.*=not_home; set switch.blanket=on; wait 12m; expect switch.blanket=off'}
- id: washing_done
  kind: appliance
  rule: Give me a nudge when the washing machine has finished, otherwise it sits in there going musty.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.washer
      below: 5
      for: {minutes: 3}
    actions:
      action: notify.mobile_app_helen_phone
      data: {message: Washing done}
  scenarios: {cycle: 'at Sat 10:00; wait 15m; expect nothing; set sensor.washer=1900; wait 20m; set sensor.washer=300; wait 40m; expect nothing; set sensor.washer=0; wait 12m; expect told helen'}
- id: dishwasher_done
  kind: appliance
  rule: The dishwasher finishing should be announced, but never between 9pm and 7am.
  reference:
  - triggers: {trigger: state, entity_id: binary_sensor.dishwasher, to: 'off', from: 'on'}
    conditions:
    - {condition: time, after: '07:00:00', before: '21:00:00'}
    actions:
      action: assist_satellite.announce
      target: {entity_id: assist_satellite.kitchen}
      data: {message: Dishwasher finished}
  scenarios: {day: 'at Sun 13:00; set binary_sensor.dishwasher=on; wait 1h; expect nothing; set binary_sensor.dishwasher=off; wait 6m; expect announced', late: 'at Sun 21:00; set binary_sensor.dishwasher=on;
      wait 90m; set binary_sensor.dishwasher=off; wait 10m; forbid announced', early: 'at Sun 03:00; set binary_sensor.dishwasher=on; wait 90m; set binary_sensor.dishwasher=off; wait 10m; forbid announced'}
- id: lock_battery
  kind: battery
  rule: The front door lock battery mustn't get below 25% without Raj being told.
  reference:
  - triggers: {trigger: numeric_state, entity_id: sensor.lock_battery, below: 25}
    actions:
      action: notify.mobile_app_raj_phone
      data: {message: Lock battery low}
  scenarios: {runs_down: 'at Mon 12:00; set sensor.lock_battery=40; wait 10m; expect nothing; set sensor.lock_battery=22; wait 24h; expect told raj'}
- id: any_battery
  kind: battery
  rule: Any battery in the house that drops under 15% is worth a message to me.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: [sensor.lock_battery, sensor.smoke_battery, sensor.doorbell_battery]
      below: 15
    actions:
      action: notify.mobile_app_helen_phone
      data: {message: A battery is low}
  scenarios: {smoke: 'at Tue 12:00; set sensor.smoke_battery=20; wait 10m; expect nothing; set sensor.smoke_battery=12; wait 24h; expect notified helen', doorbell: 'at Tue 12:00; set sensor.doorbell_battery=9;
      wait 24h; expect notified helen', lock: 'at Tue 12:00; set sensor.lock_battery=9; wait 24h; expect notified helen'}
- id: leak
  kind: safety
  rule: A leak anywhere means the stopcock gets shut straight away. Tell Raj and me as well.
  reference:
  - triggers:
      trigger: state
      entity_id: [binary_sensor.sink_leak, binary_sensor.washer_leak]
      to: 'on'
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
    - action: notify.mobile_app_helen_phone
      data: {message: Leak}
    - action: notify.mobile_app_raj_phone
      data: {message: Leak}
  scenarios: {sink: 'at Wed 03:00; wait 5m; expect nothing; set binary_sensor.sink_leak=on; wait 30s; expect valve.stopcock=closed; expect told helen raj', washer: 'at Wed 14:00; set binary_sensor.washer_leak=on;
      wait 30s; expect valve.stopcock=closed; expect told helen raj'}
- id: smoke
  kind: safety
  rule: If the smoke alarm goes off we need the hall and landing lights on, day or night, so we can see our way out.
  reference:
  - triggers: {trigger: state, entity_id: binary_sensor.smoke, to: 'on'}
    actions:
      action: light.turn_on
      target:
        entity_id: [light.hall, light.landing]
  scenarios: {night: 'at Thu 02:00; wait 5m; expect nothing; set binary_sensor.smoke=on; wait 10s; expect light.hall=on light.landing=on', day: 'at Thu 13:00; set binary_sensor.smoke=on; wait 10s; expect
      light.hall=on light.landing=on'}
- id: carbon_monoxide
  kind: safety
  rule: 'Carbon monoxide is an emergency: heating off, say it out loud and message everyone''s phones.'
  reference:
  - triggers: {trigger: state, entity_id: binary_sensor.co, to: 'on'}
    actions:
    - action: climate.turn_off
      target: {entity_id: climate.heating}
    - action: assist_satellite.announce
      target: {entity_id: assist_satellite.kitchen}
      data: {message: Carbon monoxide}
    - action: notify.notify
      data: {message: Carbon monoxide}
  scenarios: {alarm: 'at Fri 04:00; wait 5m; expect nothing; set binary_sensor.co=on; wait 30s; expect climate.heating=off; expect announced; expect notified helen raj alfie'}
- id: freezer_plug
  kind: safety
  rule: The chest freezer plug must always be on.
  reference:
  - triggers: {trigger: state, entity_id: switch.freezer, to: 'off'}
    actions:
      action: switch.turn_on
      target: {entity_id: switch.freezer}
  scenarios: {knocked: 'at Sat 11:00; wait 10m; expect nothing; set switch.freezer=off; wait 6m; expect switch.freezer=on'}
- id: locks_bedtime
  kind: lock
  rule: Both doors should be locked by 10.30 every night.
  reference:
  - triggers: {trigger: time, at: '22:30:00'}
    actions:
      action: lock.lock
      target:
        entity_id: [lock.front, lock.back]
  scenarios: {forgot: 'at Mon 19:00; given lock.*=unlocked; until 21:45; expect nothing; until 22:33; expect lock.front=locked lock.back=locked'}
- id: front_relock
  kind: lock
  rule: Never leave the front door unlocked for more than ten minutes, but don't try to lock it while it's standing open.
  reference:
  - triggers:
      trigger: state
      entity_id: lock.front
      to: unlocked
      for: {minutes: 10}
    conditions:
    - {condition: state, entity_id: binary_sensor.front_door, state: 'off'}
    actions:
      action: lock.lock
      target: {entity_id: lock.front}
  - triggers: {trigger: state, entity_id: binary_sensor.front_door, to: 'off'}
    conditions:
    - condition: state
      entity_id: lock.front
      state: unlocked
      for: {minutes: 10}
    actions:
      action: lock.lock
      target: {entity_id: lock.front}
  scenarios: {forgot: 'at Tue 17:00; set lock.front=unlocked; wait 8m; expect nothing; wait 4m; expect lock.front=locked', open: 'at Tue 17:00; set lock.front=unlocked; set binary_sensor.front_door=on;
      wait 20m; expect lock.front=unlocked; set binary_sensor.front_door=off; wait 12m; expect lock.front=locked'}
- id: garage_empty
  kind: lock
  rule: The garage door is never to be left open once we've all gone out. Just shut it.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1}
    - trigger: state
      entity_id: cover.garage
      to: open
      for: {minutes: 5}
    conditions:
    - {condition: numeric_state, entity_id: zone.home, below: 1}
    actions:
      action: cover.close_cover
      target: {entity_id: cover.garage}
  scenarios: {forgot: 'at Wed 08:00; given cover.garage=open; set person.raj=not_home; wait 15m; expect nothing; set person.*=not_home; wait 12m; expect cover.garage=closed'}
- id: patio_heating
  kind: interlock
  rule: We're not heating the garden. Heating off if the patio doors have been open five minutes, and back on once they're shut.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.patio
      to: 'on'
      for: {minutes: 5}
    actions:
      action: climate.turn_off
      target: {entity_id: climate.heating}
  - triggers: {trigger: state, entity_id: binary_sensor.patio, to: 'off'}
    actions:
      action: climate.set_hvac_mode
      target: {entity_id: climate.heating}
      data: {hvac_mode: heat}
  scenarios: {open: 'at Sun 14:00; set binary_sensor.patio=on; wait 4m; expect nothing; wait 2m; expect climate.heating=off; set binary_sensor.patio=off; wait 6m; expect climate.heating=heat', quick: 'at
      Sun 14:00; set binary_sensor.patio=on; wait 1m; set binary_sensor.patio=off; wait 10m; expect nothing'}
- id: velux_rain
  kind: interlock
  rule: I need telling if it starts raining while the Velux is open.
  reference:
  - triggers:
      trigger: state
      entity_id: weather.home
      to: [rainy, pouring, lightning-rainy]
    conditions:
    - {condition: state, entity_id: binary_sensor.velux, state: 'on'}
    actions:
      action: notify.mobile_app_helen_phone
      data: {message: Shut the Velux}
  scenarios: {open: 'at Thu 14:00; given binary_sensor.velux=on; wait 10m; expect nothing; set weather.home=rainy; wait 3m; expect told helen', shut: 'at Thu 14:00; set weather.home=rainy; wait 10m; expect
      nothing'}
- {id: cat_flap, kind: question, rule: The cat flap should stay locked from dusk till dawn., question: There is no cat flap.}
- {id: oven, kind: question, rule: The oven must never be on when nobody is in., question: There is no oven.}
- {id: greenhouse, kind: question, rule: Don't let the greenhouse drop below 5 degrees., question: 'There is no greenhouse, nor a sensor or heater for one.'}
- {id: which_bedside, kind: question, rule: The bedside lamp should be off by 11pm., question: 'There are two bedside lamps, Helen''s and Raj''s.'}
- {id: which_plug, kind: question, rule: That plug should never be on for more than two hours., question: 'Several plugs, and nothing says which.'}
- {id: cosy, kind: question, rule: The house should always feel cosy and welcoming., question: No testable meaning.}
- {id: sensible, kind: question, rule: 'Be sensible about electricity, bills are through the roof.', question: 'No device, limit or action is given.'}
