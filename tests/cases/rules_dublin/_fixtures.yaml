# Model-labelled.
areas:
- id: porch
  name: Porch
- id: hall
  name: Hall
  floor: Downstairs
- id: landing
  name: Landing
  floor: Upstairs
- id: kitchen
  name: Kitchen
  floor: Downstairs
- id: utility
  name: Utility
  floor: Downstairs
- id: garage
  name: Garage
- id: garden
  name: Garden
- id: sitting_room
  name: Sitting Room
  floor: Downstairs
- id: study
  name: Study
  floor: Downstairs
- id: bedroom
  name: Bedroom
  floor: Upstairs
- id: bathroom
  name: Bathroom
  floor: Upstairs
entities:
- id: light.porch_light
  name: Porch Light
  area: porch
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
- id: light.hall_light
  name: Hall Light
  area: hall
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
- id: light.landing_light
  name: Landing Light
  area: landing
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
- id: light.kitchen_spots
  name: Kitchen Spots
  area: kitchen
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
- id: light.utility_light
  name: Utility Light
  area: utility
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
- id: light.garage_light
  name: Garage Light
  area: garage
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
- id: light.patio_lights
  name: Patio Lights
  area: garden
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
- id: light.sitting_room_lamp
  name: Sitting Room Lamp
  area: sitting_room
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
- id: light.reading_lamp
  name: Reading Lamp
  area: study
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
- id: light.reading_lamp_2
  name: Reading Lamp
  area: bedroom
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
- id: light.bathroom_light
  name: Bathroom Light
  area: bathroom
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
- id: switch.immersion
  name: Immersion
  area: landing
  state: 'off'
  attributes: {}
- id: switch.iron_plug
  name: Iron Plug
  area: utility
  state: 'off'
  attributes: {}
- id: switch.electric_blanket
  name: Electric Blanket
  area: bedroom
  state: 'off'
  attributes: {}
- id: switch.towel_rail
  name: Towel Rail
  area: bathroom
  state: 'off'
  attributes: {}
- id: switch.dehumidifier
  name: Dehumidifier
  area: utility
  state: 'off'
  attributes: {}
- id: switch.car_charger
  name: Car Charger
  area: garage
  state: 'off'
  attributes: {}
- id: switch.pond_pump
  name: Pond Pump
  area: garden
  state: 'off'
  attributes: {}
- id: switch.study_heater
  name: Study Heater
  area: study
  state: 'off'
  attributes: {}
- id: switch.freezer_plug
  name: Freezer Plug
  area: garage
  state: 'off'
  attributes: {}
- id: switch.greenhouse_heater
  name: Greenhouse Heater
  area: garden
  state: 'off'
  attributes: {}
- id: fan.bathroom_extractor
  name: Bathroom Extractor
  area: bathroom
  state: 'off'
  attributes: {}
- id: lock.front_door_lock
  name: Front Door Lock
  area: hall
  state: locked
  attributes: {}
- id: lock.back_door_lock
  name: Back Door Lock
  area: kitchen
  state: locked
  attributes: {}
- id: cover.garage_door
  name: Garage Door
  area: garage
  state: closed
  attributes:
    device_class: garage
- id: cover.sitting_room_blinds
  name: Sitting Room Blinds
  area: sitting_room
  state: closed
  attributes:
    device_class: blind
- id: cover.kitchen_blind
  name: Kitchen Blind
  area: kitchen
  state: closed
  attributes:
    device_class: blind
- id: valve.mains_water_valve
  name: Mains Water Valve
  area: utility
  state: open
  attributes:
    device_class: water
- id: climate.central_heating
  name: Central Heating
  area: hall
  state: heat
  attributes:
    temperature: 19
    current_temperature: 18
    hvac_modes:
    - 'off'
    - heat
- id: media_player.kitchen_speaker
  name: Kitchen Speaker
  area: kitchen
  state: idle
  attributes: {}
- id: media_player.sitting_room_tv
  name: Sitting Room TV
  area: sitting_room
  state: idle
  attributes: {}
