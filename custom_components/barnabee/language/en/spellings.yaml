# Other ways to write the same words. They are rewritten before anything else, in names as well as in sentences.
rewrite:
  do not: dont
  does not: doesnt
  did not: didnt
  is not: isnt, aint, ain't
  are not: arent
  was not: wasnt
  has not: hasnt
  have not: havent
  should not: shouldnt
  must not: mustnt
  would not: wouldnt
  could not: couldnt
  can not: cant, cannot, can't
  will not: wont, won't
  shall not: shan't
  let us: lets, let's
  let me: lemme
  give me: gimme
  want to: wanna
  going to: gonna
  got to: gotta
  ought to: oughta
  i am: im
  i have: ive
  you are: youre
  they are: theyre
  it is: its
  that is: thats
  there is: theres
  what is: whats
  where is: wheres
  who is: whos
  how is: hows
  you: u, ya
  them: em
  please: pls, plz
  forty: fourty
  ninety: ninty, nintey
  fifty: fivty
  okay: ok, o k
  because: cos, cuz, coz
  until: till, til
  tv: t v, television, telly, tele, teevee, tee vee
  tvs: televisions, tellies
  ac: a c, aircon, air con, air conditioner, air conditioning
  acs: aircons, air cons, air conditioners
  hdmi: h d m i
  led: l e d
  pc: p c
  am: a m
  pm: p m
  oclock: o clock
  percent: per cent, pct, percents
  degrees: deg, degs
  celsius: centigrade, celcius
  colour: color
  grey: gray
  upstairs: up stairs
  downstairs: down stairs
  outside: out side
  halfway: half way
  everything: every thing
  everyone: everybody, every one
  anyone: anybody, any one
  someone: somebody
  nobody: no one, noone
  unlock: un lock
  unmute: un mute
  unpause: un pause
  never mind: nevermind
  shut off: shutoff
  shut down: shutdown
  turn off: turnoff
  turn on: turnon
  to do: todo
  wifi: wi fi
  tonight: tonite
  at half past: a half past, at a half past
  good night: goodnight
  alright: all right
  anymore: any more
  fridge: refrigerator
  temperature: temp
  kilometres: kilometers, kms

ordinals: {1st: first, 2nd: second, 3rd: third, 4th: fourth}

# After these, 's is "is".
subjects: >-
  it, that, there, here, what, where, who, how, when, why, he, she, everything, everyone, everybody, anyone, anybody,
  someone, somebody, nobody, nothing, something, anything
# Before these too: "the door's open" is a statement, and "Helen's lamp" is a name.
predicates: >-
  on, off, open, closed, shut, locked, unlocked, in, out, up, down, at, a, an, the, not, too, so, still, been, got,
  going, really, very, already, just, here, home, asleep, sleeping, coming, getting, ready, done, playing, running,
  about, over, way, kinda, all, now, always, never, armed, disarmed,
  staying, visiting, leaving, having, trying, napping, crying, arriving, waiting, doing, making, watching, taking, finished, gone, charged

numbers: >-
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
  seventeen, eighteen, nineteen
tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
