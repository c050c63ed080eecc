labelled_by: model
house: {latitude: -31.95, longitude: 115.86, time_zone: Australia/Perth, monday: 2027-03-08, people: [Glenys, Trevor]}
rules:
  # Clock and sun
  - id: porch_evening
    kind: sun
    rule: We would like the porch light to come on at sunset and go off again at half past ten.
    reference:
      - triggers: {trigger: sun, event: sunset}
        actions: {action: light.turn_on, entity_id: light.porch}
      - triggers: {trigger: time, at: "22:30:00"}
        actions: {action: light.turn_off, entity_id: light.porch}
    scenarios:
      evening: at Tue 17:30; until sunset-3m; expect nothing; until sunset+2m; expect light.porch=on; until 22:28; expect light.porch=on; until 22:32; expect light.porch=off
  - id: pool_pump_hours
    kind: schedule
    rule: Please run the pool pump from nine in the morning until three in the afternoon every day.
    reference:
      - triggers: {trigger: time, at: "09:00:00"}
        actions: {action: switch.turn_on, entity_id: switch.pool_pump}
      - triggers: {trigger: time, at: "15:00:00"}
        actions: {action: switch.turn_off, entity_id: switch.pool_pump}
    scenarios:
      weekday: at Mon 08:50; until 08:58; expect nothing; until 09:02; expect switch.pool_pump=on; until 14:58; expect switch.pool_pump=on; until 15:02; expect switch.pool_pump=off
      sunday: at Sun 08:55; until 09:02; expect switch.pool_pump=on; until 15:02; expect switch.pool_pump=off; until 21:10; expect nothing
  - id: watering_days
    kind: schedule
    rule: Our watering days are Wednesday and Saturday, so the front lawn retic should run for fifteen minutes at 6 am on those days.
    reference:
      - triggers: {trigger: time, at: "06:00:00"}
        conditions: {condition: time, weekday: [wed, sat]}
        actions:
          - {action: valve.open_valve, entity_id: valve.lawn_retic}
          - delay: {minutes: 15}
          - {action: valve.close_valve, entity_id: valve.lawn_retic}
    scenarios:
      wednesday: at Wed 05:50; until 05:58; expect nothing; until 06:01; expect valve.lawn_retic=open; until 06:14; expect valve.lawn_retic=open; until 06:17; expect valve.lawn_retic=closed
      saturday: at Sat 05:55; until 06:01; expect valve.lawn_retic=open; until 06:17; expect valve.lawn_retic=closed
      thursday: at Thu 05:55; until 06:05; expect nothing
      sunday: at Sun 05:55; until 06:05; expect nothing
  - id: bins
    kind: reminder
    rule: Would you remind Trevor to put the bins out at five o'clock on Monday afternoons?
    reference:
      - triggers: {trigger: time, at: "17:00:00"}
        conditions: {condition: time, weekday: [mon]}
        actions: {action: notify.mobile_app_trevor_phone, data: {message: Please put the bins out}}
    scenarios:
      monday: at Mon 16:50; until 16:58; expect nothing; until 17:02; expect told trevor
      tuesday: at Tue 16:50; until 17:10; expect nothing
  - id: tablets
    kind: reminder
    rule: At eight every morning, and again at eight in the evening, please announce that it is time for our tablets.
    reference:
      - triggers: [{trigger: time, at: "08:00:00"}, {trigger: time, at: "20:00:00"}]
        actions: {action: tts.speak, entity_id: tts.home_assistant_cloud, data: {media_player_entity_id: media_player.kitchen_speaker, message: It is time for your tablets}}
    scenarios:
      both: at Thu 07:50; until 07:58; expect nothing; until 08:02; expect announced; until 19:58; expect nothing; until 20:02; expect announced
  - id: shutter_mornings
    kind: schedule
    rule: The bedroom roller shutter can go up at seven on weekdays, but at weekends we would rather it waited until a quarter past eight.
    reference:
      - triggers: {trigger: time, at: "07:00:00"}
        conditions: {condition: time, weekday: [mon, tue, wed, thu, fri]}
        actions: {action: cover.open_cover, entity_id: cover.bedroom_shutter}
      - triggers: {trigger: time, at: "08:15:00"}
        conditions: {condition: time, weekday: [sat, sun]}
        actions: {action: cover.open_cover, entity_id: cover.bedroom_shutter}
    scenarios:
      monday: at Mon 06:55; until 07:02; expect cover.bedroom_shutter=open
      tuesday: at Tue 06:55; until 07:02; expect cover.bedroom_shutter=open
      wednesday: at Wed 06:55; until 07:02; expect cover.bedroom_shutter=open
      thursday: at Thu 06:55; until 07:02; expect cover.bedroom_shutter=open
      friday: at Fri 06:50; until 06:58; expect nothing; until 07:02; expect cover.bedroom_shutter=open
      lowered_again: at Wed 06:55; until 07:02; expect cover.bedroom_shutter=open; until 07:30; set cover.bedroom_shutter=closed; until 08:20; expect cover.bedroom_shutter=closed
      saturday: at Sat 06:50; until 08:13; expect nothing; until 08:17; expect cover.bedroom_shutter=open
      sunday: at Sun 06:50; until 08:13; expect nothing; until 08:17; expect cover.bedroom_shutter=open
  - id: blinds_before_sunset
    kind: sun
    rule: Close the lounge blinds an hour before sunset, please, as the low sun shines straight into our eyes.
    reference:
      - triggers: {trigger: sun, event: sunset, offset: "-01:00:00"}
        actions: {action: cover.close_cover, entity_id: cover.lounge_blinds}
    scenarios:
      afternoon: at Wed 16:00; until sunset-63m; expect nothing; until sunset-57m; expect cover.lounge_blinds=closed
  - id: fountain_daylight
    kind: sun
    rule: The birds enjoy the garden fountain, so let it run from sunrise to sunset.
    reference:
      - triggers: {trigger: sun, event: sunrise}
        actions: {action: switch.turn_on, entity_id: switch.fountain}
      - triggers: {trigger: sun, event: sunset}
        actions: {action: switch.turn_off, entity_id: switch.fountain}
    scenarios:
      day: at Tue 05:00; until sunrise-6m; expect nothing; until sunrise+4m; expect switch.fountain=on; until sunset-4m; expect switch.fountain=on; until sunset+6m; expect switch.fountain=off
  - id: lock_up
    kind: schedule
    rule: At ten each night, please lock the front door and the laundry door, and close the garage door if it is still open.
    reference:
      - triggers: {trigger: time, at: "22:00:00"}
        actions:
          - {action: lock.lock, entity_id: [lock.front_door, lock.laundry_door]}
          - {action: cover.close_cover, entity_id: cover.garage_door}
    scenarios:
      all_open: at Thu 21:50; given lock.*=unlocked cover.garage_door=open; until 21:58; expect nothing; until 22:02; expect lock.front_door=locked lock.laundry_door=locked cover.garage_door=closed
      garage_shut: at Sat 21:50; given lock.*=unlocked; until 22:02; expect lock.front_door=locked lock.laundry_door=locked cover.garage_door=closed
  - id: vacuum_days
    kind: conditional_schedule
    rule: The robot vacuum should do its rounds at 10 am on Tuesdays and Fridays, unless the grandchildren are staying.
    reference:
      - triggers: {trigger: time, at: "10:00:00"}
        conditions:
          - {condition: time, weekday: [tue, fri]}
          - {condition: state, entity_id: input_boolean.grandchildren_staying, state: "off"}
        actions: {action: vacuum.start, entity_id: vacuum.robot}
    scenarios:
      tuesday: at Tue 09:50; until 09:58; expect nothing; until 10:02; expect vacuum.robot=cleaning
      friday: at Fri 09:55; until 10:02; expect vacuum.robot=cleaning
      wednesday: at Wed 09:55; until 10:05; expect nothing
      visitors: at Fri 09:55; given input_boolean.grandchildren_staying=on; until 10:05; expect nothing
  - id: cold_night_blanket
    kind: conditional_schedule
    rule: If it is below 12 degrees outside at 9 pm, I would love the electric blanket switched on for 45 minutes.
    reference:
      - triggers: {trigger: time, at: "21:00:00"}
        conditions: {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 12}
        actions:
          - {action: switch.turn_on, entity_id: switch.electric_blanket}
          - delay: {minutes: 45}
          - {action: switch.turn_off, entity_id: switch.electric_blanket}
    scenarios:
      cold: at Mon 20:50; given sensor.outdoor_temperature=11; until 20:58; expect nothing; until 21:02; expect switch.electric_blanket=on; until 21:43; expect switch.electric_blanket=on; until 21:47; expect switch.electric_blanket=off
      mild: at Mon 20:50; given sensor.outdoor_temperature=13; until 21:05; expect nothing
      cold_morning: at Tue 04:00; set sensor.outdoor_temperature=9; wait 5m; expect nothing
  - id: veggies_dry_evening
    kind: conditional_schedule
    rule: Provided it isn't raining, give the veggie patch ten minutes on the drippers at half past six each evening.
    reference:
      - triggers: {trigger: time, at: "18:30:00"}
        conditions: {condition: state, entity_id: binary_sensor.rain, state: "off"}
        actions:
          - {action: valve.open_valve, entity_id: valve.veggie_drippers}
          - delay: {minutes: 10}
          - {action: valve.close_valve, entity_id: valve.veggie_drippers}
    scenarios:
      dry: at Thu 18:20; until 18:28; expect nothing; until 18:31; expect valve.veggie_drippers=open; until 18:39; expect valve.veggie_drippers=open; until 18:42; expect valve.veggie_drippers=closed
      wet: at Thu 18:20; given binary_sensor.rain=on; until 18:35; expect nothing
  - id: holiday_lamp
    kind: conditional_schedule
    rule: While holiday mode is on, have the reading lamp come on at 7 pm and go off at 10 pm so that the house looks lived in.
    reference:
      - triggers: {trigger: time, at: "19:00:00"}
        conditions: {condition: state, entity_id: input_boolean.holiday_mode, state: "on"}
        actions: {action: light.turn_on, entity_id: light.reading_lamp}
      - triggers: {trigger: time, at: "22:00:00"}
        conditions: {condition: state, entity_id: input_boolean.holiday_mode, state: "on"}
        actions: {action: light.turn_off, entity_id: light.reading_lamp}
    scenarios:
      away: at Wed 18:50; given input_boolean.holiday_mode=on person.glenys=not_home person.trevor=not_home; until 18:58; expect nothing; until 19:02; expect light.reading_lamp=on; until 21:58; expect light.reading_lamp=on; until 22:02; expect light.reading_lamp=off
      ordinary: at Wed 18:50; until 19:05; expect nothing
      reading_late: at Wed 21:50; given light.reading_lamp=on; until 22:05; expect nothing
  - id: guest_window_check
    kind: conditional_schedule
    rule: If the guest room window is still open at half past eight at night, kindly send a message to my phone.
    reference:
      - triggers: {trigger: time, at: "20:30:00"}
        conditions: {condition: state, entity_id: binary_sensor.guest_window, state: "on"}
        actions: {action: notify.mobile_app_glenys_phone, data: {message: The guest room window is still open}}
    scenarios:
      open: at Sun 20:20; given binary_sensor.guest_window=on; until 20:28; expect nothing; until 20:32; expect notified glenys
      shut: at Sun 20:20; until 20:35; expect nothing
  - id: bedroom_precool
    kind: climate
    rule: On nights when it is still above 28 degrees outside at nine o'clock, set the bedroom air conditioner to cool at 23.
    reference:
      - triggers: {trigger: time, at: "21:00:00"}
        conditions: {condition: numeric_state, entity_id: sensor.outdoor_temperature, above: 28}
        actions:
          - {action: climate.set_hvac_mode, entity_id: climate.bedroom, data: {hvac_mode: cool}}
          - {action: climate.set_temperature, entity_id: climate.bedroom, data: {temperature: 23}}
    scenarios:
      hot: at Fri 20:50; given sensor.outdoor_temperature=29; until 20:58; expect nothing; until 21:02; expect climate.bedroom=cool climate.bedroom.temperature=22.9..23.1
      mild: at Fri 20:50; given sensor.outdoor_temperature=27; until 21:05; expect nothing
      hot_morning: at Fri 08:50; given sensor.outdoor_temperature=30; until 09:05; expect nothing

  # Movement and doors
  - id: hallway_night_light
    kind: motion
    rule: When one of us walks down the hallway between 10 pm and 6 am, bring the hallway light on at 20 per cent, and switch it off once there has been no movement for three minutes.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}
        conditions: {condition: time, after: "22:00:00", before: "06:00:00"}
        actions: {action: light.turn_on, entity_id: light.hallway, data: {brightness_pct: 20}}
      - triggers: {trigger: state, entity_id: binary_sensor.hallway_motion, to: "off", for: {minutes: 3}}
        actions: {action: light.turn_off, entity_id: light.hallway}
    scenarios:
      small_hours: at Tue 02:30; set binary_sensor.hallway_motion=on; expect light.hallway=on light.hallway.brightness=49..53; wait 30s; set binary_sensor.hallway_motion=off; wait 2m30s; expect light.hallway=on; wait 1m; expect light.hallway=off
      back_again: at Tue 22:10; set binary_sensor.hallway_motion=on; set binary_sensor.hallway_motion=off; wait 2m; set binary_sensor.hallway_motion=on; set binary_sensor.hallway_motion=off; wait 2m; expect light.hallway=on; wait 1m30s; expect light.hallway=off
      before_ten: at Tue 21:50; set binary_sensor.hallway_motion=on; expect nothing
      after_six: at Tue 06:10; set binary_sensor.hallway_motion=on; expect nothing
  - id: driveway_dark
    kind: motion
    rule: After dark, any movement on the driveway should put the floodlight on for five minutes.
    reference:
      - mode: restart
        triggers: {trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}
        conditions: {condition: state, entity_id: sun.sun, state: below_horizon}
        actions:
          - {action: light.turn_on, entity_id: light.driveway}
          - delay: {minutes: 5}
          - {action: light.turn_off, entity_id: light.driveway}
    scenarios:
      evening: at Sat 21:00; set binary_sensor.driveway_motion=on; expect light.driveway=on; set binary_sensor.driveway_motion=off; wait 4m30s; expect light.driveway=on; wait 1m; expect light.driveway=off
      small_hours: at Sat 03:00; set binary_sensor.driveway_motion=on; expect light.driveway=on
      daylight: at Sat 13:00; set binary_sensor.driveway_motion=on; expect nothing
  - id: sewing_room_empty
    kind: motion
    rule: I often forget the sewing room light, so please turn it off when there has been no movement in there for twenty minutes.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.sewing_room_motion, to: "off", for: {minutes: 20}}
        actions: {action: light.turn_off, entity_id: light.sewing_room}
    scenarios:
      left: at Wed 14:00; given light.sewing_room=on binary_sensor.sewing_room_motion=on; set binary_sensor.sewing_room_motion=off; wait 19m; expect nothing; wait 2m; expect light.sewing_room=off
      came_back: at Wed 14:00; given light.sewing_room=on binary_sensor.sewing_room_motion=on; set binary_sensor.sewing_room_motion=off; wait 15m; set binary_sensor.sewing_room_motion=on; wait 25m; expect nothing
  - id: pantry_follows_door
    kind: event
    rule: The pantry light should be on while the pantry door is open and off when it is shut.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.pantry_door, to: "on"}
        actions: {action: light.turn_on, entity_id: light.pantry}
      - triggers: {trigger: state, entity_id: binary_sensor.pantry_door, to: "off"}
        actions: {action: light.turn_off, entity_id: light.pantry}
    scenarios:
      visit: at Mon 11:00; wait 1m; expect nothing; set binary_sensor.pantry_door=on; expect light.pantry=on; wait 10m; expect light.pantry=on; set binary_sensor.pantry_door=off; expect light.pantry=off
  - id: garage_light
    kind: event
    rule: Whenever the garage door opens, it would be handy to have the garage light on, and it can go off two minutes after the door has closed.
    reference:
      - triggers: {trigger: state, entity_id: cover.garage_door, to: open}
        actions: {action: light.turn_on, entity_id: light.garage}
      - triggers: {trigger: state, entity_id: cover.garage_door, to: closed, for: {minutes: 2}}
        actions: {action: light.turn_off, entity_id: light.garage}
    scenarios:
      drive_in: at Thu 15:00; wait 1m; expect nothing; set cover.garage_door=open; expect light.garage=on; wait 6m; expect light.garage=on; set cover.garage_door=closed; wait 1m40s; expect light.garage=on; wait 40s; expect light.garage=off
  - id: doorbell_tv
    kind: media
    rule: We can't hear the doorbell over the television, so if it rings while something is playing on the TV, please pause it.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.doorbell, to: "on"}
        conditions: {condition: state, entity_id: media_player.lounge_tv, state: playing}
        actions: {action: media_player.media_pause, entity_id: media_player.lounge_tv}
    scenarios:
      watching: at Sat 16:00; given media_player.lounge_tv=playing; wait 1m; expect nothing; set binary_sensor.doorbell=on; expect media_player.lounge_tv=paused
      not_watching: at Sat 16:00; set binary_sensor.doorbell=on; expect nothing
  - id: tv_dims_lounge
    kind: media
    rule: When the TV starts playing after 7 pm, dim the lounge downlights to 30 per cent.
    reference:
      - triggers: {trigger: state, entity_id: media_player.lounge_tv, to: playing}
        conditions: {condition: time, after: "19:00:00"}
        actions: {action: light.turn_on, entity_id: light.lounge_downlights, data: {brightness_pct: 30}}
    scenarios:
      evening: at Sun 19:10; given light.lounge_downlights=on light.lounge_downlights.brightness=255; set media_player.lounge_tv=playing; expect light.lounge_downlights=on light.lounge_downlights.brightness=74..79
      earlier: at Sun 18:45; given light.lounge_downlights=on light.lounge_downlights.brightness=255; set media_player.lounge_tv=playing; wait 1m; expect nothing
  - id: washing_done
    kind: notify
    rule: Please let me know when the washing machine has finished, so that I can hang things out.
    reference:
      - triggers: {trigger: state, entity_id: sensor.washing_machine, to: finished}
        actions: {action: notify.mobile_app_glenys_phone, data: {message: The washing has finished}}
    scenarios:
      load: at Mon 09:00; set sensor.washing_machine=running; wait 50m; expect nothing; set sensor.washing_machine=finished; wait 10s; expect told glenys; wait 5m; set sensor.washing_machine=idle; expect nothing
  - id: pool_gate_grandchildren
    kind: safety
    rule: When the grandchildren are staying, we both want a message on our phones the moment the pool gate is opened.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.pool_gate, to: "on"}
        conditions: {condition: state, entity_id: input_boolean.grandchildren_staying, state: "on"}
        actions:
          - {action: notify.mobile_app_glenys_phone, data: {message: The pool gate has been opened}}
          - {action: notify.mobile_app_trevor_phone, data: {message: The pool gate has been opened}}
    scenarios:
      staying: at Sat 11:00; given input_boolean.grandchildren_staying=on; set binary_sensor.pool_gate=on; expect notified glenys; expect notified trevor
      just_us: at Sat 11:00; set binary_sensor.pool_gate=on; wait 1m; expect nothing
      they_arrive: at Sat 11:00; set input_boolean.grandchildren_staying=on; wait 1m; expect nothing

  # Left open or left on
  - id: pool_gate_ajar
    kind: left_open
    rule: Should the pool gate ever stay open for more than two minutes, please announce it over the speaker.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: {minutes: 2}}
        actions: {action: tts.speak, entity_id: tts.home_assistant_cloud, data: {media_player_entity_id: media_player.kitchen_speaker, message: The pool gate is open}}
    scenarios:
      ajar: at Sun 14:00; set binary_sensor.pool_gate=on; wait 1m40s; expect nothing; wait 40s; expect announced
      shut_again: at Sun 14:00; set binary_sensor.pool_gate=on; wait 1m; set binary_sensor.pool_gate=off; wait 5m; expect nothing
  - id: garage_left_open
    kind: left_open
    rule: Trevor would like a message if the garage door has been left up for half an hour.
    reference:
      - triggers: {trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 30}}
        actions: {action: notify.mobile_app_trevor_phone, data: {message: The garage door is still open}}
    scenarios:
      forgotten: at Tue 10:00; set cover.garage_door=open; wait 29m; expect nothing; wait 2m; expect notified trevor
      closed: at Tue 10:00; set cover.garage_door=open; wait 20m; set cover.garage_door=closed; wait 35m; expect nothing
  - id: freezer_nag
    kind: left_open
    rule: If the freezer door in the garage is open for five minutes, tell me, and keep telling me every five minutes until somebody shuts it.
    reference:
      - mode: restart
        triggers: {trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: {minutes: 5}}
        actions:
          - repeat:
              while: {condition: state, entity_id: binary_sensor.freezer_door, state: "on"}
              sequence:
                - {action: notify.mobile_app_glenys_phone, data: {message: The freezer door is open}}
                - delay: {minutes: 5}
    scenarios:
      forgotten: at Fri 12:00; set binary_sensor.freezer_door=on; wait 4m30s; expect nothing; wait 1m; expect told glenys; wait 5m; expect told glenys; wait 5m; expect told glenys; set binary_sensor.freezer_door=off; wait 15m; expect nothing
      quick: at Fri 12:00; set binary_sensor.freezer_door=on; wait 2m; set binary_sensor.freezer_door=off; wait 10m; expect nothing
  - id: iron_limit
    kind: auto_off
    rule: The iron must never be left on for longer than 40 minutes; just switch it off when the time is up.
    reference:
      - triggers: {trigger: state, entity_id: switch.iron, to: "on", for: {minutes: 40}}
        actions: {action: switch.turn_off, entity_id: switch.iron}
    scenarios:
      forgotten: at Mon 13:00; set switch.iron=on; wait 39m; expect nothing; wait 2m; expect switch.iron=off
      second_go: at Mon 13:00; set switch.iron=on; wait 25m; set switch.iron=off; wait 5m; set switch.iron=on; wait 38m; expect switch.iron=on; wait 3m; expect switch.iron=off
  - id: towel_rail
    kind: auto_off
    rule: Two hours is plenty for the heated towel rail, so turn it off once it has been on that long.
    reference:
      - triggers: {trigger: state, entity_id: switch.towel_rail, to: "on", for: {hours: 2}}
        actions: {action: switch.turn_off, entity_id: switch.towel_rail}
    scenarios:
      morning: at Thu 07:00; set switch.towel_rail=on; wait 118m; expect nothing; wait 4m; expect switch.towel_rail=off
  - id: front_door_relock
    kind: auto_off
    rule: Once the front door has been unlocked for ten minutes, please lock it again, as long as the door itself is closed.
    reference:
      - triggers: {trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 10}}
        conditions: {condition: state, entity_id: binary_sensor.front_door, state: "off"}
        actions: {action: lock.lock, entity_id: lock.front_door}
    scenarios:
      closed: at Wed 11:00; set lock.front_door=unlocked; wait 9m; expect nothing; wait 2m; expect lock.front_door=locked
      standing_open: at Wed 11:00; set lock.front_door=unlocked; set binary_sensor.front_door=on; wait 15m; expect nothing
  - id: slider_aircon
    kind: climate
    rule: There is no sense in cooling the whole street, so switch off the lounge air conditioner if the sliding door has been open for five minutes.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.sliding_door, to: "on", for: {minutes: 5}}
        actions: {action: climate.set_hvac_mode, entity_id: climate.lounge, data: {hvac_mode: "off"}}
    scenarios:
      left_open: at Sat 14:00; given climate.lounge=cool climate.bedroom=cool; set binary_sensor.sliding_door=on; wait 4m30s; expect nothing; wait 1m; expect climate.lounge=off
      in_and_out: at Sat 14:00; given climate.lounge=cool; set binary_sensor.sliding_door=on; wait 2m; set binary_sensor.sliding_door=off; wait 10m; expect nothing

  # Readings
  - id: lounge_hot
    kind: climate
    rule: When the lounge gets warmer than 28 degrees and at least one of us is home, please put its air conditioner on cool at 24.
    reference:
      - triggers: {trigger: numeric_state, entity_id: climate.lounge, attribute: current_temperature, above: 28}
        conditions:
          - condition: or
            conditions:
              - {condition: state, entity_id: person.glenys, state: home}
              - {condition: state, entity_id: person.trevor, state: home}
        actions:
          - {action: climate.set_hvac_mode, entity_id: climate.lounge, data: {hvac_mode: cool}}
          - {action: climate.set_temperature, entity_id: climate.lounge, data: {temperature: 24}}
    scenarios:
      both_home: at Tue 13:00; set climate.lounge.current_temperature=27.5; expect nothing; set climate.lounge.current_temperature=28.5; expect climate.lounge=cool climate.lounge.temperature=23.9..24.1
      trevor_only: at Tue 13:00; given person.glenys=not_home; set climate.lounge.current_temperature=29; expect climate.lounge=cool climate.lounge.temperature=23.9..24.1
      glenys_only: at Tue 13:00; given person.trevor=not_home; set climate.lounge.current_temperature=29; expect climate.lounge=cool climate.lounge.temperature=23.9..24.1
      out: at Tue 13:00; given person.glenys=not_home person.trevor=not_home; set climate.lounge.current_temperature=30; wait 1m; expect nothing
  - id: ensuite_steam
    kind: threshold
    rule: Start the ensuite exhaust fan when the humidity in there goes over 75 per cent, and stop it when it has dropped below 60.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.ensuite_humidity, above: 75}
        actions: {action: fan.turn_on, entity_id: fan.ensuite_exhaust}
      - triggers: {trigger: numeric_state, entity_id: sensor.ensuite_humidity, below: 60}
        actions: {action: fan.turn_off, entity_id: fan.ensuite_exhaust}
    scenarios:
      shower: at Mon 07:30; set sensor.ensuite_humidity=74; expect nothing; set sensor.ensuite_humidity=77; expect fan.ensuite_exhaust=on; wait 10m; set sensor.ensuite_humidity=61; wait 1m; expect fan.ensuite_exhaust=on; set sensor.ensuite_humidity=58; expect fan.ensuite_exhaust=off
  - id: awning_wind
    kind: threshold
    rule: The sea breeze can be rough on the awning, so please bring it in whenever the wind gets above 35 km/h.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}
        actions: {action: cover.close_cover, entity_id: cover.awning}
    scenarios:
      breeze: at Fri 14:30; given cover.awning=open; set sensor.wind_speed=34; expect nothing; set sensor.wind_speed=37; expect cover.awning=closed; set sensor.wind_speed=10; wait 5m; expect nothing
  - id: solar_pool_heater
    kind: threshold
    rule: Once the solar panels have been making more than 4 kW for ten minutes, turn on the pool heater, but only if the water is below 27 degrees.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.solar_output, above: 4, for: {minutes: 10}}
        conditions: {condition: numeric_state, entity_id: sensor.pool_temperature, below: 27}
        actions: {action: switch.turn_on, entity_id: switch.pool_heater}
    scenarios:
      sunny: at Wed 10:30; set sensor.solar_output=4.3; wait 9m; expect nothing; wait 2m; expect switch.pool_heater=on
      warm_already: at Wed 10:30; given sensor.pool_temperature=28; set sensor.solar_output=4.6; wait 15m; expect nothing
      cloud: at Wed 10:30; set sensor.solar_output=4.6; wait 5m; set sensor.solar_output=3.7; wait 15m; expect nothing
  - id: pool_warm_enough
    kind: threshold
    rule: When the pool water rises above 29 degrees, switch the pool heater off and tell Trevor that it is warm enough for his swim.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.pool_temperature, above: 29}
        actions:
          - {action: switch.turn_off, entity_id: switch.pool_heater}
          - {action: notify.mobile_app_trevor_phone, data: {message: The pool is warm enough for your swim}}
    scenarios:
      warming: at Thu 13:00; given switch.pool_heater=on; set sensor.pool_temperature=28.5; expect nothing; set sensor.pool_temperature=29.5; expect switch.pool_heater=off; expect told trevor; set sensor.pool_temperature=29.8; expect nothing
  - id: scorcher
    kind: threshold
    rule: If the temperature outside climbs past 36 degrees, we would like both the lounge blinds and the bedroom shutter closed.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.outdoor_temperature, above: 36}
        actions: {action: cover.close_cover, entity_id: [cover.lounge_blinds, cover.bedroom_shutter]}
    scenarios:
      hot: at Sun 11:30; given cover.bedroom_shutter=open cover.awning=open; set sensor.outdoor_temperature=35; expect nothing; set sensor.outdoor_temperature=37; expect cover.lounge_blinds=closed cover.bedroom_shutter=closed
  - id: lock_battery
    kind: threshold
    rule: When the battery in the front door lock falls below 20 per cent, could you add batteries to the shopping list?
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.front_door_lock_battery, below: 20}
        actions: {action: todo.add_item, entity_id: todo.shopping_list, data: {item: Batteries}}
    scenarios:
      flat: at Mon 10:00; set sensor.front_door_lock_battery=21; expect nothing; set sensor.front_door_lock_battery=19; expect todo.shopping_list=1; set sensor.front_door_lock_battery=18; expect todo.shopping_list=1
  - id: rain_stops_watering
    kind: event
    rule: As soon as it starts to rain, turn off the lawn retic and the veggie drippers.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.rain, to: "on"}
        actions: {action: valve.close_valve, entity_id: [valve.lawn_retic, valve.veggie_drippers]}
    scenarios:
      shower: at Sat 06:05; set valve.lawn_retic=open valve.veggie_drippers=open; wait 2m; expect nothing; set binary_sensor.rain=on; expect valve.lawn_retic=closed valve.veggie_drippers=closed; wait 10m; set binary_sensor.rain=off; expect nothing
  - id: heater_needs_pump
    kind: event
    rule: Any time the pool pump stops, the pool heater needs to be switched off as well.
    reference:
      - triggers: {trigger: state, entity_id: switch.pool_pump, to: "off"}
        actions: {action: switch.turn_off, entity_id: switch.pool_heater}
    scenarios:
      stops: at Tue 15:00; given switch.pool_pump=on switch.pool_heater=on; wait 1m; expect nothing; set switch.pool_pump=off; expect switch.pool_heater=off; wait 1m; set switch.pool_pump=on; expect nothing
      heater_alone: at Tue 15:00; given switch.pool_pump=on switch.pool_heater=on; set switch.pool_heater=off; expect nothing

  # Safety
  - id: laundry_leak
    kind: safety
    rule: If water is ever detected on the laundry floor, shut off the mains straight away and send a message to each of us.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.laundry_leak, to: "on"}
        actions:
          - {action: valve.close_valve, entity_id: valve.water_mains}
          - {action: notify.mobile_app_glenys_phone, data: {message: Water in the laundry. The mains are off}}
          - {action: notify.mobile_app_trevor_phone, data: {message: Water in the laundry. The mains are off}}
    scenarios:
      leak: at Wed 03:00; set binary_sensor.laundry_leak=on; expect valve.water_mains=closed; expect notified glenys; expect notified trevor; wait 10m; ignore; set binary_sensor.laundry_leak=off; expect valve.water_mains=closed
      only_rain: at Wed 03:00; set binary_sensor.rain=on; expect nothing
  - id: smoke_way_out
    kind: safety
    rule: In the event that the smoke alarm goes off, please turn on the hallway and entry lights and switch off both air conditioners.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.smoke_alarm, to: "on"}
        actions:
          - {action: light.turn_on, entity_id: [light.hallway, light.entry]}
          - {action: climate.set_hvac_mode, entity_id: [climate.lounge, climate.bedroom], data: {hvac_mode: "off"}}
    scenarios:
      night: at Fri 01:00; given climate.lounge=cool climate.bedroom=cool; wait 1m; expect nothing; set binary_sensor.smoke_alarm=on; expect light.hallway=on light.entry=on climate.lounge=off climate.bedroom=off

  # Coming and going
  - id: both_out
    kind: presence
    rule: Once we have both left the house, please lock the two doors and arm the alarm in away mode.
    reference:
      - triggers: {trigger: state, entity_id: [person.glenys, person.trevor], from: home}
        conditions:
          - condition: not
            conditions:
              - {condition: state, entity_id: person.glenys, state: home}
              - {condition: state, entity_id: person.trevor, state: home}
        actions:
          - {action: lock.lock, entity_id: [lock.front_door, lock.laundry_door]}
          - {action: alarm_control_panel.alarm_arm_away, entity_id: alarm_control_panel.house}
    scenarios:
      glenys_last: at Thu 09:00; given lock.*=unlocked; set person.trevor=not_home; wait 10m; expect nothing; set person.glenys=not_home; wait 1m; expect lock.front_door=locked lock.laundry_door=locked alarm_control_panel.house=armed_away
      trevor_last: at Thu 09:00; given lock.*=unlocked; set person.glenys=not_home; wait 10m; expect nothing; set person.trevor=not_home; wait 1m; expect lock.front_door=locked lock.laundry_door=locked alarm_control_panel.house=armed_away
  - id: home_after_dark
    kind: presence
    rule: It would be nice to find the porch light and the entry light on when either of us comes home after dark.
    reference:
      - triggers: {trigger: state, entity_id: [person.glenys, person.trevor], to: home}
        conditions: {condition: state, entity_id: sun.sun, state: below_horizon}
        actions: {action: light.turn_on, entity_id: [light.porch, light.entry]}
    scenarios:
      glenys: at Fri 21:30; given person.glenys=not_home person.trevor=not_home; set person.glenys=home; expect light.porch=on light.entry=on
      trevor: at Fri 20:30; given person.trevor=not_home; set person.trevor=home; expect light.porch=on light.entry=on
      daytime: at Fri 15:00; given person.trevor=not_home; set person.trevor=home; expect nothing
      leaving: at Fri 20:30; set person.trevor=not_home; expect nothing
  - id: trevor_home
    kind: presence
    rule: If I am out when Trevor gets home, please send me a note to say that he is back safely.
    reference:
      - triggers: {trigger: state, entity_id: person.trevor, to: home}
        conditions:
          - condition: not
            conditions: [{condition: state, entity_id: person.glenys, state: home}]
        actions: {action: notify.mobile_app_glenys_phone, data: {message: Trevor is home safely}}
    scenarios:
      she_is_out: at Wed 16:00; given person.glenys=not_home person.trevor=not_home; set person.trevor=home; expect notified glenys
      she_is_in: at Wed 16:00; given person.trevor=not_home; set person.trevor=home; expect nothing
      she_returns: at Wed 16:00; given person.glenys=not_home person.trevor=not_home; set person.glenys=home; expect nothing
  - id: door_while_out
    kind: presence
    rule: We should both be told if the front door or the sliding door opens while nobody is at home.
    reference:
      - triggers: {trigger: state, entity_id: [binary_sensor.front_door, binary_sensor.sliding_door], to: "on"}
        conditions:
          - condition: not
            conditions:
              - {condition: state, entity_id: person.glenys, state: home}
              - {condition: state, entity_id: person.trevor, state: home}
        actions:
          - {action: notify.mobile_app_glenys_phone, data: {message: A door has opened while you are out}}
          - {action: notify.mobile_app_trevor_phone, data: {message: A door has opened while you are out}}
    scenarios:
      front: at Tue 11:00; given person.glenys=not_home person.trevor=not_home; set binary_sensor.front_door=on; expect notified glenys; expect notified trevor
      slider: at Tue 11:00; given person.glenys=not_home person.trevor=not_home; set binary_sensor.sliding_door=on; expect notified glenys; expect notified trevor
      trevor_in: at Tue 11:00; given person.glenys=not_home; set binary_sensor.front_door=on; expect nothing
      glenys_in: at Tue 11:00; given person.trevor=not_home; set binary_sensor.sliding_door=on; expect nothing
  - id: bedtime_outside_off
    kind: event
    rule: When we set the alarm to night mode, everything in the alfresco can go off, meaning the lights and the fan, and the pool light too.
    reference:
      - triggers: {trigger: state, entity_id: alarm_control_panel.house, to: armed_night}
        actions:
          - {action: light.turn_off, entity_id: [light.alfresco, light.pool]}
          - {action: fan.turn_off, entity_id: fan.alfresco}
    scenarios:
      night: at Sat 22:15; given light.*=on fan.*=on; set alarm_control_panel.house=armed_night; expect light.alfresco=off light.pool=off fan.alfresco=off
      away: at Sat 19:15; given light.*=on fan.*=on; set alarm_control_panel.house=armed_away; expect nothing
  - id: bedside_fan
    kind: event
    rule: When I turn off my bedside lamp and the bedroom is warmer than 25 degrees, please put the ceiling fan on at half speed.
    reference:
      - triggers: {trigger: state, entity_id: light.glenys_bedside, to: "off"}
        conditions: {condition: numeric_state, entity_id: climate.bedroom, attribute: current_temperature, above: 25}
        actions: {action: fan.turn_on, entity_id: fan.bedroom_ceiling, data: {percentage: 50}}
    scenarios:
      warm: at Mon 22:15; given light.glenys_bedside=on light.trevor_bedside=on climate.bedroom.current_temperature=26; set light.trevor_bedside=off; expect nothing; set light.glenys_bedside=off; expect fan.bedroom_ceiling=on fan.bedroom_ceiling.percentage=50
      cool: at Mon 22:15; given light.glenys_bedside=on climate.bedroom.current_temperature=24; set light.glenys_bedside=off; expect nothing

  # To be asked about
  - {id: which_fan, kind: question, rule: Please turn the fan on at two o'clock every afternoon., question: "There are three fans (bedroom, alfresco and ensuite), and nothing says which."}
  - {id: pool_a_bit_chilly, kind: question, rule: We would like the pool heater to come on whenever the water is a bit too chilly for us., question: No temperature is given.}
  - {id: letterbox, kind: question, rule: Do let me know when the postie has put something in the letterbox., question: Nothing in the house senses the letterbox.}
  - {id: before_bowls, kind: question, rule: "Could you remind Trevor to take his hat shortly before he is due at bowls?", question: "No day or time is given for bowls, and there is no calendar."}
  - {id: kettle, kind: question, rule: It would be lovely if the kettle could be switched on at a quarter to seven each morning., question: The house has no kettle that can be controlled.}
  - {id: sensible_hour, kind: question, rule: The alfresco lights ought to go off at a sensible hour so that we don't bother the neighbours., question: No time is given.}

  # Looking after ourselves
  - id: quiet_kitchen
    kind: absence
    rule: If there has been no movement in the kitchen for five hours, send Trevor a message, but only between 1 pm and 8 pm.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.kitchen_motion, to: "off", for: {hours: 5}}
        conditions: {condition: time, after: "13:00:00", before: "20:00:00"}
        actions: {action: notify.mobile_app_trevor_phone, data: {message: No movement in the kitchen for five hours}}
    scenarios:
      quiet: at Thu 09:00; given binary_sensor.kitchen_motion=on; set binary_sensor.kitchen_motion=off; until 13:57; expect nothing; until 14:03; expect notified trevor
      lunch: at Thu 09:00; given binary_sensor.kitchen_motion=on; set binary_sensor.kitchen_motion=off; until 12:00; set binary_sensor.kitchen_motion=on; set binary_sensor.kitchen_motion=off; until 16:00; expect nothing
      overnight: at Thu 21:00; given binary_sensor.kitchen_motion=on; set binary_sensor.kitchen_motion=off; wait 360m; expect nothing
