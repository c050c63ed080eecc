# The evidence that an entity is no ordinary part of the house. Plurals need not be listed.

# What a vehicle is called, whatever its name.
vehicle_nouns: car, vehicle, ev, truck, van
# A name with one of these is about the place where a vehicle is kept, or what charges it.
vehicle_places: garage, car port, carport, park, parking, gate, bay, driveway, drive, shed, barn, entrance, wash, wallbox, room
# Only a vehicle has these.
vehicle_only: odometer, frunk, trunk, bonnet, tailgate, liftgate, sunroof, charge port, charging port, charge flap, driver, passenger
# With those, and a lock, a range or a location, three of these on one device make it a vehicle.
vehicle_parts: >-
  mileage, tire, tyre, boot, steering wheel, ignition, engine, fuel, sentry, valet, honk, horn, parking brake, handbrake, windscreen,
  windshield, preconditioning, climatisation, battery range, electric range, remaining range, estimated range, charge limit, cabin
# These make other things too, so the device must also have a lock, a range or a location.
vehicle_integrations: >-
  tesla_fleet, teslemetry, tessie, tesla_custom, teslamate, tesla_ble, bmw_connected_drive, cardata, volvo, volvooncall, volvo_cars,
  renault, subaru, mazda, nissan_leaf, nissan_connect, kia_uvo, ha_kia_hyundai, mbapi2020, volkswagencarnet, volkswagen_we_connect_id,
  audiconnect, myskoda, skodaconnect, seatconnect, pycupra, fordpass, toyota, toyota_na, polestar_api, rivian, lucidmotors,
  jlrincontrol, porscheconnect, stellantis_vehicles, uconnect, onstar, smartcar, smarthashtag, starline, mg_saic, byd_vehicle
vehicle_makers: >-
  tesla, bmw, volvo, renault, subaru, mazda, nissan, kia, hyundai, mercedes, volkswagen, vw, audi, skoda, cupra, ford, toyota, lexus,
  polestar, rivian, jaguar, land rover, porsche, peugeot, citroen, vauxhall, opel, fiat, jeep, chevrolet, chevy, cadillac, byd,
  model y, model 3, model x, model s

# Machines, containers and gadgets whose sensors say nothing of the room.
appliances: >-
  fridge, freezer, chiller, cooler, wine, kegerator, ice maker, oven, stove, hob, cooktop, cooker, microwave, dishwasher, washer,
  washing machine, dryer, tumble, kettle, coffee, espresso, grill, bbq, barbecue, smoker, meat, sous vide, fryer, printer, nas, server,
  router, gateway, modem, access point, ups, pc, computer, laptop, raspberry, rpi, phone, iphone, tablet, ipad, inverter, powerwall,
  charger, wallbox, evse, generator, boiler, furnace, water heater, hot water, cylinder, tank, pump, softener, pool, spa, hot tub, jacuzzi, pond,
  aquarium, terrarium, vivarium, incubator, humidor, compost, soil, plant, mailbox, letterbox, litter, feeder, toothbrush, mattress,
  range, rack, cat flap, pet flap, pet door, dog door, safe, drawer, instant pot, crock pot, bread maker, fermenter, kiln, sauna heater
# After one of those, these make it the name of a room: Server room.
room_words: room, house, cupboard, closet, shed, area, deck, side, table
# A temperature with one of these in its name is taken inside a machine, or is no reading at all.
machine_parts: >-
  cpu, gpu, soc, chip, core, processor, device temperature, internal, board, mainboard, pcb, mcu, disk, hdd, ssd, nvme, battery, nozzle,
  hotend, extruder, heatbed, chamber, cavity, compressor, coil, evaporator, condenser, flow, return, supply, inlet, outlet temperature,
  discharge, exhaust, heatsink, motor, water, pipe, target, setpoint, set point, offset, dew point, dewpoint, feels like, apparent, realfeel,
  wind chill, heat index, wet bulb, min, max, minimum, maximum, forecast
