areas:
- id: living
  name: Living Room
  floor: Main Floor
  aliases: [Front room]
- {id: kitchen, name: Kitchen, floor: Main Floor}
- {id: dining, name: Dining Room, floor: Main Floor}
- {id: hall, name: Hallway, floor: Main Floor}
- id: master
  name: Master Bedroom
  floor: Main Floor
  aliases: [Our bedroom]
- id: spare
  name: Spare Room
  floor: Main Floor
  aliases: [Guest room]
- id: bath
  name: Bathroom
  floor: Main Floor
  aliases: [Washroom]
- {id: sunroom, name: Sunroom, floor: Main Floor}
- {id: rec, name: Rec Room, floor: Basement}
- id: workshop
  name: Workshop
  floor: Basement
  aliases: [Shop]
- {id: sewing, name: Sewing Room, floor: Basement}
- {id: laundry, name: Laundry Room, floor: Basement}
- {id: garage, name: Garage}
- {id: porch, name: Front Porch}
- {id: yard, name: Backyard}
devices:
- id: sat_living
  name: Living Room Voice
  area: living
  info: {manufacturer: Nabu Casa, model: Voice PE}
- id: sat_kitchen
  name: Kitchen Voice
  area: kitchen
  info: {manufacturer: Nabu Casa, model: Voice PE}
- id: sat_master
  name: Master Bedroom Voice
  area: master
  info: {manufacturer: Nabu Casa, model: Voice PE}
- id: sat_spare
  name: Spare Room Voice
  area: spare
  info: {manufacturer: Nabu Casa, model: Voice PE}
- id: sat_bath
  name: Bathroom Voice
  area: bath
  info: {manufacturer: Nabu Casa, model: Voice PE}
- id: sat_sunroom
  name: Sunroom Voice
  area: sunroom
  info: {manufacturer: Nabu Casa, model: Voice PE}
- id: sat_rec
  name: Rec Room Voice
  area: rec
  info: {manufacturer: Nabu Casa, model: Voice PE}
- id: sat_workshop
  name: Workshop Voice
  area: workshop
  info: {manufacturer: Nabu Casa, model: Voice PE}
- id: sat_sewing
  name: Sewing Room Voice
  area: sewing
  info: {manufacturer: Nabu Casa, model: Voice PE}
entities:
- id: light.trilight
  name: Trilight
  area: living
  state: 'on'
  attributes:
    supported_color_modes: [color_temp]
    brightness: 153
    color_temp_kelvin: 3500
  aliases: [Floor lamp]
- id: light.piano
  name: Piano Lamp
  area: living
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.living_pots
  name: Living Rm Pot Lights
  area: living
  state: 'on'
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.kitchen
  name: Kitchen Ceiling
  area: kitchen
  state: 'on'
  attributes:
    supported_color_modes: [brightness]
    brightness: 255
- id: light.cabinet
  name: Under Cabinet LEDs
  area: kitchen
  state: 'off'
  attributes:
    supported_color_modes: [color_temp]
  aliases: [Counter lights]
- id: light.sink
  name: Light over sink
  area: kitchen
  state: 'on'
  attributes:
    supported_color_modes: [onoff]
- id: light.chandelier
  name: Chandelier
  area: dining
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.hutch
  name: China Cabinet Light
  area: dining
  state: 'off'
  attributes:
    supported_color_modes: [onoff]
  aliases: [Hutch light]
- id: light.hall
  name: Hall Light
  area: hall
  state: 'on'
  attributes:
    supported_color_modes: [brightness]
    brightness: 128
- id: light.master
  name: Master Ceiling Light
  area: master
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.gord
  name: Gord's Reading Lamp
  area: master
  state: 'off'
  attributes:
    supported_color_modes: [color_temp]
- id: light.lorraine
  name: Lorraine's Reading Lamp
  area: master
  state: 'off'
  attributes:
    supported_color_modes: [color_temp]
- id: light.spare
  name: Spare Room Ceiling
  area: spare
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.moon
  name: Moon Lamp
  area: spare
  state: 'off'
  attributes:
    supported_color_modes: [color_temp, rgb]
  aliases: [Night light]
- id: light.vanity
  name: Vanity Lights
  area: bath
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.wicker
  name: Wicker Lamp
  area: sunroom
  state: 'on'
  attributes:
    supported_color_modes: [color_temp, rgb]
    brightness: 128
    color_temp_kelvin: 3500
