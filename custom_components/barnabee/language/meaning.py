"""The meaning types that spoken commands, delayed commands and house rules share."""

from dataclasses import dataclass
from enum import StrEnum, auto

from .times.types import Clock as Clock
from .times.types import Period as Period
from .times.types import When as When


class Verb(StrEnum):
    """What to do to a thing."""

    TURN_ON = auto()
    TURN_OFF = auto()
    TOGGLE = auto()
    OPEN = auto()
    CLOSE = auto()
    START = auto()
    """For all but a timer, it becomes TURN_ON, PLAY, CLEAN or RUN."""
    STOP = auto()
    LOCK = auto()
    UNLOCK = auto()
    UNLATCH = auto()
    ARM = auto()
    """The value is home, away, night or vacation; away when it is None."""
    DISARM = auto()
    PLAY = auto()
    PAUSE = auto()
    NEXT = auto()
    PREVIOUS = auto()
    MUTE = auto()
    UNMUTE = auto()
    CLEAN = auto()
    DOCK = auto()
    LOCATE = auto()
    RUN = auto()
    """A scene, script or button."""
    RESET = auto()
    INSTALL = auto()
    SET = auto()
    """With no value, the value is still to be asked for."""
    RAISE = auto()
    """By the value, or by a usual step when it is None."""
    LOWER = auto()
    SCALE = auto()
    """Multiply by the value: "half as bright"."""
    ADD_ITEM = auto()
    REMOVE_ITEM = auto()
    COMPLETE_ITEM = auto()


class Setting(StrEnum):
    """What SET, RAISE, LOWER and SCALE change. Levels run from 0 to 100."""

    BRIGHTNESS = auto()
    COLOUR = auto()
    """A CSS colour name."""
    WARMTH = auto()
    """Colour temperature in kelvin. RAISE makes the light warmer, which is fewer kelvin."""
    EFFECT = auto()
    TEMPERATURE = auto()
    HEAT_TO = auto()
    """The low end of a thermostat's range. While it keeps one temperature, it is that."""
    COOL_TO = auto()
    RANGE = auto()
    """Both ends, as "68 to 74"."""
    HUMIDITY = auto()
    VOLUME = auto()
    SPEED = auto()
    FAN_MODE = auto()
    """A speed that is picked by name, as a thermostat's fan or a vacuum has."""
    DIRECTION = auto()
    SWING = auto()
    HORIZONTAL_SWING = auto()
    POSITION = auto()
    TILT = auto()
    OSCILLATION = auto()
    """1 or 0, as are the next two."""
    SHUFFLE = auto()
    AWAY = auto()
    REPEAT = auto()
    """Off, all or one."""
    MODE = auto()
    """A mode, option, source or preset, by name. As spoken, it may be any of the thing's choices."""
    PRESET = auto()
    SOURCE = auto()
    SOUND_MODE = auto()
    ACTIVITY = auto()
    VALUE = auto()
    """The value of a number or a counter."""
    DURATION = auto()
    """In seconds."""
    MOMENT = auto()
    """A time of day, a day or both, in words or in ISO form."""
    TEXT = auto()
    MEDIA = auto()
    """Something that a player's search found."""
    GROUP = auto()
    """The ids of the players that are to join this one. With none, it leaves its group."""
    QUEUE = auto()
    """The id of the player whose queue this one takes over."""
    PROGRESS = auto()
    """How far a track has got, in seconds."""
    MOTION_DETECTION = auto()
    """1 or 0."""


class Unit(StrEnum):
    """The unit that was said with a number."""

    PERCENT = auto()
    DEGREES = auto()
    CELSIUS = auto()
    FAHRENHEIT = auto()
    KELVIN = auto()
    SECONDS = auto()
    """A length of time, for a number that holds one in a unit of its own."""
    LEVEL = auto()
    """A word such as "full" or "low", as a percentage of the thing's range."""
    STEP = auto()
    """A number of usual steps: "a bit" is one, and "a lot" two."""
    MARK = auto()
    """Only as spoken: a bare number up to ten, which may be out of ten or out of a hundred."""


@dataclass(frozen=True, slots=True)
class Action:
    """Something to do. As spoken it may be vague ("turn it down"); `fit` makes it exact for one thing."""

    verb: Verb
    setting: Setting | None = None
    value: float | str | None = None
    unit: Unit | None = None


