# What alarms and reminders share: saying which, and listing, cancelling, skipping and moving them.
# The actions are in `assistant/skills/choosing.py`.
words:
  glue: >-
    that, which, is, are, was, were, has been, have been, i, we, you, have, had, got, do, made, set, set up, scheduled, kept, placed, saved,
    created, currently, current, active, pending, upcoming, existing, future, up, me, us, there, still, left, coming up, right now, if any,
    any longer, anymore, again, back, out, new, brand new, time, times, going, to go off, to ring, listed, in the house, for us, on my list, waiting,
    already, permanently, completely, for good, to me, some, to be, of mine, will, with me, them, they, in my queue, on my phone, in the phone, for later
  noun:
    alarm: alarm, alarm clock, wake up call, wakeup call, wake up alert, wake up time, alert
    reminder: reminder, remainder, reminder alert, reminder alarm, alarm reminder, event reminder, notification
  nouns:
    alarm: alarms, alarm clocks, wake up calls, alerts, alarm list, list of alarms, alarm settings, alarm times, alarm schedule
    reminder: reminders, remainders, reminder list, reminders list, list of reminders, lists of my reminders, list of my reminders, list of things to remember, list of reminder,
      notifications
  # One of these before the noun or verb makes a question, which sets nothing.
  asking: is there, are there, do i have, do we have, have i, have we, did i, did you, is my, is the, are my, what is, what are, which
  # These are often about news, travel or a phone.
  loose_noun: remainder, alert, alerts, notification, notifications
  every: all, all of, every, each, each of, both, both of, everything on, everything in, anything on, anything in, the list of, a list of, the set of, the items on,
    all the items on, each item on, a rundown of, the details of, details of, the content of, the contents of, the names of
  order: {0: "next, first, earliest, nearest, soonest", 1: second, 2: third, -1: "last, latest"}
  show: >-
    list, list out, show, show me, read, read me, read out, tell, give me, open, open up, review, display, repeat, recite, go through, go over,
    run through, walk me through, hear, see, view, look at, bring up, pull up, remind me of, remind me about, remind me, say, name, describe, iterate, read back, state
  cancel: >-
    cancel, delete, remove, clear, clear out, erase, scrap, drop, kill, forget, forget about, get rid of, unset, undo, wipe, take off, take away,
    take out, discard, trash, ditch, do not need, no longer need, do not want, no longer want, will not need, will not be needing, no need for,
    no more
  switch_off: turn off, switch off, shut off, stop, disable, deactivate, silence, dismiss, end, mute, quiet
  gone: removed, cancelled, canceled, deleted, cleared, gone, off, turned off, switched off, silenced, disabled, stopped
  move: change, move, reset, reschedule, switch, shift, adjust, update, edit, modify, alter, make, push, push back, put back, postpone, delay, bring
  put_off: {1: "postpone, delay, push back, put back, move back, set back, push", -1: "bring forward, move up, move forward"}
  later: {1: "later, back", -1: "earlier, sooner, forward"}
  # A label has none of these.
  not_a_label: >-
    not, no, if, when, whenever, unless, what, which, how, why, who, is, are, was, did, does, alarm, alarms,
    reminder, reminders, timer, another, cancel, delete, remove, change, all, every, any, and then, instead, pm, oclock
  # Nor does it begin or end with one of these.
  loose_end: >-
    a, an, the, my, our, this, that, to, for, of, at, on, in, by, from, about, and, or, until, every, next, i, me, you, do, have, set, new, me, one

