# Model-labelled.
areas:
- {id: lounge, name: Lounge, floor: Upstairs}
- {id: kitchen, name: Kitchen, floor: Upstairs}
- {id: main, name: Main Bedroom, floor: Upstairs}
- {id: ensuite, name: Ensuite, floor: Upstairs}
- {id: bunk, name: Bunk Room, floor: Downstairs}
- {id: entry, name: Entry, floor: Downstairs}
- {id: laundry, name: Laundry, floor: Downstairs}
- {id: garage, name: Garage, floor: Downstairs}
- {id: deck, name: Deck}
- {id: yard, name: Yard}
entities:
- id: light.lounge
  name: Lounge Downlights
  state: 'off'
  area: lounge
  attributes:
    supported_color_modes: [brightness]
- {id: switch.floor_lamp, name: Floor Lamp, state: 'off', area: lounge}
- id: climate.aircon
  name: Daikin Aircon
  state: cool
  area: lounge
  attributes: {temperature: 24, current_temperature: 25}
- {id: fan.lounge, name: Lounge Fan, state: 'off', area: lounge}
- id: media_player.tv
  name: Hisense TV
  state: 'off'
  area: lounge
  aliases: [Telly]
  attributes: {device_class: tv}
- id: binary_sensor.slider
  name: Deck Sliding Door
  state: 'off'
  area: lounge
  attributes: {device_class: door}
- id: cover.sea_blinds
  name: Sea Side Blinds
  state: closed
  area: lounge
  attributes: {device_class: blind}
- id: binary_sensor.lounge_motion
  name: Lounge Motion
  state: 'off'
  area: lounge
  attributes: {device_class: motion}
- {id: vacuum.robovac, name: Robovac, state: docked, area: lounge}
- id: sensor.lounge_temp
  name: Lounge Temperature
  state: '25'
  area: lounge
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: light.bench
  name: Bench Pendants
  state: 'off'
  area: kitchen
  attributes:
    supported_color_modes: [brightness]
- {id: switch.coffee, name: Coffee Machine, state: 'off', area: kitchen}
- id: media_player.kitchen_nest
  name: Kitchen Nest
  state: idle
  area: kitchen
  attributes: {device_class: speaker}
- {id: switch.dishwasher, name: Dishwasher Plug, state: 'off', area: kitchen}
- id: sensor.dishwasher_power
  name: Dishwasher Power
  state: '0'
  area: kitchen
  attributes: {device_class: power, unit_of_measurement: W}
- id: binary_sensor.dish_leak
  name: Dishwasher Leak Sensor
  state: 'off'
  area: kitchen
  attributes: {device_class: moisture}
- id: binary_sensor.smoke
  name: Smoke Alarm
  state: 'off'
  area: kitchen
  attributes: {device_class: smoke}
- {id: switch.jaffle, name: Jaffle Maker, state: 'off', area: kitchen}
- id: cover.skylight
  name: Skylight
  state: closed
  area: kitchen
  attributes: {device_class: window}
- id: light.main_bedside
  name: Bedside Lamp
  state: 'off'
  area: main
  attributes:
    supported_color_modes: [brightness]
- {id: fan.main, name: Main Bedroom Fan, state: 'off', area: main}
- id: cover.main_blind
  name: Main Bedroom Blind
  state: closed
  area: main
  attributes: {device_class: blind}
- {id: switch.towel_rail, name: Heated Towel Rail, state: 'off', area: ensuite}
- {id: fan.ensuite, name: Ensuite Exhaust, state: 'off', area: ensuite}
- id: light.ensuite
  name: Ensuite Light
  state: 'off'
  area: ensuite
  attributes:
    supported_color_modes: [brightness]
- id: binary_sensor.ensuite_motion
  name: Ensuite Motion
  state: 'off'
  area: ensuite
  attributes: {device_class: motion}
- {id: light.bunk_bedside, name: Bedside Lamp, state: 'off', area: bunk}
- {id: switch.heater, name: Bunk Room Heater, state: 'off', area: bunk}
- id: binary_sensor.bunk_window
  name: Bunk Room Window
  state: 'off'
  area: bunk
  attributes: {device_class: window}
- {id: switch.dehumidifier, name: Dehumidifier, state: 'off', area: bunk}
- id: sensor.bunk_humidity
  name: Bunk Room Humidity
  state: '55'
  area: bunk
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- {id: light.entry, name: Entry Light, state: 'off', area: entry}
- id: light.stairs
  name: Stair Lights
  state: 'off'
  area: entry
  attributes:
    supported_color_modes: [brightness]
