# Model-labelled.
areas:
- {id: kitchen, name: Kitchen, floor: Downstairs}
- id: sitting
  name: Sitting Room
  floor: Downstairs
  aliases: [Front Room, Lounge]
- {id: study, name: Study, floor: Downstairs}
- id: conservatory
  name: Conservatory
  floor: Downstairs
  aliases: [Sun Room]
- id: hall
  name: Hall
  floor: Downstairs
  aliases: [Lobby]
- {id: boot, name: Boot Room, floor: Downstairs}
- id: bedroom
  name: Our Bedroom
  floor: Upstairs
  aliases: [Main Bedroom]
- id: spare
  name: Spare Room
  floor: Upstairs
  aliases: [Guest Room]
- {id: bath, name: Bathroom, floor: Upstairs}
- id: larder
  name: Larder
  floor: Downstairs
  aliases: [Pantry]
- {id: steading, name: Steading}
- {id: landing, name: Landing, floor: Upstairs}
- {id: sewing, name: Sewing Room, floor: Upstairs}
- {id: byre, name: Byre}
- {id: workshop, name: Workshop}
- {id: greenhouse, name: Greenhouse}
- {id: bothy, name: Bothy}
- {id: yard, name: Yard}
entities:
- id: light.kit
  name: Kitchen Spotlights
  state: 'on'
  area: kitchen
  attributes:
    supported_color_modes: [brightness]
    brightness: 180
- id: light.pulley
  name: Table Pendant (Hue)
  state: 'off'
  area: kitchen
  attributes:
    supported_color_modes: [brightness]
- {id: switch.kettle, name: Kettle, state: 'off', area: kitchen}
- {id: switch.slow, name: Slow Cooker Tapo P110, state: 'on', area: kitchen}
- {id: switch.fridge, name: Fridge Plug, state: 'on', area: kitchen}
- {id: fan.cooker, name: Cooker Hood Fan, state: 'off', area: kitchen}
- id: media_player.radio
  name: Kitchen Radio
  state: playing
  area: kitchen
  aliases: [Wireless]
  attributes: {device_class: speaker, volume_level: 0.4, media_title: Take the Floor, media_track: 3}
- id: cover.kit
  name: Kitchen Blind
  state: open
  area: kitchen
  attributes: {device_class: blind}
- id: sensor.kit_t
  name: Kitchen Temperature
  state: '20.5'
  area: kitchen
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: light.sit
  name: Ceiling Light
  state: 'off'
  area: sitting
  attributes:
    supported_color_modes: [brightness]
- id: light.sconce
  name: Wall Lights
  state: 'off'
  area: sitting
  attributes:
    supported_color_modes: [brightness]
- {id: switch.standard, name: Standard Lamp, state: 'off', area: sitting}
- id: media_player.tv
  name: Panasonic TV
  state: 'off'
  area: sitting
  aliases: [Telly]
  attributes:
    device_class: tv
    volume_level: 0.3
    source: Freesat
    source_list: [Freesat, BBC iPlayer, DVD]
- id: cover.sit
  name: Sitting Room Curtains
  state: open
  area: sitting
  attributes: {device_class: curtain}
- id: climate.sit
  name: Sitting Room Radiator
  state: heat
  area: sitting
  attributes:
    temperature: 20
    current_temperature: 18.5
    hvac_modes: ['off', heat]
- {id: scene.fireside, name: Fireside, state: '0', area: sitting}
- {id: scene.bridge, name: Bridge Night, state: '0', area: sitting}
- id: light.desk
  name: Anglepoise
  state: 'off'
  area: study
  attributes:
    supported_color_modes: [brightness]
- {id: light.study, name: Ceiling Light, state: 'off', area: study}
- {id: switch.printer, name: Printer plug 2, state: 'off', area: study}
- {id: switch.router, name: Broadband Router, state: 'on', area: study, exposed: false}
- {id: lock.cabinet, name: Gun Cabinet, state: locked, area: study, exposed: false}
- id: light.cons
  name: Conservatory Lantern
  state: 'off'
  area: conservatory
  attributes:
    supported_color_modes: [color_temp, rgb]
- {id: fan.cons, name: Conservatory Fan, state: 'off', area: conservatory}
- id: cover.roof
  name: Roof Blinds SOMFY
  state: closed
  area: conservatory
  attributes: {device_class: blind}
