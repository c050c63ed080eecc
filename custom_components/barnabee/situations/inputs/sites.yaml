# What a sensor is on or in, by the words of its name. The first site that fits is taken.
fridge: &fridge [fridge, refrigerator, freezer, deep_freeze, chiller, kühlschrank, gefrierschrank, frigo, koelkast, vriezer]
cooker: &cooker [
  oven, hob, stove, cooker, cooktop, hotplate, grill, iron, straightener, straighteners, toaster, kettle, fryer, sauna,
]
outdoors: &outdoors [
  outside, outdoor, outdoors, exterior, external, garden, yard, backyard, patio, balcony, terrace, deck, roof, porch,
  driveway, weather, forecast, aussen, außen, garten, buiten, extérieur, exterieur,
]
vehicle: &vehicle [car, vehicle, ev, wallbox, charger]
heating: &heating [boiler, furnace, heat_pump, heating, hvac, radiator, pump, ac, air_conditioner, ventilation, pool, spa]

sites:
  air:
    - [fridge, *fridge]
    - [cooker, *cooker]
    - [pipe, [pipe, pipes, plumbing, stopcock]]
    - [vehicle, *vehicle]
    - [machine, [
        boiler, furnace, heat_pump, radiator, flow, return, supply, tank, cylinder, water, pool, spa, tub, pond, aquarium,
        washer, dryer, dishwasher, server, nas, printer, inverter,
      ]]
    - [outdoors, *outdoors]
  door:
    - [fridge, *fridge]
    - [machine, [oven, microwave, washer, washing, dryer, dishwasher, mailbox, letterbox]]
    - [outdoors, [patio, garden, balcony, terrace, deck, french, sliding, greenhouse]]
    - [entrance, [front, back, rear, side, main, garage, gate, entrance, entry, exterior, external, outside, porch, shed]]
  motion:
    - [entrance, [hall, hallway, entry, entryway, entrance, foyer, lobby, mudroom, porch, garage, corridor, stairs]]
    - [outdoors, *outdoors]
  flow:
    - [machine, *heating]
    - [machine, [air, gas]]
    - [outdoors, [garden, lawn, irrigation, sprinkler, sprinklers, hose]]
    - [pipe, [water, main, mains, shower, bath, tap, faucet, sink, toilet, pipe]]
  power:
    - [fridge, *fridge]
    - [machine, [slow_cooker, dehumidifier, server, nas, battery]]
    - [cooker, *cooker]
    - [vehicle, *vehicle]
    - [outdoors, [solar, pv, inverter, grid, export]]
    - [machine, *heating]
  battery:
    - [alarm, [smoke, fire, leak, flood, gas, co, monoxide, alarm]]
    - [vehicle, *vehicle]
    - [machine, [
        phone, iphone, pixel, galaxy, mobile, tablet, ipad, watch, laptop, macbook, headphones, earbuds, toothbrush, vacuum,
        robot, roomba, mower, bike, ups, inverter, powerwall, solar,
      ]]
# The list that each type of sensor goes by. Other measurements go by "air".
lists: {door: door, lock: door, motion: motion, flow: flow, power: power, battery: battery, battery_low: battery}
# After one of these a word names a room: the boiler room, the garden office.
rooms: [room, office, studio, cupboard, closet, flat, bedroom]
weather_integrations: [
  accuweather, aemet, buienradar, environment_canada, met, meteo_france, metoffice, nws, open_meteo, openweathermap,
  pirateweather, tomorrowio, weatherflow, weatherflow_cloud, weatherkit,
]
