"""A house rule as it was said: when, only if, do, until. It holds no tokens and no entity ids.

The grammar, a model and the panel's builder all make trees. `plain.py` says one in words, and `policy/` turns one into
the form that runs. Spans are seconds, and Monday is 0.
"""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from ..meaning import Action, Clock

HERE = "that room"
"""As a place, the room that the rest of the statement is about."""
HOME = "home"


class Quantity(StrEnum):
    """How many of the things that fit a name are meant."""

    THE = auto()
    ANY = auto()
    EVERY = auto()


@dataclass(frozen=True, slots=True)
class Noun:
    """Some things, by name: "back door", "lights", "freezer temperature". With no name, everything or anything."""

    name: str = ""
    place: str = ""
    """An area or a floor, or `HERE`."""
    quantity: Quantity = Quantity.THE
    mine: bool = False
    besides: tuple[Noun, ...] = ()


class Group(StrEnum):
    """People who aren't named."""

    ME = "me"
    ANYONE = "anyone"
    EVERYONE = "everyone"
    FIRST = "the first person"
    ANYONE_ELSE = "anyone else"
    EVERYONE_ELSE = "everyone else"
    PRESENT = "whoever is home"
    OTHER = "the other one"
    """Of the people in the triggers, those who didn't set the rule off."""


type Who = Group | str
"""A group, a person's name, or a word such as "Dad"."""


class Status(StrEnum):
    """How a thing can be."""

    ON = auto()
    OFF = auto()
    OPEN = auto()
    CLOSED = auto()
    LOCKED = auto()
    UNLOCKED = auto()
    ARMED = auto()
    DISARMED = auto()
    TRIGGERED = auto()
    RUNNING = auto()
    STOPPED = auto()
    PLAYING = auto()
    PAUSED = auto()
    IDLE = auto()
    CLEANING = auto()
    DOCKED = auto()
    STUCK = auto()
    HEATING = auto()
    COOLING = auto()
    CHARGING = auto()
    PLUGGED_IN = "plugged in"
    OCCUPIED = auto()
    FINISHED = auto()
    CANCELLED = auto()
    CHANGED = auto()
    OFFLINE = auto()
    LOW = auto()
    HIGH = auto()
    HOT = auto()
    COLD = auto()
    FREEZING = auto()
    HUMID = auto()
    DRY = auto()
    WINDY = auto()


@dataclass(frozen=True, slots=True)
class Is:
    """A thing is open, running or offline."""

    noun: Noun
    status: Status
    least: int = 0
    """At least so many of the things are so at once."""


@dataclass(frozen=True, slots=True)
class Option:
    """A thing is set to one of its own choices."""

    noun: Noun
    option: str
    was: str = ""
    """It changes to that from this one."""


@dataclass(frozen=True, slots=True)
class Level:
    """A reading is above one number, below another, or both."""

    noun: Noun
    above: float | None = None
    below: float | None = None
    unit: str = ""
    """A symbol such as `%`, `°`, `°C` or `W`. With none, the number is in the sensor's own unit."""
    inclusive: bool = False
    plus: Noun | None = None
    """A second reading, which is added to the first."""


@dataclass(frozen=True, slots=True)
class Comparison:
    """One reading is above another, by more than a margin."""

    higher: Noun
    lower: Noun
    margin: float = 0
    unit: str = ""
    inclusive: bool = False


@dataclass(frozen=True, slots=True)
class Change:
    """A reading rises by an amount within a span. A negative amount is a fall."""

    noun: Noun
    amount: float
    within: float = 0
    unit: str = ""


class Sign(StrEnum):
    """What a sensor can detect."""

    MOTION = auto()
    PRESENCE = auto()
    WATER = auto()
    SMOKE = auto()
    CARBON_MONOXIDE = "carbon monoxide"
    GAS = auto()
    VIBRATION = auto()
    TAMPERING = auto()
    UNUSUAL = "something unusual"


@dataclass(frozen=True, slots=True)
class Detection:
    """Something is detected. The source is a place, or words of a sensor's name. With `ANY` and no name, anywhere."""

    sign: Sign
    source: Noun = Noun()


@dataclass(frozen=True, slots=True)
class Presence:
    """Somebody is at home, or in a zone. Negated, `ANYONE` is "nobody", and `EVERYONE` is "somebody is away"."""

    who: Who
    zone: str = HOME


