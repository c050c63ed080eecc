# To-do and shopping lists. The actions are in `assistant/skills/list_wishes.py`.
words:
  cue: >-
    items, item, store, shop, list, lists, checklist, groceries, chores, tasks, to do, to buy, out of, low on, running low, need more, shopping, used up, no more, get done, tick, cross, check off, mark, scratch off
  glue: also, too, again, already, currently, still, right now, at the moment, today, so far, up, down, back, me, us, out, off, now, i, we, you
  list_word: list, cart, checklist, check list
  # Words are passed over only beside a `list_noun` that follows none of `before_no_list`.
  list_noun: list, lists, cart, checklist, groceries, chores, tasks, to buy, to dos
  before_no_list: you, please, to, and, a, me
  whole: whole, entire, complete, current, full, main, usual, regular, daily, weekly, today's, todays, personal, household, domestic
  shop: >-
    at the store, from the store, at the shop, from the shop, at the shops, from the shops, at the supermarket, from the supermarket, at the grocery store,
    from the grocery store, when i go shopping, when we go shopping
  kind:
    shopping: shopping, grocery, groceries, food, food shopping, grocery shopping, to buy, things to buy, things i need to buy, items to buy, supermarket, store
    chores: >-
      to do, 2 do, two do, to dos, to do's, task, tasks, chore, chores, job, jobs, housework, things to do, stuff to do, tasks to do, tasks to complete, chores to do,
      chores to complete, things i need to do, things i have to do, things to get done, pending tasks, things to accomplish, errands, household chores,
      things to be done, jobs to be done, honey do, need to do, work to do, tasks to accomplish
  # These are all that a request to read a list has, besides the list.
  asking: >-
    what, which, is, are, was, do, does, did, have, has, got, i, we, you, me, us, my, the, a, on, in, of, to, for, it, there, all, any, anything, every,
    each, everything, item, items, thing, things, stuff, entries, points, contents, content, contain, contains, consist, include, included, entail,
    listed, written, put, added, left, remaining, next, first, tell, show, read, list, give, open, check, see, hear, know, say, display, view, review,
    recite, repeat, mention, provide, pull up, bring up, look, look up, look at, go over, go back over, count, go through, run over, run through, walk me through, read off,
    need, want, buy, get, complete, whole, entire, full, current, details, with, like, aloud, out loud, tomorrow, this week, and, that, chores, tasks,
    purchases, food, be, will, about, from, your, rundown, update me, remind me, let me, can, find, down, name, time, looks, looking,
    products, involve, describe, iterate, else, various, according to, per, outstanding, pending, accomplish, do, done, says, should, speak, as per, based on,
    going by, currently, tonight, this evening, this morning, this afternoon, read back, write, this time, yet, particulars, off, of the, written down
  count: how many, number of, how long is
  available: available, saved, made, created, present, stored, names, active, existing, so far, kind of, kinds of, different, they
  add: >-
    add, put, place, stick, pop, write, write down, jot down, note, note down, include, insert, throw, get, append, enter, added, put down, adding,
    make a note of, make a note, also list, chuck, tack, update
  remove: remove, delete, take, take off, take out, take away, cut, lose, get rid off, abolish, kill, forget, omit, exclude, discard, erase, drop, nix, scratch, strike, get rid of, clear, eliminate, cancel, removed, deleted, taken, erased, wipe
  tick: tick, check, tick off, check off, cross, cross off, cross out, mark, mark off, scratch off, crossed, ticked, checked
  clear: >-
    clear, clear out, empty, empty out, wipe, wipe out, erase, delete, remove, reset, clean, clean out, get rid of, trash, destroy, eliminate, cancel,
    take, take off, get rid off, nuke, scrap, discard, throw away, blank, blank out
  everything: everything, all, all items, all the items, every item, all things, all the things, the items, the contents, all entries, all tasks, it all
  new: create, make, start, set up, open, begin, build, new, add, prepare, generate, put together, need, want, creating, making, have
  lacking: >-
    out of, all out of, run out of, ran out of, running out of, nearly out of, almost out of, low on, running low on, getting low on, used up, need more,
    need some more, need to buy, need to get more, need to buy more, have no more, used the last of
  # What is said of something that can't be bought.
  no_goods: >-
    time, ideas, here, luck, money, patience, breath, energy, office, town, bed, work, control, order, options, it, that, this, them, space, room,
    battery, power, light, heat, help, information, sleep, my mind, your mind, the house, the office, the room, sync, shape
  nothing: >-
    it, that, this, them, item, items, an item, this item, that item, the item, something, this one, that one, new item, a new item, these, things,
    an entry, entry, one, some items, the following, a item, an extra item, a new entry, the last item, last item, the last entry, last entry
  # "If it isn't on there already" and its like are made of these.
  of_being_listed: >-
    it, they, that, them, is, are, i, we, you, have, has, did, do, done, so, got, been, added, put, there, on, in, already, yet, still, listed, the list, my list
  # These say that something is used up only beside a request to add it. "I have no idea" is no shopping.
  having_none: have no, have got no, there is no, there are no, do not have any, have not got any, have not any
  gone: is gone, are gone, is all gone, are all gone, has run out, have run out, is finished, is used up, is running low, are running low
  # Asked about, these are no items.
  any_item: anything, something, things, items, stuff, anything else, anything at all
  some_amount: much, a lot, lots, many things, nothing
  reason: >-
    because i am out, because i am out of it, cause i am out of it, as i am out, i am out of it, i am out, we are out, because we are out, since we are out,
    as we are out, because i need it, for tomorrow, for today, for this week, for later
  # The command grammar would take these for part of an item.
  aside: list i need, list we need, down, in there, chore of, task of, a task, a note, if, unless, in case, remind me on, remind me in, when, next time, because, cause, for today, for tomorrow, out of it, as i am out, as we are out
  done: done, complete, completed, as done, as complete, as completed, as finished, as bought
  # With one of these, words that name no list are about something else.
  elsewhere: from, alarm, alarms, timer, timers, reminder, reminders, calendar, event, events, appointment, meeting, song, playlist, email, note
  reason_word: because, cause, since i, since we, as i am, as we are, i just, i am out, we are out, i am all out
  no_start: the chore of, the task of, a task to, an item to, task to, item to, to, no, added, off, away, scheduled
  loose_end: out, down, written, listed, scheduled, now, item, already, anywhere
  onto_list: item to, items to, entry to, item on, item in
  # An item never has one of these.
  no_item: know, could, would, did, remove, delete, removed, if, whether, not, list, what, everything, remind, when, then, unless, in case,
    put it, put them, put some, add it, add them, add some

