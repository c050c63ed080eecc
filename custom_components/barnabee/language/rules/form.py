"""The typed form of a house rule. Times are local, spans are seconds, and things are entity ids.

An entity is *offline* when it is missing, `unavailable` or `unknown`. `lower` turns a rule into plain reactions,
and each of those is one automation.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from ..meaning import Action

OFFLINE = ("unavailable", "unknown")
DAY = 86400


@dataclass(frozen=True, slots=True)
class OneOf:
    """A value among these; when negated, a value that is neither among these nor offline."""

    states: tuple[str, ...]
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Range:
    """A number strictly between the bounds that are given, in the entity's own unit."""

    above: float | None = None
    below: float | None = None


@dataclass(frozen=True, slots=True)
class State:
    """The state, or an attribute, of any or every one of some entities matches."""

    entities: tuple[str, ...]
    match: OneOf | Range
    attribute: str | None = None
    every: bool = False
    unchanged: float = 0
    """The entity's `last_changed` must also be at least this long ago. Not for use in a trigger."""


@dataclass(frozen=True, slots=True)
class Moment:
    """A time of day: seconds after midnight, or after (negative: before) `sunrise` or `sunset`."""

    seconds: int = 0
    sun: str | None = None


@dataclass(frozen=True, slots=True)
class Between:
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
class Days:
    """Today is one of these weekdays. Monday is 0."""

    days: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Dates:
    """Today, as month * 100 + day, is from the first to the last, inclusive. It may cross the new year."""

    first: int
    last: int


@dataclass(frozen=True, slots=True)
class AnyOf:
    """At least one condition holds."""

    conditions: tuple[Condition, ...]


@dataclass(frozen=True, slots=True)
class AllOf:
    """Every condition holds."""

    conditions: tuple[Condition, ...]


type Condition = State | Between | Days | Dates | AnyOf | AllOf


@dataclass(frozen=True, slots=True)
class Becomes:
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


@dataclass(frozen=True, slots=True)
class Changes:
    """Fires on each change of state, as when a button is pressed, but not from `unavailable` nor to offline."""

    entities: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class At:
    """Fires every day at a moment."""

    moment: Moment


@dataclass(frozen=True, slots=True)
class Every:
    """Fires at each multiple of a span after midnight. It is whole minutes that divide an hour, or hours a day."""

    seconds: int


@dataclass(frozen=True, slots=True)
class Startup:
    """Fires when Home Assistant has started, and after each reload of automations, including the first."""


@dataclass(frozen=True, slots=True)
class Situation:
    """Fires on a `barnabee_situation` event of at least this severity, in any of these areas if some are given."""

    severity: float = 0.4
    areas: tuple[str, ...] = ()


type Trigger = Becomes | Changes | At | Every | Startup | Situation


@dataclass(frozen=True, slots=True)
class Do:
    """Act on some entities. The action is exact, as `fit` leaves it."""

    entities: tuple[str, ...]
    action: Action
    lasting: float = 0
    """Do the opposite after this long. `lower` spells that out, and leaves 0 here."""
    only: State | None = None
    """Act on just those of the entities that pass this by themselves; on none, do nothing."""


@dataclass(frozen=True, slots=True)
class Tell:
    """Send a notification, or speak. The text is never a template."""

    text: str
    services: tuple[str, ...] = ()
    """Actions such as `notify.mobile_app_pixel` or `persistent_notification.create`. With none, it is spoken."""
    urgent: bool = False
    area: str | None = None
    named: bool = False
    """The text follows the name of the entity that fired the trigger: "is low"."""
    summary: bool = False
    """Say the summary of the situation that fired the trigger, in place of the text."""


@dataclass(frozen=True, slots=True)
class Wait:
    """Pause."""

    seconds: float


@dataclass(frozen=True, slots=True)
class WaitUntil:
    """Go on as soon as a state is true, at once if it is already. After the timeout, if any, end the run."""

    state: State
    timeout: float = 0


@dataclass(frozen=True, slots=True)
class Check:
    """End the run unless a condition holds."""

    condition: Condition


@dataclass(frozen=True, slots=True)
class Repeat:
    """As long as a condition holds: take the steps, then pause."""

    condition: Condition
    steps: tuple[Do | Tell, ...]
    pause: float


type Step = Do | Tell | Wait | WaitUntil | Check | Repeat


class Overlap(StrEnum):
    """What a trigger whose conditions hold does to a run that is still waiting."""

    PARALLEL = auto()
    RESTART = auto()


@dataclass(frozen=True, slots=True)
class Reaction:
    """Each time that a trigger fires while all the conditions hold, take the steps in order."""

    triggers: tuple[Trigger, ...]
    conditions: tuple[Condition, ...] = ()
    steps: tuple[Step, ...] = ()
    overlap: Overlap = Overlap.PARALLEL
    cooldown: float = 0
    """Don't run until this long after the start of the last run."""
    daily: bool = False
    """Don't run twice on one date."""
    resume: tuple[Step, ...] = ()
    """Set by `lower`. Taken instead of the steps, whatever the conditions, when a timer may have been lost: at
    start-up, and when a reload replaces an automation that has run before. A rehearsal never takes them."""


@dataclass(frozen=True, slots=True)
class Keep:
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
class OpenSet:
    """Words that take in whatever fits them, such as "any leak sensor", and what fitted when they were read."""

    words: str
    entities: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Rule:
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
