# Model-labelled.
labelled_by: model
house:
  latitude: 30.27
  longitude: -98.87
  time_zone: America/Chicago
  monday: 2027-05-10
  people: [Lorna, Wade, Kaylee]
rules:
- id: sun_01
  kind: sun
  rule: We like the front porch light on from sunset to sunrise. It gets awful dark out here.
  reference:
  - triggers:
    - trigger: sun
      event: sunset
      offset: {minutes: 0}
    conditions: []
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
  - triggers:
    - trigger: sun
      event: sunrise
      offset: {minutes: 0}
    conditions: []
    actions:
    - action: light.turn_off
      target: {entity_id: light.porch}
  scenarios: {s1: 'at Mon 17:00; until sunset-40m; expect nothing; until sunset+40m; expect light.porch=on; until sunrise-40m; expect light.porch=on; until sunrise+40m; expect light.porch=off'}
- id: sun_02
  kind: sun
  rule: The chicken coop hatch always needs to be shut 30 minutes after sunset, because we've lost too many hens to raccoons.
  reference:
  - triggers:
    - trigger: sun
      event: sunset
      offset: {minutes: 30}
    conditions: []
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.coop}
  scenarios: {s1: 'at Tue 17:00; until sunset+18m; expect nothing; until sunset+42m; expect cover.coop=closed'}
- id: sun_03
  kind: sun
  rule: I just love having the patio string lights on from sundown until 11 at night.
  reference:
  - triggers:
    - trigger: sun
      event: sunset
      offset: {minutes: 0}
    conditions: []
    actions:
    - action: light.turn_on
      target: {entity_id: light.string}
  - triggers:
    - {trigger: time, at: '23:00:00'}
    conditions: []
    actions:
    - action: light.turn_off
      target: {entity_id: light.string}
  scenarios: {s1: 'at Fri 17:00; until sunset-40m; expect nothing; until sunset+40m; expect light.string=on; until 22:57; expect light.string=on; until 23:03; expect light.string=off'}
- id: sun_04
  kind: sun
  rule: Honestly I'd like the master blinds to open themselves at sunrise, but only on weekdays. Weekends are for sleeping in.
  reference:
  - triggers:
    - trigger: sun
      event: sunrise
      offset: {minutes: 0}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.master_blinds}
  scenarios: {s1: 'at Mon 04:30; until sunrise-12m; expect nothing; until sunrise+12m; expect cover.master_blinds=open', s2: 'at Fri 04:30; until sunrise-12m; expect nothing; until sunrise+12m; expect cover.master_blinds=open',
    s3: 'at Sat 04:30; until sunrise+12m; expect nothing', s4: 'at Sun 04:30; until sunrise+12m; expect nothing'}
- id: clock_05
  kind: clock
  rule: Wade is no good without his coffee, so the coffee maker should be coming on at 5:15 every morning Monday through Friday.
  reference:
  - triggers:
    - {trigger: time, at: '05:15:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee}
  scenarios: {s1: 'at Mon 04:55; until 05:12; expect nothing; until 05:18; expect switch.coffee=on', s2: 'at Thu 04:55; until 05:12; expect nothing; until 05:18; expect switch.coffee=on', s3: 'at Sat 04:55;
      until 05:18; expect nothing'}
- id: clock_06
  kind: clock
  rule: The pool pump ought to run from 9 in the morning to 3 in the afternoon every day, and that's plenty.
  reference:
  - triggers:
    - {trigger: time, at: '09:00:00'}
    conditions: []
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.pool_pump}
  - triggers:
    - {trigger: time, at: '15:00:00'}
    conditions: []
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.pool_pump}
  scenarios: {s1: 'at Wed 08:00; until 08:57; expect nothing; until 09:03; expect switch.pool_pump=on; until 14:57; expect switch.pool_pump=on; until 15:03; expect switch.pool_pump=off'}
- id: clock_07
  kind: clock
  rule: Keep the baby's sound machine going from 7:30 pm until 6:30 am.
  reference:
  - triggers:
    - {trigger: time, at: '19:30:00'}
    conditions: []
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sound_machine}
  - triggers:
    - {trigger: time, at: '06:30:00'}
    conditions: []
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.sound_machine}
  scenarios: {s1: 'at Tue 19:00; until 19:27; expect nothing; until 19:33; expect switch.sound_machine=on; until 06:27; expect switch.sound_machine=on; until 06:33; expect switch.sound_machine=off'}
