"""Recognise the automations of the first release that can do harm, and say why they need an update."""

from collections.abc import Sequence
from typing import Any

from homeassistant.util import dt as dt_util

from .clock import clock_changes
from .runs import STEP_EVENT, UNDER_WAY
from .templates import Config, nodes

_RESTART = "After a restart it acts whether or not a run was under way, so it can switch or arm something by surprise."
_NAMELESS = "After a restart its message doesn't name the device."
_DROPPED = "A restart while it is waiting drops the rest of its steps."
_CLOCKS = "When the clocks change it is skipped, or runs twice."
_RESUMING = [{"condition": "trigger", "id": ["restart", "reload"]}]
_BRIEF = "00:00:05"


def outdated(configs: Sequence[Config]) -> str | None:
    """Return why one rule's automations, as they stand in the file, need an update. Return None if they don't."""
    if any(node.get("event_type") == STEP_EVENT or UNDER_WAY in node for node in nodes(list(configs))):
        return None
    return next(filter(None, map(_fault, configs)), None)


def _fault(config: Config) -> str | None:
    resumed = [each for node in nodes(config) if node.get("if") == _RESUMING for each in nodes(node.get("then"))]
    conditions = str(config.get("conditions"))
    # It waited for its devices and then acted, with no test of whether anything had been missed.
    if any("wait_template" in each for each in resumed) and {"condition": "trigger", "id": "restart"} in _cases(config):
        return _RESTART
    if any("'A device'" in str(each.get("message")) for each in resumed):
        return _NAMELESS
    starts = any(each.get("event") == "start" for each in nodes(config.get("triggers")))
    if not starts and any(_is_long_wait(step) for step in _steps(config.get("actions"))):
        return _DROPPED
    if "fold" not in conditions and "utcoffset" not in conditions and _meets_a_clock_change(config):
        return _CLOCKS
    return None


def _cases(config: Config) -> list[Any]:
    return [
        case for node in nodes(config.get("conditions")) if node.get("condition") == "or" for case in node["conditions"]
    ]


def _steps(actions: Any) -> list[Config]:
    """Return the actions, but not those in a loop."""
    looped = [id(each) for node in nodes(actions) for each in nodes(node.get("repeat"))]
    return [node for node in nodes(actions) if id(node) not in looped]


def _is_long_wait(step: Config) -> bool:
    return str(step.get("delay", "")) >= _BRIEF


def _meets_a_clock_change(config: Config) -> bool:
    changes = clock_changes()
    times = (dt_util.parse_time(str(each.get("at"))) for each in nodes(config.get("triggers")))
    seconds = [time.hour * 3600 + time.minute * 60 + time.second for time in times if time]
    return any(each in changes.skipped or each in changes.repeated for each in seconds)
