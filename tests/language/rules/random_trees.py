"""Random trees that make sense in the home of `tests/cases/rules_real`."""

from dataclasses import replace

from custom_components.barnabee.language.meaning import Action, Clock, Setting, Unit, Verb
from custom_components.barnabee.language.rules import tree
from custom_components.barnabee.language.rules.tree import Fact, Group, Noun, Quantity, Sign, Status, Time

LIGHTS = [
    Noun("sofa lamp"),
    Noun("LR Ceiling"),
    Noun("Under Cabinet LEDs"),
    Noun("OK-to-wake Light"),
    Noun("0x001788010b2c44d1"),
    Noun("lights", "kitchen"),
    Noun("lights", quantity=Quantity.EVERY, besides=(Noun("desk lamp"), Noun("Vanity"))),
]
SWITCHES = [Noun("coffee maker"), Noun("3D Printer"), Noun("guest mode"), Noun("Automatic Dining Light")]
DOORS = [Noun("side door"), Noun("Patio Slider"), Noun("window", quantity=Quantity.ANY), Noun("garage door")]
GAUGES = [(Noun("office temperature"), "°"), (Noun("Fridge Temp"), "°C"), (Noun("Whole House Power"), "W")]
GAUGES += [(Noun("battery", quantity=Quantity.ANY), "%"), (Noun("Dishwasher Cycles"), "")]
STATES = [(each, (Status.OPEN, Status.CLOSED)) for each in DOORS]
STATES += [(Noun("front door"), (Status.LOCKED, Status.UNLOCKED)), (Noun("space heater"), (Status.ON, Status.OFF))]
STATES += [
    (Noun("TV"), (Status.PLAYING, Status.PAUSED, Status.IDLE)),
    (Noun("Dusty"), (Status.CLEANING, Status.DOCKED)),
]
PEOPLE = [Group.ME, Group.ANYONE, Group.EVERYONE, "Theo"]
TEXTS = ["", "Feed the cat", "if it rains, turn off {{ everything }}. Or not?", "It's 5 o'clock"]
SPANS = [30.0, 60.0, 300.0, 5400.0, 7200.0]
DAYS = [(0,), (0, 1, 2, 3, 4), (5, 6), (1, 3, 6)]
PERCENT = Action(Verb.SET, None, 40.0, Unit.PERCENT)
ORDERS = [
    *((each, (Action(verb),)) for each in LIGHTS + SWITCHES for verb in (Verb.TURN_ON, Verb.TURN_OFF, Verb.TOGGLE)),
    *((each, (Action(Verb.TURN_ON), PERCENT)) for each in LIGHTS),
    *((each, (replace(PERCENT, setting=Setting.BRIGHTNESS),)) for each in LIGHTS),
    (LIGHTS[0], (Action(Verb.SET, Setting.COLOUR, "lightblue"),)),
    (LIGHTS[0], (Action(Verb.SET, Setting.WARMTH, 2700.0, Unit.KELVIN),)),
    (Noun("thermostat"), (Action(Verb.SET, None, 68.0, Unit.DEGREES),)),
    (Noun("thermostat"), (Action(Verb.RAISE, None, 2.0, Unit.DEGREES),)),
    (Noun("House Mode"), (Action(Verb.SET, Setting.MODE, "Night"),)),
    (Noun("nursery speaker"), (replace(PERCENT, setting=Setting.VOLUME),)),
    (Noun("nursery speaker"), (Action(Verb.PLAY, value="Morning Jazz"),)),
    *((Noun("TV"), (Action(verb),)) for verb in (Verb.PAUSE, Verb.PLAY, Verb.MUTE, Verb.NEXT, Verb.STOP)),
    *((Noun("Dusty"), (Action(verb),)) for verb in (Verb.CLEAN, Verb.DOCK, Verb.START)),
    *((Noun("Side Door Deadbolt"), (Action(verb),)) for verb in (Verb.LOCK, Verb.UNLOCK)),
    (Noun("Lock Up"), (Action(Verb.RUN),)),
    (Noun("Dishwasher Cycles"), (Action(Verb.RAISE, None, 1.0),)),
    (Noun("Dishwasher Cycles"), (Action(Verb.RESET),)),
]


