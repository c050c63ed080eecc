# What sensors measure and detect. Plurals need not be listed.

# The words for a reading, by device class.
measures:
  temperature: temperature, thermometer
  humidity: humidity, relative humidity, rh, hygrometer, dampness, damp
  illuminance: illuminance, light level, light reading, lux, ambient light, brightness, light sensor, luminance, daylight level
  power: >-
    power, wattage, power draw, draw, power consumption, power usage, power use, consumption, load, usage,
    electricity use, electricity usage, output, production, generation
  energy: energy, energy use, energy usage
  battery: battery, battery level, charge, state of charge, battery charge
  carbon_dioxide: co 2, carbon dioxide
  pm25: pm 2.5, pm 25, particulate, fine dust, particulate matter
  aqi: aqi, air quality, air quality index
  moisture: moisture, soil moisture, soil
  wind_speed: wind, wind speed, gust, wind gust
  volatile_organic_compounds: voc, tvoc
  sound_pressure: noise, noise level
  pressure: pressure
  price: price, tariff, rate, cost
  volume: volume
  water: water usage, water use, water consumption
  fuel: fuel, fuel level
  setpoint: setpoint, set point, target, target temperature, set temperature, temperature setting
# The device classes that a unit can belong to, likeliest first.
units:
  "%": humidity, battery, moisture
  °: temperature
  °C: temperature
  °F: temperature
  lx: illuminance
  W: power
  kW: power
  kWh: energy
  gal: water
  L: water
  ppm: carbon_dioxide, carbon_monoxide, volatile_organic_compounds_parts
  µg/m³: pm25, pm10, volatile_organic_compounds
  mph: wind_speed, speed
  km/h: wind_speed, speed
  m/s: wind_speed, speed
  kn: wind_speed, speed
  dB: sound_pressure
  psi: pressure
# How much of the first unit of its group each unit is.
scales:
  - {W: 1, kW: 1000}
  - {L: 1, gal: 3.785411784, m³: 1000}
  - {kWh: 1, Wh: 0.001}
  - {km/h: 1, mph: 1.609344, m/s: 3.6, kn: 1.852}

# The words for what a binary sensor detects, by device class.
detects:
  motion: motion, movement, activity, pir
  occupancy: occupancy, presence
  moisture: leak, water leak, flood, water, leakage, moisture, water leakage
  smoke: smoke, fire
  carbon_monoxide: carbon monoxide, co
  gas: gas, gas leak
  vibration: vibration
  tamper: tamper, tampering
# Words that say no more than "sensor".
sensor_words: sensor, detector, alarm, level, reading, monitor, meter, probe, value, status, state, percentage
after_topic: upstairs, downstairs, outside, outdoors, inside, indoors, button, detection, press, ring, event
any_device: device, sensor, gadget, thing, battery powered device, battery device, smart device
inside: air, indoor, inside, interior, internal, house, room, home, flat, apartment
not_plural: upstairs, downstairs, outdoors, indoors, mains, status, sonos
# A thermostat that heats and cools, when it is called by one of these, is meant in that mode.
heating: heat, heating, furnace
cooling: ac, cooling

# What a status sensor says.
finished: finished, finish, done, complete, completed, end, ended, clean, program_ended
working: running, run, washing, drying, active, in_use, on, printing
# These draw power in cycles, so their plugs are on whether or not they are running.
appliances: washing machine, washer, dryer, drier, dishwasher, laundry, washing, wash, dish, printer, clothes, sump pump
appliance_words: cycle, load, programme, program, run, job, print
same_appliance:
  - dishwasher, dish, dish washer
  - washing machine, washer, laundry, washing, wash, clothe

# A car's "battery" is not the one with these in its name.
starter_batteries: 12 v, starter, auxiliary
# The sensor of all that the house draws has one of these in its name.
whole_house: house, household, home consumption, home load, home power, load power
# These name a switch without saying what it feeds.
plugs: plug, socket, outlet, switch, powerpoint
# "Any door" is not one of these.
cupboards: >-
  fridge, freezer, oven, washer, washing, dryer, dishwasher, microwave, closet, cupboard, cabinet, wardrobe, pantry,
  safe, drawer, mailbox, letterbox, flap, car
outer_doors: >-
  front, back, rear, side, patio, garden, balcony, terrace, deck, entrance, entry, main, sliding, french, garage, yard,
  porch, mudroom
outer: outside, exterior, external, outer, outdoor, entry, perimeter
doorbell: doorbell, door bell, bell, buzzer, chime, ding
speakers: >-
  speaker, voice assistant, assistant, satellite, smart speaker, echo, alexa, google, sonos, homepod, intercom, display
