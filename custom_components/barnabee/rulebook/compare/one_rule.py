"""Compare one rule with its automations, and with what was approved."""

from collections.abc import Iterator, MutableMapping
from functools import cached_property

from homeassistant.const import STATE_OFF, STATE_ON

from ...language.rules.describe import describe
from ...language.rules.form import Question, Rule
from ...language.rules.outcome import Lack
from ...language.rules.uses import entities_of
from ..apply.automations_file import FILE_NAME, Written, fingerprint
from ..apply.yaml_text import with_comments
from ..automation.outdated import outdated
from ..description.titles import ignored_titles
from ..document.passages import Passage
from ..document.wording import digest
from ..ledger import Approved
from ..proposals import Caution, Edit, Finding, Kind, LiveRule, OpenQuestion, Proposal, Target
from .pairing import stored_rule
from .reading import Reading
from .sameness import means_the_same
from .view import View
from .wanted import STYLE, Wanted, lacks, write_out

type Built = MutableMapping[tuple[str, str, Rule], Wanted | Question]

_REMARK = "I couldn't read this as a rule or as a fact about the home. Can you reword it, or is it just a note?"
_UNLOADED = "Its automation is disabled or did not load. Can you enable it, or reload automations and see the log?"


class RuleCase:
    """One rule, and what the ledger and the file hold for it."""

    def __init__(
        self, reading: Reading, rule_id: str, record: Approved | None, written: Written | None, view: View, built: Built
    ) -> None:
        self._reading, self._passage, self._view, self._built = reading, reading.passage, view, built
        self.rule_id, self.record, self.written = rule_id, record, written
        self._present = fingerprint(written.configs) if written else None
        self._stored = stored_rule(record) if record else None
        self.unchanged = record is not None and record.key == reading.passage.key
        """The passage is the one that was approved."""
        self._text = record.text if record and self.unchanged else reading.passage.text
        self._outdated = outdated(written.configs) if written else None
        self._rule, self._wanted = self._choose()
        self.is_current = isinstance(self._wanted, Wanted) and self._present == self._wanted.fingerprint
        """The automations are those that the passage calls for."""
        self.edited = bool(record and written and record.fingerprint not in ("", self._present) and not self.is_current)

    def _choose(self) -> tuple[Rule | None, Wanted | Question]:
        """Return the rule that the passage stands for. Unchanged words fall back on what was approved for them."""
        read, approved = self._reading.result, self._stored if self.unchanged else None
        if isinstance(read, Question):
            return (approved, self._write_out(approved)) if approved else (None, read)
        # A harmful automation is mended first, with no change of meaning to hold that up.
        # What a model once answered is no new reading, unless it has come to cover other devices.
        same_answer = approved and self._reading.by_model and entities_of(read) == entities_of(approved)
        prefer_approved = approved and (self._outdated or same_answer or means_the_same(read, approved))
        options = (approved, read) if prefer_approved else (read, approved)
        written = ((rule, self._write_out(rule)) for rule in options if rule)
        return next((each for each in written if isinstance(each[1], Wanted)), (read, self._write_out(read)))

    def _write_out(self, rule: Rule) -> Wanted | Question:
        key = self.rule_id, self._text, rule
        if (wanted := self._built.get(key)) is None:
            wanted = self._built[key] = write_out(*key, self._view)
        return (lacks(wanted.entities, wanted.services, self._view) if isinstance(wanted, Wanted) else None) or wanted

    @cached_property
    def _new_record(self) -> Approved:
        assert isinstance(self._wanted, Wanted)
        # Only the old style lets a rule go on ignoring its lead-in.
        style = self.record.style if self.record and self._reading.ignores_lead else STYLE
        return Approved(self._passage.key, self._text, self._wanted.form, self._wanted.fingerprint, style)

    @property
    def runs_as_approved(self) -> bool:
        """Whether the automations that were approved for these very words are loaded, switched on and able to work."""
        if not self.written or self.edited or not (self.unchanged or self.is_current):
            return False
        whole = self.is_current or not self._stored or not lacks(entities_of(self._stored), (), self._view)
        return whole and len(self._view.running(self.written)) == len(self.written.configs)

    def settled(self) -> Approved | None:
        """Return what the ledger should hold, if the automations are what the passage calls for."""
        return self._new_record if self.is_current else None

    def live(self) -> LiveRule | None:
        """Return the rule whose automations are in the file, if its meaning is known."""
        rule = self._rule if self.is_current else self._stored
        if not (rule and self.written and self.record):
            return None
        passage = self._passage if self.unchanged or self.is_current else Passage(self.record.text)
        wanted = self._wanted if self.is_current else None
        summary = wanted.summary if isinstance(wanted, Wanted) else describe(rule, self._view.lexicon)
        if self._reading.ignores_lead:
            summary += " It was approved without the title above it, which doesn't limit it."
        return LiveRule(self.rule_id, passage, rule, summary, self._view.running(self.written))

    def findings(self, *, included: bool) -> Iterator[Finding]:
        """Yield what there is to decide."""
        stands = bool(self.written and self.unchanged)
        if isinstance(self._wanted, Question):
            # With the approved form lost, words that can't be read are still no reason to doubt their automation.
            if self._rule or not stands:
                yield self._question(self._wanted)
                return
        elif not (self.is_current or (stands and self._is_only_old_fashioned())):
            yield self._proposal(self._wanted)
        if included and (self.is_current or stands) and not self.edited:
            yield from self._stopped()

    def _is_only_old_fashioned(self) -> bool:
        """Say whether the automations differ only because an earlier version wrote them, and do no harm."""
        same_rule = self._rule is self._stored and not self.edited
        return bool(same_rule and self.record and self.record.style < STYLE and not self._outdated)

    def _question(self, question: Question) -> OpenQuestion:
        reading, text, drift = self._reading, question.text, bool(self.written and self.unchanged)
        if drift:
            text = f"Its automation can no longer work. {text}"
        elif self.written and self.record:
            text = f'The earlier version still runs: "{self.record.text}" {text}'
        if question.unread and self._view.model_problem:
            text = f"{text} (No model could read it either. {self._view.model_problem})"
        remark = reading.is_remark and not self.written
        from_reader = question is reading.result
        return OpenQuestion(
            self._passage,
            question.key,
            _REMARK if remark else text,
            question.choices,
            drift,
            remark,
            offers=reading.outcome.offers if from_reader else (),
            lack=(from_reader and reading.outcome.lack) or (Lack.ABILITY if question.key == "unable" else Lack.HOME),
            tree=reading.outcome.tree,
            about_rule=True,
            is_read=drift or bool(question.choices and not question.unread and not question.key.startswith("heading:")),
            replaces=self.rule_id if self.written else "",
        )

    def _proposal(self, wanted: Wanted) -> Proposal:
        rule, key, written, reading = self._rule, self._passage.key, self.written, self._reading
        assert rule
        notes = [*rule.assumptions, *(f"you chose {choice.label}" for _, choice in reading.answers)]
        notes += [
            f'"{title}" is only a heading, and doesn\'t limit the rule' for title in ignored_titles(self._passage)
        ]
        as_read = isinstance(reading.result, Rule) and means_the_same(reading.result, rule)
        harm = self._outdated if self.unchanged else None
        source = with_comments(wanted.source, written.source) if written and "#" in written.source else wanted.source
        words = f"{'Change its automation in' if written else 'Add an automation to'} {FILE_NAME}"
        before = self._view.decided[Target.APPROVED].get(self.rule_id)
        # With no record of what was written, any difference may be somebody's edit.
        unknown = bool(written and self.record and not self.record.fingerprint)
        return Proposal(
            Kind.UPDATE_AUTOMATION if written else Kind.CREATE_AUTOMATION,
            wanted.summary,
            (self._passage,),
            {digest(key, self._present, wanted.fingerprint) if self.unchanged else digest(key, "automation"): key},
            (
                Edit(Target.AUTOMATIONS, self.rule_id, written and written.source, source, words),
                Edit(Target.APPROVED, self.rule_id, before, self._new_record.as_dict()),
            ),
            notes=tuple(notes),
            cautions=(Caution.REPLACES_HAND_EDIT,) * (self.edited or unknown),
            warnings=(*([harm] if harm else []), *(reading.outcome.warnings if as_read else ())),
            harm=harm or "",
            rule=rule,
            reading=reading.outcome.reading if as_read else "",
            replaces=self.record.text if self.record and written and not self.unchanged else "",
            drift=self._drift(rule) if self.unchanged else "",
            answered=tuple(question for question, _ in reading.answers),
            starts=rule,
            stops=self._stored if written else None,
            by_model=reading.by_model,
        )

    def _drift(self, rule: Rule) -> str:
        if not self.written:
            return f"Its automation was removed from {FILE_NAME}."
        if self.edited or not self._stored:
            return "Its automation no longer matches the rule."
        if rule is self._stored:
            return (
                "An earlier version of Barnabee wrote it." if self._outdated else "It calls for a different automation."
            )
        now, then = entities_of(rule), entities_of(self._stored)
        changes = [
            f"{', '.join(map(self._view.name, sorted(entities)))} {what}"
            for entities, what in ((now - then, "now falls under this rule"), (then - now, "is no longer there for it"))
            if entities
        ]
        anew = "Barnabee now reads this rule differently. It runs as you approved it until you approve this."
        return f"{', and '.join(changes)}." if changes else anew

    def _stopped(self) -> Iterator[Finding]:
        """Find the automations that are in the file, but don't run."""
        assert self.written
        states = self._view.automation_states(self.written)
        if len(states) < len(self.written.configs):
            yield OpenQuestion(self._passage, "unloaded", _UNLOADED, drift=True, is_read=True)
        elif off := [entity_id for entity_id, state in states.items() if state == STATE_OFF]:
            starts = self._rule if self.is_current else self._stored
            yield Proposal(
                Kind.SWITCH_ON,
                "Switch it on again.",
                (self._passage,),
                {digest(self._passage.key, "off"): self._passage.key},
                tuple(Edit(Target.RUNNING, each, STATE_OFF, STATE_ON, f"Switch on {each}") for each in off),
                cautions=() if starts else (Caution.OPENS_HOUSE,),
                starts=starts,
                drift="Its automation is switched off.",
            )
