"""Compare the rules with the automations in the file, and with what was approved."""

from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field

from homeassistant.const import STATE_OFF, STATE_ON

from ...const import AUTOMATION_PREFIX
from ...language.rules.form import Question, Rule
from ...language.rules.read import sounds_like_rule
from ...language.rules.uses import entities_of
from ..apply.automations_file import FILE_NAME, Written, fingerprint
from ..description.titles import ignored_titles
from ..document.passages import Passage
from ..document.wording import digest, passage_key
from ..document.wording import sounds_like_rule as has_rule_words
from ..ledger import Approved
from ..proposals import Caution, Edit, Finding, Kind, LiveRule, OpenQuestion, Proposal, Target
from .pairing import pair, stored_rule
from .reading import Reading
from .view import View
from .wanted import DESCRIPTION, Wanted, lacks, write_out

type Built = MutableMapping[tuple[str, str, Rule], Wanted | Question]


@dataclass(slots=True)
class RuleComparison:
    """What the rules call for."""

    findings: list[Finding] = field(default_factory=list)
    removals: list[Proposal] = field(default_factory=list)
    live: list[LiveRule] = field(default_factory=list)
    settled: dict[str, Approved | None] = field(default_factory=dict)
    """Corrections to the ledger, for what the file shows to be so already."""


def compare_rules(
    readings: Sequence[Reading], written: Mapping[str, Written], view: View, built: Built, *, included: bool
) -> RuleComparison:
    """Compare. `built` remembers automations between calls, because writing them out is slow."""
    # The file is the truth: it may be ahead of the ledger after a power cut, or outlive it.
    records = {rule_id: _recovered(each) for rule_id, each in written.items()}
    records |= {rule_id: Approved(**each) for rule_id, each in view.decided[Target.APPROVED].items()}
    keys = {reading.passage.key for reading in readings}
    ids = {record.key: rule_id for rule_id, record in records.items() if record.key in keys}
    result = RuleComparison(settled=dict.fromkeys(records.keys() - ids.values() - written.keys()))
    orphans = {rule_id: records[rule_id] for rule_id in sorted(written.keys() - ids.values())}
    ids |= pair(orphans, (reading for reading in readings if reading.passage.key not in ids), view.lexicon)
    for reading in readings:
        rule_id = ids.get(reading.passage.key) or _new_id(reading.passage.key, records)
        case = _Case(reading, rule_id, records.get(rule_id), written.get(rule_id), view)
        findings = list(case.compare(built, result, included=included))
        result.findings += findings
        # An edit that can't be read leaves the old automation running, until the question about it is dismissed.
        if rule_id in orphans and not any(
            isinstance(each, OpenQuestion) and view.dismissed(each.id) for each in findings
        ):
            del orphans[rule_id]
    result.removals = [_removal(rule_id, record, written[rule_id], view) for rule_id, record in orphans.items()]
    return result


