# How house rules speak of time, besides what times.yaml has.
edge:
  at: at, at about, at around, around, about, by, at exactly, come, no later than, right at, as of, dead on
  after: >-
    after, past, from, later than, starting at, starting from, beginning at, any time after, anytime after,
    once it is past, gone, starting
  before: before, earlier than, prior to, any time before, ahead of
  until: until, up until, through, through to, through until, thru, right through to, up to
range_start: >-
  between, from, in between, between the hours of, during the hours of, any time between, anytime between, during
range_outside: outside, outside of, outside the hours of
range_end: and, to, until, through, thru, through to, through until, up to, up until, right through to
onwards: onwards, onward, or later, and later
moment:
  sunset: >-
    dark, it gets dark, it is dark, the sun sets, the sun goes down, the sun has set, the sun has gone down, twilight,
    night falls
  sunrise: it gets light, it is light, the sun rises, the sun comes up, the sun is up, daylight, the sun has risen
  morning: morning, the morning, the next morning, next morning, the following morning
  bedtime: bedtime, bed time, my bedtime, our bedtime
  dinner time: dinner time, dinnertime, dinner, tea time, teatime, supper, supper time
  lunchtime: lunchtime, lunch time, lunch
  breakfast time: breakfast, breakfast time
next_day: >-
  the next day, next day, the next morning, next morning, the following morning, the following day, local time, hours,
  hrs, h
period_lead: >-
  at, in, during, through, throughout, over, on, for, every, each, all, the, a, an, any, of, whole, entire, late, early
period:
  night: >-
    night, nights, nighttime, night time, overnight, nightly, middle of the night, night long, small hours, wee hours,
    dead of night, night hours, quiet hours, sleeping hours
  evening: evening, evenings
  morning: morning, mornings
  afternoon: afternoon, afternoons
  day: >-
    daytime, day time, daylight, daylight hours, daytime hours, during the day, in the day, by day, all day,
    through the day, throughout the day, all day long
  dark: in the dark, hours of darkness, dark hours
  work: working hours, work hours, office hours, business hours
daily: >-
  every day, each day, daily, everyday, every single day, 7 days a week, seven days a week, any day, all week,
  every day of the week, all year, all year round, year round, every week, each week, weekly, weekends included,
  including weekends, even on weekends, even at weekends
days:  # Monday is 0.
  "0": monday, mondays, mon
  "1": tuesday, tuesdays, tue, tues
  "2": wednesday, wednesdays, wed, weds
  "3": thursday, thursdays, thu, thur, thurs
  "4": friday, fridays, fri
  "5": saturday, saturdays
  "6": sunday, sundays
  "01234": >-
    weekday, weekdays, week day, week days, workday, workdays, work day, work days, working day, working days,
    school day, school days, schooldays, business days, the week, work week, working week, midweek
  "56": weekend, weekends, week end
short_days: {"5": sat, "6": sun}
nights:
  "60123": school night, school nights, work night, work nights
  "01234": school morning, school mornings, work morning, work mornings, weeknight, weeknights, week night, week nights
month:
  1: january, jan
  2: february, feb
  3: march
  4: april, apr
  5: may
  6: june
  7: july
  8: august, aug
  9: september, sept, sep
  10: october, oct
  11: november, nov
  12: december, dec
season:  # The first month, north of the equator.
  12: winter, wintertime, winter months
  3: spring, springtime
  6: summer, summertime, summer months
  9: autumn, fall
span_lead:
  for: >-
    since, for a period of, with a, on a, with a timeout of, for, for about, for a full, for the next, for a good,
    for another, for a further, lasting, for a whole, for the last, for the past, in the last, in the past, for just,
    for only, for like, for around, for roughly, for approximately
  over: >-
    for a period exceeding, for a period of more than, exceeding, for periods longer than, for more than, for over,
    for longer than, more than, longer than, over, for at least, at least, any longer than, for any longer than, beyond,
    past, in over, in more than, for upwards of, after more than, after over, after at least, for any more than,
    during more than, during over
  max: >-
    at most, for at most, no more than, for no more than, no longer than, for no longer than, a maximum of,
    for a maximum of, for up to, up to, max, maximum, maximum of, to a maximum of, for max
  after: >-
    after, after about, in, after a, after another, wait, wait for, waits, give it, after waiting, after a delay of,
    with a delay of, after a further
  within: within, inside, inside of
span_tail:
  over: or more, or longer, plus
  max: at the very most, and no more, and no longer, at the outside, max, maximum, at most, tops, at the most, or less
  after: >-
    later, afterwards, after that, delay, grace, later on, of being switched on, of being turned on, of coming on,
    of being unlocked, of being opened
  for: timer, timeout, time out, straight, running, in a row, at a time, at a stretch, each time, each
few:  # seconds
  180: a few minutes, few minutes
  10: a few seconds, few seconds
repeat: every, each, once every, again every
hourly: hourly, every hour, on the hour, each hour, every hour on the hour
once: >-
  no more than once, not more than once, at most once, only once, just once, once at most, max once,
  never more than once, more than once, at most one, no more than one, only one, once only, once
per: a, an, per, every, each, in, in any
first_time: >-
  the first time, first time, for the first time, only the first time, the first time each day,
  for the first time each day, for the first time that day, the first time of the day, for the first time in the day,
  for the first time today
then:  # These point back to a time in the reason: "the bins go out on Tuesday, so ...".
  same: >-
    at that point, at that moment, at which point, in that event, that day, on that day, that night, that evening,
    that morning, on those days, those days, on those nights, at that time, during that time, in those hours,
    during those hours, in that window, on the day
  before: the night before, the evening before, the day before
a_day: a day, per day, a night, per night
