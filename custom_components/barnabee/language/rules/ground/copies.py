"""Ground setting one thing to the value that another holds, or to the present time."""

from dataclasses import replace

from ...meaning import Action, Setting, Verb
from ...names.fit import fit, with_climate_noun
from ...names.things import Thing
from ..form import NOW, Do, Reading
from ..tree import Copy
from .gauges import Gauge, find_gauge
from .orders import with_kind
from .phrase import MEASURES, phrase_of, topic
from .scope import Scope, unclear
from .things import find

_SETTINGS = {
    "temperature": Setting.TEMPERATURE,
    "setpoint": Setting.TEMPERATURE,
    "humidity": Setting.HUMIDITY,
    "illuminance": Setting.BRIGHTNESS,
    "volume": Setting.VOLUME,
}
_NUMBERS, _CHOICES = ("input_number", "number", "counter"), ("input_select", "select")
_TIME = "input_datetime"


def copies(copy: Copy, scope: Scope) -> list[Do]:
    """Return the steps that copy a value."""
    noun = phrase_of(copy.noun)
    if copy.source is None:
        if not (ids := find(noun, lambda thing: thing.domain == _TIME, scope)):
            raise scope.missing(noun, f"a date or time helper called “{noun.text}”")
        return [Do(ids, Action(Verb.SET, Setting.MOMENT, NOW))]
    source = _source(copy, scope)
    domain = source.entity.partition(".")[0]
    if domain in (_TIME, *_CHOICES):
        alike, setting = ((_TIME,), Setting.MOMENT) if domain == _TIME else (_CHOICES, Setting.MODE)
        actions = dict.fromkeys(find(noun, lambda thing: thing.domain in alike, scope), Action(Verb.SET, setting))
    else:
        actions = _numbers(copy, source, scope)
    if not actions:
        raise scope.missing(noun, f"anything called “{noun.text}” that can be set to that")
    return [Do((entity,), action, value_of=source) for entity, action in actions.items()]


def _source(copy: Copy, scope: Scope) -> Reading:
    noun = phrase_of(copy.source or copy.noun)
    ids = find(noun, lambda thing: thing.domain in (*_NUMBERS, *_CHOICES, _TIME), scope)
    gauge = Gauge(ids) if ids else find_gauge(noun, "", scope)
    if len(gauge.entities) != 1 or gauge.scale != 1:
        raise unclear(f"Which helper or sensor is meant by “{noun.text}”?")
    return Reading(gauge.entities[0], gauge.attribute)


def _numbers(copy: Copy, source: Reading, scope: Scope) -> dict[str, Action]:
    """Return the action for each thing that is to take a number. Its name, or the source's, says which setting."""
    noun = phrase_of(copy.noun)
    ids = find(noun, lambda thing: thing.domain in _NUMBERS and thing.id != source.entity, scope)
    if any(set(noun.words) >= set(name) for each in ids for name in scope.lexicon.known[each].literal):
        return dict.fromkeys(ids, Action(Verb.SET, Setting.VALUE))
    kind, rest = topic(noun.words, MEASURES) or (phrase_of(copy.source or copy.noun).measure, noun.words)
    wanted = Action(Verb.SET, _SETTINGS.get(kind), 1)

    def exact(thing: Thing) -> Action | None:
        return None if thing.domain in _NUMBERS else fit(wanted, thing)

    target = with_kind(replace(noun, words=rest or ("house",)), wanted, scope)
    found = {each: exact(scope.thing(each)) for each in find(target, lambda thing: exact(thing) is not None, scope)}
    return {each: replace(with_climate_noun(action, rest), value=None) for each, action in found.items() if action}
