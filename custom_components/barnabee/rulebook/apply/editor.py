"""Make a series of edits, each only from the value that it was worked out for, and all of them or none."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..document import editing, file
from ..errors import failure, refusal
from ..ledger import Decision, Ledger
from ..proposals import Edit, Target
from . import automations, include, registries

_LOGGER = logging.getLogger(__name__)


class Editor:
    """The one way in which the rulebook changes anything."""

    def __init__(self, hass: HomeAssistant, ledger: Ledger) -> None:
        self._hass = hass
        self._ledger = ledger
        self._rulebook = Path(hass.config.path(file.FILE_NAME))

    async def async_apply(self, edits: Sequence[Edit], history: list[Decision]) -> None:
        """Make the edits in order, and store them with this history. If anything fails, take it all back and raise."""
        ledger, done, stored = self._ledger, [], None
        before = ledger.snapshot(), ledger.history
        try:
            for edit in edits:
                if await self._async_make(edit):
                    done.append(edit)
            ledger.history = history
            stored = await ledger.async_save()
        finally:
            if not stored:
                await self._async_take_back(done)
                ledger.sections, ledger.history = before
        if not stored:
            await ledger.async_save()  # The store tries its last content again, and that must not be this change.
            raise failure("newer_store" if ledger.is_newer else "not_stored")

    async def _async_take_back(self, done: Sequence[Edit]) -> None:
        for edit in reversed(done):
            try:
                await self._async_make(edit.reversed())
            except HomeAssistantError as err:
                _LOGGER.error("Could not take back a change to %s %s: %s", edit.target, edit.name, err)

    async def _async_make(self, edit: Edit) -> bool:
        """Make one edit, and return whether there was anything to do."""
        if edit.target in self._ledger.sections:
            self._ledger.put(edit.target, edit.name, edit.after)
            return True
        if edit.target is Target.LINES:
            await self._hass.async_add_executor_job(self._set_lines, edit)
            return True
        present = await self._async_read(edit)
        if present == edit.after:
            return False
        if present != edit.before:
            raise refusal("changed_since")
        await self._async_write(edit)
        return True

    async def _async_read(self, edit: Edit) -> Any:
        hass = self._hass
        match edit.target:
            case Target.AUTOMATIONS:
                return await automations.async_read_source(hass, edit.name)
            case Target.RUNNING:
                return state.state if (state := hass.states.get(edit.name)) else None
            case Target.INCLUDE:
                return await hass.async_add_executor_job(include.is_included, Path(hass.config.path(edit.name))) or None
            case Target.PASSAGE:
                document = await hass.async_add_executor_job(file.read_document, self._rulebook)
                return (edit.before or edit.after) if editing.has_passage(document.text, edit.name) else None
        return registries.read_value(hass, edit.target, edit.name)

    async def _async_write(self, edit: Edit) -> None:
        hass = self._hass
        match edit.target:
            case Target.AUTOMATIONS:
                await automations.async_write_source(hass, edit.name, edit.after)
            case Target.RUNNING:
                data = {"entity_id": edit.name}
                await hass.services.async_call("automation", f"turn_{edit.after}", data, blocking=True)
            case Target.INCLUDE:
                await include.async_set_included(hass, included=bool(edit.after))
                await automations.async_reload_written(hass)
            case Target.PASSAGE:
                await hass.async_add_executor_job(self._set_passage, edit.name, edit.after)
            case _:
                await registries.async_write_value(hass, edit.target, edit.name, edit.after)

    def _set_lines(self, edit: Edit) -> None:
        old = file.read_document(self._rulebook)
        if (text := editing.with_lines(old.text, edit.before, edit.after, int(edit.name))) is None:
            raise refusal("changed_since")
        file.save_document(self._rulebook, text, old.revision)

    def _set_passage(self, passage: str, heading: str | None) -> None:
        old = file.read_document(self._rulebook)
        text = (
            editing.with_passage(old.text, passage, heading) if heading else editing.without_passage(old.text, passage)
        )
        file.save_document(self._rulebook, text, old.revision)
