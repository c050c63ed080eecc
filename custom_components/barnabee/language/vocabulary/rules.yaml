# The grammar words of house rules, by role. A word that is not here, nor in rules_times.yaml, is part of a name.
# The longest phrase wins. Where one phrase has two roles, the earlier wins.

# Words that add nothing to what the rule does.
filler: >-
  does not matter what time it is, it does not matter what time it is, no matter what time it is, no matter the time,
  no matter the hour, whatever time it is, whatever the hour, whatever the weather, if nobody has done it,
  if nobody has done it already, if nobody has already, if nobody else has, if it is not already,
  if they are not already, if not already, if it has not been already, if we have not already, if i have not already,
  if someone has not already, if it has not already, after a cycle, after a wash, after a load, after running,
  after a run, after having run, going on and off with them, going on and off with it, any hour, at any hour,
  any time of the day, any time of day or night, do the needful, kindly do the needful, ah, lah, i e, for them, for him,
  for her, that is plenty, that is enough, and that is plenty, and that is enough, and that is it, and that is final,
  and that is that, is plenty, is enough, will do, mostly, mainly, really and truly, you know, i think, i guess,
  i reckon, i suppose, i mean, if you ask me, if you do not mind, no question, no fuss, every time without fail,
  go on and, y all, somewhere around, right around, right on, every last time, behind us, behind me, behind you,
  behind them, probably, likely, rather, somewhat, quite, fairly, pretty, very, myself, ourselves, himself, herself,
  straight back, promptly, reliably, faithfully, religiously, strictly, truly, honestly, seriously, literally,
  certainly, clearly, naturally, ultimately, eventually, instantly, directly, swiftly, unexpectedly, inadvertently,
  needlessly, unnecessarily, pointlessly, safely, physically, officially, consistently, entirely, totally, tight,
  tightly, for sure, for goodness sake, if possible, if you can, if you would, if you please, would be great,
  would be nice, would be good, would be handy, would be lovely, that would be great, mate, no worries, ta, eh, yeah,
  pretty please, bloody, damn, darn, stupid, little, good old, on the dot, sharp, there and then, then and there,
  pronto, on the spot, without delay, with no delay, without being asked, without asking, of it is own accord,
  without anyone touching it, rain or shine, no ifs or buts, no arguments, no excuses, ever again, even once,
  for any length of time, whatever happens, whatever else happens, come what may, by default, as standard, in general,
  generally, like clockwork, on schedule, whichever is earlier, whichever comes first, whichever is first,
  whichever is sooner, whichever happens first, at the latest, beforehand, previously, before that, lately, recently,
  please, automatically, auto, by itself, on it is own, by themselves, on their own, itself, themselves, just, simply,
  ever, really, right away, straight away, straightaway, right then, immediately, at once, asap, as well, too, also,
  though, however, actually, basically, ideally, preferably, definitely, absolutely, obviously, of course, for me,
  for us, thanks, thank you, cheers, okay, hey, barnabee, kindly, now, from now on, going forward, in future,
  in the future, currently, already, accidentally, by accident, by mistake, somehow, for some reason, for any reason,
  whatever the reason, no matter what, no exceptions, without exception, without fail, regardless, either way, anyway,
  go ahead and, be sure to, remember to, do not forget to, try to, try and, completely, fully, all the way, properly,
  firmly, securely, gently, quietly, continuously, constantly, straight, in a row, non stop, nonstop, solid, in one go,
  at a time, at a stretch, approximately, roughly, about, around, exactly, or so, right, even, yet, anymore, finally,
  suddenly, quickly, quick, a quick, nice and, oh, um, well, as a rule, house rule, new rule, add a rule, make a rule,
  create a rule, as usual, like usual, first thing, last thing, wide, manually, by hand, for good, happens to,
  happen to, at all, whoever it is, even if it is on silent, even on silent, which one, which one it is, full stop,
  period, lol, btw, by the way, as a precaution, to be safe, just in case, in any case, for safety, for security,
  for the night, for the day, for the evening, overall, again and again, next, that is it, that is all, end of story,
  instead, briefly, loudly, use of, the use of, operation of, of use, of continuous use, of continuous operation,
  of operation, of run time, of runtime, of capacity, continually, for a change, if at all possible
again: again, back, once more, once again
still: still
determiner: whose, the, my, our, his, her, their, your, this, those, these
indefinite: >-
  a, an, some, any, any of, either, either of, one of, anyone of, at least one, at least one of, any kind of,
  any sort of, any sign of, signs of, a single
every: >-
  all, every, each, both, all of, both of, each of, everyone of, every single, every last, the whole, the entire, whole
