labelled_by: model
house:
  latitude: 53.29
  longitude: -6.24
  time_zone: Europe/Dublin
  monday: 2027-10-11
  people:
  - Maeve
  - Tomasz
  - Niko
  zones:
  - Work
  - School
  - Pool
  tags:
    Cat Food: 5b1e7c02-cat-food
    Washing Machine: 90d4aa31-washer
    Niko Desk: 2c77f6e8-niko-desk
rules:
- id: co2_reading
  kind: live_values
  rule: Tomasz never notices when the box room gets stuffy. Message him the actual CO2 figure when it goes over 1200.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.aranet4_1c2f_carbon_dioxide
      above: 1200
    actions:
      action: notify.mobile_app_tomasz_phone
      data:
        message: Box room CO2 is {{ states('sensor.aranet4_1c2f_carbon_dioxide') }} ppm
  scenarios:
    stuffy: at Tue 11:00; set sensor.aranet4_1c2f_carbon_dioxide=1150; wait 5m; expect nothing; set sensor.aranet4_1c2f_carbon_dioxide=1340; wait 1m; expect notified
      tomasz saying 1340
    other: at Thu 15:00; set sensor.aranet4_1c2f_carbon_dioxide=1275; wait 1m; expect notified tomasz saying 1275
- id: luas_and_temperature
  kind: live_values
  rule: Mon to Fri at 7.55, send Niko how many minutes till the next Luas and what the temperature is out on the balcony
  reference:
  - triggers:
      trigger: time
      at: 07:55:00
    conditions:
      condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    actions:
      action: notify.mobile_app_niko_phone
      data:
        message: Luas in {{ states('sensor.luas_dundrum_inbound') }} min, {{ states('sensor.balcony_temperature') }} degrees out
  scenarios:
    wednesday: at Wed 07:45; set sensor.luas_dundrum_inbound=13 sensor.balcony_temperature=4; until 07:54; expect nothing; until 07:57; expect notified niko saying
      13 4
    saturday: at Sat 07:50; until 08:05; expect nothing
- id: name_open_windows
  kind: live_values
  rule: When I leave the flat with any windows open, tell me which ones. No message if they're all shut.
  reference:
  - triggers:
      trigger: state
      entity_id: person.maeve
      from: home
    conditions:
      condition: template
      value_template: '{{ expand([''binary_sensor.living_room_window'', ''binary_sensor.bedroom_window'', ''binary_sensor.lumi_magnet_4e1a_opening'', ''binary_sensor.box_room_velux''])|selectattr(''state'',''eq'',''on'')|list|count
        > 0 }}'
    actions:
      action: notify.mobile_app_maeve_phone
      data:
        message: 'Open: {{ expand([''binary_sensor.living_room_window'', ''binary_sensor.bedroom_window'', ''binary_sensor.lumi_magnet_4e1a_opening'', ''binary_sensor.box_room_velux''])|selectattr(''state'',''eq'',''on'')|map(attribute=''name'')|join('',
          '') }}'
  scenarios:
    two: at Mon 08:20; given binary_sensor.bedroom_window=on binary_sensor.lumi_magnet_4e1a_opening=on; set person.maeve=not_home; wait 3m; expect told maeve saying
      bedroom niko without living
    one: at Mon 08:20; given binary_sensor.living_room_window=on; set person.maeve=not_home; wait 3m; expect told maeve saying living without niko
    shut: at Mon 08:20; set person.maeve=not_home; wait 10m; expect nothing
- id: dishes_turn
  kind: live_values
  rule: At half seven every evening announce whose turn it is to do the dishes.
  reference:
  - triggers:
      trigger: time
      at: '19:30:00'
    actions:
      action: assist_satellite.announce
      target:
        entity_id: assist_satellite.kitchen_voice
      data:
        message: '{{ states(''input_select.dishes_turn'') }} is on dishes tonight'
  scenarios:
    niko: at Tue 19:20; given input_select.dishes_turn=Niko; until 19:29; expect nothing; until 19:32; expect announced saying niko without tomasz
    tomasz: at Sat 19:25; until 19:32; expect announced saying tomasz without niko
    morning: at Tue 07:25; until 07:35; expect nothing
- id: niko_battery
  kind: live_values
  rule: If Niko's phone drops under 15% while he's out, I want a notification with the percentage he has left.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id: sensor.niko_phone_battery_level
      below: 15
    conditions:
      condition: template
      value_template: '{{ not is_state(''person.niko'',''home'') }}'
    actions:
      action: notify.mobile_app_maeve_phone
      data:
        message: Niko's phone is at {{ states('sensor.niko_phone_battery_level') }}%
  scenarios:
    out: at Sat 17:00; given person.niko=not_home; set sensor.niko_phone_battery_level=19; wait 2m; expect nothing; set sensor.niko_phone_battery_level=12; wait 1m;
      expect notified maeve saying 12
    school: at Tue 14:00; given person.niko=School; set sensor.niko_phone_battery_level=9; wait 1m; expect notified maeve saying 9
    home: at Sat 17:00; set sensor.niko_phone_battery_level=11; wait 5m; expect nothing
- id: electricity_roundup
  kind: live_values
  rule: '10pm daily: today''s electricity usage in kWh to Tomasz''s phone, please.'
  reference:
  - triggers:
      trigger: time
      at: '22:00:00'
    actions:
      action: notify.mobile_app_tomasz_phone
      data:
        message: We used {{ states('sensor.electricity_today') }} kWh today
  scenarios:
    monday: at Mon 21:45; set sensor.electricity_today=17; until 21:59; expect nothing; until 22:02; expect notified tomasz saying 17
    sunday: at Sun 21:55; given sensor.electricity_today=8; until 22:02; expect notified tomasz saying 8
- id: water_usage
  kind: question
  rule: Every Sunday at 8pm send me how many litres of water we went through that week.
  question: The flat has no water meter.
- id: ask_immersion
  kind: ask_with_buttons
  rule: Did we leave the immersion on?! Once it's been on an hour, ask me on my phone with two buttons, Turn off and Leave it, and do whichever I pick. If I don't
    answer, don't touch it.
  reference:
  - triggers:
      trigger: state
      entity_id: switch.immersion
      to: 'on'
      for:
        minutes: 60
    actions:
    - action: notify.mobile_app_maeve_phone
      data:
        message: The immersion has been on for an hour
        data:
          actions:
          - action: TURN_OFF
            title: Turn off
          - action: LEAVE_IT
            title: Leave it
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: TURN_OFF
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: LEAVE_IT
      timeout:
        minutes: 60
    - condition: template
      value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''TURN_OFF'' }}'
    - action: switch.turn_off
      target:
        entity_id: switch.immersion
  scenarios:
    turn_off: at Sat 09:00; set switch.immersion=on; wait 58m; expect nothing; wait 3m; expect notified maeve; expect switch.immersion=on; tap turn; wait 10s; expect
      switch.immersion=off
    leave: at Sat 09:00; set switch.immersion=on; wait 61m; expect notified maeve; tap leave; wait 5m; expect switch.immersion=on
    silence: at Sat 09:00; set switch.immersion=on; wait 61m; expect notified maeve; wait 90m; expect switch.immersion=on
