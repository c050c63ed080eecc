"""Write the words of a message as a template, from typed parts. Whatever the user wrote stays text."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from ...language.rules.form import (
    Agenda,
    At,
    AtTimeOf,
    Becomes,
    Booked,
    CalendarEvent,
    Cause,
    Changes,
    Condition,
    Detail,
    Do,
    Every,
    Forecast,
    Matching,
    Moves,
    OneOf,
    Outlook,
    Part,
    Pressed,
    Reaction,
    Reading,
    Recurs,
    Situation,
    Startup,
    State,
    Tell,
    TimeNow,
    TimerEnds,
    Totals,
    Trigger,
)
from ...language.rules.logic import at_least, leaves
from ...language.rules.phrases import ahead_words, offset_words, outlook_time, span_words
from ...language.rules.uses import walk, watched_by
from .lookups import agenda_words, outlook_words
from .restoring import EARLIER, values_now
from .templates import LIST_JOINT, Config, entity_matches, gathered, inert, quoted, rendered, value_of

_NAME = "{{ state_attr(id, 'friendly_name') or id }}"
_STATE = "{{ states(id, rounded=true, with_unit=true) if is_number(states(id)) else state_translated(id) }}"
_UNITS = {"temperature": "°", "current_temperature": "°", "humidity": "%", "current_humidity": "%"}
_PERCENT_OF = {"brightness": 2.55, "volume_level": 0.01, "percentage": 1, "current_position": 1}
_FROM_EVENT = "trigger.platform == 'event'"
_NEWS = Cause(Detail.NEWS)
_CHANGES = {"event": ": {{ state_attr(id, 'event_type') | replace('_', ' ') }}", "tag": " was scanned"}
_CHANGES |= dict.fromkeys(("button", "input_button", "scene"), " was triggered")
_REMINDER = "This is your reminder"
_MARKUP = r"([\\`*_\[\]<>|~&@]|:(?=//)|(?<=www)\.)"


def causes_of(origin: Reaction) -> tuple[str, ...]:
    """Return the entities that can set off a reaction."""
    return tuple(dict.fromkeys(entity for trigger in origin.triggers for entity in watched_by(trigger)))


def cause_variables(origin: Reaction, *, fired: bool) -> Config:
    """Return the variables in which a stage keeps what it needs to know of the run's start, and hands that on.

    `fired` says whether the stage has the reaction's own triggers. After a restart the states have to tell.
    """
    variables: Config = {}
    if restoring := [node for node in walk(origin.steps) if isinstance(node, Do) and node.restores]:
        own = values_now(restoring) if fired else "{}"
        variables[EARLIER] = rendered(f"({_FROM_EVENT} and trigger.event.data.get('{EARLIER}')) or {own}")
    if not any(isinstance(node, Tell) and _tells_cause(node) for node in walk(origin.steps)):
        return variables
    if len(watched := causes_of(origin)) > 1:
        handed = f"trigger.event.data.get('causes') or [trigger.event.data.get('entity_id')] if {_FROM_EVENT}"
        own = "[trigger.get('entity_id')]" if fired else "[]"
        states = [each.state for each in origin.triggers if isinstance(each, Becomes | Totals)]
        known = f"({handed} else {own}) | select('in', {quoted(watched)}) | list"
        variables["causes"] = gathered(states) + rendered(f"{known} or found.ids or {quoted(watched)}")
    if any(isinstance(each, CalendarEvent | Situation) for each in walk(origin.triggers)):
        other = f"trigger.event.data.get('summary', '') if {_FROM_EVENT} else ''"
        variables["summary"] = rendered(f"trigger.calendar_event.summary if 'calendar_event' in trigger else {other}")
    return variables


def looked_up(tell: Tell, known: Iterable[Condition]) -> tuple[Part, ...]:
    """Return the parts of a message, as far as they may need fetching."""
    return (*tell.parts, *(_lookups(known) if _is_wordless(tell) or _NEWS in tell.parts else ()))


def write_message(tell: Tell, origin: Reaction, known: tuple[Condition, ...]) -> str:
    """Return a message's text or template. `known` are the conditions that hold when it is sent."""
    if tell.summary and any(isinstance(each, Situation) for each in origin.triggers):
        return rendered(f"summary or {quoted(tell.text)}")
    if _is_wordless(tell):
        return _news(origin, known)
    if not tell.named and not tell.parts:
        return inert(tell.text)
    subject = (Cause(), " ") if tell.named and causes_of(origin) else ()
    return "".join(_part(part, origin, known) for part in (*subject, tell.text, *tell.parts))


