# The words around a timer.
timer: timer, countdown
start: set, set up, set me, start, start me, create, make, begin, put on, give me, i need, i want, i would like, can i have, can i get, new
article: a, an, the, my, another
lasting: for, of
named: called, named, labelled, labeled, for
extend: add, add another, add on, give it, give it another
to_it: to it, to that, to the timer, to my timer, on the timer, more
status: how long is left, how long left, how long to go, how much longer, how much time is left, how much time left, time left, how long have i got,
  how long have we got, how long have i got left, how long do i have left, how much time do i have left, how much time is remaining, time remaining,
  how many minutes are left, how many minutes left
# With one of these, the words ask something else of a timer, or ask for more than a timer.
not_a_name: cancel, stop, delete, remove, clear, end, kill, pause, resume, restart, reset, unpause, continue, add, extend, increase, decrease, take, change,
  do, not, no, never, is, was, did, has, have, how, what, when, where, why, who, if, and, then, to, from, on, off, in, status, sleep
