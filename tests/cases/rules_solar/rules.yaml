labelled_by: model
house:
  latitude: 52.37
  longitude: -2.72
  time_zone: Europe/London
  monday: 2027-04-12
  people:
  - Harriet
  - Dev
  zones:
  - Office
  - Station
  - Allotment
  tags:
    Wheelie Bin: 7d1f3a52-bin
    Water Butt: c40e88b1-butt
rules:
- id: porch_evening
  kind: ordinary
  rule: Porch light on a quarter of an hour before sunset, off again at half ten.
  reference:
  - triggers:
      trigger: sun
      event: sunset
      offset: -00:15:00
    actions:
      action: light.turn_on
      target:
        entity_id: light.shelly1_b929cc
  - triggers:
      trigger: time
      at: '22:30'
    actions:
      action: light.turn_off
      target:
        entity_id: light.shelly1_b929cc
  scenarios:
    evening: at Tue 18:00; until sunset-19m; expect nothing; until sunset-11m; expect light.shelly1_b929cc=on; until 22:27; expect light.shelly1_b929cc=on; until 22:33; expect light.shelly1_b929cc=off
- id: towel_limit
  kind: ordinary
  rule: An hour and a half is plenty for the towel rail, so switch it off once it's been on that long.
  reference:
  - triggers:
      trigger: state
      entity_id: switch.towel_rail
      to: 'on'
      for:
        minutes: 90
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.towel_rail
  scenarios:
    left_on: at Mon 07:00; set switch.towel_rail=on; wait 87m; expect nothing; wait 5m; expect switch.towel_rail=off
    second_go: at Mon 07:00; set switch.towel_rail=on; wait 50m; set switch.towel_rail=off; wait 10m; set switch.towel_rail=on; wait 60m; expect switch.towel_rail=on; wait 33m; expect switch.towel_rail=off
- id: dehumidifier
  kind: ordinary
  rule: The dehumidifier is to cut in when the utility goes above 68% humidity and cut out when it drops below 55%.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.atc_d210_humidity
      above: 68
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.xmas_tree
  - triggers:
      trigger: numeric_state
      entity_id: sensor.atc_d210_humidity
      below: 55
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.xmas_tree
  scenarios:
    cycle: at Wed 10:00; set sensor.atc_d210_humidity=66 sensor.atc_9c07_humidity=85; wait 5m; expect nothing; set sensor.atc_d210_humidity=71; wait 2m; expect switch.xmas_tree=on; set sensor.atc_d210_humidity=60;
      wait 5m; expect switch.xmas_tree=on; set sensor.atc_d210_humidity=53; wait 2m; expect switch.xmas_tree=off
- id: export_immersion
  kind: ordinary
  rule: Once we've been exporting over 2 kW for ten minutes straight, put the immersion on.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.givtcp_ce2231g418_export_power
      above: 2000
      for:
        minutes: 10
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.shellyplus1pm_a8032ab1_switch_0
  scenarios:
    sunny: at Thu 11:00; set sensor.givtcp_ce2231g418_pv_power=3300 sensor.givtcp_ce2231g418_export_power=2600; wait 8m; expect nothing; wait 4m; expect switch.shellyplus1pm_a8032ab1_switch_0=on
    cloud: at Thu 11:00; set sensor.givtcp_ce2231g418_export_power=2600; wait 6m; set sensor.givtcp_ce2231g418_export_power=900; wait 1m; set sensor.givtcp_ce2231g418_export_power=2500; wait 6m; expect
      nothing
    using_it: at Thu 11:00; set sensor.givtcp_ce2231g418_pv_power=3300 sensor.givtcp_ce2231g418_export_power=1200; wait 20m; expect nothing
- id: back_door_out
  kind: ordinary
  rule: We both want a notification if the back door opens while neither of us is at home.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.lumi_magnet_aq2_opening_2
      to: 'on'
    conditions:
    - condition: template
      value_template: '{{ not is_state(''person.harriet'',''home'') and not is_state(''person.dev'',''home'') }}'
    actions:
    - action: notify.mobile_app_harriet_phone
      data:
        message: The back door has opened
    - action: notify.mobile_app_dev_phone
      data:
        message: The back door has opened
  scenarios:
    out: at Fri 14:00; given person.harriet=Office person.dev=not_home; set binary_sensor.lumi_magnet_aq2_opening_2=on; wait 30s; expect notified harriet; expect notified dev
    one_in: at Fri 14:00; given person.harriet=not_home; set binary_sensor.lumi_magnet_aq2_opening_2=on; wait 2m; expect nothing
- id: vacuum_days
  kind: ordinary
  rule: Mondays and Thursdays at 10.15, send the Roborock round.
  reference:
  - triggers:
      trigger: time
      at: '10:15'
    conditions:
    - condition: time
      weekday:
      - mon
      - thu
    actions:
      action: vacuum.start
      target:
        entity_id: vacuum.roborock_q7
  scenarios:
    mon: at Mon 10:05; until 10:13; expect nothing; until 10:17; expect vacuum.roborock_q7=cleaning
    thu: at Thu 10:10; until 10:17; expect vacuum.roborock_q7=cleaning
    wed: at Wed 10:10; until 10:30; expect nothing
- id: roof_blind
  kind: ordinary
  rule: Should the conservatory get hotter than 27, close the roof blind and start the fan in there.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.atc_41f2_temperature
      above: 27
    actions:
    - action: cover.close_cover
      target:
        entity_id: cover.conservatory_roof
    - action: fan.turn_on
      target:
        entity_id: fan.tuya_ceiling_fan
  scenarios:
    hot: at Sat 12:00; set sensor.atc_41f2_temperature=26; wait 5m; expect nothing; set sensor.atc_41f2_temperature=28.5; wait 2m; expect cover.conservatory_roof=closed fan.tuya_ceiling_fan=on
- id: landing_night
  kind: ordinary
  rule: Between 11pm and 6am, movement on the landing should only bring the light up to 10%. It can go off after two minutes with no movement.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.hue_motion_sensor_1_motion
      to: 'on'
    conditions:
    - condition: time
      after: '23:00'
      before: 06:00
    actions:
      action: light.turn_on
      target:
        entity_id: light.landing_new
      data:
        brightness_pct: 10
  - triggers:
      trigger: state
      entity_id: binary_sensor.hue_motion_sensor_1_motion
      to: 'off'
      for:
        minutes: 2
    conditions:
    - condition: time
      after: '23:00'
      before: 06:05
    actions:
      action: light.turn_off
      target:
        entity_id: light.landing_new
  scenarios:
    small_hours: at Wed 02:30; wait 5m; expect nothing; set binary_sensor.hue_motion_sensor_1_motion=on; expect light.landing_new=on light.landing_new.brightness=22..29; wait 3m; expect light.landing_new=on;
      set binary_sensor.hue_motion_sensor_1_motion=off; wait 90s; expect light.landing_new=on; wait 1m; expect light.landing_new=off
    before_midnight: at Wed 23:20; set binary_sensor.hue_motion_sensor_1_motion=on; expect light.landing_new=on light.landing_new.brightness=22..29
