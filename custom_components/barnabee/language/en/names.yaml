# How people name things and places. Plurals need not be listed.

# The words for each kind of thing. A thing has the kinds of its domain and device class (below), and a plug or
# switch also has the kind that its name ends in.
kinds:
  light: light, lighting, bulb, lightbulb
  lamp: lamp
  switch: switch, relay
  plug: plug, socket, outlet, plug socket, power point
  fan: fan
  cover: cover
  shade: blind, curtain, shade, shutter, drape, awning, roller, window covering
  door: door
  garage: garage, garage door
  gate: gate
  window: window
  lock: lock, deadbolt, door lock, bolt
  valve: valve, tap, faucet
  water: water, water supply, water main, main water, stopcock
  sprinkler: sprinkler, irrigation, watering
  thermostat: thermostat, climate, hvac, stat
  heating: heating, heat, central heating, furnace, boiler, radiator
  heater: heater
  heat_pump: heat pump, mini split, split system
  cooling: ac, cooling, air
  player: player, media, media player, music, song, track, tune, audio, sound, playback, radio, podcast, playlist
  speaker: speaker, stereo, hifi
  tv: tv, show, movie, film, video, episode, programme
  vacuum: vacuum, hoover, vac, robot, roomba, cleaner, vacuum cleaner, robovac, robotic vacuum, irobot
  mower: mower, lawn mower, lawnmower
  humidifier: humidifier
  dehumidifier: dehumidifier
  water_heater: water heater, hot water
  siren: siren
  counter: count
  scene: scene
  script: script, routine
  button: button
  list: list
  shopping: shopping, grocery, shop
  chores: to do, task, chore, job
  alarm: alarm, security system, alarm system, security, burglar alarm, house alarm, security alarm
  sensor: sensor, detector
  person: person, people
  calendar: calendar, diary, schedule, agenda

# Kinds by domain, or by domain and device class. The more exact line wins.
kinds_of:
  light: light
  switch: switch, plug
  input_boolean: switch
  fan: fan
  cover: cover, shade
  cover.garage: cover, door, garage
  cover.door: cover, door
  cover.gate: cover, gate
  cover.window: cover, window
  cover.damper: cover
  lock: lock, door
  valve: valve
  climate: heat_pump, thermostat, heating, cooling
  media_player: player, speaker
  media_player.tv: player, tv
  vacuum: vacuum
  lawn_mower: mower
  humidifier: humidifier
  humidifier.dehumidifier: dehumidifier
  water_heater: water_heater
  siren: siren
  counter: counter
  scene: scene
  script: script
  button: button
  input_button: button
  todo: list
  alarm_control_panel: alarm
  sensor: sensor
  binary_sensor: sensor
  binary_sensor.door: sensor, door
  binary_sensor.garage_door: sensor, door, garage
  binary_sensor.window: sensor, window
  person: person
  calendar: calendar

# The kinds that a name can give, by domain.
kinds_by_name:
  button: garage, gate, door
  switch: garage, gate, door, light, lamp, fan, tv, sprinkler, water, humidifier, dehumidifier, heating, heater, cooling, water_heater
  light: lamp
  climate: heater
  valve: water, sprinkler
  media_player: tv
  cover: garage, door, gate
  lock: gate
  binary_sensor: door, window, gate
  todo: shopping, chores

# A valve with one of these in its name is of that kind.
valve_words:
  sprinkler: lawn, zone, drip, garden, hose, yard, bed, patch, veggie, vegetable, orchard, planter, grass
  water: shut off, main, supply

# A thermostat with one of these in its name or its model serves one room, and one with one of those the house...
room_units: radiator, trv, trvzb, mini split, split, ac, heat pump, heater, underfloor, floor heating, heated floor, towel, fireplace, sensibo
central: thermostat, heating, furnace, boiler, hvac, ecobee, nest, honeywell
# ...unless it is named for one of these.
side_rooms: garage, workshop, shop, shed, barn, studio, casita, annex, cottage, cabin, greenhouse, conservatory, sunroom, bathroom, bath, ensuite,
  bedroom, guest, office, study, basement, attic, loft
# A cover that has no class and one of these in its name is no blind.
other_covers: desk, projector, projection, lift, pool, vent, damper, bed, hatch, flap

# A name that ends in one of these is a light.
light_words: >-
  lantern, sconce, chandelier, pendant, spot, led, led strip, light strip, lightstrip, candle, uplighter, downlighter

# A switch with one of these after "light" or "fan" is a setting, or another device.
features: >-
  mode, lock, timer, motion, sensor, auto, automation, automatic, detection, effect, indicator, schedule, override, enable, enabled, sync,
  control, sleep, adaptive, adapt, show, heater, update, status, alert, notification, sound, beep, display, oscillation, boost, reverse, on, off

# Half the names of scenes and scripts have one of these, so by itself it names none.
vague: time, night, day, mode, good, all, home, house, on, off, up, down

# Words that carry no part of a name.
empty: the, a, an, my, our, of, smart

# A thing answers to its name without these at the end.
trailing: >-
  plug, socket, outlet, switch, relay, lock, deadbolt, sensor, contact, opener, controller, control, dimmer, bulb,
  module, scene, script, list, button, group, wifi, zigbee, z wave, zwave, matter, mini, pro, plus, smoke detected, leak detected, enabled, toggle

# An entity with one of these for a name is called by its device's name too, or by that alone.
generic: >-
  battery, battery level, battery low, lock, door lock, thermostat, climate, temperature, humidity, power, energy, switch, light, cover,
  valve, door, window, opening, contact, motion, occupancy, moisture, leak, smoke, state, status, media player
says_nothing: opening, contact