- id: ask_lock
  kind: ask_with_buttons
  rule: If the flat door's still unlocked at 11 at night, send me a notification with a Lock button, and only lock it if I tap that.
  reference:
  - triggers:
      trigger: time
      at: '23:00:00'
    conditions:
      condition: state
      entity_id: lock.flat_door
      state: unlocked
    actions:
    - action: notify.mobile_app_maeve_phone
      data:
        message: The flat door is unlocked
        data:
          actions:
          - action: LOCK
            title: Lock
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: LOCK
      timeout:
        minutes: 60
    - condition: template
      value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''LOCK'' }}'
    - action: lock.lock
      target:
        entity_id: lock.flat_door
  scenarios:
    tapped: at Wed 22:55; given lock.flat_door=unlocked; until 23:02; expect notified maeve; expect lock.flat_door=unlocked; tap lock|1; wait 10s; expect lock.flat_door=locked
    silence: at Wed 22:55; given lock.flat_door=unlocked; until 23:02; expect notified maeve; wait 70m; expect lock.flat_door=unlocked
    locked: at Wed 22:55; until 23:10; expect nothing
- id: ask_vacuum
  kind: ask_with_buttons
  rule: When the last of us goes out, ask me yes or no whether Dustin should hoover. Yes starts him.
  reference:
  - triggers:
      trigger: state
      entity_id:
      - person.maeve
      - person.tomasz
      - person.niko
      from: home
    conditions:
      condition: template
      value_template: '{{ expand([''person.maeve'', ''person.tomasz'', ''person.niko''])|selectattr(''state'',''eq'',''home'')|list|count == 0 }}'
    actions:
    - action: notify.mobile_app_maeve_phone
      data:
        message: Should Dustin hoover?
        data:
          actions:
          - action: 'YES'
            title: 'Yes'
          - action: 'NO'
            title: 'No'
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: 'YES'
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: 'NO'
      timeout:
        minutes: 60
    - condition: template
      value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''YES'' }}'
    - action: vacuum.start
      target:
        entity_id: vacuum.roborock_q7
  scenarios:
    agreed: at Tue 08:10; set person.maeve=not_home person.tomasz=not_home; wait 10m; expect nothing; set person.niko=not_home; wait 2m; expect notified maeve; expect
      vacuum.roborock_q7=docked; tap yes; wait 10s; expect vacuum.roborock_q7=cleaning
    refused: at Tue 08:10; given person.niko=School person.tomasz=not_home; set person.maeve=not_home; wait 2m; expect notified maeve; tap no; wait 10m; expect vacuum.roborock_q7=docked
- id: ask_airer_default_off
  kind: ask_with_buttons
  rule: After the heated airer has been going 4 hours, ping my phone with a "Keep on" button. If I haven't tapped it within 10 minutes, switch the airer off.
  reference:
  - triggers:
      trigger: state
      entity_id: switch.tapo_p110_airer
      to: 'on'
      for:
        minutes: 240
    actions:
    - action: notify.mobile_app_maeve_phone
      data:
        message: The airer has been on for 4 hours
        data:
          actions:
          - action: KEEP_ON
            title: Keep on
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: KEEP_ON
      timeout:
        minutes: 10
    - condition: template
      value_template: '{{ wait.trigger is none }}'
    - action: switch.turn_off
      target:
        entity_id: switch.tapo_p110_airer
  scenarios:
    silence: at Sun 10:00; set switch.tapo_p110_airer=on; wait 3h58m; expect nothing; wait 3m; expect notified maeve; wait 7m; expect switch.tapo_p110_airer=on; wait
      4m; expect switch.tapo_p110_airer=off
    kept: at Sun 10:00; set switch.tapo_p110_airer=on; wait 4h3m; expect notified maeve; tap keep; wait 20m; expect switch.tapo_p110_airer=on
- id: ask_heat_three_ways
  kind: ask_with_buttons
  rule: 'As I''m leaving work, give me a choice on my phone for the living room radiator: Cosy (22), Mild (19) or Skip, which leaves it as it is.'
  reference:
  - triggers:
      trigger: zone
      entity_id: person.maeve
      zone: zone.work
      event: leave
    actions:
    - action: notify.mobile_app_maeve_phone
      data:
        message: Living room heating?
        data:
          actions:
          - action: COSY
            title: Cosy
          - action: MILD
            title: Mild
          - action: SKIP
            title: Skip
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: COSY
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: MILD
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: SKIP
      timeout:
        minutes: 60
    - if:
        condition: template
        value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''COSY'' }}'
      then:
        action: climate.set_temperature
        target:
          entity_id: climate.living_room_trv
        data:
          temperature: 22
    - if:
        condition: template
        value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''MILD'' }}'
      then:
        action: climate.set_temperature
        target:
          entity_id: climate.living_room_trv
        data:
          temperature: 19
  scenarios:
    cosy: at Thu 17:20; given person.maeve=Work climate.living_room_trv.temperature=16; set person.maeve=not_home; wait 2m; expect notified maeve; tap cosy; wait
      10s; expect climate.living_room_trv.temperature=22
    mild: at Thu 17:20; given person.maeve=Work climate.living_room_trv.temperature=16; set person.maeve=not_home; wait 2m; expect notified maeve; tap mild; wait
      10s; expect climate.living_room_trv.temperature=19
    skip: at Thu 17:20; given person.maeve=Work climate.living_room_trv.temperature=16; set person.maeve=not_home; wait 2m; expect notified maeve; tap skip; wait
      10s; expect climate.living_room_trv.temperature=16
    leaving_home: at Thu 08:20; set person.maeve=not_home; wait 20m; set person.maeve=Work; wait 5m; expect nothing
- id: ask_cat_fed
  kind: ask_with_buttons
  rule: 8pm and Cat fed still isn't ticked? Remind me, with a Done button on the notification that ticks it.
  reference:
  - triggers:
      trigger: time
      at: '20:00:00'
    conditions:
      condition: state
      entity_id: input_boolean.cat_fed
      state: 'off'
    actions:
    - action: notify.mobile_app_maeve_phone
      data:
        message: Has the cat been fed?
        data:
          actions:
          - action: DONE
            title: Done
    - wait_for_trigger:
      - trigger: event
        event_type: mobile_app_notification_action
        event_data:
          action: DONE
      timeout:
        minutes: 60
    - condition: template
      value_template: '{{ wait.trigger is not none and wait.trigger.event.data.action == ''DONE'' }}'
    - action: input_boolean.turn_on
      target:
        entity_id: input_boolean.cat_fed
  scenarios:
    hungry: at Mon 19:55; until 20:03; expect notified maeve; expect input_boolean.cat_fed=off; tap done; wait 10s; expect input_boolean.cat_fed=on
    fed: at Mon 19:55; given input_boolean.cat_fed=on; until 20:10; expect nothing
- id: ask_car_park
  kind: question
  rule: When I get near home, put an Open button on my phone that opens the gate of the underground car park.
  question: No car park gate is connected; the only lock is the flat's own door and the covers are blinds.
- id: coffee_before_alarm
  kind: helpers
  rule: Warm up the coffee machine 15 minutes before whatever my alarm is set to on the dashboard.
  reference:
  - triggers:
      trigger: time
      at:
        entity_id: input_datetime.maeve_alarm
        offset: -00:15:00
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.tapo_p110_coffee
  scenarios:
    usual: at Tue 06:20; until 06:33; expect nothing; until 06:37; expect switch.tapo_p110_coffee=on
    moved: at Wed 06:00; set input_datetime.maeve_alarm=08:10:00; until 07:53; expect nothing; until 07:57; expect switch.tapo_p110_coffee=on
- id: immersion_slider
  kind: helpers
  rule: The immersion should go off by itself after however long the Immersion minutes slider says.
  reference:
  - triggers:
      trigger: state
      entity_id: switch.immersion
      to: 'on'
      for:
        minutes: '{{ states(''input_number.immersion_minutes'')|int }}'
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.immersion
  scenarios:
    forty: at Mon 18:00; set switch.immersion=on; wait 38m; expect nothing; wait 4m; expect switch.immersion=off
    longer: at Mon 18:00; set input_number.immersion_minutes=75; set switch.immersion=on; wait 73m; expect nothing; wait 4m; expect switch.immersion=off
