# Model-labelled.
labelled_by: model
house:
  latitude: 53.3
  longitude: -6.25
  time_zone: Europe/Dublin
  monday: 2027-04-12
  people:
  - Declan
  - Orla
rules:
- id: sun_1
  kind: sun
  rule: Keep the porch light on from sunset until 11.30 at night.
  reference:
  - triggers:
      trigger: sun
      event: sunset
      offset: 00:00:00
    conditions: []
    actions:
      action: light.turn_on
      target:
        entity_id: light.porch_light
  - triggers:
      trigger: time
      at: '23:30:00'
    conditions: []
    actions:
      action: light.turn_off
      target:
        entity_id: light.porch_light
  scenarios:
    s1: at Mon 16:00; until sunset-20m; expect nothing; until sunset+5m; expect light.porch_light=on; until 23:25; expect light.porch_light=on; until 23:35; expect
      light.porch_light=off
- id: sun_2
  kind: sun
  rule: The sitting room blinds should always be closed at sunset. The whole road can see in otherwise.
  reference:
  - triggers:
      trigger: sun
      event: sunset
      offset: 00:00:00
    conditions: []
    actions:
      action: cover.close_cover
      target:
        entity_id: cover.sitting_room_blinds
  scenarios:
    s1: at Tue 15:00; given cover.sitting_room_blinds=open; until sunset-40m; expect nothing; until sunset+5m; expect cover.sitting_room_blinds=closed
- id: sun_3
  kind: sun
  rule: We like the sitting room lamp on half an hour before sunset, but only if one of us is home.
  reference:
  - triggers:
      trigger: sun
      event: sunset
      offset: -00:30:00
    conditions:
      condition: or
      conditions:
      - condition: state
        entity_id: person.declan
        state: home
      - condition: state
        entity_id: person.orla
        state: home
    actions:
      action: light.turn_on
      target:
        entity_id: light.sitting_room_lamp
  scenarios:
    s1: at Wed 15:00; given person.declan=not_home; until sunset-35m; expect nothing; until sunset-25m; expect light.sitting_room_lamp=on
    s2: at Wed 15:00; given person.declan=not_home person.orla=not_home; until sunset+10m; expect nothing
- id: sun_4
  kind: sun
  rule: Patio lights off at sunrise, always.
  reference:
  - triggers:
      trigger: sun
      event: sunrise
      offset: 00:00:00
    conditions: []
    actions:
      action: light.turn_off
      target:
        entity_id: light.patio_lights
  scenarios:
    s1: at Thu 04:00; given light.patio_lights=on; until sunrise-15m; expect nothing; until sunrise+5m; expect light.patio_lights=off
- id: clock_5
  kind: clock
  rule: On weekdays the immersion should be on from 6 to 7 in the morning.
  reference:
  - triggers:
      trigger: time
      at: 06:00:00
    conditions:
      condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.immersion
  - triggers:
      trigger: time
      at: 07:00:00
    conditions:
      condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.immersion
  scenarios:
    s1: at Tue 05:50; until 05:58; expect nothing; until 06:03; expect switch.immersion=on; until 07:03; expect switch.immersion=off
    s2: at Sat 05:50; until 06:30; expect nothing
- id: clock_6
  kind: clock
  rule: The kitchen blind goes up at 7.15 on weekdays and at 9 at the weekend.
  reference:
  - triggers:
      trigger: time
      at: 07:15:00
    conditions:
      condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
      action: cover.open_cover
      target:
        entity_id: cover.kitchen_blind
  - triggers:
      trigger: time
      at: 09:00:00
    conditions:
      condition: time
      weekday:
      - sat
      - sun
    actions:
      action: cover.open_cover
      target:
        entity_id: cover.kitchen_blind
  scenarios:
    s1: at Fri 07:00; until 07:12; expect nothing; until 07:18; expect cover.kitchen_blind=open
    s2: at Sun 07:00; until 08:55; expect nothing; until 09:03; expect cover.kitchen_blind=open
