blueprint:
  name: Barnabee announcement
  description: Have Barnabee speak up when something happens, in the room where somebody is.
  domain: automation
  author: Barnabee
  input:
    triggers:
      name: When
      description: What makes Barnabee speak.
      selector:
        trigger:
    conditions:
      name: Only if
      default: []
      selector:
        condition:
    message:
      name: Message
      description: The exact words. With a prompt, they are said only if the model is missing, slow or fails.
      selector:
        text:
          multiline: true
    prompt:
      name: Prompt
      description: What a model should put into words, such as "The washing machine has finished. Tell me in one sentence."
      default: ""
      selector:
        text:
          multiline: true
    about:
      name: About
      description: What "it" means in an answer such as "close it".
      default: []
      selector:
        entity:
          multiple: true
    area:
      name: Room
      description: Leave this empty to use the occupied room, or else the default speaker.
      default: ""
      selector:
        area:
    listen:
      name: Listen for an answer
      description: A voice satellite opens its microphone afterwards, with no wake word.
      default: false
      selector:
        boolean:
    urgent:
      name: Urgent
      description: Say the message at once, even in quiet hours.
      default: false
      selector:
        boolean:

mode: queued
triggers: !input triggers
conditions: !input conditions
actions:
  - action: barnabee.announce
    data:
      message: !input message
      prompt: !input prompt
      about: !input about
      area: !input area
      listen: !input listen
      urgent: !input urgent
      wait: true