- id: gaming_timer
  kind: helpers
  rule: When the gaming timer runs out, message Niko, then cut the PS5 plug five minutes later so he has time to save. Cancelling the timer doesn't count.
  reference:
  - triggers:
      trigger: event
      event_type: timer.finished
      event_data:
        entity_id: timer.gaming
    actions:
    - action: notify.mobile_app_niko_phone
      data:
        message: Time is up, save your game
    - delay:
        minutes: 5
    - action: switch.turn_off
      target:
        entity_id: switch.niko_ps5_plug
  scenarios:
    runs_out: at Thu 18:00; set timer.gaming=active; wait 88m; expect nothing; wait 3m; expect notified niko; expect timer.gaming=idle switch.niko_ps5_plug=on; wait
      3m; expect switch.niko_ps5_plug=on; wait 3m; expect switch.niko_ps5_plug=off
    cancelled: at Thu 18:00; set timer.gaming=active; wait 20m; set timer.gaming=idle; wait 90m; expect nothing
- id: drum_clean
  kind: helpers
  rule: Add one to the washes counter each time the washing machine finishes, and when that makes 30 tell Tomasz the drum needs cleaning.
  reference:
  - triggers:
      trigger: state
      entity_id: sensor.washing_machine_operation_state
      to: finished
    actions:
    - action: counter.increment
      target:
        entity_id: counter.washes_since_clean
    - condition: template
      value_template: '{{ states(''counter.washes_since_clean'')|int == 30 }}'
    - action: notify.mobile_app_tomasz_phone
      data:
        message: The drum needs cleaning
  scenarios:
    ordinary: at Sat 10:00; set sensor.washing_machine_operation_state=run; wait 50m; expect nothing; set sensor.washing_machine_operation_state=finished; wait 1m;
      expect counter.washes_since_clean=8; forbid told; set sensor.washing_machine_operation_state=ready; wait 1m; expect counter.washes_since_clean=8
    thirtieth: at Sat 10:00; given counter.washes_since_clean=29 sensor.washing_machine_operation_state=run; set sensor.washing_machine_operation_state=finished;
      wait 1m; expect counter.washes_since_clean=30; expect told tomasz
- id: revision_mode
  kind: helpers
  rule: Revision mode means PS5 plug off and Niko's ceiling light at full. When the flat goes from Revision back to Normal he can have the plug back.
  reference:
  - triggers:
      trigger: state
      entity_id: input_select.flat_mode
      to: Revision
    actions:
    - action: switch.turn_off
      target:
        entity_id: switch.niko_ps5_plug
    - action: light.turn_on
      target:
        entity_id: light.niko_ceiling
      data:
        brightness_pct: 100
  - triggers:
      trigger: state
      entity_id: input_select.flat_mode
      from: Revision
      to: Normal
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.niko_ps5_plug
  scenarios:
    session: at Tue 17:00; given light.niko_ceiling=on light.niko_ceiling.brightness=60; set input_select.flat_mode=Revision; wait 10s; expect switch.niko_ps5_plug=off
      light.niko_ceiling=on light.niko_ceiling.brightness=250..255; wait 1h; set input_select.flat_mode=Normal; wait 10s; expect switch.niko_ps5_plug=on
    morning: at Wed 07:00; given input_select.flat_mode=Night switch.niko_ps5_plug=off; set input_select.flat_mode=Normal; wait 1m; expect nothing
- id: guest_comfort
  kind: helpers
  rule: At 9 each evening, if Guests staying is on, put the box room radiator to the comfort temperature.
  reference:
  - triggers:
      trigger: time
      at: '21:00:00'
    conditions:
      condition: state
      entity_id: input_boolean.guests_staying
      state: 'on'
    actions:
      action: climate.set_temperature
      target:
        entity_id: climate.box_room_trv
      data:
        temperature: '{{ states(''input_number.comfort_temperature'')|float(0) }}'
  scenarios:
    guests: at Fri 20:55; given input_boolean.guests_staying=on; until 21:02; expect climate.box_room_trv.temperature=21
    changed: at Sat 20:50; given input_boolean.guests_staying=on; set input_number.comfort_temperature=22.5; until 21:02; expect climate.box_room_trv.temperature=22.5
    nobody: at Fri 20:55; until 21:10; expect nothing
- id: which_counter
  kind: question
  rule: Put the counter back to zero on the first of every month.
  question: There are two counters, washes and coffees, and neither is monthly.
- id: hall_button
  kind: buttons_and_tags
  rule: 'Hall button: one click toggles the hall light, holding it locks the flat door.'
  reference:
  - triggers:
      trigger: state
      entity_id: event.hall_shortcut_action
    actions:
    - if:
        condition: template
        value_template: '{{ trigger.to_state.attributes.event_type == ''single'' }}'
      then:
        action: light.toggle
        target:
          entity_id: light.hall_ceiling
    - if:
        condition: template
        value_template: '{{ trigger.to_state.attributes.event_type == ''hold'' }}'
      then:
        action: lock.lock
        target:
          entity_id: lock.flat_door
  scenarios:
    clicks: at Mon 19:00; given lock.flat_door=unlocked; set event.hall_shortcut_action=single; expect light.hall_ceiling=on lock.flat_door=unlocked; wait 20s; set
      event.hall_shortcut_action=single; expect light.hall_ceiling=off
    held: at Mon 19:00; given lock.flat_door=unlocked; set event.hall_shortcut_action=hold; expect lock.flat_door=locked light.hall_ceiling=off
    double: at Mon 19:00; given lock.flat_door=unlocked; set event.hall_shortcut_action=double; wait 20s; expect nothing
- id: bedside_long
  kind: buttons_and_tags
  rule: A long press on the button by our bed runs Goodnight, but only between 9pm and 3am because the cat stands on it.
  reference:
  - triggers:
      trigger: state
      entity_id: event.bedside_button_action
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''long_press'' }}'
    - condition: time
      after: '21:00:00'
      before: 03:00:00
    actions:
      action: script.turn_on
      target:
        entity_id: script.goodnight
  scenarios:
    late: at Tue 22:40; set event.bedside_button_action=short_release; wait 20s; expect nothing; set event.bedside_button_action=long_press; expect script.goodnight.runs=1
    small_hours: at Sat 01:30; set event.bedside_button_action=long_press; expect script.goodnight.runs=1
    cat: at Tue 14:00; set event.bedside_button_action=long_press; wait 20s; expect nothing
- id: dinner_flic
  kind: buttons_and_tags
  rule: double click the flic in the kitchen = pause Niko's speaker and send "Dinner is ready" to his phone
  reference:
  - triggers:
      trigger: state
      entity_id: event.kitchen_flic
    conditions:
      condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''double'' }}'
    actions:
    - action: media_player.media_pause
      target:
        entity_id: media_player.niko_speaker
    - action: notify.mobile_app_niko_phone
      data:
        message: Dinner is ready
  scenarios:
    dinner: at Wed 18:30; given media_player.niko_speaker=playing; set event.kitchen_flic=double; wait 5s; expect media_player.niko_speaker=paused; expect notified
      niko saying dinner ready
    others: at Wed 18:30; given media_player.niko_speaker=playing; set event.kitchen_flic=single; wait 10s; set event.kitchen_flic=hold; set event.hall_shortcut_action=double;
      wait 10s; expect nothing
