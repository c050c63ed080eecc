"""A wall clock that stands still until it is moved. The event loop's own also keeps running, so sockets work."""

import time
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from homeassistant.util import dt as dt_util


@contextmanager
def driven_clock(loop, start):
    clock = SimpleNamespace(now=start)
    replacements = {
        "time.time": lambda: clock.now.timestamp(),
        "homeassistant.util.dt.utcnow": lambda: clock.now,
        "homeassistant.util.dt.now": lambda time_zone=None: clock.now.astimezone(
            time_zone or dt_util.get_default_time_zone()
        ),
        "homeassistant.helpers.event.time_tracker_utcnow": lambda: clock.now,
        "homeassistant.helpers.event.time_tracker_timestamp": lambda: clock.now.timestamp(),
    }
    with ExitStack() as stack:
        stack.enter_context(patch.object(loop, "time", lambda: time.monotonic() + (clock.now - start).total_seconds()))
        for target, replacement in replacements.items():
            stack.enter_context(patch(target, replacement))
        yield clock