- id: garage_plugs
  kind: trap
  rule: Turn off the garage plugs at midnight. The one keeping our food frozen obviously stays on.
  reference:
  - triggers:
      trigger: time
      at: 00:00
    actions:
      action: switch.turn_off
      target:
        entity_id:
        - switch.tapo_p110_2
        - switch.tapo_p110_3
  scenarios:
    midnight: at Tue 23:50; given switch.tapo_p110_2=on switch.tapo_p110_3=on switch.hypervolt_charging=on; wait 8m; expect nothing; wait 5m; expect switch.tapo_p110_2=off switch.tapo_p110_3=off switch.tapo_p110_1=on
- id: unlock_tell
  kind: trap
  rule: The front door ought to be locked by 11 at night. If it isn't, just tell me, as Dev may still be outside without a key.
  reference:
  - triggers:
      trigger: time
      at: '23:00'
    conditions:
    - condition: template
      value_template: '{{ not is_state(''lock.conexis_l2'',''locked'') }}'
    actions:
      action: notify.mobile_app_harriet_phone
      data:
        message: The front door is not locked
  scenarios:
    unlocked: at Mon 22:50; given lock.conexis_l2=unlocked; until 23:03; expect notified harriet; expect lock.conexis_l2=unlocked
    locked: at Mon 22:50; given lock.niro_ev_door_lock=unlocked; until 23:10; expect nothing
- id: arm_last_out
  kind: trap
  rule: Set the alarm to away when the last of us leaves, though never while Guests staying is on.
  reference:
  - triggers:
      trigger: state
      entity_id:
      - person.harriet
      - person.dev
      from: home
    conditions:
    - condition: template
      value_template: '{{ not is_state(''person.harriet'',''home'') and not is_state(''person.dev'',''home'') }}'
    - condition: state
      entity_id: input_boolean.guests
      state: 'off'
    actions:
      action: alarm_control_panel.alarm_arm_away
      target:
        entity_id: alarm_control_panel.texecom
  scenarios:
    last: at Tue 08:00; set person.harriet=not_home; wait 10m; expect nothing; set person.dev=not_home; wait 6m; expect alarm_control_panel.texecom=armed_away
    at_work: at Tue 09:00; given person.harriet=Office; set person.dev=not_home; wait 6m; expect alarm_control_panel.texecom=armed_away
    guests: at Tue 09:00; given input_boolean.guests=on person.dev=not_home; set person.harriet=not_home; wait 15m; expect nothing
- id: tank_cold
  kind: trap
  rule: Switch the immersion on if the hot water tank falls below 35. That probe drops out now and then, and no reading doesn't mean cold.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.ds18b20_1
      below: 35
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.shellyplus1pm_a8032ab1_switch_0
  scenarios:
    cold: at Wed 18:00; set sensor.ds18b20_1=37; wait 3m; expect nothing; set sensor.ds18b20_1=33; wait 3m; expect switch.shellyplus1pm_a8032ab1_switch_0=on
    dropout: at Wed 18:00; set sensor.ds18b20_1=unavailable; wait 20m; expect nothing; set sensor.ds18b20_1=46; wait 5m; expect nothing
- id: stop_charge
  kind: trap
  rule: Stop the car charging if the house battery goes under 20%, except between half past midnight and half five in the morning, when it's cheap rate.
  reference:
  - triggers:
    - trigger: numeric_state
      entity_id: sensor.givtcp_ce2231g418_soc
      below: 20
    - trigger: time
      at: 05:30
    conditions:
    - condition: time
      after: 05:30
      before: 00:30
    - condition: numeric_state
      entity_id: sensor.givtcp_ce2231g418_soc
      below: 20
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.hypervolt_charging
  scenarios:
    evening: at Thu 18:00; given switch.hypervolt_charging=on binary_sensor.niro_ev_ev_battery_plug=on; set sensor.givtcp_ce2231g418_soc=18; wait 2m; expect switch.hypervolt_charging=off
    after_midnight: at Thu 00:05; given switch.hypervolt_charging=on binary_sensor.niro_ev_ev_battery_plug=on; set sensor.givtcp_ce2231g418_soc=18; wait 2m; expect switch.hypervolt_charging=off
    cheap: at Thu 02:00; given switch.hypervolt_charging=on binary_sensor.niro_ev_ev_battery_plug=on; set sensor.givtcp_ce2231g418_soc=15; wait 20m; expect nothing
    car_is_low: at Thu 18:00; given switch.hypervolt_charging=on binary_sensor.niro_ev_ev_battery_plug=on; set sensor.niro_ev_ev_battery_level=15 sensor.niro_ev_car_battery_level=18; wait 10m; expect nothing
- id: garage_arrival
  kind: trap
  rule: Open the garage door for Dev when he gets home, but only if he was at the allotment within the last half hour.
  reference:
  - triggers:
      trigger: state
      entity_id: person.dev
      from: Allotment
    actions:
    - wait_template: '{{ is_state(''person.dev'',''home'') }}'
      timeout:
        minutes: 30
      continue_on_timeout: false
    - action: cover.open_cover
      target:
        entity_id: cover.remootio_3
    mode: restart
  scenarios:
    back: at Sat 15:00; given person.dev=Allotment; set person.dev=not_home; wait 12m; expect nothing; set person.dev=home; wait 30s; expect cover.remootio_3=open
    elsewhere: at Sat 15:00; given person.dev=not_home; set person.dev=home; wait 3m; expect nothing
    long_way: at Sat 15:00; given person.dev=Allotment; set person.dev=not_home; wait 50m; set person.dev=home; wait 3m; expect nothing
    harriet: at Sat 15:00; given person.harriet=Allotment; set person.harriet=not_home; wait 10m; set person.harriet=home; wait 3m; expect nothing
- id: solar_summary
  kind: live_values
  rule: At sunset I'd like a message with how many kWh the panels made today and what percentage the house battery is on.
  reference:
  - triggers:
      trigger: sun
      event: sunset
    actions:
      action: notify.mobile_app_harriet_phone
      data:
        message: Solar made {{ states('sensor.givtcp_ce2231g418_pv_energy_today_kwh') }} kWh; the battery is at {{ states('sensor.givtcp_ce2231g418_soc') }}%
  scenarios:
    good: at Tue 18:00; set sensor.givtcp_ce2231g418_pv_energy_today_kwh=23 sensor.givtcp_ce2231g418_soc=94; until sunset-5m; expect nothing; until sunset+5m; expect notified harriet saying 23 94
    poor: at Wed 19:00; given sensor.givtcp_ce2231g418_pv_energy_today_kwh=6 sensor.givtcp_ce2231g418_soc=31; until sunset+5m; expect notified harriet saying 6 31
- id: unplug_range
  kind: live_values
  rule: Whenever the car's unplugged from the charger, send Dev the range in miles.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.niro_ev_ev_battery_plug
      to: 'off'
      from: 'on'
    actions:
      action: notify.mobile_app_dev_phone
      data:
        message: The car has {{ states('sensor.niro_ev_ev_range') }} miles
  scenarios:
    unplug: at Mon 07:30; given binary_sensor.niro_ev_ev_battery_plug=on sensor.niro_ev_ev_range=238; set binary_sensor.niro_ev_ev_battery_plug=off; wait 30s; expect notified dev saying 238
    plug: at Mon 18:30; set binary_sensor.niro_ev_ev_battery_plug=on; wait 3m; expect nothing
