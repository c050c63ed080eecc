# What a model may do about a request, and what it may say. A few phrases are from other languages, which always go to
# a model.

padding: >-
  hey, hi, hello, okay, ok, alright, please, kindly, just, now, also, so, well, oh, um, uh, er, barnabee, actually, maybe,
  sure, certainly, of course, no problem, absolutely, right, yes, if so, if not, go ahead, quickly, bitte,
  before i forget, by the way, hang on, wait
parting: and, then, but, so, because, also, und, et
polite: >-
  can you, could you, would you, will you, can we, could we, shall we, can i have, can i get, could i have, could i get,
  may i have, would you mind, do you mind, why do not you, why not, how about, what about, any chance, is there any chance,
  is it possible to, would it be possible to, do you think you could, are you able to, let us, i want you to, i need you to,
  you can, i do not suppose you could, can we have, could we have, may we have, i wonder if you would, i wonder if you could, i was wondering if you could,
  i would like you to, do not forget to, do not let me forget, kannst du, konntest du, wurdest du, konnen sie, peux tu, tu peux, pouvez vous,
  pourrais tu, puedes, podrias, puede, puoi, potresti, kun je, kan je, wil je, podes, pode, kan du, mozesz, czy mozesz
asking: >-
  what, who, whose, where, why, how, which, is, are, am, was, were, did, does, has, have i, have you, have we,
  had, do i, do you, do we, should, shall, would, will, can, could, may, when is, when are, when was, when were,
  when did, when does, when do, when will, when should, tell me, tell us, let me know, explain, describe, list, show me,
  read me, read out, check, see if, see whether, give me a joke, give me a summary, give me a rundown, give me an update,
  give me the status, give me an idea, give me a recipe, give me a list, give me the list, provide, report, count, find out,
  look up, work out, figure out, go over, go through, confirm, verify, sing, recite, suggest, recommend, translate, define, write, name,
  spell, convert, calculate, compute, solve, simplify, factor, factorise, factorize, multiply, divide, subtract, estimate,
  evaluate, differentiate, integrate, guess, pronounce, teach me, double check, make sense of, summarise, summarize, compare, remind me what, i wonder, i was wondering, i want to know,
  i would like to know, ist, sind, wie, wer, wo, wann, warum, welche, welcher, welches, erzahl, erzahle, est ce, quel,
  quelle, qui, pourquoi, combien, raconte, que, cual, quien, donde, cuanto, cuanta, cuentame, dime, chi, dove, quanto,
  hoe, waar, wat, vertel, czy
# These open like a question, but may want a reminder, a timer or a note. So may `telling`, with a time straight after it.
requesting: >-
  let me know when, let me know once, tell me to, tell us to, tell me when to, tell me when it is time, count down, count off,
  write down, write that down, write this down, write it down, write a note
telling: tell me, tell us, let me know
# Speech has no punctuation, so these ask wherever they stand.
inquiring: how many, how much, how long, what time, do i have, do we have, have i got, have we got
# "Do the lights" is a command, and "do the lights work" a question.
predicate: been, gone, got, left, need, work, have, look, seem, still, stay, come, go, use, run, know, turn, open, close, lock, match, feel
commanding: >-
  turn, switch, put, set, make, open, close, shut, lock, unlock, unlatch, dim, brighten, raise, lower, increase, decrease,
  start, stop, run, play, pause, resume, skip, mute, unmute, arm, disarm, activate, deactivate, enable, disable, toggle,
  add, remove, delete, cross, tick, kill, cut, draw, crank, bump, pop, flick, press, send, clean, vacuum, dock, boil,
  warm up, cool down, heat up, light up, change, adjust, secure, let in, get the, check off
no_verb: >-
  in, on, at, for, with, of, by, from, to, about, near, under, over, through, not, or, if, when, while, since, than, as, like,
  all, both, only, even, once, after, before, until, except, today, tonight, yesterday, love, hate, imagine, suppose, forget,
  thank, got, saw, left, took, what, that, this
refusing: >-
  do not, never, no need to, there is no need to, you do not need to, you must not, you should not, i do not want,
  i would rather you did not, better not, leave the, leave my, leave it, leave them, never mind, forget it, cancel that
# "I don't want" complains, and forbids nothing, if all that follows is a nuisance and the words around one.
disliking: i do not want, we do not want
nuisance: >-
  sound, sounds, noise, racket, din, music, audio, song, songs, track, tune, to hear, to listen, glare, so loud, this loud,
  so bright, this bright, so dark, this dark, so hot, this hot, so warm, this warm, so cold, this cold
around_nuisance: >-
  the, this, that, these, it, any, all, a, more, anymore, any longer, anything, another, one, to it, to this, to that, in here,
  here, now, right now, at all, at the moment, playing, please, thanks
