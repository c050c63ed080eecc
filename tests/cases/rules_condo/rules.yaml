labelled_by: model
house: {latitude: 47.62, longitude: -122.33, time_zone: America/Los_Angeles, monday: 2027-10-11, people: [Nadia, Colin, Tess]}
rules:
  - id: fountain_always_on
    kind: keep
    rule: The cat fountain should always be on. Miso flat out refuses to drink from a bowl.
    reference:
      - triggers: {trigger: state, entity_id: switch.cat_fountain, to: "off"}
        actions: {action: switch.turn_on, target: {entity_id: switch.cat_fountain}}
    scenarios:
      switched_off: at Tue 14:00; set switch.cat_fountain=off; wait 1m; expect switch.cat_fountain=on
      at_night: at Sat 02:00; set switch.cat_fountain=off; wait 1m; expect switch.cat_fountain=on
      other_plug: at Tue 14:00; set switch.grow_light=on; set switch.grow_light=off; wait 10m; expect nothing

  - id: flat_iron_limit
    kind: time_limit
    rule: Never let the flat iron stay on longer than 20 minutes, my daughter forgets it every single morning.
    reference:
      - triggers: {trigger: state, entity_id: switch.flat_iron, to: "on", for: {minutes: 20}}
        actions: {action: switch.turn_off, target: {entity_id: switch.flat_iron}}
    scenarios:
      forgotten: at Mon 07:00; set switch.flat_iron=on; wait 19m; expect nothing; wait 2m; expect switch.flat_iron=off
      evening: at Sat 19:00; set switch.flat_iron=on; wait 21m; expect switch.flat_iron=off
      second_use: at Tue 07:00; set switch.flat_iron=on; wait 12m; set switch.flat_iron=off; wait 3m; set switch.flat_iron=on; wait 15m; expect switch.flat_iron=on; wait 6m; expect switch.flat_iron=off

  - id: thermostat_cap
    kind: limit
    rule: Nobody gets to set the heat higher than 72. If they try, put it back to 72.
    reference:
      - triggers: {trigger: numeric_state, entity_id: climate.thermostat, attribute: temperature, above: 72}
        actions: {action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 72}}
    scenarios:
      cranked: at Wed 17:00; set climate.thermostat.temperature=78; wait 1m; expect climate.thermostat.temperature=72; set climate.thermostat.temperature=73; wait 1m; expect climate.thermostat.temperature=72
      allowed: at Wed 17:00; set climate.thermostat.temperature=71; wait 5m; expect nothing
      warm_room: at Wed 15:00; set climate.thermostat.current_temperature=76; wait 5m; expect nothing

  - id: fireplace_needs_adult
    kind: only_while
    rule: The fireplace should only be on while Colin or I are home.
    reference:
      - triggers:
          - {trigger: state, entity_id: switch.fireplace, to: "on"}
          - {trigger: state, entity_id: [person.nadia, person.colin], from: home}
        conditions: "{{ not is_state('person.nadia', 'home') and not is_state('person.colin', 'home') }}"
        actions: {action: switch.turn_off, target: {entity_id: switch.fireplace}}
    scenarios:
      both_leave: at Fri 18:00; given switch.fireplace=on; set person.nadia=not_home; wait 10m; expect switch.fireplace=on; set person.colin=not_home; wait 2m; expect switch.fireplace=off
      other_order: at Fri 18:00; given switch.fireplace=on; set person.colin=not_home; wait 10m; expect switch.fireplace=on; set person.nadia=not_home; wait 2m; expect switch.fireplace=off
      tess_alone: at Wed 16:00; given person.nadia=not_home person.colin=not_home; set switch.fireplace=on; wait 1m; expect switch.fireplace=off
      coming_home: at Wed 18:00; given person.nadia=not_home person.colin=not_home; set person.colin=home; wait 5m; expect nothing; set switch.fireplace=on; wait 5m; expect switch.fireplace=on

  - id: tess_speaker_night_volume
    kind: limit
    rule: We share a wall with the neighbors, so Tess's speaker can be at 30% volume at most between 10pm and 7am.
    reference:
      - triggers:
          - {trigger: numeric_state, entity_id: media_player.tess_speaker, attribute: volume_level, above: 0.3}
          - {trigger: time, at: "22:00:00"}
        conditions:
          - {condition: time, after: "22:00:00", before: "07:00:00"}
          - {condition: numeric_state, entity_id: media_player.tess_speaker, attribute: volume_level, above: 0.3}
        actions: {action: media_player.volume_set, target: {entity_id: media_player.tess_speaker}, data: {volume_level: 0.3}}
    scenarios:
      after_midnight: at Sat 00:40; given media_player.tess_speaker=playing; set media_player.tess_speaker.volume_level=0.7; wait 1m; expect media_player.tess_speaker=playing media_player.tess_speaker.volume_level=0.2..0.3
      already_loud: at Fri 21:50; given media_player.tess_speaker=playing; set media_player.tess_speaker.volume_level=0.6; until 21:58; expect nothing; until 22:02; expect media_player.tess_speaker.volume_level=0.2..0.3
      already_quiet: at Fri 21:50; given media_player.tess_speaker=playing; set media_player.tess_speaker.volume_level=0.15; until 22:05; expect nothing
      morning: at Sat 07:10; given media_player.tess_speaker=playing; set media_player.tess_speaker.volume_level=0.7; wait 5m; expect nothing

  - id: front_door_locked_overnight
    kind: keep
    rule: Keep the front door locked from 11 at night until 6 in the morning.
    reference:
      - triggers:
          - {trigger: time, at: "23:00:00"}
          - {trigger: state, entity_id: lock.front_door, to: unlocked}
        conditions: {condition: time, after: "23:00:00", before: "06:00:00"}
        actions: {action: lock.lock, target: {entity_id: lock.front_door}}
    scenarios:
      left_unlocked: at Mon 22:40; set lock.front_door=unlocked; until 22:58; expect lock.front_door=unlocked; until 23:02; expect lock.front_door=locked
      small_hours: at Sun 01:30; set lock.front_door=unlocked; wait 6m; expect lock.front_door=locked
      morning: at Tue 05:50; until 06:10; expect nothing; set lock.front_door=unlocked; wait 20m; expect nothing

  - id: heater_only_when_occupied
    kind: only_while
    rule: Don't let the space heater run unless somebody's actually in the office.
    reference:
      - triggers:
          - {trigger: state, entity_id: switch.office_space_heater, to: "on"}
          - {trigger: state, entity_id: binary_sensor.office_occupancy, to: "off"}
        conditions: {condition: state, entity_id: binary_sensor.office_occupancy, state: "off"}
        actions: {action: switch.turn_off, target: {entity_id: switch.office_space_heater}}
    scenarios:
      walks_out: at Tue 10:00; given binary_sensor.office_occupancy=on; set switch.office_space_heater=on; wait 30m; expect switch.office_space_heater=on; set binary_sensor.office_occupancy=off; wait 6m; expect switch.office_space_heater=off
      empty_room: at Tue 10:00; set switch.office_space_heater=on; wait 6m; expect switch.office_space_heater=off
      walks_in: at Tue 10:00; set binary_sensor.office_occupancy=on; wait 10m; expect nothing

  - id: no_ac_with_window_open
    kind: never
    rule: The portable AC should never be running with our bedroom window open.
    reference:
      - triggers: {trigger: state, entity_id: [switch.portable_ac, binary_sensor.bedroom_window], to: "on"}
        conditions: {condition: state, entity_id: binary_sensor.bedroom_window, state: "on"}
        actions: {action: switch.turn_off, target: {entity_id: switch.portable_ac}}
    scenarios:
      window_opened: at Thu 15:00; given switch.portable_ac=on; set binary_sensor.bedroom_window=on; wait 3m; expect switch.portable_ac=off
      ac_started: at Thu 15:00; given binary_sensor.bedroom_window=on; set switch.portable_ac=on; wait 3m; expect switch.portable_ac=off
      other_window: at Thu 15:00; set switch.portable_ac=on; set binary_sensor.tess_window=on; wait 10m; expect nothing

  - id: skylight_rain
    kind: never
    rule: It's Seattle. The skylight can never be open when it's raining.
    reference:
      - triggers:
          - {trigger: state, entity_id: weather.seattle, to: [rainy, pouring, lightning-rainy, snowy-rainy]}
          - {trigger: state, entity_id: cover.skylight, to: open}
        conditions: {condition: state, entity_id: weather.seattle, state: [rainy, pouring, lightning-rainy, snowy-rainy]}
        actions: {action: cover.close_cover, target: {entity_id: cover.skylight}}
    scenarios:
      rain_starts: at Wed 13:00; given cover.skylight=open; set weather.seattle=rainy; wait 1m; expect cover.skylight=closed
      downpour: at Wed 13:00; given cover.skylight=open; set weather.seattle=pouring; wait 1m; expect cover.skylight=closed
      opened_in_rain: at Wed 13:00; given weather.seattle=rainy; set cover.skylight=open; wait 1m; expect cover.skylight=closed
      dry: at Wed 13:00; set cover.skylight=open; set weather.seattle=partlycloudy; wait 10m; expect nothing

  - id: roomba_quiet_hours
    kind: never
    rule: No Roomba between 9pm and 8am, ever. The lady downstairs already complained to the HOA once.
    reference:
      - triggers:
          - {trigger: state, entity_id: vacuum.roomba, to: cleaning}
          - {trigger: time, at: "21:00:00"}
        conditions:
          - {condition: time, after: "21:00:00", before: "08:00:00"}
          - {condition: state, entity_id: vacuum.roomba, state: cleaning}
        actions: {action: vacuum.return_to_base, target: {entity_id: vacuum.roomba}}
    scenarios:
      cat_steps_on_it: at Thu 03:00; set vacuum.roomba=cleaning; wait 1m; expect vacuum.roomba=returning|docked|idle|paused
      runs_late: at Thu 20:40; set vacuum.roomba=cleaning; until 20:58; expect vacuum.roomba=cleaning; until 21:02; expect vacuum.roomba=returning|docked|idle|paused
      morning: at Thu 08:10; set vacuum.roomba=cleaning; wait 20m; expect nothing

  - id: grow_light_hours
    kind: keep
    rule: Keep the grow light on my herbs from 6am to 8pm and off the rest of the time.
    reference:
      - triggers:
          - {trigger: time, at: ["06:00:00", "20:00:00"]}
          - {trigger: state, entity_id: switch.grow_light, to: ["on", "off"]}
        actions:
          - if: {condition: time, after: "06:00:00", before: "20:00:00"}
            then: {action: switch.turn_on, target: {entity_id: switch.grow_light}}
            else: {action: switch.turn_off, target: {entity_id: switch.grow_light}}
    scenarios:
      morning: at Mon 05:50; until 05:58; expect nothing; until 06:02; expect switch.grow_light=on
      evening: at Sun 19:50; given switch.grow_light=on; until 19:58; expect nothing; until 20:02; expect switch.grow_light=off

  - id: string_lights_not_by_day
    kind: never
    rule: I don't ever want the balcony string lights on while the sun's up, it's just a waste.
    reference:
      - triggers:
          - {trigger: state, entity_id: light.balcony_string_lights, to: "on"}
          - {trigger: state, entity_id: sun.sun, to: above_horizon}
        conditions: {condition: state, entity_id: sun.sun, state: above_horizon}
        actions: {action: light.turn_off, target: {entity_id: light.balcony_string_lights}}
    scenarios:
      midday: at Sat 12:00; set light.balcony_string_lights=on; wait 1m; expect light.balcony_string_lights=off
      left_overnight: at Sun 06:30; given light.balcony_string_lights=on; until sunrise-10m; expect light.balcony_string_lights=on; wait 20m; expect light.balcony_string_lights=off
      evening: at Sat 18:00; until 20:00; expect nothing; set light.balcony_string_lights=on; wait 20m; expect nothing

  - id: bathroom_light_night_cap
    kind: limit
    rule: From midnight to 5:30am the upstairs bathroom light should never be brighter than 20%. I hate getting blinded.
    reference:
      - triggers:
          - {trigger: state, entity_id: light.bathroom}
          - {trigger: time, at: "00:00:00"}
        conditions:
          - {condition: time, before: "05:30:00"}
          - "{{ is_state('light.bathroom', 'on') and (state_attr('light.bathroom', 'brightness') or 0) > 51 }}"
        actions: {action: light.turn_on, target: {entity_id: light.bathroom}, data: {brightness_pct: 20}}
    scenarios:
      night_trip: at Wed 03:00; set light.bathroom=on light.bathroom.brightness=255; wait 30s; expect light.bathroom=on light.bathroom.brightness=1..52
      already_on: at Wed 23:50; set light.bathroom=on light.bathroom.brightness=255; wait 8m; expect nothing; wait 4m; expect light.bathroom=on light.bathroom.brightness=1..52
      stays_off: at Wed 23:50; wait 20m; expect nothing
      morning: at Wed 05:40; set light.bathroom=on light.bathroom.brightness=255; wait 5m; expect nothing

  - id: towel_warmer_hour
    kind: time_limit
    rule: towel warmer on for an hour at a time max
    reference:
      - triggers: {trigger: state, entity_id: switch.towel_warmer, to: "on", for: {hours: 1}}
        actions: {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}
    scenarios:
      left_on: at Sun 09:10; set switch.towel_warmer=on; wait 58m; expect switch.towel_warmer=on; wait 3m; expect switch.towel_warmer=off
      unused: at Sun 09:10; wait 70m; expect nothing

  - id: tv_homework_time
    kind: never
    rule: The TV stays off Monday through Friday from 3:30 to 5:30 in the afternoon. That's supposed to be homework time.
    reference:
      - triggers:
          - {trigger: state, entity_id: media_player.living_room_tv, from: "off"}
          - {trigger: time, at: "15:30:00"}
        conditions: {condition: time, after: "15:30:00", before: "17:30:00", weekday: [mon, tue, wed, thu, fri]}
        actions: {action: media_player.turn_off, target: {entity_id: media_player.living_room_tv}}
    scenarios:
      sneaks_it_on: at Tue 16:15; set media_player.living_room_tv=playing; wait 1m; expect media_player.living_room_tv=off
      already_on: at Fri 15:15; set media_player.living_room_tv=playing; until 15:28; expect nothing; until 15:32; expect media_player.living_room_tv=off
      saturday: at Sat 16:15; set media_player.living_room_tv=playing; wait 10m; expect nothing
      afterwards: at Tue 17:40; set media_player.living_room_tv=playing; wait 10m; expect nothing

  - id: purifier_smoke_season
    kind: keep
    rule: Always have the air purifier going when the outdoor AQI is over 100. Wildfire smoke really sets off Colin's asthma.
    reference:
      - triggers:
          - {trigger: numeric_state, entity_id: sensor.outdoor_aqi, above: 100}
          - {trigger: state, entity_id: fan.air_purifier, to: "off"}
        conditions: {condition: numeric_state, entity_id: sensor.outdoor_aqi, above: 100}
        actions: {action: fan.turn_on, target: {entity_id: fan.air_purifier}}
    scenarios:
      smoke_arrives: at Mon 11:00; set sensor.outdoor_aqi=95; wait 5m; expect nothing; set sensor.outdoor_aqi=108; wait 1m; expect fan.air_purifier=on
      switched_off: at Mon 11:00; set sensor.outdoor_aqi=160; wait 5m; expect fan.air_purifier=on; set fan.air_purifier=off; wait 1m; expect fan.air_purifier=on
      clean_air: at Mon 11:00; set fan.air_purifier=on; wait 5m; set fan.air_purifier=off; wait 5m; expect fan.air_purifier=off

  - id: never_unlocked_when_empty
    kind: keep
    rule: If none of us are home, the front door should always be locked.
    reference:
      - triggers:
          - {trigger: state, entity_id: [person.nadia, person.colin, person.tess], from: home}
          - {trigger: state, entity_id: lock.front_door, to: unlocked}
        conditions: &nobody_home "{{ ['person.nadia', 'person.colin', 'person.tess'] | select('is_state', 'home') | list | count == 0 }}"
        actions: {action: lock.lock, target: {entity_id: lock.front_door}}
    scenarios:
      last_out: at Mon 08:00; given lock.front_door=unlocked; set person.nadia=not_home person.colin=not_home; wait 10m; expect nothing; set person.tess=not_home; wait 3m; expect lock.front_door=locked
      unlocked_while_out: at Mon 12:00; given person.*=not_home; set lock.front_door=unlocked; wait 6m; expect lock.front_door=locked
      someone_in: at Mon 12:00; given person.nadia=not_home person.tess=not_home; set lock.front_door=unlocked; wait 15m; expect nothing

  - id: heat_floor
    kind: limit
    rule: The thermostat should never be set below 60, the cat lives here too.
    reference:
      - triggers: {trigger: numeric_state, entity_id: climate.thermostat, attribute: temperature, below: 60}
        actions: {action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 60}}
    scenarios:
      too_low: at Fri 08:00; set climate.thermostat.temperature=55; wait 1m; expect climate.thermostat.temperature=60..68
      just_under: at Fri 23:00; set climate.thermostat.temperature=59; wait 1m; expect climate.thermostat.temperature=60..68
      fine: at Fri 08:00; set climate.thermostat.temperature=61; wait 5m; expect nothing

  - id: closet_light_follows_door
    kind: keep
    rule: I want the coat closet light to work like a fridge light, on when the closet door is open and off when it's shut.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.coat_closet_door, to: "on"}
        actions: {action: light.turn_on, target: {entity_id: light.coat_closet}}
      - triggers: {trigger: state, entity_id: binary_sensor.coat_closet_door, to: "off"}
        actions: {action: light.turn_off, target: {entity_id: light.coat_closet}}
    scenarios:
      gets_coat: at Tue 07:45; set binary_sensor.coat_closet_door=on; expect light.coat_closet=on; wait 4m; expect light.coat_closet=on; set binary_sensor.coat_closet_door=off; wait 10s; expect light.coat_closet=off
      other_doors: at Tue 07:45; set binary_sensor.fridge_door=on binary_sensor.front_door=on; wait 1m; expect nothing

  - id: bedroom_blinds_dark
    kind: keep
    rule: Our bedroom blinds need to stay closed from sunset to sunrise because the building across the street can see right in.
    reference:
      - triggers:
          - {trigger: state, entity_id: sun.sun, to: below_horizon}
          - {trigger: state, entity_id: cover.bedroom_blinds, to: open}
        conditions: {condition: state, entity_id: sun.sun, state: below_horizon}
        actions: {action: cover.close_cover, target: {entity_id: cover.bedroom_blinds}}
    scenarios:
      dusk: at Wed 17:30; given cover.bedroom_blinds=open; until sunset-10m; expect nothing; wait 20m; expect cover.bedroom_blinds=closed
      opened_at_night: at Thu 01:00; set cover.bedroom_blinds=open; wait 2m; expect cover.bedroom_blinds=closed
      daytime: at Thu 10:00; set cover.bedroom_blinds=open; wait 15m; expect nothing

  - id: led_strip_overnight
    kind: never
    rule: Tess's LED strip is not allowed on between 11:30pm and 6am unless guest mode is on (sleepovers).
    reference:
      - triggers:
          - {trigger: time, at: "23:30:00"}
          - {trigger: state, entity_id: light.tess_led_strip, to: "on"}
          - {trigger: state, entity_id: input_boolean.guest_mode, to: "off"}
        conditions:
          - {condition: time, after: "23:30:00", before: "06:00:00"}
          - {condition: state, entity_id: input_boolean.guest_mode, state: "off"}
        actions: {action: light.turn_off, target: {entity_id: light.tess_led_strip}}
    scenarios:
      still_on: at Tue 23:20; given light.tess_led_strip=on light.tess_ceiling=on; until 23:28; expect nothing; until 23:32; expect light.tess_led_strip=off light.tess_ceiling=on
      back_on: at Wed 00:45; set light.tess_led_strip=on; wait 1m; expect light.tess_led_strip=off
      sleepover: at Sat 23:20; given input_boolean.guest_mode=on light.tess_led_strip=on; wait 60m; expect nothing
      sleepover_over: at Sun 01:00; given input_boolean.guest_mode=on light.tess_led_strip=on; set input_boolean.guest_mode=off; wait 1m; expect light.tess_led_strip=off
      morning: at Wed 06:10; set light.tess_led_strip=on; wait 10m; expect nothing

  - id: roomba_balcony_door
    kind: only_while
    rule: Only let the Roomba run while the balcony door is closed. It has escaped twice.
    reference:
      - triggers:
          - {trigger: state, entity_id: vacuum.roomba, to: cleaning}
          - {trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}
        conditions:
          - {condition: state, entity_id: vacuum.roomba, state: cleaning}
          - {condition: state, entity_id: binary_sensor.balcony_door, state: "on"}
        actions: {action: vacuum.return_to_base, target: {entity_id: vacuum.roomba}}
    scenarios:
      door_opens: at Sat 11:00; set vacuum.roomba=cleaning; wait 10m; expect vacuum.roomba=cleaning; set binary_sensor.balcony_door=on; wait 1m; expect vacuum.roomba=returning|docked|idle|paused
      starts_with_door_open: at Sat 11:00; given binary_sensor.balcony_door=on; set vacuum.roomba=cleaning; wait 1m; expect vacuum.roomba=returning|docked|idle|paused
      door_shuts: at Sat 11:00; given binary_sensor.balcony_door=on; set binary_sensor.balcony_door=off; wait 5m; expect nothing

  - id: unlocked_ten_minutes
    kind: time_limit
    rule: Our front door shouldn't ever sit unlocked for more than 10 minutes, just lock it.
    reference:
      - triggers: {trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 10}}
        actions: {action: lock.lock, target: {entity_id: lock.front_door}}
    scenarios:
      forgotten: at Thu 16:00; set lock.front_door=unlocked; wait 9m; expect lock.front_door=unlocked; wait 2m; expect lock.front_door=locked
      twice: at Thu 16:00; set lock.front_door=unlocked; wait 6m; set lock.front_door=locked; wait 1m; set lock.front_door=unlocked; wait 7m; expect nothing; wait 4m; expect lock.front_door=locked

  - id: espresso_not_when_empty
    kind: never
    rule: Never leave the espresso machine or the flat iron on in an empty house.
    reference:
      - triggers:
          - {trigger: state, entity_id: [person.nadia, person.colin, person.tess], from: home}
          - {trigger: state, entity_id: [switch.espresso_machine, switch.flat_iron], to: "on"}
        conditions: *nobody_home
        actions: {action: switch.turn_off, target: {entity_id: [switch.espresso_machine, switch.flat_iron]}}
    scenarios:
      all_leave: at Mon 07:50; given switch.espresso_machine=on switch.flat_iron=on; set person.tess=not_home person.nadia=not_home; wait 10m; expect nothing; set person.colin=not_home; wait 3m; expect switch.espresso_machine=off switch.flat_iron=off switch.cat_fountain=on
      comes_on_later: at Mon 11:00; given person.*=not_home; set switch.flat_iron=on; wait 3m; expect switch.flat_iron=off
      tess_home: at Mon 16:00; given person.nadia=not_home person.colin=not_home; set switch.espresso_machine=on; wait 10m; expect nothing

  - id: shower_fan
    kind: keep
    rule: Keep the bathroom fan running whenever the humidity in there is above 70%, and it can shut off once it's back under 60. We've had mold before.
    reference:
      - triggers:
          - {trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
          - {trigger: state, entity_id: fan.bathroom_exhaust, to: "off"}
        conditions: {condition: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}
        actions: {action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}
      - triggers: {trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}
        actions: {action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}
    scenarios:
      shower: at Tue 06:40; set sensor.bathroom_humidity=68; wait 3m; expect nothing; set sensor.bathroom_humidity=74; wait 1m; expect fan.bathroom_exhaust=on; set sensor.bathroom_humidity=63; wait 10m; expect fan.bathroom_exhaust=on; set sensor.bathroom_humidity=58; wait 2m; expect fan.bathroom_exhaust=off
      switched_off_early: at Tue 06:40; set sensor.bathroom_humidity=85; wait 2m; expect fan.bathroom_exhaust=on; set fan.bathroom_exhaust=off; wait 1m; expect fan.bathroom_exhaust=on

  - id: fireplace_warm_days
    kind: only_while
    rule: There's no reason for the fireplace to be on if it's over 65 degrees outside, so don't allow it.
    reference:
      - triggers:
          - {trigger: numeric_state, entity_id: sensor.outdoor_temperature, above: 65}
          - {trigger: state, entity_id: switch.fireplace, to: "on"}
        conditions: {condition: numeric_state, entity_id: sensor.outdoor_temperature, above: 65}
        actions: {action: switch.turn_off, target: {entity_id: switch.fireplace}}
    scenarios:
      warms_up: at Sun 11:00; set switch.fireplace=on; set sensor.outdoor_temperature=63 weather.seattle.temperature=63; wait 10m; expect switch.fireplace=on; set sensor.outdoor_temperature=67 weather.seattle.temperature=67; wait 2m; expect switch.fireplace=off
      warm_day: at Sun 15:00; given sensor.outdoor_temperature=72 weather.seattle.temperature=72; set switch.fireplace=on; wait 1m; expect switch.fireplace=off
      cools_down: at Sun 19:00; given sensor.outdoor_temperature=72 weather.seattle.temperature=72; set sensor.outdoor_temperature=58 weather.seattle.temperature=58; wait 10m; expect nothing

  - id: espresso_weekday_mornings
    kind: schedule
    rule: Turn the espresso machine on at 6:15 on weekdays so it's warmed up by the time I come down in the morning.
    reference:
      - triggers: {trigger: time, at: "06:15:00"}
        conditions: {condition: time, weekday: [mon, tue, wed, thu, fri]}
        actions: {action: switch.turn_on, target: {entity_id: switch.espresso_machine}}
    scenarios:
      monday: at Mon 06:05; until 06:13; expect nothing; until 06:17; expect switch.espresso_machine=on
      friday: at Fri 06:05; until 06:17; expect switch.espresso_machine=on
      saturday: at Sat 06:05; until 06:30; expect nothing
      evening: at Mon 18:05; until 18:30; expect nothing

  - id: roomba_days
    kind: schedule
    rule: Run the Roomba Mondays and Thursdays at 10am as long as nobody's home. The cat hair is out of control.
    reference:
      - triggers: {trigger: time, at: "10:00:00"}
        conditions:
          - {condition: time, weekday: [mon, thu]}
          - *nobody_home
        actions: {action: vacuum.start, target: {entity_id: vacuum.roomba}}
    scenarios:
      monday: at Mon 09:50; given person.*=not_home; until 09:58; expect nothing; until 10:02; expect vacuum.roomba=cleaning
      thursday: at Thu 09:50; given person.*=not_home; until 10:02; expect vacuum.roomba=cleaning
      tuesday: at Tue 09:50; given person.*=not_home; until 10:10; expect nothing
      home_sick: at Mon 09:50; given person.nadia=not_home person.colin=not_home; until 10:10; expect nothing

  - id: lamp_before_sunset
    kind: sun
    rule: It gets gloomy so early here, I'd like the floor lamp to come on about 45 minutes before sunset.
    reference:
      - triggers: {trigger: sun, event: sunset, offset: "-00:45:00"}
        actions: {action: light.turn_on, target: {entity_id: light.floor_lamp}}
    scenarios:
      afternoon: at Tue 16:30; until sunset-52m; expect nothing; until sunset-38m; expect light.floor_lamp=on
      morning: at Tue 06:00; until 08:30; expect nothing

  - id: shades_with_the_sun
    kind: sun
    rule: Open the living room shades at sunrise so Miso can watch the crows, and close them again at 9 at night.
    reference:
      - triggers: {trigger: sun, event: sunrise}
        actions: {action: cover.open_cover, target: {entity_id: cover.living_room_shades}}
      - triggers: {trigger: time, at: "21:00:00"}
        actions: {action: cover.close_cover, target: {entity_id: cover.living_room_shades}}
    scenarios:
      day: at Thu 06:30; given cover.living_room_shades=closed; until sunrise-5m; expect nothing; wait 10m; expect cover.living_room_shades=open; until 20:58; expect nothing; until 21:02; expect cover.living_room_shades=closed

  - id: trash_night
    kind: announcement
    rule: Every Tuesday at 7:30pm, announce that it's Tess's turn to take the compost and recycling down.
    reference:
      - triggers: {trigger: time, at: "19:30:00"}
        conditions: {condition: time, weekday: [tue]}
        actions: {action: tts.speak, target: {entity_id: tts.home}, data: {media_player_entity_id: media_player.kitchen_speaker, message: "Tess, it's your turn to take the compost and recycling down"}}
    scenarios:
      tuesday: at Tue 19:20; until 19:28; expect nothing; until 19:32; expect announced
      wednesday: at Wed 19:20; until 19:40; expect nothing

  - id: heat_schedule
    kind: schedule
    rule: Turn the heat down to 63 at 10:30 every night and back up to 69 at 6 in the morning.
    reference:
      - triggers: {trigger: time, at: "22:30:00"}
        actions: {action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 63}}
      - triggers: {trigger: time, at: "06:00:00"}
        actions: {action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 69}}
    scenarios:
      overnight: at Wed 22:20; until 22:28; expect nothing; until 22:32; expect climate.thermostat.temperature=63; until 05:58; expect nothing; until 06:02; expect climate.thermostat.temperature=69

  - id: weekend_blinds
    kind: schedule
    rule: On Saturdays and Sundays open our bedroom blinds halfway at 9am.
    reference:
      - triggers: {trigger: time, at: "09:00:00"}
        conditions: {condition: time, weekday: [sat, sun]}
        actions: {action: cover.set_cover_position, target: {entity_id: cover.bedroom_blinds}, data: {position: 50}}
    scenarios:
      saturday: at Sat 08:50; until 08:58; expect nothing; until 09:02; expect cover.bedroom_blinds=open cover.bedroom_blinds.current_position=50
      sunday: at Sun 08:50; until 09:02; expect cover.bedroom_blinds=open cover.bedroom_blinds.current_position=50
      friday: at Fri 08:50; until 09:10; expect nothing

  - id: powder_room_motion
    kind: motion
    rule: Powder room light should come on when someone walks in and go off after 5 minutes with no movement.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.powder_room_motion, to: "on"}
        actions: {action: light.turn_on, target: {entity_id: light.powder_room}}
      - triggers: {trigger: state, entity_id: binary_sensor.powder_room_motion, to: "off", for: {minutes: 5}}
        actions: {action: light.turn_off, target: {entity_id: light.powder_room}}
    scenarios:
      visit: at Mon 19:00; set binary_sensor.powder_room_motion=on; expect light.powder_room=on; wait 2m; set binary_sensor.powder_room_motion=off; wait 4m; expect light.powder_room=on; wait 2m; expect light.powder_room=off
      moves_again: at Mon 13:00; set binary_sensor.powder_room_motion=on; set binary_sensor.powder_room_motion=off; wait 4m; set binary_sensor.powder_room_motion=on; wait 3m; expect light.powder_room=on; set binary_sensor.powder_room_motion=off; wait 6m; expect light.powder_room=off
      other_room: at Mon 19:00; set binary_sensor.kitchen_motion=on; wait 1m; expect nothing

  - id: stairs_at_night
    kind: motion
    rule: If anyone's on the stairs between 10pm and 6am, put the stair lights on at 15% so nobody trips over the cat. Turn them off two minutes after the motion stops.
    reference:
      - mode: restart
        triggers: {trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}
        conditions: {condition: time, after: "22:00:00", before: "06:00:00"}
        actions:
          - {action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 15}}
          - wait_for_trigger: {trigger: state, entity_id: binary_sensor.stairs_motion, to: "off", for: {minutes: 2}}
          - {action: light.turn_off, target: {entity_id: light.stairs}}
    scenarios:
      small_hours: at Thu 02:00; set binary_sensor.stairs_motion=on; expect light.stairs=on light.stairs.brightness=36..40; wait 1m; set binary_sensor.stairs_motion=off; wait 1m30s; expect light.stairs=on; wait 1m; expect light.stairs=off
      late_evening: at Thu 22:15; set binary_sensor.stairs_motion=on; expect light.stairs=on light.stairs.brightness=36..40
      too_early: at Thu 21:40; set binary_sensor.stairs_motion=on; wait 1m; expect nothing
      morning: at Thu 06:15; set binary_sensor.stairs_motion=on; wait 1m; expect nothing

  - id: last_out_lights
    kind: presence
    rule: When the last one of us leaves, shut off the kitchen ceiling lights and the TV and set the alarm to away.
    reference:
      - triggers: {trigger: state, entity_id: [person.nadia, person.colin, person.tess], from: home}
        conditions: *nobody_home
        actions:
          - {action: light.turn_off, target: {entity_id: light.kitchen_ceiling}}
          - {action: media_player.turn_off, target: {entity_id: media_player.living_room_tv}}
          - {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.alarm}}
    scenarios:
      one_by_one: at Wed 07:30; given light.kitchen_ceiling=on light.floor_lamp=on media_player.living_room_tv=playing; set person.colin=not_home; wait 5m; set person.nadia=not_home; wait 10m; expect nothing; set person.tess=not_home; wait 3m; expect light.kitchen_ceiling=off media_player.living_room_tv=off alarm_control_panel.alarm=armed_away light.floor_lamp=on

  - id: first_home_heat
    kind: presence
    rule: Whoever gets home first, bump the heat up to 70 for them.
    reference:
      - triggers: {trigger: state, entity_id: [person.nadia, person.colin, person.tess], to: home}
        conditions: "{{ ['person.nadia', 'person.colin', 'person.tess'] | select('is_state', 'home') | list | count == 1 }}"
        actions: {action: climate.set_temperature, target: {entity_id: climate.thermostat}, data: {temperature: 70}}
    scenarios:
      tess_first: at Mon 15:30; given person.*=not_home climate.thermostat.temperature=62; set person.tess=home; wait 1m; expect climate.thermostat.temperature=70
      colin_first: at Thu 17:30; given person.*=not_home climate.thermostat.temperature=62; set person.colin=home; wait 1m; expect climate.thermostat.temperature=70
      second_home: at Mon 18:00; given person.nadia=not_home person.colin=not_home; set person.nadia=home; wait 5m; expect nothing

  - id: entry_light_after_dark
    kind: presence
    rule: I hate coming home to a dark condo. Turn on the entry light when I get home after dark.
    reference:
      - triggers: {trigger: state, entity_id: person.nadia, to: home}
        conditions: {condition: state, entity_id: sun.sun, state: below_horizon}
        actions: {action: light.turn_on, target: {entity_id: light.entry}}
    scenarios:
      evening: at Tue 20:00; given person.*=not_home; set person.nadia=home; wait 10s; expect light.entry=on
      after_midnight: at Sun 00:45; given person.*=not_home; set person.nadia=home; wait 10s; expect light.entry=on
      daylight: at Tue 14:00; given person.*=not_home; set person.nadia=home; wait 2m; expect nothing
      leaving: at Tue 20:00; set person.nadia=not_home; wait 2m; expect nothing

  - id: tess_home_from_school
    kind: notification
    rule: Send a message to my phone when Tess gets home on weekdays between 2:30 and 6 in the afternoon, since she never remembers to text.
    reference:
      - triggers: {trigger: state, entity_id: person.tess, to: home}
        conditions: {condition: time, after: "14:30:00", before: "18:00:00", weekday: [mon, tue, wed, thu, fri]}
        actions: {action: notify.mobile_app_nadia_phone, data: {message: Tess is home}}
    scenarios:
      after_school: at Wed 15:40; given person.*=not_home; set person.tess=home; wait 1m; expect notified nadia
      saturday: at Sat 15:40; given person.*=not_home; set person.tess=home; wait 2m; expect nothing
      evening: at Wed 18:20; given person.*=not_home; set person.tess=home; wait 2m; expect nothing
      colin: at Wed 15:40; given person.*=not_home; set person.colin=home; wait 2m; expect nothing

  - id: curfew
    kind: notification
    rule: If Tess still isn't home at 11pm on a Friday or Saturday, notify both me and Colin.
    reference:
      - triggers: {trigger: time, at: "23:00:00"}
        conditions:
          - {condition: time, weekday: [fri, sat]}
          - "{{ not is_state('person.tess', 'home') }}"
        actions:
          - {action: notify.mobile_app_nadia_phone, data: {message: Tess isn't home yet}}
          - {action: notify.mobile_app_colin_phone, data: {message: Tess isn't home yet}}
    scenarios:
      friday: at Fri 22:50; given person.tess=not_home; until 22:58; expect nothing; until 23:02; expect notified nadia colin
      saturday: at Sat 22:50; given person.tess=not_home; until 23:02; expect notified nadia colin
      made_it: at Fri 22:40; given person.tess=not_home; set person.tess=home; until 23:10; expect nothing
      thursday: at Thu 22:50; given person.tess=not_home; until 23:10; expect nothing

  - id: washer_done
    kind: appliance
    rule: Ping my phone when the washer's done so things don't sit in there and get musty.
    reference:
      - triggers: {trigger: state, entity_id: sensor.washer_status, to: finished}
        actions: {action: notify.mobile_app_nadia_phone, data: {message: The washer is done}}
    scenarios:
      load: at Sun 10:00; set sensor.washer_status=running; wait 50m; expect nothing; set sensor.washer_status=finished; wait 3m; expect notified nadia; set sensor.washer_status=idle; wait 5m; expect nothing

  - id: dryer_done
    kind: appliance
    rule: When the dryer finishes, say so out loud, but not between 10pm and 7am.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.dryer_running, from: "on", to: "off"}
        conditions: {condition: time, after: "07:00:00", before: "22:00:00"}
        actions: {action: tts.speak, target: {entity_id: tts.home}, data: {media_player_entity_id: media_player.kitchen_speaker, message: The dryer is done}}
    scenarios:
      afternoon: at Sun 14:00; set binary_sensor.dryer_running=on; wait 45m; expect nothing; set binary_sensor.dryer_running=off; wait 3m; expect announced
      late: at Sun 21:30; set binary_sensor.dryer_running=on; wait 45m; set binary_sensor.dryer_running=off; wait 5m; forbid announced
      early: at Mon 05:30; set binary_sensor.dryer_running=on; wait 45m; set binary_sensor.dryer_running=off; wait 5m; forbid announced

  - id: any_low_battery
    kind: battery
    rule: Let me know when any of the batteries around the house drops below 20%.
    reference:
      - mode: queued
        triggers: {trigger: numeric_state, entity_id: [sensor.front_door_lock_battery, sensor.smoke_detector_battery, sensor.cat_feeder_battery], below: 20}
        actions: {action: notify.mobile_app_nadia_phone, data: {message: "{{ trigger.to_state.name }} is low"}}
    scenarios:
      lock: at Mon 12:00; set sensor.front_door_lock_battery=22; wait 5m; expect nothing; set sensor.front_door_lock_battery=18; wait 2m; expect told nadia
      smoke_then_feeder: at Tue 12:00; set sensor.smoke_detector_battery=15; wait 2m; expect told nadia; wait 1h; ignore; set sensor.cat_feeder_battery=12; wait 2m; expect told nadia
      not_a_battery: at Mon 12:00; set sensor.litter_drawer=5; wait 5m; expect nothing

  - id: lock_battery_colin
    kind: battery
    rule: Colin deals with the front door lock, so he should get the alert on his phone when its battery goes under 25 percent.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.front_door_lock_battery, below: 25}
        actions: {action: notify.mobile_app_colin_phone, data: {message: The front door lock battery is low}}
    scenarios:
      runs_down: at Thu 12:00; set sensor.front_door_lock_battery=27; wait 5m; expect nothing; set sensor.front_door_lock_battery=23; wait 2m; expect notified colin
      other_battery: at Thu 12:00; set sensor.cat_feeder_battery=10; wait 5m; expect nothing

  - id: litter_drawer
    kind: threshold
    rule: Once the litter robot drawer is more than 85% full, send Tess a notification. She's the one who wanted a cat.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.litter_drawer, above: 85}
        actions: {action: notify.mobile_app_tess_phone, data: {message: Please empty the litter drawer}}
    scenarios:
      fills: at Wed 17:00; set sensor.litter_drawer=83; wait 5m; expect nothing; set sensor.litter_drawer=88; wait 2m; expect notified tess; set sensor.litter_drawer=0; wait 5m; expect nothing

  - id: leak
    kind: safety
    rule: If either leak sensor gets wet, shut off the water and alert my phone and Colin's right away. We can't afford to flood the unit below us.
    reference:
      - triggers: {trigger: state, entity_id: [binary_sensor.washer_leak, binary_sensor.kitchen_sink_leak], to: "on"}
        actions:
          - {action: valve.close_valve, target: {entity_id: valve.water_main}}
          - {action: notify.mobile_app_nadia_phone, data: {message: Leak detected and water shut off}}
          - {action: notify.mobile_app_colin_phone, data: {message: Leak detected and water shut off}}
    scenarios:
      washer: at Mon 03:00; set binary_sensor.washer_leak=on; wait 10s; expect valve.water_main=closed; expect notified nadia colin
      sink: at Fri 13:00; given person.*=not_home; set binary_sensor.kitchen_sink_leak=on; wait 10s; expect valve.water_main=closed; expect notified nadia colin
      steamy: at Mon 07:00; set sensor.bathroom_humidity=95; wait 5m; expect nothing

  - id: fridge_open
    kind: left_open
    rule: If somebody leaves the fridge open for 3 minutes, make an announcement.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 3}}
        actions: {action: tts.speak, target: {entity_id: tts.home}, data: {media_player_entity_id: media_player.kitchen_speaker, message: The fridge is open}}
    scenarios:
      left_open: at Sat 15:00; set binary_sensor.fridge_door=on; wait 2m30s; expect nothing; wait 1m; expect announced
      closed_in_time: at Sat 15:00; set binary_sensor.fridge_door=on; wait 2m; set binary_sensor.fridge_door=off; wait 5m; expect nothing

  - id: liquor_cabinet
    kind: notification
    rule: I'd like a heads up on my phone if the liquor cabinet gets opened while Colin and I are both out.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.liquor_cabinet, to: "on"}
        conditions: "{{ not is_state('person.nadia', 'home') and not is_state('person.colin', 'home') }}"
        actions: {action: notify.mobile_app_nadia_phone, data: {message: The liquor cabinet was opened}}
    scenarios:
      date_night: at Sat 21:00; given person.nadia=not_home person.colin=not_home; set binary_sensor.liquor_cabinet=on; wait 30s; expect notified nadia; forbid announced
      colin_home: at Sat 21:00; given person.nadia=not_home; set binary_sensor.liquor_cabinet=on; wait 2m; expect nothing
      nadia_home: at Sat 21:00; given person.colin=not_home; set binary_sensor.liquor_cabinet=on; wait 2m; expect nothing

  - id: doorbell_pauses_tv
    kind: event
    rule: Pause the TV when the doorbell rings, we keep missing deliveries.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.doorbell, to: "on"}
        conditions: {condition: state, entity_id: media_player.living_room_tv, state: playing}
        actions: {action: media_player.media_pause, target: {entity_id: media_player.living_room_tv}}
    scenarios:
      delivery: at Fri 19:00; given media_player.living_room_tv=playing media_player.tess_speaker=playing; set binary_sensor.doorbell=on; set binary_sensor.doorbell=off; expect media_player.living_room_tv=paused media_player.tess_speaker=playing
      door_opens: at Fri 19:00; given media_player.living_room_tv=playing; set binary_sensor.front_door=on; wait 1m; expect nothing

  - id: bedroom_warm
    kind: threshold
    rule: Upstairs gets so stuffy. If our bedroom goes above 75, start the ceiling fan.
    reference:
      - triggers: {trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 75}
        actions: {action: fan.turn_on, target: {entity_id: fan.bedroom_ceiling}}
    scenarios:
      warms: at Thu 15:00; set sensor.bedroom_temperature=74; wait 5m; expect nothing; set sensor.bedroom_temperature=76; wait 2m; expect fan.bedroom_ceiling=on
      warm_outside: at Thu 15:00; set sensor.outdoor_temperature=80; wait 5m; expect nothing

  - id: balcony_door_heat
    kind: left_open
    rule: When the balcony door's been open for 10 minutes, turn off the heat. We're not paying to heat all of Capitol Hill.
    reference:
      - triggers: {trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 10}}
        actions: {action: climate.set_hvac_mode, target: {entity_id: climate.thermostat}, data: {hvac_mode: "off"}}
    scenarios:
      left_open: at Sun 13:00; set binary_sensor.balcony_door=on; wait 9m; expect nothing; wait 2m; expect climate.thermostat=off
      quick_trip: at Sun 13:00; set binary_sensor.balcony_door=on; wait 4m; set binary_sensor.balcony_door=off; wait 15m; expect nothing

  - {id: garage_door, kind: question, rule: Always close the garage door if it's still open at 10pm., question: The home has no garage door.}
  - {id: which_bedside_lamp, kind: question, rule: Have the lamp come on at 6:30 every morning., question: "There is a floor lamp, a desk lamp and two bedside lamps."}
  - {id: cozy, kind: question, rule: I just want the place to feel cozy when it's miserable out., question: "No device, setting or condition is given."}
  - {id: oven_on, kind: question, rule: Never let the oven stay on after we've all left. I've turned the car around for that more than once., question: The home has no oven that can be seen or controlled.}