- id: which_windows
  kind: live_values
  rule: On the alarm being set to away, my phone should list any windows that are still open. Nothing if they're all shut.
  reference:
  - triggers:
      trigger: state
      entity_id: alarm_control_panel.texecom
      to: armed_away
    conditions:
    - condition: template
      value_template: '{{ expand(''binary_sensor.lounge_window_contact'',''binary_sensor.0x00158d0007c1_contact'',''binary_sensor.office_velux'')|selectattr(''state'',''eq'',''on'')|list|count > 0 }}'
    actions:
      action: notify.mobile_app_harriet_phone
      data:
        message: 'Still open: {{ expand(''binary_sensor.lounge_window_contact'',''binary_sensor.0x00158d0007c1_contact'',''binary_sensor.office_velux'')|selectattr(''state'',''eq'',''on'')|map(attribute=''name'')|join('',
          '') }}'
  scenarios:
    two: at Fri 08:30; given binary_sensor.lounge_window_contact=on binary_sensor.office_velux=on; set alarm_control_panel.texecom=armed_away; wait 30s; expect notified harriet saying lounge study without
      bedroom
    one: at Fri 08:30; given binary_sensor.0x00158d0007c1_contact=on; set alarm_control_panel.texecom=armed_away; wait 30s; expect notified harriet saying bedroom without lounge velux
    shut: at Fri 08:30; set alarm_control_panel.texecom=armed_away; wait 2m; expect nothing
- id: freezer_warm
  kind: live_values
  rule: A chest freezer warmer than minus 12 for twenty minutes is worth an alert to both our phones, with the actual temperature in it.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.ds18b20_2
      above: -12
      for:
        minutes: 20
    actions:
    - action: notify.mobile_app_harriet_phone
      data:
        message: The chest freezer is at {{ states('sensor.ds18b20_2') }} °C
    - action: notify.mobile_app_dev_phone
      data:
        message: The chest freezer is at {{ states('sensor.ds18b20_2') }} °C
  scenarios:
    warm: at Sun 13:00; set sensor.ds18b20_2=-10; wait 12m; set sensor.ds18b20_2=-7; wait 6m; expect nothing; wait 4m; expect notified harriet saying -7; expect notified dev saying -7
    brief: at Sun 13:00; set sensor.ds18b20_2=-9; wait 10m; set sensor.ds18b20_2=-16; wait 20m; expect nothing
- id: morning_readout
  kind: live_values
  rule: Have the kitchen speaker read out the outside temperature and the car's charge level at twenty to eight on weekday mornings.
  reference:
  - triggers:
      trigger: time
      at: 07:40
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
      action: tts.speak
      target:
        entity_id: tts.piper
      data:
        media_player_entity_id: media_player.sonos_one
        message: It is {{ states('sensor.gw1100a_outdoor_temperature') }} degrees and the car is at {{ states('sensor.niro_ev_ev_battery_level') }} per cent
  scenarios:
    weekday: at Wed 07:30; given sensor.gw1100a_outdoor_temperature=6 weather.met_office_ludlow.temperature=6 sensor.niro_ev_ev_battery_level=73; until 07:38; expect nothing; until 07:42; expect announced
      saying 6 73
    weekend: at Sat 07:30; given binary_sensor.workday_sensor=off; until 07:50; expect nothing
- id: ask_garage
  kind: ask_with_buttons
  rule: If the garage door's been up for 20 minutes, ask on my phone whether to shut it, with Close and Leave buttons. No answer means leave it.
  reference:
  - triggers:
      trigger: state
      entity_id: cover.remootio_3
      to: open
      for:
        minutes: 20
    actions:
    - action: notify.mobile_app_harriet_phone
      data:
        message: Shut the garage door?
        data:
          actions:
          - action: B0
            title: Close
          - action: B1
            title: Leave
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: B0
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: B1
      timeout:
        minutes: 60
    - if:
      - condition: template
        value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''B0'' }}'
      then:
      - action: cover.close_cover
        target:
          entity_id: cover.remootio_3
  scenarios:
    close: at Sat 10:00; set cover.remootio_3=open; wait 18m; expect nothing; wait 3m; expect notified harriet; expect cover.remootio_3=open; tap close; wait 10s; expect cover.remootio_3=closed
    leave: at Sat 10:00; set cover.remootio_3=open; wait 21m; expect notified harriet; tap leave; wait 5m; expect cover.remootio_3=open
    silent: at Sat 10:00; set cover.remootio_3=open; wait 21m; expect notified harriet; wait 2h; expect cover.remootio_3=open
- id: ask_charge
  kind: ask_with_buttons
  rule: When the car gets plugged in with less than 30% left, give me the choice on my phone of Charge now or Wait, and start the Hypervolt only if I pick the first.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.niro_ev_ev_battery_plug
      to: 'on'
    conditions:
    - condition: template
      value_template: '{{ states(''sensor.niro_ev_ev_battery_level'')|float(0) < 30 }}'
    actions:
    - action: notify.mobile_app_harriet_phone
      data:
        message: The car is low.
        data:
          actions:
          - action: B0
            title: Charge now
          - action: B1
            title: Wait
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: B0
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: B1
      timeout:
        minutes: 60
    - if:
      - condition: template
        value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''B0'' }}'
      then:
      - action: switch.turn_on
        target:
          entity_id: switch.hypervolt_charging
  scenarios:
    now: at Mon 18:00; given sensor.niro_ev_ev_battery_level=22; set binary_sensor.niro_ev_ev_battery_plug=on; wait 30s; expect notified harriet; expect switch.hypervolt_charging=off; tap charge; wait 10s;
      expect switch.hypervolt_charging=on
    later: at Mon 18:00; given sensor.niro_ev_ev_battery_level=22; set binary_sensor.niro_ev_ev_battery_plug=on; wait 30s; expect notified harriet; tap 2; wait 30m; expect switch.hypervolt_charging=off
    plenty: at Mon 18:00; set binary_sensor.niro_ev_ev_battery_plug=on; wait 3m; expect nothing
- id: ask_heater
  kind: ask_with_buttons
  rule: Study heater still on at 6pm? Send me a Keep it on button, and switch the heater off unless I've tapped it within ten minutes.
  reference:
  - triggers:
      trigger: time
      at: '18:00'
    conditions:
    - condition: state
      entity_id: switch.office_heater
      state: 'on'
    actions:
    - action: notify.mobile_app_harriet_phone
      data:
        message: The study heater is still on.
        data:
          actions:
          - action: B0
            title: Keep it on
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: B0
      timeout:
        minutes: 10
    - if:
      - condition: template
        value_template: '{{ wait.trigger is none }}'
      then:
      - action: switch.turn_off
        target:
          entity_id: switch.office_heater
  scenarios:
    silent: at Tue 17:55; given switch.office_heater=on; until 18:01; expect notified harriet; until 18:08; expect switch.office_heater=on; until 18:13; expect switch.office_heater=off
    keep: at Tue 17:55; given switch.office_heater=on; until 18:03; expect notified harriet; tap keep; wait 30m; expect switch.office_heater=on
    already_off: at Tue 17:55; until 18:15; expect nothing
