# The time, the date and the sun. The actions are in `assistant/skills/clock.py`, and the places in `../zones.yaml`.
words:
  cue: tomorrow, time, date, day, days, clock, today, timezone, sunrise, sunset, sun, dark, light, year, month, until, till, hours, ahead, behind, since, christmas, easter
  glue: >-
    current, currently, exact, exactly, correct, precise, present, presently, actual, local, full, at present, at this moment, at the minute,
    again, at this very moment, over, there, the, a, of day, on the calendar, on the clock, on your clock, on your watch, now, standard, information on, set to, getting to be, like, please, already, today's
  what: what could be, what is, what was, what will be, what would be, what will, what would, what, which, which is, how about, what about
  give: >-
    give me, give us, show me, show, say, tell, share, provide, state, read, display, announce, report, give, find, get, get me, look up, search for, tell my, mention, i need, i want,
    i would like, may i have, can i have, can i get, could i have, could i get, may i know, can i know, do you have, do we have, have you got, remind me of,
    remind me, inform me of, i am needing to know, i must know, i wanna know, know, telling me, have you
  be: is, it is, is it, will it be, it will be, would it be, it would be, was it, it was, be, will be, would be, was, are we on, do we have, do you have, we have, is it going to be, are we looking at
  date: date, day, day of week, day of the week, day of month, day of the month, weekday, day and date, date and day, month and day, day and month, date and month, month day and year, date month and year, calendar date, todays date
  falls: fall on, falls on, fall, land on, lands on, come on, comes on, on, is on, be on, be, is, will be, occur on, going to be
  in: in, at, for, of, on
  zone_word: time zone, timezone, zone, time
  no_town: in, is, it, at, to, and, or, of, from, for, if, when, what, time, the, a, my, me, i, will, does, do, not, between
  here: >-
    here, home, my location, my place, my time, our time, my time zone, my timezone, my city, our city, my area, my country, local time, locally, our home town,
    my home town, where i am, me, us, this city, this town, this time zone, this timezone, this place, this country
  until: until, till, til, to, before, left until, left till, left to, left before, to go until, to go till, to go before, away is, remain until, remaining until, remaining for, left for, are left until, are there until
  left: left, remaining
  weekday_name: {0: mondays, 1: tuesdays, 2: wednesdays, 3: thursdays, 4: fridays, 5: saturdays, 6: sundays}
  span: {days: "days, sleeps", weeks: weeks, hours: "hours, minutes"}
  sun:
    sunrise: sunrise, sun rise, sun rises, sun up, sunup, sun come up, sun comes up, sun rising, sun coming up, it get light, it be light, it gets light, dawn, daybreak
    sunset: sunset, sun set, sun sets, sundown, sun down, sun go down, sun goes down, sun setting, sun going down, it get dark, it be dark, it gets dark, dusk

