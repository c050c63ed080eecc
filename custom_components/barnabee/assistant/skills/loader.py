"""Load the skills on first need, so that Home Assistant's start doesn't wait for their grammars."""

from typing import TYPE_CHECKING

from homeassistant.helpers.importlib import async_import_module

from .house import House

if TYPE_CHECKING:
    from .router import Router


class Skills:
    """Holds the router, once there is one."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._router: Router | None = None

    async def async_get(self) -> Router:
        """Return the router."""
        if self._router is None:
            module = await async_import_module(self._house.home.hass, f"{__package__}.router")
            self._router = self._router or module.Router(self._house)
        return self._router