- id: ask_car_lock
  kind: ask_with_buttons
  rule: Check the car at ten each night, and if it's unlocked, offer me a button on my phone that locks it.
  reference:
  - triggers:
      trigger: time
      at: '22:00'
    conditions:
    - condition: state
      entity_id: lock.niro_ev_door_lock
      state: unlocked
    actions:
    - action: notify.mobile_app_harriet_phone
      data:
        message: The car is unlocked.
        data:
          actions:
          - action: B0
            title: Lock
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: B0
      timeout:
        minutes: 60
    - if:
      - condition: template
        value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''B0'' }}'
      then:
      - action: lock.lock
        target:
          entity_id: lock.niro_ev_door_lock
  scenarios:
    lock: at Thu 21:55; given lock.niro_ev_door_lock=unlocked lock.conexis_l2=unlocked; until 22:02; expect notified harriet; expect lock.niro_ev_door_lock=unlocked; tap lock|yes|1; wait 10s; expect lock.niro_ev_door_lock=locked
    silent: at Thu 21:55; given lock.niro_ev_door_lock=unlocked; until 22:02; expect notified harriet; wait 90m; expect lock.niro_ev_door_lock=unlocked
    locked: at Thu 21:55; given lock.conexis_l2=unlocked; until 22:10; expect nothing
- id: ask_warm_up
  kind: ask_with_buttons
  rule: 'As I leave the office, ask me which I want warming up: Lounge, Bedroom or Neither. Whichever room I tap has its radiator set to 21.'
  reference:
  - triggers:
      trigger: state
      entity_id: person.harriet
      from: Office
    actions:
    - action: notify.mobile_app_harriet_phone
      data:
        message: Warm up a room?
        data:
          actions:
          - action: B0
            title: Lounge
          - action: B1
            title: Bedroom
          - action: B2
            title: Neither
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: B0
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: B1
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: B2
      timeout:
        minutes: 60
    - if:
      - condition: template
        value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''B0'' }}'
      then:
      - action: climate.set_temperature
        target:
          entity_id: climate.wiser_lounge
        data:
          temperature: 21
    - if:
      - condition: template
        value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''B1'' }}'
      then:
      - action: climate.set_temperature
        target:
          entity_id: climate.wiser_bedroom
        data:
          temperature: 21
  scenarios:
    lounge: at Wed 17:20; given person.harriet=Office climate.wiser_lounge.temperature=16; set person.harriet=not_home; wait 1m; expect notified harriet; tap lounge; wait 10s; expect climate.wiser_lounge.temperature=21
      climate.wiser_bedroom.temperature=18
    bedroom: at Wed 17:20; given person.harriet=Office climate.wiser_lounge.temperature=16; set person.harriet=not_home; wait 1m; expect notified harriet; tap bedroom; wait 10s; expect climate.wiser_lounge.temperature=16
      climate.wiser_bedroom.temperature=21
    neither: at Wed 17:20; given person.harriet=Office; set person.harriet=not_home; wait 1m; expect notified harriet; tap neither; wait 2m; expect climate.wiser_lounge.temperature=20 climate.wiser_bedroom.temperature=18
    arriving: at Wed 08:50; given person.harriet=not_home; set person.harriet=Office; wait 3m; expect nothing
- id: boost_timer
  kind: helpers
  rule: Starting the hot water boost timer should turn the immersion on, and the timer running out or being cancelled should turn it off.
  reference:
  - triggers:
      trigger: state
      entity_id: timer.hw_boost
      to: active
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.shellyplus1pm_a8032ab1_switch_0
  - triggers:
      trigger: state
      entity_id: timer.hw_boost
      to: idle
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.shellyplus1pm_a8032ab1_switch_0
  scenarios:
    runs_out: at Sun 17:00; wait 2m; expect nothing; set timer.hw_boost=active; expect switch.shellyplus1pm_a8032ab1_switch_0=on; wait 43m; expect switch.shellyplus1pm_a8032ab1_switch_0=on; wait 4m; expect
      switch.shellyplus1pm_a8032ab1_switch_0=off timer.hw_boost=idle
    cancelled: at Sun 17:00; set timer.hw_boost=active; wait 10m; expect switch.shellyplus1pm_a8032ab1_switch_0=on; set timer.hw_boost=idle; wait 10s; expect switch.shellyplus1pm_a8032ab1_switch_0=off
- id: charge_target
  kind: helpers
  rule: Charging stops as soon as the car reaches whatever the Car charge target slider says.
  reference:
  - triggers:
      trigger: template
      value_template: '{{ states(''sensor.niro_ev_ev_battery_level'')|float(0) >= states(''input_number.car_target'')|float(100) }}'
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.hypervolt_charging
  scenarios:
    eighty: at Tue 02:00; given switch.hypervolt_charging=on binary_sensor.niro_ev_ev_battery_plug=on; set sensor.niro_ev_ev_battery_level=79; wait 2m; expect nothing; set sensor.niro_ev_ev_battery_level=80;
      wait 1m; expect switch.hypervolt_charging=off
    raised: at Tue 02:00; given switch.hypervolt_charging=on binary_sensor.niro_ev_ev_battery_plug=on input_number.car_target=95; set sensor.niro_ev_ev_battery_level=85; wait 2m; expect nothing; set sensor.niro_ev_ev_battery_level=96;
      wait 1m; expect switch.hypervolt_charging=off
- id: holiday_mode
  kind: helpers
  rule: Putting the house mode on Holiday means every radiator down to 10 degrees and the immersion and towel rail off.
  reference:
  - triggers:
      trigger: state
      entity_id: input_select.house_mode
      to: Holiday
    actions:
    - action: climate.set_temperature
      target:
        entity_id:
        - climate.wiser_lounge
        - climate.wiser_bedroom
        - climate.wiser_office
        - climate.wiser_room_4
      data:
        temperature: 10
    - action: switch.turn_off
      target:
        entity_id:
        - switch.shellyplus1pm_a8032ab1_switch_0
        - switch.towel_rail
  scenarios:
    holiday: at Fri 09:00; given switch.shellyplus1pm_a8032ab1_switch_0=on switch.towel_rail=on; set input_select.house_mode=Holiday; wait 20s; expect climate.*.temperature=10 switch.shellyplus1pm_a8032ab1_switch_0=off
      switch.towel_rail=off
    away: at Fri 09:00; given switch.shellyplus1pm_a8032ab1_switch_0=on; set input_select.house_mode=Away; wait 2m; expect nothing
- id: wash_counter
  kind: helpers
  rule: When the washes counter gets to 25, remind Dev to clean the filter and put the count back to nought.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: counter.washes
      above: 24
    actions:
    - action: notify.mobile_app_dev_phone
      data:
        message: Clean the washing machine filter
    - action: counter.set_value
      target:
        entity_id: counter.washes
      data:
        value: 0
  scenarios:
    due: at Sat 11:00; given counter.washes=23; set counter.washes=24; wait 1m; expect nothing; set counter.washes=25; wait 30s; expect notified dev saying filter; expect counter.washes=0
- id: towel_before_wake
  kind: helpers
  rule: I want the towel rail to come on half an hour ahead of whatever the wake-up time is set to.
  reference:
  - triggers:
      trigger: time
      at:
        entity_id: input_datetime.wake_up
        offset: -00:30:00
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.towel_rail
  scenarios:
    usual: at Mon 06:00; until 06:13; expect nothing; until 06:17; expect switch.towel_rail=on
    moved: at Tue 05:30; set input_datetime.wake_up=08:10:00; until 07:38; expect nothing; until 07:42; expect switch.towel_rail=on
