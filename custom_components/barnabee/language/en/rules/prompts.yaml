# Live values in messages, and questions with buttons. The actions are in `rules/grammar/prompts.py`.
words:
  detail_word:
    Detail.WHICH: >-
      which, which one, which one it is, which one it was, which ones, which it is, which it was, which one opened, where,
      where it is, where it was, who, who it is, who it was, what it is called, it is name, the name, the title, what is on,
      which room, what it was
    Detail.READING: >-
      the reading, the current reading, the latest reading, it is reading, the value, the current value, it is value,
      the level, the current level, it is level, the number, the figure, the percentage, the actual reading, how much is left,
      how much it has left, how much charge is left, what is left, how much, how full it is, how low it is, how high it is,
      what it is at, what it reads, what it is, how warm it is, how cold it is, how hot it is, how humid it is
    Detail.TIME: the time, the current time, what time it is
    Detail.FORECAST: >-
      the forecast, the weather, the weather forecast, today's forecast, today's weather, today's weather forecast,
      the forecast for today, the forecast for the day, the day's forecast, what the weather is like,
      what the weather will be like
    Detail.TOMORROW: tomorrow's forecast, tomorrow's weather, the forecast for tomorrow
  warmth: {temperature: "warm, hot, cold, cool", humidity: "humid, damp, dry", brightness: "bright, dark"}
  including: with, including, include, and include, that includes, along with, showing, giving, saying, and say, telling me, of
  agenda: calendar, agenda, schedule, events, appointments, calendar events, meetings
  answer: answer, answered, reply, replied, respond, responded, response, react, reacted, tap anything, tapped anything
  button_word: button, option, action, action button

rules:
  value:
    detail: {say: "{detail_word}", examples: [which one it was]}
    which_thing:
      say: ["(which|what) <name> [it is|it was|opened|went off|triggered]", "the name of <simple_noun>", "what is being <strange>"]
      with: {detail: Detail.WHICH}
      cost: 0.1
      examples: [which door it was]
    reading:
      say: ["[the current|current|the latest] {simple_noun:noun}", "what {simple_noun:noun} (is|is at|reads|says)"]
      build: reading
      cost: 0.1
      examples: [the outdoor temperature]
    state_of: {say: "the [current] (state|status|value|reading) of {simple_noun}", cost: -0.2, examples: [the state of the front door]}
    how_warm: {say: "how {warmth:measure} (it is {side:place}|{simple_noun:place} is)", build: how_warm, examples: [how warm it is in the nursery]}
    agenda:
      say:
        - "({day}|my|our|the) [{name:calendar_name}] <agenda> [[for] {day}]"
        - "(what is|what i have|what we have|everything) (on|in) {calendar} [[for] {day}]"
        - "the (title|titles) of {appointment} [{day}]"
      build: agenda
      examples: [today's calendar]
  addition:
    values:
      say: "[<including>|and] {value:values} ((,|[,] and) {value:values})*"
      build: Note
      cost: 0.2
      examples: [with the current reading]
    what_to_do: {say: "what (to do|i want to do|we want to do|should happen|you should do) [about it|with it]", build: Note, with: {asks: true}, examples: [what to do]}

  piece:
    which_are: {say: "(which|what) {facts}", build: which_are, cost: 0.8, examples: [which windows are open]}
    button:
      say:
        - "(with|and|including|offering|add|include|give (it|me|the <note>)) (a|an|the|another) [{quoted:label}|{strange:label}] <button_word> [labelled|labeled|called] [{quoted:label}] (that|which|to|for) {action}"
        - "and (one|another) [{quoted:label}] (that|which|to) {action}"
      build: button
      cost: 0.5
      examples: [with a button that turns the lights off]
    whether:
      say: "(whether|if) [(i|we) (want|would like)|(you|it|i|we) should] [you] [to] {action}"
      build: whether
      cost: 0.4
      examples: [whether to turn it off]
    offer: {say: "offer to {action}", build: whether, cost: 0.8, examples: [offer to close it]}
    labels:
      say: ["(with|offering) [the|two|three] (buttons|options|choices) [for] {quoted:labels} ((,|[,] and|[,] or) {quoted:labels})*", "with [a|an] {quoted:labels} ((,|[,] and) {quoted:labels})* (button|buttons)"]
      build: labels
      cost: 0.6
      examples: ['with the buttons "Switch off" and "Keep going"']
    unanswered:
      say: "((if|when) (<who> (do|does|has|have) not|nobody [has]|there is no|there has been no) (<answer>|answers|replies|responds)|with no <answer>|without an <answer>|no <answer>) (in|within|after|for) {length:timeout} [,|?] [then] {fallback:action}"
      build: unanswered
      cost: 0.5
      examples: ["if I have not answered after 10 minutes, switch it off"]
  action:
    effect: {say: "{effect}", examples: [turns the lights off]}
    nothing: {say: "(do nothing|does nothing|leave it|leaves it|dismiss it|dismisses it|ignore it|ignores it|leave it alone)", build: Effect, examples: [do nothing]}
    snooze:
      say: "((brings|bring) it back|(ask|asks|remind|reminds) [me|us]|(snooze|snoozes|repeat|repeats|delays|postpones) [it|the <note>]) [again] [in|after|for|by] {length:delay} [later]"
      build: Effect
      cost: -0.3
      examples: [brings it back 30 minutes later]
  fallback:
    action: {say: "{action}", examples: [switch it off]}
    as_asked: {say: (do it|go ahead|do that), build: Effect, with: {flags: AS_ASKED}, examples: [do it]}
