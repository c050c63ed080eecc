# Messages for a room, a person or everybody, and finding a phone. The actions are in `assistant/skills/intercom.py`.
words:
  cue: tell, let, announce, announcement, broadcast, say, call, message, text, ask, shout, phone, cellphone, mobile, iphone, smartphone
  everyone: >-
    everyone, all, the house, the whole house, the family, the whole family, the household, everyone in the house, everyone at home, all rooms,
    every room, all the rooms, all speakers, all the speakers, every speaker, everywhere, the kids, the children
  announce: announce, broadcast, make an announcement, send an announcement, shout, call out
  phone: phone, cell phone, cellphone, cell, mobile, mobile phone, smartphone, smart phone, iphone, telephone, mobile device
  find: >-
    find, locate, ring, call, ping, buzz, page, look for, search for, track down, track, finding, locating, retrieving, looking for, get a hold of,
    make ring, beep, have you seen, track the location of, tell me the location of, find the location of
  lost: >-
    lost, have lost, misplaced, have misplaced, can not find, can not locate, can not seem to find, can not seem to locate, am looking for,
    am unable to find, need to find, seem to have lost, seem to have misplaced, think i lost, think i have lost
  help: need help, need some help, need your help, would like help, want help, help, help with, assist me in, assist me with, some help, assistance, need assistance,
    would like some help, give me a hand, help with that, how can i, how do i
  where: >-
    where, figure out where, figuring out where, finding where, find where, find out where, tell me where, do you know where, know where, i do not know where,
    i do not remember where, i can not remember where, i forgot where, i have no idea where
  # A message never starts with one of these: the words are then a question, or a wish for a rule.
  asks: when, whenever, if, every, each time, once, as soon as, what, who, where, why, which, how, whether, about, me, us, and, or, in, at
  condition: when, whenever, if, every time, as soon as

rules:
  audience:
    everyone: {say: "<everyone>", build: Tell, examples: [everyone]}
    place: {say: "[everyone in|whoever is in|the people in] [<the>] {place}", build: Tell, examples: [the kitchen]}
    person: {say: "({person}|{hidden_person:is_hidden} ~0.5)", build: Tell, examples: [raj]}
  message:
    marked: {say: "(that|saying|to say) {text}", build: message, with: {is_marked: true}, examples: [that dinner is ready]}
    plain: {say: "[to] {text}", build: message, examples: [to come down, dinner is ready]}
  whose:
    mine: {say: "(my|the) [lost|missing] <phone>", build: FindPhone, examples: [my phone]}
    theirs: {say: "{person} <phone>", build: FindPhone, examples: ["raj's phone"]}
  owner:
    person: {say: "[it is|this is|i am] {person} [<phone>]", examples: ["raj's"]}
  search:
    find: {say: "[i] [<help>] <find> ({whose}|it) [ring]", build: searched, examples: [help finding my phone]}
    make_ring: {say: "make ({whose}|it) (ring|beep|buzz)", build: searched, examples: [make my phone ring]}
    lost: {say: ["[i] <lost> {whose}", "{whose} (is|has gone) (lost|missing)"], build: searched, examples: [i have lost my phone]}
    where:
      say: "[i] [<help>] <where> [is|did i (put|leave)|i (put|left)|have i (put|left)] ({whose}|it) [is|is at|went|has gone|might be|located]"
      build: searched
      examples: [where is my phone]
    help: {say: "[i] <help>", build: searched, cost: 0.5, examples: [i need help]}
  request:
    tell:
      say:
        - "(tell|message|text) {audience} [{message}]"
        - "let {audience} know [{message}]"
        - "send [a message to] {audience} [a message] {message}"
        - "ask {audience} to {text:message}"
        - "<announce> (in|to|on) {audience} [{message}]"
        - "say (in|to) {audience} {message}"
        - "(<announce>|say) {message} (in|to) {audience} ~0.5"
        - "<announce> [{message}]"
      build: tell
      examples:
        - tell the kitchen that dinner is ready
        - tell raj to come home
        - let everyone know we are leaving
        - announce in the kitchen that the taxi is here
        - broadcast time for school
    call_for: {say: "call {audience} (for|to) (dinner|lunch|breakfast|tea|supper)", build: call_for, examples: [call everyone for dinner]}
    find_phone:
      say: "{search:parts} ([and|so|because|but] {search:parts})*"
      build: find_phone
      examples: [find my phone, "i can't find my phone, do you know where it is", "ring raj's phone"]
