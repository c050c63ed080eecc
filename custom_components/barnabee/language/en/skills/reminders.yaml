# Reminders. `scheduled.yaml` has more, and the actions are in `assistant/skills/reminder_wishes.py`.
words:
  cue: remainder, remainders, remind, reminded, reminder, reminders, notify, notified, notification, notifications, alert, forget, remember, recall, ping, nudge, text me, snooze, tell me, tell us, supposed, meant,
    call me, phone me, ring me, give me a call, give me a ring
  set: >-
    set, set up, setup, create, make, add, put, put in, place, schedule, open up, give me, get me, send me, leave me, need, want, would like, have,
    get, keep, setting, how about, start, turn on, save, write
  about: about, of, that, for, regarding, saying, that says, called, titled, named, as, towards, i have, that i have, we have, that we have, and call it, and name it
  notify: >-
    notify me, alert me, give me notice, ping me, nudge me, warn me, prompt me, give me a nudge, give me a shout, give me a heads up,
    call me, phone me, ring me, give me a call, give me a ring
  # "Remind", then whoever is to be reminded, and then one of these.
  remind: remind
  reminded: me, us, myself, him, her, them, everyone, the kids, the family
  owned: my, our
  after_reminded: to, that, about
  ahead: before, earlier, early, beforehand, in advance, ahead, ahead of time, prior, before that, before it, before it starts, before then
  home: >-
    get home, gets home, come home, comes home, am home, is home, are home, arrive home, arrives home, get back, gets back, come back, comes back,
    am back, is back, get in, gets in, get back home, gets back home, return, returns, return home, returns home, am back home, is back home
  sometime: later, later on, again, sometime, in a while, in awhile, in a bit, in the future, at a later time, soon
  nothing: this, that, it, something, this event, that thing, do this, do that, do it, do something, do that thing, things, a thing
  # These open a question, or a wish for a rule.
  asks: and, me, of, about, what, where, who, how, which, why, whether, when, if, whenever, every time, each time, never, not
  # The words of a reminder never begin with the end of a time.
  time_ending: am, pm, oclock
  opens_clause: what, where, who, how, which, why, whether, when, if
  condition: when, whenever, if, every time, each time, as soon as, once, unless
  # The words of a reminder never end with one of these.
  dangling: >-
    a, an, the, my, our, to, for, of, at, by, from, about, and, or, until, before, after, every, next, this coming, than, is, starts, happening

