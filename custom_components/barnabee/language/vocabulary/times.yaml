# Durations, times of day and periods.
span:  # seconds
  1: second, seconds, sec, secs
  60: minute, minutes, min, mins
  3600: hour, hours, hr, hrs, h
  86400: day, days
  604800: week, weeks
amount:
  1: a, an, another
  0.5: half a, half an, a half, a half an, half, half of an
  0.25: a quarter of an, quarter of an, a quarter, quarter
  0.75: three quarters of an
  2: a couple of, a couple, couple of, couple
roughly: about, around, like, roughly, approximately, exactly, just, say, another, the next
from_now: from now, time, later, or so, more
clock:
  12: noon, midday
  0: midnight
minutes:
  30: half
  15: quarter, a quarter
past: past, after
to: to, until, before
oclock: oclock, sharp, on the dot, ish
half_day:
  am: am, in the morning, this morning, morning
  pm: pm, this arvo, in the afternoon, this afternoon, afternoon, in the evening, this evening, evening
  night: at night, tonight, night
sun:
  sunrise: sunrise, sun rise, sunup, sun up, dawn, daybreak, first light
  sunset: sunset, sun set, sundown, sun down, dusk, nightfall
day:  # days ahead
  0: today
  1: tomorrow
  2: the day after tomorrow
weekday:
  0: monday
  1: tuesday
  2: wednesday
  3: thursday
  4: friday
  5: saturday
  6: sunday
weekday_lead: on, this, next, this coming
delay: in, after, wait, wait for, give it, give me
until: until
lasting: for, during
recent: in the last, in the past, over the last, over the past, for the last, for the past, the last, the past, within the last
# The first and last hour, counted from the start of today.
period:
  0 24: today, earlier today, earlier, so far today, all day, the day
  0 12: this morning
  12 18: this afternoon
  17 24: this evening, tonight
  -4 7: last night, overnight, during the night, in the night
  -24 0: yesterday
  -24 -12: yesterday morning
  -12 -6: yesterday afternoon
  -7 0: yesterday evening
  -24 24: since yesterday, recently, lately
  24 48: tomorrow
  24 36: tomorrow morning
  36 42: tomorrow afternoon
  41 48: tomorrow evening, tomorrow night
  48 72: the day after tomorrow
  -168 24: last week, the past week, the last week, in the last week, in the past week
week: this week, the week, the rest of the week
next_week: next week
weekend: this weekend, the weekend, at the weekend, on the weekend, over the weekend
