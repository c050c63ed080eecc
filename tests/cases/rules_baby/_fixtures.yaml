# Model-labelled.
areas:
- {id: backyard, name: Backyard}
- {id: basement, name: Basement}
- {id: bedroom, name: Bedroom}
- {id: front_yard, name: Front Yard}
- {id: garage, name: Garage}
- {id: hallway, name: Hallway}
- {id: kitchen, name: Kitchen}
- {id: laundry_room, name: Laundry Room}
- {id: living_room, name: Living Room}
- {id: nursery, name: Nursery}
- {id: washroom, name: Washroom}
entities:
- id: light.porch_light
  name: Porch Light
  area: front_yard
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.hallway_light
  name: Hallway Light
  area: hallway
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.night_light
  name: Night Light
  area: nursery
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.nursery_ceiling_light
  name: Nursery Ceiling Light
  area: nursery
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.kitchen_pot_lights
  name: Kitchen Pot Lights
  area: kitchen
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.floor_lamp
  name: Floor Lamp
  area: living_room
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.bedside_lamp
  name: Bedside Lamp
  area: bedroom
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.laundry_light
  name: Laundry Light
  area: laundry_room
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.garage_light
  name: Garage Light
  area: garage
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.deck_lights
  name: Deck Lights
  area: backyard
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.washroom_light
  name: Washroom Light
  area: washroom
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.basement_light
  name: Basement Light
  area: basement
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- {id: switch.white_noise_machine, name: White Noise Machine, area: nursery, state: 'off'}
- {id: switch.humidifier, name: Humidifier, area: nursery, state: 'off'}
- {id: switch.bottle_warmer, name: Bottle Warmer, area: kitchen, state: 'off'}
- {id: switch.coffee_maker, name: Coffee Maker, area: kitchen, state: 'off'}
- {id: switch.space_heater, name: Space Heater, area: basement, state: 'off'}
- {id: switch.block_heater, name: Block Heater, area: garage, state: 'off'}
- {id: switch.dehumidifier, name: Dehumidifier, area: basement, state: 'off'}
- {id: switch.chest_freezer_plug, name: Chest Freezer Plug, area: basement, state: 'on'}
- {id: switch.doorbell_chime, name: Doorbell Chime, area: hallway, state: 'on'}
- {id: switch.gas_fireplace, name: Gas Fireplace, area: living_room, state: 'off'}
- {id: input_boolean.nap_mode, name: Nap Mode, state: 'off'}
- {id: input_boolean.babysitter_mode, name: Babysitter Mode, state: 'off'}
- {id: fan.washroom_fan, name: Washroom Fan, area: washroom, state: 'off'}
- {id: fan.air_purifier, name: Air Purifier, area: living_room, state: 'off'}
- id: cover.garage_door
  name: Garage Door
  area: garage
  state: closed
  attributes: {device_class: garage}
- id: cover.nursery_blind
  name: Nursery Blind
  area: nursery
  state: open
  attributes: {device_class: blind}
- id: cover.living_room_blinds
  name: Living Room Blinds
  area: living_room
  state: open
  attributes: {device_class: blind}
- {id: lock.front_door_lock, name: Front Door Lock, area: hallway, state: locked}
- {id: lock.side_door_lock, name: Side Door Lock, area: kitchen, state: locked}
- id: valve.main_water_shutoff
  name: Main Water Shutoff
  area: basement
  state: open
  attributes: {device_class: water}
- id: climate.thermostat
  name: Thermostat
  area: hallway
  state: heat
  attributes:
    temperature: 21
    current_temperature: 21
    hvac_modes: ['off', heat, cool]
- id: media_player.tv
  name: TV
  area: living_room
  state: 'off'
  attributes: {volume_level: 0.2, device_class: tv}
- id: media_player.kitchen_speaker
  name: Kitchen Speaker
  area: kitchen
  state: idle
  attributes: {volume_level: 0.3, device_class: speaker}
