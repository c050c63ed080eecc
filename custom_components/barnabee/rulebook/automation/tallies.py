"""Write the automations that keep count for a trigger, in the runs that they have waiting."""

from typing import assert_never

from ...language.rules.form import Moves, Recurs, Tally, Totals
from .conditions import span, template
from .templates import MIDNIGHT, NOW, Config, quoted, rendered, state_holds, value_of
from .triggers import RELOADED, STARTED, with_guards, write_trigger

_MANY: Config = {"mode": "parallel", "max": 1000}


def write_tally(tally: Tally, report: list[Config]) -> Config:
    """Return the automation that takes some actions when the count is reached."""
    match tally:
        case Moves():
            return _moves(tally, report)
        case Recurs():
            return _recurs(tally, report)
        case Totals():
            return _totals(tally, report)
        case _:
            assert_never(tally)


def _moves(moves: Moves, report: list[Config]) -> Config:
    """From each reading that is left in the right direction, watch for the span whether it gets far enough."""
    entity, attribute = moves.reading.entity, moves.reading.attribute
    field = f"attributes.get({quoted(attribute)})" if attribute else "state"
    before, after, now = f"trigger.from_state.{field}", f"trigger.to_state.{field}", value_of(quoted(entity), attribute)
    side = ">" if moves.by > 0 else "<"
    numbers = f"trigger.from_state and trigger.to_state and is_number({before}) and is_number({after})"
    reached = f"is_number({now}) and ({now} | float - {before} | float) | round(6) {side}= {moves.by:.10g}"
    watch = {"wait_template": rendered(reached), "timeout": span(moves.within), "continue_on_timeout": False}
    return {
        "triggers": [{"trigger": "state", "entity_id": entity} | ({"attribute": attribute} if attribute else {})],
        "conditions": [template(f"{numbers} and {after} | float {side} {before} | float")],
        "actions": [watch, *report],
        **_MANY,
    }


def _recurs(recurs: Recurs, report: list[Config]) -> Config:
    """Each firing waits out the span, so the waiting runs are the count."""
    triggers, guards = with_guards(write_trigger(recurs.trigger))
    reached = {"if": [template(f"this.attributes.current + 1 == {recurs.times}")], "then": report}
    wait = {"delay": span(recurs.within) if recurs.within else rendered(f"{MIDNIGHT} - {NOW}")}
    return {"triggers": triggers, "conditions": [*map(template, guards)], "actions": [reached, wait], **_MANY}


def _totals(totals: Totals, report: list[Config]) -> Config:
    """One run adds up the spells of a day, and of the next if a spell lasts past midnight."""
    holds, limit = state_holds(totals.state), f"{totals.seconds:g}"
    today = "today_at().timestamp()"
    rest_of_day = f"{MIDNIGHT} - {NOW}"

    def wait(expression: str, timeout: str) -> Config:
        return {"wait_template": rendered(expression), "timeout": rendered(f"{timeout} | round(3, 'ceil')")}

    spell = [
        wait(holds, f"({rest_of_day})") | {"continue_on_timeout": False},
        {
            "variables": {
                "used": rendered(f"used if day == {today} else 0"),
                "day": rendered(today),
                "since": rendered(NOW),
            }
        },
        wait(f"not ({holds})", f"[0, {limit} - used, {rest_of_day}] | median"),
        {"variables": {"used": rendered(f"(used + {NOW} - since) | round(3, 'ceil')")}},
        {
            "if": [template(f"used >= {limit} and not wait.completed")],
            "then": [*report, wait(f"not ({holds})", f"({rest_of_day})")],
        },
    ]
    return {
        "triggers": [{"trigger": "template", "value_template": rendered(holds)}, STARTED, RELOADED],
        "conditions": [template(holds)],
        "actions": [{"variables": {"used": 0, "day": 0}}, {"repeat": {"while": [template("true")], "sequence": spell}}],
        "mode": "single",
        "max_exceeded": "silent",
    }