@dataclass(frozen=True, slots=True)
class _Case:
    """One rule, and what the ledger and the file hold for it."""

    reading: Reading
    rule_id: str
    record: Approved | None
    written: Written | None
    view: View

    @property
    def passage(self) -> Passage:
        return self.reading.passage

    @property
    def unchanged(self) -> bool:
        """The passage is the one that was approved."""
        return self.record is not None and self.record.key == self.passage.key

    def compare(self, built: Built, result: RuleComparison, *, included: bool) -> Iterator[Finding]:
        approved = stored_rule(self.record) if self.record and self.unchanged else None
        # A new lamp may make "the lamp" ambiguous, but what was approved still stands.
        rule = self.reading.result if isinstance(self.reading.result, Rule) else approved or self.reading.result
        text = self.record.text if self.record and self.unchanged else self.passage.text
        if isinstance(rule, Question):
            yield self._question(rule)
            return
        if (wanted := built.get((self.rule_id, text, rule))) is None:
            wanted = built[self.rule_id, text, rule] = write_out(self.rule_id, text, rule, self.view)
        if isinstance(wanted, Wanted):
            wanted = lacks(wanted.entities, wanted.services, self.view) or wanted
        if isinstance(wanted, Question):
            yield self._question(wanted)
            return
        record = Approved(self.passage.key, text, wanted.form, wanted.fingerprint)
        current = self.written is not None and fingerprint(self.written.configs) == wanted.fingerprint
        if self.written and (current or self.unchanged):
            result.live.append(
                LiveRule(self.rule_id, self.passage, rule if current else approved or rule, wanted.summary)
            )
        if not current:
            yield self._proposal(rule, approved, wanted, record)
            return
        if record != self.record or self.rule_id not in self.view.decided[Target.APPROVED]:
            result.settled[self.rule_id] = record
        if included:
            yield from self._stopped(rule)

    def _question(self, question: Question) -> OpenQuestion:
        text, drift = question.text, bool(self.written and self.unchanged)
        if self.written:
            text = f"{'Its automation can no longer work.' if drift else 'The earlier version still runs.'} {text}"
        if question.unread and self.view.model_problem:
            text = f"{text} (No model could read it either. {self.view.model_problem})"
        words = self.passage.text
        remark = question.unread and not self.written and not (sounds_like_rule(words) or has_rule_words(words))
        if remark:
            text = (
                "I couldn't read this as a rule or as a fact about the home. Can you reword it, or is it just a note?"
            )
        return OpenQuestion(self.passage, question.key, text, question.choices, drift, remark)

    def _proposal(self, rule: Rule, approved: Rule | None, wanted: Wanted, record: Approved) -> Proposal:
        key, present = self.passage.key, fingerprint(self.written.configs) if self.written else None
        edited = bool(self.record and present and present != self.record.fingerprint)
        notes = [*rule.assumptions, *(f"you chose {choice.label}" for _, choice in self.reading.answers)]
        notes += [f'"{title}" is only a heading, and doesn\'t limit the rule' for title in ignored_titles(self.passage)]
        before = self.view.decided[Target.APPROVED].get(self.rule_id)
        words = f"{'Change its automation in' if self.written else 'Add an automation to'} {FILE_NAME}"
        return Proposal(
            Kind.UPDATE_AUTOMATION if self.written else Kind.CREATE_AUTOMATION,
            wanted.summary,
            (self.passage,),
            {digest(key, present, wanted.fingerprint) if self.unchanged else digest(key, "automation"): key},
            (
                Edit(Target.AUTOMATIONS, self.rule_id, self.written and self.written.source, wanted.source, words),
                Edit(Target.APPROVED, self.rule_id, before, record.as_dict()),
            ),
            notes=tuple(notes),
            cautions=(Caution.REPLACES_HAND_EDIT,) * edited,
            rule=rule,
            drift=self._drift(rule, approved, edited=edited) if self.unchanged else "",
            answered=tuple(question for question, _ in self.reading.answers),
            starts=rule,
            stops=stored_rule(self.record) if self.record and self.written else None,
            by_model=self.reading.by_model,
        )

    def _drift(self, rule: Rule, approved: Rule | None, *, edited: bool) -> str:
        if not self.written:
            return f"Its automation was removed from {FILE_NAME}."
        if edited:
            return "Its automation no longer matches the rule."
        now, then = entities_of(rule), entities_of(approved or rule)
        changes = [
            f"{', '.join(map(self.view.name, sorted(entities)))} {what}"
            for entities, what in ((now - then, "now falls under this rule"), (then - now, "is no longer there for it"))
            if entities
        ]
        return f"{', and '.join(changes)}." if changes else "The rule now calls for a different automation."

    def _stopped(self, rule: Rule) -> Iterator[Finding]:
        """Find the automations that are in the file, but don't run."""
        entries = [self.view.automations.get(config["id"]) for config in (self.written.configs if self.written else ())]
        states = [self.view.states.get(entry.entity_id) if entry else None for entry in entries]
        if not all(state and state.state in (STATE_ON, STATE_OFF) for state in states):
            text = (
                "Its automation is disabled or did not load. Can you enable it, or reload automations and see the log?"
            )
            yield OpenQuestion(self.passage, "unloaded", text, drift=True)
        elif off := [state for state in states if state and state.state == STATE_OFF]:
            yield Proposal(
                Kind.SWITCH_ON,
                "Switch it on again.",
                (self.passage,),
                {digest(self.passage.key, "off"): self.passage.key},
                tuple(
                    Edit(Target.RUNNING, each.entity_id, STATE_OFF, STATE_ON, f"Switch on {each.entity_id}")
                    for each in off
                ),
                starts=rule,
                drift="Its automation is switched off.",
            )


def _removal(rule_id: str, record: Approved, written: Written, view: View) -> Proposal:
    edited = bool(record.fingerprint) and record.fingerprint != fingerprint(written.configs)

    return Proposal(
        Kind.DELETE_AUTOMATION,
        "This rule is no longer in the rulebook. Delete its automation.",
        (Passage(record.text),),
        {digest(rule_id, record.key, "delete"): rule_id},
        (
            Edit(Target.AUTOMATIONS, rule_id, written.source, None, f"Remove its automation from {FILE_NAME}"),
            Edit(Target.APPROVED, rule_id, view.decided[Target.APPROVED].get(rule_id), None),
        ),
        cautions=(Caution.REPLACES_HAND_EDIT,) * edited,
        stops=stored_rule(record),
    )


def _recovered(written: Written) -> Approved:
    text = str(written.configs[0].get("description") or written.configs[0].get("alias")).removeprefix(DESCRIPTION)
    return Approved(passage_key(text), text)


def _new_id(key: str, taken: Mapping[str, Approved]) -> str:
    # An edited rule keeps the id of its first wording, which may be written again.
    while AUTOMATION_PREFIX + key in taken:
        key = digest(key)
    return AUTOMATION_PREFIX + key
