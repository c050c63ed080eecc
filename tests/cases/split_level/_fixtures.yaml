# Model-labelled.
areas:
- {id: kitchen, name: Kitchen, floor: Mid Level}
- id: lounge
  name: Lounge
  floor: Mid Level
  aliases: [Living Room]
- {id: dining, name: Dining, floor: Mid Level}
- {id: entry, name: Entry, floor: Mid Level}
- {id: main_bedroom, name: Main Bedroom, floor: Upstairs}
- {id: ensuite, name: Ensuite, floor: Upstairs}
- {id: arohas_office, name: Aroha's Office, floor: Upstairs}
- {id: spare_room, name: Spare Room, floor: Upstairs}
- id: hamishs_office
  name: Hamish's Office
  floor: Downstairs
  aliases: [Dungeon]
- {id: rumpus, name: Rumpus, floor: Downstairs}
- id: bathroom
  name: Bathroom
  floor: Downstairs
  aliases: [Loo]
- {id: laundry, name: Laundry, floor: Downstairs}
- {id: garage, name: Garage, floor: Downstairs}
- {id: deck, name: Deck, floor: Outside}
- {id: garden, name: Garden, floor: Outside}
- {id: landing, name: Landing, floor: Upstairs}
- {id: workshop, name: Workshop, floor: Downstairs}
entities:
- id: light.down
  name: Kitchen Downlights
  state: 'on'
  area: kitchen
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.bench
  name: Bench Strip (Tuya)
  state: 'off'
  area: kitchen
  attributes:
    supported_color_modes: [rgb, color_temp]
    brightness: 255
- {id: light.scull, name: Scullery, state: 'off', area: kitchen}
- id: switch.jug
  name: Jug
  state: 'off'
  area: kitchen
  aliases: [Kettle]
  attributes: {device_class: outlet}
- id: switch.rocket
  name: Coffee Machine Tapo P110
  state: 'on'
  area: kitchen
  attributes: {device_class: outlet}
- id: switch.fridge
  name: Fridge Plug
  state: 'on'
  area: kitchen
  attributes: {device_class: outlet}
- {id: fan.range, name: Rangehood, state: 'off', area: kitchen}
- id: media_player.kspk
  name: Kitchen Sonos One
  state: playing
  area: kitchen
  attributes: {volume_level: 0.3, media_title: Wandering Eye, media_artist: Fat Freddy's Drop, media_track: 5}
- {id: sensor.dish, name: Dishwasher Status, state: drying, area: kitchen}
- id: binary_sensor.fdoor
  name: Fridge Door
  state: 'off'
  area: kitchen
  attributes: {device_class: door}
- id: light.lounge
  name: Lounge Ceiling
  state: 'on'
  area: lounge
  attributes:
    supported_color_modes: [brightness]
    brightness: 153
- id: switch.standard
  name: Standard Lamp Arlec
  state: 'off'
  area: lounge
  attributes: {device_class: outlet}
- id: light.play
  name: Hue Play 1
  state: 'off'
  area: lounge
  attributes:
    supported_color_modes: [rgb, color_temp]
    brightness: 255
- id: climate.hp
  name: Lounge Heat Pump
  state: heat
  area: lounge
  attributes:
    unit_of_measurement: °C
    hvac_modes: ['off', heat, cool, auto, fan_only, dry]
    temperature: 20.0
    current_temperature: 18.5
- id: media_player.tv
  name: LG webOS TV
  state: playing
  area: lounge
  aliases: [Telly]
  attributes:
    volume_level: 0.2
    device_class: tv
    source: TVNZ+
    source_list: [TVNZ+, Netflix, Sky Sport, PlayStation]
- id: cover.lcurt
  name: Curtains
  state: open
  area: lounge
  attributes: {device_class: curtain}
- id: binary_sensor.ranch
  name: Ranch Slider
  state: 'on'
  area: lounge
  attributes: {device_class: door}
- id: vacuum.vac
  name: Gerald
  state: docked
  area: lounge
  aliases: [Robot Vacuum]
- id: sensor.vbat
  name: Gerald Battery
  state: '73'
  area: lounge
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: light.pend
  name: Dining Pendant
  state: 'off'
  area: dining
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: cover.dblind
  name: Dining Blind Luxaflex
  state: open
  area: dining
  attributes: {device_class: blind}
- {id: light.side, name: Sideboard Lamp, state: unavailable, area: dining}
- {id: light.entry, name: Entry Light, state: 'off', area: entry}
- {id: lock.front, name: Front Door Yale Assure, state: unlocked, area: entry}
- id: sensor.ybat
  name: Front Door Lock Battery
  state: '58'
  area: entry
  attributes: {device_class: battery, unit_of_measurement: '%'}
- {id: alarm_control_panel.alarm, name: Alarm, state: disarmed, area: entry}
- id: light.stairs
  name: Stair Lights
  state: 'on'
  area: entry
  attributes:
    supported_color_modes: [brightness]
    brightness: 102
- {id: camera.bell, name: Doorbell Cam, state: idle, area: entry, exposed: false}
- id: light.bed
  name: Bedroom Ceiling
  state: 'off'
  area: main_bedroom
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.hbed
  name: Hamish Bedside
  state: 'off'
  area: main_bedroom
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.abed
  name: Aroha Bedside
  state: 'off'
  area: main_bedroom
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: switch.blanket
  name: Electric Blanket
  state: 'off'
  area: main_bedroom
  attributes: {device_class: outlet}
- id: cover.bcurt
  name: Curtains
  state: closed
  area: main_bedroom
  attributes: {device_class: curtain}
- id: climate.bhp
  name: Bedroom Heat Pump
  state: 'off'
  area: main_bedroom
  attributes:
    unit_of_measurement: °C
    hvac_modes: ['off', heat, cool, auto, fan_only, dry]
    temperature: 18.0
    current_temperature: 15.0
- {id: fan.dyson, name: Dyson, state: 'off', area: main_bedroom}
- id: media_player.bspk
  name: Bedroom Nest Mini
  state: idle
  area: main_bedroom
  attributes: {volume_level: 0.3}
- id: binary_sensor.bwin
  name: Bedroom Window
  state: 'off'
  area: main_bedroom
  attributes: {device_class: window}
- {id: light.mirror, name: Mirror Light, state: 'off', area: ensuite}
- {id: fan.eext, name: Extractor Fan, state: 'off', area: ensuite}
- {id: switch.rail, name: Heated Towel Rail, state: 'on', area: ensuite}
- id: sensor.ehum
  name: Ensuite Humidity
  state: '81'
  area: ensuite
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: light.adesk
  name: Desk Lamp
  state: 'on'
  area: arohas_office
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.key
  name: Elgato Key Light
  state: 'off'
  area: arohas_office
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: cover.ablind
  name: Office Blind
  state: open
  area: arohas_office
  attributes: {device_class: blind}
- id: switch.oil
  name: Oil Heater
  state: 'on'
  area: arohas_office
  attributes: {device_class: outlet}
- id: sensor.atemp
  name: Aroha's Office Temperature
  state: '21.5'
  area: arohas_office
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.co2
  name: Office CO2
  state: '940'
  area: arohas_office
  attributes: {device_class: carbon_dioxide, unit_of_measurement: ppm}
- id: cover.velux
  name: Skylight Velux
  state: closed
  area: arohas_office
  attributes: {device_class: window}
- {id: light.spare, name: Spare Room Light, state: 'off', area: spare_room}
- id: switch.salt
  name: Salt Lamp
  state: 'off'
  area: spare_room
  attributes: {device_class: outlet}
- {id: switch.panel, name: Panel Heater, state: unavailable, area: spare_room}
- id: binary_sensor.swin
  name: Spare Room Window
  state: 'on'
  area: spare_room
  attributes: {device_class: window}
- id: light.hdesk
  name: Desk Lamp
  state: 'off'
  area: hamishs_office
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: light.batten, name: LED Batten Shelly 1, state: 'on', area: hamishs_office}
- id: fan.tower
  name: Tower Fan
  state: 'on'
  area: hamishs_office
  attributes: {percentage: 40}
- id: switch.nas
  name: NAS Plug
  state: 'on'
  area: hamishs_office
  exposed: false
  attributes: {device_class: outlet}
- id: switch.printer
  name: 3D Printer
  state: 'off'
  area: hamishs_office
  attributes: {device_class: outlet}
- id: media_player.hspk
  name: WiiM Amp
  state: paused
  area: hamishs_office
  attributes: {volume_level: 0.4}
- id: sensor.htemp
  name: Hamish's Office Temperature
  state: '14.5'
  area: hamishs_office
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: light.rumpus
  name: Rumpus Lights
  state: 'on'
  area: rumpus
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: media_player.rtv
  name: Rumpus TV
  state: 'off'
  area: rumpus
  attributes: {volume_level: 0.3, device_class: tv}
- id: switch.dehum
  name: Dehumidifier
  state: 'on'
  area: rumpus
  attributes: {device_class: outlet}
- id: cover.rblind
  name: Rumpus Blind
  state: unavailable
  area: rumpus
  attributes: {device_class: blind}
- {id: light.bath, name: Bathroom Light, state: 'off', area: bathroom}
- {id: fan.bext, name: Extractor Fan, state: 'off', area: bathroom}
- {id: light.laundry, name: Laundry Light, state: 'off', area: laundry}
- {id: sensor.wash, name: Washing Machine Status, state: spinning, area: laundry}
- {id: lock.back, name: Back Door, state: unlocked, area: laundry}
- {id: switch.hwc, name: Hot Water Cylinder, state: 'on', area: laundry}
- id: binary_sensor.leak
  name: Laundry Leak Sensor
  state: 'off'
  area: laundry
  attributes: {device_class: moisture}
- id: sensor.lbat
  name: Leak Sensor Battery
  state: '7'
  area: laundry
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: cover.garage
  name: Garage Door Merlin
  state: closed
  area: garage
  attributes:
    device_class: garage
    supported_features: [OPEN, CLOSE]
- {id: light.glight, name: Garage Fluoro, state: 'off', area: garage}
- id: switch.leaf
  name: Leaf Charger
  state: 'off'
  area: garage
  aliases: [Car Charger]
- id: sensor.carbat
  name: Leaf Battery
  state: '62'
  area: garage
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: switch.beer
  name: Beer Fridge
  state: 'on'
  area: garage
  attributes: {device_class: outlet}
- {id: switch.saw, name: Table Saw, state: 'off', area: garage, exposed: false}
- {id: light.festoon, name: Festoons, state: 'off', area: deck}
- id: light.deck
  name: Deck Lights
  state: 'off'
  area: deck
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- {id: switch.spa, name: Spa Pump, state: 'off', area: deck}
- id: sensor.stemp
  name: Spa Temperature
  state: '38'
  area: deck
  attributes: {device_class: temperature, unit_of_measurement: °C}
- {id: media_player.dspk, name: Deck Speaker, state: unavailable, area: deck}
- id: valve.vege
  name: Vege Garden Tap
  state: closed
  area: garden
  attributes: {device_class: water}
- id: valve.lawn
  name: Lawn Sprinkler
  state: closed
  area: garden
  attributes: {device_class: water}
- {id: light.drive, name: Driveway Flood, state: 'off', area: garden}
- id: cover.gate
  name: Driveway Gate
  state: open
  area: garden
  attributes:
    device_class: gate
    supported_features: [OPEN, CLOSE]
- id: sensor.tank
  name: Water Tank Level
  state: '67'
  area: garden
  attributes: {unit_of_measurement: '%'}
- id: light.landing
  name: Landing Light
  state: 'off'
  area: landing
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: binary_sensor.lmotion
  name: Landing Motion Aqara P1
  state: 'off'
  area: landing
  attributes: {device_class: motion}
- id: binary_sensor.smoke
  name: Smoke Alarm
  state: 'off'
  area: landing
  attributes: {device_class: smoke}
- id: sensor.smbat
  name: Smoke Alarm Battery
  state: '84'
  area: landing
  attributes: {device_class: battery, unit_of_measurement: '%'}
- {id: switch.hrv, name: HRV, state: 'on', area: landing}
- {id: light.work, name: Workbench Light, state: 'off', area: workshop}
- id: switch.brew
  name: Home Brew Heat Belt
  state: 'off'
  area: workshop
  attributes: {device_class: outlet}
- id: sensor.btemp
  name: Home Brew Temperature
  state: '19.5'
  area: workshop
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.power
  name: House Power
  state: '2350'
  attributes: {device_class: power, unit_of_measurement: W}
- {id: update.fw, name: Shelly Firmware, state: 'off', exposed: false}
- {id: switch.permit, name: Z2M Permit Join, state: 'off', exposed: false}
- {id: scene.knock, name: Knock Off, state: '0'}
- {id: scene.film, name: Film Night, state: '0'}
- {id: scene.cosy, name: Cosy, state: '0'}
- {id: script.cat, name: Feed the Cat, state: '0'}
- {id: script.night, name: Shut Up Shop, state: '0'}
- id: todo.shop
  name: Shopping List
  state: '3'
  attributes:
    todo_items: [Marmite, Kumara, Oat milk]
- id: todo.jobs
  name: Weekend Jobs
  state: '2'
  attributes:
    todo_items: [Clear the spouting, Waterblast the deck]
- {id: person.hamish, name: Hamish, state: home}
- {id: person.aroha, name: Aroha, state: not_home}
- id: weather.wx
  name: MetService
  state: rainy
  attributes: {temperature: 11, humidity: 88}
- {id: sensor.lqi, name: Zigbee LQI, state: '112', exposed: false}
- id: calendar.cal
  name: Home Calendar
  state: '3'
  attributes:
    events:
    - {summary: Sparky coming, start: '2027-07-14 14:00', end: '2027-07-14 15:00'}
    - {summary: Pub quiz, start: '2027-07-15 19:00', end: '2027-07-15 21:00'}
    - {summary: Vet, start: '2027-07-17 10:30', end: '2027-07-17 11:00'}
