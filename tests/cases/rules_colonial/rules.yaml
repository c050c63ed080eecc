labelled_by: model
house:
  latitude: 38.98
  longitude: -94.67
  time_zone: America/Chicago
  monday: 2027-10-11
  people:
  - Greg
  - Denise
  - Kayla
  zones:
  - Work
  - School
  - Hardware Store
  tags:
    Dog Food Bin: 7c1f52aa-dog
    Washer Lid: 19be03d4-wash
rules:
- id: porch_dusk
  kind: ordinary
  rule: The front porch light needs to be on from 20 minutes before sunset until 10:45 at night.
  reference:
  - triggers:
      trigger: sun
      event: sunset
      offset: -00:20:00
    actions:
      action: light.turn_on
      target:
        entity_id: light.front_porch_2
  - triggers:
      trigger: time
      at: '22:45:00'
    actions:
      action: light.turn_off
      target:
        entity_id: light.front_porch_2
  scenarios:
    evening: at Tue 17:30; until sunset-24m; expect nothing; wait 7m; expect light.front_porch_2=on; until 22:42; expect nothing; until 22:48; expect light.front_porch_2=off
- id: mudroom_motion
  kind: ordinary
  rule: Motion in the mudroom turns that light on, and it goes back off once there's been no motion for four minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.mud_pir
      to: 'on'
    actions:
      action: light.turn_on
      target:
        entity_id: light.zooz_zen71_mud
  - triggers:
      trigger: state
      entity_id: binary_sensor.mud_pir
      to: 'off'
      for:
        minutes: 4
    actions:
      action: light.turn_off
      target:
        entity_id: light.zooz_zen71_mud
  scenarios:
    pass_through: at Mon 19:40; set binary_sensor.mud_pir=on; expect light.zooz_zen71_mud=on; wait 1m; set binary_sensor.mud_pir=off; wait 3m; expect nothing; wait 2m; expect light.zooz_zen71_mud=off
    comes_back: at Mon 19:40; set binary_sensor.mud_pir=on; expect light.zooz_zen71_mud=on; set binary_sensor.mud_pir=off; wait 3m; set binary_sensor.mud_pir=on; wait 6m; expect nothing; set binary_sensor.mud_pir=off;
      wait 5m; expect light.zooz_zen71_mud=off
- id: gate_open
  kind: ordinary
  rule: Denise and I should both get a notification if the side gate stands open for three minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.side_gate_yolink
      to: 'on'
      for:
        minutes: 3
    actions:
    - action: notify.mobile_app_greg_phone
      data:
        message: The side gate is open
    - action: notify.mobile_app_denise_phone
      data:
        message: The side gate is open
  scenarios:
    open: at Sat 11:00; set binary_sensor.side_gate_yolink=on; wait 2m; expect nothing; wait 2m; expect notified greg; expect notified denise
    shut: at Sat 11:00; set binary_sensor.side_gate_yolink=on; wait 2m; set binary_sensor.side_gate_yolink=off; wait 10m; expect nothing
- id: dehumidifier
  kind: ordinary
  rule: Kick the dehumidifier on when basement humidity climbs past 60%, and don't shut it off until it's under 50%.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.bsmt_rh
      above: 60
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.sonoff_s31_relay_3
  - triggers:
      trigger: numeric_state
      entity_id: sensor.bsmt_rh
      below: 50
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.sonoff_s31_relay_3
  scenarios:
    cycle: at Wed 13:00; set sensor.bsmt_rh=58; wait 5m; expect nothing; set sensor.bsmt_rh=63; wait 1m; expect switch.sonoff_s31_relay_3=on; set sensor.bsmt_rh=54; wait 10m; expect nothing; set sensor.bsmt_rh=48;
      wait 1m; expect switch.sonoff_s31_relay_3=off
- id: vacuum_days
  kind: ordinary
  rule: Tuesdays and Fridays at 10:15 in the morning, send the Roborock out, provided nobody's home.
  reference:
  - triggers:
      trigger: time
      at: '10:15:00'
    conditions:
    - condition: time
      weekday:
      - tue
      - fri
    - condition: template
      value_template: '{{ states.person | selectattr(''state'',''eq'',''home'') | list | count == 0 }}'
    actions:
      action: vacuum.start
      target:
        entity_id: vacuum.roborock_q5
  scenarios:
    tuesday: at Tue 10:10; given person.*=not_home; wait 7m; expect vacuum.roborock_q5=cleaning
    friday: at Fri 10:10; given person.greg=Work person.denise=not_home person.kayla=School; wait 7m; expect vacuum.roborock_q5=cleaning
    thursday: at Thu 10:10; given person.*=not_home; wait 10m; expect nothing
    kayla_home: at Tue 10:10; given person.greg=not_home person.denise=not_home; wait 10m; expect nothing
- id: back_relock
  kind: ordinary
  rule: Once the back door has been both shut and unlocked for ten minutes straight, lock it.
  reference:
  - triggers:
      trigger: template
      value_template: '{{ is_state(''lock.yale_assure_2'',''unlocked'') and is_state(''binary_sensor.contact_sensor_41902'',''off'') }}'
      for:
        minutes: 10
    actions:
      action: lock.lock
      target:
        entity_id: lock.yale_assure_2
  scenarios:
    plain: at Sun 14:00; set lock.yale_assure_2=unlocked; wait 9m; expect nothing; wait 2m; expect lock.yale_assure_2=locked
    propped: at Sun 14:00; set lock.yale_assure_2=unlocked; set binary_sensor.contact_sensor_41902=on; wait 20m; expect nothing; set binary_sensor.contact_sensor_41902=off; wait 8m; expect nothing; wait
      3m; expect lock.yale_assure_2=locked
- id: smoke
  kind: ordinary
  rule: In case of smoke, I want the upstairs hall and foyer lights on and the attic fan off.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.zcombo_smoke
      to: 'on'
    actions:
    - action: light.turn_on
      target:
        entity_id: light.up_hall_dimmer
    - action: light.turn_on
      target:
        entity_id: light.foyer_chandelier
    - action: fan.turn_off
      target:
        entity_id: fan.quietcool
  scenarios:
    alarm: at Thu 02:00; given fan.quietcool=on; wait 5m; expect nothing; set binary_sensor.zcombo_smoke=on; expect light.up_hall_dimmer=on light.foyer_chandelier=on fan.quietcool=off
- id: recirc
  kind: ordinary
  rule: Run the hot water recirc pump from 5:45 to 7:15 a.m., Monday through Friday only.
  reference:
  - triggers:
      trigger: time
      at: 05:45:00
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
        entity_id: switch.recirc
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
      action: switch.turn_off
      target:
        entity_id: switch.recirc
  scenarios:
    weekday: at Wed 05:35; until 05:43; expect nothing; until 05:47; expect switch.recirc=on; until 07:13; expect nothing; until 07:17; expect switch.recirc=off
    weekend: at Sat 05:35; until 06:30; expect nothing
- id: garage_outlets
  kind: trap
  rule: Cut power to the garage outlets at 9:30 every night, other than the one keeping the meat frozen.
  reference:
  - triggers:
      trigger: time
      at: '21:30:00'
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.tp_link_strip_plug_1
    - action: switch.turn_off
      target:
        entity_id: switch.tp_link_strip_plug_2
  scenarios:
    night: at Mon 21:20; given switch.tp_link_strip_plug_1=on switch.tp_link_strip_plug_2=on switch.sonoff_s31_relay_3=on; until 21:28; expect nothing; until 21:33; expect switch.tp_link_strip_plug_1=off
      switch.tp_link_strip_plug_2=off switch.kp115_2=on
