"""Find what stands open although the locks are locked."""

from collections.abc import Sequence

from ...language.names.things import Thing
from .conditions import is_in
from .scope import Scope

_DRIVE = {"garage", "garage_door", "gate"}
_NOT_THE_DOOR = {"lock", "deadbolt", "sensor", "contact", "smart"}


def standing_open(locks: Sequence[str], scope: Scope, *, doors: bool, windows: bool) -> list[str]:
    """Return the locks' own doors that are open. For the whole house, add garages and gates, and perhaps windows."""
    things = scope.lexicon.things
    return [
        each
        for each in (*scope.all_of("cover"), *scope.all_of("binary_sensor"))
        if (kind := things[each].device_class) in {"door", "opening", "window", *_DRIVE}
        and is_in(scope.state(each), "open")
        and (
            (doors and (kind in _DRIVE or (kind == "door" and things[each].domain == "cover")))
            or (windows and kind == "window")
            or (kind != "window" and any(_belongs(things[each], things[lock], scope) for lock in locks))
        )
    ]


def _belongs(door: Thing, lock: Thing, scope: Scope) -> bool:
    if door.device_id and door.device_id == lock.device_id:
        return True
    door_names, lock_names = (
        {frozenset(name) - _NOT_THE_DOOR for name in scope.lexicon.known[each.id].literal} for each in (door, lock)
    )
    return any(door_names & lock_names)