- id: light.puzzle
  name: Puzzle Table Light
  area: sunroom
  state: 'off'
  attributes:
    supported_color_modes: [color_temp]
- id: light.rec_pots
  name: Rec Room Pot Lights
  area: rec
  state: 'on'
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.bar
  name: Bar Lights
  area: rec
  state: 'off'
  attributes:
    supported_color_modes: [color_temp, rgb]
- id: light.pool
  name: Pool Table Light
  area: rec
  state: 'on'
  attributes:
    supported_color_modes: [onoff]
- id: light.shop
  name: Shop Fluorescents
  area: workshop
  state: 'on'
  attributes:
    supported_color_modes: [onoff]
- id: light.bench
  name: Workbench Light
  area: workshop
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.sewing
  name: Sewing Room Light
  area: sewing
  state: 'off'
  attributes:
    supported_color_modes: [color_temp]
- id: light.laundry
  name: Laundry Light
  area: laundry
  state: 'on'
  attributes:
    supported_color_modes: [onoff]
- id: light.garage
  name: Garage Light
  area: garage
  state: 'off'
  attributes:
    supported_color_modes: [onoff]
- id: light.porch
  name: Porch Light
  area: porch
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
- id: light.patio
  name: Patio Lanterns
  area: yard
  state: 'off'
  attributes:
    supported_color_modes: [onoff]
- {id: light.shed, name: Shed Light, area: yard, state: unavailable}
- {id: switch.coffee, name: Coffee Maker, area: kitchen, state: 'off'}
- id: switch.crock
  name: Crock Pot Plug
  area: kitchen
  state: 'on'
  aliases: [Slow cooker]
- {id: switch.fireplace, name: Gas Fireplace, area: living, state: 'off'}
- {id: switch.blanket, name: Electric Blanket, area: master, state: 'off'}
- {id: switch.dust, name: Dust Collector, area: workshop, state: 'off'}
- {id: switch.compressor, name: Air Compressor, area: workshop, state: 'on'}
- {id: switch.iron, name: Iron, area: sewing, state: 'on'}
- {id: switch.dehum, name: Dehumidifier, area: laundry, state: 'on'}
- {id: switch.block, name: Block Heater, area: garage, state: 'off'}
- id: switch.train
  name: Model Train
  area: rec
  state: 'off'
  aliases: [Train set]
- {id: switch.birdbath, name: Bird Bath Heater, area: yard, state: unavailable}
- {id: switch.sump, name: Sump Pump, area: laundry, state: 'on', exposed: false}
- {id: switch.saw, name: Table Saw Outlet, area: workshop, state: 'off', exposed: false}
- {id: switch.modem, name: TP-Link Plug 4 (modem), area: rec, state: 'on', exposed: false}
- {id: input_boolean.snowbird, name: Snowbird Mode, state: 'off'}
- id: fan.sunroom
  name: Sunroom Ceiling Fan
  area: sunroom
  state: 'on'
  attributes: {percentage: 50}
- id: fan.master
  name: Bedroom Fan
  area: master
  state: 'off'
  attributes: {percentage: 0}
- id: fan.bath
  name: Bathroom Exhaust Fan
  area: bath
  state: 'off'
  attributes:
    supported_features: [TURN_ON, TURN_OFF]
- id: cover.drapes
  name: Living Room Drapes
  area: living
  state: open
  attributes: {current_position: 100, device_class: curtain}
- id: cover.east
  name: Sunroom East Blind
  area: sunroom
  state: open
  attributes: {current_position: 100, device_class: blind}
- id: cover.west
  name: Sunroom West Blind
  area: sunroom
  state: open
  attributes: {current_position: 100, device_class: blind}
- id: cover.master
  name: Bedroom Blind
  area: master
  state: closed
  attributes: {current_position: 0, device_class: blind}
- id: cover.awning
  name: Deck Awning
  area: yard
  state: closed
  attributes: {current_position: 0, device_class: awning}
- id: cover.garage
  name: Garage Door
  area: garage
  state: open
  attributes:
    device_class: garage
    supported_features: [OPEN, CLOSE]
- id: valve.soaker
  name: Soaker Hose
  area: yard
  state: closed
  attributes:
    device_class: water
    supported_features: [OPEN, CLOSE]
- id: valve.main
  name: Main Water Shutoff
  area: laundry
  state: open
  attributes:
    device_class: water
    supported_features: [OPEN, CLOSE]
