# What a rule says of the world. The actions are in `rules/grammar/facts.py`.
# The lattice supplies `number`, `option` and `zone`.
words:
  auxiliary:
    be: >-
      is, are, am, be, was, were, been, being, has, have, had, does, do, did, seems, looks, feels, reads, reading, shows,
      showing, says, says it is, reports, reporting, reported, measures, registers, indicates, stands at, sits at, that,
      which, that is, who, draws, drawing, pulls, pulling, uses, using, consumes, consuming, generates, generating, produces,
      producing, making, makes, found, draw, drawn, pull, consume, generate, produce, use, used, gusting, blowing
    stay: >-
      still, stay, stays, stayed, staying, remain, remains, remained, sit, sits, sat, sitting, stands, stand, standing,
      stood, left, kept, propped, lingers, lying, lies, hanging, hangs, swinging, continues to be, continue to be,
      keeps, keeps on
    become: >-
      get, gets, got, gotten, getting, go, goes, went, gone, going, become, becomes, became, becoming, come, comes,
      came, coming, turn, turns, turned, turning, switch, switches, switched, switching, put, flips, flipped, flicked,
      clicks, swings, change, changes, changed, powered, powers, ends up, start, starts, started, starting, begin,
      begins, began, starts to, started to, begins to, kicks, moves, comes on to, begin to, start to, began to, grows,
      flicks, pops, first
    up: >-
      rise, rises, rose, risen, rising, climb, climbs, climbed, climbing, creeps, creeps up, spikes, jumps, shoots,
      shoots up, picks up, warms up, heats up, warms, recovers, soars, goes up, go up, gets up, increases, increase,
      comes up, gone up, creep, crept, spike, jump, spiked, jumped, went up, rises up, climbs up, builds up, builds,
      soar
    down: >-
      drop, drops, dropped, dropping, fall, falls, fell, fallen, falling, dip, dips, dipped, sinks, cools, cools down,
      cools off, cooled, cooled down, slips, plunges, goes down, go down, gets down, decreases, decrease, comes down,
      runs down, sink, sank, sunk, slip, plummets, tumbles, dropping down, drops down, falls down, gone down, went down,
      gets back down
    set: set, sets, adjusted, turned up, turned down, put up
    not: not, no longer, fails to
    cease: stop, stops, stopped, stopping, ceases, quits, finishes, finished, done
    every: all, both
  # How a thing is. Those that aren't a `Status` depend on what is spoken of.
  state:
    on: >-
      on, lit, active, enabled, engaged, energised, energized, illuminated, live, burning, connected,
      in effect, in force, in operation
    off: off, inactive, disabled, extinguished, de energised, de energized, on standby, in standby, unlit
    open: open, ajar, wide open, up
    closed: closed, shut, drawn, down
    locked: locked, locked up, bolted, secured, secure, deadbolted
    unlocked: unlocked
    armed: armed, set
    disarmed: disarmed, unarmed, unset
    triggered: triggered, tripped, sounding, set off
    running: running, working, operating, spinning, going, printing, brewing
    stopped: stopped
    playing: playing, streaming, playing music, playing something, playing anything
    paused: paused, on pause
    idle: idle
    docked: docked, on the dock, in the dock, on it is dock, in it is dock, at it is dock, on it is charger, on the charger, parked
    cleaning: cleaning, vacuuming, hoovering, mowing
    heating: heating
    cooling: cooling
    charging: charging
    stuck: stuck, jammed, in error, in trouble, an error, error
    finished: finished, done, complete, completed, ready, over, through with it is cycle
    offline: offline, off line, unavailable, unreachable, unresponsive, disconnected, dead, off the network, not responding
    online: online, available, reachable
    low: >-
      low, flat, nearly flat, almost flat, nearly dead, almost dead, running low, running out, dying, weak, low on battery,
      low on power, low on charge, low on juice, a low battery, low battery, too low, a flat battery
    high: high, too high
    hot: hot, too hot, too warm, warm, stuffy, boiling, sweltering
    cold: cold, chilly, too cold, nippy
    freezing: freezing, frosty, below freezing
    humid: humid, too humid, damp, too damp, muggy, steamy
    dry: dry, too dry, dried, dried out
    windy: windy, too windy, gusty
    wet: wet, leaking, flooded, flooding
    empty: empty, vacant, unoccupied, vacated, deserted, unused, unattended
    occupied: occupied
    in use: in use, being used
    detected: detected, sensed, seen, picked up, spotted, noticed, registered, reported, found, present
    clear: clear, quiet, still, cleared
    dark: dark, gloomy
    light: light, bright, daylight
    pressed: pressed, pushed, rung, ringing, clicked, tapped
    scanned: scanned, tapped
  # What a thing does.
  event:
    on: activates, activated, activating, kicks in, kicked in, fires up, lights up, powers up, boots up, engages
    off: deactivates, deactivated, shuts off, shut off, shuts down, shut down, powers down, cuts out, cut off, cuts off
    open: opens, opened, opening, opens up, raised
    closed: close, closes, closing, shuts, shutting, lowered
    locked: locks, locking
    unlocked: unlocks, unlocking, unlock
    armed: arms, arming
    disarmed: disarms, disarming
    triggered: >-
      trigger, triggers, trip, trips, sound, sounds, fires, alarms, blares, goes, triggering, tripping, activation
    running: start, starts, started, starting, begins, starts up, kicks off, run, runs, ran, operates, goes, starts a cycle
    stopped: stop, stops, stopping, ceases, quits, dies down, does not run
    playing: play, plays, resumes, plays music, plays something
    paused: pauses, pausing
    docked: docks, returns to it is dock, returns to the dock, returns to base, returns
    goes off: goes off, go off, went off, going off, gone off
    stuck: jams, errors, errors out, throws an error
    finished: >-
      finish, finishes, finishing, completes, ends, ended, ending, finishes up, wraps up, runs out, expires, is up,
      stops drawing power, stops using power, stopped drawing power, completion
    offline: >-
      drops off, drop off, dropped off, drops out, drops off the network, disconnects, dies, died, stops responding,
      stops reporting, stopped responding, stopped reporting, loses connection, loses it is connection, goes silent,
      goes missing, disappears, falls off the network, loses the connection, lost connection, loses contact, drops offline
    low: >-
      runs low, run low, needs replacing, need replacing, needs changing, need changing, needs charging, runs down,
      about to die, about to run out, needs a new battery, needs new batteries
    freezing: freezes
    wet: floods, leaks, springs a leak
    dry: dries, dries out
    empty: empties
    detected: happens, occurs, appears
    clear: clears
    pressed: ring, rings, rang, buzzes, chimes, press
  event_noun:
    finished: end, completion, finishing
    triggered: activation, triggering, sounding
    open: opening
    closed: closing, closure
    locked: locking
    unlocked: unlocking
    armed: arming
    disarmed: disarming
    pressed: ringing, ring
  cycle: it is cycle, a cycle, the cycle, a load, it is load, it is run, it is programme, it is program, running, a wash
  # What somebody does to a thing.
  deed:
    on: turn on, turns on, turned on, turning on, switch on, switches on, switched on, switching on, puts on, put on, enables, activates
    off: turn off, turns off, turned off, turning off, switch off, switches off, switched off, switching off, disables
    open: open, opens, opened, opening
    closed: close, closes, closed, closing, shut, shuts, shutting
    locked: lock, locks, locked, locking
    unlocked: unlock, unlocks, unlocked, unlocking
    armed: arm, arms, armed, arming
    disarmed: disarm, disarms, disarmed, disarming
    running: start, starts, started, starting, use, uses, using, run, runs, running
    playing: watch, watches, watching, listening to, play, plays, playing
    paused: pause, pauses, paused, pausing
    pressed: >-
      ring, rings, rang, rung, ringing, press, presses, pressed, pressing, push, pushes, pushed, pushing, click, clicks,
      tap, taps, tapping, hit, hits
    triggered: trips, triggers, sets off
    scanned: scan, scans, scanned, scanning, tap, taps, tapping
  handling: >-
    turn, turns, turned, turning, switch, switches, switched, switching, put, puts, putting, leave, leaves, left, leaving,
    has, have, set, sets, setting, tries to set, tries to turn, flip, flips, flipped, flipping, changing, crank, cranks,
    bump, bumps, push, pushes, whacks, flick, flicks, flicked
  senses: >-
    detect, detects, detected, detecting, sense, senses, sensed, sensing, sees, see, seen, picks up, picked up, pick up, spots,
    spotted, notices, registers, registered, reports, reported, reporting, finds, found, shows, indicates, has, has had
  there_is: >-
    there is, there are, there has been, there have been, there is been, there was, there be, there is still, we have,
    we get, we have got, you detect, you see, you sense, you notice, there has, there have
  sky:
    rain: raining, rainy, rains, rained, rain, pouring, wet outside, wet out, chucking it down
    snow: snowing, snowy, snows, snow, snowed
    sun: sunny
    cloud: cloudy, overcast
    thunder: stormy, thundering
    fog: foggy
    frost: icy
  outdoors: outside, out, outdoors, out there, out of doors, in the open
  # Whether it is light.
  daylight:
    false: darkness, sun down, the sun is down, the sun's down, the sun has gone, the sun is below the horizon
    true: >-
      the sun is up, the sun's up, the sun is above the horizon, the sun is still up, the sun has not set,
      the sun has not gone down
  guests: guests, visitors, company, a guest, a visitor, house guests, the guests
  staying: staying, staying over, staying with us, over, round, visiting, here, in the house, to stay, sleeping over, in town
  compare:
    above: >-
      above, over, higher than, greater than, past, beyond, in excess of, north of, bigger than, faster than,
      any higher than, upwards of, stronger than, further than, up past, up above, up over, anything over, anything above
    above amount: more than
    below amount: less than
    above verb: >-
      exceed, exceeds, exceeded, exceeding, passes, tops, crosses, surpasses, crossing, crossed, passing, passed,
      topping, breaks, breaches
    above temperature: warmer than, hotter than, any warmer than, any hotter than
    above brightness: brighter than, lighter than, any brighter than
    above volume: louder than, any louder than
    above humidity: more humid than, damper than, wetter than
    below: below, under, lower than, fewer than, slower than, any lower than, down below, down past, down under
    below temperature: colder than, cooler than, any colder than, any cooler than
    below brightness: darker than, dimmer than
    below volume: quieter than
    below humidity: drier than, dryer than
    below price: cheaper than
    least: >-
      at least, at or above, a minimum of, minimum of, minimum, no lower than, no less than, no colder than, no cooler than,
      min
    most: >-
      at most, at or below, a maximum of, maximum of, no higher than, no more than, no warmer than, no hotter than,
      no louder than, no brighter than, max, maximum
  compare_after:
    least: >-
      or more, or above, or higher, or over, or warmer, or hotter, or greater, and above, and up, and over, at least,
      at minimum, minimum, at the very least, and no lower, and no less, plus
    most: >-
      or less, or below, or lower, or under, or colder, or cooler, and below, and under, at most, at the most, at maximum,
      max, maximum, tops, at the very most, at the absolute most, and no more, and no higher, and no louder
  reaching: reach, reaches, reached, reaching, hit, hits, hitting, touches
  unit:
    "%": percent, percent rh
    °: degrees, degree
    °C: celsius, c, degrees celsius, degrees c
    °F: fahrenheit, f, degrees fahrenheit, degrees f
    lx: lux, lx
    W: w, watt, watts
    kW: kw, kilowatt, kilowatts
    kWh: kwh, kilowatt hours
    ppm: ppm, parts per million
    ppb: ppb
    µg/m³: μg m, ug m, μg m³, micrograms, micrograms per cubic metre, micrograms per cubic meter, μg
    mph: mph, miles an hour, miles per hour
    km/h: km h, kmh, kph, kilometres an hour, kilometers per hour, kilometres per hour
    m/s: m s
    kn: knots, kn
    dB: db, decibels
    V: volts, v
    A: amps
    mm: mm, millimetres, millimeters
    cm: cm
    L: litres, liters, l
    gal: gallons, gal
    psi: psi
    bar: bar
    hPa: hpa, mbar
    cents: cents, cent, p, pence
  whereabouts:
    home: >-
      home, at home, in, in the house, here, indoors, present, around, working from home, working at home, inside,
      in the flat, in the apartment, in residence, on the premises
    away: >-
      away, out, gone, absent, away from home, away from the house, out of the house, out of the flat, out of the apartment,
      out of town, out and about, out the door, out of the door, out for the day
    arrives: >-
      arrive, arrives, arrived, arriving, return, returns, returned, returning, pull up, pulls up, pulls in, shows up,
      turns up, makes it home, make it home, pulls into the drive, pulls into the driveway, pull into the drive,
      pull into the driveway, walks in the door, walk in the door, walks through the door, walk through the door,
      comes through the door, come through the door, gets in the door, get in the door, gets back, get back, got back,
      comes back, come back, came back, getting back, coming back, reach home, reaches home, reached home, pull in,
      pulled in, rock up, rocks up, rolls in, roll in, walk in the house, walks in the house, comes in the door,
      come in the door, enters the house, enter the house, show up, turn up, gets here
    leaves: >-
      leave, leaves, left, leaving, depart, departs, departed, exit, exits, heads out, head out, headed out, heads off,
      head off, drive off, drives off, drives away, drive away, walks out, walk out, steps out, step out, set off,
      sets off, cleared off, clear off, clears off, cleared out, clear out, clears out, nicked off, shot through,
      take off, takes off, took off, taken off, pop out, pops out, popped out, nip out, nips out, nipped out,
      buggered off, headed off, driven off, driven away, pulls away, pull away, pulls out, pull out, stepped out,
      departing, vacated, vacate, vacates
    alone: alone, home alone, on my own, by myself, the only one home, the only one at home, the only one in, alone at home
    asleep: asleep, sleeping, in bed, to bed, to sleep, napping
    holiday: on holiday, on vacation, away on holiday, away on vacation
  # What somebody does in a room.
  moving:
    motion: >-
      move, moves, moved, moving, stir, stirs, stirred, stirring, walk, walks, walked, walking, pass, passes, passing, cross, crosses, crossing,
      wanders, wandering, prowling, lurking, gets up, get up, got up, getting up, is up, up and about, out of bed,
      gets out of bed, approaches, approach, goes past, comes past, goes through, go through, goes by, comes down, comes up,
      goes up, goes down, goes along, is about
    enters: >-
      enter, enters, entered, entering, walk in, walks in, walking in, walk into, walks into, walking into, comes in, come in,
      comes into, come into, coming into, goes in, go in, goes into, go into, going into, steps into, step into, steps in,
      steps onto, sits down in, sit down in, sits down, pulls into, uses
  along: around, about, round, through, along, across, past, by, up, down, on, onto, to, up to, in
  cause:
    Cause.HAND: by hand, manually, at the switch, at the wall, at the wall switch, from the wall switch, physically, with the key
    Cause.APP: by the app, from the app, in the app, with the app, through the app, from a phone, remotely, from the dashboard
    Cause.AUTOMATION: by an automation, by automation, by a rule, by another rule
  exchange: {export power: "export, exports, exporting, exported", import power: "import, imports, importing, imported"}
  per_day: a day, in a day, in one day, in a single day, per day, for the day, today, that day
  share: {10: "a tenth", 20: "a fifth", 25: "a quarter, one quarter, quarter", 33: "a third, one third", 50: half, 75: three quarters}

