# The words of commands. A value is a verb, then perhaps a setting or the kind of thing that it implies.

# What may come before a request.
lead: >-
  can you, could you, would you, will you, can we, could we, can i, could i, may i, may we, shall we, would you mind,
  do you mind, mind, would you be so kind as to, would you be kind enough to, would you be able to, are you able to,
  do you think you could, do you think you can, any chance you could, any chance you can, is it possible to,
  would it be possible to, i wonder if you could, i was wondering if you could, i wonder if you would,
  i wonder if you would mind, i wonder whether you could, i wonder if you might, i would be grateful if you could,
  i would be grateful if you would, i would appreciate it if you could, i would appreciate it if you would,
  it would be great if you could, it would be nice if you could, if you could, might you, might i ask you to,
  may i ask you to, could i ask you to, can i ask you to, could i trouble you to, can i get you to, could i get you to,
  i want you to, i need you to, i would like you to, i am going to need you to, i would like to, i want to, i need to,
  we need to, we want to, i wish to, i would love to, you can, you may, let us, go ahead and, go on and, go and, go,
  try and, try to, why do not you, why not, how about you, do not forget to, remember to, be sure to, make sure to,
  make sure you, time to, it is time to, better, you would better, please to, do, you, need you to, i request you to,
  won't you, i said, would you ever, could you ever, i wonder would you, i wonder could you, i wonder would you mind,
  would you be so good as to, would you be good enough to, might be an idea to, it might be an idea to,
  it might be best to, it would be no harm to, you might, you might as well, we may as well, we might as well,
  we had better, we would better, i think you can, i think we can, i think we will, we can, help me, help me to,
  help to, help, can help me, can help, can, could, pls help to, be so kind as to, be so good as to,
  i would be obliged if you would, i would be glad if you would, how about, how about we, what say we,
  i am asking you to, i do not suppose you could, i do not suppose you would mind, i suppose you could,
  i suppose we would better, is there any chance you could, is there any way you could, any way you can, you could not,
  reckon you could, do you reckon you could, think you could, do not suppose you could, do not suppose you would,
  i do not suppose you would, fancy, be a legend and, be a star and, be a hero and, be a champ and, be an angel and,
  be a good lad and, be a darling and, is possible to, it is possible to, possible to, do the needful and,
  kindly do the needful and, you mind, want to, you want to, do you want to, can you not just, might as well,
  may as well, i might as well, best, i guess you can, i guess we can, feel free to, would you be willing to,
  would you care to
want: >-
  i will be needing, we will be needing, i will need, i think i will have, i think we will have, we will have,
  i would not mind, i want, i need, i would like, i would love, we want, we need, we would like, i will have,
  i will take, i could use, i could do with, we could use, we could do with, i am going to need, i fancy, want, need,
  can i have, can i get, could i have, could i get, can we have, can we get, could we have, could we get, may i have,
  give me, give us, let us have, let there be, any chance of, make sure, make sure that, ensure, ensure that, see that,
  time for, it is time for, i would not mind having, we would not mind, i would not say no to, i would like to have,
  i want to have, it would be nice to have
be: is, are, be, to be, gets, get, turned, switched, put, powered, set, being
ought: needs, need, needs to be, need to be, needs to go, need to go, needs to come, need to come, has to be, have to be, can go, can come, could go, could come, may as well go,
  wants, could do with, could do with being, could use
keep: leave, keep  # Only with a time or a temperature: "leave it on for an hour", "keep it at 20 degrees".
# Said to people far more often than to a house. They count only where "it" or the device is known.
idiom: get up, get down, go up, go down, go home, go to bed, clean up, put it down, take it down, bring it up, pull it up, play nice, move up, let up, give up

