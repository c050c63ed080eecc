# The words that all skills share.
words:
  hesitation: um, umm, uh, uhh, er, erm, hmm, hm
  # A reading never leaves one of these out.
  negation: not, never, no, except, unless, without, instead
  # Nor one of these, as its first word: that would make an order of a question.
  question: is, are, was, were, do, does, did, have, has, what, which, when, where, why, how, who
  # These mean nothing, even at the end of a message. The other fillers of `common.yaml` cost more than text does.
  courtesy: >-
    please, thanks, thank you, for me, can you, could you, will you, would you, would you mind, i want you to, i need you to,
    i would like you to, you need to, i want to, i need to, i would like to, would like to, i have to, i got to, can i, could i,
    may i, can we, let us, help me, help me to, go ahead and, make sure to, be sure to, do not forget to, remember to,
    is it possible to, are you able to, assist me by, hey, okay, ai, yes or no, answer yes or no, say yes or no, answer with yes or no,
    just say yes or no, a yes or no will do, in one word, in short, briefly, keep it short, quick question, i will need you to
  if_so: if, unless, whenever, while, once, as soon as, as long as, in case, because, since, when it, when the, when there, when i, when we, every time
  the: the, a, an, my, our, this, that, some, any
  # These open a question, and add nothing to it.
  tell_me: >-
    tell me, tell us, let me know, i need to know, i want to know, i would like to know, would like to know, do you know, check,
    check to see, see, find out, confirm, verify, i wonder, i was wondering
