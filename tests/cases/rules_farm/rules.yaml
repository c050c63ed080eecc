# Model-labelled.
labelled_by: model
house:
  latitude: 52.59
  longitude: -3.85
  time_zone: Europe/London
  monday: 2027-10-11
  people: [Sian, Gethin, Osian, Mali]
rules:
- id: sun_01
  kind: sun
  rule: Hens shut in half an hour after sunset, every night. We're not feeding that fox again.
  reference:
  - triggers:
    - {trigger: sun, event: sunset, offset: '+00:30:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.coop}
  scenarios: {s1: 'at Mon 15:00; given cover.coop=open; until sunset+24m; expect nothing; until sunset+36m; expect cover.coop=closed'}
- id: sun_02
  kind: sun
  rule: hen house door open at sunrise
  reference:
  - triggers:
    - {trigger: sun, event: sunrise}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.coop}
  scenarios: {s1: 'at Tue 04:00; until sunrise-15m; expect nothing; until sunrise+10m; expect cover.coop=open'}
- id: duration_03
  kind: duration
  rule: Immersion NEVER on for more than an hour, it costs a fortune
  reference:
  - triggers:
    - trigger: state
      entity_id: switch.immersion
      to: ['on']
      for: {minutes: 60}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.immersion}
  scenarios: {s1: 'at Wed 17:00; set switch.immersion=on; wait 56m; expect nothing; wait 7m; expect switch.immersion=off'}
