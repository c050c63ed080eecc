"""Read the rulebook, the automations and the home, and compare them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from homeassistant.const import ATTR_SUPPORTED_FEATURES, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant

from ..home import Home
from ..language.names.lexicon import Lexicon
from ..language.rules.form import Question, Rule
from ..language.rules.household import Household
from ..models import Models
from .apply import automations_file, include
from .authority import with_cautions
from .compare.descriptions import find_descriptions
from .compare.drafts import add_drafts, as_draft
from .compare.reading import SPEAKER, Reading, read_passage, read_passages
from .compare.rules import Built
from .compare.settings import person_called
from .compare.view import View, async_take_view
from .compare.wanted import Wanted
from .compare.whole import Sources, compare_all
from .description.outline import Outline, read_outline
from .description.statements import Resident
from .document import file
from .document.passages import Passage
from .existing import Existing, async_read_existing
from .ledger import Approved, Ledger
from .model.reader import ModelReader
from .proposals import Survey, Target

_ABILITIES = (ATTR_UNIT_OF_MEASUREMENT, ATTR_SUPPORTED_FEATURES)


class Surveyor:
    """Compares, remembering the slow parts for as long as the home stays the same. One call at a time."""

    def __init__(self, hass: HomeAssistant, home: Home, ledger: Ledger, models: Models) -> None:
        self._hass, self._home, self._ledger = hass, home, ledger
        self._reader = ModelReader(hass, home, models)
        self._basis: object = None
        self._readings: Mapping[str, tuple[Reading, ...]] = {}
        self._built: Built = {}
        self._for_model: tuple[Sequence[Passage], Household, Sequence[Existing]] = ((), Household(), ())
        self._me: str | None = None

    async def async_load(self) -> None:
        """Load what a model has read."""
        await self._reader.async_load()

    async def _async_view(self) -> View:
        """Take a snapshot of the home, in which "me" is whoever the rulebook last said."""
        view = await async_take_view(self._hass, await self._home.async_whole_lexicon(), self._ledger, self._reader)
        return _as_seen_by(self._me, view)

    async def async_survey(self, *, afresh: bool = False) -> Survey:
        """Compare. Raises if the rulebook or the automations can't be read."""
        path = Path(self._hass.config.path(file.FILE_NAME))
        document = await self._hass.async_add_executor_job(file.read_document, path)
        # A home with no rulebook doesn't pay for a second index of its names.
        in_use = document.text.strip() or self._ledger.sections[Target.DRAFT]
        lexicon = await self._home.async_whole_lexicon() if in_use else Lexicon()
        view = await async_take_view(self._hass, lexicon, self._ledger, self._reader)
        existing = await async_read_existing(self._hass, self._home)
        compare = partial(self._survey, document, view, existing, afresh=afresh)
        survey, settled, written = await self._hass.async_add_executor_job(compare)
        await self._async_tidy(survey, settled, written)
        return replace(survey, proposals=tuple(with_cautions(each, self._home) for each in survey.proposals))

    async def async_consult(self, *, insist: bool, only: str | None) -> bool:
        """Let a model read what the last survey left unread, and return whether that makes a difference."""
        unread, household, existing = self._for_model
        if only:
            unread, existing = [each for each in unread if each.key == only], ()
        problem = self._reader.problem
        changed = await self._reader.async_catch_up(unread, household, existing, insist=insist)
        return changed or problem != self._reader.problem

    async def async_understand(self, passage: Passage) -> Rule | Question:
        """Read a rule that isn't in the rulebook, if need be with a model."""
        view = await self._async_view()
        reading = await self._hass.async_add_executor_job(read_passage, passage, view)
        if reading.declined and await self._reader.async_catch_up([passage], view.household, insist=True):
            reading = await self._hass.async_add_executor_job(read_passage, passage, await self._async_view())
        return reading.result

    async def async_as_draft(self, text: str, area_id: str | None, person: str | None) -> Passage:
        """Return spoken words as a passage. If it matters who spoke them, the ledger is told."""
        view = await self._async_view()
        passage, matters = await self._hass.async_add_executor_job(as_draft, text, view, area_id, person)
        if matters:
            self._ledger.put(Target.ANSWER, f"{passage.key}/{SPEAKER}", person)
        return passage

    def _survey(
        self, document: file.Document, view: View, existing: list[Existing], *, afresh: bool
    ) -> tuple[Survey, Mapping[str, Approved | None], set[str]]:
        path = Path(self._hass.config.path(automations_file.FILE_NAME))
        include.restore_if_missing(path)
        written = automations_file.rules_in(automations_file.read_text(path) or "")
        outline = add_drafts(read_outline(document.text, view.areas, view.decided[Target.LINK]), view)
        outline = _with_model_facts(outline, view)
        mine = (fact.name for _, fact in outline.facts if isinstance(fact, Resident) and fact.me)
        self._me = next((person.id for name in mine if (person := person_called(name, view))), None)
        view = _as_seen_by(self._me, view)
        descriptions = find_descriptions(outline.rules, existing, view)
        readings = self._read(
            [each for each in outline.rules if each.key not in descriptions.linked], view, afresh=afresh
        )
        sources = Sources(outline, readings, written, include.is_included(path), descriptions, _is_blank(document.text))
        survey, settled = compare_all(sources, view, self._built)
        asked = {question.passage.key for question in survey.questions}
        unread = [each.passage for each in readings if each.declined and each.passage.key in asked]
        self._for_model = unread, view.household, descriptions.unmentioned
        return replace(survey, revision=document.revision), settled, set(written)

    def _read(self, rules: list[Passage], view: View, *, afresh: bool) -> list[Reading]:
        """Return one reading for each distinct rule."""
        passages: dict[str, Passage] = {}
        for passage in rules:
            passages.setdefault(passage.key, passage)
        if self._basis != (basis := _basis(view)):
            self._basis, self._readings, self._built = basis, {}, {}
        if afresh:
            # A device that was offline may have come back with the modes or the range that a rule lacked.
            understood = {k: v for k, v in self._readings.items() if all(isinstance(each.result, Rule) for each in v)}
            self._readings, self._built = understood, {k: v for k, v in self._built.items() if isinstance(v, Wanted)}
        self._readings = read_passages(passages.values(), view, self._readings)
        readings = {
            part.passage.key: replace(part, passage=_moved(part.passage, passages[key]))
            for key, parts in self._readings.items()
            for part in parts
        }
        return list(readings.values())

    async def _async_tidy(self, survey: Survey, settled: Mapping[str, Approved | None], written: set[str]) -> None:
        """Correct the ledger, and forget decisions about passages that have changed."""
        ledger = self._ledger
        before = ledger.snapshot()
        for rule_id, record in settled.items():
            ledger.put(Target.APPROVED, rule_id, record and record.as_dict())
        # With no passage left, the file is more likely being saved than meant to be empty.
        if not survey.problem and any(each.passage.first_line and not each.passage.title for each in survey.passages):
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