- id: clock_7
  kind: clock
  rule: Bins go out on a Tuesday night, so remind me at 8pm that day.
  reference:
  - triggers:
      trigger: time
      at: '20:00:00'
    conditions:
      condition: time
      weekday:
      - tue
    actions:
      action: notify.mobile_app_declan_phone
      data:
        message: House notice
  scenarios:
    s1: at Tue 19:45; until 19:57; expect nothing; until 20:03; expect told declan
    s2: at Wed 19:45; until 20:15; expect nothing
- id: clock_8
  kind: clock
  rule: The hoover is to run at 11am on Mondays and Thursdays, unless Orla is at home.
  reference:
  - triggers:
      trigger: time
      at: '11:00:00'
    conditions:
    - condition: time
      weekday:
      - mon
      - thu
    - condition: state
      entity_id: person.orla
      state: not_home
    actions:
      action: vacuum.start
      target:
        entity_id: vacuum.robot_hoover
  scenarios:
    s1: at Thu 10:50; given person.orla=not_home; until 11:03; expect vacuum.robot_hoover=cleaning
    s2: at Mon 10:50; until 11:10; expect nothing
    s3: at Tue 10:50; given person.orla=not_home; until 11:10; expect nothing
- id: clock_9
  kind: clock
  rule: Heating down to 16 at half ten every night and back up to 20 at half six in the morning.
  reference:
  - triggers:
      trigger: time
      at: '22:30:00'
    conditions: []
    actions:
      action: climate.set_temperature
      target:
        entity_id: climate.central_heating
      data:
        temperature: 16
  - triggers:
      trigger: time
      at: 06:30:00
    conditions: []
    actions:
      action: climate.set_temperature
      target:
        entity_id: climate.central_heating
      data:
        temperature: 20
  scenarios:
    s1: at Mon 22:00; until 22:25; expect nothing; until 22:35; expect climate.central_heating.temperature=16..16; until 06:25; expect nothing; until 06:35; expect
      climate.central_heating.temperature=20..20
- id: window_10
  kind: window
  rule: Keep the car charger on between 11pm and 8am and off the rest of the time. That is when the night rate is.
  reference:
  - triggers:
      trigger: time
      at: '23:00:00'
    conditions: []
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.car_charger
  - triggers:
      trigger: time
      at: 08:00:00
    conditions: []
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.car_charger
  scenarios:
    s1: at Mon 22:45; until 22:57; expect nothing; until 23:03; expect switch.car_charger=on; until 07:55; expect switch.car_charger=on; until 08:03; expect switch.car_charger=off
- id: window_11
  kind: window
  rule: I want to know if the side gate opens between 11pm and 6am.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.side_gate
      to: 'on'
    conditions:
      condition: time
      after: '23:00:00'
      before: 06:00:00
    actions:
      action: notify.mobile_app_declan_phone
      data:
        message: House notice
  scenarios:
    s1: at Mon 23:30; set binary_sensor.side_gate=on; expect told declan
    s2: at Wed 03:00; set binary_sensor.side_gate=on; expect told declan
    s3: at Wed 14:00; set binary_sensor.side_gate=on; wait 2m; expect nothing
- id: window_12
  kind: window
  rule: The pond pump should only run from 9am to 9pm. Have it on for those hours.
  reference:
  - triggers:
      trigger: time
      at: 09:00:00
    conditions: []
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.pond_pump
  - triggers:
      trigger: time
      at: '21:00:00'
    conditions: []
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.pond_pump
  scenarios:
    s1: at Sat 08:45; until 08:57; expect nothing; until 09:03; expect switch.pond_pump=on; until 20:55; expect switch.pond_pump=on; until 21:03; expect switch.pond_pump=off
- id: window_13
  kind: window
  rule: The telly must never be on between 1am and 6am. Declan falls asleep in front of it.
  reference:
  - triggers:
      trigger: time
      at: 01:00:00
    conditions: []
    actions:
      action: media_player.turn_off
      target:
        entity_id: media_player.sitting_room_tv
  - triggers:
      trigger: state
      entity_id: media_player.sitting_room_tv
      to:
      - playing
      - idle
      - 'on'
      - paused
    conditions:
      condition: time
      after: 01:00:00
      before: 06:00:00
    actions:
      action: media_player.turn_off
      target:
        entity_id: media_player.sitting_room_tv
  scenarios:
    s1: at Sat 00:40; given media_player.sitting_room_tv=playing; until 00:55; expect nothing; until 01:05; expect media_player.sitting_room_tv=off
    s2: at Sat 03:00; given media_player.sitting_room_tv=off; set media_player.sitting_room_tv=playing; wait 3m; expect media_player.sitting_room_tv=off
