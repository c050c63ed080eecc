"""Tell the household of an action that went wrong after the reply was given."""

from collections.abc import Sequence

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry

from ..actions.schedule import Scheduled
from ..actions.steps import Result
from ..const import NAME
from ..home import Home
from ..markdown import escape
from ..ports import Announcer
from .outcomes import describe_results, describe_steps
from .phrasing import clock, day


class LateFailures:
    """Speaks in the room where the command was given, and leaves a notification where that fails."""

    def __init__(self, entry: ConfigEntry, home: Home, announcer: Announcer) -> None:
        self._entry, self._home, self._announcer = entry, home, announcer

    def failed(self, area_id: str | None, results: Sequence[Result]) -> None:
        """Report steps that failed."""
        lexicon = self._home.lexicon
        what = describe_steps([result.step for result in results], lexicon)
        words = f"I couldn't {what}. {describe_results(results, lexicon)}"
        about = tuple(result.step.entity_id for result in results)
        self._entry.async_create_background_task(
            self._home.hass, self._async_tell(words, area_id, about), "barnabee late failure"
        )

    def scheduled(self, command: Scheduled, results: Sequence[Result]) -> None:
        """Report a scheduled command that failed, or with no results, that was missed."""
        if results:
            self.failed(command.area_id, results)
            return
        what = describe_steps(command.steps, self._home.lexicon)
        self._notify(
            f"I didn't {what} {day(command.due)} at {clock(command.due)}, because Home Assistant wasn't running."
        )

    async def _async_tell(self, words: str, area_id: str | None, about: tuple[str, ...]) -> None:
        if area_id is None or not await self._announcer.async_say(words, area_id=area_id, about=about):
            self._notify(words)

    def _notify(self, words: str) -> None:
        persistent_notification.async_create(self._home.hass, escape(words), NAME)