- id: media_player.sonos
  name: Sonos One
  state: 'off'
  area: conservatory
  attributes: {device_class: speaker, volume_level: 0.25}
- {id: switch.fairy, name: Fairy Lights, state: 'off', area: conservatory}
- id: light.hall
  name: Hall Light
  state: 'on'
  area: hall
  attributes:
    supported_color_modes: [brightness]
    brightness: 150
- {id: lock.front, name: Front Door, state: locked, area: hall}
- {id: alarm_control_panel.house, name: House Alarm, state: disarmed, area: hall}
- id: vacuum.hamish
  name: Hamish
  state: docked
  area: hall
  aliases: [Hoover]
- id: sensor.smoke_batt
  name: Smoke Alarm Battery
  state: '64'
  area: hall
  attributes: {device_class: battery, unit_of_measurement: '%'}
- id: sensor.front_batt
  name: Front Door Lock Battery
  state: '12'
  area: hall
  attributes: {device_class: battery, unit_of_measurement: '%'}
- {id: light.boot, name: Boot Room Light, state: 'off', area: boot}
- {id: lock.back, name: Back Door Yale, state: unlocked, area: boot}
- {id: switch.boot, name: Boot Dryer, state: 'off', area: boot}
- {id: switch.immersion, name: Immersion Heater, state: 'off', area: boot}
- id: valve.stopcock
  name: Mains Stopcock
  state: open
  area: boot
  attributes: {device_class: water}
- id: binary_sensor.leak
  name: Boot Room Leak Sensor
  state: 'off'
  area: boot
  attributes: {device_class: moisture}
- {id: sensor.washer, name: Washing Machine Status, state: Rinsing, area: boot}
- id: light.bed
  name: Ceiling Light
  state: 'off'
  area: bedroom
  attributes:
    supported_color_modes: [brightness]
- id: light.morag
  name: Morag's Bedside Lamp
  state: 'off'
  area: bedroom
  attributes:
    supported_color_modes: [brightness]
- id: light.alasdair
  name: Alasdair's Bedside Lamp
  state: 'off'
  area: bedroom
  attributes:
    supported_color_modes: [brightness]
- {id: switch.blanket, name: Electric Blanket, state: 'off', area: bedroom}
- id: cover.bed
  name: Bedroom Curtains
  state: closed
  area: bedroom
  attributes: {device_class: curtain}
- id: climate.bed
  name: Bedroom Radiator TRV
  state: heat
  area: bedroom
  attributes:
    temperature: 17
    current_temperature: 16
    hvac_modes: ['off', heat]
- id: binary_sensor.bed_window
  name: Bedroom Window
  state: 'on'
  area: bedroom
  attributes: {device_class: window}
- {id: light.spare, name: Ceiling Light, state: 'off', area: spare}
- {id: switch.spare_lamp, name: Spare Room Lamp TP-Link, state: 'off', area: spare}
- id: climate.spare
  name: Spare Room Radiator
  state: 'off'
  area: spare
  attributes:
    temperature: 14
    current_temperature: 11.5
    hvac_modes: ['off', heat]
- id: cover.velux
  name: Velux Blind
  state: unavailable
  area: spare
  attributes: {device_class: blind}
- {id: light.bath, name: Bathroom Light, state: 'off', area: bath}
- {id: fan.bath, name: Bathroom Extractor, state: 'off', area: bath}
- {id: switch.towel, name: Towel Rail, state: 'off', area: bath}
- id: sensor.bath_h
  name: Bathroom Humidity
  state: '71'
  area: bath
  attributes: {device_class: humidity, unit_of_measurement: '%'}
- {id: light.larder, name: Larder Light Sonoff, state: 'off', area: larder}
- {id: switch.freezer, name: Chest Freezer, state: 'on', area: larder}
- id: sensor.freezer_t
  name: Chest Freezer Temperature
  state: '-19'
  area: larder
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: binary_sensor.larder_door
  name: Larder Door
  state: 'off'
  area: larder
  attributes: {device_class: door}
- {id: sensor.larder_lqi, name: Larder Light Sonoff Linkquality, state: '104', area: larder, exposed: false}
- {id: light.steading, name: Steading Lights, state: 'off', area: steading}
- {id: switch.fence, name: Electric Fence, state: 'on', area: steading}
- id: binary_sensor.steading_motion
  name: Steading PIR
  state: 'off'
  area: steading
  attributes: {device_class: motion}
