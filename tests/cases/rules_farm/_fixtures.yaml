# Model-labelled.
areas:
- {id: porch, name: Porch, floor: Downstairs}
- id: kitchen
  name: Kitchen
  floor: Downstairs
  aliases: [Cegin]
- id: boot_room
  name: Boot Room
  floor: Downstairs
  aliases: [Utility]
- id: front_room
  name: Front Room
  floor: Downstairs
  aliases: [Lounge]
- {id: landing, name: Landing, floor: Upstairs}
- {id: bathroom, name: Bathroom, floor: Upstairs}
- {id: main_bedroom, name: Main Bedroom, floor: Upstairs}
- {id: osians_room, name: Osian's Room, floor: Upstairs}
- {id: malis_room, name: Mali's Room, floor: Upstairs}
- {id: garden, name: Garden, floor: Outside}
- {id: shed, name: Shed, floor: Outside}
- {id: greenhouse, name: Greenhouse, floor: Outside}
entities:
- {id: light.porch, name: Porch Light, state: 'off', area: porch}
- {id: lock.front_lock, name: Front Door Nuki, state: locked, area: porch}
- id: binary_sensor.front_door
  name: Front Door
  state: 'off'
  area: porch
  attributes: {device_class: door}
- {id: binary_sensor.bell, name: Doorbell, state: 'off', area: porch}
- id: sensor.nuki_battery
  name: Nuki Battery
  state: '70'
  area: porch
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: light.kitchen
  name: Kitchen Spots
  state: 'off'
  area: kitchen
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: binary_sensor.kitchen_motion
  name: Kitchen Motion
  state: 'off'
  area: kitchen
  attributes: {device_class: motion}
- {id: switch.slow_cooker, name: Slow Cooker, state: 'off', area: kitchen}
- id: binary_sensor.dishwasher
  name: Dishwasher Running
  state: 'off'
  area: kitchen
  attributes: {device_class: running}
- id: media_player.radio
  name: Kitchen Radio
  state: idle
  area: kitchen
  attributes: {volume_level: 0.3}
- id: binary_sensor.smoke
  name: Smoke Alarm
  state: 'off'
  area: kitchen
  attributes: {device_class: smoke}
- id: sensor.smoke_battery
  name: Smoke Alarm Battery
  state: '85'
  area: kitchen
  attributes: {device_class: battery, unit_of_measurement: '%'}
- {id: lock.back_lock, name: Back Door Lock, state: locked, area: boot_room}
- id: binary_sensor.back_door
  name: Back Door
  state: 'off'
  area: boot_room
  attributes: {device_class: door}
- {id: light.boot, name: Boot Room Light, state: 'off', area: boot_room}
- id: binary_sensor.boot_motion
  name: Boot Room Motion
  state: 'off'
  area: boot_room
  attributes: {device_class: motion}
- id: sensor.washer
  name: Washing Machine Power
  state: '0'
  area: boot_room
  attributes: {device_class: power, unit_of_measurement: W}
- id: binary_sensor.tumble
  name: Tumble Dryer Running
  state: 'off'
  area: boot_room
  attributes: {device_class: running}
- id: binary_sensor.leak
  name: Washing Machine Leak Sensor
  state: 'off'
  area: boot_room
  attributes: {device_class: moisture}
- {id: valve.stopcock, name: Stopcock, state: open, area: boot_room}
- {id: switch.dehum, name: Dehumidifier, state: 'off', area: boot_room}
- id: sensor.boot_humidity
  name: Boot Room Humidity
  state: '58'
  area: boot_room
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- {id: switch.iron, name: Iron Plug, state: 'off', area: boot_room}
- id: light.big
  name: Big Light
  state: 'off'
  area: front_room
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: switch.corner_lamp, name: Corner Lamp, state: 'off', area: front_room}
- {id: light.fairy, name: Fairy Lights, state: 'off', area: front_room}
- id: media_player.telly
  name: Telly
  state: 'off'
  area: front_room
  attributes: {device_class: tv}
- id: cover.curtains
  name: Front Room Curtains
  state: open
  area: front_room
  attributes: {device_class: curtain}
- id: climate.heating
  name: Heating
  state: heat
  area: front_room
  attributes:
    unit_of_measurement: °C
    hvac_modes: ['off', heat, cool, auto, fan_only, dry]
    temperature: 19.0
    current_temperature: 18.0
- id: binary_sensor.co
  name: Carbon Monoxide Alarm
  state: 'off'
  area: front_room
  attributes: {device_class: carbon_monoxide}
- {id: vacuum.hoover, name: Hoover, state: docked, area: front_room}
- id: light.landing
  name: Landing Light
  state: 'off'
  area: landing
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: binary_sensor.landing_motion
  name: Landing Motion
  state: 'off'
  area: landing
  attributes: {device_class: motion}
- {id: switch.immersion, name: Immersion Heater, state: 'off', area: landing}
- {id: light.bathroom, name: Bathroom Light, state: 'off', area: bathroom}
- {id: fan.extractor, name: Extractor Fan, state: 'off', area: bathroom}
- id: sensor.bath_humidity
  name: Bathroom Humidity
  state: '55'
  area: bathroom
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- {id: switch.towel, name: Towel Rail, state: 'off', area: bathroom}
- {id: switch.blanket, name: Electric Blanket, state: 'off', area: main_bedroom}
- {id: light.main_bedside, name: Bedside Lamp, state: 'off', area: main_bedroom}
- id: binary_sensor.velux
  name: Velux Window
  state: 'off'
  area: main_bedroom
  attributes: {device_class: window}
- {id: switch.xbox, name: Xbox Plug, state: 'off', area: osians_room}
- id: media_player.osian_speaker
  name: Osian's Speaker
  state: idle
  area: osians_room
  attributes: {volume_level: 0.3}
- {id: light.osian_bedside, name: Bedside Lamp, state: 'off', area: osians_room}
- {id: light.night, name: Night Light, state: 'off', area: malis_room}
- {id: switch.straighteners, name: Straighteners, state: 'off', area: malis_room}
- id: sensor.mali_temp
  name: Mali's Room Temperature
  state: '18'
  area: malis_room
  attributes: {device_class: temperature, unit_of_measurement: °C}
- {id: switch.mali_heater, name: Mali's Heater, state: 'off', area: malis_room}
- {id: light.yard, name: Yard Light, state: 'off', area: garden}
- id: binary_sensor.yard_motion
  name: Yard Motion
  state: 'off'
  area: garden
  attributes: {device_class: motion}
- {id: cover.coop, name: Hen House Door, state: closed, area: garden}
- id: binary_sensor.gate
  name: Field Gate
  state: 'off'
  area: garden
  attributes: {device_class: opening}
- id: sensor.outside
  name: Outside Temperature
  state: '9'
  area: garden
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: binary_sensor.rain
  name: Rain Sensor
  state: 'off'
  area: garden
  attributes: {device_class: moisture}
- id: sensor.oil
  name: Oil Tank Level
  state: '55'
  area: garden
  attributes: {unit_of_measurement: '%'}
- {id: valve.hose, name: Garden Hose Tap, state: closed, area: garden}
- {id: switch.freezer, name: Chest Freezer Plug, state: 'on', area: shed}
- id: sensor.freezer_temp
  name: Chest Freezer Temperature
  state: '-19'
  area: shed
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: binary_sensor.shed_door
  name: Shed Door
  state: 'off'
  area: shed
  attributes: {device_class: door}
- {id: light.shed, name: Shed Light, state: 'off', area: shed}
- {id: switch.gh_heater, name: Greenhouse Heater, state: 'off', area: greenhouse}
- id: sensor.gh_temp
  name: Greenhouse Temperature
  state: '12'
  area: greenhouse
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: cover.vent
  name: Greenhouse Vent
  state: closed
  area: greenhouse
  attributes: {device_class: window}
- {id: input_boolean.holiday, name: Holiday Mode, state: 'off'}
- {id: input_boolean.washing_out, name: Washing On The Line, state: 'off'}