- id: leak_shutoff
  kind: trap
  rule: Any leak sensor getting wet should close the main water shutoff. It stays closed after things dry out, until I open it myself.
  reference:
  - triggers:
      trigger: state
      entity_id:
      - binary_sensor.leak_1
      - binary_sensor.leak_2
      - binary_sensor.flood_sensor_water_alarm
      to: 'on'
    actions:
      action: valve.close_valve
      target:
        entity_id: valve.zooz_titan
  scenarios:
    washer: at Tue 15:00; set binary_sensor.flood_sensor_water_alarm=on; expect valve.zooz_titan=closed; wait 5m; set binary_sensor.flood_sensor_water_alarm=off; wait 1h; expect valve.zooz_titan=closed
    heater: at Tue 03:00; set binary_sensor.leak_1=on; expect valve.zooz_titan=closed
    dishwasher: at Tue 20:00; set binary_sensor.leak_2=on; expect valve.zooz_titan=closed
    dropout: at Tue 15:00; set binary_sensor.leak_2=unavailable; wait 2m; set binary_sensor.leak_2=off; wait 2m; expect nothing
- id: arrival_garage
  kind: trap
  rule: Open the garage door as I get home, but never between 11 p.m. and 5 a.m., and not when my location just comes back from being unknown or unavailable.
  reference:
  - triggers:
      trigger: state
      entity_id: person.greg
      to: home
      not_from:
      - unknown
      - unavailable
    conditions:
      condition: time
      after: 05:00:00
      before: '23:00:00'
    actions:
      action: cover.open_cover
      target:
        entity_id: cover.ratgdov25i_4c1e_door
  scenarios:
    home: at Wed 17:20; given person.greg=not_home; set person.greg=home; expect cover.ratgdov25i_4c1e_door=open
    from_zone: at Sat 10:20; given person.greg="Hardware Store"; set person.greg=home; expect cover.ratgdov25i_4c1e_door=open
    late: at Wed 23:30; given person.greg=not_home; set person.greg=home; wait 2m; expect nothing
    early: at Thu 03:30; given person.greg=not_home; set person.greg=home; wait 2m; expect nothing
    glitch: at Wed 14:00; set person.greg=unknown; wait 10m; set person.greg=home; wait 2m; set person.greg=unavailable; wait 10m; set person.greg=home; wait 2m; expect nothing
    denise: at Wed 17:20; given person.denise=not_home; set person.denise=home; wait 2m; expect nothing
- id: heater_cutoff
  kind: trap
  rule: The office space heater is only allowed to run while somebody's in there, so kill it after the room has been empty five minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.fp2_a1b2_presence
      to: 'off'
      for:
        minutes: 5
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.christmas_tree
  scenarios:
    leaves: at Mon 11:00; given binary_sensor.fp2_a1b2_presence=on switch.christmas_tree=on; set binary_sensor.fp2_a1b2_presence=off; wait 4m; expect nothing; wait 2m; expect switch.christmas_tree=off
    no_auto_on: at Mon 09:00; given sensor.h5075_c3d7_temperature=61; set binary_sensor.fp2_a1b2_presence=on; wait 15m; expect nothing
    short_break: at Mon 11:00; given binary_sensor.fp2_a1b2_presence=on switch.christmas_tree=on; set binary_sensor.fp2_a1b2_presence=off; wait 3m; set binary_sensor.fp2_a1b2_presence=on; wait 10m; expect
      nothing
- id: last_out
  kind: trap
  rule: Arm the Ring in away mode after we've all left, except when Guest Mode is on.
  reference:
  - triggers:
      trigger: state
      entity_id:
      - person.greg
      - person.denise
      - person.kayla
      from: home
    conditions:
    - condition: template
      value_template: '{{ states.person | selectattr(''state'',''eq'',''home'') | list | count == 0 }}'
    - condition: state
      entity_id: input_boolean.guest_mode
      state: 'off'
    actions:
      action: alarm_control_panel.alarm_arm_away
      target:
        entity_id: alarm_control_panel.ring_alarm
  scenarios:
    one_by_one: at Tue 07:30; set person.greg=not_home person.denise=not_home; wait 15m; expect nothing; set person.kayla=not_home; wait 6m; expect alarm_control_panel.ring_alarm=armed_away
    zones: at Tue 08:30; given person.greg=Work person.kayla=School; set person.denise=not_home; wait 6m; expect alarm_control_panel.ring_alarm=armed_away
    guests: at Sat 09:30; given input_boolean.guest_mode=on; set person.*=not_home; wait 15m; expect nothing
- id: attic_fan_guard
  kind: trap
  rule: Don't let the attic fan run with both of the upstairs windows closed; shut it right off if that ever happens.
  reference:
  - triggers:
      trigger: template
      value_template: '{{ is_state(''fan.quietcool'',''on'') and is_state(''binary_sensor.lumi_magnet_aq2_opening'',''off'') and is_state(''binary_sensor.lumi_magnet_aq2_opening_2'',''off'') }}'
    actions:
      action: fan.turn_off
      target:
        entity_id: fan.quietcool
  scenarios:
    closing: at Sun 20:00; given fan.quietcool=on binary_sensor.lumi_magnet_aq2_opening=on binary_sensor.lumi_magnet_aq2_opening_2=on; set binary_sensor.lumi_magnet_aq2_opening=off; wait 2m; expect nothing;
      set binary_sensor.lumi_magnet_aq2_opening_2=off; wait 20s; expect fan.quietcool=off
    started_shut: at Sun 20:00; set fan.quietcool=on; wait 20s; expect fan.quietcool=off
    downstairs_only: at Sun 20:00; given binary_sensor.lumi_magnet_aq2_opening_3=on; set fan.quietcool=on; wait 20s; expect fan.quietcool=off
    no_auto_on: at Sun 20:00; set binary_sensor.lumi_magnet_aq2_opening_2=on; wait 2m; expect nothing; set fan.quietcool=on; wait 2m; expect fan.quietcool=on
- id: freezer_reading
  kind: live_values
  rule: If the chest freezer sits above 15 degrees for 20 minutes, text me what it's reading.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.yolink_thsensor_temperature
      above: 15
      for:
        minutes: 20
    actions:
      action: notify.mobile_app_greg_phone
      data:
        message: The chest freezer is at {{ states('sensor.yolink_thsensor_temperature') }} degrees
  scenarios:
    warm: at Thu 13:00; set sensor.yolink_thsensor_temperature=18; wait 10m; set sensor.yolink_thsensor_temperature=23; wait 8m; expect nothing; wait 4m; expect notified greg saying 23
    blip: at Thu 13:00; set sensor.yolink_thsensor_temperature=18; wait 10m; set sensor.yolink_thsensor_temperature=4; wait 30m; expect nothing
