# Notes. The actions are in `assistant/skills/notes.py`.
words:
  cue: remember, note, notes, forget, write down, jot down, keep in mind, bear in mind, tell you, told you, did i say
  keep: >-
    remember, note, note down, make a note, take a note, add a note, save a note, leave a note, create a note, write a note, new note, write down,
    jot down, keep in mind, bear in mind, note to self, keep a note, memorise, memorize, do not forget
  drop: forget, delete, remove, erase, clear, scrap, get rid of
  asks: what, where, when, who, which, how, why, if, whether
  # After "remember", these open a question or a reminder, and no note.
  no_note: what, where, when, who, which, how, why, if, whether, to, me, this, that, it, on, for
  # With no "that" before it, a note must state something.
  states: is, are, was, were, has, have, lives, live, goes, go, takes, needs, likes, hates, costs, comes, put, left, parked, lent, owe, owes, keep
  # With one of these, the words are for a list, a calendar, a reminder or a player.
  elsewhere: and remind me, list, calendar, playlist, this song, this music, this track, current song

rules:
  words:
    any: {say: "{text}", examples: [the spare fuse]}
  request:
    keep:
      say: ["<keep> [(that|of|saying|that says|about) {text}]", "<keep> {text} ~0.5"]
      build: keep
      examples: [remember that the spare fuse is in the blue tin, make a note the plumber is called dave, take a note]
    keep_task: {say: "(make|take|add|leave) a note to {text}", build: keep_task, examples: [make a note to oil the gate]}
    recall:
      say:
        - "what (did i (say|tell you|note)|have i told you|do you (know|remember)|do my notes say|notes (do i have|are there)) (about|on) {text}"
        - "(do i have a note (about|on)|is there a note (about|on)) {text}"
        - "(find|read|read me|show me|search) (my|the) (note|notes) (about|on|for) {text}"
      build: FindNotes
      examples: [what did i tell you about the boiler, read my note about the fuse]
    question:
      say: ["[<tell_me>|remind me] <asks> {text}", "(do|can) you remember {text}"]
      build: FindNotes
      with: {is_implied: true}
      cost: 1
      examples: [where is the spare fuse, where did i put the passports]
    list:
      say:
        - "(what are|read|read me|read out|list|show|show me|tell me) [all] (my|the|our) notes"
        - "(what notes (do i have|have i got|are there)|do i have any notes|what have i (told|asked) you to remember)"
      build: FindNotes
      examples: [read my notes]
    forget:
      say: ["<drop> (the|my) (note|notes) (about|on|that|saying) {text}", "forget what i (said|told you) about {text}"]
      build: ForgetNote
      examples: [delete the note about the fuse]
    forget_implied:
      say: "forget [about|that] {text}"
      build: ForgetNote
      with: {is_implied: true}
      cost: 1
      examples: [forget where the spare fuse is]
    forget_that: {say: "<drop> (that|it|this|that note|this note|the note)", build: ForgetNote, examples: [forget that]}
    forget_all: {say: "<drop> [all [of]] (my|the|our) notes", build: ForgetNote, with: {every: true}, examples: [delete all my notes]}
