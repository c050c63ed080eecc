# The words that show that a sentence gives no order, whatever verb comes after them.

# These ask for an opinion, at either end of a sentence.
opinion: >-
  do you think, do you reckon, do you feel, do you find, do you suppose, do you agree, would you say, would you agree, what do you think,
  what do you reckon, is that a good idea, is that wise, should i, should we
# With one of these, the question is a polite request: "do you think you could dim it?".
requesting: >-
  you could, you can, you might, you would mind, you would be able, could you, can you, will you, we could, we can, could we, can we, i could have,
  i could get, it would be possible, it possible

# These ask how a thing is done, and neither for it nor about its state.
how_to: how do i, how do we, how do you, how can i, how can we, how would i, how to

# These open a request for advice, a supposition, or a question about what was done.
musing: >-
  shall i, ought i, ought we, must i, must we, do i need, do we need, do i have to, do we have to, do i want, do we want, would i, will i,
  is it worth, is it wise, is it a good idea, is it too, would it be wise, would it be a good idea, would it help, would it be better,
  i wonder if i, i wonder if we, i wonder whether i, i wonder whether we, what if, suppose, supposing, imagine, pretend,
  have you, have i, have we, had you, did, has, was, were, why did, why would, why have, who

# A sentence that opens with one of these tells of somebody else.
others: he, she, they
# One of these, any `auxiliary` and a `deed` tell what somebody did or does: "I've already put it in the diary".
doer: i, we, you have, you had, you already, you just, you always, you never
auxiliary: >-
  have, had, did, will, would, might, may, could, should, used to, am going to, are going to, was going to, were going to, meant to, forgot to, already, just, also,
  even, nearly, almost, usually, always, often, normally, sometimes, probably, actually
deed: put, set, add, cancel, get up, wake up
# These are deeds that no order can open with, so they tell even after a bare "you".
done: >-
  added, made, created, booked, scheduled, pencilled, penciled, entered, wrote, written, noted, saved, started, stopped, paused, played, cancelled,
  canceled, deleted, removed, cleared, moved, changed, turned, switched, skipped, got up, woke
listener: you
# A `timeless` verb is the same in the past, so "you shut the blind" may tell as well as ask.
adverb: just, also, already, even, actually, really
timeless: shut, put, set, reset, cut, hit, let

# An `item` soon after `having`, or before `standing`, is one that exists: "I had an alarm at six", "my timer is for ten minutes".
item: alarm, alarms, reminder, reminders, timer, timers
having: i have, we have, i had, we had, i got, we got, i have got, we have got, there was, there were, that was, it was
standing: is set, are set, is at, are at, is for, are for, was, were, has been, have been, went

# What follows one of these may be the title of a song or a film.
putting_on: put on, stick on, throw on, pop on, whack on, bung on, chuck on
