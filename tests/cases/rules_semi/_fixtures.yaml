# Model-labelled.
areas:
- {id: hall, name: Hall, floor: Downstairs}
- {id: lounge, name: Lounge, floor: Downstairs}
- {id: kitchen, name: Kitchen, floor: Downstairs}
- {id: utility, name: Utility, floor: Downstairs}
- {id: loo, name: Downstairs Loo, floor: Downstairs}
- {id: conservatory, name: Conservatory, floor: Downstairs}
- {id: landing, name: Landing, floor: Upstairs}
- {id: main, name: Main Bedroom, floor: Upstairs}
- {id: alfie, name: Alfie's Room, floor: Upstairs}
- {id: study, name: Box Room, floor: Upstairs}
- {id: bathroom, name: Bathroom, floor: Upstairs}
- {id: garage, name: Garage}
- {id: front, name: Front Drive}
- {id: garden, name: Back Garden}
entities:
- id: light.hall
  name: Hall Light
  area: hall
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.lounge
  name: Lounge Big Light
  area: lounge
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.standard_lamp
  name: Standard Lamp
  area: lounge
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.kitchen
  name: Kitchen Spots
  area: kitchen
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.landing
  name: Landing Light
  area: landing
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.bedside_helen
  name: Helen's Bedside Lamp
  area: main
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.bedside_raj
  name: Raj's Bedside Lamp
  area: main
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.alfie
  name: Alfie's Night Light
  area: alfie
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.bathroom
  name: Bathroom Light
  area: bathroom
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: light.porch, name: Porch Light, area: front, state: 'off'}
- {id: light.loo, name: Loo Light, area: loo, state: 'off'}
- {id: light.utility, name: Utility Light, area: utility, state: 'off'}
- {id: light.garage, name: Garage Strip Light, area: garage, state: 'off'}
- {id: light.security, name: Garden Security Light, area: garden, state: 'off'}
- {id: switch.iron, name: Iron Plug, area: utility, state: 'off'}
- {id: switch.towel_rail, name: Towel Rail, area: bathroom, state: 'off'}
- {id: switch.immersion, name: Immersion Heater, area: landing, state: 'off'}
- {id: switch.blanket, name: Electric Blanket, area: main, state: 'off'}
- {id: switch.xbox, name: Xbox Plug (Tapo), area: alfie, state: 'off'}
- {id: switch.fairy, name: Fairy Lights, area: garden, state: 'off'}
- {id: switch.freezer, name: Chest Freezer Plug, area: garage, state: 'on'}
- {id: switch.dehumidifier, name: Meaco Dehumidifier, area: utility, state: 'off'}
- {id: switch.oil_radiator, name: Oil Radiator, area: study, state: 'off'}
- {id: switch.car_charger, name: Car Charger, area: front, state: 'off'}
- {id: switch.pond, name: Pond Pump, area: garden, state: 'on'}
- {id: switch.tube_heater, name: Tube Heater, area: garage, state: 'off'}
- {id: input_boolean.holiday, name: Holiday Mode, state: 'off'}
- {id: input_boolean.guests, name: Guest Mode, state: 'off'}
- {id: fan.extractor, name: Bathroom Extractor, area: bathroom, state: 'off'}
- {id: fan.conservatory, name: Conservatory Fan, area: conservatory, state: 'off'}
- id: cover.garage
  name: Garage Door
  area: garage
  state: closed
  attributes:
    device_class: garage
    supported_features: [OPEN, CLOSE]
- id: cover.curtains
  name: Lounge Curtains
  area: lounge
  state: open
  attributes: {device_class: curtain}
- id: cover.bedroom_blind
  name: Bedroom Blind
  area: main
  state: closed
  attributes: {device_class: blind}
- id: cover.conservatory
  name: Conservatory Blinds
  area: conservatory
  state: open
  attributes: {device_class: blind}
- id: valve.stopcock
  name: Stopcock
  area: kitchen
  state: open
  attributes:
    device_class: water
    supported_features: [OPEN, CLOSE]
- id: valve.hose
  name: Garden Hose
  area: garden
  state: closed
  attributes:
    device_class: water
    supported_features: [OPEN, CLOSE]
- {id: lock.front, name: Front Door Lock, area: hall, state: locked}
- {id: lock.back, name: Back Door Lock, area: kitchen, state: locked}
- id: climate.heating
  name: Heating
  area: hall
  state: heat
  attributes:
    temperature: 19
    current_temperature: 18.5
    hvac_modes: ['off', heat]