- id: window_14
  kind: window
  rule: Announce the doorbell, but never between 10pm and 7am.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.doorbell
      to: 'on'
    conditions:
      condition: time
      after: 07:00:00
      before: '22:00:00'
    actions:
      action: tts.speak
      target:
        entity_id: tts.home_speech
      data:
        message: House notice
        media_player_entity_id: media_player.kitchen_speaker
  scenarios:
    s1: at Tue 15:00; set binary_sensor.doorbell=on; expect announced
    s2: at Tue 23:00; set binary_sensor.doorbell=on; forbid announced
    s3: at Wed 05:00; set binary_sensor.doorbell=on; forbid announced
- id: duration_15
  kind: duration
  rule: The immersion is never to be left on for more than an hour.
  reference:
  - triggers:
      trigger: state
      entity_id: switch.immersion
      to: 'on'
      for:
        minutes: 60
    conditions: []
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.immersion
  scenarios:
    s1: at Wed 19:00; set switch.immersion=on; wait 58m; expect nothing; wait 4m; expect switch.immersion=off
    s2: at Thu 19:00; set switch.immersion=on; wait 55m; set switch.immersion=off; wait 1m; set switch.immersion=on; wait 10m; expect nothing
- id: duration_16
  kind: duration
  rule: The iron gets 20 minutes at most, then it goes off.
  reference:
  - triggers:
      trigger: state
      entity_id: switch.iron_plug
      to: 'on'
      for:
        minutes: 20
    conditions: []
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.iron_plug
  scenarios:
    s1: at Wed 19:00; set switch.iron_plug=on; wait 18m; expect nothing; wait 4m; expect switch.iron_plug=off
    s2: at Thu 19:00; set switch.iron_plug=on; wait 15m; set switch.iron_plug=off; wait 1m; set switch.iron_plug=on; wait 10m; expect nothing
- id: duration_17
  kind: duration
  rule: Don't let the electric blanket stay on longer than 45 minutes. It is a fire hazard.
  reference:
  - triggers:
      trigger: state
      entity_id: switch.electric_blanket
      to: 'on'
      for:
        minutes: 45
    conditions: []
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.electric_blanket
  scenarios:
    s1: at Wed 19:00; set switch.electric_blanket=on; wait 43m; expect nothing; wait 4m; expect switch.electric_blanket=off
    s2: at Thu 19:00; set switch.electric_blanket=on; wait 40m; set switch.electric_blanket=off; wait 1m; set switch.electric_blanket=on; wait 10m; expect nothing
- id: duration_19
  kind: duration
  rule: We should both get a message if the freezer door is open for more than 3 minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.freezer_door
      to: 'on'
      for:
        minutes: 3
    conditions: []
    actions:
    - action: notify.mobile_app_declan_phone
      data:
        message: House notice
    - action: notify.mobile_app_orla_phone
      data:
        message: House notice
  scenarios:
    s1: at Sat 12:00; set binary_sensor.freezer_door=on; wait 2m; expect nothing; wait 2m; expect notified declan orla
    s2: at Sat 12:00; set binary_sensor.freezer_door=on; wait 1m; set binary_sensor.freezer_door=off; wait 5m; expect nothing
- id: duration_20
  kind: duration
  rule: The garage door should never stay open longer than half an hour. Just close it.
  reference:
  - triggers:
      trigger: state
      entity_id: cover.garage_door
      to: open
      for:
        minutes: 30
    conditions: []
    actions:
      action: cover.close_cover
      target:
        entity_id: cover.garage_door
  scenarios:
    s1: at Sun 12:00; set cover.garage_door=open; wait 28m; expect nothing; wait 4m; expect cover.garage_door=closed
- id: duration_21
  kind: duration
  rule: Tell me if the back door has been open for ten minutes, but only while the heating is on.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.back_door
      to: 'on'
      for:
        minutes: 10
    conditions:
      condition: state
      entity_id: climate.central_heating
      state: heat
    actions:
      action: notify.mobile_app_declan_phone
      data:
        message: House notice
  scenarios:
    s1: at Sun 12:00; set climate.central_heating.current_temperature=15; set binary_sensor.back_door=on; wait 9m; expect nothing; wait 2m; expect told declan
    s2: at Sun 12:00; given climate.central_heating=off; set binary_sensor.back_door=on; wait 15m; expect nothing
