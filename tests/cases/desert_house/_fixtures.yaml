# Model-labelled.
unit_system: us_customary
areas:
- {id: kitchen, name: Kitchen, floor: Main House}
- id: great_room
  name: Great Room
  floor: Main House
  aliases: [Living Room, Family Room]
- {id: dining_room, name: Dining Room, floor: Main House}
- id: entry
  name: Entry
  floor: Main House
  aliases: [Foyer]
- {id: master_bedroom, name: Master Bedroom, floor: Main House}
- {id: master_bath, name: Master Bath, floor: Main House}
- {id: josies_room, name: Josie's Room, floor: Main House}
- id: office
  name: Office
  floor: Main House
  aliases: [Den]
- {id: laundry_room, name: Laundry Room, floor: Main House}
- {id: garage, name: Garage, floor: Main House}
- {id: casita_sitting_room, name: Casita Sitting Room, floor: Casita}
- id: casita_bedroom
  name: Casita Bedroom
  floor: Casita
  aliases: [Mamaw's Room]
- {id: pool, name: Pool, floor: Outside}
- id: patio
  name: Patio
  floor: Outside
  aliases: [Back Porch]
- {id: front_yard, name: Front Yard, floor: Outside}
- {id: guest_room, name: Guest Room, floor: Main House}
entities:
- id: light.cans
  name: Kitchen Cans
  state: 'on'
  area: kitchen
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.island
  name: Island Pendants (Caseta)
  state: 'off'
  area: kitchen
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: light.pantry, name: pantry light, state: 'off', area: kitchen}
- id: switch.coffee
  name: Coffee Maker Kasa
  state: 'off'
  area: kitchen
  attributes: {device_class: outlet}
- id: switch.crock
  name: Crock Pot plug
  state: 'on'
  area: kitchen
  attributes: {device_class: outlet}
- id: switch.fridge
  name: Refrigerator Outlet
  state: 'on'
  area: kitchen
  attributes: {device_class: outlet}
- id: media_player.kspk
  name: Kitchen Echo Show
  state: playing
  area: kitchen
  attributes: {volume_level: 0.4, media_title: Jolene, media_artist: Dolly Parton, media_track: 3}
- id: binary_sensor.dish
  name: Dishwasher Running
  state: 'on'
  area: kitchen
  attributes: {device_class: running}
- id: binary_sensor.leak
  name: Sink Leak Sensor
  state: 'off'
  area: kitchen
  attributes: {device_class: moisture}
- id: light.great
  name: Great Room Overheads
  state: 'on'
  area: great_room
  attributes:
    supported_color_modes: [brightness]
    brightness: 153
- id: switch.floorlamp
  name: Floor Lamp Wemo
  state: 'off'
  area: great_room
  attributes: {device_class: outlet}
- id: light.mantel
  name: Mantel Strip Govee H6163
  state: 'off'
  area: great_room
  attributes:
    supported_color_modes: [rgb, color_temp]
    brightness: 255
- id: fan.gfan
  name: Ceiling Fan
  state: 'on'
  area: great_room
  attributes: {percentage: 50}
- id: media_player.tv
  name: Samsung TV Q80
  state: playing
  area: great_room
  attributes:
    volume_level: 0.3
    device_class: tv
    source: Roku
    source_list: [Roku, Cable, Nintendo Switch]
- id: cover.west
  name: West Shades
  state: open
  area: great_room
  attributes: {device_class: shade}
- id: climate.main
  name: Main Thermostat
  state: cool
  area: great_room
  attributes:
    unit_of_measurement: °F
    hvac_modes: ['off', heat, cool, auto, fan_only, dry]
    temperature: 76.0
    current_temperature: 78.0
- id: vacuum.vac
  name: Dusty
  state: docked
  area: great_room
  aliases: [Roomba]
- {id: lock.patiolock, name: Patio Door Lock, state: unlocked, area: great_room}
- id: binary_sensor.patiodoor
  name: Patio Door
  state: 'off'
  area: great_room
  attributes: {device_class: door}
- id: sensor.vacbat
  name: Dusty Battery
  state: '91'
  area: great_room
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: light.chand
  name: Chandelier
  state: 'off'
  area: dining_room
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: light.china, name: China Cabinet Light, state: 'off', area: dining_room}
- {id: light.entry, name: Entry Light, state: 'off', area: entry}
- {id: lock.front, name: Front Door Schlage, state: locked, area: entry}
- id: sensor.frontbat
  name: Front Door Lock Battery
  state: '64'
  area: entry
  attributes: {device_class: battery, unit_of_measurement: '%'}
- {id: alarm_control_panel.alarm, name: House Alarm, state: disarmed, area: entry}
- id: light.hall
  name: Hallway Light
  state: 'on'
  area: entry
  attributes:
    supported_color_modes: [brightness]
    brightness: 102
