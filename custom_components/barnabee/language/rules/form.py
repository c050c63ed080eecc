"""The typed form of a house rule. Times are local, spans are seconds, and things are entity ids.

An entity is *offline* when it is missing, `unavailable` or `unknown`. `lower` turns a rule into plain reactions,
which the rulebook writes as automations.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from pydantic import ConfigDict, computed_field, model_validator

from ..meaning import Action

OFFLINE = ("unavailable", "unknown")
DAY = 86400
WET = ("rainy", "pouring", "lightning-rainy", "snowy-rainy", "hail")
"""The weather conditions that mean rain."""
NOW = "now"
"""The value that sets an `input_datetime` to the present moment."""


class Node:
    """A piece of a rule. Stored, it names its class under "type", which tells the members of a union apart."""

    __slots__ = ()
    __pydantic_config__ = ConfigDict(allow_inf_nan=False)

    @computed_field(alias="type")
    def _type(self) -> str:
        return type(self).__name__

    @model_validator(mode="before")
    @classmethod
    def _is_of_this_class(cls, data: Any) -> Any:
        if isinstance(data, dict) and data.get("type") != cls.__name__:
            raise ValueError(f"is no {cls.__name__}")
        if isinstance(data, dict) and (unknown := data.keys() - {"type", *cls.__annotations__}):
            raise ValueError(f"has no field {min(unknown)!r}")
        return data


@dataclass(frozen=True, slots=True)
class Reading(Node):
    """The present state of an entity, or one of its attributes. A message says it in words, or with its unit."""

    entity: str
    attribute: str | None = None


@dataclass(frozen=True, slots=True)
class OneOf(Node):
    """A value among these; when negated, a value that is neither among these nor offline."""

    states: tuple[str, ...]
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Range(Node):
    """A number strictly between the bounds that are given, in the entity's own unit."""

    above: int | float | None = None
    below: int | float | None = None


@dataclass(frozen=True, slots=True)
class State(Node):
    """The state, or an attribute, of any or every one of some entities matches."""

    entities: tuple[str, ...]
    match: OneOf | Range
    attribute: str | None = None
    every: bool = False
    unchanged: float = 0
    """The entity's `last_changed` must also be at least this long ago. Not for use in a trigger."""
    minus: Reading | None = None
    """Match the difference from this reading, so "cooler outside than in" is a range below 0. Not for
    use with `unchanged`, nor with a trigger's `was` and `was_for`."""
    adds: bool = False
    """Match the sum of the two readings, in place of their difference."""


@dataclass(frozen=True, slots=True)
class Moment(Node):
    """A time of day: seconds after midnight, or after (negative: before) `sunrise` or `sunset`."""

    seconds: int = 0
    sun: str | None = None


