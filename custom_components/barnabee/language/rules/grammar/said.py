"""The pieces that the grammar finds in a passage, before they are put together as a tree."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import product

from ...meaning import Action, Verb
from .. import tree
from ..tree import Fact, Noun, Status

IT, THEM = Noun("it"), Noun("them")
OWNED = ("its ", "her ")
"""A name that starts with one of these belongs to something or somebody spoken of before."""
GAP = Noun("its gap")
"""The difference between two readings that were compared before."""
ANYWHERE = "anywhere"
"""A place that only widens a noun. It is gone from the tree."""
HOUSE, UNNAMED, OUTDOORS, THAT_ROOM = Noun("house"), Noun(), Noun("outside"), Noun(place=tree.HERE)
STATUS_AFTER = {
    **dict.fromkeys((Verb.TURN_ON, Verb.START, Verb.RUN), Status.ON),
    **dict.fromkeys((Verb.TURN_OFF, Verb.STOP), Status.OFF),
    **dict.fromkeys((Verb.OPEN, Verb.RAISE), Status.OPEN),
    **dict.fromkeys((Verb.CLOSE, Verb.LOWER), Status.CLOSED),
    Verb.LOCK: Status.LOCKED,
    Verb.UNLOCK: Status.UNLOCKED,
    Verb.ARM: Status.ARMED,
    Verb.DISARM: Status.DISARMED,
    Verb.PLAY: Status.PLAYING,
    Verb.PAUSE: Status.PAUSED,
    Verb.CLEAN: Status.CLEANING,
    Verb.DOCK: Status.DOCKED,
}


@dataclass(frozen=True, slots=True)
class Nouns:
    """Things joined by "and", or by "or"."""

    nouns: tuple[Noun, ...]
    either: bool = False


NO_NOUNS = Nouns(())


@dataclass(frozen=True, slots=True)
class People:
    """People joined by "and", or by "or". Each is a name, or a key of `group` in `nouns.yaml`."""

    whos: tuple[str, ...]
    either: bool = False


@dataclass(frozen=True, slots=True)
class Timing:
    """A phrase of time."""

    kind: str
    """A moment (at, restart), a stretch of the day, some days, or how often (daily, every, cooldown); or "then"."""
    start: tree.Time | None = None
    end: tree.Time | None = None
    name: str = ""
    """The part of the day, if it names one."""
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Bounds:
    """Numbers that a reading is compared with."""

    above: float | None = None
    below: float | None = None
    unit: str = ""
    measure: str = ""
    inclusive: bool = False
    outside: bool = False
    vague: bool = False
    """After "rises", it could be an amount and no level: "more than 5"."""


@dataclass(frozen=True, slots=True)
class Predicate:
    """What is said of a thing: a word, an option or some bounds, and how and where that is so."""

    word: str = ""
    option: str = ""
    bounds: Bounds | None = None
    negated: bool = False
    happens: bool = False
    held: float = 0
    by: tree.Cause | None = None
    where: Noun | None = None
    every: bool = False
    in_total: bool = False
    times: int = 0
    within: float = 0
    change: float = 0
    """By how much a reading rises. The bounds then give only its unit."""
    than: Noun | None = None
    """What a reading is compared with. The bounds then give only the side."""


ALONG_WITH = Predicate("active", happens=True)


@dataclass(frozen=True, slots=True)
class Pending:
    """A fact whose subject has yet to be found, such as "it is open"."""

    noun: Noun
    predicate: Predicate
    denied: bool = False
    bare: bool = False
    """It has not even an "it"."""


type Said = Fact | Pending
type Facts = tuple[tuple[Said, ...], ...]
"""All of these hold, and each is a choice."""


def stated(claim: tree.Claim, negated: bool = False, happens: bool = False) -> Facts:
    """Return one claim as facts."""
    return ((Fact(claim, negated, happens),),)


def pending(predicate: Predicate) -> Facts:
    """Return what is said of "it" as facts."""
    return ((Pending(IT, predicate),),)


def denied(facts: Facts) -> Facts:
    """Return the opposite of some facts."""
    flipped = [
        [
            replace(each, denied=not each.denied) if isinstance(each, Pending) else tree.opposite(each)
            for each in options
        ]
        for options in facts
    ]
    return tuple(product(*flipped))


@dataclass(frozen=True, slots=True)
class Term:
    """One circumstance: facts of which any will do, or a phrase of time."""

    marker: str = ""
    """when, if, while, after, until or unless; or with no facts, otherwise, breach or lapse."""
    said: tuple[Said, ...] = ()
    timing: Timing | None = None
    only: bool = False
    delay: float = 0
    link: str = ""
    """What joins it to the piece before. "also" is for the "and" within one circumstance."""
    leading: bool = False
    """It stands before its effect."""
    unmarked: bool = False
    """No word such as "when" leads it."""

    @property
    def facts(self) -> tuple[Fact, ...]:
        """Its facts, once each has its subject."""
        return tuple(each for each in self.said if isinstance(each, Fact))

    @property
    def kind(self) -> str:
        """The kind of its phrase of time, if it is one."""
        return self.timing.kind if self.timing else ""


class Mood(Enum):
    """How an effect was put."""

    ORDER = auto()
    """As in "turn it off"."""
    FRAGMENT = auto()
    """As in "lights off"."""
    STATE = auto()
    """As in "it should be off"."""
    KEEP = auto()
    """As in "keep it off"."""
    FORBID = auto()
    """As in "it must never be on". The actions are what is forbidden."""


@dataclass(frozen=True, slots=True)
class Note:
    """A message, or a part of one."""

    way: str = ""
    """phone, speak, or any."""
    to: tuple[str, ...] = ()
    text: str = ""
    values: tuple[tree.Value, ...] = ()
    urgent: bool = False
    where: Noun | None = None
    asks: bool = False
    of_it: bool = False
    """Its text starts with an "it" that is what set the rule off. The message has to name that."""


@dataclass(frozen=True, slots=True)
class Effect:
    """What is asked for. With no nouns or no actions, it takes them from what went before."""

    nouns: tuple[Noun, ...] = ()
    actions: tuple[Action, ...] = ()
    mood: Mood = Mood.ORDER
    note: Note | None = None
    bounds: Bounds | None = None
    """What a number is to be kept within."""
    using: Noun | None = None
    forbids: Fact | None = None
    """What should never be, where no device is asked to see to it."""
    flashes: bool = False
    source: Noun | None = None
    """What holds the value to copy."""
    label: str = ""
    """The words on the button that does it."""
    lasting: float = 0
    limit: float = 0
    delay: float = 0
    fade: float = 0
    flags: frozenset[str] = frozenset()
    """Words such as only, may, together, soft, bare, describes, borrowed, copies, button and unanswered."""
    link: str = ""

    def flagged(self, *flags: str) -> Effect:
        """Return it with more flags."""
        return replace(self, flags=self.flags.union(flags))


@dataclass(frozen=True, slots=True)
class Span:
    """A length of time, and what it is for: for, over, max, after or fade."""

    kind: str
    seconds: float


@dataclass(frozen=True, slots=True)
class Link:
    """A word or a mark that joins pieces."""

    word: str


@dataclass(frozen=True, slots=True)
class Flag:
    """A word that changes the effect before it."""

    word: str


@dataclass(frozen=True, slots=True)
class Narrowing:
    """A place or some exceptions, said apart from the noun that they belong to."""

    noun: Noun


@dataclass(frozen=True, slots=True)
class Topic:
    """What the rule is about, as in "Porch light: on at dusk"."""

    nouns: tuple[Noun, ...]


@dataclass(frozen=True, slots=True)
class Priority:
    """Which of two things wins, or loses."""

    noun: Noun
    wins: bool


@dataclass(frozen=True, slots=True)
class Remark:
    """Words that ask for nothing, such as a reason. A rule may point back to the things and times in them."""

    start: int
    end: int
    doubtful: bool = False
    """It could be a part of the rule that wasn't understood."""
    conditional: bool = False
    """It has an "if" or a "when"."""
    text: str = ""
    nouns: tuple[Noun, ...] = ()
    timings: tuple[Timing, ...] = ()


type Piece = Effect | Term | Span | Link | Flag | Note | Narrowing | Topic | Priority | Remark
