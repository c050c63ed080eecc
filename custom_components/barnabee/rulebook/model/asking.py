"""The three things that the strong model is asked. Each raises ModelError if there is no usable answer."""

from collections.abc import Awaitable, Callable, Sequence

from ...language.text.speakable import speakable
from ...models import Models, Role
from ..document.passages import Passage
from ..existing import Existing
from . import prompts, sheet, structure
from .sheet import Row, Sheet

type Check = Callable[[Sheet], Awaitable[str | None]]
"""Gives what is wrong with a sheet."""

_LONGEST_DESCRIPTION = 400


async def async_fill_sheet(models: Models, passage: Passage, devices: str, check: Check) -> tuple[Sheet, bool]:
    """Return a rule's sheet, and whether it passed. One that fails is sent back once."""
    messages = prompts.about_rule(passage, devices)
    for _ in range(2):
        filled = (await models.async_round(Role.STRONG, messages, schema=sheet.SCHEMA)).data or {"rules": []}
        if (fault := await check(filled)) is None:
            break
        messages += prompts.sent_back(passage, filled, fault)
    return filled, fault is None and not filled.get("question", "").strip()


async def async_sort(models: Models, passages: Sequence[Passage]) -> dict[str, list[Row]]:
    """Return the entries of each passage, by its key."""
    schema = structure.schema_for(each.text for each in passages)
    reply = await models.async_round(Role.STRONG, prompts.about_structure(passages), schema=schema)
    entries = (reply.data or {}).get("entries", ())
    return {each.key: [row for row in entries if row["line"] == line] for line, each in enumerate(passages, 1)}


async def async_describe(models: Models, automation: Existing, devices: Sequence[str]) -> str:
    """Return what an automation does, less the "It". It is empty unless it is short and names one of the devices."""
    text = speakable((await models.async_round(Role.STRONG, prompts.about_automation(automation))).text)
    grounded = not devices or any(name.casefold() in text.casefold() for name in devices)
    return text.removeprefix("It ") if text.startswith("It ") and grounded and len(text) <= _LONGEST_DESCRIPTION else ""
