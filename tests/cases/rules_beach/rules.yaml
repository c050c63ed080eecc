# Model-labelled.
labelled_by: model
house:
  latitude: -24.82
  longitude: 152.46
  time_zone: Australia/Brisbane
  monday: 2027-02-08
  people: [Bec, Hamid]
rules:
- id: sun_01
  kind: sun
  rule: path lights on sunset till 10.30pm
  reference:
  - triggers:
    - trigger: sun
      event: sunset
      offset: {minutes: 0}
    conditions: []
    actions:
    - action: light.turn_on
      target: {entity_id: light.path}
  - triggers:
    - {trigger: time, at: '22:30:00'}
    conditions: []
    actions:
    - action: light.turn_off
      target: {entity_id: light.path}
  scenarios: {s1: 'at Tue 17:00; until sunset-40m; expect nothing; until sunset+40m; expect light.path=on; until 22:27; expect light.path=on; until 22:33; expect light.path=off'}
- id: sun_02
  kind: sun
  rule: Mozzie zapper runs dusk to dawn only.
  reference:
  - triggers:
    - trigger: sun
      event: sunset
      offset: {minutes: 0}
    conditions: []
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.zapper}
  - triggers:
    - trigger: sun
      event: sunrise
      offset: {minutes: 0}
    conditions: []
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.zapper}
  scenarios: {night: 'at Thu 17:00; until sunset-40m; expect nothing; until sunset+45m; expect switch.zapper=on; until sunrise-45m; expect switch.zapper=on; until sunrise+40m; expect switch.zapper=off'}
- id: sun_03
  kind: sun
  rule: sea side blinds up 15 min before sunrise, best part of the day
  reference:
  - triggers:
    - trigger: sun
      event: sunrise
      offset: {minutes: -15}
    conditions: []
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.sea_blinds}
  scenarios: {s1: 'at Tue 04:30; until sunrise-27m; expect nothing; until sunrise-3m; expect cover.sea_blinds=open'}
- id: sun_04
  kind: sun
  rule: Festoons on at sunset Fri and Sat only.
  reference:
  - triggers:
    - trigger: sun
      event: sunset
      offset: {minutes: 0}
    conditions:
    - condition: time
      weekday: [fri, sat]
    actions:
    - action: light.turn_on
      target: {entity_id: light.festoon}
  scenarios: {s1: 'at Fri 17:00; until sunset-12m; expect nothing; until sunset+12m; expect light.festoon=on', s2: 'at Sat 17:00; until sunset-12m; expect nothing; until sunset+12m; expect light.festoon=on',
    s3: 'at Thu 17:00; until sunset+12m; expect nothing', s4: 'at Sun 17:00; until sunset+12m; expect nothing'}
