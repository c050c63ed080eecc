# What a rule asks of devices. The actions are in `rules/grammar/effects.py`.
# The lattice supplies `verb` and `result` from the words of commands, and the command grammar says what they mean.
words:
  mood:
    should: >-
      should, shall, will, would, ought to, ought, is to, are to, needs to, need to, needs, need, has to, have to,
      has got to, have got to, got to, supposed to, meant to, is expected to, is going to, better, had better, best to,
      time to, let us, can you, could you, would you, will you, you should, you can, you would, you could, do please, see that,
      see to it that, arrange for, i want you to, i need you to, i would like you to, i expect you to,
      home assistant should, the system should, is it possible to, would it be possible to, it is very important to,
      it is time to, it is best to, it is important to, it is important that, it is necessary to, it is necessary that,
      it would be nice to, it would be good to, it would be great to, it would be handy to, it would be lovely to,
      it would be useful to, it would be helpful to, the house should, my house should, my home should, have the house,
      were to, was to, wanna, shall be able to, reckon, i reckon, i think that, it is requested that,
      it is desirable that, it is preferable that, how about you, why not, mind you, how about, what about,
      would you mind, do you mind, be so good as to, is there a way to, is it too much to ask for
    must: >-
      must, make sure, make sure that, make sure to, ensure, ensure that, make certain, make certain that, be sure,
      be sure that, be certain that, see to it, double check that, take care that, it is essential that,
      it is vital that, it is imperative that, it is required that, it is crucial that, it is essential to,
      it is mandatory that, is required to, are required to
    want: >-
      want, wants, want to, wants to, would like, would like to, would like for, would like that, would like it if,
      like, likes, like to, like having, love, love having, would love, would love to, would love it if, prefer,
      prefers, would prefer, would prefer that, would prefer it if, would rather, expect, wish, wish to, wishes to,
      wish that, want it so that, want that, require, requires, to find, find, can i have, can we have, can i get,
      give me, give us, give them, gets you, gives you, id like, id like to, it would be nice if, it would be great if, it would be good if,
      it would be lovely if, it would be handy if, it would be cool if, it would be helpful if, would appreciate,
      would appreciate it if, would be grateful if, make it so, make it so that, set it up so, set it up so that,
      any chance, is there any way, what i would like is for, what i want is for, what i would really like is for,
      the idea is that, the rule is that, the rule is, come home to, be greeted by, be greeted with, adore, would adore,
      enjoy, would enjoy, fancy, would fancy, be glad if, ask that, request that, insist that, insist on, demand that
    may: >-
      can, may, could, gets to, get to, allowed, allowed to, permitted, permitted to, able to, free to, possible to,
      let, lets, allow, let anyone, let someone, let me, let us, let people, let the kids, allow anyone to, possible for
    always: always, at all times, all the time, permanently, 24 7, around the clock, round the clock
    not: >-
      not, no, never, do not, does not, none of, neither, no more, no longer, at no time, at no point, on no account,
      in no case, at no time should, on no account should, under no circumstances, no way, forbidden, forbidden to,
      banned, prohibited, off limits, prevent, avoid, refuse to, no point, no point in, no sense, no sense in,
      no need to, no need for, no reason to, no reason for, no good reason for, no call for, no excuse for,
      never a reason for, never any need for, has no business, have no business, has no reason to, has no need to,
      under no circumstances should, it is not okay for, it is never okay for, it is not acceptable for,
      it is not safe for, it is not safe to, it is dangerous to, it is wasteful to, it is pointless, it is pointless to,
      it is silly to, it is a waste to, it makes no sense to, it makes no sense for, it is not permitted to,
      it is not permitted for, it is not permitted that, it is not allowed to, it is not allowed for,
      it is not allowed that, it is forbidden to, it is forbidden for, it is forbidden that, it is prohibited to,
      it must never happen that, hate finding, has got no business, have got no business, it is never acceptable for,
      can not abide, can not stand, will not have, will not tolerate, refuse to have, it is a waste for,
      it is silly for, it is pointless for
    only: only, solely
    both: both, all
    be: is, are, be, being, been, am, was, were, there is, there, have, has, having, to, do, does, under any circumstances
    keep: >-
      keep, keeps, kept, keeping, stay, stays, staying, remain, remains, remaining, leave, leaves, left, leaving, sit,
      sits, sitting, sat, stand, standing, stood, propped, hold, holds, held, maintain, maintains, maintained, carry on, continue, keep on,
      keeps on
  # Verbs that commands lack, by the command that means the same.
  rule_verb:
    turn: >-
      come, comes, came, coming, go, goes, went, going, gets, got, become, becomes, revert, reverts, brought, made, sent,
      taken, end up, ends up, return, returns, returned
    turn on: >-
      comes back, is restored, kick in, kicks in, kicked in, cut in, cuts in, start up, starts up, lit up, charge, charges, charging, start charging, energise, energize, energised,
      energized, illuminated, engaged, in use, warms up, warm up, heats up, fires up, fired up, kick on, kicks on
    turn off: >-
      cut out, cuts out, quit, quits, cut power to, cut the power to, kill power to, kill the power to, de energise,
      cut power, cut the power, kill the power, gets it is power cut,
      stop charging, de energize, de energised, de energized, times out, time out, have a rest, take a rest,
      have a break, take a break, rest, rests, sleep, sleeps
    run: operate, operates, operating, operated, ran, blow, blows, sound, sounds, ring, work, works, burn, burns
    clean: >-
      do it is rounds, does it is rounds, do the rounds, does the rounds, go round, goes round, go around, goes around,
      do the floors, does the floors, do a lap, does a lap, do a clean
    lock: re lock, re locks, autolock, auto lock, auto locks, lock up, locks up
    arm: rearm, re arm
    open: drawn back, pulled back, draws back, rolls up, rolled up, reopen, reopens, reopened, re open, re opened
  present: the time, the current time, the date and time, the current date and time, the time and date, now, a timestamp, the date
  value_word: value, number, temperature, level, setting, figure, percentage
  capping: cap, caps, capped, limit, limits, limited, restrict, restricted, max out, maxes out, top out, tops out
  together: at the same time, together, simultaneously, at once, both at once
  wins: wins, has priority, takes priority, gets priority, takes precedence, has precedence, stays on
  loses: loses, gives way, goes off
  follows: >-
    follow, follows, mirror, mirrors, on and off with, goes on and off with, go on and off with, come on and off with,
    comes on and off with, comes on and goes off with, come on and go off with, turn on and off with, turns on and off with,
    switch on and off with, in sync with
  by_motion: motion activated, motion controlled, motion triggered, on a motion sensor, on motion control
  flash: flash, flashes, blink, blinks, flashing, flashed

  hvac: heat, cool
  glad: >-
    better, nice, nicer, great, good, lovely, comfort, help, helpful, handy, useful, happy, happier, easier, safer, grateful,
    thankful, obliged, appreciate, appreciated, love, wonderful, brilliant, amazing, awesome, perfect, ideal, relief, relieved,
    reassuring, reassured, pleased, delighted, glad, sensible, wise, best, kind, neat, fantastic, super, grand, convenient
  padding: >-
    be, feel, sleep, rest, it, a, an, so, much, lot, far, bit, little, very, most, ever, great, big, real, huge, such, more,
    awfully, terribly, extremely, greatly, all, rather, quite, indeed, to me, of you, at night

