# Words that say nothing of what a note or a reminder is about.
small: >-
  a, an, the, my, our, your, his, her, their, this, that, these, those, some, any, i, we, you, he, she, they, it, me, us, him, them,
  is, are, was, were, am, be, been, do, does, did, have, has, had, will, would, can, could, should, need, get, getting, got, go, going,
  to, of, for, in, on, at, by, with, from, about, up, out, and, or, so, there, what, where, when, who, which, how, put, keep, kept,
  please, again, one