- id: threshold_22
  kind: threshold
  rule: Keep the bathroom extractor running while the humidity in there is over 75%, and off otherwise.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.bathroom_humidity
      above: 75
    conditions: []
    actions:
      action: fan.turn_on
      target:
        entity_id: fan.bathroom_extractor
  - triggers:
      trigger: numeric_state
      entity_id: sensor.bathroom_humidity
      below: 75.01
    conditions: []
    actions:
      action: fan.turn_off
      target:
        entity_id: fan.bathroom_extractor
  scenarios:
    s1: at Mon 08:00; set sensor.bathroom_humidity=70; wait 2m; expect nothing; set sensor.bathroom_humidity=84; wait 2m; expect fan.bathroom_extractor=on; set sensor.bathroom_humidity=55;
      wait 10m; expect fan.bathroom_extractor=off
- id: threshold_23
  kind: threshold
  rule: The dehumidifier should come on above 65% in the utility and stay on until it is back under 55%.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.utility_humidity
      above: 65
    conditions: []
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.dehumidifier
  - triggers:
      trigger: numeric_state
      entity_id: sensor.utility_humidity
      below: 55
    conditions: []
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.dehumidifier
  scenarios:
    s1: at Mon 12:00; set sensor.utility_humidity=62; wait 2m; expect nothing; set sensor.utility_humidity=70; wait 2m; expect switch.dehumidifier=on; set sensor.utility_humidity=60;
      wait 5m; expect switch.dehumidifier=on; set sensor.utility_humidity=52; wait 2m; expect switch.dehumidifier=off
- id: threshold_24
  kind: threshold
  rule: The seedlings must not get frost. Greenhouse heater on below 4 degrees in there, off again above 7.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.greenhouse_temperature
      below: 4
    conditions: []
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.greenhouse_heater
  - triggers:
      trigger: numeric_state
      entity_id: sensor.greenhouse_temperature
      above: 7
    conditions: []
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.greenhouse_heater
  scenarios:
    s1: at Tue 02:00; set sensor.greenhouse_temperature=5; wait 2m; expect nothing; set sensor.greenhouse_temperature=3; wait 2m; expect switch.greenhouse_heater=on;
      set sensor.greenhouse_temperature=6; wait 2m; expect switch.greenhouse_heater=on; set sensor.greenhouse_temperature=8; wait 2m; expect switch.greenhouse_heater=off
- id: threshold_25
  kind: threshold
  rule: The heating is never to be set above 22. If anyone tries, put it back to 22.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: climate.central_heating
      attribute: temperature
      above: 22
    conditions: []
    actions:
      action: climate.set_temperature
      target:
        entity_id: climate.central_heating
      data:
        temperature: 22
  scenarios:
    s1: at Tue 18:00; set climate.central_heating.temperature=21; wait 2m; expect nothing; set climate.central_heating.temperature=25; wait 2m; expect climate.central_heating.temperature=22..22
- id: threshold_26
  kind: threshold
  rule: Let me know if the freezer is warmer than -12 for a quarter of an hour.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.freezer_temperature
      above: -12
      for:
        minutes: 15
    conditions: []
    actions:
      action: notify.mobile_app_declan_phone
      data:
        message: House notice
  scenarios:
    s1: at Tue 12:00; set sensor.freezer_temperature=-8; wait 13m; expect nothing; wait 4m; expect told declan
    s2: at Tue 12:00; set sensor.freezer_temperature=-8; wait 5m; set sensor.freezer_temperature=-18; wait 20m; expect nothing
- id: threshold_27
  kind: threshold
  rule: Orla wants a message on her phone whenever it drops below 2 degrees outside, so she can cover the plants.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.outside_temperature
      below: 2
    conditions: []
    actions:
      action: notify.mobile_app_orla_phone
      data:
        message: House notice
  scenarios:
    s1: at Tue 20:00; set sensor.outside_temperature=3; wait 2m; expect nothing; set sensor.outside_temperature=1; wait 2m; expect notified orla