- id: windows_list
  kind: live_values
  rule: At 9:45 p.m., send me the names of any windows that are still open. No message if they're all shut.
  reference:
  - triggers:
      trigger: time
      at: '21:45:00'
    conditions:
      condition: state
      entity_id:
      - binary_sensor.lumi_magnet_aq2_opening
      - binary_sensor.lumi_magnet_aq2_opening_2
      - binary_sensor.lumi_magnet_aq2_opening_3
      state: 'on'
      match: any
    actions:
      action: notify.mobile_app_greg_phone
      data:
        message: Still open - {{ expand('binary_sensor.lumi_magnet_aq2_opening','binary_sensor.lumi_magnet_aq2_opening_2','binary_sensor.lumi_magnet_aq2_opening_3') | selectattr('state','eq','on') | map(attribute='name')
          | join(', ') }}
  scenarios:
    two: at Mon 21:40; given binary_sensor.lumi_magnet_aq2_opening_2=on binary_sensor.lumi_magnet_aq2_opening_3=on; wait 7m; expect notified greg saying kayla office without master
    one: at Mon 21:40; given binary_sensor.lumi_magnet_aq2_opening=on; wait 7m; expect notified greg saying master without kayla office
    none: at Mon 21:40; wait 10m; expect nothing
- id: car_unplugged
  kind: live_values
  rule: Remind Denise at 8:30 p.m. to plug in the Equinox if it's unplugged and under 50%, with the actual charge in the message.
  reference:
  - triggers:
      trigger: time
      at: '20:30:00'
    conditions:
    - condition: state
      entity_id: binary_sensor.equinox_ev_plug_state
      state: 'off'
    - condition: numeric_state
      entity_id: sensor.equinox_ev_battery_level
      below: 50
    actions:
      action: notify.mobile_app_denise_phone
      data:
        message: Plug in the Equinox. It is at {{ states('sensor.equinox_ev_battery_level') }}%
  scenarios:
    low: at Tue 20:25; given sensor.equinox_ev_battery_level=37; wait 7m; expect told denise saying 37
    plugged: at Tue 20:25; given sensor.equinox_ev_battery_level=37 binary_sensor.equinox_ev_plug_state=on; wait 10m; expect nothing
    full: at Tue 20:25; wait 10m; expect nothing
- id: sunday_status
  kind: live_values
  rule: What I'd like on Sundays at 9 a.m. is one notification with the softener salt level and the basement humidity.
  reference:
  - triggers:
      trigger: time
      at: 09:00:00
    conditions:
      condition: time
      weekday: sun
    actions:
      action: notify.mobile_app_greg_phone
      data:
        message: Salt {{ states('sensor.salt_tank_level') }}%, basement humidity {{ states('sensor.bsmt_rh') }}%
  scenarios:
    sunday: at Sun 08:55; given sensor.salt_tank_level=41 sensor.bsmt_rh=57; wait 7m; expect notified greg saying 41 57
    saturday: at Sat 08:55; wait 10m; expect nothing
- id: gust
  kind: live_values
  rule: Gusts over 35 mph call for an announcement on the kitchen speaker that gives the wind speed, as long as it's between 7 a.m. and 9 p.m.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.tempest_st_0009_wind_gust
      above: 35
    conditions:
      condition: time
      after: 07:00:00
      before: '21:00:00'
    actions:
      action: tts.speak
      target:
        entity_id: tts.home
      data:
        media_player_entity_id: media_player.sonos_one_2
        message: Wind is gusting to {{ states('sensor.tempest_st_0009_wind_gust') }} miles per hour
  scenarios:
    day: at Fri 15:00; set sensor.tempest_st_0009_wind_gust=31; wait 2m; expect nothing; set sensor.tempest_st_0009_wind_gust=43; wait 1m; expect announced saying 43
    night: at Fri 22:30; set sensor.tempest_st_0009_wind_gust=43; wait 5m; expect nothing
- id: ask_garage
  kind: ask_on_phone
  rule: After the garage door has been up 20 minutes, ask on my phone whether to close it, with Close and Leave It buttons. It only moves if I hit Close.
  reference:
  - triggers:
      trigger: state
      entity_id: cover.ratgdov25i_4c1e_door
      to: open
      for:
        minutes: 20
    actions:
    - action: notify.mobile_app_greg_phone
      data:
        message: Close the garage door?
        data:
          actions:
          - action: CLOSE
            title: Close
          - action: LEAVE_IT
            title: Leave It
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
      timeout:
        minutes: 60
    - if:
        condition: template
        value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''CLOSE'' }}'
      then:
        action: cover.close_cover
        target:
          entity_id: cover.ratgdov25i_4c1e_door
  scenarios:
    close: at Sat 13:00; set cover.ratgdov25i_4c1e_door=open; wait 18m; expect nothing; wait 3m; expect notified greg; expect cover.ratgdov25i_4c1e_door=open; tap close; expect cover.ratgdov25i_4c1e_door=closed
    leave: at Sat 13:00; set cover.ratgdov25i_4c1e_door=open; wait 21m; expect notified greg; tap leave; wait 10m; expect cover.ratgdov25i_4c1e_door=open
    silence: at Sat 13:00; set cover.ratgdov25i_4c1e_door=open; wait 21m; expect notified greg; wait 2h; expect cover.ratgdov25i_4c1e_door=open
- id: ask_front_lock
  kind: ask_on_phone
  rule: If the front door is unlocked at 10 p.m., give me a Lock Now / Not Tonight choice on my phone, and go ahead and lock it if I haven't answered in ten minutes.
  reference:
  - triggers:
      trigger: time
      at: '22:00:00'
    conditions:
      condition: state
      entity_id: lock.touchscreen_deadbolt
      state: unlocked
    actions:
    - action: notify.mobile_app_greg_phone
      data:
        message: The front door is unlocked
        data:
          actions:
          - action: LOCK_NOW
            title: Lock Now
          - action: NOT_TONIGHT
            title: Not Tonight
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
      timeout:
        minutes: 10
    - if:
        not:
        - condition: template
          value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''NOT_TONIGHT'' }}'
      then:
        action: lock.lock
        target:
          entity_id: lock.touchscreen_deadbolt
  scenarios:
    lock: at Wed 21:58; given lock.touchscreen_deadbolt=unlocked; wait 3m; expect notified greg; tap lock; expect lock.touchscreen_deadbolt=locked
    decline: at Wed 21:58; given lock.touchscreen_deadbolt=unlocked; wait 3m; expect notified greg; tap tonight; wait 20m; expect lock.touchscreen_deadbolt=unlocked
    silence: at Wed 21:58; given lock.touchscreen_deadbolt=unlocked; wait 3m; expect notified greg; until 22:08; expect lock.touchscreen_deadbolt=unlocked; until 22:12; expect lock.touchscreen_deadbolt=locked
    locked: at Wed 21:58; wait 20m; expect nothing
- id: ask_salt
  kind: ask_on_phone
  rule: When the softener salt drops below 20%, notify me with an Add to List button that puts softener salt on the shopping list.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.salt_tank_level
      below: 20
    actions:
    - action: notify.mobile_app_greg_phone
      data:
        message: Softener salt is low
        data:
          actions:
          - action: ADD_TO_LIST
            title: Add to List
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
      timeout:
        minutes: 600
    - if:
        condition: template
        value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''ADD_TO_LIST'' }}'
      then:
        action: todo.add_item
        target:
          entity_id: todo.shopping_list
        data:
          item: Softener salt
  scenarios:
    add: at Thu 12:00; set sensor.salt_tank_level=24; wait 2m; expect nothing; set sensor.salt_tank_level=18; wait 1m; expect notified greg; expect todo.shopping_list=0; tap add; expect todo.shopping_list=1
    ignore: at Thu 12:00; set sensor.salt_tank_level=18; wait 1m; expect notified greg; wait 1h; expect todo.shopping_list=0
