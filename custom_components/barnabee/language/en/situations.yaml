# How people ask about situations.

# The tags that a word searches for. Where there are several, any one will do.
subject:
  leak burst: >-
    leak, leaks, leaking, leaked, leakage, leaky, water leak, water leaks, flood, floods, flooded, flooding, burst,
    burst pipe, drip, dripping, puddle, overflow, overflowed, leak alarm, leak sensor, leak detector, water alarm
  leak burst running humid: water, wet, moisture
  smoke: >-
    smoke, smoky, fire, fires, burning, burnt, flames, smoke alarm, smoke alarms, fire alarm, fire alarms,
    smoke detector, smoke detectors
  gas: gas, gas leak, gas leaks, gas alarm, gas detector
  carbon_monoxide: carbon monoxide, co, monoxide, carbon monoxide alarm, co alarm
  gas carbon_monoxide: fumes
  safety: alarm, alarms, emergency, emergencies, danger, dangerous, safety
  hot: hot, heat, warm, overheat, overheated, overheating, boiling
  cold: cold, chilly, freezing, freeze, froze, frozen, frost
  thawing: thaw, thawed, thawing, defrosted
  running: running water, left running
  left_on: left on
  left_open: left open
  stuck: stuck
  humid: humid, damp, steamy, muggy, mould, mold, condensation
  dry: dry
  temperature: temperature, temperatures
  humidity: humidity
  carbon_dioxide particles: air, air quality, stuffy, pollution
  carbon_dioxide: carbon dioxide, co2
  power: power, electricity, power use
  motion: motion, movement, movements, moving, move, moved
  activity: activity, intruder, intruders, burglar, burglary, break in, break ins, broke in, prowler
  silent outage: >-
    silent, offline, dead, unavailable, stopped reporting, stop reporting, stopped working, stop working, drop out,
    dropped out, not reporting, not responding
  outage: outage, outages, power cut, blackout
  fault: fault, faults, faulty, glitch, glitches

# What makes a sentence a question or a request to be told.
asks: >-
  what, which, when, where, why, how, how many, how often, how many times, anything, any, is there, are there, is something,
  was there, were there, did, has, have, had, was, were, is everything, is all, is that, is this, is it, tell me, give me,
  show me, read me, list, summarise, summarize, recap, update me, brief me, nothing, what is wrong, what is the matter
# These show that it is about what has been, or about whatever there may be, and no general knowledge.
past: was, were, was there, were there, did, has, had, been, ever, happened, occurred, went, have you, did you
any: anything, any, is there, are there, is something, recent, latest, list, what is wrong, what is the matter, how many
# With the past, these ask. Without it they make a rule.
whether: >-
  tell me if, tell me whether, know if, know whether, let me know if, check if, check whether, see if, at night,
  tell me when, let me know when
odd: >-
  unusual, unusually, strange, strangely, weird, odd, oddly, abnormal, abnormally, suspicious, unexpected, unexpectedly,
  funny going on, out of the ordinary, out of place, amiss, wrong, problem, problems, issue, issues, alert, alerts, incident,
  incidents, situation, situations, anomaly, anomalies, trouble, warning, warnings, worry about, worrying, concerning,
  concerned about, worried about, noteworthy, notable, of note, to report, i should know, we should know,
  should i know, should we know, i need to know, we need to know, worth knowing, worth mentioning, what is wrong,
  what is the matter
too: too
# These ask the same, so long as a time or a place is given.
calm: >-
  okay, alright, all right, fine, normal, quiet, calm, peaceful, uneventful, interesting, important, urgent, serious,
  bad, summary, report, rundown, recap, digest, notice, noticed, detect, detected, pick up, picked up, see anything
happened: >-
  happened, happen, occurred, occur, went on, go on, gone on, been going on, was going on, been happening, was happening,
  did i miss, did we miss, have i missed, have we missed, i missed, we missed,
  come up, came up, catch me up, fill me in, bring me up to speed
happening: is happening, is going on, happening, going on
again: >-
  before, again, previously, in the past, first time, last time, how often, how many, how many times, ever, happen often,
  happen a lot, keep happening, keeps happening, similar, like this, like that, the last, the latest, most recent, last
this: this, that, it, is this, is that, is it, this one, that one
everything: everything, all, things, the house, the home, the sensors
# Stretches of time that the asker knows and Barnabee doesn't, with the seconds that stand in for them.
meanwhile:
  86400: >-
    while i was out, while we were out, while i was gone, while we were gone, while i was at work, while we were at work,
    since i left, since we left, while i was asleep, while we were asleep, while i slept, while we slept,
    while i was sleeping, while we were sleeping, since i went to bed,
    while nobody was home, while no one was home
  604800: >-
    while i was away, while we were away, while i have been away, while we have been away, while i was on holiday,
    while we were on holiday, while i was on vacation, while we were on vacation, while everyone was away
# These make no sense without a time.
needs_time: since, ago, until
now: now, right now, just now, at the moment, currently, just
# With one of these, the words are about the future or about somebody, and no question for the memory.
veto: >-
  if, whenever, always, will, going to, would happen, happens when, happens if, every, from now on,
  is the situation, with you, with me, to you, to me,
  did i do, did you do, have a problem, have an issue, have a question, you have
filler: >-
  a, an, the, is, are, be, been, there, do, does, in, on, at, of, to, for, from, with, about, around, near, by, during,
  over, and, or, me, us, i, we, you, my, our, please, can you, could you, would you, do you know, let me know, hey,
  hi, so, well, barnabee, else, other, at all, really, very, some, sort of, kind of, such, thing, stuff, event, events,
  reading, readings, sensor, sensors, house, home, here, anywhere, go, went, gone, go off, went off, gone off, going off,
  get, got, gotten, see, seen, saw, spot, spotted, record, recorded, log, logged, find, found, trigger, triggered, sound,
  sounded, many, recent, latest, new, good morning, then, exactly, quick, time, times, still, hour, anyone, anybody,
  someone, somebody, something, open, opened