- {id: vacuum.roomba, name: Roomba, area: living_room, state: docked}
- {id: alarm_control_panel.alarm, name: Alarm, area: hallway, state: disarmed}
- {id: assist_satellite.kitchen_voice, name: Kitchen Voice, area: kitchen, state: idle}
- {id: tts.piper, name: Piper, state: unknown}
- id: binary_sensor.hallway_motion
  name: Hallway Motion
  area: hallway
  state: 'off'
  attributes: {device_class: motion}
- id: binary_sensor.laundry_motion
  name: Laundry Motion
  area: laundry_room
  state: 'off'
  attributes: {device_class: motion}
- id: binary_sensor.garage_motion
  name: Garage Motion
  area: garage
  state: 'off'
  attributes: {device_class: motion}
- id: binary_sensor.basement_motion
  name: Basement Motion
  area: basement
  state: 'off'
  attributes: {device_class: motion}
- id: binary_sensor.nursery_window
  name: Nursery Window
  area: nursery
  state: 'off'
  attributes: {device_class: window}
- id: binary_sensor.patio_door
  name: Patio Door
  area: living_room
  state: 'off'
  attributes: {device_class: door}
- id: binary_sensor.baby_gate
  name: Baby Gate
  area: hallway
  state: 'off'
  attributes: {device_class: opening}
- id: binary_sensor.fridge_door
  name: Fridge Door
  area: kitchen
  state: 'off'
  attributes: {device_class: door}
- id: binary_sensor.medicine_cabinet
  name: Medicine Cabinet
  area: washroom
  state: 'off'
  attributes: {device_class: opening}
- id: binary_sensor.water_heater_leak
  name: Water Heater Leak
  area: basement
  state: 'off'
  attributes: {device_class: moisture}
- id: binary_sensor.laundry_leak
  name: Laundry Leak
  area: laundry_room
  state: 'off'
  attributes: {device_class: moisture}
- id: binary_sensor.smoke_alarm
  name: Smoke Alarm
  area: hallway
  state: 'off'
  attributes: {device_class: smoke}
- id: binary_sensor.carbon_monoxide_alarm
  name: Carbon Monoxide Alarm
  area: basement
  state: 'off'
  attributes: {device_class: carbon_monoxide}
- id: binary_sensor.dryer_running
  name: Dryer Running
  area: laundry_room
  state: 'off'
  attributes: {device_class: running}
- id: binary_sensor.doorbell
  name: Doorbell
  area: front_yard
  state: 'off'
  attributes: {device_class: occupancy}
- id: sensor.nursery_temperature
  name: Nursery Temperature
  area: nursery
  state: '20'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.nursery_humidity
  name: Nursery Humidity
  area: nursery
  state: '42'
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: sensor.washroom_humidity
  name: Washroom Humidity
  area: washroom
  state: '45'
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: sensor.basement_humidity
  name: Basement Humidity
  area: basement
  state: '52'
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: sensor.outdoor_temperature
  name: Outdoor Temperature
  area: backyard
  state: '3'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.chest_freezer_temperature
  name: Chest Freezer Temperature
  area: basement
  state: '-19'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.living_room_pm2_5
  name: Living Room PM2.5
  area: living_room
  state: '6'
  attributes: {device_class: pm25, unit_of_measurement: μg/m³}
- id: sensor.washer_power
  name: Washer Power
  area: laundry_room
  state: '0'
  attributes: {device_class: power, unit_of_measurement: W}
- id: sensor.baby_monitor_battery
  name: Baby Monitor Battery
  area: nursery
  state: '80'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.front_door_lock_battery
  name: Front Door Lock Battery
  area: hallway
  state: '70'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.smoke_alarm_battery
  name: Smoke Alarm Battery
  area: hallway
  state: '90'
  attributes: {device_class: battery, unit_of_measurement: '%'}