# A thing also answers to its name without the maker, and without what follows the maker.
vendors: >-
  hue, philips, ikea, tradfri, fyrtur, shelly, aqara, tuya, sonoff, tp link, tapo, kasa, zooz, govee, lifx, wiz, yale,
  schlage, august, kwikset, nuki, sonos, nest, ecobee, tado, hive, honeywell, lutron, caseta, leviton, meross, wemo,
  xiaomi, yeelight, nanoleaf, sengled, wyze, ring, eufy, samsung, lg, sony, roku, bose, myq, chamberlain, somfy,
  switchbot, fibaro, innr, osram, ledvance, inovelli, ge, zb, esphome, tasmota, wled, roborock, dyson, rachio, moen

# Each line names one sort of thing or place. The words are tried in turn when those that were said match nothing.
synonyms:
  - ceiling light, big light, main light, overhead light, top light, ceiling lamp, overhead
  - bedside, nightstand, bed side, night stand, night table
  - floor lamp, standing lamp, standard lamp, tall lamp
  - spotlight, spot, downlight, recessed light, can light, pot light
  - under cabinet, under cupboard, worktop, counter, countertop, cabinet
  - fairy light, string light, twinkle light, festoon light
  - christmas, xmas
  - coffee maker, coffee machine, coffee pot, espresso machine, coffee
  - washing machine, washer, laundry, wash, washing
  - tumble dryer, dryer, drier
  - extractor, extractor fan, exhaust fan, vent fan, exhaust, vent
  - towel rail, towel warmer, towel rack, towel heater, towel radiator
  - electric blanket, heated blanket
  - space heater, heater
  - air purifier, purifier, air filter, air cleaner
  - fish tank, aquarium, tank
  - hot tub, spa, jacuzzi
  - hot water, hot water tank, hot water cylinder, water cylinder
  - fireplace, fire
  - computer, pc, desktop
  - phone, iphone, mobile, cell phone
  - detection, detect
  - camera, cam
  - kettle, jug
  - vegetable, veggie, vege, veg
  - sofa, couch, settee
  - stove, hob, cooktop
  - ice maker, ice machine, ice
  - fridge, fridge freezer
  - back door, rear door
  - front door, main door, entrance door
  - patio door, sliding door, slider, french door
  - holiday, vacation
  - house mode, home mode
  - bedtime, bed time, good night, goodnight
  - leak, water leak, flood, moisture
  - motion, movement, occupancy, presence
  - mum, mom, mother, mummy, mommy
  - dad, father, daddy
  - grandma, granny, gran, nan, nana, grandmother
  - grandpa, grandad, granddad, grandfather
  - kid, child, children
  - north, n
  - south, s
  - east, e
  - west, w
  - charge, charging, charger
  - trunk, boot, tailgate
  - lamp, light

# In a room that has nothing called so, a ceiling light is one of these.
overhead: downlight, spotlight, spot, can, recessed light, chandelier, pendant

# The same for the choices that a device offers.
choice_synonyms:
  - playstation, playstation 5, ps 5, playstation 4, ps 4
  - prime video, amazon prime, amazon prime video
  - disney and, disney plus, disney
  - boost, high demand, performance
  - eco, economy, energy saving, energy saver
  - colorloop, colour loop
  - max, maximum

rooms:
  - living room, lounge, sitting room, front room, family room, living area, lr
  - hall, hallway, corridor, passage
  - entry, entryway, entrance, foyer, entrance hall, front hall
  - bathroom, bath, washroom, restroom
  - toilet, loo, wc, powder room, half bath, cloakroom
  - bedroom, bed room, br
  - master, main, primary
  - guest room, spare room, guest bedroom, spare bedroom
  - office, study
  - dining room, dining area, dr
  - laundry room, laundry, utility room, utility
  - garden, yard
  - backyard, back yard, back garden, out back
  - front yard, front garden, out front
  - basement, cellar
  - attic, loft
  - ensuite, en suite, on suite
  - nursery, baby room
  - driveway, drive
  - playroom, play room

# These are never taken for a slip of another word, so that a room that isn't there stays missing.
other_places: >-
  kitchen, garage, porch, patio, deck, shed, pool, gym, den, bar, barn, conservatory, balcony, terrace, landing,
  pantry, closet, library, workshop, studio, sauna, stair, mudroom, sunroom, greenhouse, cinema, theater, side, pond
# Nor are these: "the tablet" is not Dining table.
other_things: tablet, toaster, printer, router, monitor, blender, mixer, shaver, laptop, kettle, cooker, candle, camera
outdoors: garden, yard, backyard, porch, patio, deck, driveway, drive, terrace, balcony, outside, outdoor, exterior, pool
outside: outside, outdoor, exterior, external

# The level that a floor's name implies. "First floor" is the ground floor where no other name is.
levels:
  -1: basement, cellar, lower level, lower ground
  0: ground, main, downstairs, lower
  1: first, 1, upstairs, upper
  2: second, 2
  3: third, 3
  9: top, attic, loft
floor_words: floor, level, storey, story

# "Everything" and "all the lights" leave out switches and fans that are named for these.
protected: >-
  fridge, freezer, pump, sump, medical, cpap, oxygen, concentrator, ventilator, dialysis, router, modem, network, wifi,
  internet, server, nas, poe, ethernet, access point, hub, gateway, ups, aquarium, fish tank, incubator, home assistant,
  heat lamp, heat mat, basking, brooder, terrarium, vivarium, reptile, gecko, tortoise, grow light, grow lamp, baby monitor,
  washing machine, washer, tumble dryer, dishwasher, boiler, 3d printer, car charger, ev charger, wallbox, rack, nvr, radon, mvhr, erv, hrv
