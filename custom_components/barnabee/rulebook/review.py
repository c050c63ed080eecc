"""What to know before approving a rule: what it would have done, and what it would clash with."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant

from ..home import Home
from ..language.rules.form import Question, Rule
from ..language.rules.uses import entities_of
from .approvals import Approvals
from .conflicts import Conflict, find_conflicts
from .errors import refusal
from .existing import async_read_existing
from .proposals import Proposal, Target
from .rehearsal import DEFAULT_DAYS, Rehearsal, async_rehearse


@dataclass(frozen=True, slots=True)
class Review:
    """A proposed rule, tried against the past and against the other rules."""

    rehearsal: Rehearsal
    conflicts: tuple[Conflict, ...]

    def as_dict(self) -> dict[str, Any]:
        """Return it in short. The rehearsal's runs are left to `barnabee.rehearse`."""
        return {
            "rehearsal": " ".join((self.rehearsal.summary, *(text for _, text in self.rehearsal.warnings))),
            "conflicts": [conflict.text for conflict in self.conflicts],
        }


class Reviewer:
    """Reviews on demand, since history keeps growing and most proposals are looked at once."""

    def __init__(self, hass: HomeAssistant, home: Home, approvals: Approvals) -> None:
        self._hass, self._home, self._approvals = hass, home, approvals

    async def async_review(self, proposals: Sequence[Proposal]) -> dict[str, Review]:
        """Return, by id, the review of each proposal that would write an automation."""
        wanted = {each.id: (each.passage, each.rule) for each in proposals if each.rule}
        if not wanted:
            return {}
        survey = self._approvals.survey
        replaced = {edit.name for each in proposals for edit in each.edits if edit.target is Target.AUTOMATIONS}
        others = {each.passage.text: each.rule for each in survey.live if each.id not in replaced}
        proposed = {each.passage: each.rule for each in survey.proposals if each.rule}
        existing = await async_read_existing(self._hass, self._home)
        lexicon = await self._home.async_whole_lexicon()
        conflicts = await self._hass.async_add_executor_job(
            lambda: find_conflicts(_related(dict(wanted.values()), others | proposed), existing, lexicon, proposed)
        )
        rehearsals = await async_rehearse(self._hass, self._home, {key: rule for key, (_, rule) in wanted.items()})
        return {key: Review(rehearsals[key], conflicts.get(text, ())) for key, (text, _) in wanted.items()}

    async def async_rehearse_id(self, finding_id: str, days: float = DEFAULT_DAYS) -> Rehearsal:
        """Rehearse a proposal, or a live rule by the id of its automation."""
        survey = self._approvals.survey
        rules = {each.id: each.rule for each in survey.proposals} | {each.id: each.rule for each in survey.live}
        if (rule := rules.get(finding_id)) is None:
            raise refusal("id_or_rule") if survey.find(finding_id) else refusal("unknown_id", id=finding_id)
        return (await async_rehearse(self._hass, self._home, {"": rule}, days))[""]

    async def async_rehearse_text(self, text: str, days: float = DEFAULT_DAYS) -> Rehearsal:
        """Rehearse any rule, without proposing it."""
        rule = await self._approvals.async_understand(text)
        if isinstance(rule, Question):
            raise refusal("unclear", question=rule.text)
        return (await async_rehearse(self._hass, self._home, {"": rule}, days))[""]


def _related(rules: dict[str, Rule], others: dict[str, Rule]) -> dict[str, Rule]:
    """Add the other rules that share an entity with these. No other can clash with them."""
    entities = frozenset().union(*map(entities_of, rules.values()))
    return {text: rule for text, rule in others.items() if not entities.isdisjoint(entities_of(rule))} | rules
