"""Read the rulebook, the automations and the home, and compare them."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from homeassistant.const import ATTR_SUPPORTED_FEATURES, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant

from ..const import AUTOMATION_PREFIX
from ..home import Home
from ..language.names.lexicon import Lexicon
from ..language.rules.form import Question, Rule
from ..language.rules.household import Household
from ..language.rules.tree import Tree
from ..models import Models
from .apply import automations_file, include
from .apply.renames import async_follow_renames
from .authority import Act, opening_acts
from .builder.form import describe_form, preview
from .compare.corrections import Corrections, corrections
from .compare.descriptions import find_descriptions
from .compare.drafts import add_drafts, as_draft
from .compare.one_rule import Built
from .compare.reading import SPEAKER, Reading, read_passage, read_passages
from .compare.rewriting import rewrite
from .compare.rules import compare_rules
from .compare.safety import acts_to_judge
from .compare.settings import person_called
from .compare.view import View, async_take_view
from .compare.wanted import Wanted
from .compare.whole import Sources, compare_all
from .description.outline import Outline, read_outline
from .description.statements import Resident
from .document import file
from .document.passages import Passage
from .errors import failure
from .existing import Existing, async_read_existing
from .ledger import Ledger
from .model.reader import ModelReader
from .proposals import Edit, OpenQuestion, Survey, Target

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
        if self._ledger.is_newer:
            raise failure("newer_store")
        await async_follow_renames(self._hass, self._ledger)
        path = Path(self._hass.config.path(file.FILE_NAME))
        document = await self._hass.async_add_executor_job(file.read_document, path)
        # A home with no rulebook doesn't pay for a second index of its names.
        in_use = document.text.strip() or self._ledger.sections[Target.DRAFT]
        lexicon = await self._home.async_whole_lexicon() if in_use else Lexicon()
        view = await async_take_view(self._hass, lexicon, self._ledger, self._reader)
        existing = await async_read_existing(self._hass, self._home)
        read = partial(self._read_sources, document.text, view, existing, afresh=afresh)
        sources, acts = await self._hass.async_add_executor_job(read)
        survey, due = await self._hass.async_add_executor_job(self._compare, sources, opening_acts(acts, self._home))
        await self._async_correct(due)
        return replace(survey, revision=document.revision)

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
        if (
            reading.declined
            and not passage.is_secret
            and await self._reader.async_catch_up([passage], view.household, insist=True)
        ):
            reading = await self._hass.async_add_executor_job(read_passage, passage, await self._async_view())
        return reading.result

    async def async_as_draft(self, text: str, area_id: str | None, person: str | None) -> tuple[Passage, list[Edit]]:
        """Return spoken words as a passage, and the edit that says who spoke them, if that matters."""
        view = await self._async_view()
        passage, matters = await self._hass.async_add_executor_job(as_draft, text, view, area_id, person)
        return passage, [Edit(Target.ANSWER, f"{passage.key}/{SPEAKER}", None, person)] if matters else []

    async def async_rewrite(self, text: str, question: OpenQuestion | None, rule: str) -> tuple[Passage, list[Edit]]:
        """Return the passage that a rule would be in a rulebook, and the edits that put it in a question's place."""
        return await self._hass.async_add_executor_job(rewrite, text, question, rule, await self._async_view())

    async def async_builder_form(self, tree: Tree | None) -> dict[str, Any]:
        """Describe the builder's form, filled in with a tree."""
        return await self._hass.async_add_executor_job(describe_form, await self._async_view(), tree)

    async def async_preview(self, tree: Mapping[str, Any]) -> dict[str, Any]:
        """Say what the builder's form means, as it is now filled in."""
        return await self._hass.async_add_executor_job(preview, tree, await self._async_view())

    def _read_sources(
        self, text: str, view: View, existing: list[Existing], *, afresh: bool
    ) -> tuple[Sources, frozenset[Act]]:
        path = Path(self._hass.config.path(automations_file.FILE_NAME))
        include.restore_if_missing(path)
        written = automations_file.rules_in(automations_file.read_text(path) or "")
        records = view.decided[Target.APPROVED]
        approved = {each["key"] for each in records.values()}
        approved |= {rule_id.removeprefix(AUTOMATION_PREFIX) for rule_id in written.keys() - records}
        outline = add_drafts(read_outline(text, view.areas, view.decided[Target.LINK]), view)
        outline = _with_model_facts(outline, view, approved)
        mine = (fact.name for _, fact in outline.facts if isinstance(fact, Resident) and fact.me)
        self._me = next((person.id for name in mine if (person := person_called(name, view))), None)
        view = _as_seen_by(self._me, view)
        descriptions = find_descriptions(outline.rules, existing, view)
        rules = [each for each in outline.rules if each.key not in descriptions.linked]
        readings, included = self._read(rules, view, approved, afresh=afresh), include.is_included(path)
        compared = compare_rules(readings, written, view, self._built, included=included)
        sources = Sources(view, outline, readings, compared, included, descriptions, _is_blank(text))
        return sources, acts_to_judge(compared)

    def _compare(self, sources: Sources, opening: frozenset[Act]) -> tuple[Survey, Corrections]:
        survey = compare_all(sources, opening)
        asked = {question.passage.key for question in survey.questions}
        unread = (each.passage for each in sources.readings if each.declined and each.passage.key in asked)
        shown = [each for each in unread if not each.is_secret]
        self._for_model = shown, sources.view.household, sources.descriptions.unmentioned
        return survey, corrections(sources, survey)

    def _read(self, rules: list[Passage], view: View, approved: Container[str], *, afresh: bool) -> list[Reading]:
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
        self._readings = read_passages(passages.values(), view, self._readings, approved)
        readings = {
            part.passage.key: replace(part, passage=_moved(part.passage, passages[key]))
            for key, parts in self._readings.items()
            for part in parts
        }
        return list(readings.values())

    async def _async_correct(self, due: Corrections) -> None:
        """Correct the ledger. Nothing is lost if that can't be stored, as the next comparison finds the same."""
        for (target, name), value in due.items():
            self._ledger.put(target, name, value)
        if due:
            await self._ledger.async_save()


def _is_blank(text: str) -> bool:
    """Say whether a text is empty, or is what decoding a damaged file gives."""
    sample = "".join(text[:5000].split())
    return sum(c.isascii() and c.isalnum() for c in sample) <= len(sample) / 3


def _as_seen_by(person: str | None, view: View) -> View:
    return replace(view, household=replace(view.household, owner=person)) if person else view


def _with_model_facts(outline: Outline, view: View, approved: Container[str]) -> Outline:
    """Move the passages in which a model found facts out of the rules."""
    found = {
        passage: facts
        for passage in outline.rules
        if passage.key not in approved and (facts := view.notes.facts(passage))
    }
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
    return present if remembered.key == present.key else replace(present, text=remembered.text, room=remembered.room)