rules:
  list:
    named: {say: "[<the>] [<whole>] {list_name:entity_id} <list_word>", build: Named, examples: [the shopping list]}
    kind:
      say: ["[<the>] [<whole>] [to do ~0.5] {kind} <list_word>", "[<the>] <list_word> [of|for] [<the>] {kind}"]
      build: Named
      cost: 0.1
      examples: [my list of chores]
    to_do: {say: "[<the>] <list_word> of <text> to do", build: Named, with: {kind: chores}, cost: 1, examples: [my list of odd bits to do]}
    short: {say: "[<the>] ({list_name:entity_id}|{kind})", build: short_name, cost: 1, examples: [groceries]}
    any: {say: "[<the>] [<whole>] <list_word>", build: Named, cost: 0.5, examples: [my list]}
    unknown:
      say: ["[<the>] {text} [<kind> ~1] <list_word>", "[<the>] <list_word> (of|for|called|named) {text}"]
      build: unknown
      cost: 1.5
      examples: [the packing list]
  items:
    words: {say: "[some|more|some more|the (chore|task|job) of|[a|an] (task|item|note|entry) (to|for|about)] {text}", build: as_items, examples: [milk and eggs]}
  further:
    add: {say: "(and|then) <add> {items} [to it|on it|instead]", build: Edit, with: {verb: add_item}, examples: [and add bread]}
    remove: {say: "(and|then) <remove> {items} [from it|off it]", build: Edit, with: {verb: remove_item}, examples: [and remove jam]}
    added: {say: "and {items} added", build: Edit, with: {verb: add_item}, examples: [and bread added]}
    removed: {say: "and {items} (removed|deleted|taken off)", build: Edit, with: {verb: remove_item}, examples: [and jam removed]}
  if_missing:
    absent:
      say: ["(if|in case) <of_being_listed>* (not|missing|forgot|forgotten) <of_being_listed>*", "unless <of_being_listed>+"]
      examples: [if not, if it is not on there yet, unless we have already]
  if_listed:
    present: {say: "if (it is|they are) [still] (on it|on there|there|listed)", examples: [if it is still on there]}
  why:
    known: {say: "<reason>", examples: [for later]}
    any: {say: "<reason_word> [<text>]", examples: [because the last one broke]}
  list_answer:
    list: {say: "[on|to|from] {list} [one]", examples: [the shopping one]}
    bare: {say: "({list_name:entity_id}|{kind})", build: Named, examples: [shopping]}
  request:
    read:
      say: "(<asking>|{count})* {list} (<asking>|{count})*"
      build: reading
      examples: ["what's on my shopping list", how many things are on the to do list, read me the list]
    read_shopping:
      say: "[<tell_me>] what [items|things|else|groceries|food] [do|did] (i|we) (need|have|plan|want) (to (buy|get|shop for|go shopping for|pick up) [<shop>]|<shop>)"
      build: reading_kind
      with: {kind: shopping}
      examples: [what do we need from the shops]
    read_chores:
      say:
        - "[<tell_me>] what [things|else|tasks|chores|jobs] [do] (i|we) (need|have|have got|have left) to (do|get done|accomplish|complete) [tomorrow]"
        - "what (is left|needs|remains|is there) (to do|to be done|doing)"
      build: reading_kind
      with: {kind: chores}
      examples: [what do i need to get done]
    lists:
      say: "(<asking>|<available>|how many)* lists (<asking>|<available>|lists)*"
      build: NameLists
      cost: -0.2
      examples: [what lists do i have]
    is_empty: {say: "[<tell_me>] (is|if|whether) {list} [is] (empty|clear|blank)", build: ReadList, with: {if_empty: true}, examples: [is my shopping list empty]}
    which_list: {say: "[<tell_me>] (what|which) list (do i have|i have|is available|is there)", build: NameLists, cost: -1, examples: [what list do i have]}
    needs: {say: "[<tell_me>] (do|will|if|whether) (i|we) need (to (buy|get) [any] {items} [<shop>]|[any] {items} <shop>)", build: needs, examples: [do we need any rice from the shop]}
    has:
      say:
        - "[<tell_me>] (is|are|will|(if|whether) [there is|there are]|is there|are there|(if|whether) (i|we) (have|put|added|have added|have put)|(do|did|have) (i|we|you) [remember to] (have|got|put|add|added|include|create|write)) [any|<the>] {items} [is|are|be|listed|written|scheduled] [already|still] (on|in|to) {list} {top_up:or_add}*"
        - "[<tell_me>] (is there|(do|did|have) (i|we) (have|got|put|add|create)) ((a|an) (task|item|entry|note)|anything|something) (on|in) {list} (to|for|about|related to) {items} {top_up:or_add}*"
        - "[according to|on|in|per|going by|based on|from|looking at] {list} (is there|are there|(do|did|have) (i|we) (have|got|put|add|need)) [to (buy|get)] [any|<the>] {items} [on it|listed] {top_up:or_add}*"
        - "(is there|are there|(do|did) (i|we) (have|need)) [to (buy|get)] [any|<the>] {items} (according to|going by|per|based on) {list} {top_up:or_add}*"
        - "[at] (when|what time) is {items} (on|in) {list} {top_up:or_add}*"
        - "(<tell_me>|look at|search) {list} (for|[to see] (if|whether)) {items} [is|are] [listed|on it|there|on there] {top_up:or_add}*"
        - "([<tell_me>] (if|whether)|does) {list} (has|have|include|includes|contain|contains|consist of) [any] {items} [written|listed] [on it] {top_up:or_add}*"
      build: has
      cost: -0.3
      examples: [is milk on the shopping list, check my to do list to see if the gate is listed, "are eggs on the list? add them if not"]
    add:
      say:
        - "[<if_missing>|remind me (to|that i need to)] <add> {items} (to|on|onto|in|into|on to) {list} [<if_missing>|<why>] {further}*"
        - "(on|to|for) {list} (need|want) {items} (added|put on)"
        - "remind me to {items} [later] by (putting|adding) it (on|to) {list}"
        - "<add> {items} (if it is not|if they are not) (on|in) {list}"
        - "{items} (should|needs to|need to|has to) (be|go) [added|put] (on|to) {list}"
        - "{list} (should have|needs) {items} [on it]"
        - "<add> (to|on) {list} [i need|we need|to] {items} {further}*"
        - "((on|to|for) {list} <add>|update {list} (with|<add>)) {items} {further}*"
        - "(open|reopen) {list} and <add> {items}"
        - "(make sure|need|want|get|have) [that] {items} [is|are|gets|get|to be] [added|put] (on|to) {list} [<why>] {further}*"
        - "([am|are] (need|want|<lacking>|<having_none>|need to|have to|need to do) {items} [left]|[the] {items} <gone>) [so|and|better] (<add> [it|that|them|those|some|more]|need (it|that|them) [to be] added|remind me) (to|on|onto|in) {list}"
        - "<add> (to|on) {list}"
      build: edit
      with: {verb: add_item}
      examples: [put milk on my list for shopping, add to the shopping list bread and jam, make sure rice is on the shopping list]
    remove:
      say:
        - "<remove> {items} (from|off|off of|out of|out from|away from|on|in|of) {list} [<why>|<if_listed>] {further}*"
        - "(get|need|want) {items} (removed|deleted|taken|erased) [from|off|off of] {list} {further}*"
        - "(do not need|no longer need) {items} [anymore] (on|in) {list} [anymore]"
        - "(from|on|update) {list} <remove> {items} {further}*"
        - "(do not need|no longer need|do not want) [to] {items} [anymore] [so] <remove> (it|them|that) (from|off|off of|of) {list}"
        - "{items} (should|can|needs to|need to) (be (removed|deleted|taken|taken away)|come) (from|off|off of) {list}"
      build: edit
      with: {verb: remove_item}
      examples: [nix the laundry from my to do list, take jam off the list and add honey]
    tick:
      say:
        - "<tick> {items} [<done>] (from|off of|on|in|off|off on) {list} [<done>] {further}*"
        - "[have|just] (finished|done|did|completed|bought|got) {items} [so|and] (<tick>|<remove>) (it|that|them) (from|off of|on|off) {list}"
      build: edit
      with: {verb: complete_item}
      examples: [cross the gate off my to do list]
    tick_unnamed:
      say:
        - "(tick|check|cross|mark|scratch) off {items} [<done>]"
        - "(tick|check|cross|mark) {items} (off|<done>)"
      build: edit_unnamed
      with: {verb: complete_item}
      examples: [tick off the eggs, mark the ironing as done]
    remove_unnamed:
      say: ["(remove|delete|erase|get rid of|scratch) {items}", "take {items} off"]
      build: edit_unnamed
      with: {verb: remove_item}
      cost: 2
      examples: [remove the jam]
    lacking:
      say: ["(we|i) [are|am|have|just] <lacking> {items} [[so|and] (order|get|buy|add) (more|some|some more)]", "we need {items} ~1"]
      build: lacking
      examples: ["we're out of milk", we have run out of bin bags]
    to_buy:
      say: "remind (me|us) to (buy|get|pick up) {items} [next time] [when] (i|we) (go shopping|shop|(am|are|go) (in|at|to) the (shop|shops|store|supermarket)) [next time]"
      build: to_buy
      examples: [remind me to buy rice next time i go shopping]
    more: {say: "(and|also|plus) {items}", build: more_items, cost: 1, examples: [and the jam]}
    add_what: {say: "(add|include|insert) <nothing>", build: add_what, examples: [add this item]}
    clear:
      say:
        - "<clear> [<everything>] [from|on|off|off of|in|of] {list} [completely|entirely|in entirety|altogether]"
        - "make [sure] {list} [is] [completely] (blank|empty|clear)"
        - "(find|open|do not need|no longer need|am done with) {list} [anymore] [and|so] <clear> it"
      build: ClearList
      cost: -0.5
      examples: [clear my shopping list, delete everything on my to do list]
    clear_unknown:
      say: "(delete|remove|erase|get rid of) <the> [<kind>] list [from|that|which] {text}"
      build: clear_unknown
      cost: 3
      examples: [delete the list that i made on monday]
    new:
      say: "[<new>|save|show] [a|an|another|the] (new|blank|fresh|empty)+ [<text>] <list_word> [(of|for|called|named|with|by|to) [<text>]]"
      build: new_list
      examples: [make a new list, start a new list called camping]
    new_named:
      say: "(create|make|start|set up|set|prepare|build|put together|generate) [a|an] [<text>] <list_word> [(of|for|called|named|with) [<text>]]"
      build: new_list
      cost: 0.5
      examples: [create a packing list]
  top_up:
    add: {say: "[and] [<if_missing>] [then] (add|put) [it|them|some] [on] [<if_missing>]", with: {or_add: true}, examples: [if not add it]}