other: other, remaining, the rest of
pronoun: the time, time, which, it, them, they, that, that one, the thing, that thing, the lot
everything: everything, anything, something, everything else
nothing: nothing
here: >-
  in there, in it, in that room, in the room, there, in here, the room, that room, inside it, down there, up there,
  out there, from there, into the room
everywhere: >-
  anywhere, everywhere, in the house, in our house, in my house, in the home, anywhere in the house,
  throughout the house, in the whole house, around the house, all over the house, in the flat, anywhere in the flat,
  in the apartment, anywhere in the apartment, in any room, in every room, in all rooms, anywhere inside,
  anywhere indoors, inside the house, through the house, across the house, throughout, in the place, anywhere at home,
  in the cabin, in the cottage, in the condo, to the house, for the house, to the whole house, house wide,
  anywhere at all, somewhere, somewhere in the house
house: >-
  the premises, the residence, the dwelling, the house, our house, my house, the flat, our flat, the apartment,
  my apartment, the place, the home, our home, the cabin, the cottage, the condo, the property, the whole house,
  the building, house, the unit, the bungalow, my flat, my smart home, our smart home, the smart home, a smart home,
  smart home, my smart house, the smart house, my home, my condo, our condo, our apartment, our place, my place

preposition:
  in: in, inside, into, within, throughout the, in to
  at: >-
    at, by, near, under the, underneath, beneath, behind, next to, beside, around the, over the, above the, below the,
    in front of, across, through, via
  of: of
  for: for
  from: from
  to: to, onto
  with: with, using

# What joins clauses.
joiner:
  and: and, plus, as well as, along with, together with, and also
  or: or, nor, and or, or else
  but: but, whereas
  then: then, and then, after that, and after that, afterwards, and afterwards, followed by, after this, and after this
  means: >-
    means, that means, it means, equals, should mean, this means, is the cue to, is the signal to, in that case, if so,
    if it is then
otherwise: >-
  otherwise, else, or otherwise, if not, the rest of the time, rest of the time, at all other times, at other times,
  any other time, all other times, the rest of the day, for the rest of the day, outside those hours, outside of that,
  outside that, outside those times, outside of those hours, outside these hours, the rest of the week, on other days
marker:
  when: >-
    at the first sign of, at any sign of, on the first sign of, the very moment, on any occasion that,
    in any situation where, any time at all, when, whenever, once, as soon as, any time, anytime, every time, everytime,
    each time, the moment, the minute, the second, the instant, upon, any time that, every time that, as, wen,
    by the time, right when, upon detection of, on detection of, upon the detection of, on the detection of,
    on detecting, upon detecting
  if: >-
    any day that, any day when, any night when, any night that, on any day when, on any night when, on mornings when,
    on evenings when, on days where, in the case of, in cases where, supposing, suppose, if ever, if, in case,
    in case of, in the event of, in the event that, in the event, should there be, if and when, on days when,
    on days that, on any day that, on nights when
  while: >-
    while, whilst, as long as, so long as, for as long as, during, the whole time, the entire time, all the time that,
    provided, provided that, providing, assuming, on condition that, at the same time as, at the same time that,
    if and only if, when and only when
  unless: >-
    unless, except when, except if, except while, except whilst, other than when, apart from when, except for when,
    except during, but not when, but not if, but not while
  after: after, following, since
  until: until, up until, until such time as
  before: before
except: >-
  except, except for, apart from, other than, but not, excluding, besides, bar, aside from, with the exception of,
  not including, not counting, save for
only: >-
  but not otherwise, and not otherwise, and at no other time, and no other time, but at no other time,
  and never otherwise, but never otherwise, and only then, but only then, only, solely, exclusively
# "Don't bother when we're away" is "unless we're away".
skip: >-
  do not bother, do not bother me, do not bother with it, do not bother with that, do not bother with this, skip,
  skip it, skip that, skip this, skip this rule, skip them, ignore it, ignore that, ignore this, ignore this rule,
  no need, there is no need, not needed, it is not needed, do not do it, do not do this, do not do that, never do this,
  never do that, never do it, this does not apply, that does not apply, it does not apply, does not apply,
  this rule does not apply, leave it, leave it alone, leave them alone, leave it be, leave them be, leave them,
  forget it, never mind, hold off, no point, there is no point, do nothing, do not worry about it, it is fine,
  that is fine, that is okay, it is okay, it does not matter, does not matter, this should not happen,
  that should not happen, do not touch it, not necessary, keep quiet, stay quiet, stay silent, suspend this,
  pause this rule, i do not care, i do not need to know, i do not need it, i do not want to know, we do not need it,
  do not need it, exception, the exception is, the only exception is