- id: light.landing
  name: Landing Light
  state: 'off'
  area: landing
  attributes:
    supported_color_modes: [brightness]
- id: light.sew
  name: Daylight Lamp IKEA TRADFRI
  state: 'off'
  area: sewing
  attributes:
    supported_color_modes: [brightness]
- {id: switch.iron, name: Iron, state: 'off', area: sewing}
- id: binary_sensor.sew_window
  name: Sewing Room Window
  state: 'off'
  area: sewing
  attributes: {device_class: window}
- {id: light.byre, name: Byre Light, state: 'off', area: byre}
- {id: switch.lamb, name: Lambing Heater, state: 'off', area: byre}
- id: valve.trough
  name: Trough Valve
  state: closed
  area: byre
  attributes: {device_class: water}
- id: binary_sensor.byre_door
  name: Byre Door
  state: 'off'
  area: byre
  attributes: {device_class: door}
- id: sensor.byre_t
  name: Byre Temperature
  state: '6.5'
  area: byre
  attributes: {device_class: temperature, unit_of_measurement: °C}
- {id: light.work, name: Workshop Strip Light Shelly 1PM, state: 'off', area: workshop}
- {id: fan.dust, name: Dust Extractor, state: 'off', area: workshop}
- {id: lock.work, name: Workshop Door, state: unlocked, area: workshop}
- {id: switch.charger, name: Quad Charger, state: 'on', area: workshop}
- {id: switch.dehum, name: Dehumidifier, state: unavailable, area: workshop}
- id: valve.drip
  name: Drip Irrigation
  state: closed
  area: greenhouse
  attributes: {device_class: water}
- {id: switch.prop, name: Propagator, state: 'on', area: greenhouse}
- id: cover.vent
  name: Greenhouse Vent
  state: closed
  area: greenhouse
  attributes: {device_class: window}
- id: sensor.green_t
  name: Greenhouse Temperature
  state: '13.5'
  area: greenhouse
  attributes: {device_class: temperature, unit_of_measurement: °C}
- id: sensor.green_batt
  name: Greenhouse Sensor Battery
  state: '83'
  area: greenhouse
  attributes: {device_class: battery, unit_of_measurement: '%'}
- {id: light.bothy, name: Bothy Light, state: unavailable, area: bothy}
- id: sensor.bothy_t
  name: Bothy Temperature
  state: unavailable
  area: bothy
  attributes: {device_class: temperature, unit_of_measurement: °C}
- {id: lock.bothy, name: Bothy Door, state: locked, area: bothy}
- {id: light.flood, name: Yard Floodlight, state: 'off', area: yard}
- id: cover.garage
  name: Garage Door
  state: closed
  area: yard
  attributes: {device_class: garage}
- id: cover.gate
  name: Road End Gate
  state: open
  area: yard
  attributes: {device_class: gate}
- {id: cover.hen, name: Hen House Hatch, state: open, area: yard}
- id: sensor.oil
  name: Oil Tank Level
  state: '38'
  area: yard
  attributes: {unit_of_measurement: '%'}
- {id: switch.borehole, name: Borehole Pump, state: 'on', area: yard, exposed: false}
- {id: camera.yard, name: Yard Camera, state: idle, area: yard}
- {id: person.morag, name: Morag, state: home}
- {id: person.alasdair, name: Alasdair, state: not_home}
- id: weather.home
  name: Met Office Glenlivet
  state: rainy
  attributes: {temperature: 7, humidity: 91}
- {id: script.bedtime, name: Bedtime Routine, state: '0'}
- {id: script.tea, name: Dinner Gong, state: '0'}
- id: todo.shop
  name: Shopping List
  state: '3'
  aliases: [Messages]
  attributes:
    todo_items: [Oatcakes, Marmalade, Firelighters]
- id: todo.jobs
  name: Farm Jobs
  state: '2'
  attributes:
    todo_items: [Mend the dyke, Order hay]
- id: calendar.diary
  name: Diary
  state: '3'
  attributes:
    events:
    - {summary: Chiropodist, start: '2027-03-09 14:30+00:00', end: '2027-03-09 15:00+00:00'}
    - {summary: Vet visit, start: '2027-03-10 10:00+00:00', end: '2027-03-10 11:00+00:00'}
    - {summary: Ceilidh, start: '2027-03-13 19:30+00:00', end: '2027-03-13 23:00+00:00', location: Tomintoul Hall}