- id: clock_08
  kind: clock
  rule: The county only lets us water on Tuesdays and Saturdays. Run the lawn sprinklers from 5:00 to 5:40 am on those days.
  reference:
  - triggers:
    - {trigger: time, at: '05:00:00'}
    conditions:
    - condition: time
      weekday: [tue, sat]
    actions:
    - action: valve.open_valve
      target: {entity_id: valve.sprinklers}
  - triggers:
    - {trigger: time, at: '05:40:00'}
    conditions:
    - condition: time
      weekday: [tue, sat]
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.sprinklers}
  scenarios: {s1: 'at Sat 04:30; until 04:57; expect nothing; until 05:03; expect valve.sprinklers=open; until 05:37; expect valve.sprinklers=open; until 05:43; expect valve.sprinklers=closed', s2: 'at
      Wed 04:30; until 05:03; expect nothing'}
- id: clock_09
  kind: clock
  rule: Trash goes out Wednesday night and we forget every single week, so remind Wade at 7 pm on Wednesdays.
  reference:
  - triggers:
    - {trigger: time, at: '19:00:00'}
    conditions:
    - condition: time
      weekday: [wed]
    actions:
    - action: notify.mobile_app_wade_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Wed 18:40; until 18:57; expect nothing; until 19:03; expect told wade', s2: 'at Tue 18:40; until 19:03; expect nothing', s3: 'at Thu 18:40; until 19:03; expect nothing'}
- id: clock_10
  kind: clock
  rule: That afternoon sun is brutal. The west shades should go down at 3:30 pm any day it's over 90 outside.
  reference:
  - triggers:
    - {trigger: time, at: '15:30:00'}
    conditions:
    - {condition: numeric_state, entity_id: sensor.outdoor_temp, above: 90.0}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.west_shades}
  scenarios: {s1: 'at Tue 15:10; given sensor.outdoor_temp=97; until 15:27; expect nothing; until 15:33; expect cover.west_shades=closed', s2: 'at Tue 15:10; given sensor.outdoor_temp=84; until 15:33; expect
      nothing'}
- id: clock_11
  kind: clock
  rule: Dusty can start vacuuming at 10 am on Mondays and Thursdays, unless guest mode is on.
  reference:
  - triggers:
    - {trigger: time, at: '10:00:00'}
    conditions:
    - condition: time
      weekday: [mon, thu]
    - condition: state
      entity_id: [input_boolean.guest_mode]
      state: 'off'
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.roomba}
  scenarios: {s1: 'at Mon 09:40; until 09:57; expect nothing; until 10:03; expect vacuum.roomba=cleaning', s2: 'at Thu 09:40; until 09:57; expect nothing; until 10:03; expect vacuum.roomba=cleaning', s3: 'at
      Tue 09:40; until 10:03; expect nothing', s4: 'at Mon 09:40; given input_boolean.guest_mode=on; until 10:03; expect nothing'}
- id: locks_12
  kind: locks
  rule: We always want the front and back doors locked at 10 pm, no exceptions.
  reference:
  - triggers:
    - {trigger: time, at: '22:00:00'}
    conditions: []
    actions:
    - action: lock.lock
      target: {entity_id: lock.front}
    - action: lock.lock
      target: {entity_id: lock.back}
  scenarios: {s1: 'at Tue 21:40; given lock.*=unlocked; until 21:57; expect nothing; until 22:03; expect lock.front=locked lock.back=locked', s2: 'at Sat 21:40; given lock.*=unlocked; until 21:57; expect
      nothing; until 22:03; expect lock.front=locked lock.back=locked'}
- id: clock_13
  kind: clock
  rule: We sleep better cold, so the thermostat should go to 69 at 9:30 every night.
  reference:
  - triggers:
    - {trigger: time, at: '21:30:00'}
    conditions: []
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.thermostat}
      data: {temperature: 69.0}
  scenarios: {s1: 'at Tue 21:10; until 21:27; expect nothing; until 21:33; expect climate.thermostat.temperature=69..69'}
- id: clock_14
  kind: clock
  rule: If the ranch gate is still standing open at 9 pm, I'd want a text about it.
  reference:
  - triggers:
    - {trigger: time, at: '21:00:00'}
    conditions:
    - condition: state
      entity_id: [cover.ranch_gate]
      state: open
    actions:
    - action: notify.mobile_app_lorna_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 20:40; given cover.ranch_gate=open; until 20:57; expect nothing; until 21:03; expect notified lorna', s2: 'at Tue 20:40; until 21:03; expect nothing'}
- id: announce_15
  kind: announce
  rule: On school mornings (Monday to Friday) have the house announce at 7:05 that the bus is coming.
  reference:
  - triggers:
    - {trigger: time, at: '07:05:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: tts.speak
      target: {entity_id: tts.home}
      data: {message: House rule alert, media_player_entity_id: media_player.kitchen_echo}
  scenarios: {s1: 'at Tue 06:45; until 07:02; expect nothing; until 07:08; expect announced', s2: 'at Fri 06:45; until 07:02; expect nothing; until 07:08; expect announced', s3: 'at Sun 06:45; until 07:08;
      expect nothing'}
- id: window_16
  kind: window
  rule: The Xbox is never to be on between 10 pm and 7 am. We have had this talk more than once.
  reference:
  - triggers:
    - trigger: state
      entity_id: [switch.xbox]
      to: 'on'
    - {trigger: time, at: '22:00:00'}
    conditions:
    - {condition: time, after: '22:00:00', before: '07:00:00'}
    - condition: state
      entity_id: [switch.xbox]
      state: 'on'
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.xbox}
  scenarios: {s1: 'at Tue 23:10; given switch.xbox=off; set switch.xbox=on; wait 11m; expect switch.xbox=off', s2: 'at Wed 02:00; given switch.xbox=off; set switch.xbox=on; wait 11m; expect switch.xbox=off',
    s3: 'at Tue 16:00; given switch.xbox=off; set switch.xbox=on; wait 20m; expect nothing', s4: 'at Thu 21:30; given switch.xbox=on; until 21:56; expect nothing; until 22:11; expect switch.xbox=off'}
- id: window_17
  kind: window
  rule: I can't sleep unless the garage door stays shut from 11 pm to 5 am, so close it if it's open during those hours.
  reference:
  - triggers:
    - trigger: state
      entity_id: [cover.garage]
      to: open
    - {trigger: time, at: '23:00:00'}
    conditions:
    - {condition: time, after: '23:00:00', before: '05:00:00'}
    - condition: state
      entity_id: [cover.garage]
      state: open
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.garage}
  scenarios: {s1: 'at Tue 23:30; given cover.garage=closed; set cover.garage=open; wait 11m; expect cover.garage=closed', s2: 'at Wed 03:00; given cover.garage=closed; set cover.garage=open; wait 11m; expect
      cover.garage=closed', s3: 'at Sat 11:00; given cover.garage=closed; set cover.garage=open; wait 20m; expect nothing', s4: 'at Thu 22:30; given cover.garage=open; until 22:56; expect nothing; until
      23:11; expect cover.garage=closed'}
- id: window_18
  kind: window
  rule: The baby naps from 1 to 3 in the afternoon, so the Roomba must never be running then.
  reference:
  - triggers:
    - trigger: state
      entity_id: [vacuum.roomba]
      to: cleaning
    - {trigger: time, at: '13:00:00'}
    conditions:
    - {condition: time, after: '13:00:00', before: '15:00:00'}
    - condition: state
      entity_id: [vacuum.roomba]
      state: cleaning
    actions:
    - action: vacuum.return_to_base
      target: {entity_id: vacuum.roomba}
  scenarios: {s1: 'at Tue 13:40; given vacuum.roomba=returning; set vacuum.roomba=cleaning; wait 11m; expect vacuum.roomba=returning|docked|idle|paused', s2: 'at Tue 10:00; given vacuum.roomba=returning;
      set vacuum.roomba=cleaning; wait 20m; expect nothing', s3: 'at Thu 12:30; given vacuum.roomba=cleaning; until 12:56; expect nothing; until 13:11; expect vacuum.roomba=returning|docked|idle|paused'}
- id: duration_19
  kind: duration
  rule: The curling iron outlet should never be on for more than 30 minutes. I worry about it all the way to town.
  reference:
  - triggers:
    - trigger: state
      entity_id: [switch.curling_iron]
      to: 'on'
      for: {minutes: 30}
    conditions: []
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.curling_iron}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set switch.curling_iron=on; wait 1440s; expect nothing; wait 480s; expect switch.curling_iron=off', s2: 'at Tue 14:00; set switch.curling_iron=on;
      wait 900s; set switch.curling_iron=off; wait 33m; expect nothing'}
- id: duration_20
  kind: duration
  rule: Two hours at most for the gas fireplace, then it needs to go off.
  reference:
  - triggers:
    - trigger: state
      entity_id: [switch.fireplace]
      to: 'on'
      for: {minutes: 120}
    conditions: []
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.fireplace}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set switch.fireplace=on; wait 5760s; expect nothing; wait 1560s; expect switch.fireplace=off', s2: 'at Tue 14:00; set switch.fireplace=on; wait
      3600s; set switch.fireplace=off; wait 123m; expect nothing'}
- id: locks_21
  kind: locks
  rule: The back door shouldn't ever sit unlocked longer than 15 minutes, just go ahead and lock it.
  reference:
  - triggers:
    - trigger: state
      entity_id: [lock.back]
      to: unlocked
      for: {minutes: 15}
    conditions: []
    actions:
    - action: lock.lock
      target: {entity_id: lock.back}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set lock.back=unlocked; wait 720s; expect nothing; wait 300s; expect lock.back=locked', s2: 'at Tue 14:00; set lock.back=unlocked; wait 450s; set
      lock.back=locked; wait 18m; expect nothing'}
- id: duration_22
  kind: duration
  rule: These kids stand there with the refrigerator door open! Anything over 3 minutes and the kitchen speaker should say something.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.fridge_door]
      to: 'on'
      for: {minutes: 3}
    conditions: []
    actions:
    - action: tts.speak
      target: {entity_id: tts.home}
      data: {message: House rule alert, media_player_entity_id: media_player.kitchen_echo}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set binary_sensor.fridge_door=on; wait 144s; expect nothing; wait 156s; expect announced', s2: 'at Tue 14:00; set binary_sensor.fridge_door=on;
      wait 90s; set binary_sensor.fridge_door=off; wait 6m; expect nothing'}
