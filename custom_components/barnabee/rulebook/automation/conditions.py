"""Write a rule's conditions as Home Assistant's."""

from typing import assert_never

from homeassistant.const import WEEKDAYS

from ...language.rules.form import (
    OFFLINE,
    AllOf,
    AnyOf,
    Between,
    Booked,
    Condition,
    Dates,
    Days,
    During,
    Forecast,
    Moment,
    OneOf,
    Range,
    State,
)
from .clock import clock_changes
from .lookups import is_booked, is_forecast
from .templates import NOW, Config, quoted, rendered, state_holds


def span(seconds: float) -> str:
    """Write seconds as hours, minutes and seconds."""
    minutes, rest = divmod(abs(round(seconds)), 60)
    return f"{'-' if seconds < 0 else ''}{minutes // 60:02}:{minutes % 60:02}:{rest:02}"


def one_or_list(items: tuple[str, ...]) -> str | list[str]:
    """Write a single item without a list, as people do."""
    return items[0] if len(items) == 1 else list(items)


def bounds(match: Range) -> Config:
    """Write the bounds that are given."""
    return {key: value for key, value in (("above", match.above), ("below", match.below)) if value is not None}


def template(expression: str) -> Config:
    """Write the condition that an expression is true."""
    return {"condition": "template", "value_template": rendered(expression)}


def fired_by(ids: str | list[str]) -> Config:
    """Write the condition that one of some triggers has fired."""
    return {"condition": "trigger", "id": ids}


def joined(word: str, conditions: list[Config]) -> Config:
    """Join conditions with "and", "or" or "not"."""
    return conditions[0] if len(conditions) == 1 and word != "not" else {"condition": word, "conditions": conditions}


def write_condition(condition: Condition) -> Config:
    """Write one condition."""
    match condition:
        case AnyOf(conditions) | AllOf(conditions):
            return joined("or" if isinstance(condition, AnyOf) else "and", [*map(write_condition, conditions)])
        case Days(days):
            return {"condition": "time", "weekday": [WEEKDAYS[day] for day in days]}
        case Dates(first, last):
            today, word = "now().month * 100 + now().day", "and" if first <= last else "or"
            return template(f"{today} >= {first} {word} {today} <= {last}")
        case Between():
            return _between(condition)
        case During(start, end):
            after, before = (each if isinstance(each, str) else span(each.seconds) for each in (start, end))
            return {"condition": "time", "after": after, "before": before}
        case Forecast():
            return {"condition": "template", "value_template": is_forecast(condition)}
        case Booked():
            return {"condition": "template", "value_template": is_booked(condition)}
        case State():
            return template(state_holds(condition)) if condition.minus else _state(condition)
        case _:
            assert_never(condition)


def _state(state: State) -> Config:
    match = state.match
    about = {"attribute": state.attribute} if state.attribute else {}
    plain_negation = isinstance(match, OneOf) and match.negated and not state.attribute and not state.unchanged
    if isinstance(match, OneOf) and not match.negated and not (state.attribute and state.unchanged):
        config = {"condition": "state", "entity_id": one_or_list(state.entities), **about}
        config["state"] = one_or_list(match.states)
        config |= {"match": "any"} if len(state.entities) > 1 and not state.every else {}
        return config | ({"for": span(state.unchanged)} if state.unchanged else {})
    if isinstance(match, OneOf) and plain_negation:
        others = OneOf(tuple(dict.fromkeys(match.states + OFFLINE)))
        return joined("not", [_state(State(state.entities, others, every=not state.every))])
    if isinstance(match, Range) and not state.unchanged:
        groups = [state.entities] if state.every else [(entity,) for entity in state.entities]
        tests = [{"condition": "numeric_state", "entity_id": one_or_list(group), **about} for group in groups]
        return joined("or", [test | bounds(match) for test in tests])
    return template(state_holds(state))


def _between(window: Between) -> Config:
    start, end = _edge("after", window.start), _edge("before", window.end)
    days = [write_condition(Days(window.days))] if window.days else []
    if window.wraps and days:
        next_days = write_condition(Days(tuple(sorted((day + 1) % 7 for day in window.days))))
        return joined(
            "or", [joined("and", [start, *days]), joined("and", [end, next_days])][: 2 - _midnight(window.end)]
        )
    if start["condition"] == end["condition"] == "time":
        return joined("and", [start | end, *days])
    if _midnight(window.end):
        return joined("and", [start, *days])
    return joined("or" if window.wraps else "and", [start, end, *days])


def _midnight(moment: Moment) -> bool:
    """Home Assistant takes "before 00:00" alone for the whole day."""
    return moment == Moment()


def _edge(side: str, moment: Moment) -> Config:
    if not moment.sun and moment.seconds in clock_changes().repeated[1:]:
        # When the clocks go back, a moment that has passed once stays in the past.
        return template(
            f"{NOW} {'>=' if side == 'after' else '<'} today_at({quoted(span(moment.seconds))}).timestamp()"
        )
    if not moment.sun:
        return {"condition": "time", side: span(moment.seconds)}
    offset = {f"{side}_offset": span(moment.seconds)} if moment.seconds else {}
    return {"condition": "sun", "options": {side: moment.sun, **offset}}
