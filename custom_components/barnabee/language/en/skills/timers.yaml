# Timers. The actions are in `assistant/skills/timers.py`.
words:
  cue: tell me, let me know, timer, timers, countdown, count down, counting down, left, remaining, longer, to go, time, add, another, give it
  glue: i, we, you, to, will, need, want, starting, from now, new, brand new, up, me, us, going, running, set, started, currently, still, current, active, exactly, precisely, about, roughly
  timer: timer, countdown, count down
  timers: timers, countdowns
  start: >-
    set, set up, setup, start, create, make, make up, begin, put, put on, give me, get, run, add, turn on, activate, initiate, do, program,
    schedule, i need, i want, i would like, need, have, we need, how about, setting, starting
  ring: to go off, that goes off, that will go off, to alert me, to sound, to beep, to ring, to end, to last, to run, lasting, and stop, that lasts,
    that runs, that rings, that ends, that is, which is, that is set, which is set
  ought: should be, should run, should last, should go off, needs to be, has to be, must be, is to be
  change:
    cancel: cancel, stop, delete, remove, clear, end, kill, turn off, switch off, shut off, get rid of, forget, forget about, scrap, dismiss, disable
    pause: pause, hold, freeze, suspend
    resume: resume, unpause, continue, carry on with
  more: {1: "add, add on, put, give", -1: "take, take off, remove, subtract, knock"}
  stretch: {1: "extend, increase, lengthen", -1: "shorten, reduce, decrease"}
  how_long: how long, how much time, how much longer, how many minutes, how many seconds, how much, what time, what
  left: left, remaining, remains, to go
  # With one of these, the words ask something else of a timer, or ask for more than a timer.
  not_a_name: >-
    cancel, stop, delete, remove, clear, end, kill, pause, resume, restart, reset, unpause, continue, add, extend, increase, decrease, take,
    change, do, not, no, never, is, was, did, has, have, how, what, when, where, why, who, if, then, to, from, on, off, in, status, sleep, for,
    set, start, one, a, an, the, my, me, new, all, timer, minutes, hours, seconds

rules:
  name:
    words: {say: "{text}", build: as_name, examples: [pasta, boiled eggs]}
  called:
    name: {say: "(called|named|labelled|labeled|for) [<the>] {name}", examples: [for the pasta]}
  length:
    plain: {say: "[for|of|to|at|in|after|from] {duration} [from now|long]", examples: [for 5 minutes]}
    bare_seconds: {say: "[for|of] {number:minutes} (minute|minutes) {number:seconds}", build: minutes_and_seconds, examples: [for 1 minute 30]}
    ring: {say: "<ring> [in|after|for|at] {duration}", examples: [to go off in ten minutes]}
  which:
    timer:
      say: "[<the>] [{duration:seconds}] [{name}] <timer> [for {duration:seconds}|{called:name}]"
      build: one_timer
      examples: [the 5 minute timer, my timer for the eggs]
  answer:  # To "which one?"
    timer: {say: "{which}", examples: [the pasta timer]}
    short: {say: "[the] [one for [the]] ({duration:seconds}|{name}) [one]", build: timer_answer, examples: [the five minute one]}
  request:
    start:
      say:
        - "[<start>] [<the>|another] [new|brand new] [{name}] <timer> [{called:name}] [{length:seconds}] [{called:name}]"
        - "[<start>] [<the>|another] {duration:seconds} [long] [{name}] <timer> [{called:name}]"
        - "[<the>] [{name}] <timer> (<ought> {length:seconds}|(should|needs to) have {duration:seconds} (on|to) it)"
        - "<how_to> <start> [<the>] <timer>"
        - "<start> {duration:seconds} on (the clock|<the> <timer>) ~1"
        - "[start|begin] (count down|counting down|countdown) {length:seconds}"
        - "(tell me|let me know) in {duration:seconds}"
        - "time [{name}] {length:seconds}"
        - "(tell me|let me know) when {duration:seconds} (is|are|has|have) (up|passed|gone|gone by)"
      build: start
      examples: [give me a pasta timer for eight minutes, a 7 minute timer, timer 90 seconds, set a timer, count down from ten minutes]
    change:
      say: ["{change} {which}", "{which} {change} ~0.5"]
      build: change
      examples: [cancel the pasta timer, pause my timer]
    cancel_all:
      say: "{change} [all [of]] [<the>] <timers>"
      build: change_all
      examples: [cancel all my timers]
    extend:
      say:
        - "{more:way} {duration:seconds} [more] (to|on|onto|off|from|off of) {which}"
        - "{stretch:way} {which} by {duration:seconds}"
        - "{more:way} {which} {duration:seconds} [more]"
      build: extend
      examples: [add two minutes to the timer, shorten the egg timer by a minute]
    extend_it:
      say: "(add|add on|give it) {duration:seconds} [more|to it|to that]"
      build: extend
      with: {way: 1}
      examples: [add another five minutes]
    status:
      say:
        - "[<tell_me>] [<how_long>|time] [is|is there|do i have|have i got|do we have|have we got|are] [<left>] (on|for|in|until|before) {which} [<left>|goes off|ends|is up|is done]"
        - "[<tell_me>] <how_long> (has|does|is) {which} [got|have] [<left>]"
        - "[<tell_me>] when (does|will|is) {which} (go off|end|finish|ring|be done|done|up)"
        - "(<tell_me>|check on|how is|what is the status of) {which} [doing]"
        - "{which} status"
        - "is {which} [on|done|finished|up]"
      build: status
      examples: [how long is left on the pasta timer, when does my timer go off]
    status_by_name:
      say: "<how_long> [is|is there] <left> (on|for) [<the>] {name}"
      build: TimerStatus
      with: {implied: true}
      cost: 1
      examples: [how long is left on the pizza]
    any_running:
      say:
        - "[<tell_me>] (what|which|how many) <timers> [are|are there|do i have|have i got] [on]"
        - "(are there|is there|do i have|have i got|list|show|<tell_me>) [<the>] (<timers>|<timer>) [on] ~0.5"
      build: TimerStatus
      examples: [what timers are running, do i have any timers]
    time_left:
      say:
        - "(how long|how much time|how many minutes|time) [is|is there|are|do i have|have i got|have we got] <left>"
        - "(how much longer|how long have i got|how long have we got)"
      build: status
      examples: [how long is left, how much longer]
    take_back:
      say: "[no|actually] ((cancel|delete|remove|undo|scrap|scratch|stop|forget) (that|it)|cancel|undo)"
      build: MendTimer
      examples: [cancel that]
    mend:
      say:
        - "(no|actually|sorry|wait)* ((make|change|set) (it|that) [to|for]|i said|i meant) ({duration:seconds}|{number:minutes}) [instead]"
        - "(no|actually|sorry) ({duration:seconds}|{number:minutes}) [instead]"
      build: MendTimer
      examples: [make it 15 minutes, "no, 15"]