- id: duration_23
  kind: duration
  rule: Wade and I both need to know whenever the pool gate has been open for more than 2 minutes.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.pool_gate]
      to: 'on'
      for: {minutes: 2}
    conditions: []
    actions:
    - action: notify.mobile_app_lorna_phone
      data: {message: House rule alert}
    - action: notify.mobile_app_wade_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set binary_sensor.pool_gate=on; wait 96s; expect nothing; wait 144s; expect told lorna wade', s2: 'at Tue 14:00; set binary_sensor.pool_gate=on;
      wait 60s; set binary_sensor.pool_gate=off; wait 5m; expect nothing'}
- id: duration_24
  kind: duration
  rule: We are not paying to cool the whole county. If the patio door stays open for 5 minutes, shut the AC off.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.patio_door]
      to: 'on'
      for: {minutes: 5}
    conditions: []
    actions:
    - action: climate.turn_off
      target: {entity_id: climate.thermostat}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set binary_sensor.patio_door=on; wait 240s; expect nothing; wait 180s; expect climate.thermostat=off', s2: 'at Tue 14:00; set binary_sensor.patio_door=on;
      wait 150s; set binary_sensor.patio_door=off; wait 8m; expect nothing'}
- id: threshold_25
  kind: threshold
  rule: We've got half a steer in the deep freeze, so I need to hear about it if it's been above 15 degrees for 20 minutes.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.freezer_temp]
      above: 15.0
      for: {minutes: 20}
    conditions: []
    actions:
    - action: notify.mobile_app_lorna_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 14:00; set sensor.freezer_temp=12; wait 23m; expect nothing; set sensor.freezer_temp=24; wait 960s; expect nothing; wait 360s; expect told lorna', s2: 'at Tue 14:00; set sensor.freezer_temp=24;
      wait 600s; set sensor.freezer_temp=0; wait 23m; expect nothing'}