apply: >-
  do this, do that, do it, this applies, that applies, it applies, applies, this rule applies, this is, that is, bother,
  this is for, that is for, this should happen, that should happen, this goes for, needed, this matters
reason:
  keep: to keep
  because: >-
    even if, even when, even while, even though, even during, even at, even in, even with, whether or not, whether,
    regardless of, no matter, irrespective of, whatever the, out of consideration for, out of respect for,
    out of courtesy to, as a courtesy to, in the interest of, in the interests of, for reasons of, for the benefit of,
    with a view to, to hear it, to see it, to enjoy, to answer, to notice, to maintain, to preserve, to improve,
    to encourage, to guard, to comply, to respect, to accommodate, to stop people, to stop mould, to stop mold,
    to stop anyone, to lower the bill, to take the chill, to run off, to soak up, to finish the day, to start the day,
    as a reminder that, as a safety measure, as a signal, as a warning, for off peak, for the off peak,
    for the cheap rate, for cheap, ever since, for the sake of, on account of, due to, thanks to, given that, what with,
    being as, considering, cause, lest, for fear, the idea is, the idea being, the reason is, the point is, as it gets,
    to cool the, to cool it, to cool things, to cool us, because, so that, so, in order to, so as to, that way,
    this way, as it is, since it is, since we, since i, since they, seeing as, to save, to avoid, to prevent, to help,
    to protect, to deter, to scare, to make it, to make the, to make sure, to stop it, to stop the, to stop them,
    to let, to give, to welcome, to greet, to wake, to warm, to clear, to air, to dry, to conserve, to cut, to reduce,
    to get, to light the way, to block, to look, to take advantage, to catch, to use, to make, to discourage, to show,
    to signal, to hold, to spare, to circulate, to freshen, to bring, to take the, to preheat, to ventilate, to remove,
    to put off, to simulate, to fake, to allow, to ensure, to limit, to minimise, to minimize, for privacy, for the cat,
    for the dog, for the cats, for the dogs, for the kids, for the baby, for the plants, for the neighbours,
    for the neighbors, before it floods, before i forget, or it will, or they will, or we will, or i will,
    otherwise it will, otherwise we, otherwise i, which is, in case we, in case i, bc, b c, cuz, coz, cos, owing to,
    in accordance with, in line with, in keeping with, in compliance with, as per, as required by, because of,
    to push the, to move the, to spread, to pull the, to draw the, to control, to combat, to deal with, instead of, rather than, in place of

# Mood.
modal:
  should: >-
    it would be handy to, it would be good to, it would be lovely to, it would be useful to, it would be helpful to,
    worth, should find, should come home to, should be greeted by, should be met by, should be greeted with,
    should get back to, should walk in to, should arrive to, wish to, wishes to, do wish to, is worth, are worth,
    deserves, deserve, warrants, calls for, merits, earns, earn, requires, require, has gotta, gotta, ought,
    supposed to, meant to, is expected to, it is best to, best to, i would like for, i want for, see to it that,
    see that, arrange for, i would like it if, we would like it if, i expect you to, do please, should, shall, will,
    would, ought to, is to, are to, needs to, need to, needs, need, has to, have to, has got to, have got to, got to,
    is supposed to, are supposed to, is meant to, are meant to, can you, could you, would you, will you, you should,
    you can, let us, we should, we need to, i need to, i want to, i would like to, we want to, i want you to,
    i need you to, i would like you to, home assistant should, the system should, wants to, would like to,
    it would be nice to, it would be great to, better, had better, time to, it is time to, is going to,
    it is important to, it is very important to, it is important that, it is necessary to, it is necessary that
  must: must, make sure, make sure that, ensure, ensure that, make certain, check that, double check that
  want: >-
    it would be nice to have, it would be handy to have, it would be good to have, it would be lovely to have,
    it would be useful to have, it would be great to have, it would be nice to find, it would be lovely to find,
    i would like to find, we would like to find, i would rather, we would rather, i would prefer it if, we would prefer, i would prefer that, i want it so that,
    i like having, we like having, i like to have, we like to have, i would like to have, i want to have, i want,
    we want, i would like, we would like, i like, we like, i need, we need, i prefer, we prefer, i would prefer,
    i would love, we would love, want, wants, would like, likes, i expect, can i have, can we have, let us have,
    give me, give us, id like, i would rather have, it would be nice if, it would be great if, it would be good if,
    can i get, i would like that, we would like that, i want that, we want that, i would want, we would want,
    i wish that, i wish, it would be lovely if, it would be handy if, it would be cool if, it would be helpful if,
    i would love it if
  may: >-
    gets to, get to be, is free to, are free to, be able to, is able to, are able to, able to, be possible to,
    be allowed to, be permitted to, ever be allowed to, can, may, could, is allowed, are allowed, is allowed to,
    are allowed to, allowed, allowed to, permitted, permitted to, allow, let, lets