- id: sun_05
  kind: sun
  rule: floor lamp on half hour before sunset if anyone's home
  reference:
  - triggers:
    - trigger: sun
      event: sunset
      offset: {minutes: -30}
    conditions:
    - condition: state
      entity_id: [person.bec, person.hamid]
      state: home
      match: any
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.floor_lamp}
  scenarios: {s1: 'at Tue 17:00; until sunset-42m; expect nothing; until sunset-18m; expect switch.floor_lamp=on', s2: 'at Wed 17:00; given person.bec=not_home; until sunset-42m; expect nothing; until sunset-18m;
      expect switch.floor_lamp=on', s3: 'at Tue 17:00; given person.*=not_home; until sunset-18m; expect nothing'}
- id: clock_06
  kind: clock
  rule: coffee machine on 5.40am weekdays
  reference:
  - triggers:
    - {trigger: time, at: '05:40:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  scenarios: {s1: 'at Mon 05:20; until 05:37; expect nothing; until 05:43; expect switch.coffee=on', s2: 'at Fri 05:20; until 05:37; expect nothing; until 05:43; expect switch.coffee=on', s3: 'at Sat 05:20;
      until 05:43; expect nothing', s4: 'at Sun 05:20; until 05:43; expect nothing'}
- id: clock_07
  kind: clock
  rule: Main bedroom blind opens 8am weekends. Not weekdays.
  reference:
  - triggers:
    - {trigger: time, at: '08:00:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.main_blind}
  scenarios: {s1: 'at Sat 07:40; until 07:57; expect nothing; until 08:03; expect cover.main_blind=open', s2: 'at Sun 07:40; until 07:57; expect nothing; until 08:03; expect cover.main_blind=open', s3: 'at
      Mon 07:40; until 08:03; expect nothing'}
- id: clock_08
  kind: clock
  rule: Hot water booster on 11pm to 5am for off-peak.
  reference:
  - triggers:
    - {trigger: time, at: '23:00:00'}
    conditions: []
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.booster}
  - triggers:
    - {trigger: time, at: '05:00:00'}
    conditions: []
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.booster}
  scenarios: {s1: 'at Mon 22:30; until 22:57; expect nothing; until 23:03; expect switch.booster=on; until 04:57; expect switch.booster=on; until 05:03; expect switch.booster=off'}
- id: clock_09
  kind: clock
  rule: veggie drippers 6-6:20am mon wed fri
  reference:
  - triggers:
    - {trigger: time, at: '06:00:00'}
    conditions:
    - condition: time
      weekday: [mon, wed, fri]
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.drippers}
  - triggers:
    - {trigger: time, at: '06:20:00'}
    conditions:
    - condition: time
      weekday: [mon, wed, fri]
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.drippers}
  scenarios: {s1: 'at Wed 05:30; until 05:57; expect nothing; until 06:03; expect valve.drippers=open; until 06:17; expect valve.drippers=open; until 06:23; expect valve.drippers=closed', s2: 'at Thu 05:30;
      until 06:03; expect nothing'}
- id: clock_10
  kind: clock
  rule: bins - ping Hamid sunday 6pm
  reference:
  - triggers:
    - {trigger: time, at: '18:00:00'}
    conditions:
    - condition: time
      weekday: [sun]
    actions:
    - action: notify.mobile_app_hamid_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Sun 17:40; until 17:57; expect nothing; until 18:03; expect notified hamid', s2: 'at Sat 17:40; until 18:03; expect nothing', s3: 'at Mon 17:40; until 18:03; expect nothing'}
- id: locks_11
  kind: locks
  rule: Board shed always locked at 8pm. Lost two boards last summer.
  reference:
  - triggers:
    - {trigger: time, at: '20:00:00'}
    conditions: []
    actions:
    - action: lock.lock
      target: {entity_id: lock.shed}
  scenarios: {s1: 'at Tue 19:40; given lock.shed=unlocked; until 19:57; expect nothing; until 20:03; expect lock.shed=locked', s2: 'at Sun 19:40; given lock.shed=unlocked; until 19:57; expect nothing; until
      20:03; expect lock.shed=locked'}
- id: clock_12
  kind: clock
  rule: robovac 11am daily but only if nobody home
  reference:
  - triggers:
    - {trigger: time, at: '11:00:00'}
    conditions:
    - condition: state
      entity_id: [person.bec, person.hamid]
      state: not_home
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.robovac}
  scenarios: {s1: 'at Tue 10:40; given person.*=not_home; until 10:57; expect nothing; until 11:03; expect vacuum.robovac=cleaning', s2: 'at Sat 10:40; given person.*=not_home; until 10:57; expect nothing;
      until 11:03; expect vacuum.robovac=cleaning', s3: 'at Tue 10:40; until 11:03; expect nothing', s4: 'at Tue 10:40; given person.bec=not_home; until 11:03; expect nothing'}
- id: clock_13
  kind: clock
  rule: Roller door still open at 9.30pm? Tell me.
  reference:
  - triggers:
    - {trigger: time, at: '21:30:00'}
    conditions:
    - condition: state
      entity_id: [cover.roller]
      state: open
    actions:
    - action: notify.mobile_app_bec_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 21:10; given cover.roller=open; until 21:27; expect nothing; until 21:33; expect told bec', s2: 'at Tue 21:10; until 21:33; expect nothing'}
- id: clock_14
  kind: clock
  rule: spa heater off at midnight unless guests staying
  reference:
  - triggers:
    - {trigger: time, at: '00:00:00'}
    conditions:
    - condition: state
      entity_id: [input_boolean.guests]
      state: 'off'
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.spa}
  scenarios: {s1: 'at Fri 23:40; given switch.spa=on; until 23:57; expect nothing; until 00:03; expect switch.spa=off', s2: 'at Fri 23:40; given switch.spa=on input_boolean.guests=on; until 00:03; expect
      nothing'}
- id: announce_15
  kind: announce
  rule: Announce sunscreen reminder 9am Sat and Sun.
  reference:
  - triggers:
    - {trigger: time, at: '09:00:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: tts.speak
      target: {entity_id: tts.home}
      data: {message: House rule alert, media_player_entity_id: media_player.kitchen_nest}
  scenarios: {s1: 'at Sat 08:40; until 08:57; expect nothing; until 09:03; expect announced', s2: 'at Sun 08:40; until 08:57; expect nothing; until 09:03; expect announced', s3: 'at Fri 08:40; until 09:03;
      expect nothing'}
- id: window_16
  kind: window
  rule: Beach floodlight never on between 8.30pm and 5am. Turtles nesting.
  reference:
  - triggers:
    - trigger: state
      entity_id: [light.beach_flood]
      to: 'on'
    - {trigger: time, at: '20:30:00'}
    conditions:
    - {condition: time, after: '20:30:00', before: '05:00:00'}
    - condition: state
      entity_id: [light.beach_flood]
      state: 'on'
    actions:
    - action: light.turn_off
      target: {entity_id: light.beach_flood}
  scenarios: {s1: 'at Tue 22:00; given light.beach_flood=off; set light.beach_flood=on; wait 11m; expect light.beach_flood=off', s2: 'at Wed 03:00; given light.beach_flood=off; set light.beach_flood=on;
      wait 11m; expect light.beach_flood=off', s3: 'at Tue 19:00; given light.beach_flood=off; set light.beach_flood=on; wait 20m; expect nothing', s4: 'at Thu 20:00; given light.beach_flood=on; until 20:26;
      expect nothing; until 20:41; expect light.beach_flood=off'}
- id: window_17
  kind: window
  rule: car charger stays off 4pm-9pm, peak rates
  reference:
  - triggers:
    - trigger: state
      entity_id: [switch.ev]
      to: 'on'
    - {trigger: time, at: '16:00:00'}
    conditions:
    - {condition: time, after: '16:00:00', before: '21:00:00'}
    - condition: state
      entity_id: [switch.ev]
      state: 'on'
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.ev}
  scenarios: {s1: 'at Tue 17:30; given switch.ev=off; set switch.ev=on; wait 11m; expect switch.ev=off', s2: 'at Tue 11:00; given switch.ev=off; set switch.ev=on; wait 20m; expect nothing', s3: 'at Thu
      15:30; given switch.ev=on; until 15:56; expect nothing; until 16:11; expect switch.ev=off'}
- id: window_18
  kind: window
  rule: keep laundry door locked 10pm to 6am
  reference:
  - triggers:
    - trigger: state
      entity_id: [lock.laundry]
      to: unlocked
    - {trigger: time, at: '22:00:00'}
    conditions:
    - {condition: time, after: '22:00:00', before: '06:00:00'}
    - condition: state
      entity_id: [lock.laundry]
      state: unlocked
    actions:
    - action: lock.lock
      target: {entity_id: lock.laundry}
  scenarios: {s1: 'at Tue 23:00; given lock.laundry=locked; set lock.laundry=unlocked; wait 11m; expect lock.laundry=locked', s2: 'at Wed 04:00; given lock.laundry=locked; set lock.laundry=unlocked; wait
      11m; expect lock.laundry=locked', s3: 'at Tue 12:00; given lock.laundry=locked; set lock.laundry=unlocked; wait 20m; expect nothing', s4: 'at Thu 21:30; given lock.laundry=unlocked; until 21:56; expect
      nothing; until 22:11; expect lock.laundry=locked'}
- id: duration_19
  kind: duration
  rule: Outdoor shower 10 min max. We're on tank water.
  reference:
  - triggers:
    - trigger: state
      entity_id: [valve.shower]
      to: open
      for: {minutes: 10}
    conditions: []
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.shower}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set valve.shower=open; wait 480s; expect nothing; wait 240s; expect valve.shower=closed', s2: 'at Tue 14:00; set valve.shower=open; wait 300s; set
      valve.shower=closed; wait 13m; expect nothing'}
- id: duration_20
  kind: duration
  rule: jaffle maker never on longer than 15 mins
  reference:
  - triggers:
    - trigger: state
      entity_id: [switch.jaffle]
      to: 'on'
      for: {minutes: 15}
    conditions: []
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.jaffle}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set switch.jaffle=on; wait 720s; expect nothing; wait 300s; expect switch.jaffle=off', s2: 'at Tue 14:00; set switch.jaffle=on; wait 450s; set switch.jaffle=off;
      wait 18m; expect nothing'}
- id: duration_21
  kind: duration
  rule: Towel rail gets 90 minutes at most, then off.
  reference:
  - triggers:
    - trigger: state
      entity_id: [switch.towel_rail]
      to: 'on'
      for: {minutes: 90}
    conditions: []
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.towel_rail}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set switch.towel_rail=on; wait 4320s; expect nothing; wait 1200s; expect switch.towel_rail=off', s2: 'at Tue 14:00; set switch.towel_rail=on; wait
      2700s; set switch.towel_rail=off; wait 93m; expect nothing'}
- id: locks_22
  kind: locks
  rule: front door relocks itself after 5 min unlocked
  reference:
  - triggers:
    - trigger: state
      entity_id: [lock.front]
      to: unlocked
      for: {minutes: 5}
    conditions: []
    actions:
    - action: lock.lock
      target: {entity_id: lock.front}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set lock.front=unlocked; wait 240s; expect nothing; wait 180s; expect lock.front=locked', s2: 'at Tue 14:00; set lock.front=unlocked; wait 150s;
      set lock.front=locked; wait 8m; expect nothing'}
- id: duration_23
  kind: duration
  rule: Side gate open over 2 min = message both of us. Dog gets out.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.side_gate]
      to: 'on'
      for: {minutes: 2}
    conditions: []
    actions:
    - action: notify.mobile_app_bec_phone
      data: {message: House rule alert}
    - action: notify.mobile_app_hamid_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set binary_sensor.side_gate=on; wait 96s; expect nothing; wait 144s; expect notified bec hamid', s2: 'at Tue 14:00; set binary_sensor.side_gate=on;
      wait 60s; set binary_sensor.side_gate=off; wait 5m; expect nothing'}
- id: duration_24
  kind: duration
  rule: beer fridge left open 4 mins, say so on kitchen speaker
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.beer_fridge]
      to: 'on'
      for: {minutes: 4}
    conditions: []
    actions:
    - action: tts.speak
      target: {entity_id: tts.home}
      data: {message: House rule alert, media_player_entity_id: media_player.kitchen_nest}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set binary_sensor.beer_fridge=on; wait 192s; expect nothing; wait 168s; expect announced', s2: 'at Tue 14:00; set binary_sensor.beer_fridge=on;
      wait 120s; set binary_sensor.beer_fridge=off; wait 7m; expect nothing'}
- id: duration_25
  kind: duration
  rule: No aircon once deck sliding door has been open 3 minutes.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.slider]
      to: 'on'
      for: {minutes: 3}
    conditions: []
    actions:
    - action: climate.turn_off
      target: {entity_id: climate.aircon}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set binary_sensor.slider=on; wait 144s; expect nothing; wait 156s; expect climate.aircon=off', s2: 'at Tue 14:00; set binary_sensor.slider=on; wait
      90s; set binary_sensor.slider=off; wait 6m; expect nothing'}