- id: ask_work_heat
  kind: ask_on_phone
  rule: As I leave work, check with me by phone, Yes or No, before bumping the thermostat to 71.
  reference:
  - triggers:
      trigger: state
      entity_id: person.greg
      from: Work
    actions:
    - action: notify.mobile_app_greg_phone
      data:
        message: Set the thermostat to 71?
        data:
          actions:
          - action: 'YES'
            title: 'Yes'
          - action: 'NO'
            title: 'No'
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
      timeout:
        minutes: 30
    - if:
        condition: template
        value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''YES'' }}'
      then:
        action: climate.set_temperature
        target:
          entity_id: climate.my_ecobee
        data:
          temperature: 71
  scenarios:
    agreed: at Mon 17:05; given person.greg=Work climate.my_ecobee.temperature=63; set person.greg=not_home; wait 1m; expect notified greg; expect climate.my_ecobee.temperature=63; tap yes; expect climate.my_ecobee.temperature=71
    declined: at Mon 17:05; given person.greg=Work climate.my_ecobee.temperature=63; set person.greg=not_home; wait 1m; expect notified greg; tap no; wait 45m; expect climate.my_ecobee.temperature=63
    arriving: at Mon 08:05; given person.greg=not_home; set person.greg=Work; wait 5m; expect nothing
- id: ask_washer_snooze
  kind: ask_on_phone
  rule: Ping me when the washer finishes, with buttons for Done and Snooze. Snooze gets me the reminder again in half an hour.
  reference:
  - triggers:
      trigger: state
      entity_id: sensor.front_load_washer_run_state
      to: finished
    mode: restart
    actions:
    - repeat:
        sequence:
        - action: notify.mobile_app_greg_phone
          data:
            message: The washer is finished
            data:
              actions:
              - action: DONE
                title: Done
              - action: SNOOZE
                title: Snooze
        - wait_for_trigger:
          - trigger: event
            event_type: mobile_app_notification_action
          timeout:
            minutes: 240
        - if:
            not:
            - condition: template
              value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''SNOOZE'' }}'
          then:
            stop: Not snoozed
        - delay:
            minutes: 30
        count: 50
  scenarios:
    snooze: at Sun 11:00; given sensor.front_load_washer_run_state=running; set sensor.front_load_washer_run_state=finished; wait 1m; expect notified greg; tap snooze; wait 1m; ignore; wait 27m; forbid
      notified; wait 4m; expect notified greg
    done: at Sun 11:00; given sensor.front_load_washer_run_state=running; set sensor.front_load_washer_run_state=finished; wait 1m; expect notified greg; tap done; wait 1m; ignore; wait 45m; expect nothing
    starting: at Sun 11:00; set sensor.front_load_washer_run_state=running; wait 5m; expect nothing
- id: night_temp
  kind: helpers
  rule: Switching House Mode to Night should set the thermostat to whatever number I have in Night Temp.
  reference:
  - triggers:
      trigger: state
      entity_id: input_select.house_mode
      to: Night
    actions:
      action: climate.set_temperature
      target:
        entity_id: climate.my_ecobee
      data:
        temperature: '{{ states(''input_number.night_temp'') | float }}'
  scenarios:
    usual: at Mon 22:10; set input_select.house_mode=Night; expect climate.my_ecobee.temperature=64
    changed: at Mon 22:10; set input_number.night_temp=61; wait 1m; expect nothing; set input_select.house_mode=Night; expect climate.my_ecobee.temperature=61
    other: at Mon 09:10; set input_select.house_mode=Away; wait 2m; expect nothing
- id: coffee_time
  kind: helpers
  rule: Unless House Mode is on Vacation, start the coffee maker at the time set in Coffee Time and turn it off 50 minutes later.
  reference:
  - triggers:
      trigger: time
      at: input_datetime.coffee_time
    conditions:
      not:
      - condition: state
        entity_id: input_select.house_mode
        state: Vacation
    actions:
    - action: switch.turn_on
      target:
        entity_id: switch.wemo_mini_coffee
    - delay:
        minutes: 50
    - action: switch.turn_off
      target:
        entity_id: switch.wemo_mini_coffee
  scenarios:
    usual: at Tue 06:00; given input_select.house_mode=Night; until 06:08; expect nothing; until 06:12; expect switch.wemo_mini_coffee=on; until 06:58; expect nothing; until 07:03; expect switch.wemo_mini_coffee=off
    moved: at Sat 06:00; set input_datetime.coffee_time=07:30:00; until 07:28; expect nothing; until 07:32; expect switch.wemo_mini_coffee=on
    vacation: at Tue 06:00; given input_select.house_mode=Vacation; until 06:30; expect nothing
- id: compressor_timer
  kind: helpers
  rule: Start the Compressor Timer whenever the air compressor gets switched on, and switch the compressor off when that timer runs out.
  reference:
  - triggers:
      trigger: state
      entity_id: switch.tp_link_strip_plug_2
      to: 'on'
    actions:
      action: timer.start
      target:
        entity_id: timer.compressor
  - triggers:
      trigger: event
      event_type: timer.finished
      event_data:
        entity_id: timer.compressor
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.tp_link_strip_plug_2
  scenarios:
    runs_out: at Sat 10:00; set switch.tp_link_strip_plug_2=on; expect timer.compressor=active; wait 43m; expect switch.tp_link_strip_plug_2=on; wait 3m; expect switch.tp_link_strip_plug_2=off timer.compressor=idle
    other_outlet: at Sat 10:00; set switch.tp_link_strip_plug_1=on; wait 2m; expect nothing
- id: washer_count
  kind: helpers
  rule: Add one to Washer Loads for each load the washer finishes. At 30, tell me to run a tub clean and start the count over from zero.
  reference:
  - triggers:
      trigger: state
      entity_id: sensor.front_load_washer_run_state
      to: finished
    actions:
    - action: counter.increment
      target:
        entity_id: counter.washer_loads
    - if:
        condition: numeric_state
        entity_id: counter.washer_loads
        above: 29
      then:
      - action: notify.mobile_app_greg_phone
        data:
          message: Run a tub clean
      - action: counter.set_value
        target:
          entity_id: counter.washer_loads
        data:
          value: 0
  scenarios:
    one: at Sun 10:00; set sensor.front_load_washer_run_state=running; wait 40m; expect nothing; set sensor.front_load_washer_run_state=finished; wait 1m; expect counter.washer_loads=12; forbid told
    thirty: at Sun 10:00; given counter.washer_loads=28 sensor.front_load_washer_run_state=running; set sensor.front_load_washer_run_state=finished; wait 1m; expect counter.washer_loads=29; forbid told;
      set sensor.front_load_washer_run_state=idle; wait 5m; set sensor.front_load_washer_run_state=running; wait 40m; set sensor.front_load_washer_run_state=finished; wait 1m; expect told greg; expect counter.washer_loads=0