always: >-
  always, at all times, all the time, permanently, 24 7, around the clock, round the clock, day and night, day or night,
  at any time, at any hour, any time of day, whatever the time
not:
  not: none, not, no, do not, does not, did not, no longer, without, none of, neither, neither of, fails to, no more
  never: >-
    it is not okay for, it is not okay to have, it is never okay for, it is not acceptable for, it is wasteful to have,
    it is pointless having, it is pointless to have, there is no point having, there is no point in having,
    there is no sense having, there is no sense in having, it makes no sense to have, it makes no sense for,
    it is silly to have, it is a waste to have, there is no excuse for, there is never any need for,
    there is no call for, it is not safe for, it is not safe to have, it is dangerous to have, i hate finding,
    i refuse to have, i will not have, we will not have, no point running, no sense running, there is no point running,
    no need to have, there is no need to have, no need to run, there is no need to run, no reason to have,
    there is no reason to have, has no business, have no business, has no reason to, has no need to, have no reason to,
    there is never a reason for, no good reason for, there is no good reason for, not on any account, on no account,
    in no case, no way, not ever, is not to, are not to, stop anyone, stop people, refuse to, never,
    under no circumstances, under any circumstances, at no time, at no point, forbidden, banned, prohibited, off limits,
    prevent, there should be no, there is no reason for, no reason for, there is no need for, no need for,
    no point having, no sense having, avoid, it is not permitted that, it is not permitted to, it is not permitted for,
    it is not allowed that, it is not allowed to, it is not allowed for, it is forbidden that, it is forbidden to,
    it is forbidden for, it is prohibited to, it must never happen that
be: >-
  been making, is making, are making, generates, generate, generating, produces, produce, producing,
  draws, is drawing, pulls, is pulling, is using, consumes, is consuming, measures, registers at, stands at, is, are,
  be, am, was, were, been, being, has, have, had, to be, does, do, did, there is, there are, there has, there have,
  there was, there be, seems, looks, feels, reads, shows, says it is, reading, sits at, is having, having, drawing,
  pulling
stay:
  keep: keep, keeps, kept, keeping, hold, holds, held, maintain, maintains, maintained
  stay: >-
    stay, stays, stayed, staying, remain, remains, remained, sit, sits, sat, sitting, stands, stand, standing, propped,
    lingers, to stay, to remain, stood
become:
  "": >-
    turn, turns, turned, turning, switch, switches, switched, switching, put, puts, putting, go, goes, gone, went,
    going, get, gets, got, gotten, getting, become, becomes, became, come, comes, came, coming, flip, flips, flipped,
    flick, flicks, pop, pops, bring, brings, brought, make, makes, made, change, changes, changed, set, sets, setting,
    reset, adjust, adjusts, adjusted, move to, moves to, to turn, to switch, to go, to come, to get, powered, powers,
    take, takes, click, clicks, knock, swings, ends up, flips to, revert
  up: >-
    rise, rises, rose, risen, rising, climb, climbs, climbed, climbing, creeps, creeps up, spikes, jumps, shoots,
    shoots up, warms up, heats up, warms, recovers, soars
  down: >-
    drop, drops, dropped, dropping, fall, falls, fell, fallen, falling, dip, dips, dipped, sink below, sinks, cools,
    cools down, cools off, cooled, cooled down, slips, plunges
cap: cap, caps, capped, limit, limits, limited, restrict, restricted, max out, maxes out, top out, tops out
use: use, uses, used
together: at the same time, together, simultaneously, both at once

compare:
  between: between, in between, within
  above: >-
    above, over, more than, higher than, greater than, past, beyond, in excess of, north of, bigger than, faster than,
    any higher than, upwards of, stronger than, further than, gets to more than, gets to over, gets to above
  above verb: exceed, exceeds, exceeded, exceeding, passes, tops, crosses, surpasses, to exceed
  above temperature: warmer than, hotter than, any warmer than
  above illuminance: brighter than, lighter than
  above volume: louder than, any louder than
  above humidity: more humid than, damper than, wetter than
  below: >-
    below, under, less than, lower than, fewer than, slower than, any lower than, gets to less than, gets to under,
    gets to below
  below temperature: colder than, cooler than, any colder than
  below illuminance: darker than, dimmer than
  below volume: quieter than
  below humidity: drier than, dryer than
  below price: cheaper than
  least: >-
    at the very least, and no lower, and no less, at least, at or above, a minimum of, minimum of, minimum, or more,
    or above, or higher, or over, or warmer, or hotter, and above, and up, or greater, at minimum
  most: >-
    at the very most, at the absolute most, or under that, and no more, and no higher, and no louder,
    and not a degree more, at most, at or below, a maximum of, maximum of, or less, or below, or lower, or under,
    or colder, or cooler, and below, at the most, at maximum
  reach: reach, reaches, reached, hit, hits, touches
