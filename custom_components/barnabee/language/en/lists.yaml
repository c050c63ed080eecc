# Commands for to-do lists, which can be joined to other commands and used in rules. The rest is in en/skills/lists.yaml.
list_verb:
  add_item: add, ad, adding, put, putting, stick, pop, write, write down, jot, jot down, note, note down, throw, toss, chuck, bung, include, append, slap, put down
  remove_item: remove, removing, delete, take, scratch, strike, erase, drop, get rid of, clear, knock, scrub, pull
  complete_item: tick, check, cross, mark, complete, finish, tick off, check off, cross off, mark off, cross out, scratch off
to_list: to, on, onto, on to, in, into, down on, 2, too, two
from_list: from, off, off of, on, in, out of, off on, off from, of
misheard_from: for, form
done: as done, as complete, as completed, as finished, as bought, done, complete, completed, off
# "We're out of milk": what "put it on the list" then means.
lacking: we are out of, i am out of, we have run out of, i have run out of, we ran out of, i ran out of, we are running out of, we are low on,
  we are running low on, we are almost out of, we are nearly out of, we are all out of, we need, i need, we need more, i need more, we have no, there is no, out of,
  we have got no, i have no, i have got no, there are no, we do not have any, i do not have any, there is no more, we have no more, we finished, i finished, we have finished, finished, bought, we used up, no more, i got, i bought, we got, we bought, i have got, i have bought, i picked up, i already got, i already bought
remaining: left, any more, anymore  # "There's no jam left".
buy: remind me to buy, remind us to buy, we need to buy, i need to buy, remind me to pick up
item_pronoun: it, that, them, those, some, more, this
# With no list named, only these verbs are surely about one.
without_list:
  always: add, tick off, check off, cross off, mark off, scratch off
  if_done: mark, tick, cross, check
  if_no_device: remove, delete, take
not_an_item: to, on, up, plus, percent, degrees, minutes, if, when, anything, there
some: some, more, some more, any
# One item, although it has an "and".
pair: mac and cheese, macaroni and cheese, salt and vinegar, cheese and onion, half and half, fish and chips, sweet and sour, oil and vinegar,
  gin and tonic, pork and beans, cookies and cream, ben and jerry's, ben and jerrys, m and ms, head and shoulders, sour cream and onion, fruit and nut
