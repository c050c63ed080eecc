# Each description, and its automation. DEVICE and LAMP stand for the ids of the hall light's device and registry entry.

# Old and new keys, areas, devices, purposes and blueprints.
At 30 minutes before sunset, turn on the Hall Light.: >-
  trigger: {platform: sun, event: sunset, offset: '-00:30:00'}, action: {service: light.turn_on, entity_id: light.hall}
When the Front Door has been open for 5 minutes, turn off the Hall Light.: >-
  triggers: [{trigger: state, entity_id: [binary_sensor.door], to: 'on', for: {minutes: 5}}],
  actions: [{action: light.turn_off, target: {area_id: hall}}]
When the Front Door opens, turn on the Hall Light.: >-
  use_blueprint: {path: follow.yaml, input: {sensor: binary_sensor.door, lamp: light.hall}}
When presence in the Hall starts, turn on the Hall Light. When there has been no presence in the Hall for 2 minutes, turn off the Hall Light.: >-
  use_blueprint: {path: motion.yaml, input: {motion_entity: binary_sensor.landing, light_target: {device_id: DEVICE}}}
When the Hall Light turns on, wait 1 minute, then (if the Hall Light is on, turn off the Hall Light).: >-
  triggers: {trigger: device, device_id: DEVICE, entity_id: LAMP, domain: light, type: turned_on},
  actions: [{delay: 60}, {condition: device, device_id: DEVICE, entity_id: LAMP, domain: light, type: is_on},
  {device_id: DEVICE, entity_id: LAMP, domain: light, type: turn_off}]
When there has been no presence in the Hall for 10 minutes, if the Front Door is closed, lock the Front Lock.: >-
  triggers: {trigger: occupancy.cleared, target: {area_id: hall}, options: {for: '00:10:00'}},
  conditions: {condition: door.is_closed, target: {entity_id: binary_sensor.door}},
  actions: {action: lock.lock, data: {entity_id: lock.front}}
Every 15 minutes, if it is between sunset and sunrise and it is the weekend, set the brightness of the Hall Light to 50%.: >-
  triggers: [{trigger: time_pattern, minutes: /15}, {trigger: time, at: '09:00', enabled: false}],
  conditions: [{condition: sun, after: sunset, before: sunrise}, {condition: time, weekday: [sun, sat]}],
  actions: {service: light.turn_on, data_template: {entity_id: light.hall, brightness: 128, transition: 1}}

# Branches.
When Ana arrives home, set the temperature of the Radiator to 21°. When everyone has left home, turn off the Radiator.: >-
  triggers: [{trigger: state, entity_id: person.ana, from: not_home, to: home, id: back},
  {trigger: numeric_state, entity_id: zone.home, below: 1, id: gone}],
  actions: {choose: [{conditions: {condition: trigger, id: back}, sequence: {action: climate.set_temperature,
  entity_id: climate.hall, data: {temperature: 21}}}], default: {action: climate.turn_off, entity_id: climate.hall}}
When the “Mode” changes to “Night”, lock the Front Lock. When the “Mode” changes to “Day”, tell Ana.: >-
  triggers: {trigger: state, entity_id: input_select.mode},
  actions: {choose: [{conditions: "{{ trigger.to_state.state == 'Night' }}", sequence: {action: lock.lock, entity_id: lock.front}},
  {conditions: {condition: state, entity_id: input_select.mode, state: Day}, sequence: {action: script.say, data: {words: Hi}}}]}
At 07:00, if the Heat is above 25, turn off the Radiator. At 07:00, if the Heat is 25 or less and the Front Door is open, tell Ana the state of the Heat.: >-
  triggers: {trigger: time, at: '07:00'},
  actions: [{if: {condition: numeric_state, entity_id: sensor.heat, above: 25},
  then: [{action: climate.turn_off, entity_id: climate.hall}, {stop: warm}]},
  {condition: state, entity_id: binary_sensor.door, state: 'on'},
  {action: notify.mobile_app_ana_phone, data: {message: "It is {{ states('sensor.heat') | round }}"}}]
At 08:00, toggle the Hall Light, then (if the Hall Light is on, lock the Front Lock; otherwise send a notification).: >-
  triggers: {trigger: time, at: '08:00'},
  actions: [{action: homeassistant.toggle, entity_id: light.hall}, {if: "{{ is_state('light.hall', 'on') }}",
  then: {action: lock.lock, entity_id: lock.front}, else: {action: notify.notify, data: {message: Hi}}}]
When the Knob is pressed twice, turn on the Hall Light. When the Knob reports “rotate left”, lower the brightness of the Hall Light by 10%.: >-
  triggers: {trigger: state, entity_id: event.knob, not_from: unavailable},
  variables: {kind: "{{ trigger.to_state.attributes.event_type }}"},
  actions: {choose: [{conditions: "{{ kind == 'double' }}", sequence: {action: light.turn_on, entity_id: light.hall}},
  {conditions: "{{ kind == 'rotate_left' }}", sequence: {action: light.turn_on, entity_id: light.hall, data: {brightness_step_pct: -10}}}]}

