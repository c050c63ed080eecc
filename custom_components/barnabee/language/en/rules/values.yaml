# Live values in messages. The actions are in `rules/grammar/values.py`.
words:
  detail_word:
    Detail.WHICH: >-
      which, which one, which ones, which of them, which of us, the open ones, the ones that are, where, who, what, why, what it is called, it is name, the name,
      the names, their names, the title, it is title, what is on, the sensor, the event
    Detail.ROOM: which room, what room, the room, the name of the room, the room's name, which room to go to, which room it is in
    Detail.READING: >-
      reading, the reading, the readings, the current reading, the latest reading, it is reading, the value, the current value,
      it is value, the new value, new setting, the level, the current level, it is level, the number, the count, the total, the figure,
      the figures, percent, the percentage, what percent, what percentage, the actual reading, the actual percent, how much, how many, how full,
      how low, how high, how warm, how cold, how hot, how humid, both temperatures, both temps, both readings, both numbers,
      both values, the actual number, the actual value, the running total, the new total, the new count
    Detail.PEOPLE: who is home, who is at home, who is in, who is still home, who else is home, where everyone is
    Detail.TIME: the time, the current time, what time, when it happened, when it was, when that was
    Detail.FORECAST: >-
      today's forecast, today's weather, today's weather forecast, the forecast for today, the forecast for the day,
      the day's forecast, the weather for the day, what the weather is like
    Detail.TOMORROW: >-
      tomorrow's forecast, tomorrow's weather, tomorrow's weather forecast, the forecast for tomorrow, the weather for tomorrow
  some_forecast: >-
    the forecast, the weather, the weather forecast, what the weather will be like, the low, the high, the high and low,
    the low and high, the minimum and maximum
  # What may follow "which" or "how much", and adds nothing.
  stands: >-
    is, was, are, were, has, has got, is at, is on, is up to, reads, says, opened, went off, triggered, is left, has left, got,
    is set to, was set to, is now, will be, is going to be, has become, there are, there were, there have been, came, arrived,
    left, happened, finished, started, ended, closed, is in, is down to, set it to, changed it to, did it, is for
  warmth: {temperature: "warm, hot, cold, cool", humidity: "humid, damp, dry", brightness: "bright, dark", level: full}
  including: >-
    with, including, include, includes, incl, that includes, which includes, along with, showing, giving, give, saying, say,
    that says, stating, state, telling me, tell me, tell us, let me know, of, mention, mentioning, naming, listing, list,
    that gives, that lists, identifying, containing, bearing, read out, read, add, put
  agenda: calendar, agenda, schedule, events, appointments, calendar events, meetings