- id: cat_tag
  kind: buttons_and_tags
  rule: Scanning the cat food tag marks the cat as fed. If she was already marked, send me a warning instead, she's chancing her arm.
  reference:
  - triggers:
      trigger: tag
      tag_id: 5b1e7c02-cat-food
    actions:
      if:
        condition: state
        entity_id: input_boolean.cat_fed
        state: 'on'
      then:
        action: notify.mobile_app_maeve_phone
        data:
          message: The cat has already been fed
      else:
        action: input_boolean.turn_on
        target:
          entity_id: input_boolean.cat_fed
  scenarios:
    twice: at Thu 18:00; scan tag.cat_food; wait 5s; expect input_boolean.cat_fed=on; forbid told; wait 30m; scan tag.cat_food; wait 5s; expect told maeve; expect
      input_boolean.cat_fed=on
    other: at Thu 18:00; scan tag.niko_desk; wait 10s; expect nothing
- id: washer_tag
  kind: buttons_and_tags
  rule: When I tap my phone on the washing machine sticker, run the airer and the dehumidifier for three hours.
  reference:
  - triggers:
      trigger: tag
      tag_id: 90d4aa31-washer
    actions:
    - action: switch.turn_on
      target:
        entity_id:
        - switch.tapo_p110_airer
        - switch.dehumidifier_plug
    - delay:
        hours: 3
    - action: switch.turn_off
      target:
        entity_id:
        - switch.tapo_p110_airer
        - switch.dehumidifier_plug
    mode: restart
  scenarios:
    drying: at Sat 11:00; scan tag.washing_machine; wait 5s; expect switch.tapo_p110_airer=on switch.dehumidifier_plug=on; wait 2h57m; expect nothing; wait 5m; expect
      switch.tapo_p110_airer=off switch.dehumidifier_plug=off
    other: at Sat 11:00; scan tag.cat_food; wait 1m; expect nothing
- id: bedside_blind
  kind: buttons_and_tags
  rule: Two presses of the bedside button should shut our blind if it's open and open it if it's shut.
  reference:
  - triggers:
      trigger: state
      entity_id: event.bedside_button_action
    conditions:
      condition: template
      value_template: '{{ trigger.to_state.attributes.event_type == ''double_press'' }}'
    actions:
      action: cover.toggle
      target:
        entity_id: cover.fyrtur_bedroom
  scenarios:
    both: at Sun 09:00; set event.bedside_button_action=double_press; expect cover.fyrtur_bedroom=closed; wait 2m; set event.bedside_button_action=double_press; expect
      cover.fyrtur_bedroom=open
    once: at Sun 09:00; set event.bedside_button_action=short_release; wait 10s; set event.bedside_button_action=long_press; wait 10s; expect nothing
- id: which_button
  kind: question
  rule: Holding the button down should turn the lamp off.
  question: Three buttons can be held, and there are four lamps.
- id: workday_towels
  kind: calendar_workday_zone
  rule: Towel rail on from 6:15 to 7:30 on working days. Not bank holidays, obviously.
  reference:
  - triggers:
      trigger: time
      at: 06:15:00
    conditions:
      condition: state
      entity_id: binary_sensor.workday_sensor
      state: 'on'
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.towel_rail
  - triggers:
      trigger: time
      at: 07:30:00
    conditions:
      condition: state
      entity_id: binary_sensor.workday_sensor
      state: 'on'
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.towel_rail
  scenarios:
    working: at Tue 06:05; until 06:14; expect nothing; until 06:17; expect switch.towel_rail=on; until 07:28; expect switch.towel_rail=on; until 07:32; expect switch.towel_rail=off
    holiday: at Mon 06:05; given binary_sensor.workday_sensor=off; until 06:40; expect nothing
    weekend: at Sat 06:05; given binary_sensor.workday_sensor=off; until 06:40; expect nothing
- id: training_reminder
  kind: calendar_workday_zone
  rule: 45 minutes before anything with "training" in its name on the family calendar, remind Niko on his phone to pack his gear.
  reference:
  - triggers:
      trigger: calendar
      entity_id: calendar.family
      event: start
      offset: -00:45:00
    conditions:
      condition: template
      value_template: '{{ ''training'' in trigger.calendar_event.summary|lower }}'
    actions:
      action: notify.mobile_app_niko_phone
      data:
        message: Pack your gear
  scenarios:
    hurling: at Tue 17:30; given calendar.family="Tue 19:00-20:30 Hurling training"; until 18:13; expect nothing; until 18:17; expect notified niko
    capital: at Sat 08:30; given calendar.family="Sat 10:00-11:00 Training at the club"; until 09:17; expect notified niko
    dentist: at Tue 17:30; given calendar.family="Tue 19:00-20:00 Dentist"; until 19:10; expect nothing
- id: cleaner_unlock_vacuum
  kind: calendar_workday_zone
  rule: Start Dustin as soon as the Cleaner slot in the family calendar ends.
  reference:
  - triggers:
      trigger: calendar
      entity_id: calendar.family
      event: end
    conditions:
      condition: template
      value_template: '{{ ''cleaner'' in trigger.calendar_event.summary|lower }}'
    actions:
      action: vacuum.start
      target:
        entity_id: vacuum.roborock_q7
  scenarios:
    cleaner: at Fri 09:30; given calendar.family="Fri 10:00-12:00 Cleaner"; until 11:58; expect nothing; until 12:02; expect vacuum.roborock_q7=cleaning
    plumber: at Fri 09:30; given calendar.family="Fri 10:00-12:00 Plumber"; until 12:15; expect nothing
- id: niko_blind_school
  kind: calendar_workday_zone
  rule: Open Niko's blind at 7:15 on weekdays, unless his school calendar has "No school" down for that day.
  reference:
  - triggers:
      trigger: time
      at: 07:15:00
    conditions:
    - condition: time
      weekday:
      - mon
      - tue
      - wed
      - thu
      - fri
    - condition: template
      value_template: '{{ not (is_state(''calendar.niko_school'',''on'') and ''no school'' in state_attr(''calendar.niko_school'',''message'')|lower) }}'
    actions:
      action: cover.open_cover
      target:
        entity_id: cover.fyrtur_niko
  scenarios:
    school: at Tue 07:05; given cover.fyrtur_niko=closed; until 07:17; expect cover.fyrtur_niko=open
    other_event: at Wed 07:05; given cover.fyrtur_niko=closed calendar.niko_school="Wed Sports day"; until 07:17; expect cover.fyrtur_niko=open
    day_before: at Thu 07:05; given cover.fyrtur_niko=closed calendar.niko_school="Fri No school"; until 07:17; expect cover.fyrtur_niko=open
    day_off: at Fri 07:05; given cover.fyrtur_niko=closed calendar.niko_school="Fri No school"; until 07:30; expect nothing
    sunday: at Sun 07:05; given cover.fyrtur_niko=closed binary_sensor.workday_sensor=off; until 07:30; expect nothing
- id: left_school_early
  kind: calendar_workday_zone
  rule: Let both me and Tomasz know if Niko leaves the school grounds between 9 and 3.
  reference:
  - triggers:
      trigger: zone
      entity_id: person.niko
      zone: zone.school
      event: leave
    conditions:
      condition: time
      after: 09:00:00
      before: '15:00:00'
    actions:
    - action: notify.mobile_app_maeve_phone
      data:
        message: Niko has left school
    - action: notify.mobile_app_tomasz_phone
      data:
        message: Niko has left school
  scenarios:
    mitching: at Wed 11:20; given person.niko=School; set person.niko=not_home; wait 3m; expect told maeve tomasz
    home_time: at Wed 15:50; given person.niko=School; set person.niko=not_home; wait 5m; expect nothing
    late_in: at Wed 09:20; set person.niko=not_home; wait 15m; set person.niko=School; wait 5m; expect nothing
