# Lengths of time, times of day, days, repeats, moments and periods. The actions are in `times/build.py`.
# A symbol that starts with _ is of use only here.
tight: true
words:
  _span:  # seconds
    1: second, seconds, sec, secs
    60: minute, minutes, min, mins
    3600: hour, hours, hour's, hr, hrs, h
    86400: day, days
    604800: week, weeks
    1209600: fortnight, fortnights
  _long_span: {1: "month, months", 12: "year, years"}  # months
  _amount:
    1: a, an, another
    0.5: half a, half an, a half, a half an, half, half of an, one half, one half an
    0.25: a quarter of an, quarter of an, a quarter, quarter
    0.75: three quarters of an, 3 quarters of an
    2: a couple of, a couple, couple of, couple
  _few: {3: "few, several"}
  _roughly: about, around, like, roughly, approximately, exactly, just, say, precisely
  _at: at, around, at around, at about, at exactly, at like, at approximately, at roughly, at precisely, round about
  _oclock: oclock, sharp, on the dot, ish, oclock sharp
  _half_day: {morning: am, afternoon: pm}
  _fraction: {30: half, 15: "quarter, a quarter"}
  _way: {1: "past, after", -1: "to, until, before"}
  _shift: {1: "after, past", -1: before}
  _named_hour: {12: "noon, midday, mid day, noontime, noon time, high noon", 0: "midnight, mid night"}
  sun:
    sunrise: sunrise, sun rise, sunup, sun up, dawn, daybreak, first light
    sunset: sunset, sun set, sundown, sun down, dusk, nightfall
  day_part: {morning: "morning, morning's, morn", afternoon: "afternoon, afternoon's, arvo", evening: "evening, evening's", night: "night, night's"}
  _day_parts: {morning: mornings, afternoon: afternoons, evening: evenings, night: "nights, nightly"}
  _days_ahead:
    0: today, today's, todays, later today, this day
    1: tomorrow, tomorrow's, tomorrows, tmrw, tomorow, tommorow, tommorrow, the next day, next day, next day's
    2: the day after tomorrow, day after tomorrow
    -1: yesterday, yesterday's, yesterdays
    -2: the day before yesterday, day before yesterday
  weekday:
    0: monday, monday's, mon
    1: tuesday, tuesday's, tue, tues
    2: wednesday, wednesday's, wed, weds
    3: thursday, thursday's, thu, thur, thurs
    4: friday, friday's, fri
    5: saturday, saturday's
    6: sunday, sunday's
  _short_weekday: {5: sat, 6: sun}
  _plural_weekday: {0: mondays, 1: tuesdays, 2: wednesdays, 3: thursdays, 4: fridays, 5: saturdays, 6: sundays}
  _kind_of_day:
    mon-fri: weekday, week day, workday, work day, working day, school day, business day, day of the work week
    sat-sun: weekend, week end, weekend day
  _kind_of_days:
    mon-fri: weekdays, week days, workdays, work days, working days, school days, schooldays, business days, the work week,
      the working week, the school week, weeknights
    sat-sun: weekends, week ends
  _through: to, through, thru, until, through to
  _which: {0: "this, the coming, this coming, coming, the upcoming, this upcoming, upcoming", 1: "next, the next, this next, the following",
    -1: "last, this past, the previous, previous"}
  _ahead: {0: "this, the current, current", 1: "next, the coming, this coming, coming, the following, following, the upcoming, upcoming",
    -1: "last, the previous, previous"}
  _unit:
    minute: minute, minutes, min, mins
    hour: hour, hours
    day: day, days
    week: week, weeks
    month: month, months
    year: year, years
  _whole:
    week: week, week's, weeks
    weekend: weekend, weekend's, weekends, week end
    month: month, month's, months
    year: year, year's, years
  _often:
    hour: hourly
    day: daily, everyday, every single day, every day of the week, all days, seven days a week, 7 days a week
    week: weekly
    month: monthly
    year: yearly, annually, annual
  _every: every, each, once every
  month:
    1: january, jan
    2: february, feb
    3: march, mar
    4: april, apr
    5: may
    6: june, jun
    7: july, jul
    8: august, aug
    9: september, sept, sep
    10: october, oct
    11: november, nov
    12: december, dec
  _ordinal_word: {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: "ninth, nineth", 10: tenth,
    11: eleventh, 12: "twelfth, twelveth", 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth, 18: eighteenth,
    19: nineteenth, 20: twentieth, 30: thirtieth}
  _last: {-1: "last, final"}
  _month_edge: {1: "start, beginning", -1: end}
  _holiday:  # The month and the day, or the month, which of a weekday, and that weekday.
    1 1: new year's day, new years day, new year, new year's, new years
    2 14: valentine's day, valentines day, valentine's, valentines, valentine
    3 17: st patrick's day, saint patrick's day, st patricks day
    7 4: independence day
    10 31: halloween
    11 5: bonfire night
    12 24: christmas eve, xmas eve
    12 25: christmas, christmas day, xmas
    12 26: boxing day
    12 31: new year's eve, new years eve
    5 -1 0: memorial day
    9 1 0: labor day, labour day
    11 4 3: thanksgiving, thanksgiving day, thanks giving
  _from_easter: {0: "easter, easter sunday, easter day", -2: good friday, 1: easter monday}
  _until: until, before, by
  _back: the last, the past, last, past, the previous, this past
  _within: in, over, for, within, during
  # After one of these, a number is no time of day.
  _measure: percent, degrees, degree, celsius, fahrenheit, kelvin