- id: duration_04
  kind: duration
  rule: Straighteners get 20 mins max. Mali this means you
  reference:
  - triggers:
    - trigger: state
      entity_id: switch.straighteners
      to: ['on']
      for: {minutes: 20}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.straighteners}
  scenarios: {s1: 'at Thu 07:20; set switch.straighteners=on; wait 18m; expect nothing; wait 4m; expect switch.straighteners=off', s2: 'at Thu
      07:20; set switch.straighteners=on; wait 12m; set switch.straighteners=off; wait 2m; set switch.straighteners=on; wait 12m; expect nothing'}
- id: night_05
  kind: night
  rule: No Xbox between 10pm and 7am.
  reference:
  - triggers:
    - {trigger: time, at: '22:00:00'}
    - trigger: state
      entity_id: switch.xbox
      to: ['on']
    conditions:
    - {condition: time, after: '22:00:00', before: '07:00:00'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.xbox}
  scenarios: {s1: 'at Mon 20:00; set switch.xbox=on; until 21:55; expect switch.xbox=on; until 22:04; expect switch.xbox=off', s2: 'at Tue 01:00;
      set switch.xbox=on; wait 2m; expect switch.xbox=off', s3: 'at Tue 16:00; set switch.xbox=on; wait 20m; expect nothing'}
- {id: question_06, kind: question, rule: Keep it nice and cwtchy in the evenings, question: No testable meaning.}
- id: lock_07
  kind: lock
  rule: Back door locked by 10 every night please, someone always forgets
  reference:
  - triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.back_lock}
  scenarios: {s1: 'at Wed 20:00; given lock.back_lock=unlocked; until 21:30; expect nothing; until 22:03; expect lock.back_lock=locked'}
- id: presence_08
  kind: presence
  rule: Last one out, both doors get locked.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1.0}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_lock}
    - action: lock.lock
      target: {entity_id: lock.back_lock}
  scenarios: {s1: 'at Sat 10:00; given lock.front_lock=unlocked lock.back_lock=unlocked; set person.sian=not_home person.gethin=not_home person.osian=not_home;
      wait 20m; expect nothing; set person.mali=not_home; wait 12m; expect lock.front_lock=locked lock.back_lock=locked'}
- id: presence_09
  kind: presence
  rule: iron can't be on if there's nobody in
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1.0}
    - trigger: state
      entity_id: switch.iron
      to: ['on']
    conditions:
    - {condition: numeric_state, entity_id: zone.home, below: 1.0}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.iron}
  scenarios: {s1: 'at Mon 08:00; given switch.iron=on person.osian=not_home person.mali=not_home; set person.gethin=not_home; wait 15m; expect
      nothing; set person.sian=not_home; wait 12m; expect switch.iron=off'}
- id: motion_10
  kind: motion
  rule: Boot room light on when someone walks in, off again after 5 mins of no movement
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.boot_motion
      to: ['on']
    actions:
    - action: light.turn_on
      target: {entity_id: light.boot}
  - triggers:
    - trigger: state
      entity_id: binary_sensor.boot_motion
      to: ['off']
      for: {minutes: 5}
    actions:
    - action: light.turn_off
      target: {entity_id: light.boot}
  scenarios: {s1: 'at Tue 21:00; wait 2m; expect nothing; set binary_sensor.boot_motion=on; expect light.boot=on; set binary_sensor.boot_motion=off;
      wait 4m; set binary_sensor.boot_motion=on; wait 10s; set binary_sensor.boot_motion=off; wait 4m; expect light.boot=on; wait 2m; expect light.boot=off'}
- id: motion_11
  kind: motion
  rule: Yard light only comes on for movement when it's dark. Off after 2 minutes of nothing moving.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.yard_motion
      to: ['on']
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.yard}
  - triggers:
    - trigger: state
      entity_id: binary_sensor.yard_motion
      to: ['off']
      for: {minutes: 2}
    actions:
    - action: light.turn_off
      target: {entity_id: light.yard}
  scenarios: {s1: 'at Wed 22:00; set binary_sensor.yard_motion=on; expect light.yard=on; set binary_sensor.yard_motion=off; wait 1m; expect light.yard=on;
      wait 2m; expect light.yard=off', s2: 'at Wed 12:00; set binary_sensor.yard_motion=on; wait 1m; set binary_sensor.yard_motion=off; wait 5m;
      expect nothing'}
- id: motion_12
  kind: motion
  rule: For loo trips (11pm to 6am) movement on the landing should put the landing light on at 20%, not full blast
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.landing_motion
      to: ['on']
    conditions:
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
      data: {brightness: 51}
  scenarios: {s1: 'at Thu 03:00; wait 2m; expect nothing; set binary_sensor.landing_motion=on; expect light.landing=on light.landing.brightness=48..54',
    s2: 'at Thu 23:30; set binary_sensor.landing_motion=on; expect light.landing=on light.landing.brightness=48..54', s3: 'at Thu 12:00; set binary_sensor.landing_motion=on;
      wait 20s; expect light.landing=off'}
- id: threshold_13
  kind: threshold
  rule: Don't let the greenhouse freeze - heater on under 3 degrees, off again once it's over 6
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.gh_temp, below: 3.0}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.gh_heater}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.gh_temp, above: 6.0}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.gh_heater}
  scenarios: {s1: 'at Mon 01:00; set sensor.gh_temp=4; wait 10m; expect nothing; set sensor.gh_temp=2; wait 6m; expect switch.gh_heater=on; set
      sensor.gh_temp=5; wait 10m; expect switch.gh_heater=on; set sensor.gh_temp=7.5; wait 6m; expect switch.gh_heater=off'}
- id: threshold_14
  kind: threshold
  rule: greenhouse vent should be open while it's above 25 in there and shut the rest of the time
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.gh_temp, above: 25.0}
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.vent}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.gh_temp, below: 25.0}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.vent}
  scenarios: {s1: 'at Sat 11:00; set sensor.gh_temp=22; wait 10m; expect nothing; set sensor.gh_temp=28; wait 11m; expect cover.vent=open; set
      sensor.gh_temp=19; wait 11m; expect cover.vent=closed'}
- id: threshold_15
  kind: threshold
  rule: Gethin wants a text when the oil's down below 20%
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.oil, below: 20.0}
    actions:
    - action: notify.mobile_app_gethin_phone
      data: {message: House notice}
  scenarios: {s1: 'at Tue 12:00; set sensor.oil=24; wait 1h; expect nothing; set sensor.oil=18; wait 15m; expect notified gethin'}
