# Questions with buttons. The actions are in `rules/grammar/prompts.py`. The lattice supplies `label`.
words:
  answer: >-
    answer, answers, answered, reply, replies, replied, respond, responds, responded, response, react, reacts, reacted,
    get back to you, say anything, said anything, tap
  choosing: >-
    say, says, said, tap, taps, tapped, press, presses, pressed, hit, hits, click, clicks, clicked, choose, chooses, chosen,
    pick, picks, picked, select, selects, answer, answers, reply, replies, go for
  agreeing: say so, agree, agrees, confirm, confirms, approve, approves, accept, say okay, give the okay, give the go ahead
  button_word: button, buttons, option, options, action, actions, action button, action buttons, choice, choices
  no_deed: >-
    do nothing, does nothing, nothing, nothing happens, leave it, leaves it, dismiss it, dismisses it, dismisses, ignore it,
    ignores it, leave it alone, leaves it alone, leave it be, leave them, leave them alone, leave it on, leaves it on,
    leave it open, leaves it open, leave it running, keeps it on, keep it on, leave it as it is, leave things as they are,
    forget it, forget about it, skip it, skips it, drop it, do not, do not bother, do not do anything, take that as no,
    take it as a no, assume no, take that as a no, treat it as no

rules:
  addition:
    what_to_do:
      say: "what (to do|i want to do|we want to do|should happen|you should do) [about it|with it]"
      build: Note
      with: {asks: true}
      examples: [what to do]
    question: {say: "[asking] (if|whether) {text}", build: question, cost: 0.8, examples: [asking whether the answer is yes]}
  effect:
    give_buttons:
      say: "[<plain_lead>] <send> {recipient:to} [a|an|two|three] (buttons|choice|question|prompt|actionable notification)"
      build: tell
      with: {way: ask}
      examples: [give me two buttons]
  a_label:
    word: {say: "({quoted:label}|{label})", examples: ['"Keep going"']}
  offering:
    words: {say: "(with|and|including|offering|offer|add|include|that has|give (it|me|us|the <note>))", examples: [with]}
  proffers:
    words: {say: (<send>|offer|offers), examples: [offer]}
  tapping:
    words: {say: "(if|when|once) <who> [have|has] <choosing> [on] [the]", examples: [if I tap]}
  silence:
    words:
      say:
        - "(if|when|should) (<who> [do|does|has|have] not|nobody [has]) (<answer> [it]|<choosing> (it|that|anything|either|one|a button|the button))"
        - "unless <who> [have|has] (<answer>|<choosing> (it|that|the button))"
        - "(if|when) (there is|there has been|you get|you have had) no <answer>"
        - "(if|when) (<who> (ignore|ignores) (it|you|that)|it is (ignored|not answered)|it goes unanswered)"
        - "[no [,] or] (with no|without an|without a|no|absent a|absent an|failing a|failing an|if no|on no) <answer>"
      examples: [if I do not answer]
  in_time:
    length: {say: "(in|within|after|for|inside) {length}", examples: [within five minutes]}

  piece:
    button:
      say:
        - "<offering> (a|an|the|another|one) [{a_label:label}] <button_word> [labelled|labeled|called] [{a_label:label}] (that|which|to|for|,) {action}"
        - "and (one|another) [{a_label:label}] (that|which|to) {action}"
      build: button
      cost: 0.5
      examples: [with a button that turns the lights off]
    whether:
      say: "[asking [me]] (whether|if) [(i|we|he|she|they) (want|wants|would like)|(you|it|i|we) (should|ought)] [you] [to] {action} [or not]"
      build: whether
      cost: 0.4
      examples: [whether to turn it off]
    has_buttons: {say: "with [two|three] buttons", build: Note, with: {asks: true}, cost: 0.9, examples: [with two buttons]}
    offer: {say: "(offer|offering) to {action}", build: whether, cost: 0.8, examples: [offer to close it]}
    offer_first:
      say: "(offer [{recipient:to}]|{phones:to} <plain_mood>* (offer|offers)) to {action}"
      build: send_offer
      cost: 2
      examples: [my phone offers to close it]
    as_answered:
      say: ["(it|they) <plain_mood>* only (move|moves|happen|happens) <tapping> <a_label>", "(anything else|any other answer) [and|,|?] <no_deed>", "do not <doing> (it|them) [<outcome>] unless <who> (<agreeing>|<choosing> <a_label>)", "and go by (what (i|we) <choosing>|(my|the) answer)"]
      build: restated
      with: {earlier: [ask, asks, buttons, button, offer, offers]}
      cost: 0.5
      examples: ['it only moves if I tap "Close"']
    ask_first:
      say: ["{action} [,] [but] (only after asking|only after checking with|ask|check with) {recipient:to} [first]", "(ask|check with) {recipient:to} [by phone|on <phones>] [first] [, yes or no ,] before [you] {action}"]
      build: ask_first
      cost: 1.3
      examples: [close the garage door only after asking me]
    labels:
      say:
        - "<offering> [the|two|three] <button_word> [for|labelled|labeled|called|,|?] {a_label:labels} ((,|[,] and|[,] or) {a_label:labels})*"
        - "<offering> [a|an] {a_label:labels} ([<button_word>] (,|[,] and|[,] or) [a|an] {a_label:labels})* <button_word>"
        - "[with] {a_label:labels} (, {a_label:labels})* [,] (and|or) {a_label:labels} (<button_word> ~0.1|~0.5)"
      build: labels
      cost: 0.6
      examples: ['with the buttons "Switch off" and "Keep going"']
    send_button:
      say:
        - "[<plain_lead>] <proffers> {recipient:to} [a|an] {a_label:label} ((or|and) {a_label:label})* (<button_word>|question|prompt|~0.6) [on <phones>]"
        - "[<plain_lead>] <proffers> {recipient:to} (a|the) <button_word> [on <phones>] (of|between) {a_label:label} ((,|or|and) {a_label:label})+"
      build: send_button
      cost: 1.5
      examples: ['send me a "Close" button']
    send_offer:
      say:
        - "[<plain_lead>] <proffers> {recipient:to} (a|an) [{a_label:label}] button [on <phones>] (that|which|to|for) {action}"
        - "[<plain_lead>] (<proffers>|ask) {recipient:to} [a] yes or no [question|prompt] [on <phones>] ([on|about] whether [to]|on|about|for|to) {action}"
      build: send_offer
      cost: 1.2
      examples: [offer me a button that locks it]
    answered:
      say:
        - "[only] <tapping> {a_label:label} [<button_word>] [,|?] [then] {fallback:action}"
        - "[only] {fallback:action} [only] <tapping> {a_label:label} [<button_word>]"
        - "[only] {fallback:action} [only] on [a] {a_label:label} ~0.3"
        - "[tapping|pressing|choosing|the] {a_label:label} [<button_word>] [means|should|will|?] {fallback:action} ~0.3"
      build: answered
      cost: 0.5
      examples: ['if I tap "Yes", turn it off']
    agreed:
      say:
        - "[only] (if|when|once) <who> (<agreeing>|<choosing> (it|that|the button)|do) [,|?] [then] {fallback:action}"
        - "(if it is [a] yes|if the answer is yes|if yes) [,|?] [then] {fallback:action}"
        - "(tapping|pressing|choosing|hitting) (it|that|the button) [should|will] {fallback:action} ~-0.2"
        - "[only] {fallback:action} [only] (if|when|once) <who> (<agreeing>|<choosing> (it|that|the button))"
      build: answered
      with: {label: "yes"}
      cost: 0.5
      examples: [only close it if I say so]
    either_way:
      say:
        - "<tapping> {a_label:label} [,] or [if <who>] (do|does|have|has) not <answer> {in_time:timeout} [,] [then] {fallback:action}"
        - "{fallback:action} <tapping> {a_label:label} [,] or [if <who>] (do|does|have|has) not <answer> {in_time:timeout}"
      build: either_way
      cost: 0.5
      examples: ['if I tap "No" or do not answer in 5 minutes, turn it off']
    likewise:
      say: "so does (not (answering|replying|responding|hearing back [from (me|us)])|no <answer>) {in_time:timeout}"
      build: likewise
      cost: 0.5
      examples: [so does not answering within ten minutes]
    unanswered:
      say:
        - "<silence> [{in_time:timeout}] [,|?] [then|means] {fallback:action}"
        - "{fallback:action} [on no or] <silence> [{in_time:timeout}]"
        - "{in_time:timeout} <silence> [,|?] [then] {fallback:action}"
      build: unanswered
      cost: 0.5
      examples: ["if I have not answered after 10 minutes, switch it off"]
  action:
    gerund: {say: "{doing:verb} {nouns} [{outcome}]", build: gerund, cost: 0.3, examples: [locking the back door]}
    effect: {say: "{effect}", examples: [turns the lights off]}
    nothing: {say: "<no_deed>", build: Effect, cost: -0.1, examples: [do nothing]}
    snooze:
      say: "((brings|bring) (it|the <note>) back|(ask|asks|remind|reminds|tell|tells|try) [me|us]|<send> [me|us] (it|the <note>)|(snooze|snoozes|repeat|repeats|delays|postpones) [it|the <note>]) [again] [in|after|for|by] {length:delay} [later]"
      build: Effect
      cost: -0.3
      examples: [brings it back 30 minutes later]
  fallback:
    action: {say: "{action}", examples: [switch it off]}
    as_asked: {say: (do it|go ahead|do that|do so|assume yes|take that as a yes), build: Effect, with: {flags: AS_ASKED}, examples: [do it]}