unit:
  percent: percent, percent rh
  degrees: degrees, degree
  celsius: celsius, c, degrees celsius, degrees c
  fahrenheit: fahrenheit, f, degrees fahrenheit, degrees f
  kelvin: kelvin, k
  lx: lux, lx
  W: w, watt, watts
  kW: kw, kilowatt, kilowatts
  kWh: kwh, kilowatt hours
  ppm: ppm, parts per million
  ppb: ppb
  µg/m³: μg m, ug m, micrograms, micrograms per cubic metre, micrograms per cubic meter, μg
  mph: mph, miles an hour, miles per hour
  km/h: km h, kmh, kph, kilometres an hour, kilometers per hour, kilometres per hour
  m/s: m s
  kn: knots
  dB: db, decibels
  V: volts, v
  A: amps
  mm: mm, millimetres, millimeters
  cm: cm
  L: litres, liters
  gal: gallons
  psi: psi
  hPa: hpa, mbar
  cents: cents, cent, p, pence

# States that things are in. Without a verb, they say how things are rather than what happens.
state:
  last: the last to leave, the last one to leave, last to leave
  alone: >-
    home alone, alone, on my own, by myself, the only one home, the only one at home, the only one in,
    alone in the house, home on her own, home on his own, alone at home
  guests: >-
    guests staying, guests over, visitors staying, guests here, guests are coming, we have guests, we have visitors,
    there are guests, there are visitors, guests are staying, guests are over, guests are here, we have people staying,
    we have got guests, we have company, we have guests staying, we have guests over, we have people over,
    someone is staying over, guests are in the house, we have got people staying, we have got visitors
  on: >-
    energised, energized, illuminated, on, lit, active, enabled, engaged, in use, switched on, turned on, powered on,
    going on, live, burning, blazing
  off: >-
    extinguished, de energised, de energized, off, inactive, disabled, switched off, turned off, powered off,
    powered down, on standby, in standby, unlit
  open: open, ajar
  closed: closed, shut, drawn
  locked: locked, locked up, bolted, secured, secure, deadbolted
  unlocked: unlocked
  armed: armed
  disarmed: disarmed, unarmed, unset
  run: running, working, operating, spinning
  play: playing, streaming
  pause: paused, on pause
  stop: stopped
  idle: idle
  dock: >-
    stays put, stay put, docked, on the dock, in the dock, on it is dock, in it is dock, at it is dock,
    on it is charger, on the charger, parked
  clean: cleaning, vacuuming, hoovering, mowing
  mute: muted, silent, on mute
  dim: dimmed, dimly, softly, soft, faint, turned down low
  finish: finished, done, complete, completed, ready, through with it is cycle
  offline: offline, off line, unavailable, unreachable, unresponsive, disconnected, dead, off the network
  online: online, available, reachable
  low: >-
    low battery warning, low battery alert, low on charge, low on juice, low, flat, nearly flat, almost flat,
    nearly dead, almost dead, nearly empty, almost empty, running low, running out, dying, weak, low on battery,
    low on power
  high: high
  full: fully charged, charged
  charging: charging, plugged in
  stuck: >-
    stuck, jammed, jams, an error, in error, errors, in trouble, reports an error, has an error, gets an error,
    throws an error
  wet: wet, leaking, flooded, flooding
  dry: dry, dried, dried out, dries out, dries
  dark: >-
    the sun's gone down, the sun's down, the sun's set, the sun has gone, the sun is gone, dark, dark outside, dark out,
    in the dark, darkness, the sun is down, the sun has set, the sun has gone down, the sun is gone down, the sun sets,
    the sun goes down, sun goes down, sun sets, night falls, gloomy
  daylight: >-
    the sun's up, the sun's come up, the sun's risen, still light, still light out, still light outside, it is light,
    it gets light, light out, light outside, bright outside, bright out, the sun is up, the sun has risen,
    the sun rises, the sun comes up, sun comes up, sun rises, the sun has come up
  rain: raining, rainy, rains, rained, pouring, to rain, wet outside, wet out, chucking it down
  snow: snowing, snowy, snows, to snow
  sunny: sunny, the sun is out, the sun is shining
  cloudy: cloudy, overcast
  storm: stormy, thundering
  fog: foggy
  hot: hot, too hot, too warm, stuffy, boiling, sweltering
  cold: cold, chilly, too cold, nippy
  freezing: freezing, frosty, freezes
  humid: humid, damp, muggy, steamy
  windy: windy, gusty
  clear: clear, clears, cleared, quiet, gone quiet
  empty: empty, vacant, unoccupied, vacated, deserted, not in use, unused, empties, unattended
  occupied: occupied, present
  home: >-
    working from home, working at home, home, at home, back home, in the house, here, around the place, indoors with us
  away: >-
    out the door, out of the door, out of range, leaves last, leave last, away, not home, not at home, away from home,
    out of the house, out of the flat, absent, out of town, out and about, gone out, out of the apartment
  out: out
  asleep: asleep, sleeping, in bed, to bed, to sleep, napping
  up: up
  down: down