def without_markup(message: str) -> str:
    """Return a message's template for a place that would show it as Markdown."""
    return f"{{% filter regex_replace({quoted(_MARKUP)}, {quoted(r'\\\1')}) %}}{message}{{% endfilter %}}"


def _is_wordless(tell: Tell) -> bool:
    return not tell.text and not tell.parts


def _tells_cause(tell: Tell) -> bool:
    return tell.named or tell.summary or _is_wordless(tell) or any(isinstance(part, Cause) for part in tell.parts)


def _text(text: str) -> str:
    return rendered(quoted(text)) if "{" in text else text


def _each(entities: str, body: str, none: str = "") -> str:
    """Return a template that says something of each `id` in a list, which is given as an expression."""
    return f"{{% for id in {entities} %}}{body}{LIST_JOINT}{none and '{% else %}'}{none}{{% endfor %}}"


def _of(entity: str, body: str) -> str:
    return f"{{% set id = {quoted(entity)} %}}{body}"


def _of_cause(origin: Reaction, body: str) -> str:
    watched = causes_of(origin)
    return _each("causes", body) if len(watched) > 1 else "".join(_of(entity, body) for entity in watched)


def _passing(state: State) -> str:
    return f"{quoted(state.entities)} if {entity_matches('id', state)}"


def _value(attribute: str | None) -> str:
    if not attribute:
        return _STATE
    value = value_of("id", attribute)
    shown = f"({value} / {_PERCENT_OF[attribute]}) | round | int" if attribute in _PERCENT_OF else value
    unit = "%" if attribute in _PERCENT_OF else _UNITS.get(attribute, "")
    return rendered(f"'not known' if {value} is none else {shown} ~ {quoted(unit)}")


def _part(part: Part, origin: Reaction, known: tuple[Condition, ...] = ()) -> str:
    match part:
        case str():
            return _text(part)
        case Reading(entity, attribute):
            return _of(entity, _value(attribute))
        case Cause(detail):
            return _detail(detail, origin, known)
        case Matching(state):
            return _each(_passing(state), _NAME, "none")
        case Agenda():
            return agenda_words(part)
        case Outlook():
            return outlook_words(part)
        case TimeNow():
            return rendered("now().strftime('%H:%M')")
        case _:
            assert_never(part)


def _detail(detail: Detail, origin: Reaction, known: tuple[Condition, ...] = ()) -> str:
    match detail:
        case Detail.NAME:
            return _of_cause(origin, _NAME)
        case Detail.VALUE:
            attributes = (
                each.attribute for each in walk(origin.triggers) if isinstance(each, State | Reading | Changes)
            )
            return _of_cause(origin, _value(next(attributes, None)))
        case Detail.ROOM:
            return _of_cause(origin, rendered("area_name(id) or 'no room'"))
        case Detail.EVENT:
            return rendered("summary | default('the event', true)")
        case Detail.NEWS:
            return _news(origin, known)
        case _:
            assert_never(detail)


def _news(origin: Reaction, known: tuple[Condition, ...]) -> str:
    """Tell what happened, and then how the devices in the conditions are, with names and values."""
    events = list(dict.fromkeys(_event(trigger, origin) for trigger in origin.triggers))
    if len(events) > 1 and causes_of(origin):
        events = [_of_cause(origin, f"{_NAME}: {_STATE}")]
    if several := next(filter(None, map(at_least, known)), None):
        state = several[0]
        count = rendered("loop.length ~ ' at once: ' if loop.first else ''")
        events = [_each(_passing(state), count + _shown(state))]
    # A helper that switches the rule on, or who is at home, is no news beside an event.
    states = [
        leaf
        for leaf in leaves(known)
        if isinstance(leaf, State)
        and not set(leaf.entities) <= set(causes_of(origin))
        and not (events[0] and _is_mode(leaf))
    ]
    # Of several conditions that would each do, one may not hold.
    sentences = [events[0], *(_each(_passing(each), _shown(each)) for each in states)]
    sentences += [f"{_lead(part)}{_part(part, origin)}" for part in _lookups(known)]
    said = [sentence for sentence in sentences if sentence]
    if len(said) < 2:
        return said[0] if said else _REMINDER
    captured = "".join(f"{{% set news_{at} %}}{sentence}{{% endset %}}" for at, sentence in enumerate(said))
    return captured + rendered(f"[{', '.join(f'news_{at}' for at in range(len(said)))}] | select | join('. ')")