rules:
  # What is matched and then thrown away must never be a "not".
  helping:
    affirmative: {say: "{auxiliary:word}", build: affirmative, examples: [is]}
  amount:
    number:
      say: "[about|around|like] {number} [{unit}] [[of] {name:measure} ~0.2] [full|charge|charged|bright|loud|of capacity|left]"
      build: amount
      examples: [70% humidity]
    share: {say: "{share:number} full", build: amount, with: {unit: "%"}, examples: [a quarter full]}
    tank: {say: "{share:number} [of] [a] tank", build: amount, with: {unit: "%", measure: fuel}, examples: [a quarter of a tank]}
    used: {say: "{number} {unit} [of (water|electricity|energy)] [{per_day}]", build: amount_used, cost: -0.1, examples: [400 gallons of water in a day]}
    corrected: {say: "<number> [<unit>] <correcting> {amount}", examples: ["70, sorry, 75%"]}
  bounds:
    one: {say: "{compare:way} {amount}", build: bounded, examples: [above 70%]}
    after: {say: "[at|to] {amount} {compare_after:way}", build: bounded, examples: [30% at most]}
    freezing: {say: "{compare:way} (freezing|freezing point)", build: bounded, with: {amount: [0, °C, temperature]}, examples: [above freezing]}
    between:
      say:
        - "(between|in between|within|from|in the range|in the range of) {amount:first} (and|to) {amount:second}"
        - "(min|minimum) {amount:first} [,|and] (max|maximum) {amount:second}"
        - "(max|maximum) {amount:second} [,|and] (min|minimum) {amount:first}"
      build: between
      examples: [between 35 and 50%]
    outside:
      say: "(outside|outside of|outside the range|outside the range of|out of the range) {amount:first} (and|to) {amount:second}"
      build: between
      with: {outside: true}
      examples: [outside 18 to 22]
  level:
    one: {say: "{bounds}", examples: [below 5]}
    two: {say: "{bounds:first} [,] (and|or|but|nor) [<helping>] {bounds:second}", build: both_bounds, cost: -0.1, examples: [above 76 or below 60]}

  complement:
    state: {say: "{state:word}", build: Predicate, examples: [open]}
    event: {say: "{event:word} [<cycle>]", build: Predicate, with: {happens: true}, examples: [opens]}
    level: {say: "[to|at] {level}", build: at_level, examples: [above 70%]}
    reaches: {say: "(<reaching>|to|up to|at ~0.5) {amount} [<per_day>]", build: reaches, examples: [hits 170]}
    down_to: {say: "down to {amount}", build: down_to, examples: [down to 55%]}
    than:
      say: "{comparative:way} {side} than {amount}"
      build: than
      examples: [colder outside than 40]
    option:
      say: "[on|to|in|at|into|over to] ({option}|{quoted:option}) [mode]"
      build: Predicate
      cost: 0.4
      examples: [to Away]
    armed_for: {say: "armed [in|for|to] {option} [mode]", build: Predicate, examples: [armed away]}
  detail:
    held:
      say: "([for|since|beyond|during] [<more_than>] {length:held} [or more|or longer|straight|solid|running|plus]|(for|over) the (last|past) ({length:held}|{unit_of_time:held})|(in|after) [<more_than>] {length:held} ~0.6)"
      build: Predicate
      examples: [for more than 15 minutes]
    not_lately:
      say: "(in|during|within) the (last|past) ({length:held}|{unit_of_time:held})"
      build: not_lately
      examples: [in the last hour]
    stays: {say: "and (stays|stay|stayed|remains|remained|sits) (there|so|that way|like that|that low|that high) [for] [<more_than>] {length:held}", build: Predicate, examples: [and stays there for 3 minutes]}
    place: {say: "{where}", build: Predicate, cost: 0.2, examples: [in there]}
    outdoors: {say: "<outdoors>", build: Predicate, with: {where: OUTDOORS}, examples: [outside]}
    room: {say: "{name}", build: in_named_place, cost: 0.5, examples: [upstairs]}
    some_room: {say: "in a room", build: Predicate, with: {where: {build: Noun, place: ANYWHERE}}, examples: [in a room]}
    cause: {say: "{cause:by}", build: Predicate, examples: [by hand]}
    itself: {say: itself, build: at_the_device, examples: [itself]}
  held:
    bare: {say: "{length:held}", build: Predicate, examples: [10 minutes]}
  more_than:
    words: {say: "(more than|over|above|longer than|at least|upwards of|a good|a full|a whole|a period of|a period exceeding|in excess of|any longer than)", examples: [more than]}
  predicate:
    whole:
      say: "{auxiliary:auxiliaries}* {complement} {detail:details}*"
      build: predicate
      examples: [has been left open for 15 minutes]
    timed_first:
      say: ["{auxiliary:auxiliaries}+ {held:details} {complement}", "{held:details} {complement} ~0.8"]
      build: predicate
      cost: 0.5
      examples: [has been 10 minutes open]

  # Each of these gives facts of which all must hold, each of them a choice among facts.
  armed:
    mode: {say: "armed [in|for|to] {option} [mode]", build: Predicate, examples: [armed away]}
    any: {say: armed, build: Predicate, with: {word: armed}, examples: [armed]}
  fact:
    of_things: {say: "{nouns} {predicate}", build: of_things, examples: [the back door opens]}
    two_states:
      say: "{simple_noun:noun} <helping>+ {state:first} and {state:second} {detail:details}+"
      build: in_two_states
      cost: -0.3
      examples: [the back door has been shut and unlocked for ten minutes]
    no_thing: {say: "(no|none of the|neither|neither of the) {nouns} {predicate}", build: of_things, with: {none: true}, examples: [no window is open]}
    alarm_is: {say: "{armed:predicate}", build: of_the_alarm, cost: 0.3, examples: [armed]}
    not_all: {say: "not {nouns} {predicate}", build: of_things, with: {not_all: true}, examples: [not all the doors are locked]}
    there_is: {say: "<there_is> {a_noun:nouns} {predicate}", build: there_is, cost: 0.2, examples: [there is a window open]}
    state_first: {say: "[<there_is>] [{determiner}] {state:word} {simple_noun:noun}", build: state_first, cost: 0.6, examples: [a low battery]}
    event_of: {say: "[the|each|every|any|an|a] {happening:predicate} of {nouns}", build: of_things, examples: [the end of a dishwasher cycle]}
    with_state: {say: "{simple_noun:noun} with [a] {state:word} {predicate}", build: with_state, examples: [a device with a low battery goes offline]}
    no_subject: {say: "{predicate}", build: of_it, cost: 0.7, examples: [stays open for 5 minutes]}
    somewhere: {say: "{where} [,] [it] {predicate}", build: somewhere, cost: 0.6, examples: [in the office it is below 18]}
    we_are_at: {say: "(we <helping>+|<there_is>) {at_a_level:predicate}", build: pending, examples: [we are under 12]}
    done_to:
      say:
        - "[{whos} {auxiliary:auxiliaries}*] {deed:word} {nouns} {detail:details}*"
        - "[{whos}] {auxiliary:auxiliaries}* {handling} {nouns} {complement} {detail:details}*"
      build: done_to
      cost: 0.1
      examples: [someone opens the back door, I leave the garage door open]
    not_undone:
      say: "<whos> {deed:word} {nouns} (and|but) ((does|do) not <deed> (it|them) [again|back]|(leaves|leave) (it|them) (<state>|that way)) (within|in|for|after) [<more_than>] {length:held}"
      build: left_so
      examples: [someone unlocks the back door and does not lock it again within 5 minutes]
    arms:
      say: "[<whos> <helping>*] (arm|arms|arming|armed) {simple_noun:noun} (to|in|for) {option} [mode]"
      build: armed_so
      examples: [arming the alarm to away]
    exchanges:
      say: "(we|<house>) <helping>* {exchange:name} {predicate}"
      build: exchanges
      examples: [we are exporting more than 2 kW]
    in_mode: {say: "[[(it|we|i|the house) {auxiliary:auxiliaries}+] (in|on|during)] {simple_noun:noun}", cost: 0.3, build: in_mode, examples: [we are in guest mode]}
    in_option: {say: "[(we|the house) <helping>+] in {mode:claim}", build: stated, cost: 0.6, examples: [we are in Night mode]}
    detection:
      say: "[<there_is>] [{no}] {nouns} {detail:details}*"
      build: detection
      cost: 0.2
      examples: [there has been no motion in the garage for 10 minutes]
    wet_sensor: {say: "[<there_is>] water (on|at|from) [any of] {nouns}", build: wet_sensor, examples: [water on any leak sensor]}
    none_detected:
      say: "([<there_is>] (none|not any)|(things|everything|all|it all) <helping>* (still|quiet|calm|clear)) {detail:details}*"
      build: no_more
      examples: [there has been none for 5 minutes, all is quiet]
    sees_someone: {say: "it <senses> (someone|anyone|something|us|me)", build: stated, with: {claim: {build: Detection, sign: Sign.MOTION}}, cost: -0.1, examples: [it sees somebody]}
    sensor_detects:
      say: "{nouns:sensors} {auxiliary:auxiliaries}* (<senses>|picks|pick|picked) [{no}] ({nouns}|{mover:who}) [up] {detail:details}*"
      build: sensor_detects
      examples: [the kitchen sensor detects smoke]
    last_motion: {say: "[the] last [detected] {simple_noun:noun} [<helping>* detected]", build: last_motion, examples: [the last movement]}
    unusual:
      say: "[<there_is>] ((anything|something) (unusual|odd|strange|suspicious|weird)|[a|an|any] (situation|anomaly|unusual activity)) [<helping>* (happens|happening|going on|detected|noticed)] [{where}]"
      build: unusual
      examples: [anything unusual happens in the garage]
    at_the_door:
      say: ["[<there_is>] ((someone|anyone|a visitor) [is|comes|rings|is ringing|knocks]|a ring) (at|to) the [front] door", "(someone|anyone|a visitor) rings ~0.3"]
      build: stated
      with: {claim: {build: Press, noun: {build: Noun, name: doorbell}}}
      examples: [someone is at the door]
    moves:
      say: "[{mover:who}] {auxiliary:auxiliaries}* {moving:how} <along>* [{simple_noun:room}|{where:room}] {detail:details}*"
      build: moves
      cost: -0.1
      examples: [someone walks into the kitchen, nothing has moved in there for five minutes]
    in_room:
      say: "[<there_is>] {mover:who} {auxiliary:auxiliaries}* [detected|present|there|around|sat|sitting|working] {where:room} {detail:details}*"
      build: moves
      with: {how: is}
      examples: [nobody has been in the office for 20 minutes]
    they_leave: {say: "(they|he|she|i|we|everyone) <helping>* (leave|leaves|left|gone)", build: no_more, cost: 0.4, examples: [they leave]}
    leaves_room:
      say: "{mover:who} {auxiliary:auxiliaries}* (leave|leaves|left|leaving|exits|exit|out of|walks out of|walk out of) {simple_noun:room} {detail:details}*"
      build: moves
      with: {how: leaves}
      examples: [I leave the office]
    whereabouts:
      say: "[<there_is>] {whos} {auxiliary:auxiliaries}* {whereabouts:word} [home|at home|to home|from home|in|<house>|(to|at|into|from|of) <house>] [{errand}] [{order}] {detail:details}*"
      build: whereabouts
      examples: [Marcus gets home, we have all gone out]
    all_but:
      say: "everyone <excepting> {who} <helping>* (left|leaves|out|away|gone) [home|<house>]"
      build: all_but_one_out
      examples: [everyone but Ellie has left]
    ahead_of:
      say: "{who:first} <helping>* (home|arrives|arrive|arrives home|arrive home|back|in) before {who:second} [do|does|am|is]"
      build: home_before
      examples: [Marcus gets home before me]
    neither:
      say: "neither {who:whos} nor {who:whos} <helping>+ (home|at home|in|there)"
      build: neither_is_home
      examples: [neither Marcus nor I am home]
    likewise: {say: "{whos} ((is|are|am) ~0.3|{auxiliary:auxiliaries}* there [at <house>|at home] {detail:details}*)", build: whereabouts, cost: 0.3, examples: [nobody is]}
    last_to_leave: {say: "{whos} <helping>+ the {order} [one|person] [to] {whereabouts:word} [home]", build: whereabouts, examples: [Marcus is the last to leave]}
    back: {say: "{whos} {auxiliary:auxiliaries}* back [{order}] {detail:details}*", build: whereabouts, with: {word: home}, examples: [I am back]}
    coming_home: {say: "{auxiliary:auxiliaries}* {whereabouts:word} [home|<house>]", build: whereabouts, cost: 1.2, examples: [leaves]}
    all_away: {say: "(all|both) (away|out|gone|left)", with: {facts: ALL_OUT}, examples: [all away]}
    home: {say: "(home|at home)", build: somebody_home, cost: 0.3, examples: [home]}
    forgets:
      say: "<who> [have|has] (forget|forgets|forgot|forgotten) to {deed:word} {nouns}"
      build: forgets
      examples: [I forget to close the garage door]
    away: {say: "(away|out|not home|not at home)", build: all_out, cost: 0.3, examples: [away]}
    arrival: {say: "([the] {movement:word} of {whos}|{whose:whos} {movement:word} [home])", build: whereabouts, examples: [the arrival of Marcus]}
    zone:
      say: "{whos} {auxiliary:auxiliaries}* ({whereabouts:word} [at|to|from|in]|at|to|in|enters|reaches|reach|reached) [the] {zone} [zone|grounds|premises|building|area] {detail:details}*"
      build: whereabouts
      examples: [Marcus leaves work]
    sky:
      say: ["[it|the weather|<there_is>] {auxiliary:auxiliaries}* {sky} [<outdoors>] {detail:details}*", "the {sky} ~0.3", "[a] {sky} (day|days|weather|mornings|afternoons)"]
      build: sky
      cost: -0.1
      examples: [it starts raining]
    sky_noun: {say: "[the] {sky} {auxiliary:auxiliaries}+ [detected]", build: sky, examples: [the rain stops]}
    rain_sensor: {say: "[the] rain (sensor|detector|gauge) <senses> (rain|water|it)", build: stated, with: {claim: {build: Weather, sky: Sky.RAIN}, happens: true}, examples: [the rain sensor picks up rain]}
    sunshine: {say: "the sun is (out|shining)", build: sky, with: {sky: sun}, examples: [the sun is out]}
    daylight: {say: "{daylight:negated}", build: stated, with: {claim: {build: Darkness}}, examples: [the sun is up]}
    guests:
      say:
        - "(we have|we have got|i have|i have got|there are|there is) (<guests> [<staying>]|(people|friends|family|someone) <staying>)"
        - "<guests> [are|is] <staying>"
        - "(someone|anyone|people|friends|family) (is|are) (staying|staying over|visiting)"
      build: stated
      with: {claim: Occasion.GUESTS}
      cost: -0.1
      examples: [we have guests]
    no_guests: {say: "(we have|there are) no (guests|visitors)", build: stated, with: {claim: Occasion.GUESTS, negated: true}, examples: [we have no guests]}
    time:
      say: "[(it|today|the time|time) {auxiliary:auxiliaries}+] {timing:timings}+"
      build: of_time
      cost: 0.3
      examples: [it is between 10 pm and 7 am]
  happening:
    named: {say: "{event_noun:word}", build: Predicate, with: {happens: true}, examples: [activation]}
  at_a_level:
    one: {say: "{level:bounds}", build: Predicate, examples: [under 12]}
  a_noun:
    one: {say: "{noun:only}", build: alone, examples: [a window]}
  no:
    word: {say: "(no|not any|not been any|[in] [the] absence of|[a] lack of)", build: denial, examples: [no]}
  mover:
    person: {say: "{who}", examples: [someone]}
    something: {say: (something|anything), with: {who: anyone}, examples: [something]}
    nothing: {say: nothing, with: {who: nobody}, examples: [nothing]}
    they: {say: they, with: {who: we}, examples: [they]}
  mode:
    chosen: {say: "{option} mode", build: Option, with: {noun: {build: Noun, name: mode}}, examples: [Night mode]}
  whose:
    my: {say: my, build: People, with: {whos: [me]}, examples: [my]}
    our: {say: our, build: People, with: {whos: [we]}, examples: [our]}
    named: {say: "{person:whos}+", build: People, examples: [Marcus's]}
  movement:
    arrival: {say: (arrival|return), with: {word: arrives}, examples: [arrival]}
    departure: {say: departure, with: {word: leaves}, examples: [departure]}
  errand:
    words: {say: "(from|for|to) (work|school|the day|the office|being out|a walk|the shops|town)", examples: [from work]}
  order:
    first: {say: "(first|to an empty (house|home|flat|apartment)|to the empty house)", with: {order: first}, examples: [first]}
    last: {say: last, with: {order: last}, examples: [last]}

  alternatives:
    or: {say: "[either] {fact:options} ([,] or {fact:options})*", build: any_fact, examples: [it rains or the back door opens]}
    listed:
      say: "{fact:options} (, {bare_fact:options})+ [,] or {fact:options}"
      build: any_fact
      examples: ["the garage door opens, closes or gets stuck"]
  bare_fact:
    event: {say: "{predicate}", build: of_it, cost: 0.3, examples: [closes]}
  facts:
    and:
      say: "{alternatives:parts} (((, {alternatives:parts} ~0.4)* [,] and|but) {alternatives:parts} ~0.2)* [with {alternatives:meanwhile} ~0.5]"
      build: all_facts
      examples: [we have all gone out and a window is still open]
    then:
      say: "{alternatives:first} and then {alternatives:second}"
      build: in_turn
      cost: 0.3
      examples: [it has been above 100 watts and then drops under 4 watts]
