# How people talk about their rulebook.
book: rulebook, rule book, house rules, my rules, our rules, the rules of the house
rule: rule, rules, automation, automations
proposal: proposal, proposals, proposed, suggested rules, pending rules, waiting for approval, waiting for my approval, to approve, needs approving,
  needs approval, need my approval, needs my approval, need approval
mismatch: match, matches, matching, mismatch, mismatches, differ, differs, different, difference, differences, out of sync, in sync, out of step, missing,
  pending, waiting, sync, check, up to date, wrong, drift, drifted, outstanding, left to do, agree, changes, compare, review
doubts: question, questions, unclear, not understand
approve: approve, accept, apply
dismiss: dismiss, reject, decline, discard
skip: next, skip, skip it, skip that, next one, the next one, later, not that one, move on
asking: what, which, is, are, do, does, any, anything, have, has, how many, list, show, read, tell me, give me, go through, check, sync, review, compare,
  answer, ask me, let us, let me, i want to, i would like to
bare: there, me, i, we, you, in, for, all, new, still, now, right now, currently, today, got, out, open, there is
open_doubts: open questions, your questions for me, questions for me
have: do i have, do we have, have i got, have we got, are there, are set, is there a, my, our, apply, applies, control, controls

# "Add a rule that..." and its kin. What follows is the rule or the fact.
dictate: add a rule, add a new rule, add the rule, add this rule, make a rule, make a new rule, create a rule, create a new rule, set up a rule, new rule,
  house rule, make it a rule, here is a rule, here is a new rule, i want a rule, create an automation, make an automation, add an automation,
  set up an automation, add to the rulebook, add to my rulebook, add to our rulebook, add this to the rulebook, add this to my rulebook, put in the rulebook,
  put this in the rulebook, write in the rulebook, note in the rulebook, update the rulebook, update my rulebook, tell the rulebook
dictate_link: that, to, which, saying, that says, so that, where, for me, to the rulebook, to my rulebook
filed: to the rulebook, to my rulebook, to our rulebook, in the rulebook, in my rulebook, in our rulebook
henceforth: from now on, in future, in the future, going forward
habit: always, never, whenever, every time, each time, any time, anytime, every day, every night, every morning, every evening, every afternoon, each day,
  each night, each morning, each evening, every weekday, every weekend, every week, every hour, daily, nightly, automatically, on weekdays, on weekends,
  at weekends, every monday, every tuesday, every wednesday, every thursday, every friday, every saturday, every sunday, on mondays, on tuesdays,
  on wednesdays, on thursdays, on fridays, on saturdays, on sundays, from sunset to sunrise, from dusk to dawn, not allowed
condition: when, if, while, unless, as soon as, as long as, once
order: turn, switch, set, keep, lock, unlock, open, close, shut, dim, start, stop, run, arm, disarm, pause, play, put, raise, lower, make sure, notify,
  alert, warn, text, announce, send, let, do not let, tell me, tell us, tell everyone, have, leave, activate, brighten, bring, water, mute
message: notify me, notify us, alert me, alert us, warn me, warn us, text me, send me a notification, send me an alert
ought: should, must, needs to, need to, has to, have to, is not allowed, are not allowed, i want, we want, i would like
that: do that, do this, do it, do the same, do so
# Speech has no question mark. These start a question, and so does an auxiliary that comes before its subject.
wh: where, who, whose, how, how long, how often
auxiliary: is, are, was, were, do, has, have, can, could, must, shall
sure_auxiliary: does, did, will, should
subject: the, my, our, it, i, we, there, a, an, any, anyone, anybody, someone, everyone, they, that, this
# Talk about a rule, as opposed to the giving of one.
unreal: would, could have, what if, suppose, supposing, imagine, pretend, hypothetically, wonder, wondering, wish, said, says, told, tells, asked,
  used to, were to, i think, maybe, might, probably, perhaps, never mind, someday, one day, joking, kidding, you should, i should, we should, you always,
  you never, i always, i never, we always, we never, he, she, they always, they never, was, myself, if you want, if you like, if you can, if you could,
  if you do not mind, when you can, when you get a chance, if possible

why: why, how come, what makes, what made, what turns, what turned, what switches, what switched, what keeps, what controls, what causes, what caused,
  which rule, what rule, which automation, what automation, who turned
why_that: why did that happen, why did this happen, why did it happen, why did that just happen, why did this just happen, what caused that,
  what made that happen, what triggered that, which automation did that, what automation did that, which rule did that, which automation just ran,
  what automation just ran, which automation ran last, which automation was that
# Whether a question is about one time that it happened.
once: did, is, are, was, were, has, have, just, made, turned, switched, caused, came, went
often: keep, keeps, always, every, sometimes
rhetorical: why do not you, why do you not, why not, why would, why should, why do not we, why do people
# Which way a device goes. The names of actions are read by the same words.
behaviour:
  up: on, open, opens, opened, opening, unlatch, unlock, unlocks, unlocked, unlocking, run, runs, running, start, starts, started, starting, play, plays,
    playing, arm, arms, armed, clean
  down: off, go out, goes out, going out, close, closes, closed, closing, shut, shuts, locks, locked, locking, stop, stops, stopped, stopping, pause,
    pauses, paused, disarm, disarms, disarmed, dock
  lock: lock
  either: dim, dims, dimmed, change, changes, changed, changing, set, controls, itself, do that, up, down
# After "on", these show that it isn't what a device does.
after_on: the, my, our, its own, weekdays, weekends, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays
