# What senders call their sensors and values. Words of a phrase are joined by "_".
types:
  leak: [leak, leaks, leakage, water_leak, waterleak, flood, flooding, water_alarm, wet]
  smoke: [smoke, fire_alarm, fire_detector, smoke_alarm]
  gas: [gas_leak, gas_alarm, lpg, methane, propane]
  carbon_monoxide: [carbon_monoxide, monoxide, co_alarm]
  door: [door, doors, garage_door, gate, opening, contact, reed]
  window: [window, windows]
  lock: [lock]
  motion: [motion, occupancy, occupied, presence, pir, movement]
  temperature: [temperature, temp, thermometer]
  humidity: [humidity, hum, rh]
  carbon_dioxide: [co2, co_2, eco2, carbon_dioxide]
  particles: [pm25, pm2_5, pm10, pm1]
  soil_moisture: [soil, soil_moisture, soil_humidity, plant_moisture]
  illuminance: [illuminance, illumination, lux, brightness, light_level, luminance, light]
  power: [power, watts]
  battery: [battery, batt, battery_level, battery_pct, battery_percent, battery_percentage]
  person: [person]
  other: [
    setpoint, set_point, target_temperature, target, energy, total, meter, counter, count, consumption, usage, uptime,
    linkquality, lqi, rssi, signal, snr, voltage, time, timestamp, ts, last_seen, id, version, seq, update,
    test, tamper, fault, trouble, enabled, mute, muted, silence, silenced, sensitivity, calibration, threshold, timeout,
    online, available, availability, connected, connectivity, led, buzzer, set, get, config, cmnd, command,
    device_temperature, cpu_temperature, battery_low, battery_voltage, battery_state, child_lock, rain, density,
  ]
# These name an alarm only at the end of a name, or before a word for a sensor: "gas", but not "gas stove".
weak_types:
  leak: [water, moisture]
  smoke: [fire]
  gas: [gas]
  carbon_monoxide: [co]
sensor_words: [sensor, detector, detected, alarm, alert, state, status, ppm]
# The field of an object that holds the reading itself.
value_fields: [reading, value, state, val, detected, active, triggered, alarm, status, open, level]
"on": ["on", "true", "yes", open, opened, opening, unlocked, detected, active, triggered, alarm, alert, wet, occupied, present, home]
"off": ["off", "false", "no", not, none, closed, close, closing, locked, clear, cleared, inactive, idle, normal, ok, safe, dry, unoccupied, vacant, absent, away, undetected, test]
unavailable: [unavailable, unknown, offline]
bad_quality: [bad, poor, invalid, error, fault, faulty, stale]
units:
  "°C": [c, "°c", degc, deg_c, celsius, "℃"]
  "°F": [f, "°f", degf, deg_f, fahrenheit, "℉"]
  K: [k, kelvin]
