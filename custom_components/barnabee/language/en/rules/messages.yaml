# Messages. The actions are in `rules/grammar/messages.py`. The lattice supplies the free texts.
words:
  tell:
    phone: >-
      notify, notifies, notifying, text, texts, texting, message, messages, messaging, ping, pings, pinging, sms, buzz, page,
      dm, alert, alerts, alerting, nudge, write to
    any: >-
      tell, tells, telling, warn, warns, warning, inform, informs, informing, remind, reminds, reminding, advise, update,
      intimate, nag, nags, nagging, bug, bugs, bugging, pester, pestering, prod, prompt, chase, keep on at, keep at, flag, report, reports
    urgent: wake, wakes, wake up
    ask: ask, asks, check with
    speak: >-
      announce, announces, announcing, announced, say, says, speak, speaks, broadcast, broadcasts, call out, shout, shout out, read out,
      yell, yells, holler, say something, say so
  told:
    phone: notified, texted, messaged, pinged, alerted, sent, pushed
    any: >-
      told, warned, informed, reminded, advised, intimated, reported, flagged, made aware, kept posted, know, knowing, hear,
      hearing, telling, reminding, find out, finding out, brought to my attention
    ask: asked, prompted
    speak: announced, shouted, shouted out, called out, read aloud, read out, said, spoken, broadcast
  note:
    phone: >-
      notification, notifications, text, texts, text message, message, messages, push notification, push alert,
      push message, sms, ping, alert, alerts, heads up, phone alert, phone notification
    any: warning, reminder, reminders, update, notice
    speak: >-
      announcement, announcements, voice alert, voice announcement, voice message, voice warning, voice reminder,
      spoken warning, spoken alert, spoken reminder, spoken message, spoken announcement
  # These are messages only when they are sent, or wanted.
  vague_note: nudge, note, line, shout, buzz, word, push, one, bell, ring, hoy, holler, yell, call, tinkle, poke, prod
  send: >-
    send, sends, sending, send out, give, gives, giving, flick, shoot, drop, fire off, issue, raise, trigger, triggers, push, make,
    makes, play, get, gets, getting, receive, receives, receiving, worth, deserves, deserve, warrants, calls for, merits,
    earns, cause, causes, result in, results in, produce, generate
  sent: >-
    sent, given, made, raised, issued, go out, goes out, go, goes, delivered, pushed, played, required, needed, wanted,
    expected
  urgently: >-
    urgent, urgently, critical, high priority, top priority, emergency, as a priority, as urgent, as critical, loud, loudly,
    as an emergency, priority, important, time sensitive, even if my phone is on silent, even if it is on silent,
    even on silent, even if it is on do not disturb, even on do not disturb, even in do not disturb, make it urgent,
    even if my phone is on do not disturb, bypass do not disturb, that bypasses do not disturb, that overrides silent mode,
    even if i am asleep, mark it urgent, make it critical, make it loud
  ordinary: quick, normal, regular, short, little, friendly, gentle, simple, brief
  aloud: >-
    out loud, aloud, by voice, verbally, through the house, throughout the house, to the house, to the whole house,
    in the house, around the house, across the house, everywhere, all over the house, house wide, in every room
  phone: >-
    phone, phones, mobile, mobiles, cell, cell phone, iphone, smartphone, mobile phone, mobile phones, telephone, telephones,
    cellphone
  saying: >-
    saying, that says, which says, to say, to say that, with the message, with the text, with the words, reading out,
    stating that