class Trees:
    """Draws each part of a tree from a source of random numbers."""

    def __init__(self, random):
        self.random, self.pick = random, random.choice

    def one(self, *makers):
        return self.pick(makers)()

    def maybe(self, values, otherwise=0):
        return self.pick(values) if self.random.random() < 0.25 else otherwise

    def some(self, maker, least, most):
        return tuple(dict.fromkeys(maker() for _ in range(self.random.randint(least, most))))

    def time(self):
        clock = Time(Clock(self.random.randrange(24), self.pick([0, 5, 30])))
        return self.maybe([Time(tree.Landmark.SUNSET), Time(tree.Landmark.SUNRISE, -1800)], clock)

    def level(self):
        (noun, unit), number = self.pick(GAUGES), self.pick([5.0, 18.5, 70.0])
        above, below = self.pick([(number, None), (None, number), (number, number + 10)])
        return tree.Level(noun, above, below, unit, self.maybe([True], False))

    def state(self):
        noun, statuses = self.pick(STATES)
        negated, held = self.maybe([True], False), self.maybe(SPANS)
        return self.one(
            lambda: Fact(tree.Is(noun, self.pick(statuses)), negated, held=held),
            lambda: Fact(tree.Option(Noun("House Mode"), self.pick(["Away", "Party"])), negated),
            lambda: Fact(self.level()),
            lambda: Fact(tree.Comparison(Noun("office temperature"), Noun("outdoor temperature"))),
            lambda: Fact(
                tree.Comparison(Noun("nursery temperature"), Noun("office temperature"), 4.0, "°", bool(held))
            ),
            lambda: Fact(tree.Level(Noun("office temperature"), 150.0, plus=Noun("nursery temperature"))),
            lambda: Fact(tree.Appointment(Noun("Family"), "No School", 0), negated),
            lambda: Fact(tree.Is(Noun("windows"), Status.OPEN, 2)),
            lambda: Fact(tree.Is(Noun("Juniper"), Status.PLUGGED_IN), negated),
            lambda: Fact(tree.Presence(self.pick(PEOPLE), self.maybe(["Work"], tree.HOME)), negated, held=held),
            lambda: Fact(tree.Detection(Sign.PRESENCE, Noun(place="office")), negated, held=held),
            lambda: Fact(tree.Darkness(), negated),
            lambda: Fact(tree.Weather(self.pick([tree.Sky.RAIN, tree.Sky.SNOW, tree.Sky.FOG])), negated),
        )

    def event(self):
        state, door = self.state(), tree.Is(self.pick(DOORS[:2]), Status.OPEN)
        calendar = tree.Appointment(Noun("Family calendar"), self.pick(["", "Sitter"]))
        return self.one(
            lambda: state if state.held else replace(state, happens=True),
            lambda: Fact(tree.Detection(Sign.MOTION, Noun(place="garage"))),
            lambda: Fact(tree.Detection(Sign.SMOKE, Noun(quantity=Quantity.ANY))),
            lambda: Fact(tree.Is(*self.pick([(Noun("dryer"), Status.FINISHED), (SWITCHES[0], Status.OFFLINE)]))),
            lambda: Fact(tree.Press(Noun("nightstand button"), self.pick(list(tree.Stroke)))),
            lambda: Fact(
                tree.Is(*self.pick([(Noun("thermostat"), Status.CHANGED), (Noun("Pantry Timer"), Status.CANCELLED)]))
            ),
            lambda: Fact(tree.Scan(Noun("Pill Box"))),
            lambda: Fact(tree.Change(Noun("water pressure"), self.pick([-15.0, 5.0]), self.pick(SPANS), "psi")),
            lambda: Fact(calendar, self.maybe([True], False), happens=True),
            lambda: Fact(door, by=self.pick(list(tree.Cause))),
            lambda: Fact(door, times=3, within=self.maybe(SPANS)),
            lambda: Fact(door, held=self.pick(SPANS), in_total=True),
        )

    def hours(self):
        return tree.Hours(Time(Clock(self.pick([6, 11, 22]))), self.time(), self.maybe(DAYS, ()))

    def conditions(self):
        plain = self.some(
            lambda: self.one(self.state, self.state, lambda: tree.Either((self.state(), self.state()))), 0, 2
        )
        time = self.one(self.hours, lambda: tree.Weekdays(self.pick(DAYS)), lambda: tree.Season(1101, 315))
        return plain + self.maybe([(Fact(time),), (Fact(time, True),), (Fact(tree.Occasion.WORKDAY),)], ())

    def order(self):
        noun, actions = self.pick(ORDERS)
        return tree.Order(noun, actions, self.maybe(SPANS) if actions[0].verb is Verb.TURN_ON else 0)

    def message(self):
        values = [(each,) for each in (*tree.Detail, Noun("outdoor temperature"), tree.Appointment(day=1))]
        to = self.pick([(), (Group.ME,), (Group.EVERYONE,), (Group.ME, "Theo"), (Group.PRESENT,)])
        where = None if to else self.maybe([Noun("nursery speaker")], None)
        return tree.Message(to, self.pick(TEXTS), self.maybe(values, ()), self.maybe([True], False), where)

    def steps(self):
        fade = tree.Order(LIGHTS[0], (Action(Verb.TURN_OFF),), fade=600)
        duck = tree.Order(Noun("nursery speaker"), (replace(PERCENT, setting=Setting.VOLUME),), 60.0, restores=True)
        copies = [tree.Copy(Noun("thermostat"), Noun("Comfort Temperature")), tree.Copy(Noun("Last Dose"))]
        first = self.one(
            self.order, self.order, self.message, lambda: self.pick([tree.Flash(LIGHTS[0]), fade, duck, *copies])
        )
        buttons = (
            tree.Button("Do it", (self.order(),)),
            self.pick([tree.Button("No"), tree.Button("Later", snooze=600)]),
        )
        prompt = tree.Prompt(tree.Message((Group.ME,), self.pick(TEXTS)), buttons)
        prompt = self.maybe([replace(prompt, timeout=600, unanswered=(self.order(),))], prompt)
        return (first, *self.pick([(), (), (self.order(),), (tree.Delay(self.pick(SPANS)), self.message()), (prompt,)]))

    def whenever(self):
        stored = [Time(Noun("Toddler Wake Time"), -600), Time(tree.Landmark.ALARM, -1200)]
        triggers = self.one(
            lambda: self.some(self.event, 1, 2),
            lambda: (self.state(),),
            lambda: self.some(self.time, 1, 2),
            lambda: (self.time(), self.event()),
            lambda: (tree.Both((Fact(tree.Is(DOORS[0], Status.OPEN)), Fact(self.level()))),),
            lambda: (self.pick([tree.Interval(900), tree.Restart(), *stored]),),
        )
        forecasts = [Fact(tree.Weather(tree.Sky.RAIN, 1), True), Fact(tree.Appointment(Noun("Trash Pickup"), day=1))]
        conditions = self.maybe([(each,) for each in forecasts], ()) + self.conditions()
        return tree.Whenever(triggers, conditions, self.steps(), cooldown=self.maybe([1800, 86400]))

    def statement(self):
        switched = self.pick(LIGHTS + SWITCHES)
        order = tree.Order(switched, (Action(self.pick([Verb.TURN_ON, Verb.TURN_OFF])),))
        opens, closes = (Fact(tree.Is(DOORS[0], each), happens=True) for each in (Status.OPEN, Status.CLOSED))
        return self.one(
            self.whenever,
            self.whenever,
            self.whenever,
            lambda: tree.Whenever((opens,), (), (tree.Message((Group.ME,)),), (closes,), repeat=600),
            lambda: tree.Whenever((opens,), (), (tree.Order(switched, (Action(Verb.TURN_ON),)),), (closes,)),
            lambda: tree.Whenever((opens,), (), (replace(order, noun=self.pick(LIGHTS), restores=True),), (closes,)),
            lambda: tree.Whenever((self.pick([opens, closes]),), (self.state(),), (order,), after=self.pick(SPANS)),
            lambda: tree.Standing(order, (self.state(), *self.conditions()[-1:]), self.maybe([False], True)),
            lambda: tree.Ban(switched, Status.ON, self.conditions(), self.maybe(SPANS)),
            lambda: tree.Bound(tree.Level(Noun("thermostat"), 60.0, self.maybe([75.0], None), "°"), self.conditions()),
            lambda: tree.Bound(tree.Level(Noun("office temperature"), 65.0), self.conditions(), Noun("space heater")),
            lambda: tree.Exclusion(*SWITCHES[:2], self.conditions()),
        )

    def tree(self):
        return tree.Tree(self.some(self.statement, 1, 2))
