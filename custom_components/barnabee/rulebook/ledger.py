"""What the user has decided. It is kept outside the issue registry, which forgets."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..store import CheckedStore
from .proposals import Edit, Target

_HISTORY = 100
_SHAPES: Mapping[Target, Callable[[Any], object]] = {
    Target.APPROVED: lambda value: Approved(**value),
    Target.DISMISSED: str.strip,
    Target.ANSWER: str.strip,
    Target.LINK: str.strip,
    Target.DRAFT: lambda value: (value["text"].strip(), value["room"].strip()),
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

    def as_dict(self) -> dict[str, Any]:
        """Return it as it is stored. The form is shared, since copying hundreds of them is slow."""
        return {"key": self.key, "text": self.text, "form": self.form, "fingerprint": self.fingerprint}


@dataclass(frozen=True, slots=True)
class Decision:
    """An approval, a dismissal or an answer, with what it takes to undo it."""

    id: str
    kind: str
    summary: str
    at: str
    edits: tuple[Edit, ...]
    guarded: bool = False
    """Only a signed-in admin may undo it."""

    def as_dict(self) -> dict[str, Any]:
        """Return it as the actions and the panel show it."""
        return {"id": self.id, "kind": self.kind, "summary": self.summary, "at": self.at}


class Ledger:
    """Approvals, dismissals, answers, links and drafts, and the latest decisions."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = CheckedStore(hass, "rulebook")
        self.sections: dict[Target, dict[str, Any]] = {target: {} for target in _SHAPES}
        self.history: deque[Decision] = deque(maxlen=_HISTORY)

    async def async_load(self) -> None:
        """Read what was stored."""
        if stored := await self._store.async_read(_parse):
            self.sections = stored[0]
            self.history.extend(stored[1])

    async def async_save(self) -> None:
        """Store everything now: a decision must not wait for a clean shutdown."""
        sections = {target.value: dict(section) for target, section in self.sections.items()}
        await self._store.async_save(sections | {"history": [_stored(each) for each in self.history]})

    def snapshot(self) -> Sections:
        """Return a copy that another thread may read."""
        return {target: dict(section) for target, section in self.sections.items()}

    def put(self, target: Target, name: str, value: Any) -> None:
        """Set an entry, or remove it if the value is None."""
        if value is None:
            self.sections[target].pop(name, None)
        else:
            self.sections[target][name] = value

    def record(self, finding_id: str, kind: str, summary: str, edits: tuple[Edit, ...], *, guarded: bool) -> Decision:
        """Remember a decision, so that it can be undone."""
        decision = Decision(finding_id, kind, summary, dt_util.now().isoformat(timespec="seconds"), edits, guarded)
        self.history.append(decision)
        return decision

    def decision(self, finding_id: str) -> Decision | None:
        """Return the latest decision about a proposal or a question."""
        return next((each for each in reversed(self.history) if each.id == finding_id), None)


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
