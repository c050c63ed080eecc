# Model-labelled.
areas:
- id: front
  name: Front Room
  floor: Downstairs
  aliases: [Lounge, Living Room]
- {id: kitchen, name: Kitchen, floor: Downstairs}
- id: dining
  name: Dining Room
  floor: Downstairs
  aliases: [Back Room]
- {id: hall, name: Hall, floor: Downstairs}
- {id: landing, name: Landing, floor: Upstairs}
- id: bed
  name: Main Bedroom
  floor: Upstairs
  aliases: [Our Room]
- {id: erin, name: Erin's Room, floor: Upstairs}
- {id: bath, name: Bathroom, floor: Upstairs}
- id: callum
  name: Callum's Room
  floor: Top Floor
  aliases: [Loft]
- {id: cellar, name: Cellar, floor: Basement}
- id: yard
  name: Yard
  aliases: [Back Yard]
entities:
- id: light.big_light
  name: Big Light
  area: front
  state: 'on'
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.hue_color_lamp_1
  name: Floor Lamp Hue
  area: front
  state: 'off'
  attributes:
    supported_color_modes: [rgb]
    brightness: 204
- id: light.govee_h6159
  name: Alcove Lights Govee H6159
  area: front
  state: 'off'
  attributes:
    supported_color_modes: [rgb]
    brightness: 204
- id: light.kitchen_spots
  name: Kitchen Spots
  area: kitchen
  state: 'on'
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.tradfri_driver_30w
  name: Under Cupboard Lights TRADFRI
  area: kitchen
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.dining_pendant
  name: Dining Pendant
  area: dining
  state: 'off'
  attributes:
    supported_color_modes: [color_temp]
    brightness: 204
- id: light.shelly1_a4cf12
  name: Hall light
  area: hall
  state: 'on'
  attributes:
    supported_color_modes: [onoff]
- id: light.landing
  name: landing light
  area: landing
  state: 'on'
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.big_light_2
  name: Big Light
  area: bed
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.joanne_bedside
  name: Joanne's Bedside Lamp
  area: bed
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.darren_bedside
  name: Darren's Bedside Lamp
  area: bed
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.ceiling_light
  name: Ceiling Light
  area: erin
  state: 'on'
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.fairy_lights
  name: Fairy Lights
  area: erin
  state: 'on'
  attributes:
    supported_color_modes: [onoff]
- id: light.bathroom
  name: Bathroom Light
  area: bath
  state: 'off'
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.ceiling_light_2
  name: Ceiling Light
  area: callum
  state: 'on'
  attributes:
    supported_color_modes: [brightness]
    brightness: 204
- id: light.wled_callum
  name: LED Strip WLED
  area: callum
  state: 'on'
  attributes:
    supported_color_modes: [rgb]
    brightness: 204
- id: light.cellar
  name: Cellar Light (Sonoff)
  area: cellar
  state: 'off'
  attributes:
    supported_color_modes: [onoff]
- id: light.yard
  name: Yard Light
  area: yard
  state: 'off'
  attributes:
    supported_color_modes: [onoff]
- id: light.porch
  name: Porch Light
  state: unavailable
  attributes:
    supported_color_modes: [onoff]
- id: light.ap_led
  name: Access Point LED
  area: cellar
  state: 'on'
  attributes:
    supported_color_modes: [onoff]
  exposed: false
- {id: switch.tapo_p100_1, name: Salt Lamp Tapo P100, area: dining, state: 'off'}
- {id: switch.smart_plug_3, name: Lava Lamp plug, area: callum, state: 'off'}
- {id: switch.kettle, name: Kettle, area: kitchen, state: 'off'}
- {id: switch.slow_cooker, name: Slow Cooker Plug, area: kitchen, state: 'on'}
- {id: switch.fridge_freezer, name: Fridge Freezer, area: kitchen, state: 'on'}
- {id: switch.meross_mss210, name: Electric Blanket Meross, area: bed, state: 'off'}
- {id: switch.straighteners, name: Straighteners, area: erin, state: 'on'}
- {id: switch.towel_rail, name: Towel Rail, area: bath, state: 'off'}
- {id: switch.dehumidifier, name: Dehumidifier Meaco, area: cellar, state: 'on'}
- {id: switch.heated_airer, name: Heated Airer, area: dining, state: 'off'}
- {id: switch.hot_water, name: Hot Water, area: cellar, state: 'off'}
- {id: switch.patio_heater, name: Patio Heater, area: yard, state: unavailable}
- {id: switch.router, name: Router Plug, area: cellar, state: 'on', exposed: false}
- {id: switch.sump, name: Sump Pump, area: cellar, state: 'on', exposed: false}
- {id: input_boolean.guest_mode, name: Guest Mode, state: 'off'}
- {id: fan.dreo_tower, name: Tower Fan Dreo, area: bed, state: 'off'}
- {id: fan.bathroom_extractor, name: Extractor Fan, area: bath, state: 'off'}
- id: fan.desk_fan
  name: Desk Fan
  area: callum
  state: 'on'
  attributes: {percentage: 50}
- id: cover.switchbot_curtain
  name: Front Room Curtains
  area: front
  state: open
  attributes: {device_class: curtain}
- id: cover.fyrtur
  name: Blackout Blind FYRTUR
  area: bed
  state: open
  attributes: {device_class: blind}
- id: cover.kitchen_blind
  name: Kitchen Blind
  area: kitchen
  state: closed
  attributes: {device_class: blind}
- id: cover.velux
  name: Velux Blind
  area: callum
  state: closed
  attributes: {device_class: blind}
- id: cover.back_gate
  name: Back Gate
  area: yard
  state: closed
  attributes: {device_class: gate}
- id: valve.stopcock
  name: Stopcock
  area: cellar
  state: open
  attributes: {device_class: water}
  aliases: [Mains Water]
- id: valve.drip
  name: Planter Watering
  area: yard
  state: closed
  attributes: {device_class: water}
- {id: lock.front_door, name: Front Door Yale, area: hall, state: unlocked}
- {id: lock.back_door, name: Back Door, area: kitchen, state: locked}
- {id: lock.bike_shed, name: Bike Shed Lock, area: yard, state: locked}
- id: climate.hive
  name: Hive Thermostat
  area: hall
  state: heat
  attributes:
    temperature: 19
    current_temperature: 18.5
    hvac_modes: ['off', heat]
  aliases: [Heating]
- id: climate.loft_radiator
  name: Loft Radiator tado
  area: callum
  state: heat
  attributes:
    temperature: 17
    current_temperature: 16.5
    hvac_modes: ['off', heat]
- id: media_player.lg_webos
  name: Front Room TV LG webOS
  area: front
  state: playing
  attributes:
    device_class: tv
    volume_level: 0.3
    source: Sky
    source_list: [Sky, Netflix, iPlayer, YouTube]
- id: media_player.kitchen_sonos
  name: Kitchen Sonos
  area: kitchen
  state: playing
  attributes: {device_class: speaker, volume_level: 0.4, media_title: Waterfall, media_artist: The Stone Roses, media_track: 3}
- id: media_player.erin_speaker
  name: Erin's Speaker
  area: erin
  state: 'off'
  attributes: {device_class: speaker}
- id: media_player.bedroom_tv
  name: Bedroom TV
  area: bed
  state: 'off'
  attributes: {device_class: tv}
- {id: vacuum.eufy, name: Eufy RoboVac, area: dining, state: docked}
- {id: scene.film_night, name: Film Night, state: '0'}
- {id: scene.cosy_evening, name: Cosy Evening, state: '0'}
- {id: scene.tea_time, name: Tea Time, state: '0'}
- {id: script.day_sleep, name: Day Sleep, state: '0'}
- {id: script.school_run, name: School Run, state: '0'}
- {id: script.find_darrens_phone, name: Find Darrens Phone, state: '0'}
- id: todo.shopping_list
  name: Shopping List
  state: '3'
  attributes:
    todo_items: [milk, barm cakes, tea bags]
- id: todo.jobs
  name: Jobs
  state: '2'
  attributes:
    todo_items: [bleed radiators, ring dentist]
- {id: alarm_control_panel.house, name: House Alarm, area: hall, state: disarmed}
- id: calendar.family
  name: Family Calendar
  state: '3'
  attributes:
    events:
    - {summary: Parents evening, start: '2027-03-09T18:00:00+00:00', end: '2027-03-09T19:00:00+00:00'}
    - {summary: Boiler service, start: '2027-03-10T10:00:00+00:00', end: '2027-03-10T11:00:00+00:00'}
    - {summary: Netball match, start: '2027-03-13T09:30:00+00:00', end: '2027-03-13T11:00:00+00:00'}
- id: weather.met_office
  name: Met Office Levenshulme
  state: rainy
  attributes: {temperature: 8, humidity: 91}
- {id: person.joanne, name: Joanne, state: home}
- {id: person.darren, name: Darren, state: not_home}
- {id: person.erin, name: Erin, state: home}
- {id: person.callum, name: Callum, state: not_home}
- id: sensor.front_temperature
  name: Front Room Temperature
  area: front
  state: '20.4'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.bed_temperature
  name: Bedroom Temperature
  area: bed
  state: '17.2'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.cellar_temperature
  name: Cellar Temperature
  area: cellar
  state: '11.3'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.kitchen_temperature
  name: Kitchen Temperature
  area: kitchen
  state: '21.6'
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.bath_hum
  name: Bathroom Humidity
  area: bath
  state: '74'
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: sensor.cel_hum
  name: Cellar Humidity
  area: cellar
  state: '82'
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- id: sensor.jp_battery
  name: Joanne's Phone Battery
  state: '63'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.ep_battery
  name: Erin's Phone Battery
  state: '47'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.doorbell_battery
  name: Ring Doorbell Battery
  area: hall
  state: '9'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.yale_battery
  name: Front Door Yale Battery
  area: hall
  state: '88'
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.power
  name: Smart Meter Power
  area: cellar
  state: '642'
  attributes: {device_class: power, unit_of_measurement: W}
- {id: sensor.washer, name: Washing Machine Status, area: kitchen, state: spinning}
- {id: sensor.bin, name: Next Bin, state: Blue}
- id: sensor.yard_t
  name: Yard Temperature
  area: yard
  state: unavailable
  attributes: {device_class: temperature, unit_of_measurement: °C}
- {id: sensor.lqi, name: 0x00158d linkquality, state: '112', exposed: false}
- id: binary_sensor.bathwin
  name: Bathroom Window
  area: bath
  state: 'on'
  attributes: {device_class: window}
- id: binary_sensor.erinwin
  name: Erin's Window
  area: erin
  state: 'off'
  attributes: {device_class: window}
- id: binary_sensor.kwin
  name: Kitchen Window
  area: kitchen
  state: 'off'
  attributes: {device_class: window}
- id: binary_sensor.leak
  name: Cellar Leak Sensor Aqara
  area: cellar
  state: 'off'
  attributes: {device_class: moisture}
- id: binary_sensor.smoke
  name: Landing Smoke Alarm
  area: landing
  state: 'off'
  attributes: {device_class: smoke}
- id: binary_sensor.pir
  name: Hall Motion
  area: hall
  state: 'off'
  attributes: {device_class: motion}
- id: sensor.gas
  name: Smart Meter Gas Today
  area: cellar
  state: '31.4'
  attributes: {device_class: energy, unit_of_measurement: kWh}
- id: sensor.dl
  name: Speedtest Download
  state: '212'
  attributes: {device_class: data_rate, unit_of_measurement: Mbit/s}
- id: sensor.ink
  name: HP ENVY 6000 black ink
  area: dining
  state: '35'
  attributes: {unit_of_measurement: '%'}
- id: sensor.rssi
  name: Tapo P100 Signal Level
  area: dining
  state: '-58'
  attributes: {device_class: signal_strength, unit_of_measurement: dBm}
  exposed: false
- id: binary_sensor.ypir
  name: Yard Motion
  area: yard
  state: 'off'
  attributes: {device_class: motion}
- id: binary_sensor.hatch
  name: Coal Hatch Contact
  area: cellar
  state: 'off'
  attributes: {device_class: opening}
- {id: update.core, name: Home Assistant Core Update, state: 'off', exposed: false}
- {id: button.identify, name: FYRTUR Identify, area: bed, state: '0', exposed: false}
- {id: camera.doorbell, name: Doorbell Camera, area: hall, state: idle, exposed: false}
