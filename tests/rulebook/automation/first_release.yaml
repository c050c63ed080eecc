# Some rules, and the automations that the first release wrote for them.
Run the sprinklers for twenty minutes at 5 am.:
- triggers:
  - {trigger: time, at: '05:00:00'}
  - {trigger: homeassistant, event: start, id: restart}
  - {trigger: event, event_type: automation_reloaded, id: reload}
  conditions:
  - condition: or
    conditions:
    - condition: not
      conditions:
      - condition: trigger
        id: [restart, reload]
    - {condition: trigger, id: restart}
    - condition: and
      conditions:
      - {condition: trigger, id: reload}
      - {condition: template, value_template: '{{ this.attributes.last_triggered is not none and this.attributes.last_triggered < as_datetime(this.last_changed) and (now() - as_datetime(this.last_changed)).total_seconds()
          < 30 }}'}
  actions:
  - if:
    - condition: trigger
      id: [restart, reload]
    then:
    - {wait_template: '{{ states(''switch.sprinklers'') not in [''unavailable'', ''unknown''] }}', timeout: '01:00:00', continue_on_timeout: false}
    - action: switch.turn_off
      target: {entity_id: switch.sprinklers}
      continue_on_error: true
    else:
    - action: switch.turn_on
      target: {entity_id: switch.sprinklers}
      continue_on_error: true
    - {delay: '00:20:00'}
    - action: switch.turn_off
      target: {entity_id: switch.sprinklers}
      continue_on_error: true
  mode: restart
The sprinklers should be on from 5 am to 5:20 am.:
- triggers:
  - {trigger: time, at: '05:00:00'}
  - {trigger: homeassistant, event: start, id: restart}
  - {trigger: event, event_type: automation_reloaded, id: reload}
  conditions:
  - condition: or
    conditions:
    - condition: and
      conditions:
      - condition: not
        conditions:
        - condition: trigger
          id: [restart, reload]
      - {condition: state, entity_id: switch.sprinklers, state: 'off'}
      - {condition: time, after: '05:00:00', before: '05:20:00'}
    - {condition: trigger, id: restart}
    - condition: and
      conditions:
      - {condition: trigger, id: reload}
      - {condition: template, value_template: '{{ this.attributes.last_triggered is not none and this.attributes.last_triggered < as_datetime(this.last_changed) and (now() - as_datetime(this.last_changed)).total_seconds()
          < 30 }}'}
  actions:
  - if:
    - condition: trigger
      id: [restart, reload]
    then:
    - {wait_template: '{{ states(''switch.sprinklers'') not in [''unavailable'', ''unknown''] }}', timeout: '01:00:00', continue_on_timeout: false}
    - condition: and
      conditions:
      - {condition: state, entity_id: switch.sprinklers, state: 'off'}
      - {condition: time, after: '05:00:00', before: '05:20:00'}
    - action: switch.turn_on
      target: {entity_id: switch.sprinklers}
      continue_on_error: true
    else:
    - action: switch.turn_on
      target: {entity_id: switch.sprinklers}
  mode: parallel
  max: 100
- triggers:
  - {trigger: time, at: '05:20:00'}
  - {trigger: homeassistant, event: start, id: restart}
  - {trigger: event, event_type: automation_reloaded, id: reload}
  conditions:
  - condition: or
    conditions:
    - condition: not
      conditions:
      - condition: trigger
        id: [restart, reload]
    - {condition: trigger, id: restart}
    - condition: and
      conditions:
      - {condition: trigger, id: reload}
      - {condition: template, value_template: '{{ this.attributes.last_triggered is not none and this.attributes.last_triggered < as_datetime(this.last_changed) and (now() - as_datetime(this.last_changed)).total_seconds()
          < 30 }}'}
  actions:
  - if:
    - condition: trigger
      id: [restart, reload]
    then:
    - {wait_template: '{{ states(''switch.sprinklers'') not in [''unavailable'', ''unknown''] }}', timeout: '01:00:00', continue_on_timeout: false}
    - {condition: time, after: '05:20:00', before: '05:00:00'}
    - action: switch.turn_off
      target: {entity_id: switch.sprinklers}
      continue_on_error: true
    else:
    - action: switch.turn_off
      target: {entity_id: switch.sprinklers}
  mode: parallel
  max: 100
Sprinklers on at 5 am and off at 5:20 am.:
- triggers:
  - {trigger: time, at: '05:00:00'}
  conditions: []
  actions:
  - action: switch.turn_on
    target: {entity_id: switch.sprinklers}
  mode: parallel
  max: 100
- triggers:
  - {trigger: time, at: '05:20:00'}
  - {trigger: homeassistant, event: start, id: restart}
  - {trigger: event, event_type: automation_reloaded, id: reload}
  conditions:
  - condition: or
    conditions:
    - condition: not
      conditions:
      - condition: trigger
        id: [restart, reload]
    - {condition: trigger, id: restart}
    - condition: and
      conditions:
      - {condition: trigger, id: reload}
      - {condition: template, value_template: '{{ this.attributes.last_triggered is not none and this.attributes.last_triggered < as_datetime(this.last_changed) and (now() - as_datetime(this.last_changed)).total_seconds()
          < 30 }}'}
  actions:
  - if:
    - condition: trigger
      id: [restart, reload]
    then:
    - {condition: time, after: '05:20:00', before: '05:00:00'}
    - {wait_template: '{{ states(''switch.sprinklers'') not in [''unavailable'', ''unknown''] }}', timeout: '01:00:00', continue_on_timeout: false}
    - action: switch.turn_off
      target: {entity_id: switch.sprinklers}
      continue_on_error: true
    else:
    - action: switch.turn_off
      target: {entity_id: switch.sprinklers}
  mode: parallel
  max: 100
