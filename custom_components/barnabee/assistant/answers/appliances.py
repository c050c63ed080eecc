"""Tell whether an appliance is at work. That its plug is on says little: a washer's always is."""

from ...language.text.tokens import stems
from .scope import Scope

_IN_CYCLES = {"washer", "washing", "dryer", "dishwasher"}
_OF_PROGRESS = set(stems("status state"))


def signs_of_work(entity_id: str, scope: Scope) -> list[str]:
    """Return the sensor that says most about an appliance whose switch is on: its status, or else its power."""
    lexicon = scope.lexicon
    known = lexicon.known[entity_id]
    if known.thing.domain != "switch" or known.words.isdisjoint(_IN_CYCLES) or scope.state(entity_id).state != "on":
        return []
    siblings = (lexicon.known[each] for each in sorted(lexicon.by_device[known.thing.device_id or ""]))
    sensors = [each for each in siblings if each.thing.domain == "sensor" and scope.may_read(each.thing.id)]
    statuses = [each.thing.id for each in sensors if each.words & _OF_PROGRESS]
    return (statuses or [each.thing.id for each in sensors if each.thing.device_class == "power"])[:1]
