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

dismiss:
  fields:
    id:
      required: true
      example: 3f9a1c0b7e42
      selector:
        text: null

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

sync_rulebook: null

undo:
  fields:
    id:
      example: 3f9a1c0b7e42
      selector:
        text: null
