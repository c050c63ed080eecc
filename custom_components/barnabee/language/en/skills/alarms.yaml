# Wake-up alarms. `scheduled.yaml` has more, and the actions are in `assistant/skills/alarm_wishes.py`.
words:
  cue: timer, waking, alarm, alarms, wake, woken, awake, snooze, alert, alerts, get me up, get us up, be up, get up, wakeup, wait me up, call me, phone me, ring me,
    give me a call, give me a ring
  # With one of these, the words are about some other kind of alarm.
  other_alarm: >-
    burglar, intruder, security, house alarm, home alarm, smoke, fire, car alarm, monoxide, co alarm, leak, flood, siren, panic, arm, armed, disarm,
    disarmed, away, night mode, home mode, door, backdoor, window, battery, panel, system, code, triggered
  courtesy: good night, good morning, good evening
  set: >-
    set, set up, setup, create, make, add, put, put in, put on, place, schedule, start, turn on, switch on, activate, enable, initiate, program,
    arrange, fix, book, give me, get me, send me, need, want, would like, have, get, keep, use, setting, making, creating, sound, ring, set off, how about,
    make sure, ensure, do, make up, prepare, put up, register, save, play
  wake: >-
    wake me, wake me up, wait me up, wake us, wake us up, get me up, get us up, awaken me, wake up, get me out of bed, be woken, be woken up, be awake,
    be up, get up, be out of bed, be awakened, need to wake, need waking, need waking up, need a wake up, make sure i am up, make sure i am awake, make sure i wake up, make sure i get up
  timely: minute, minutes, hour, hours, before, after, earlier, later, am, pm, past, half, quarter, every, times
  clipped: {morning: m, afternoon: p}  # What speech-to-text leaves of "am" and "pm".
  alert: alarm me, alert me, ring me, buzz me, ring my phone, call me, phone me, give me a call, give me a ring
  stop: >-
    stop, stop it, stop that, stop ringing, off, turn it off, turn off, switch it off, shut it off, turn that off, cancel, dismiss, enough,
    that is enough, quiet, be quiet, silence, shut up, hush, i am up, i am awake, we are up, i am getting up, okay, thanks, thank you, got it,
    alright, good morning

rules:
  detail:
    when: {say: "[for|to|of|on|by] {loose_when:when}", build: timed, examples: [for 7, on weekdays]}
    clipped: {say: "(for|at) {clock} {clipped:part}", build: clipped, cost: 0.5, examples: [for 7m]}
    after: {say: "(for|of) {duration:seconds}", build: timed_after, examples: [for ten minutes]}
    soon: {say: "in {number:minutes}", build: timed_in, cost: 1, examples: [in twenty]}
    event: {say: "for [<the>] {when} {label:text}", build: SetAlarm, cost: 0.3, examples: [for my 9 am meeting]}
    rings: {say: "(to|that will|that should|which will) (go off|ring|sound|start)", build: SetAlarm, examples: [to go off]}
    place: {say: "(in|for) [<the>] {place}", build: placed, examples: [in the kitchen]}
    wakes: {say: "([to] <wake>|for (waking|getting) up)", build: SetAlarm, with: {wakes: true}, examples: [to wake me up]}
    phone: {say: "(on|to) my (phone|mobile|mobile phone|cell phone)", build: SetAlarm, with: {by_phone: true}, examples: [on my phone]}
    label:
      say: "([and] (call|name|label) it [as]|called|named|labelled|labeled|for|to|to remind me (to|of|about)|so|so that|because|about|saying|that says|titled|i (need|have) to) {label:text}"
      build: SetAlarm
      cost: 0.3
      examples: [to take my pills]
  room:
    place: {say: "{place}", build: placed, examples: [study]}
  before:
    when: {say: "{loose_when:when}", build: timed, examples: [6 am]}
    after: {say: "{duration:seconds}", build: timed_after, examples: [ten minute]}
    wakes: {say: (wake up|wakeup|morning wake up), build: SetAlarm, with: {wakes: true}, examples: [wake up]}
    repeats: {say: (repeating|recurring), build: SetAlarm, with: {recurs: true}, examples: [recurring]}
    days: {say: "{weekdays}", build: on_weekdays, examples: [weekday]}
    place: {say: "{place}", build: placed, examples: [kitchen]}
    label: {say: "{label:text}", build: SetAlarm, cost: 1, examples: [gym]}
  further:
    another:
      say: "and [<set>] [another|a second|the other|the next|the second|a third|an|one] [one|alarm] {detail:parts}+"
      build: joined
      examples: [and another for 11]
  listed:
    time: {say: "[and] [at|for] {loose_when:when}", build: timed, examples: [and 6:15]}
  when_answer:
    when: {say: "[<set> it|make it|<wake>] {detail:parts}+", build: joined, examples: [half past six tomorrow]}
  half_day:
    morning: {say: "(am|[in the] morning)", with: {part: morning}, examples: [in the morning]}
    evening: {say: "(pm|[in the|this] (evening|afternoon)|[at] night|tonight)", with: {part: evening}, examples: [pm]}
    whole: {say: "{loose_when}", examples: [7 am]}
  request:
    set:
      say:
        - "{detail:parts}* [{set:verb}] [{the}|another|one|(in|and) ~1] {before:parts}* {noun} [on] {detail:parts}* {further}* [<set> one]"
        - "{set:verb} [{number:count}] (alarms|wake up calls) [one|1|the first] {detail:parts}* ({further}|{listed:further})*"
      build: set_alarm
      examples:
        - set an alarm for 7
        - i need a 6:30 alarm on weekdays
        - alarm tomorrow at half six
        - set an alarm for 5:45 am and another for 6:15 am
        - set my alarm
    wake:
      say:
        - "{detail:parts}* [arrange to|need to|want to|have to] <wake> {detail:parts}* {further}*"
        - "wake [up] [the] {room:parts} [up] {detail:parts}+"
      build: wake
      examples: [wake me up at six, get me up at eight tomorrow, i need to be up by 7, wake me in an hour]
    timer: {say: "<set> [<the>] timer {detail:parts}+", build: timer_at, examples: [set a timer for 4 pm]}
    how_to: {say: "<how_to> <set> [a|an|my] [new] alarm", build: SetAlarm, examples: [how do i set an alarm]}
    alert: {say: "<alert> {detail:parts}+", build: alert, examples: [alarm me at eight am]}
    do_not_wake:
      say: "(do not|no need to) (wake|get) (me|us) [up] {qualifier:more}+"
      build: do_not_wake
      examples: [do not wake me up tomorrow]
    none: {say: "no <noun> {qualifier:more}+", build: do_not_wake, examples: [no alarm tomorrow]}
    when_woken:
      say: "(when|what time) (are you waking|will you wake|(am i|i am) (getting|waking)|do i get|do i have to get) [me|us] [up] {qualifier:more}*"
      build: when_woken
      examples: [what time are you waking me tomorrow]
    snooze:
      say: "[hit|press] snooze [[<the>] alarm|it|that] [[for] {duration:seconds}|for {number:minutes}]"
      build: snooze
      examples: [snooze, snooze the alarm for five minutes]
    more_minutes:
      say: "[give me|another] {duration:seconds} [more]"
      build: snooze
      with: {implied: true}
      examples: [five more minutes]
    stop: {say: "<stop>+", build: StopRinging, examples: [stop, "okay, i'm up"]}
