# Model-labelled.
unit_system: us_customary
areas:
- {id: living, name: Living Room}
- {id: kitchen, name: Kitchen}
- {id: hall, name: Hallway}
- {id: master, name: Master Bedroom}
- {id: bath, name: Master Bath}
- {id: kaylee, name: Kaylee's Room}
- {id: nursery, name: Nursery}
- {id: game, name: Game Room}
- {id: utility, name: Utility Room}
- {id: garage, name: Garage}
- {id: front, name: Front Porch}
- {id: patio, name: Back Patio}
- {id: yard, name: Yard}
- {id: barn, name: Barn}
entities:
- id: light.living_cans
  name: Living Room Can Lights
  state: 'off'
  area: living
  attributes:
    supported_color_modes: [brightness]
- id: light.antler
  name: Antler Chandelier
  state: 'off'
  area: living
  attributes:
    supported_color_modes: [brightness]
- {id: switch.reading_lamp, name: Reading Lamp Plug, state: 'off', area: living}
- {id: fan.living, name: Living Room Ceiling Fan, state: 'off', area: living}
- id: media_player.living_tv
  name: Living Room TV
  state: 'off'
  area: living
  attributes: {device_class: tv}
- id: cover.west_shades
  name: West Shades
  state: open
  area: living
  attributes: {device_class: shade}
- id: vacuum.roomba
  name: Roomba
  state: docked
  area: living
  aliases: [Dusty]
- {id: switch.fireplace, name: Gas Fireplace, state: 'off', area: living}
- id: light.kitchen
  name: Kitchen Lights
  state: 'off'
  area: kitchen
  attributes:
    supported_color_modes: [brightness]
- {id: light.pantry, name: Pantry Light, state: 'off', area: kitchen}
- id: binary_sensor.pantry_door
  name: Pantry Door
  state: 'off'
  area: kitchen
  attributes: {device_class: door}
- {id: switch.coffee, name: Coffee Maker, state: 'off', area: kitchen}
- id: media_player.kitchen_echo
  name: Kitchen Echo
  state: idle
  area: kitchen
  attributes: {device_class: speaker}
- id: binary_sensor.fridge_door
  name: Refrigerator Door
  state: 'off'
  area: kitchen
  attributes: {device_class: door}
- id: binary_sensor.sink_leak
  name: Kitchen Sink Leak Sensor
  state: 'off'
  area: kitchen
  attributes: {device_class: moisture}
- id: sensor.dishwasher_power
  name: Dishwasher Power
  state: '0'
  area: kitchen
  attributes: {device_class: power, unit_of_measurement: W}
- id: light.hall
  name: Hallway Light
  state: 'off'
  area: hall
  attributes:
    supported_color_modes: [brightness]
- id: binary_sensor.hall_motion
  name: Hallway Motion
  state: 'off'
  area: hall
  attributes: {device_class: motion}
- id: climate.thermostat
  name: Ecobee Thermostat
  state: cool
  area: hall
  attributes: {temperature: 74, current_temperature: 75, unit_of_measurement: °F}
- id: binary_sensor.smoke
  name: Hallway Smoke Detector
  state: 'off'
  area: hall
  attributes: {device_class: smoke}
- id: sensor.smoke_battery
  name: Smoke Detector Battery
  state: '88'
  area: hall
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: binary_sensor.co
  name: Carbon Monoxide Detector
  state: 'off'
  area: hall
  attributes: {device_class: carbon_monoxide}
- {id: alarm_control_panel.house, name: House Alarm, state: disarmed, area: hall}
- {id: input_boolean.guest_mode, name: Guest Mode, state: 'off', area: hall}
- {id: input_boolean.vacation, name: Vacation Mode, state: 'off', area: hall}
- id: light.master_lamp
  name: Nightstand Lamp
  state: 'off'
  area: master
  attributes:
    supported_color_modes: [brightness]
- {id: fan.master, name: Master Ceiling Fan, state: 'off', area: master}
- id: cover.master_blinds
  name: Master Blinds
  state: closed
  area: master
  attributes: {device_class: blind}
- id: binary_sensor.gun_safe
  name: Gun Safe Door
  state: 'off'
  area: master
  attributes: {device_class: door}
- {id: fan.bath_exhaust, name: Bath Exhaust Fan, state: 'off', area: bath}
- id: sensor.bath_humidity
  name: Master Bath Humidity
  state: '48'
  area: bath
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- {id: switch.curling_iron, name: Curling Iron Outlet, state: 'off', area: bath}
- {id: light.kaylee_lamp, name: Desk Lamp, state: 'off', area: kaylee}
- id: media_player.kaylee_speaker
  name: Kaylee's Speaker
  state: idle
  area: kaylee
  attributes: {device_class: speaker, volume_level: 0.3}
- id: binary_sensor.kaylee_window
  name: Kaylee's Window
  state: 'off'
  area: kaylee
  attributes: {device_class: window}
- id: light.nursery
  name: Nursery Night Light
  state: 'off'
  area: nursery
  attributes:
    supported_color_modes: [brightness]
- id: sensor.nursery_temp
  name: Nursery Temperature
  state: '72'
  area: nursery
  attributes: {device_class: temperature, unit_of_measurement: °F}
- {id: switch.sound_machine, name: Sound Machine, state: 'off', area: nursery}
- {id: switch.xbox, name: Xbox Plug, state: 'off', area: game}
- {id: light.game, name: Game Room Light, state: 'off', area: game}
- {id: light.utility, name: Utility Room Light, state: 'off', area: utility}
- id: binary_sensor.utility_motion
  name: Utility Room Motion
  state: 'off'
  area: utility
  attributes: {device_class: motion}
- id: sensor.washer_power
  name: Washer Power
  state: '0'
  area: utility
  attributes: {device_class: power, unit_of_measurement: W}
- id: binary_sensor.dryer
  name: Dryer Running
  state: 'off'
  area: utility
  attributes: {device_class: running}
- id: binary_sensor.heater_leak
  name: Water Heater Leak Sensor
  state: 'off'
  area: utility
  attributes: {device_class: moisture}
- id: valve.main
  name: Main Water Shutoff
  state: open
  area: utility
  attributes: {device_class: water}
- id: cover.garage
  name: Garage Door
  state: closed
  area: garage
  attributes: {device_class: garage}
- {id: light.garage, name: Garage Light, state: 'off', area: garage}
- id: sensor.freezer_temp
  name: Deep Freeze Temperature
  state: '-2'
  area: garage
  attributes: {device_class: temperature, unit_of_measurement: °F}
- {id: light.porch, name: Front Porch Light, state: 'off', area: front}
- {id: lock.front, name: Front Door Lock, state: locked, area: front}
- id: binary_sensor.front_door
  name: Front Door
  state: 'off'
  area: front
  attributes: {device_class: door}
- id: binary_sensor.doorbell
  name: Doorbell
  state: 'off'
  area: front
  attributes: {device_class: occupancy}
- id: sensor.front_lock_battery
  name: Front Door Lock Battery
  state: '70'
  area: front
  attributes: {device_class: battery, unit_of_measurement: '%'}
- {id: light.flag, name: Flagpole Light, state: 'off', area: front}
- {id: lock.back, name: Back Door Lock, state: locked, area: patio}
- id: binary_sensor.patio_door
  name: Patio Door
  state: 'off'
  area: patio
  attributes: {device_class: door}
- {id: light.string, name: Patio String Lights, state: 'off', area: patio}
- {id: switch.misters, name: Patio Misters, state: 'off', area: patio}
- {id: switch.pool_pump, name: Pool Pump, state: 'off', area: patio}
- id: binary_sensor.pool_gate
  name: Pool Gate
  state: 'off'
  area: patio
  attributes: {device_class: opening}
- id: valve.sprinklers
  name: Lawn Sprinklers
  state: closed
  area: yard
  attributes: {device_class: water}
- id: binary_sensor.rain
  name: Rain Sensor
  state: 'off'
  area: yard
  attributes: {device_class: moisture}
- id: sensor.outdoor_temp
  name: Outdoor Temperature
  state: '81'
  area: yard
  attributes: {device_class: temperature, unit_of_measurement: °F}
- id: cover.ranch_gate
  name: Ranch Gate
  state: closed
  area: yard
  attributes: {device_class: gate}
- {id: light.flood, name: Driveway Floodlight, state: 'off', area: yard}
- id: binary_sensor.drive_motion
  name: Driveway Motion
  state: 'off'
  area: yard
  attributes: {device_class: motion}
- id: binary_sensor.mailbox
  name: Mailbox
  state: 'off'
  area: yard
  attributes: {device_class: opening}
- {id: switch.heat_lamp, name: Well House Heat Lamp, state: 'off', area: yard}
- {id: fan.barn, name: Barn Fan, state: 'off', area: barn}
- id: sensor.barn_temp
  name: Barn Temperature
  state: '78'
  area: barn
  attributes: {device_class: temperature, unit_of_measurement: °F}
- id: sensor.trough
  name: Stock Tank Level
  state: '80'
  area: barn
  attributes: {unit_of_measurement: '%'}
- {id: cover.coop, name: Chicken Coop Hatch, state: open, area: barn}
- {id: light.barn, name: Barn Lights, state: 'off', area: barn}
- id: binary_sensor.barn_door
  name: Barn Door
  state: 'off'
  area: barn
  attributes: {device_class: door}
