"""Z-Wave JS topics, which end in a command class, an endpoint and a property. The node's own name says little."""

import re
from typing import Any

from ..floor_plan import slug
from .labels import WORDS, Label, field_label, sensor_label

_VALUE = re.compile(r"(?P<node>.+?)/(?P<kind>[a-z_]+(?=/endpoint_)|\d+)/(?:endpoint_)?\d+/(?P<property>.+)")
_NOTIFICATIONS: dict[str, list[Any]] = WORDS["zwave"]
_BINARY = ("sensor_binary", "48")
_MEASURING = ("sensor_multilevel", "49")
_BATTERY = ("battery", "128")


def read_zwave(topic: str, data: Any) -> tuple[str, str, Label, Any] | None:
    """Return the node, the rest of the topic, what that means, and the value. None is for any other topic."""
    value = data.get("value") if isinstance(data, dict) else data
    levels = topic.rsplit("/", 2)
    notification = _NOTIFICATIONS.get(slug(" ".join(levels[1:])))
    timed = isinstance(data, dict) and "value" in data and ("time" in data or "commandClass" in data)
    if (timed or "/endpoint_" in topic or topic.startswith("zwave")) and (match := _VALUE.fullmatch(topic)):
        node, kind, name = match["node"], match["kind"], match["property"]
    elif notification:
        node, kind, name = levels[0], "", ""
    else:
        return None
    if notification:
        label, value = Label(notification[0]), None if value is None else value in notification[1:]
    elif kind in _BATTERY:
        label = Label({"level": "battery", "isLow": "battery_low"}.get(name, "other"))
    elif kind in _BINARY:
        label = sensor_label(node if name == "Any" else name.replace("Door-Window", "Door"))
    else:
        label = field_label(name) if kind in _MEASURING else Label("other")
    return node, topic[len(node) + 1 :], label, value