verb:
  set: >-
    turn, switch, put, make, set, change, get, have, bring, pop, stick, flick, flip, whack, knock, bump, adjust, move, take, pull, push,
    roll, power, crank, kick, nudge, dial, tune, let us get, throw, chuck, bung, slap, fix, swap, alter, wind, slide, let, tell, ask, jack, pump,
    ramp, bob, shave, give, cut, ease, tick, click, blast, go, turning, switching, putting, making, setting, changing, getting, bringing, popping,
    sticking, flicking, flipping, adjusting, pulling, bumping, knocking, rolling, select, choose, use, send, do, tweak, reset, shift, place
  reset: reset
  set volume: speak, talk
  set tilt: tilt, angle, tilting
  reverse: reverse
  turn_on: activate, enable, engage, activating, light up, illuminate, power up, fire up, boot up, boot, wake up, wake, light the, switchon
  turn_on climate: preheat, precondition
  turn_on sprinkler: water
  turn_on siren: sound, set off
  turn_off: deactivate, disable, kill, cut, killing, cutting, extinguish, douse, disengage, deactivating, shut down, power down,
    shutting down, nix, unplug, lose, ditch, black out, disconnect
  start: start, start up, boil, brew, prepare, start making, start brewing, starting, begin, launch, kick off, initiate, commence, restart
  run: run, running, execute, trigger, press, pressing, apply, load, cue, ring, tap, push, do, use
  stop: stop, stopping, halt, end, quit, enough with, enough of, that is enough, that is enough with, that is enough of, no more
  toggle: toggle, flip, flick, hit
  open: open, opening, draw back, pull back, undraw, pop, crack
  open awning: extend, roll out, wind out, unroll
  close awning: retract, roll in, wind in, pull in, bring in
  close: close, shut, closing, shutting, draw, drawing
  lock: lock, locking, secure, bolt, relock, deadbolt
  unlock: unlock, unlocking, unbolt
  unlatch: unlatch
  arm: arm, arming
  disarm: disarm, disarming, unset
  play: play, resume, unpause, continue, playing, resuming, carry on, carry on with, keep playing, start playing, continue playing,
    resume playing, press play, hit play, watch
  pause: pause, pausing, hold, freeze, stop playing, press pause, hit pause
  next: skip, next, skipping, skip to the next, skip to next, go to the next, play the next, play next, skip ahead, skip forward, the next,
    change the song, change the track, move on to the next, jump to the next
  previous: previous, the previous, go back, go back a, go back one, go back to the previous, go back to the last, go to the previous,
    play the previous, play the last, play previous, skip back, skip back a, back a, back one, last song, last track, back to the previous, back to the last
  mute: mute, muting, silence, hush, shush, turn on mute, enable mute, activate mute, go silent
  unmute: unmute, unmuting, turn off mute, disable mute, deactivate mute, cancel mute, take off mute
  clean: clean, vacuum, hoover, cleaning, vacuuming, hoovering, sweep, mop, do the vacuuming, do the hoovering
  clean mower: mow, mowing, mow the lawn, mow the grass, mowing the lawn, cut the grass, cut the lawn, cutting the grass, do the lawn, do the grass
  locate: locate, find
  install: install
  dock: dock, return, recall, park, docking
  raise: add, increment, raise, increase, boost, raising, increasing, lift, rise, up, amp up, hike
  lower: lower, subtract, decrement, ease back, dial back, decrease, reduce, drop, cut down, cut back, lowering, decreasing, reducing, lessen, tone down, down, diminish, attenuate, soften
  raise brightness: brighten, brightening, lighten, undim
  lower brightness: dim, dimming, darken, fade, dull
  raise temperature: warm, heat, warming
  lower temperature: cool, chill, cooling
  set speed: speed
  lower speed: slow, slowing
  lower volume: quieten, quiet, pipe down
  maximum: max, max out, maximize, maximise
  minimum: minimize, minimise
  oscillate: oscillate, swing, rotate

