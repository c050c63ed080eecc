# What a request is about, when the grammar can't say. These choose a model's context, and never cause an action.

# Each cue has the words that suggest it, and its things: kinds from names.yaml, domains, or domain.device_class.
# A cue that is `wide` looks beyond the room. A few words are from other languages, which always go to a model.
cues:
  - things: light
    words: >-
      dark, darker, darken, darkness, bright, brighter, brighten, brightness, brightest, dim, dimmer, dimmed, gloomy,
      dingy, blinding, dazzling, illuminate, lit, lighter, can not see, pitch black, colour, white, red, green, blue,
      yellow, orange, purple, pink, kelvin, cosy, cozy, romantic, mood, ambience, harsh, eye, read, reading, headache,
      licht, lichter, lampe, lampen, dunkel, lumiere, luz, luce, luci, lampara, lampada, verlichting, lys, ljus,
      swiatlo, svetlo, свет, 灯
  - things: shade
    words: >-
      glare, sun, sunlight, sunshine, daylight, privacy, draw, blackout, rollladen, rollo, jalousie, vorhang, volet,
      rideau, persiana, cortina, tapparella, gordijn, rolluik, roleta, 窗帘
  - things: thermostat, heating, heater, cooling
    wide: true
    words: &climate >-
      cold, colder, coldest, chilly, freezing, nippy, frozen, shivering, warm, warmer, warmest, warmth, hot, hotter,
      hottest, boiling, roasting, sweating, sweltering, baking, toasty, cool, cooler, coolest, temperature, degrees,
      thermostat, heating, heat, ac, setpoint, celsius, fahrenheit, heizung, kalt, temperatur, chauffage, froid, chaud,
      calefaccion, frio, calor, temperatura, riscaldamento, verwarming, 空调, 温度
  - things: sensor.temperature, sensor.humidity
    words: *climate
  - things: fan
    words: >-
      stuffy, hot, boiling, roasting, sweating, sweltering, breeze, airflow, ventilate, steamy, steam, smelly, stink,
      smell, oscillate, ventilator, ventilateur, ventilador, 风扇
  - things: sensor.humidity, humidifier, dehumidifier
    words: humid, humidity, damp, muggy, dry, mould, mold, condensation, steamy
  - things: sensor.carbon_dioxide, sensor.pm25, sensor.aqi, sensor.volatile_organic_compounds
    words: air quality, stuffy, co 2, carbon dioxide, pollution
  - things: lock, cover.garage, cover.gate, cover.door, binary_sensor.door, binary_sensor.window, binary_sensor.garage_door,
      binary_sensor.opening, alarm
    wide: true
    words: >-
      secure, secured, security, safe, lock up, locked up, burglar, intruder, break in, left open, anything open,
      what is open, leaving, heading out, going out, good night, goodnight, going to bed, off to bed, bedtime, tur, schloss,
      porte, puerta, porta, deur, fenster, fenetre, ventana, 门
  - things: lock
    wide: true
    words: locked, unlock, unlocked, locking, unlatch, let in, let the, let me in, let them in, let him in, let her in
  - things: alarm
    wide: true
    words: arm, armed, disarm, disarmed
  - things: binary_sensor.window, cover.window
    words: draught, draughty, draft, drafty
  - things: light, fan, player
    words: >-
      leaving, heading out, going out, good night, goodnight, going to bed, off to bed, bedtime, left on, still on,
      what is on, anything on, is running
  - things: person
    wide: true
    words: >-
      who is home, who is in, who is out, who is at, who is here, who is away, who is not, who is still, anyone, someone,
      everyone, nobody, whereabout, where is, where are, the family, at home, home yet, at work, at school,
      arrive, arrived, alone, zuhause
  - things: player
    words: >-
      play, playing, pause, paused, unpause, resume, skip, next, previous, rewind, volume, loud, louder, quiet, quieter,
      softer, mute, unmute, silence, hush, noise, noisy, racket, hear, listen, listening, watch, watching, album,
      artist, singing, channel, keep it down, turn it up, turn it down, turn that down, phone call, on the phone, musik, fernseher,
      musique, musica, muziek, 音乐, 电视
  - things: weather
    wide: true
    words: &weather >-
      weather, forecast, rain, raining, rainy, umbrella, snow, snowing, sunny, cloudy, wind, windy, storm, frost, coat,
      jacket, sunscreen, wear, cold outside, hot outside, warm outside, like outside, temperature outside,
      outside temperature, nice out, nice day, outside today, cold out, warm out, hot out, wetter, regen, meteo, tiempo, pluie, lluvia, 天气
  - things: vacuum
    wide: true
    words: clean, cleaning, vacuuming, hoovering, sweep, mop, dock, crumb, dusty, dirty, mess, charger, base
  - things: mower, sprinkler
    wide: true
    words: mow, lawn, grass, plant, flower bed, water the
  - things: todo
    wide: true
    words: buy, bought, add, out of, we need, need more, run out, ran out, remind, cross off, tick off, check off, mark, tick, errand
  - things: calendar
    wide: true
    words: appointment, event, meeting, plan, planned, busy, free, coming up, happening, on today, on tomorrow, this week
  - things: sensor.battery, binary_sensor.battery
    wide: true
    words: battery, charge, charged
  - things: sensor.power, sensor.energy
    words: electricity, energy, watt, kilowatt, consumption, how much power, using
  - things: binary_sensor.moisture
    wide: true
    words: leak, leaking, flood, flooding, flooded, wet
  - things: valve.water
    wide: true
    words: leak, leaking, flood, flooding, burst
  - things: binary_sensor.smoke, binary_sensor.gas, binary_sensor.carbon_monoxide
    wide: true
    words: smoke, burning, gas, carbon monoxide
  - things: binary_sensor.motion, binary_sensor.occupancy, binary_sensor.presence
    words: motion, movement, occupied, empty, anyone in, someone in