- {id: question_16, kind: question, rule: bedside lamp off by half nine on school nights, question: Two lamps are named Bedside Lamp.}
- id: safety_17
  kind: safety
  rule: Any water under the washing machine = stopcock off and tell everyone!!
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.leak
      to: ['on']
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.stopcock}
    - action: notify.notify
      data: {message: House notice}
  scenarios: {s1: 'at Fri 14:00; wait 5m; expect nothing; set binary_sensor.leak=on; wait 10s; expect valve.stopcock=closed; expect told sian
      gethin osian mali'}
- id: safety_18
  kind: safety
  rule: If the smoke alarm goes I want the landing light and the kitchen spots on so we can see to get out
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.smoke
      to: ['on']
    actions:
    - action: light.turn_on
      target: {entity_id: light.landing}
    - action: light.turn_on
      target: {entity_id: light.kitchen}
  scenarios: {s1: 'at Sun 03:00; wait 5m; expect nothing; set binary_sensor.smoke=on; wait 10s; expect light.landing=on light.kitchen=on'}
- id: safety_19
  kind: safety
  rule: Carbon monoxide alarm must always be shouted out on the speakers, doesn't matter what time it is
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.co
      to: ['on']
    actions:
    - action: assist_satellite.announce
      target: {entity_id: all}
      data: {message: House notice}
  scenarios: {s1: 'at Mon 02:30; wait 5m; expect nothing; set binary_sensor.co=on; wait 10s; expect announced', s2: 'at Mon 15:00; set binary_sensor.co=on;
      wait 10s; expect announced'}
- id: appliance_20
  kind: appliance
  rule: Ping me when the washing's done (machine drops under 4W for 5 mins) or it sits there going musty
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: sensor.washer
      below: 4.0
      for: {minutes: 5}
    actions:
    - action: notify.mobile_app_sian_phone
      data: {message: House notice}
  scenarios: {s1: 'at Sat 09:00; wait 10m; set sensor.washer=1800; wait 20m; set sensor.washer=2; wait 2m; set sensor.washer=300; wait 30m; expect
      nothing; set sensor.washer=1; wait 7m; expect notified sian'}
- id: appliance_21
  kind: appliance
  rule: Emptying the dishwasher is Osian's job so message him when it finishes
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.dishwasher
      to: ['off']
    actions:
    - action: notify.mobile_app_osian_phone
      data: {message: House notice}
  scenarios: {s1: 'at Sun 15:00; set binary_sensor.dishwasher=on; wait 80m; expect nothing; set binary_sensor.dishwasher=off; wait 6m; expect
      notified osian'}
- id: appliance_22
  kind: appliance
  rule: announce when the tumble dryer's finished but not after 9pm or before 7am
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.tumble
      to: ['off']
    conditions:
    - {condition: time, after: '07:00:00', before: '21:00:00'}
    actions:
    - action: assist_satellite.announce
      target: {entity_id: all}
      data: {message: House notice}
  scenarios: {s1: 'at Sat 14:00; set binary_sensor.tumble=on; wait 50m; expect nothing; set binary_sensor.tumble=off; wait 6m; expect announced',
    s2: 'at Sat 21:30; set binary_sensor.tumble=on; wait 50m; set binary_sensor.tumble=off; wait 10m; expect nothing', s3: 'at Sun 04:00; set
      binary_sensor.tumble=on; wait 50m; set binary_sensor.tumble=off; wait 10m; expect nothing'}
- id: battery_23
  kind: battery
  rule: smoke alarm battery under 15% - tell me BEFORE it starts chirping
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.smoke_battery, below: 15.0}
    actions:
    - action: notify.mobile_app_sian_phone
      data: {message: House notice}
  scenarios: {s1: 'at Wed 11:00; set sensor.smoke_battery=19; wait 1h; expect nothing; set sensor.smoke_battery=12; wait 10m; expect told sian'}
- id: battery_24
  kind: battery
  rule: Nuki battery shouldn't get below 30 without Gethin getting a message
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.nuki_battery, below: 30.0}
    actions:
    - action: notify.mobile_app_gethin_phone
      data: {message: House notice}
  scenarios: {s1: 'at Thu 12:00; set sensor.nuki_battery=35; wait 1h; expect nothing; set sensor.nuki_battery=27; wait 10m; expect notified gethin'}
- {id: question_25, kind: question, rule: Rayburn to be turned down overnight, question: There is no Rayburn in the home.}
- id: limit_26
  kind: limit
  rule: Heating does not go above 21. Put a jumper on.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: climate.heating, above: 21.0, attribute: temperature}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 21}
  scenarios: {s1: 'at Mon 18:00; set climate.heating.temperature=20.5; wait 5m; expect nothing; set climate.heating.temperature=25; wait 2m; expect
      climate.heating.temperature=19..21'}
- id: limit_27
  kind: limit
  rule: Osian's speaker 50% tops, the walls are not that thick
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: media_player.osian_speaker, above: 0.5, attribute: volume_level}
    actions:
    - action: media_player.volume_set
      target: {entity_id: media_player.osian_speaker}
      data: {volume_level: 0.5}
  scenarios: {s1: 'at Fri 17:00; given media_player.osian_speaker=playing; set media_player.osian_speaker.volume_level=0.45; wait 2m; expect nothing;
      set media_player.osian_speaker.volume_level=0.9; wait 1m; expect media_player.osian_speaker.volume_level=0.4..0.5'}
- id: schedule_28
  kind: schedule
  rule: Heating down to 15 at half ten at night, back up to 19 at 6am
  reference:
  - triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 15}
  - triggers:
    - {trigger: time, at: '06:00:00'}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 19}
  scenarios: {s1: 'at Tue 22:00; until 22:26; expect nothing; until 22:34; expect climate.heating.temperature=15..15; until 05:55; expect climate.heating.temperature=15..15;
      until 06:04; expect climate.heating.temperature=19..19'}
- id: schedule_29
  kind: schedule
  rule: towel rail 6.30-8am, weekdays only
  reference:
  - triggers:
    - {trigger: time, at: '06:30:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.towel}
  - triggers:
    - {trigger: time, at: '08:00:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.towel}
  scenarios: {s1: 'at Fri 06:15; until 06:27; expect nothing; until 06:33; expect switch.towel=on; until 07:56; expect switch.towel=on; until
      08:04; expect switch.towel=off', s2: 'at Sun 06:15; until 08:30; expect nothing'}
- id: schedule_30
  kind: schedule
  rule: Mali's night light stays on from 8pm right through to 7 in the morning
  reference:
  - triggers:
    - {trigger: time, at: '20:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.night}
  - triggers:
    - {trigger: time, at: '07:00:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.night}
  scenarios: {s1: 'at Wed 19:30; until 19:56; expect nothing; until 20:04; expect light.night=on; until 06:55; expect light.night=on; until 07:05;
      expect light.night=off'}
- id: sun_31
  kind: sun
  rule: Corner lamp on from sunset till 11, it's gloomy in there otherwise
  reference:
  - triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.corner_lamp}
  - triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.corner_lamp}
  scenarios: {s1: 'at Thu 15:00; until sunset-40m; expect nothing; until sunset+10m; expect switch.corner_lamp=on; until 22:55; expect switch.corner_lamp=on;
      until 23:05; expect switch.corner_lamp=off'}
- id: sun_32
  kind: sun
  rule: front room curtains shut at sunset unless we're on holiday mode
  reference:
  - triggers:
    - {trigger: sun, event: sunset}
    conditions:
    - condition: state
      entity_id: input_boolean.holiday
      state: ['off']
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.curtains}
  scenarios: {s1: 'at Fri 15:00; until sunset-30m; expect nothing; until sunset+10m; expect cover.curtains=closed', s2: 'at Fri 15:00; given input_boolean.holiday=on;
      until sunset+45m; expect nothing'}
- {id: question_33, kind: question, rule: Tell me if the dog gets out, question: Nothing tracks a dog.}
- id: left_open_34
  kind: left_open
  rule: Field gate open more than 5 mins, me and Gethin both need to know (SHEEP)
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.gate
      to: ['on']
      for: {minutes: 5}
    actions:
    - action: notify.mobile_app_sian_phone
      data: {message: House notice}
    - action: notify.mobile_app_gethin_phone
      data: {message: House notice}
  scenarios: {s1: 'at Sat 11:00; set binary_sensor.gate=on; wait 3m; set binary_sensor.gate=off; wait 10m; expect nothing; set binary_sensor.gate=on;
      wait 7m; expect told sian gethin'}
- id: night_35
  kind: night
  rule: Nobody should be in the shed between 11pm and 5am so if that door opens then, buzz Gethin's phone
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.shed_door
      to: ['on']
    conditions:
    - {condition: time, after: '23:00:00', before: '05:00:00'}
    actions:
    - action: notify.mobile_app_gethin_phone
      data: {message: House notice}
  scenarios: {s1: 'at Tue 23:40; set binary_sensor.shed_door=on; wait 30s; expect notified gethin', s2: 'at Wed 03:00; set binary_sensor.shed_door=on;
      wait 30s; expect notified gethin', s3: 'at Wed 18:00; set binary_sensor.shed_door=on; wait 5m; expect nothing'}
- id: keep_on_36
  kind: keep_on
  rule: Chest freezer plug stays ON. Always. There's half a lamb in there.
  reference:
  - triggers:
    - trigger: state
      entity_id: switch.freezer
      to: ['off']
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.freezer}
  scenarios: {s1: 'at Mon 13:00; wait 10m; expect nothing; set switch.freezer=off; wait 2m; expect switch.freezer=on'}
- id: threshold_37
  kind: threshold
  rule: let me know if the chest freezer's been warmer than -12 for 20 minutes
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: sensor.freezer_temp
      above: -12.0
      for: {minutes: 20}
    actions:
    - action: notify.mobile_app_sian_phone
      data: {message: House notice}
  scenarios: {s1: 'at Tue 13:00; set sensor.freezer_temp=-9; wait 12m; set sensor.freezer_temp=-17; wait 20m; expect nothing; set sensor.freezer_temp=-8;
      wait 23m; expect told sian'}
- id: weather_38
  kind: weather
  rule: If it starts raining and the washing's on the line, announce it so somebody runs
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.rain
      to: ['on']
    conditions:
    - condition: state
      entity_id: input_boolean.washing_out
      state: ['on']
    actions:
    - action: assist_satellite.announce
      target: {entity_id: all}
      data: {message: House notice}
  scenarios: {s1: 'at Sat 13:00; given input_boolean.washing_out=on; set binary_sensor.rain=on; wait 1m; expect announced', s2: 'at Sat 13:00;
      set binary_sensor.rain=on; wait 5m; expect nothing'}
- id: weather_39
  kind: weather
  rule: Velux open + raining = message me
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.rain
      to: ['on']
    - trigger: state
      entity_id: binary_sensor.velux
      to: ['on']
    conditions:
    - condition: state
      entity_id: binary_sensor.rain
      state: ['on']
    - condition: state
      entity_id: binary_sensor.velux
      state: ['on']
    actions:
    - action: notify.mobile_app_sian_phone
      data: {message: House notice}
  scenarios: {s1: 'at Sun 12:00; set binary_sensor.velux=on; wait 10m; expect nothing; set binary_sensor.rain=on; wait 3m; expect notified sian',
    s2: 'at Sun 12:00; set binary_sensor.rain=on; wait 10m; expect nothing; set binary_sensor.velux=on; wait 3m; expect notified sian'}
- {id: question_40, kind: question, rule: heater off when it's warm enough, question: 'Several heaters, and no temperature is given.'}
- id: threshold_41
  kind: threshold
  rule: Extractor needs to be going whenever the bathroom's over 75% humidity, and it can stop under 65. Black mould is back.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.bath_humidity, above: 75.0}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.extractor}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.bath_humidity, below: 65.0}
    actions:
    - action: fan.turn_off
      target: {entity_id: fan.extractor}
  scenarios: {s1: 'at Mon 07:00; set sensor.bath_humidity=70; wait 5m; expect nothing; set sensor.bath_humidity=88; wait 3m; expect fan.extractor=on;
      set sensor.bath_humidity=70; wait 10m; expect fan.extractor=on; set sensor.bath_humidity=58; wait 6m; expect fan.extractor=off'}
- id: interlock_42
  kind: interlock
  rule: No point the dehumidifier running with the back door open. Switch it off if the door's been open 3 mins.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.back_door
      to: ['on']
      for: {minutes: 3}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.dehum}
  scenarios: {s1: 'at Sat 10:00; given switch.dehum=on; set binary_sensor.back_door=on; wait 1m; set binary_sensor.back_door=off; wait 5m; expect
      nothing; set binary_sensor.back_door=on; wait 5m; expect switch.dehum=off'}
- id: interlock_43
  kind: interlock
  rule: Immersion off whenever the tumble dryer starts, the two together trip the fuse box
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.tumble
      to: ['on']
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.immersion}
  scenarios: {s1: 'at Sun 10:00; given switch.immersion=on; wait 5m; expect nothing; set binary_sensor.tumble=on; wait 30s; expect switch.immersion=off'}
- id: presence_44
  kind: presence
  rule: I like to know when Mali's got home, just on weekdays
  reference:
  - triggers:
    - trigger: state
      entity_id: person.mali
      to: [home]
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: notify.mobile_app_sian_phone
      data: {message: House notice}
  scenarios: {s1: 'at Tue 15:50; given person.mali=not_home person.sian=not_home; set person.mali=home; wait 3m; expect notified sian', s2: 'at
      Sat 15:50; given person.mali=not_home person.sian=not_home; set person.mali=home; wait 5m; expect nothing', s3: 'at Tue 15:50; given person.osian=not_home
      person.mali=not_home person.sian=not_home; set person.osian=home; wait 5m; expect nothing'}
- id: presence_45
  kind: presence
  rule: Porch light on for anyone coming home in the dark
  reference:
  - triggers:
    - trigger: state
      entity_id: person.sian
      to: [home]
    - trigger: state
      entity_id: person.gethin
      to: [home]
    - trigger: state
      entity_id: person.osian
      to: [home]
    - trigger: state
      entity_id: person.mali
      to: [home]
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
  scenarios: {s1: 'at Fri 22:00; given person.osian=not_home; set person.osian=home; wait 30s; expect light.porch=on', s2: 'at Fri 21:00; given
      person.gethin=not_home person.sian=not_home; set person.gethin=home; wait 30s; expect light.porch=on', s3: 'at Fri 13:00; given person.osian=not_home;
      set person.osian=home; wait 5m; expect nothing'}
- id: presence_46
  kind: presence
  rule: first one back to an empty house, heating goes to 20
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: zone.home, above: 0.0}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.heating}
      data: {temperature: 20}
  scenarios: {s1: 'at Wed 16:00; given person.sian=not_home person.gethin=not_home person.osian=not_home person.mali=not_home; set person.osian=home;
      wait 3m; expect climate.heating.temperature=20..20', s2: 'at Wed 16:00; given person.sian=not_home; set person.sian=home; wait 5m; expect
      nothing'}
- id: presence_47
  kind: presence
  rule: Telly and radio don't need to entertain an empty house, turn them off once we've all gone
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1.0}
    actions:
    - action: media_player.turn_off
      target: {entity_id: media_player.telly}
    - action: media_player.turn_off
      target: {entity_id: media_player.radio}
  scenarios: {s1: 'at Sun 10:00; given media_player.telly=playing media_player.radio=playing; set person.sian=not_home person.osian=not_home person.mali=not_home;
      wait 15m; expect nothing; set person.gethin=not_home; wait 12m; expect media_player.telly=off media_player.radio=off'}
- {id: question_48, kind: question, rule: Garage door shut at night please, question: There is no garage door.}
- id: reminder_49
  kind: reminder
  rule: Bins!! Remind Gethin Wednesdays at 7pm
  reference:
  - triggers:
    - {trigger: time, at: '19:00:00'}
    conditions:
    - condition: time
      weekday: [wed]
    actions:
    - action: notify.mobile_app_gethin_phone
      data: {message: House notice}
  scenarios: {s1: 'at Wed 18:50; until 18:57; expect nothing; until 19:03; expect told gethin', s2: 'at Thu 18:50; until 19:10; expect nothing'}
- id: vacuum_50
  kind: vacuum
  rule: Hoover goes round at 11am Tues and Fri, unless Gethin's home (he's on nights and needs his sleep)
  reference:
  - triggers:
    - {trigger: time, at: '11:00:00'}
    conditions:
    - condition: time
      weekday: [tue, fri]
    - condition: not
      conditions:
      - condition: state
        entity_id: person.gethin
        state: [home]
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.hoover}
  scenarios: {s1: 'at Fri 10:50; given person.gethin=not_home; until 11:03; expect vacuum.hoover=cleaning', s2: 'at Tue 10:50; until 11:15; expect
      nothing', s3: 'at Wed 10:50; given person.gethin=not_home; until 11:15; expect nothing'}
- id: duration_51
  kind: duration
  rule: hose tap shouldn't be left running longer than half an hour, we're on a meter now
  reference:
  - triggers:
    - trigger: state
      entity_id: valve.hose
      to: [open]
      for: {minutes: 30}
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.hose}
  scenarios: {s1: 'at Sat 17:00; set valve.hose=open; wait 27m; expect nothing; wait 5m; expect valve.hose=closed'}
- id: night_52
  kind: night
  rule: Electric blanket's not to be on past midnight
  reference:
  - triggers:
    - {trigger: time, at: '00:00:00'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.blanket}
  scenarios: {s1: 'at Thu 22:00; set switch.blanket=on; until 23:50; expect nothing; until 00:04; expect switch.blanket=off'}
- id: media_53
  kind: media
  rule: big light off when the telly starts playing, nobody likes the big light
  reference:
  - triggers:
    - trigger: state
      entity_id: media_player.telly
      to: [playing]
    actions:
    - action: light.turn_off
      target: {entity_id: light.big}
  scenarios: {s1: 'at Sat 20:00; given light.big=on; wait 5m; expect nothing; set media_player.telly=playing; wait 1m; expect light.big=off'}
- {id: question_54, kind: question, rule: Lights to do the same as they did at Nain's, question: No testable meaning.}
- id: interlock_55
  kind: interlock
  rule: Mali's heater is only allowed on while her room's under 20 degrees
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.mali_temp, above: 20.0}
    - trigger: state
      entity_id: switch.mali_heater
      to: ['on']
    conditions:
    - {condition: numeric_state, entity_id: sensor.mali_temp, above: 20.0}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.mali_heater}
  scenarios: {s1: 'at Mon 19:00; set switch.mali_heater=on; wait 10m; expect nothing; set sensor.mali_temp=21.5; wait 6m; expect switch.mali_heater=off',
    s2: 'at Mon 19:00; given sensor.mali_temp=22; set switch.mali_heater=on; wait 6m; expect switch.mali_heater=off'}
