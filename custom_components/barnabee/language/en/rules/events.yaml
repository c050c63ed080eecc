# Presses, calendars, forecasts, changes and counts. The actions are in `rules/grammar/events.py`.
words:
  stroke:
    single: single, one, short, a single, a short, a quick, a
    double: double, two, a double
    triple: triple, three, a triple
    hold: long, a long
  press: press, presses, pressed, pressing, click, clicks, clicked, clicking, tap, taps, tapped, tapping, push, pushed, pushes
  stroke_after: {single: once, double: "twice, two times, 2 times", triple: "three times, 3 times", hold: "and held, and hold"}
  holding:
    hold: hold, holds, held, holding, hold down, holds down, held down, holding down, press and hold, pressing and holding
    release: release, releases, released, releasing, let go of, lets go of
  day:
    0: today, today's, that day, the day, later, later today, later that day, this morning, this afternoon, this evening, tonight, tonight's, the day's, that day's
    1: tomorrow, tomorrow's, the next day, the following day, tomorrow morning, the next morning
  event_word: event, events, appointment, appointments, entry, entries, meeting, meetings, booking, slot, pickup, collection, calendar event, calendar entry
  forecast_sky:
    rain: rain, rain's, showers, any rain, raining, rainy, wet weather
    snow: snow, snow's, snowing, snowy
    sun: sun, sunshine, sunny
    cloud: cloud, clouds, cloudy
    thunder: thunder, storm, a storm, storms, thunderstorms, a thunderstorm, stormy
    fog: fog, foggy
    frost: frost, frost's, a frost, freeze, a freeze
  expected: forecast, forecasted, expected, predicted, due, coming, on the way, in the forecast, likely
  foretells: says, say, shows, showing, predicts, predict, predicting, calls for, call for, calling for, forecasts, forecasting
  added_up: together, between them, combined, in total, altogether, added up, added together
  holidays: holidays, a holiday, bank holidays, public holidays, stat holidays, statutory holidays, federal holidays
  comparative:
    above temperature: warmer, hotter
    below temperature: cooler, colder
    above humidity: more humid, damper, wetter
    below humidity: drier, less humid
    above brightness: brighter
    below brightness: darker
    above: higher
    below: lower
  moves_by:
    1: rises, rise, risen, climbs, climbed, jumps, jumped, spikes, shoots up, goes up, gone up, increases, increased, rose, gains
    -1: falls, fall, fallen, fell, drops, drop, dropped, dips, goes down, gone down, decreases, decreased, plunges, loses, lost
  ramping: >-
    fade, fades, fading, bring, brings, bringing, raise, lower, dim, dims, brighten, brightens, ramp, ramps, ramping, turn, take,
    creep, creeps, come, comes, go, goes
  full: full, full brightness, full blast, full power
  extreme: {low: "low, low's, minimum, min, overnight low", high: "high, high's, maximum, max, top"}
  agent:
    Cause.AUTOMATION: an automation, automations, another automation, a rule, another rule, a script, home assistant, the automation
    Cause.PERSON: a person, a human
    Cause.APP: the app
  # These add to the classes of the other files.
  cause:
    Cause.HAND: >-
      by hand at the wall, by hand at the switch, by hand on the wall, on the wall, at the thermostat, on the thermostat itself,
      on the wall unit, on the wall unit itself, on the dial, on the dial itself, at the dial, on the wall controller, for the wall button, at the lock, at the lock itself, on the lock, on the device itself, at the thermostat itself, with a key, by key, with the thumb turn, at the keypad, with the keypad, at the device, locally
    Cause.APP: via the app, by app, using the app, on the app, from my phone, on a phone, from the home assistant app, through the home assistant app, in the home assistant app, from home assistant, through home assistant, in home assistant
    Cause.PERSON: by anything other than an automation, by anything but an automation, myself, ourselves, by a person, by someone, by one of us, by a human
    Cause.AUTOMATION: by another automation, by a script, by automations, from an automation, through an automation
  state:
    changed: changed, altered, adjusted, modified, updated
    cancelled: cancelled, canceled
    plugged in: plugged in, plugged, plugged into the charger, plugged in to the charger
    unplugged: unplugged, unplugged from the charger
    on: ticked, marked, checked, checked off
    off: unticked, unchecked
  event:
    changed: changes
  deed:
    changed: changes, change, adjusts, adjust, alters, changed, adjusted
    plugged in: plug in, plugs in
    cancelled: cancel, cancels, cancelled, canceled
  auxiliary:
    be: will be, is going to be, is forecast to be, is expected to be, is predicted to be, is showing
  determiner: {any: whichever}
  unit: {"%": "points, point, percentage points"}
  rule_verb:
    stop: cancel, cancels, cancelled, canceled
    reset: clear, clears, cleared, untick, uncheck
    turn on: tick, ticks, tick off, ticks off, check off, checks off
    lower: duck, ducks
  skip: >-
    no message, no notification, no msg, do not send anything, send nothing, say nothing, do not say anything, do not tell me,
    let him sleep, let her sleep, let them sleep, let me sleep, let us sleep, let him sleep in, let her sleep in,
    let them sleep in, let me sleep in, let us sleep in, let him lie in, let her lie in, let them lie in, let me lie in,
    do not message me, do not bother him, do not bother her, do not bother us, do not notify me, nothing, leave me be, leave me alone, skipping it, skipping that, skipping, do neither
  consulting: check, checks, look at, looks at, have a look at, take a look at, take a peek at
  nothing: {true: nothing}
  chilled: {freezer: frozen, fridge: "cold, cool, chilled"}
  nth: {3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth, 12: twelfth, 20: twentieth}
  event_noun: {scanned: scan}
  compare_after: {least: or better}
  pronoun: {IT: "the mark, the toggle"}
  how_often: {2: "twice", 3: "thrice"}