- id: gym_hot_water
  kind: calendar_workday_zone
  rule: Tomasz wants hot water after his swim, so when he arrives at the pool put the immersion on. Skip it if the flat's in Away mode.
  reference:
  - triggers:
      trigger: zone
      entity_id: person.tomasz
      zone: zone.pool
      event: enter
    conditions:
      condition: template
      value_template: '{{ not is_state(''input_select.flat_mode'',''Away'') }}'
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.immersion
  scenarios:
    swim: at Mon 18:30; set person.tomasz=not_home; wait 10m; expect nothing; set person.tomasz=Pool; wait 2m; expect switch.immersion=on
    away: at Mon 18:30; given input_select.flat_mode=Away person.tomasz=not_home; set person.tomasz=Pool; wait 5m; expect nothing
    niko: at Mon 18:30; given person.niko=not_home; set person.niko=Pool; wait 5m; expect nothing
- id: grans_zone
  kind: question
  rule: Tell me when Niko gets to his granny's.
  question: The zones are Work, School and Pool; nothing says where his granny lives.
- id: rain_jacket
  kind: forecast_media_fade
  rule: If there's rain forecast for the day, tell Niko at 7:40 in the morning to bring a jacket.
  reference:
  - triggers:
      trigger: time
      at: 07:40:00
    actions:
    - action: weather.get_forecasts
      target:
        entity_id: weather.met_eireann_home
      data:
        type: daily
      response_variable: fc
    - condition: template
      value_template: '{{ fc[''weather.met_eireann_home''].forecast[0].condition in [''rainy'',''pouring'',''lightning-rainy''] }}'
    - action: notify.mobile_app_niko_phone
      data:
        message: Rain today, bring a jacket
  scenarios:
    rain: at Tue 07:30; given weather.met_eireann_home.today="rainy 7..12"; until 07:39; expect nothing; until 07:42; expect told niko saying jacket
    pouring: at Thu 07:35; given weather.met_eireann_home.today="pouring 7..12"; until 07:42; expect told niko
    dry: at Tue 07:35; given weather.met_eireann_home.today="sunny 7..14" weather.met_eireann_home.tomorrow="rainy 7..12"; until 07:50; expect nothing
- id: chilli_plants
  kind: forecast_media_fade
  rule: Check tomorrow's forecast at 8 in the evening and if the low is under 3 degrees remind me to take the chilli plants in off the balcony.
  reference:
  - triggers:
      trigger: time
      at: '20:00:00'
    actions:
    - action: weather.get_forecasts
      target:
        entity_id: weather.met_eireann_home
      data:
        type: daily
      response_variable: fc
    - condition: template
      value_template: '{{ fc[''weather.met_eireann_home''].forecast[1].templow < 3 }}'
    - action: notify.mobile_app_maeve_phone
      data:
        message: Take the chilli plants in
  scenarios:
    cold: at Wed 19:55; given weather.met_eireann_home.today="cloudy 7..12" weather.met_eireann_home.tomorrow="sunny 0..9"; until 20:02; expect told maeve saying
      chilli
    mild: at Wed 19:55; given weather.met_eireann_home.today="sunny 1..12" weather.met_eireann_home.tomorrow="cloudy 6..13"; until 20:10; expect nothing
- id: teen_sunrise
  kind: forecast_media_fade
  rule: Niko is impossible to wake. Starting at 7 on weekday mornings, bring his ceiling light up gradually from nothing to full over 20 minutes.
  reference:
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
      action: light.turn_on
      target:
        entity_id: light.niko_ceiling
      data:
        brightness_pct: 100
        transition: 1200
  scenarios:
    weekday: at Thu 06:55; until 06:59; expect nothing; until 07:04; expect light.niko_ceiling=on light.niko_ceiling.brightness=1..95; until 07:11; expect light.niko_ceiling.brightness=70..200;
      until 07:23; expect light.niko_ceiling.brightness=245..255
    weekend: at Sat 06:55; given binary_sensor.workday_sensor=off; until 07:25; expect nothing
- id: lamp_fade_out
  kind: forecast_media_fade
  rule: If the floor lamp is still on at midnight, fade it out slowly over ten minutes as a hint.
  reference:
  - triggers:
      trigger: time
      at: 00:00:00
    conditions:
      condition: state
      entity_id: light.hue_signe_1
      state: 'on'
    actions:
      action: light.turn_off
      target:
        entity_id: light.hue_signe_1
      data:
        transition: 600
  scenarios:
    lit: at Tue 23:55; given light.hue_signe_1=on light.hue_signe_1.brightness=240; wait 4m; expect nothing; wait 6m; expect light.hue_signe_1=on light.hue_signe_1.brightness=40..190;
      wait 8m; expect light.hue_signe_1=off
    dark: at Tue 23:55; wait 20m; expect nothing
- id: lyric_sunday
  kind: forecast_media_fade
  rule: Sundays at 10am I'd like Lyric FM on the kitchen Sonos at 20% volume, as long as I'm in and it isn't playing something already.
  reference:
  - triggers:
      trigger: time
      at: '10:00:00'
    conditions:
    - condition: time
      weekday:
      - sun
    - condition: state
      entity_id: person.maeve
      state: home
    - condition: template
      value_template: '{{ not is_state(''media_player.sonos_kitchen'',''playing'') }}'
    actions:
    - action: media_player.volume_set
      target:
        entity_id: media_player.sonos_kitchen
      data:
        volume_level: 0.2
    - action: media_player.select_source
      target:
        entity_id: media_player.sonos_kitchen
      data:
        source: RTE Lyric FM
  scenarios:
    quiet: at Sun 09:55; until 10:02; expect media_player.sonos_kitchen=playing media_player.sonos_kitchen.media_title=*lyric* media_player.sonos_kitchen.volume_level=0.19..0.21
    busy: at Sun 09:55; given media_player.sonos_kitchen=playing media_player.sonos_kitchen.media_title=Podcast; until 10:05; expect nothing
    out: at Sun 09:55; given person.maeve=not_home; until 10:05; expect nothing
    saturday: at Sat 09:55; until 10:05; expect nothing
- id: volume_cap
  kind: forecast_media_fade
  rule: The neighbours have complained. From 10pm to 7am, whenever Niko's speaker gets turned up past 30%, knock it back down to 30.
  reference:
  - triggers:
      trigger: state
      entity_id: media_player.niko_speaker
      attribute: volume_level
    conditions:
    - condition: time
      after: '22:00:00'
      before: 07:00:00
    - condition: template
      value_template: '{{ state_attr(''media_player.niko_speaker'',''volume_level'')|float(0) > 0.3 }}'
    actions:
      action: media_player.volume_set
      target:
        entity_id: media_player.niko_speaker
      data:
        volume_level: 0.3
    mode: queued
  scenarios:
    night: at Fri 23:10; given media_player.niko_speaker=playing; set media_player.niko_speaker.volume_level=0.7; wait 20s; expect media_player.niko_speaker.volume_level=0.29..0.31;
      wait 2h; set media_player.niko_speaker.volume_level=0.5; wait 20s; expect media_player.niko_speaker.volume_level=0.29..0.31
    low: at Fri 23:10; given media_player.niko_speaker=playing; set media_player.niko_speaker.volume_level=0.15; wait 1m; expect nothing
    day: at Fri 17:00; given media_player.niko_speaker=playing; set media_player.niko_speaker.volume_level=0.7; wait 1m; expect nothing
