"""What comes of comparing the rulebook with the home."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from difflib import unified_diff
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any

from ..language.rules.form import Choice, Rule
from ..language.rules.outcome import Lack, Offer
from .document.passages import Passage
from .document.wording import digest

if TYPE_CHECKING:
    from ..language.rules.tree import Tree


class Target(StrEnum):
    """What an edit changes. Each comment gives the edit's name, and its value."""

    AUTOMATIONS = auto()  # A rule's id; the YAML of its automations.
    RUNNING = auto()  # An automation's entity id; "on" or "off".
    INCLUDE = auto()  # The included file; True.
    PASSAGE = auto()  # A passage's text; the heading to add it under.
    LINES = auto()  # The number of their first line; some whole lines of the rulebook.
    FLOOR = auto()  # Its name; {"level": ...}.
    AREA = auto()  # Its name; True.
    AREA_FLOOR = auto()  # The area's name; the floor's name.
    DEVICE_AREA = auto()  # The device's id; the area's name.
    ENTITY_AREA = auto()  # The entity's id; the area's name.
    PERSON = auto()  # The name; True.
    SETTING = auto()  # A key of the core configuration; its value.
    # The rest are sections of the ledger.
    APPROVED = auto()  # A rule's id; what was approved.
    DISMISSED = auto()  # A mark; the key of its passage.
    ANSWER = auto()  # A question's key, alone or after a passage's key; the chosen value.
    LINK = auto()  # A passage's key; the key of the automation that it describes.
    DRAFT = auto()  # A passage's key; its text and room, and who spoke it.
    REPLACES = auto()  # The key of a passage that isn't approved; the id of the rule that it is an edit of, or "".
    OPENING = auto()  # A rule's id; the entities by which it may open the house.
    REGISTERED = auto()  # The id of an entity that a rule uses; its id in the entity registry.


def is_shared(question_key: str) -> bool:
    """Say whether an answer serves other passages too. One about a name does; a time or a level belongs to its rule."""
    return question_key.startswith(("which:", "who:", "phone:", "room:", "heading:", "device:", "place:", "zone:"))


@dataclass(frozen=True, slots=True)
class Edit:
    """One change from a known value to another. None is absence. The values are plain JSON, so it can be stored."""

    target: Target
    name: str
    before: Any
    after: Any
    words: str = ""
    """The change in plain words, unless it is only bookkeeping."""

    def reversed(self) -> Edit:
        """Return the edit that undoes this one."""
        return replace(self, before=self.after, after=self.before)


class Kind(StrEnum):
    """What a proposal does."""

    CREATE_AUTOMATION = auto()
    UPDATE_AUTOMATION = auto()
    DELETE_AUTOMATION = auto()
    SWITCH_ON = auto()
    APPROVE_AGAIN = auto()
    UPDATE_AREAS = auto()
    MOVE_DEVICES = auto()
    ADD_PEOPLE = auto()
    UPDATE_SETTINGS = auto()
    ADD_INTEGRATION = auto()
    ADD_INCLUDE = auto()
    ADD_PASSAGE = auto()
    DESCRIBE_EXISTING = auto()


class Caution(StrEnum):
    """Why only a signed-in admin may approve a proposal."""

    OPENS_HOUSE = auto()
    EDITS_CONFIGURATION = auto()
    REPLACES_HAND_EDIT = auto()


WARNINGS = {
    Caution.OPENS_HOUSE: "This rule can unlock, open or disarm the house with nobody there to confirm it.",
    Caution.EDITS_CONFIGURATION: "This changes configuration.yaml. A backup is kept beside it.",
    Caution.REPLACES_HAND_EDIT: "This automation was edited by hand. Approving discards the edits shown in the change.",
}


LACKS = {
    Lack.WORDING: "Barnabee isn't sure of the wording.",
    Lack.HOME: "The home lacks something, or only you can say what is meant.",
    Lack.ABILITY: "Barnabee understands this, and can't do it.",
}