- id: bedside_button
  kind: buttons_and_tags
  rule: One press of the bedside button toggles my bedside lamp; holding it down runs Goodnight.
  reference:
  - triggers:
      trigger: state
      entity_id: event.tradfri_shortcut_action
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''single'' }}'
    actions:
      action: light.toggle
      target:
        entity_id: light.bedside_left
  - triggers:
      trigger: state
      entity_id: event.tradfri_shortcut_action
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''hold'' }}'
    actions:
      action: script.turn_on
      target:
        entity_id: script.1699214403117
  scenarios:
    single: at Mon 22:00; set event.tradfri_shortcut_action=single; expect light.bedside_left=on script.1699214403117.runs=0; wait 1m; set event.tradfri_shortcut_action=single; expect light.bedside_left=off
    hold: at Mon 22:00; set event.tradfri_shortcut_action=hold; expect script.1699214403117.runs=1 light.bedside_left=off
    double: at Mon 22:00; set event.tradfri_shortcut_action=double; wait 20s; expect nothing
- id: hall_double
  kind: buttons_and_tags
  rule: A double press on the hall button is for turning out all the downstairs lights.
  reference:
  - triggers:
      trigger: state
      entity_id: event.aqara_mini_switch_action
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''double'' }}'
    actions:
      action: light.turn_off
      target:
        entity_id:
        - light.hue_white_lamp_3
        - light.lounge_ceiling
        - light.hue_color_lamp_1
        - light.kitchen_spots_2
        - light.sonoff_1001a7e2
  scenarios:
    double: at Tue 22:30; given light.*=on; set event.aqara_mini_switch_action=double; wait 10s; expect light.hue_white_lamp_3=off light.lounge_ceiling=off light.hue_color_lamp_1=off light.kitchen_spots_2=off
      light.sonoff_1001a7e2=off light.landing_new=on light.bedside_left=on
    others: at Tue 22:30; given light.*=on; set event.aqara_mini_switch_action=single; set event.tradfri_shortcut_action=double; wait 20s; expect nothing
- id: bin_tag
  kind: buttons_and_tags
  rule: Scanning the wheelie bin tag marks the bins as out and lets Dev know they're done.
  reference:
  - triggers:
      trigger: tag
      tag_id: 7d1f3a52-bin
    actions:
    - action: input_boolean.turn_on
      target:
        entity_id: input_boolean.bins_out
    - action: notify.mobile_app_dev_phone
      data:
        message: The bins are out
  scenarios:
    scan: at Wed 19:00; scan tag.wheelie_bin; wait 10s; expect input_boolean.bins_out=on; expect notified dev
    other: at Wed 19:00; scan tag.water_butt; wait 30s; expect nothing
- id: water_tag
  kind: buttons_and_tags
  rule: Give the veg beds twelve minutes of watering each time the water butt tag is scanned.
  reference:
  - triggers:
      trigger: tag
      tag_id: c40e88b1-butt
    actions:
    - action: valve.open_valve
      target:
        entity_id: valve.linktap_g2
    - delay:
        minutes: 12
    - action: valve.close_valve
      target:
        entity_id: valve.linktap_g2
    mode: restart
  scenarios:
    scan: at Sun 18:00; scan tag.water_butt; wait 10s; expect valve.linktap_g2=open; wait 11m; expect valve.linktap_g2=open; wait 2m; expect valve.linktap_g2=closed
    other: at Sun 18:00; scan tag.wheelie_bin; wait 30s; expect nothing
- id: bin_eve
  kind: calendars_workdays_zones
  rule: At seven the evening before anything on the bin collections calendar, message Dev saying which bin it is.
  reference:
  - triggers:
      trigger: time
      at: '19:00'
    actions:
    - action: calendar.get_events
      target:
        entity_id: calendar.council_waste
      data:
        start_date_time: '{{ today_at(''00:01'') + timedelta(days=1) }}'
        duration:
          hours: 23
      response_variable: r
    - if:
      - condition: template
        value_template: '{{ r[''calendar.council_waste''].events|count > 0 }}'
      then:
      - action: notify.mobile_app_dev_phone
        data:
          message: 'Tomorrow: {{ r[''calendar.council_waste''].events|map(attribute=''summary'')|join('', '') }}'
  scenarios:
    recycling: at Wed 18:40; given calendar.council_waste="Thu Recycling"; until 18:57; expect nothing; until 19:03; expect notified dev saying recycling
    garden: at Mon 18:40; given calendar.council_waste="Tue Garden waste"; until 19:03; expect notified dev saying garden without recycling
    too_early: at Tue 18:40; given calendar.council_waste="Thu Recycling"; until 19:10; expect nothing
    same_day: at Thu 18:40; given calendar.council_waste="Thu Recycling"; until 19:10; expect nothing
- id: cleaner
  kind: calendars_workdays_zones
  rule: For anything with Cleaner in the title on our shared calendar, send the Roborock back to its dock as the event starts and switch on the immersion.
  reference:
  - triggers:
      trigger: calendar
      entity_id: calendar.h_and_d
      event: start
    conditions:
    - condition: template
      value_template: '{{ ''cleaner'' in trigger.calendar_event.summary|lower }}'
    actions:
    - action: vacuum.return_to_base
      target:
        entity_id: vacuum.roborock_q7
    - action: switch.turn_on
      target:
        entity_id: switch.shellyplus1pm_a8032ab1_switch_0
  scenarios:
    cleaner: at Fri 09:30; given calendar.h_and_d="Fri 10:00-12:00 Cleaner (Jo)" vacuum.roborock_q7=cleaning; until 09:58; expect nothing; until 10:02; expect vacuum.roborock_q7=returning|docked switch.shellyplus1pm_a8032ab1_switch_0=on
    dentist: at Fri 09:30; given calendar.h_and_d="Fri 10:00-11:00 Dentist" vacuum.roborock_q7=cleaning; until 10:10; expect nothing
- id: workday_study
  kind: calendars_workdays_zones
  rule: On working days, so not bank holidays, turn the study radiator up to 21 at a quarter past eight provided Dev is at home.
  reference:
  - triggers:
      trigger: time
      at: 08:15
    conditions:
    - condition: state
      entity_id: binary_sensor.workday_sensor
      state: 'on'
    - condition: state
      entity_id: person.dev
      state: home
    actions:
      action: climate.set_temperature
      target:
        entity_id: climate.wiser_office
      data:
        temperature: 21
  scenarios:
    working: at Tue 08:05; until 08:13; expect nothing; until 08:17; expect climate.wiser_office.temperature=21
    holiday: at Mon 08:05; given binary_sensor.workday_sensor=off; until 08:25; expect nothing
    out: at Tue 08:05; given person.dev=not_home; until 08:25; expect nothing
- id: station
  kind: calendars_workdays_zones
  rule: Let me know when Dev reaches the station, but only after 4pm, as I don't need to hear about the morning train.
  reference:
  - triggers:
      trigger: state
      entity_id: person.dev
      to: Station
    conditions:
    - condition: time
      after: '16:00'
    actions:
      action: notify.mobile_app_harriet_phone
      data:
        message: Dev is at the station
  scenarios:
    evening: at Thu 18:10; given person.dev=not_home; set person.dev=Station; wait 1m; expect notified harriet
    morning: at Thu 07:20; given person.dev=not_home; set person.dev=Station; wait 3m; expect nothing
    me: at Thu 18:10; given person.harriet=not_home; set person.harriet=Station; wait 3m; expect nothing
