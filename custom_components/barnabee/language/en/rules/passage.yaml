# The pieces of a passage, which `rules/grammar/search.py` strings together. The actions are in `rules/grammar/pieces.py`.
words:
  marker:
    when: >-
      when, whenever, once, as soon as, any time, anytime, every time, everytime, each time, the moment, the minute,
      the second, the instant, the very moment, upon, any time that, every time that, each time that, as, wen,
      by the time, right when, on any occasion that, in any situation where, at the first sign of, at any sign of,
      on the first sign of, upon detection of, on detection of, upon the detection of, on the detection of,
      on detecting, upon detecting, at the moment when, in the moment when, in the moment that, always when,
      each time when, every time when, any time when, the first moment, immediately when, as and when, the first time,
      the first time that, soon as, soon after, the first time when
    if: >-
      if, if ever, if and when, in case, in case of, in the case of, in cases where, in the event of, in the event that,
      in the event, supposing, suppose, on days when, on days that, on days where, on any day that, on any day when, on any day, any day,
      any day that, any day when, on nights when, any night when, any night that, on any night when, on mornings when,
      on evenings when, where
    while: >-
      while, whilst, as long as, so long as, for as long as, during, the whole time, the entire time, all the time that,
      at the same time as, at the same time that, whenever possible, till the time, until the time, all the while,
      throughout the time, during the time, during the time that, for the time that, in the time when
    provided: >-
      provided, provided that, providing, assuming, on condition that, if and only if, when and only when, given,
      given that, it only counts if, it only counts when, that only counts if, after being, after having been
    unless: >-
      unless, except when, except if, except while, except whilst, other than when, apart from when, except for when,
      except during, except whenever
    after: after, following
    until: until, up until, until such time as
  # "Don't bother when we're away" is "unless we're away".
  skip: >-
    not, never, except, except for, apart from, other than, excluding, do not bother, do not bother me,
    do not bother with it, do not bother with that, do not bother with this, skip, skip it, skip that, skip this,
    skip this rule, skip them, ignore it, ignore that, ignore this, ignore this rule, no need, there is no need,
    not needed, it is not needed, do not do it, do not do this, do not do that, never do this, never do that,
    never do it, this does not apply, that does not apply, it does not apply, does not apply, this rule does not apply,
    leave it, leave it alone, leave them alone, leave it be, leave them be, leave them, forget it, never mind, hold off,
    no point, there is no point, do nothing, do not worry about it, it is fine, that is fine, that is okay, it is okay,
    it does not matter, does not matter, this should not happen, that should not happen, do not touch it, not necessary,
    keep quiet, stay quiet, stay silent, suspend this, pause this rule, i do not care, i do not need to know,
    i do not need it, i do not want to know, we do not need it, do not need it, exception, the exception is,
    the only exception is, with the exception of, never touch it, never change it, do not change it, do not touch them,
    no message, no notification, no alert, no need to tell me, no need to bother, not bothered, i am not bothered, save,
    bar, barring, aside from, do not worry, it can wait, give it a miss, do not run it, skip a day, cancel it
  apply: >-
    do this, do that, do it, this applies, that applies, it applies, applies, this rule applies, this is, that is, bother,
    this should happen, that should happen, this goes, needed, this matters
  and_only_then: >-
    only, but not otherwise, and not otherwise, and at no other time, and no other time, but at no other time,
    and never otherwise, but never otherwise, and only then, but only then, exclusively
  otherwise: >-
    otherwise, else, or else, or otherwise, if not, the rest of the time, rest of the time, at all other times, at other times,
    any other time, all other times, the rest of the day, for the rest of the day, for the rest of the time,
    outside those hours, outside of that, outside that, outside those times, outside of those hours, outside these hours,
    the rest of the week, on other days, in any other mode, in every other mode, in all other modes, in any other case
  # These stand for the breach of what was just asked.
  breach: >-
    when the time is up, once the time is up, when time is up, when that time is up, once that time is up, if so,
    if that is exceeded, if it runs over, if it runs longer, if it overruns, if it gets that far, if it comes to that,
    any longer and, any higher and, any lower and, any more than that and, any longer than that and, past that, beyond that,
    failing that, should it happen, should that happen, in that case, in that event, in which case, if it gets there,
    when it gets there, when it gets to that, when that happens,
    if i forget, if we forget, if someone forgets, if they forget, if you have to
  rather: >-
    i mean, i meant, sorry, no wait, wait no, actually no, no actually, no sorry, or rather, scratch that, make that,
    actually make it, actually make that, correction, oops, no make that, no make it
  link:
    and: and, and to, plus, as well as, along with, together with, and also
    or: or, nor, and or
    but: but, whereas, although
    then: then, and then, after that, and after that, afterwards, and afterwards, followed by, after this, after which
    so: so, and so, which is why, that is why, therefore, hence
    means: >-
      means, that means, it means, which means, equals, should mean, this means, is the cue to, is the signal to,
      always means, must mean, means that, has to mean, requires that, requires, shall require that, calls for,
      shall mean, will mean, implies, triggers