rules:
  region:
    named: {say: "{zone} [<zone_word>]", examples: [tokyo, the eastern time zone]}
    within: {say: "{zone:town} [in] {zone}", build: within, cost: 0.2, examples: [sydney australia]}
    town: {say: "{text} [in] {zone}", build: unknown_town, cost: 0.5, examples: [punta gorda florida]}
    offset: {say: "(gmt|utc|g m t|u t c) [and|plus] {number}", build: offset, examples: [gmt plus 2]}
  anywhere:
    region: {say: "{region}", examples: [paris]}
    here: {say: "<here>", build: here, examples: [my location]}
  lead:
    ask: {say: "<tell_me>|<give>", examples: [tell me]}
  the_time:
    time: {say: ["[<what>] (time|clock time|clock|hour|hour of the day|hour and minute) [<be>|it currently is]", "time is what", "what does (clock|it) say", "how late is it"], examples: [what time it is]}
  given_time:
    clock: {say: "{clock} [[<in>|from] {anywhere:zone}]", build: Given, examples: [9 am eastern time]}
    zone_first: {say: "{anywhere:zone} is {clock}", build: Given, examples: [our time is 5 pm]}
  supposing:
    if: {say: "[if|when|at|suppose] [it is|time is] {given_time}", examples: [if it is 6 am here]}
  which_day:
    day: {say: "[on|for|of] {day} [this year]", examples: [for tomorrow]}
    number: {say: "the {number:day}", build: date, cost: 1, examples: [the 26]}
    after: {say: "after [another] {duration}", build: days_on, examples: [after another eight days]}
    possessive: {say: "{possessive}", examples: [tomorrow's]}
  question:
    time:
      say:
        - "<the_time> [[<in>] {anywhere:zone}] [<be>]"
        - "<in> {anywhere:zone} <the_time>"
        - "[<what>] {region:zone} time"
        - "<what> time {region:zone} (has|have|is on)"
        - "(convert|change) [this|my|our] time [from <anywhere>] (to|into) {region:zone}"
        - "if (i|we) (am|are|was|were) in {region:zone} <the_time>"
        - "(given|relative to) <here> <the_time> <in> {region:zone}"
      build: TellTime
      examples: [what time is it in tokyo, new york time, in pacific time what is the current time]
    conversion:
      say:
        - "{supposing:given} <the_time> [[<in>] {anywhere:zone}]"
        - "<the_time> [[<in>] {anywhere:zone}] [<be>] {supposing:given}"
        - "[<what>|<what> time [is]|convert|change] {given_time:given} [is|be] [what|what time] (in|to|into) {anywhere:zone}"
      build: converted
      examples: [if it is 6 am here what time is it in tokyo, convert 9 am cst to est]
    difference:
      say:
        - "[<what>|how much is|how many hours [of|is]] ([<zone_word>] difference|<zone_word>) [in time] [is|are] (between|from) {anywhere:zone} (and|to) {anywhere:other} [is what]"
        - "[<what>] <zone_word> difference (with|to|in|for|from) {region:zone}"
        - "how (many hours|far|much) (ahead|behind|ahead or behind|different|difference) is {region:zone} [(of|from|than|to) {anywhere:other}]"
        - "how (many hours|far) is {region:zone} (ahead|behind) [[of] {anywhere:other}]"
      build: TimeDifference
      examples: [what is the time difference between here and dakar, how many hours ahead is london]
    zone:
      say:
        - "[in] [<what>] (time zone|timezone) [is|does|do|would|that] [<in>] {anywhere:zone} [in|have|use|uses|fall|fall in|be in|under|is|is in|is what|on]"
        - "[<what>] {region:zone} (time zone|timezone) [is what|is]"
        - "{region:zone} is in <what> (time zone|timezone)"
        - "[for|in|if (i|we) (am|are|was|were) in] {region:zone} <what> (time zone|timezone) (is it|is it in|am i in|would i be in|would it be)"
        - "<what> (time zone|timezone) would (i|it|we) be [in] if (i|we) (went|traveled|travelled|flew|moved|was|were) (to|in) {region:zone}"
        - "(is|does) {region:zone} (in|on|use|have) (<region>|different (time zone|timezone))"
        - "does <region> include {region:zone}"
        - "how is {region:zone} (time zone|timezone)"
        - "<what> (time zone|timezone) [am i in|are we in|is this|is it]"
      build: TellZone
      examples: [what timezone is boston in]
    date:
      say:
        - "[on] [<what>] <date> [<be>|does|do|will] [{which_day:day}] [<falls>|<be>|is what] [this year]"
        - "[<what>] {which_day:day} <date> [be|is|is what]"
        - "{which_day:day} (<falls>|<be>) <what> <date>"
        - "{which_day:day} <what> (<date> [<be>]|will it be)"
        - "(where|when) does {which_day:day} fall [this month]"
        - "when will it be {which_day:day}"
      build: dated
      examples: [what day is it, what would tomorrow's date be, what day does easter fall on this year, the date in 10 days]
    day: {say: "(what is|when is|when does|when will|what will it be) {which_day:day} [<falls>] [this year]", build: dated, examples: [what is today, when is easter]}
    date_there: {say: "[<what>] <date> [<be>] [today] <in> {region:zone}", build: TellTime, with: {with_date: true}, examples: [what day is it in sydney]}
    days_in:
      say: "how many (days|{weekday_name:weekday}) [are|is|does|do we have] [{left}] [in|of] {period} [have]"
      build: count_days
      examples: [how many days are in this month, how many days are left in this year, how many fridays are there in june]
    set_zone:
      say: "(change|switch|set|update) [my|our|the] (time zone|timezone|clock) [from <anywhere>] to <anywhere> [from <anywhere>]"
      build: SetZone
      examples: [change my time zone to central]
    on_weekend: {say: "(is|was|does|will) {which_day:day} [<falls>] [on|at] (weekend|weekday)", build: dated, examples: [is christmas on a weekend]}
    both:
      say: "[<what>] (time [and] <date>|<date> [and] time) [<be>] [[of|for] today]"
      build: TellDate
      with: {with_time: true}
      examples: [current time and date]
    month: {say: "<what> (month|year|month and year) [<be>|are we in|is this]", build: TellDate, examples: [what year is it]}
    is_day:
      say:
        - "(is|was|does|will) {which_day:day} [date] [<falls>] {which_day:other} [or {which_day:other}]"
        - "is it {which_day:other} ([or] {which_day:other})* [today|yet]"
        - "is it {which_day:other} {which_day:day} ~-0.2"
        - "{which_day:day} is {which_day:other} (right|is it|is not it|is it not|correct) [or not]"
      build: is_day
      examples: [is today march sixth, is the eighteenth a monday or a sunday]
    until:
      say:
        - "how (many [more] {span}|long|much time|much longer|close|far) [is it|are|is|do we have|do i have] [away] <until> {loose_when:when}"
        - "{span} <until> {loose_when:when}"
      build: Until
      examples: [how many days until christmas, how long until 8 pm]
    since: {say: "how (many {span}|long) [is it|has it been|have passed] (since|ago was) {day}", build: Since, examples: [how long since new year]}
    sun:
      say:
        - "[at] [what time|when|<what> time of] [is|does|will|did|was] [{which_day:day}] {sun} [time] [be] [here] [{loose_when:when}]"
        - "<what> [{which_day:day}] {sun} time [{loose_when:when}]"
      build: sun_time
      examples: [when is sunset, what time does the sun come up tomorrow]
  request:
    question: {say: "[<lead>] [<lead>] {question}", examples: [give me the time]}
  # This is read only when nothing else can be, and no model is there to ask.
  lost:
    time: {say: "[<lead>] <the_time> in {text}", build: unknown_place, examples: [what time is it in narnia]}
    zone: {say: "[<lead>] <what> (time zone|timezone) (is|does|for|of) {text} [in|have|is in]", build: unknown_place, examples: [what time zone is narnia in]}