rules:
  value:
    detail: {say: "{detail_word} [[it|they|he|she|i|that] <stands> [on|at]] [[has|have] (got|left) [left]]", examples: [which one it was]}
    which_thing:
      say:
        - "(which|what) (<name>|<strange>) [[it|they] <stands>]"
        - "(which|what) (<name>|<strange>) [has|have|needs|need] to <errand_text>"
        - "the (name|names) of [whichever] <simple_noun>"
        - "what (is being|gets|goes) (<strange>|out)"
      with: {detail: Detail.WHICH}
      cost: 0.1
      examples: [which door it was]
    own_reading: {say: ["(it is|their|the new) [current|present|new] <name>", "how much <name> [<stands>]"], with: {detail: Detail.READING}, cost: 0.2, examples: [its temperature]}
    forecast:
      say: ["<some_forecast> [<stands>]", "what the (low|high|low's|high's) [<stands>|going to be]"]
      build: outlook
      examples: [what the low will be]
    reading:
      say:
        - "[the current|current|the latest|the actual|the new] {simple_noun:noun} [figure|number ~0.2] [{outdoors:outside}] [in (kwh|watts|degrees|percent|ppm)]"
        - "what [the new] {simple_noun:noun} (<stands>|going to be) [{outdoors:outside}]"
      build: reading
      cost: 0.1
      examples: [the outdoor temperature]
    state_of:
      say:
        - "the [current|running] (state|status|value|reading|number|total|count) of {simple_noun}"
        - "how many {simple_noun} [<stands>|we have had] [today|so far]"
        - "how much [is left|there is] in {simple_noun}"
        - "what (percent|percentage|level) {simple_noun} is [on|at]"
      cost: -0.2
      examples: [the state of the front door]
    how_much:
      say: "how much {name:measure} ({simple_noun:place} <stands> [left]|[is left|there is|is] in {simple_noun:place})"
      build: how_warm
      examples: [how much charge the car has]
    how_many:
      say: "how (many kwh|much energy|much electricity) {simple_noun:place} [has|have] (made|used|generated|produced) [today]"
      build: how_warm
      with: {measure: energy}
      examples: [how many kWh the dryer used today]
    going_by: {say: "<bare_text> , (going by|according to|as in) {simple_noun:noun}", build: reading, cost: 0.4, examples: ["whose turn, going by the house mode"]}
    asked_about: {say: "{bare_text:text}", build: asked_about, cost: 0.4, examples: [what the whole house power comes to]}
    how_far:
      say: ["how many (miles|km|kilometres|kilometers) [it|he|she] [has] [got|is|are] left", "the range in (miles|km|kilometres|kilometers)"]
      build: Noun
      with: {name: range}
      examples: [how many miles it has left]
    what_it_is: {say: "what it is ({where:place}|<outdoors>)", build: what_it_is, examples: [what it is outside]}
    how_warm:
      say: ["how {warmth:measure} (it is {side:place}|{simple_noun:place} is)", "what the {name:measure} is {side:place}"]
      build: how_warm
      examples: [how warm it is in the nursery]
    whether_so: {say: "whether [or not] {facts} [or not]", build: subject_of, cost: 0.3, examples: [whether the back door is locked]}
    agenda:
      say:
        - "({day}|my|our|the) [{name:calendar_name}] <agenda> [[for] {day}]"
        - "(what is|what i have|what we have|everything) (on|in) {calendar} [[for] {day}]"
        - "the (title|titles) of {appointment} [{day}]"
      build: agenda
      examples: [today's calendar]
  values:
    listed: {say: "{value:values} ((,|[,] and|with|plus) {value:values})*", build: Note, examples: [the time and the forecast]}
    in_places:
      say: "the [current] {name:measure} {side:places} ((,|[,] and) {side:places})+"
      build: in_places
      examples: [the temperature outside and in the nursery]
  addition:
    values:
      say: "[and] [<including>] {values} [in (it|there|the <note>|the text)]"
      cost: 0.2
      examples: [with the current reading]
    and_when: {say: "and when", build: closing_time, examples: [and when]}
    included: {say: "{values} included", cost: 0.3, examples: [the reading included]}
    by_name: {say: "(by name|[and] (name|naming) (it|them))", build: Note, with: {values: [Detail.WHICH]}, examples: [by name]}
  effect:
    send_values:
      say: ["[<plain_lead>] {passing_on:way} [{recipient:to}] {values:note}", "{values:note} to {phones:to} ~0.6"]
      build: tell
      cost: 0.1
      examples: [send me the outdoor temperature]
    send_words: {say: "[<plain_lead>] <passing_on> ({recipient:to} {quoted:text}|{quoted:text} to {recipient:to})", build: send_words, examples: ['send me "Hello"']}
  passing_on:
    phone: {say: (send|sends|push|give|show), with: {way: phone}, examples: [send]}
  piece:
    which_are:
      say:
        - "[and] [<including>] (which|what|how many) [of the] {facts} [[,] if any]"
        - "(listing|naming|that lists|that names) {facts}"
        - "[and] [<including>] (the names|the name|a list) of [whichever] {facts}"
      build: which_are
      cost: 0.8
      examples: [which windows are open]
    send_which:
      say: "[<plain_lead>] <passing_on> {recipient:to} (the names|the name|a list) of [whichever] {facts}"
      build: which_are
      cost: 1.6
      examples: [send me a list of any windows that are open]
