# Model-labelled.
labelled_by: model
house:
  latitude: 44.3
  longitude: -78.32
  time_zone: America/Toronto
  monday: 2027-02-22
  people: [Noor, Tyler]
rules:
- id: porch
  kind: sun
  rule: The porch light should be on from sunset until 11 pm.
  reference:
  - triggers: {trigger: sun, event: sunset, offset: '00:00:00'}
    actions:
      action: light.turn_on
      target:
        entity_id: [light.porch_light]
  - triggers: {trigger: time, at: '23:00:00'}
    actions:
      action: light.turn_off
      target:
        entity_id: [light.porch_light]
  scenarios: {s1: 'at Mon 15:00; until sunset-10m; expect nothing; wait 16m; expect light.porch_light=on; until 22:55; expect light.porch_light=on; until 23:06; expect
      light.porch_light=off'}
- id: blinds_dusk
  kind: sun
  rule: Living room blinds get closed half an hour before sunset. The whole street can see in otherwise.
  reference:
  - triggers: {trigger: sun, event: sunset, offset: '-00:30:00'}
    actions:
      action: cover.close_cover
      target:
        entity_id: [cover.living_room_blinds]
  scenarios: {s1: 'at Tue 14:00; until sunset-36m; expect nothing; wait 12m; expect cover.living_room_blinds=closed'}
- id: deck
  kind: sun
  rule: No deck lights left on past sunrise.
  reference:
  - triggers: {trigger: sun, event: sunrise, offset: '00:00:00'}
    actions:
      action: light.turn_off
      target:
        entity_id: [light.deck_lights]
  scenarios: {s1: 'at Wed 04:00; given light.deck_lights=on; until sunrise-10m; expect nothing; wait 16m; expect light.deck_lights=off'}
- id: garage_dark
  kind: sun
  rule: The garage light comes on with the garage door opening, but only after dark.
  reference:
  - triggers:
      trigger: state
      entity_id: [cover.garage_door]
      to: open
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
      action: light.turn_on
      target:
        entity_id: [light.garage_light]
  scenarios: {s1: 'at Mon 21:00; set cover.garage_door=open; expect light.garage_light=on', s2: 'at Tue 03:00; set cover.garage_door=open; expect light.garage_light=on',
    s3: 'at Tue 12:00; set cover.garage_door=open; wait 1m; expect nothing'}
- id: bedtime
  kind: clock
  rule: 'Bedtime is 7 pm every night: nursery blind down, white noise on.'
  reference:
  - triggers: {trigger: time, at: '19:00:00'}
    actions:
    - action: cover.close_cover
      target:
        entity_id: [cover.nursery_blind]
    - action: switch.turn_on
      target:
        entity_id: [switch.white_noise_machine]
  scenarios: {s1: 'at Sat 18:45; until 18:58; expect nothing; until 19:02; expect cover.nursery_blind=closed switch.white_noise_machine=on'}
- id: coffee
  kind: weekday
  rule: We need the coffee maker going at 6:15 on weekdays, never on weekends.
  reference:
  - triggers: {trigger: time, at: '06:15:00'}
    conditions:
    - condition: time
      weekday: [mon, tue, wed, thu, fri]
    actions:
      action: switch.turn_on
      target:
        entity_id: [switch.coffee_maker]
  scenarios: {s1: 'at Thu 06:00; until 06:13; expect nothing; until 06:17; expect switch.coffee_maker=on', s2: 'at Sun 06:00; until 06:40; expect nothing'}
- id: green_bin
  kind: weekday
  rule: Garbage goes out Tuesday nights. Remind Tyler at 8 pm.
  reference:
  - triggers: {trigger: time, at: '20:00:00'}
    conditions:
    - condition: time
      weekday: [tue]
    actions:
      action: notify.mobile_app_tyler_phone
      data: {message: Please check the house}
  scenarios: {s1: 'at Tue 19:45; until 19:58; expect nothing; until 20:02; expect told tyler', s2: 'at Wed 19:45; until 20:15; expect nothing'}
- id: roomba_days
  kind: weekday
  rule: Roomba runs Mondays and Thursdays at 10 am unless nap mode is on.
  reference:
  - triggers: {trigger: time, at: '10:00:00'}
    conditions:
    - condition: time
      weekday: [mon, thu]
    - condition: state
      entity_id: [input_boolean.nap_mode]
      state: 'off'
    actions:
      action: vacuum.start
      target:
        entity_id: [vacuum.roomba]
  scenarios: {s1: 'at Thu 09:50; until 10:02; expect vacuum.roomba=cleaning', s2: 'at Mon 09:50; until 10:02; expect vacuum.roomba=cleaning', s3: 'at Mon 09:50; given
      input_boolean.nap_mode=on; until 10:10; expect nothing', s4: 'at Tue 09:50; until 10:10; expect nothing'}
- id: heat_sched
  kind: clock
  rule: Thermostat should be 19 overnight from 10 pm, and back to 22 at 6 am.
  reference:
  - triggers: {trigger: time, at: '22:00:00'}
    actions:
      action: climate.set_temperature
      target:
        entity_id: [climate.thermostat]
      data: {temperature: 19}
  - triggers: {trigger: time, at: '06:00:00'}
    actions:
      action: climate.set_temperature
      target:
        entity_id: [climate.thermostat]
      data: {temperature: 22}
  scenarios: {s1: 'at Mon 21:50; given climate.thermostat.temperature=22; until 21:58; expect nothing; until 22:06; expect climate.thermostat.temperature=19..19;
      until 05:55; expect climate.thermostat.temperature=19..19; until 06:06; expect climate.thermostat.temperature=22..22'}
- id: vitamin
  kind: clock
  rule: Every morning at 8:30, announce that the baby needs her vitamin D drop.
  reference:
  - triggers: {trigger: time, at: '08:30:00'}
    actions:
      action: assist_satellite.announce
      target:
        entity_id: [assist_satellite.kitchen_voice]
      data: {message: Please check the house}
  scenarios: {s1: 'at Sun 08:15; until 08:28; expect nothing; until 08:32; expect announced'}
- id: block
  kind: threshold
  rule: Block heater goes on at 4 am, but only if it is colder than minus 15 outside.
  reference:
  - triggers: {trigger: time, at: '04:00:00'}
    conditions:
    - condition: numeric_state
      entity_id: [sensor.outdoor_temperature]
      below: -15
    actions:
      action: switch.turn_on
      target:
        entity_id: [switch.block_heater]
  scenarios: {s1: 'at Tue 03:50; given sensor.outdoor_temperature=-22; until 03:58; expect nothing; until 04:03; expect switch.block_heater=on', s2: 'at Tue 03:50;
      given sensor.outdoor_temperature=-8; until 04:15; expect nothing'}
- id: nursery_ceiling
  kind: window
  rule: The nursery ceiling light must never be on between 8 pm and 6 am. It wakes her right up.
  reference:
  - triggers:
    - trigger: state
      entity_id: [light.nursery_ceiling_light]
      to: 'on'
    - {trigger: time, at: '20:00:00'}
    conditions:
    - {condition: time, after: '20:00:00', before: '06:00:00'}
    actions:
      action: light.turn_off
      target:
        entity_id: [light.nursery_ceiling_light]
  scenarios: {s1: 'at Mon 02:00; set light.nursery_ceiling_light=on; wait 1m; expect light.nursery_ceiling_light=off', s2: 'at Mon 19:50; given light.nursery_ceiling_light=on;
      until 19:58; expect nothing; until 20:02; expect light.nursery_ceiling_light=off', s3: 'at Mon 10:00; set light.nursery_ceiling_light=on; wait 10m; expect nothing'}
- id: hall_night
  kind: motion
  rule: For night feeds, between 11 pm and 6 am hallway motion should bring the hallway light on at 10%. Off again after 3 minutes without motion.
  reference:
  - triggers:
      trigger: state
      entity_id: [binary_sensor.hallway_motion]
      to: 'on'
    conditions:
    - {condition: time, after: '23:00:00', before: '06:00:00'}
    actions:
      action: light.turn_on
      target:
        entity_id: [light.hallway_light]
      data: {brightness_pct: 10}
  - triggers:
      trigger: state
      entity_id: [binary_sensor.hallway_motion]
      to: 'off'
      for: {minutes: 3}
    conditions:
    - {condition: time, after: '23:00:00', before: '06:05:00'}
    actions:
      action: light.turn_off
      target:
        entity_id: [light.hallway_light]
  scenarios: {s1: 'at Tue 02:00; set binary_sensor.hallway_motion=on; expect light.hallway_light=on light.hallway_light.brightness=24..27; set binary_sensor.hallway_motion=off;
      wait 2m; expect light.hallway_light=on; wait 2m; expect light.hallway_light=off', s2: 'at Tue 23:30; set binary_sensor.hallway_motion=on; expect light.hallway_light=on',
    s3: 'at Tue 14:00; set binary_sensor.hallway_motion=on; wait 1m; expect nothing'}
- id: patio_night
  kind: window
  rule: I want a phone alert any time the patio door opens between 10 pm and 6 am.
  reference:
  - triggers:
      trigger: state
      entity_id: [binary_sensor.patio_door]
      to: 'on'
    conditions:
    - {condition: time, after: '22:00:00', before: '06:00:00'}
    actions:
      action: notify.mobile_app_noor_phone
      data: {message: Please check the house}
  scenarios: {s1: 'at Fri 23:10; set binary_sensor.patio_door=on; expect notified noor', s2: 'at Sat 04:00; set binary_sensor.patio_door=on; expect notified noor',
    s3: 'at Sat 12:00; set binary_sensor.patio_door=on; wait 2m; expect nothing'}
- id: chime_night
  kind: window
  rule: Keep the doorbell chime off from 7 pm to 7 am, and on the rest of the time.
  reference:
  - triggers: {trigger: time, at: '19:00:00'}
    actions:
      action: switch.turn_off
      target:
        entity_id: [switch.doorbell_chime]
  - triggers: {trigger: time, at: '07:00:00'}
    actions:
      action: switch.turn_on
      target:
        entity_id: [switch.doorbell_chime]
  scenarios: {s1: 'at Wed 18:50; until 18:58; expect nothing; until 19:03; expect switch.doorbell_chime=off; until 06:55; expect switch.doorbell_chime=off; until
      07:03; expect switch.doorbell_chime=on'}
- id: tv_cap
  kind: limit
  rule: TV volume is 30% at most while nap mode is on.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [media_player.tv]
      attribute: volume_level
      above: 0.3
    - trigger: state
      entity_id: [input_boolean.nap_mode]
      to: 'on'
    conditions:
    - condition: state
      entity_id: [input_boolean.nap_mode]
      state: 'on'
    - condition: numeric_state
      entity_id: [media_player.tv]
      attribute: volume_level
      above: 0.3
    actions:
      action: media_player.volume_set
      target:
        entity_id: [media_player.tv]
      data: {volume_level: 0.3}
  scenarios: {s1: 'at Mon 13:00; given media_player.tv=playing input_boolean.nap_mode=on; set media_player.tv.volume_level=0.6; wait 1m; expect media_player.tv.volume_level=0.2..0.301',
    s2: 'at Mon 13:00; given media_player.tv=playing; set media_player.tv.volume_level=0.6; wait 2m; expect nothing; set input_boolean.nap_mode=on; wait 1m; expect
      media_player.tv.volume_level=0.2..0.301'}
- id: heat_cap
  kind: limit
  rule: Nobody gets to set the thermostat above 23. Put it back to 23 if they try.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: [climate.thermostat]
      attribute: temperature
      above: 23
    actions:
      action: climate.set_temperature
      target:
        entity_id: [climate.thermostat]
      data: {temperature: 23}
  scenarios: {s1: 'at Mon 13:00; set climate.thermostat.temperature=22; wait 2m; expect nothing; set climate.thermostat.temperature=26; wait 1m; expect climate.thermostat.temperature=23..23'}
- id: warmer
  kind: duration
  rule: The bottle warmer stays on for 15 minutes at most.
  reference:
  - triggers:
      trigger: state
      entity_id: [switch.bottle_warmer]
      to: 'on'
      for: {minutes: 15}
    actions:
      action: switch.turn_off
      target:
        entity_id: [switch.bottle_warmer]
  scenarios: {s1: 'at Mon 10:00; set switch.bottle_warmer=on; wait 13m; expect nothing; wait 4m; expect switch.bottle_warmer=off', s2: 'at Tue 10:00; set switch.bottle_warmer=on;
      wait 10m; set switch.bottle_warmer=off; wait 1m; set switch.bottle_warmer=on; wait 8m; expect nothing'}
- id: space_heater
  kind: duration
  rule: Never let the space heater run longer than two hours at a stretch, it's a fire risk.
  reference:
  - triggers:
      trigger: state
      entity_id: [switch.space_heater]
      to: 'on'
      for: {minutes: 120}
    actions:
      action: switch.turn_off
      target:
        entity_id: [switch.space_heater]
  scenarios: {s1: 'at Mon 10:00; set switch.space_heater=on; wait 118m; expect nothing; wait 4m; expect switch.space_heater=off', s2: 'at Tue 10:00; set switch.space_heater=on;
      wait 115m; set switch.space_heater=off; wait 1m; set switch.space_heater=on; wait 8m; expect nothing'}
- id: gate
  kind: duration
  rule: The baby gate should never be open for more than 2 minutes. Announce it if it is.
  reference:
  - triggers:
      trigger: state
      entity_id: [binary_sensor.baby_gate]
      to: 'on'
      for: {minutes: 2}
    actions:
      action: assist_satellite.announce
      target:
        entity_id: [assist_satellite.kitchen_voice]
      data: {message: Please check the house}
  scenarios: {s1: 'at Mon 10:00; set binary_sensor.baby_gate=on; wait 1m30s; expect nothing; wait 1m; expect announced', s2: 'at Mon 10:00; set binary_sensor.baby_gate=on;
      wait 1m; set binary_sensor.baby_gate=off; wait 5m; expect nothing'}
- id: fridge
  kind: duration
  rule: We keep leaving the fridge door open. Tell us once it has been five minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: [binary_sensor.fridge_door]
      to: 'on'
      for: {minutes: 5}
    actions:
    - action: notify.mobile_app_noor_phone
      data: {message: Please check the house}
    - action: notify.mobile_app_tyler_phone
      data: {message: Please check the house}
  scenarios: {s1: 'at Mon 10:00; set binary_sensor.fridge_door=on; wait 4m; expect nothing; wait 2m; expect told noor tyler', s2: 'at Mon 10:00; set binary_sensor.fridge_door=on;
      wait 2m; set binary_sensor.fridge_door=off; wait 8m; expect nothing'}
- id: garage_close
  kind: duration
  rule: The garage door shouldn't sit open over 20 minutes; close it and let me know.
  reference:
  - triggers:
      trigger: state
      entity_id: [cover.garage_door]
      to: open
      for: {minutes: 20}
    actions:
    - action: cover.close_cover
      target:
        entity_id: [cover.garage_door]
    - action: notify.mobile_app_noor_phone
      data: {message: Please check the house}
  scenarios: {s1: 'at Sat 10:00; set cover.garage_door=open; wait 18m; expect nothing; wait 4m; expect cover.garage_door=closed; expect told noor'}
- id: nursery_hot
  kind: threshold
  rule: The nursery can't go over 23 degrees without both of us getting a notification.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: [sensor.nursery_temperature]
      above: 23
    actions:
    - action: notify.mobile_app_noor_phone
      data: {message: Please check the house}
    - action: notify.mobile_app_tyler_phone
      data: {message: Please check the house}
  scenarios: {s1: 'at Mon 13:00; set sensor.nursery_temperature=22.5; wait 10m; expect nothing; set sensor.nursery_temperature=24; wait 6m; expect notified noor tyler'}
- id: nursery_range
  kind: threshold
  rule: Let me know whenever the nursery temperature is outside 18 to 22.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: [sensor.nursery_temperature]
      above: 22
    - trigger: numeric_state
      entity_id: [sensor.nursery_temperature]
      below: 18
    actions:
      action: notify.mobile_app_noor_phone
      data: {message: Please check the house}
  scenarios: {s1: 'at Mon 13:00; set sensor.nursery_temperature=19; wait 10m; expect nothing; set sensor.nursery_temperature=17; wait 6m; expect told noor', s2: 'at
      Mon 13:00; set sensor.nursery_temperature=23; wait 6m; expect told noor'}
- id: humidifier
  kind: threshold
  rule: Keep the nursery humidity between 35 and 50% with the humidifier.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: [sensor.nursery_humidity]
      below: 35
    actions:
      action: switch.turn_on
      target:
        entity_id: [switch.humidifier]
  - triggers:
      trigger: numeric_state
      entity_id: [sensor.nursery_humidity]
      above: 50
    actions:
      action: switch.turn_off
      target:
        entity_id: [switch.humidifier]
  scenarios: {s1: 'at Mon 13:00; set sensor.nursery_humidity=44; wait 5m; expect nothing; set sensor.nursery_humidity=31; wait 6m; expect switch.humidifier=on; set
      sensor.nursery_humidity=53; wait 6m; expect switch.humidifier=off'}
- id: dehumidifier
  kind: threshold
  rule: The dehumidifier should run only while basement humidity is above 60%.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: [sensor.basement_humidity]
      above: 60
    actions:
      action: switch.turn_on
      target:
        entity_id: [switch.dehumidifier]
  - triggers:
      trigger: numeric_state
      entity_id: [sensor.basement_humidity]
      below: 60
    actions:
      action: switch.turn_off
      target:
        entity_id: [switch.dehumidifier]
  scenarios: {s1: 'at Mon 13:00; set sensor.basement_humidity=55; wait 6m; expect nothing; set sensor.basement_humidity=67; wait 6m; expect switch.dehumidifier=on;
      set sensor.basement_humidity=50; wait 6m; expect switch.dehumidifier=off'}
- id: freezer
  kind: threshold
  rule: All the pumped milk is in the chest freezer. If it's warmer than -12 for half an hour, I need to know.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: [sensor.chest_freezer_temperature]
      above: -12
      for: {minutes: 30}
    actions:
      action: notify.mobile_app_noor_phone
      data: {message: Please check the house}
  scenarios: {s1: 'at Mon 13:00; set sensor.chest_freezer_temperature=-8; wait 27m; expect nothing; wait 6m; expect told noor', s2: 'at Mon 13:00; set sensor.chest_freezer_temperature=-8;
      wait 10m; set sensor.chest_freezer_temperature=-18; wait 40m; expect nothing'}
- id: purifier
  kind: threshold
  rule: Air purifier on whenever PM2.5 is over 35, and it stays on until we are back under 12.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: [sensor.living_room_pm2_5]
      above: 35
    actions:
      action: fan.turn_on
      target:
        entity_id: [fan.air_purifier]
  - triggers:
      trigger: numeric_state
      entity_id: [sensor.living_room_pm2_5]
      below: 12
    actions:
      action: fan.turn_off
      target:
        entity_id: [fan.air_purifier]
  scenarios: {s1: 'at Mon 13:00; set sensor.living_room_pm2_5=25; wait 5m; expect nothing; set sensor.living_room_pm2_5=60; wait 3m; expect fan.air_purifier=on; set
      sensor.living_room_pm2_5=20; wait 10m; expect fan.air_purifier=on; set sensor.living_room_pm2_5=8; wait 3m; expect fan.air_purifier=off'}
- id: laundry_motion
  kind: motion
  rule: Our hands are always full, so the laundry light should follow motion and go off 5 minutes after it stops.
  reference:
  - triggers:
      trigger: state
      entity_id: [binary_sensor.laundry_motion]
      to: 'on'
    actions:
      action: light.turn_on
      target:
        entity_id: [light.laundry_light]
  - triggers:
      trigger: state
      entity_id: [binary_sensor.laundry_motion]
      to: 'off'
      for: {minutes: 5}
    actions:
      action: light.turn_off
      target:
        entity_id: [light.laundry_light]
  scenarios: {s1: 'at Mon 13:00; wait 1m; expect nothing; set binary_sensor.laundry_motion=on; expect light.laundry_light=on; wait 8m; expect light.laundry_light=on;
      set binary_sensor.laundry_motion=off; wait 4m; expect light.laundry_light=on; wait 2m; expect light.laundry_light=off'}
- id: basement_idle
  kind: motion
  rule: Don't leave the basement light on when there's been no motion down there for 15 minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: [binary_sensor.basement_motion]
      to: 'off'
      for: {minutes: 15}
    actions:
      action: light.turn_off
      target:
        entity_id: [light.basement_light]
  scenarios: {s1: 'at Mon 13:00; given light.basement_light=on binary_sensor.basement_motion=on; set binary_sensor.basement_motion=off; wait 10m; set binary_sensor.basement_motion=on;
      set binary_sensor.basement_motion=off; wait 13m; expect nothing; wait 4m; expect light.basement_light=off'}
- id: empty_locks
  kind: presence
  rule: Both doors must be locked whenever nobody is home.
  reference:
  - triggers:
    - trigger: state
      entity_id: [person.noor, person.tyler]
      to: not_home
    - trigger: state
      entity_id: [lock.front_door_lock, lock.side_door_lock]
      to: unlocked
    conditions:
    - condition: state
      entity_id: [person.noor, person.tyler]
      state: not_home
    actions:
      action: lock.lock
      target:
        entity_id: [lock.front_door_lock, lock.side_door_lock]
  scenarios: {s1: 'at Mon 09:00; given lock.front_door_lock=unlocked lock.side_door_lock=unlocked; set person.noor=not_home; wait 10m; expect nothing; set person.tyler=not_home;
      wait 6m; expect lock.front_door_lock=locked lock.side_door_lock=locked'}
- id: fireplace
  kind: presence
  rule: The fireplace is never on in an empty house.
  reference:
  - triggers:
    - trigger: state
      entity_id: [person.noor, person.tyler]
      to: not_home
    - trigger: state
      entity_id: [switch.gas_fireplace]
      to: 'on'
    conditions:
    - condition: state
      entity_id: [person.noor, person.tyler]
      state: not_home
    actions:
      action: switch.turn_off
      target:
        entity_id: [switch.gas_fireplace]
  scenarios: {s1: 'at Mon 09:00; given switch.gas_fireplace=on; set person.tyler=not_home; wait 10m; expect nothing; set person.noor=not_home; wait 6m; expect switch.gas_fireplace=off',
    s2: 'at Mon 09:00; given person.*=not_home; set switch.gas_fireplace=on; wait 2m; expect switch.gas_fireplace=off'}
- id: arm
  kind: presence
  rule: Last one out arms the alarm in away mode, unless babysitter mode is on.
  reference:
  - triggers:
      trigger: state
      entity_id: [person.noor, person.tyler]
      to: not_home
    conditions:
    - condition: state
      entity_id: [person.noor, person.tyler]
      state: not_home
    - condition: state
      entity_id: [input_boolean.babysitter_mode]
      state: 'off'
    actions:
      action: alarm_control_panel.alarm_arm_away
      target:
        entity_id: [alarm_control_panel.alarm]
  scenarios: {s1: 'at Fri 18:00; set person.noor=not_home; wait 10m; expect nothing; set person.tyler=not_home; wait 6m; expect alarm_control_panel.alarm=armed_away',
    s2: 'at Fri 18:00; given input_boolean.babysitter_mode=on; set person.*=not_home; wait 15m; expect nothing'}
- id: first_home
  kind: presence
  rule: First one home gets the heat set to 22.
  reference:
  - triggers: {trigger: numeric_state, entity_id: zone.home, above: 0}
    actions:
      action: climate.set_temperature
      target:
        entity_id: [climate.thermostat]
      data: {temperature: 22}
  scenarios: {s1: 'at Mon 16:00; given person.*=not_home climate.thermostat.temperature=17; set person.tyler=home; wait 2m; expect climate.thermostat.temperature=22..22',
    s2: 'at Mon 16:00; given person.tyler=not_home; set person.tyler=home; wait 5m; expect nothing'}
- id: me_dark
  kind: presence
  rule: I don't want to carry the car seat up dark steps. Porch light on when I get home after sunset.
  reference:
  - triggers:
      trigger: state
      entity_id: [person.noor]
      to: home
    conditions:
    - {condition: state, entity_id: sun.sun, state: below_horizon}
    actions:
      action: light.turn_on
      target:
        entity_id: [light.porch_light]
  scenarios: {s1: 'at Mon 20:30; given person.noor=not_home; set person.noor=home; wait 30s; expect light.porch_light=on', s2: 'at Mon 12:00; given person.noor=not_home;
      set person.noor=home; wait 2m; expect nothing', s3: 'at Mon 20:30; given person.tyler=not_home; set person.tyler=home; wait 2m; expect nothing'}
- id: garage_motion
  kind: presence
  rule: Garage motion is only worth a notification to me if we're both out.
  reference:
  - triggers:
      trigger: state
      entity_id: [binary_sensor.garage_motion]
      to: 'on'
    conditions:
    - condition: state
      entity_id: [person.noor, person.tyler]
      state: not_home
    actions:
      action: notify.mobile_app_noor_phone
      data: {message: Please check the house}
  scenarios: {s1: 'at Mon 12:00; given person.*=not_home; set binary_sensor.garage_motion=on; wait 30s; expect notified noor', s2: 'at Mon 12:00; given person.noor=not_home;
      set binary_sensor.garage_motion=on; wait 2m; expect nothing'}
- id: washer
  kind: appliance
  rule: Tell me when the washer's finished so the diapers don't sit there wet.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: [sensor.washer_power]
      below: 5
      for: {minutes: 3}
    actions:
      action: notify.mobile_app_noor_phone
      data: {message: Please check the house}
  scenarios: {s1: 'at Mon 10:00; wait 10m; expect nothing; set sensor.washer_power=480; wait 45m; expect nothing; set sensor.washer_power=0; wait 11m; expect told
      noor'}
- id: dryer
  kind: appliance
  rule: The dryer finishing should be announced, except during nap mode.
  reference:
  - triggers:
      trigger: state
      entity_id: [binary_sensor.dryer_running]
      to: 'off'
      from: 'on'
    conditions:
    - condition: state
      entity_id: [input_boolean.nap_mode]
      state: 'off'
    actions:
      action: assist_satellite.announce
      target:
        entity_id: [assist_satellite.kitchen_voice]
      data: {message: Please check the house}
  scenarios: {s1: 'at Mon 10:00; set binary_sensor.dryer_running=on; wait 50m; expect nothing; set binary_sensor.dryer_running=off; wait 6m; expect announced', s2: 'at
      Mon 10:00; given input_boolean.nap_mode=on; set binary_sensor.dryer_running=on; wait 50m; set binary_sensor.dryer_running=off; wait 10m; forbid announced'}
- id: monitor_batt
  kind: battery
  rule: The baby monitor battery shouldn't drop below 25% without Tyler hearing about it on his phone.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: [sensor.baby_monitor_battery]
      below: 25
    actions:
      action: notify.mobile_app_tyler_phone
      data: {message: Please check the house}
  scenarios: {s1: 'at Mon 12:00; set sensor.baby_monitor_battery=30; wait 10m; expect nothing; set sensor.baby_monitor_battery=22; wait 6m; expect notified tyler'}
- id: any_batt
  kind: battery
  rule: Any battery under 15%, send me a note.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: [sensor.baby_monitor_battery, sensor.front_door_lock_battery, sensor.smoke_alarm_battery]
      below: 15
    actions:
      action: notify.mobile_app_noor_phone
      data: {message: Please check the house}
  scenarios: {s1: 'at Mon 12:00; set sensor.front_door_lock_battery=22; wait 10m; expect nothing; set sensor.front_door_lock_battery=11; wait 6m; expect notified
      noor', s2: 'at Mon 12:00; set sensor.smoke_alarm_battery=9; wait 6m; expect notified noor'}
- id: leak
  kind: safety
  rule: A leak anywhere means the main water gets shut off right away and we both get notified.
  reference:
  - triggers:
      trigger: state
      entity_id: [binary_sensor.water_heater_leak, binary_sensor.laundry_leak]
      to: 'on'
    actions:
    - action: valve.close_valve
      target:
        entity_id: [valve.main_water_shutoff]
    - action: notify.mobile_app_noor_phone
      data: {message: Please check the house}
    - action: notify.mobile_app_tyler_phone
      data: {message: Please check the house}
  scenarios: {s1: 'at Mon 03:00; wait 2m; expect nothing; set binary_sensor.water_heater_leak=on; wait 10s; expect valve.main_water_shutoff=closed; expect notified
      noor tyler', s2: 'at Mon 13:00; set binary_sensor.laundry_leak=on; wait 10s; expect valve.main_water_shutoff=closed; expect notified noor tyler'}
- id: smoke
  kind: safety
  rule: If the smoke alarm goes, we need the hallway light and the bedside lamp on and the thermostat off.
  reference:
  - triggers:
      trigger: state
      entity_id: [binary_sensor.smoke_alarm]
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: [light.hallway_light, light.bedside_lamp]
    - action: climate.set_hvac_mode
      target:
        entity_id: [climate.thermostat]
      data: {hvac_mode: 'off'}
  scenarios: {s1: 'at Mon 03:00; wait 2m; expect nothing; set binary_sensor.smoke_alarm=on; wait 5s; expect light.hallway_light=on light.bedside_lamp=on climate.thermostat=off'}
- id: co
  kind: safety
  rule: Carbon monoxide always gets announced and sent to both phones, even in nap mode.
  reference:
  - triggers:
      trigger: state
      entity_id: [binary_sensor.carbon_monoxide_alarm]
      to: 'on'
    actions:
    - action: assist_satellite.announce
      target:
        entity_id: [assist_satellite.kitchen_voice]
      data: {message: Please check the house}
    - action: notify.mobile_app_noor_phone
      data: {message: Please check the house}
    - action: notify.mobile_app_tyler_phone
      data: {message: Please check the house}
  scenarios: {s1: 'at Mon 13:00; given input_boolean.nap_mode=on; wait 2m; expect nothing; set binary_sensor.carbon_monoxide_alarm=on; wait 5s; expect announced;
      expect notified noor tyler', s2: 'at Mon 03:00; set binary_sensor.carbon_monoxide_alarm=on; wait 5s; expect announced'}
- id: relock
  kind: lock
  rule: The side door never stays unlocked for more than 10 minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: [lock.side_door_lock]
      to: unlocked
      for: {minutes: 10}
    actions:
      action: lock.lock
      target:
        entity_id: [lock.side_door_lock]
  scenarios: {s1: 'at Mon 13:00; set lock.side_door_lock=unlocked; wait 8m; expect nothing; wait 4m; expect lock.side_door_lock=locked'}
- id: night_lock
  kind: lock
  rule: Front door is always locked by 9:30 at night.
  reference:
  - triggers: {trigger: time, at: '21:30:00'}
    actions:
      action: lock.lock
      target:
        entity_id: [lock.front_door_lock]
  scenarios: {s1: 'at Mon 20:00; given lock.front_door_lock=unlocked; wait 30m; expect nothing; until 21:32; expect lock.front_door_lock=locked'}
- id: nap_roomba
  kind: interlock
  rule: No vacuuming while nap mode is on. Send the Roomba back to its dock.
  reference:
  - triggers:
    - trigger: state
      entity_id: [vacuum.roomba]
      to: cleaning
    - trigger: state
      entity_id: [input_boolean.nap_mode]
      to: 'on'
    conditions:
    - condition: state
      entity_id: [input_boolean.nap_mode]
      state: 'on'
    - condition: state
      entity_id: [vacuum.roomba]
      state: cleaning
    actions:
      action: vacuum.return_to_base
      target:
        entity_id: [vacuum.roomba]
  scenarios: {s1: 'at Mon 13:00; set vacuum.roomba=cleaning; wait 5m; expect nothing; set input_boolean.nap_mode=on; wait 1m; expect vacuum.roomba=returning|docked',
    s2: 'at Mon 13:00; given input_boolean.nap_mode=on; set vacuum.roomba=cleaning; wait 1m; expect vacuum.roomba=returning|docked'}
- id: hum_window
  kind: interlock
  rule: No point running the humidifier with the nursery window open.
  reference:
  - triggers:
    - trigger: state
      entity_id: [binary_sensor.nursery_window]
      to: 'on'
    - trigger: state
      entity_id: [switch.humidifier]
      to: 'on'
    conditions:
    - condition: state
      entity_id: [binary_sensor.nursery_window]
      state: 'on'
    actions:
      action: switch.turn_off
      target:
        entity_id: [switch.humidifier]
  scenarios: {s1: 'at Mon 13:00; set switch.humidifier=on; wait 5m; expect nothing; set binary_sensor.nursery_window=on; wait 6m; expect switch.humidifier=off', s2: 'at
      Mon 13:00; given binary_sensor.nursery_window=on; set switch.humidifier=on; wait 6m; expect switch.humidifier=off'}
- id: freezer_plug
  kind: interlock
  rule: The chest freezer plug must always be on.
  reference:
  - triggers:
      trigger: state
      entity_id: [switch.chest_freezer_plug]
      to: 'off'
    actions:
      action: switch.turn_on
      target:
        entity_id: [switch.chest_freezer_plug]
  scenarios: {s1: 'at Mon 13:00; wait 5m; expect nothing; set switch.chest_freezer_plug=off; wait 2m; expect switch.chest_freezer_plug=on'}
- {id: sump, kind: question, rule: The sump pump should never run more than 10 minutes without us being told., question: There is no sump pump.}
- {id: oven, kind: question, rule: Don't leave the oven on when we're both out., question: There is no oven.}
- {id: crying, kind: question, rule: 'If the baby has been crying for five minutes, turn on the night light.', question: Nothing detects crying.}
- {id: lamp, kind: question, rule: 'The lamp should be off by 10:30 pm.', question: Floor lamp or bedside lamp.}
- {id: heater, kind: question, rule: The heater goes on at 5 pm on Fridays., question: 'Space heater, block heater or thermostat.'}
- {id: calm, kind: question, rule: The house should feel calm when we are worn out., question: No testable meaning.}
- {id: hydro, kind: question, rule: Be sensible about hydro., question: No testable meaning.}
