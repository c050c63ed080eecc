announce:
  fields:
    message:
      example: The garage door is still open.
      selector:
        text:
          multiline: true
    prompt:
      example: The washing machine has finished. Tell me in one sentence.
      selector:
        text:
          multiline: true
    area:
      selector:
        area: {}
    media_player:
      selector:
        entity:
          filter:
            domain:
            - media_player
            - assist_satellite
    voice:
      selector:
        text: {}
    volume:
      selector:
        number:
          min: 0
          max: 1
          step: 0.05
    about:
      selector:
        entity:
          multiple: true
    urgent:
      default: false
      selector:
        boolean: {}
    listen:
      default: false
      selector:
        boolean: {}
    wait:
      default: false
      selector:
        boolean: {}
    context:
      selector:
        object: {}

approve:
  fields:
    id:
      required: true
      example: 3f9a1c0b7e42
      selector:
        text: null

clear_situations: {}

dismiss:
  fields:
    id:
      required: true
      example: 3f9a1c0b7e42
      selector:
        text: null

explain:
  fields:
    text:
      required: true
      example: Turn off all the lights but the lamp
      selector:
        text: {}
    device_id:
      selector:
        device: {}

mute_situations:
  fields:
    sensor:
      example: binary_sensor.back_door
      selector:
        text: {}
    kind:
      selector:
        select:
          translation_key: situation_kind
          options:
          - hot
          - cold
          - humid
          - dry
          - high
          - low
          - unusual_hour
          - while_away
          - silent
          - outage
          - fault
          - running
          - burst
          - left_on
          - left_open
          - stopped
          - inactivity
          - stuck
          - battery
    duration:
      selector:
        duration:
          enable_day: true

recall:
  fields:
    query:
      example: leak last week
      selector:
        text: {}
    area:
      selector:
        area: {}
    since:
      selector:
        datetime: {}
    until:
      selector:
        datetime: {}
    minor:
      default: false
      selector:
        boolean: {}
    limit:
      default: 20
      selector:
        number:
          min: 1
          max: 200
          mode: box

rehearse:
  fields:
    id:
      example: 3f9a1c0b7e42
      selector:
        text: null
    rule:
      example: Turn on the porch light at sunset.
      selector:
        text:
          multiline: true
    days:
      default: 7
      selector:
        number:
          min: 1
          max: 90
          mode: box

replay:
  fields:
    path:
      required: true
      example: sensors.jsonl
      selector:
        text: {}

sync_rulebook: null

undo:
  fields:
    id:
      example: 3f9a1c0b7e42
      selector:
        text: null

unmute_situations:
  fields:
    sensor:
      example: binary_sensor.back_door
      selector:
        text: {}
    kind:
      selector:
        select:
          translation_key: situation_kind
          options:
          - hot
          - cold
          - humid
          - dry
          - high
          - low
          - unusual_hour
          - while_away
          - silent
          - outage
          - fault
          - running
          - burst
          - left_on
          - left_open
          - stopped
          - inactivity
          - stuck
          - battery

schedule:
  fields:
    kind:
      required: true
      selector:
        select:
          translation_key: scheduled_kind
          options: [alarm, reminder]
    at:
      example: "2027-01-22 06:30"
      selector:
        datetime:
    text:
      example: Take the bins out
      selector:
        text:
    area:
      selector:
        area:
    repeat:
      selector:
        select:
          translation_key: weekday
          multiple: true
          options: [mon, tue, wed, thu, fri, sat, sun]
    id:
      selector:
        text:

list_scheduled:

cancel_scheduled:
  fields:
    id:
      required: true
      selector:
        text:

mark_situation_normal:
  fields:
    id:
      required: true
      selector:
        text: {}
