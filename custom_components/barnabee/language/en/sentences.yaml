# The words that join clauses, and those that show that a sentence is no plain request.
joiner:
  and: and, as well as, along with, and also, oh and
  then: then, and then, after that, and after that
  but: but
  except: >-
    except, except for, apart from, other than, but not, excluding, aside from, besides, save for,
    with the exception of, not including, but for, just not, only not, that are not, which are not, though not,
    leaving out, but skip, that is not, which is not
  mend: no, nope, no no, no wait, wait no, i mean, i meant, meant, i said, or rather, scratch that, make that, correction, wrong one,
    not that one, that is the wrong one, wrong room, wrong light, that is wrong, i meant to say, nah
  rethink: actually, sorry, oops, whoops, wait, hang on, hold on, on second thought, on second thoughts, my bad, my mistake, oh wait
# Joiners only before "the": a bar is also a room, and "minus 5" a number.
weak_joiner:
  and: plus, also
  except: bar, minus

negation: do not, never, not, no need to, there is no need to, you do not need to, you do not have to, you must not, you should not, must not,
  i would rather you did not, let us not, better not, please not, avoid, refrain from, without, do not you, do not you dare
leave: leave, only leave, just leave, only keep, keep, leaving, keeping, do not touch, without touching, spare
staying: stays, stay, stays on, stay on, can stay, can stay on, should stay on, must stay on, keep on, remains on, can stay open, stays open,
  stays off, can stay off, stays as it is, can stay as it is, is to stay on, needs to stay on, has to stay on
tag_question: is it, is not it, is it not, are they, are not they
tag: or no, or not
untouched: alone, as it is, as is, as they are, be, the way it is, how it is, where it is, where they are, how they are, the way they are, like it is, untouched,
  that way, like that

# Whole turns.
act:
  yes: yes, yeah, yep, yup, sure, okay, alright, confirm, confirmed, go ahead, do it, go on, go on then, go for it, please do, correct, affirmative,
    absolutely, of course, definitely, certainly, that is right, i am sure, i do, aye, approve, approved, approve it, sounds good, uh huh, proceed,
    ja, oui, si, sim, tak, da, ano, igen, kylla, evet, jawohl
  no: no, nope, nah, negative, no way, no thanks, no thank you, do not, not now, not yet, neither, none, none of them, neither of them,
    nein, non, nee, nao, nie, nej, nei, ne, nem, ei, hayir
  drop: never mind, shut up, be quiet, stop talking, forget it, forget that, forget about it, cancel, leave it, nothing, do not bother, it does not matter,
    does not matter, abort, ignore that, disregard that, skip it, do not worry, do not worry about it,
    never mind that, never mind that last one, forget that last one, do not do it
  cancel: cancel that, cancel it, scratch that, cancel that last one, cancel the last one, cancel the last, cancel that one, i changed my mind,
    i have changed my mind, changed my mind, do not do that, scrap that, belay that, call that off, cancel that last, just kidding, only joking
  undo: too much, that is too much, too far, undo, undo that, undo it, undo this, revert, revert that, revert it, reverse that, take that back, put it back, put that back, put them back,
    change it back, change that back, change them back, set it back, set them back, switch it back, turn it back, go back, undo the last one,
    undo that last one, undo the last thing, undo my last command, undo the last command, undo the last change, undo what you just did,
    i did not mean that, i did not mean to do that, i did not want that, restore it, roll that back, back, undo all that, undo that last thing
  again: again, once more, one more time, do it again, do that again, same again, more, a bit more, a little more, some more, even more, keep going,
    further, a bit further, another, one more, another one, a little bit more, a touch more, bit more, a tad more, little more
  repeat: what did you say, what did you just say, say that again, say it again, say again, repeat that, repeat, repeat it, come again, pardon,
    what was that, what, i did not catch that, i did not hear that, i did not hear you, i missed that, what was the announcement,
    repeat the announcement, what did you announce, what was that about
  thanks: thanks, thank you, cheers, ta, thanks a lot, thank you very much, thanks so much, many thanks, nice one, good job, well done, great, lovely, perfect,
    awesome, brilliant, that is better, much better, that is perfect, that is great, that is all, that is it, that will do, that is good, cool, nice
  hello: hello, hi, hey, good morning, good afternoon, good evening, are you there, how are you, morning
  bye: good night, goodnight, night night, bye, goodbye, see you, see you later
  help: help, what can you do, what can i say, who are you, what are you, what is your name
as_before: to how it was, how it was, to how it just was, how it just was, to how they were, how they were, the way it was, to the way it was,
  the way they were, to the way they were, to what it was, like it was, like they were, as it was, as they were, to where it was, where it was, before, to normal
choice:
  all: both, all, all of them, both of them, them all, them both, the lot, everywhere, every room, all three, the two of them, every one, everyone, each,
    the whole house, everything, all rooms
  0: first, the first, former, the former
  1: second, the second
  2: third, the third
  -1: last, the last, latter, the latter

# "It's film night" calls for the scene of that name.
announcing: it is
occasion: night, time, hour
# Before a correction, these only say that the last command went too far.
overshot: >-
  too much, too far, that is too much, that is too far, way too much, not that far, not so far, not that much, not so much, not that wide,
  not all the way, not the whole way, not fully, not completely