- id: humidity_gap
  kind: sensors_counts_totals
  rule: Run the extractor when the bathroom humidity is more than 15 points above the hall's, and stop it once they're back within 5 of each other.
  reference:
  - triggers:
      trigger: template
      value_template: '{{ states(''sensor.bathroom_humidity'')|float(0) - states(''sensor.hall_humidity'')|float(0) > 15 }}'
    actions:
      action: switch.turn_on
      target:
        entity_id: switch.bathroom_extractor
  - triggers:
      trigger: template
      value_template: '{{ states(''sensor.bathroom_humidity'')|float(0) - states(''sensor.hall_humidity'')|float(0) <= 5 }}'
    actions:
      action: switch.turn_off
      target:
        entity_id: switch.bathroom_extractor
  scenarios:
    shower: at Mon 07:00; set sensor.bathroom_humidity=62; wait 3m; expect nothing; set sensor.bathroom_humidity=78; wait 2m; expect switch.bathroom_extractor=on;
      set sensor.bathroom_humidity=60; wait 5m; expect switch.bathroom_extractor=on; set sensor.bathroom_humidity=53; wait 2m; expect switch.bathroom_extractor=off
    damp_day: at Mon 07:00; given sensor.hall_humidity=68 sensor.bathroom_humidity=70; set sensor.bathroom_humidity=79; wait 5m; expect nothing; set sensor.hall_humidity=58;
      wait 2m; expect switch.bathroom_extractor=on
- id: cooler_outside
  kind: sensors_counts_totals
  rule: When the living room is above 24 and it's cooler on the balcony than it is in there, nudge me to open the balcony door.
  reference:
  - triggers:
      trigger: template
      value_template: '{{ states(''sensor.living_room_temperature'')|float(0) > 24 and states(''sensor.balcony_temperature'')|float(0) < states(''sensor.living_room_temperature'')|float(0)
        }}'
    actions:
      action: notify.mobile_app_maeve_phone
      data:
        message: Open the balcony door
  scenarios:
    evening: at Sat 17:00; given sensor.balcony_temperature=28; set sensor.living_room_temperature=26; wait 10m; expect nothing; set sensor.balcony_temperature=22;
      wait 2m; expect told maeve
    warming: at Sat 13:00; set sensor.living_room_temperature=23; wait 10m; expect nothing; set sensor.living_room_temperature=25; wait 2m; expect told maeve
- id: drying_total
  kind: sensors_counts_totals
  rule: Once the airer and the dehumidifier have used more than 3 kWh between them in a day, turn the two of them off.
  reference:
  - triggers:
      trigger: template
      value_template: '{{ states(''sensor.airer_energy_today'')|float(0) + states(''sensor.dehumidifier_energy_today'')|float(0) > 3 }}'
    actions:
      action: switch.turn_off
      target:
        entity_id:
        - switch.tapo_p110_airer
        - switch.dehumidifier_plug
  scenarios:
    dehumidifier_tips: at Sun 14:00; given switch.tapo_p110_airer=on switch.dehumidifier_plug=on; set sensor.airer_energy_today=1.6 sensor.dehumidifier_energy_today=1.2;
      wait 5m; expect nothing; set sensor.dehumidifier_energy_today=1.6; wait 2m; expect switch.tapo_p110_airer=off switch.dehumidifier_plug=off
    airer_tips: at Sun 14:00; given switch.tapo_p110_airer=on switch.dehumidifier_plug=on; set sensor.airer_energy_today=2.9; wait 2m; expect switch.tapo_p110_airer=off
      switch.dehumidifier_plug=off
- id: buzzed_thrice
  kind: sensors_counts_totals
  rule: Someone buzzing three times inside two minutes really wants in, so notify me. One or two buzzes, don't bother.
  reference:
  - triggers:
      trigger: state
      entity_id: event.intercom_buzzer
    actions:
    - wait_for_trigger:
      - trigger: state
        entity_id: event.intercom_buzzer
      timeout: 120
      continue_on_timeout: false
    - wait_for_trigger:
      - trigger: state
        entity_id: event.intercom_buzzer
      timeout: '{{ wait.remaining }}'
      continue_on_timeout: false
    - action: notify.mobile_app_maeve_phone
      data:
        message: Somebody has buzzed three times
    mode: parallel
  scenarios:
    insistent: at Tue 13:00; set event.intercom_buzzer=ring; wait 25s; set event.intercom_buzzer=ring; wait 25s; expect nothing; set event.intercom_buzzer=ring; wait
      10s; expect notified maeve
    spread: at Tue 13:00; set event.intercom_buzzer=ring; wait 3m; set event.intercom_buzzer=ring; wait 3m; set event.intercom_buzzer=ring; wait 3m; expect nothing
- id: three_windows
  kind: sensors_counts_totals
  rule: 'We''re not heating the street: any time three or more windows are open at once, message Tomasz.'
  reference:
  - triggers:
      trigger: template
      value_template: '{{ is_state(''binary_sensor.living_room_window'',''on'')|int + is_state(''binary_sensor.bedroom_window'',''on'')|int + is_state(''binary_sensor.lumi_magnet_4e1a_opening'',''on'')|int
        + is_state(''binary_sensor.box_room_velux'',''on'')|int >= 3 }}'
    actions:
      action: notify.mobile_app_tomasz_phone
      data:
        message: Three or more windows are open
  scenarios:
    three: at Sat 11:00; set binary_sensor.living_room_window=on; set binary_sensor.lumi_magnet_4e1a_opening=on; wait 5m; expect nothing; set binary_sensor.box_room_velux=on;
      wait 2m; expect notified tomasz
    in_turn: at Sat 11:00; set binary_sensor.living_room_window=on; set binary_sensor.bedroom_window=on; set binary_sensor.living_room_window=off; set binary_sensor.lumi_magnet_4e1a_opening=on;
      wait 5m; expect nothing
- id: power_jump
  kind: sensors_counts_totals
  rule: While the flat is in Away mode, alert me if the power draw jumps by more than 1000 W from one reading to the next.
  reference:
  - triggers:
      trigger: state
      entity_id: sensor.shelly_em_power
    conditions:
    - condition: state
      entity_id: input_select.flat_mode
      state: Away
    - condition: template
      value_template: '{{ trigger.from_state.state|is_number and trigger.to_state.state|is_number and trigger.to_state.state|float - trigger.from_state.state|float
        > 1000 }}'
    actions:
      action: notify.mobile_app_maeve_phone
      data:
        message: The power draw jumped
  scenarios:
    jump: at Wed 12:00; given input_select.flat_mode=Away; set sensor.shelly_em_power=2100; wait 1m; expect told maeve
    creep: at Wed 12:00; given input_select.flat_mode=Away; set sensor.shelly_em_power=900; wait 1m; set sensor.shelly_em_power=1500; wait 1m; set sensor.shelly_em_power=2100;
      wait 1m; expect nothing
    kettle: at Wed 12:00; set sensor.shelly_em_power=2900; wait 1m; expect nothing