# Verbs, which are orders or events.
verb:
  feed: feed the, feed my, feed our, fed
  water: water, waters, watered, to water, irrigate
  first: to an empty house, to an empty flat, to an empty home, to an empty apartment, to the empty house
  on: >-
    turn on, turns on, switch on, switches on, put on, comes on, come on, goes on, go on, power on, power up, powers on,
    activate, activates, activated, enable, enables, engage, kick in, kicks in, kick on, kicks on, fire up, fires up,
    light up, lights up, illuminate, illuminates, boot up, to activate, to kick in, to light up, kicked in
  off: >-
    turn off, turns off, switch off, switches off, shut off, shuts off, shut down, shuts down, power off, power down,
    powers off, powers down, deactivate, deactivates, deactivated, disable, disables, kill, kills, killed, cut, cuts,
    cut off, cuts off, cut out, cuts out, kick off the power, extinguish, cut power to, cut the power to, kill power to,
    kill the power to, cut the power, cut power, kill the power, to shut off, to shut down, to cut out
  open: opens, opened, opening, open up, opens up, to open, draw back, pull up, roll up, rolls up
  closed: >-
    close, closes, closing, shuts, shutting, to close, to shut, draw, draws the, close up, pull down, roll down,
    rolls down
  locked: >-
    lock, locks, locking, lock up, locks up, to lock, relock, relocks, re lock, re locks, relocked, autolock, auto lock,
    auto locks, bolt
  unlocked: unlock, unlocks, unlocking, to unlock
  armed: arm, arms, arming, to arm, rearm
  disarmed: disarm, disarms, disarming, to disarm
  start: >-
    start, starts, started, starting, begin, begins, began, start up, starts up, to start, kick off, kicks off, launch,
    send out, sent out
  stop: stop, stops, stopping, to stop, cease, ceases, halt, cancel, quit, quits, silence, dies down
  run: >-
    run, runs, ran, to run, operate, operates, work, works, brew, brewing, blow, charge, charges, to charge, operated,
    to operate
  play: watch, watches, watching, listening to, play, plays, to play, resume, resumes, resumed, unpause
  pause: pause, pauses, pausing, to pause
  dock: >-
    dock, docks, to dock, to it is dock, to the dock, to base, to it is base, to the base, to it is charger,
    to the charger, to it is station, to the charging station, to it is charging station, park, recall
  clean: >-
    goes round, go round, goes around, does the rounds, do the rounds, does the floors, do the floors, does a lap,
    clean, cleans, to clean, vacuum, vacuums, hoover, mow, mows, to vacuum, to mow, do it is rounds, does it is rounds,
    do a clean
  mute: mute, mutes, to mute
  unmute: unmute, unmutes, unmuted
  dim: dim, dims, to dim, fade, fades, soften
  brighten: brighten, brightens, brightened
  up: >-
    raise, raises, raised, increase, increases, increased, bump, bumps, boost, boosts, crank, cranks, cranked, lift,
    to raise, nudge up, extend
  down: lower, lowers, lowered, reduce, reduces, reduced, decrease, decreases, to lower, set back
  retract: retract, retracts, retracted, pull in, wind in, roll in, bring in
  toggle: toggle, toggles
  flash: flash, flashes, blink, blinks, flashing, to flash
  finish: >-
    stops drawing power, stops using power, stopped drawing power, finish, finishes, finishing, completes, ends, ended,
    finishes it is cycle, finished it is cycle, finishes a cycle, finishes a load, finishes it is load,
    completes it is cycle, completes a cycle, finishes up, wraps up, finished a load, finished a cycle,
    finishes it is run, finishes it is programme
  offline: >-
    drops off, drop off, dropped off, drops out, drops off the network, disconnects, dies, died, stops responding,
    stops reporting, stopped responding, stopped reporting, loses connection, loses it is connection, goes silent,
    goes missing, disappears, falls off the network, not responding, loses the connection, lost connection,
    lost the connection, lost it is connection, loses contact
  low: >-
    runs low, run low, needs replacing, need replacing, needs changing, need changing, needs charging, runs down,
    about to die, about to run out, needs a new battery, needs new batteries
  ring: >-
    ring, rings, rang, rung, ringing, press, presses, pressed, pushes, pushed, buzzes, chimes, at the door,
    at the front door
  alarm: >-
    trigger, triggers, triggered, trip, trips, tripped, sound, sounds, sounding, sets off, set off, fires, alarms,
    blares
  detect: >-
    report, register, notice, indicates, indicate, reporting, showing, reported having, detect, detects, detected,
    detecting, sense, senses, sensed, sensing, sees, see, seen, picks up, picked up, pick up, spots, spotted, notices,
    registers, registered, reports, reported, finds, found, happens, occurs, appears
  move: >-
    crossing, crosses, cross, walks along, walking along, walks across, walking through, walking past, passing,
    passing through, goes past, comes past, goes through, wandering, prowling, lurking, moving round, is about,
    walks down, comes down, goes along, walks on, move, moves, moved, moving, moves around, moving around, moves about,
    moving about, stirs, walks by, walks past, walk past, walks through, walk through, passes by, passes through,
    walking, walks around, wanders, gets up, get up, got up, up and about, out of bed, gets out of bed, walk by,
    pass by, pass through, go past, go by, goes by, walk around, walk across
  enter: >-
    enter, enters, entered, entering, walk, walks, walked, step, steps, stepping, walk in, walks in, comes in, come in,
    goes in, go in, approaches, approach, comes up, walks up, pulls into, sit down, sits down
  arrive: >-
    return from work, returns from work, get back from work, gets back from work, get home from work,
    gets home from work, come home from work, comes home from work, get in from work, arrival of, the arrival of,
    pulls into the drive, pulls into the driveway, pull into the drive, pull into the driveway, pulls onto the drive,
    walks in the door, walk in the door, walks through the door, walk through the door, comes through the door,
    come through the door, makes it home, make it home, gets in the door, get in the door, arrive, arrives, arrived,
    arriving, return, returns, returned, returning, gets in, get in, got in, pulls up, pull up, pulls in, shows up,
    turns up
  leave: >-
    departure of, the departure of, leave, leaves, left, leaving, depart, departs, departed, exit, exits, heads out,
    head out, headed out, heads off, head off, drive off, drives off, drives away, drive away, walks out, walk out,
    steps out, step out, leave for work, leaves for work, left for work, go to work, goes to work, head to work,
    heads to work
  wet: floods, springs a leak
  heat: heat, heats, heated, warm up, heat up, preheat, to heat
  cool: to cool, cool, cool down