- id: binary_sensor.stairs_motion
  name: Stairs Motion
  state: 'off'
  area: entry
  attributes: {device_class: motion}
- {id: lock.front, name: Front Door Lock, state: locked, area: entry}
- id: binary_sensor.front_door
  name: Front Door
  state: 'off'
  area: entry
  attributes: {device_class: door}
- id: binary_sensor.doorbell
  name: Doorbell
  state: 'off'
  area: entry
  attributes: {device_class: occupancy}
- {id: alarm_control_panel.alarm, name: Alarm, state: disarmed, area: entry}
- id: sensor.lock_battery
  name: Front Door Lock Battery
  state: '76'
  area: entry
  attributes: {device_class: battery, unit_of_measurement: '%'}
- {id: input_boolean.guests, name: Guests Staying, state: 'off', area: entry}
- id: sensor.washer_power
  name: Washing Machine Power
  state: '0'
  area: laundry
  attributes: {device_class: power, unit_of_measurement: W}
- id: binary_sensor.laundry_leak
  name: Laundry Leak Sensor
  state: 'off'
  area: laundry
  attributes: {device_class: moisture}
- id: valve.mains
  name: Water Mains
  state: open
  area: laundry
  attributes: {device_class: water}
- {id: lock.laundry, name: Laundry Door Lock, state: locked, area: laundry}
- {id: switch.booster, name: Hot Water Booster, state: 'off', area: laundry}
- id: cover.roller
  name: Roller Door
  state: closed
  area: garage
  attributes: {device_class: garage}
- {id: light.garage, name: Garage Fluoro, state: 'off', area: garage}
- {id: switch.ev, name: Car Charger, state: 'off', area: garage}
- id: sensor.solar
  name: Solar Output
  state: '1800'
  area: garage
  attributes: {device_class: power, unit_of_measurement: W}
- id: sensor.powerwall
  name: Powerwall Charge
  state: '75'
  area: garage
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: binary_sensor.beer_fridge
  name: Beer Fridge Door
  state: 'off'
  area: garage
  attributes: {device_class: door}
- id: sensor.bait_temp
  name: Bait Freezer Temperature
  state: '-18'
  area: garage
  attributes: {device_class: temperature, unit_of_measurement: °C}
- {id: light.festoon, name: Festoon Lights, state: 'off', area: deck}
- id: cover.awning
  name: Awning
  state: closed
  area: deck
  attributes: {device_class: awning}
- id: sensor.wind
  name: Wind Speed
  state: '12'
  area: deck
  attributes: {device_class: wind_speed, unit_of_measurement: km/h}
- id: media_player.deck
  name: Deck Speaker
  state: idle
  area: deck
  attributes: {device_class: speaker, volume_level: 0.3}
- {id: switch.zapper, name: Mozzie Zapper, state: 'off', area: deck}
- {id: switch.spa, name: Spa Heater, state: 'off', area: deck}
- id: sensor.spa_temp
  name: Spa Temperature
  state: '35'
  area: deck
  attributes: {device_class: temperature, unit_of_measurement: °C}
- {id: light.path, name: Path Lights, state: 'off', area: yard}
- {id: light.beach_flood, name: Beach Floodlight, state: 'off', area: yard}
- id: valve.shower
  name: Outdoor Shower
  state: closed
  area: yard
  attributes: {device_class: water}
- id: valve.drippers
  name: Veggie Drippers
  state: closed
  area: yard
  attributes: {device_class: water}
- id: sensor.tank
  name: Rainwater Tank Level
  state: '64'
  area: yard
  attributes: {unit_of_measurement: '%'}
- id: binary_sensor.rain
  name: Rain Sensor
  state: 'off'
  area: yard
  attributes: {device_class: moisture}
- id: binary_sensor.side_gate
  name: Side Gate
  state: 'off'
  area: yard
  attributes: {device_class: opening}
- {id: lock.shed, name: Board Shed Lock, state: locked, area: yard}
- {id: light.carport, name: Carport Light, state: 'off', area: yard}
- id: binary_sensor.carport_motion
  name: Carport Motion
  state: 'off'
  area: yard
  attributes: {device_class: motion}
- id: sensor.outside_temp
  name: Outside Temperature
  state: '26'
  area: yard
  attributes: {device_class: temperature, unit_of_measurement: °C}
