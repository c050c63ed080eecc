# Arithmetic and conversions. The actions are in `assistant/skills/sums.py`, and the units in `measures.py` beside it.
# Signs have been spelt out before this is read, and "minus" is written "less", so that it never joins a number.
words:
  cue: >-
    plus, less, times, multiply, multiplied, divide, divided, subtract, subtracting, square, squared, cubed, root, power, percent, factorial, sum,
    convert, conversion, calculate, how many, number of, amount of, half of, split, remainder, divisible, math, maths, celsius, fahrenheit, gas mark
  glue: exactly, roughly, approximately, about, again, there, altogether, in total, dollars, dollar, euros, bucks, quid, numbers, two numbers, the two numbers, the numbers, number
  what: what is, what are, what was, what does, what do, what would, what will, how much is, how much are, how much does, how much would, what about, what
  work_out: >-
    calculate, compute, solve, evaluate, work out, figure out, find, give me, give, provide, show me, answer, do, get, say, what do you get if you,
    what do you get when you, what do i get if i, what do you get for, what happens if you, how do i, how do you, how would i, how can i, how to
  result: answer to, answer of, answer for, result of, value of, solution to, solution of, solution for, total of, total for, equation, problem, math problem, sum
  comes_to: is, be, are, equal, equals, equal to, is equal to, make, makes, come to, comes to, add up to, gives, give
  add: {plus: "plus, and, add, added to", minus: "less, take away, subtract, subtracted by, take"}
  multiply:
    times: times, x, multiplied by, multiply by, multiplied with, times by, lots of
    divided by: divided by, divide by, divided buy, over, divided between, divided among, split between, shared between
  then:
    plus: add
    minus: subtract, take away, spend, lose, give away
    times: multiply it by, multiply by, times it by
    divided by: divide it by, divide by, split it, split it between, divide it between, share it between
  scale: {1000000: million, 1000000000: billion, 12: dozen}
  parts: {2: "half, halves", 3: "third, thirds", 4: "quarter, quarters, fourth, fourths", 5: "fifth, fifths", 6: "sixth, sixths",
    7: "seventh, sevenths", 8: "eighth, eighths", 9: "ninth, ninths", 10: "tenth, tenths"}
  ordinal: {2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth}
  percent: percent, percentage, percentages, per cent
  subject: calculator, mathematical, equation, math, maths, mathematics, arithmetic, a math problem, a maths problem, a math question, a sum, a calculation, a conversion, an equation, math problems, some sums

  convert: convert, change, turn, translate, switch, converting, changing, express
  how_to: >-
    how do i, how do you, how would i, how would you, how can i, how can you, how does one, how to, how should i, how would i go about,
    how do i go about, is there a way to, is there an easy way to, what is the way to, what is the proper way to, what is the best way to,
    what is the formula to, what is the formula for
  relation: conversion, conversion rate, conversion factor, difference, ratio, relationship, formula
  how_many: how many, how much, what amount of, what number of, how far in, how long in
  precise: total, exact, correct, right, proper, precise, equivalent
  make_up: >-
    in, is, are, are in, is in, to, per, make, makes, make up, go into, goes into, equal, equals, is equal to, are equal to, would be, would be in,
    fit in, fit into, would i need for, do i need for, do i need to make, does it take to make, are contained in, will be in, is equivalent to, are equivalent to
  into: in, to, into, as, converted to, converted into, in terms of, equal to in
  unit:
    decimetre: decimetre, decimetres, decimeter, decimeters
    millimetre: millimetre, millimetres, millimeter, millimeters, mm
    centimetre: centimetre, centimetres, centimeter, centimeters, cm, cms
    metre: metre, metres, meter, meters, m
    kilometre: kilometre, kilometres, kilometer, kilometers, km, kms
    inch: inch, inches
    foot: foot, feet, ft
    yard: yard, yards
    mile: mile, miles
    milligram: milligram, milligrams, mg
    gram: gram, grams, gramme, grammes, g
    kilogram: kilogram, kilograms, kilo, kilos, kg, kgs
    tonne: tonne, tonnes, metric ton, metric tons
    ounce: ounce, ounces, oz
    pound: pound, pounds, lb, lbs
    stone: stone, stones
    stick: stick, sticks
    millilitre: millilitre, millilitres, milliliter, milliliters, ml, mls, mils, cc
    litre: litre, litres, liter, liters, l
    teaspoon: teaspoon, teaspoons, tsp, tsps, tea spoon, tea spoons
    tablespoon: tablespoon, tablespoons, tbsp, tbsps, tbs, table spoon, table spoons
    fluid ounce: fluid ounce, fluid ounces, fl oz, liquid ounces
    cup: cup, cups
    pint: pint, pints
    quart: quart, quarts, courts
    gallon: gallon, gallons
    degree Celsius: celsius, centigrade, c, degrees celsius, degree celsius, degrees centigrade, degrees c
    degree Fahrenheit: fahrenheit, f, degrees fahrenheit, degree fahrenheit, degrees f
    kelvin: kelvin, kelvins, degrees kelvin
    mile an hour: mph, mile per hour, miles per hour, miles an hour
    kilometre an hour: kph, kmh, kilometres per hour, kilometers per hour, kilometres an hour, kilometers an hour
    knot: knot, knots
    square foot: square foot, square feet
    square metre: square metre, square metres, square meter, square meters
    acre: acre, acres
    hectare: hectare, hectares
    second: second, seconds
    minute: minute, minutes
    hour: hour, hours
    day: day, days
    week: week, weeks
  food:
    water: water, stock, broth, juice, wine, vinegar
    milk: milk, cream, buttermilk, yogurt, yoghurt
    flour: flour, plain flour, all purpose flour, self raising flour, bread flour
    sugar: sugar, white sugar, granulated sugar, caster sugar
    brown sugar: brown sugar
    icing sugar: icing sugar, powdered sugar, confectioners sugar
    butter: butter, margarine
    oil: oil, olive oil, vegetable oil
    honey: honey, syrup
    rice: rice
    oats: oats, rolled oats
    cocoa: cocoa, cocoa powder
    salt: salt