@dataclass(frozen=True, slots=True)
class Between(Node):
    """From today's start, inclusive, and before today's end. If it `wraps`: from the start, or before the end."""

    start: Moment
    end: Moment
    days: tuple[int, ...] = ()
    """The weekdays on which it starts, with Monday as 0; empty for all. Friday night includes 01:00 on Saturday."""

    @property
    def wraps(self) -> bool:
        """Whether it crosses midnight. "From sunset to 21:00" never does: in high summer it is empty."""
        if self.end == Moment():
            return True
        if self.start.sun == self.end.sun:
            return self.start.seconds >= self.end.seconds
        late = [each.sun == "sunset" if each.sun else each.seconds >= DAY // 2 for each in (self.start, self.end)]
        return late[0] and not late[1]


@dataclass(frozen=True, slots=True)
class During(Node):
    """From one clock time to another, across midnight if need be. Either may be the entity that holds the time."""

    start: Moment | str
    end: Moment | str


@dataclass(frozen=True, slots=True)
class Days(Node):
    """Today is one of these weekdays. Monday is 0."""

    days: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Dates(Node):
    """Today, as month * 100 + day, is from the first to the last, inclusive. It may cross the new year."""

    first: int
    last: int


@dataclass(frozen=True, slots=True)
class Forecast(Node):
    """A field of the forecast matches: for a day, where today is 0, or for any of the next few `hours`."""

    entity: str
    match: OneOf | Range
    field: str = "condition"
    day: int = 0
    hours: int = 0
    negated: bool = False
    """It doesn't match, or there is no forecast."""


@dataclass(frozen=True, slots=True)
class Booked(Node):
    """A calendar has an event with these words in its title: on a day, where today is 0, or with None right now."""

    entity: str
    day: int | None = 0
    words: str = ""
    negated: bool = False


@dataclass(frozen=True, slots=True)
class AnyOf(Node):
    """At least one condition holds."""

    conditions: tuple[Condition, ...]


@dataclass(frozen=True, slots=True)
class AllOf(Node):
    """Every condition holds."""

    conditions: tuple[Condition, ...]


type Leaf = State | Between | During | Days | Dates | Forecast | Booked
type Condition = Leaf | AnyOf | AllOf


class Source(StrEnum):
    """Who made a change."""

    HAND = auto()
    """Somebody at the device, or anything else outside Home Assistant."""
    APP = auto()
    """A user of Home Assistant."""
    AUTOMATION = auto()


@dataclass(frozen=True, slots=True)
class Becomes(Node):
    """Fires when a state goes from false to true and has then stayed true for `held`.

    Each entity is watched by itself, unless `state.every`. What is true when the automation loads must first become
    false. The other fields judge the value that the entity had just before the change that made it true.
    """

    state: State
    held: float = 0
    returning: bool = False
    """Whether the entity may have been offline."""
    was: OneOf | Range | None = None
    was_for: float = 0
    """The least time between the earlier state's `last_changed` and the change."""
    together: bool = False
    """Watch the entities as one, as `state.every` does: it fires for the first of them only."""
    by: tuple[Source, ...] = ()
    """Who must have made the change; empty for anybody."""


@dataclass(frozen=True, slots=True)
class Changes(Node):
    """Fires on each change of state, as when a button is pressed, but not from `unavailable` nor to offline."""

    entities: tuple[str, ...]
    kinds: tuple[str, ...] = ()
    """The event types that count, such as `double`; empty for all."""
    attribute: str | None = None
    """Watch this in place of the state. It must have a value before and after."""
    by: tuple[Source, ...] = ()
    held: float = 0
    """Fire only when no other change has followed for this long."""


@dataclass(frozen=True, slots=True)
class Pressed(Node):
    """Fires on one of a device's own triggers, for a remote that has no entity."""

    name: str
    config: tuple[tuple[str, str | int], ...]
    """The trigger as its integration lists it."""


@dataclass(frozen=True, slots=True)
class TimerEnds(Node):
    """Fires when a timer helper runs out, or else when it is cancelled."""

    entities: tuple[str, ...]
    cancelled: bool = False


@dataclass(frozen=True, slots=True)
class At(Node):
    """Fires every day at a moment."""

    moment: Moment


@dataclass(frozen=True, slots=True)
class AtTimeOf(Node):
    """Fires at the time that a helper or a timestamp sensor holds, or this long after (negative: before) it."""

    entity: str
    offset: int = 0


@dataclass(frozen=True, slots=True)
class CalendarEvent(Node):
    """Fires when an event with these words in its title starts or ends, or this long after (negative: before)."""

    entity: str
    end: bool = False
    offset: int = 0
    words: str = ""


@dataclass(frozen=True, slots=True)
class Every(Node):
    """Fires at each multiple of a span after midnight. It is whole minutes that divide an hour, or hours a day."""

    seconds: int


@dataclass(frozen=True, slots=True)
class Startup(Node):
    """Fires when Home Assistant has started, and after each reload of automations, including the first."""


@dataclass(frozen=True, slots=True)
class Situation(Node):
    """Fires on a `barnabee_situation` event of at least this severity, in any of these areas if some are given."""

    severity: float = 0.4
    areas: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Moves(Node):
    """Fires when a reading has risen (negative: fallen) by at least so much within a span, once in each such span."""

    reading: Reading
    by: float
    within: float


@dataclass(frozen=True, slots=True)
class Recurs(Node):
    """Fires when another trigger's firings within a span, or with 0 since midnight, reach a number."""

    trigger: Instant
    times: int
    within: float = 0


@dataclass(frozen=True, slots=True)
class Totals(Node):
    """Fires when a state has been true for this long in all since midnight, and whenever it is again that day."""

    state: State
    seconds: float


type Instant = Becomes | Changes | Pressed | TimerEnds | At | AtTimeOf | CalendarEvent | Every | Startup | Situation
"""A trigger that Home Assistant has."""
type Tally = Moves | Recurs | Totals
"""A trigger that needs an automation of its own to keep count."""
type Trigger = Instant | Tally


class Detail(StrEnum):
    """What a message can say about the cause of a run."""

    NAME = auto()
    VALUE = auto()
    ROOM = auto()
    EVENT = auto()
    """The title of the calendar's event."""
    NEWS = auto()
    """All that a message with no words would say."""


@dataclass(frozen=True, slots=True)
class Cause(Node):
    """In a message, something about what fired the trigger."""

    detail: Detail = Detail.NAME


@dataclass(frozen=True, slots=True)
class Matching(Node):
    """In a message, the names of those entities that pass a test by themselves."""

    state: State


@dataclass(frozen=True, slots=True)
class Agenda(Node):
    """In a message, a calendar's events on a day, where today is 0, or the open items of a to-do list."""

    entity: str
    day: int = 0
    words: str = ""


@dataclass(frozen=True, slots=True)
class Outlook(Node):
    """In a message, the forecast for a day, where today is 0, or for the next few `hours`."""

    entity: str
    day: int = 0
    hours: int = 0


@dataclass(frozen=True, slots=True)
class TimeNow(Node):
    """In a message, the time of day."""


type Part = str | Reading | Cause | Matching | Agenda | Outlook | TimeNow


@dataclass(frozen=True, slots=True)
class Do(Node):
    """Act on some entities. The action is exact, as `fit` leaves it."""

    entities: tuple[str, ...]
    action: Action
    lasting: float = 0
    """Do the opposite after this long. `lower` spells that out, and leaves 0 here."""
    only: State | None = None
    """Act on just those of the entities that pass this by themselves; on none, do nothing."""
    fade: float = 0
    """Take this long to reach the brightness or the volume."""
    value_of: Reading | None = None
    """Where the action's value comes from when the step is taken."""
    restores: bool = False
    """With `lasting`: put things back as they were. Without: this is that step. It sets the value that each entity had
    when the run began, or takes its verb only for those that were so then."""


@dataclass(frozen=True, slots=True)
class Tell(Node):
    """Send a notification, or speak. The text is never a template. With nothing to say, it tells what happened."""

    text: str
    services: tuple[str, ...] = ()
    """Actions such as `notify.mobile_app_pixel` or `persistent_notification.create`. With none, it is spoken."""
    urgent: bool = False
    area: str | None = None
    named: bool = False
    """The text follows the name of the entity that fired the trigger: "is low"."""
    summary: bool = False
    """Say the summary of the situation that fired the trigger, in place of the text."""
    parts: tuple[Part, ...] = ()
    """What follows the text, with no spaces added."""


@dataclass(frozen=True, slots=True)
class Wait(Node):
    """Pause."""

    seconds: float


@dataclass(frozen=True, slots=True)
class WaitUntil(Node):
    """Go on as soon as a state is true, at once if it is already. After the timeout, if any, end the run."""

    state: State
    timeout: float = 0


@dataclass(frozen=True, slots=True)
class Check(Node):
    """End the run unless a condition holds."""

    condition: Condition


@dataclass(frozen=True, slots=True)
class Repeat(Node):
    """As long as a condition holds: take the steps, then pause."""

    condition: Condition
    steps: tuple[Do | Tell, ...]
    pause: float


@dataclass(frozen=True, slots=True)
class If(Node):
    """Take some steps or others, and then go on."""

    condition: Condition
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()


@dataclass(frozen=True, slots=True)
class Button(Node):
    """An answer on a phone."""

    title: str
    steps: tuple[Step, ...] = ()
    snooze: float = 0
    """Ask again after this long."""


@dataclass(frozen=True, slots=True)
class Prompt(Node):
    """Ask on phones, and take the steps of the first button that is tapped. It works once, for the run that asked."""

    tell: Tell
    buttons: tuple[Button, ...]
    timeout: float = 0
    """How long the buttons work; 0 for the usual time."""
    otherwise: tuple[Step, ...] = ()
    """What to do when that time has passed with no answer."""


@dataclass(frozen=True, slots=True)
class Proceed(Node):
    """Hand the run over to another of the rule's automations. No reader of rules makes these."""

    stage: int


type Step = Do | Tell | Wait | WaitUntil | Check | Repeat | If | Prompt | Proceed


class Overlap(StrEnum):
    """What a trigger whose conditions hold does to a run that is still waiting."""

    PARALLEL = auto()
    RESTART = auto()


@dataclass(frozen=True, slots=True)
class Reaction(Node):
    """Each time that a trigger fires while all the conditions hold, take the steps in order."""

    triggers: tuple[Trigger, ...]
    conditions: tuple[Condition, ...] = ()
    steps: tuple[Step, ...] = ()
    overlap: Overlap = Overlap.PARALLEL
    cooldown: float = 0
    """Don't run until this long after the start of the last run."""
    daily: bool = False
    """Don't run twice on one date."""


@dataclass(frozen=True, slots=True)
class Keep(Node):
    """A standing rule: while the conditions hold, each entity that is in breach gets the action."""

    breach: State
    action: Action
    conditions: tuple[Condition, ...] = ()
    grace: float = 0
    """How long a new breach is let be. One that is there when the conditions begin is mended at once."""
    limit: bool = False
    """The grace is a time limit ("on for no more than 30 minutes"), which every breach gets in full."""
    insists: bool = True
    """False for a schedule, which acts when the conditions begin but lets people overrule it."""
    afterwards: Action | None = None
    """What to do when the conditions end."""
    ready: State | None = None
    """What the action waits for, such as the door being closed."""


@dataclass(frozen=True, slots=True)
class OpenSet(Node):
    """Words that take in whatever fits them, such as "any leak sensor", and what fitted when they were read."""

    words: str
    entities: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Rule(Node):
    """A house rule, understood."""

    parts: tuple[Reaction | Keep, ...]
    assumptions: tuple[str, ...] = ()
    open_sets: tuple[OpenSet, ...] = ()


@dataclass(frozen=True, slots=True)
class Choice:
    """A candidate answer. Pass `{question.key: choice.value}` back to `read_rule`."""

    value: str
    label: str


@dataclass(frozen=True, slots=True)
class Question:
    """Why a rule can't become an automation yet. With no choices, the rule or the home has to change."""

    key: str
    """The same for the same doubt, in any rule: "which:lamp"."""
    text: str
    choices: tuple[Choice, ...] = ()
    unread: bool = False
    """The wording was not understood, so a model may do better. Otherwise the doubt is about the home."""
    needs: str | None = None
    """What an integration could supply: `phone`, `person` or `weather`."""
