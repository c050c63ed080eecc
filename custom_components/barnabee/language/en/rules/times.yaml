# When a rule applies, and for how long. The actions are in `rules/grammar/times.py`.
# The lattice supplies `clock`, `sure_clock`, `duration`, `weekdays`, `date`, `month` and `sun`, from `../times.yaml`.
words:
  landmark:
    Landmark.SUNSET: dark, twilight, the sun sets, the sun goes down, sun sets, sun goes down, night falls, the sun is going down, the sun has gone down, the sun has set
    Landmark.SUNRISE: daylight, the sun rises, the sun comes up, sun comes up, sun rises
    Landmark.BEDTIME: bedtime, bed time, my bedtime, our bedtime
    Landmark.DINNER: dinner time, dinnertime, dinner, tea time, teatime, supper, supper time
    Landmark.LUNCH: lunchtime, lunch time, lunch
    Landmark.BREAKFAST: breakfast, breakfast time
    Landmark.ALARM: my alarm, my alarm goes off, my alarm rings, my next alarm, my wake up alarm, my morning alarm, my alarm clock
  part_as_end:
    Landmark.MORNING: morning, the morning, the next morning, next morning, the following morning
    Landmark.AFTERNOON: the afternoon
    Landmark.EVENING: the evening, evening
  edge:
    at: at, at about, at around, around, about, by, come, no later than, right at, as of, dead on, somewhere around, right on
    after: >-
      after, past, from, later than, starting at, starting from, beginning at, any time after, anytime after,
      once it is past, once it is gone, gone, starting, commencing at, commencing, commencing from, as from, starting on
    before: before, earlier than, prior to, any time before, ahead of
    until: until, up until, through, through to, through until, thru, right through to, right through until
  range_start: >-
    between, from, in between, between the hours of, during the hours of, any time between, anytime between, during,
    any time from, for the hours of
  range_end: to, until, through, thru, through to, through until, up to, up until, right through to, right through until
  next_day: the next day, next day, the following day
  part_lead: at, in, during, through, throughout, over, on, for, every, each, all, the, a, an, any, of, whole, entire, by
  part:
    night: >-
      night, nights, nighttime, night time, overnight, nightly, middle of the night, night long, small hours, wee hours,
      dead of night, night hours, quiet hours, sleeping hours, late at night
    evening: evening, evenings
    morning: morning, mornings
    afternoon: afternoon, afternoons
    day: >-
      daytime, day time, daylight, daylight hours, daytime hours, during the day, in the day, by day, all day,
      through the day, throughout the day, all day long, hours of daylight
    dark: in the dark, hours of darkness, dark hours
    work: working hours, work hours, office hours, business hours
  daily: >-
    every day, each day, daily, everyday, every single day, 7 days a week, seven days a week, any day, all week, weekly,
    every day of the week, all year, all year round, year round, every week, each week, weekends included,
    including weekends, even on weekends, even at weekends, all days, on all days, each and every day, on a daily basis,
    day in day out, every day without fail
  days_lead: on, at, during, in, over, for, every, each, the, a, any, all, from
  workdays: workday, workdays, work day, work days, working day, working days, business days
  days_and_part:
    "60123 night": school night, school nights, work night, work nights, weeknight, weeknights, week night, week nights
    "01234 morning": school morning, school mornings, work morning, work mornings
    "01234": during the week, in the week, midweek
  season:
    12: winter, wintertime, winter months
    3: spring, springtime
    6: summer, summertime, summer months
    9: autumn, fall
  once: >-
    no more than once, not more than once, at most once, only once, just once, once at most, max once, more than once,
    never more than once, at most one, no more than one, only one, once only, once
  first_time: >-
    the first time each day, for the first time each day, for the first time that day, the first time of the day,
    for the first time in the day, for the first time today, only the first time, for the first time
  some_units: {60: "minute, minutes, min, mins", 3600: "hour, hours, hr, hrs", 86400: "day, days"}
  # These point back to a time in the reason: "the bins go out on Tuesday, so remind me that evening".
  that_time:
    same: >-
      that day, on that day, that night, that evening, that morning,
      at that time, during that time, in those hours, during those hours, for those hours, between those times,
      in that window, on the day, by then, at that point, during this time, during these hours, in these hours,
      during that period, during this period, in that time, within those hours
    days: on those days, those days, on those nights
    before: the night before, the evening before, the day before
  span_lead:
    for: >-
      for, for a period of, for a full, for a good, for a further, lasting, for a whole, for only, for a total of, with a,
      on a, with a timeout of
    over: >-
      for more than, for over, for longer than, more than, longer than, any longer than, for any longer than, over, beyond,
      past, for any more than, for at least, at least, exceeding, for a period exceeding, for a period of more than,
      for periods longer than, for upwards of, during more than, anything over, in excess of, for in excess of
    max: >-
      at most, for at most, no more than, for no more than, no longer than, for no longer than, a maximum of, for up to,
      for a maximum of, up to, max, maximum, maximum of, to a maximum of, for max, max runtime, max run time,
      maximum runtime, maximum run time, max on time, maximum on time, time limit, with a time limit of,
      with a limit of, no more then, not more than, not longer than
    after: >-
      after, in, after a, wait, wait for, waits, give it, leave it, leave it for, after waiting, after a delay of,
      with a delay of, after a further, after more than, after over, after at least
    within: within, inside, inside of
    fade: over the course of, over a period of, gradually over, slowly over
  span_tail:
    over: or more, or longer, plus, or over
    max: >-
      at the very most, and no more, and no longer, at the outside, max, maximum, at most, tops, at the most, or less,
      limit, cutoff, cut off, cap, auto off, time limit, is the limit, is plenty, is enough
    after: later, afterwards, after, after that, delay, grace, later on
    for: timer, timeout, time out, straight, solid, running, each, long