rules:
  piece:
    effect: {say: "{effect}", cost: 1, examples: [turn on the porch light]}
    timing: {say: "[{only}] {timing}", build: timed, cost: 0.6, examples: [only on weekdays]}
    span: {say: "{span}", cost: 0.8, examples: [for ten minutes]}
    addition: {say: "{addition}", cost: 0.5, examples: [on my phone]}
    place: {say: "({where:place}|{name:place} ~0.4)", build: place, cost: 0.9, examples: [in the kitchen]}
    excepted: {say: "<excepting> {simple_nouns:nouns}", build: excepted, cost: 1, examples: [except the porch light]}
    topic:
      say: ["{nouns} (:|?)", "(check|check on|look at|have a look at|take a look at|take a peek at|keep an eye on|watch|monitor) {nouns}", "(for|as for|regarding|with|in) {nouns} ,", "[can|could|<plain_lead>] {nouns} <plain_mood>* [just] (work|works|worked|behave|behaves|behaved|act|acts) like (a|the one in (a|the)) (fridge|refrigerator|<name>) [light ~-0.5]"]
      build: topic
      cost: 1.1
      examples: ["the curling iron:"]
    link: {say: "{link:word}", build: Link, examples: [and then]}
    circumstance:
      say: "[{only}] {marker} [[,] {timing} [,] ~0.7] {facts}"
      build: marked
      cost: 0.9
      examples: [when the back door opens, "if, at 10 pm, the back door is open"]
    defines: {say: "{simple_noun:noun} (is|counts as) (done|finished) (when|once) {facts}", build: defines, cost: 0.8, examples: [it is done when the washer is under 5 watts]}
    meaning: {say: "meaning [that] {facts}", build: circumstance, with: {marker: defines}, cost: 0.9, examples: [meaning the washer is under 5 watts]}
    only_in: {say: "{facts} only (?|:)", build: circumstance, with: {marker: provided}, cost: 0.7, examples: ["guest mode only:"]}
    by_doing:
      say: "[try to] ({deed:word} {nouns}|{handling} {nouns} {complement}) {detail:details}* {timing:timings}* and"
      build: by_doing
      cost: -0.5
      examples: [open the back door at night and]
    inverted: {say: "should {facts}", build: circumstance, with: {marker: if}, cost: 1.3, examples: [should the freezer rise above 10]}
    checked: {say: "(check|see) (if|whether) {facts} [[,] and ~0.1|[,|.] [and] if (so|it is|they are) ~-0.5]", build: circumstance, with: {marker: if}, cost: 0.9, examples: [check whether the back door is open]}
    checked_that:
      say: "(check|verify|confirm) [{timing}] that {facts} [,|.] [and] if (not|it is not|they are not)"
      build: failing
      cost: 0.9
      examples: ["check that the back door is locked, and if not"]
    prepositional:
      say: "[{only}] (with|on|for|about|of|in|at ~0.5) {facts}"
      build: prepositional
      cost: 1.3
      examples: [with motion]
    toggled: {say: "[when|while|if] [in|on|during] {toggle:noun}", build: toggled, cost: 0.4, examples: [during Meds Taken]}
    empty_house:
      say: "in (an|the) (empty|unoccupied) (house|home|flat|apartment)"
      build: circumstance
      with: {marker: while, facts: ALL_OUT}
      cost: 0.9
      examples: [in an empty house]
    along_with: {say: "(with|along with|together with) {simple_noun:noun}", build: along_with, cost: 1.6, examples: [with the vanity light]}
    threshold: {say: "[{only}] ([at] {level}|at {amount} ~-0.1) {detail:details}*", build: threshold, cost: 1, examples: [above 70% in the bathroom]}
    until_it_is: {say: "until {amount}", build: threshold, with: {marker: until}, cost: 1.2, examples: [until 68 degrees]}
    in_each_room:
      say: ["in (any|each|every|a|whichever) room ([that|which] {predicate}|(where|when|once|in which|with) {facts})"]
      build: in_each_room
      cost: 0.7
      examples: [in any room that has been empty for 10 minutes]
    each_room:
      say: ["(in|for) (each|every|any) room [(that has|which has|with) <simple_noun>]", "whichever room it is", "room by room"]
      build: Flag
      with: {word: each room}
      cost: 0.5
      examples: [in each room]
    each_room_but:
      say: "(in|for) (each|every|any) room <excepting> {simple_nouns:nouns}"
      build: each_room_but
      cost: 0.5
      examples: [in every room but the office]
    the_later: {say: "whichever (is|comes|happens) (later|last|the later)", build: Flag, with: {word: later}, cost: 0.3, examples: [whichever is later]}
    gradually: {say: (gradually|slowly|gently), build: Flag, with: {word: gradual}, cost: 0.5, examples: [slowly]}
    unmarked: {say: "[{only}] {facts}", build: unmarked, cost: 1.6, examples: [garage door open for 20 minutes]}
    delayed:
      say: "[after|in|within|for ~1.2] {length:delay} (after|from when|of|from|once ~0.5) {facts}"
      build: circumstance
      with: {marker: after}
      cost: 0.9
      examples: [ten minutes after the back door closes]
    quiet_for:
      say:
        - "(after|for|once it has been|following|~0.5) {length:held} (without|with no|of no|no|without any|with not any) {simple_noun:noun} [detected] [and ~0.5]"
        - "(after|for|following) {length:held} (of|with) (nobody|nothing) (moving|around|about|in there|there|in it|detected) [{where:noun}]"
        - "(after|for|following) {length:held} (without any|without|clear|of none|with none|still|of stillness|of inactivity|of quiet|of nothing|of vacancy|with nobody there|of being still) [{where:noun}]"
      build: quiet_for
      cost: 0.8
      examples: [after 5 minutes without motion]
    so_for: {say: "after {length:held} {complement}", build: so_for, cost: 1.1, examples: [after 5 min unlocked]}
    it_has_been: {say: "(once|when|if|after) it (has been|is been|is) [<more_than>] {length:held}", build: so_for, cost: 0.9, examples: [once it has been five minutes]}
    skipped:
      say: ["<skip> [,] ((<marker>|with) {facts}|{facts} ~0.2)", "{facts} (excepted|excluded)"]
      build: circumstance
      with: {marker: skip}
      cost: 0.9
      examples: [do not bother when nobody is home, not on weekends]
    no_earlier: {say: "no (earlier|sooner) than {time}", build: no_earlier, cost: 0.9, examples: [no earlier than 7 am]}
    again_when: {say: "and again (when|once|if) {facts}", build: again_when, cost: 0.8, examples: [and again when the back door closes]}
    applies: {say: "<apply> [for]", build: Flag, with: {word: next}, cost: 0.3, examples: [do this]}
    applies_only: {say: "(<apply> <only> [for]|<only> <apply>)", build: Flag, with: {word: only next}, cost: 0.3, examples: [only do this]}
    only_then: {say: "<and_only_then>", build: Flag, with: {word: only}, cost: 0.7, examples: [and at no other time]}
    goes_on: {say: "<plain_mood>* (continue|continues|carry on|carries on) [to run|running|doing so]", build: Flag, with: {word: next}, examples: [shall continue]}
    always: {say: "(always|at all times|all the time|permanently|24 7|around the clock|round the clock)", build: Flag, with: {word: always}, cost: 0.7, examples: [at all times]}
    instead: {say: instead, build: Flag, with: {word: instead}, cost: 0.5, examples: [instead]}
    together: {say: "<together>", build: Flag, with: {word: together}, cost: 0.1, examples: [at the same time]}
    overruled:
      say: "(unless|until) (someone|anyone|i|we) (changes|change|overrides|override|overrules) (it|that|them)"
      build: Flag
      with: {word: soft}
      cost: 0.5
      examples: [unless somebody changes it]
    winner: {say: "{simple_noun:noun} <wins>", build: Priority, with: {wins: true}, cost: 1.2, examples: [the iron wins]}
    loser: {say: "{simple_noun:noun} <loses>", build: Priority, with: {wins: false}, cost: 1.6, examples: [the iron loses]}
    otherwise: {say: "<otherwise>", build: Term, with: {marker: otherwise}, cost: 0.6, examples: [the rest of the time]}
    breach:
      say:
        - "<breach>"
        - "(if|when) (it|that|this|they|he|she|one|any|there|<who>) (is|are|does|do|has|have|has been|happens|try|tries|tries to|try to) [any|one]"
        - "(if|when|once) (it|they) <helping>+ <state> ([for] that long|[for] longer than that|any longer)"
        - "(if|when) (it|they|<who>) (goes|go|gets|<handling> it [up|down]|exceeds|exceed) (higher|lower|up|down|over|under|that|above that|below that|over that|past that)"
      build: Term
      with: {marker: breach}
      cost: 0.7
      examples: [if it does]
    lapse:
      say: "(if|when) (it|they|he|she|there) (is|are|does|do|has|have) not"
      build: Term
      with: {marker: lapse}
      cost: 0.7
      examples: [if it is not]
    afterwards: {say: "{outcome} (after|afterwards)", build: afterwards, cost: 1.2, examples: [on afterwards]}
    otherwise_tell: {say: "<otherwise> {recipient:to}", build: otherwise_tell, cost: 1.5, examples: [otherwise me]}
    so_does: {say: "(when|once|as soon as|if) {simple_noun:noun} (does|do)", build: so_does, cost: 0.9, examples: [when the TV does]}
    and_longer:
      say: "(and|plus) [for] [another|a further|an extra] {length:delay} (after|afterwards|after that|more|longer)"
      build: and_longer
      cost: 0.7
      examples: [and for ten minutes after]
    corrected: {say: "<effect> <correcting> {effect}", cost: 1, examples: ["tell Marcus, no wait, tell Ellie"]}
    without_telling: {say: "without {effect}", build: without, cost: 1, examples: [without telling me]}
  # What is said before one of these is taken back.
  correcting:
    words: {say: "[,|?] <rather> ([,] <rather>)* [,|?]", examples: [", sorry, I mean"]}
  only:
    word: {say: "(only|solely)", with: {only: true}, examples: [only]}