- id: threshold_26
  kind: threshold
  rule: The nursery should never get warmer than 78 without me getting a notification.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.nursery_temp]
      above: 78.0
    conditions: []
    actions:
    - action: notify.mobile_app_lorna_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 14:00; set sensor.nursery_temp=77; wait 3m; expect nothing; set sensor.nursery_temp=80; wait 6m; expect notified lorna'}
- id: threshold_27
  kind: threshold
  rule: Wade wants a heads-up on his phone any time the stock tank drops under 25 percent.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.trough]
      below: 25.0
    conditions: []
    actions:
    - action: notify.mobile_app_wade_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 14:00; set sensor.trough=28; wait 3m; expect nothing; set sensor.trough=19; wait 6m; expect notified wade'}
- id: threshold_28
  kind: threshold
  rule: For the horses' sake, keep the barn fan running once the barn is over 88, and it can quit when it's back under 82.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.barn_temp]
      above: 88.0
    conditions: []
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.barn}
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.barn_temp]
      below: 82.0
    conditions: []
    actions:
    - action: fan.turn_off
      target: {entity_id: fan.barn}
  scenarios: {s1: 'at Tue 13:00; given sensor.barn_temp=79; set sensor.barn_temp=85; wait 6m; expect nothing; set sensor.barn_temp=92; wait 6m; expect fan.barn=on; set sensor.barn_temp=85; wait 6m; expect
      fan.barn=on; set sensor.barn_temp=79; wait 6m; expect fan.barn=off'}
- id: threshold_29
  kind: threshold
  rule: Ever since the big freeze we want the well house heat lamp on when it's below 35 outside. It can go off again above 40.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.outdoor_temp]
      below: 35.0
    conditions: []
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.heat_lamp}
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.outdoor_temp]
      above: 40.0
    conditions: []
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.heat_lamp}
  scenarios: {s1: 'at Tue 13:00; given sensor.outdoor_temp=46; set sensor.outdoor_temp=38; wait 6m; expect nothing; set sensor.outdoor_temp=30; wait 6m; expect switch.heat_lamp=on; set sensor.outdoor_temp=38;
      wait 6m; expect switch.heat_lamp=on; set sensor.outdoor_temp=46; wait 6m; expect switch.heat_lamp=off'}
- id: threshold_30
  kind: threshold
  rule: Our bath exhaust fan should kick on above 70% humidity and stay on till it gets below 55%.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.bath_humidity]
      above: 70.0
    conditions: []
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.bath_exhaust}
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.bath_humidity]
      below: 55.0
    conditions: []
    actions:
    - action: fan.turn_off
      target: {entity_id: fan.bath_exhaust}
  scenarios: {s1: 'at Tue 13:00; given sensor.bath_humidity=50; set sensor.bath_humidity=62; wait 6m; expect nothing; set sensor.bath_humidity=80; wait 6m; expect fan.bath_exhaust=on; set sensor.bath_humidity=62;
      wait 6m; expect fan.bath_exhaust=on; set sensor.bath_humidity=50; wait 6m; expect fan.bath_exhaust=off'}
- id: limit_31
  kind: limit
  rule: Nobody gets to set the thermostat lower than 68. If they try, put it right back to 68.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: climate.thermostat, attribute: temperature, below: 68}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.thermostat}
      data: {temperature: 68.0}
  scenarios: {s1: 'at Sat 15:00; set climate.thermostat.temperature=70; wait 5m; expect nothing; set climate.thermostat.temperature=63; wait 3m; expect climate.thermostat.temperature=68..68'}