# Templates.
When the Heat goes at least 5 above the Outside, if everyone is away from home, and either it is between 22:00 and 00:00 or it is between 00:00 and 06:00, turn off the Radiator.: >-
  triggers: {trigger: template, value_template: "{{ states('sensor.heat') | float(0) - states.sensor.outside.state | float >= 5 }}"},
  conditions: ["{{ not is_state('person.ana', 'home') and states('person.bo') != 'home' }}", "{{ now().hour >= 22 or now().hour < 6 }}"],
  actions: {action: climate.turn_off, entity_id: climate.hall}
When a template about the Heat becomes true, if either the Front Lock is unlocked or a template is true, call an action that a template picks.: >-
  triggers: {trigger: template, value_template: "{{ states('sensor.heat') | float % 2 == 0 }}"},
  conditions: {or: [{condition: state, entity_id: lock.front, state: unlocked}, "{{ range(2) | random }}"]},
  actions: {action: '{{ pick }}', target: {entity_id: '{{ it }}'}}
When the Front Lock becomes locked after being “jammed”, wait 5 seconds, then (if a template is true, turn on the Hall Light).: >-
  triggers: {trigger: state, entity_id: lock.front, from: jammed, to: locked},
  variables: {was_on: "{{ is_state('light.hall', 'on') }}"},
  actions: [{delay: 5}, {if: "{{ was_on }}", then: {action: light.turn_on, entity_id: light.hall}}]
When the Front Door opens and stays so for a while, turn the Hall Light on or off as a template decides, then call “light.toggle” on what a template picks.: >-
  triggers: {trigger: state, entity_id: binary_sensor.door, to: 'on', for: {minutes: "{{ states('sensor.heat') | int }}"}},
  actions: [{action: "light.turn_{{ trigger.to_state.state }}", entity_id: light.hall},
  {action: light.toggle, target: {entity_id: "light.{{ room }}"}}]

# Scripts, loops and waits.
When Home Assistant starts, if the Front Door is closed, set the brightness of the Hall Light to 20%. When Home Assistant starts, lock the Front Lock.: >-
  triggers: {trigger: homeassistant, event: start},
  actions: [{action: script.glow, data: {lamp: light.hall, level: 20}}, {action: lock.lock, entity_id: lock.front}]
When a webhook is called, start a script (wait 1 minute, then run the slow), then lock the Front Lock.: >-
  triggers: {trigger: webhook, webhook_id: knock},
  actions: [{action: script.turn_on, entity_id: script.slow}, {action: lock.lock, entity_id: lock.front}]
When the Front Door opens, repeat until the Front Door is closed (tell Ana, then wait 5 minutes).: >-
  triggers: {trigger: state, entity_id: binary_sensor.door, to: 'on'},
  actions: {repeat: {until: {condition: state, entity_id: binary_sensor.door, state: 'off'},
  sequence: [{action: notify.mobile_app_ana_phone, data: {message: Shut it}}, {delay: '00:05'}]}}
At 23:00, tell Ana, then wait until an answer is tapped on a phone, for at most 10 minutes, then (if either the time ran out or the answer is “LOCK”, lock the Front Lock).: >-
  triggers: {trigger: time, at: '23:00'},
  actions: [{action: notify.mobile_app_ana_phone, data: {message: Lock up, data: {actions: [{action: LOCK, title: Do}]}}},
  {wait_for_trigger: {trigger: event, event_type: mobile_app_notification_action}, timeout: 600},
  {condition: "{{ not wait.trigger or wait.trigger.event.data.action == 'LOCK' }}"}, {action: lock.lock, entity_id: lock.front}]
When the Front Door has been open for 5 minutes, tell Ana, again every 5 minutes, until the Front Door is closed.: >-
  triggers: {trigger: state, entity_id: binary_sensor.door, to: 'on', for: 300},
  actions: {repeat: {while: {condition: state, entity_id: binary_sensor.door, state: 'on'},
  sequence: [{action: notify.mobile_app_ana_phone, data: {message: Shut it}}, {delay: 300}]}}
When the first person arrives home, flash the Hall Light, then choose the next option of the “Mode”.: >-
  triggers: {trigger: state, entity_id: [person.ana, person.bo], to: home},
  conditions: "{{ states.person | selectattr('state', 'eq', 'home') | list | count == 1 }}",
  actions: [{device_id: DEVICE, entity_id: LAMP, domain: light, type: flash}, {action: input_select.select_next, entity_id: input_select.mode}]

Home Assistant couldn't load it.: "use_blueprint: {path: gone.yaml}"