- id: interlock_28
  kind: interlock
  rule: The study heater must never be on while the study window is open.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.study_window
      to: 'on'
    - trigger: state
      entity_id: switch.study_heater
      to: 'on'
    conditions:
    - condition: state
      entity_id: binary_sensor.study_window
      state: 'on'
    - condition: state
      entity_id: switch.study_heater
      state: 'on'
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.study_heater
  scenarios:
    s1: at Wed 10:00; given switch.study_heater=on; wait 2m; expect nothing; set binary_sensor.study_window=on; wait 3m; expect switch.study_heater=off
    s2: at Wed 10:00; given binary_sensor.study_window=on; set switch.study_heater=on; wait 3m; expect switch.study_heater=off
- id: interlock_29
  kind: interlock
  rule: The freezer plug must always be on. If it gets switched off, switch it straight back on.
  reference:
  - triggers:
      trigger: state
      entity_id: switch.freezer_plug
      to: 'off'
    conditions: []
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.freezer_plug
  scenarios:
    s1: at Wed 10:00; given switch.freezer_plug=on; wait 5m; expect nothing; set switch.freezer_plug=off; wait 1m; expect switch.freezer_plug=on
- id: interlock_30
  kind: interlock
  rule: Warn us if it starts raining while the Velux is open.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.rain_sensor
      to: 'on'
    conditions:
      condition: state
      entity_id: binary_sensor.landing_velux
      state: 'on'
    actions:
      action: notify.notify
      data:
        message: House notice
  scenarios:
    s1: at Wed 14:00; given binary_sensor.landing_velux=on; set binary_sensor.rain_sensor=on; wait 1m; expect told declan orla
    s2: at Wed 14:00; set binary_sensor.rain_sensor=on; wait 2m; expect nothing
- id: motion_31
  kind: motion
  rule: The utility light should come on with movement and go off once there has been none for 5 minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.utility_motion
      to: 'on'
    conditions: []
    actions:
      action: light.turn_on
      target:
        entity_id: light.utility_light
  - triggers:
      trigger: state
      entity_id: binary_sensor.utility_motion
      to: 'off'
      for:
        minutes: 5
    conditions: []
    actions:
      action: light.turn_off
      target:
        entity_id: light.utility_light
  scenarios:
    s1: at Mon 19:00; wait 1m; expect nothing; set binary_sensor.utility_motion=on; expect light.utility_light=on; set binary_sensor.utility_motion=off; wait 3m;
      set binary_sensor.utility_motion=on; set binary_sensor.utility_motion=off; wait 4m; expect light.utility_light=on; wait 2m; expect light.utility_light=off
- id: motion_32
  kind: motion
  rule: Movement in the hall should put on the hall light, but only after dark. Off again after 3 minutes of no movement.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.hall_motion
      to: 'on'
    conditions:
      condition: state
      entity_id: sun.sun
      state: below_horizon
    actions:
      action: light.turn_on
      target:
        entity_id: light.hall_light
  - triggers:
      trigger: state
      entity_id: binary_sensor.hall_motion
      to: 'off'
      for:
        minutes: 3
    conditions: []
    actions:
      action: light.turn_off
      target:
        entity_id: light.hall_light
  scenarios:
    s1: at Mon 23:00; set binary_sensor.hall_motion=on; expect light.hall_light=on; set binary_sensor.hall_motion=off; wait 2m; expect light.hall_light=on; wait 2m;
      expect light.hall_light=off
    s2: at Mon 13:00; set binary_sensor.hall_motion=on; wait 1m; expect nothing
- id: motion_33
  kind: motion
  rule: Between 11pm and 6am anyone moving on the landing gets the landing light at 10%. It goes off two minutes after the movement stops.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.landing_motion
      to: 'on'
    conditions:
      condition: time
      after: '23:00:00'
      before: 06:00:00
    actions:
      action: light.turn_on
      target:
        entity_id: light.landing_light
      data:
        brightness_pct: 10
  - triggers:
      trigger: state
      entity_id: binary_sensor.landing_motion
      to: 'off'
      for:
        minutes: 2
    conditions: []
    actions:
      action: light.turn_off
      target:
        entity_id: light.landing_light
  scenarios:
    s1: at Tue 02:00; set binary_sensor.landing_motion=on; expect light.landing_light=on light.landing_light.brightness=23..28; set binary_sensor.landing_motion=off;
      wait 1m; expect light.landing_light=on; wait 2m; expect light.landing_light=off
    s2: at Tue 23:20; set binary_sensor.landing_motion=on; expect light.landing_light=on
    s3: at Tue 15:00; set binary_sensor.landing_motion=on; wait 1m; expect nothing
