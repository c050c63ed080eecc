# Model-labelled.
labelled_by: model
house:
  latitude: 41.92
  longitude: -87.65
  time_zone: America/Chicago
  monday: 2027-04-12
  people: [Miriam, Theo]
rules:
- id: sun_01
  kind: sun
  rule: The stoop light should be on from sunset until sunrise and off during the day.
  reference:
  - triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.stoop}
  - triggers:
    - {trigger: sun, event: sunrise}
    actions:
    - action: light.turn_off
      target: {entity_id: light.stoop}
  scenarios: {s1: 'at Mon 15:00; until sunset-40m; expect nothing; until sunset+10m; expect light.stoop=on; until sunrise-40m; expect light.stoop=on;
      until sunrise+15m; expect light.stoop=off'}
- id: lock_02
  kind: lock
  rule: The front door must never remain unlocked for more than ten minutes.
  reference:
  - triggers:
    - trigger: state
      entity_id: lock.front_lock
      to: [unlocked]
      for: {minutes: 10}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_lock}
  scenarios: {s1: 'at Tue 14:00; set lock.front_lock=unlocked; wait 8m; expect nothing; wait 4m; expect lock.front_lock=locked'}
- id: duration_03
  kind: duration
  rule: Because it is a fire hazard, the space heater may run for at most 90 minutes at a time.
  reference:
  - triggers:
    - trigger: state
      entity_id: switch.space_heater
      to: ['on']
      for: {minutes: 90}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.space_heater}
  scenarios: {s1: 'at Wed 09:00; given binary_sensor.study_occ=on; set switch.space_heater=on; wait 85m; expect nothing; wait 8m; expect switch.space_heater=off',
    s2: 'at Wed 09:00; set switch.space_heater=on; wait 60m; set switch.space_heater=off; wait 5m; set switch.space_heater=on; wait 50m; expect
      nothing'}
- id: presence_04
  kind: presence
  rule: The gas fireplace is never to be left burning in an empty house.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1.0}
    - trigger: state
      entity_id: switch.fireplace
      to: ['on']
    conditions:
    - {condition: numeric_state, entity_id: zone.home, below: 1.0}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.fireplace}
  scenarios: {s1: 'at Sat 18:00; given switch.fireplace=on; set person.miriam=not_home; wait 20m; expect nothing; set person.theo=not_home; wait
      12m; expect switch.fireplace=off'}
- id: schedule_05
  kind: schedule
  rule: On weekdays, the espresso machine should be on between 6:15 and 8:30 a.m.
  reference:
  - triggers:
    - {trigger: time, at: '06:15:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.espresso}
  - triggers:
    - {trigger: time, at: '08:30:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.espresso}
  scenarios: {s1: 'at Tue 06:00; until 06:12; expect nothing; until 06:18; expect switch.espresso=on; until 08:25; expect switch.espresso=on;
      until 08:34; expect switch.espresso=off', s2: 'at Sat 06:00; until 09:00; expect nothing'}
- {id: question_06, kind: question, rule: The skylight should be closed whenever it is raining., question: There is no skylight.}
- id: motion_07
  kind: motion
  rule: Motion on the stairway should bring the stairway light on. It should go off again once there has been no motion for three minutes.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.stairs_motion
      to: ['on']
    actions:
    - action: light.turn_on
      target: {entity_id: light.stairs}
  - triggers:
    - trigger: state
      entity_id: binary_sensor.stairs_motion
      to: ['off']
      for: {minutes: 3}
    actions:
    - action: light.turn_off
      target: {entity_id: light.stairs}
  scenarios: {s1: 'at Mon 21:00; wait 5m; expect nothing; set binary_sensor.stairs_motion=on; expect light.stairs=on; set binary_sensor.stairs_motion=off;
      wait 2m; set binary_sensor.stairs_motion=on; wait 20s; set binary_sensor.stairs_motion=off; wait 2m; expect light.stairs=on; wait 2m; expect
      light.stairs=off'}
- id: safety_08
  kind: safety
  rule: A leak at the water heater must shut the main water valve immediately, and both of us must be notified.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.heater_leak
      to: ['on']
    actions:
    - action: valve.close_valve
      target: {entity_id: valve.water_main}
    - action: notify.mobile_app_miriam_phone
      data: {message: House notice}
    - action: notify.mobile_app_theo_phone
      data: {message: House notice}
  scenarios: {s1: 'at Thu 03:00; wait 5m; expect nothing; set binary_sensor.heater_leak=on; wait 10s; expect valve.water_main=closed; expect notified
      miriam theo'}
- id: appliance_09
  kind: appliance
  rule: I would like a notification on my phone once the dryer has finished.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.dryer
      to: ['off']
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: House notice}
  scenarios: {s1: 'at Sun 11:00; set binary_sensor.dryer=on; wait 45m; expect nothing; set binary_sensor.dryer=off; wait 6m; expect notified miriam'}
- id: threshold_10
  kind: threshold
  rule: Keep the dehumidifier running while the utility room humidity is above 60 percent, and let it stop once the humidity is below 50 percent.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, above: 60.0}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.dehumidifier}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.utility_humidity, below: 50.0}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.dehumidifier}
  scenarios: {s1: 'at Mon 10:00; set sensor.utility_humidity=57; wait 10m; expect nothing; set sensor.utility_humidity=64; wait 6m; expect switch.dehumidifier=on;
      set sensor.utility_humidity=55; wait 10m; expect switch.dehumidifier=on; set sensor.utility_humidity=47; wait 6m; expect switch.dehumidifier=off'}
- id: night_11
  kind: night
  rule: Between 10 p.m. and 6 a.m., the garage door should not stand open for longer than five minutes.
  reference:
  - triggers:
    - trigger: state
      entity_id: cover.garage_door
      to: [open]
      for: {minutes: 5}
    conditions:
    - {condition: time, after: '22:00:00', before: '06:00:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.garage_door}
  - triggers:
    - {trigger: time, at: '22:00:00'}
    conditions:
    - condition: state
      entity_id: cover.garage_door
      state: [open]
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.garage_door}
  scenarios: {s1: 'at Tue 23:00; set cover.garage_door=open; wait 7m; expect cover.garage_door=closed', s2: 'at Wed 02:00; set cover.garage_door=open;
      wait 3m; expect nothing; wait 4m; expect cover.garage_door=closed', s3: 'at Wed 14:00; set cover.garage_door=open; wait 30m; expect nothing'}
- id: battery_12
  kind: battery
  rule: Theo is responsible for batteries, so he should be notified if the front door lock battery falls below 25 percent.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.lock_battery, below: 25.0}
    actions:
    - action: notify.mobile_app_theo_phone
      data: {message: House notice}
  scenarios: {s1: 'at Mon 12:00; set sensor.lock_battery=30; wait 1h; expect nothing; set sensor.lock_battery=22; wait 10m; expect notified theo'}
- id: presence_13
  kind: presence
  rule: The security system should be armed in away mode whenever neither of us is home, unless guest mode is on.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1.0}
    conditions:
    - condition: state
      entity_id: input_boolean.guest_mode
      state: ['off']
    actions:
    - action: alarm_control_panel.alarm_arm_away
      target: {entity_id: alarm_control_panel.alarm}
  scenarios: {s1: 'at Mon 08:00; set person.theo=not_home; wait 20m; expect nothing; set person.miriam=not_home; wait 12m; expect alarm_control_panel.alarm=armed_away',
    s2: 'at Mon 08:00; given input_boolean.guest_mode=on; set person.theo=not_home person.miriam=not_home; wait 30m; expect nothing'}
- id: limit_14
  kind: limit
  rule: The thermostat is never to be set higher than 73 degrees. If someone exceeds that, return it to 73.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: climate.thermostat, above: 73.0, attribute: temperature}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.thermostat}
      data: {temperature: 73}
  scenarios: {s1: 'at Mon 19:00; set climate.thermostat.temperature=72; wait 5m; expect nothing; set climate.thermostat.temperature=78; wait 2m;
      expect climate.thermostat.temperature=73..73'}
- {id: question_15, kind: question, rule: 'The reading lamp should be switched off at 11:30 every night.', question: 'Two lamps are named Reading
    Lamp, in the study and the bedroom.'}
- id: interlock_16
  kind: interlock
  rule: The space heater may only run while the study window is closed.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.study_window
      to: ['on']
    - trigger: state
      entity_id: switch.space_heater
      to: ['on']
    conditions:
    - condition: state
      entity_id: binary_sensor.study_window
      state: ['on']
    - condition: state
      entity_id: switch.space_heater
      state: ['on']
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.space_heater}
  scenarios: {s1: 'at Tue 10:00; set switch.space_heater=on; wait 10m; expect nothing; set binary_sensor.study_window=on; wait 4m; expect switch.space_heater=off',
    s2: 'at Tue 10:00; given binary_sensor.study_window=on; set switch.space_heater=on; wait 4m; expect switch.space_heater=off'}
- id: schedule_17
  kind: schedule
  rule: The bedroom shades open at 6:45 a.m. on weekdays and at 8:30 a.m. on weekends.
  reference:
  - triggers:
    - {trigger: time, at: '06:45:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bed_shades}
  - triggers:
    - {trigger: time, at: '08:30:00'}
    conditions:
    - condition: time
      weekday: [sat, sun]
    actions:
    - action: cover.open_cover
      target: {entity_id: cover.bed_shades}
  scenarios: {s1: 'at Thu 06:30; until 06:42; expect nothing; until 06:48; expect cover.bed_shades=open', s2: 'at Sun 06:30; until 08:25; expect
      nothing; until 08:33; expect cover.bed_shades=open'}
- id: sun_18
  kind: sun
  rule: For privacy, the living room shades should be lowered twenty minutes after sunset.
  reference:
  - triggers:
    - {trigger: sun, event: sunset, offset: '+00:20:00'}
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.living_shades}
  scenarios: {s1: 'at Wed 17:00; until sunset+15m; expect nothing; until sunset+25m; expect cover.living_shades=closed'}
- id: left_open_19
  kind: left_open
  rule: We should both be notified if the refrigerator door is ever left open for more than two minutes.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.fridge_door
      to: ['on']
      for: {minutes: 2}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: House notice}
    - action: notify.mobile_app_theo_phone
      data: {message: House notice}
  scenarios: {s1: 'at Fri 18:00; set binary_sensor.fridge_door=on; wait 1m; set binary_sensor.fridge_door=off; wait 5m; expect nothing; set binary_sensor.fridge_door=on;
      wait 3m; expect notified miriam theo'}
- id: announce_20
  kind: announce
  rule: The doorbell should be announced on the speakers, except between 9 p.m. and 8 a.m.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.doorbell
      to: ['on']
    conditions:
    - {condition: time, after: '08:00:00', before: '21:00:00'}
    actions:
    - action: assist_satellite.announce
      target: {entity_id: all}
      data: {message: House notice}
  scenarios: {s1: 'at Sat 13:00; set binary_sensor.doorbell=on; expect announced', s2: 'at Sat 22:30; set binary_sensor.doorbell=on; wait 1m;
      expect nothing', s3: 'at Sun 06:30; set binary_sensor.doorbell=on; wait 1m; expect nothing'}
- id: safety_21
  kind: safety
  rule: In the event of smoke, the stairway light and the foyer pendant must come on and the gas fireplace must be shut off.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.smoke
      to: ['on']
    actions:
    - action: light.turn_on
      target: {entity_id: light.stairs}
    - action: light.turn_on
      target: {entity_id: light.foyer}
    - action: switch.turn_off
      target: {entity_id: switch.fireplace}
  scenarios: {s1: 'at Mon 22:00; given switch.fireplace=on; wait 5m; expect nothing; set binary_sensor.smoke=on; wait 10s; expect light.stairs=on
      light.foyer=on switch.fireplace=off'}
- id: presence_22
  kind: presence
  rule: Whoever gets home first after dark should find the foyer pendant on.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: zone.home, above: 0.0}
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_on
      target: {entity_id: light.foyer}
  scenarios: {s1: 'at Tue 21:30; given person.miriam=not_home person.theo=not_home; set person.theo=home; wait 1m; expect light.foyer=on', s2: 'at
      Tue 13:00; given person.miriam=not_home person.theo=not_home; set person.miriam=home; wait 5m; expect nothing'}
- id: threshold_23
  kind: threshold
  rule: The gutter heat cable should be on when the outdoor temperature is below 34 degrees and off otherwise.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor, below: 34.0}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.heat_cable}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.outdoor, above: 34.0}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.heat_cable}
  scenarios: {s1: 'at Mon 01:00; set sensor.outdoor=38; wait 15m; expect nothing; set sensor.outdoor=29; wait 12m; expect switch.heat_cable=on;
      set sensor.outdoor=42; wait 12m; expect switch.heat_cable=off'}
- {id: question_24, kind: question, rule: The house should feel calm and uncluttered when we return from work., question: Nothing testable is
    named.}
- id: schedule_25
  kind: schedule
  rule: Electricity is cheapest overnight, so the EV charger should be switched on at 11 p.m. and off at 5 a.m.
  reference:
  - triggers:
    - {trigger: time, at: '23:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.ev_charger}
  - triggers:
    - {trigger: time, at: '05:00:00'}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.ev_charger}
  scenarios: {s1: 'at Wed 22:00; until 22:55; expect nothing; until 23:05; expect switch.ev_charger=on; until 04:55; expect switch.ev_charger=on;
      until 05:05; expect switch.ev_charger=off'}
- id: appliance_26
  kind: appliance
  rule: The washer is finished when its power has stayed under 5 watts for three minutes after a cycle. Please notify Theo at that point.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: sensor.washer_power
      below: 5.0
      for: {minutes: 3}
    actions:
    - action: notify.mobile_app_theo_phone
      data: {message: House notice}
  scenarios: {s1: 'at Sat 09:00; wait 10m; set sensor.washer_power=450; wait 25m; set sensor.washer_power=2; wait 1m; set sensor.washer_power=380;
      wait 20m; expect nothing; set sensor.washer_power=1; wait 5m; expect notified theo'}
- id: vacuum_27
  kind: vacuum
  rule: The Roomba should clean at 10 a.m. on Mondays and Thursdays, provided that nobody is home.
  reference:
  - triggers:
    - {trigger: time, at: '10:00:00'}
    conditions:
    - condition: time
      weekday: [mon, thu]
    - {condition: numeric_state, entity_id: zone.home, below: 1.0}
    actions:
    - action: vacuum.start
      target: {entity_id: vacuum.roomba}
  scenarios: {s1: 'at Thu 09:50; given person.miriam=not_home person.theo=not_home; until 10:03; expect vacuum.roomba=cleaning', s2: 'at Mon 09:50;
      given person.miriam=not_home; until 10:20; expect nothing', s3: 'at Tue 09:50; given person.miriam=not_home person.theo=not_home; until
      10:20; expect nothing'}
- id: vacuum_28
  kind: vacuum
  rule: I dislike the noise, so the Roomba should return to its dock as soon as I arrive home.
  reference:
  - triggers:
    - trigger: state
      entity_id: person.miriam
      to: [home]
    conditions:
    - condition: state
      entity_id: vacuum.roomba
      state: [cleaning]
    actions:
    - action: vacuum.return_to_base
      target: {entity_id: vacuum.roomba}
  scenarios: {s1: 'at Mon 17:00; given person.miriam=not_home person.theo=not_home vacuum.roomba=cleaning; set person.theo=home; wait 5m; expect
      nothing; set person.miriam=home; wait 2m; expect vacuum.roomba=returning|docked'}
- id: limit_29
  kind: limit
  rule: The kitchen speaker's volume must not exceed 60 percent.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: media_player.kitchen_speaker, above: 0.6, attribute: volume_level}
    actions:
    - action: media_player.volume_set
      target: {entity_id: media_player.kitchen_speaker}
      data: {volume_level: 0.6}
  scenarios: {s1: 'at Fri 19:00; given media_player.kitchen_speaker=playing; set media_player.kitchen_speaker.volume_level=0.5; wait 2m; expect
      nothing; set media_player.kitchen_speaker.volume_level=0.85; wait 1m; expect media_player.kitchen_speaker.volume_level=0.5..0.6'}
- id: duration_30
  kind: duration
  rule: The towel warmer does not need to stay on for longer than 45 minutes.
  reference:
  - triggers:
    - trigger: state
      entity_id: switch.towel
      to: ['on']
      for: {minutes: 45}
    actions:
    - action: switch.turn_off
      target: {entity_id: switch.towel}
  scenarios: {s1: 'at Tue 06:30; set switch.towel=on; wait 42m; expect nothing; wait 6m; expect switch.towel=off'}
- id: threshold_31
  kind: threshold
  rule: The bathroom exhaust fan should run for as long as the bathroom humidity exceeds 70 percent.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.bath_humidity, above: 70.0}
    actions:
    - action: fan.turn_on
      target: {entity_id: fan.exhaust}
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.bath_humidity, below: 70.0}
    actions:
    - action: fan.turn_off
      target: {entity_id: fan.exhaust}
  scenarios: {s1: 'at Tue 07:00; set sensor.bath_humidity=62; wait 5m; expect nothing; set sensor.bath_humidity=83; wait 3m; expect fan.exhaust=on;
      wait 20m; expect fan.exhaust=on; set sensor.bath_humidity=50; wait 16m; expect fan.exhaust=off'}
- id: away_32
  kind: away
  rule: I want to be notified if the front door opens while both of us are away.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.front_door
      to: ['on']
    conditions:
    - {condition: numeric_state, entity_id: zone.home, below: 1.0}
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: House notice}
  scenarios: {s1: 'at Wed 11:00; given person.miriam=not_home person.theo=not_home; set binary_sensor.front_door=on; wait 30s; expect notified
      miriam', s2: 'at Wed 11:00; given person.miriam=not_home; set binary_sensor.front_door=on; wait 2m; expect nothing'}
- {id: question_33, kind: question, rule: Please notify me as soon as the mail has been delivered., question: There is no mailbox sensor.}
- id: lock_34
  kind: lock
  rule: Both the front door and the roof door are to be locked at 10:30 every night.
  reference:
  - triggers:
    - {trigger: time, at: '22:30:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.front_lock}
    - action: lock.lock
      target: {entity_id: lock.roof_lock}
  scenarios: {s1: 'at Fri 22:00; given lock.front_lock=unlocked lock.roof_lock=unlocked; until 22:27; expect nothing; until 22:33; expect lock.front_lock=locked
      lock.roof_lock=locked'}
- id: interlock_35
  kind: interlock
  rule: The awning must never be left open in the rain.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.rain
      to: ['on']
    - trigger: state
      entity_id: cover.awning
      to: [open]
    conditions:
    - condition: state
      entity_id: binary_sensor.rain
      state: ['on']
    actions:
    - action: cover.close_cover
      target: {entity_id: cover.awning}
  scenarios: {s1: 'at Sat 14:00; set cover.awning=open; wait 10m; expect nothing; set binary_sensor.rain=on; wait 3m; expect cover.awning=closed'}
- id: motion_36
  kind: motion
  rule: The garage light should come on with motion in the garage and stay on until the garage has been still for ten minutes.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.garage_motion
      to: ['on']
    actions:
    - action: light.turn_on
      target: {entity_id: light.garage_light}
  - triggers:
    - trigger: state
      entity_id: binary_sensor.garage_motion
      to: ['off']
      for: {minutes: 10}
    actions:
    - action: light.turn_off
      target: {entity_id: light.garage_light}
  scenarios: {s1: 'at Thu 18:00; wait 2m; expect nothing; set binary_sensor.garage_motion=on; expect light.garage_light=on; wait 15m; expect light.garage_light=on;
      set binary_sensor.garage_motion=off; wait 8m; expect light.garage_light=on; wait 4m; expect light.garage_light=off'}
- id: motion_37
  kind: motion
  rule: The desk lamp should not be left on once the study has been unoccupied for fifteen minutes.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.study_occ
      to: ['off']
      for: {minutes: 15}
    actions:
    - action: light.turn_off
      target: {entity_id: light.desk}
  scenarios: {s1: 'at Mon 15:00; given binary_sensor.study_occ=on light.desk=on; wait 30m; set binary_sensor.study_occ=off; wait 13m; expect nothing;
      wait 4m; expect light.desk=off'}
- id: threshold_38
  kind: threshold
  rule: If the wine cooler stays above 62 degrees for half an hour, Theo needs to know.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: sensor.wine_temp
      above: 62.0
      for: {minutes: 30}
    actions:
    - action: notify.mobile_app_theo_phone
      data: {message: House notice}
  scenarios: {s1: 'at Sun 12:00; set sensor.wine_temp=65; wait 20m; set sensor.wine_temp=56; wait 30m; expect nothing; set sensor.wine_temp=66;
      wait 33m; expect told theo'}
- id: night_39
  kind: night
  rule: Out of consideration for the neighbors, the roof deck string lights must stay off between 11 p.m. and 6 a.m.
  reference:
  - triggers:
    - {trigger: time, at: '23:00:00'}
    - trigger: state
      entity_id: light.string
      to: ['on']
    conditions:
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    actions:
    - action: light.turn_off
      target: {entity_id: light.string}
  scenarios: {s1: 'at Fri 21:00; set light.string=on; until 22:55; expect nothing; until 23:04; expect light.string=off', s2: 'at Sat 01:00; set
      light.string=on; wait 2m; expect light.string=off'}
- id: climate_40
  kind: climate
  rule: The thermostat should be set to 62 when the last person leaves and to 69 when the first person returns.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: zone.home, below: 1.0}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.thermostat}
      data: {temperature: 62}
  - triggers:
    - {trigger: numeric_state, entity_id: zone.home, above: 0.0}
    actions:
    - action: climate.set_temperature
      target: {entity_id: climate.thermostat}
      data: {temperature: 69}
  scenarios: {s1: 'at Mon 08:00; set person.miriam=not_home; wait 20m; expect nothing; set person.theo=not_home; wait 12m; expect climate.thermostat.temperature=62..62;
      wait 2h; set person.miriam=home; wait 3m; expect climate.thermostat.temperature=69..69'}
- id: climate_41
  kind: climate
  rule: We do not wish to heat the street. The thermostat should be turned off if the balcony door has been open for five minutes.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.balcony_door
      to: ['on']
      for: {minutes: 5}
    actions:
    - action: climate.set_hvac_mode
      target: {entity_id: climate.thermostat}
      data: {hvac_mode: 'off'}
  scenarios: {s1: 'at Sat 11:00; set binary_sensor.balcony_door=on; wait 3m; set binary_sensor.balcony_door=off; wait 10m; expect nothing; set
      binary_sensor.balcony_door=on; wait 7m; expect climate.thermostat=off'}
- id: media_42
  kind: media
  rule: While the television is playing after sunset, the island pendants should be off.
  reference:
  - triggers:
    - trigger: state
      entity_id: media_player.tv
      to: [playing]
    - {trigger: sun, event: sunset}
    conditions:
    - condition: state
      entity_id: media_player.tv
      state: [playing]
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
    - action: light.turn_off
      target: {entity_id: light.island}
  scenarios: {s1: 'at Thu 21:00; given light.island=on; set media_player.tv=playing; wait 1m; expect light.island=off', s2: 'at Sat 13:00; given
      light.island=on; set media_player.tv=playing; wait 5m; expect nothing'}
- {id: question_43, kind: question, rule: The air purifier should be adjusted as appropriate., question: No condition or setting is given.}
- id: reminder_44
  kind: reminder
  rule: Every Tuesday at 8 p.m., Theo should receive a reminder to take the bins out to the alley, unless vacation mode is on.
  reference:
  - triggers:
    - {trigger: time, at: '20:00:00'}
    conditions:
    - condition: time
      weekday: [tue]
    - condition: state
      entity_id: input_boolean.vacation
      state: ['off']
    actions:
    - action: notify.mobile_app_theo_phone
      data: {message: House notice}
  scenarios: {s1: 'at Tue 19:50; until 20:03; expect told theo', s2: 'at Tue 19:50; given input_boolean.vacation=on; until 20:10; expect nothing',
    s3: 'at Wed 19:50; until 20:10; expect nothing'}
- id: safety_45
  kind: safety
  rule: The sump pump must always be switched on. If it is ever turned off, turn it back on and notify me.
  reference:
  - triggers:
    - trigger: state
      entity_id: switch.sump
      to: ['off']
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.sump}
    - action: notify.mobile_app_miriam_phone
      data: {message: House notice}
  scenarios: {s1: 'at Wed 16:00; wait 10m; expect nothing; set switch.sump=off; wait 2m; expect switch.sump=on; expect notified miriam'}
- id: appliance_46
  kind: appliance
  rule: The end of a dishwasher cycle should be announced, but only if someone is home to hear it.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.dishwasher
      to: ['off']
    conditions:
    - {condition: numeric_state, entity_id: zone.home, above: 0.0}
    actions:
    - action: assist_satellite.announce
      target: {entity_id: all}
      data: {message: House notice}
  scenarios: {s1: 'at Sun 14:00; given person.theo=not_home; set binary_sensor.dishwasher=on; wait 90m; expect nothing; set binary_sensor.dishwasher=off;
      wait 6m; expect announced', s2: 'at Sun 14:00; given person.theo=not_home person.miriam=not_home; set binary_sensor.dishwasher=on; wait
      90m; set binary_sensor.dishwasher=off; wait 10m; expect nothing'}
- id: motion_47
  kind: motion
  rule: From midnight to 5 a.m., motion in the foyer should turn the foyer pendant on at only 15 percent.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.foyer_motion
      to: ['on']
    conditions:
    - {condition: time, after: '00:00:00', before: '05:00:00'}
    actions:
    - action: light.turn_on
      target: {entity_id: light.foyer}
      data: {brightness: 38}
  scenarios: {s1: 'at Tue 02:00; wait 3m; expect nothing; set binary_sensor.foyer_motion=on; expect light.foyer=on light.foyer.brightness=35..41',
    s2: 'at Tue 13:00; set binary_sensor.foyer_motion=on; wait 1m; expect light.foyer=off'}
- id: threshold_48
  kind: threshold
  rule: Carbon dioxide in the study above 1,200 ppm warrants a notification to me, but only while the study is occupied.
  reference:
  - triggers:
    - {trigger: numeric_state, entity_id: sensor.co2, above: 1200.0}
    - trigger: state
      entity_id: binary_sensor.study_occ
      to: ['on']
    conditions:
    - {condition: numeric_state, entity_id: sensor.co2, above: 1200.0}
    - condition: state
      entity_id: binary_sensor.study_occ
      state: ['on']
    actions:
    - action: notify.mobile_app_miriam_phone
      data: {message: House notice}
  scenarios: {s1: 'at Wed 10:00; given binary_sensor.study_occ=on; set sensor.co2=1050; wait 15m; expect nothing; set sensor.co2=1350; wait 6m;
      expect notified miriam', s2: 'at Wed 10:00; set sensor.co2=1350; wait 15m; expect nothing'}
- id: away_49
  kind: away
  rule: While vacation mode is on, the arc lamp should be on from sunset until 10:45 p.m. so that the house looks occupied.
  reference:
  - triggers:
    - {trigger: sun, event: sunset}
    conditions:
    - condition: state
      entity_id: input_boolean.vacation
      state: ['on']
    actions:
    - action: light.turn_on
      target: {entity_id: light.arc}
  - triggers:
    - {trigger: time, at: '22:45:00'}
    conditions:
    - condition: state
      entity_id: input_boolean.vacation
      state: ['on']
    actions:
    - action: light.turn_off
      target: {entity_id: light.arc}
  scenarios: {s1: 'at Thu 17:00; given input_boolean.vacation=on person.miriam=not_home person.theo=not_home; until sunset+10m; expect light.arc=on;
      until 22:40; expect light.arc=on; until 22:50; expect light.arc=off', s2: 'at Thu 17:00; until 23:00; expect nothing'}
- {id: question_50, kind: question, rule: The shades should be halfway down at the usual time., question: 'Two sets of shades, and no time is
    given.'}
- id: presence_51
  kind: presence
  rule: Theo would like to be notified when I get home, unless he is already here.
  reference:
  - triggers:
    - trigger: state
      entity_id: person.miriam
      to: [home]
    conditions:
    - condition: not
      conditions:
      - condition: state
        entity_id: person.theo
        state: [home]
    actions:
    - action: notify.mobile_app_theo_phone
      data: {message: House notice}
  scenarios: {s1: 'at Mon 18:00; given person.miriam=not_home person.theo=not_home; set person.miriam=home; wait 3m; expect notified theo', s2: 'at
      Mon 18:00; given person.miriam=not_home; set person.miriam=home; wait 5m; expect nothing'}
- id: safety_52
  kind: safety
  rule: Neither leak sensor should ever report water without an announcement being made.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.heater_leak
      to: ['on']
    - trigger: state
      entity_id: binary_sensor.sink_leak
      to: ['on']
    actions:
    - action: assist_satellite.announce
      target: {entity_id: all}
      data: {message: House notice}
  scenarios: {s1: 'at Mon 12:00; wait 5m; expect nothing; set binary_sensor.sink_leak=on; wait 10s; expect announced', s2: 'at Mon 03:00; set
      binary_sensor.heater_leak=on; wait 10s; expect announced'}
- id: interlock_53
  kind: interlock
  rule: The under-cabinet lights should follow the island pendants, going on and off with them.
  reference:
  - triggers:
    - trigger: state
      entity_id: light.island
      to: ['on']
    actions:
    - action: light.turn_on
      target: {entity_id: light.under_cabinet}
  - triggers:
    - trigger: state
      entity_id: light.island
      to: ['off']
    actions:
    - action: light.turn_off
      target: {entity_id: light.under_cabinet}
  scenarios: {s1: 'at Mon 18:00; wait 2m; expect nothing; set light.island=on; wait 5s; expect light.under_cabinet=on; wait 10m; set light.island=off;
      wait 5s; expect light.under_cabinet=off'}
- {id: question_54, kind: question, rule: The driveway gate must be closed by nine each evening., question: There is no gate.}
- id: lock_55
  kind: lock
  rule: The roof door should lock itself two minutes after it has been closed.
  reference:
  - triggers:
    - trigger: state
      entity_id: binary_sensor.roof_door
      to: ['off']
      for: {minutes: 2}
    actions:
    - action: lock.lock
      target: {entity_id: lock.roof_lock}
  scenarios: {s1: 'at Sat 16:00; given lock.roof_lock=unlocked binary_sensor.roof_door=on; wait 10m; expect nothing; set binary_sensor.roof_door=off;
      wait 1m; expect nothing; wait 2m; expect lock.roof_lock=locked'}