- id: sensor.smokebat
  name: Hall Smoke Alarm Battery
  state: '9'
  area: entry
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: light.master
  name: Master Ceiling Light
  state: 'off'
  area: master_bedroom
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.ray
  name: Ray's Nightstand
  state: 'off'
  area: master_bedroom
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.dee
  name: Denise's Nightstand
  state: 'off'
  area: master_bedroom
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: fan.mfan, name: Ceiling Fan, state: 'off', area: master_bedroom}
- id: cover.blackout
  name: Master Blackout Shades
  state: closed
  area: master_bedroom
  attributes: {device_class: shade}
- id: media_player.mspk
  name: Master Sonos
  state: paused
  area: master_bedroom
  attributes: {volume_level: 0.2}
- id: sensor.mtemp
  name: Master Bedroom Temperature
  state: '74'
  area: master_bedroom
  attributes: {device_class: temperature, unit_of_measurement: °F}
- id: light.vanity
  name: Vanity Lights
  state: 'off'
  area: master_bath
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: fan.exhaust, name: Exhaust Fan, state: 'off', area: master_bath}
- id: light.josie
  name: Josie Ceiling Light
  state: 'on'
  area: josies_room
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.unicorn
  name: Unicorn Lamp
  state: 'off'
  area: josies_room
  attributes:
    supported_color_modes: [rgb, color_temp]
    brightness: 255
- id: switch.gecko
  name: Gecko Heat Lamp
  state: 'on'
  area: josies_room
  attributes: {device_class: outlet}
- {id: fan.jfan, name: Ceiling Fan, state: 'off', area: josies_room}
- id: media_player.jspk
  name: Josie's Speaker
  state: idle
  area: josies_room
  attributes: {volume_level: 0.3}
- id: sensor.jtemp
  name: Josie's Room Temperature
  state: '79'
  area: josies_room
  attributes: {device_class: temperature, unit_of_measurement: °F}
- id: binary_sensor.jwin
  name: Josie's Window
  state: 'on'
  area: josies_room
  attributes: {device_class: window}
- id: light.desk
  name: Desk Lamp
  state: 'off'
  area: office
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: light.office, name: Office Overhead, state: 'off', area: office}
- id: switch.printer
  name: Printer TP-Link HS103
  state: 'off'
  area: office
  attributes: {device_class: outlet}
- id: switch.router
  name: Router Plug
  state: 'on'
  area: office
  exposed: false
  attributes: {device_class: outlet}
- id: cover.oblind
  name: Office Blinds
  state: open
  area: office
  attributes: {device_class: blind}
- {id: light.shelf, name: Bookshelf Light, state: unavailable, area: office}
- {id: light.laundry, name: Laundry Light, state: 'off', area: laundry_room}
- {id: sensor.washer, name: Washer Status, state: rinsing, area: laundry_room}
- id: binary_sensor.dryer
  name: Dryer Running
  state: 'off'
  area: laundry_room
  attributes: {device_class: running}
- id: cover.garage
  name: Garage Door myQ
  state: closed
  area: garage
  attributes:
    device_class: garage
    supported_features: [OPEN, CLOSE]
- {id: light.shop, name: Shop Lights, state: 'off', area: garage}
- id: switch.freezer
  name: Chest Freezer
  state: 'on'
  area: garage
  attributes: {device_class: outlet}
- id: sensor.gtemp
  name: Garage Temperature
  state: '103'
  area: garage
  attributes: {device_class: temperature, unit_of_measurement: °F}
- id: valve.water
  name: Water Main
  state: open
  area: garage
  attributes: {device_class: water}
- {id: switch.compressor, name: Air Compressor, state: 'off', area: garage, exposed: false}
- id: light.casita
  name: Casita Ceiling Light
  state: 'on'
  area: casita_sitting_room
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: switch.tiffany
  name: Tiffany Lamp
  state: 'on'
  area: casita_sitting_room
  attributes: {device_class: outlet}
- id: media_player.ctv
  name: Mamaw's TV
  state: 'off'
  area: casita_sitting_room
  attributes: {volume_level: 0.5, device_class: tv}
- id: climate.split
  name: Casita Mini Split
  state: cool
  area: casita_sitting_room
  attributes:
    unit_of_measurement: °F
    hvac_modes: ['off', heat, cool, auto, fan_only, dry]
    temperature: 78.0
    current_temperature: 77.0
- {id: lock.clock, name: Casita Door, state: unlocked, area: casita_sitting_room}
- id: cover.cblind
  name: Casita Blinds
  state: open
  area: casita_sitting_room
  attributes: {device_class: blind}