- id: motion_34
  kind: motion
  rule: Never leave the garage light on when there has been no movement in the garage for 15 minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.garage_motion
      to: 'off'
      for:
        minutes: 15
    conditions: []
    actions:
      action: light.turn_off
      target:
        entity_id: light.garage_light
  scenarios:
    s1: at Sat 15:00; set binary_sensor.garage_motion=on; set light.garage_light=on; wait 20m; expect nothing; set binary_sensor.garage_motion=off; wait 13m; expect
      nothing; wait 4m; expect light.garage_light=off
- id: presence_35
  kind: presence
  rule: No lights should be left on once the last of us has gone out.
  reference:
  - triggers:
    - trigger: state
      entity_id: person.declan
      to: not_home
    - trigger: state
      entity_id: person.orla
      to: not_home
    conditions:
    - condition: state
      entity_id: person.declan
      state: not_home
    - condition: state
      entity_id: person.orla
      state: not_home
    actions:
    - action: light.turn_off
      target:
        entity_id:
        - light.porch_light
        - light.hall_light
        - light.landing_light
        - light.kitchen_spots
        - light.utility_light
        - light.garage_light
        - light.patio_lights
        - light.sitting_room_lamp
        - light.reading_lamp
        - light.reading_lamp_2
        - light.bathroom_light
  scenarios:
    s1: at Mon 09:00; given light.kitchen_spots=on light.hall_light=on light.reading_lamp=on; set person.declan=not_home; wait 12m; expect nothing; set person.orla=not_home;
      wait 12m; expect light.kitchen_spots=off light.hall_light=off light.reading_lamp=off
- id: presence_36
  kind: presence
  rule: The alarm should always be set to away when the house is empty.
  reference:
  - triggers:
    - trigger: state
      entity_id: person.declan
      to: not_home
    - trigger: state
      entity_id: person.orla
      to: not_home
    conditions:
    - condition: state
      entity_id: person.declan
      state: not_home
    - condition: state
      entity_id: person.orla
      state: not_home
    actions:
      action: alarm_control_panel.alarm_arm_away
      target:
        entity_id: alarm_control_panel.house_alarm
  scenarios:
    s1: at Mon 09:00; set person.orla=not_home; wait 12m; expect nothing; set person.declan=not_home; wait 12m; expect alarm_control_panel.house_alarm=armed_away
- id: presence_37
  kind: presence
  rule: No point heating an empty house. Keep it at 14 while we are both out, and 20 as soon as the first of us is back.
  reference:
  - triggers:
    - trigger: state
      entity_id: person.declan
      to: not_home
    - trigger: state
      entity_id: person.orla
      to: not_home
    conditions:
    - condition: state
      entity_id: person.declan
      state: not_home
    - condition: state
      entity_id: person.orla
      state: not_home
    actions:
      action: climate.set_temperature
      target:
        entity_id: climate.central_heating
      data:
        temperature: 14
  - triggers:
    - trigger: state
      entity_id: person.declan
      to: home
    - trigger: state
      entity_id: person.orla
      to: home
    conditions: []
    actions:
      action: climate.set_temperature
      target:
        entity_id: climate.central_heating
      data:
        temperature: 20
  scenarios:
    s1: at Tue 09:00; given climate.central_heating.temperature=20; set person.orla=not_home; wait 12m; expect nothing; set person.declan=not_home; wait 12m; expect
      climate.central_heating.temperature=14..14; set person.orla=home; wait 2m; expect climate.central_heating.temperature=20..20