- id: mode_vacation
  kind: helpers
  rule: For as long as House Mode is Vacation, the main water stays shut off; open it back up when the mode changes from Vacation to anything else.
  reference:
  - triggers:
      trigger: state
      entity_id: input_select.house_mode
      to: Vacation
    actions:
      action: valve.close_valve
      target:
        entity_id: valve.zooz_titan
  - triggers:
      trigger: state
      entity_id: input_select.house_mode
      from: Vacation
      to:
      - Home
      - Away
      - Night
    actions:
      action: valve.open_valve
      target:
        entity_id: valve.zooz_titan
  scenarios:
    trip: at Fri 08:00; set input_select.house_mode=Vacation; expect valve.zooz_titan=closed; wait 1h; expect nothing; set input_select.house_mode=Night; expect valve.zooz_titan=open
    shut_for_repairs: at Fri 08:00; given valve.zooz_titan=closed; set input_select.house_mode=Away; wait 1m; set input_select.house_mode=Home; wait 1m; expect nothing
- id: bedside_button
  kind: buttons_and_tags
  rule: One click of the bedside button toggles my nightstand lamp, and holding it runs Goodnight.
  reference:
  - triggers:
      trigger: state
      entity_id: event.aqara_mini_switch_action
    mode: queued
    actions:
    - if:
        condition: template
        value_template: '{{ trigger.to_state.attributes.event_type == ''single'' }}'
      then:
        action: light.toggle
        target:
          entity_id: light.hue_ambiance_lamp_1
    - if:
        condition: template
        value_template: '{{ trigger.to_state.attributes.event_type == ''hold'' }}'
      then:
        action: script.turn_on
        target:
          entity_id: script.1698241177031
  scenarios:
    clicks: at Mon 22:00; set event.aqara_mini_switch_action=single; expect light.hue_ambiance_lamp_1=on script.1698241177031.runs=0; wait 1m; set event.aqara_mini_switch_action=single; expect light.hue_ambiance_lamp_1=off
    hold: at Mon 22:00; set event.aqara_mini_switch_action=hold; expect script.1698241177031.runs=1 light.hue_ambiance_lamp_1=off
    double: at Mon 22:00; set event.aqara_mini_switch_action=double; wait 1m; expect nothing
- id: mudroom_button
  kind: buttons_and_tags
  rule: Double-pressing the mudroom button should open the garage door right then and close it three minutes later.
  reference:
  - triggers:
      trigger: state
      entity_id: event.flic_bh16_d4
    conditions:
      condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''double'' }}'
    actions:
    - action: cover.open_cover
      target:
        entity_id: cover.ratgdov25i_4c1e_door
    - delay:
        minutes: 3
    - action: cover.close_cover
      target:
        entity_id: cover.ratgdov25i_4c1e_door
  scenarios:
    twice: at Tue 07:20; set event.flic_bh16_d4=double; expect cover.ratgdov25i_4c1e_door=open; wait 2m30s; expect nothing; wait 1m; expect cover.ratgdov25i_4c1e_door=closed; wait 20m; set event.flic_bh16_d4=double;
      expect cover.ratgdov25i_4c1e_door=open
    other: at Tue 07:20; set event.flic_bh16_d4=single; wait 1m; set event.aqara_mini_switch_action=double; wait 1m; expect nothing
- id: dog_tag
  kind: buttons_and_tags
  rule: Scanning the tag on the dog food bin turns on Dog Fed. If it was already on, send me a warning that he's already eaten.
  reference:
  - triggers:
      trigger: tag
      tag_id: 7c1f52aa-dog
    actions:
    - if:
        condition: state
        entity_id: input_boolean.dog_fed
        state: 'on'
      then:
        action: notify.mobile_app_greg_phone
        data:
          message: The dog has already eaten
      else:
        action: input_boolean.turn_on
        target:
          entity_id: input_boolean.dog_fed
  scenarios:
    twice: at Wed 17:00; scan tag.dog_food_bin; expect input_boolean.dog_fed=on; forbid told; wait 20m; scan tag.dog_food_bin; expect told greg; expect input_boolean.dog_fed=on
    other_tag: at Wed 17:00; scan tag.washer_lid; wait 1m; expect nothing
- id: washer_tag
  kind: buttons_and_tags
  rule: Fifty-five minutes after the washer lid tag is scanned, let Kayla know it's time to move the laundry.
  reference:
  - triggers:
      trigger: tag
      tag_id: 19be03d4-wash
    mode: restart
    actions:
    - delay:
        minutes: 55
    - action: notify.mobile_app_kayla_phone
      data:
        message: Time to move the laundry
  scenarios:
    load: at Sat 09:00; scan tag.washer_lid; wait 53m; expect nothing; wait 4m; expect told kayla
    other_tag: at Sat 09:00; scan tag.dog_food_bin; wait 1h; expect nothing
- id: recycling
  kind: calendars_and_zones
  rule: At 7 p.m. the night before the trash calendar shows Recycling, remind me to put the blue cart out.
  reference:
  - triggers:
      trigger: time
      at: '19:00:00'
    actions:
    - action: calendar.get_events
      target:
        entity_id: calendar.recollect_waste
      data:
        start_date_time: '{{ today_at(''00:01'') + timedelta(days=1) }}'
        duration:
          hours: 23
      response_variable: found
    - condition: template
      value_template: '{{ found[''calendar.recollect_waste''].events | selectattr(''summary'',''search'',''Recycling'') | list | count > 0 }}'
    - action: notify.mobile_app_greg_phone
      data:
        message: Put the blue cart out
  scenarios:
    eve: at Wed 18:50; given calendar.recollect_waste="Thu Recycling"; until 18:58; expect nothing; until 19:03; expect told greg
    yard: at Wed 18:50; given calendar.recollect_waste="Thu Yard Waste"; until 19:10; expect nothing
    same_day: at Thu 18:50; given calendar.recollect_waste="Thu Recycling"; until 19:10; expect nothing
- id: cleaners
  kind: calendars_and_zones
  rule: Unlock the front door at the start of any Family calendar event with "Cleaners" in the title, then lock it when the event ends.
  reference:
  - triggers:
      trigger: calendar
      entity_id: calendar.family_0419
      event: start
    conditions: '{{ ''cleaners'' in trigger.calendar_event.summary | lower }}'
    actions:
      action: lock.unlock
      target:
        entity_id: lock.touchscreen_deadbolt
  - triggers:
      trigger: calendar
      entity_id: calendar.family_0419
      event: end
    conditions: '{{ ''cleaners'' in trigger.calendar_event.summary | lower }}'
    actions:
      action: lock.lock
      target:
        entity_id: lock.touchscreen_deadbolt
  scenarios:
    visit: at Thu 08:30; given calendar.family_0419="Thu 09:00-11:00 House Cleaners (Marta)"; until 08:58; expect nothing; until 09:02; expect lock.touchscreen_deadbolt=unlocked; until 10:58; expect nothing;
      until 11:02; expect lock.touchscreen_deadbolt=locked
    dentist: at Thu 08:30; given calendar.family_0419="Thu 09:00-10:00 Dentist"; until 10:10; expect nothing
- id: workday_kitchen
  kind: calendars_and_zones
  rule: On workdays, holidays not included, the under-cabinet lights come on at 40% at 6:05 a.m.
  reference:
  - triggers:
      trigger: time
      at: 06:05:00
    conditions:
      condition: state
      entity_id: binary_sensor.workday_sensor
      state: 'on'
    actions:
      action: light.turn_on
      target:
        entity_id: light.gledopto_gl_c_006p
      data:
        brightness_pct: 40
  scenarios:
    workday: at Tue 06:00; wait 3m; expect nothing; wait 4m; expect light.gledopto_gl_c_006p=on light.gledopto_gl_c_006p.brightness=98..106
    holiday: at Mon 06:00; given binary_sensor.workday_sensor=off; wait 10m; expect nothing
    weekend: at Sat 06:00; given binary_sensor.workday_sensor=off; wait 10m; expect nothing
