areas:
  - {id: kitchen, name: Kitchen, floor: Main Floor}
  - {id: living, name: Living Room, floor: Main Floor, aliases: [Lounge]}
  - {id: dining, name: Dining Area, floor: Main Floor}
  - {id: entry, name: Entry, floor: Main Floor, aliases: [Front hall]}
  - {id: powder, name: Powder Room, floor: Main Floor}
  - {id: laundry, name: Laundry Room, floor: Main Floor}
  - {id: garage, name: Garage, floor: Main Floor}
  - {id: studio, name: Studio, floor: Main Floor}
  - {id: priya_room, name: "Priya's Room", floor: Upstairs}
  - {id: marcus_room, name: "Marcus's Room", floor: Upstairs}
  - {id: noor_room, name: "Noor's Room", floor: Upstairs}
  - {id: office, name: Mezzanine Office, floor: Upstairs, aliases: [Mezzanine]}
  - {id: washroom, name: Upstairs Washroom, floor: Upstairs}
  - {id: deck, name: Roof Deck}
devices:
  - {id: ecobee, name: ecobee, area: living, info: {manufacturer: ecobee, model: SmartThermostat}}
entities:
  # Lights
  - {id: light.island_pendants, name: Island Pendants, area: kitchen, state: "on", attributes: {supported_color_modes: [brightness], brightness: 204}}
  - {id: light.kitchen_pot_lights, name: Kitchen pot lights, area: kitchen, state: "on", attributes: {supported_color_modes: [brightness], brightness: 255}}
  - {id: light.under_cabinet_led, name: Under-cabinet LED, area: kitchen, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.lr_track, name: LR Track Lights, area: living, state: "on", attributes: {supported_color_modes: [brightness], brightness: 180}}
  - {id: light.hue_color_lamp_1, name: Arc Lamp, area: living, state: "off", attributes: {supported_color_modes: [color_temp, rgb]}}
  - {id: light.govee_h6159, name: Brick Wall Strip (Govee), area: living, state: "off", attributes: {supported_color_modes: [rgb]}}
  - {id: light.dining_chandelier, name: Chandelier, area: dining, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.entry_light, name: Entry Light, area: entry, state: "on"}
  - {id: light.stair_lights, name: Stair lights, area: entry, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.powder_room, name: Powder Rm Light, area: powder, state: "off"}
  - {id: light.laundry_light, name: laundry light, area: laundry, state: "on"}
  - {id: light.garage_light, name: Garage Light, area: garage, state: "off"}
  - {id: light.studio_overheads, name: Studio Overheads, area: studio, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.neon_sign, name: Neon Sign, area: studio, state: "off"}
  - {id: light.priya_ceiling, name: Priya Ceiling, area: priya_room, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.priya_bedside, name: "Priya's Bedside Lamp", area: priya_room, state: "off", attributes: {supported_color_modes: [color_temp]}}
  - {id: light.marcus_ceiling, name: Marcus ceiling light, area: marcus_room, state: "on", attributes: {supported_color_modes: [brightness], brightness: 255}}
  - {id: light.noor_ceiling, name: Noor Ceiling Light, area: noor_room, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.noor_reading, name: Noor Reading Lamp 2, area: noor_room, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.desk_lamp, name: Desk Lamp, area: office, state: "on", attributes: {supported_color_modes: [brightness], brightness: 150}}
  - {id: light.vanity, name: Vanity Lights, area: washroom, state: "off", attributes: {supported_color_modes: [brightness]}}
  - {id: light.deck_string, name: String Lights, area: deck, state: "off", aliases: [Patio lights]}
  # Switches
  - {id: switch.espresso, name: Espresso Machine, area: kitchen, state: "off", aliases: [Coffee machine], attributes: {device_class: outlet}}
  - {id: switch.towel_warmer, name: Towel Warmer, area: washroom, state: "off"}
  - {id: switch.ebike_charger, name: E-Bike Charger, area: garage, state: "on", attributes: {device_class: outlet}}
  - {id: switch.humidifier_plug, name: Humidifier plug, area: noor_room, state: "off", attributes: {device_class: outlet}}
  - {id: switch.studio_heater, name: Studio Space Heater, area: studio, state: "on", attributes: {device_class: outlet}}
  - {id: switch.guitar_amp, name: Guitar Amp, area: studio, state: "off", attributes: {device_class: outlet}}
  - {id: switch.server_rack, name: Server Rack PDU, area: office, state: "on", exposed: false}
  - {id: input_boolean.guest_mode, name: Guest Mode, state: "off"}
  # Fans
  - {id: fan.big_ceiling_fan, name: Big Ceiling Fan, area: living, state: "off"}
  - {id: fan.range_hood, name: Range Hood, area: kitchen, state: "off", aliases: [Hood fan]}
  - {id: fan.washroom_exhaust, name: Washroom Exhaust Fan, area: washroom, state: "off"}
  - {id: fan.marcus_tower, name: Marcus Tower Fan, area: marcus_room, state: "on", attributes: {percentage: 50}}
  # Covers and valves
  - {id: cover.garage_door, name: Garage Door, area: garage, state: closed, attributes: {device_class: garage, supported_features: [OPEN, CLOSE]}}
  - {id: cover.lr_blinds_left, name: Living Room Blind Left, area: living, state: open, attributes: {device_class: blind, current_position: 100}}
  - {id: cover.lr_blinds_right, name: Living Room Blind Right, area: living, state: open, attributes: {device_class: blind, current_position: 100}}
  - {id: cover.priya_curtains, name: Priya Curtains, area: priya_room, state: closed, attributes: {device_class: curtain, current_position: 0}}
  - {id: cover.skylight, name: Skylight, area: office, state: closed, attributes: {device_class: window, current_position: 0}}
  - {id: cover.deck_awning, name: Awning, area: deck, state: closed, attributes: {device_class: awning, current_position: 0}}
  - {id: valve.main_water, name: Main Water Shutoff, area: laundry, state: open, attributes: {device_class: water, supported_features: [OPEN, CLOSE]}}
  # Locks and alarm
  - {id: lock.front_door, name: Front Door, area: entry, state: unlocked}
  - {id: lock.laneway_door, name: Laneway Door Lock, area: garage, state: locked}
  - {id: lock.deck_door, name: Deck Door Deadbolt, area: deck, state: unlocked}
  - {id: alarm_control_panel.loft, name: Loft Alarm, area: entry, state: disarmed}
  # Climate
  - {id: climate.main_floor, name: Main Floor Thermostat, area: living, state: heat, attributes: {temperature: 21, current_temperature: 20.5, hvac_modes: ["off", heat, cool]}}
  - {id: climate.upstairs, name: Upstairs Heat Pump, area: office, state: heat, attributes: {temperature: 19, current_temperature: 22.5, hvac_modes: ["off", heat, cool, dry, fan_only]}}
  # Media
  - {id: media_player.lr_tv, name: Living Room TV, area: living, state: "off", attributes: {device_class: tv, volume_level: 0.2, source: Netflix, source_list: [Netflix, Crave, PlayStation, YouTube]}}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: kitchen, state: playing, attributes: {device_class: speaker, volume_level: 0.4, is_volume_muted: false, media_track: 3, media_title: Harvest Moon}}
  - {id: media_player.studio_speakers, name: Studio Speakers, area: studio, state: idle, attributes: {device_class: speaker, volume_level: 0.5, is_volume_muted: false}}
  - {id: media_player.noor_speaker, name: "Noor's speaker", area: noor_room, state: idle, attributes: {device_class: speaker, volume_level: 0.3, is_volume_muted: false}}
  - {id: vacuum.roborock, name: Roborock S7, area: living, state: docked, aliases: [Gordon]}
  # Lists, scenes, scripts
  - {id: todo.groceries, name: Groceries, state: "3", aliases: [Shopping list], attributes: {todo_items: [oat milk, eggs, dish soap]}}
  - {id: todo.chores, name: Chores, state: "2", attributes: {todo_items: [descale kettle, take out recycling]}}
  - {id: scene.movie_night, name: Movie Night, state: "0"}
  - {id: scene.dinner_party, name: Dinner Party, state: "0"}
  - {id: script.leaving_home, name: Leaving Home, state: "0"}
  - {id: button.lobby_buzzer, name: Lobby Buzzer, area: entry, state: "0"}
  # People, weather, sensors
  - {id: person.priya, name: Priya, state: home}
  - {id: person.marcus, name: Marcus, state: not_home}
  - {id: person.noor, name: Noor, state: home}
  - {id: weather.toronto, name: Toronto, state: cloudy, attributes: {temperature: 7, temperature_unit: "°C", humidity: 71}}
  - {id: sensor.studio_temp, name: Studio Temperature, area: studio, state: "17.5", attributes: {device_class: temperature, unit_of_measurement: "°C"}}
  - {id: sensor.noor_temp, name: Aqara Temp Noor, area: noor_room, state: "23", attributes: {device_class: temperature, unit_of_measurement: "°C"}}
  - {id: sensor.garage_temp, name: Garage Temp, area: garage, state: "11", attributes: {device_class: temperature, unit_of_measurement: "°C"}}
  - {id: sensor.washroom_humidity, name: Washroom Humidity, area: washroom, state: "68", attributes: {device_class: humidity, unit_of_measurement: "%"}}
  - {id: sensor.ecobee_humidity, name: Humidity, device: ecobee, state: "34", attributes: {device_class: humidity, unit_of_measurement: "%"}}
  - {id: sensor.office_co2, name: Office CO2, area: office, state: "940", attributes: {device_class: carbon_dioxide, unit_of_measurement: ppm}}
  - {id: sensor.house_power, name: House Power Usage, state: "860", attributes: {device_class: power, unit_of_measurement: W}}
  - {id: sensor.ebike_battery, name: E-Bike Battery, area: garage, state: "76", attributes: {device_class: battery, unit_of_measurement: "%"}}
  - {id: sensor.front_lock_battery, name: Front Door Lock Battery, area: entry, state: "42", attributes: {device_class: battery, unit_of_measurement: "%"}}
  - {id: sensor.washer_remaining, name: Washer Time Remaining, area: laundry, state: "27", attributes: {device_class: duration, unit_of_measurement: min}}
  - {id: binary_sensor.laundry_leak, name: Laundry Leak Sensor, area: laundry, state: "off", attributes: {device_class: moisture}}
  - {id: binary_sensor.noor_window, name: Noor Window, area: noor_room, state: "on", attributes: {device_class: window}}
  - {id: binary_sensor.studio_motion, name: Studio Motion, area: studio, state: "off", attributes: {device_class: motion}}
  - {id: binary_sensor.freezer_door, name: Freezer Door, area: kitchen, state: "off", attributes: {device_class: door}}