- id: limit_32
  kind: limit
  rule: Kaylee's speaker can be at 50% volume at the very most, for the sake of my nerves.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: media_player.kaylee_speaker, attribute: volume_level, above: 0.5}
    actions:
    - action: media_player.volume_set
      target: {entity_id: media_player.kaylee_speaker}
      data: {volume_level: 0.5}
  scenarios: {s1: 'at Sat 15:00; given media_player.kaylee_speaker=playing; set media_player.kaylee_speaker.volume_level=0.45; wait 5m; expect nothing; set media_player.kaylee_speaker.volume_level=0.85;
      wait 3m; expect media_player.kaylee_speaker.volume_level=0.3..0.5'}
- id: motion_33
  kind: motion
  rule: My hands are always full of laundry, so the utility room light should come on with motion and go off after 5 minutes without any.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.utility_motion]
      to: 'on'
    conditions: []
    actions:
    - action: light.turn_on
      target: {entity_id: light.utility}
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.utility_motion]
      to: 'off'
      for: {minutes: 5}
    conditions: []
    actions:
    - action: light.turn_off
      target: {entity_id: light.utility}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set binary_sensor.utility_motion=on; expect light.utility=on; wait 10s; set binary_sensor.utility_motion=off; wait 200s; expect light.utility=on;
      set binary_sensor.utility_motion=on; wait 10s; set binary_sensor.utility_motion=off; wait 200s; expect light.utility=on; wait 190s; expect light.utility=off'}