- id: media_player.telly
  name: Lounge Telly
  area: lounge
  state: 'off'
  attributes: {device_class: tv, volume_level: 0.3}
- id: media_player.kitchen
  name: Kitchen Speaker
  area: kitchen
  state: idle
  attributes: {device_class: speaker, volume_level: 0.3}
- id: media_player.alfie
  name: Alfie's Speaker
  area: alfie
  state: idle
  attributes: {device_class: speaker, volume_level: 0.3}
- {id: assist_satellite.kitchen, name: Kitchen Voice, area: kitchen, state: idle}
- {id: tts.piper, name: Piper, state: unknown}
- {id: vacuum.hoover, name: Robot Hoover, area: lounge, state: docked}
- {id: alarm_control_panel.alarm, name: Burglar Alarm, area: hall, state: disarmed}
- id: weather.home
  name: Met Office
  state: cloudy
  attributes: {temperature: 11}
- id: binary_sensor.hall_motion
  name: Hall Motion
  area: hall
  state: 'off'
  attributes: {device_class: motion}
- id: binary_sensor.landing_motion
  name: Landing Motion
  area: landing
  state: 'off'
  attributes: {device_class: motion}
- id: binary_sensor.loo_motion
  name: Loo Motion
  area: loo
  state: 'off'
  attributes: {device_class: motion}
- id: binary_sensor.utility_motion
  name: Utility Motion
  area: utility
  state: 'off'
  attributes: {device_class: motion}
- id: binary_sensor.garden_motion
  name: Garden Motion
  area: garden
  state: 'off'
  attributes: {device_class: motion}
- id: binary_sensor.study_presence
  name: Box Room Presence
  area: study
  state: 'off'
  attributes: {device_class: occupancy}
- id: binary_sensor.front_door
  name: Front Door
  area: hall
  state: 'off'
  attributes: {device_class: door}
- id: binary_sensor.back_door
  name: Back Door
  area: kitchen
  state: 'off'
  attributes: {device_class: door}
- id: binary_sensor.patio
  name: Patio Doors
  area: conservatory
  state: 'off'
  attributes: {device_class: door}
- id: binary_sensor.fridge
  name: Fridge Door
  area: kitchen
  state: 'off'
  attributes: {device_class: door}
- id: binary_sensor.gate
  name: Side Gate
  area: garden
  state: 'off'
  attributes: {device_class: door}
- id: binary_sensor.bath_window
  name: Bathroom Window
  area: bathroom
  state: 'off'
  attributes: {device_class: window}
- id: binary_sensor.velux
  name: Velux Window
  area: study
  state: 'off'
  attributes: {device_class: window}
- id: binary_sensor.sink_leak
  name: Under Sink Leak Sensor
  area: kitchen
  state: 'off'
  attributes: {device_class: moisture}
- id: binary_sensor.washer_leak
  name: Washing Machine Leak Sensor
  area: utility
  state: 'off'
  attributes: {device_class: moisture}
- id: binary_sensor.smoke
  name: Smoke Alarm
  area: landing
  state: 'off'
  attributes: {device_class: smoke}
- id: binary_sensor.co
  name: Boiler CO Alarm
  area: utility
  state: 'off'
  attributes: {device_class: carbon_monoxide}
- id: binary_sensor.dishwasher
  name: Dishwasher Running
  area: kitchen
  state: 'off'
  attributes: {device_class: running}
- {id: binary_sensor.doorbell, name: Doorbell, area: front, state: 'off'}
- id: sensor.bath_humidity
  name: Bathroom Humidity
  area: bathroom
  state: '55'
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: sensor.utility_humidity
  name: Utility Humidity
  area: utility
  state: '57'
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: sensor.conservatory
  name: Conservatory Temperature
  area: conservatory
  state: '19'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.garage
  name: Garage Temperature
  area: garage
  state: '10'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.alfie
  name: Alfie's Room Temperature
  area: alfie
  state: '19'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.freezer
  name: Chest Freezer Temperature
  area: garage
  state: '-19'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.washer
  name: Washing Machine Power
  area: utility
  state: '0'
  attributes: {device_class: power, unit_of_measurement: W}
- id: sensor.lock_battery
  name: Front Door Lock Battery
  area: hall
  state: '80'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.smoke_battery
  name: Smoke Alarm Battery
  area: landing
  state: '90'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.doorbell_battery
  name: Doorbell Battery
  area: front
  state: '70'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- {id: sensor.tumble_dryer, name: Tumble Dryer Status, area: utility, state: idle}