- id: threshold_26
  kind: threshold
  rule: Awning must be closed whenever wind tops 35 km/h. Already replaced it once.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.wind]
      above: 35.0
    conditions: []
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  scenarios: {s1: 'at Tue 14:00; given cover.awning=open; set sensor.wind=31; wait 3m; expect nothing; set sensor.wind=44; wait 6m; expect cover.awning=closed'}
- id: threshold_27
  kind: threshold
  rule: tank under 20% - let me know
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.tank]
      below: 20.0
    conditions: []
    actions:
    - action: notify.mobile_app_bec_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 14:00; set sensor.tank=23; wait 3m; expect nothing; set sensor.tank=16; wait 6m; expect told bec'}
- id: threshold_28
  kind: threshold
  rule: Bait freezer warmer than -10 for half an hour, notify Hamid. His bait, his problem.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.bait_temp]
      above: -10.0
      for: {minutes: 30}
    conditions: []
    actions:
    - action: notify.mobile_app_hamid_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 14:00; set sensor.bait_temp=-12; wait 33m; expect nothing; set sensor.bait_temp=-4; wait 1440s; expect nothing; wait 480s; expect notified hamid', s2: 'at Tue 14:00; set sensor.bait_temp=-4;
      wait 900s; set sensor.bait_temp=-17; wait 33m; expect nothing'}
