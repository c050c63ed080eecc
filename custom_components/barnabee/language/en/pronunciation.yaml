# How English spelling sounds, roughly. A sound is one letter or digit.

# Each rule is a regular expression and its sounds. At each letter of a word, the first rule that matches is taken.
# In a rule, C is any consonant letter, V any vowel letter, and M a silent "e" that lengthens the vowel before it.
spelling:
  # Common words that follow no rule.
  '^(one|won)$': 'W2N'
  '^once$': 'W2NS'
  '^(to|two)$': 'T7'
  '^do$': 'D7'
  '^who$': 'H7'
  '^of$': '2V'
  '^are$': 'AR'
  '^the$': 'Q2'
  '^a$': '2'
  '^(and|an|in)$': '2N'
  '(?<=...)age(?=s?$)': '2J'
  '^pu(?=t|sh|ll)': 'PU'
  '^wha(?=t)': 'WO'
  '(?<=^[whbm])e$|(?<=^sh)e$': '4'
  # Consonants that are spelt with several letters, or not heard.
  '^kn|^gn|gn$': 'N'
  '^wr': 'R'
  '^wh(?=ol|om|os)': 'H'
  'wh': 'W'
  '(?<=[fs])t(?=en$)': ''
  'm[bp](?=s?$)': 'M'
  'nd(?=s?$)': 'N'
  'ph': 'F'
  'sch': 'SK'
  't?ch': 'C'
  'sh': 'X'
  '(ti|ssi|si|ci)(?=on|ous|al)': 'X'
  'ture': 'C2R'
  'th': 'Q'
  'ng(?!e)': '9'
  'dg': 'J'
  'qu': 'KW'
  'x': 'KS'
  'ck|cc(?![ei])|c(?![eiy])|q': 'K'
  's?c|z+': 'S'
  '(?<=.)g(?=es?$|y$)': 'J'
  '(?<=[pkfsh])ed$': 'T'
  '(?<=..[^tde])ed$': 'D'
  '(?<=C)le(?=s?$)': '2L'
  # Vowels.
  'eigh|aigh': '3'
  'igh|uy|ye$|eye|(?<=^C)(y|ie)$|(?<=^CC)(y|ie)$|i(?=[nl]d(s|er|ers)?$)': '5'
  '(au|ou)gh': 'O'
  '(?<=[iy])re(?=s?$)': '2R'
  '[iy](?=CM)': '5'
  'air|are(?=s?$)|ere$': 'ER'
  '(?<=[aeiou][^aeiou])ou?r(?=s?$)': '2R'
  'oor|oar|our|or': 'OR'
  '(?<!w)ar(?![raeiouy])': '1R'
  '^eu|^u(?=[^aeiouyn]V)': 'Y7'
  '[eiu]r(?![raeiouy])|ere(?=d$)': '2R'
  '^a(?=(w|l|g|b|r)V)': '2'
  'a(?=ll|lk|lt)|aw(?!V)|au|(?<=w)a(?=t|sh|n)': 'O'
  'a[iy]|ei|a(?=CM)': '3'
  'ee|ea|ie|(?<=.)e?y$|i$': '4'
  'o[iy]': 'OI'
  'oa|oe|(?<=...)ow$|o$|o(?=CM|l[dt])': '6'
  'o[uw]': '8'
  'oo|ew|ue|ui|u(?=CV)': '7'
  '(?<=..)(?<![sxzhcg])e(?=s$)|(?<=..)e$': ''
  '(?<=...)[aeou](?=[lnmr]s?$)|(?<=..)a$': '2'
  'a+': 'A'
  'y(?=V)': 'Y'
  '[iy]': 'I'
  'u': '2'
  '(?<=V)h(?!V)': ''

# A word with no vowel is spelt out. Most letters are said as in "bee", and these are not.
letters: {f: ef, h: aich, j: jay, k: kay, l: el, m: em, n: en, q: kew, r: ar, s: es, w: dubelyoo, x: ex}

# The features of each sound, one character for each: for a consonant its manner, place and voice. Sounds that are
# easily confused share most of theirs, and those that are easily lost have few. So the edit distance between the
# features of two words says how easily one is heard as the other.
features:
  P: s1u
  B: s1v
  T: s2u
  D: s2v
  K: s3u
  G: s3v
  F: f1u
  V: f1v
  Q: f2u  # thin
  S: z2u
  X: z4u  # shut
  C: s4u  # chip
  J: s4v
  M: n1v
  N: n2v
  "9": n3v  # ring
  L: l5
  R: l6
  r: l  # After a vowel, as in door, it only colours that vowel.
  W: l7
  Y: l8
  H: u
  I: .<i  # bit
  "4": .<I  # beat
  E: .<e  # bet
  "3": .<E  # bait
  A: ._e  # bat
  "1": .>e  # bar
  "5": ._I  # bite
  "8": ._o  # bout
  "2": ._  # but, and any vowel without stress
  O: .>o  # bought
  "6": .>O  # boat
  U: ._u  # book
  "7": .>U  # boot