- id: motion_34
  kind: motion
  rule: Between 10 pm and 6 am the hallway light should come on for anybody walking through, then go off once it's been still for 3 minutes.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.hall_motion]
      to: 'on'
    conditions:
    - {condition: time, after: '22:00:00', before: '06:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.hall}
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.hall_motion]
      to: 'off'
      for: {minutes: 3}
    conditions: []
    actions:
    - action: light.turn_off
      target: {entity_id: light.hall}
  scenarios: {s1: 'at Tue 23:00; wait 1m; expect nothing; set binary_sensor.hall_motion=on; expect light.hall=on; wait 10s; set binary_sensor.hall_motion=off; wait 120s; expect light.hall=on; set binary_sensor.hall_motion=on;
      wait 10s; set binary_sensor.hall_motion=off; wait 120s; expect light.hall=on; wait 150s; expect light.hall=off', s2: 'at Wed 03:00; wait 1m; expect nothing; set binary_sensor.hall_motion=on; expect
      light.hall=on; wait 10s; set binary_sensor.hall_motion=off; wait 120s; expect light.hall=on; set binary_sensor.hall_motion=on; wait 10s; set binary_sensor.hall_motion=off; wait 120s; expect light.hall=on;
      wait 150s; expect light.hall=off', s3: 'at Tue 15:00; set binary_sensor.hall_motion=on; wait 20s; expect nothing'}
- id: motion_35
  kind: motion
  rule: The driveway floodlight should come on for motion, but only after dark. Ten minutes after the motion stops it can go back off.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.drive_motion]
      to: 'on'
    conditions:
    - condition: state
      entity_id: [sun.sun]
      state: below_horizon
    actions:
    - action: light.turn_on
      target: {entity_id: light.flood}
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.drive_motion]
      to: 'off'
      for: {minutes: 10}
    conditions: []
    actions:
    - action: light.turn_off
      target: {entity_id: light.flood}
  scenarios: {s1: 'at Tue 22:30; wait 1m; expect nothing; set binary_sensor.drive_motion=on; expect light.flood=on; wait 10s; set binary_sensor.drive_motion=off; wait 400s; expect light.flood=on; set binary_sensor.drive_motion=on;
      wait 10s; set binary_sensor.drive_motion=off; wait 400s; expect light.flood=on; wait 290s; expect light.flood=off', s2: 'at Wed 04:00; wait 1m; expect nothing; set binary_sensor.drive_motion=on; expect
      light.flood=on; wait 10s; set binary_sensor.drive_motion=off; wait 400s; expect light.flood=on; set binary_sensor.drive_motion=on; wait 10s; set binary_sensor.drive_motion=off; wait 400s; expect light.flood=on;
      wait 290s; expect light.flood=off', s3: 'at Tue 12:00; set binary_sensor.drive_motion=on; wait 20s; expect nothing'}
- id: follow_36
  kind: follow
  rule: The pantry light should be on while the pantry door is open and off the rest of the time.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.pantry_door]
      to: 'on'
    conditions: []
    actions:
    - action: light.turn_on
      target: {entity_id: light.pantry}
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.pantry_door]
      to: 'off'
    conditions: []
    actions:
    - action: light.turn_off
      target: {entity_id: light.pantry}
  scenarios: {s1: 'at Tue 12:00; wait 1m; expect nothing; set binary_sensor.pantry_door=on; wait 10s; expect light.pantry=on; wait 12m; expect light.pantry=on; set binary_sensor.pantry_door=off; wait 2m;
      expect light.pantry=off'}
- id: interlock_37
  kind: interlock
  rule: The lawn sprinklers should never be running while it's raining, that's just throwing money away.
  reference:
  - triggers:
    - trigger: state
      entity_id: [valve.sprinklers]
      to: open
    - trigger: state
      entity_id: [binary_sensor.rain]
      to: 'on'
    conditions:
    - condition: state
      entity_id: [valve.sprinklers]
      state: open
    - condition: state
      entity_id: [binary_sensor.rain]
      state: 'on'
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.sprinklers}
  scenarios: {s1: 'at Sat 13:00; given valve.sprinklers=open binary_sensor.rain=off; wait 5m; expect nothing; set binary_sensor.rain=on; wait 11m; expect valve.sprinklers=closed', s2: 'at Sat 13:00; given
      valve.sprinklers=closed binary_sensor.rain=on; set valve.sprinklers=open; wait 11m; expect valve.sprinklers=closed'}
- id: presence_38
  kind: presence
  rule: Once the last one of us has left, the front door should be locked and the garage door closed.
  reference:
  - triggers:
    - trigger: state
      entity_id: [person.lorna, person.wade, person.kaylee]
      to: not_home
    conditions:
    - condition: state
      entity_id: [person.lorna, person.wade, person.kaylee]
      state: not_home
    actions:
    - action: lock.lock
      target: {entity_id: lock.front}
    - action: cover.close_cover
      target: {entity_id: cover.garage}
  scenarios: {s1: 'at Wed 10:00; given lock.front=unlocked cover.garage=open; set person.lorna=not_home; set person.wade=not_home; wait 12m; expect nothing; set person.kaylee=not_home; wait 12m; expect
      lock.front=locked cover.garage=closed', s2: 'at Wed 10:00; given lock.front=unlocked cover.garage=open; set person.kaylee=not_home; set person.wade=not_home; wait 12m; expect nothing; set person.lorna=not_home;
      wait 12m; expect lock.front=locked cover.garage=closed'}
- id: presence_39
  kind: presence
  rule: There's no sense cooling an empty house. Set the thermostat to 80 when we're all gone.
  reference:
  - triggers:
    - trigger: state
      entity_id: [person.lorna, person.wade, person.kaylee]
      to: not_home
    conditions:
    - condition: state
      entity_id: [person.lorna, person.wade, person.kaylee]
      state: not_home
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.thermostat}
      data: {temperature: 80.0}
  scenarios: {s1: 'at Wed 10:00; set person.lorna=not_home; set person.wade=not_home; wait 12m; expect nothing; set person.kaylee=not_home; wait 12m; expect climate.thermostat.temperature=80..80', s2: 'at
      Wed 10:00; set person.kaylee=not_home; set person.wade=not_home; wait 12m; expect nothing; set person.lorna=not_home; wait 12m; expect climate.thermostat.temperature=80..80'}
- id: presence_40
  kind: presence
  rule: Whoever gets home first should have the kitchen lights come on for them, but only if it's dark out.
  reference:
  - triggers:
    - trigger: state
      entity_id: [person.lorna, person.wade, person.kaylee]
      to: home
    conditions:
    - condition: state
      entity_id: [sun.sun]
      state: below_horizon
    - {condition: template, value_template: '{{ states.person|selectattr(''state'',''eq'',''home'')|list|count == 1 }}'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.kitchen}
  scenarios: {s1: 'at Wed 22:00; given person.*=not_home; wait 2m; expect nothing; set person.lorna=home; wait 1m; expect light.kitchen=on; set light.kitchen=off; wait 5m; ignore; set person.wade=home;
      wait 2m; expect nothing', s2: 'at Wed 22:00; given person.*=not_home; wait 2m; expect nothing; set person.kaylee=home; wait 1m; expect light.kitchen=on; set light.kitchen=off; wait 5m; ignore; set
      person.wade=home; wait 2m; expect nothing', s3: 'at Wed 13:00; given person.*=not_home; set person.lorna=home; wait 2m; expect nothing'}
- id: presence_41
  kind: presence
  rule: Kaylee just started driving, Lord help us, so I always want a message when she makes it home.
  reference:
  - triggers:
    - trigger: state
      entity_id: [person.kaylee]
      to: home
    conditions: []
    actions:
    - action: notify.mobile_app_lorna_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 14:00; given person.kaylee=not_home; wait 1m; expect nothing; set person.kaylee=home; wait 30s; expect notified lorna'}
- id: security_42
  kind: security
  rule: The barn door has no business opening when none of us are home. Notify Wade if it does.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.barn_door]
      to: 'on'
    conditions:
    - condition: state
      entity_id: [person.lorna, person.wade, person.kaylee]
      state: not_home
    actions:
    - action: notify.mobile_app_wade_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 11:00; given person.*=not_home; wait 1m; expect nothing; set binary_sensor.barn_door=on; wait 30s; expect notified wade', s2: 'at Tue 11:00; set binary_sensor.barn_door=on; wait
      6m; expect nothing', s3: 'at Tue 11:00; given person.wade=not_home person.lorna=not_home; set binary_sensor.barn_door=on; wait 6m; expect nothing'}
- id: security_43
  kind: security
  rule: I'd like an alert on my phone if Kaylee's window opens anytime between 11 pm and 5 am. I was sixteen once too.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.kaylee_window]
      to: 'on'
    conditions:
    - {condition: time, after: '23:00:00', before: '05:00:00'}
    actions:
    - action: notify.mobile_app_lorna_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Fri 23:30; wait 1m; expect nothing; set binary_sensor.kaylee_window=on; wait 30s; expect notified lorna', s2: 'at Sat 02:00; wait 1m; expect nothing; set binary_sensor.kaylee_window=on;
      wait 30s; expect notified lorna', s3: 'at Sat 15:00; set binary_sensor.kaylee_window=on; wait 6m; expect nothing', s4: 'at Fri 22:00; set binary_sensor.kaylee_window=on; wait 6m; expect nothing'}
- id: appliance_44
  kind: appliance
  rule: I'm forever forgetting wet clothes, so let me know when the washer is done.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.washer_power]
      below: 5.0
      for: {minutes: 2}
    conditions: []
    actions:
    - action: notify.mobile_app_lorna_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Sat 11:00; wait 15m; expect nothing; set sensor.washer_power=480; wait 45m; expect nothing; set sensor.washer_power=0; wait 11m; expect told lorna'}
- id: appliance_45
  kind: appliance
  rule: Folding is Kaylee's chore. She should get a notification when the dryer finishes, as long as she's home.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.dryer]
      to: 'off'
    conditions:
    - condition: state
      entity_id: [person.kaylee]
      state: home
    actions:
    - action: notify.mobile_app_kaylee_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 14:00; given binary_sensor.dryer=on; set binary_sensor.dryer=on; wait 3m; expect nothing; set binary_sensor.dryer=off; wait 6m; expect notified kaylee', s2: 'at Tue 14:00; given
      binary_sensor.dryer=on person.kaylee=not_home; set binary_sensor.dryer=off; wait 6m; expect nothing'}
