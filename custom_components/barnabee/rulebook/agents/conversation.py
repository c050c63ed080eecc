"""Give a turn to the agents, and make Barnabee's reply from what their tools did."""

import asyncio
import logging
import re
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.loader import async_get_integration

from ...home import Home
from ...language.text.codes import without_codes
from ...language.text.speakable import speakable
from ...models import Message, ModelError, Models, Role, ToolSpec
from ...models.install import async_clear_issue, async_install
from ...ports import Reply, Request
from ..approvals import Approvals
from ..talk.offer import Offers
from .tools import Toolbox

if TYPE_CHECKING:
    from .adk import Session

_LOGGER = logging.getLogger(__name__)
_LIBRARY = "google-adk"
_REQUIREMENT = "google-adk>=2.11,<2.12"
_LOAD_SECONDS = 20  # Enough to import it, but not to install it.
_MOST_TURNS = 6
_MOST_WORDS = 120
_DONE = r"(?:approved|applied|activated|enabled|added|created|saved|set up|updated|changed|removed|deleted|done)"
_CLAIM = re.compile(
    rf"\b(?:(?:I|we)(?:['\u2019]ve| have)?|ha(?:s|ve) (?:now )?been|(?:is|are|it['\u2019]s) now) (?:\w+ )?{_DONE}\b"
    rf"|(?:^|[.!,] )(?:all |it['\u2019]s |it is |that['\u2019]s )?(?:{_DONE}|all set)\b"
    r"|\b(?:is|are|it['\u2019]s) (?:now (?:active|live|in place|in effect|running)|approved|applied)\b",
    re.IGNORECASE,
)
_NOTHING_CHANGED = "Nothing has been changed. I can only propose, and it takes an admin to approve."


class Agents:
    """The team, loaded on first need. Without it, the rulebook talks as it does with no model."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, home: Home, models: Models, approvals: Approvals, offers: Offers
    ) -> None:
        self._hass, self._entry, self._home = hass, entry, home
        self._models, self._approvals, self._offers = models, approvals, offers
        self._loading: asyncio.Task[type[Session] | None] | None = None
        async_clear_issue(hass, _LIBRARY)

    @property
    def available(self) -> bool:
        """Whether a turn is worth giving to the agents."""
        failed = self._loading and self._loading.done() and (self._loading.cancelled() or not self._loading.result())
        return not failed and any(map(self._models.available, Role))

    async def async_answer(self, request: Request) -> Reply | None:
        """Return the reply, or None if the agents can't help just now, or the words weren't for them."""
        if not self.available:
            return None
        if self._loading is None:
            self._loading = self._entry.async_create_background_task(self._hass, self._async_load(), f"load {_LIBRARY}")
        await asyncio.wait([self._loading], timeout=_LOAD_SECONDS)
        if not self._loading.done() or not self.available or (session_type := self._loading.result()) is None:
            return None
        toolbox = Toolbox(
            self._hass, self._home, self._approvals, request, await self._offers.async_discretion(request)
        )
        return await self._async_turn(session_type(self._async_ask, toolbox.tools()), toolbox, _MOST_TURNS, request)

    async def _async_turn(self, session: Session, toolbox: Toolbox, turns: int, request: Request) -> Reply | None:
        if turns < _MOST_TURNS:
            toolbox.begin(request, await self._offers.async_discretion(request))
        words = ""
        try:
            words = speakable(await session.async_turn(self._with_context(request)), _MOST_WORDS)
        except ModelError as err:
            _LOGGER.debug("The rulebook's agents have no answer: %s", err)
        except Exception:  # A fault in ADK must not cost the user the answer that needs no model.
            _LOGGER.exception("The rulebook's agents failed")
        if toolbox.finding:
            return await self._offers.async_offer(toolbox.finding, request)
        if toolbox.handed_back or not words:
            return None
        if _CLAIM.search(words):
            return Reply(_NOTHING_CHANGED)
        if words.endswith("?") and turns > 1:
            return Reply(words, follow_up=partial(self._async_turn, session, toolbox, turns - 1))
        # A model that has looked nothing up can only have made its answer up.
        return Reply(words) if session.informed else None

    def _with_context(self, request: Request) -> str:
        lexicon = self._home.lexicon
        area = lexicon.areas.get(request.area_id or "")
        subject = ", ".join(lexicon.things[each].name for each in request.subject[:5] if each in lexicon.things)
        known = {"Said in": area and area.name, '"It" is': subject, "The last command was": request.last_command}
        return "\n".join(
            [without_codes(request.text), *(f"({label}: {value})" for label, value in known.items() if value)]
        )

    async def _async_ask(self, messages: Sequence[Message], tools: Sequence[ToolSpec]) -> Message:
        role = Role.STRONG if self._models.available(Role.STRONG) else Role.FAST
        return await self._models.async_round(role, messages, tools=tools)

    async def _async_load(self) -> type[Session] | None:
        # ADK alone would pull in a newer google-genai than the one that Home Assistant's own integration pins.
        pins = (await async_get_integration(self._hass, "google_generative_ai_conversation")).requirements
        try:
            return await async_install(self._hass, _LIBRARY, [*pins, _REQUIREMENT], _load)
        except ModelError:
            return None


def _load() -> type[Session]:
    adk = import_module(".adk", __package__)
    adk.warm_up()
    session: type[Session] = adk.Session
    return session