- id: threshold_29
  kind: threshold
  rule: spa heater cuts out above 38 degrees
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.spa_temp]
      above: 38.0
    conditions: []
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.spa}
  scenarios: {s1: 'at Tue 14:00; given switch.spa=on; set sensor.spa_temp=37; wait 3m; expect nothing; set sensor.spa_temp=39; wait 6m; expect switch.spa=off'}
- id: threshold_30
  kind: threshold
  rule: Lounge fan on when lounge is over 28, only while someone's home.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.lounge_temp]
      above: 28.0
    conditions:
    - condition: state
      entity_id: [person.bec, person.hamid]
      state: home
      match: any
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.lounge}
  scenarios: {s1: 'at Tue 14:00; set sensor.lounge_temp=27; wait 3m; expect nothing; set sensor.lounge_temp=30; wait 6m; expect fan.lounge=on', s2: 'at Tue 14:00; given person.hamid=not_home; set sensor.lounge_temp=27;
      wait 3m; expect nothing; set sensor.lounge_temp=30; wait 6m; expect fan.lounge=on', s3: 'at Tue 14:00; given person.*=not_home; set sensor.lounge_temp=30; wait 6m; expect nothing'}
- id: threshold_31
  kind: threshold
  rule: dehumidifier on over 70% in bunk room, off under 60. mould
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.bunk_humidity]
      above: 70.0
    conditions: []
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.dehumidifier}
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.bunk_humidity]
      below: 60.0
    conditions: []
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.dehumidifier}
  scenarios: {s1: 'at Tue 13:00; given sensor.bunk_humidity=54; set sensor.bunk_humidity=65; wait 6m; expect nothing; set sensor.bunk_humidity=77; wait 6m; expect switch.dehumidifier=on; set sensor.bunk_humidity=65;
      wait 6m; expect switch.dehumidifier=on; set sensor.bunk_humidity=54; wait 6m; expect switch.dehumidifier=off'}
- id: limit_32
  kind: limit
  rule: Aircon never set below 21. Bump it back to 21 if someone tries.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: climate.aircon, attribute: temperature, below: 21}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.aircon}
      data: {temperature: 21.0}
  scenarios: {s1: 'at Sat 15:00; set climate.aircon.temperature=22; wait 5m; expect nothing; set climate.aircon.temperature=17; wait 3m; expect climate.aircon.temperature=21..21'}
