# Automations that were approved from rulebook.md. To change one, change its rule.
# Keep this file for as long as configuration.yaml includes it, or Home Assistant won't start.

- id: barnabee_937ffc16c850
  alias: When the office window opens, turn on the porch light for 5 minutes
  description: 'From the rulebook: When the office window opens, turn on the porch light for 5 minutes.'
  triggers:
  - trigger: state
    entity_id: binary_sensor.office_window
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
    - wait_template: '{{ states(''light.porch'') not in [''unavailable'', ''unknown''] }}'
      timeout: 01:00:00
      continue_on_timeout: false
    - action: light.turn_off
      target:
        entity_id: light.porch
      continue_on_error: true
    else:
    - action: light.turn_on
      target:
        entity_id: light.porch
      continue_on_error: true
    - delay: 00:05:00
    - action: light.turn_off
      target:
        entity_id: light.porch
      continue_on_error: true
  mode: restart

- id: barnabee_1a313212d39b
  alias: Turn on the heater for 2 hours at 6 am
  description: 'From the rulebook: Turn on the heater for 2 hours at 6 am.'
  triggers:
  - trigger: time
    at: 06:00:00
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
    - wait_template: '{{ states(''switch.heater'') not in [''unavailable'', ''unknown''] }}'
      timeout: 01:00:00
      continue_on_timeout: false
    - action: switch.turn_off
      target:
        entity_id: switch.heater
      continue_on_error: true
    else:
    - action: switch.turn_on
      target:
        entity_id: switch.heater
      continue_on_error: true
    - delay: 02:00:00
    - action: switch.turn_off
      target:
        entity_id: switch.heater
      continue_on_error: true
  mode: restart

- id: barnabee_61ed845196b0
  alias: Unlock the front door for 10 minutes at 9 am
  description: 'From the rulebook: Unlock the front door for 10 minutes at 9 am.'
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
    - wait_template: '{{ states(''lock.front_door'') not in [''unavailable'', ''unknown''] }}'
      timeout: 01:00:00
      continue_on_timeout: false
    - action: lock.lock
      target:
        entity_id: lock.front_door
      continue_on_error: true
    else:
    - action: lock.unlock
      target:
        entity_id: lock.front_door
      continue_on_error: true
    - delay: 00:10:00
    - action: lock.lock
      target:
        entity_id: lock.front_door
      continue_on_error: true
  mode: restart

- id: barnabee_af2840dc4f45
  alias: Turn off the kettle at 10 pm
  description: 'From the rulebook: Turn off the kettle at 10 pm.'
  triggers:
  - trigger: time
    at: '22:00:00'
  conditions: []
  actions:
  - action: switch.turn_off
    target:
      entity_id: switch.kettle
  mode: parallel
  max: 100
