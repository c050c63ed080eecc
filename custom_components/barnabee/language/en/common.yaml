# Words that commands and questions share. See `Phrasebook` for the format.
polite: please, kindly, thanks, thank you, thank you very much, thanks a lot, ta, cheers, if you please, if you would,
  if you could, if you can, if you do not mind, if you would not mind, if possible, if that is okay, if it is not too much trouble,
  when you can, when you get a chance, when you get a second, when you get a sec, when you have a moment,
  when you have a second, when you have a minute, would you, will you, could you, can you, for me, for us, for him, for her,
  for them, pretty please, be a dear and, be a dear, be a love and, be a love, be a pal and, do me a favour and, do me a favor and,
  do me a favour, do me a favor, do us a favour, do us a favour and, i would appreciate it, that would be great,
  that would be lovely, much appreciated, many thanks, thanks so much, thank you so much, thank you kindly, there is a dear,
  before i forget, while i think of it, while i remember, like a good lad, like a good man, like a good girl, good man, good man yourself, good lad,
  good girl, there is a good lad, there is a love, if you will, if you have a minute, if you get a chance, when you are ready, sorry to bother you,
  sorry to bother you but, sorry to trouble you, sorry to trouble you but, sorry to be a nuisance, sorry to be a pain, sorry but, if it is no trouble,
  if it is no bother, if it is not too much bother, if you would be so good, thanks a million, thanks in advance, thx, tq, would you ever, could you do that, can you do that, will you do that,
  do you know, do you think, would you know, do you reckon, sorry about that, if you would be so kind, would you mind, for the kids, for the baby, for the dog, for the cat
wake: computer, barnabee, barnaby, barnabe, barnabas, barna bee, barn a bee, barnabie, barney, jarvis, nabu, mycroft, alexa, siri, olly,
  ollie, google, assistant, home assistant
filler: >-
  hey, hi, hello, yo, oi, okay, alright, right, righto, well, so, oh, ooh, ah, ahh, aw, um, umm, uh, uhh, er, erm, err, hmm, hm, mm, ugh,
  just, now, right now, right away, straight away, at once, immediately, quick, quickly, real quick, really quick, asap, already,
  like, you know, kind of, sort of, kinda, basically, maybe, perhaps, possibly, simply, really, then, yeah, yep, yes, sure, anyway,
  also, too, as well, mate, buddy, bud, dude, man, bro, pal, love, dear, darling, sweetie, honey, hon, sugar, darlin, sweetheart, babe, hun, bless your heart, bless you, would you be a dear and, terribly, pet, friend, my friend, sir,
  listen, look, excuse me, pardon me, come on, hurry, hurry up, seriously, honestly, literally, totally, for now, a sec,
  good morning, good evening, good afternoon, morning, evening, god, oh my god, omg, gosh, jeez, geez, goodness, blimey, crikey, wow,
  oof, phew, brr, brrr, damn, dang, darn, bloody, stupid, freaking, fricking, dumb, blooming, blasted, flipping, great, cool, nice, lovely,
  perfect, good, awesome, brilliant, fine, by the way, one more thing, while you are at it, first, finally, next, lastly, eh, aye, wee,
  for goodness sake, for heavens sake, for crying out loud, lol, sweet, sweet as, obviously, chur, ripper, cheers mate, our kid, fast, lah, leh, lor, la, liao, bah, yaar, na, hor, grand, ach, och, lord, dear me, oh dear, tho, though, at the moment, at the minute
# The fillers that may stand just before a name.
mutter: hey, hi, hello, yo, oi, okay, alright, well, so, oh, ooh, ah, um, umm, uh, uhh, er, erm, err, hmm, hm, mm, ugh, just, now, right now, like, you know,
  maybe, then, yeah, yep, yes, also, actually, damn, dang, darn, bloody, stupid, freaking, fricking, dumb, blooming, blasted, flipping, wee, current, me, us,
  again, quickly, good night, goodnight, good morning, thanks, dude, bro, too, as well, about, anyway, honestly, perhaps
det: the, my, our, a, an, some, your, his, her, their
every: all, every, each, both, all of, both of, each of, every single, any, whole, entire, all of the, all the, every last, the rest of, the remaining, all the other, all the rest of, every other, all other
everything: everything, everything else, the rest, all the rest, all the others, the others, all devices, all the devices, all the things, the lot, the whole lot, anything, it all, all the stuff
pronoun: him, it, that, this, them, those, these, they, that one, this one, that thing, this thing, there, in there
here: here, in here, this room, the room, up here, down here, out here, over here, around here, round here, where i am, the room i am in,
  this floor, on this floor, this level, on this level, this storey, the floor i am on
everywhere: everywhere, the house, house, my house, our house, the whole house, the entire house, whole house, the home, my home,
  whole apartment, whole flat, whole home, the whole apartment, the whole flat, the entire apartment, the condo, the flat, the apartment, the place, this place, the whole place, all over the house, throughout the house, around the house,
  all over, throughout, every room, all rooms, all the rooms, each room, all floors, every floor, anywhere
one: one, ones, thing, thingy, things, stuff, device, devices, unit, system
other: other
in: in, inside
link: of, on, for, from, at, by, near, next to, beside, over, above, behind, to