- id: limit_33
  kind: limit
  rule: deck speaker volume capped at 60%, neighbours
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: media_player.deck, attribute: volume_level, above: 0.6}
    actions:
    - action: media_player.volume_set
      target: {entity_id: media_player.deck}
      data: {volume_level: 0.6}
  scenarios: {s1: 'at Sat 15:00; given media_player.deck=playing; set media_player.deck.volume_level=0.55; wait 5m; expect nothing; set media_player.deck.volume_level=0.9; wait 3m; expect media_player.deck.volume_level=0.3..0.6'}
- id: motion_34
  kind: motion
  rule: stair lights on with motion, off after 2 min of none
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.stairs_motion]
      to: 'on'
    conditions: []
    actions:
    - action: light.turn_on
      target: {entity_id: light.stairs}
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.stairs_motion]
      to: 'off'
      for: {minutes: 2}
    conditions: []
    actions:
    - action: light.turn_off
      target: {entity_id: light.stairs}
  scenarios: {s1: 'at Tue 21:00; wait 1m; expect nothing; set binary_sensor.stairs_motion=on; expect light.stairs=on; wait 10s; set binary_sensor.stairs_motion=off; wait 80s; expect light.stairs=on; set
      binary_sensor.stairs_motion=on; wait 10s; set binary_sensor.stairs_motion=off; wait 80s; expect light.stairs=on; wait 130s; expect light.stairs=off', s2: 'at Wed 13:00; wait 1m; expect nothing; set
      binary_sensor.stairs_motion=on; expect light.stairs=on; wait 10s; set binary_sensor.stairs_motion=off; wait 80s; expect light.stairs=on; set binary_sensor.stairs_motion=on; wait 10s; set binary_sensor.stairs_motion=off;
      wait 80s; expect light.stairs=on; wait 130s; expect light.stairs=off'}
- id: motion_35
  kind: motion
  rule: Carport light on motion, after dark only. Off 5 min after last movement.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.carport_motion]
      to: 'on'
    conditions:
    - condition: state
      entity_id: [sun.sun]
      state: below_horizon
    actions:
    - action: light.turn_on
      target: {entity_id: light.carport}
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.carport_motion]
      to: 'off'
      for: {minutes: 5}
    conditions: []
    actions:
    - action: light.turn_off
      target: {entity_id: light.carport}
  scenarios: {s1: 'at Tue 22:00; wait 1m; expect nothing; set binary_sensor.carport_motion=on; expect light.carport=on; wait 10s; set binary_sensor.carport_motion=off; wait 200s; expect light.carport=on;
      set binary_sensor.carport_motion=on; wait 10s; set binary_sensor.carport_motion=off; wait 200s; expect light.carport=on; wait 190s; expect light.carport=off', s2: 'at Wed 03:30; wait 1m; expect nothing;
      set binary_sensor.carport_motion=on; expect light.carport=on; wait 10s; set binary_sensor.carport_motion=off; wait 200s; expect light.carport=on; set binary_sensor.carport_motion=on; wait 10s; set
      binary_sensor.carport_motion=off; wait 200s; expect light.carport=on; wait 190s; expect light.carport=off', s3: 'at Tue 13:00; set binary_sensor.carport_motion=on; wait 20s; expect nothing'}
- id: motion_36
  kind: motion
  rule: ensuite light follows motion 11pm-5am only, off after 4 mins still
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.ensuite_motion]
      to: 'on'
    conditions:
    - {condition: time, after: '23:00:00', before: '05:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.ensuite}
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.ensuite_motion]
      to: 'off'
      for: {minutes: 4}
    conditions: []
    actions:
    - action: light.turn_off
      target: {entity_id: light.ensuite}
  scenarios: {s1: 'at Tue 23:20; wait 1m; expect nothing; set binary_sensor.ensuite_motion=on; expect light.ensuite=on; wait 10s; set binary_sensor.ensuite_motion=off; wait 160s; expect light.ensuite=on;
      set binary_sensor.ensuite_motion=on; wait 10s; set binary_sensor.ensuite_motion=off; wait 160s; expect light.ensuite=on; wait 170s; expect light.ensuite=off', s2: 'at Wed 02:00; wait 1m; expect nothing;
      set binary_sensor.ensuite_motion=on; expect light.ensuite=on; wait 10s; set binary_sensor.ensuite_motion=off; wait 160s; expect light.ensuite=on; set binary_sensor.ensuite_motion=on; wait 10s; set
      binary_sensor.ensuite_motion=off; wait 160s; expect light.ensuite=on; wait 170s; expect light.ensuite=off', s3: 'at Tue 10:00; set binary_sensor.ensuite_motion=on; wait 20s; expect nothing', s4: 'at
      Tue 21:00; set binary_sensor.ensuite_motion=on; wait 20s; expect nothing'}
- id: follow_37
  kind: follow
  rule: Garage fluoro on while roller door's open, off when shut.
  reference:
  - triggers:
    - trigger: state
      entity_id: [cover.roller]
      to: open
    conditions: []
    actions:
    - action: light.turn_on
      target: {entity_id: light.garage}
  - triggers:
    - trigger: state
      entity_id: [cover.roller]
      to: closed
    conditions: []
    actions:
    - action: light.turn_off
      target: {entity_id: light.garage}
  scenarios: {s1: 'at Tue 19:00; wait 1m; expect nothing; set cover.roller=open; wait 15s; expect light.garage=on; wait 15m; expect light.garage=on; set cover.roller=closed; wait 2m; expect light.garage=off'}
- id: interlock_38
  kind: interlock
  rule: skylight never open in rain
  reference:
  - triggers:
    - trigger: state
      entity_id: [cover.skylight]
      to: open
    - trigger: state
      entity_id: [binary_sensor.rain]
      to: 'on'
    conditions:
    - condition: state
      entity_id: [cover.skylight]
      state: open
    - condition: state
      entity_id: [binary_sensor.rain]
      state: 'on'
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.skylight}
  scenarios: {s1: 'at Sat 13:00; given cover.skylight=open binary_sensor.rain=off; wait 5m; expect nothing; set binary_sensor.rain=on; wait 11m; expect cover.skylight=closed', s2: 'at Sat 13:00; given cover.skylight=closed
      binary_sensor.rain=on; set cover.skylight=open; wait 11m; expect cover.skylight=closed'}
- id: interlock_39
  kind: interlock
  rule: Bunk room heater can't be on while bunk room window is open.
  reference:
  - triggers:
    - trigger: state
      entity_id: [switch.heater]
      to: 'on'
    - trigger: state
      entity_id: [binary_sensor.bunk_window]
      to: 'on'
    conditions:
    - condition: state
      entity_id: [switch.heater]
      state: 'on'
    - condition: state
      entity_id: [binary_sensor.bunk_window]
      state: 'on'
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.heater}
  scenarios: {s1: 'at Sat 13:00; given switch.heater=on binary_sensor.bunk_window=off; wait 5m; expect nothing; set binary_sensor.bunk_window=on; wait 11m; expect switch.heater=off', s2: 'at Sat 13:00;
      given switch.heater=off binary_sensor.bunk_window=on; set switch.heater=on; wait 11m; expect switch.heater=off'}
- id: presence_40
  kind: presence
  rule: 'Last one out: aircon off, front door locked, alarm armed away.'
  reference:
  - triggers:
    - trigger: state
      entity_id: [person.bec, person.hamid]
      to: not_home
    conditions:
    - condition: state
      entity_id: [person.bec, person.hamid]
      state: not_home
    actions:
    - action: climate.turn_off
      target: {entity_id: climate.aircon}
    - action: lock.lock
      target: {entity_id: lock.front}
    - action: alarm_control_panel.alarm_arm_away
      target: {entity_id: alarm_control_panel.alarm}
  scenarios: {s1: 'at Wed 10:00; given lock.front=unlocked; set person.bec=not_home; wait 12m; expect nothing; set person.hamid=not_home; wait 12m; expect climate.aircon=off lock.front=locked alarm_control_panel.alarm=armed_away',
    s2: 'at Wed 10:00; given lock.front=unlocked; set person.hamid=not_home; wait 12m; expect nothing; set person.bec=not_home; wait 12m; expect climate.aircon=off lock.front=locked alarm_control_panel.alarm=armed_away'}
- id: presence_41
  kind: presence
  rule: first one home gets entry light on
  reference:
  - triggers:
    - trigger: state
      entity_id: [person.bec, person.hamid]
      to: home
    conditions:
    - {condition: template, value_template: '{{ states.person|selectattr(''state'',''eq'',''home'')|list|count == 1 }}'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.entry}
  scenarios: {s1: 'at Wed 21:00; given person.*=not_home; wait 2m; expect nothing; set person.bec=home; wait 1m; expect light.entry=on; set light.entry=off; wait 5m; ignore; set person.hamid=home; wait
      2m; expect nothing', s2: 'at Wed 21:00; given person.*=not_home; wait 2m; expect nothing; set person.hamid=home; wait 1m; expect light.entry=on; set light.entry=off; wait 5m; ignore; set person.bec=home;
      wait 2m; expect nothing'}
- id: presence_42
  kind: presence
  rule: when i leave, coffee machine off. Hamid doesn't drink it
  reference:
  - triggers:
    - trigger: state
      entity_id: [person.bec]
      to: not_home
    conditions: []
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.coffee}
  scenarios: {leaves: 'at Tue 08:00; given switch.coffee=on; set person.hamid=not_home; wait 12m; expect nothing; set person.hamid=home; wait 5m; set person.bec=not_home; wait 11m; expect switch.coffee=off'}
- id: security_43
  kind: security
  rule: Should be no lounge motion while we're both out. Alert me if there is.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.lounge_motion]
      to: 'on'
    conditions:
    - condition: state
      entity_id: [person.bec, person.hamid]
      state: not_home
    actions:
    - action: notify.mobile_app_bec_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 12:00; given person.*=not_home; wait 1m; expect nothing; set binary_sensor.lounge_motion=on; wait 30s; expect notified bec', s2: 'at Tue 12:00; set binary_sensor.lounge_motion=on;
      wait 6m; expect nothing', s3: 'at Tue 12:00; given person.bec=not_home; set binary_sensor.lounge_motion=on; wait 6m; expect nothing'}
- id: announce_44
  kind: announce
  rule: announce doorbell, but never between 9pm and 7am
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.doorbell]
      to: 'on'
    conditions:
    - {condition: time, after: '07:00:00', before: '21:00:00'}
    actions:
    - action: tts.speak
      target: {entity_id: tts.home}
      data: {message: House rule alert, media_player_entity_id: media_player.kitchen_nest}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set binary_sensor.doorbell=on; wait 30s; expect announced', s2: 'at Sat 07:30; wait 1m; expect nothing; set binary_sensor.doorbell=on; wait 30s;
      expect announced', s3: 'at Tue 22:00; set binary_sensor.doorbell=on; wait 6m; expect nothing', s4: 'at Wed 05:00; set binary_sensor.doorbell=on; wait 6m; expect nothing'}