# A remark with one of these tells of the past, a habit or a whim, and asks for nothing.
narrating: >-
  yesterday, last night, last week, ago, was, were, had, did, nearly, might, usually, sometimes, these days, someday,
  one day, i turned, i told, i asked, she just, he just, keeps shouting, keeps saying
supposing: if i said, if i asked, if i told, what if, suppose, supposing, imagine, pretend
# After "if", these make the condition an event to wait for, and not a state to look at.
changing: opens, closes, goes, gets, drops, rises, falls, comes, starts, stops, finishes, arrives, leaves, turns, reaches, rains, rings
# Before a command, these make it somebody's words and not a request.
reporting: >-
  said, says, say, saying, told me to, tells me to, told you to, asked me to, asks me to, says to, said to, goes, shouted,
  yelled, was like, wrote, reads, is going to, are going to, was going to, am going to, am just going to, i will, he will, she will, used to
# With one of these, or a time, nothing is to happen now.
postponing: >-
  when, whenever, as soon as, once the, once it, once i, once we, once everyone, after, before, later, tomorrow, tonight,
  in a bit, in a while, next time, until
habit: always, every day, every morning, every evening, every night, each day, each morning, each night, daily, from now on
# A clause that starts with one of these is only a reason, and so is any time in it.
subject: i, we, it is, he, she, they, there

# These bring a topic's tools, whatever the topic model makes of the rest.
about:
  alarms: alarm, alarms, wake, wakeup, waking, woken, oversleep, sleep in, sleeping in, sleep past, lie in, out of bed, get me up
  reminders: remind, reminder, reminders, nag, nudge, bug me, poke me, ping me, warn me, notify, heads up, always forget, me forget
  timers: timer, timers, countdown, count down, count off
  calendar: calendar, diary, agenda, appointment, appointments, meeting, meetings, pencil
  lists: list, lists, groceries, grocery, shopping, chores, supermarket, the shop, the store, buy, bought, adding, pick up, run out, ran out
  music: music, song, songs, tune, tunes, playlist, album, radio, podcast, listen, play, something by, anything by,
    jazz, disco, blues, classical, reggae, hip hop
  sums: plus, minus, divided, multiplied, percent of, square root, convert, metric, imperial
  time: what time, time zone, sunrise, sunset
  notes: note, notes, jot, write down, future reference
  intercom: announce, broadcast, my phone, my mobile

# What a model says when it takes credit for an action: "I" and the verb, with only these between them.
between: have, had, am, will, shall, going to, just, already, also, now, successfully, gone ahead and, go ahead and, been able to, managed to
doing: >-
  turn, turned, turning, switch, switched, switching, put, putting, set, setting, open, opened, opening, close, closed,
  closing, shut, shutting, lock, locked, locking, unlock, unlocked, unlocking, dim, dimmed, dimming, brighten, brightened,
  brightening, raise, raised, raising, lower, lowered, lowering, increase, increased, increasing, decrease, decreased,
  decreasing, reduce, reduced, reducing, start, started, starting, stop, stopped, stopping, play, played, playing, pause,
  paused, pausing, resume, resumed, resuming, skip, skipped, skipping, mute, muted, muting, unmute, unmuted, arm, armed,
  arming, disarm, disarmed, disarming, activate, activated, activating, deactivate, deactivated, enable, enabled, disable,
  disabled, add, added, adding, remove, removed, removing, delete, deleted, change, changed, changing, adjust, adjusted,
  adjusting, schedule, scheduled, scheduling, send, sent, sending, order, ordered, ordering, book, booked, booking,
  call, called, calling, remind, create, created, creating, cancel, cancelled, canceled, update, updated, updating,
  secure, secured, made, ran, running, done, do that, do it, did that, did it, take care, taken care, took care, sorted
agreeing: >-
  done, all done, all set, it is done, that is done, consider it done, there you go, there we go, sorted, will do, on it,
  i am on it, right away, got it, you got it, sure thing, as you wish, finished, completed, success, successfully, as requested,
  coming right up, erledigt, fertig, voila, c est fait, hecho, listo, fatto, gedaan, klaar, feito, gotowe
happening: has been, have been, is now, are now, will be, should be, should now, is being, are being, now
unable: >-
  can not, could not, unable, not able, i do not, i did not, i have not, i am not, there is no, there are no, sorry, offline,
  unavailable, not possible

# A model adds these to a search without narrowing it.
searching: >-
  device, devices, entity, entities, status, state, states, current, currently, sensor, sensors, reading, level, smart,
  list, find, show, available, active, running, indoor, inside, setting, information, info
