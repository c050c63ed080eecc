# Model-labelled.
unit_system: us_customary
areas:
- id: living_room
  name: Living Room
  floor: Main Floor
- id: kitchen
  name: Kitchen
  floor: Main Floor
- id: dining_room
  name: Dining Room
  floor: Main Floor
- id: office
  name: Office
  floor: Main Floor
- id: entry
  name: Entry
  floor: Main Floor
- id: dads_room
  name: Dad's Room
  floor: Upstairs
- id: noras_room
  name: Nora's Room
  floor: Upstairs
- id: theos_room
  name: Theo's Room
  floor: Upstairs
- id: bathroom
  name: Bathroom
  floor: Upstairs
- id: rec_room
  name: Rec Room
  floor: Basement
- id: laundry
  name: Laundry
  floor: Basement
- id: garage
  name: Garage
- id: front_porch
  name: Front Porch
- id: backyard
  name: Backyard
entities:
- id: light.living_room_ceiling
  name: Living Room Ceiling
  area: living_room
  state: 'on'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.mantel_sconces
  name: Mantel Sconces
  area: living_room
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.reading_lamp_hue
  name: Reading Lamp (Hue)
  area: living_room
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    brightness: 180
- id: light.kitchen_cans
  name: Kitchen Cans
  area: kitchen
  state: 'on'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.island_pendants
  name: Island Pendants
  area: kitchen
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.under_cabinet_led_govee
  name: Under Cabinet LED - Govee
  area: kitchen
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.dining_chandelier
  name: Dining Chandelier
  area: dining_room
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.office_overhead
  name: Office Overhead
  area: office
  state: 'on'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.desk_lamp
  name: Desk Lamp
  area: office
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.entry_light_caseta
  name: Entry Light Caseta
  area: entry
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.ceiling_light
  name: Ceiling Light
  area: dads_room
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.bedside_lamp
  name: Bedside Lamp
  area: dads_room
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.ceiling_light_2
  name: Ceiling Light
  area: noras_room
  state: 'on'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.desk_lamp_2
  name: Desk Lamp
  area: noras_room
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.ceiling_light_2_2
  name: Ceiling Light
  area: theos_room
  state: 'on'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.moon_nightlight
  name: Moon Nightlight
  area: theos_room
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    brightness: 180
- id: light.vanity_lights
  name: Vanity Lights
  area: bathroom
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.rec_room_lights
  name: Rec Room Lights
  area: rec_room
  state: 'on'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.tv_backlight_govee_h6199
  name: TV Backlight Govee H6199
  area: rec_room
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    brightness: 180
- id: light.laundry_light
  name: Laundry Light
  area: laundry
  state: 'on'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.garage_shop_light
  name: Garage Shop Light
  area: garage
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.porch_light
  name: Porch Light
  area: front_porch
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.deck_string_lights
  name: Deck String Lights
  area: backyard
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: light.shed_light
  name: Shed Light
  area: backyard
  state: unavailable
  attributes:
    supported_color_modes:
    - brightness
    brightness: 180
- id: switch.tiffany_lamp_plug
  name: Tiffany Lamp Plug
  area: dining_room
  state: 'off'
- id: switch.lava_lamp_kasa
  name: Lava Lamp (Kasa)
  area: rec_room
  state: 'off'
- id: switch.coffee_maker
  name: Coffee Maker
  area: kitchen
  state: 'off'
- id: switch.space_heater_kp115
  name: Space Heater KP115
  area: office
  state: 'off'
- id: switch.dehumidifier
  name: Dehumidifier
  area: laundry
  state: 'on'
- id: switch.chest_freezer_plug
  name: Chest Freezer Plug
  area: garage
  state: 'on'
- id: switch.towel_warmer
  name: Towel Warmer
  area: bathroom
  state: 'off'
- id: switch.sound_machine
  name: Sound Machine
  area: theos_room
  state: 'off'
- id: switch.e_bike_charger
  name: E-Bike Charger
  area: garage
  state: 'on'
- id: switch.fountain
  name: Fountain
  area: backyard
  state: unavailable
- id: switch.sump_pump
  name: Sump Pump
  area: laundry
  state: 'on'
  exposed: false
- id: switch.synology_nas_power
  name: Synology NAS Power
  area: office
  state: 'on'
  exposed: false
