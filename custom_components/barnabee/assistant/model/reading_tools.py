"""The tools that only read: search the home, and read a device's history."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import groupby
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ...actions.gate import async_permitted
from ...home import Home
from ...language.text.codes import without_codes
from ...language.text.tokens import tokenize
from ...language.times.read import read_period
from ...ports import ContextText, Request
from ..answers.causes import By, Cause, async_causes
from ..answers.contents import WITH_CONTENTS, async_contents
from ..answers.recorded import async_states, is_recording
from ..context import HomeContext
from ..context.describe import BUDGET
from ..context.hints import read_hints
from ..context.wording import clipped, label, state_word
from ..phrasing import name_of
from .pointing import suggests, unknown_words
from .steps import listed_as

SEARCH_DESCRIPTION = "Find devices and their states, list items, calendar events or the forecast."
SEARCH_SCHEMA = {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]}
HISTORY_DESCRIPTION = "Read a device's past states, and who or what changed them."
HISTORY_SCHEMA = {
    "type": "object",
    "properties": {"device": {"type": "string"}, "hours": {"type": "number"}},
    "required": ["device"],
}
_NOTHING = "Nothing matches. Try a room, a kind of device or another name."
_MOST_OPENED = 2
_LONGEST_CONTENTS = 400
_MOST_CHANGES = 10
_MOST_HOURS = 240
_CAUSES = {
    By.AUTOMATION: "the {}",
    By.USER: "{}",
    By.ACTION: "voice or an integration",
    By.DEVICE: "hand or the device itself",
}


@dataclass(slots=True)
class ReadingTools:
    """Reads the home for one asker, and remembers what it has shown."""

    home: Home
    context: HomeContext
    request: Request
    shown: list[str] = field(default_factory=list)

    async def async_describe(self, text: str, budget: int = BUDGET) -> str:
        """Give the context for the user's words, within some tokens."""
        may_read = await async_permitted(self.home.hass, self.request.context, POLICY_READ)
        described = self.context.describe(text, self.request.area_id, self.request.subject, may_read, budget)
        self.shown += described.entity_ids
        return described.text

    async def async_search(self, arguments: Mapping[str, Any]) -> str:
        """List what matches, with what is inside a list, a calendar or a forecast."""
        may_read = await async_permitted(self.home.hass, self.request.context, POLICY_READ)
        found = self._find(arguments["query"], may_read)
        self.shown += found.entity_ids
        tokens = tokenize(arguments["query"][:200])
        period = next(filter(None, (read_period(tokens, at) for at in range(len(tokens)))), (None,))[0]
        lines = [found.text]
        hass = self.home.hass
        states = [each for each in map(hass.states.get, found.entity_ids) if each and each.domain in WITH_CONTENTS]
        for state in states[:_MOST_OPENED]:
            reply = await async_contents(hass, state, name_of(state.entity_id, self.home.lexicon), period)
            lines.append(f'"{clipped(without_codes(reply.speech), _LONGEST_CONTENTS)}"')
        return "\n".join(lines) or _NOTHING

    async def async_history(self, arguments: Mapping[str, Any]) -> str:
        """Give a device's latest changes with their causes, and the range of a reading."""
        hass, lexicon, area_id = self.home.hass, self.home.lexicon, self.request.area_id
        may_read = await async_permitted(hass, self.request.context, POLICY_READ)
        ids = listed_as(arguments["device"], lexicon, self.shown, area_id)
        entity_id = next(filter(may_read, ids or self._find(arguments["device"], may_read).entity_ids), None)
        if entity_id is None or (current := hass.states.get(entity_id)) is None:
            return _NOTHING
        name = label(lexicon.things[entity_id], lexicon)
        if not is_recording(hass):
            return f"{name}: {_change(current)}. Nothing earlier is recorded."
        hours, now = min(max(arguments.get("hours", 24), 1), _MOST_HOURS), dt_util.utcnow()
        recorded = await async_states(hass, current, now - timedelta(hours=hours), now)
        states = [next(same) for _, same in groupby(recorded, key=lambda state: state.state)]
        latest = states[-_MOST_CHANGES:]
        # Nothing in Home Assistant causes a reading.
        causes = [None] * len(latest) if current.domain.endswith("sensor") else await async_causes(hass, latest)
        changes = "; ".join(map(_change, latest, causes, strict=True))
        return f"{name}, {len(states) - 1} changes in {hours:g} hours. {_extremes(states)}Latest: {changes}"

    def _find(self, query: str, may_read: Callable[[str], bool]) -> ContextText:
        """Search strictly. The context of a request may offer its best guesses, but a model takes these for matches."""
        lexicon = self.home.lexicon
        found, clauses = self.context.search(query, self.request.area_id, may_read), read_hints(query, lexicon)
        # Any word may stand in a list or a calendar.
        has_contents = any(each.partition(".")[0] in WITH_CONTENTS for each in found.entity_ids)
        is_broad = any(not hints.cues and not hints.telling for hints in clauses)
        is_related = any(suggests(hints, lexicon.known[each]) for hints in clauses for each in found.entity_ids)
        if has_contents or ((is_broad or is_related) and not unknown_words(clauses, lexicon)):
            return found
        return ContextText("", ())


def _change(state: State, cause: Cause | None = None) -> str:
    by = f" by {_CAUSES[cause.by].format(clipped(cause.name))}" if cause else ""
    return f"{state_word(state)} from {dt_util.as_local(state.last_changed):%a %H:%M}{by}"


def _extremes(states: list[State]) -> str:
    readings = {}
    for state in states:
        with suppress(ValueError):
            readings[float(state.state)] = state
    if len(readings) < 2:
        return ""
    return f"Lowest {_change(readings[min(readings)])}, highest {_change(readings[max(readings)])}. "