rules:
  complement:
    pressed_so:
      say: ["{stroke:option} <press>", "<press> {stroke_after:option}", "{holding:option}"]
      build: Predicate
      with: {word: pressed}
      cost: -0.1
      examples: [double pressed, held down]
    compared:
      say:
        - "[{margin}] {compare:way} ({simple_noun:other} [(is|are) <helping> ~0.1|uses|draws]|{stored:other})"
        - "{reaching_of:way} ({stored:other}|{simple_noun:other} ~0.2)"
        - "[{margin}] {comparative:way} {side:own} than [it is] {side:other}"
        - "[{margin}] {comparative:way} than [it is] {side:other} ~0.1"
        - "{margin} {comparative:way} {side:own} ~0.3"
        - "{comparative:way} [{side:own}] than [it is] {side:other} by {margin}"
      build: compared
      examples: [cooler outside than in the office, at least 5 degrees warmer than outside]
  reaching_of:
    word: {say: <reaching>, with: {way: least}, examples: [reaches]}
  margin:
    amount: {say: "[{more_than}] {amount} [or more]", build: margin, examples: [at least 5 degrees]}
  side:
    place: {say: "{where}", examples: [in the office]}
    thing: {say: "{simple_noun} [is]", cost: 0.3, examples: [the office]}
    stored: {say: "{stored}", examples: [whatever Comfort Temperature says]}
    outside: {say: "[the] (outside|outdoors|out)", build: Noun, with: {name: outside}, examples: [outside]}
    inside: {say: "[the] (inside|indoors|in)", build: Noun, with: {name: inside}, examples: [inside]}
  predicate:
    changed:
      say:
        - "[has|have|is] {moves_by:way} [by] [<more_than>] {amount} [or more] ((in|within|inside|over|in under|in less than|within the space of) ({length:within}|(a|an|one) {unit_of_time:within})|(a|an|per) {unit_of_time:within})"
        - "[has|have] {moves_by:way} by [<more_than>] {amount} [or more] ~0.3"
        - "[has|have] {moves_by:way} [by] [<more_than>] {amount} [or more] (from one reading to the next|between [two] readings|in one reading)"
      build: changed
      examples: [drops by more than 15 psi within five minutes]
  detail:
    counted:
      say: "[for the] ([{more_than}] {number:times} times [or more]|[{more_than}] {how_often:times}) ((in|within|inside) ({length:within}|(a|an|one) {unit_of_time:within})|(a|an|per) {unit_of_time:within}|today|in the same day)"
      build: counted
      examples: [three times within an hour]
    in_total:
      say: "[for] [<more_than>] [a total of] {length:held} ((in total|in all|total|altogether) [today|a day|per day|in a day|in one day|that day]|today|a day|per day|in a day|in one day|that day)"
      build: Predicate
      with: {in_total: true}
      examples: [for 2 hours in total today]

  appointment:
    event:
      say: "[a|an|any|the|my|our|each|every] [{quoted:title}|{title_word:title}] <event_word> [(called|named|titled|with|containing|for|about) [the word|the words] ({quoted:title}|{title_word:title}) [in (it|(the|it is) (title|name))]] [(on|in|from) {calendar}]"
      build: appointment
      examples: [an event called "Sitter" on the Family calendar]
    something:
      say:
        - "(something|anything|{quoted:title}|[a|an] {title_word:title}) (on|in) {calendar}"
        - "(something|anything) (with|containing|called) ({quoted:title}|{title_word:title}) [in (it|(the|it is) (title|name))] [(on|in) {calendar}]"
        - "(something|anything|[a|an|any] <event_word>) (on|in) {calendar} (with|containing|called|named|titled|that has) ({quoted:title}|{title_word:title}) [in (it|(the|it is) (title|name))]"
      build: appointment
      examples: [something on the Family calendar]
    of_calendar:
      say: "[a|an|any|each|every] {calendar} <event_word> [(called|named|titled|with|containing) [the word|the words] ({quoted:title}|{title_word:title}) [in (it|(the|it is) (title|name))]]"
      build: appointment
      cost: -0.1
      examples: [a Family calendar event]
    those: {say: "(one of those|one of these|such an|that|those) <event_word>", build: appointment, with: {title: those}, examples: [one of those events]}
  calendar:
    named: {say: "{simple_noun:noun}", build: calendar, examples: [the Family calendar]}
  title_word:
    word: {say: "({name:title}|{strange:title})", cost: 0.5, examples: [recycling]}
    denying: {say: "no (<name>|<strange>)", build: titled, cost: 0.5, examples: [No Recycling]}
    two: {say: "(<name>|<strange>) (<name>|<strange>)", build: as_said, cost: 0.9, examples: [yard waste]}
  simple_noun:
    cold_store:
      say: "(the one|the plug|whatever|what|anything|whichever one) [that|which] [is] (keeps|keeping) [the|our] (<strange>|<name>)+ {chilled:name}"
      build: cold_store
      examples: [the one keeping the meat frozen]
    on_plugs:
      say: "(everything|anything|whatever) [else] [that is|is] (plugged in|on [a] [smart] (plug|plugs)) {where}*"
      build: noun
      with: {name: plugs, determiner: every}
      examples: [everything that is plugged in in the garage]
    another: {say: ["[the] {name} (one|ones)", "{person:name} ~0.3"], build: another, cost: 0.6, examples: [the outside ones]}
    tag: {say: "[the] {name} tag", build: tag_noun, cost: 0.3, examples: [the pill box tag]}
    of_that_room: {say: "(that|the) room's {name}", build: Noun, with: {place: that room}, examples: ["that room's lights"]}
    forecast:
      say: "[the] [{day}] [forecast|forecasted|expected|predicted] {extreme} [temperature] [[for] {day}]"
      build: forecast_noun
      examples: [tomorrow's forecast low]

  fact:
    pressed:
      say:
        - "({stroke} <press>|[a] {holding:stroke} [<press>]) [(of|on) {simple_noun:noun}]"
        - "[{who} <helping>*] ([{stroke}] <press>|{holding:stroke}) {simple_noun:noun} [{stroke_after:stroke}|down]"
        - "{simple_noun:noun} {stroke} <press>"
        - "[a] (press|click|tap) [(of|on) {simple_noun:noun}] ~0.3"
      build: press_of
      examples: [a double press on the nightstand button, holding down the nightstand button]
    tapped_on:
      say: ["<who> <helping>* (tap|taps|tapped|hold|holds|touch|touches) (a|my|their|his|her) phone (on|to|against) {simple_noun:noun}", "(scan|tap) {simple_noun:noun}", "{simple_noun:noun} ~0.5"]
      build: scan_of
      examples: [someone taps their phone on the pill box tag]
    done_by:
      say: ["[it (is|was)] {agent:by} [that|who] [has] {deed:word} {nouns} {detail:details}*", "[it (is|was)] {agent:by} [that|who] [has] <handling> {nouns} {state:word} {detail:details}*"]
      build: done_by
      examples: [an automation turns on the porch light]
    by_hand:
      say: "<who> [has|have] manually {deed:word} {nouns} {detail:details}*"
      build: done_by
      with: {by: Cause.HAND}
      examples: [someone manually opens the garage door]
    leaves_mode:
      say: "(we|it|<house>) (leave|leaves|exit|exits|come out of|comes out of|comes off) {option} [mode]"
      build: enters_mode
      with: {leaves: true}
      cost: 0.1
      examples: [the house leaves Party mode]
    marked:
      say: "{simple_noun:noun} {auxiliary:auxiliaries}+ [marked [as]] {name:word}"
      build: is_marked
      cost: 0.1
      examples: [the meds have been taken]
    enters_mode:
      say: ["(we|i|someone|<house>) (switch|switches|go|goes|change|changes) (to|into) {option} mode", "(we|i|someone) (switch|switches) to {option}", "(we|<house>) (enter|enters) {option} mode"]
      build: enters_mode
      cost: 0.1
      examples: [we switch to Party]
    summed:
      say:
        - "{simple_noun:first} and {simple_noun:second} (<helping>* <added_up> {predicate}|{predicate} <added_up>) [{per_day} ~-0.3]"
        - "the (sum|total) of {simple_noun:first} and {simple_noun:second} {predicate}"
        - "the (combined|total) {name:measure} of {simple_noun:first} and {simple_noun:second} {predicate}"
      build: summed
      cost: -0.2
      examples: [the dryer and the dishwasher together draw more than 3 kW]
    both_summed:
      say: "{simple_noun:noun} (<helping>* <added_up> {predicate}|{predicate} <added_up> [{per_day}])"
      build: both_summed
      examples: [the power sensors together are above 3000 W]
    gap:
      say: ["the (gap|difference) [between them|between the two] {predicate}", "(it|they|the two) <helping>* {within:predicate} [of each other]"]
      build: gap
      examples: [the gap is under 5]
    has_scored:
      say: "{simple_noun:owner} <helping>* (<reaching>|to|up to|has) {number} {name}"
      build: has_scored
      examples: [the house gets to 10 Dishwasher Cycles]
    several:
      say: "({number} or more|at least {number}|{more_than} {number}) [of] {nouns} {predicate} [<together>]"
      build: several
      examples: [two or more windows are open]
    booked:
      say:
        - "<there_is> [{no}|{not:no}] {appointment} [[for|on] {day}|now|on now|going on|in progress]"
        - "<there_is> {nothing:no} (on|in) {calendar} [for|on] {day}"
        - "{appointment} <helping>+ ([for|on] {day}|on|on now|going on|in progress|happening)"
      build: booked
      examples: [there is something on the Family calendar for tomorrow]
    calendar_has:
      say: "{calendar} (has|shows|says|lists|is showing) [{no}] ({quoted:title}|[a|an] {title_word:title} [day ~-0.3|collection|pickup]|something|anything|[a|an|any] <event_word>) [[for|on] {day}]"
      build: booked
      examples: [the Family calendar has something tomorrow]
    is_listed:
      say: "({quoted:title}|{title_word:title}) (is|appears|shows up) (on|in) {calendar} [[for|on] {day}]"
      build: booked
      examples: [recycling is on the Family calendar tomorrow]
    kind_of_day:
      say: ["{day} is [a|an] {title_word:title} day", "it is [a|an] {title_word:title} day [{day}]"]
      build: booked
      cost: 0.5
      examples: [tomorrow is a recycling day]
    starts: {say: "{appointment} (starts|begins|start|begin|has started) [(on|in) {calendar}]", build: event_edge, examples: [one of those events starts]}
    ends: {say: "{appointment} (ends|end|finishes|is over|has ended) [(on|in) {calendar}]", build: event_edge, with: {ends: true}, examples: [an event ends]}
    forecast:
      say:
        - "[<there_is>] [{no}] {forecast_sky:sky} [is|are] [{not:no}] <expected> [[for] {day}]"
        - "(it is|it will be) [{not:no}] (going to|forecast to|expected to|due to|likely to|supposed to|set to) [be] {forecast_sky:sky} [{day}]"
        - "[<there_is>] [{no}] {forecast_sky:sky} {day} ~0.3"
        - "[<there_is>] [{no}] {forecast_sky:sky} in {day} forecast"
        - "it will [{not:no}] [be] {forecast_sky:sky} [{day}]"
        - "[the|{day}] [weather] forecast [for {day}] (<foretells>|has|is for|is|mentions|includes) [{no}] {forecast_sky:sky} [[for] {day}]"
        - "(it|they) [is|are] <foretells> [{no}] {forecast_sky:sky} [[for] {day}]"
      build: forecast
      examples: [rain is forecast for that day]
    forecast_either:
      say: "[<there_is>] {forecast_sky:sky} [is] <expected> [for] {day:days} or [for] {day:days}"
      build: forecast_either
      examples: [rain is forecast for today or tomorrow]
    chance:
      say: "<there_is> ({compare:way} [a|an] {amount}|[a|an] {amount} [or (more|higher|greater)]) (chance|probability|risk) of rain [{day}]"
      build: chance
      examples: [there is more than a 50% chance of rain today]
    other_option:
      say: "{simple_noun:noun} (<helping>+ (anything|something) (but|except|other than)|leaves|<helping>+ (out of|away from|off)) {option} [mode]"
      build: other_option
      examples: [the house mode is anything but Away]
    switches:
      say: "{simple_noun:noun} <helping>+ from ({option:was}|{quoted:was}) to ({option}|{quoted:option})"
      build: switches
      cost: -0.2
      examples: [the house mode changes from Night to Home]
    either_option:
      say: "{simple_noun:noun} {auxiliary:auxiliaries}+ [to|in|on] {option:options} ((,|[,] or) {option:options})+ [mode]"
      build: either_option
      cost: -0.2
      examples: [the house mode is Away or Night]
    forecast_level:
      say: "[the forecast (says|shows|is) [that]] (it is (going|forecast|expected|due|supposed|set) to|it will) [be|get|go|drop|fall|rise] ({level}|(top|reach|hit|exceed) {amount}) [<outdoors>] [{day}]"
      build: forecast_level
      examples: [it is going to be over 90 tomorrow]
  within:
    amount: {say: "within {amount}", build: down_to, examples: [within 5]}
    one: {say: "within a degree", build: down_to, with: {amount: [1, °, ""]}, examples: [within a degree]}
  not:
    word: {say: not, with: {no: true}, examples: [not]}
  piece:
    eve_of:
      say: "[[on] the (evening|night|day)] before ({appointment}|{fact:booking}|[a|an|any|each|every] {title_word:title} (day|collection|pickup))"
      build: eve_of
      cost: 0.8
      examples: [the evening before a recycling day]
    during_event:
      say: "(during|for the duration of|for the length of|throughout) {appointment}"
      build: during
      cost: 0.9
      examples: [during any Family calendar event]
    in_option:
      say: "(in|during) {option} mode"
      build: in_option
      cost: 0.4
      examples: [in Party mode]
    fade_before:
      say: "(over|during|across) the {timing}"
      build: fade_before
      cost: 1
      examples: [over the 20 minutes before sunrise]
    restores:
      say:
        - "(put|set|turn|bring|return) (it|them|<simple_noun>) [back] [up] [to] (where|how|as|what|whatever|the way) (it was|they were) [doing|set to|at] [before] [{restoring:seconds}]"
        - "back to (whatever|what|how|where) (it was|they were) [before] [{restoring:seconds}]"
        - "((put|bring) (it|them|the volume) back [up]|restore (it|them|the volume)) [{restoring:seconds}]"
      build: restores
      cost: 0.6
      examples: [put it back where it was]
    skip_unless:
      say: "skip {nouns} <marker> {facts} [,|.] otherwise"
      build: skip_unless
      cost: 1.2
      examples: ["skip the sprinklers if rain is forecast, otherwise"]
    nothing_unless:
      say: "<no_deed> <marker> {facts} [,|.] otherwise"
      build: circumstance
      with: {marker: unless}
      cost: 1.2
      examples: ["do nothing if it is dark, otherwise"]
    # These only say again what an earlier "by hand" or "runs out" has said.
    not_by_others:
      say:
        - "[but|and] (<skip>|i do not mean|rather than|as opposed to) [if|when] [it is|it was|it comes|it came] [done|<state>] <causes>"
        - "[but] (if|when) (<causes>|<who>) ((did|does) [it]|<deed> (it|them)|<handling> (it|them) <state>) [[,] <causes>] [,] (<skip>|((it|they) (stay|stays)|leave (it|them)) <state>)"
        - "[but|and] not (if|when) it <helping>* (<state>|<event>) any other way"
        - "[changes] <causes> (are fine|are okay|do not count)"
        - "[but] (only <causes>|(wall switch|<causes>) only) [[,] not <causes>]"
        - "[but] only (if|when) it (is|was) done <cause>"
      build: restated
      with: {earlier: [hand, manually, app, automation, wall, itself]}
      cost: 0.5
      examples: [not by an automation]
    press_to:
      say: "([{stroke}] <press>|{holding:stroke}) {simple_noun:noun} (to|for)"
      build: press_to
      cost: 0.8
      examples: [double press the nightstand button to]
    pressed_again: {say: "{stroke_after:stroke} (,|?)", build: pressed_again, cost: 0.9, examples: ["twice,"]}
    state_heading: {say: "{state:word} ?", build: state_heading, cost: 0.7, examples: ["shut ?"]}
    until_so: {say: "until (it|they|he|she) (is|are|has been|have been|does|do)", build: until_so, cost: 0.9, examples: [until they are]}
    button_does:
      say: "[have|make|let] {simple_noun:noun}"
      build: button_does
      cost: 1.3
      examples: [have the nightstand button]
    no_holidays:
      say:
        - "[so|but] (not|which does not include|not including|excluding|skipping) [on] [weekends or] <holidays>"
        - "[so] <holidays> (do not count|not included|excluded|are skipped|are excluded)"
      build: no_holidays
      cost: 0.5
      examples: [holidays do not count]
    for_whoever:
      say: "for (whoever|anyone who) (gets|comes|arrives) (home|in)"
      build: circumstance
      with: {marker: when, facts: AN_ARRIVAL}
      cost: 0.9
      examples: [for whoever gets home]
    mid_clean: {say: "mid (clean|cleaning|hoover|vacuum|mow)", build: in_mid_clean, cost: 0.9, examples: [mid clean]}
    both_ways:
      say: "open [,|?] on [,|.] (shut|closed) [,|?] off"
      build: restated
      with: {earlier: [follow, follows, mirrors]}
      cost: 0.5
      examples: ["open on, shut off"]
    for_somebody: {say: for <person>, build: for_somebody, cost: 0.3, examples: [for Marcus]}
    waits_for_the_door:
      say:
        - "[but] [(if|when) <a_door_open> [at that point|then|by then] [,]] wait <until_it_shuts> [and (lock|do) it [then]]"
        - "[but] <never_locks> (with|while|if|when) <a_door_open> (,|.) [in that case|if <a_door_open> [at that point|then]] [,] (wait <until_it_shuts>|<once_it_shuts>)"
        - "[but] <never_locks> (with|while) <a_door_open>"
      build: waits_for_the_door
      cost: 0.5
      examples: ["if the back door is open, wait until it is shut"]
    else_nothing: {say: "<otherwise> [,] <no_deed>", build: aside, cost: 0.5, examples: [otherwise leave it]}
    left_to_people:
      say: "(it|they) <plain_mood>+ <state> until <who> (<deed> (it|them)|<handling> (it|them) <state>) [<cause>]"
      build: aside
      cost: 0.5
      examples: [it stays off until one of us turns it on]
    never_by_itself:
      say:
        - "(it|they) <plain_mood>* (never|not) <plain_mood>* <doing> [anything|it|them] <outcome> (by itself|by themselves|on it is own|on their own|automatically)"
        - "(no|do not|never) auto (on|off|lock|unlock|open|close) [it|them]"
      build: closing_aside
      cost: 0.5
      examples: [it should never come on by itself]
    not_back:
      say: "(do not|never) <doing> (anything|<simple_noun>) back (on|up|out|open) [(when|once|if|after) <facts>|afterwards]"
      build: not_back
      cost: 0.5
      examples: [do not turn anything back on]
    leaves_it_and: {say: "leave (it|them|<simple_noun> (be|alone)) [be|alone] and", build: only_instead, cost: 0.5, examples: [leave it and]}
    not_that_one: {say: "not {simple_nouns:nouns}", build: not_that_one, cost: 1, examples: [not the porch light]}
    leaves_alone: {say: "leave {simple_nouns:nouns} (alone|as it is|as they are|out of it|unlocked|open|~0.5)", build: left_alone, cost: 1, examples: [leave the porch light alone]}
    if_it_did:
      say:
        - "[but] [only [(put|turn|switch) (it|them) [on|off]]] if (that (is|was) (why|the reason) (it|they) <helping>* <state>|(you|this rule|the rule|this automation|the automation|this) [(is|are|was|were) (the one|what) [who|that]] (<handling>|shut) (it|them) <state>|(it|they) (was|were) <state> (before|to begin with|to start with|in the first place))"
      build: Flag
      with: {word: if it did}
      cost: 0.5
      examples: [but only if this rule turned it off]
    undo:
      say: "(undo|reverse) (it|that|this|them|both|those|it all|all that|all of that|both of those|everything)"
      build: Effect
      with: {flags: ENDS}
      cost: 1
      examples: [undo both]
    in_that_case: {say: "when {effect}", build: in_that_case, cost: 1.5, examples: [when it should be 19]}
    consults:
      say: "[it] <consulting> [the|<day>] [weather] forecast [for <day>]"
      build: aside
      cost: 0.5
      examples: [check tomorrow's forecast]
    at_count:
      say: "at {number} ,"
      build: at_count
      cost: 0.7
      examples: ["at 30,"]
    makes_count:
      say: "(when|once|if) that makes [it] {number}"
      build: at_count
      with: {is_an_hour: false}
      cost: 0.7
      examples: [when that makes 30]
    at_nth:
      say: "on (the|his|her) {nth:number} [one|time] ,"
      build: at_count
      with: {is_an_hour: false}
      cost: 0.7
      examples: ["on the tenth,"]
    fade_until:
      say: "[<plain_lead>] [start] <ramping> {nouns} up [gradually|slowly|gently] [from (nothing|off|zero)] [,] (so [that] it <helping>*|to|until it) (<reaching>|at|on) (<full>|{amount}) (at|by) {clock}"
      build: fade_until
      cost: 1
      examples: [bring the lamp up so it hits full at 6:30]
    not_cancelled:
      say:
        - "(cancelling|canceling) (it|the timer) (does not count|should not count|should do nothing|does nothing)"
        - "[but] (not|do nothing) (if|when) (it (is|was|gets) (cancelled|canceled)|<who> (cancels|cancel|cancelled|canceled) it)"
      build: restated
      with: {earlier: [finishes, runs, ends, expires]}
      cost: 0.5
      examples: [not if it is cancelled]
    on_scanning:
      say: "when <who> (scan|scans) [it]"
      build: restated
      with: {earlier: [scan, scans, scanning, scanned]}
      cost: 0.5
      examples: [when I scan]
    counts:
      say:
        - "count (every time|each time|how many times|how often|every ~0.3|each ~0.3) {facts} (in|on|with|using) {nouns}"
        - "keep (a tally|a count|count|track) of (how often|how many times|~0.3) {facts} (in|on|with|using) {nouns}"
        - "count (it|one|[a|an|another] (<name>|<strange>)) (in|on) {nouns} (every time|each time|when|whenever) {facts}"
      build: counts
      cost: 1.9
      examples: [count every time the side door opens in Dishwasher Cycles]
    no_longer_so:
      say: "(when|once|if) (that|this|it) (is no longer|stops being|is not) (true|so|the case)"
      build: Term
      with: {marker: lapse}
      cost: 0.7
      examples: [when that is no longer true]
    no_other_mode:
      say: "[leave] any other mode [alone|<plain_mood>+ (alone|as it is)]"
      build: restated
      with: {earlier: [from]}
      cost: 0.5
      examples: [leave any other mode alone]
    then_skip:
      say: ["(if|when) {facts} [,] <skip>", "{facts} ? <skip>"]
      build: skip_if
      cost: 1
      examples: ["if they are all shut, say nothing"]
    from_option:
      say:
        - "[<plain_lead>] (change|switch|move|set) {simple_noun:noun} from {option:old} to {option:new}"
        - "{simple_noun:noun} <plain_mood>+ (change|switch|go|move) from {option:old} to {option:new}"
      build: from_option
      cost: 1.2
      examples: [change the house mode from Away to Home]
  a_door_open:
    words: {say: "(it|<simple_noun>) <helping>* (open|ajar)", examples: [it is standing open]}
  never_locks:
    words: {say: "(not|never|do not) [lock it|go locking it|try to lock it|throw the bolt]", examples: [do not lock it]}
  until_it_shuts:
    words: {say: "((until|for) (it|the door) <helping>* [to] (shut|shuts|close|closes|closed)|and <once_it_shuts>)", examples: [until it is shut]}
  once_it_shuts:
    words: {say: "(do|lock) it (after|once|when|as soon as) it <helping>* (shut|shuts|closes|closed)", examples: [lock it once it shuts]}
  causes:
    listed: {say: "(<cause>|<agent>) ((,|or|and) (<cause>|<agent>))*", examples: [at the switch or in the app]}
  title:
    known: {say: "[the|my|our] ({quoted:title}|{option:title}) [playlist|station|favorite|favourite]", examples: [our Bedtime Stories playlist]}
    free: {say: "[the|my|our] {item:title}", build: free_title, cost: 0.8, examples: [the Bedtime Stories]}
  restoring:
    after: {say: ["after {length}", "{length} later"], examples: [after five minutes]}
  effect:
    play_at:
      say: "[<plain_lead>] (play|plays|put on|put|stick) {title} (on [in ~0.1]|in|through) {nouns} at [volume] {amount} [volume]"
      build: play_at
      examples: [play Bedtime Stories on the nursery speaker at 20% volume]
    copy_new:
      say:
        - "[<plain_lead>] (set|sets|update|change) {noun} to (the new (value|number|temperature|setting)|match [it]|the same|that|it)"
        - "{noun} <plain_mood>+ ((set|updated|changed) to match|match it|match)"
      build: copy_new
      examples: [set the thermostat to the new value]
    set_timer:
      say: "[<plain_lead>] (set|sets) {simple_noun:noun} (to|for) {length}"
      build: set_timer
      examples: [set the pantry timer to 10 minutes]
    mark:
      say: "[<plain_lead>] (mark|marks) {simple_noun:noun} [as] [<state>|out|{name:word}]"
      build: mark
      examples: [mark the meds as taken]
    zero:
      say: ["[<plain_lead>] (zero|zeroes|zero out) {nouns}", "[<plain_lead>] (put|puts|set|sets|reset) {nouns} to (nought|naught|nil)"]
      build: zeroed
      examples: [zero the counter]
    start_over:
      say: "[<plain_lead>] (start|starts) {nouns} (over [(from|at) (zero|nought)]|(from|at) (zero|nought|scratch))"
      build: order
      with: {verb: reset}
      examples: [start the counter over]
    fade_away:
      say: "[<plain_lead>] <ramping> {nouns} [gradually|slowly|gently] [down] to (nothing|off|zero)"
      build: order
      with: {verb: turn_off}
      examples: [fade the lamp down to nothing]
    fade_between:
      say: "([<plain_lead>] <ramping> {nouns}|{nouns} <plain_mood>* <ramping>) [up|down] [gradually|slowly|gently] from (nothing|off|zero|{amount:start}) [up|down] to (<full>|{amount:end})"
      build: fade_between
      examples: [bring the lamp up from nothing to full]