- id: lock.medicine_cabinet_lock
  name: Medicine Cabinet Lock
  area: bathroom
  state: locked
  exposed: false
- id: camera.doorbell_cam
  name: Doorbell Cam
  area: front_porch
  state: idle
  exposed: false
- id: fan.ceiling_fan
  name: Ceiling Fan
  area: dads_room
  state: 'off'
- id: fan.ceiling_fan_2
  name: Ceiling Fan
  area: noras_room
  state: 'off'
- id: fan.bath_exhaust_fan
  name: Bath Exhaust Fan
  area: bathroom
  state: 'off'
- id: fan.air_purifier_levoit_300s
  name: Air Purifier Levoit 300S
  area: living_room
  state: 'on'
  attributes:
    percentage: 40
- id: cover.garage_door
  name: Garage Door
  area: garage
  state: open
  attributes:
    device_class: garage
- id: cover.living_room_shades
  name: Living Room Shades
  area: living_room
  state: open
  attributes:
    device_class: shade
- id: cover.blackout_shade_ikea
  name: Blackout Shade IKEA
  area: dads_room
  state: closed
  attributes:
    device_class: shade
- id: cover.office_blinds
  name: Office Blinds
  area: office
  state: open
  attributes:
    device_class: blind
- id: cover.noras_curtains
  name: Nora's Curtains
  area: noras_room
  state: closed
  attributes:
    device_class: curtain
- id: valve.main_water_valve
  name: Main Water Valve
  area: laundry
  state: open
  attributes:
    device_class: water
    supported_features:
    - OPEN
    - CLOSE
- id: valve.garden_drip_line
  name: Garden Drip Line
  area: backyard
  state: closed
  attributes:
    device_class: water
    supported_features:
    - OPEN
    - CLOSE
- id: valve.lawn_sprinkler
  name: Lawn Sprinkler
  area: backyard
  state: closed
  attributes:
    device_class: water
    supported_features:
    - OPEN
    - CLOSE
- id: lock.front_door
  name: Front Door
  area: entry
  state: unlocked
- id: lock.back_door_schlage
  name: Back Door Schlage
  area: kitchen
  state: unlocked
- id: lock.basement_door
  name: Basement Door
  area: rec_room
  state: locked
- id: climate.ecobee_thermostat
  name: Ecobee Thermostat
  area: living_room
  state: heat
  attributes:
    temperature: 68
    current_temperature: 66
    unit_of_measurement: °F
- id: climate.mini_split
  name: Mini Split
  area: rec_room
  state: 'off'
  attributes:
    temperature: 65
    current_temperature: 61
    unit_of_measurement: °F
- id: media_player.kitchen_sonos
  name: Kitchen Sonos
  area: kitchen
  state: playing
  attributes:
    volume_level: 0.4
    media_title: Harvest Moon
    media_track: 3
- id: media_player.living_room_tv
  name: Living Room TV
  area: living_room
  state: 'off'
  attributes:
    volume_level: 0.3
- id: media_player.rec_room_tv
  name: Rec Room TV
  area: rec_room
  state: playing
  attributes:
    volume_level: 0.3
    source: Netflix
    source_list:
    - Netflix
    - Xbox
    - YouTube
- id: media_player.noras_speaker
  name: Nora's Speaker
  area: noras_room
  state: paused
  attributes:
    volume_level: 0.3
- id: vacuum.roomba
  name: Roomba
  area: living_room
  state: docked
- id: alarm_control_panel.house_alarm
  name: House Alarm
  area: entry
  state: disarmed
- id: scene.movie_night
  name: Movie Night
  state: '0'
- id: scene.dinner_time
  name: Dinner Time
  state: '0'
- id: scene.homework
  name: Homework
  state: '0'
- id: script.school_morning
  name: School Morning
  state: '0'
- id: script.kids_bedtime
  name: Kids Bedtime
  state: '0'
- id: script.find_my_phone
  name: Find My Phone
  state: '0'
- id: todo.shopping_list
  name: Shopping List
  state: '3'
  attributes:
    todo_items:
    - milk
    - tortillas
    - dish soap
- id: todo.chores
  name: Chores
  state: '2'
  attributes:
    todo_items:
    - clean gutters
    - rake leaves