- id: appliance_45
  kind: appliance
  rule: Washing machine finished - tell Hamid. Towels go off fast here.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.washer_power]
      below: 5.0
      for: {minutes: 2}
    conditions: []
    actions:
    - action: notify.mobile_app_hamid_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Sat 11:00; wait 15m; expect nothing; set sensor.washer_power=520; wait 45m; expect nothing; set sensor.washer_power=0; wait 11m; expect told hamid'}
- id: battery_46
  kind: battery
  rule: 'Powerwall below 15%: car charger off and notify me.'
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.powerwall]
      below: 15.0
    conditions: []
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.ev}
    - action: notify.mobile_app_bec_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 14:00; given switch.ev=on; set sensor.powerwall=18; wait 3m; expect nothing; set sensor.powerwall=11; wait 6m; expect switch.ev=off; expect notified bec'}
- id: safety_47
  kind: safety
  rule: any leak, mains off straight away + tell us both
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.dish_leak, binary_sensor.laundry_leak]
      to: 'on'
    conditions: []
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.mains}
    - action: notify.mobile_app_bec_phone
      data: {message: House rule alert}
    - action: notify.mobile_app_hamid_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set binary_sensor.dish_leak=on; wait 30s; expect valve.mains=closed; expect told bec hamid', s2: 'at Tue 14:00; wait 1m; expect nothing; set binary_sensor.laundry_leak=on;
      wait 30s; expect valve.mains=closed; expect told bec hamid'}
