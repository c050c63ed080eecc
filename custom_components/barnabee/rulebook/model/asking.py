"""The three things that the strong model is asked. Each raises ModelError if there is no usable answer."""

from collections.abc import Awaitable, Callable, Sequence

from ...language.text.speakable import speakable
from ...models import Models, Role
from ..document.passages import Passage
from ..existing import Existing
from . import prompts, structure
from .answer import SCHEMA, Answer
from .structure import Row

type FaultFinder = Callable[[Answer], Awaitable[str]]
"""Gives what is wrong with an answer, if anything."""

_LONGEST_DESCRIPTION = 400


async def async_rewrite(
    models: Models, passage: Passage, listings: tuple[str, str], fault_in: FaultFinder
) -> tuple[Answer, bool]:
    """Return a rule in the plain language, and whether it passed.

    An answer that fails a check, or that is a question, is sent back once, with the second and longer listing.
    """
    messages = prompts.about_rule(passage, listings[0])
    for _ in range(2):
        answer = (await models.async_round(Role.STRONG, messages, schema=SCHEMA)).data or {"sentences": ""}
        fault = await fault_in(answer)
        if passed := bool(answer["sentences"].strip()) and not fault:
            break
        if not fault and listings[0] == listings[1]:
            break
        messages += prompts.sent_back(passage, answer, fault, listings[1])
    return answer, passed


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