rules:
  mood:
    wish:
      say: "(i|we|it|that) (would|will|should) <padding>* <glad> <padding>* (if|to|for|knowing|knowing that|to know that)"
      with: {mood: want}
      examples: [I would sleep a lot better if]
    never_ever: {say: "(never|not) (, (ever|never) [,])+", with: {mood: not}, examples: ["never, ever"]}
    no_reason:
      say: "no (<strange>|good|real) (reason|need|point|call|excuse|sense) (for|to|in|why)"
      with: {mood: not}
      examples: [no earthly reason for]
  doing:
    command: {say: "{verb}", examples: [turn]}
    own: {say: "{rule_verb:words}", build: own_verb, examples: [comes]}
  outcome:
    command: {say: "{result}", examples: [on at 20%]}
    docked: {say: "(on|in|at) (it is|the|his|her) (dock|base|charger)", build: Outcome, with: {words: [docked]}, examples: [on its dock]}
    burning: {say: (burning|blazing|in use|in operation|live), build: Outcome, with: {words: ["on"]}, examples: [burning]}
    locked_up: {say: locked up, build: Outcome, with: {words: [locked]}, examples: [locked up]}
    stays_put: {say: put, build: Outcome, with: {words: [docked]}, cost: 0.8, examples: [put]}
    faded_in: {say: in, build: Outcome, with: {words: [in]}, cost: 0.5, examples: [in]}
    climate:
      say: "(to|on|into|over to|~-0.4) {hvac:option} [mode] {result}"
      build: chosen
      examples: [to cool at 23]
    chosen:
      say: "[{result}] [to|on|in|into|at|over to] [the] ({option}|{quoted:option}) [mode|preset|setting]"
      build: chosen
      cost: 0.3
      examples: [to Night mode]
  plain_lead:
    affirmative: {say: "{lead}", build: plain_lead, examples: [we want]}
  plain_mood:
    affirmative: {say: "{mood:word}", build: affirmative, examples: [should]}
  lead:
    moods: {say: "[{whos}] {mood:moods}+", build: lead, examples: [we never want]}

  effect:
    imperative:
      say: "[{lead}] {doing:verb} ({outcome:before} {nouns} [{outcome}]|{nouns} [[to] {doing:second}] [{outcome}])"
      build: imperative
      examples: [turn the porch light on, never run the dehumidifier]
    declarative:
      say: "[{lead}] ({nouns}|{series:nouns}) {mood:moods}* ([get ~0.2|gets ~0.2] {doing:verb} [{outcome}]|{outcome})"
      build: declarative
      examples: [the porch light should come on, keep the back door locked]
    prevented:
      say: "[<plain_lead>] (keep|keeps|stop|stops|prevent|prevents|block) {nouns} from {mood:moods}* ({doing:verb} [{outcome}]|{outcome})"
      build: prevented
      examples: [stop the TV from turning on]
    nothing:
      say: "[<plain_lead>] nothing {where}* {mood:moods}* [{doing:verb}] {outcome}"
      build: nothing
      examples: [nothing should be left on]
    elliptical:
      say: "{mood:moods}* ({doing:verb} [{outcome}]|{outcome})"
      build: declarative
      cost: 0.5
      examples: [goes off]
    bare:
      say: "[{lead}] [[the] (use|operation) of] {nouns} {mood:moods}* [gets|get]"
      build: bare
      cost: 1.2
      examples: [no TV]
    limited:
      say: ["[<plain_lead>] <capping> {nouns} (to|at) {length:limit}", "[<plain_lead>] {nouns} <plain_mood>* <capping> (to|at) {length:limit} [of [continuous] (use|operation)]", "{length:limit} (at most|max|tops|maximum|is the limit|is enough|is plenty) for {nouns}", "only {length:limit} for {nouns}"]
      build: order
      examples: [limit the curling iron to 20 minutes]
    no_longer: {say: "{mood:moods}+ [for] <more_than> {length:limit}", build: no_longer, cost: 0.5, examples: [never more than 90 minutes]}
    bound:
      say: "[{lead}] [{doing:first}] [{nouns}] {mood:moods}* [{doing:verb}|<helping>] [up|down] [at|to] {level} [{where}|<outdoors>]"
      build: bound
      cost: 0.1
      examples: [the thermostat should never be set higher than 74]
    capped:
      say: ["[<plain_lead>] <capping> {nouns} (to|at) {cap:bounds}", "[<plain_lead>] {nouns} <plain_mood>* <capping> [to|at] {cap:bounds}"]
      build: order
      with: {mood: Mood.KEEP}
      examples: [cap the TV volume at 30%]
    using:
      say:
        - "[<plain_lead>] (use|run) {noun:tool} to (keep|hold|maintain) {noun} {level}"
        - "[<plain_lead>] (keep|hold|maintain) {noun} {level} [,] (with|using|by running|by using|via) {noun:tool}"
        - "{noun:tool} <plain_mood>* (keep|keeps|hold|holds|maintain|maintains) {noun} {level}"
      build: using
      examples: [use the dehumidifier to keep the basement below 60%]
    follows: {say: "[{lead}] {nouns} <plain_mood>* <follows> {simple_noun:leader}", build: follows, examples: [the garage light follows motion]}
    use: {say: "[<plain_lead>] use {noun:using} [for that|for this]", build: Effect, cost: -0.2, examples: [use the dehumidifier]}
    be_home: {say: "{who} <plain_mood>+ (home|back|in|back home|at home)", build: be_home, examples: [Ellie should be home]}
    by_motion: {say: "[{lead}] [make] {nouns} <plain_mood>* <by_motion>", build: follows, examples: [the garage light is motion activated]}
    flash:
      say: "[<plain_lead>] (<flash> {nouns}|{nouns} <plain_mood>* <flash>) [(3|three) times|a few times|a couple of times|several times]"
      build: order
      with: {verb: toggle, flashes: true}
      examples: [flash the desk lamp]
    add_item:
      say: "[<plain_lead>] (add|adds|put|puts) ({item}|{quoted:item}) (to|on|onto) {simple_noun:noun}"
      build: add_item
      examples: [add milk to the shopping list]
    forgotten:
      say: "(<who>|<name>|the kids|nobody in <house>|nobody in this (house|family)) [has|have] ((never|~0.1) {doing:verb}|[always|keep|keeps] (forget|forgets|forgetting) to {doing:verb}) ({outcome:before} {nouns}|{nouns} [{outcome}]) [,] so do it [for <who>]"
      build: left_undone
      examples: ["Marcus never turns the garage light off, so do it for him"]
    tick_off:
      say: "[<plain_lead>] (tick|ticks|check|checks|cross|crosses) {nouns} off"
      build: order
      with: {verb: turn_on}
      cost: -0.3
      examples: [tick it off]
    warm_up: {say: "[<plain_lead>] (warm|warms|heat|heats|preheat) {nouns} up", build: warm_up, cost: 0.3, examples: [warm the coffee maker up]}
    spell_of:
      say: "[<plain_lead>] [to] (give|gives|get|gets) [<who>] {length:lasting} of {nouns}"
      build: order
      with: {verb: turn_on}
      cost: 0.3
      examples: [give him five minutes of the porch light]
    send_back: {say: "[<plain_lead>] send {nouns} back", build: order, with: {verb: dock}, cost: 0.3, examples: [send it back]}
    send_out:
      say: "[<plain_lead>] (send {nouns} (out|round|around)|give {nouns} a (run|go|spin|lap|whirl))"
      build: order
      with: {verb: clean}
      cost: -0.1
      examples: [send the Roomba round]
    kick_off: {say: "[<plain_lead>] (kick {nouns} off|light {nouns} ~0.8)", build: order, with: {verb: turn_on}, cost: -0.1, examples: [kick the Roomba off, light them]}
    give_time:
      say: "[<plain_lead>] give {nouns} {length:lasting} [of (water|watering|heat|light|run time)]"
      build: order
      with: {verb: turn_on}
      cost: 0.8
      examples: [give the sprinklers ten minutes]
    ring: {say: "[<plain_lead>] (ring|call) {phones:to}", build: tell, with: {way: phone}, examples: [ring both our phones]}
    bring_in: {say: "[<plain_lead>] (bring|pull|wind|roll|take|get ~0.3) ({nouns} in|in {nouns})", build: order, with: {verb: close}, examples: [bring it in]}
    count_up:
      say: ["[<plain_lead>] (add|adds) {number:value} to {nouns}", "[<plain_lead>] (increment|increments|count up|count it in|count it on) {nouns} [by {number:value}]"]
      build: order
      with: {verb: raise, value: 1.0}
      examples: [add one to Dishwasher Cycles]
    count_down:
      say: ["[<plain_lead>] (subtract|subtracts|take|takes|remove) {number:value} (from|off) {nouns}", "[<plain_lead>] (decrement|decrements) {nouns} [by {number:value}]"]
      build: order
      with: {verb: lower, value: 1.0}
      examples: [take one off Dishwasher Cycles]
    copy:
      say:
        - "{being_set:noun} (to|at) ({stored:source}|match {simple_noun:source})"
        - "[<plain_lead>] (set|sets) {noun} to <present>"
        - "[<plain_lead>] (store|stores|save|saves|record|records|log|logs|note|write|put) <present> (in|to|into|as) {noun}"
      build: copy
      examples: [set the thermostat to whatever Comfort Temperature says]
    copy_from_helper:
      say: "{being_set:noun} (to|at) {simple_noun:source}"
      build: copy_from_helper
      examples: [set the thermostat to the comfort temperature]
    play:
      say: "[<plain_lead>] (play|plays|start playing|put on|put ~0.5) {title} (on|in|through|over) {nouns}"
      build: play
      examples: [play Bedtime Stories on the nursery speaker]
    enter_option:
      say: "[<plain_lead>] (switch|switches|go|goes|change|changes|put the house) (to|into|in) {option} [mode]"
      build: enter_option
      cost: 0.2
      examples: [switch to Party mode]
    listen:
      say: "[<plain_lead>] (hear|listen to) {option:title} (on|in|through|over) {nouns}"
      build: play
      examples: [we like to hear Bedtime Stories on the nursery speaker]
    skip_track:
      say: "(play|skip to) the {track:verb} (track|song) on {nouns}"
      build: order
      examples: [play the next track on the kitchen speaker]
    feed: {say: ["[<plain_lead>] (feed|feeds) [the|our|my] {animal}", "(the|our|my) {animal} <plain_mood>* [get|gets] fed"], build: feed, examples: [feed the cat]}
    by_its_name: {say: "[<plain_lead>] {routine:nouns}", build: order, with: {verb: run}, cost: 0.8, examples: [lock up]}
    absent:
      say: "[there] <plain_mood>* (no|never be|never be any|not be|not be any) {nouns} {detail:details}*"
      build: absent
      examples: [there should be no motion in the garage]
  being_set:
    thing:
      say:
        - "[<plain_lead>] (set|sets|put|puts|change|changes|turn|turns|drop|drops|bump|move) {noun} [up|down]"
        - "{noun} <plain_mood>* ([get|gets] (set|changed)|go|goes|drop|drops)"
      examples: [set the thermostat]
  # What holds a value.
  stored:
    whatever:
      say:
        - "(whatever|what) [<value_word>] {simple_noun:noun} (says|holds|shows|reads|is [set to|set at|at]|set to|set at)"
        - "(the <value_word> [that]|whatever [<value_word>]) [is|(i|we) [have]] [set|stored|put|saved] (of|in|on|from) {simple_noun:noun}"
      build: stored_in
      examples: [whatever Comfort Temperature says]
  cap:
    amount: {say: "{amount}", build: bounded, with: {way: below}, examples: [30%]}
  track:
    way: {say: (next|previous), examples: [next]}
  animal:
    kind: {say: (cat|cats|dog|dogs|fish|pets|chickens|hens), examples: [cat]}