- id: presence_38
  kind: presence
  rule: Have the hall light on for me when I get home after sunset.
  reference:
  - triggers:
      trigger: state
      entity_id: person.declan
      to: home
    conditions:
      condition: state
      entity_id: sun.sun
      state: below_horizon
    actions:
      action: light.turn_on
      target:
        entity_id: light.hall_light
  scenarios:
    s1: at Tue 22:00; given person.declan=not_home; set person.declan=home; wait 20s; expect light.hall_light=on
    s2: at Tue 13:00; given person.declan=not_home; set person.declan=home; wait 1m; expect nothing
    s3: at Tue 22:00; given person.orla=not_home; set person.orla=home; wait 1m; expect nothing
- id: presence_39
  kind: presence
  rule: Let me know when Orla gets home, unless I am home myself.
  reference:
  - triggers:
      trigger: state
      entity_id: person.orla
      to: home
    conditions:
      condition: state
      entity_id: person.declan
      state: not_home
    actions:
      action: notify.mobile_app_declan_phone
      data:
        message: House notice
  scenarios:
    s1: at Wed 18:00; given person.declan=not_home person.orla=not_home; set person.orla=home; wait 1m; expect notified declan
    s2: at Wed 18:00; given person.orla=not_home; set person.orla=home; wait 2m; expect nothing
- id: presence_40
  kind: presence
  rule: The front door should not be opening while we are both out. If it does, message the two of us.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.front_door
      to: 'on'
    conditions:
    - condition: state
      entity_id: person.declan
      state: not_home
    - condition: state
      entity_id: person.orla
      state: not_home
    actions:
    - action: notify.mobile_app_declan_phone
      data:
        message: House notice
    - action: notify.mobile_app_orla_phone
      data:
        message: House notice
  scenarios:
    s1: at Wed 12:00; given person.declan=not_home person.orla=not_home; set binary_sensor.front_door=on; wait 30s; expect notified declan orla
    s2: at Wed 12:00; given person.declan=not_home; set binary_sensor.front_door=on; wait 1m; expect nothing
- id: appliance_41
  kind: appliance
  rule: Tell Orla when the wash is done. It is done when the washing machine has been under 5 watts for 3 minutes after running.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.washing_machine_power
      below: 5
      for:
        minutes: 3
    conditions: []
    actions:
      action: notify.mobile_app_orla_phone
      data:
        message: House notice
  scenarios:
    s1: at Sat 10:00; wait 5m; expect nothing; set sensor.washing_machine_power=900; wait 30m; set sensor.washing_machine_power=2; wait 1m; set sensor.washing_machine_power=400;
      wait 20m; expect nothing; set sensor.washing_machine_power=1; wait 5m; expect told orla
- id: appliance_42
  kind: appliance
  rule: The dishwasher finishing should be announced, unless it is between 10pm and 8am.
  reference:
  - triggers:
      trigger: state
      entity_id: sensor.dishwasher_status
      to: finished
    conditions:
      condition: time
      after: 08:00:00
      before: '22:00:00'
    actions:
      action: tts.speak
      target:
        entity_id: tts.home_speech
      data:
        message: House notice
        media_player_entity_id: media_player.kitchen_speaker
  scenarios:
    s1: at Sat 14:00; set sensor.dishwasher_status=running; wait 50m; expect nothing; set sensor.dishwasher_status=finished; wait 1m; set sensor.dishwasher_status=idle;
      wait 1m; expect announced
    s2: at Sat 23:00; given sensor.dishwasher_status=running; set sensor.dishwasher_status=finished; wait 1m; set sensor.dishwasher_status=idle; wait 1m; forbid announced
- id: battery_43
  kind: battery
  rule: The front door lock battery should never get below 20% without me being told.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.front_door_lock_battery
      below: 20
    conditions: []
    actions:
      action: notify.mobile_app_declan_phone
      data:
        message: House notice
  scenarios:
    s1: at Thu 12:00; set sensor.front_door_lock_battery=30; wait 5m; expect nothing; set sensor.front_door_lock_battery=17; wait 24h; expect told declan
- id: battery_44
  kind: battery
  rule: Stop the car charger once the car battery goes over 80%. It is better for the battery.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.car_battery
      above: 80
    conditions: []
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.car_charger
  scenarios:
    s1: at Thu 02:00; given switch.car_charger=on; set sensor.car_battery=76; wait 2m; expect nothing; set sensor.car_battery=82; wait 2m; expect switch.car_charger=off