effect:
  turn_on: on, going, running, started, activated, enabled, active, lit, working, do it is thing, do his thing, do her thing, to work, to the on position
  turn_off: off, out, disabled, deactivated, to the off position
  turn_off mode: out of
  open: open, opened
  close: closed, shut, drawn
  lock: locked, secured
  unlock: unlocked
  arm: armed
  disarm: disarmed
  play: playing, resumed
  pause: paused, on pause, on hold
  stop: stopped
  mute: muted, on mute, to mute, on silent, on silent mode, in silent mode, to silent mode, without sound, silent
  unmute: unmuted, off mute
  clean: cleaning, vacuuming, hoovering, mowing, cleaned, vacuumed, out to clean, out to mow, out to do the lawn, out to do the grass,
    out to cut the grass, out to cut the lawn, out to mow the lawn, out to mow the grass, to cut the grass, to do the lawn, to do the floors, round, for a run, on it is rounds
  dock: home, to base, to the base, to it is base, to his base, to her base, to dock, to the dock, to it is dock, to his dock, to her dock,
    to your dock, to the charger, to it is charger, to his charger, to her charger, to charge, to recharge, charge, recharge, to the station,
    to it is station, to the charging station, to it is charging station, to the docking station, to the charging dock, to it is charging dock,
    to the base station, to home, docked, to bed, to charger, to station, back in, back inside
  raise brightness: brighter, more bright, lighter, less dim, less dark, brightened
  lower brightness: dimmer, darker, less bright, dim, dimmed, not so bright, more dim
  raise volume: louder, more loud, loud, loudly
  lower volume: quieter, less loud, not so loud, more quiet, more quietly, quiet, quietly, softly
  raise temperature: warmer, hotter, more warm, less cold, toastier
  lower temperature: cooler, colder, more cool, less warm, less hot
  raise warmth: a warmer white, to a warmer white, warmer white
  lower warmth: a cooler white, to a cooler white, cooler white, a colder white
  raise speed: faster, quicker
  lower speed: slower
  raise: raised, increased, higher, stronger, more strong, more high, bigger
  lower: lower, lowered, decreased, reduced, more low, smaller, softer, weaker
  oscillate: oscillating, swinging, rotating, side to side, from side to side, back and forth, left and right, left to right, from left to right
  steady: stay still, keep still, hold still, stand still
direction:
  raise: up
  lower: down
more:
  raise: more, plus, further, wider, some more, even more
  lower: less
step:
  1: tad, touch, smidge, a bit, a little, a little bit, a touch, a tad, a notch, slightly, a smidge, a smidgen, a hair, a shade, a tiny bit, a wee bit, a crack,
    bit, little, little bit, a step, one notch, one step, a fraction, somewhat, a tick, a little way, a bit of, a teeny bit, a small bit, a small amount, a tiny amount, some, a click
  2: a lot, lots, much, way, loads, a bunch, quite a bit, a good bit, two notches, a couple of notches, a couple notches, a few notches
extreme: all the way, fully, completely, right, totally, the whole way, as far as it goes, as far as it will go, as far as they go,
  the rest of the way, wide, entirely, tight, properly
scale:
  0.5: halve, half as, half as fast, by half, in half
  2: twice as, twice as fast, double
setting:
  brightness: brightness, bright, intensity, light level, luminosity
  volume: volume, sound level, volume level, loud, loudness, vol
  temperature: temperature, setpoint, set point, target temperature
  warmth: colour temperature, warmth, white temperature
  colour: colour, colours, hue, tint, tone, different colour, another colour, new colour
  speed: speed
  position: position, height
  humidity: humidity
  oscillation: oscillation, swing
  mode: mode, source, input, preset, channel, app, option, activity
  tilt: tilt, slats, slat, louvres, louvers, angle, tilt position, slat angle
  effect: effect, effects, animation, light effect
  fan_mode: suction, suction power, blower
  direction: direction, rotation
  horizontal_swing: horizontal swing
  sound_mode: sound mode
  heat_to: heating setpoint, heat setpoint, heating set point, heat set point, low setpoint, low end, lower limit, low limit, bottom limit,
    lower setpoint, bottom end, bottom of the range, minimum temperature, min temperature
  cool_to: cooling setpoint, cool setpoint, cooling set point, cool set point, high setpoint, high end, upper limit, high limit, top limit,
    upper setpoint, top end, top of the range, maximum temperature, max temperature
  range: range, temperature range
  any: level, setting, power, value, blast, whack, bore, noise, grunt, oomph
level:
  100: full, full tilt, max, maximum, highest, high, brightest, top, loudest, fastest, the max, as high as it goes, as high as it will go,
    as bright as it goes, as bright as it will go, as bright as they go, as bright as possible, as loud as it goes, as loud as possible,
    as high as possible, as loud as you can, flat out
  90: very high, very bright, very loud
  75: three quarters, three quarters of the way, three fourths
  66: two thirds, two thirds of the way
  50: half, halfway, medium, mid, middle, one half, half of the way, half the way, partway, part way
  33: low, a third, one third, a third of the way, slow
  25: a quarter, quarter, one quarter, a quarter of the way, quarter way
  10: very low, very dim, very soft, very quiet
  0: min, minimum, lowest, dimmest, slowest, as low as it goes, as low as it will go, as dim as it goes, as dim as possible, as low as possible
