# The calendar. A question, or a request to remove, is any run of pieces.
# The actions are in `assistant/skills/calendar_wishes.py`.
words:
  cue: >-
    calendar, calendars, calender, schedule, agenda, diary, event, events, meeting, meetings, appointment, appointments, plans, planned, busy, free,
    going on, happening, coming up, pencil, what is on
  glue: >-
    the, a, an, my, our, me, us, i, we, you, it, its, is, are, be, to, of, for, on, in, at, with, from, off, out, up, about, that, this, which, there,
    any, some, else, have, has, got, get, do, does, will, would, can, and, or, if, whether, so, go, going, need, want, supposed, set, listed, showing,
    saved, marked, written, down, look, looks, looking, like, details, detail, information, info, more, current, currently, date, day, time, times,
    start, starts, begin, begins, take place, taking place, held, called, named, titled, say, says, according to, during, must, should, attend,
    include, includes, contain, entire, whole, single, future, by, place, happen, been, having, many, other, important, them, they, into, as, coming, come, due
  # With one of these, the words may be the title of an event, whatever they seem to be about.
  of_an_event: when, where, what time, what day, what date, which day, how long, do i have, do we have, cancel, remove, delete, erase, call off
  book: calendar, calendars, calender, diary, agenda, planner, google calendar, my schedule, our schedule, the schedule, "today's schedule"
  role:
    events: event, appointment, entry, engagement, booking, calendar event
    many: events, appointments, plans, entries, engagements, bookings, activities, commitments, calendar events
    anything: anything, something, things, stuff, schedule, day look, day looking, week look, week looking, my day, my week, nothing, plan, program, programme,
      overview
    doing: planned, scheduled, booked, going on, happening, coming up, upcoming, lined up, doing, on for, what is up, in store
    mine: what is on, do i have, do we have, have i got, have we got, am i, are we, i have, we have, i am, will i, do i, i got, have i, have we
    past: did, was, were, had, did i have, did we have, did i
    exists: is there, are there
    show: >-
      show, read, list, tell, give, open, check, display, see, view, find, pull up, bring up, look up, review, know, inform, provide, go through,
      go over, remind me, search
    what: what, how, which one
    when: when, what time, what times, what day, what date, which day, at what time
    where: where, location, locations, venue, address
    who: who, whom, whose
    count: how many, number of
    length: how long, duration
    free: free, available, free time, openings, opening, spare time, clear, how free, availability
    busy: busy, how busy, tied up
    next: next, first, soonest
    every: all, every, everything, each
  remove: >-
    remove, delete, cancel, erase, clear, clear out, clean, clean up, wipe, wipe out, drop, scrap, take, take off, take out, get rid of, dismiss,
    disregard, discard, cross off, scratch, unschedule, call off, eliminate, empty, trash, cancels, removed, deleted, cancelled, canceled
  add: >-
    add, put, create, make, set, set up, place, enter, insert, save, mark, note, note down, write, write down, record, include, arrange, plan, organise,
    organize, fix, block, block off, block out, pop, stick, put in, put down, new
  # With one of these, it is offered before it is added.
  wish: need, want, would like, manage, conduct
  schedule: schedule, pencil, schedule in, pencil in, book, book in
  event: event, calendar event, entry, calendar entry
  # With one of these in its title, a thing is surely for the calendar, and has a time of day.
  meeting: meeting, meetings, appointment, interview, conference call
  # With one of these it may be.
  occasion: >-
    birthday, party, lunch, dinner, brunch, breakfast, wedding, anniversary, practice, class, lesson, match, game, concert, date, trip, holiday,
    vacation, visit, haircut, call, conference, show, exam, meet, night
  # With one of these, the words are for something else.
  elsewhere: my list, the list, shopping list, do list, playlist, remainder, alarm, alarms, timer, reminder, reminders, remind, email, emails, mail, room, rooms, table, taxi, cab, flight, ticket, tickets
  # A question, and a title, never has one of these.
  orders: >-
    add, put, create, remove, delete, cancel, erase, move, change, reschedule, turn, switch, play, send, invite, repeat, make, set up, book, not, never
  asks: what, when, where, who, how, why, is, are, do, does, did, will, if
  no_title: what, when, where, who, how, if, know, not, repeat, cleared, removed, deleted, is clear, is free, invite
  lead_in: there is, as, that i need to, that i have, remember to, a reminder to, an item, me in for, me for
  loose_end: a, an, the, my, our, to, for, of, at, on, in, and, that, it, this, as, new, me, from, is, an event, please
  nothing: this, that, it, something, this event, that event, event, one, the following, new

rules:
  calendar:
    any: {say: "[{calendar_name:value}] <book>", build: Piece, with: {role: calendar}, examples: [my schedule]}
  piece:
    role: {say: "{role}", build: Piece, examples: [upcoming]}
    calendar: {say: "{calendar}", examples: [calendar]}
    period: {say: "{period:value}", build: Piece, with: {role: period}, examples: [tomorrow]}
    hours: {say: "{clock:first} (to|until|and) {clock:last}", build: hours, cost: 0.5, examples: [2 to 4]}
    word: {say: "{word:value}", build: Piece, with: {role: word}, examples: [dentist]}
  setting:
    when: {say: "[for|of|a|an] {when}", build: timed, examples: [on friday]}
    hour: {say: "for {loose_when:when}", build: timed, cost: 0.5, examples: [for 5]}
    between: {say: "{period}", build: lasting, cost: 0.2, examples: [from 2 to 4 pm]}
    length: {say: "for {duration:seconds}", build: AddEvent, examples: [for two hours]}
    all_day: {say: "[as an|for] all day [event]", build: AddEvent, with: {all_day: true}, examples: [all day]}
    calendar: {say: "[to|on|in|into|onto] [<the>] {calendar}", build: on_calendar, examples: [to my calendar]}
    event: {say: "[<the>] [new|repeating|recurring] <event> [called|named|titled|for|as]", build: AddEvent, with: {is_sure: true}, examples: [a new event called]}
    naming: {say: "[and] (called|named|titled|(call|name) it|name as)", build: AddEvent, examples: [and call it]}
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
    add_after:
      say: "[i have|i have got|we have|i must|i need|there is] {chunk:parts}+ [so|and] (<add>|{schedule}) [it|that|this] {setting:parts}+"
      build: add
      cost: 1
      examples: ["i have a haircut on friday at ten, put it in my diary"]
    stated: {say: "[i have|i have got|we have] {chunk:parts}+", build: stated, cost: 4, examples: [meeting with sam on friday at 3]}
    remove:
      say: "{piece:pieces}* <remove> {piece:pieces}*"
      build: removal
      examples: [cancel my dentist appointment, clear my calendar on friday, take the party off my calendar]
    take_back: {say: "(cancel|delete|remove|undo|scrap) (that|it)", build: TakeBack, cost: -2, examples: [undo that]}
