# The words by which facts are recognised, in lower case and without punctuation. Each entry is split at commas.
sections:
  rules: rules, rule, automations, automation, routines, behaviour, behavior, preferences, schedules, schedule, wishes
  connections: connections, connectivity, adjacency, adjacencies, doorways, connect, connects, connected, adjoining
  devices: devices, device, equipment, appliances, gadgets, hardware, inventory
  utilities: utilities, utility, providers, provider, suppliers, supplier, bills
  people: >-
    people, household, residents, family, occupants, members, inhabitants, who, persons, housemates, roommates,
    flatmates, adults, kids, children, parents
  rooms: rooms, areas, layout, spaces, floorplan, plan, structure
  floors: floors, levels, storeys, stories
  basics: basics, basic, facts, general, about, overview, settings, location, details, information, info, profile
  notes: notes, comments, introduction, intro, todo, ideas
section_filler: >-
  our, my, the, and, smart, home, house, homes, of, list, in, lives, live, here, us, key, which, how, what, is, are,
  where, floor, room, locations, places, placement, service, services, energy, other, misc, miscellaneous, by, this, s
topics: >-
  safety, security, comfort, convenience, lighting, lights, heating, cooling, climate, notifications, alerts, savings,
  saving, general, short, brief, summary, detail, particular, addition, reference, example, now, record, you, barnabee,
  everyone, whole
labels:
  location_name: name, home name, house name, name of the house, name of the home
  place: location, address, city, town, where, where we live, home location, home address, place, region, we live in
  country: country
  coordinates: coordinates, coords, gps, gps coordinates, position, lat long, lat lon, lat lng, latitude and longitude, latitude longitude
  latitude: latitude, lat
  longitude: longitude, lon, long, lng
  elevation: elevation, altitude
  time_zone: time zone, timezone, tz, time, local time
  unit_system: >-
    units, unit, unit system, system of units, measurements, measurement, measurement system, units of measurement,
    units of measure, temperature, temperatures, temperature unit, temperature units, preferred units
  currency: currency
  aside: language, pets, pet, dog, dogs, cat, cats, type, home type, house type, size, built, postcode, zip, zip code, state
utilities: >-
  electricity, electric, electrical, power, energy, gas, natural gas, water, sewer, sewage, internet, broadband, isp,
  trash, garbage, rubbish, waste, recycling, bins, heating oil, oil, propane, solar, phone, district heating
utility_filler: our, my, the, and, provider, providers, supplier, company, utility, service, collection, both, all
units_filler: >-
  we, i, use, uses, using, prefer, like, want, work, think, measure, show, display, everything, all, in, the, our, my,
  are, is, be, should, units, unit, system, degrees, temperature, temperatures, measurements, for, and, please, here,
  house, home, us, c, f, metric, celsius, centigrade, imperial, fahrenheit, customary, american, miles, kilometres,
  kilometers, with, go
people_filler: >-
  my, our, his, her, their, the, a, two, three, four, five, little, eldest, oldest, youngest, older, younger, teenage,
  year, years, old, named, called, us, of
not_in_names: >-
  is, are, was, were, be, has, have, had, do, does, can, on, off, at, in, would, should, must, we, i, you, it, they, this, that,
  which, who, not, no, to, with, for, from, very, too, there, here, when, if
roles: >-
  wife, husband, partner, spouse, girlfriend, boyfriend, fiance, fiancee, son, sons, daughter, daughters, kid, kids,
  child, children, baby, toddler, teenager, twins, mother, father, mom, mum, dad, parents, brother, sister, roommate,
  roommates, housemate, housemates, flatmate, flatmates, lodger, nanny, adult, adults, owner, owners, boys, girls, friend
