"""Count tokens and their cost, and hold the daily cap."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..store import CheckedStore
from .settings import CONF_DAILY_TOKEN_CAP, Settings

_SAVE_DELAY = 60


@dataclass(frozen=True, slots=True)
class Spent:
    """What one model has used since it was added."""

    input_tokens: int = 0
    output_tokens: int = 0
    cost: float = 0


class Usage:
    """The counts of all the models. They survive a restart, or else a restart would lift the cap."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, on_change: Callable[[], None]) -> None:
        self._entry = entry
        self._on_change = on_change
        self._store = CheckedStore(hass, "model_usage")
        self._spent: dict[str, Spent] = {}
        self._day, self._tokens = "", 0
        self._unsaved = False
        self.cap = int(entry.options.get(CONF_DAILY_TOKEN_CAP) or 0)

    async def async_start(self) -> None:
        """Read the stored counts."""
        if stored := await self._store.async_read(_parse):
            self._day, self._tokens, spent = stored
            self._spent = {key: value for key, value in spent.items() if key in self._entry.subentries}
        self._entry.async_on_unload(self._async_save)

    @property
    def today(self) -> int:
        """The tokens used since local midnight."""
        return self._tokens if self._day == dt_util.now().date().isoformat() else 0

    @property
    def capped(self) -> bool:
        """Whether today's tokens are spent."""
        return 0 < self.cap <= self.today

    def spent(self, subentry_id: str) -> Spent:
        """Return one model's totals."""
        return self._spent.get(subentry_id, Spent())

    def add(self, subentry_id: str, settings: Settings | None, input_tokens: int, output_tokens: int) -> None:
        """Count a request. Without settings it has no price."""
        cost = (input_tokens * settings.input_price + output_tokens * settings.output_price) / 1e6 if settings else 0
        old = self.spent(subentry_id)
        self._spent[subentry_id] = Spent(
            old.input_tokens + input_tokens, old.output_tokens + output_tokens, old.cost + cost
        )
        self._tokens = self.today + input_tokens + output_tokens
        self._day = dt_util.now().date().isoformat()
        if not self._unsaved:  # Each call would put the write off again.
            self._unsaved = True
            self._store.async_delay_save(self._data, _SAVE_DELAY)
        self._on_change()

    def _data(self) -> dict[str, Any]:
        self._unsaved = False
        return {"day": self._day, "tokens": self._tokens, "models": {k: asdict(v) for k, v in self._spent.items()}}

    async def _async_save(self) -> None:
        if self._unsaved:
            await self._store.async_save(self._data())


def _parse(data: dict[str, Any]) -> tuple[str, int, dict[str, Spent]]:
    spent = {
        key: Spent(int(each["input_tokens"]), int(each["output_tokens"]), float(each["cost"]))
        for key, each in data["models"].items()
    }
    return str(data["day"]), int(data["tokens"]), spent