rules:
  figure:
    plain: {say: "{number} [decimal {number:decimals}] [{scale} [[and] {number:rest}]]", build: figure, examples: ["12", 3 million, three point one four]}
    one: {say: "a {scale}", build: figure, with: {number: 1}, examples: [a dozen]}
    negative: {say: "less {number}", build: figure, with: {scale: -1}, cost: 0.5, examples: [less 5]}
    fraction:
      say: "[{number:whole} and] ([a|an|{number}] {parts}|{number} (out of|slash) {number:parts})"
      build: fraction
      cost: -0.1
      examples: [three quarters, 2 and a third, 1 1/2]
    pi: {say: pi, build: pi, examples: [pi]}
  power:
    figure: {say: "{figure}", examples: ["4"]}
    root: {say: "[the] [square] root [of|for] {figure}", build: root, with: {degree: 2}, examples: [the square root of 9]}
    cube_root: {say: "[the] (cube|cubic|cubed) root [of] {figure}", build: root, with: {degree: 3}, examples: [cube root of 8]}
    square: {say: ["{figure} squared", "[the] square of {figure}"], build: raised, with: {power: 2}, examples: [4 squared]}
    cube: {say: ["{figure} cubed", "[the] cube of {figure}"], build: raised, with: {power: 3}, examples: [4 cubed]}
    raised:
      say: ["{figure} [raised] to the power [of] {number:power}", "{figure} [raised] to the ({ordinal:power}|{nth:power}) [power]"]
      build: raised
      examples: [2 to the power of 8, 3 to the 6th power]
    factorial: {say: ["{figure} factorial", "[the] factorial of {figure}"], build: factorial, examples: [8 factorial]}
  share:
    power: {say: "{power}", examples: [4 squared]}
    percent: {say: "[a|an] {figure} <percent> (of|tip on|tip for|tax on|on) {power:whole}", build: percent_of, examples: [20 percent of 80]}
    discount: {say: "{figure} <percent> off [of] {power:whole}", build: percent_off, examples: [30 percent off 235]}
    double: {say: "(double|twice) {power}", build: doubled, examples: [double 17]}
    half: {say: "(half|halve) {power}", build: halved, examples: [halve 17]}
  step:
    multiply: {say: "{multiply:sign} {share:term}", build: Step, examples: [times 3]}
    of: {say: "of {share:term}", build: Step, with: {sign: of}, examples: [of 18]}
  product:
    chain: {say: "{share:first} {step:steps}*", build: chained, examples: [6 times 7, 3 divided by 4 of 18]}
  addend:
    add: {say: "{add:sign} {product:term}", build: Step, examples: [plus 3]}
    percent: {say: "{add:sign} {figure:term} <percent>", build: Step, with: {is_share: true}, examples: [plus 20 percent]}
  expression:
    chain: {say: "{product:first} {addend:steps}*", build: chained, examples: [5 plus 18 less 4]}
    add: {say: ["(add|add up|add together|[the] sum of|[the] total of) {expression} [together]"], examples: [the sum of 4 and 6]}
    add_to: {say: "add {product:second} (to|with) {product:first}", build: pair, with: {sign: plus}, examples: [add 4 to 6]}
    subtract:
      say:
        - "[(left|left over|remaining) (after|if|when) [i|you|we]] (subtract|subtracting|take|taking|take away|taking away) {product:second} [away] from {product:first}"
        - "{product:second} subtracted from {product:first}"
      build: pair
      with: {sign: minus}
      examples: [subtract 85 from 997]
    difference: {say: "[the] difference (between|of) {product:first} and {product:second}", build: difference, examples: [the difference between 9 and 4]}
    multiply:
      say: "(multiply|[the] product of) {share:first} (by|and|with|times) {share:second}"
      build: pair
      with: {sign: times}
      examples: [multiply 1000 by 12]
    divide:
      say:
        - "(divide|split|share) {share:first} (by|between|among|into|in) {share:second} [people|ways|parts]"
        - "[split] {share:first} [split] {share:second} ways"
        - "how many times (does|can|will|would) {share:second} (go|fit) into {share:first}"
      build: pair
      with: {sign: divided by}
      examples: [divide 3 by 2, how many times does 8 go into 2000]
    then:
      say: "(take|if i (have|had|win|won|get|got|pay|spend)) {share:first} [and|how (do|can|would|should) i] {then:sign} {share:second} [people|ways|parts|(how much|how many|what) [do|will|would] (i have|is) [left]]"
      build: pair
      examples: [take 5 and divide it by 3, if i have 90 how do i split it 4 ways]
    remainder:
      say: ["[the] remainder (when|of|if) {share:first} [is] divided by {share:second}", "{share:first} (mod|modulo) {share:second}"]
      build: remainder
      examples: [the remainder when 17 is divided by 5]
    area:
      say: "([the] area of|how many square (feet|metres|meters) (is|in|are in)) [a|an] {figure:first} (by|x) {figure:second} [room|space|area|floor]"
      build: pair
      with: {sign: times}
      examples: [the area of a 4 by 5 room]
    average: {say: "[the] (average|mean) of {figure:figures} ([and] {figure:figures})+", build: average, examples: [the average of 2 4 and 9]}
    as_percent:
      say: ["what <percent> of {figure:whole} is {figure}", "{figure} (is what|as a) <percent> of {figure:whole}", "what <percent> [is] {figure} [is] of {figure:whole}"]
      build: as_percent
      examples: [what percent of 80 is 20]

  amount:
    some: {say: "[[a] {product:count} [of]] [a|an] {unit} [of {food}]", build: amount, examples: [half a cup of flour, "2 pints"]}
    mixed: {say: "{number:count} {unit} [and] {number:rest} [{unit:smaller}]", build: mixed, examples: [5 feet 10 inches]}
    gas_mark: {say: "gas [mark] {number:count}", build: gas_mark, examples: [gas mark 4]}
  target:
    unit: {say: "{unit}", examples: [grams]}
    gas_mark: {say: "[a] gas (mark|marks)", build: as_gas_mark, examples: [gas mark]}
  conversion:
    into:
      say:
        - "[<what>|<work_out>|<how_to>|how are|how is] [<convert>] [from] {amount} [<comes_to>] <into> {target} [and {target:other}] [<comes_to>]"
        - "<how_to> <convert> {amount} and {target}"
        - "[<what>|help me understand|explain] [be] [the] <relation> (of|from|between|for) {amount} (<into>|and) {target}"
        - "{amount} <comes_to> <how_many> {target}"
        - "[if i have] {amount} <how_many> {target} (is that|would that be|do i have)"
      build: Convert
      examples: [what would four inches be in centimeters, convert cm to inch, the conversion between cups and pints]
    how_many:
      say: "(<how_many>|[<what>|<work_out>] [the] [<precise>] (number|amount|quantity) of) {target} [and {target:other}] [of {food}] [there] <make_up> {amount} [<comes_to>]"
      build: how_many
      examples: [how many teaspoons in a cup, how many grams of flour are in 2 cups]
    weigh: {say: "(how much|what) (does|do) {amount} weigh [in {target}]", build: weigh, examples: [what does a cup of rice weigh]}
  question:
    sum:
      say: "[<what>|<work_out>] [<work_out>] [[the|this] <result>] {expression} [<comes_to>] [what|how much]"
      build: calculation
      examples: [what is 7 x 7, what does two plus two equal]
    check: {say: "[is|does] {expression} (is|equal|equals|equal to|is equal to|make|makes) {figure} [right]", build: check, examples: [is 6 times 7 equal to 42]}
    divisible: {say: "is {share:first} divisible by {share:second}", build: Divisible, examples: [is 91 divisible by 7]}
    conversion: {say: "{conversion}", examples: [10 ounces in grams]}
  request:
    question: {say: "[<tell_me>] {question}", examples: [tell me what 80 divided by 4 is]}
    help:
      say: "[i need] [help|do|solve|calculate|work out|answer|open] [me] [with] [some|my|this|the] <subject> [homework|problem|question]"
      build: Help
      examples: [please help with my math]
