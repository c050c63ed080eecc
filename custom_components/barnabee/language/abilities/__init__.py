"""What devices can do: one table for voice, rules, a model's tools, verification, undo, conflicts and wording.

A new ability is a row in `table.py`, its wording in `words.py`, and the words for it in `en/commands.yaml`.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from ..meaning import Action, Setting, Verb
from .row import Ability, Access, Scale
from .table import ABILITIES, OPPOSITES

__all__ = ["ABILITIES", "OPPOSITES", "Ability", "Access", "Scale"]

ADJUSTING = frozenset({Verb.SET, Verb.RAISE, Verb.LOWER, Verb.SCALE})
"""The verbs that go with a setting."""
SWITCHED_SETTINGS = frozenset({Setting.OSCILLATION, Setting.SHUFFLE, Setting.AWAY, Setting.MOTION_DETECTION})
"""The settings whose value is 1 or 0."""
CHOSEN_SETTINGS = frozenset(row.key for row in ABILITIES if row.choices and isinstance(row.key, Setting))
"""The settings whose value is picked by name."""
MODES = (Setting.MODE, Setting.SOURCE, Setting.PRESET)
"""The settings that MODE stands for, in the order in which a name is looked for."""

_BY_DOMAIN: dict[str, list[Ability]] = defaultdict(list)
_BY_KEY: dict[tuple[str, Verb | Setting], list[Ability]] = defaultdict(list)
for _row in ABILITIES:
    if not _row.by_skill:
        _BY_DOMAIN[_row.domain].append(_row)
    _BY_KEY[_row.domain, _row.key].append(_row)
_SWITCHING_ON = {row.key for row in ABILITIES if row.switches_on}


def abilities_of(domain: str) -> Sequence[Ability]:
    """Return the rows of a domain, less those that only a skill asks for."""
    return _BY_DOMAIN.get(domain, ())


def rows_for(domain: str, key: Verb | Setting) -> Sequence[Ability]:
    """Return the ways in which a domain does a verb or takes a setting, the best first."""
    return _BY_KEY.get((domain, key), ())


def ability_for(domain: str, action: Action) -> Ability | None:
    """Return the usual row for an exact action. The device's own features may lead to another."""
    rows = rows_for(domain, action.setting or action.verb)
    return next((row for row in rows if row.value == action.value), rows[0] if rows else None)


def choices_of(row: Ability, lists: Mapping[str, Collection[str] | None]) -> Collection[str]:
    """Return the names that a row can pick from, given an entity's attributes."""
    return (lists.get(row.choices) or ()) if isinstance(row.choices, str) else row.choices


def opposite(action: Action) -> Action | None:
    """Return what ends an action, if anything does."""
    if action.verb is Verb.SET and action.setting in _SWITCHING_ON:
        return Action(Verb.TURN_OFF)
    if action.verb is Verb.SET and action.setting in SWITCHED_SETTINGS:
        return Action(Verb.SET, action.setting, int(not action.value))
    return Action(OPPOSITES[action.verb]) if action.verb in OPPOSITES else None


def access_of(domain: str, action: Action) -> Access | None:
    """Say whether an exact action would open or shut an entity that is a way in, wherever it stands now."""
    row = ability_for(domain, action)
    if row and row.access and row.scale and (action.verb is Verb.LOWER or (action.verb, action.value) == (Verb.SET, 0)):
        return Access.SHUTS
    return row.access if row else None


def action_of_call(domain: str, service: str, data: Mapping[str, object]) -> Action | None:
    """Return the action that a service call amounts to. A value that isn't plain, such as a template, is left out."""
    rows = [row for row in abilities_of(domain) if row.service == service]
    for row in rows:
        if isinstance(row.key, Setting) and row.field in data:
            value = data[row.field]
            if isinstance(value, int | float):
                return Action(Verb.SET, row.key, value * (row.scale.factor if row.scale else 1))
            return Action(Verb.SET, row.key, value if isinstance(value, str) and row.choices else None)
    for row in rows:
        if isinstance(row.key, Verb) and (not isinstance(row.value, bool) or data.get(row.field) is row.value):
            return Action(row.key, value=row.value if isinstance(row.value, str) else None)
    return next((Action(Verb.SET, row.key) for row in rows if isinstance(row.key, Setting)), None)


def range_value(low: float, high: float) -> str:
    """Return the value of an action that sets a range."""
    return f"{low:g} to {high:g}"


def range_ends(value: object) -> tuple[float, float] | None:
    """Return the ends of such a value, or None if it is something else."""
    try:
        low, high = sorted(map(float, str(value).split(" to ")))
    except ValueError:
        return None
    return low, high
