labelled_by: model
house: {latitude: 46.45, longitude: -94.29, time_zone: America/Chicago, monday: 2027-10-11, people: [Karin, Pete, Signe, Owen]}
rules:
  # ---- Clock and sun
  - id: weekday_coffee
    kind: schedule
    rule: Start the coffee maker at 5:50 on weekday mornings.
    reference:
      - triggers: {trigger: time, at: "05:50:00"}
        conditions: {condition: time, weekday: [mon, tue, wed, thu, fri]}
        actions: {action: switch.turn_on, target: {entity_id: switch.coffee_maker}}
    scenarios:
      tue: at Tue 05:45; until 05:51; expect switch.coffee_maker=on
      wed: at Wed 05:45; until 05:51; expect switch.coffee_maker=on
      thu: at Thu 05:45; until 05:51; expect switch.coffee_maker=on
      sunday: at Sun 05:40; until 06:10; expect nothing
      monday: at Mon 05:40; until 05:49; expect nothing; until 05:51; expect switch.coffee_maker=on
      friday: at Fri 05:45; until 05:51; expect switch.coffee_maker=on
      saturday: at Sat 05:40; until 06:10; expect nothing
      evening: at Tue 17:40; until 18:00; expect nothing

  - id: lock_up_at_night
    kind: schedule
    rule: Both doors get locked at 10 every night, front and mudroom.
    reference:
      - triggers: {trigger: time, at: "22:00:00"}
        actions: {action: lock.lock, target: {entity_id: [lock.front_door, lock.mudroom_door]}}
    scenarios:
      both: at Tue 21:50; given lock.*=unlocked; until 21:59; expect nothing; until 22:01; expect lock.front_door=locked lock.mudroom_door=locked
      one: at Sat 21:55; given lock.mudroom_door=unlocked; until 22:01; expect lock.front_door=locked lock.mudroom_door=locked
      morning: at Wed 09:50; given lock.*=unlocked; until 10:10; expect nothing

  - id: heat_night_and_morning
    kind: schedule
    rule: We sleep better cool, so turn the thermostat down to 62 at 10:30 pm and back up to 68 at 5:30 am.
    reference:
      - triggers: {trigger: time, at: "22:30:00"}
        actions: {action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 62}}
      - triggers: {trigger: time, at: "05:30:00"}
        actions: {action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 68}}
    scenarios:
      overnight: at Wed 22:20; until 22:29; expect nothing; until 22:31; expect climate.thermostat.temperature=62; until 05:29; expect nothing; until 05:31; expect climate.thermostat.temperature=68
      weekend: at Sat 22:25; until 22:31; expect climate.thermostat.temperature=62; until 05:31; expect climate.thermostat.temperature=68

  - id: trash_night
    kind: reminder
    rule: Remind Pete on Tuesdays at 7 pm to haul the garbage cans up to the road.
    reference:
      - triggers: {trigger: time, at: "19:00:00"}
        conditions: {condition: time, weekday: [tue]}
        actions: {action: notify.mobile_app_pete_phone, data: {message: Haul the garbage cans up to the road}}
    scenarios:
      tuesday: at Tue 18:50; until 18:59; expect nothing; until 19:01; expect told pete
      wednesday: at Wed 18:50; until 19:10; expect nothing
      monday: at Mon 18:50; until 19:10; expect nothing

  - id: bus_call
    kind: reminder
    rule: Monday through Friday at 7:05 am, announce that the bus is ten minutes out.
    reference:
      - triggers: {trigger: time, at: "07:05:00"}
        conditions: {condition: time, weekday: [mon, tue, wed, thu, fri]}
        actions: {action: tts.speak, target: {entity_id: tts.home}, data: {media_player_entity_id: media_player.kitchen_speaker, message: The bus is ten minutes out}}
    scenarios:
      tue: at Tue 07:00; until 07:06; expect announced
      wed: at Wed 07:00; until 07:06; expect announced
      fri: at Fri 07:00; until 07:06; expect announced
      thursday: at Thu 06:50; until 07:04; expect nothing; until 07:06; expect announced; until 07:30; expect nothing
      monday: at Mon 07:00; until 07:06; expect announced
      sunday: at Sun 06:50; until 07:30; expect nothing

  - id: vacuum_days
    kind: schedule
    rule: The robot vacuum runs Mondays and Thursdays at 9:30 in the morning.
    reference:
      - triggers: {trigger: time, at: "09:30:00"}
        conditions: {condition: time, weekday: [mon, thu]}
        actions: {action: vacuum.start, target: {entity_id: vacuum.robot_vacuum}}
    scenarios:
      monday: at Mon 09:20; until 09:29; expect nothing; until 09:31; expect vacuum.robot_vacuum=cleaning
      thursday: at Thu 09:25; until 09:31; expect vacuum.robot_vacuum=cleaning
      tuesday: at Tue 09:20; until 09:45; expect nothing

  - id: rec_tv_school_nights
    kind: schedule
    rule: On school nights (Sunday through Thursday) the rec room TV goes off at 8:45. No arguing.
    reference:
      - triggers: {trigger: time, at: "20:45:00"}
        conditions: {condition: time, weekday: [sun, mon, tue, wed, thu]}
        actions: {action: media_player.turn_off, target: {entity_id: media_player.rec_room_tv}}
    scenarios:
      mon: at Mon 20:40; given media_player.rec_room_tv=playing; until 20:46; expect media_player.rec_room_tv=off
      tue: at Tue 20:40; given media_player.rec_room_tv=playing; until 20:46; expect media_player.rec_room_tv=off
      wed: at Wed 20:40; given media_player.rec_room_tv=playing; until 20:46; expect media_player.rec_room_tv=off
      sunday: at Sun 20:35; given media_player.rec_room_tv=playing media_player.living_room_tv=playing; until 20:44; expect nothing; until 20:46; expect media_player.rec_room_tv=off
      thursday: at Thu 20:40; given media_player.rec_room_tv=playing; until 20:46; expect media_player.rec_room_tv=off
      friday: at Fri 20:35; given media_player.rec_room_tv=playing; until 21:00; expect nothing
      morning: at Mon 08:35; given media_player.rec_room_tv=playing; until 09:00; expect nothing

  - id: deck_volume
    kind: schedule
    rule: Sound carries across the water, so at 9:30 pm turn the deck speaker down to 20%.
    reference:
      - triggers: {trigger: time, at: "21:30:00"}
        actions: {action: media_player.volume_set, target: {entity_id: media_player.deck_speaker}, data: {volume_level: 0.2}}
    scenarios:
      party: at Sat 21:20; given media_player.deck_speaker=playing; until 21:29; expect nothing; until 21:31; expect media_player.deck_speaker=playing media_player.deck_speaker.volume_level=0.19..0.21
      morning: at Sun 09:20; given media_player.deck_speaker=playing; until 09:40; expect nothing

  - id: dock_lights_evening
    kind: sun
    rule: Dock lights on at sunset, off at 11 pm.
    reference:
      - triggers: {trigger: sun, event: sunset}
        actions: {action: light.turn_on, target: {entity_id: light.dock}}
      - triggers: {trigger: time, at: "23:00:00"}
        actions: {action: light.turn_off, target: {entity_id: light.dock}}
    scenarios:
      evening: at Fri 17:00; until sunset-3m; expect nothing; until sunset+3m; expect light.dock=on; until 22:58; expect light.dock=on; until 23:01; expect light.dock=off
      morning: at Sat 06:00; until 09:00; expect nothing

  - id: shades_before_sunset
    kind: sun
    rule: The glare off the lake is brutal at suppertime. Close the lakeside shades an hour before sunset.
    reference:
      - triggers: {trigger: sun, event: sunset, offset: "-01:00:00"}
        actions: {action: cover.close_cover, target: {entity_id: cover.lakeside_shades}}
    scenarios:
      evening: at Wed 16:00; until sunset-63m; expect nothing; until sunset-57m; expect cover.lakeside_shades=closed
      morning: at Thu 05:30; until 09:00; expect nothing

  - id: porch_overnight
    kind: sun
    rule: I'd like the front porch light on from sunset until sunrise.
    reference:
      - triggers: {trigger: sun, event: sunset}
        actions: {action: light.turn_on, target: {entity_id: light.front_porch}}
      - triggers: {trigger: sun, event: sunrise}
        actions: {action: light.turn_off, target: {entity_id: light.front_porch}}
    scenarios:
      evening: at Mon 17:00; until sunset-3m; expect nothing; until sunset+3m; expect light.front_porch=on; until 02:00; expect light.front_porch=on
      morning: at Tue 06:00; given light.front_porch=on; until sunrise-3m; expect light.front_porch=on; until sunrise+3m; expect light.front_porch=off

  - id: garden_watering
    kind: timed_run
    rule: Run the garden sprinkler for 20 minutes at 6 am on Wednesdays and Saturdays, unless it's raining.
    reference:
      - triggers: {trigger: time, at: "06:00:00"}
        conditions:
          - {condition: time, weekday: [wed, sat]}
          - {condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring, lightning-rainy]}]}
        actions:
          - {action: valve.open_valve, target: {entity_id: valve.garden_sprinkler}}
          - delay: {minutes: 20}
          - {action: valve.close_valve, target: {entity_id: valve.garden_sprinkler}}
    scenarios:
      pouring: at Wed 05:50; given weather.home=pouring; until 06:05; expect nothing
      thunderstorm: at Wed 05:50; given weather.home=lightning-rainy; until 06:05; expect nothing
      wednesday: at Wed 05:50; until 05:59; expect nothing; until 06:01; expect valve.garden_sprinkler=open; until 06:19; expect valve.garden_sprinkler=open; until 06:21; expect valve.garden_sprinkler=closed
      saturday: at Sat 05:55; until 06:01; expect valve.garden_sprinkler=open; until 06:22; expect valve.garden_sprinkler=closed
      raining: at Sat 05:50; given weather.home=rainy; until 06:05; expect nothing
      thursday: at Thu 05:50; until 06:05; expect nothing

  - id: block_heater
    kind: scheduled_check
    rule: If it's below 10 degrees outside at 4:30 am, turn on the truck's block heater.
    reference:
      - triggers: {trigger: time, at: "04:30:00"}
        conditions: {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 10}
        actions: {action: switch.turn_on, target: {entity_id: switch.truck_block_heater}}
    scenarios:
      cold: at Tue 04:15; given sensor.outdoor_temperature=8; until 04:29; expect nothing; until 04:31; expect switch.truck_block_heater=on
      subzero: at Sat 04:25; given sensor.outdoor_temperature=-15; until 04:31; expect switch.truck_block_heater=on
      mild: at Tue 04:15; given sensor.outdoor_temperature=12; until 04:45; expect nothing
      cold_afternoon: at Wed 14:00; set sensor.outdoor_temperature=4; wait 10m; expect nothing

  - id: boathouse_check
    kind: scheduled_check
    rule: At 9 pm, check the boathouse door and text Pete if it's still open.
    reference:
      - triggers: {trigger: time, at: "21:00:00"}
        conditions: {condition: state, entity_id: binary_sensor.boathouse_door, state: "on"}
        actions: {action: notify.mobile_app_pete_phone, data: {message: The boathouse door is still open}}
    scenarios:
      open: at Sat 20:40; set binary_sensor.boathouse_door=on; until 20:59; expect nothing; until 21:01; expect notified pete
      shut: at Sat 20:40; set binary_sensor.boathouse_door=on; wait 5m; set binary_sensor.boathouse_door=off; until 21:10; expect nothing

  - id: alarm_at_night
    kind: scheduled_check
    rule: Set the alarm to night mode at 11 pm, but skip it when guest mode is on.
    reference:
      - triggers: {trigger: time, at: "23:00:00"}
        conditions: {condition: state, entity_id: input_boolean.guest_mode, state: "off"}
        actions: {action: alarm_control_panel.alarm_arm_night, target: {entity_id: alarm_control_panel.house_alarm}}
    scenarios:
      just_us: at Thu 22:50; until 22:59; expect nothing; until 23:01; expect alarm_control_panel.house_alarm=armed_night
      guests: at Sat 22:50; given input_boolean.guest_mode=on; until 23:15; expect nothing

  # ---- Motion and doors
  - id: mudroom_motion
    kind: motion
    rule: The mudroom light should come on with motion and go back off once there's been no motion for 5 minutes.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}
        actions: {action: light.turn_on, target: {entity_id: light.mudroom}}
      - triggers: {trigger: state, entity_id: binary_sensor.mudroom_motion, to: "off", for: {minutes: 5}}
        actions: {action: light.turn_off, target: {entity_id: light.mudroom}}
    scenarios:
      passing: at Mon 16:00; wait 1m; expect nothing; set binary_sensor.mudroom_motion=on; expect light.mudroom=on; wait 30s; set binary_sensor.mudroom_motion=off; wait 4m; expect light.mudroom=on; wait 1m30s; expect light.mudroom=off
      back_again: at Mon 21:00; set binary_sensor.mudroom_motion=on; wait 30s; set binary_sensor.mudroom_motion=off; wait 3m; set binary_sensor.mudroom_motion=on; wait 6m; expect light.mudroom=on; set binary_sensor.mudroom_motion=off; wait 4m; expect light.mudroom=on; wait 2m; expect light.mudroom=off

  - id: hall_night_light
    kind: motion
    rule: Between 10 pm and 6 am, motion in the upstairs hall turns the hall light on at just 10% so nobody gets blinded.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: "on"}
        conditions: {condition: time, after: "22:00:00", before: "06:00:00"}
        actions: {action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 10}}
    scenarios:
      late: at Tue 22:20; set binary_sensor.upstairs_hall_motion=on; expect light.upstairs_hall=on light.upstairs_hall.brightness=24..27
      early: at Wed 05:40; set binary_sensor.upstairs_hall_motion=on; expect light.upstairs_hall=on light.upstairs_hall.brightness=24..27
      evening: at Tue 21:40; set binary_sensor.upstairs_hall_motion=on; wait 1m; expect nothing
      morning: at Wed 06:15; set binary_sensor.upstairs_hall_motion=on; wait 1m; expect nothing

  - id: driveway_flood
    kind: motion
    rule: When something moves in the driveway after dark, put the floodlight on for ten minutes.
    reference:
      - mode: restart
        triggers: {trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}
        conditions: {condition: state, entity_id: sun.sun, state: below_horizon}
        actions:
          - {action: light.turn_on, target: {entity_id: light.driveway_floodlight}}
          - delay: {minutes: 10}
          - {action: light.turn_off, target: {entity_id: light.driveway_floodlight}}
    scenarios:
      evening: at Thu 21:00; set binary_sensor.driveway_motion=on; expect light.driveway_floodlight=on; set binary_sensor.driveway_motion=off; wait 9m; expect light.driveway_floodlight=on; wait 2m; expect light.driveway_floodlight=off
      small_hours: at Fri 03:00; set binary_sensor.driveway_motion=on; expect light.driveway_floodlight=on
      noon: at Thu 12:00; set binary_sensor.driveway_motion=on; wait 1m; expect nothing

  - id: rec_room_empty
    kind: motion
    rule: The kids never turn off the rec room lights. Shut them off after 20 minutes with no motion down there, as long as the rec room TV isn't playing.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.rec_room_motion, to: "off", for: {minutes: 20}}
        conditions: {condition: not, conditions: [{condition: state, entity_id: media_player.rec_room_tv, state: playing}]}
        actions: {action: light.turn_off, target: {entity_id: light.rec_room}}
    scenarios:
      left: at Sat 14:00; given light.rec_room=on binary_sensor.rec_room_motion=on; set binary_sensor.rec_room_motion=off; wait 19m; expect nothing; wait 2m; expect light.rec_room=off
      movie: at Sat 19:00; given light.rec_room=on binary_sensor.rec_room_motion=on media_player.rec_room_tv=playing; set binary_sensor.rec_room_motion=off; wait 30m; expect nothing
      came_back: at Sun 14:00; given light.rec_room=on binary_sensor.rec_room_motion=on; set binary_sensor.rec_room_motion=off; wait 15m; set binary_sensor.rec_room_motion=on; wait 25m; expect nothing

  - id: garage_light_follows
    kind: device_event
    rule: Garage light comes on when the garage door opens and goes off when it closes.
    reference:
      - triggers: {trigger: state, entity_id: cover.garage_door, to: open}
        actions: {action: light.turn_on, target: {entity_id: light.garage}}
      - triggers: {trigger: state, entity_id: cover.garage_door, to: closed}
        actions: {action: light.turn_off, target: {entity_id: light.garage}}
    scenarios:
      in_and_out: at Mon 17:00; wait 1m; expect nothing; set cover.garage_door=open; expect light.garage=on; wait 8m; expect light.garage=on; set cover.garage_door=closed; expect light.garage=off

  - id: dock_gate
    kind: alert
    rule: Any time the dock gate opens, Pete and I both need it on our phones right away.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.dock_gate, to: "on"}
        actions:
          - {action: notify.mobile_app_karin_phone, data: {message: The dock gate opened}}
          - {action: notify.mobile_app_pete_phone, data: {message: The dock gate opened}}
    scenarios:
      opened: at Sat 11:00; set binary_sensor.dock_gate=on; expect notified karin; wait 1m; set binary_sensor.dock_gate=off; expect nothing
      night: at Sun 02:00; set binary_sensor.dock_gate=on; expect notified pete
      other_door: at Sat 11:00; set binary_sensor.boathouse_door=on; wait 1m; expect nothing

  - id: doorbell_pauses_tv
    kind: device_event
    rule: If the doorbell rings while the living room TV is playing, pause it.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.doorbell, to: "on"}
        conditions: {condition: state, entity_id: media_player.living_room_tv, state: playing}
        actions: {action: media_player.media_pause, target: {entity_id: media_player.living_room_tv}}
    scenarios:
      watching: at Sun 13:00; given media_player.living_room_tv=playing media_player.rec_room_tv=playing; set binary_sensor.doorbell=on; expect media_player.living_room_tv=paused
      tv_off: at Sun 13:00; set binary_sensor.doorbell=on; set binary_sensor.doorbell=off; expect nothing
      no_ring: at Sun 13:00; set media_player.living_room_tv=playing; wait 5m; expect nothing

  - id: movie_lights
    kind: device_event
    rule: When the living room TV starts playing after 7 in the evening, turn off the ceiling light in there and set the floor lamp to 30%.
    reference:
      - triggers: {trigger: state, entity_id: media_player.living_room_tv, to: playing}
        conditions: {condition: time, after: "19:00:00"}
        actions:
          - {action: light.turn_off, target: {entity_id: light.living_room_ceiling}}
          - {action: light.turn_on, target: {entity_id: light.living_room_floor_lamp}, data: {brightness_pct: 30}}
    scenarios:
      movie: at Fri 19:20; given light.living_room_ceiling=on light.kitchen_ceiling=on; set media_player.living_room_tv=playing; expect light.living_room_ceiling=off light.living_room_floor_lamp=on light.living_room_floor_lamp.brightness=75..78
      news: at Fri 18:30; given light.living_room_ceiling=on; set media_player.living_room_tv=playing; wait 5m; expect nothing
      other_tv: at Fri 20:00; given light.living_room_ceiling=on; set media_player.rec_room_tv=playing; wait 1m; expect nothing

  - id: washer_done
    kind: alert
    rule: Let me know when the washer finishes.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.washer_running, from: "on", to: "off"}
        actions: {action: notify.mobile_app_karin_phone, data: {message: The washer is done}}
    scenarios:
      load: at Sun 10:00; set binary_sensor.washer_running=on; wait 50m; expect nothing; set binary_sensor.washer_running=off; wait 3m; expect told karin

  # ---- Left open, left running
  - id: garage_left_open
    kind: left_open
    rule: Garage door open more than 20 minutes? Send Pete a message.
    reference:
      - triggers: {trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 20}}
        actions: {action: notify.mobile_app_pete_phone, data: {message: The garage door has been open 20 minutes}}
    scenarios:
      forgotten: at Sat 10:00; set cover.garage_door=open; wait 19m; expect nothing; wait 2m; expect notified pete
      shut_in_time: at Sat 10:00; set cover.garage_door=open; wait 12m; set cover.garage_door=closed; wait 30m; expect nothing

  - id: slider_in_cold
    kind: left_open
    rule: We're not heating the whole county. If the deck slider stays open 3 minutes and it's under 40 outside, announce that somebody needs to shut it.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.deck_slider, to: "on", for: {minutes: 3}}
        conditions: {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 40}
        actions: {action: tts.speak, target: {entity_id: tts.home}, data: {media_player_entity_id: media_player.kitchen_speaker, message: Somebody please shut the deck slider}}
    scenarios:
      cold: at Sun 15:00; given sensor.outdoor_temperature=37; set binary_sensor.deck_slider=on; wait 2m30s; expect nothing; wait 1m; expect announced
      mild: at Sun 15:00; given sensor.outdoor_temperature=43; set binary_sensor.deck_slider=on; wait 10m; expect nothing
      quick: at Sun 15:00; given sensor.outdoor_temperature=20; set binary_sensor.deck_slider=on; wait 1m; set binary_sensor.deck_slider=off; wait 10m; expect nothing

  - id: sauna_limit
    kind: left_on
    rule: The sauna heater should never stay on longer than two hours.
    reference:
      - triggers: {trigger: state, entity_id: switch.sauna_heater, to: "on", for: {hours: 2}}
        actions: {action: switch.turn_off, target: {entity_id: switch.sauna_heater}}
    scenarios:
      forgotten: at Sat 17:00; set switch.sauna_heater=on; wait 115m; expect switch.sauna_heater=on; wait 6m; expect switch.sauna_heater=off
      second_round: at Sat 15:00; set switch.sauna_heater=on; wait 60m; set switch.sauna_heater=off; wait 30m; set switch.sauna_heater=on; wait 60m; expect nothing; wait 61m; expect switch.sauna_heater=off

  - id: boot_dryer
    kind: left_on
    rule: Whoever turns on the boot dryer, it shuts itself off 90 minutes later.
    reference:
      - triggers: {trigger: state, entity_id: switch.boot_dryer, to: "on", for: {minutes: 90}}
        actions: {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}
    scenarios:
      wet_boots: at Wed 16:00; set switch.boot_dryer=on; wait 89m; expect nothing; wait 2m; expect switch.boot_dryer=off

  - id: front_relock
    kind: left_open
    rule: Lock the front door again if it's been sitting unlocked for 15 minutes, but only if the door is actually shut.
    reference:
      - triggers: {trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 15}}
        conditions: {condition: state, entity_id: binary_sensor.front_door, state: "off"}
        actions: {action: lock.lock, target: {entity_id: lock.front_door}}
    scenarios:
      shut: at Tue 15:00; set lock.front_door=unlocked; wait 14m; expect nothing; wait 2m; expect lock.front_door=locked
      propped: at Tue 15:00; set lock.front_door=unlocked; set binary_sensor.front_door=on; wait 25m; expect nothing
      mudroom: at Tue 15:00; set lock.mudroom_door=unlocked; wait 20m; expect nothing

  - id: sump_stuck
    kind: left_on
    rule: The sump pump normally runs a minute or so. If it goes 10 minutes straight, Pete needs to know.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.sump_pump_running, to: "on", for: {minutes: 10}}
        actions: {action: notify.mobile_app_pete_phone, data: {message: The sump pump has run 10 minutes straight}}
    scenarios:
      stuck: at Thu 13:00; set binary_sensor.sump_pump_running=on; wait 9m; expect nothing; wait 2m; expect told pete
      cycling: at Thu 13:00; set binary_sensor.sump_pump_running=on; wait 2m; set binary_sensor.sump_pump_running=off; wait 6m; set binary_sensor.sump_pump_running=on; wait 4m; set binary_sensor.sump_pump_running=off; wait 15m; expect nothing

  # ---- Safety
  - id: leak_shutoff
    kind: safety
    rule: If either leak sensor gets wet, shut off the main water and notify me.
    reference:
      - triggers: {trigger: state, entity_id: [binary_sensor.water_heater_leak, binary_sensor.laundry_leak], to: "on"}
        actions:
          - {action: valve.close_valve, target: {entity_id: valve.main_water}}
          - {action: notify.mobile_app_karin_phone, data: {message: A leak was found and the water is off}}
    scenarios:
      water_heater: at Mon 03:00; wait 1m; expect nothing; set binary_sensor.water_heater_leak=on; expect valve.main_water=closed; expect notified karin
      laundry: at Sat 11:00; set binary_sensor.laundry_leak=on; expect valve.main_water=closed; expect notified karin; wait 5m; set binary_sensor.laundry_leak=off; wait 1m; expect valve.main_water=closed

  - id: smoke
    kind: safety
    rule: "If the smoke detector goes off: upstairs hall light on, both kids' lamps on, front door unlocked, and the gas fireplace off."
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.smoke_detector, to: "on"}
        actions:
          - {action: light.turn_on, target: {entity_id: [light.upstairs_hall, light.signe_lamp, light.owen_lamp]}}
          - {action: lock.unlock, target: {entity_id: lock.front_door}}
          - {action: switch.turn_off, target: {entity_id: switch.gas_fireplace}}
    scenarios:
      night: at Wed 02:00; given switch.gas_fireplace=on; wait 1m; expect nothing; set binary_sensor.smoke_detector=on; expect light.upstairs_hall=on light.signe_lamp=on light.owen_lamp=on lock.front_door=unlocked switch.gas_fireplace=off
      day: at Sat 12:00; set binary_sensor.smoke_detector=on; expect light.upstairs_hall=on light.signe_lamp=on light.owen_lamp=on lock.front_door=unlocked switch.gas_fireplace=off

  - id: rain_window
    kind: alert
    rule: Tell me if it starts raining while our bedroom window is open.
    reference:
      - triggers: {trigger: state, entity_id: weather.home, to: [rainy, pouring, lightning-rainy]}
        conditions: {condition: state, entity_id: binary_sensor.primary_bedroom_window, state: "on"}
        actions: {action: notify.mobile_app_karin_phone, data: {message: It is raining and the bedroom window is open}}
    scenarios:
      thunderstorm: at Tue 14:00; given binary_sensor.primary_bedroom_window=on; set weather.home=lightning-rainy; expect told karin
      open: at Tue 14:00; given binary_sensor.primary_bedroom_window=on; set weather.home=sunny; wait 5m; expect nothing; set weather.home=rainy; expect told karin
      downpour: at Tue 14:00; given binary_sensor.primary_bedroom_window=on; set weather.home=pouring; expect told karin
      shut: at Tue 14:00; set weather.home=rainy; wait 5m; expect nothing

  # ---- Readings
  - id: heat_tape
    kind: threshold
    rule: Turn on the heat tape when the outside temperature drops below 28, and turn it off again once it gets above 36.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 28}
        actions: {action: switch.turn_on, target: {entity_id: switch.water_line_heat_tape}}
      - triggers: {trigger: numeric_state, entity_id: sensor.outdoor_temperature, above: 36}
        actions: {action: switch.turn_off, target: {entity_id: switch.water_line_heat_tape}}
    scenarios:
      cold_snap: at Mon 20:00; set sensor.outdoor_temperature=29; wait 5m; expect nothing; set sensor.outdoor_temperature=27; expect switch.water_line_heat_tape=on; set sensor.outdoor_temperature=35; wait 5m; expect nothing; set sensor.outdoor_temperature=37; expect switch.water_line_heat_tape=off

  - id: bath_fan
    kind: threshold
    rule: Run the bathroom fan whenever the humidity in there goes over 70%, until it's back under 55.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.upstairs_bath_humidity, above: 70}
        actions: {action: fan.turn_on, target: {entity_id: fan.upstairs_bath_exhaust}}
      - triggers: {trigger: numeric_state, entity_id: sensor.upstairs_bath_humidity, below: 55}
        actions: {action: fan.turn_off, target: {entity_id: fan.upstairs_bath_exhaust}}
    scenarios:
      shower: at Tue 06:30; set sensor.upstairs_bath_humidity=68; wait 1m; expect nothing; set sensor.upstairs_bath_humidity=72; expect fan.upstairs_bath_exhaust=on; wait 10m; set sensor.upstairs_bath_humidity=57; wait 5m; expect nothing; set sensor.upstairs_bath_humidity=53; expect fan.upstairs_bath_exhaust=off
      basement: at Tue 06:30; set sensor.basement_humidity=78; wait 5m; expect nothing

  - id: dehumidifier
    kind: threshold
    rule: The basement gets musty fast, so above 60% humidity the dehumidifier goes on, and below 50% it goes off.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}
        actions: {action: switch.turn_on, target: {entity_id: switch.basement_dehumidifier}}
      - triggers: {trigger: numeric_state, entity_id: sensor.basement_humidity, below: 50}
        actions: {action: switch.turn_off, target: {entity_id: switch.basement_dehumidifier}}
    scenarios:
      muggy: at Thu 13:00; set sensor.basement_humidity=59; wait 5m; expect nothing; set sensor.basement_humidity=62; expect switch.basement_dehumidifier=on; wait 30m; set sensor.basement_humidity=51; wait 5m; expect nothing; set sensor.basement_humidity=48; expect switch.basement_dehumidifier=off
      shower: at Thu 06:30; set sensor.upstairs_bath_humidity=80; wait 5m; expect nothing

  - id: sauna_ready
    kind: threshold
    rule: Once the sauna hits 170, announce that it's ready.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 169.9}
        actions: {action: tts.speak, target: {entity_id: tts.home}, data: {media_player_entity_id: media_player.kitchen_speaker, message: The sauna is ready}}
    scenarios:
      warming: at Sat 18:00; given switch.sauna_heater=on; set sensor.sauna_temperature=167; wait 2m; expect nothing; set sensor.sauna_temperature=171; expect announced; wait 3m; set sensor.sauna_temperature=176; wait 1m; expect nothing

  - id: freezer_warm
    kind: threshold
    rule: There's a whole deer in the chest freezer, so message me if it's been above 15 degrees for half an hour.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: 15, for: {minutes: 30}}
        actions: {action: notify.mobile_app_karin_phone, data: {message: The chest freezer is too warm}}
    scenarios:
      thawing: at Wed 12:00; set sensor.chest_freezer_temperature=17; wait 15m; set sensor.chest_freezer_temperature=19; wait 14m; expect nothing; wait 2m; expect notified karin
      lid_open: at Wed 12:00; set sensor.chest_freezer_temperature=20; wait 10m; set sensor.chest_freezer_temperature=5; wait 40m; expect nothing
      just_under: at Wed 12:00; set sensor.chest_freezer_temperature=13; wait 45m; expect nothing

  - id: propane_low
    kind: threshold
    rule: When the propane gets under 25%, remind me to call the co-op for a fill.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.propane_tank_level, below: 25}
        actions: {action: notify.mobile_app_karin_phone, data: {message: Call the co-op for a propane fill}}
    scenarios:
      low: at Thu 10:00; set sensor.propane_tank_level=26; wait 5m; expect nothing; set sensor.propane_tank_level=24; wait 1m; expect told karin
      salt: at Thu 10:00; set sensor.softener_salt_level=20; wait 5m; expect nothing

  - id: softener_salt
    kind: threshold
    rule: Add softener salt to the shopping list when the salt level falls below 20 percent.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.softener_salt_level, below: 20}
        actions: {action: todo.add_item, target: {entity_id: todo.shopping_list}, data: {item: Softener salt}}
    scenarios:
      low: at Fri 09:00; set sensor.softener_salt_level=21; wait 5m; expect nothing; set sensor.softener_salt_level=19; expect todo.shopping_list=1; wait 30m; set sensor.softener_salt_level=18; expect todo.shopping_list=1

  - id: wind_pontoon
    kind: threshold
    rule: Wind over 25 mph at the dock means Pete should get a heads-up to check the pontoon lines.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.dock_wind_speed, above: 25}
        actions: {action: notify.mobile_app_pete_phone, data: {message: High wind. Check the pontoon lines}}
    scenarios:
      blowing: at Sun 15:00; set sensor.dock_wind_speed=23; wait 10m; expect nothing; set sensor.dock_wind_speed=27; wait 1m; expect told pete

  - id: house_too_cold
    kind: threshold
    rule: If the temperature at the thermostat ever drops below 50, the furnace has probably quit. Alert both Pete and me.
    reference:
      - triggers: {trigger: numeric_state, entity_id: climate.thermostat, attribute: current_temperature, below: 50}
        actions:
          - {action: notify.mobile_app_karin_phone, data: {message: The house is below 50}}
          - {action: notify.mobile_app_pete_phone, data: {message: The house is below 50}}
    scenarios:
      away: at Sun 04:00; given person.*=not_home; set climate.thermostat.current_temperature=51; wait 5m; expect nothing; set climate.thermostat.current_temperature=49; expect told karin
      home: at Sun 04:00; set climate.thermostat.current_temperature=48; expect told pete
      outside: at Sun 04:00; set sensor.outdoor_temperature=55; set sensor.outdoor_temperature=30; wait 5m; expect nothing

  # ---- Coming and going
  - id: last_one_out
    kind: presence
    rule: When the last person leaves, turn off the gas fireplace and the sauna heater and lock both doors.
    reference:
      - triggers: {trigger: state, entity_id: [person.karin, person.pete, person.signe, person.owen], from: home}
        conditions: {condition: state, entity_id: [person.karin, person.pete, person.signe, person.owen], state: not_home}
        actions:
          - {action: switch.turn_off, target: {entity_id: [switch.gas_fireplace, switch.sauna_heater]}}
          - {action: lock.lock, target: {entity_id: [lock.front_door, lock.mudroom_door]}}
    scenarios:
      one_by_one: at Sat 09:00; given switch.gas_fireplace=on switch.sauna_heater=on lock.*=unlocked; set person.karin=not_home person.pete=not_home; set person.owen=not_home; wait 10m; expect nothing; set person.signe=not_home; wait 1m; expect switch.gas_fireplace=off switch.sauna_heater=off lock.front_door=locked lock.mudroom_door=locked
      karin_last: at Tue 08:00; given switch.gas_fireplace=on lock.mudroom_door=unlocked person.pete=not_home person.signe=not_home person.owen=not_home; set person.karin=not_home; wait 1m; expect switch.gas_fireplace=off lock.mudroom_door=locked

  - id: away_heat
    kind: presence
    rule: Drop the heat to 58 when nobody's home, and put it back to 68 as soon as any of us gets back.
    reference:
      - triggers: {trigger: state, entity_id: [person.karin, person.pete, person.signe, person.owen], from: home}
        conditions: {condition: state, entity_id: [person.karin, person.pete, person.signe, person.owen], state: not_home}
        actions: {action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 58}}
      - triggers: {trigger: state, entity_id: [person.karin, person.pete, person.signe, person.owen], to: home}
        actions: {action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 68}}
    scenarios:
      school_day: at Mon 07:30; set person.signe=not_home person.owen=not_home person.pete=not_home; wait 10m; expect nothing; set person.karin=not_home; wait 1m; expect climate.thermostat.temperature=58; wait 120m; set person.owen=home; expect climate.thermostat.temperature=68

  - id: owen_home
    kind: presence
    rule: Text me when Owen gets home between 3 and 5 on a weekday afternoon.
    reference:
      - triggers: {trigger: state, entity_id: person.owen, to: home}
        conditions: {condition: time, after: "15:00:00", before: "17:00:00", weekday: [mon, tue, wed, thu, fri]}
        actions: {action: notify.mobile_app_karin_phone, data: {message: Owen is home}}
    scenarios:
      mon: at Mon 16:00; given person.owen=not_home; set person.owen=home; expect notified karin
      tue: at Tue 16:00; given person.owen=not_home; set person.owen=home; expect notified karin
      thu: at Thu 16:00; given person.owen=not_home; set person.owen=home; expect notified karin
      off_the_bus: at Wed 15:20; given person.owen=not_home person.karin=not_home; set person.owen=home; expect notified karin
      friday: at Fri 16:45; given person.owen=not_home; set person.owen=home; expect notified karin
      after_hockey: at Wed 17:20; given person.owen=not_home; set person.owen=home; wait 1m; expect nothing
      early: at Wed 14:30; given person.owen=not_home; set person.owen=home; wait 1m; expect nothing
      saturday: at Sat 15:45; given person.owen=not_home; set person.owen=home; wait 1m; expect nothing
      sister: at Wed 15:45; given person.owen=not_home person.signe=not_home; set person.signe=home; wait 1m; expect nothing

  - id: signe_curfew
    kind: scheduled_check
    rule: Signe's curfew is 11 pm on Fridays and Saturdays. If she isn't home by then, let me know.
    reference:
      - triggers: {trigger: time, at: "23:00:00"}
        conditions:
          - {condition: time, weekday: [fri, sat]}
          - {condition: not, conditions: [{condition: state, entity_id: person.signe, state: home}]}
        actions: {action: notify.mobile_app_karin_phone, data: {message: Signe is not home yet}}
    scenarios:
      friday: at Fri 22:45; given person.signe=not_home; until 22:59; expect nothing; until 23:02; expect told karin
      saturday: at Sat 22:55; given person.signe=not_home; until 23:02; expect told karin
      on_time: at Sat 22:45; given person.signe=not_home; wait 5m; set person.signe=home; until 23:15; expect nothing
      wednesday: at Wed 22:50; given person.signe=not_home; until 23:15; expect nothing

  - id: home_after_dark
    kind: presence
    rule: When I get home after dark, turn on the mudroom light and the under cabinet lights for me.
    reference:
      - triggers: {trigger: state, entity_id: person.karin, to: home}
        conditions: {condition: state, entity_id: sun.sun, state: below_horizon}
        actions: {action: light.turn_on, target: {entity_id: [light.mudroom, light.kitchen_under_cabinet]}}
    scenarios:
      evening: at Thu 20:30; given person.karin=not_home; set person.karin=home; expect light.mudroom=on light.kitchen_under_cabinet=on
      after_midnight: at Sat 00:40; given person.karin=not_home; set person.karin=home; expect light.mudroom=on light.kitchen_under_cabinet=on
      afternoon: at Thu 15:00; given person.karin=not_home; set person.karin=home; wait 1m; expect nothing
      pete: at Thu 20:30; given person.karin=not_home person.pete=not_home; set person.pete=home; wait 1m; expect nothing

  - id: door_while_away
    kind: presence
    rule: I want a notification if the front door or the deck slider opens while we're all gone.
    reference:
      - triggers: {trigger: state, entity_id: [binary_sensor.front_door, binary_sensor.deck_slider], to: "on"}
        conditions: {condition: state, entity_id: [person.karin, person.pete, person.signe, person.owen], state: not_home}
        actions: {action: notify.mobile_app_karin_phone, data: {message: A door opened while everyone is away}}
    scenarios:
      front: at Tue 11:00; given person.*=not_home; set binary_sensor.front_door=on; expect notified karin
      slider: at Sun 01:00; given person.*=not_home; set binary_sensor.deck_slider=on; expect notified karin
      signe_home: at Tue 16:00; given person.karin=not_home person.pete=not_home person.owen=not_home; set binary_sensor.front_door=on; set binary_sensor.deck_slider=on; wait 1m; expect nothing

  - id: fireplace_fan
    kind: device_event
    rule: While the gas fireplace is on, keep the living room ceiling fan going to push the heat down. It can stop when the fireplace does.
    reference:
      - triggers: {trigger: state, entity_id: switch.gas_fireplace, to: "on"}
        actions: {action: fan.turn_on, target: {entity_id: fan.living_room_ceiling}}
      - triggers: {trigger: state, entity_id: switch.gas_fireplace, to: "off"}
        actions: {action: fan.turn_off, target: {entity_id: fan.living_room_ceiling}}
    scenarios:
      evening: at Sun 18:00; wait 1m; expect nothing; set switch.gas_fireplace=on; expect fan.living_room_ceiling=on; wait 60m; expect fan.living_room_ceiling=on; set switch.gas_fireplace=off; expect fan.living_room_ceiling=off

  - id: boathouse_nag
    kind: left_open
    rule: If the boathouse door gets left open for half an hour, ping me, and keep pinging me every half hour until somebody shuts it.
    reference:
      - mode: restart
        triggers: {trigger: state, entity_id: binary_sensor.boathouse_door, to: "on", for: {minutes: 30}}
        actions:
          - repeat:
              while: {condition: state, entity_id: binary_sensor.boathouse_door, state: "on"}
              sequence:
                - {action: notify.mobile_app_karin_phone, data: {message: The boathouse door is open}}
                - delay: {minutes: 30}
    scenarios:
      nagging: at Sat 13:00; set binary_sensor.boathouse_door=on; wait 29m; expect nothing; wait 2m; expect notified karin; wait 27m; expect nothing; wait 4m; expect notified karin; wait 30m; expect notified karin; set binary_sensor.boathouse_door=off; ignore; wait 70m; expect nothing
      shut_in_time: at Sat 13:00; set binary_sensor.boathouse_door=on; wait 20m; set binary_sensor.boathouse_door=off; wait 60m; expect nothing

  # ---- To be asked about
  - {id: which_lamp, kind: question, rule: Have the lamp come on at 6:15 every morning., question: "Three lamps in three rooms, and nothing says which."}
  - {id: boat_lift, kind: question, rule: Raise the boat lift every night at 9 so the pontoon isn't left floating., question: The home has no boat lift that can be controlled.}
  - {id: lake_warm, kind: question, rule: Tell the kids when the lake water gets up to 70 degrees., question: No sensor measures the lake's temperature.}
  - {id: deck_lights_late, kind: question, rule: Don't leave the deck string lights on too late., question: No time is given for too late.}
  - {id: grandma_visit, kind: question, rule: Make the house a little warmer when Grandma Arlene comes over., question: "The house cannot tell when Arlene is there, and no temperature is given."}