- id: not_at_school
  kind: calendars_and_zones
  rule: Denise wants a notification if Kayla leaves school any time before 2:45 p.m.
  reference:
  - triggers:
      trigger: state
      entity_id: person.kayla
      from: School
      not_to:
      - unknown
      - unavailable
    conditions:
      condition: time
      before: '14:45:00'
    actions:
      action: notify.mobile_app_denise_phone
      data:
        message: Kayla has left school
  scenarios:
    early: at Wed 11:40; given person.kayla=School; set person.kayla=not_home; wait 3m; expect notified denise
    dismissal: at Wed 15:05; given person.kayla=School; set person.kayla=not_home; wait 5m; expect nothing
    morning: at Wed 07:20; set person.kayla=not_home; wait 15m; set person.kayla=School; wait 5m; expect nothing
- id: freeze_forecast
  kind: forecasts_media_fades
  rule: Check tomorrow's forecast at 6 each evening, and if the low is under 32, tell me to disconnect the hoses.
  reference:
  - triggers:
      trigger: time
      at: '18:00:00'
    actions:
    - action: weather.get_forecasts
      target:
        entity_id: weather.forecast_home
      data:
        type: daily
      response_variable: fc
    - condition: template
      value_template: '{{ fc[''weather.forecast_home''].forecast[1].templow < 32 }}'
    - action: notify.mobile_app_greg_phone
      data:
        message: Freeze coming. Disconnect the hoses
  scenarios:
    freeze: at Thu 17:55; given weather.forecast_home.tomorrow="sunny 27..49"; wait 7m; expect told greg saying hose
    mild: at Thu 17:55; given weather.forecast_home.today="sunny 28..55" weather.forecast_home.tomorrow="sunny 41..63"; wait 10m; expect nothing
- id: sprinkler_forecast
  kind: forecasts_media_fades
  rule: Water the front lawn for 25 minutes at 5 a.m. on Mondays and Thursdays, skipping it when that day's forecast calls for rain.
  reference:
  - triggers:
      trigger: time
      at: 05:00:00
    conditions:
      condition: time
      weekday:
      - mon
      - thu
    actions:
    - action: weather.get_forecasts
      target:
        entity_id: weather.forecast_home
      data:
        type: daily
      response_variable: fc
    - condition: template
      value_template: '{{ fc[''weather.forecast_home''].forecast[0].condition not in [''rainy'',''pouring'',''lightning-rainy''] }}'
    - action: switch.turn_on
      target:
        entity_id: switch.rachio_zone_1
    - delay:
        minutes: 25
    - action: switch.turn_off
      target:
        entity_id: switch.rachio_zone_1
  scenarios:
    dry: at Thu 04:55; given weather.forecast_home.today="sunny 50..75" weather.forecast_home.tomorrow="rainy 50..62"; until 05:02; expect switch.rachio_zone_1=on; until 05:23; expect nothing; until 05:28;
      expect switch.rachio_zone_1=off
    wet: at Mon 04:55; given weather.forecast_home.today="rainy 50..62"; until 05:10; expect nothing
    downpour: at Mon 04:55; given weather.forecast_home.today="pouring 50..62"; until 05:10; expect nothing
    tuesday: at Tue 04:55; until 05:10; expect nothing
- id: kayla_wake
  kind: forecasts_media_fades
  rule: Starting at 6:20 on weekday mornings, bring Kayla's lamp up gradually so it hits full brightness at 6:40.
  reference:
  - triggers:
      trigger: time
      at: 06:20:00
    conditions:
      condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
      action: light.turn_on
      target:
        entity_id: light.wiz_rgbw_tunable_8a41c2
      data:
        brightness_pct: 100
        transition: 1200
  scenarios:
    weekday: at Tue 06:15; until 06:19; expect nothing; until 06:24; expect light.wiz_rgbw_tunable_8a41c2=on light.wiz_rgbw_tunable_8a41c2.brightness=1..100; until 06:31; expect light.wiz_rgbw_tunable_8a41c2.brightness=60..200;
      until 06:42; expect light.wiz_rgbw_tunable_8a41c2.brightness=248..255
    weekend: at Sun 06:15; until 06:45; expect nothing
- id: saturday_rock
  kind: forecasts_media_fades
  rule: Put Classic Rock Radio on the kitchen Sonos at 25% volume Saturdays at 8:30 a.m., if I'm home and it isn't already playing something.
  reference:
  - triggers:
      trigger: time
      at: 08:30:00
    conditions:
    - condition: time
      weekday: sat
    - condition: state
      entity_id: person.greg
      state: home
    - not:
      - condition: state
        entity_id: media_player.sonos_one_2
        state: playing
    actions:
    - action: media_player.volume_set
      target:
        entity_id: media_player.sonos_one_2
      data:
        volume_level: 0.25
    - action: media_player.select_source
      target:
        entity_id: media_player.sonos_one_2
      data:
        source: Classic Rock Radio
  scenarios:
    plays: at Sat 08:25; wait 7m; expect media_player.sonos_one_2=playing media_player.sonos_one_2.media_title=*classic*rock* media_player.sonos_one_2.volume_level=0.24..0.26
    busy: at Sat 08:25; given media_player.sonos_one_2=playing; wait 10m; expect nothing
    out: at Sat 08:25; given person.greg=not_home; wait 10m; expect nothing
    friday: at Fri 08:25; wait 10m; expect nothing
- id: doorbell_pause
  kind: forecasts_media_fades
  rule: Somebody ringing the doorbell while the family room TV is playing should pause it and bring the floor lamp to 60%.
  reference:
  - triggers:
      trigger: state
      entity_id: event.doorbell_ding
    conditions:
      condition: state
      entity_id: media_player.lg_webos_tv_oled65c2
      state: playing
    actions:
    - action: media_player.media_pause
      target:
        entity_id: media_player.lg_webos_tv_oled65c2
    - action: light.turn_on
      target:
        entity_id: light.hue_color_lamp_3
      data:
        brightness_pct: 60
  scenarios:
    watching: at Fri 20:00; given media_player.lg_webos_tv_oled65c2=playing; set event.doorbell_ding=ring; wait 10s; expect media_player.lg_webos_tv_oled65c2=paused light.hue_color_lamp_3=on light.hue_color_lamp_3.brightness=149..157
    tv_off: at Fri 20:00; set event.doorbell_ding=ring; wait 1m; expect nothing
- id: bath_vs_hall
  kind: comparisons
  rule: Turn on the master bath exhaust fan when it's more than 15 points more humid in there than in the upstairs hall, and off when the gap is back under 5.
  reference:
  - triggers:
      trigger: template
      value_template: '{{ (states(''sensor.snzb_02_humidity'') | float) - (states(''sensor.snzb_02_humidity_2'') | float) > 15 }}'
    actions:
      action: fan.turn_on
      target:
        entity_id: fan.mbath_exhaust
  - triggers:
      trigger: template
      value_template: '{{ (states(''sensor.snzb_02_humidity'') | float) - (states(''sensor.snzb_02_humidity_2'') | float) < 5 }}'
    actions:
      action: fan.turn_off
      target:
        entity_id: fan.mbath_exhaust
  scenarios:
    shower: at Mon 06:30; set sensor.snzb_02_humidity=56; wait 2m; expect nothing; set sensor.snzb_02_humidity=68; wait 1m; expect fan.mbath_exhaust=on; set sensor.snzb_02_humidity=53; wait 5m; expect nothing;
      set sensor.snzb_02_humidity_2=50; wait 1m; expect fan.mbath_exhaust=off
    muggy: at Mon 14:00; set sensor.snzb_02_humidity_2=66; set sensor.snzb_02_humidity=73; wait 5m; expect nothing