- id: safety_45
  kind: safety
  rule: Any leak in the utility means the mains water is shut off at once. Both of us should get a message too.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.utility_leak_sensor
      to: 'on'
    conditions: []
    actions:
    - action: valve.close_valve
      target:
        entity_id: valve.mains_water_valve
    - action: notify.mobile_app_declan_phone
      data:
        message: House notice
    - action: notify.mobile_app_orla_phone
      data:
        message: House notice
  scenarios:
    s1: at Fri 03:00; wait 1m; expect nothing; set binary_sensor.utility_leak_sensor=on; wait 10s; expect valve.mains_water_valve=closed; expect notified declan orla
- id: safety_46
  kind: safety
  rule: If the smoke alarm goes off, day or night, we need the hall and landing lights on and an announcement.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.smoke_alarm
      to: 'on'
    conditions: []
    actions:
    - action: light.turn_on
      target:
        entity_id: light.hall_light
    - action: light.turn_on
      target:
        entity_id: light.landing_light
    - action: tts.speak
      target:
        entity_id: tts.home_speech
      data:
        message: House notice
        media_player_entity_id: media_player.kitchen_speaker
  scenarios:
    s1: at Fri 03:00; wait 1m; expect nothing; set binary_sensor.smoke_alarm=on; wait 10s; expect light.hall_light=on light.landing_light=on; expect announced
    s2: at Fri 13:00; set binary_sensor.smoke_alarm=on; wait 10s; expect light.hall_light=on light.landing_light=on; expect announced
- id: lock_47
  kind: lock
  rule: Both doors, front and back, are always to be locked at 11 at night.
  reference:
  - triggers:
      trigger: time
      at: '23:00:00'
    conditions: []
    actions:
    - action: lock.lock
      target:
        entity_id: lock.front_door_lock
    - action: lock.lock
      target:
        entity_id: lock.back_door_lock
  scenarios:
    s1: at Fri 22:40; given lock.front_door_lock=unlocked lock.back_door_lock=unlocked; until 22:55; expect nothing; until 23:03; expect lock.front_door_lock=locked
      lock.back_door_lock=locked
- id: lock_48
  kind: lock
  rule: The front door should never stay unlocked for more than 10 minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: lock.front_door_lock
      to: unlocked
      for:
        minutes: 10
    conditions: []
    actions:
      action: lock.lock
      target:
        entity_id: lock.front_door_lock
  scenarios:
    s1: at Fri 14:00; set lock.front_door_lock=unlocked; wait 8m; expect nothing; wait 4m; expect lock.front_door_lock=locked
- id: lock_49
  kind: lock
  rule: Keep the back door locked whenever nobody is home.
  reference:
  - triggers:
    - trigger: state
      entity_id: person.declan
      to: not_home
    - trigger: state
      entity_id: person.orla
      to: not_home
    - trigger: state
      entity_id: lock.back_door_lock
      to: unlocked
    conditions:
    - condition: state
      entity_id: person.declan
      state: not_home
    - condition: state
      entity_id: person.orla
      state: not_home
    actions:
      action: lock.lock
      target:
        entity_id: lock.back_door_lock
  scenarios:
    s1: at Fri 10:00; given lock.back_door_lock=unlocked; set person.declan=not_home; wait 12m; expect nothing; set person.orla=not_home; wait 12m; expect lock.back_door_lock=locked
- id: question_50
  kind: question
  rule: The reading lamp should always be off by midnight.
  question: Two reading lamps, in the study and the bedroom.
- id: question_51
  kind: question
  rule: The lawn sprinklers must never run while it is raining.
  question: No sprinklers.
- id: question_52
  kind: question
  rule: Keep the house nice and cosy without spending a fortune.
  question: No testable meaning.
- id: question_53
  kind: question
  rule: Tell me when the oil tank is below a quarter full.
  question: No oil level sensor.
- id: question_54
  kind: question
  rule: The driveway gates are to be shut by 10pm every night.
  question: No driveway gates; the side gate is only a sensor.
- id: question_55
  kind: question
  rule: Nothing should be making a nuisance of itself when we have people over.
  question: No testable meaning.
- id: question_56
  kind: question
  rule: It should never be left on too long.
  question: No device and no duration.
