# What senders call their sensors and values. Words of a phrase are joined by "_".
types:
  leak: [leak, leaks, leakage, water_leak, waterleak, flood, flooding, water_alarm, wet]
  smoke: [smoke, fire_alarm, fire_detector, smoke_alarm]
  gas: [gas_leak, gas_alarm, lpg, methane, propane]
  carbon_monoxide: [carbon_monoxide, monoxide, co_alarm]
  door: [door, doors, garage_door, gate, opening, contact, reed, shellydw]
  window: [window, windows]
  lock: [lock]
  motion: [motion, occupancy, occupied, presence, pir, movement]
  temperature: [temperature, temp, thermometer, tmp, tempc, tempf, t_c, t_f]
  humidity: [humidity, hum, rh]
  carbon_dioxide: [co2, co_2, eco2, carbon_dioxide]
  particles: [pm25, pm2_5, pm10, pm1]
  soil_moisture: [soil, soil_moisture, soil_humidity, plant_moisture]
  illuminance: [illuminance, illumination, lux, brightness, light_level, luminance, light, lights]
  power: [power, watts, apower]
  flow: [flow, flow_rate, flowrate, flow_meter]
  set_point: [setpoint, set_point, target_temperature]
  battery: [battery, batt, bat, battery_level, battery_pct, battery_percent, battery_percentage]
  battery_low: [battery_low, low_battery, battery_ok, battery_good, battery_warning, is_low]
  person: [person]
  other: [
    target, energy, aenergy, total, meter, counter, count, consumption, usage,
    uptime, linkquality, lqi, rssi, signal, snr, voltage, battery_v, m_v, time, timestamp, ts, last_seen, id, version,
    seq, update, channel, heap, load_avg, wifi, lwt, test, tamper, fault, trouble, enabled, mute, muted, silence,
    silenced, sensitivity, calibration, threshold, timeout, online, available, availability, connected, connectivity,
    led, buzzer, set, get, config, cmnd, command, device_temperature, cpu_temperature, esp32_temperature, color_temp,
    power_factor, battery_voltage, battery_state, child_lock, rain, density, hot_water, gas_fire, electric_fire,
    wet_room, wet_bar, smoke_machine, smoke_house, propane_heater, propane_grill, blind, blinds,
    curtain, curtains, shutter,
  ]
# These name an alarm only at the end of a name, or before a word for a sensor or its state: "gas", but not "gas stove".
weak_types:
  leak: [water, moisture]
  smoke: [fire]
  gas: [gas]
  carbon_monoxide: [co]
sensor_words: [sensor, detector, detected, alarm, alert, triggered, ppm]
state_words: [state, status]
# What follows one of these says where a sensor is, and not what it is.
prepositions: [by, under, near, behind, beside, above, below, at, in]
# A field with one of these words is something that the user sets.
settings: [
  detection, detect, enable, disable, feature, mode, preset, setting, settings, auto, max, min, maximum, minimum,
  comfort, eco, holiday, boost, protection, limit, offset, delay, duration, interval, since, volume, melody, behavior,
  memory, indicator, precision, compensation, linkage, startup, open_window, window_check, open_external, alarm_switch, ringtone,
]
# A wet sensor with one of these words has felt the weather or the ground, unless it is at one of the fittings.
weather: [rain, raining, rainfall, raindrop, precipitation, dew, snow, leaf, soil, plant, lawn, regen, regensensor, pluie]
fittings: [barrel, butt, tank, cistern, shower, pump, pipe, overflow, room]
actuators:
  # A whole level of a topic, or the domain of an entity id.
  levels: [switch, relay, light, valve, fan, siren, input_boolean]
  words: [valve, relay, plug, socket, outlet, fan, siren, sounder, shutoff, extractor, lamp]
  fields: [power_on_behavior, power_outage_memory, brightness, color_temp, current, energy, power, switch_type]
  states: ["on", "off", "true", "false", open, closed, close, "0", "1"]
# Z-Wave JS sends a notification as a number. Each has its type, and the numbers that mean on.
zwave:
  smoke_alarm_sensor_status: [smoke, 1, 2]
  heat_alarm_heat_sensor_status: [smoke, 1, 2, 3, 4]
  co_alarm_sensor_status: [carbon_monoxide, 1, 2]
  water_alarm_sensor_status: [leak, 1, 2]
  gas_alarm_combustible_gas_status: [gas, 1, 2]
  gas_alarm_toxic_gas_status: [gas, 3, 4]
  access_control_door_state: [door, 22, 5632, 5633]
  access_control_door_state_simple: [door, 22]
  home_security_motion_sensor_status: [motion, 7, 8]
# The field of an object that holds the reading itself.
value_fields: [reading, value, state, val, detected, active, triggered, alarm, status, open, level]
"on": [
  "on", "true", "yes", open, opened, opening, tilt, tilted, unlock, unlocked, detected, active, triggered, alarm, alert,
  mild, heavy, wet, occupied, present, home,
]
"off": [
  "off", "false", "no", not, none, closed, close, closing, lock, locked, clear, cleared, inactive, idle, normal, ok, safe,
  dry, unoccupied, vacant, absent, away, undetected, test,
]
unavailable: [unavailable, unknown, offline]
bad_quality: [bad, poor, invalid, error, fault, faulty, stale]
units:
  "°C": [c, "°c", degc, deg_c, celsius, "℃", tempc]
  "°F": [f, "°f", degf, deg_f, fahrenheit, "℉", tempf]
  K: [k, kelvin]
  W: [w, watt, watts]
  kW: [kw]
  L/min: [l/min, lpm, l/m]
  L/h: [l/h, lph, l/hr]
  L/s: [l/s]
  gal/min: [gal/min, gpm]
  m³/h: [m³/h, m3/h]