@dataclass(frozen=True, slots=True)
class Item:
    """A part of a proposal. Dismissing its id leaves it out."""

    id: str
    words: str


@dataclass(frozen=True, slots=True)
class Proposal:
    """A difference between the rulebook and the home, and the edits that would remove it."""

    kind: Kind
    summary: str
    passages: tuple[Passage, ...]
    marks: Mapping[str, str]
    """What a dismissal remembers, each with the key of the passage whose change ends it."""
    edits: tuple[Edit, ...] = ()
    notes: tuple[str, ...] = ()
    """Assumptions, and whatever else should be known before approving."""
    cautions: tuple[Caution, ...] = ()
    warnings: tuple[str, ...] = ()
    """What is risky, but needs no signed-in admin."""
    harm: str = ""
    """What the automation that it replaces can do wrong."""
    items: tuple[Item, ...] = ()
    if_dismissed: tuple[Edit, ...] = ()
    """What keeps the rulebook true if the answer is no. A proposal that has such edits is never just put aside."""
    rule: Rule | None = None
    reading: str = ""
    """The rule in Barnabee's plain language."""
    replaces: str = ""
    """The earlier wording, which runs until this is approved."""
    drift: str = ""
    """What has changed in the home since the rule was approved."""
    answered: tuple[str, ...] = ()
    """The keys of the questions whose answers it rests on."""
    starts: Rule | None = None
    """The rule that would begin to run."""
    stops: Rule | None = None
    """The rule that would cease to run, and that an undo would bring back."""
    by_model: bool = False
    link: str | None = None
    id: str = field(init=False)
    """Covers the edits, so that what is approved is what was shown."""

    def __post_init__(self) -> None:
        changes = [(edit.target, edit.name, edit.before, edit.after) for edit in self.edits]
        object.__setattr__(self, "id", digest(self.kind, *self.marks, *changes))

    @property
    def passage(self) -> str:
        """The words of the rulebook that it comes from."""
        return "\n".join(dict.fromkeys(passage.text for passage in self.passages))

    @property
    def diff(self) -> str:
        """The exact change to the automations: their YAML if they are new or removed, and otherwise a diff."""
        return "\n".join(_diff(edit.before, edit.after) for edit in self.edits if edit.target is Target.AUTOMATIONS)

    @property
    def is_about_one_rule(self) -> bool:
        """Whether its passage says more than its summary about which proposal this is."""
        targets = (Target.AUTOMATIONS, Target.OPENING, Target.RUNNING)
        return len(self.passages) == 1 and any(edit.target in targets for edit in self.edits)

    @property
    def alerts(self) -> list[str]:
        """Every warning, the gravest first."""
        return [*(WARNINGS[caution] for caution in self.cautions), *self.warnings]

    @property
    def dismissal(self) -> str:
        """What dismissing it would change, if anything."""
        return "".join(f"{edit.words}." for edit in self.if_dismissed[:1])

    def as_dict(self) -> dict[str, Any]:
        """Return it as the actions and the panel show it."""
        return {
            "id": self.id,
            "kind": self.kind.value,
            "summary": " ".join(filter(None, (self.drift, self.summary))),
            "passage": self.passage,
            "reading": self.reading,
            "replaces": self.replaces,
            "assumptions": list(self.notes),
            "read_by_model": self.by_model,
            "warnings": self.alerts,
            "changes": [edit.words for edit in self.edits if edit.words],
            "items": [{"id": item.id, "change": item.words} for item in self.items],
            "if_dismissed": self.dismissal,
            "diff": self.diff,
            "link": self.link,
        }


def _diff(before: str | None, after: str | None) -> str:
    if not (before and after):
        return before or after or ""
    return "\n".join(list(unified_diff(before.splitlines(), after.splitlines(), lineterm=""))[2:])


