# Model-labelled.
unit_system: us_customary
areas:
- {id: kitchen, name: Kitchen, floor: Main Floor}
- id: family
  name: Family Room
  floor: Main Floor
  aliases: [Living Room]
- {id: dining, name: Dining Room, floor: Main Floor}
- id: foyer
  name: Foyer
  floor: Main Floor
  aliases: [Entryway]
- {id: office, name: Office, floor: Main Floor}
- {id: mud, name: Mudroom, floor: Main Floor}
- id: powder
  name: Half Bath
  floor: Main Floor
  aliases: [Powder Room]
- id: master
  name: Master Bedroom
  floor: Upstairs
  aliases: [Primary Bedroom]
- {id: mbath, name: Master Bath, floor: Upstairs}
- {id: tyler, name: Tyler's Room, floor: Upstairs}
- {id: maddie, name: Maddie's Room, floor: Upstairs}
- {id: kbath, name: Kids Bathroom, floor: Upstairs}
- {id: hall, name: Upstairs Hall, floor: Upstairs}
- {id: rec, name: Rec Room, floor: Basement}
- {id: laundry, name: Laundry Room, floor: Basement}
- {id: utility, name: Utility Room, floor: Basement}
- {id: garage, name: Garage}
- {id: front, name: Front Yard}
- {id: back, name: Backyard}
entities:
- id: light.cans
  name: Kitchen Cans
  area: kitchen
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.island
  name: Island Pendants (Caseta)
  area: kitchen
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.cabinet
  name: under cabinet LEDs
  area: kitchen
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.fam_ceiling
  name: Ceiling Light
  area: family
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.floor_lamp
  name: Floor Lamp - Hue
  area: family
  state: 'off'
  attributes:
    supported_color_modes: [rgb]
    brightness: 180
    rgb_color: [255, 220, 180]
- id: light.chandelier
  name: Chandelier
  area: dining
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.foyer
  name: Foyer Light
  area: foyer
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.office
  name: Office Overhead
  area: office
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.desk
  name: Desk Lamp
  area: office
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- {id: light.mud, name: mudroom light, area: mud, state: 'off'}
- {id: light.powder, name: Half Bath Light, area: powder, state: 'off'}
- id: light.master_ceiling
  name: Ceiling Light
  area: master
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.kelly_lamp
  name: Kelly's Nightstand Lamp
  area: master
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.greg_lamp
  name: Greg nightstand lamp
  area: master
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.vanity
  name: Vanity Lights
  area: mbath
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- {id: light.shower, name: Shower Light, area: mbath, state: 'off'}
- id: light.tyler_ceiling
  name: Ceiling Light
  area: tyler
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.strip
  name: Tyler LED Strip Govee H6159
  area: tyler
  state: 'off'
  attributes:
    supported_color_modes: [rgb]
    brightness: 180
    rgb_color: [255, 220, 180]
- id: light.maddie_ceiling
  name: Maddie Overhead
  area: maddie
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.maddie_desk
  name: Desk Lamp
  area: maddie
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- {id: light.kbath, name: Kids Bath Light, area: kbath, state: 'off'}
- id: light.hall
  name: Upstairs Hallway Light
  area: hall
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.rec
  name: Rec Room Lights
  area: rec
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.pool_table
  name: Pool Table Light
  area: rec
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- {id: light.laundry, name: Laundry Light GE Z-Wave, area: laundry, state: 'off'}
- {id: light.garage, name: Garage Shop Lights, area: garage, state: 'off'}
- {id: light.porch, name: Front Porch Light, area: front, state: 'off'}
- {id: light.flood, name: Backyard Floodlight, area: back, state: 'off'}
- {id: light.path, name: Walkway Lights, area: front, state: unavailable}
- id: switch.reading
  name: Reading Lamp Kasa Plug
  area: family
  state: 'off'
  attributes: {device_class: outlet}
- id: switch.lava
  name: Lava Lamp (Wemo)
  area: maddie
  state: 'off'
  attributes: {device_class: outlet}
- id: switch.string
  name: Deck String Lights
  area: back
  state: 'off'
  attributes: {device_class: outlet}
- id: switch.coffee
  name: Coffee Maker
  area: kitchen
  state: 'off'
  attributes: {device_class: outlet}
- id: switch.curling
  name: Curling Iron Plug
  area: kbath
  state: 'off'
  attributes: {device_class: outlet}
- id: switch.heater
  name: Space Heater
  area: office
  state: 'off'
  attributes: {device_class: outlet}
- id: switch.router
  name: Wifi Router Plug
  area: office
  state: 'on'
  attributes: {device_class: outlet}
- id: switch.freezer
  name: Chest Freezer
  area: garage
  state: 'on'
  attributes: {device_class: outlet}
- {id: switch.sump, name: Sump Pump, area: utility, state: 'on'}
- {id: switch.dehumidifier, name: Dehumidifier HS103, area: utility, state: 'off'}
- {id: switch.hot_tub, name: Hot Tub Jets, area: back, state: unavailable}
- {id: switch.safe, name: Safe Heater Rod, area: utility, state: 'on', exposed: false}
- {id: switch.kasa_led, name: Kasa Plug Status LED, area: family, state: 'on', exposed: false, entity_category: config}
- {id: input_boolean.guest, name: Guest Mode, state: 'off'}
- {id: fan.fam_fan, name: Ceiling Fan, area: family, state: 'off'}
- {id: fan.master_fan, name: Ceiling Fan, area: master, state: 'off'}
- {id: fan.tower, name: Dreo Tower Fan, area: tyler, state: 'off'}
- {id: fan.exhaust, name: Exhaust Fan, area: mbath, state: 'off'}
- id: cover.garage_door
  name: Garage Door myQ
  area: garage
  state: closed
  attributes:
    device_class: garage
    supported_features: [OPEN, CLOSE]
- id: cover.fam_blinds
  name: Family Room Blinds
  area: family
  state: open
  attributes: {device_class: blind, current_position: 100}
- id: cover.shades
  name: Blackout Shades
  area: master
  state: closed
  attributes: {device_class: shade, current_position: 0}
- id: cover.office_blinds
  name: Office Blinds
  area: office
  state: open
  attributes: {device_class: blind, current_position: 100}
- id: cover.awning
  name: Deck Awning
  area: back
  state: closed
  attributes: {device_class: awning, current_position: 0}
- id: valve.water_main
  name: Main Water Shutoff
  area: utility
  state: open
  attributes:
    device_class: water
    supported_features: [OPEN, CLOSE]
- id: valve.sprinklers
  name: Front Lawn Sprinklers
  area: front
  state: closed
  attributes:
    device_class: water
    supported_features: [OPEN, CLOSE]
- id: valve.drip
  name: Garden Drip Line
  area: back
  state: closed
  attributes:
    device_class: water
    supported_features: [OPEN, CLOSE]
- {id: lock.front_door, name: Front Door, area: foyer, state: locked}
- {id: lock.back_door, name: Back Door Schlage Encode, area: kitchen, state: locked}
- {id: lock.mud_door, name: Mudroom Door, area: mud, state: locked}
- id: climate.main_t
  name: Main Floor Thermostat
  area: dining
  state: heat
  attributes:
    temperature: 68
    current_temperature: 67
    unit_of_measurement: °F
    hvac_modes: ['off', heat, cool, auto]
- id: climate.up_t
  name: Upstairs ecobee
  area: hall
  state: heat
  attributes:
    temperature: 66
    current_temperature: 71
    unit_of_measurement: °F
    hvac_modes: ['off', heat, cool, auto]
- id: media_player.tv
  name: Family Room TV
  area: family
  state: 'off'
  attributes:
    device_class: tv
    volume_level: 0.3
    source: Roku
    source_list: [Roku, Xbox, Cable]
- id: media_player.rec_tv
  name: Basement TV TCL 65
  area: rec
  state: 'off'
  attributes:
    device_class: tv
    volume_level: 0.3
    source: Roku
    source_list: [Roku, PS5]
- id: media_player.sonos
  name: Kitchen Sonos
  area: kitchen
  state: idle
  attributes: {device_class: speaker, volume_level: 0.4, media_track: 3}
- id: media_player.maddie_spk
  name: Maddie's Speaker
  area: maddie
  state: idle
  attributes: {device_class: speaker, volume_level: 0.5, media_track: 3}
- id: media_player.deck_spk
  name: Deck Speaker
  area: back
  state: unavailable
  attributes: {device_class: speaker}
- id: vacuum.roomba
  name: Roomba i7
  area: family
  state: docked
  aliases: [Kevin]
- {id: scene.movie, name: Movie Night, state: '0'}
- {id: scene.dinner, name: Dinner Time, state: '0'}
- {id: scene.homework, name: Homework, state: '0'}
- {id: script.bedtime, name: Bedtime Routine, state: '0'}
- {id: script.school, name: School Morning, state: '0'}
- {id: script.feed, name: Feed the Dog, state: '0'}
- id: todo.grocery
  name: Grocery List
  state: '3'
  attributes:
    todo_items: [milk, eggs, tortillas]
  aliases: [Shopping List]
- id: todo.costco
  name: Costco
  state: '2'
  attributes:
    todo_items: [paper towels, dog food]
- id: todo.chores
  name: Chores
  state: '2'
  attributes:
    todo_items: [mow the lawn, empty the dishwasher]
- {id: alarm_control_panel.alarm, name: Ring Alarm, area: foyer, state: disarmed}
- id: calendar.family
  name: Family Calendar
  state: '3'
  attributes:
    events:
    - {summary: Tyler soccer practice, start: '2027-03-23T16:30:00-05:00', end: '2027-03-23T18:00:00-05:00', location: Miller Park}
    - {summary: Maddie orthodontist, start: '2027-03-24T15:15:00-05:00', end: '2027-03-24T16:00:00-05:00', location: Oak Street Dental}
    - {summary: Dinner at Grandma's, start: '2027-03-27T17:00:00-05:00', end: '2027-03-27T20:00:00-05:00', location: Naperville}
- id: weather.home
  name: Forecast Home
  state: rainy
  attributes: {temperature: 48, temperature_unit: °F, humidity: 86}
- {id: person.greg, name: Greg, state: not_home}
- {id: person.kelly, name: Kelly, state: home}
- {id: person.tyler, name: Tyler, state: not_home}
- {id: person.maddie, name: Maddie, state: home}
- id: sensor.rec_temp
  name: Rec Room Temperature
  area: rec
  state: '62'
  attributes: {device_class: temperature, unit_of_measurement: °F}
- id: sensor.garage_temp
  name: Aqara Temp Garage
  area: garage
  state: '53'
  attributes: {device_class: temperature, unit_of_measurement: °F}
- id: sensor.maddie_temp
  name: Maddie Room Sensor Temperature
  area: maddie
  state: '73'
  attributes: {device_class: temperature, unit_of_measurement: °F}
- id: sensor.humidity
  name: Basement Humidity
  area: utility
  state: '58'
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: sensor.front_batt
  name: Front Door Lock Battery
  area: foyer
  state: '81'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.back_batt
  name: Back Door Lock Battery
  area: kitchen
  state: '9'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.phone_batt
  name: Tyler's iPhone Battery Level
  state: '44'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.dryer
  name: Dryer Time Remaining
  area: laundry
  state: '27'
  attributes: {device_class: duration, unit_of_measurement: min}
- id: sensor.attic
  name: Attic Temperature
  state: unavailable
  attributes: {device_class: temperature, unit_of_measurement: °F}
- id: sensor.weight
  name: Withings Weight Greg
  area: mbath
  state: '217'
  attributes: {unit_of_measurement: lb}
  exposed: false
- id: binary_sensor.slider
  name: Patio Slider
  area: family
  state: 'off'
  attributes: {device_class: door}
- id: binary_sensor.tyler_window
  name: Tyler Window
  area: tyler
  state: 'on'
  attributes: {device_class: window}
- id: binary_sensor.kitchen_window
  name: Kitchen Window
  area: kitchen
  state: 'off'
  attributes: {device_class: window}
- id: binary_sensor.leak
  name: Water Heater Leak Sensor
  area: utility
  state: 'off'
  attributes: {device_class: moisture}
- id: binary_sensor.washer
  name: Washer Running
  area: laundry
  state: 'on'
  attributes: {device_class: running}
- id: binary_sensor.drive
  name: Driveway Motion
  area: front
  state: 'off'
  attributes: {device_class: motion}
- {id: camera.doorbell, name: Ring Doorbell, area: front, state: idle, exposed: false}
