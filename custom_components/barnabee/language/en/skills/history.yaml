# History and energy. The actions are in `assistant/skills/history.py`.
words:
  cue: >-
    how long, how much, how many, how often, number of times, highest, lowest, maximum, minimum, max, min, peak, average, mean, warmest, coldest, hottest, coolest,
    was, were, did, energy, electricity, usage, consumption, cost, bill, solar, gas, water, total, runtime, run time
  glue: in total, altogether, all together, overall, so far, in all, roughly, approximately, exactly, actually, according to the history, according to the energy dashboard
  how_long: how long, for how long, how much time, how many hours, how many minutes, for how many hours, for how many minutes
  how_often: how often, how many times, how frequently, number of times, the number of times, what is the number of times, on how many occasions
  past: was, were, did, has, have, had
  we: we, i, you, someone, anyone, people, the kids
  the_house: we, i, the house, my house, our house, the home, my home, our home, the household, the flat, the apartment, the whole house
  state:
    "on": >-
      on, running, run, ran, going, lit, working, work, active, in use, used, use, turned on, switched on, turn on, switch on, come on, came on, go on, went on,
      kick in, kicked in, fire up, start, started, cycle, cycled, watch, watched, watching, heating, cooling
    "off": off, turned off, switched off, turn off, switch off, go out, shut off, stop, stopped
    open: open, opened, ajar
    closed: closed, shut, close
    locked: locked, lock
    unlocked: unlocked, unlock
    armed: armed, arm
    disarmed: disarmed, disarm
    playing: playing, play, played
    home: home, at home, in, come home, came home, get home, got home, in the house
    away: away, out, gone, not home, away from home, out of the house, leave, leave the house, leave home, left the house
    cleaning: cleaning, clean, cleaned, vacuuming, vacuum, mowing, mow
    charging: charging, charge
    unavailable: offline, unavailable, unreachable, go offline, drop out, dropped out
    detected: triggered, trigger, go off, went off, gone off, ring, rang, rung, pressed, occupied, activated, detect motion, detect anything, trip, tripped
  measure:
    temperature: temperature, temperatures, temp
    humidity: humidity, humidity level
    carbon_dioxide: co2, co2 level, carbon dioxide, carbon dioxide level
    power: power, power draw, wattage, power use, power usage
    battery: battery, battery level, charge
    illuminance: light level, lux
    pressure: pressure, air pressure
    speed: wind speed, wind
    aqi: air quality, air quality index
    pm25: pm 2.5, particulates
  figure:
    highest: highest, maximum, max, peak, top, high
    lowest: lowest, minimum, min, low
    average: average, mean, typical
    range: high and low, highest and lowest, low and high, lowest and highest, minimum and maximum, maximum and minimum, range of
  extreme:
    highest temperature: warmest, hottest
    lowest temperature: coldest, coolest, chilliest
    highest humidity: most humid, dampest
    lowest humidity: driest
  feel:
    highest temperature: hot, warm
    lowest temperature: cold, cool, chilly
    highest humidity: humid, damp
    lowest humidity: dry
  felt: {temperature: "hot, warm, cold, cool, chilly", humidity: "humid, damp, dry"}
  level: {highest: high, lowest: low}
  flow:
    house: energy, electricity, electric, power, kilowatt hours, kwh, kilowatts, units, kilowatt hours of electricity, kilowatt hours of energy, units of electricity
    solar: solar, solar energy, solar power, solar electricity
    grid: grid power, grid energy, grid electricity, grid
    gas: gas, natural gas
    water: water, litres of water, liters of water, gallons of water
  use: use, used, use up, used up, consume, consumed, burn, burned, burnt, draw, drawn, drew, go through, gone through, get through, got through, been using
  way:
    solar: make, made, produce, produced, generate, generated, get from the sun, get from the panels, get from solar, get from the solar panels
    grid: >-
      import, imported, buy, bought, import from the grid, imported from the grid, buy from the grid, bought from the grid, take from the grid, taken from the grid,
      took from the grid, draw from the grid, drawn from the grid, pull from the grid, use from the grid, used from the grid, get from the grid, come from the grid
    export: >-
      export, exported, sell, sold, sell back, sold back, send back, sent back, feed in, export to the grid, exported to the grid, sell to the grid, sold to the grid,
      send to the grid, sent to the grid, send back to the grid, sell back to the grid, feed into the grid, fed into the grid, go to the grid, went to the grid, return to the grid
  # These can only be about energy. "How much did we make last month?" may be about money.
  metered_way:
    solar: generate, generated, get from the panels, get from the solar panels
    grid: import, imported, import from the grid, take from the grid, taken from the grid, buy from the grid, draw from the grid, use from the grid
    export: export, exported, export to the grid, exported to the grid, sell to the grid, send to the grid, sent to the grid, send back to the grid, feed into the grid
  panels: solar, panels, solar panels, solar system, pv, solar array, roof
  amount: {house: "use, usage, consumption", solar: "production, generation, output, yield", grid: "import, imports", export: "export, exports"}
  what_was: what was, what is, what were, what has been, how much was, how high was, give me, show me, read me