def _is_blank(text: str) -> bool:
    """Say whether a text is empty, or is what decoding a damaged file gives."""
    sample = "".join(text[:5000].split())
    return sum(c.isascii() and c.isalnum() for c in sample) <= len(sample) / 3


def _as_seen_by(person: str | None, view: View) -> View:
    return replace(view, household=replace(view.household, owner=person)) if person else view


def _with_model_facts(outline: Outline, view: View) -> Outline:
    """Move the passages in which a model found facts out of the rules."""
    found = {passage: facts for passage in outline.rules if (facts := view.notes.facts(passage))}
    moved = ((passage, fact) for passage, facts in found.items() for fact in facts)
    return replace(
        outline, facts=(*outline.facts, *moved), rules=tuple(each for each in outline.rules if each not in found)
    )


def _basis(view: View) -> object:
    """Return what a reading depends on."""
    states = filter(None, map(view.states.get, view.lexicon.things))
    abilities = [state.attributes.get(key) for state in states for key in _ABILITIES]
    return view.lexicon, replace(view.household, attributes={}), abilities, view.decided[Target.ANSWER], view.notes


def _moved(remembered: Passage, present: Passage) -> Passage:
    """Return a remembered passage, or a part of one, as it now stands in the file."""
    return present if remembered.key == present.key else replace(present, text=remembered.text)
