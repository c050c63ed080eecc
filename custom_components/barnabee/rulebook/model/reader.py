"""Work through what the model hasn't read yet, and keep its answers."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from itertools import batched
from typing import Any, override

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant

from ...const import DOMAIN, NAME
from ...home import Home
from ...language.names.lexicon import Lexicon
from ...language.rules.household import Household
from ...models import Failure, ModelError, Models, Role
from ...store import CheckedStore
from ..document.passages import Passage
from ..document.wording import digest, fold, sounds_like_rule
from ..existing import Existing
from . import asking, prompts
from .answer import Answer, read_answer
from .first_release import as_answer
from .notes import Notes, description_key
from .relevant import MORE, listing
from .structure import RULE

_LOGGER = logging.getLogger(__name__)
_NOTIFICATION = f"{DOMAIN}_reading"
_LINES_AT_ONCE = 20
_LONG = 3  # From this many calls on, progress is shown.
_MOST_KEPT = 2000  # Old answers are kept, so that a rule which is put back means what it did.

type _Job = Callable[[], Awaitable[None]]


class _NotesStore(CheckedStore):
    @override
    def migrate(self, version: tuple[int, int], data: dict[str, Any]) -> dict[str, Any]:
        """Put the forms of 1.1 into words. Any that then gives no rule is read again."""
        answers = {key: as_answer(sheet) for key, sheet in data["sheets"].items()}
        kept = {name: data[name] for name in ("entries", "descriptions")}
        return kept | {"answers": answers, "unsettled": dict.fromkeys(answers, "form")}


class ModelReader:
    """Asks about each text once. With no strong model it asks nothing, and what was read before still stands."""

    def __init__(self, hass: HomeAssistant, home: Home, models: Models) -> None:
        self._hass, self._home, self._models = hass, home, models
        self._store = _NotesStore(hass, "rulebook_readings", minor_version=2)
        self._lock = asyncio.Lock()
        self._waiting: set[str] = set()
        self._done = 0
        self._failed: set[str] = set()
        self.notes = Notes()
        self.problem = ""
        """Why the model left something unread."""

    async def async_load(self) -> None:
        """Read the stored answers."""
        self.notes = await self._store.async_read(Notes.from_json) or Notes()

    @property
    def progress(self) -> tuple[int, int]:
        """How many calls are done, and how many there are. Both are 0 at rest."""
        return self._done, self._done + len(self._waiting)

    async def async_catch_up(
        self,
        unread: Sequence[Passage],
        household: Household,
        existing: Sequence[Existing] = (),
        *,
        insist: bool = False,
    ) -> bool:
        """Have the model read what is new among these, and return whether the notes have changed.

        What the model couldn't be asked about is tried again only on `insist`, so that a background sync can't loop.
        """
        if not self._models.configured(Role.STRONG) or not (unread or existing):
            return False
        if insist:
            self._failed, self.problem = set(), ""
        before, lexicon = self.notes, await self._home.async_whole_lexicon()
        await self._hass.async_add_executor_job(prompts.wording)
        unsorted = [each for each in unread if each.key not in before.entries and not sounds_like_rule(each.text)]
        chunks = batched(unsorted, _LINES_AT_ONCE, strict=False)
        await self._async_work({digest(*chunk): partial(self._async_sort, chunk) for chunk in chunks})

        rules = [each for each in unread if self._is_rule(each)]
        due = await self._hass.async_add_executor_job(_due, rules, self.notes, lexicon, household)
        jobs: dict[str, _Job] = {
            each.key: partial(self._async_read, each, devices, lexicon, household) for each, devices in due.items()
        }
        # Where a rule could hold all of an automation, the local description says all that a model could.
        for each in existing:
            if each.intricate and (key := description_key(each)) not in before.descriptions:
                jobs[key] = partial(self._async_describe, each)
        await self._async_work(jobs)
        return self.notes != before

    def _is_rule(self, passage: Passage) -> bool:
        entries = self.notes.entries.get(passage.key, ())
        return sounds_like_rule(passage.text) or any(entry["kind"] == RULE for entry in entries)

    async def _async_work(self, jobs: Mapping[str, _Job]) -> None:
        """Do one job at a time. Callers take turns, so a spoken rule doesn't wait for a whole rulebook."""
        keys = [key for key in jobs if key not in self._failed]
        own = set(keys) - self._waiting
        self._waiting |= own
        try:
            for key in keys:
                async with self._lock:
                    if key in self._waiting:
                        self._show_progress()
                        await self._async_try(key, jobs[key])
                        self._waiting.discard(key)
                        self._done += 1
        finally:
            self._waiting -= own
            if not self._waiting:
                self._done = 0
                persistent_notification.async_dismiss(self._hass, _NOTIFICATION)

    async def _async_try(self, key: str, job: _Job) -> None:
        try:
            await job()
        except ModelError as err:
            _LOGGER.debug("The model left a part of the rulebook unread: %s", err)
            self._failed.add(key)
            if err.failure is not Failure.RESTING or not self.problem:
                self.problem = str(err)
        else:
            await self._store.async_save(asdict(self.notes))

    def _show_progress(self) -> None:
        done, total = self.progress
        if total >= _LONG:
            message = f"A model is reading the parts of the rulebook that {NAME} couldn't: {done} of {total} done."
            persistent_notification.async_create(self._hass, message, "Reading the rulebook", _NOTIFICATION)

    async def _async_sort(self, passages: Sequence[Passage]) -> None:
        entries = await asking.async_sort(self._models, passages)
        self.notes = replace(self.notes, entries=_with(self.notes.entries, entries))

    async def _async_read(self, passage: Passage, devices: str, lexicon: Lexicon, household: Household) -> None:
        if not _is_due(passage, devices, self.notes):
            return

        area_id = next((each.id for each in lexicon.areas.values() if fold(each.name) == fold(passage.room)), None)
        run = self._hass.async_add_executor_job

        async def fault_in(answer: Answer) -> str:
            return (await run(read_answer, answer, passage, lexicon, household, {}, area_id))[1]

        longer = await run(listing, f"{passage.room} {passage.text}", lexicon, household, MORE)
        answer, settled = await asking.async_rewrite(self._models, passage, (devices, longer), fault_in)
        answers = _with(self.notes.answers, {passage.key: answer})
        unsettled = {**self.notes.unsettled, passage.key: "" if settled else digest(devices)}
        self.notes = replace(
            self.notes, answers=answers, unsettled={k: v for k, v in unsettled.items() if v and k in answers}
        )

    async def _async_describe(self, automation: Existing) -> None:
        things = (self._home.things.get(each) for act in automation.acts for each in act.entities)
        sentence = await asking.async_describe(self._models, automation, [each.name for each in things if each])
        self.notes = replace(
            self.notes, descriptions=_with(self.notes.descriptions, {description_key(automation): sentence})
        )


def _due(rules: Sequence[Passage], notes: Notes, lexicon: Lexicon, household: Household) -> dict[Passage, str]:
    """Return the rules that are to be read, each with the list of its devices."""
    open_rules = (each for each in rules if each.key not in notes.answers or each.key in notes.unsettled)
    listed = {each: listing(f"{each.room} {each.text}", lexicon, household) for each in open_rules}
    return {each: devices for each, devices in listed.items() if _is_due(each, devices, notes)}


def _is_due(passage: Passage, devices: str, notes: Notes) -> bool:
    return passage.key not in notes.answers or notes.unsettled.get(passage.key, digest(devices)) != digest(devices)


def _with(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    return dict([*{**old, **new}.items()][-_MOST_KEPT:])
