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
    0: today, today's, that day, the day, later, later today, later that day, this morning, this afternoon, this evening, tonight
    1: tomorrow, tomorrow's, the next day, the following day, tomorrow morning, the next morning
  event_word: event, events, appointment, appointments, entry, entries, meeting, meetings, booking, calendar event, calendar entry
  forecast_sky:
    rain: rain, showers, any rain, raining, rainy, wet weather
    snow: snow, snowing, snowy
    sun: sun, sunshine, sunny
    cloud: cloud, clouds, cloudy
    thunder: thunder, a storm, storms, thunderstorms, a thunderstorm, stormy
    fog: fog, foggy
    frost: frost, a frost, freeze, a freeze
  expected: forecast, forecasted, expected, predicted, due, coming, on the way, in the forecast, likely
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
    1: rises, rise, risen, climbs, climbed, jumps, jumped, spikes, shoots up, goes up, gone up, increases, increased, rose
    -1: falls, fall, fallen, fell, drops, drop, dropped, dips, goes down, gone down, decreases, decreased, plunges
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
        - "[{margin}] {compare:way} {simple_noun:other}"
        - "[{margin}] {comparative:way} {side:own} than [it is] {side:other}"
        - "[{margin}] {comparative:way} than [it is] {side:other} ~0.1"
        - "{comparative:way} [{side:own}] than [it is] {side:other} by {margin}"
      build: compared
      examples: [cooler outside than in the office, at least 5 degrees warmer than outside]
  margin:
    amount: {say: "[{more_than}] {amount} [or more]", build: margin, examples: [at least 5 degrees]}
  side:
    place: {say: "{where}", examples: [in the office]}
    outside: {say: "[the] (outside|outdoors|out)", build: Noun, with: {name: outside}, examples: [outside]}
    inside: {say: "[the] (inside|indoors|in)", build: Noun, with: {name: inside}, examples: [inside]}
  predicate:
    changed:
      say: "[has|have] {moves_by:way} [by] [<more_than>] {amount} [or more] (in|within|inside|over|in under|in less than|within the space of) ({length:within}|(a|an|one) {unit_of_time:within})"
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
      say: "[a|an|any|the|my|our] [{quoted:title}|{title_word:title}] <event_word> [(called|named|titled|with|containing|for|about) ({quoted:title}|{title_word:title}) [in the title|in it is title]] [(on|in|from) {calendar}]"
      build: appointment
      examples: [an event called "Sitter" on the Family calendar]
    something: {say: "(something|anything|{quoted:title}|[a|an] {title_word:title}) (on|in) {calendar}", build: appointment, examples: [something on the Family calendar]}
    of_calendar: {say: "[a|an|any] {calendar} <event_word>", build: appointment, cost: -0.1, examples: [a Family calendar event]}
    those: {say: "(one of those|one of these|such an|that|those) <event_word>", build: appointment, with: {title: those}, examples: [one of those events]}
  calendar:
    named: {say: "{simple_noun:noun}", build: calendar, examples: [the Family calendar]}
  title_word:
    word: {say: "({name:title}|{strange:title})", cost: 0.5, examples: [recycling]}

  fact:
    pressed:
      say:
        - "({stroke} <press>|[a] {holding:stroke} [<press>]) [(of|on) {simple_noun:noun}]"
        - "[{who} <helping>*] ([{stroke}] <press>|{holding:stroke}) {simple_noun:noun} [{stroke_after:stroke}|down]"
        - "{simple_noun:noun} {stroke} <press>"
      build: press_of
      examples: [a double press on the nightstand button, holding down the nightstand button]
    booked:
      say:
        - "<there_is> [{no}|not] {appointment} [[for|on] {day}|now|on now|going on|in progress]"
        - "{appointment} <helping>+ ([for|on] {day}|on|on now|going on|in progress|happening)"
      build: booked
      examples: [there is something on the Family calendar for tomorrow]
    calendar_has:
      say: "{calendar} (has|shows|says|lists) [{no}] ({quoted:title}|[a|an] {title_word:title}|something|anything|[a|an|any] <event_word>) [[for|on] {day}]"
      build: booked
      examples: [the Family calendar has something tomorrow]
    kind_of_day:
      say: ["{day} is [a|an] {title_word:title} day", "it is [a|an] {title_word:title} day [{day}]"]
      build: booked
      cost: 0.5
      examples: [tomorrow is a recycling day]
    starts: {say: "{appointment:claim} (starts|begins|start|begin|has started)", build: stated, with: {happens: true}, examples: [one of those events starts]}
    ends: {say: "{appointment:claim} (ends|end|finishes|is over|has ended)", build: stated, with: {negated: true, happens: true}, examples: [an event ends]}
    forecast:
      say:
        - "[<there_is>] [{no}] {forecast_sky:sky} [is|are] [{not:no}] <expected> [[for] {day}]"
        - "(it is|it will be) [{not:no}] (going to|forecast to|expected to|due to|likely to|supposed to|set to) [be] {forecast_sky:sky} [{day}]"
        - "it will [{not:no}] [be] {forecast_sky:sky} [{day}]"
        - "[the|{day}] [weather] forecast [for {day}] (says|shows|has|predicts|calls for|is for|is|mentions|includes) [{no}] {forecast_sky:sky} [[for] {day}]"
      build: forecast
      examples: [rain is forecast for that day]
  not:
    word: {say: not, with: {no: true}, examples: [not]}
  piece:
    eve_of:
      say: "[on] the (evening|night|day) before ({appointment}|[a|an|each|every] {title_word:title} (day|collection|pickup))"
      build: eve_of
      cost: 0.8
      examples: [the evening before a recycling day]