# "I just want the lamp on" is "I want the lamp on". "Only" would say that the others are to be off.
softener: just, really, actually, also, simply, kind of, kinda, sort of, do, definitely

# Scheduled commands.
cancel: cancel, delete, remove, clear, scrap, forget, forget about, stop, call off, abort, drop, never mind, unschedule, kill
schedule: schedule, scheduled, schedules, pending, queued, delayed, timed, planned, lined up
schedule_filler: command, commands, action, actions, thing, things, one, ones, stuff, change, changes, request, task, tasks, timer, timers, that, is, are,
  i, we, have, got, you, do, there, for, about, on, later, what, which, list, show, tell, me, of, up, currently
# What Home Assistant's own sentences may know, by the topic that it must have.
for_core:
  timers: timer, timers, countdown
  devices: fan mode, fan speed
wake_up: an alarm, wake me  # Never the burglar alarm.

# A remark beside a request ("it's cold, shut the window") is passed over, unless it has one of the hazards.
subject: i, we, it, he, she, they, there, that, this, everyone, nobody, someone, something, you
because: because, since, and let us, let us see, let some, to make, to give, to have, to air, to dry, to welcome, so, so that, as, seeing as, to keep, to save, to let, to cool, to warm, to help, to stop, to get, to block, in order to, for the, for my, for our
finite: am, is, are, was, were, has, have, had, can, will, do, does, did, need, needs, want, wants, feel, feels, keeps, looks, smells, seems, just, got,
  would, could, think, forgot, left, hate, love, like
predicate: fixing to, coming, sleeping, asleep, time, arriving, leaving, waiting, must, likes, loves, hates, gets, seems
gerund: bought, finished, going, heading, leaving, coming, getting, trying, time, bedtime, off to, movie time, dinner time, too, almost, nearly, done, finished, all done, about to
hazard: >-
  suppose, supposing, imagine, pretend, what if, say, says, said, saying, tell, tells, told, telling, ask, asks, asked, asking, goes, shout, shouts,
  shouted, shouting, yell, yells, yelled, yelling, wrote, writes, texted, whispered, screamed, quote, dreamt, dreamed,
  taught, learnt, learned, phrase, command, words, example, song called, from now on, not yet, not now, joking, kidding, not mean, mean, my mind,
  myself, ourselves, himself, herself, themselves, not want that, not want it, not want you, will do it, will do that, will get it, can do it, except,
  instead, rather, not sure, or not, talking to, not you, not talking, unless, only if, only when, as long as, provided, no rush, no hurry, can wait
# These are hazards too, unless they belong to a statement that comes after the request.
qualifier: >-
  was like, is like, were like, if, when, whenever, once, until, while, whilst, after, before, as soon as, in case, whether, assuming, saw, heard, watched, reads, usually, always,
  often, sometimes, normally, never, every, daily, nightly, used to, yesterday, later, afterwards, eventually, ago, last night, last week, next week,
  might, should, wonder, wondering, wish, only, why, how, who, minutes, hours, seconds, tomorrow, soon, in a bit, in a while, in a minute, in a moment
# A verb after one of these is not a request: "I'm going to close the curtains".
governs: to, will, can, could, would, should, shall, must, may, might, not, never, i, we, you, they, he, she, him, her, them, me, us, and, or, just, do, does, did,
  please, have, had, am, is, are, was, were, like, also, then, that, who, people, better, really, actually, probably, quickly, of
wish: want, need, would like, wants, needs
# A separate request that Barnabee leaves to a model.
other_request: tell me, tell us, what, who, where, why, how, which, explain, give me, sing, read me, recite, suggest, recommend, translate, define, describe, write, name, let me know
# A statement can end with no comma before these: "it's cold so shut the window".
resumes: so, can you, could you, would you, can we, could we, can i, could i
# With no comma before them, these continue a noun phrase and start no remark: "the lights that I left on".
relative: that, i left, we left, i just, we just, i was, i had, we had, you left, you just
# With one of these, a remark about a device may be an exception: "lights off, the lamp can stay".
stays: still, stay, stays, staying, remain, need, needs, using, keep, in use, fine, okay, busy, reading, working, watching, not
# A statement says where the speaker is with one of these.
whereabouts: am in, are in
this_room: in here, this room
# Beside "arm the alarm", these choose its mode.
staying_in:
  home: staying home, staying in, staying at home, am home, are home, all home, is home, at home, in for the night, in for the evening, not going out
  night: to bed, to sleep, bedtime, turning in
# Between two commas, these are only a pause for thought.
hesitation: um, umm, uh, uhh, er, erm, err, hmm, oh, ah, like, you know, just, well, what, say, let us say, let us see, let me see, let me think, i do not know,
  i guess, i think, i reckon, i suppose, maybe, what is the word, what do you call it, what do you call them, what is it called, what else, how about
dangling: the, a, an, my, our, to, at, by, for, of, and, about, all the
stutter: all, by, to, at, for, a, my, and, turn, switch, set, put, the, can, could, open, close, i, what, is, in, off, make
instead: instead