@dataclass(frozen=True, slots=True)
class OpenQuestion:
    """What stands between a passage and a proposal."""

    passage: Passage
    key: str
    text: str
    choices: tuple[Choice, ...] = ()
    drift: bool = False
    """The rule was approved, and can no longer work."""
    remark: bool = False
    """The passage showed no sign of being a rule or a fact."""
    offers: tuple[Offer, ...] = ()
    """Rules that the passage may mean. Choosing one puts it in the passage's place."""
    lack: Lack = Lack.HOME
    tree: Tree | None = None
    """As much of the rule as was understood."""
    about_rule: bool = False
    """The passage isn't a fact, so a rule may be written in its place."""
    is_read: bool = False
    """The passage was read as a rule. Any other text may be a secret, and is quoted only to an admin."""
    replaces: str = ""
    """The id of the rule whose automation the passage has, or would take over."""

    @property
    def id(self) -> str:
        """The same for as long as the passage and the doubt are."""
        return digest(self.passage.key, self.key)

    @property
    def marks(self) -> Mapping[str, str]:
        """What a dismissal remembers."""
        return {self.id: self.passage.key}

    def as_dict(self) -> dict[str, Any]:
        """Return it as the actions and the panel show it."""
        return {
            "id": self.id,
            "passage": self.passage.text,
            "question": self.text,
            "choices": [{"value": choice.value, "label": choice.label} for choice in self.choices],
            "readings": [offer.reading for offer in self.offers],
            "skipped": [list(offer.skipped) for offer in self.offers],
            "lack": self.lack.value,
        }


type Finding = Proposal | OpenQuestion


class Status(StrEnum):
    """How a passage stands."""

    LIVE = auto()
    """All of it is accounted for: its automation is loaded and switched on, or the home agrees with it."""
    PROPOSED = auto()
    QUESTION = auto()
    DRIFTED = auto()
    DISMISSED = auto()
    NOTE = auto()
    """A heading, or something else that asks for no change."""


@dataclass(frozen=True, slots=True)
class Standing:
    """A passage and what has become of it."""

    passage: Passage
    status: Status
    finding_id: str | None = None
    detail: str = ""
    rule_id: str | None = None
    """Of the automation that it has, or that still runs for its earlier wording."""

    def as_dict(self) -> dict[str, Any]:
        """Return it as the panel shows it."""
        passage = self.passage
        return {
            "text": passage.text,
            "first_line": passage.first_line,
            "last_line": passage.last_line,
            "status": self.status.value,
            "id": self.finding_id,
            "detail": self.detail,
            "rule_id": self.rule_id,
        }


@dataclass(frozen=True, slots=True)
class LiveRule:
    """A rule whose automations are in the file."""

    id: str
    passage: Passage
    """The words that were approved, even if the rulebook no longer has them."""
    rule: Rule
    summary: str
    running: tuple[str, ...]
    """The entity ids of those of its automations that are switched on."""


@dataclass(frozen=True, slots=True)
class Survey:
    """The whole comparison at one moment."""

    proposals: tuple[Proposal, ...] = ()
    questions: tuple[OpenQuestion, ...] = ()
    passages: tuple[Standing, ...] = ()
    live: tuple[LiveRule, ...] = ()
    connections: Mapping[str, frozenset[str]] = field(default_factory=dict)
    revision: str = ""
    """Of the text that was compared."""
    problem: str = ""
    """Why the rulebook could not be compared, if it couldn't."""

    @property
    def findings(self) -> tuple[Finding, ...]:
        """The proposals, and then the questions."""
        return (*self.proposals, *self.questions)

    def find(self, finding_id: str) -> Finding | None:
        """Return the proposal or question with an id."""
        return next((each for each in self.findings if each.id == finding_id), None)

    def about(self, passage: Passage) -> Finding | None:
        """Return what is waiting for a passage, a question first."""
        asked = (each for each in self.questions if each.passage.key == passage.key)
        proposed = (each for each in self.proposals if passage.key in each.marks.values())
        return next(asked, None) or next(proposed, None)