# Things that are started in the morning, when a rule says only "at 7".
morning_things: >-
  coffee, kettle, espresso, sprinkler, irrigation, towel, radio, boiler, heating, thermostat, water heater, hot water,
  heat

# The states of a weather entity.
weather:
  rain: rainy, pouring, lightning-rainy, snowy-rainy
  snow: snowy, snowy-rainy
  sun: sunny
  cloud: cloudy
  thunder: lightning, lightning-rainy, hail
  fog: fog

# Leaving one of these on with nobody watching can start a fire or a flood.
hazards: >-
  heater, radiator, stove, hob, cooktop, oven, grill, toaster, kettle, iron, straightener, fire, fireplace, sauna, blanket,
  fryer, faucet, tap, shower, hose, sprinkler, irrigation

# These raise the reading that they are switched by. Anything else lowers it.
raisers: heater, heating, heat, radiator, humidifier, boiler, sprinkler, irrigation, mister, thermostat
# These surely lower it.
lowerers: dehumidifier, fan, extractor, purifier, ac

# Tried when a phrase matches nothing, after the synonyms in names.yaml.
other_names:
  - baby, nursery
  - stair, stairway, staircase, stairwell
  - freezer, deep freeze, deep freezer, chest freezer
  - fridge, icebox
  - car, ev, electric car
  - charger, wallbox, charging
  - geyser, water heater, immersion, immersion heater, hot water, boiler
  - water, main water, water main, stopcock, shutoff, shut off valve, main valve
  - sound machine, white noise, white noise machine, noise machine
  - straightener, hair straightener, flat iron
  - floodlight, flood light, security light, flood
  - outside, outdoor, exterior
  - inside, indoor, interior
  - fan, ventilator, extractor
  - dryer, drying machine
  - sprinkler, retic, reticulation, irrigation, drip
  - verandah, veranda, porch
  - ac, split system, heat pump, mini split
  - solar panel, panel, solar, pv, solar system
  - front door, main door, entrance door
  - backyard, back yard, back garden, garden, yard
  - nana, nan, gran, granny, grandma, nanna
  - skylight, velux, roof window
  - vacuum, vac, robo vac, robot vac
  - loo, toilet, dunny, wc, lavatory, powder room
  - doorbell, calling bell
  - e bike, ebike
  - daily, today, current day
  - rainwater, rain, rain water
  - console, xbox, playstation, game console

# In a household of two, each of these is the other person.
partners: wife, husband, partner, spouse, girlfriend, boyfriend, other half, hubby, missus, fiance, fiancee

# What is in the name of the helper or sensor that knows of each occasion.
occasions:
  guests: guest, visitor, company
  asleep: sleep, sleeping, asleep, bed, bedtime, night mode
  holiday: holiday, vacation
  workday: workday, work day, working day

# The lists above whose words can be part of a name.
helpers: tag, calendar, counter, timer, helper, slider, remote, dimmer, number
name_parts: helpers, sensor_words, after_topic, any_device, inside, appliances, appliance_words, outer, speakers

# These go with the name of something detected, and say nothing of where.
sign_words: detection, event
# When one of these "goes off", it starts.
sounders: alarm, siren, buzzer, chime, feeder, horn, system
# When one of these is sent "out", it doesn't go off.
sent_out:
  open: awning
  clean: roomba, vacuum, vac, hoover, mower, robovac, robot
watered: lawn, garden, grass, yard, plant, flower, bed

# How integrations name each kind of press, in the words of their event types. A type has the first of these lines that
# it fits, and a button's earliest line for a press is the one that is used, so that one press counts once.
presses:
  - other: quadruple, quintuple, many, 4 x, 5 x, multi press 4, multi press 5, ongoing, repeat, move, step, stop, rotate
  - triple: triple, 3 x, multi press 3
  - double: double, twice, 2 x, multi press 2
  - release: long release, hold release, press release
  - hold: long, hold, held
  - single: single, multi press 1
  - single: short release
  - late: initial press, btn down
  - release: release, released, btn up
  - single: short, press, pressed, click, tap, push, toggle, on, off
# These tell neither which button it is, nor how it was pressed.
press_words: remote, button, key, press, pressed, click, tap, push, short, down, action, event, switch
tag_words: tag, nfc, sticker, qr, code
helper_kinds:
  counter: counter, count, tally
  input_number: slider, helper, number, setting, value
calendar_words: calendar, diary
# A reading with one of these in its name is taken from the forecast, with this field.
forecast_fields:
  precipitation_probability: chance of rain, rain chance, probability of rain, rain probability, chance of precipitation
  templow: forecast low, overnight low, today low, tonight low, tomorrow low, low temperature, minimum temperature
  temperature: forecast high, today high, tomorrow high, high temperature, maximum temperature, forecast temperature
  wind_speed: forecast wind
