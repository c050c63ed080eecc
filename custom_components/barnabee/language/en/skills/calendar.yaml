# The calendar. A question, or a request to remove, is any run of pieces.
# The actions are in `assistant/skills/calendar_questions.py` and `calendar_entries.py`.
words:
  cue: >-
    calendar, calendars, calender, calander, schedule, agenda, diary, event, events, meeting, meetings, appointment, appointments, plans, planned,
    busy, free, going on, happening, coming up, pencil, what is on
  glue: >-
    the, a, an, my, our, me, us, i, we, you, it, its, is, are, be, to, of, for, on, in, at, with, from, off, out, up, about, that, this, which, there,
    any, some, else, have, has, got, get, do, does, will, would, can, and, or, if, whether, so, go, going, need, want, supposed, set, listed, showing,
    saved, marked, written, down, look, looks, looking, like, details, detail, information, info, more, current, currently, date, day, time, times,
    start, starts, begin, begins, take place, takes place, taking place, held, called, named, titled, say, says, according to, during, must, should,
    attend, attending, include, includes, contain, contains, entire, whole, single, future, by, place, happen, happens, been, having, many, other,
    important, them, they, into, as, coming, come, due, still, later, remaining, left, interesting, special, detailed, mine, of mine, exists, noted,
    created, added, entered, occur, occurs, occurred, occurring, kind of, sort of, in terms of, only, soon, app, completely, name,
    going by, based on, as per, per, looking at, from what you can see, as far as you know, meant, expected, pending, your, officially, onwards, on wards, out more, all the way
  # With one of these, the words may be the title of an event, whatever they seem to be about.
  of_an_event: >-
    when, where, what time, what day, what date, which day, how long, do i have, do we have, cancel, remove, delete, erase,
    call off
  book: calendar, calendars, calender, calander, diary, agenda, planner, google calendar, my schedule, our schedule, the schedule, the books
  own_book: my calendar, our calendar, my diary, our diary, my agenda, my planner, personal calendar, family calendar, work calendar
  whose: personal, private, own, work, home, house, family, shared, main, online
  role:
    events: event, appointment, entry, engagement, booking, calendar event, item
    many: events, event's, schedules, appointments, plans, entries, engagements, bookings, activities, commitments, calendar events, dates, programs, programmes
    anything: anything, something, thing, things, stuff, schedule, day look, day looking, week look, week looking, my day, my week, nothing, plan, program,
      programme, overview, itinerary, items, whatever, content, contents, data, rundown, summary
    doing: planned, scheduled, booked, going on, happening, coming up, upcoming, lined up, doing, on for, what is up, in store
    mine: what is on, do i have, do we have, have i got, have we got, am i, are we, i have, we have, i am, will i, do i, i got, have i, have we
    past: did, was, were, had, did i have, did we have, did i, have there been
    exists: is there, are there
    show: >-
      show, read, list, tell, give, open, check, display, see, view, find, pull up, bring up, look up, review, know, inform, provide, go through,
      go over, remind me, search, hear, describe, brief, summarise, summarize, run through, take me to, take me through, walk me through, confirm
    what: what, how, which one
    when: when, what time, what times, what day, what date, which day, at what time, how soon, what is the time, what is the date, what day of the week
    where: where, location, locations, venue, address, what place, which place
    who: who, whom, whose
    count: how many, number of
    length: how long, duration, how many nights, how many days, how many hours
    end: end, ends, finish, finishes, over, done, until
    last: last, final, latest
    free: free, available, free time, openings, opening, spare time, clear, how free, availability, a break, a gap, empty
    busy: busy, how busy, tied up
    next: next, first, soonest, closest, nearest
    every: all, every, everything, each
    now: right now, at the moment, at present
  remove: >-
    remove, delete, cancel, erase, clear, clear out, clean, clean up, wipe, wipe out, drop, scrap, take, take off, take out, take away, get rid of, dismiss,
    disregard, discard, cross off, scratch, unschedule, call off, eliminate, empty, trash, cancels, removed, deleted, cancelled, canceled, cleared,
    free up, reset, skip, no longer want, do not want, no longer need
  # With one of these, every event is meant.
  sweep: clear, clean, wipe, empty, cleared, free up, reset, erase
  add: >-
    add, put, create, make, set, set up, place, enter, insert, save, mark, note, note down, write, write down, record, include, arrange, plan, organise,
    organize, fix, block, block off, block out, pop, stick, put in, put down, new, input, log, jot down, reserve, setting, make a note of, make note of,
    mark down, register, set aside, put aside
  plainly_add: add, put, set, schedule, pencil, enter
  # With one of these, it is offered before it is added.
  wish: need, want, would like, manage, conduct, get me, attend
  schedule: schedule, pencil, schedule in, pencil in, book, book in
  added: added, put, placed, posted, entered, scheduled, marked, saved, noted, written
  move: move, change, reschedule, postpone, edit, rename, update, shift, push back, bring forward, repeat
  event: event, calendar event, entry, calendar entry, item
  # With one of these in its title, a thing is surely for the calendar, and has a time of day.
  meeting: meeting, meetings, appointment, interview, conference call
  # With one of these it may be.
  occasion: >-
    birthday, birthdays, party, lunch, dinner, brunch, breakfast, wedding, anniversary, practice, class, lesson, match, game, concert, date, trip, holiday,
    vacation, visit, haircut, hair cut, call, conference, show, exam, meet, night, church, dentist, doctor, gym, recital, rehearsal, reunion, funeral
  # With one of these, "at 6" is in the morning, and with one of those, "at 8" is in the evening.
  of_morning: breakfast, morning, sunrise
  of_evening: dinner, supper, drinks, party, concert, gig, night, evening, pub, cinema, theatre, theater, movie, film
  rooms: meeting room, meeting rooms, conference room, conference rooms
  # With one of these, the words are for something else.
  elsewhere: >-
    my list, the list, shopping list, do list, playlist, remainder, alarm, alarms, timer, reminder, reminders, remind, email, emails, mail, a room, rooms, a meeting room, a conference room, meeting room available, room availability, open meeting room, a list,
    table, taxi, cab, flight, ticket, tickets
  # A question, and a title, never has one of these.
  orders: >-
    add, put, create, remove, delete, cancel, erase, move, change, reschedule, turn, switch, play, send, invite, repeat, make, set up, book, not, never,
    mark, sync, undo, keep, leave, update, notify
  asks: what, when, where, who, how, why, is, are, do, does, did, will, if, was, were, am
  # One of these opens a statement, unless a question follows.
  stating: i have, we have, i am, we are, i got, there is
  # The calendar can't say whether one of these is so, and they announce no event.
  called_off: is off, are off, called off, rained off, put off, fell through, postponed
  # With one of these, a statement says what became of an event or what somebody thinks of it, and announces none.
  commenting: >-
    no, has been, have been, had been, put back, is over, sold out, moved,
    rescheduled, delayed, changed, missed, finished, ended, went, came, rang, phoned, has called, said, says, told, forgot, might, maybe, could, would,
    wants, wanted, hate, hates, love, loves, dread, dreading
  telling: show, read, list, tell, give, check, find, shall, any, anything
  checking: true or false, yes or no, right, do i not, correct, do not i
  no_title: >-
    what, when, where, who, how, if, know, not, repeat, recur, cleared, removed, deleted, clear, is free, invite, notify, remind, edit, update, hear,
    sure, no longer, details, is canceled, is cancelled, was, were, has been, have been
  lead_in: there is, as, that, that i need to, that i have, i have, remember to, a reminder to, an item, me in for, me for
  loose_start: is, about, that, to, a, an, the, and, as, me, be
  loose_end: a, an, the, my, our, to, for, of, at, on, in, and, that, it, this, as, new, me, from, is, an event, please, with, about, down, only, be
  # A title with one of these has lost part of its time.
  timely: >-
    next, every, each, weekly, monthly, yearly, daily, always, regular, recurring, repeating, days, weeks, week, month, months, year, hour, hours,
    minutes, until, before, after
  # A title with one of these may hold a second request.
  other_item: reminder, notification, alarm
  # And one with one of these may be no event: "add no meetings".
  denying: no, nothing, none
  nothing: this, that, it, something, this event, that event, event, events, one, the following, new
  recurring: repeating, recurring, repetitive, regular

