# Automations that were approved from rulebook.md. To change one, change its rule.
# Keep this file for as long as configuration.yaml includes it, or Home Assistant won't start.

- id: barnabee_79902d2c793e
  alias: Keep the porch light on from sunset to sunrise (1 of 2)
  description: 'From the rulebook: Keep the porch light on from sunset to sunrise.'
  triggers:
  - trigger: sun
    event: sunset
  - trigger: state
    entity_id: light.porch
    to: 'off'
  - trigger: homeassistant
    event: start
  - trigger: event
    event_type: automation_reloaded
  conditions:
  - condition: state
    entity_id: light.porch
    state: 'off'
  - condition: or
    conditions:
    - condition: sun
      options:
        after: sunset
    - condition: sun
      options:
        before: sunrise
  actions:
  - action: light.turn_on
    target:
      entity_id: light.porch
  mode: parallel
  max: 100

- id: barnabee_79902d2c793e_2
  alias: Keep the porch light on from sunset to sunrise (2 of 2)
  description: 'From the rulebook: Keep the porch light on from sunset to sunrise.'
  triggers:
  - trigger: sun
    event: sunrise
  - trigger: homeassistant
    event: start
    id: restart
  - trigger: event
    event_type: automation_reloaded
    id: reload
  conditions:
  - condition: or
    conditions:
    - condition: not
      conditions:
      - condition: trigger
        id:
        - restart
        - reload
    - condition: trigger
      id: restart
    - condition: and
      conditions:
      - condition: trigger
        id: reload
      - condition: template
        value_template: '{{ this.attributes.last_triggered is not none and this.attributes.last_triggered < as_datetime(this.last_changed)
          and (now() - as_datetime(this.last_changed)).total_seconds() < 30 }}'
  actions:
  - if:
    - condition: trigger
      id:
      - restart
      - reload
    then:
    - wait_template: '{{ states(''light.porch'') not in [''unavailable'', ''unknown''] }}'
      timeout: 01:00:00
      continue_on_timeout: false
    - condition: and
      conditions:
      - condition: sun
        options:
          after: sunrise
      - condition: sun
        options:
          before: sunset
    - action: light.turn_off
      target:
        entity_id: light.porch
      continue_on_error: true
    else:
    - action: light.turn_off
      target:
        entity_id: light.porch
  mode: parallel
  max: 100

- id: barnabee_fa303c9bda72
  alias: When the back door opens, turn on the garden lights for 20 minutes
  description: 'From the rulebook: When the back door opens, turn on the garden lights for 20 minutes.'
  triggers:
  - trigger: state
    entity_id: binary_sensor.back_door
    not_from:
    - unavailable
    - unknown
    to: 'on'
    id: change_1
  - trigger: homeassistant
    event: start
    id: restart
  - trigger: event
    event_type: automation_reloaded
    id: reload
  conditions:
  - condition: or
    conditions:
    - condition: and
      conditions:
      - condition: not
        conditions:
        - condition: trigger
          id:
          - restart
          - reload
      - condition: template
        value_template: '{{ trigger.id != ''change_1'' or (trigger.from_state is not none and trigger.from_state.state
          not in [''unavailable'', ''unknown'']) }}'
    - condition: trigger
      id: restart
    - condition: and
      conditions:
      - condition: trigger
        id: reload
      - condition: template
        value_template: '{{ this.attributes.last_triggered is not none and this.attributes.last_triggered < as_datetime(this.last_changed)
          and (now() - as_datetime(this.last_changed)).total_seconds() < 30 }}'
  actions:
  - if:
    - condition: trigger
      id:
      - restart
      - reload
    then:
    - wait_template: '{{ states(''light.garden'') not in [''unavailable'', ''unknown''] }}'
      timeout: 01:00:00
      continue_on_timeout: false
    - action: light.turn_off
      target:
        entity_id: light.garden
      continue_on_error: true
    else:
    - action: light.turn_on
      target:
        entity_id: light.garden
      continue_on_error: true
    - delay: 00:20:00
    - action: light.turn_off
      target:
        entity_id: light.garden
      continue_on_error: true
  mode: restart

