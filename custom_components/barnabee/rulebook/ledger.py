"""What the user has decided. It is kept outside the issue registry, which forgets."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, override

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..store import CheckedStore
from .proposals import Edit, Target

_HISTORY = 100
_SHAPES: Mapping[Target, Callable[[Any], object]] = {
    Target.APPROVED: lambda value: Approved(**value),
    Target.DISMISSED: str.strip,
    Target.ANSWER: str.strip,
    Target.LINK: str.strip,
    Target.DRAFT: lambda value: (value["text"].strip(), value["room"].strip()),
    Target.REPLACES: str.strip,
    Target.OPENING: lambda value: [each.strip() for each in value],
    Target.REGISTERED: str.strip,
}

type Sections = Mapping[Target, Mapping[str, Any]]


@dataclass(frozen=True, slots=True)
class Approved:
    """A rule as it was when its automations were written."""

    key: str
    text: str
    form: Any = None
    """The typed form, as JSON."""
    fingerprint: str = ""
    """Of the automations, to tell a hand edit by."""
    style: int = 1
    """The way of writing automations that was used. See `wanted.STYLE`."""

    def as_dict(self) -> dict[str, Any]:
        """Return it as it is stored. The form is shared, since copying hundreds of them is slow."""
        return {name: getattr(self, name) for name in self.__match_args__}


@dataclass(frozen=True, slots=True)
class Decision:
    """An approval, a dismissal or an answer, with what it takes to undo it."""

    id: str
    finding_id: str
    """The proposal or question, which may have been decided more than once."""
    kind: str
    summary: str
    at: str
    edits: tuple[Edit, ...]
    guarded: bool = False
    """Only a signed-in admin may undo it."""

    @classmethod
    def now(cls, finding_id: str, kind: str, summary: str, edits: Iterable[Edit], *, guarded: bool) -> Decision:
        """Return a decision that is taken at this moment."""
        at = dt_util.now().isoformat(timespec="seconds")
        return cls(ulid_now(), finding_id, kind, summary, at, tuple(edits), guarded)

    def as_dict(self) -> dict[str, Any]:
        """Return it as the actions and the panel show it."""
        return {"id": self.id, "finding_id": self.finding_id, "kind": self.kind, "summary": self.summary, "at": self.at}


class _LedgerStore(CheckedStore):
    @override
    def migrate(self, version: tuple[int, int], data: dict[str, Any]) -> dict[str, Any]:
        """Add the sections that 1.1 lacked. Its decisions had the ids of their findings, which the latest keeps."""
        latest = {each["id"]: at for at, each in enumerate(data["history"])}
        history = [
            each | {"finding_id": each["id"]} | ({} if latest[each["id"]] == at else {"id": ulid_now()})
            for at, each in enumerate(data["history"])
        ]
        added = (Target.REPLACES, Target.OPENING, Target.REGISTERED)
        return {target.value: {} for target in added} | data | {"history": history}


class Ledger:
    """Approvals, dismissals, answers, links and drafts, and the latest decisions."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = _LedgerStore(hass, "rulebook", minor_version=2)
        self.sections: dict[Target, dict[str, Any]] = {target: {} for target in _SHAPES}
        self.history: list[Decision] = []

    @property
    def is_newer(self) -> bool:
        """Whether a newer Barnabee stored the decisions, so that they can be neither read nor changed."""
        return self._store.is_newer

    async def async_load(self) -> None:
        """Read what was stored."""
        if stored := await self._store.async_read(_parse):
            self.sections, self.history = stored

    async def async_save(self) -> bool:
        """Store everything now, since a decision must not wait for a clean shutdown. Return whether that worked."""
        self.history = self.history[-_HISTORY:]
        sections = {target.value: dict(section) for target, section in self.sections.items()}
        return await self._store.async_write(sections | {"history": [_stored(each) for each in self.history]})

    def snapshot(self) -> dict[Target, dict[str, Any]]:
        """Return a copy that another thread may read."""
        return {target: dict(section) for target, section in self.sections.items()}

    def put(self, target: Target, name: str, value: Any) -> None:
        """Set an entry, or remove it if the value is None."""
        if value is None:
            self.sections[target].pop(name, None)
        else:
            self.sections[target][name] = value

    def decision(self, any_id: str) -> Decision | None:
        """Return the decision with an id, or else the latest one about the proposal or question with that id."""
        own = (each for each in self.history if each.id == any_id)
        about = (each for each in reversed(self.history) if each.finding_id == any_id)
        return next(own, None) or next(about, None)


def _stored(decision: Decision) -> dict[str, Any]:
    # Not `asdict`, which would copy every typed form on the event loop.
    edits = [{name: getattr(edit, name) for name in edit.__match_args__} for edit in decision.edits]
    return decision.as_dict() | {"edits": edits, "guarded": decision.guarded}


def _parse(data: dict[str, Any]) -> tuple[dict[Target, dict[str, Any]], list[Decision]]:
    sections = {target: dict(data[target.value]) for target in _SHAPES}
    for target, section in sections.items():
        for value in section.values():
            _SHAPES[target](value)  # Raises if the value has the wrong shape.
    history = [
        Decision(**each | {"edits": tuple(Edit(**edit | {"target": Target(edit["target"])}) for edit in each["edits"])})
        for each in data["history"]
    ]
    return sections, history
