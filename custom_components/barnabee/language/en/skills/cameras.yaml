# Cameras. The actions are in `assistant/skills/cameras.py`.
words:
  cue: camera, cameras, cam, cams, webcam, motion detection, motion alerts
  switch: {true: "turn on, switch on, put on, enable, activate, start", false: "turn off, switch off, shut off, disable, deactivate, stop"}
  state: {true: "on", false: "off"}
  detection: motion detection, motion alerts

rules:
  which:
    answer: {say: "{camera} [one]", examples: [the doorbell one]}
  request:
    camera:
      say: ["{switch:on} {camera}", "[turn|switch|put] {camera} [back] {state:on}"]
      build: SwitchCamera
      examples: [turn off the doorbell camera]
    detection:
      say:
        - "{switch:on} [the] {detection} (on|for|of|in|at) {camera}"
        - "{switch:on} {camera} {detection}"
        - "[turn|switch] [the] {detection} {state:on} (on|for|in|at) {camera}"
        - "[turn|switch] {camera} {detection} {state:on}"
      build: SwitchCamera
      examples: [disable motion detection on the doorbell camera]