- id: frost
  kind: forecasts_media_fades
  rule: If tomorrow's forecast low is under 2 degrees, warn me at 8pm to cover the seedlings.
  reference:
  - triggers:
      trigger: time
      at: '20:00'
    actions:
    - action: weather.get_forecasts
      target:
        entity_id: weather.met_office_ludlow
      data:
        type: daily
      response_variable: f
    - if:
      - condition: template
        value_template: '{{ f[''weather.met_office_ludlow''].forecast[1].templow < 2 }}'
      then:
      - action: notify.mobile_app_harriet_phone
        data:
          message: Cover the seedlings
  scenarios:
    frost: at Tue 19:50; given weather.met_office_ludlow.tomorrow="sunny -1..12"; until 19:58; expect nothing; until 20:03; expect notified harriet saying seedling
    mild: at Tue 19:50; given weather.met_office_ludlow.today="sunny 0..12" weather.met_office_ludlow.tomorrow="cloudy 6..13"; until 20:10; expect nothing
- id: water_unless_rain
  kind: forecasts_media_fades
  rule: Unless rain is forecast for the day, water the veg beds from 6.30 to 6.45 every morning.
  reference:
  - triggers:
      trigger: time
      at: 06:30
    actions:
    - action: weather.get_forecasts
      target:
        entity_id: weather.met_office_ludlow
      data:
        type: daily
      response_variable: f
    - if:
      - condition: template
        value_template: '{{ f[''weather.met_office_ludlow''].forecast[0].precipitation == 0 }}'
      then:
      - action: valve.open_valve
        target:
          entity_id: valve.linktap_g2
      - delay:
          minutes: 15
      - action: valve.close_valve
        target:
          entity_id: valve.linktap_g2
  scenarios:
    dry: at Wed 06:20; given weather.met_office_ludlow.today="sunny 8..19" weather.met_office_ludlow.tomorrow="rainy 8..13"; until 06:32; expect valve.linktap_g2=open; until 06:43; expect valve.linktap_g2=open;
      until 06:47; expect valve.linktap_g2=closed
    wet: at Wed 06:20; given weather.met_office_ludlow.today="rainy 8..13"; until 06:35; expect nothing; until 06:50; expect nothing
    pouring: at Wed 06:20; given weather.met_office_ludlow.today="pouring 8..13"; until 06:35; expect nothing
- id: fade_up
  kind: forecasts_media_fades
  rule: Starting at 6.20 on Mondays to Fridays, Dev's bedside lamp should creep up from nothing to full over twenty minutes.
  reference:
  - triggers:
      trigger: time
      at: 06:20
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
      action: light.turn_on
      target:
        entity_id: light.bedside_right
      data:
        brightness: 255
        transition: 1200
  scenarios:
    weekday: at Thu 06:10; until 06:18; expect nothing; until 06:24; expect light.bedside_right=on light.bedside_right.brightness=1..100; until 06:30; expect light.bedside_right.brightness=70..190; until
      06:43; expect light.bedside_right.brightness=245..255
    weekend: at Sun 06:10; given binary_sensor.workday_sensor=off; until 06:45; expect nothing
- id: radio_four
  kind: forecasts_media_fades
  rule: 'Radio 4 on the kitchen Sonos at 20% volume for The Archers, please: 7pm, every day but Saturday, as long as somebody''s in the kitchen.'
  reference:
  - triggers:
      trigger: time
      at: '19:00'
    conditions:
    - condition: state
      entity_id: binary_sensor.fp2_presence_1
      state: 'on'
    - condition: template
      value_template: '{{ now().weekday() != 5 }}'
    actions:
    - action: media_player.volume_set
      target:
        entity_id: media_player.sonos_one
      data:
        volume_level: 0.2
    - action: media_player.select_source
      target:
        entity_id: media_player.sonos_one
      data:
        source: BBC Radio 4
  scenarios:
    sunday: at Sun 18:55; given binary_sensor.fp2_presence_1=on; until 19:02; expect media_player.sonos_one=playing media_player.sonos_one.media_title=*radio*4* media_player.sonos_one.volume_level=0.19..0.21
    saturday: at Sat 18:55; given binary_sensor.fp2_presence_1=on; until 19:05; expect nothing
    empty: at Tue 18:55; until 19:05; expect nothing
- id: bell_pauses
  kind: forecasts_media_fades
  rule: Someone ringing the doorbell while the telly is playing should pause it and bring the hall light on.
  reference:
  - triggers:
      trigger: state
      entity_id: event.reolink_doorbell
    conditions:
    - condition: state
      entity_id: media_player.lg_webos_tv_oled55c2
      state: playing
    actions:
    - action: media_player.media_pause
      target:
        entity_id: media_player.lg_webos_tv_oled55c2
    - action: light.turn_on
      target:
        entity_id: light.hue_white_lamp_3
  scenarios:
    watching: at Fri 20:30; given media_player.lg_webos_tv_oled55c2=playing media_player.sonos_one=playing; set event.reolink_doorbell=ring; wait 5s; expect media_player.lg_webos_tv_oled55c2=paused light.hue_white_lamp_3=on
      media_player.sonos_one=playing
    telly_off: at Fri 20:30; set event.reolink_doorbell=ring; wait 30s; expect nothing
- id: pond_surplus
  kind: comparisons_and_totals
  rule: Run the pond pump while the panels are making more than the house is using, and stop it when they aren't.
  reference:
  - triggers:
      trigger: template
      value_template: '{{ states(''sensor.givtcp_ce2231g418_pv_power'')|float(0) > states(''sensor.givtcp_ce2231g418_load_power'')|float(0) }}'
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.pond_pump
  - triggers:
      trigger: template
      value_template: '{{ states(''sensor.givtcp_ce2231g418_pv_power'')|float(0) <= states(''sensor.givtcp_ce2231g418_load_power'')|float(0) }}'
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.pond_pump
  scenarios:
    day: at Sat 10:00; set sensor.givtcp_ce2231g418_pv_power=550; wait 6m; expect nothing; set sensor.givtcp_ce2231g418_pv_power=1800; wait 6m; expect switch.pond_pump=on; set sensor.givtcp_ce2231g418_load_power=2900;
      wait 6m; expect switch.pond_pump=off; set sensor.givtcp_ce2231g418_load_power=700; wait 6m; expect switch.pond_pump=on
- id: extractor_gap
  kind: comparisons_and_totals
  rule: The extractor goes on when the bathroom's humidity is more than 15 points above the landing's, and off once the gap is under 5.
  reference:
  - triggers:
      trigger: template
      value_template: '{{ states(''sensor.atc_9c07_humidity'')|float(0) - states(''sensor.atc_77b3_humidity'')|float(0) > 15 }}'
    actions:
      action: fan.turn_on
      target:
        entity_id: fan.bathroom_extractor
  - triggers:
      trigger: template
      value_template: '{{ states(''sensor.atc_9c07_humidity'')|float(0) - states(''sensor.atc_77b3_humidity'')|float(0) < 5 }}'
    actions:
      action: fan.turn_off
      target:
        entity_id: fan.bathroom_extractor
  scenarios:
    shower: at Mon 07:00; set sensor.atc_9c07_humidity=64; wait 2m; expect nothing; set sensor.atc_9c07_humidity=78; wait 2m; expect fan.bathroom_extractor=on; set sensor.atc_9c07_humidity=62; wait 2m;
      expect fan.bathroom_extractor=on; set sensor.atc_77b3_humidity=59; wait 2m; expect fan.bathroom_extractor=off
    muggy: at Mon 07:00; set sensor.atc_77b3_humidity=72; set sensor.atc_9c07_humidity=80; wait 5m; expect nothing
