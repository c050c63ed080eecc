# No default_config: it searches the network for devices.
assist_pipeline:
config:
conversation:
frontend:
history:
logbook:
my:
person:
sun:
system_health:

automation: !include automations.yaml
scene: !include scenes.yaml
script: !include scripts.yaml
