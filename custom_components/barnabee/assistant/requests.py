"""Recent requests, for the panel, and counts by route, for the sensor. Kept in memory only."""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..language.text.codes import without_codes

_MOST_KEPT = 100
_LONGEST_TEXT = 300


@dataclass(frozen=True, slots=True)
class Handled:
    """One request, and how it went."""

    at: datetime
    text: str
    reply: str
    route: str
    milliseconds: float
    tokens: int
    area_id: str | None


# Saving the options reloads the entry, and the requests outlive that.
_RECENT: HassKey[deque[Handled]] = HassKey(f"{DOMAIN}_recent_requests")


def forget_requests(hass: HomeAssistant) -> None:
    """Forget the recent requests, when Barnabee is removed."""
    hass.data.pop(_RECENT, None)


class RequestLog:
    """Counts every request, and keeps the latest unless the user has switched that off."""

    def __init__(self, hass: HomeAssistant, *, keep: bool) -> None:
        self._loop, self.keeps = hass.loop, keep
        self.recent = hass.data[_RECENT] = deque(hass.data.get(_RECENT, ()), maxlen=_MOST_KEPT if keep else 0)
        self.by_route: Counter[str] = Counter()
        self._listeners: list[Callable[[], None]] = []

    def add(self, handled: Handled) -> None:
        """Note a request."""
        self.by_route[handled.route] += 1
        # The reply doesn't wait while its words are searched for codes.
        self._loop.call_soon(self._keep, handled)
        for listener in self._listeners:
            listener()

    def _keep(self, handled: Handled) -> None:
        text, reply = handled.text[:_LONGEST_TEXT], handled.reply[: 2 * _LONGEST_TEXT]
        self.recent.appendleft(replace(handled, text=without_codes(text), reply=without_codes(reply)))

    def listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back after each request."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)
