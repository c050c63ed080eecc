unit_system: us_customary
areas:
  - {id: kitchen, name: Kitchen, floor: Main Floor}
  - {id: living_room, name: Living Room, floor: Main Floor}
  - {id: mudroom, name: Mudroom, floor: Main Floor}
  - {id: entry, name: Front Entry, floor: Main Floor}
  - {id: laundry, name: Laundry Room, floor: Main Floor}
  - {id: garage, name: Garage, floor: Main Floor}
  - {id: primary_bedroom, name: Primary Bedroom, floor: Upstairs}
  - {id: signe_room, name: Signe's Room, floor: Upstairs}
  - {id: owen_room, name: Owen's Room, floor: Upstairs}
  - {id: upstairs_hall, name: Upstairs Hall, floor: Upstairs}
  - {id: upstairs_bath, name: Upstairs Bathroom, floor: Upstairs}
  - {id: rec_room, name: Rec Room, floor: Basement}
  - {id: utility_room, name: Utility Room, floor: Basement}
  - {id: deck, name: Deck, floor: Outside}
  - {id: dock, name: Dock, floor: Outside}
  - {id: boathouse, name: Boathouse, floor: Outside}
  - {id: sauna, name: Sauna, floor: Outside}
  - {id: yard, name: Yard, floor: Outside}
entities:
  # Lights
  - {id: light.kitchen_ceiling, name: Kitchen Ceiling Light, area: kitchen, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.kitchen_under_cabinet, name: Under Cabinet Lights, area: kitchen, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.living_room_floor_lamp, name: Living Room Floor Lamp, area: living_room, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.living_room_ceiling, name: Living Room Ceiling Light, area: living_room, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.mudroom, name: Mudroom Light, area: mudroom, state: "off"}
  - {id: light.front_porch, name: Front Porch Light, area: entry, state: "off"}
  - {id: light.garage, name: Garage Light, area: garage, state: "off"}
  - {id: light.signe_lamp, name: Signe's Lamp, area: signe_room, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.owen_lamp, name: Owen's Lamp, area: owen_room, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.upstairs_hall, name: Upstairs Hall Light, area: upstairs_hall, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.rec_room, name: Rec Room Lights, area: rec_room, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.deck_string_lights, name: Deck String Lights, area: deck, state: "off"}
  - {id: light.dock, name: Dock Lights, area: dock, state: "off"}
  - {id: light.driveway_floodlight, name: Driveway Floodlight, area: yard, state: "off"}
  # Switches and helpers
  - {id: switch.coffee_maker, name: Coffee Maker, area: kitchen, state: "off", attributes: {device_class: outlet}}
  - {id: switch.sauna_heater, name: Sauna Heater, area: sauna, state: "off"}
  - {id: switch.boot_dryer, name: Boot Dryer, area: mudroom, state: "off", attributes: {device_class: outlet}}
  - {id: switch.truck_block_heater, name: Truck Block Heater, area: yard, state: "off", attributes: {device_class: outlet}}
  - {id: switch.water_line_heat_tape, name: Water Line Heat Tape, area: utility_room, state: "off"}
  - {id: switch.basement_dehumidifier, name: Basement Dehumidifier, area: utility_room, state: "off", attributes: {device_class: outlet}}
  - {id: switch.gas_fireplace, name: Gas Fireplace, area: living_room, state: "off"}
  - {id: input_boolean.guest_mode, name: Guest Mode, state: "off"}
  # Fans, covers, valves, locks, heat
  - {id: fan.upstairs_bath_exhaust, name: Bathroom Exhaust Fan, area: upstairs_bath, state: "off"}
  - {id: fan.living_room_ceiling, name: Living Room Ceiling Fan, area: living_room, state: "off"}
  - {id: cover.garage_door, name: Garage Door, area: garage, state: closed, attributes: {device_class: garage}}
  - {id: cover.lakeside_shades, name: Lakeside Shades, area: living_room, state: open, attributes: {device_class: shade, current_position: 100}}
  - {id: valve.main_water, name: Main Water Shutoff, area: utility_room, state: open, attributes: {device_class: water}}
  - {id: valve.garden_sprinkler, name: Garden Sprinkler, area: yard, state: closed, attributes: {device_class: water}}
  - {id: lock.front_door, name: Front Door Lock, area: entry, state: locked}
  - {id: lock.mudroom_door, name: Mudroom Door Lock, area: mudroom, state: locked}
  - {id: climate.thermostat, name: Thermostat, area: living_room, state: heat, attributes: {temperature: 68, current_temperature: 68, hvac_modes: ["off", heat, cool], unit_of_measurement: "°F"}}
  - {id: alarm_control_panel.house_alarm, name: House Alarm, area: mudroom, state: disarmed}
  # Media and the rest
  - {id: media_player.living_room_tv, name: Living Room TV, area: living_room, state: "off", attributes: {device_class: tv, volume_level: 0.3}}
  - {id: media_player.rec_room_tv, name: Rec Room TV, area: rec_room, state: "off", attributes: {device_class: tv, volume_level: 0.3}}
  - {id: media_player.kitchen_speaker, name: Kitchen Speaker, area: kitchen, state: idle, attributes: {device_class: speaker, volume_level: 0.4}}
  - {id: media_player.deck_speaker, name: Deck Speaker, area: deck, state: idle, attributes: {device_class: speaker, volume_level: 0.5}}
  - {id: vacuum.robot_vacuum, name: Robot Vacuum, area: living_room, state: docked}
  - {id: todo.shopping_list, name: Shopping List, state: "0", attributes: {todo_items: []}}
  - {id: weather.home, name: Home Weather, state: cloudy, attributes: {temperature: 48, temperature_unit: "°F", humidity: 60}}
  # Binary sensors
  - {id: binary_sensor.mudroom_motion, name: Mudroom Motion, area: mudroom, state: "off", attributes: {device_class: motion}}
  - {id: binary_sensor.upstairs_hall_motion, name: Upstairs Hall Motion, area: upstairs_hall, state: "off", attributes: {device_class: motion}}
  - {id: binary_sensor.rec_room_motion, name: Rec Room Motion, area: rec_room, state: "off", attributes: {device_class: motion}}
  - {id: binary_sensor.driveway_motion, name: Driveway Motion, area: yard, state: "off", attributes: {device_class: motion}}
  - {id: binary_sensor.dock_gate, name: Dock Gate, area: dock, state: "off", attributes: {device_class: opening}}
  - {id: binary_sensor.front_door, name: Front Door, area: entry, state: "off", attributes: {device_class: door}}
  - {id: binary_sensor.deck_slider, name: Deck Slider, area: living_room, state: "off", attributes: {device_class: door}}
  - {id: binary_sensor.boathouse_door, name: Boathouse Door, area: boathouse, state: "off", attributes: {device_class: door}}
  - {id: binary_sensor.primary_bedroom_window, name: Primary Bedroom Window, area: primary_bedroom, state: "off", attributes: {device_class: window}}
  - {id: binary_sensor.doorbell, name: Doorbell, area: entry, state: "off"}
  - {id: binary_sensor.water_heater_leak, name: Water Heater Leak Sensor, area: utility_room, state: "off", attributes: {device_class: moisture}}
  - {id: binary_sensor.laundry_leak, name: Laundry Leak Sensor, area: laundry, state: "off", attributes: {device_class: moisture}}
  - {id: binary_sensor.smoke_detector, name: Smoke Detector, area: upstairs_hall, state: "off", attributes: {device_class: smoke}}
  - {id: binary_sensor.sump_pump_running, name: Sump Pump Running, area: utility_room, state: "off", attributes: {device_class: running}}
  - {id: binary_sensor.washer_running, name: Washer Running, area: laundry, state: "off", attributes: {device_class: running}}
  # Sensors
  - {id: sensor.outdoor_temperature, name: Outdoor Temperature, area: yard, state: "48", attributes: {device_class: temperature, unit_of_measurement: "°F"}}
  - {id: sensor.sauna_temperature, name: Sauna Temperature, area: sauna, state: "55", attributes: {device_class: temperature, unit_of_measurement: "°F"}}
  - {id: sensor.chest_freezer_temperature, name: Chest Freezer Temperature, area: garage, state: "-2", attributes: {device_class: temperature, unit_of_measurement: "°F"}}
  - {id: sensor.basement_humidity, name: Basement Humidity, area: utility_room, state: "52", attributes: {device_class: humidity, unit_of_measurement: "%"}}
  - {id: sensor.upstairs_bath_humidity, name: Bathroom Humidity, area: upstairs_bath, state: "45", attributes: {device_class: humidity, unit_of_measurement: "%"}}
  - {id: sensor.dock_wind_speed, name: Dock Wind Speed, area: dock, state: "7", attributes: {device_class: wind_speed, unit_of_measurement: mph}}
  - {id: sensor.propane_tank_level, name: Propane Tank Level, area: yard, state: "64", attributes: {unit_of_measurement: "%"}}
  - {id: sensor.softener_salt_level, name: Water Softener Salt Level, area: utility_room, state: "55", attributes: {unit_of_measurement: "%"}}
