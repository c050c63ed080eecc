"""Read the rulebook, the automations and the home, and compare them."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from homeassistant.core import HomeAssistant

from ..home import Home
from .apply import automations_file, include
from .compare.drafts import add_drafts
from .compare.reading import Reading, read_passages
from .compare.rules import Built
from .compare.settings import person_called
from .compare.view import View, async_take_view
from .compare.whole import Sources, compare_all
from .document import file
from .document.passages import Passage
from .existing import Existing, async_read_existing
from .facts.outline import read_outline
from .facts.statements import Resident
from .ledger import Approved, Ledger
from .proposals import Survey, Target


class Surveyor:
    """Compares, remembering the slow parts for as long as the home stays the same. One call at a time."""

    def __init__(self, hass: HomeAssistant, home: Home, ledger: Ledger) -> None:
        self._hass, self._home, self._ledger = hass, home, ledger
        self._basis: object = None
        self._readings: Mapping[str, tuple[Reading, ...]] = {}
        self._built: Built = {}

    async def async_survey(self, *, afresh: bool = False) -> Survey:
        """Compare. Raises if the rulebook or the automations can't be read."""
        view = await async_take_view(self._hass, self._home, self._ledger)
        existing = await async_read_existing(self._hass, self._home)
        survey, settled, written = await self._hass.async_add_executor_job(
            partial(self._survey, view, existing, afresh=afresh)
        )
        await self._async_tidy(survey, settled, written)
        return survey

    def _survey(
        self, view: View, existing: list[Existing], *, afresh: bool
    ) -> tuple[Survey, Mapping[str, Approved | None], set[str]]:
        path = Path(self._hass.config.path(automations_file.FILE_NAME))
        include.restore_if_missing(path)
        document = file.read_document(path.with_name(file.FILE_NAME))
        written = automations_file.rules_in(automations_file.read_text(path) or "")
        links = view.decided[Target.LINK]
        outline = add_drafts(read_outline(document.text, view.areas, links), view)
        for _, fact in outline.facts:
            if isinstance(fact, Resident) and fact.me and (person := person_called(fact.name, view)):
                view = replace(view, household=replace(view.household, owner=person.id))
        passages: dict[str, Passage] = {}
        for passage in outline.rules:
            if passage.key not in links:
                passages.setdefault(passage.key, passage)
        if afresh or self._basis != _basis(view):
            self._basis, self._readings, self._built = _basis(view), {}, {}
        self._readings = read_passages(passages.values(), view, self._readings)
        readings = {
            part.passage.key: replace(part, passage=_moved(part.passage, passages[key]))
            for key, parts in self._readings.items()
            for part in parts
        }
        sources = Sources(
            outline, list(readings.values()), written, include.is_included(path), existing, not document.text.strip()
        )
        survey, settled = compare_all(sources, view, self._built)
        return replace(survey, revision=document.revision), settled, set(written)

    async def _async_tidy(self, survey: Survey, settled: Mapping[str, Approved | None], written: set[str]) -> None:
        """Correct the ledger, and forget decisions about passages that have changed."""
        ledger = self._ledger
        before = ledger.snapshot()
        for rule_id, record in settled.items():
            ledger.put(Target.APPROVED, rule_id, record and asdict(record))
        # With no passage left, the file is more likely being saved than meant to be empty.
        if any(each.passage.first_line and not each.passage.title for each in survey.passages):
            keys = {"", *written, *(each.passage.key for each in survey.passages)}
            kept = {each.passage.key for each in survey.passages if each.passage.first_line}
            returned = {rule.id for rule in survey.live}
            for mark, key in before[Target.DISMISSED].items():
                if key not in keys or key in returned:
                    ledger.put(Target.DISMISSED, mark, None)
            for name in before[Target.ANSWER]:
                if name.partition("/")[0] not in keys:
                    ledger.put(Target.ANSWER, name, None)
            for key in before[Target.DRAFT].keys() & kept:
                ledger.put(Target.DRAFT, key, None)
        if ledger.sections != before:
            await ledger.async_save()


def _basis(view: View) -> object:
    """Return all that a reading depends on. Each approval adds an automation, which must not count."""
    lexicon = view.lexicon
    things = [thing for thing in lexicon.things.values() if thing.domain != "automation"]
    return things, lexicon.areas, lexicon.floors, replace(view.household, attributes={}), view.decided[Target.ANSWER]


def _moved(remembered: Passage, present: Passage) -> Passage:
    """Return a remembered passage, or a part of one, as it now stands in the file."""
    return present if remembered.key == present.key else replace(present, text=remembered.text)
