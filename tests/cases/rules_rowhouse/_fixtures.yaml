# Model-labelled.
unit_system: us_customary
areas:
- {id: foyer, name: Foyer, floor: First Floor}
- {id: garage, name: Garage, floor: First Floor}
- {id: utility_room, name: Utility Room, floor: First Floor}
- {id: kitchen, name: Kitchen, floor: Second Floor}
- {id: living_room, name: Living Room, floor: Second Floor}
- {id: study, name: Study, floor: Third Floor}
- {id: primary_bedroom, name: Primary Bedroom, floor: Third Floor}
- {id: primary_bathroom, name: Primary Bathroom, floor: Third Floor}
- {id: roof_deck, name: Roof Deck, floor: Roof}
entities:
- {id: light.stoop, name: Stoop Light, state: 'off', area: foyer}
- id: light.foyer
  name: Foyer Pendant
  state: 'off'
  area: foyer
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: lock.front_lock, name: Front Door Lock, state: locked, area: foyer}
- id: binary_sensor.front_door
  name: Front Door
  state: 'off'
  area: foyer
  attributes: {device_class: door}
- {id: binary_sensor.doorbell, name: Doorbell, state: 'off', area: foyer}
- id: binary_sensor.foyer_motion
  name: Foyer Motion
  state: 'off'
  area: foyer
  attributes: {device_class: motion}
- id: sensor.lock_battery
  name: Front Door Lock Battery
  state: '80'
  area: foyer
  attributes: {device_class: battery, unit_of_measurement: '%'}
- {id: alarm_control_panel.alarm, name: Security System, state: disarmed, area: foyer}
- id: cover.garage_door
  name: Garage Door
  state: closed
  area: garage
  attributes: {device_class: garage}
- {id: light.garage_light, name: Garage Light, state: 'off', area: garage}
- id: binary_sensor.garage_motion
  name: Garage Motion
  state: 'off'
  area: garage
  attributes: {device_class: motion}
- {id: switch.ev_charger, name: EV Charger, state: 'off', area: garage}
- id: sensor.garage_temp
  name: Garage Temperature
  state: '55'
  area: garage
  attributes: {device_class: temperature, unit_of_measurement: °F}
- id: binary_sensor.heater_leak
  name: Water Heater Leak Sensor
  state: 'off'
  area: utility_room
  attributes: {device_class: moisture}
- {id: valve.water_main, name: Main Water Valve, state: open, area: utility_room}
- id: sensor.washer_power
  name: Washer Power
  state: '1'
  area: utility_room
  attributes: {device_class: power, unit_of_measurement: W}
- id: binary_sensor.dryer
  name: Dryer Running
  state: 'off'
  area: utility_room
  attributes: {device_class: running}
- {id: switch.dehumidifier, name: Dehumidifier, state: 'off', area: utility_room}
- id: sensor.utility_humidity
  name: Utility Room Humidity
  state: '48'
  area: utility_room
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: sensor.sump_power
  name: Sump Pump Power
  state: '0'
  area: utility_room
  attributes: {device_class: power, unit_of_measurement: W}
- {id: switch.sump, name: Sump Pump, state: 'on', area: utility_room}
- id: light.island
  name: Island Pendants
  state: 'off'
  area: kitchen
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.under_cabinet
  name: Under-Cabinet Lights
  state: 'off'
  area: kitchen
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: switch.espresso, name: Espresso Machine, state: 'off', area: kitchen}
- id: binary_sensor.dishwasher
  name: Dishwasher Running
  state: 'off'
  area: kitchen
  attributes: {device_class: running}
- id: binary_sensor.fridge_door
  name: Refrigerator Door
  state: 'off'
  area: kitchen
  attributes: {device_class: door}
- id: sensor.wine_temp
  name: Wine Cooler Temperature
  state: '54'
  area: kitchen
  attributes: {device_class: temperature, unit_of_measurement: °F}
- id: binary_sensor.sink_leak
  name: Kitchen Sink Leak Sensor
  state: 'off'
  area: kitchen
  attributes: {device_class: moisture}
- id: binary_sensor.smoke
  name: Smoke Detector
  state: 'off'
  area: kitchen
  attributes: {device_class: smoke}