def _is_mode(state: State) -> bool:
    return state.entities[0].startswith(("person.", "zone.", "input_", "schedule.", "sun."))


def _lookups(known: Iterable[Condition]) -> Iterator[Agenda | Outlook]:
    for leaf in leaves(known):
        if isinstance(leaf, Booked) and not leaf.negated:
            yield Agenda(leaf.entity, leaf.day or 0, leaf.words)
        elif isinstance(leaf, Forecast):
            yield Outlook(leaf.entity, leaf.day, leaf.hours)


def _lead(part: Agenda | Outlook) -> str:
    if isinstance(part, Outlook):
        return f"Forecast for {outlook_time(part)}: "
    return f"{_of(part.entity, _NAME)} {ahead_words(part.day)}: "


def _shown(state: State) -> str:
    """Return a template for the name and the value of `id`."""
    what = f" {state.attribute.replace('_', ' ')}" if state.attribute else ""
    other = _of(state.minus.entity, f", and {_NAME}: {_value(state.minus.attribute)}") if state.minus else ""
    return f"{_NAME}{_text(what)}: {_value(state.attribute)}{other}"


def _event(trigger: Trigger, origin: Reaction) -> str:
    match trigger:
        case Becomes():
            return _became(trigger, origin)
        case Changes(entities, attribute=attribute, held=held) if held:
            return (
                f"{_of_cause(origin, _shown(State(entities, OneOf(()), attribute)))}, unchanged for {span_words(held)}"
            )
        case Changes(entities, attribute=attribute):
            words = _CHANGES.get(entities[0].partition(".")[0])
            return _of_cause(origin, _NAME + words if words else _shown(State(entities, OneOf(()), attribute)))
        case Pressed(name):
            return f"{_text(name)} was pressed"
        case TimerEnds(cancelled=cancelled):
            return _of_cause(origin, f"{_NAME} {'was cancelled' if cancelled else 'has run out'}")
        case AtTimeOf(entity, offset):
            return f"It is {offset_words(offset) or 'time for'} {_of(entity, _NAME)}"
        case CalendarEvent(end=end, offset=offset):
            event, verb = _detail(Detail.EVENT, origin), "end" if end else "start"
            return f"{event} {verb}s in {span_words(-offset)}" if offset < 0 else f"{event} has {verb}ed"
        case Moves(reading, by, within):
            moved = f"{'up' if by > 0 else 'down'} {abs(by):g} or more within {span_words(within)}"
            return _of(reading.entity, f"{_NAME}: {_value(reading.attribute)}, {moved}")
        case Recurs(counted, times, within):
            return f"{_event(counted, origin)}, {times} times {f'within {span_words(within)}' if within else 'today'}"
        case Totals(state, seconds):
            return f"{_of_cause(origin, _shown(state))} for {span_words(seconds)} today"
        case Situation():
            return rendered("summary or 'Barnabee has noticed something unusual'")
        case At() | Every() | Startup():
            return ""
        case _:
            assert_never(trigger)


def _became(trigger: Becomes, origin: Reaction) -> str:
    state, match = trigger.state, trigger.state.match
    if state.entities[0].startswith("person.") and isinstance(match, OneOf):
        who = _each(quoted(state.entities), _NAME) if state.every else _of_cause(origin, _NAME)
        return f"{who} {'left' if match.negated else 'arrived at'} {_text(match.states[0])}".replace(
            " at home", " home"
        )
    held = f" for {span_words(trigger.held)}" if trigger.held and isinstance(match, OneOf) else ""
    shown = _shown(state)
    return (_each(quoted(state.entities), shown) if state.every else _of_cause(origin, shown)) + held