- id: window_radiator
  kind: every_room
  rule: In any room with a radiator, if the window's been open 3 minutes turn that room's radiator off, and put it back on heat when the window closes.
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.living_room_window
      to: 'on'
      for:
        minutes: 3
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.living_room_trv
      data:
        hvac_mode: 'off'
  - triggers:
      trigger: state
      entity_id: binary_sensor.living_room_window
      to: 'off'
    conditions:
      condition: state
      entity_id: climate.living_room_trv
      state: 'off'
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.living_room_trv
      data:
        hvac_mode: heat
  - triggers:
      trigger: state
      entity_id: binary_sensor.bedroom_window
      to: 'on'
      for:
        minutes: 3
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.bedroom_trv
      data:
        hvac_mode: 'off'
  - triggers:
      trigger: state
      entity_id: binary_sensor.bedroom_window
      to: 'off'
    conditions:
      condition: state
      entity_id: climate.bedroom_trv
      state: 'off'
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.bedroom_trv
      data:
        hvac_mode: heat
  - triggers:
      trigger: state
      entity_id: binary_sensor.lumi_magnet_4e1a_opening
      to: 'on'
      for:
        minutes: 3
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.niko_trv
      data:
        hvac_mode: 'off'
  - triggers:
      trigger: state
      entity_id: binary_sensor.lumi_magnet_4e1a_opening
      to: 'off'
    conditions:
      condition: state
      entity_id: climate.niko_trv
      state: 'off'
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.niko_trv
      data:
        hvac_mode: heat
  - triggers:
      trigger: state
      entity_id: binary_sensor.box_room_velux
      to: 'on'
      for:
        minutes: 3
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.box_room_trv
      data:
        hvac_mode: 'off'
  - triggers:
      trigger: state
      entity_id: binary_sensor.box_room_velux
      to: 'off'
    conditions:
      condition: state
      entity_id: climate.box_room_trv
      state: 'off'
    actions:
      action: climate.set_hvac_mode
      target:
        entity_id: climate.box_room_trv
      data:
        hvac_mode: heat
  scenarios:
    niko: at Mon 16:00; set binary_sensor.lumi_magnet_4e1a_opening=on; wait 2m; expect nothing; wait 2m; expect climate.niko_trv=off climate.living_room_trv=heat
      climate.bedroom_trv=heat climate.box_room_trv=heat; set binary_sensor.lumi_magnet_4e1a_opening=off; wait 1m; expect climate.niko_trv=heat
    overlapping: at Mon 16:00; set binary_sensor.bedroom_window=on; wait 1m; set binary_sensor.box_room_velux=on; wait 4m; expect climate.bedroom_trv=off climate.box_room_trv=off;
      set binary_sensor.box_room_velux=off; wait 1m; expect climate.bedroom_trv=off climate.box_room_trv=heat
    living: at Mon 16:00; set binary_sensor.living_room_window=on; wait 4m; expect climate.living_room_trv=off
- id: empty_rooms
  kind: every_room
  rule: 'Kitchen, living room and box room: each one''s lights go off when it has been empty for a quarter of an hour.'
  reference:
  - triggers:
      trigger: state
      entity_id: binary_sensor.kitchen_fp1_presence
      to: 'off'
      for:
        minutes: 15
    actions:
      action: light.turn_off
      target:
        entity_id:
        - light.kitchen_spots
        - light.tradfri_driver_30w
  - triggers:
      trigger: state
      entity_id: binary_sensor.living_room_fp2_presence
      to: 'off'
      for:
        minutes: 15
    actions:
      action: light.turn_off
      target:
        entity_id:
        - light.living_room_pendant
        - light.hue_signe_1
  - triggers:
      trigger: state
      entity_id: binary_sensor.box_room_presence
      to: 'off'
      for:
        minutes: 15
    actions:
      action: light.turn_off
      target:
        entity_id:
        - light.box_room_desk
  scenarios:
    staggered: at Tue 20:00; given light.*=on binary_sensor.kitchen_fp1_presence=on binary_sensor.living_room_fp2_presence=on binary_sensor.box_room_presence=on;
      set binary_sensor.kitchen_fp1_presence=off; wait 6m; set binary_sensor.box_room_presence=off; wait 8m; expect nothing; wait 3m; expect light.kitchen_spots=off
      light.tradfri_driver_30w=off light.box_room_desk=on light.hue_signe_1=on; wait 6m; expect light.box_room_desk=off light.living_room_pendant=on
    came_back: at Tue 20:00; given light.hue_signe_1=on light.living_room_pendant=on binary_sensor.living_room_fp2_presence=on; set binary_sensor.living_room_fp2_presence=off;
      wait 10m; set binary_sensor.living_room_fp2_presence=on; wait 10m; expect nothing; set binary_sensor.living_room_fp2_presence=off; wait 17m; expect light.hue_signe_1=off
      light.living_room_pendant=off
- id: cold_room
  kind: every_room
  rule: Should any room inside the flat fall below 14 degrees, tell me which room it is.
  reference:
  - triggers:
      trigger: numeric_state
      entity_id:
      - sensor.living_room_temperature
      - sensor.bedroom_temperature
      - sensor.atc_77b2_temperature
      - sensor.box_room_temperature
      below: 14
    actions:
      action: notify.mobile_app_maeve_phone
      data:
        message: '{{ area_name(trigger.entity_id) }} is cold'
    mode: queued
  scenarios:
    two: at Thu 10:00; set sensor.atc_77b2_temperature=15; wait 2m; expect nothing; set sensor.atc_77b2_temperature=13; wait 2m; expect told maeve saying niko without
      living; wait 20m; set sensor.box_room_temperature=12; wait 2m; expect told maeve saying box
    living: at Thu 10:00; set sensor.living_room_temperature=13.5; wait 2m; expect told maeve saying living without niko
    balcony: at Thu 18:00; given sensor.balcony_temperature=16; set sensor.balcony_temperature=9; wait 5m; expect nothing
- id: any_leak
  kind: every_room
  rule: 'Water on any of the leak sensors: all three of our phones, straight away, and say which sensor.'
  reference:
  - triggers:
      trigger: state
      entity_id:
      - binary_sensor.kitchen_sink_leak
      - binary_sensor.bathroom_leak
      - binary_sensor.hot_press_leak
      to: 'on'
    actions:
    - action: notify.mobile_app_maeve_phone
      data:
        message: Water at {{ trigger.to_state.name }}
    - action: notify.mobile_app_tomasz_phone
      data:
        message: Water at {{ trigger.to_state.name }}
    - action: notify.mobile_app_niko_phone
      data:
        message: Water at {{ trigger.to_state.name }}
    mode: queued
  scenarios:
    sink: at Wed 03:00; wait 2m; expect nothing; set binary_sensor.kitchen_sink_leak=on; wait 10s; expect notified maeve tomasz niko saying sink without bath
    two: at Wed 15:00; set binary_sensor.hot_press_leak=on; wait 10s; expect notified maeve tomasz niko saying press; set binary_sensor.bathroom_leak=on; wait 10s;
      expect notified maeve tomasz niko saying bath
- id: blinds_sunset
  kind: every_room
  rule: Close the blinds in every room at sunset, except in a room where the window is open - they rattle.
  reference:
  - triggers:
      trigger: sun
      event: sunset
    actions:
    - if:
        condition: state
        entity_id: binary_sensor.living_room_window
        state: 'off'
      then:
        action: cover.close_cover
        target:
          entity_id: cover.living_room_blind
    - if:
        condition: state
        entity_id: binary_sensor.bedroom_window
        state: 'off'
      then:
        action: cover.close_cover
        target:
          entity_id: cover.fyrtur_bedroom
    - if:
        condition: state
        entity_id: binary_sensor.lumi_magnet_4e1a_opening
        state: 'off'
      then:
        action: cover.close_cover
        target:
          entity_id: cover.fyrtur_niko
  scenarios:
    shut: at Mon 17:30; until sunset-5m; expect nothing; until sunset+3m; expect cover.living_room_blind=closed cover.fyrtur_bedroom=closed cover.fyrtur_niko=closed
    niko: at Mon 17:30; given binary_sensor.lumi_magnet_4e1a_opening=on; until sunset+3m; expect cover.living_room_blind=closed cover.fyrtur_bedroom=closed cover.fyrtur_niko=open
    ours: at Mon 17:30; given binary_sensor.living_room_window=on binary_sensor.bedroom_window=on; until sunset+3m; expect cover.living_room_blind=open cover.fyrtur_bedroom=open
      cover.fyrtur_niko=closed