rules:
  # Lengths of time, in seconds.
  _length:
    counted: {say: "{_number:count} [more] {_span:unit}", build: length, examples: {10 more minutes: 600, 1.5 h: 5400}}
    worded: {say: "{_amount:count} {_span:unit}", build: length, examples: {half an hour: 1800}}
  duration:
    lengths:
      say: "[<_roughly>|another|the next] {_length:lengths} ([and] {_length:lengths})*"
      build: total
      examples: {about 1 hour and 20 minutes: 4800, 2 minutes 30 seconds: 150}
    bare_minutes: {say: "{_number:hours} (hour|hours) {_number:minutes}", build: hours_and_minutes, cost: 0.5, examples: {2 hours 30: 9000}}
    and_a_half:
      say: "[<_roughly>] ({_number:count}|{_amount:count}) {_span:unit} and a half"
      build: length
      with: {extra: 0.5}
      examples: {an hour and a half: 5400}
    and_a_quarter:
      say: "[<_roughly>] ({_number:count}|{_amount:count}) {_span:unit} and a quarter"
      build: length
      with: {extra: 0.25}
      examples: {an hour and a quarter: 4500}

  # Times of day. A `clock` can be a bare number, and a `_sure_clock` is nothing but a time.
  _face:
    digits: {say: "{_digits}", examples: ["6:45", "730", "7.30", seven hundred and thirty]}
    hour: {say: "{_hour}", examples: {seven: "7:00?"}}
    spoken: {say: "{_hour:hour} [and ~1] {_minute:minute}", build: spoken_face, examples: {six forty five: "6:45?", "6 05": "6:05?"}}
    spoken_oh: {say: "{_hour:hour} (oh|o|zero) {_minute:minute}", build: oh_face, examples: {seven oh five: "7:05?"}}
    military: {say: "(oh|o|zero) {_digits:clock} [hours]", build: settled, examples: {oh six hundred: "6:00"}}
  _whole_hour:
    open: {say: "{_hour}", examples: ["7"]}
    named: {say: "{_named_hour:hour}", build: named_hour, examples: [noon]}
    half_day: {say: "{_hour:clock} {_half_day:part}", build: in_half_day, examples: [7 pm]}
  _beside_hour:
    fraction:
      say: "({_fraction:minutes}|{_minute:minutes} (minutes|minute)) {_way:way} {_whole_hour:hour}"
      build: beside
      examples: {quarter to 12 pm: "11:45", quarter to one: "12:45?", 7 minutes past noon: "12:07"}
    fives:
      say: "{_fives:minutes} {_way:way} {_whole_hour:hour}"
      build: beside
      examples: {twenty five to six: "5:35?"}
    digits_past: {say: "{_minute:minutes} past {_whole_hour:hour}", build: beside, with: {way: 1}, examples: {10 past 6: "6:10?"}}
    half: {say: "half {_whole_hour:hour}", build: beside, with: {minutes: 30, way: 1}, examples: {half seven: "7:30?"}}
  _sure_clock:
    named: {say: "[12|twelve|12:00] [oclock] {_named_hour:hour}", build: named_hour, examples: {twelve noon: "12:00"}}
    half_day:
      say:
        - "{_face:clock} [oclock] {_half_day:part} [<_oclock>]"
        - "({_face:clock}|{_beside_hour:clock}) [oclock] in the {day_part:part} ~0.1"
      build: in_half_day
      examples: {7.30 a.m.: "7:30", 12 am: "0:00", 19:30 pm: "19:30"}
    # Speech-to-text can write the pause in "eight forty-five" as "to".
    broken: {say: "{_hour:hour} to {_minute:minute} {_half_day:part}", build: broken_face, cost: 1, examples: {8 to 45 am: "8:45"}}
    oclock: {say: "{_face} <_oclock>", examples: {seven o'clock: "7:00?"}}
    beside: {say: "{_beside_hour} [<_oclock>]", examples: [half past six]}
    colon: {say: "{_colon}", examples: {"22:00": "22:00", "07:00": "7:00"}}
  clock:
    sure: {say: "{_sure_clock}", examples: [7 pm]}
    bare: {say: "{_face}", cost: 0.5, examples: ["7"]}
    with_part:
      say: "({_face:clock}|{_sure_clock:clock}) {_part:part}"
      build: in_part
      cost: 0.2
      examples: {10 at night: "22:00", half past ten tonight: "22:30"}
  _part:
    of_any_day: {say: "(in the|this|later this|early in the|during the) {day_part}", examples: [in the morning]}
    first_thing: {say: "first thing [in the morning]", with: {part: morning}, examples: [first thing]}
    night: {say: "(at night|tonight|later tonight|tonight's)", with: {part: night}, examples: [tonight]}

  # Days.
  _ordinal:
    digits: {say: "{_nth}", examples: {21st: 21}}
    words: {say: "[{_number:tens}] {_ordinal_word:units}", build: ordinal, examples: {twenty first: 21, ninth: 9}}
  year:
    whole: {say: "{_number:first}", build: year, examples: {two thousand and seventeen: 2017}}
    halves: {say: "{_number:first} {_number:second}", build: year, examples: {twenty twenty seven: 2027}}
  _of_month:
    named: {say: "{month} [[,|of] {year}|[of] this year]", build: month_named, examples: [march 2027]}
    ahead: {say: "{_ahead:ahead} month", build: month_ahead, examples: [next month]}
  date:
    day_first:
      say: "[the] ({_ordinal:day} [day]|{_number:day}) [of] {_of_month:month}"
      build: day_of_month
      examples: {28 Dec: 2026-12-28, the first of next month: 2026-04-01}
    month_first:
      say: "{month} [the] ({_ordinal:day}|{_number:day}) [[,|of] {year}|[of] this year]"
      build: date
      examples: {"March 3rd, 2027": 2027-03-03}
    iso: {say: "{year} {_number:month} {_number:day}", build: date, examples: {2026-12-28: 2026-12-28}}
    day_alone: {say: "the {_ordinal:day} [of the month]", build: date, cost: 0.5, examples: {the 5th: 2026-04-05}}
    late_day: {say: "on {_ordinal:day}", build: late_day, cost: 1, examples: {on twenty fifth: 2026-03-25}}
    month_ahead: {say: "{_of_month:month} on the {_ordinal:day}", build: day_of_month, examples: {next month on the 5th: 2026-04-05}}
    counted:
      say: "[the] ({_ordinal:day}|{_last:day}) ({weekday}|day) (of|in) ({_of_month:month}|the month)"
      build: day_of_month
      examples: {the last friday of the month: 2026-03-27, the second tuesday in june: 2026-06-09}
    end_of: {say: "[the] end of ({_of_month:month}|the month)", build: day_of_month, with: {day: -1}, cost: 0.5, examples: [the end of may]}
  holiday:
    fixed: {say: "[this|next] {_holiday:code}", build: holiday, examples: {thanksgiving: 2026-11-26}}
    easter: {say: "[this|next] {_from_easter:days}", build: from_easter, examples: {good friday: 2026-04-03}}
  _plain_day:
    ahead: {say: "{_days_ahead:days} [<weekday>]", build: Ahead, examples: {tomorrow: 2026-03-12}}
    weekday: {say: "[{_which:way}] {weekday:index}", build: Weekday, examples: {wednesday: 2026-03-11, next wednesday: 2026-03-18}}
    of_week:
      say: ["{weekday:index} [of] {_ahead:weeks_ahead} week", "{_ahead:weeks_ahead} week [on] {weekday:index}"]
      build: Weekday
      examples: {friday next week: 2026-03-20}
    after_next: {say: "[the] {weekday:index} after next", build: weekday_after_next, examples: {the friday after next: 2026-03-20}}
    date: {say: "[[<_which>] {weekday} [,]] {date:on}", build: on_weekday, examples: {"Friday, the 13th": 2026-03-13, monday the 1st: 2026-06-01}}
    holiday: {say: "{holiday}", examples: [easter]}
  _days:  # A whole number of days or months, as a shift.
    counted:
      say: "({_number:count}|{_amount:count}) ({_span:seconds}|{_long_span:months})"
      build: shift
      examples: [two weeks, a month]
  day:
    plain: {say: "{_plain_day}", examples: [today]}
    ago: {say: "{_days:by} (ago|back)", build: shifted, with: {way: -1}, examples: {2 days ago: 2026-03-09}}
    weekdays_on:
      say: "{_number:count} {_plural_weekday:index} (from now|from today)"
      build: weekdays_on
      examples: {two saturdays from now: 2026-03-21}
    from_now:
      say: ["in {_days:by} [time|from now|from today]", "{_days:by} (from now|later)"]
      build: shifted
      examples: {in a month: 2026-04-11}
    shifted:
      say: "({_days:by} (from|on|{_shift:way})|the (day|night) {_shift:way}) {_plain_day:base}"
      build: shifted
      cost: 0.2
      examples: {a week on friday: 2026-03-20, the day before christmas: 2026-12-24}

  # Repeats.
  _weekday_run:
    one: {say: "({weekday:first}|{_plural_weekday:first}|{_short_weekday:first})", build: weekday_run, examples: [sat]}
    range:
      say: "({weekday:first}|{_plural_weekday:first}) <_through> ({weekday:last}|{_plural_weekday:last}|{_short_weekday:last})"
      build: weekday_run
      examples: {friday to monday: "(0, 4, 5, 6)"}
    kind: {say: "({_kind_of_day:kind}|{_kind_of_days:kind})", build: kind_of_days, examples: [weekends]}
  weekdays:  # A sorted tuple.
    runs:
      say: "{_weekday_run:runs} ([,] [and|or] [on|every] {_weekday_run:runs})*"
      build: weekday_set
      examples: {"mon, wed and fri": "(0, 2, 4)"}
  _but:
    days: {say: "(except|but|apart from|but not|other than|except for) [on|at|the] {weekdays}", examples: [except sunday]}
  _habit:  # Days that are a repeat with no "every".
    plural:
      say: "({_plural_weekday:first}|{_kind_of_days:kind}) [[,] [and] [on] {weekdays:more}]"
      build: habit
      examples: {tuesdays and thursdays: "(1, 3)"}
    range:
      say: "({weekday:first}|{_plural_weekday:first}) <_through> ({weekday:last}|{_plural_weekday:last})"
      build: weekday_run
      examples: [monday through friday]
    the_week: {say: (during|in) the week, build: kind_of_days, with: {kind: mon-fri}, examples: [during the week]}
  _interval:
    other: {say: (other|second|alternate), with: {every: 2}, examples: [other]}
    number: {say: "{_number}", examples: ["3"]}
  _repeat:  # These give a When, since "every morning" says more than how often.
    unit:
      say: ["<_every> [{_interval:every}] {_unit:unit}", "once (a|an|per) {_unit:unit}", "{_often:unit}"]
      build: repeating
      examples: {every 2 hours: FREQ=HOURLY;INTERVAL=2, daily: FREQ=DAILY}
    fortnight: {say: (every fortnight|fortnightly|biweekly|bi weekly), build: repeating, with: {unit: week, every: 2}, examples: [fortnightly]}
    half_hour: {say: "every half [an] hour", build: repeating, with: {unit: minute, every: 30}, examples: [every half hour]}
    part:
      say: ["<_every> {day_part:part} [{_but:but}]", "[in the|on] {_day_parts:part}"]
      build: repeating
      with: {unit: day}
      examples: [every morning]
    most_days: {say: "(<_every> day|daily|everyday) {_but:but}", build: repeating, with: {unit: day}, examples: {every day but sunday: "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA"}}
    weekdays:
      say:
        - "[on] <_every> [{_interval:every}] {weekdays} [{day_part:part}|{_day_parts:part}] [{_but:but}]"
        - "[on|at|during|from] [the|all] {_habit:weekdays} [{day_part:part}|{_day_parts:part}] [{_but:but}]"
        - "[on] {weekdays} {_day_parts:part}"
        - "(<_every> [{_interval:every}] (week|weeks)|weekly) [on] {weekdays}"
        - "[on] {weekdays} [of] (<_every> [{_interval:every}] (week|weeks)|weekly)"
      build: repeating
      with: {unit: week}
      examples: {every other tuesday: FREQ=WEEKLY;INTERVAL=2;BYDAY=TU, on weekends: "FREQ=WEEKLY;BYDAY=SA,SU", sunday nights: ""}
    monthly:
      say:
        - "[on|at] [the|<_every>] ({_ordinal:day}|{_last:day}|{_month_edge:day}) [{weekday}|day] (of|in) <_every> month"
        - "[on] <_every> ({_ordinal:day}|{_last:day}) [{weekday}|day] (of|in) [the] month"
        - "(<_every> month|monthly) on the ({_ordinal:day}|{_last:day}) [{weekday}|day]"
      build: monthly
      cost: -0.1
      examples: {the first monday of every month: FREQ=MONTHLY;BYDAY=1MO, every 15th of the month: FREQ=MONTHLY;BYMONTHDAY=15}
    yearly: {say: "<_every> {date:on}", build: yearly, examples: {every march 3rd: FREQ=YEARLY;BYMONTH=3;BYMONTHDAY=3}}

  # Moments. A `when` is surely a time. A `loose_when` can be a bare number, so it needs a word such as "for" before it.
  delay:
    later:
      say:
        - "(in|after|wait|wait for|give it|give me) {duration:seconds} [from now|time|or so|more|later]"
        - "{duration:seconds} (from now|later|from right now)"
      build: delayed
      examples: {in an hour's time: "", ten minutes from now: "2026-03-11 14:10"}
  _when_part:
    at: {say: "<_at> ({_sure_clock:clock}|{_face:clock} ~0.5)", build: at_clock, examples: {at 7: "2026-03-11 19:00"}}
    sure: {say: "{_sure_clock:clock}", build: at_clock, examples: [7 pm]}
    midnight: {say: "[<_at>] [12|twelve] midnight", build: at_midnight, cost: -0.5, examples: [at midnight]}
    with_part: {say: "{_face:clock} {_part:part}", build: at_clock, examples: {1 tonight: "2026-03-12 01:00"}}
    day: {say: "[on] {day} [{day_part:part}]", build: on_day, examples: {on friday evening: "2026-03-13 18:00"}}
    part: {say: "{_part:part}", build: on_day, examples: [this evening]}
    sun: {say: ["<_at> {sun}", "{duration:seconds} {_shift:way} {sun}"], build: at_sun, examples: [at dusk, 10 minutes before sunset]}
    repeat: {say: "{_repeat}", examples: [every day]}
    starting: {say: "(starting|beginning) [on|from] {day}", build: on_day, examples: [starting tomorrow]}
  when:
    delay: {say: "{delay}", examples: [in ten minutes]}
    parts:
      say: "{_when_part:parts} ([,] {_when_part:parts} ~0.1)*"
      build: merged
      examples:
        tomorrow morning at 6:45: "2026-03-12 06:45"
        at 3 tomorrow: "2026-03-12 15:00"
        friday at midnight: "2026-03-14 00:00"
        in 3 days at 9: "2026-03-14 09:00"
  _bare:
    clock: {say: "[about|like|exactly] {_face:clock}", build: at_clock, examples: ["7"]}
    part: {say: "[the] {day_part:part}", build: on_day, examples: [morning]}
    sun: {say: "{sun}", build: at_sun, examples: [sunset]}
  loose_when:
    sure: {say: "[about|like|exactly] {when}", examples: [about 7 pm]}
    bare:
      say: "[{when:parts} [,]] {_bare:parts} [[,] {when:parts}]"
      build: merged
      cost: 1
      examples: {seven thirty tomorrow: "2026-03-12 07:30"}

  # Periods.
  _days_period:
    day:
      say: "[earlier|so far|all day|the rest of] {day} [[in the] {day_part:part}]"
      build: day_period
      examples: {yesterday evening: "yesterday evening", 28 Dec: on 28 December, 2 days ago: 2 days ago}
    today: {say: "(earlier|all day|the day|the rest of the day|so far)", build: day_period, cost: 0.5, examples: {earlier: today}}
    today_part: {say: "[earlier|later] this {day_part:part}", build: day_period, examples: {this morning: this morning}}
    next_part: {say: "(in|during) the {day_part:part}", build: part_period, examples: {in the morning: in the morning}}
    tonight: {say: "[later] (tonight|tonight's)", build: part_period, with: {part: night, words: tonight}, examples: [tonight]}
    overnight: {say: (overnight|over night), build: part_period, with: {part: night, words: overnight}, examples: [overnight]}
    last_night: {say: "last (night|night's)", build: last_night, examples: [last night]}
    whole:
      say: ["[all|earlier|later|so far|the rest of] {_ahead:ahead} {_whole:unit}", "[the rest of] the [whole|entire] {_whole:unit} [ahead] ~0.5"]
      build: whole
      examples: {next week: next week, the weekend: this weekend}
    after_next: {say: "[the] {_whole:unit} after next", build: whole, with: {ahead: 2}, examples: [the week after next]}
    week_of_month:
      say: "[the] {_ordinal:count} week (of|in) {_of_month:month}"
      build: week_of_month
      examples: {the second week of april: between 8 April and 14 April}
    month: {say: "[[the] [whole|entire] month of] {month} [[of] {year}]", build: named_period, cost: 1, examples: {november: in November}}
  _moment_period:
    moment: {say: "{loose_when:when}", build: moment_period, examples: [3 pm]}
  _edge:
    either: {say: "({_days_period:period}|{_moment_period:period} ~0.5)", examples: [sunday]}
  period:
    days: {say: "[on|at|in|for|over|during] {_days_period:period}", build: unless_bare_month, examples: [on saturday, in May]}
    year: {say: "(in|during) {year}", build: named_period, examples: [in 2025]}
    back:
      say: "[<_within>] <_back> ({duration:seconds}|[{_few:count}] {_span:seconds} ~0.2|[{_number:count}|{_few:count}] {_long_span:months} ~0.2)"
      build: rolling
      with: {way: -1}
      examples: {last 24 hours: in the last 24 hours, over the past week: in the last week, last week: last week}
    on:
      say: "[<_within>] [the] (next|coming) ({duration:seconds}|[{_few:count}] {_span:seconds} ~0.2|[{_number:count}|{_few:count}] {_long_span:months} ~0.2)"
      build: rolling
      with: {way: 1}
      examples: {the next few days: in the next 3 days}
    recently: {say: (recently|lately), build: recently, examples: [lately]}
    since: {say: ["since {_edge:first}", "since {duration:seconds} ago"], build: since, examples: {since Sunday: since Sunday}}
    until: {say: "{_until:word} {_edge:last}", build: until, examples: {before friday: before Friday}}
    after: {say: "[{day}] after {clock} [[on] {day}]", build: after, examples: {after 5 pm tomorrow: after 5 PM tomorrow}}
    between:
      say:
        - "[[on] {day}] between {_edge:first} and {_edge:last}"
        - "[[on] {day}] from {_edge:first} <_through> {_edge:last}"
      build: between
      examples: {between 2 and 4 pm tomorrow: between 2 PM and 4 PM tomorrow}
    between_dates:
      say:
        - "[from|between] [the] {_ordinal:first} (<_through>|and) [the] {_ordinal:last} [of] {month}"
        - "[from] {month} [the] {_ordinal:first} <_through> [the] {_ordinal:last}"
      build: between_dates
      cost: -0.2
      examples: {from the 3rd to the 10th of August: between 3 August and 10 August, August 3rd to 10th: between 3 August and 10 August}
    moment: {say: "{when}", build: moment_period, cost: 0.5, examples: {at 3 am: at 3 AM}}
