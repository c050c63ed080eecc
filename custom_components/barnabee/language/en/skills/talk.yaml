# The words that all skills share.
words:
  hesitation: um, umm, uh, uhh, er, erm, hmm, hm
  # A reading never leaves one of these out.
  negation: not, never, no, except, unless, without, instead
  # Nor one of these, which make the request one for another service: "email Sam the forecast".
  errand: email, emails, emailed, mail, tweet, twitter, facebook, instagram, news, contact, contacts, define, definition, means, meaning
  # Nor one of these, as its first word: that would make an order of a question.
  question_word: is, are, was, were, do, does, did, have, has, what, which, when, where, why, how, who
  # These mean nothing, even at the end of a message. The other fillers of `common.yaml` cost more than text does.
  courtesy: >-
    is there a way to, i think, you can,
    please, thanks, thank you, for me, can you, could you, will you, would you, would you mind, i want you to, i need you to, i would like you to, you
    need to, i want to, i need to, i would like to, would like to, i have to, i got to, can i, could i, may i, can we, let us, help me, help me to, go
    ahead and, make sure to, be sure to, do not forget to, remember to, is it possible to, are you able to, assist me by, hey, okay, ai, yes or no, a
    yes or no will do, in one word, in short, briefly, keep it short, quick question, i will need you to, i need for you to, i expect you to, may i
    ask you to, can i ask you to, i am going to need you to, i wish to, i would love to, i must, let me, would you be able to, see if you can, i
    suggest we, may i suggest we, hurry up and, help, true or false, yes or no only, one word answer, just yes or no, give me a yes or no, in a word,
    in one sentence, be brief, keep it brief, out of interest, out of curiosity, by any chance, provide assistance by,
    would you be willing to, would you care to
  # A last sentence may say how to answer: one of these, and then only words of `answer_manner`.
  answer_verb: answer, reply, respond, just say, say yes, say only
  answer_manner: >-
    answer, reply, respond, say, with, in, using, as, a, an, the, just, only, simple, simply, single, one, word, words, sentence, short, brief, briefly,
    yes, or, no, either, true, false, number, name, time, date, please, thanks, and, nothing, else
  if_so: if, unless, whenever, while, once, as soon as, as long as, in case, because, since, when it, when the, when there, when i, when we, every time
  how_to: how do i, how can i, how do you, how can you, how to, how would i, how does one
  the: the, a, an, my, our, this, that, some, any
  # These open a question, and add nothing to it.
  tell_me: >-
    tell me, tell us, let me know, i need to know, i want to know, i would like to know, would like to know, do you know, check,
    check to see, see, find out, confirm, verify, i wonder, i was wondering, i got to know, i must know, i wish to know, can i know, may i know, look to see,
    look, tell, inform me, any idea