rules:
  subject:
    thing: {say: "{thing}", examples: [the front door]}
    outside: {say: "(outside|outdoors|outdoor|the outside|the outdoor|out) ~-0.1", build: outside, examples: [outside]}
    it: {say: "(it|they|that) ~0.3", build: Target, with: {pronoun: true}, examples: [it]}
  at:
    place: {say: "[in|of|on|for|at|from] {subject}", examples: [in the kitchen]}
    here: {say: "(here|in here|in this room)", build: Target, with: {here: true}, examples: [in here]}
    inside: {say: "(inside|indoors|in the house) ~-0.1", build: Target, with: {everywhere: true}, examples: [indoors]}
  tally:
    long: {say: "<how_long>", with: {counts: false}, examples: [how many hours]}
    often: {say: "<how_often>", with: {counts: true}, examples: [how often]}
  query:
    in_state:
      say:
        - "{tally:counts} [{period}] [<past>] {subject:target} [<past>] [been|get|got|stay|stayed|spend|spent] [left|kept] {state} [for] [{period}] [for]"
        - "{tally:counts} [<past>] <we> [<past>] {state} {subject:target} [for] [{period}]"
        - "{tally:counts} <past> <we> (have|had|leave|left|keep|kept|turn|turned|switch|switched) {subject:target} {state} [for] [{period}]"
        - "{tally:counts} (does|do|is|are) {subject:target} [get] {state} {period}"
      build: in_state
      examples: [how long was the tv on yesterday, how many times has the front door been opened today]
    run_time:
      say:
        - "how much <past> {subject:target} [been] (on|running|run) [{period}]"
        - "how much {subject:target} <past> <we> (watch|watched|been watching) [{period}]"
        - "[<what_was>] [the] [total] (runtime|run time|running time|on time) (of|for) {subject:target} [{period}]"
        - "[<what_was>] {subject:target} (runtime|run time|running time) [{period}]"
      build: TimeInState
      examples: [what was the run time of the tv this week, how much tv did we watch last week]
    whether:
      say: "(was|were) {subject:target} [ever|left|still] {state} [at all] {period}"
      build: TimeInState
      with: {whether: true}
      examples: [was the tv on at 9 pm yesterday]
    average:
      say: "what is the (average|mean) ({measure} {at:target}|{subject:target} {measure})"
      build: reading
      with: {figure: average}
      examples: [what is the average temperature in the kitchen]
    high:
      say: "what was the ({level:figure}) {period}"
      build: reading
      with: {measure: temperature}
      examples: [what was the high yesterday]
    motion:
      say: "<how_often> (was there|has there been|was|has) (motion|movement) [been] [detected|seen] [{at:target}] [{period}]"
      build: motion
      examples: [how often was there movement in the hall last night]
    figure:
      say:
        - "(what was|what were|what has been) [the] {figure} [{subject:target}] {measure} [reading|recorded] [{period}]"
        - "(what was|what were|what has been) [the] {figure} {measure} [reading|recorded] [{period}] {at:target} [{period}]"
        - "[what is|give me] [the] {figure} [{measure}] [reading] ({period} {at:target}|{at:target} {period}) ~0.2"
        - "[what is|give me] [the] {figure} {subject:target} {measure} {period} ~0.1"
        - "(what was|what were) [the] {figure} [reading] {at:target} [{period}]"
        - "(what was|what were) {subject:target} {figure} [{measure}] [{period}]"
        - "how {level:figure} (did|has) [the] ({measure} [{at:target}]|{subject:target} [{measure}]) (get|go|got|gone|been|drop|rise|fall) [{at:target}] [{period}]"
      build: reading
      examples: [what was the lowest temperature in the kitchen last night, average humidity in the bathroom this week, how high did the humidity get]
    felt:
      say:
        - "how {feel:extreme} (did|has) (it|{subject:target}) (get|got|gotten|become) [{period}] [{at:target}] [{period}]"
        - "(what was|what is) the {extreme} (it|{subject:target}) (got|was|has been|is been|has got|is got) [{period}] [{at:target}] [{period}]"
        - "(what was|when was) (the|it|{subject:target}) [the|at it is] {extreme} [temperature|point|time] [{period}] [{at:target}] [{period}]"
      build: felt
      examples: [how cold did it get in the kitchen last night, when was it warmest yesterday]
    reading:
      say:
        - "what was [the] ({measure} [like] [{at:target}]|{subject:target} {measure}) {period} [{at:target}]"
        - "what has the {measure} been [like] [{at:target}] {period}"
        - "how {felt:measure} (was|has) (it|{subject:target}) [been] [{at:target}] {period} [{at:target}]"
      build: reading
      examples: [what was the temperature in the kitchen at 3 am, how warm was it in here yesterday]
    used:
      say:
        - "(how much|how many) {flow} [<past>] (<the_house>|{subject:target} ~0.2) [<past>] <use> [{period}]"
        - "(how much|how many) {flow} [<past>] <the_house> [<past>] {way} {period}"
        - "how much <past> <the_house> {metered_way:way} {period}"
        - "(how much|how many) {flow} <past> <the_house> {way}"
        - "how much <past> {subject:target} <use> {period}"
        - "(how much|how many) {flow} (was|were|has been|have been) (<use>|{way}) [{period}]"
        - "(how much|how many) {flow} (was|were|has been|have been) <use> by {subject:target} [{period}]"
        - "[<what_was>] [<the>] [{period}] [total] {flow} {amount:way} [<past>] [{period}]"
        - "[<what_was>] [<the>] {period} [total] {flow}"
        - "[<what_was>] [<the>] [total] {flow} (use|usage|consumption) (of|for) {subject:target} {period}"
      build: used
      examples: [how much electricity did we use last month, how much did we export yesterday, what was our gas usage in November]
    made:
      say:
        - "(how much|how many|what) [<flow>] [<past>] [<the>] <panels> [<past>] <way> {period}"
        - "(how much|how many) [<flow>] <past> [<the>] <panels> <way>"
        - "how much solar <past> <the_house> (get|got|have|had) [{period}]"
      build: used
      with: {flow: solar}
      examples: [how much did the panels make last week]
    cost:
      say:
        - "(how much|what) [money] [<past>] <the_house> [<past>] (spend|spent|pay|paid) (on|for) [<the>] {flow} [{period}]"
        - "(how much|what) [<past>] [<the>] {flow} [<use>|use|usage] [<past>] cost [me|us] [{period}]"
        - "(how much|what) [<past>] {subject:target} cost [me|us] [to run] [in <flow>] {period}"
        - "(how much|what) did it cost [me|us] to run {subject:target} [{period}]"
        - "[<what_was>|how much is] [<the>] [{period}] [total] {flow} (cost|costs|spend) [{period}]"
        - "[<what_was>|how much is] [<the>] {flow} bill {period}"
        - "[<what_was>] the [total] cost of [<the>] {flow} [<the_house> <use>] {period}"
      build: used
      with: {cost: true}
      examples: [what did we spend on electricity last week, how much has the gas cost this month]
    earned:
      say: "(how much|what) [money] [<past>] <the_house> (earn|earned|make|made|get|get paid) (from|for|by) (exporting|export|exports|selling [back] [<flow>]|[<the>] <panels>) [{period}]"
      build: used
      with: {flow: export, cost: true}
      examples: [how much did we earn from exporting this month]
    biggest:
      say:
        - "(what|which) [device|devices|appliance|appliances] [has|have] (used|consumed) [the] most (energy|electricity|power) [{period}]"
        - "(what|which) (was|were|is|are) [<the>] (biggest|top) (energy|electricity|power) (user|users|consumer|consumers|hog|hogs) [{period}]"
      build: EnergyUsed
      with: {wants_biggest: true}
      examples: [which device used the most energy last week]
  request:
    question: {say: "[<tell_me>] [{period}] {query:question}", build: dated, examples: ["yesterday, how long was the tv on"]}
    again: {say: "[and] [what about|how about] {period}", build: Again, examples: [and yesterday]}
