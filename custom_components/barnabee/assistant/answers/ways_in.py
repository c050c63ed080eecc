"""Find what stands open although the locks are locked."""

from collections.abc import Sequence

from ...language.names.things import Thing
from .conditions import is_in
from .scope import Scope

_DRIVE = {"garage", "garage_door", "gate"}
_OUTER = {
    "front",
    "back",
    "rear",
    "side",
    "patio",
    "garden",
    "balcony",
    "terrace",
    "deck",
    "entrance",
    "french",
    "gate",
}
_NOT_THE_DOOR = {"lock", "deadbolt", "sensor", "contact", "smart"}


def standing_open(locks: Sequence[str], scope: Scope, *, doors: bool, windows: bool) -> list[str]:
    """Return the locks' own doors that are open. `doors` adds every outer door and gate."""
    things = scope.lexicon.things
    classes = ("door", "opening", "window", *_DRIVE)
    return [
        each
        for domain in ("cover", "binary_sensor")
        for each in sorted(scope.of_class(domain, *classes))
        if scope.may_read(each) and not things[each].apart and is_in(scope.state(each), "open")
        if (
            windows
            if "window" in scope.lexicon.known[each].kinds
            else (doors and _leads_outside(things[each], scope))
            or any(_belongs(things[each], things[lock], scope) for lock in locks)
        )
    ]


def _leads_outside(door: Thing, scope: Scope) -> bool:
    is_driven = door.device_class in _DRIVE or (door.domain == "cover" and door.device_class == "door")
    return is_driven or not _OUTER.isdisjoint(scope.lexicon.known[door.id].words)


def _belongs(door: Thing, lock: Thing, scope: Scope) -> bool:
    if door.device_id and door.device_id == lock.device_id:
        return True
    door_names, lock_names = (
        {frozenset(name) - _NOT_THE_DOOR for name in scope.lexicon.known[each.id].literal} for each in (door, lock)
    )
    return any(door_names & lock_names)