class Stroke(StrEnum):
    """A kind of press."""

    SINGLE = auto()
    DOUBLE = auto()
    TRIPLE = auto()
    HOLD = auto()
    RELEASE = auto()


@dataclass(frozen=True, slots=True)
class Press:
    """A button or a doorbell is pressed."""

    noun: Noun
    stroke: Stroke = Stroke.SINGLE


@dataclass(frozen=True, slots=True)
class Scan:
    """A tag is scanned."""

    noun: Noun


@dataclass(frozen=True, slots=True)
class Darkness:
    """It is dark: by a place's light sensor if it has one, or else by the sun."""

    place: str = ""


class Sky(StrEnum):
    """A kind of weather."""

    RAIN = auto()
    SNOW = auto()
    SUN = auto()
    CLOUD = auto()
    THUNDER = auto()
    FOG = auto()
    FROST = auto()


@dataclass(frozen=True, slots=True)
class Weather:
    """The weather now, or the forecast for a day. Today is 0, and tomorrow 1."""

    sky: Sky
    day: int | None = None


class Occasion(StrEnum):
    """What a helper or a sensor may know of the household."""

    GUESTS = auto()
    ASLEEP = auto()
    HOLIDAY = auto()
    WORKDAY = auto()


@dataclass(frozen=True, slots=True)
class Appointment:
    """A calendar has an event whose title contains some words: now, or on a day. With no name, any calendar."""

    calendar: Noun = Noun()
    title: str = ""
    day: int | None = None


class Landmark(StrEnum):
    """A time of day that has a name. All but the first three have to be asked about."""

    SUNRISE = auto()
    SUNSET = auto()
    ALARM = "my alarm"
    BREAKFAST = "breakfast time"
    LUNCH = "lunchtime"
    DINNER = "dinner time"
    BEDTIME = auto()
    MORNING = "the morning"
    AFTERNOON = "the afternoon"
    EVENING = "the evening"


@dataclass(frozen=True, slots=True)
class Time:
    """A time of day, moved by an offset. A noun is a helper that holds the time, and an appointment its start."""

    base: Clock | Landmark | Noun | Appointment
    offset: float = 0


@dataclass(frozen=True, slots=True)
class Hours:
    """From one time until another. The days, if any, are those on which it starts."""

    start: Time
    end: Time
    days: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Weekdays:
    """Today is one of these days."""

    days: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Season:
    """Today, as month * 100 + day, is from the first to the last."""

    first: int
    last: int


type Claim = (
    Is
    | Option
    | Level
    | Comparison
    | Change
    | Detection
    | Presence
    | Press
    | Scan
    | Darkness
    | Weather
    | Occasion
    | Appointment
    | Hours
    | Weekdays
    | Season
)


class Cause(StrEnum):
    """What made a change."""

    HAND = "hand"
    APP = "the app"
    PERSON = "a person"
    AUTOMATION = "an automation"


@dataclass(frozen=True, slots=True)
class Fact:
    """A claim about the world, or its opposite."""

    claim: Claim
    negated: bool = False
    happens: bool = False
    """It is an event ("opens"), rather than how things are ("is open"). Only a trigger happens."""
    held: float = 0
    """It has been so for this long."""
    in_total: bool = False
    """The time is added up over the day."""
    by: Cause | None = None
    times: int = 0
    """It happens this many times, `within` a span."""
    within: float = 0


@dataclass(frozen=True, slots=True)
class Either:
    """A condition that any of some facts meets."""

    facts: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class Both:
    """A trigger that fires when the last of some facts comes true, whichever that is."""

    facts: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class Interval:
    """A trigger that fires all day long, at an interval."""

    seconds: float


@dataclass(frozen=True, slots=True)
class Restart:
    """A trigger that fires when Home Assistant starts."""


type Condition = Fact | Either
type Trigger = Fact | Both | Time | Interval | Restart


@dataclass(frozen=True, slots=True)
class Order:
    """Act on something. The actions are as the command grammar gives them, not yet fitted to a device."""

    noun: Noun
    actions: tuple[Action, ...]
    lasting: float = 0
    """Do the opposite after this long."""
    fade: float = 0
    """Take this long over the change."""
    restores: bool = False
    """In place of the opposite, put the thing back as it was."""