- id: media_player.kitchen_speaker
  name: Kitchen Speaker
  state: idle
  area: kitchen
  attributes: {volume_level: 0.3}
- id: light.arc
  name: Arc Lamp
  state: 'off'
  area: living_room
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: media_player.tv
  name: Living Room TV
  state: 'off'
  area: living_room
  attributes: {device_class: tv}
- id: cover.living_shades
  name: Living Room Shades
  state: open
  area: living_room
  attributes: {device_class: shade}
- {id: switch.fireplace, name: Gas Fireplace, state: 'off', area: living_room}
- id: climate.thermostat
  name: Thermostat
  state: heat
  area: living_room
  attributes:
    unit_of_measurement: °F
    hvac_modes: ['off', heat, cool, auto, fan_only, dry]
    temperature: 69.0
    current_temperature: 68.0
- {id: vacuum.roomba, name: Roomba, state: docked, area: living_room}
- id: binary_sensor.balcony_door
  name: Balcony Door
  state: 'off'
  area: living_room
  attributes: {device_class: door}
- id: light.stairs
  name: Stairway Light
  state: 'off'
  area: living_room
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: binary_sensor.stairs_motion
  name: Stairway Motion
  state: 'off'
  area: living_room
  attributes: {device_class: motion}
- id: light.desk
  name: Desk Lamp
  state: 'off'
  area: study
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: switch.space_heater, name: Space Heater, state: 'off', area: study}
- id: binary_sensor.study_occ
  name: Study Occupancy
  state: 'off'
  area: study
  attributes: {device_class: occupancy}
- id: sensor.co2
  name: Study CO2
  state: '600'
  area: study
  attributes: {device_class: carbon_dioxide, unit_of_measurement: ppm}
- id: binary_sensor.study_window
  name: Study Window
  state: 'off'
  area: study
  attributes: {device_class: window}
- {id: light.study_reading, name: Reading Lamp, state: 'off', area: study}
- {id: light.bed_reading, name: Reading Lamp, state: 'off', area: primary_bedroom}
- id: cover.bed_shades
  name: Bedroom Shades
  state: closed
  area: primary_bedroom
  attributes: {device_class: shade}
- {id: fan.purifier, name: Air Purifier, state: 'off', area: primary_bedroom}
- id: sensor.pm
  name: Bedroom PM2.5
  state: '6'
  area: primary_bedroom
  attributes: {device_class: pm25, unit_of_measurement: µg/m³}
- {id: switch.humidifier, name: Bedroom Humidifier, state: 'off', area: primary_bedroom}
- id: sensor.bed_humidity
  name: Bedroom Humidity
  state: '42'
  area: primary_bedroom
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: media_player.bed_speaker
  name: Bedroom Speaker
  state: idle
  area: primary_bedroom
  attributes: {volume_level: 0.2}
- {id: fan.exhaust, name: Bathroom Exhaust Fan, state: 'off', area: primary_bathroom}
- id: light.vanity
  name: Vanity Light
  state: 'off'
  area: primary_bathroom
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: switch.towel, name: Towel Warmer, state: 'off', area: primary_bathroom}
- id: sensor.bath_humidity
  name: Bathroom Humidity
  state: '45'
  area: primary_bathroom
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- {id: light.string, name: Roof Deck String Lights, state: 'off', area: roof_deck}
- {id: lock.roof_lock, name: Roof Door Lock, state: locked, area: roof_deck}
- id: binary_sensor.roof_door
  name: Roof Door
  state: 'off'
  area: roof_deck
  attributes: {device_class: door}
- {id: switch.heat_cable, name: Gutter Heat Cable, state: 'off', area: roof_deck}
- id: sensor.outdoor
  name: Outdoor Temperature
  state: '52'
  area: roof_deck
  attributes: {device_class: temperature, unit_of_measurement: °F}
- id: cover.awning
  name: Roof Deck Awning
  state: closed
  area: roof_deck
  attributes: {device_class: awning}
- id: binary_sensor.rain
  name: Rain Sensor
  state: 'off'
  area: roof_deck
  attributes: {device_class: moisture}
- {id: input_boolean.guest_mode, name: Guest Mode, state: 'off'}
- {id: input_boolean.vacation, name: Vacation Mode, state: 'off'}
