# What the builder calls each type of the tree, and its fields. Those under `more` are folded away. A type or a field
# that isn't listed is still offered, by its own name.
types:
  Tree: {main: {statements: Sentence}}
  Whenever:
    label: When something happens
    main: {triggers: When, conditions: Only if, steps: Do}
    more:
      after: Check and act only after
      until: Until
      repeat: Repeat every
      cooldown: At most once in
      each_room: In each room by itself
  Standing:
    label: Keep something on, shut or set
    main: {order: Keep it as after, conditions: While}
    more: {firm: Put it back if somebody changes it}
  Ban:
    label: Never allow something
    main: {noun: Device, status: Must never be, limit: For longer than, conditions: While}
  Bound:
    label: Keep a level within limits
    main: {level: Keep, conditions: While}
    more: {using: By switching}
  Exclusion:
    label: Never two things on together
    main: {first: Device, second: Other device, conditions: While}

  Fact:
    main: {claim: What, negated: Not}
    more: {held: For at least, in_total: Added up over the day, by: Done by, times: Number of times, within: Within,
      happens: At the moment that it changes}
  Either: {label: Any one of several things, main: {facts: Any of}}
  Both: {label: Several things together, main: {facts: All of}}
  Interval: {label: Again and again, main: {seconds: Every}}
  Restart: {label: Home Assistant starts}
  Time: {label: A time of day, main: {base: Time}, more: {offset: Earlier or later}}
  Clock: {label: By the clock, main: {hour: At}}
  Is: {label: A device's state, main: {noun: Device, status: Is}, more: {least: At least so many of them}}
  Option: {label: A device's mode, main: {noun: Device, option: Is set to}, more: {was: Coming from}}
  Level:
    label: A reading
    main: {noun: Sensor, above: Above, below: Below}
    more: {unit: Unit, inclusive: Or equal, plus: Added to}
  Comparison:
    label: One reading above another
    main: {higher: Sensor, lower: Is above}
    more: {margin: By more than, unit: Unit, inclusive: Or by just that}
  Change:
    label: A rise or a fall
    main: {noun: Sensor, amount: Rises by (minus for a fall), within: Within}
    more: {unit: Unit}
  Detection: {label: "Motion, smoke, a leak...", main: {sign: Detected, source: Where}}
  Presence: {label: Who is home, main: {who: Who, zone: Is at}}
  Press: {label: A button, main: {noun: Button, stroke: Press}}
  Scan: {label: A tag is scanned, main: {noun: Tag}}
  Darkness: {label: It is dark, more: {place: In}}
  Weather: {label: The weather, main: {sky: Weather, day: Day}}
  Appointment: {label: A calendar event, main: {calendar: Calendar, title: Its title has the words, day: Day}}
  Hours: {label: Between two times, main: {start: From, end: Until}, more: {days: Starting on}}
  Weekdays: {label: Days of the week, main: {days: Days}}
  Season: {label: Part of the year, main: {first: From, last: To}}

  Order:
    label: Control a device
    main: {noun: Device, actions: Action}
    more: {lasting: Undo it after, restores: Undo it by putting it back as it was, fade: Fade over}
  Action: {main: {verb: Action, setting: Setting, value: Value, unit: Unit}}
  Flash: {label: Flash a light, main: {noun: Light}}
  Copy: {label: Store a value or the time, main: {noun: In, source: Value}}
  Message:
    label: Notify or announce
    main: {to: "Notify (with nobody, it is announced)", text: Message}
    more: {values: Add to the message, urgent: Urgent, where: Announce in}
  Prompt:
    label: Ask on a phone
    main: {message: Question, buttons: Answers}
    more: {timeout: Wait for an answer for, unanswered: With no answer}
  Button: {label: An answer, main: {label: Button, orders: Then}, more: {snooze: Ask again after}}
  Delay: {label: Wait, main: {seconds: For}}
  Noun:
    label: A device
    more: {name: Name in your own words, place: In, quantity: Which, mine: Mine, besides: Except}

values:
  guests: Guests are staying
  asleep: Everyone is asleep
  holiday: We are on holiday
  workday: It is a workday

# By the name of a field.
controls:
  span: [after, held, within, lasting, fade, snooze, timeout, seconds, repeat, cooldown, limit]
  offset: [offset]
  weekdays: [days]
  date: [first, last]
days: [Now, Today, Tomorrow]
# A fact in one of these fields is an event. Some claims can only be events, and some never are.
event_fields: [triggers, until]
only_events: [Press, Scan, Change]
never_events: [Hours, Weekdays, Season]
# These lists start with one item.
never_empty: [to, triggers, steps, actions, facts, buttons, statements]

# Which of the home's things a field lists.
roles:
  controlled: [Order.noun, Ban.noun, Exclusion.first, Exclusion.second, Bound.using]
  watched: [Is.noun]
  modal: [Option.noun]
  measured: [Level.noun, Level.plus, Comparison.higher, Comparison.lower, Change.noun]
  detector: [Detection.source]
  button: [Press.noun]
  tag: [Scan.noun]
  calendar: [Appointment.calendar]
  clock: [Time.base]
  light: [Flash.noun]
  store: [Copy.noun]
  speaker: [Message.where]
domains:
  measured: [sensor, number, input_number, counter, climate, water_heater, humidifier, weather, media_player]
  detector: [binary_sensor]
  button: [event, input_button, button]
  tag: [tag]
  calendar: [calendar]
  clock: [input_datetime, time, datetime]
  light: [light]
  store: [input_datetime, input_number, input_text, number, climate]
  speaker: [media_player, assist_satellite]
# What to call several things of a domain or a device class at once.
kinds:
  light: light
  fan: fan
  lock: lock
  door: door
  window: window
  blind: blind
  battery: battery
  moisture: leak sensor
  speaker: speaker