- id: barnabee_ff2a39f87503
  alias: Disarm the alarm for 3 hours at 9 am on Tuesdays
  description: 'From the rulebook: Disarm the alarm for 3 hours at 9 am on Tuesdays.'
  triggers:
  - trigger: time
    at: 09:00:00
  - trigger: homeassistant
    event: start
    id: restart
  - trigger: event
    event_type: automation_reloaded
    id: reload
  conditions:
  - condition: or
    conditions:
    - condition: and
      conditions:
      - condition: not
        conditions:
        - condition: trigger
          id:
          - restart
          - reload
      - condition: time
        weekday:
        - tue
    - condition: trigger
      id: restart
    - condition: and
      conditions:
      - condition: trigger
        id: reload
      - condition: template
        value_template: '{{ this.attributes.last_triggered is not none and this.attributes.last_triggered < as_datetime(this.last_changed)
          and (now() - as_datetime(this.last_changed)).total_seconds() < 30 }}'
  actions:
  - if:
    - condition: trigger
      id:
      - restart
      - reload
    then:
    - wait_template: '{{ states(''alarm_control_panel.house'') not in [''unavailable'', ''unknown''] }}'
      timeout: 01:00:00
      continue_on_timeout: false
    - action: alarm_control_panel.alarm_arm_away
      target:
        entity_id: alarm_control_panel.house
      continue_on_error: true
    else:
    - action: alarm_control_panel.alarm_disarm
      target:
        entity_id: alarm_control_panel.house
      continue_on_error: true
    - delay: 03:00:00
    - action: alarm_control_panel.alarm_arm_away
      target:
        entity_id: alarm_control_panel.house
      continue_on_error: true
  mode: restart

- id: barnabee_591291d3af1c
  alias: Unlock the front door when Maya gets home
  description: 'From the rulebook: Unlock the front door when Maya gets home.'
  triggers:
  - trigger: state
    entity_id: person.maya
    not_from:
    - unavailable
    - unknown
    to: home
  conditions:
  - condition: template
    value_template: '{{ trigger.from_state is not none and trigger.from_state.state not in [''unavailable'', ''unknown'']
      and (trigger.to_state.last_updated - trigger.from_state.last_changed).total_seconds() >= 180 }}'
  actions:
  - action: lock.unlock
    target:
      entity_id: lock.front_door
  mode: parallel
  max: 100

- id: barnabee_be6854881999
  alias: If any leak sensor gets wet, shut the main water valve and send everyone an urgent alert
  description: 'From the rulebook: If any leak sensor gets wet, shut the main water valve and send everyone an urgent
    alert.'
  triggers:
  - trigger: state
    entity_id:
    - binary_sensor.kitchen_leak
    - binary_sensor.utility_room_leak
    to: 'on'
  conditions: []
  actions:
  - action: valve.close_valve
    target:
      entity_id: valve.water_main
    continue_on_error: true
  - parallel:
    - action: notify.mobile_app_mayas_pixel
      data:
        message: '{{ trigger.to_state.name if trigger.to_state is defined and trigger.to_state else ''A device''
          }} {{ ''detects water'' }}'
        data:
          ttl: 0
          priority: high
          channel: alarm_stream
          push:
            interruption-level: critical
            sound:
              name: default
              critical: 1
              volume: 1.0
      continue_on_error: true
    - action: notify.mobile_app_thoms_iphone
      data:
        message: '{{ trigger.to_state.name if trigger.to_state is defined and trigger.to_state else ''A device''
          }} {{ ''detects water'' }}'
        data:
          ttl: 0
          priority: high
          channel: alarm_stream
          push:
            interruption-level: critical
            sound:
              name: default
              critical: 1
              volume: 1.0
      continue_on_error: true
  mode: parallel
  max: 100

- id: barnabee_81011b625f7e
  alias: The lamp should come on at 7 pm
  description: 'From the rulebook: The lamp should come on at 7 pm.'
  triggers:
  - trigger: time
    at: '19:00:00'
  conditions: []
  actions:
  - action: light.turn_on
    target:
      entity_id: light.desk_lamp
  mode: parallel
  max: 100

- id: barnabee_f1c7909af76b
  alias: Turn off the coffee machine at 11 am
  description: 'From the rulebook: Turn off the coffee machine at 11 am.'
  triggers:
  - trigger: time
    at: '11:00:00'
  conditions: []
  actions:
  - action: switch.turn_off
    target:
      entity_id: switch.coffee_machine
  mode: parallel
  max: 100

- id: barnabee_1afca1ef5068
  alias: Landing light, do your thing whenever the hall motion sensor is tickled
  description: 'From the rulebook: Landing light, do your thing whenever the hall motion sensor is tickled.'
  triggers:
  - trigger: state
    entity_id: binary_sensor.hall_motion
    not_from:
    - unavailable
    - unknown
    to: 'on'
  conditions:
  - condition: template
    value_template: '{{ trigger.from_state is not none and trigger.from_state.state not in [''unavailable'', ''unknown'']
      }}'
  actions:
  - action: light.turn_on
    target:
      entity_id: light.landing
  mode: parallel
  max: 100