# With nothing else to go on, a room means these, and "everything" means what can be switched or, after a word for
# moving, moved. A bare number is likeliest a temperature.
fallback:
  room: light, switch, fan, cover, valve, player, thermostat
  switched: light, fan, player, switch
  moved: cover
  numbered: thermostat
everything: everything, anything, all, the lot, stuff, the rest, the house, alles, tout
moving: open, close, closed, raise, lower, shut

# These need no entity at all.
clock: timer, countdown, stopwatch, what time, the time, the date, what day, what date, what year, what month

# These reach beyond the speaker's room.
everywhere: all, every, any, which, house, everywhere, anywhere, whole, how many, home, everything, anything, other, the rest, alle
pointing: it, them, that, those, these, they, again, too, also, same, other, back, instead, there, more, bit
joining: and, then, also, plus, while, und, et
excepting: except, but, apart from, other than, besides, excluding, aside from, leave, keep, bar, save for, not the, minus, not including, without

# Which things come first when there are too many: those that the words would change, or ask about.
active_first: "off, out, close, shut, lock, kill, stop, pause, dim, down, still, left, which, any, anything, what, how many"
idle_first: "on, open, start"

# A verb like these shows that a word from a name is meant as that name.
acting: >-
  turn, switch, put, set, start, stop, run, activate, open, close, shut, press, enable, disable, make, toggle, kill,
  trigger, on, off, boil, brew
asking: what, who, why, where, which, when is, when was, when did, how, tell me, explain, is there, do you know

# Too common to point at a name, unless the whole name is said.
common: >-
  the, a, an, my, our, your, of, in, on, off, at, to, for, from, by, with, up, down, out, over, and, or, but, if, so, not,
  no, yes, is, are, am, was, were, be, been, do, does, did, have, has, had, can, could, would, will, should, shall, may,
  might, i, me, we, us, you, it, he, she, him, her, they, them, this, that, these, those, there, here, what, which, who,
  when, where, why, how, please, thanks, thank, hey, hi, hello, okay, just, now, then, too, also, very, really, quite,
  bit, little, much, many, more, less, some, any, all, every, both, turn, put, set, get, got, make, let, go, going, want,
  need, like, tell, say, know, think, give, take, keep, leave, start, stop, open, close, shut, time, good, about, again,
  still, right, way, percent, degrees, minute, hour, second, today, tomorrow, room, house, home, thing, something, mind,
  as, than, well, sure, um, uh, er, done, level, half, full, 1, everything, anything