# Words that are verbs only where a name can't be meant.
also_nouns: >-
  lock, locks, bolt, heat, water, vacuum, vacuums, hoover, switch, switches, alarms, sound, spots, steps, charge, fires,
  inside, shows

# Who.
who:
  me: i, me, i am the one who, mine
  we: >-
    whoever is home, whoever is in, whoever is at home, everyone at home, everyone who is home, anyone who is home,
    everyone in the house, we, us, the family, the household
  everyone: >-
    all occupants, the occupants, all household members, all members of the household, all of the family,
    every occupant, every resident, all three of us, all four of us, the lot of us, everyone, all of us, we all, us all,
    both of us, we both, us both, the whole family, the whole household, every person, all the family, the two of us,
    all residents, all family members, all people, all users, each of us, all persons, residents, the residents,
    occupants, everyone in the family, everyone in the household
  anyone: >-
    any resident, any occupant, a resident, an occupant, any household member, a household member,
    a member of the household, any member of the household, anyone, someone, one of us, any of us, either of us,
    anyone of us, a person, any person, people, a family member, any family member, at least one of us,
    at least one person, a member of the family, someone in the family, anyone in the family, you, either one of us,
    whoever, a visitor, one person
  nobody: nobody, none of us, neither of us, no person, no people
  first: >-
    the first occupant, the first resident, the first household member, the first person, first person, the first of us,
    the first one, first one, the first one of us, whoever is first, the first family member, first of us
  last: >-
    the last occupant, the last resident, the final person, the last household member, the last person, last person,
    the last of us, the last one, last one, the last one of us, whoever is last, the last family member, last of us
  others: everyone else, the others, the rest of us, the rest of the family
  another: someone else, anyone else, one of the others, any of the others, another person
  no_others: nobody else, no other person
  partner: >-
    my wife, my husband, my partner, my spouse, my girlfriend, my boyfriend, my other half, the wife, hubby, the missus,
    my fiance, my fiancee
  same: he, she, him

