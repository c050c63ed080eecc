# Model-labelled.
areas:
- id: living
  name: Living Room
  floor: Main Floor
  aliases: [Common Room]
- {id: kitchen, name: Kitchen, floor: Main Floor}
- id: entry
  name: Entrance
  floor: Main Floor
  aliases: [Entry, Foyer]
- {id: study, name: Study Nook, floor: Main Floor}
- {id: laundry, name: Laundry, floor: Main Floor}
- {id: oksana, name: Oksana's Room, floor: Main Floor}
- {id: wei, name: Wei's Room, floor: Upstairs}
- {id: priya, name: Priya's Room, floor: Upstairs}
- {id: mateo, name: Mateo's Room, floor: Upstairs}
- id: bath
  name: Bathroom
  floor: Upstairs
  aliases: [Washroom]
- {id: hall, name: Hallway, floor: Upstairs}
- {id: powder, name: Powder Room, floor: Main Floor}
- {id: dining, name: Dining Area, floor: Main Floor}
- {id: balcony, name: Balcony}
- {id: garage, name: Garage}
entities:
- id: light.living
  name: Living Room Pot Lights
  state: 'on'
  area: living
  attributes:
    supported_color_modes: [brightness]
    brightness: 200
- id: light.strip
  name: Govee LED Strip H6159
  state: 'off'
  area: living
  attributes:
    supported_color_modes: [color_temp, rgb]
- {id: switch.floor_lamp, name: Floor Lamp (Kasa), state: 'off', area: living}
- id: media_player.tv
  name: TCL Roku TV
  state: playing
  area: living
  attributes:
    device_class: tv
    volume_level: 0.3
    source: Netflix
    source_list: [Netflix, YouTube, HDMI 1, PS5]
    media_title: Dark
- id: cover.living
  name: Living Room Blinds
  state: open
  area: living
  attributes: {device_class: blind}
- {id: fan.tower, name: Dreo Tower Fan, state: 'off', area: living}
- id: climate.main
  name: Thermostat
  state: heat
  area: living
  attributes:
    temperature: 21
    current_temperature: 19.5
    hvac_modes: ['off', heat, cool]
- id: vacuum.robo
  name: Roborock Q5
  state: docked
  area: living
  aliases: [Supervisor]
- {id: scene.movie, name: Movie Night, state: '0', area: living}
- {id: scene.party, name: Potluck, state: '0', area: living}
- id: sensor.robo_batt
  name: Roborock Battery
  state: '92'
  area: living
  attributes: {device_class: battery, unit_of_measurement: '%'}
- {id: switch.router, name: Rogers Modem, state: 'on', area: living, exposed: false}
- {id: light.kitchen, name: Kitchen Light, state: 'on', area: kitchen}
- id: light.counter
  name: Counter Lights
  state: 'off'
  area: kitchen
  attributes:
    supported_color_modes: [brightness]
- {id: switch.rice, name: Rice Cooker, state: 'on', area: kitchen}
- {id: switch.kettle, name: Kettle plug, state: 'off', area: kitchen}
- {id: switch.fridge, name: Fridge, state: 'on', area: kitchen}
- {id: fan.hood, name: Range Hood, state: 'off', area: kitchen}
- id: media_player.nest
  name: Kitchen Speaker
  state: 'off'
  area: kitchen
  attributes: {device_class: speaker, volume_level: 0.4, media_track: 5}
- id: binary_sensor.sink
  name: Sink Leak Sensor
  state: 'off'
  area: kitchen
  attributes: {device_class: moisture}
- id: binary_sensor.kitchen_window
  name: Kitchen Window
  state: 'on'
  area: kitchen
  attributes: {device_class: window}
- id: sensor.kitchen_t
  name: Kitchen Temperature
  state: '22.5'
  area: kitchen
  attributes: {device_class: temperature, unit_of_measurement: °C}
- {id: sensor.dishwasher, name: Dishwasher Status, state: Drying, area: kitchen}
- {id: light.entry, name: Entrance Light, state: 'off', area: entry}
- {id: lock.front, name: Front Door August, state: unlocked, area: entry}
- id: binary_sensor.front
  name: Front Door Contact
  state: 'off'
  area: entry
  attributes: {device_class: door}
- {id: alarm_control_panel.ring, name: Ring Alarm, state: disarmed, area: entry}
- id: sensor.lock_batt
  name: Front Door Lock Battery
  state: '58'
  area: entry
  attributes: {device_class: battery, unit_of_measurement: '%'}
- {id: camera.bell, name: Doorbell Camera, state: idle, area: entry}
- id: light.study
  name: Study Light
  state: 'off'
  area: study
  attributes:
    supported_color_modes: [brightness]
- {id: switch.printer, name: Brother Printer, state: 'off', area: study}
- {id: switch.monitor, name: Monitor, state: 'off', area: study}
- {id: switch.grow, name: Plant Light, state: unavailable, area: study}
- {id: scene.focus, name: Thesis Mode, state: '0', area: study}
- {id: light.laundry, name: Laundry Light, state: 'off', area: laundry}
- id: valve.water
  name: Water Shutoff
  state: open
  area: laundry
  attributes: {device_class: water}
- id: sensor.washer
  name: Washer Time Remaining
  state: '23'
  area: laundry
  attributes: {device_class: duration, unit_of_measurement: min}
- {id: sensor.dryer, name: Dryer Status, state: unavailable, area: laundry}
- id: sensor.leak_batt
  name: Laundry Leak Sensor Battery
  state: '9'
  area: laundry
  attributes: {device_class: battery, unit_of_measurement: '%'}
- {id: light.oksana, name: Ceiling Light, state: 'off', area: oksana}
- {id: switch.oksana_lamp, name: Salt Lamp, state: 'off', area: oksana}
- {id: switch.humidifier, name: Levoit Humidifier, state: 'off', area: oksana}
- id: cover.oksana
  name: Curtains
  state: closed
  area: oksana
  attributes: {device_class: curtain}
- id: light.wei
  name: Ceiling Light
  state: 'off'
  area: wei
  attributes:
    supported_color_modes: [brightness]
- id: light.wei_desk
  name: Desk Lamp
  state: 'off'
  area: wei
  attributes:
    supported_color_modes: [brightness]
- {id: fan.purifier, name: Xiaomi Air Purifier, state: 'off', area: wei}
- id: cover.wei
  name: Blinds
  state: closed
  area: wei
  attributes: {device_class: blind}
- {id: switch.gpu, name: GPU Server, state: 'on', area: wei, exposed: false}
- id: sensor.wei_t
  name: Wei's Room Temperature
  state: '24.5'
  area: wei
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.wei_co2
  name: Wei's Room CO2
  state: '1140'
  area: wei
  attributes: {device_class: carbon_dioxide, unit_of_measurement: ppm}
- id: light.priya
  name: Ceiling Light
  state: 'off'
  area: priya
  attributes:
    supported_color_modes: [brightness]
- id: light.priya_desk
  name: Desk Lamp
  state: 'off'
  area: priya
  attributes:
    supported_color_modes: [brightness]
- {id: switch.fairy, name: Fairy Lights, state: 'off', area: priya}
- id: climate.priya
  name: Priya's Baseboard Mysa
  state: heat
  area: priya
  attributes:
    temperature: 23
    current_temperature: 21.5
    hvac_modes: ['off', heat]
- id: cover.priya
  name: Blinds
  state: open
  area: priya
  attributes: {device_class: blind}
- id: media_player.echo
  name: Priya's Echo Dot
  state: 'off'
  area: priya
  attributes: {device_class: speaker, volume_level: 0.3}
- id: binary_sensor.priya_window
  name: Priya's Window
  state: 'off'
  area: priya
  attributes: {device_class: window}
- {id: light.mateo, name: Ceiling Light, state: 'off', area: mateo}
- id: light.mateo_bed
  name: Bedside Lamp WiZ
  state: 'off'
  area: mateo
  attributes:
    supported_color_modes: [color_temp, rgb]
- {id: fan.mateo, name: Mateo's Fan, state: 'off', area: mateo}
- {id: switch.heater, name: Space Heater, state: 'off', area: mateo}
- id: media_player.projector
  name: Projector
  state: unavailable
  area: mateo
  attributes: {device_class: tv}
- id: sensor.mateo_t
  name: Mateo's Room Temperature
  state: '17.5'
  area: mateo
  attributes: {device_class: temperature, unit_of_measurement: °C}
- {id: light.bath, name: Bathroom Light, state: 'off', area: bath}
- {id: light.mirror, name: Mirror Light, state: unavailable, area: bath}
- {id: fan.bath, name: Bathroom Fan, state: 'off', area: bath}
- {id: switch.straightener, name: Hair Straightener, state: 'off', area: bath}
- id: sensor.bath_h
  name: Bathroom Humidity
  state: '67'
  area: bath
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: light.hall
  name: Hallway Light
  state: 'off'
  area: hall
  attributes:
    supported_color_modes: [brightness]
- {id: light.stairs, name: Stairs Light tuya, state: 'off', area: hall}
- id: binary_sensor.smoke
  name: Smoke Alarm
  state: 'off'
  area: hall
  attributes: {device_class: smoke}
- id: sensor.smoke_batt
  name: Smoke Alarm Battery
  state: '77'
  area: hall
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: binary_sensor.hall_motion
  name: Hallway Motion
  state: 'off'
  area: hall
  attributes: {device_class: motion}
- {id: light.powder, name: Powder Room Light, state: 'off', area: powder}
- id: binary_sensor.powder_leak
  name: Toilet Leak Sensor
  state: 'off'
  area: powder
  attributes: {device_class: moisture}
- id: light.dining
  name: Dining Pendant IKEA
  state: 'off'
  area: dining
  attributes:
    supported_color_modes: [brightness]
- {id: switch.paper_lamp, name: Paper Lamp plug 3, state: 'off', area: dining}
- {id: switch.coffee, name: Coffee Machine, state: 'off', area: dining}
- id: sensor.dining_h
  name: Dining Humidity
  state: '31'
  area: dining
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: binary_sensor.dining_window
  name: Dining Window
  state: 'off'
  area: dining
  attributes: {device_class: window}
- {id: sensor.plug_rssi, name: Paper Lamp plug 3 RSSI, state: '-61', area: dining, exposed: false}
- {id: light.balcony, name: Balcony Light, state: 'off', area: balcony}
- {id: lock.balcony, name: Balcony Door, state: locked, area: balcony}
- id: valve.herbs
  name: Herb Watering
  state: closed
  area: balcony
  attributes: {device_class: water}
- id: sensor.balcony_t
  name: Balcony Temperature
  state: '-6'
  area: balcony
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: cover.garage
  name: Garage Door
  state: closed
  area: garage
  attributes: {device_class: garage}
- {id: light.garage, name: Garage Light, state: 'off', area: garage}
- {id: switch.ebike, name: E-bike Charger, state: 'on', area: garage}
- {id: lock.storage, name: Storage Locker, state: locked, area: garage}
- {id: lock.landlord, name: Furnace Room, state: locked, area: garage, exposed: false}
- {id: person.wei, name: Wei, state: home}
- {id: person.priya, name: Priya, state: not_home}
- {id: person.mateo, name: Mateo, state: home}
- {id: person.oksana, name: Oksana, state: not_home}
- id: weather.toronto
  name: Environment Canada Toronto
  state: snowy
  attributes: {temperature: -7, humidity: 78}
- {id: script.quiet, name: Quiet Hours, state: '0'}
- {id: script.dinner, name: Dinner Call, state: '0'}
- id: todo.groc
  name: Groceries
  state: '4'
  aliases: [Shopping List]
  attributes:
    todo_items: [Eggs, Soy sauce, Paneer, Dish soap]
- id: todo.chores
  name: Chores
  state: '2'
  attributes:
    todo_items: [Clean oven, Shovel steps]
- id: calendar.house
  name: House Calendar
  state: '3'
  attributes:
    events:
    - {summary: Landlord inspection, start: '2027-01-20 16:00-05:00', end: '2027-01-20 17:00-05:00'}
    - {summary: Recycling pickup, start: '2027-01-21 07:00-05:00', end: '2027-01-21 08:00-05:00'}
    - {summary: Wei thesis defence, start: '2027-01-22 13:00-05:00', end: '2027-01-22 15:00-05:00'}
