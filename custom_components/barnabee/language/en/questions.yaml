# The words of questions.
lead: tell me, tell us, can you tell me, could you tell me, would you tell me, will you tell me, can you tell us, do you know, do you happen to know,
  would you happen to know, let me know, can you let me know, could you let me know, i want to know, i would like to know, i need to know, check,
  can you check, could you check, would you check, double check, can you double check, check on, can you check on, can you see, could you see, see, find out,
  show me, give me, read, read me, read out, read me out, read back, can you read, can you read me, could you read me, could you read, can you give me, list,
  remind me, can you remind me, i wonder, i was wondering, any idea, confirm, can you confirm, verify, can you verify, could you verify, quick question, question, report, show, can i have, can i get,
  would you mind telling me, would you mind checking, may i know, may i ask, could you read out, can you read out, i wonder if you could tell me, go through
whether: if, whether, that, to see if, and see if
wh:
  what: what, whats, whose, how, what about, how about, how much, how far, how full, how high
  which: which, which of, what all
  count: how many, how many of, number of
  where: where, whereabouts, where abouts, wears, wares, wear, where at, find, locate
  who: who, who all
  when: when, what time, at what time, what day, how long ago, when was the last time
  why: why, how come, what made, what caused
  how_long: how long, how much longer, how much time, since when, how many minutes, how many more minutes
aux:
  now: is, are, am, do, does, has, have, will, going to, going to be, will be, supposed to, supposed to be, did i leave, did we leave, have i left, have we left,
    did someone leave, did anyone leave, has anyone left, has someone left, did you leave, did the kids leave, did i remember to, did we remember to, been left, left
  past: did, was, were, last, been, has been
state:
  on: on, running, going, lit, active, enabled, activated, working, turned on, switched on, come on, came on, turn on, switch on, go on, went on, start, started, run, ran
  off: off, out, disabled, turned off, switched off, go off, went off, turn off, switch off, go out, stop, stopped
  open: open, opened, up, ajar, raised
  closed: closed, shut, close, down, drawn, lowered
  locked: locked, lock, locked up, secure, secured, lock up, bolted
  unlocked: unlocked, unlock
  armed: armed, arm, set
  disarmed: disarmed, disarm
  playing: playing
  paused: paused
  muted: muted, on mute
  home: home, at home, in, back, back home, around, in the house, get home, got home, come home, came home, arrive, arrived, get in, get back, here
  away: away, out, not home, not at home, gone, leave, left home, leave home, go out, left the house
  charging: charging, on charge
  plugged in: plugged in
  docked: docked, on the dock, on it is dock, in the dock, in it is dock, at the dock, parked
  cleaning: cleaning, vacuuming, hoovering, mowing
  unavailable: unavailable, offline, unreachable, not responding, disconnected
  low: low, needing changed, needing changing, needing replaced, needing replacing, need changed, needs changed, flat, dead, dying, running low, getting low, running out, need changing, needs changing, need replacing, needs replacing, need charging, needs charging,
    need to be changed, need to be replaced, need new, needs new, need a new, needs a new, about to die, almost dead, nearly flat, running down, need to be charged, going flat
  detected: detected, detecting, triggered, going off, wet, leaking, occupied, moving
  done: done, finished, finish, ready, complete, be done, be finished
measure:
  temperature: temperature, temperatures, how warm, how hot, how cold, how cool, how chilly, how many degrees, degrees, warm, hot, cold, chilly, freezing
  setpoint: set to, set at, set on, set for, setpoint, set point, target, target temperature, setting, upper limit, lower limit, temperature range
  humidity: humidity, how humid, how damp, humid, damp, muggy, how muggy, humidity level
  brightness: brightness, how bright, how dim
  colour: colour
  volume: volume, how loud, loud
  speed: speed, how fast, fan speed, fan mode, suction
  position: position, how open, how far open, how far up, how far down, how much open, how wide
  mode: mode, source, input, channel, app
  battery: battery, batteries, battery level, battery life, charge, charged, how charged, juice, battery percentage, battery levels
  duration: left, remaining, to go, time left, time remaining
  power: power, watts, kilowatts, electricity, wattage, power usage, power consumption, power draw, power use, electricity usage, electricity use
  energy: energy, energy usage, energy consumption, energy use, kilowatt hours, kwh
  solar: solar, solar panels, the panels, pv, solar production, solar output, solar generation, solar system output
  grid: grid, from the grid, importing
  export: exporting, to the grid, into the grid, back to the grid, feeding in
  range: range, how much range, miles of range, miles, kilometres, kilometres of range, km of range, ks of range
  tilt: tilt, tilted, tilted to, angle
  effect: effect
  preset: preset
  illuminance: light level, lux, illuminance
  carbon_dioxide: co2, carbon dioxide
  aqi: air quality
  pressure: pressure
  motion: motion, movement, occupancy
  leak: leak, leaks, water leak, water leaks, flooding
  smoke: smoke
extreme:
  least temperature: coldest, coolest, chilliest
  most temperature: warmest, hottest
  most humidity: most humid, dampest
  least humidity: driest, least humid
  least: lowest, least, emptiest
  most: highest, most, fullest
flow:
  used: using, use, used, drawing, draw, pulling, consuming, consume, consumed, burning
  made: making, make, made, producing, produce, produced, generating, generate, generated, putting out, sending, feeding, selling
# A helper or a sensor whose name ends in one of these, or in "-ed", is on when its name is true: Dog fed, Tank full.
predicate: full, empty, fed, taken, given, done, paid, ready, due, dirty, clean, asleep, awake
# Other ways to ask for one of those.
implies:
  full: need emptying, needs emptying, need emptied, need to be emptied, needs to be emptied
pronoun: he, she
topic:
  playing: song, track, listening to, watching, song is this, who sings this, who is this
person:
  any: anyone, someone, nobody
  every: everyone, we all
chatter: >-
  until, yonder, wise, turned, switched, turn, switch, put, made, inside, indoors, for the night, for tonight, the kids, should, bring, take, wear, i, we, you, me, us, there, it, got, be, get, still, yet, currently, current, presently, at present, these days, right now, now, like, looking, look, looking like,
  status, state, level, reading, reading at, value, say, saying, show, showing, doing, up to, at, to, or not, or no, even, actually, again, ever,
  needed, need, being, sitting at, about, with, much, time, then, items, item, percent, percentage, up in, exactly, all good, properly, name, called, of them, rooms, room,
  going, next, located, gone, got to, on there, so far, in total, altogether, out there, today
or: or
habit: does, do, will
not: not