# Messages.
tell:
  phone: >-
    notify, notifies, notified, notifying, notification, notifications, text, texts, texted, texting, message, messages,
    messaged, messaging, ping, pings, pinged, pinging, push, push notification, push alert, push message, text message,
    sms, buzz, page, dm, alert, alerts, alerted, alerting, heads up, nudge, to notify, to text, to alert, to ping,
    a note, a line, a shout, a buzz, write to
  any: >-
    hearing about it, finding out, find out, be reported, get reported, gets reported, is reported to, be flagged,
    brought to my attention, intimate, intimated, advise, advised, update, i would like to hear, i want to hear,
    we want to hear, we would like to hear, i need to hear, wants to hear, should hear, hear of it, be made aware,
    made aware, keep me posted, keep us posted, word, chase, prompt, prod, tell, tells, told, telling, warn, warns,
    warned, warning, know, knowing, inform, informed, informs, remind, reminds, reminded, reminder, reminders,
    reminding, nag, nagging, bug, pester, wake me, wake me up, wake us, wake us up, to know, to tell, to warn,
    to remind, flag, flag it, hear about it, to hear about it, repeat, repeat it, repeat that, repeat this, repeating
  speak: >-
    shouted, shouted out, called out, read aloud, said, announce, announces, announced, announcing, announcement,
    announcements, say, says, speak, speaks, broadcast, broadcasts, call out, shout, shout out, read out, to announce,
    to say, voice alert, voice announcement, voice message, spoken warning, spoken alert, voice warning,
    spoken reminder, voice reminder, yell, yells, holler
aloud: out loud, aloud, by voice, verbally, spoken
send: >-
  being made, being sent, be made, is made, being given, being raised, goes out to, go out to, be given, send, sends,
  sent, sending, give, gives, shoot, fire off, receive, receives, to send, to receive, issue
saying: saying, that says, which says, to say that, with the message, with the text, with the words, reading out
urgent: >-
  urgent, urgently, critical, high priority, top priority, emergency, as a priority, as urgent, as critical,
  as an emergency, loud, priority, important, time sensitive, even if my phone is on silent,
  even if it is on do not disturb, even on do not disturb, even in do not disturb,
  even if my phone is on do not disturb, bypass do not disturb, that bypasses do not disturb,
  that overrides silent mode, even if i am asleep
phone: >-
  phone, phones, mobile, mobiles, cell, cell phone, iphone, smartphone, mobile phone, phone is, telephone, telephones,
  cellphone
follow: >-
  follow, follows, mirror, mirrors, on and off with, goes on and off with, go on and off with, come on and off with,
  comes on and goes off with, come on and go off with, turn on and off with, turns on and off with,
  switch on and off with, in sync with
by_motion: motion activated, motion controlled, motion triggered, on a motion sensor, on motion control
breach: >-
  when the time is up, once the time is up, when time is up, when that time is up, once that time is up,
  if someone exceeds that, if anyone exceeds that, if it exceeds that, if that is exceeded, if it goes higher,
  if it goes lower, if it goes above that, if it goes below that, if it goes over that, if it goes past that,
  if anyone goes higher, if someone goes higher, if anyone goes lower, if someone goes lower, if anyone turns it up,
  if someone turns it up, if it runs over, if it runs longer, if it overruns, if it gets that far, if it comes to that,
  if somebody does, if one is, if any is, if any are, if one does, any longer and, any higher and, any lower and,
  any more than that and, any longer than that and, past that, beyond that, failing that, if there is, if there is any,
  if there are, if there are any, if there ever is, if so, if he is not, if she is not, if he has not, if she has not,
  if it has not, if they have not, if he is, if she is, if they do not, should it happen, should that happen,
  if it ever happens, if it gets there, if it goes over, if it goes under, if it does, if it is, if it ever does,
  if it ever is, if they try, if they do, if they are, if anyone tries, if someone tries, if anyone does,
  if someone does, if that happens, if it happens, if this happens, if that ever happens, when that happens,
  when it does, when it happens, if it has, if it is not, if they are not, if it does not, if he does, if she does,
  if he tries, if she tries, if needed, if need be, if necessary, if you have to, if it tries, if it has been, if i do,
  if we do, if i forget, if we forget, if someone forgets, if they forget
verdict: >-
  is not acceptable, is unacceptable, is not allowed at all, is a no no, is a waste, is just a waste, is wasteful,
  is pointless, is a bad idea, is not okay, is not a good idea, is out of the question, must never happen,
  should never happen, must not happen, is a waste of money, is a waste of electricity, is a waste of energy,
  is a waste of power, makes no sense, is asking for trouble, is not something i want, is not something we want
