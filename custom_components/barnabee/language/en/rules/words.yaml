# Words that the lattice and the search for remarks go by. See `rules/grammar/lattice.py` and `remarks.py`.
words:
  # These add nothing to what a rule does, so they may be passed over anywhere without a word said.
  filler: >-
    please, kindly, thanks, thank you, cheers, ta, okay, hey, barnabee, oh, ah, um, eh, yeah, well, lol, btw,
    by the way, mate, lah, no worries, pretty please, you know, i think, i guess, i reckon, i suppose, if you ask me,
    i e, if you do not mind, if possible, if at all possible, if you can, if you would, if you please, do the needful,
    would be great, would be nice, would be good, would be handy, would be lovely, that would be great, for me, for us,
    for them, for him, for her, just, simply, really, truly, honestly, seriously, literally, actually, basically,
    ideally, preferably, definitely, absolutely, obviously, of course, certainly, clearly, naturally, mostly, mainly,
    generally, in general, as a rule, house rule, new rule, add a rule, make a rule, create a rule, by default,
    as standard, as usual, now, from now on, going forward, in future, in the future, currently, already, yet, anymore,
    ever, ever again, at all, even once, also, as well, too, though, however, anyway, regardless, in any case, again,
    back, once more, right away, straight away, straightaway, right then, there and then, then and there, immediately,
    at once, asap, instantly, promptly, directly, swiftly, quickly, pronto, on the spot, without delay, with no delay,
    straight, right, finally, suddenly, unexpectedly, accidentally, inadvertently, by accident, by mistake, somehow,
    for some reason, for any reason, whatever the reason, needlessly, unnecessarily, pointlessly, no matter what,
    no exceptions, without exception, without fail, every time without fail, no ifs or buts, no arguments, no arguing,
    no excuses, no question, no fuss, full stop, period, end of story, end of, that is it, that is all, and that is it,
    and that is that, and that is final, that is plenty, and that is plenty, that is enough, and that is enough,
    is plenty, is enough, will do, whatever happens, come what may, rain or shine, whatever the weather, like clockwork,
    on schedule, reliably, strictly, religiously, faithfully, consistently, properly, firmly, securely, safely, tight,
    tightly, completely, entirely, totally, fully, physically, for sure, for goodness sake, go ahead and, go on and,
    be sure to, remember to, do not forget to, try to, try and, bloody, damn, darn, stupid, good old, nice and,
    himself, herself, happens to, happen to, continuously, constantly, continually, nonstop, non stop,
    in a row, in one go, at a time, at a stretch, approximately, roughly, exactly, or so, sharp, on the dot,
    at the latest, first thing, last thing, previously, behind us, behind me, behind them,
    to be safe, just in case, as a precaution, for safety, for security, for the night, for the day, for the evening,
    whichever is earlier, whichever comes first, whichever is first, whichever's first, whichever is sooner, whichever happens first,
    any hour, at any hour, at any time, day or night, day and night, any time of day, any time of the day,
    any time of day or night, whatever the time, whatever the hour, whatever time it is, no matter the time,
    no matter the hour, no matter what time it is, whoever it is, local time, per run, per use, per session,
    whoever puts it on, whoever turns it on, whoever switches it on, whoever turned it on, whoever switched it on,
    whoever has switched it on, whoever has turned it on, it does not matter what time it is,
    does not matter what time it is, if it is not already, if they are not already, if not already,
    if nobody has already, if nobody has done it, if nobody has done it already, if nobody else has,
    if it has not already, if it has not been already, if we have not already, if i have not already, if needed,
    if need be, if necessary, after a cycle, after a wash, after a load, after running, after a run, after having run,
    every time, each time, every single time, for any length of time, y all, smart, so do not allow it,
    so do not let it, so do not, uh, er, erm, hmm, umm, honey, dear, darling, love you, dude, bro, guys, omg, haha, tbh,
    idk, ngl, lmao, smh, perhaps, maybe, altogether, eventually, ultimately, overall, officially, at any point,
    at some point, at any stage, or whatever, or something, or thereabouts, ish, sort of, kind of, kinda,
    for crying out loud, for heaven's sake, for god's sake, for the love of god, i swear, i beg you, i am begging you,
    no ifs no buts, no ifs, no buts, many thanks, thanks a lot, thank you very much, thanks in advance,
    much appreciated, be a dear and, be so kind as to, be kind enough to, be good enough to, do me a favour and,
    do me a favor and, if you would be so kind, if it is not too much trouble, to be honest, to be on the safe side,
    for peace of mind, for my peace of mind, even for a second, even for a minute, for even a second, yourself,
    reminder to self, note to self, if nobody is done it, if nobody is done it already, if nobody is got round to it,
    is an emergency, is bad news, would you, will you, could you please do that, can you do that, by special request,
    no exceptions whatsoever, whatsoever, fine, that you did, you did, that you have done so, you have done so,
    and not a second more, and not a minute more, and not a minute longer, and not a second longer,
    if we have forgotten to, if i have forgotten to, if we have forgotten, if i have forgotten, if we forget to,
    if i forget to, to hear it, to see it, at a go, henceforth, for good measure, while you are at it, will suffice,
    home or away, away or home, tops, lovely, mind you, by anyone, by anybody, in any mode, on the dashboard, on the notification, in this house,
    let us say, quick, to say so, to say you did, to say you have, therefore, accordingly, consequently
  # These mean nothing in an order. After "never" they are the point of it, so there they are not passed over.
  unprompted: >-
    automatically, by itself, by themselves, on it is own, on their own, of it is own accord, itself, themselves, auto,
    without being asked, without asking, without anyone touching it
  # These fillers are the point of a rule that has no circumstances: "the gate must never open by accident".
  manner: >-
    suddenly, unexpectedly, accidentally, inadvertently, by accident, by mistake, somehow, for some reason, needlessly,
    unnecessarily, pointlessly, properly, reliably, consistently, safely, securely, completely, entirely, totally,
    fully, quickly, swiftly, promptly, instantly, immediately, right away, straight away, at once, on schedule, for me,
    for us, for them, for him, for her, if needed, if need be, if necessary, after a cycle, after a wash, after a load,
    after running, after a run, behind us, behind me, behind them, for the night, for the day, for the evening,
    first thing, last thing, by anyone, by anybody, physically, straight, well, right
  # These add nothing to a past tense. Elsewhere they say when to act.
  previous: beforehand, before that
  # With one of these, a device that drops out isn't given a minute to come back.
  at_once: at once, immediately, instantly, right away, straight away, straightaway, without delay, the moment, the second, the instant
  # After any other word, "like" means nothing: "at like ten".
  liking: i, we, would, not, really, he, she, they, you, looks, feels, seems, sounds, just, is, it, also, much, should
  # The verbs that can stand in a limit: "never turn it above 22".
  adjusting: set, turn, get, put, go, run, play, heat, cool, raise, lower, drop, rise, dim, crank, push, bump, whack, have
  # Never a name by itself, nor part of one that the home doesn't have.
  closed: >-
    the, a, an, my, our, your, his, her, their, this, that, these, those, any, all, every, each, both, some, either, no,
    not, never, on, off, in, into, at, to, of, for, from, by, with, without, over, under, above, below, between, up,
    down, out, and, or, but, if, when, whenever, while, unless, until, once, as, after, before, then, than, so, is, are,
    am, be, been, being, was, were, has, have, had, do, does, did, should, must, can, could, will, would, shall, may,
    it, them, they, we, us, i, me, you, he, she, there, here, only, still, more, less, open, closed, shut, locked, unlocked,
    percent, degrees, someone, anyone, everyone, nobody, everything, anything, something, nothing, which, what, who,
    where, how, is not, always, set, turn, gets, get, goes, go, comes, come, left, pm, minutes, minute, hour, hours,
    beforehand
  # A reading that passes over one of these could be the opposite of what was meant.
  crucial: >-
    absence, lack, fails, from, not, never, no, nobody, nothing, none, neither, nor, without, unless, except, off, other than, stop, quit, skip, pm,
    minute, minutes, hour, hours
  # Where no reading accounts for every word, a few of these may be taken for slips: "send to Sam a text".
  slight: >-
    the, a, an, to, of, in, at, their, our, is, are, be, will, would, should, do, does, got, get,
    some, very, much, quite, own, thing, things, then
  # What follows one of these belongs to it, so it is no thing to switch.
  preposition: at, by, during, for, from, in, of, on, than, to, with
  # One that passes over these is unlikely.
  weighty: >-
    if, when, whenever, while, until, only, after, before, on, open, closed, locked, unlocked, above, below, over, under,
    and, or, but, otherwise, home, away, out

  # What introduces a reason. What follows "because" can't be a condition, whatever it holds.
  because: >-
    because, because of, since it, since we, since i, since they, since that, since there, since the, since she, since he,
    as it is, as it gets, as we, as i, as they, as that, seeing as, being as, considering, cause, bc, b c,
    owing to, due to, thanks to, on account of, what with, ever since, which is, even if, even when, even while, even though,
    even during, even at, even in, even on, even with, whether or not, whether, regardless of, no matter, irrespective of,
    whatever the, the idea is, the idea being, the reason is, the point is, or it will, or they will, or we will, or i will, or the, or else the, i always, i keep, i forget, we always, we keep, we forget,
    also when, also if, also at, also during, also on,
    otherwise it, otherwise we, otherwise i, otherwise the, otherwise they, otherwise she, otherwise he,
    so that, so as to, in order to, that way, this way, lest, for fear, in case we, in case i, in case the,
    for the sake of, for the benefit of, in the interest of, in the interests of, for reasons of, with a view to,
    out of consideration for, out of respect for, out of courtesy to, as a courtesy to, as a reminder that, as a signal,
    as a warning, as a safety measure, as per, as required by, in accordance with, in line with, in keeping with,
    in compliance with, instead of, rather than, in place of, before i forget, before it floods, before it freezes
  # What follows one of these only says that the rule has no exception.
  concession: whether that is, whether it is, even if, even when, even while, even though, whether or not, regardless of, no matter, irrespective of
  # A remark with one of these may limit or widen the rule, so it is less readily set aside.
  qualifying: >-
    unless, except, excepted, exception, exempt, excluded, apply, applies, ignore, override, instead, same, ditto,
    likewise, opposite, reverse, vice, count, counts, include, included, includes, holiday, holidays, term, christmas,
    easter, fortnight, fortnightly, alternate, monthly, biweekly, random, randomly, gradually, slowly, briefly,
    recently, manually, skip, whichever, twice a, either way, repeat, i mean, i meant, actually no, no wait, scratch that, make that, make it, however long,
    or rather, correction, disabled, inactive, obsolete, deprecated, draft, someday, season, seasons, retired,
    suspended, cancelled, canceled, alarm time, the one, the ones, not the, stays on, whatever else, as opposed to, the app
  # The plain language puts a name with one of these in quotation marks, as it does one with a closed word.
  reserved: >-
    house, home, mode, night, day, morning, evening, afternoon, dark, last, first, next, again, too, low, high, full, half,
    max, running, playing, run, start, stop, keep, tell, time, away, other, same, right, now, today, tomorrow, empty, done,
    daily, weekend, weekday, sunset, sunrise, noon, midnight, rain, sun, auto, smart, red, green, blue, white, warm, cool
  # A remark may start or end at one of these.
  joint: >-
    and, but, or, so, because, since, as, cause, which, to, for, before, in, if, when, whenever, while, until, once, unless,
    only, except, though, although, otherwise, even, instead, rather, whatever, whether, i, we, he, she, they
  # Of those, these start a new limb of a sentence.
  turn: so, because, since, as, cause, which, but, though, although, otherwise, even, instead, rather, whatever, whether, unless
  # A stretch that starts with one of these may go on with the rule.
  leaning: and, or, but, then, only, not, if, when, while, until, other than, apart from, besides, bar, excluding, meaning