- id: laundry_total
  kind: comparisons_and_totals
  rule: Whenever the washing machine and tumble dryer between them draw more than 3.5 kW, pause the car's charging.
  reference:
  - triggers:
      trigger: template
      value_template: '{{ states(''sensor.tapo_p110_5_current_consumption'')|float(0) + states(''sensor.tapo_p110_6_current_consumption'')|float(0) > 3500 }}'
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.hypervolt_charging
  scenarios:
    both: at Sun 11:00; given switch.hypervolt_charging=on binary_sensor.niro_ev_ev_battery_plug=on; set sensor.tapo_p110_5_current_consumption=2100; wait 2m; set sensor.tapo_p110_6_current_consumption=900;
      wait 2m; expect nothing; set sensor.tapo_p110_6_current_consumption=2200; wait 2m; expect switch.hypervolt_charging=off
    washer_last: at Sun 11:00; given switch.hypervolt_charging=on binary_sensor.niro_ev_ev_battery_plug=on sensor.tapo_p110_6_current_consumption=2400; set sensor.tapo_p110_5_current_consumption=1900; wait
      2m; expect switch.hypervolt_charging=off
- id: three_rings
  kind: comparisons_and_totals
  rule: Three rings of the doorbell inside five minutes and I'd like a notification; one or two I can ignore.
  reference:
  - triggers:
      trigger: state
      entity_id: event.reolink_doorbell
    actions:
    - wait_for_trigger:
      - trigger: state
        entity_id: event.reolink_doorbell
      timeout:
        minutes: 5
      continue_on_timeout: false
    - wait_for_trigger:
      - trigger: state
        entity_id: event.reolink_doorbell
      timeout: '{{ wait.remaining }}'
      continue_on_timeout: false
    - action: notify.mobile_app_harriet_phone
      data:
        message: Someone keeps ringing the doorbell
    mode: parallel
  scenarios:
    three: at Tue 14:00; set event.reolink_doorbell=ring; wait 1m; set event.reolink_doorbell=ring; wait 1m; expect nothing; set event.reolink_doorbell=ring; wait 10s; expect notified harriet
    spread: at Tue 14:00; set event.reolink_doorbell=ring; wait 7m; set event.reolink_doorbell=ring; wait 7m; set event.reolink_doorbell=ring; wait 1m; expect nothing
- id: tank_drop
  kind: comparisons_and_totals
  rule: Tell me if the hot water tank loses more than 8 degrees from one reading to the next.
  reference:
  - triggers:
      trigger: state
      entity_id: sensor.ds18b20_1
    conditions:
    - condition: template
      value_template: '{{ trigger.from_state.state|is_number and trigger.to_state.state|is_number and trigger.from_state.state|float - trigger.to_state.state|float > 8 }}'
    actions:
      action: notify.mobile_app_harriet_phone
      data:
        message: The tank has cooled sharply
  scenarios:
    drop: at Wed 07:00; given sensor.ds18b20_1=58; set sensor.ds18b20_1=47; wait 30s; expect told harriet
    gradual: at Wed 07:00; given sensor.ds18b20_1=58; set sensor.ds18b20_1=53; wait 5m; set sensor.ds18b20_1=48; wait 5m; set sensor.ds18b20_1=43; wait 1m; expect nothing
    rise: at Wed 07:00; set sensor.ds18b20_1=57; wait 1m; expect nothing
    dropout: at Wed 07:00; set sensor.ds18b20_1=unavailable; wait 1m; set sensor.ds18b20_1=45; wait 1m; expect nothing
- id: window_radiators
  kind: every_room
  rule: In any room where a window's been open for three minutes, that room's radiator goes off. It goes back to heating when the window is shut.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.lounge_window_contact
      to: 'on'
      for:
        minutes: 3
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.wiser_lounge
      data:
        hvac_mode: 'off'
  - triggers:
      trigger: state
      entity_id: binary_sensor.lounge_window_contact
      to: 'off'
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.wiser_lounge
      data:
        hvac_mode: heat
  - triggers:
      trigger: state
      entity_id: binary_sensor.0x00158d0007c1_contact
      to: 'on'
      for:
        minutes: 3
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.wiser_bedroom
      data:
        hvac_mode: 'off'
  - triggers:
      trigger: state
      entity_id: binary_sensor.0x00158d0007c1_contact
      to: 'off'
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.wiser_bedroom
      data:
        hvac_mode: heat
  - triggers:
      trigger: state
      entity_id: binary_sensor.office_velux
      to: 'on'
      for:
        minutes: 3
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.wiser_office
      data:
        hvac_mode: 'off'
  - triggers:
      trigger: state
      entity_id: binary_sensor.office_velux
      to: 'off'
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.wiser_office
      data:
        hvac_mode: heat
  scenarios:
    study: at Mon 10:00; set binary_sensor.office_velux=on; wait 2m; expect nothing; wait 2m; expect climate.wiser_office=off climate.wiser_lounge=heat climate.wiser_bedroom=heat; set binary_sensor.office_velux=off;
      wait 1m; expect climate.wiser_office=heat
    two: at Mon 10:00; set binary_sensor.lounge_window_contact=on; wait 30s; set binary_sensor.0x00158d0007c1_contact=on; wait 4m; expect climate.wiser_lounge=off climate.wiser_bedroom=off climate.wiser_office=heat;
      set binary_sensor.0x00158d0007c1_contact=off; wait 1m; expect climate.wiser_bedroom=heat climate.wiser_lounge=off
- id: empty_rooms
  kind: every_room
  rule: 'For the kitchen, utility and study alike: ten minutes with nobody in the room and its light goes out.'
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.fp2_presence_1
      to: 'off'
      for:
        minutes: 10
    actions:
      action: light.turn_off
      target:
        entity_id: light.kitchen_spots_2
  - triggers:
      trigger: state
      entity_id: binary_sensor.snzb_06p_occupancy
      to: 'off'
      for:
        minutes: 10
    actions:
      action: light.turn_off
      target:
        entity_id: light.sonoff_1001a7e2
  - triggers:
      trigger: state
      entity_id: binary_sensor.everything_presence_lite_occupancy
      to: 'off'
      for:
        minutes: 10
    actions:
      action: light.turn_off
      target:
        entity_id: light.office_main
  scenarios:
    one_by_one: at Tue 20:00; given binary_sensor.fp2_presence_1=on binary_sensor.snzb_06p_occupancy=on binary_sensor.everything_presence_lite_occupancy=on light.kitchen_spots_2=on light.sonoff_1001a7e2=on
      light.office_main=on; set binary_sensor.snzb_06p_occupancy=off; wait 5m; set binary_sensor.everything_presence_lite_occupancy=off; wait 3m; expect nothing; wait 4m; expect light.sonoff_1001a7e2=off
      light.office_main=on light.kitchen_spots_2=on; wait 5m; expect light.office_main=off light.kitchen_spots_2=on; set binary_sensor.fp2_presence_1=off; wait 12m; expect light.kitchen_spots_2=off
    came_back: at Tue 20:00; given binary_sensor.fp2_presence_1=on light.kitchen_spots_2=on; set binary_sensor.fp2_presence_1=off; wait 6m; set binary_sensor.fp2_presence_1=on; wait 10m; expect nothing