rules:
  phones:
    mine: {say: "((my|the) <phone>|mine ~0.5)", build: phones, with: {who: me}, examples: [my phone]}
    all: {say: "(our|both|all|every|all our|both our|all the|both of our|all of our|all (three|four) [of our]|everyone is|everyone's|everybody's) <phone>", build: phones, with: {who: everyone}, examples: [both phones]}
    own: {say: "((his|her|their) <phone>|hers ~0.5)", build: phones, with: {who: she}, examples: [his phone]}
    mine_and: {say: "my <phone> and {person:who} [<phone>]", build: phones, with: {mine: true}, examples: ["my phone and Marcus's"]}
    two_named: {say: "{person:who} <phone> and {person:other} [<phone>]", build: phones, examples: ["Dana's phone and Marcus's"]}
    named: {say: "{person:who} <phone>", build: phones, examples: [Marcus's phone]}
  recipient:
    people: {say: "{whos}", examples: [me and Marcus]}
    all: {say: (all|both), build: phones, with: {who: everyone}, cost: 0.5, examples: [all]}
    present:
      say: "(whoever is|everyone who is|anyone who is|those who are|everyone|those|whoever) (home|at home|in|in the house)"
      build: phones
      with: {who: present}
      cost: -0.1
      examples: [whoever is home]
    all_but: {say: "(everyone|all of us) <excepting> {person:who}", build: all_but_one, examples: [everyone except Ellie]}
    other: {say: "the other (one|person|of us|one of us)", build: phones, with: {who: other}, examples: [the other one]}
    phones: {say: "{phones}", examples: [my phone]}
  a_note:
    plain:
      say: "[a|an|the|one|another] [<ordinary>] [{urgently:urgent}] ({note:way}|{vague_note:vague})"
      build: note
      examples: [an urgent alert]
    about:
      say: "[a|an] [<ordinary>] [{urgently:urgent}] {name:about} {note:way}"
      build: note
      cost: 0.3
      examples: [a freezer warning]

  effect:
    tell:
      say: "[{lead}] [{urgently:urgent}] {tell:way} [[at|to ~0.2] {recipient:to}] [up|off] [it|the same|this|that|about it|about this|about that|of it|so]"
      build: tell
      examples: [text me and Marcus, announce it]
    let_know:
      say: "[{lead}] (let|lets|letting|keep) {recipient:to} (know|posted|informed) [about it]"
      build: tell
      examples: [let me know]
    send:
      say: "[{lead}] [<send>] [{recipient:to}] {a_note:note} [{mood:moods}* <sent>] [(to|for) {recipient:to}] [about it|about that]"
      build: tell
      examples: [send me a notification, I want an urgent alert]
    gets:
      say: "[<plain_lead>] {whos:to} ({mood:moods}|each)* (<send> {a_note:note}|[get|gets|getting] {told:way} [about it|of it|about this|about that]|it (on|to) (our|their) <phone> ~-0.2)"
      build: tell
      examples: [Marcus should get a text, I need to know]
    wants_it:
      say: "[<plain_lead>] <whos> ({mood:moods}|each)* it (on|to) {phones:to}"
      build: tell
      examples: [I want it on my phone]
    passive:
      say: "[it|this|that] {mood:moods}* [get|gets] {told:way} [to {recipient:to}]"
      build: passive
      cost: 0.2
      examples: [should be announced]
    device_tells:
      say: "[{lead}] {simple_noun:subject} {mood:moods}* ({tell:way} [{recipient:to}] [it]|(let|lets) {recipient:to} know|<send> [{recipient:to}] {a_note:note})"
      build: tell
      cost: 0.3
      examples: [the kitchen speaker should say something]
    phone_tells:
      say: "{phones:to} {mood:moods}* (<tell> [me|us]|(let|lets) (me|us) know|[get|gets] <told>|<send> <a_note>|list|lists|show|shows)"
      build: tell
      with: {way: phone}
      examples: [my phone tells me]
    passes_on:
      say: "[{lead}] (send|sends|push) (it|that|this|word) to {recipient:to}"
      build: tell
      with: {way: phone}
      examples: [send it to my phone]
    goes_to:
      say: "(it|that) (<plain_mood>|only)* (go|goes|come|comes) [only] to {phones:to}"
      build: tell
      with: {way: phone}
      examples: [it should go to my phone]
    phones_alone: {say: "{phones:to}", build: phones_alone, cost: 1.2, examples: [both phones]}
    speaker_says: {say: "{simple_noun:noun} ? {quoted:text}", build: speaker_says, examples: ['kitchen speaker: "Hello"']}
    again: {say: "[keep] (repeat|repeating) [it|that|this|the <note>]", build: tell, with: {way: any}, examples: [repeat it]}

  # What goes with the message before it.
  addition:
    quoted: {say: "[<saying>|that|,] {quoted:text}", build: addition, examples: [saying "hello"]}
    reported: {say: "(<saying>|that) {text}", build: free_text, examples: [that the dishes are clean]}
    errand: {say: "to {errand_text:text}", build: free_text, examples: [to cover the plants]}
    about: {say: "(about|of) {text}", build: free_text, cost: 1.6, examples: [about the bins]}
    bare: {say: "{bare_text:text}", build: bare_text, cost: 1.6, examples: [it is time for bed]}
    urgent: {say: "<urgently>", build: addition, with: {urgent: true}, examples: [urgently]}
    aloud: {say: "<aloud>", build: addition, with: {way: speak}, examples: [out loud]}
    by_phone:
      say: ["(on|to|via|through) {phones:to}", "(by|via|with|as|through|on|over) [a|an] (<phone>|text|sms|notification|push notification|message|push|text message)"]
      build: addition
      with: {way: phone}
      examples: [on my phone]
    to: {say: "[<plain_mood>* <sent>] to {recipient:to}", build: addition, examples: [to Marcus]}
    and_to: {say: "and to {phones:to}", build: addition, examples: [and to mine]}
    mention: {say: "[and] (mention|mentioning) {simple_noun:noun}", build: mention, cost: 0.6, examples: [mention the garage door]}
    not_them: {say: "[but] not (me|<person>)", build: not_them, examples: [not me]}
    once: {say: "[only] once", build: closing_addition, examples: [once]}
    about_it: {say: "about (it|that)", build: addition, examples: [about it]}
    where:
      say: "(in|on|over|through|to|from|via|using|with|at) {nouns}"
      build: spoken_at
      examples: [in the kitchen, on the speakers]