- id: vacuum.robot_hoover
  name: Robot Hoover
  area: hall
  state: docked
  attributes: {}
- id: alarm_control_panel.house_alarm
  name: House Alarm
  area: hall
  state: disarmed
  attributes: {}
- id: binary_sensor.hall_motion
  name: Hall Motion
  area: hall
  state: 'off'
  attributes:
    device_class: motion
- id: binary_sensor.landing_motion
  name: Landing Motion
  area: landing
  state: 'off'
  attributes:
    device_class: motion
- id: binary_sensor.utility_motion
  name: Utility Motion
  area: utility
  state: 'off'
  attributes:
    device_class: motion
- id: binary_sensor.garage_motion
  name: Garage Motion
  area: garage
  state: 'off'
  attributes:
    device_class: motion
- id: binary_sensor.front_door
  name: Front Door
  area: hall
  state: 'off'
  attributes:
    device_class: door
- id: binary_sensor.back_door
  name: Back Door
  area: kitchen
  state: 'off'
  attributes:
    device_class: door
- id: binary_sensor.side_gate
  name: Side Gate
  area: garden
  state: 'off'
  attributes:
    device_class: door
- id: binary_sensor.freezer_door
  name: Freezer Door
  area: garage
  state: 'off'
  attributes:
    device_class: door
- id: binary_sensor.study_window
  name: Study Window
  area: study
  state: 'off'
  attributes:
    device_class: window
- id: binary_sensor.landing_velux
  name: Landing Velux
  area: landing
  state: 'off'
  attributes:
    device_class: window
- id: binary_sensor.utility_leak_sensor
  name: Utility Leak Sensor
  area: utility
  state: 'off'
  attributes:
    device_class: moisture
- id: binary_sensor.smoke_alarm
  name: Smoke Alarm
  area: landing
  state: 'off'
  attributes:
    device_class: smoke
- id: binary_sensor.doorbell
  name: Doorbell
  area: porch
  state: 'off'
  attributes: {}
- id: binary_sensor.rain_sensor
  name: Rain Sensor
  area: garden
  state: 'off'
  attributes: {}
- id: sensor.washing_machine_power
  name: Washing Machine Power
  area: utility
  state: '0'
  attributes:
    device_class: power
    unit_of_measurement: W
- id: sensor.dishwasher_status
  name: Dishwasher Status
  area: kitchen
  state: idle
  attributes:
    options:
    - idle
    - running
    - finished
- id: sensor.bathroom_humidity
  name: Bathroom Humidity
  area: bathroom
  state: '50'
  attributes:
    device_class: humidity
    unit_of_measurement: '%'
- id: sensor.utility_humidity
  name: Utility Humidity
  area: utility
  state: '50'
  attributes:
    device_class: humidity
    unit_of_measurement: '%'
- id: sensor.front_door_lock_battery
  name: Front Door Lock Battery
  area: hall
  state: '50'
  attributes:
    device_class: battery
    unit_of_measurement: '%'
- id: sensor.smoke_alarm_battery
  name: Smoke Alarm Battery
  area: landing
  state: '50'
  attributes:
    device_class: battery
    unit_of_measurement: '%'
- id: sensor.car_battery
  name: Car Battery
  area: garage
  state: '50'
  attributes:
    device_class: battery
    unit_of_measurement: '%'
- id: sensor.outside_temperature
  name: Outside Temperature
  area: garden
  state: '12'
  attributes:
    device_class: temperature
    unit_of_measurement: °C
- id: sensor.greenhouse_temperature
  name: Greenhouse Temperature
  area: garden
  state: '12'
  attributes:
    device_class: temperature
    unit_of_measurement: °C
- id: sensor.study_temperature
  name: Study Temperature
  area: study
  state: '19'
  attributes:
    device_class: temperature
    unit_of_measurement: °C
- id: sensor.freezer_temperature
  name: Freezer Temperature
  area: garage
  state: '-19'
  attributes:
    device_class: temperature
    unit_of_measurement: °C
- id: tts.home_speech
  name: Home Speech
  area: hall
  state: unknown
  attributes: {}