- id: sensor.cbat
  name: Casita Door Lock Battery
  state: '47'
  area: casita_sitting_room
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: light.reading
  name: Mamaw's Reading Lamp
  state: 'off'
  area: casita_bedroom
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: fan.box
  name: Box Fan
  state: 'on'
  area: casita_bedroom
  attributes: {percentage: 100}
- id: switch.pad
  name: Heating Pad
  state: 'off'
  area: casita_bedroom
  attributes: {device_class: outlet}
- {id: switch.humid, name: Humidifier, state: unavailable, area: casita_bedroom}
- id: light.pool
  name: Pool Light Pentair
  state: 'off'
  area: pool
  attributes:
    supported_color_modes: [rgb, color_temp]
    brightness: 255
- {id: switch.pump, name: Pool Pump, state: 'on', area: pool}
- {id: switch.waterfall, name: Waterfall, state: 'off', area: pool}
- {id: switch.spa, name: Spa Jets, state: 'off', area: pool}
- id: sensor.ptemp
  name: Pool Water Temperature
  state: '86'
  area: pool
  attributes: {device_class: temperature, unit_of_measurement: °F}
- id: valve.fill
  name: Pool Fill Valve
  state: closed
  area: pool
  attributes: {device_class: water}
- id: binary_sensor.pgate
  name: Pool Gate
  state: 'off'
  area: pool
  attributes: {device_class: door}
- {id: light.string, name: String Lights, state: 'off', area: patio}
- id: light.sconce
  name: Patio Sconces
  state: 'off'
  area: patio
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: switch.mist, name: Misters, state: 'off', area: patio}
- id: cover.awning
  name: Awning Somfy
  state: closed
  area: patio
  attributes: {device_class: awning}
- id: media_player.pspk
  name: Patio Speakers
  state: idle
  area: patio
  attributes: {volume_level: 0.5}
- {id: fan.pfan, name: Patio Fan, state: unavailable, area: patio}
- {id: light.porch, name: Front Porch Light, state: 'off', area: front_yard}
- {id: light.path, name: Path Lights, state: 'off', area: front_yard}
- id: valve.drip
  name: Citrus Drip Line
  state: closed
  area: front_yard
  attributes: {device_class: water}
- id: cover.gate
  name: RV Gate
  state: closed
  area: front_yard
  attributes:
    device_class: gate
    supported_features: [OPEN, CLOSE]
- {id: camera.drive, name: Driveway Camera, state: idle, area: front_yard, exposed: false}
- {id: light.guest, name: Guest Room Light, state: 'off', area: guest_room}
- id: switch.lava
  name: Lava Lamp SmartLife
  state: 'off'
  area: guest_room
  attributes: {device_class: outlet}
- id: binary_sensor.gwin
  name: Guest Room Window
  state: 'off'
  area: guest_room
  attributes: {device_class: window}
- id: sensor.ghum
  name: Guest Room Humidity
  state: '28'
  area: guest_room
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: sensor.solar
  name: Solar Production
  state: '5400'
  attributes: {device_class: power, unit_of_measurement: W}
- {id: sensor.rssi, name: myQ Signal Strength, state: '-61', exposed: false}
- {id: switch.led, name: Kasa LED indicator, state: 'on', exposed: false}
- {id: update.fw, name: Sonos Firmware, state: 'off', exposed: false}
- {id: button.restart, name: Restart Hub, state: '0', exposed: false}
- {id: scene.movie, name: Movie Night, state: '0'}
- {id: scene.party, name: Pool Party, state: '0'}
- {id: scene.supper, name: Supper Time, state: '0'}
- {id: script.bedtime, name: Josie Bedtime, state: '0'}
- {id: script.backwash, name: Backwash Filter, state: '0'}
- id: todo.groc
  name: Grocery List
  state: '3'
  aliases: [Shopping List]
  attributes:
    todo_items: [Buttermilk, Tortillas, Eggs]
- id: todo.honey
  name: Honey Do List
  state: '2'
  attributes:
    todo_items: [Fix the gate latch, Trim the oleander]
- {id: person.raymond, name: Ray, state: not_home}
- {id: person.denise, name: Denise, state: home}
- {id: person.josephine, name: Josie, state: home}
- {id: person.mamaw, name: Mamaw, state: home}
- id: weather.wx
  name: Forecast Home
  state: sunny
  attributes: {temperature: 106, temperature_unit: °F, humidity: 12}
- id: calendar.fam
  name: Family Calendar
  state: '3'
  attributes:
    events:
    - {summary: Swim practice, start: '2027-06-09 16:00', end: '2027-06-09 17:00'}
    - {summary: Mamaw cardiologist, start: '2027-06-10 10:30', end: '2027-06-10 11:30'}
    - {summary: Church potluck, start: '2027-06-12 12:00', end: '2027-06-12 14:00'}