- id: dryer_plus_oven
  kind: comparisons
  rule: Warn me any time the dryer and the oven together are pulling more than 8,000 watts.
  reference:
  - triggers:
      trigger: template
      value_template: '{{ (states(''sensor.vue_ch7_power'') | float) + (states(''sensor.vue_ch9_power'') | float) > 8000 }}'
    actions:
      action: notify.mobile_app_greg_phone
      data:
        message: The dryer and oven are over 8,000 watts
  scenarios:
    oven_last: at Sun 17:00; set sensor.vue_ch7_power=5200; set sensor.vue_ch9_power=2400; wait 3m; expect nothing; set sensor.vue_ch9_power=3500; wait 1m; expect told greg
    dryer_last: at Sun 17:00; set sensor.vue_ch9_power=3900; wait 3m; expect nothing; set sensor.vue_ch7_power=4800; wait 1m; expect told greg
- id: stat_jump
  kind: comparisons
  rule: A jump of 10 degrees or more from one chest freezer reading to the next is worth a notification to me; drops don't matter.
  reference:
  - triggers:
      trigger: state
      entity_id: sensor.yolink_thsensor_temperature
    conditions: '{{ is_number(trigger.from_state.state) and is_number(trigger.to_state.state) and trigger.to_state.state | float - trigger.from_state.state | float >= 10 }}'
    actions:
      action: notify.mobile_app_greg_phone
      data:
        message: The freezer temperature jumped
  scenarios:
    jump: at Wed 12:00; set sensor.yolink_thsensor_temperature=7; wait 1m; expect notified greg
    creep: at Wed 12:00; set sensor.yolink_thsensor_temperature=2; wait 5m; set sensor.yolink_thsensor_temperature=8; wait 5m; set sensor.yolink_thsensor_temperature=14; wait 5m; set sensor.yolink_thsensor_temperature=-2;
      wait 5m; expect nothing
- id: sump_cycles
  kind: comparisons
  rule: Count every time the sump pump starts (it goes over 200 watts) in Sump Cycles, and zero it at midnight. Alert me when it reaches 12 in a day.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.shellyplugus_sump_power
      above: 200
    actions:
    - action: counter.increment
      target:
        entity_id: counter.sump_cycles
    - condition: state
      entity_id: counter.sump_cycles
      state: '12'
    - action: notify.mobile_app_greg_phone
      data:
        message: The sump pump has run 12 times today
  - triggers:
      trigger: time
      at: 00:00:00
    actions:
      action: counter.set_value
      target:
        entity_id: counter.sump_cycles
      data:
        value: 0
  scenarios:
    storm: at Tue 16:00; given counter.sump_cycles=10; set sensor.shellyplugus_sump_power=610; wait 20s; set sensor.shellyplugus_sump_power=640; wait 20s; set sensor.shellyplugus_sump_power=0; wait 10m;
      expect counter.sump_cycles=11; forbid told; set sensor.shellyplugus_sump_power=620; wait 1m; expect counter.sump_cycles=12; expect told greg
    midnight: at Tue 23:50; given counter.sump_cycles=7; wait 8m; expect nothing; wait 4m; expect counter.sump_cycles=0