- {id: lock.front, name: Front Door, area: hall, state: unlocked}
- {id: lock.side, name: Side Door, area: kitchen, state: locked}
- {id: lock.shed, name: Shed Lock, area: yard, state: locked}
- id: climate.main
  name: Main Thermostat
  area: hall
  state: heat
  attributes:
    temperature: 21
    current_temperature: 20.5
    hvac_modes: ['off', heat, cool]
  aliases: [Furnace]
- id: climate.sunroom
  name: Sunroom Heat Pump
  area: sunroom
  state: heat
  attributes:
    temperature: 19
    current_temperature: 17
    hvac_modes: ['off', heat, cool]
- id: climate.shop
  name: Workshop Heater
  area: workshop
  state: heat
  attributes:
    temperature: 15
    current_temperature: 14
    hvac_modes: ['off', heat]
- id: media_player.tv
  name: Living Room TV
  area: living
  state: playing
  attributes:
    device_class: tv
    volume_level: 0.4
    is_volume_muted: false
    media_title: Heartland
    source: Cable
    source_list: [Cable, Netflix, CBC Gem, DVD]
- id: media_player.radio
  name: Kitchen Radio
  area: kitchen
  state: playing
  attributes: {device_class: speaker, volume_level: 0.3, is_volume_muted: false, media_title: As It Happens}
- id: media_player.sonos
  name: Sunroom Sonos
  area: sunroom
  state: paused
  attributes: {device_class: speaker, volume_level: 0.2, is_volume_muted: false, media_title: Early Morning Rain, media_track: 3}
- id: media_player.rec_tv
  name: Rec Room TV
  area: rec
  state: 'off'
  attributes: {device_class: tv}
- id: vacuum.roomba
  name: Roomba
  area: living
  state: docked
  aliases: [Hazel]
- id: todo.grocery
  name: Grocery List
  state: '3'
  attributes:
    todo_items: [rye bread, marmalade, tea bags]
  aliases: [Shopping list]
- id: todo.hardware
  name: Canadian Tire List
  state: '2'
  attributes:
    todo_items: [sandpaper, furnace filter]
- id: calendar.family
  name: Family Calendar
  state: '3'
  attributes:
    events:
    - {summary: Foot clinic, start: '2025-10-15T14:00:00-04:00', end: '2025-10-15T15:00:00-04:00'}
    - {summary: Curling, start: '2025-10-16T10:00:00-04:00', end: '2025-10-16T12:00:00-04:00', location: Granite Club}
    - {summary: Euchre night, start: '2025-10-17T19:00:00-04:00', end: '2025-10-17T21:00:00-04:00', location: Legion}
- id: weather.home
  name: Environment Canada
  state: rainy
  attributes: {temperature: 8, temperature_unit: °C, humidity: 86}
- id: sensor.rec_t
  name: Rec Room Temperature
  area: rec
  state: '18'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.garage_t
  name: Garage Temp
  area: garage
  state: '11'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.hum
  name: Basement Humidity
  area: laundry
  state: '58'
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: sensor.freezer
  name: Deep Freeze Temperature
  area: laundry
  state: '-19'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.smoke_b
  name: Smoke Detector Battery
  area: hall
  state: '7'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.front_b
  name: Front Door Battery
  area: hall
  state: '82'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.phone_b
  name: Gord's Phone Battery
  state: '64'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.rssi
  name: Hub RSSI
  area: rec
  state: '-61'
  attributes: {device_class: signal_strength, unit_of_measurement: dBm}
  exposed: false
- id: binary_sensor.patio
  name: Patio Door
  area: sunroom
  state: 'off'
  attributes: {device_class: door}
- id: binary_sensor.kwin
  name: Kitchen Window
  area: kitchen
  state: 'off'
  attributes: {device_class: window}
- id: binary_sensor.swin
  name: Spare Room Window
  area: spare
  state: 'on'
  attributes: {device_class: window}
- id: binary_sensor.leak
  name: Laundry Leak Sensor
  area: laundry
  state: 'off'
  attributes: {device_class: moisture}
- id: person.gord
  name: Gord
  state: home
  aliases: [Grandpa]
- id: person.lorraine
  name: Lorraine
  state: not_home
  aliases: [Nana]
- {id: scene.hockey, name: Hockey Night, area: rec, state: '0'}
- {id: scene.dinner, name: Sunday Dinner, area: dining, state: '0'}
- {id: script.bedtime, name: Bedtime Routine, state: '0'}
- {id: script.phone, name: Find My Phone, state: '0'}
- {id: alarm_control_panel.house, name: House Alarm, area: hall, state: disarmed}