Tell me if the front door is left open for 1 minute.:
- triggers:
  - {trigger: state, entity_id: binary_sensor.front_door, to: 'on', for: '00:01:00'}
  - {trigger: homeassistant, event: start, id: restart}
  - {trigger: event, event_type: automation_reloaded, id: reload}
  conditions:
  - condition: or
    conditions:
    - condition: not
      conditions:
      - condition: trigger
        id: [restart, reload]
    - {condition: trigger, id: restart}
    - condition: and
      conditions:
      - {condition: trigger, id: reload}
      - {condition: template, value_template: '{{ this.attributes.last_triggered is not none and this.attributes.last_triggered < as_datetime(this.last_changed) and (now() - as_datetime(this.last_changed)).total_seconds()
          < 30 }}'}
  actions:
  - if:
    - condition: trigger
      id: [restart, reload]
    then:
    - {delay: '00:01:30'}
    - {condition: state, entity_id: binary_sensor.front_door, state: 'on', for: '00:00:59'}
    - action: notify.mobile_app_dana_phone
      data: {message: '{{ trigger.to_state.name if trigger.to_state is defined and trigger.to_state else ''A device'' }} {{ ''has been open for 1 minute'' }}'}
      continue_on_error: true
    else:
    - action: notify.mobile_app_dana_phone
      data: {message: '{{ trigger.to_state.name if trigger.to_state is defined and trigger.to_state else ''A device'' }} {{ ''has been open for 1 minute'' }}'}
  mode: parallel
  max: 100
When the doorbell rings, turn off the porch light after 1 minute.:
- triggers:
  - trigger: state
    entity_id: binary_sensor.doorbell
    not_from: [unavailable, unknown]
    to: 'on'
  conditions:
  - {condition: template, value_template: '{{ trigger.from_state is not none and trigger.from_state.state not in [''unavailable'', ''unknown''] }}'}
  actions:
  - {delay: '00:01:00'}
  - action: light.turn_off
    target: {entity_id: light.front_porch}
    continue_on_error: true
  mode: restart
Turn off the space heater at 2 am.:
- triggers:
  - {trigger: time, at: '02:00:00'}
  conditions: []
  actions:
  - action: switch.turn_off
    target: {entity_id: switch.space_heater}
  mode: parallel
  max: 100
Turn off the space heater at 11 pm.:
- triggers:
  - {trigger: time, at: '23:00:00'}
  conditions: []
  actions:
  - action: switch.turn_off
    target: {entity_id: switch.space_heater}
  mode: parallel
  max: 100
The space heater must never be on while the office window is open.:
- triggers:
  - {trigger: state, entity_id: binary_sensor.office_window, to: 'on'}
  - {trigger: state, entity_id: switch.space_heater, to: 'on'}
  - {trigger: homeassistant, event: start}
  - {trigger: event, event_type: automation_reloaded}
  conditions:
  - {condition: state, entity_id: switch.space_heater, state: 'on'}
  - {condition: state, entity_id: binary_sensor.office_window, state: 'on'}
  actions:
  - action: switch.turn_off
    target: {entity_id: switch.space_heater}
  mode: parallel
  max: 100
Turn off the garage light after 5 minutes without motion.:
- triggers:
  - {trigger: template, value_template: '{{ states(''binary_sensor.garage_motion'') not in [''on'', ''unavailable'', ''unknown''] }}', for: '00:05:00'}
  - {trigger: homeassistant, event: start, id: restart}
  - {trigger: event, event_type: automation_reloaded, id: reload}
  conditions:
  - condition: or
    conditions:
    - condition: not
      conditions:
      - condition: trigger
        id: [restart, reload]
    - {condition: trigger, id: restart}
    - condition: and
      conditions:
      - {condition: trigger, id: reload}
      - {condition: template, value_template: '{{ this.attributes.last_triggered is not none and this.attributes.last_triggered < as_datetime(this.last_changed) and (now() - as_datetime(this.last_changed)).total_seconds()
          < 30 }}'}
  actions:
  - if:
    - condition: trigger
      id: [restart, reload]
    then:
    - {delay: '00:05:30'}
    - {condition: template, value_template: '{{ states(''binary_sensor.garage_motion'') not in [''on'', ''unavailable'', ''unknown''] and (now() - states[''binary_sensor.garage_motion''].last_changed).total_seconds()
        >= 299 }}'}
    - action: light.turn_off
      target: {entity_id: light.garage}
      continue_on_error: true
    else:
    - action: light.turn_off
      target: {entity_id: light.garage}
  mode: parallel
  max: 100