- id: calendar.family_calendar
  name: Family Calendar
  state: '3'
  attributes:
    events:
    - summary: Soccer practice
      start: '2027-03-09 16:00:00'
      end: '2027-03-09 16:45:00'
    - summary: Orthodontist
      start: '2027-03-10 15:00:00'
      end: '2027-03-10 15:45:00'
    - summary: Pancake breakfast
      start: '2027-03-13 10:00:00'
      end: '2027-03-13 10:45:00'
- id: weather.forecast_home
  name: Forecast Home
  state: rainy
  attributes:
    temperature: 47
    temperature_unit: °F
    humidity: 88
- id: person.graham
  name: Graham
  state: home
- id: person.nora
  name: Nora
  state: not_home
- id: person.theo
  name: Theo
  state: home
- id: sensor.office_temperature
  name: Office Temperature
  area: office
  state: '64'
  attributes:
    device_class: temperature
    unit_of_measurement: °F
- id: sensor.theos_room_temp_aqara
  name: Theo's Room Temp Aqara
  area: theos_room
  state: '69'
  attributes:
    device_class: temperature
    unit_of_measurement: °F
- id: sensor.noras_room_temperature
  name: Nora's Room Temperature
  area: noras_room
  state: '71'
  attributes:
    device_class: temperature
    unit_of_measurement: °F
- id: sensor.garage_temperature
  name: Garage Temperature
  area: garage
  state: '52'
  attributes:
    device_class: temperature
    unit_of_measurement: °F
- id: sensor.bathroom_humidity
  name: Bathroom Humidity
  area: bathroom
  state: '73'
  attributes:
    device_class: humidity
    unit_of_measurement: '%'
- id: sensor.laundry_humidity
  name: Laundry Humidity
  area: laundry
  state: '58'
  attributes:
    device_class: humidity
    unit_of_measurement: '%'
- id: sensor.front_door_lock_battery
  name: Front Door Lock Battery
  area: entry
  state: '12'
  attributes:
    device_class: battery
    unit_of_measurement: '%'
- id: sensor.roomba_battery
  name: Roomba Battery
  area: living_room
  state: '94'
  attributes:
    device_class: battery
    unit_of_measurement: '%'
- id: sensor.grahams_phone_battery
  name: Graham's Phone Battery
  state: '63'
  attributes:
    device_class: battery
    unit_of_measurement: '%'
- id: sensor.smoke_alarm_battery
  name: Smoke Alarm Battery
  area: kitchen
  state: '81'
  attributes:
    device_class: battery
    unit_of_measurement: '%'
- id: sensor.freezer_power
  name: Freezer Power
  area: garage
  state: '110'
  attributes:
    device_class: power
    unit_of_measurement: W
- id: sensor.attic_temperature
  name: Attic Temperature
  state: unavailable
  attributes:
    device_class: temperature
    unit_of_measurement: °F
- id: sensor.washer_status
  name: Washer Status
  area: laundry
  state: running
- id: sensor.kasa_plug_rssi
  name: Kasa Plug RSSI
  area: rec_room
  state: '-61'
  exposed: false
  entity_category: diagnostic
- id: binary_sensor.kitchen_window
  name: Kitchen Window
  area: kitchen
  state: 'on'
  attributes:
    device_class: window
- id: binary_sensor.office_window
  name: Office Window
  area: office
  state: 'off'
  attributes:
    device_class: window
- id: binary_sensor.theos_window
  name: Theo's Window
  area: theos_room
  state: 'off'
  attributes:
    device_class: window
- id: binary_sensor.side_gate
  name: Side Gate
  area: backyard
  state: 'off'
  attributes:
    device_class: door
- id: binary_sensor.water_heater_leak
  name: Water Heater Leak
  area: laundry
  state: 'off'
  attributes:
    device_class: moisture
- id: binary_sensor.entry_motion
  name: Entry Motion
  area: entry
  state: 'off'
  attributes:
    device_class: motion
- id: binary_sensor.rec_room_motion
  name: Rec Room Motion
  area: rec_room
  state: 'on'
  attributes:
    device_class: motion
- id: binary_sensor.smoke_alarm
  name: Smoke Alarm
  area: kitchen
  state: 'off'
  attributes:
    device_class: smoke