- id: night_radiators
  kind: every_room
  rule: When the mode changes to Night, drop the radiator in each room to 16, apart from Niko's as he does his own.
  reference:
  - triggers:
      trigger: state
      entity_id: input_select.flat_mode
      to: Night
    actions:
      action: climate.set_temperature
      target:
        entity_id:
        - climate.living_room_trv
        - climate.bedroom_trv
        - climate.box_room_trv
      data:
        temperature: 16
  scenarios:
    night: at Sun 22:45; set input_select.flat_mode=Night; wait 20s; expect climate.living_room_trv.temperature=16 climate.bedroom_trv.temperature=16 climate.box_room_trv.temperature=16
      climate.niko_trv.temperature=19
    revision: at Sun 18:00; set input_select.flat_mode=Revision; wait 1m; expect nothing
- id: smoke_rooms
  kind: question
  rule: If smoke is detected in any room, put that room's lights on full and tell us all where it is.
  question: The flat has no connected smoke detectors.
- id: unlocked_by_hand
  kind: who_did_it
  rule: If the flat door is unlocked by hand between midnight and 6, notify me. Not when it's done from the app or by an automation.
  reference:
  - triggers:
      trigger: state
      entity_id: lock.flat_door
      to: unlocked
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.context.parent_id is none and trigger.to_state.context.user_id is none }}'
    - condition: time
      after: 00:00:00
      before: 06:00:00
    actions:
      action: notify.mobile_app_maeve_phone
      data:
        message: The door was unlocked by hand
  scenarios:
    hand: at Sat 01:40; set lock.flat_door=unlocked by hand; wait 30s; expect notified maeve
    app: at Sat 01:40; set lock.flat_door=unlocked by app; wait 2m; expect nothing
    automation: at Sat 01:40; set lock.flat_door=unlocked by automation; wait 2m; expect nothing
    day: at Sat 10:00; set lock.flat_door=unlocked by hand; wait 2m; expect nothing
- id: hall_auto_only
  kind: who_did_it
  rule: Whenever an automation puts the hall light on, turn it off again after 4 minutes. If one of us switched it on ourselves, leave it be.
  reference:
  - triggers:
      trigger: state
      entity_id: light.hall_ceiling
      to:
      - 'on'
      - 'off'
    actions:
    - condition: state
      entity_id: light.hall_ceiling
      state: 'on'
    - condition: template
      value_template: '{{ trigger.to_state.context.parent_id is not none }}'
    - delay:
        minutes: 4
    - action: light.turn_off
      target:
        entity_id: light.hall_ceiling
    mode: restart
  scenarios:
    automation: at Tue 21:00; set light.hall_ceiling=on by automation; wait 3m; expect light.hall_ceiling=on; wait 2m; expect light.hall_ceiling=off
    hand: at Tue 21:00; set light.hall_ceiling=on by hand; wait 15m; expect nothing
    app: at Tue 21:00; set light.hall_ceiling=on by app; wait 15m; expect nothing
- id: niko_dial
  kind: who_did_it
  rule: When Niko's radiator is turned above 22 on the dial itself, set it back to 20. Changes we make in the app should stick.
  reference:
  - triggers:
      trigger: state
      entity_id: climate.niko_trv
      attribute: temperature
    conditions:
    - condition: template
      value_template: '{{ trigger.to_state.context.parent_id is none and trigger.to_state.context.user_id is none }}'
    - condition: template
      value_template: '{{ trigger.to_state.attributes.temperature > 22 }}'
    actions:
      action: climate.set_temperature
      target:
        entity_id: climate.niko_trv
      data:
        temperature: 20
  scenarios:
    dial: at Wed 17:00; set climate.niko_trv.temperature=26 by hand; wait 1m; expect climate.niko_trv.temperature=20
    modest: at Wed 17:00; set climate.niko_trv.temperature=21 by hand; wait 2m; expect nothing
    app: at Wed 17:00; set climate.niko_trv.temperature=24 by app; wait 5m; expect nothing
- id: ps5_from_app
  kind: who_did_it
  rule: I'd like a heads-up on my phone any time someone switches the PS5 plug on through the Home Assistant app. The button on the plug and automations I don't care
    about.
  reference:
  - triggers:
      trigger: state
      entity_id: switch.niko_ps5_plug
      to: 'on'
    conditions:
      condition: template
      value_template: '{{ trigger.to_state.context.user_id is not none }}'
    actions:
      action: notify.mobile_app_maeve_phone
      data:
        message: The PS5 plug was switched on in the app
  scenarios:
    app: at Thu 23:00; given switch.niko_ps5_plug=off; set switch.niko_ps5_plug=on by app; wait 30s; expect notified maeve
    hand: at Thu 23:00; given switch.niko_ps5_plug=off; set switch.niko_ps5_plug=on by hand; wait 2m; expect nothing
    automation: at Thu 16:00; given switch.niko_ps5_plug=off; set switch.niko_ps5_plug=on by automation; wait 2m; expect nothing
    switched_off: at Thu 23:00; set switch.niko_ps5_plug=off by app; wait 2m; expect nothing
- id: spots_wall_switch
  kind: who_did_it
  rule: Turning the kitchen spots off at the wall should take the worktop strip with them, but only at the wall, not if the app or an automation did it.
  reference:
  - triggers:
      trigger: state
      entity_id: light.kitchen_spots
      to: 'off'
    conditions:
      condition: template
      value_template: '{{ trigger.to_state.context.parent_id is none and trigger.to_state.context.user_id is none }}'
    actions:
      action: light.turn_off
      target:
        entity_id: light.tradfri_driver_30w
  scenarios:
    wall: at Mon 22:00; given light.kitchen_spots=on light.tradfri_driver_30w=on; set light.kitchen_spots=off by hand; wait 10s; expect light.tradfri_driver_30w=off
    app: at Mon 22:00; given light.kitchen_spots=on light.tradfri_driver_30w=on; set light.kitchen_spots=off by app; wait 1m; expect nothing
    automation: at Mon 22:00; given light.kitchen_spots=on light.tradfri_driver_30w=on; set light.kitchen_spots=off by automation; wait 1m; expect nothing
- id: count_manual_coffee
  kind: who_did_it
  rule: Count a coffee on Coffees today each time a person turns the coffee machine on, whether that's at the plug or from their phone. An automation warming it up
    isn't a coffee.
  reference:
  - triggers:
      trigger: state
      entity_id: switch.tapo_p110_coffee
      to: 'on'
    conditions:
      condition: template
      value_template: '{{ trigger.to_state.context.parent_id is none }}'
    actions:
      action: counter.increment
      target:
        entity_id: counter.coffees_today
  scenarios:
    people: at Fri 09:00; set switch.tapo_p110_coffee=on by hand; wait 10s; expect counter.coffees_today=1; wait 10m; set switch.tapo_p110_coffee=off; wait 1h; set
      switch.tapo_p110_coffee=on by app; wait 10s; expect counter.coffees_today=2
    automation: at Fri 06:35; set switch.tapo_p110_coffee=on by automation; wait 2m; expect nothing