- id: battery_46
  kind: battery
  rule: Don't let the front door lock battery get below 20% without telling Wade.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.front_lock_battery]
      below: 20.0
    conditions: []
    actions:
    - action: notify.mobile_app_wade_phone
      data: {message: House rule alert}
  scenarios: {low: 'at Tue 14:00; set sensor.front_lock_battery=24; wait 10m; expect nothing; set sensor.front_lock_battery=15; wait 1h; expect told wade'}
- id: safety_47
  kind: safety
  rule: We flooded once and never again. A leak at the water heater or the kitchen sink should shut off the main water and notify me.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.heater_leak, binary_sensor.sink_leak]
      to: 'on'
    conditions: []
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.main}
    - action: notify.mobile_app_lorna_phone
      data: {message: House rule alert}
  scenarios: {s1: 'at Tue 14:00; wait 1m; expect nothing; set binary_sensor.heater_leak=on; wait 30s; expect valve.main=closed; expect notified lorna', s2: 'at Tue 14:00; wait 1m; expect nothing; set binary_sensor.sink_leak=on;
      wait 30s; expect valve.main=closed; expect notified lorna'}
- id: safety_48
  kind: safety
  rule: If the smoke detector ever goes off, I want the hallway light on and the AC shut down, day or night.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.smoke]
      to: 'on'
    conditions: []
    actions:
    - action: light.turn_on
      target: {entity_id: light.hall}
    - action: climate.turn_off
      target: {entity_id: climate.thermostat}
  scenarios: {s1: 'at Tue 03:00; wait 1m; expect nothing; set binary_sensor.smoke=on; wait 30s; expect light.hall=on climate.thermostat=off', s2: 'at Sat 14:00; wait 1m; expect nothing; set binary_sensor.smoke=on;
      wait 30s; expect light.hall=on climate.thermostat=off'}
- {id: question_49, kind: question, rule: The hot tub should never be heating while we're all out., question: There is no hot tub.}
- {id: question_50, kind: question, rule: 'I''d like the lamp to come on around 6:45 pm so the place looks lived in.', question: Three lamps in three rooms.}
- {id: question_51, kind: question, rule: 'Mostly we just want the house to feel welcoming, like my grandmother''s did.', question: No testable meaning.}
- {id: question_52, kind: question, rule: 'Wade should get a text when the propane tank is under 20 percent, since delivery takes a week.', question: There is no propane sensor.}
- {id: question_53, kind: question, rule: The ceiling fan should always be shut off at 8 in the morning., question: 'Two ceiling fans, in the living room and master bedroom.'}
- {id: question_54, kind: question, rule: Please don't let things get out of hand when the cousins come over., question: No testable meaning.}
- {id: question_55, kind: question, rule: The deer feeder needs to go off at 6 am and 6 pm., question: There is no deer feeder.}