rules:
  label:
    words: {say: "{text}", build: as_label, examples: [soccer practice]}
  moment:
    when: {say: "{loose_when:when}", build: at_moment, examples: [6 am, tomorrow morning, daily]}
    period: {say: "{period}", build: in_period, cost: 0.6, examples: [this week]}
  modifier:
    moment: {say: "{moment}", examples: [7 am]}
    order: {say: "{order} [{number}]", build: in_order, examples: [next]}
    days: {say: "{weekdays}", build: on_days, cost: 0.5, examples: [weekday]}
    place: {say: "{place}", build: in_place, examples: [kitchen]}
    label: {say: "{label:text}", build: with_text, cost: 0.5, examples: [birthday]}
  qualifier:
    moment: {say: "[for|at|of|on|to] {moment}", examples: [for tomorrow]}
    place: {say: "(in|for) [<the>] {place}", build: in_place, examples: [in the kitchen]}
    label:
      say: "(called|named|labelled|labeled|for|about|to|of|that says|saying|regarding) [<the>] {label:text}"
      build: with_text
      examples: [to call the bank]
  which:
    items:
      say: "[{every}] [{the}] {modifier:parts}* ({noun:kind}|{nouns:kinds}) {qualifier:parts}*"
      build: which
      examples: [my 6 am alarm, all the reminders for tomorrow, the alarm that is set for wednesday called swimming]
  choice:  # The answer to "which one?"
    items: {say: "{which}", examples: [the 6 am alarm]}
    short: {say: "[the] [one] ({modifier:parts}|{qualifier:parts})+ [one] {qualifier:parts}*", build: choice, examples: [the one at seven, the first one]}
    all: {say: "(all|both) [of them]", build: choice, with: {every: true}, examples: [both]}
  new_time:
    when: {say: "[to|for|until|at|to start at|to go off at|to ring at] {loose_when}", examples: [to half past six]}
  listing:
    list:
      say:
        - "[<tell_me> [about]|<show>] (what|which) [is|are|were] [on|in|showing up on] {which} [on] [<show>]"
        - "(<tell_me> [about]|<show>) {which} [is what]"
        - "(what|everything) (do i have|have i got|did i put|did i include|i included|i put|i added) (on|in) {which}"
        - "[<tell_me>] [at|for] (when|what time|what times|what day|what days) [is|are|will|does|do] {which} [for|at|go off|ring|wake me [up]|due] {qualifier:more}*"
        - "(<show>|check) {which} and (<show>|<tell_me>) what (is on it|they are|are pending)"
        - "{which} (status|situation) {qualifier:more}*"
        - "what is the {which} (status|situation) {qualifier:more}*"
      build: listing
      examples: [what alarms do i have set, read me my reminders, what time is my alarm set for tomorrow, "what's my next alarm"]
    bare: {say: "{which}", build: bare_listing, cost: 1, examples: [my alarms]}
    how_long: {say: "how long [is it] (until|before) {which} [goes off|rings|is due]", build: how_long, examples: [how long until my alarm]}
    count: {say: "[<tell_me>] how many {which}", build: listing, examples: [how many alarms are there]}
    whether:
      say:
        - "[<tell_me>] (do i have|do we have|have i got|have i|have we got|have you|did i|did you|did we|is there|are there|is|are) {which} [on|turned on|ready] {qualifier:more}*"
        - "<tell_me> (if|whether|that|i have) {which} [on|turned on] {qualifier:more}*"
      build: listing
      with: {whether: true}
      examples: [is there an alarm at four am, check whether i have set any reminders for tomorrow]
  request:
    list: {say: "{listing}", examples: [list my alarms, do i have any reminders today, how many alarms have i got, when is my next reminder]}
    cancel:
      say: ["[{moment:more}] <cancel> {which}", "(want|need|would like) {which} <gone>", "{which} (needs|should|can) [be] <gone>",
        "(mark|tick off) {which} [as] [done|complete|completed]"]
      build: cancel
      examples: [cancel my 6 am alarm, delete the reminder to call the bank, i no longer need the daily alarm, remove all my alarms]
    switch_off:
      say: ["<switch_off> {which}", "(turn|switch|shut) {which} off {qualifier:more}*", "{which} off"]
      build: cancel
      with: {gently: true}
      examples: [turn off my alarm for tomorrow, switch the 7 am alarm off]
    skip:
      say: "(skip|pause|suspend) {which} [once|this time|this once|just this once]"
      build: cancel
      with: {once: true}
      examples: [skip my next alarm, "skip tomorrow's alarm"]
    move:
      say:
        - "<move> {which} [from {moment:more}] [(to|for|until|to start at|to go off at|to ring at|so it goes off at) {loose_when:to}] [instead]"
        - "[add|set|make|put] [<the>] {loose_when:to} <noun> (in place of|instead of|to replace) {which}"
        - "<cancel> {which} and (set|change|move|make) (it|one) [to|for] {loose_when:to} [instead]"
        - "(replace|swap) {which} (with|for) [<the>] [one (at|for)] {loose_when:to} [<noun>|one]"
      build: move
      cost: 0.3
      examples: [change my 6 am alarm to 7, move the bank reminder to friday, set a 5 am alarm instead of my 9 pm alarm]
    make_it: {say: "(make|set) {which} (back to {loose_when:to}|[for|to] {loose_when:to} instead)", build: move, cost: -1, examples: [make my alarm 7 instead]}
    shift:
      say:
        - "{put_off:way} {which} [by|for] {duration:seconds}"
        - "(<move>|set|put) {which} [by] {duration:seconds} {later:way}"
        - "(<move>|set|put) {which} {later:way} [by] {duration:seconds}"
      build: move
      examples: [postpone my alarm by fifteen minutes, make my alarm half an hour earlier]
    cancel_that:
      say: ["[no|actually] (cancel|delete|remove|undo|scrap|scratch|forget) (that|it) [one]", "[no|actually] (cancel|undo)"]
      build: cancel
      examples: [cancel that]
    move_that:
      say:
        - "(no|actually|sorry|wait)* ((make|change|move|set) (it|that) [to|for]|i said|i meant) {loose_when:to} [instead]"
        - "(no|actually|sorry) {loose_when:to} [instead]"
      build: move
      examples: [actually make it half seven]
    shift_that:
      say:
        - "[no|actually] (<move>|set|put) (it|that) ([by] {duration:seconds} {later:way}|{later:way} [by] {duration:seconds})"
        - "[no|actually] {duration:seconds} {later:way}"
      build: move
      cost: -0.5
      examples: [push it back ten minutes, make it half an hour earlier]
