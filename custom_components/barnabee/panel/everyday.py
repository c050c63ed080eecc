"""The commands of the Everyday view: alarms, reminders and notes."""

from dataclasses import asdict, replace
from typing import Any

import probatio
from homeassistant.exceptions import ServiceValidationError

from ..assistant.agenda.items import LONGEST_TEXT, Item, wall_time
from ..assistant.notebook import LONGEST_NOTE, Note, NoteRefusedError
from ..const import DOMAIN
from .commands import Call, command


@command("everyday/read")
async def _read(call: Call) -> dict[str, Any]:
    job, areas = call.runtime.assistant, call.runtime.home.lexicon.areas
    return {
        "items": [_item(call, each) for each in job.agenda.items()],
        "notes": [asdict(each) for each in reversed(job.notebook.notes.values())],
        "areas": [{"id": each.id, "name": each.name} for each in sorted(areas.values(), key=lambda each: each.name)],
        "longest": {"item": LONGEST_TEXT, "note": LONGEST_NOTE},
    }


def _item(call: Call, item: Item) -> dict[str, Any]:
    person = call.hass.states.get(item.person_id) if item.person_id else None
    return item.describe() | {
        "wall": wall_time(item.at).isoformat(timespec="minutes") if item.at else None,
        "person_name": person.name if person else None,
        "by_phone": item.by_phone,
        "ringing": call.runtime.assistant.agenda.sounder.has(item.id),
    }


@command("everyday/save", {probatio.Required("item"): dict})
async def _save(call: Call, item: dict[str, Any]) -> None:
    await call.hass.services.async_call(DOMAIN, "schedule", item, blocking=True, context=call.context)


@command("everyday/cancel", {probatio.Required("item_id"): str})
async def _cancel(call: Call, item_id: str) -> None:
    await call.hass.services.async_call(
        DOMAIN, "cancel_scheduled", {"id": item_id}, blocking=True, context=call.context
    )


@command("everyday/note", {probatio.Required("text"): str, probatio.Optional("note_id"): str})
async def _note(call: Call, text: str, note_id: str = "") -> dict[str, bool]:
    notebook = call.runtime.assistant.notebook
    try:
        return {"saved": await notebook.async_put(replace(notebook.notes.get(note_id, Note("")), text=text.strip()))}
    except NoteRefusedError as refusal:
        raise ServiceValidationError(str(refusal)) from None


@command("everyday/forget", {probatio.Required("note_id"): str})
async def _forget(call: Call, note_id: str) -> dict[str, bool]:
    return {"saved": await call.runtime.assistant.notebook.async_remove(note_id)}


COMMANDS = (_read, _save, _cancel, _note, _forget)