@dataclass(frozen=True, slots=True)
class Target:
    """A noun phrase, not yet matched to the home."""

    words: tuple[str, ...] = ()
    """Its name, kind and place words, in canonical form."""
    place: tuple[str, ...] = ()
    """The words after "in", which can only be a place."""
    text: str = ""
    """As it was said, for replies."""
    plural: bool = False
    every: bool = False
    """With "all", "every", "both" or "any"; with no words, "everything"."""
    pronoun: bool = False
    here: bool = False
    this_floor: bool = False
    """With `here`: the speaker's floor, and not only the room."""
    there: bool = False
    """In the room that was last spoken of."""
    theirs: bool = False
    """With "his", "her" or "their", so it need not be in the speaker's room."""
    everywhere: bool = False
    guessed: bool = False
    """A word was taken for another that sounds like it."""
    bare: bool = False
    """With no "the", so it may share the room of the one before: "the bedroom light and fan"."""
    other: bool = False
    """As in "the other one"."""
    headless: bool = False
    """As in "the upstairs one": the noun is that of an earlier target."""

    @property
    def is_named(self) -> bool:
        """Whether it has any words to match."""
        return bool(self.words or self.place)


class Naming(StrEnum):
    """How surely the words picked the things. The gate asks before it opens the house on anything but the first two."""

    EXACT = auto()
    PICKED = auto()
    """In answer to "which?"."""
    GUESSED = auto()
    PRONOUN = auto()
    GROUP = auto()
    EVERYTHING = auto()
    MODEL = auto()


@dataclass(frozen=True, slots=True)
class Command:
    """Actions on some targets. With no target, the action and the speaker's room decide."""

    actions: tuple[Action, ...]
    targets: tuple[Target, ...] = ()
    excepted: tuple[Target, ...] = ()
    when: When | None = None
    until: When | None = None
    """When to put things back: "for ten minutes", "until 7"."""
    tentative: bool = False
    """Implied, or said with no verb. Never enough to open the house at once."""
    has_verb: bool = True


class Ask(StrEnum):
    """What a question wants to know."""

    STATUS = auto()
    """How something is: its state, or the reading that `measure` names."""
    WHETHER = auto()
    WHICH = auto()
    COUNT = auto()
    WHERE = auto()
    WHO = auto()
    """Who is home or away."""
    WHEN = auto()
    """When something last changed."""
    WHY = auto()
    HOW_LONG = auto()
    PLAYING = auto()
    EXTREME = auto()
    """Which room has the most or, if `text` says so, the least of a measure."""


@dataclass(frozen=True, slots=True)
class Question:
    """A question about the home."""

    ask: Ask
    target: Target | None = None
    state: str | None = None
    """A value of the role `state` in questions.yaml."""
    measure: str | None = None
    """A value of the role `measure` there."""
    any: bool = False
    """It asks whether any is so, not whether all are."""
    negated: bool = False
    period: Period | None = None
    text: str = ""


class Act(StrEnum):
    """A turn that is about the conversation itself."""

    YES = auto()
    NO = auto()
    DROP = auto()
    """As in "never mind": it calls off what is still to come."""
    CANCEL = auto()
    """As in "scratch that": it also takes back what was just done."""
    UNDO = auto()
    AGAIN = auto()
    REPEAT = auto()
    THANKS = auto()
    HELLO = auto()
    BYE = auto()
    HELP = auto()
    LEAVE = auto()
    """Something is not to be done: "don't unlock the door"."""
    LIST_SCHEDULED = auto()


@dataclass(frozen=True, slots=True)
class Unschedule:
    """Cancel scheduled commands: those on a target, all, or the latest."""

    target: Target | None = None
    every: bool = False


type Part = Command | Question | Act | Unschedule


@dataclass(frozen=True, slots=True)
class Utterance:
    """All that was understood of one turn. A command with no actions leans on the turn before: "and the hall too"."""

    parts: tuple[Part, ...] = ()
    unread: str = ""
    """The words that were not accounted for. While there are any, the parts are not to be acted on, unless..."""
    detachable: bool = False
    """...those words are plainly a request of their own, with no bearing on the parts."""
    mends: bool = False
    """It corrects the turn before: "no, the porch light"."""
    continues: bool = False
    """It adds to the turn before: "and the hall"."""
