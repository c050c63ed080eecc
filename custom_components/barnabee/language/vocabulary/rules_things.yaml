# What sensors measure and detect. Plurals need not be listed.

# The words for a reading, by device class.
measures:
  temperature: temperature, thermometer
  humidity: humidity, relative humidity, rh, hygrometer, dampness
  illuminance: illuminance, light level, lux, ambient light, brightness, light sensor, luminance, daylight level
  power: >-
    power, wattage, power draw, draw, power consumption, power usage, power use, consumption, load, usage,
    electricity use, electricity usage
  energy: energy, energy use, energy usage
  battery: battery, battery level, charge, state of charge, battery charge
  carbon_dioxide: co 2, carbon dioxide
  pm25: pm 2.5, pm 25, particulate, fine dust, particulate matter
  aqi: aqi, air quality, air quality index
  moisture: moisture, soil moisture, soil
  wind_speed: wind, wind speed, gust, wind gust
  volatile_organic_compounds: voc, tvoc
  sound_pressure: noise, noise level
  price: price, tariff, rate, cost
  volume: volume
  setpoint: setpoint, set point, target, target temperature, set temperature
# The device classes that a unit can belong to, likeliest first.
units:
  percent: humidity, battery, moisture
  degrees: temperature
  celsius: temperature
  fahrenheit: temperature
  lx: illuminance
  W: power
  kW: power
  kWh: energy
  ppm: carbon_dioxide, carbon_monoxide, volatile_organic_compounds_parts
  µg/m³: pm25, pm10, volatile_organic_compounds
  mph: wind_speed, speed
  km/h: wind_speed, speed
  m/s: wind_speed, speed
  kn: wind_speed, speed
  dB: sound_pressure
# How much of the first unit of its group each unit is.
scales:
  - {W: 1, kW: 1000}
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
absence: >-
  last motion, last movement, last activity, last detected motion, last detected movement, inactivity, stillness,
  vacancy
# Words that say no more than "sensor".
sensor_words: sensor, detector, alarm, level, reading, monitor, meter, probe, value, status, state, percentage
after_topic: upstairs, downstairs, outside, outdoors, inside, indoors, button, detection, press, ring, event
any_device: device, sensor, gadget, thing, battery powered device, battery device, smart device
situation: situation, unusual, odd, strange, suspicious, weird, anomaly, unusual activity
inside: indoor, inside, interior, internal, house, room

# What a status sensor says.
finished: finished, finish, done, complete, completed, end, ended, clean, program_ended
working: running, run, washing, drying, active, in_use, on, printing
# These draw power in cycles, so their plugs are on whether or not they are running.
appliances: washing machine, washer, dryer, drier, dishwasher, laundry, washing, wash, dish, printer
appliance_words: cycle, load, programme, program, run, job, print
same_appliance:
  - dishwasher, dish, dish washer
  - washing machine, washer, laundry, washing, wash, clothe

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
asleep: sleep, sleeping, asleep, bed, bedtime, night mode
# Things that are started in the morning, when a rule says only "at 7".
morning_things: >-
  coffee, kettle, espresso, sprinkler, irrigation, towel, radio, boiler, heating, thermostat, water heater, hot water,
  heat

# The states of a weather entity.
weather:
  rain: rainy, pouring, lightning-rainy, snowy-rainy
  snow: snowy, snowy-rainy
  sunny: sunny
  cloudy: cloudy
  storm: lightning, lightning-rainy, hail
  fog: fog

# These raise the reading that they are switched by. Anything else lowers it.
raisers: heater, heating, heat, radiator, humidifier, boiler, sprinkler, irrigation, mister, thermostat

# Who is meant by one of these, as in "tell Dad", has to be asked.
relatives: >-
  mom, mum, mommy, mummy, mother, dad, daddy, father, son, daughter, brother, sister, grandma, granny, gran, nan, nana,
  grandpa, grandad, roommate, flatmate, housemate, nanny, babysitter, neighbour, neighbor, landlord

# A remark with one of these may limit or widen the rule, so it is never set aside as a mere reason.
qualifying: >-
  holiday, holidays, term, christmas, easter, eve, fortnight, fortnightly, alternate, monthly, biweekly, random,
  randomly, gradually, slowly, whichever, too, also, well, instead, though, however, same, ditto, likewise, count,
  counts, exempt, exception, excluded, apply, applies, ignore, fine, okay, alone, unless, override, matter, include,
  included, includes, opposite, reverse, vice

# Tried when a phrase matches nothing, after the synonyms in names.yaml.
other_names:
  - baby, nursery
  - stair, stairway, staircase, stairwell
  - freezer, deep freeze, deep freezer, chest freezer
  - fridge, icebox
  - car, ev, electric car
  - charger, wallbox, charging
  - geyser, water heater, immersion, immersion heater, hot water, boiler
  - water, main water, main, water main, stopcock, shutoff, shut off valve, main valve
  - sound machine, white noise, white noise machine, noise machine
  - straightener, hair straightener, flat iron
  - floodlight, flood light, security light
  - outside, outdoor, exterior
  - inside, indoor, interior
  - fan, ventilator, extractor
  - dryer, drying machine
  - sprinkler, retic, reticulation, irrigation, drip
  - verandah, veranda, porch
  - ac, split system, heat pump, mini split
  - solar panel, solar, pv, solar system
  - console, xbox, playstation, game console

# Where a clause has one of these verbs or states, the others add nothing to it: "arrives home", "shut off".
takes_in:
  alarm: home, off
  armed: away, home, on
  arrive: enter, home
  asleep: up
  brighten: up
  clean: on, run
  clear: detect
  closed: down
  cold: out
  cool: down, on
  dim: down, low, on
  dock: arrive, home, off, stop
  empty: detect
  enter: out, up
  finish: up
  first: arrive, enter, home
  flash: on
  freezing: out
  heat: on, up
  high: on, run, up
  home: enter
  hot: out
  leave: away, home, off, out
  locked: down, up
  low: detect, down, on, run
  move: detect, enter, up
  off: closed, out
  on: alarm
  open: detect, up
  play: on
  rain: out
  ring: enter
  run: on, out
  sunny: out
  up: on
  wet: detect

# States and verbs that can't be ordered.
only_facts: >-
  finish, offline, online, stuck, wet, dark, daylight, rain, snow, sunny, cloudy, storm, fog, hot, cold, freezing,
  humid, windy, clear, empty, occupied, asleep, move, enter, first, last, alone, guests, idle, follow