machine_integrations: >-
  synology_dsm, qnap, truenas, unraid, proxmoxve, glances, systemmonitor, system_bridge, hassio, nut, apcupsd, unifi, fritz, asuswrt,
  mikrotik, opnsense, octoprint, prusalink, bambu_lab, moonraker, ipp, brother, mobile_app, home_connect, miele, whirlpool, liebherr,
  meater, ibbq, traeger, lamarzocco, litterrobot, solaredge, fronius, enphase_envoy, powerwall, wallbox, easee, zaptec, ohme, myenergi,
  frigate, screenlogic, iaqualink, eight_sleep, plant, ge_home, electrolux, hon, anova, surepetcare, petkit, omnilogic, balboa
# These have a thermometer for the air, whatever else they are named for.
air_machines: heat pump, mini split, evaporative cooler, swamp cooler
# A sensor with one of these in its name shows that its device is a computer or a printer.
computer_parts: cpu, disk, nozzle, hotend, extruder, toner
# What people call a device, by its integration or the last word of its name.
device_nouns:
  oven stove cooker: range
  nas: synology_dsm, qnap, truenas, unraid
  3d printer: octoprint, prusalink, bambu_lab, moonraker
  car ev charger: wallbox, easee, zaptec, ohme, tesla_wall_connector
  ups: nut, apcupsd
  led strip: wled
  mower: husqvarna_automower, landroid_cloud, mammotion
  vacuum: roborock, dreame_vacuum, ecovacs, roomba
# A part of a device that is called only this works the whole device.
main_parts: power, switch, main, on, off, start, program, programme, run, press, push, trigger, button, relay, bot
# A door, a lock or a thermostat with one of these in its name is the house's, whatever it is near or works.
of_the_house: gate, window, cellar, patio, pool door, boiler, furnace, thermostat, heating
# An appliance's light with one of these in its name lights the room.
room_lights: hood, rangehood, extractor, cooktop, hob, surface, pool, spa, pond, hot tub, coffee, plant, wine, aquarium, tank

# Integrations whose switches only say how something else behaves.
setting_integrations: >-
  adaptive_lighting, circadian_lighting, flux, presence_simulation, scheduler, magic_areas, entity_controller, frigate, unifi,
  fully_kiosk, browser_mod, adguard, pi_hole, nodered
# A lock with one of these in its name is on no door.
lock_settings: child lock, kid lock, key lock, keypad lock, button lock, panel lock, control lock, cable lock, lock remote, remote lock,
  locked in, locked out, locked all
# A switch with one of those or of these in its name is a setting.
settings: >-
  adaptive, circadian, do not disturb, buzzer, beep, beeper, detection, automation, schedule, enable, enabled, disable, disabled, override,
  auto off, auto on, auto lock, mode, sync, wake word, power on, detect, record, recording, snapshot, privacy, shuffle, repeat, crossfade,
  loudness, rain delay, standby, night sound, speech enhancement, touch control, auto update
# A light or a switch with one of these in its name shows a device's status.
indicators: >-
  status, indicator, indication, led ring, ring led, light ring, display backlight, screen backlight, lcd, panel light, display light,
  button light, button backlight, keypad backlight, notification, power led, onboard led, ir led, infrared, ir light
# So does one that is called only this, on a device that is something else.
bare_indicators: led, led light, rgb light, rgb led, backlight, back light, display, screen, ring, led bar, light bar
# And one whose name ends so, after one of these.
indicator_hosts: >-
  ap, access point, router, hub, gateway, plug, socket, switch, dimmer, sensor, purifier, humidifier, camera, doorbell, thermostat, keypad,
  tablet, kiosk, speaker, satellite, voice
# A switch on a camera, a fan or a thermostat is a setting of it, unless it has one of these in its name.
loads: floodlight, flood light, spotlight, lamp, relay, outlet, socket, plug

# Integrations that show a screen or a speaker that has an integration of its own.
casting_integrations: cast, dlna_dmr, music_assistant, mass, plex, jellyfin, emby, kodi, apple_tv, androidtv, smartthings, alexa_media
# What is plugged into a TV.
streamers: chromecast, cast, dlna, apple tv, fire tv, firetv, google tv, shield, streamer, stick, tv box

# Words that never single out one of these entities, besides those for kinds and rooms.
general: >-
  temperature, humidity, battery, level, power, energy, state, mode, inside, outside, interior, exterior, indoor, outdoor, front, back,
  rear, left, right, side, main, home, house, room, opening, contact, current, on, off, and
