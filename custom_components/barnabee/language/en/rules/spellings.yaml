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
  '(?<=\d)([ap])\b(?!\.m| per| a k|/)': '\1m'
  '(?<=\d)m\b(?!/)': ' min'
  '\bm-f\b': Monday to Friday
  '\bmwf\b': Monday, Wednesday and Friday
  '\bw/o\b': without