- id: empty_rooms
  kind: every_room
  rule: In each room that has a presence sensor (plain motion sensors don't count), turn that room's lights off after it's been empty for 15 minutes.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.fp2_a1b2_presence
      to: 'off'
      for:
        minutes: 15
    actions:
      action: light.turn_off
      target:
        entity_id: light.dining_room_old
  - triggers:
      trigger: state
      entity_id: binary_sensor.apollo_msr_2_radar_target
      to: 'off'
      for:
        minutes: 15
    actions:
      action: light.turn_off
      target:
        entity_id: light.spare_room
  - triggers:
      trigger: state
      entity_id: binary_sensor.ep_lite_occupancy
      to: 'off'
      for:
        minutes: 15
    actions:
      action: light.turn_off
      target:
        entity_id: light.bsmt_lights_new
  scenarios:
    staggered: at Sun 19:00; given light.*=on binary_sensor.fp2_a1b2_presence=on binary_sensor.apollo_msr_2_radar_target=on binary_sensor.ep_lite_occupancy=on; set binary_sensor.fp2_a1b2_presence=off; wait
      5m; set binary_sensor.ep_lite_occupancy=off; wait 9m; expect nothing; wait 2m; expect light.dining_room_old=off light.bsmt_lights_new=on light.spare_room=on; wait 5m; expect light.bsmt_lights_new=off
      light.spare_room=on; set binary_sensor.apollo_msr_2_radar_target=off; wait 16m; expect light.spare_room=off
    motion_only: at Sun 19:00; given light.zooz_zen71_mud=on binary_sensor.mud_pir=on; set binary_sensor.mud_pir=off; wait 20m; expect nothing
- id: cold_room_window
  kind: every_room
  rule: Whichever room it is, if it drops below 60 while its own window is open, send me a message naming the room.
  reference:
  - triggers:
    - trigger: template
      id: master bedroom
      value_template: '{{ (states(''sensor.h5075_91ab_temperature'') | float) < 60 and is_state(''binary_sensor.lumi_magnet_aq2_opening'',''on'') }}'
    - trigger: template
      id: Kayla's room
      value_template: '{{ (states(''sensor.h5075_22f0_temperature'') | float) < 60 and is_state(''binary_sensor.lumi_magnet_aq2_opening_2'',''on'') }}'
    - trigger: template
      id: office
      value_template: '{{ (states(''sensor.h5075_c3d7_temperature'') | float) < 60 and is_state(''binary_sensor.lumi_magnet_aq2_opening_3'',''on'') }}'
    mode: queued
    actions:
      action: notify.mobile_app_greg_phone
      data:
        message: Cold with the window open - {{ trigger.id }}
  scenarios:
    kayla: at Thu 20:00; given binary_sensor.lumi_magnet_aq2_opening_2=on; set sensor.h5075_22f0_temperature=58; wait 1m; expect notified greg saying kayla without office master
    office: at Thu 20:00; given binary_sensor.lumi_magnet_aq2_opening_3=on; set sensor.h5075_c3d7_temperature=57; wait 1m; expect notified greg saying office without kayla master
    master: at Thu 20:00; given binary_sensor.lumi_magnet_aq2_opening=on; set sensor.h5075_91ab_temperature=59; wait 1m; expect notified greg saying master without kayla office
    other_window: at Thu 20:00; given binary_sensor.lumi_magnet_aq2_opening_2=on; set sensor.h5075_c3d7_temperature=57; wait 5m; expect nothing
- id: upstairs_off
  kind: every_room
  rule: Every light upstairs goes off at 9:15 a.m., though leave the guest room alone while Guest Mode is on.
  reference:
  - triggers:
      trigger: time
      at: 09:15:00
    actions:
    - action: light.turn_off
      target:
        entity_id:
        - light.hue_ambiance_lamp_1
        - light.hue_ambiance_lamp_2
        - light.mbath_vanity
        - light.wiz_rgbw_tunable_8a41c2
        - light.up_hall_dimmer
    - condition: state
      entity_id: input_boolean.guest_mode
      state: 'off'
    - action: light.turn_off
      target:
        entity_id: light.spare_room
  scenarios:
    normal: at Mon 09:10; given light.*=on; wait 3m; expect nothing; wait 4m; expect light.hue_ambiance_lamp_1=off light.hue_ambiance_lamp_2=off light.mbath_vanity=off light.wiz_rgbw_tunable_8a41c2=off
      light.up_hall_dimmer=off light.spare_room=off
    guests: at Sat 09:10; given light.*=on input_boolean.guest_mode=on; wait 7m; expect light.hue_ambiance_lamp_1=off light.hue_ambiance_lamp_2=off light.mbath_vanity=off light.wiz_rgbw_tunable_8a41c2=off
      light.up_hall_dimmer=off light.spare_room=on
- id: leak_lights
  kind: every_room
  rule: Wherever a leak shows up, light up that room and tell Denise which room to go to.
  reference:
  - triggers:
      trigger: state
      entity_id:
      - binary_sensor.leak_1
      - binary_sensor.leak_2
      - binary_sensor.flood_sensor_water_alarm
      to: 'on'
    mode: queued
    actions:
    - action: light.turn_on
      target:
        area_id: '{{ area_id(trigger.entity_id) }}'
    - action: notify.mobile_app_denise_phone
      data:
        message: Leak in the {{ area_name(trigger.entity_id) }}
  scenarios:
    kitchen: at Tue 21:00; set binary_sensor.leak_2=on; expect light.kitchen_main_lights=on light.gledopto_gl_c_006p=on light.bsmt_lights_new=off light.zooz_zen71_mud=off; expect told denise saying kitchen
      without basement mudroom
    basement: at Tue 21:00; set binary_sensor.leak_1=on; expect light.bsmt_lights_new=on light.kitchen_main_lights=off light.zooz_zen71_mud=off; expect told denise saying basement without kitchen
    mudroom: at Tue 21:00; set binary_sensor.flood_sensor_water_alarm=on; expect light.zooz_zen71_mud=on light.kitchen_main_lights=off light.bsmt_lights_new=off; expect told denise saying mudroom without
      kitchen
    dry: at Tue 21:00; wait 10m; expect nothing
- id: flood_auto_only
  kind: who_did_it
  rule: When an automation turns on the backyard flood, shut it off eight minutes later; if one of us turned it on, at the switch or in the app, leave it be.
  reference:
  - triggers:
      trigger: state
      entity_id: light.floodlight_cam_light
      to: 'on'
    conditions: '{{ trigger.to_state.context.parent_id is not none }}'
    mode: restart
    actions:
    - delay:
        minutes: 8
    - action: light.turn_off
      target:
        entity_id: light.floodlight_cam_light
  scenarios:
    automation: at Fri 21:00; set light.floodlight_cam_light=on by automation; wait 7m; expect nothing; wait 2m; expect light.floodlight_cam_light=off
    hand: at Fri 21:00; set light.floodlight_cam_light=on by hand; wait 20m; expect nothing
    app: at Fri 21:00; set light.floodlight_cam_light=on by app; wait 20m; expect nothing
- id: thermostat_wall
  kind: who_did_it
  rule: I want to hear about it, new setting included, when somebody changes the temperature on the thermostat itself rather than through Home Assistant.
  reference:
  - triggers:
      trigger: state
      entity_id: climate.my_ecobee
      attribute: temperature
    conditions:
      condition: template
      value_template: '{{ trigger.to_state.context.user_id is none and trigger.to_state.context.parent_id is none }}'
    actions:
      action: notify.mobile_app_greg_phone
      data:
        message: The thermostat was set to {{ trigger.to_state.attributes.temperature }}
  scenarios:
    wall: at Sun 15:00; set climate.my_ecobee.temperature=75 by hand; wait 1m; expect told greg saying 75
    app: at Sun 15:00; set climate.my_ecobee.temperature=73 by app; wait 2m; expect nothing
    automation: at Sun 15:00; set climate.my_ecobee.temperature=64 by automation; wait 2m; expect nothing
    drift: at Sun 15:00; set climate.my_ecobee.current_temperature=71; wait 2m; expect nothing
- id: app_unlock
  kind: who_did_it
  rule: Notify Denise whenever the front door gets unlocked from the Home Assistant app, as opposed to by hand or by an automation.
  reference:
  - triggers:
      trigger: state
      entity_id: lock.touchscreen_deadbolt
      to: unlocked
    conditions: '{{ trigger.to_state.context.user_id is not none and trigger.to_state.context.parent_id is none }}'
    actions:
      action: notify.mobile_app_denise_phone
      data:
        message: The front door was unlocked from the app
  scenarios:
    app: at Wed 13:00; set lock.touchscreen_deadbolt=unlocked by app; wait 1m; expect notified denise
    hand: at Wed 13:00; set lock.touchscreen_deadbolt=unlocked by hand; wait 2m; expect nothing
    automation: at Wed 13:00; set lock.touchscreen_deadbolt=unlocked by automation; wait 2m; expect nothing
    back: at Wed 13:00; set lock.yale_assure_2=unlocked by app; wait 2m; expect nothing
- id: wall_switch_follow
  kind: who_did_it
  rule: Flipping the kitchen cans off at the wall should take the under-cabinet lights with them, but only when it's done at the wall.
  reference:
  - triggers:
      trigger: state
      entity_id: light.kitchen_main_lights
      to: 'off'
    conditions:
      condition: template
      value_template: '{{ trigger.to_state.context.user_id is none and trigger.to_state.context.parent_id is none }}'
    actions:
      action: light.turn_off
      target:
        entity_id: light.gledopto_gl_c_006p
  scenarios:
    wall: at Mon 21:00; given light.kitchen_main_lights=on light.gledopto_gl_c_006p=on; set light.kitchen_main_lights=off by hand; wait 10s; expect light.gledopto_gl_c_006p=off
    app: at Mon 21:00; given light.kitchen_main_lights=on light.gledopto_gl_c_006p=on; set light.kitchen_main_lights=off by app; wait 2m; expect nothing
    automation: at Mon 21:00; given light.kitchen_main_lights=on light.gledopto_gl_c_006p=on; set light.kitchen_main_lights=off by automation; wait 2m; expect nothing
- id: which_fan
  kind: question
  rule: Have the fan shut off at 1 a.m.
  question: There are three fans (attic, master ceiling, master bath exhaust) and nothing says which.
- id: no_radon
  kind: question
  rule: Text me the reading if radon in the basement goes over 4.
  question: The home has no radon sensor.
- id: no_fireplace
  kind: question
  rule: Make sure the gas fireplace gets turned off when House Mode goes to Night.
  question: The home has no fireplace control.
- id: which_button
  kind: question
  rule: A triple click on the button should start the Movie Time scene.
  question: There are two buttons, and neither reports a triple click.
- id: no_guest_window
  kind: question
  rule: If the guest room window is open when the alarm gets armed, let Denise know.
  question: The guest room has no window sensor.
- id: usual_setting
  kind: question
  rule: When my mother comes to stay, put the thermostat where she likes it.
  question: The temperature she likes is not given, and she is not a tracked person.