pets: dog, dogs, cat, cats, puppy, kitten, pet, pets, rabbit, hamster, parrot, fish, labrador
rooms: >-
  room, bedroom, bathroom, kitchen, kitchenette, hall, hallway, landing, lounge, study, office, den, garage, porch,
  garden, yard, backyard, patio, deck, terrace, balcony, basement, cellar, attic, loft, pantry, larder, laundry,
  utility, closet, cupboard, wardrobe, toilet, wc, loo, cloakroom, ensuite, en suite, suite, bath, nursery, playroom,
  mudroom, sunroom, conservatory, foyer, entry, entryway, entrance, corridor, stairs, staircase, stairway, stairwell,
  workshop, shed, gym, library, studio, driveway, drive, carport, greenhouse, snug, veranda, sauna, cinema, theater,
  theatre, nook, diner, lobby, vestibule, courtyard, area, scullery, lawn, barn, coop, stable, stables, outhouse,
  annex, annexe, summerhouse, boathouse, henhouse, woodshed, polytunnel, cabin, gazebo, orchard, paddock, kennel
# These say what a room is like, and not which room it is.
room_describers: little, small, tiny, big, large, huge, spacious, cosy, cozy, lovely, nice, sunny, narrow, long, separate, handy
floors: >-
  upstairs, downstairs, ground, basement, attic, loft, cellar, mezzanine, lower ground
outdoors: >-
  outside, outdoors, outdoor, exterior, grounds, outdoor areas, outside areas, outbuildings, outbuilding, out buildings,
  other buildings, buildings
same_rooms:
  - living room, lounge, sitting room, front room
  - hall, hallway, entrance hall, entryway, foyer, entrance
  - office, study, home office
  - master bedroom, primary bedroom, main bedroom, our bedroom, bedroom
  - utility room, laundry room, laundry
  - garden, back garden, backyard, yard
  - toilet, wc, loo, cloakroom, powder room
levels:
  -1: basement, cellar, lower ground
  0: ground, downstairs, main
countries:
  US: usa, us, u s, u s a, america, united states of america
  GB: uk, u k, united kingdom, great britain, britain, england, scotland, wales, northern ireland
  NL: holland, the netherlands
  DE: deutschland
  KR: south korea
regions:
  US: >-
    alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida, hawaii, idaho, illinois,
    indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi,
    missouri, montana, nebraska, nevada, new hampshire, new jersey, new mexico, new york, north carolina, north dakota,
    ohio, oklahoma, oregon, pennsylvania, rhode island, south carolina, south dakota, tennessee, texas, utah, vermont,
    virginia, washington, west virginia, wisconsin, wyoming
  CA: ontario, quebec, british columbia, alberta, manitoba, saskatchewan, nova scotia, new brunswick
  AU: new south wales, nsw, queensland, tasmania, western australia, south australia
# The first zone is proposed when the home is in none of them. A name that ends in "?" has no obvious first choice.
zones:
  pacific, pst, pdt, pt: America/Los_Angeles, America/Vancouver, America/Tijuana
  mountain, mst, mdt: America/Denver, America/Phoenix, America/Edmonton, America/Boise
  central, cst, cdt: America/Chicago, America/Winnipeg, America/Regina, America/Mexico_City
  eastern, est, edt, et: America/New_York, America/Toronto, America/Detroit, America/Indiana/Indianapolis
  atlantic: America/Halifax, America/Puerto_Rico
  alaska, akst: America/Anchorage
  hawaii, hst: Pacific/Honolulu
  uk, british, bst, gmt, greenwich: Europe/London, Europe/Dublin, Europe/Lisbon
  central european, cet, cest: >-
    ?, Europe/Berlin, Europe/Paris, Europe/Amsterdam, Europe/Madrid, Europe/Rome, Europe/Stockholm, Europe/Warsaw,
    Europe/Brussels, Europe/Vienna, Europe/Zurich, Europe/Oslo, Europe/Copenhagen, Europe/Prague, Europe/Budapest
  eastern european, eet, eest: "?, Europe/Helsinki, Europe/Athens, Europe/Bucharest, Europe/Kyiv, Europe/Sofia, Europe/Riga"
  australian eastern, aest, aedt: "?, Australia/Sydney, Australia/Melbourne, Australia/Brisbane, Australia/Hobart"
  new zealand, nzst, nzdt: Pacific/Auckland
  india, indian: Asia/Kolkata
  utc: UTC, Etc/UTC