rules:
  calendar:
    any: {say: "[{calendar_name:value}|<whose> ~0.3] <book>", build: Piece, with: {role: calendar}, examples: [my schedule]}
  piece:
    role: {say: "{role}", build: Piece, examples: [upcoming]}
    calendar: {say: "{calendar}", examples: [calendar]}
    period: {say: "{period:value}", build: Piece, with: {role: period}, examples: [tomorrow]}
    weekend: {say: weekend, build: weekend, cost: 0.5, examples: [weekend]}
    hours: {say: "[from|between] {clock:first} (to|until|and) {clock:last}", build: hours, cost: 0.5, examples: [2 to 4]}
    word: {say: "{word:value}", build: Piece, with: {role: word}, examples: [dentist]}
    leave: {say: (day|days|time|week) off, build: Piece, with: {role: word, value: "off"}, examples: [day off]}
  to_remove:
    piece: {say: "{piece}", examples: [dentist]}
    verb: {say: "<remove>", build: Piece, with: {role: verb}, examples: [clean]}
  setting:
    when: {say: "[for|of|a|an] {when}", build: timed, examples: [on friday]}
    hour: {say: "for {loose_when:when}", build: timed, cost: 0.5, examples: [for 5]}
    between: {say: "{period}", build: lasting, cost: -0.1, examples: [from 2 to 4 pm, from friday to sunday]}
    hours: {say: "[at|for] {clock:first} (to|until) {clock:last}", build: lasting_hours, cost: 0.4, examples: [at 2 to 4 pm]}
    length: {say: "[for|a|an] {duration:seconds} [long]", build: of_length, cost: 0.2, examples: [for two hours]}
    times: {say: "[for|on] the next {number} {weekdays}", build: so_many, examples: [for the next three sundays]}
    within: {say: "{period}", build: within, cost: 0.6, examples: [in april, until friday]}
    all_day: {say: "[as an|for] all day [event]", build: AddEvent, with: {all_day: true}, examples: [all day]}
    calendar: {say: "[to|on|in|into|onto] [<the>] {calendar}", build: on_calendar, examples: [to my calendar]}
    event: {say: "[<the>] [new] <event> [called|named|titled|for|as]", build: AddEvent, with: {is_sure: true}, examples: [a new event called]}
    recurs: {say: "([<the>] <recurring>|[and] [set it|make it] to (repeat|recur))", build: AddEvent, with: {recurs: true}, examples: [a recurring]}
    naming: {say: "[and] (called|named|titled|labelled|labeled|(call|name|label) it [as]|name as)", build: AddEvent, examples: [and call it]}
  chunk:
    setting: {say: "{setting}", examples: [tomorrow]}
    title: {say: "[<the> [new]|<lead_in>] {text}", build: titled, cost: 1.2, examples: [lunch with sam]}
  when_answer:
    settings: {say: "[it is|make it] ({setting:parts}|{loose_when:when})+", build: answered, examples: [friday at 3]}
  title_answer:
    chunks: {say: "[call it|it is] {chunk:parts}+", build: joined, examples: [dinner on friday]}
  which_calendar:
    named: {say: "[on|in] [<the>] {calendar_name} [<book>|one]", examples: [the family calendar]}
  choice:
    pieces: {say: "{piece:pieces}+ [one]", build: choice, examples: [the one on friday]}
  request:
    ask:
      say: "{piece:pieces}+"
      build: question
      cost: 0.5
      examples:
        - "what's on my calendar tomorrow"
        - am i free on friday afternoon
        - do i have any meetings with sam this week
        - according to my calendar, where is the concert
        - when is my next appointment
    again: {say: "(and|what about|how about|and what about) {period}", build: Again, cost: -1, examples: [and on sunday]}
    add:
      say: "[(go to|open|open up|bring up|pull up) {setting:parts} [and]] {setting:parts}* (<add>|{schedule}|{wish}) {chunk:parts}+"
      build: add
      examples:
        - add a dentist appointment at nine tomorrow
        - put yoga on my calendar every tuesday at 6 pm
        - schedule a meeting with sam from 2 to 3 pm on friday
        - add an event
    # Speech-to-text often writes "add" as "at".
    at: {say: "(at|ad) [a|an] {chunk:parts}+", build: misheard_add, cost: 3, examples: [at an event called gala on friday]}
    add_after:
      say:
        - "[i have|i have got|we have|i must|i need|there is] {chunk:parts}+ [so|and] (<add>|{schedule}) [it|that|this] {setting:parts}+"
        - "[need|want|get] {chunk:parts}+ [is to be|should be|needs to be|to be] <added> {setting:parts}+"
      build: add
      cost: 1
      examples: ["i have a haircut on friday at ten, put it in my diary", i need the gala added to my calendar for friday]
    how_to_add:
      say: "[<tell_me>|show me] <how_to> [i can] (<add>|<schedule>) [<the>] [new] (<event>|{meeting:title}) [to|on|in] [[<the>] <book>]"
      build: AddEvent
      with: {is_sure: true}
      examples: [how can i set up an appointment]
    stated: {say: "[i have|i have got|we have|i am|we are|there is] {chunk:parts}+", build: stated, cost: 4, examples: [meeting with sam on friday at 3]}
    remove:
      say: "{to_remove:pieces}* <remove> {to_remove:pieces}*"
      build: removal
      examples: [cancel my dentist appointment, clear my calendar on friday, take the party off my calendar]
    keep_free:
      say: "(make sure|make|keep|leave) {piece:pieces}+ [is|are|stays] (clear|free|empty|[wide] open) {piece:pieces}*"
      build: kept_free
      examples: [keep friday clear on my calendar]
    move: {say: "<move> {piece:pieces}+", build: moving, examples: [move my dentist appointment to friday]}
    rooms: {say: "[{text:before}] <rooms> [<text>]", build: about_rooms, examples: [is a meeting room free at two]}
    take_back: {say: "((cancel|delete|remove|undo|scrap) (that|it)|cancel|undo|scratch that)", build: TakeBack, cost: -2, examples: [undo that]}
