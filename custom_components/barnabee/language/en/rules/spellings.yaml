# How written rules differ from spoken requests. `rules/grammar/words.py` applies this, except within quotation marks.

# Regular expressions, in order, for signs that the tokenizer drops or takes for a comma. A question mark stands for
# whatever leads on to what follows.
signs:
  '\btriggers? ?:': 'when '
  '[.;,]? ?\bconditions? ?:': ', only if '
  '[.;,]? ?\b(?:actions?|then|do) ?:': ', '
  '^rule(?: \d+)? ?:|\b(?:(?<=if )|(?<=when ))\(': ''
  '\b(when|if|unless|until) ?:': '\1'
  '\b(nobody|everybody|everyone|somebody|someone|anybody|anyone|no one)s\b': "\\1's"
  '[-=]+>|→|(?<![<>])=|(?<!\d):|:(?!\d)': ' ? '
  '\b(sun(?:set|rise)|dawn|dusk) ?\+ ?(\d+)(?: ?m(?:in[a-z]*)?\b)?(?![\d:]| ?[hs])': '\2 minutes after \1'
  '\b(sun(?:set|rise)|dawn|dusk) ?[-\u2212] ?(\d+) ?m(?:in[a-z]*)?\b': '\2 minutes before \1'
  '\b(sun(?:set|rise)|dawn|dusk) -([1-9][05])\b(?![\d:.]\d| ?[ap]m)': '\2 minutes before \1'
  '\b(sun(?:set|rise)|dawn|dusk) (?:minus|less) (\d+)(?: ?m(?:in[a-z]*)?\b)?(?![\d:]| ?[hs])': '\2 minutes before \1'
  '\b(sun(?:set|rise)|dawn|dusk) plus (\d+)(?: ?m(?:in[a-z]*)?\b)?(?![\d:%]| ?[hs])': '\2 minutes after \1'
  '\ba (?:while|bit),? (?:say|like|maybe),? ': ''
  ', say, ': ' '
  ', say (?=\d)': ', '
  '\bsun(?= ?(?:[-\u2013/,]|to|thru|through) ?(?:mon|tue|wed|thu|fri))': Sunday
  '(?<=\d),(?=\d\b)': '.'
  '(?<=\d)s\b': ' seconds'
  '(?<![\d/] )(?<![\d/])\bw(?:/(?!o\b)|(?= [a-z]))': 'with '
  '(?<=\d)([ap])\b(?!\.m| per| a k|/)': '\1m'
  '\b(off|close|closes|shut) the main(?= ?(?:[,.;]|$|and |off |if |when ))': '\1 the water main'
  '\bof the (?:two|three|four|five|six) of us\b': of us
  '\b(more|less|longer|higher|lower|warmer|colder) then(?= \d)': '\1 than'
  '(?<=[a-z]) / (?=[a-z])|(?<=\byes)/(?=no\b)': ' or '
  '\bafter (\w+) (?:quiet|still|empty) minutes': 'after \1 minutes of quiet'
  '\b(0\d)([0-5]\d)\b(?![.:]\d)': '\1:\2'
  '(?:^|(?<=\bon )|(?<=\boff ))(1[3-9]|2[0-3])([0-5][05])(?=[,.]|$| (?:lock|close|turn|switch)\b)': '\1:\2'
  '\ball [3-6] (?=of us|gone|out|away|left)': 'all '
  '\b(water off|off the water) at (?:the )?mains?\b': '\1'
  '\bon ?/ ?off\b': on and off
  '(?:^|(?<=\bon )|(?<=\bevery ))sun(?= \d)': Sunday
  '(?:^|(?<=\bon )|(?<=\bevery ))sat(?= \d)': Saturday
  '\bm/w/f\b': mwf
  '>=|≥': ' at least '
  '<=|≤': ' at most '
  '(?<=\d)[-\u2013](?=\d)': ' to '
  '>': ' above '
  '<': ' below '
  '(?:(?<=\d[ap]m)|(?<=\d [ap]m)|(?<=:\d\d)) ?[-\u2013] ?(?=\d+ ?(?:[:.]\d|[ap]m))': ' to '
  ? '\b((?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|dawn|dusk|noon|midnight|\d ?[ap]m)[-\u2013](?=mon|tue|wed|thu|fri|sat|sun|dawn|dusk|noon|midnight|\d)'
  : '\1 to '
  '\b((?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)/(?=mon|tue|wed|thu|fri|sat|sun)': '\1 and '
  '\s[-\u2013]+\s|\u2014': ' ? '
  '(?<=[a-z]) \(\d+\)(?= (?:min|hour|sec|day|deg|perc))': ''
  '[()\[\]]': ', '
  ';': '. '
  '@': ' at '
  '(\d[\d.]*%?)\+(?!\d)': 'at least \1 '
  '(?<=\d)m\b(?!/)': ' min'

# Short forms. One that is in the name of something in the home is left as it is.
short:
  Monday to Friday: m-f
  Monday, Wednesday and Friday: mwf
  afternoon: arvo
  afternoons: arvos
  evenings: eves
  speaker: spkr
  about: abt, bout
  after: aftr
  and: n, nd
  anyone: any1, ne1
  are: r
  basement: bsmt
  battery: batt
  before: b4, bfr
  between: btwn, b/w, betw
  because: bcs, bcos, bcoz, cus
  downstairs: d/stairs, dstairs
  upstairs: u/stairs, ustairs
  electric: leccy, elec
  probably: prob, probs
  every: evry
  every night: everynight, nitely
  every morning: everymorning
  everyone: every1, evry1
  he is: hes
  let me know: lmk
  message: msg
  morning: mornin, morn
  night: nite
  nights: nites
  nobody: no1
  notification: notif, noti, notifs
  people: ppl
  please: plse, pleas, pl
  room: rm
  she is: shes
  should: shud, shld, shd, shalt
  someone: sum1, some1, smn
  something: smth, sth
  text: txt
  thanks: thx, thnx, thanx, tks, ty, tysm
  though: tho
  until: untill
  volume: vol
  weekdays: wkdays, wkday, wkdys
  weekends: wknds, wknd, wkends, wkend
  when: wen, whn
  whoever is: whoevers
  without: w/o
  your: ur