rules:
  length:
    exact: {say: "{duration}", examples: [ten minutes]}
    whole: {say: "(a|an|{number:count}) (whole|full|consecutive|straight|solid|continuous) {some_units:seconds}", build: multiplied, examples: [three consecutive hours]}
    corrected: {say: "(<duration>|<number>) <correcting> {length}", examples: ["five minutes, no wait, ten minutes"]}
    whole_span: {say: "(a|an) (whole|full|solid|good) {duration}", examples: [a solid half hour]}
    few_minutes: {say: "[a] few minutes", with: {seconds: 180}, examples: [a few minutes]}
    few_seconds: {say: "[a] few seconds", with: {seconds: 10}, examples: [a few seconds]}
  anchor:
    sun: {say: "[the] {sun:base}", build: Time, examples: [sunset]}
    named: {say: "{landmark:base}", build: Time, examples: [bedtime]}
    stored:
      say: ["(the|whatever) time [that is|is] [set|stored|saved|held|given|shown] (in|on|by) {simple_noun:base}", "[the|my|our] {time_helper:base} [time]", "(the|my|our) {part_time:base}", "{stored:base} ~0.3", "(the|whatever) {set_time:base}"]
      build: Time
      examples: [the time set in Toddler Wake Time]
    event: {say: "([the start of] {appointment:base}|{appointment:base} (starts|begins)|{starting:base})", build: Time, examples: [the start of an event]}
  part_time:
    named: {say: "(<name>|<strange>|leave|wake up|start|stop)+ time", build: time_helper, cost: 0.3, examples: [wake time]}
  set_time:
    named: {say: "(<name>|<strange>)+ [up] time [that] ((i|we) [have]|is) set [on the dashboard]", build: time_that_is_set, examples: [wake up time we have set]}
  shifted:
    before: {say: "{duration} (before|ahead of|prior to) {anchor}", build: shifted, cost: -0.4, with: {way: -1}, examples: [half an hour before sunset]}
    after: {say: "{duration} (after|past) {anchor}", build: shifted, cost: -0.4, with: {way: 1}, examples: [10 minutes after sunrise]}
  time:
    clock: {say: "[about ~0.3|around ~0.3] {clock:base} [<next_day>|(hours|hrs) ~1]", build: Time, examples: [7 pm]}
    next_morning: {say: "{clock} [the] (next|following) morning", build: in_the_morning, examples: [7 the next morning]}
    corrected: {say: "(<clock>|<anchor>|<shifted>) <correcting> [at] {time}", examples: ["7 pm, sorry, 8 pm"]}
    named: {say: "({anchor:time}|{shifted:time})", examples: [dusk]}
  end_time:
    time: {say: "{time}", examples: ["11"]}
    part: {say: "{part_as_end:base}", build: Time, examples: [morning]}
  sure_time:
    clock: {say: "{sure_clock:base}", build: Time, examples: [5.40am]}
    shifted: {say: "{shifted}", examples: [15 min before sunrise]}
    sun: {say: "{sun:base}", build: Time, examples: [sunset]}

  timing:
    edge: {say: "{edge:kind} {end_time:start}", build: edge, examples: [at 7 pm, until morning, after dark]}
    onwards: {say: "[from|at] {time:start} (onwards|onward|on ~1|or later|and later)", build: edge, with: {kind: after}, examples: [from 9 pm onwards]}
    not_until:
      say: "(leave (it|them) [shut|closed|off]|[it|they] [can|should] (wait|waits|waited)|not|hold off) until {time:start}"
      build: edge
      with: {kind: at}
      examples: [leave them until 9 am]
    in_shifted: {say: "in {shifted:start}", build: edge, with: {kind: at}, examples: [in half an hour after sunset]}
    up_to: {say: "up to {sure_time:start}", build: edge, with: {kind: until}, examples: [up to 9 pm]}
    bare: {say: "[on ~1.2|for ~1.2] {sure_time:start}", build: edge, with: {kind: at}, cost: 0.3, examples: [6pm]}
    changed_to: {say: "[let us] make (it|that) {sure_time:start}", build: edge, with: {kind: at}, cost: 0.8, examples: [make it 7:45]}
    before_days: {say: "[[let us] make (it|that)] {clock:start} (on|at) [the] {weekdays:days}", build: on_days, cost: 0.6, examples: [9 at weekends]}
    other_days:
      say: "(except|apart from|unless it is) <days_lead>* {weekdays:days} [,] (when|in which case) (it should be|it can be|it is|make it|do it|(he|she|they|we) (get|gets|has|have) until) [at] {clock:start}"
      build: on_days
      examples: ["except on Fridays, when it should be midnight"]
    routine:
      say: "(when|by the time|once|before|until) <who> <helping>* (go to bed|goes to bed|get up|gets up|up|wake up|wakes up|leave for work|turn in) (at|,|, at|, about|around) {clock:start}"
      build: by_routine
      examples: [when we get up at 6:30]
    restart: {say: "(when|whenever|after|once|on) ((home assistant|the system) (starts|restarts|boots|starts up|has started)|a restart|startup)", build: Timing, with: {kind: restart}, examples: [when Home Assistant starts]}
    when_it_is:
      say: "(when|once|as soon as|as) (it (is|gets to|hits|reaches|turns|gets) {sure_time:start}|the clock (hits|strikes|reaches) {time:start}|{sun_event:start}|{alarm:start})"
      build: edge
      with: {kind: at}
      examples: [when it is 10 pm, when the sun goes down]
    window:
      say:
        - "<range_start> {time:start} (and|<range_end>) {end_time:end}"
        - "{time:start} <range_end> {end_time:end} ~0.3"
      build: Timing
      with: {kind: window}
      examples: [between 10 pm and 7 am, 6 to 6:20am]
    outside:
      say: "(outside|outside of|outside the hours of|outside of the hours of) {time:start} (and|<range_end>) {end_time:end}"
      build: Timing
      with: {kind: outside}
      examples: [outside 9 am to 5 pm]
    part: {say: "<part_lead>* {part:name}", build: Timing, with: {kind: part}, examples: [during the night]}
    daily: {say: "<daily>", build: Timing, with: {kind: daily}, examples: [every day]}
    days:
      say: "<days_lead>* {weekdays:days} [{part:name}]"
      build: days
      examples: [on Mondays and Thursdays, Friday night]
    all_days_but:
      say: "[on] (every|any|each) day (but|bar|except|apart from|other than) [on] {weekdays:excepted}"
      build: other_days
      cost: -0.1
      examples: [every day but Sunday]
    days_off:
      say: ["[on] (days that are not|any day that is not a|a day that is not a|non|a non) <workdays>", "on [my|our] days off"]
      build: Timing
      with: {kind: workday, name: "off"}
      cost: -0.4
      examples: [on days that are not workdays]
    workdays: {say: "<days_lead>* <workdays> [{part:name}]", build: Timing, with: {kind: workday}, cost: -0.4, examples: [on workdays]}
    kind_of_days: {say: "<days_lead>* {days_and_part:code}", build: coded_days, cost: -0.4, examples: [on school nights]}
    month: {say: "[all] (in|during|throughout|through|for|all|all of) [the month of] {month:first} [and {month:last}]", build: months, examples: [in December]}
    months:
      say: "[from|between|(in|during|for) the months (of|from)] ({date:first}|{month:first}) (and|<range_end>) [the end of] ({date:last}|{month:last})"
      build: months
      cost: -0.4
      examples: [from May to September]
    bare_month: {say: "{month:first}", build: months, cost: 1, examples: [December]}
    date: {say: "[on|every] {date:first}", build: months, examples: [on 25 December]}
    season: {say: "(<part_lead>+|~0.5) {season:numbers}+", build: Timing, with: {kind: season}, examples: [in winter]}
    every: {say: "[once] (every|each) ({duration:seconds}|{short_unit:seconds})", build: often, with: {kind: every}, examples: [every 10 minutes]}
    every_so_many: {say: "every {number}", build: every_so_many, cost: 0.6, examples: [every 10]}
    hourly: {say: "(hourly|on the hour|every hour on the hour)", build: often, with: {kind: every, seconds: 3600}, examples: [hourly]}
    cooldown:
      say: "<once> ((a|an|per|every|each|in any|in) {unit_of_time:seconds}|(per|every|each|in|in any|within) {duration:seconds}) [at most|max]"
      build: often
      with: {kind: cooldown}
      cost: -0.1
      examples: [at most once an hour]
    first_time: {say: "<first_time>", build: often, with: {kind: cooldown, seconds: 86400}, examples: [for the first time each day]}
    then: {say: then, build: then, cost: -0.5, examples: [then]}
    sooner: {say: "{duration} (before that|before then|beforehand|earlier)", build: sooner, examples: [half an hour before that]}
    that_time: {say: "{that_time:name}", build: Timing, with: {kind: then}, examples: [on those days]}
  alarm:
    rings: {say: "my [wake up|morning] alarm [clock] (goes off|rings|sounds|goes)", build: Time, with: {base: Landmark.ALARM}, examples: [my alarm rings]}
  sun_event:
    sets: {say: "([the] sun (sets|goes down|has set|has gone down|is gone down|is set|is going down|is setting)|the sun's (set|gone down)|night falls)", build: Time, with: {base: Landmark.SUNSET}, examples: [the sun sets]}
    rises: {say: "([the] sun (rises|comes up|has risen|has come up)|the sun's (risen|come up))", build: Time, with: {base: Landmark.SUNRISE}, examples: [the sun comes up]}
  starting:
    listed: {say: "{appointment} (starts|begins) (on|in) {calendar}", build: on_calendar, examples: [an event starts on the Family calendar]}
  short_unit:
    minute: {say: minute, with: {seconds: 60}, examples: [minute]}
    hour: {say: hour, with: {seconds: 3600}, examples: [hour]}
  unit_of_time:
    short: {say: "{short_unit}", examples: [hour]}
    day: {say: (day|night|morning|evening), with: {seconds: 86400}, examples: [day]}

  span:
    led: {say: "{span_lead:kind} {length:seconds} [{span_tail:tail}] [of (use|operation|run time|runtime|continuous use|continuous operation)]", build: span, examples: [for ten minutes]}
    trailed: {say: "[a] {length:seconds} {span_tail:kind}", build: span, examples: [10 min max]}
    and_then: {say: "{length:seconds} and", build: span, with: {kind: after}, cost: 1, examples: [five minutes and]}
    bare: {say: "{length:seconds}", build: span, with: {kind: for}, cost: 0.6, examples: [10 mins]}