- id: safety_48
  kind: safety
  rule: Smoke alarm always means stair lights on, entry light on, everyone notified. Any hour.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.smoke]
      to: 'on'
    conditions: []
    actions:
    - action: light.turn_on
      target: {entity_id: light.stairs}
    - action: light.turn_on
      target: {entity_id: light.entry}
    - action: notify.mobile_app_bec_phone
      data: {message: House rule alert}
    - action: notify.mobile_app_hamid_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Wed 02:30; wait 1m; expect nothing; set binary_sensor.smoke=on; wait 30s; expect light.stairs=on light.entry=on; expect notified bec hamid', s2: 'at Sat 13:00; wait 1m; expect nothing;
      set binary_sensor.smoke=on; wait 30s; expect light.stairs=on light.entry=on; expect notified bec hamid'}
- {id: question_49, kind: question, rule: pool pump 4 hrs a day from 10am, question: There is no pool pump.}
- {id: question_50, kind: question, rule: Bedside lamp off by 11pm., question: 'Two bedside lamps, in the main bedroom and bunk room.'}
- {id: question_51, kind: question, rule: keep it beachy, question: No testable meaning.}
- {id: question_52, kind: question, rule: Tell me when BBQ gas bottle is under 10%., question: There is no gas bottle sensor.}
- {id: question_53, kind: question, rule: fan on at 2pm every day, question: Several fans in different rooms.}
- {id: question_54, kind: question, rule: Don't be silly with power., question: No testable meaning.}
- {id: question_55, kind: question, rule: cyclone shutters down if wind over 80, question: There are no cyclone shutters.}