@dataclass(frozen=True, slots=True)
class Flash:
    """Flash a light."""

    noun: Noun


@dataclass(frozen=True, slots=True)
class Copy:
    """Set something to the value that another holds. With no source, to the present date and time."""

    noun: Noun
    source: Noun | None = None


class Detail(StrEnum):
    """A live value that needs no name."""

    WHICH = "which one"
    ROOM = "which room"
    READING = "the reading"
    TIME = "the time"
    PEOPLE = "who is home"
    FORECAST = "today's forecast"
    TOMORROW = "tomorrow's forecast"


type Value = Detail | Noun | Appointment
"""A noun stands for its reading or state, and an appointment for the titles of the events that fit it."""


@dataclass(frozen=True, slots=True)
class Message:
    """Send a notification, or with nobody to send it to, speak. With no text and no values, it tells what happened."""

    to: tuple[Who, ...] = ()
    text: str = ""
    values: tuple[Value, ...] = ()
    urgent: bool = False
    where: Noun | None = None
    """The room or the speaker, if it is spoken."""


@dataclass(frozen=True, slots=True)
class Button:
    """An answer on a phone."""

    label: str
    orders: tuple[Order, ...] = ()
    snooze: float = 0
    """Ask again after this long."""


@dataclass(frozen=True, slots=True)
class Prompt:
    """Send a notification with buttons. It is the last step."""

    message: Message
    buttons: tuple[Button, ...]
    timeout: float = 0
    unanswered: tuple[Order, ...] = ()


@dataclass(frozen=True, slots=True)
class Delay:
    """Wait."""

    seconds: float


type Step = Order | Flash | Copy | Message | Prompt | Delay


@dataclass(frozen=True, slots=True)
class Whenever:
    """When any trigger fires, if all the conditions hold, take the steps."""

    triggers: tuple[Trigger, ...]
    conditions: tuple[Condition, ...] = ()
    steps: tuple[Step, ...] = ()
    until: tuple[Fact | Time, ...] = ()
    """Any of these ends what the steps began, or ends the repeats."""
    repeat: float = 0
    cooldown: float = 0
    """At most once in this long. A day means once on each date."""
    each_room: bool = False
    """It applies to each room by itself, with `HERE` as that room."""
    after: float = 0
    """The conditions are tested, and the steps taken, this long after the trigger."""

    @property
    def puts_back(self) -> bool:
        """Whether its end puts things back as they were."""
        orders = (each for each in self.steps if isinstance(each, Order))
        return bool(self.until) and any(each.restores and not each.lasting for each in orders)


@dataclass(frozen=True, slots=True)
class Standing:
    """While the conditions hold, keep something as an order leaves it. What was switched on goes off afterwards."""

    order: Order
    conditions: tuple[Condition, ...] = ()
    firm: bool = True
    """False for a schedule, which people may overrule."""


@dataclass(frozen=True, slots=True)
class Ban:
    """While the conditions hold, never let something be on, open or unlocked, or not for longer than a limit."""

    noun: Noun
    status: Status
    conditions: tuple[Condition, ...] = ()
    limit: float = 0


@dataclass(frozen=True, slots=True)
class Bound:
    """While the conditions hold, keep a setting or a reading within a level, perhaps by switching a device."""

    level: Level
    conditions: tuple[Condition, ...] = ()
    using: Noun | None = None


@dataclass(frozen=True, slots=True)
class Exclusion:
    """Never let two things be on together. Which of them gives way has to be asked."""

    first: Noun
    second: Noun
    conditions: tuple[Condition, ...] = ()


type Statement = Whenever | Standing | Ban | Bound | Exclusion


@dataclass(frozen=True, slots=True)
class Tree:
    """A house rule. Each statement is one sentence of the plain language."""

    statements: tuple[Statement, ...]


def opposite(fact: Fact) -> Fact:
    """Return the fact that holds when this one doesn't. A level with one side is turned round, not negated."""
    if isinstance(level := fact.claim, Level) and not fact.negated and None in (level.above, level.below):
        return replace(fact, claim=replace(level, above=level.below, below=level.above, inclusive=not level.inclusive))
    return replace(fact, negated=not fact.negated)