rules:
  words:
    any: {say: "{text}", build: as_words, examples: [call mum]}
  lead:  # How long before the event.
    length: {say: "{duration}", examples: [an hour]}
    day: {say: the day, with: {seconds: 86400}, examples: [the day]}
  setting:
    when: {say: "{when}", build: timed, examples: [at five]}
    arrival: {say: "(when|as soon as|once|after|next time) (i|we|he|she|they|{person}) <home>", build: arriving, examples: [when i get home]}
    ahead: {say: "{lead} <ahead>", build: SetReminder, examples: [ten minutes early]}
    ends: {say: "(for {duration:lasts}|for the next {duration:lasts}|until {day:until})", build: ending, cost: 0.5, examples: [for the next two weeks]}
    times: {say: "[for|on] the next {number} {weekdays}", build: so_many, examples: [for the next three sundays]}
    twice: {say: "{when} and [again] [at] {clock:again}", build: SetReminder, examples: [at 8 am and again at 8 pm]}
    phone: {say: "((on|to) (my|his|her|their) phone|by (phone|text|notification))", build: SetReminder, with: {by_phone: true}, examples: [on my phone]}
    sometime: {say: "<sometime>", build: SetReminder, examples: [later]}
  early_setting:
    any: {say: "{setting}", examples: [tomorrow]}
    named: {say: "(for|by) {loose_when:when}", build: timed, examples: [for 5]}
    soon: {say: "in {number:minutes}", build: timed_in, cost: 1, examples: [in 20]}
    after: {say: "for {duration:seconds}", build: timed_after, examples: [for fifteen minutes]}
  subject:
    task:
      say: "(to|that i (need|have|want) to|i (need|have|got) to|i need to remember to) {words:text} [{when} {words:text}]"
      build: subject
      with: {is_task: true}
      examples: [to call mum, to call bob at 5 about the car]
    warning: {say: "(not to|to not) {words:text}", build: warning, examples: [not to lock the gate]}
    event:
      say:
        - "<about> [<the>|{words:text}] [{when}] {words:text}"
        - "{words:text} [{when} {words:text}] ~1.5"
      build: subject
      examples: [about the dentist, about my monday meeting, pay the rent]
    before:
      say: "{lead} (before|ahead of|prior to) [<the>|{words:text}] [{when}] {words:text}"
      build: subject
      examples: [an hour before my 2 pm appointment]
  late_setting:
    any: {say: "{setting}", cost: 0.2, examples: [tonight]}
    by: {say: "by {loose_when:when}", build: timed, cost: 0.4, examples: [by eleven]}
    named: {say: "for {when}", build: timed_loosely, cost: 0.4, examples: [for monday]}
  opening:
    remind_me: {say: "(remind [<reminded>]|reminder me|remember me|(be|get) (reminded|notified)|do not let (me|us) forget|(i|we) (need to|must|have to) remember|add to my reminders)", build: SetReminder, examples: [remind me]}
    notify: {say: "<notify>", build: SetReminder, with: {is_notice: true}, examples: [notify me]}
    text_me: {say: "(text|message) me [a reminder]", build: SetReminder, with: {by_phone: true, is_notice: true}, examples: [text me]}
    remind_them: {say: "remind {person}", build: SetReminder, examples: [remind raj]}
    set:
      say: "[<set> [{person}]] [<the>|another] [repeating|recurring|quick|{when}] {noun} [for {person}|(in|on|to) my calendar]"
      build: opening
      examples: [set a reminder, a daily reminder for raj]
    several: {say: "<set> reminders", build: SetReminder, cost: 1, examples: [set reminders]}
    labelled: {say: "<set> [<the>] {label:text} {noun}", build: opening, cost: 1, examples: [create a birthday reminder]}
  when_answer:
    settings: {say: "[remind me|make it] ({early_setting:parts}|{loose_when:when})+", build: answered, examples: [at five, when i get home]}
  who:
    person: {say: "[it is|i am|this is] [for] {person}", examples: [for raj]}
  what_answer:
    subject: {say: "[remind me] {early_setting:early}* {subject} {late_setting:late}*", build: drafted, examples: [to feed the cat at six]}
  request:
    set:
      say: "{setting:early}* {opening} {early_setting:early}* [{subject} {late_setting:late}*]"
      build: set_reminder
      examples:
        - remind me to call mum at five
        - remind me every morning at seven to take my vitamins
        - set a reminder for monday to pay the rent
        - remind raj to feed the cat when he gets home
        - "don't let me forget the bins tonight"
        - set a reminder
    set_first:  # With its own time first, any later time is part of the words.
      say: "{setting:early}* {opening} {early_setting:early}* (to|<about>) {words:text}"
      build: set_first
      examples: [remind me at five that the film starts at eight]
    tell_me_to:
      say: "{early_setting:early}* tell (me|us) {early_setting:early}* {subject} {late_setting:late}*"
      build: told_to
      examples: [tell me at five to leave]
    instead:
      say: "remind me (about|to|of) [<the>] {label:text} {when} instead"
      build: instead
      cost: -2
      examples: [remind me about the bank at five instead]
    when_to:
      say: "(when|what time) (am i (supposed|meant)|do i (need|have)) to {label:text}"
      build: when_to
      examples: [when am i supposed to call the bank]
    remember_to:
      say: "(remember|do not forget) {subject} {late_setting:late}+"
      build: remembered
      examples: [remember that i need to ring the school at nine]
    add_to_list:
      say: "(add|put) {words:text} (to|on|in) <the> (reminders|reminder list|reminders list|list of reminders) {early_setting:early}*"
      build: added
      examples: [add buy stamps to my reminders]
    set_after:
      say:
        - "(i have|i have got|there is|we have|i am) {subject} {late_setting:late}* [so|and] {opening} [about it|of it|of that|about that] {early_setting:early}*"
        - "i (need|have|want|got) {subject} {late_setting:late}* [so|and] {opening} [to do it|to do that] {early_setting:early}*"
      build: set_reminder
      cost: 1
      examples: [i have a meeting tomorrow at ten please remind me an hour before, i need to take out the bins remind me at 7]
    set_last:
      say: "{setting:early}* {subject} {late_setting:late}* [so|and] {opening} [about it|of it|of that|about that|of]"
      build: set_last
      cost: 3
      examples: [the gas man comes on friday at nine send me a reminder]
    has:
      say:
        - "[<tell_me>] (is|if|whether|that) {label:text} [is] (on|in|one of|among) {which}"
        - "(check|search) {which} for {label:text}"
        - "did i (add|put|include) {label:text} (to|on|in) {which}"
      build: has_reminder
      cost: -0.3
      examples: [is the dentist on my list of reminders, check my reminders for milk]
    remember:
      say:
        - "[<tell_me>|remind me [of]] what [are|were] [things|the things|it] (did|do|was|am|have|are)* [i|you] (want|wanted|need|needed|ask|asked|tell|told|trying|supposed|meant|going) [you] to (remember|recall|be reminded|remind [me]|help me remember) [about|of] {qualifier:more}*"
        - "remind me [of] [the] (things|thing) i (was trying|wanted|needed|asked you) to remember {qualifier:more}*"
        - "i (wanted|was trying|needed) to remember (what|something what was it|some things what were they) {qualifier:more}*"
        - "did i forget (anything|something) {qualifier:more}*"
        - "is there anything i (should|need to) (be reminded (of|about)|remember) {qualifier:more}*"
        - "did i (ask|tell) you to remind me (of|about) (anything|something) {qualifier:more}*"
      build: what_to_remember
      examples: [what did i want to remember, what did i ask to be reminded about]
    stop_reminding:
      say: "(stop reminding|do not remind|no need to remind) (me|us) {qualifier:more}+"
      build: stop_reminding
      examples: [stop reminding me to water the plants]
    snooze:
      say: "snooze [[<the>] reminder|it|that] [[for] {duration:seconds}]"
      build: RemindAgain
      cost: -0.1
      examples: [snooze that for an hour]
