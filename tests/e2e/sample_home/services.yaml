set_state:
  name: Set a state
  description: Changes a simulated device, sensor or person from outside Home Assistant.
  fields:
    entity_id: {name: Entity, required: true, selector: {entity: {}}}
    state: {name: State, required: true, example: "on", selector: {text: {}}}
    attributes: {name: Attributes, selector: {object: {}}}
speak:
  name: Speak to a satellite
  description: Runs the voice pipeline as if the sentence had been spoken in that room.
  fields:
    entity_id: {name: Satellite, required: true, selector: {entity: {domain: assist_satellite}}}
    text: {name: Sentence, required: true, example: Turn on the lights, selector: {text: {}}}
heard:
  name: List what was said
  description: Returns everything that the speakers, satellites and phones were told.
  fields:
    forget: {name: Forget it afterwards, selector: {boolean: {}}}
set_options:
  name: Set Barnabee's options
  description: Changes Barnabee's options without going through their pages.
  fields:
    options: {name: Options, required: true, selector: {object: {}}}
invent_past:
  name: Make up a week of history
  description: Fills the recorder with the household's routine. The demo does this once, on its first start.