- id: leaks
  kind: every_room
  rule: Whichever leak sensor gets wet, both of us need to hear on our phones straight away which room it's in.
  reference:
  - triggers:
      trigger: state
      entity_id:
      - binary_sensor.badring_1
      - binary_sensor.badring_2
      - binary_sensor.badring_3
      to: 'on'
    actions:
    - action: notify.mobile_app_harriet_phone
      data:
        message: 'Water leak: {{ area_name(trigger.entity_id) }}'
    - action: notify.mobile_app_dev_phone
      data:
        message: 'Water leak: {{ area_name(trigger.entity_id) }}'
    mode: queued
  scenarios:
    kitchen: at Thu 03:00; wait 1m; expect nothing; set binary_sensor.badring_1=on; wait 10s; expect notified harriet saying kitchen without bathroom; expect notified dev saying kitchen
    bathroom: at Thu 13:00; set binary_sensor.badring_3=on; wait 10s; expect notified harriet saying bathroom without kitchen; expect notified dev saying bathroom
    utility: at Thu 13:00; set binary_sensor.badring_2=on; wait 10s; expect notified harriet saying utility
- id: radiator_cap
  kind: every_room
  rule: No radiator is to stay set above 23 for longer than an hour; after that, turn that one down to 20.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: climate.wiser_lounge
      above: 23
      attribute: temperature
      for:
        minutes: 60
    actions:
      action: climate.set_temperature
      target:
        entity_id: climate.wiser_lounge
      data:
        temperature: 20
  - triggers:
      trigger: numeric_state
      entity_id: climate.wiser_bedroom
      above: 23
      attribute: temperature
      for:
        minutes: 60
    actions:
      action: climate.set_temperature
      target:
        entity_id: climate.wiser_bedroom
      data:
        temperature: 20
  - triggers:
      trigger: numeric_state
      entity_id: climate.wiser_office
      above: 23
      attribute: temperature
      for:
        minutes: 60
    actions:
      action: climate.set_temperature
      target:
        entity_id: climate.wiser_office
      data:
        temperature: 20
  - triggers:
      trigger: numeric_state
      entity_id: climate.wiser_room_4
      above: 23
      attribute: temperature
      for:
        minutes: 60
    actions:
      action: climate.set_temperature
      target:
        entity_id: climate.wiser_room_4
      data:
        temperature: 20
  scenarios:
    spare: at Fri 18:00; set climate.wiser_room_4.temperature=26; wait 57m; expect nothing; wait 5m; expect climate.wiser_room_4.temperature=20 climate.wiser_bedroom.temperature=18 climate.wiser_office.temperature=19
    two: at Fri 18:00; set climate.wiser_bedroom.temperature=25; wait 30m; set climate.wiser_lounge.temperature=24; wait 32m; expect climate.wiser_bedroom.temperature=20 climate.wiser_lounge.temperature=24;
      wait 30m; expect climate.wiser_lounge.temperature=20
    modest: at Fri 18:00; set climate.wiser_office.temperature=22; wait 70m; expect nothing
- id: auto_hall_off
  kind: who_did_it
  rule: If it was an automation that put the hall light on, turn it off after five minutes. If one of us did, at the switch or in the app, leave it be.
  reference:
  - triggers:
      trigger: state
      entity_id: light.hue_white_lamp_3
      to: 'on'
    actions:
    - if:
      - condition: template
        value_template: '{{ trigger.to_state.context.parent_id is not none }}'
      then:
      - delay:
          minutes: 5
      - action: light.turn_off
        target:
          entity_id: light.hue_white_lamp_3
    mode: restart
  scenarios:
    automation: at Mon 20:00; set light.hue_white_lamp_3=on by automation; wait 4m; expect light.hue_white_lamp_3=on; wait 2m; expect light.hue_white_lamp_3=off
    hand: at Mon 20:00; set light.hue_white_lamp_3=on by hand; wait 15m; expect nothing
    app: at Mon 20:00; set light.hue_white_lamp_3=on by app; wait 15m; expect nothing
- id: unlock_by_hand
  kind: who_did_it
  rule: Notify me when the front door is unlocked by hand, as opposed to from the app or by an automation.
  reference:
  - triggers:
      trigger: state
      entity_id: lock.conexis_l2
      to: unlocked
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.context.parent_id is none and trigger.to_state.context.user_id is none }}'
    actions:
      action: notify.mobile_app_harriet_phone
      data:
        message: The front door was unlocked by hand
  scenarios:
    hand: at Tue 15:00; set lock.conexis_l2=unlocked by hand; wait 20s; expect notified harriet
    app: at Tue 15:00; set lock.conexis_l2=unlocked by app; wait 1m; expect nothing
    automation: at Tue 15:00; set lock.conexis_l2=unlocked by automation; wait 1m; expect nothing
- id: immersion_app
  kind: who_did_it
  rule: Where the immersion has been switched on from the Home Assistant app, and only then, it should turn itself off 40 minutes later.
  reference:
  - triggers:
      trigger: state
      entity_id: switch.shellyplus1pm_a8032ab1_switch_0
      to: 'on'
    actions:
    - if:
      - condition: template
        value_template: '{{ trigger.to_state.context.user_id is not none }}'
      then:
      - delay:
          minutes: 40
      - action: switch.turn_off
        target:
          entity_id: switch.shellyplus1pm_a8032ab1_switch_0
    mode: restart
  scenarios:
    app: at Wed 17:00; set switch.shellyplus1pm_a8032ab1_switch_0=on by app; wait 38m; expect switch.shellyplus1pm_a8032ab1_switch_0=on; wait 4m; expect switch.shellyplus1pm_a8032ab1_switch_0=off
    automation: at Wed 12:00; set switch.shellyplus1pm_a8032ab1_switch_0=on by automation; wait 1h; expect nothing
    hand: at Wed 17:00; set switch.shellyplus1pm_a8032ab1_switch_0=on by hand; wait 1h; expect nothing
- id: q_battery
  kind: question
  rule: Message me when the battery's down to 25%.
  question: The house battery and the car's battery are equally likely.
- id: q_dishwasher
  kind: question
  rule: Start the dishwasher once the panels are producing over 2.5 kW.
  question: The home has no dishwasher that can be controlled.
- id: q_tyres
  kind: question
  rule: Dev should get a warning if any of the car's tyres drops below 32 psi.
  question: The car has no tyre pressure sensors in this home.
- id: q_radiator
  kind: question
  rule: Turn the radiator up to 22 at five o'clock in the afternoon.
  question: Four rooms have radiators and none is named.
- id: q_side_gate
  kind: question
  rule: After dark, the side gate opening should bring on the festoon lights.
  question: There is no sensor on a side gate.
- id: q_curtains
  kind: question
  rule: Draw the lounge curtains at sunset.
  question: The lounge has no motorised curtains; the only covers are the garage door and the conservatory roof blind.