unit:
  percent: percent
  degrees: degrees, degree
  celsius: celsius, c, degrees celsius, degrees c, degree celsius
  fahrenheit: fahrenheit, f, degrees fahrenheit, degrees f, degree fahrenheit
  kelvin: kelvin, k, kelvins, degrees kelvin
# Only a number entity takes these.
other_unit: seconds, minute, minutes, mins, hour, hours, day, days, amps, amp, amperes, watts, litres, liters, gallons, millimetres, millimeters,
  mm, centimetres, centimeters, cm, inches, grams, portions
degrees:
  1: a degree, another degree, one more degree, a single degree
  0.5: half a degree, a half degree, half degree, a half a degree, half of a degree
  1.5: a degree and a half
  2: a couple of degrees, a couple degrees, couple degrees, couple of degrees
white:  # kelvin
  2200: candlelight, candle light
  2700: warm white, soft white, warm, warm light
  4000: neutral white, natural white, neutral
  5000: cool white, cold white, bright white, cool
  6500: daylight, day light
colour:
  red: red
  green: green
  blue: blue
  yellow: yellow
  orange: orange, amber
  purple: purple
  pink: pink
  white: white
  violet: violet
  cyan: cyan, aqua
  magenta: magenta, fuchsia
  turquoise: turquoise
  teal: teal
  lime: lime, lime green
  gold: gold, golden
  indigo: indigo
  lavender: lavender, lilac
  coral: coral
  salmon: salmon
  crimson: crimson
  brown: brown
  navy: navy, navy blue
  hotpink: hot pink
  lightblue: light blue, pale blue, baby blue
  skyblue: sky blue
  darkblue: dark blue, deep blue
  lightgreen: light green, pale green
  darkgreen: dark green
  darkred: dark red, deep red
  peachpuff: peach
mode:
  heat: heat, heating, heat only
  cool: cool, cooling, ac, cool only
  auto: auto, automatic
  heat_cool: heat cool, heat and cool
  dry: dry, dehumidify
  fan_only: fan only
  home: home, stay, at home
  away: away
  night: night, for the night, night time, nighttime, sleep, for bed
  vacation: vacation, holiday
  reverse: reverse, backwards
  forward: forward, forwards
to: to, at, into, onto, on to, over to, until, do the, look like, to look like, flicker like, to flicker like, glow like, to glow like,
  shine like, act like
by: by, with
another: another, a further, an extra, an additional
sway: moving, turning, going, swinging, sweeping, sweep, move, turn, go, swivel  # These add nothing before "side to side".
idle: behind me, behind us, will do, would do, should do, will do nicely, terribly, awfully, can, back, over, again, ahead, about, around, roughly, exactly, that is on, that are on, that is still on, that are still on,
  that is open, that are open, which is on, which are on, for the night, for tonight, for the day, for the evening, for bed, me, us, on over, of them,
  nice and, even, instead, good night, goodnight, night night, a minute, a second, a moment, for a second, for a sec, for a minute, for a moment,
  for a bit, for a while, itself, yourself, a cup of, a pot of, cup of, pot of, the floor, the floors, the carpet, carpet, floor, floors, current, currently, one more time
reminding: remember to, do not forget to  # Often said to somebody else, or meant for later.
in: that are, that are in, that is in, which are, which are in, which is in
afar: up, down, out, over  # "Down in the cellar".
now: now, right now, right away, straight away, at once, immediately
also: too, also, as well, same, the same, same for, the same for, same with, same thing, the same thing, do the same, do the same for,
  do the same with, do the same thing, do that, likewise, ditto, what about, how about, same goes for, now

# What a recogniser makes of these words.
slip:
  off: of
  to: too, 2, two
  for: 4, four
  pause: paws, pours, pores, pawse
  close: clothes, closed, cloze
  blue: blew
  red: read, bread
  white: wight
  lock: look, loch, log, luck, locked, lok
  unlock: on lock, and lock, unlocked
  turn: tern, turned, tun, torn, term, tune
  switch: swich, witch, switched
  set: sat, said
  dim: dimm, gym
  mute: moot, mewed
  high: hi
  one: won
  eight: ate
  four: for, fore
  two: to, too
  all: awl
  on: own
  play: plate
  shut: shot
  start: star
  up: op
  arm: harm
  in: inn
  here: hear
  please: pleas
  kelvin: calvin, kevin
