"""Match the rules with the automations, so that each automation has a passage or a proposal to delete it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from homeassistant.const import STATE_OFF, STATE_ON

from ...const import AUTOMATION_PREFIX
from ...language.rules.describe import describe
from ..apply.automations_file import FILE_NAME, Written, fingerprint, rule_id_of
from ..document.editing import RULES_HEADING
from ..document.passages import Passage
from ..document.wording import digest, passage_key
from ..ledger import Approved
from ..proposals import Caution, Edit, Finding, Kind, LiveRule, Proposal, Target
from .one_rule import Built, RuleCase
from .pairing import pair, stored_rule
from .reading import Reading
from .view import View
from .wanted import DESCRIPTION


@dataclass(slots=True)
class RuleComparison:
    """What the rules call for."""

    findings: list[Finding] = field(default_factory=list)
    removals: dict[str, Proposal] = field(default_factory=dict)
    """By the rule's id."""
    cases: dict[str, RuleCase] = field(default_factory=dict)
    """The passages that have an automation, by their keys."""
    live: list[LiveRule] = field(default_factory=list)
    corrections: dict[tuple[Target, str], object] = field(default_factory=dict)
    """What the ledger should hold, for what the files show to be so already."""


def compare_rules(
    readings: Sequence[Reading], written: Mapping[str, Written], view: View, built: Built, *, included: bool
) -> RuleComparison:
    """Compare. `built` remembers automations between calls, because writing them out is slow."""
    records = _records(readings, written, view)
    keys = {reading.passage.key for reading in readings}
    # Of two records for one passage, the one that has an automation comes last, and wins.
    by_presence = sorted(records.items(), key=lambda each: each[0] in written)
    ids = {record.key: rule_id for rule_id, record in by_presence if record.key in keys}
    orphans = {rule_id: records[rule_id] for rule_id in sorted(written.keys() - ids.values())}
    unapproved = [reading for reading in readings if reading.passage.key not in ids]
    pairs = pair(orphans, unapproved, view)
    result = RuleComparison()
    result.corrections |= {(Target.APPROVED, each): None for each in records.keys() - ids.values() - written.keys()}
    result.corrections |= {(Target.REPLACES, key): None for key in ids}
    result.corrections |= {(Target.REPLACES, e.passage.key): pairs.get(e.passage.key, "") for e in unapproved}
    for reading in readings:
        key = reading.passage.key
        rule_id = ids.get(key) or pairs.get(key) or _new_id(key, records)
        case = RuleCase(reading, rule_id, records.get(rule_id), written.get(rule_id), view, built)
        findings = list(case.findings(included=included))
        result.findings += findings
        if case.written:
            result.cases[key] = case
            result.live += filter(None, [case.live()])
        if record := case.settled():
            result.corrections[Target.APPROVED, rule_id] = record.as_dict()
        # The old automation waits for the decision about its new wording. Once that is dismissed, it has to go.
        if rule_id in orphans and (case.is_current or not all(map(view.is_dismissed, findings))):
            del orphans[rule_id]
    reworded = set(pairs.values())
    for rule_id, record in orphans.items():
        result.removals[rule_id] = _removal(rule_id, record, written[rule_id], view, reworded=rule_id in reworded)
        if rule_id not in reworded and (rule := stored_rule(record)):
            running = view.running(written[rule_id])
            result.live.append(LiveRule(rule_id, Passage(record.text), rule, describe(rule, view.lexicon), running))
    result.findings += _leftovers(written, {*ids.values()}, view)
    return result


def _records(readings: Sequence[Reading], written: Mapping[str, Written], view: View) -> dict[str, Approved]:
    """Return what was approved. The file is the truth: it may be ahead of the ledger, or outlive it."""
    records = {rule_id: Approved(**each) for rule_id, each in view.decided[Target.APPROVED].items()}
    passages = {reading.passage.key: reading.passage for reading in readings}
    # The file doesn't say which room's heading a rule stood under.
    by_words = {passage_key(each.text): key for key, each in passages.items()} if written.keys() - records else {}
    for rule_id in written.keys() - records:
        config = written[rule_id].configs[0]
        text = str(config.get("description") or config.get("alias")).removeprefix(DESCRIPTION)
        first, words = passages.get(rule_id.removeprefix(AUTOMATION_PREFIX)), passage_key(text)
        key = first.key if first and passage_key(first.text) == words else by_words.get(words, words)
        records[rule_id] = Approved(key, text)
    return records


def _removal(rule_id: str, record: Approved, written: Written, view: View, *, reworded: bool) -> Proposal:
    edited = bool(record.fingerprint) and record.fingerprint != fingerprint(written.configs)
    lines = (f"{name}: {record.text}" for area in view.lexicon.areas.values() for name in (area.name, *area.aliases))
    line = next((each for each in lines if passage_key(each) == record.key), record.text)
    cause = (
        "Its new wording was dismissed, but this version still runs" if reworded else "It is no longer in the rulebook"
    )
    return Proposal(
        Kind.DELETE_AUTOMATION,
        f"{cause}. Delete its automation.",
        (Passage(record.text),),
        {digest(rule_id, record.key, "delete"): rule_id},
        (
            Edit(Target.AUTOMATIONS, rule_id, written.source, None, f"Remove its automation from {FILE_NAME}"),
            Edit(Target.APPROVED, rule_id, view.decided[Target.APPROVED].get(rule_id), None),
        ),
        if_dismissed=(
            Edit(Target.PASSAGE, line, None, RULES_HEADING, "It keeps running, and goes back in the rulebook"),
        ),
        cautions=(Caution.REPLACES_HAND_EDIT,) * edited,
        stops=stored_rule(record),
    )


def _leftovers(written: Mapping[str, Written], wanted: set[str], view: View) -> Iterator[Proposal]:
    """Find the automations that were taken out of both files by hand, and run on until automations are reloaded."""
    for automation_id, entry in view.automations.items():
        rule_id, state = rule_id_of(automation_id), view.states.get(entry.entity_id)
        if rule_id and rule_id not in written and rule_id not in wanted and state and state.state == STATE_ON:
            yield Proposal(
                Kind.DELETE_AUTOMATION,
                f"It is gone from the rulebook and from {FILE_NAME}, but still runs. Stop it.",
                (Passage(state.name),),
                {},
                (Edit(Target.RUNNING, entry.entity_id, STATE_ON, STATE_OFF, f"Switch off {entry.entity_id}"),),
            )


def _new_id(key: str, taken: Mapping[str, Approved]) -> str:
    # An edited rule keeps the id of its first wording, which may be written again.
    while AUTOMATION_PREFIX + key in taken:
        key = digest(key)
    return AUTOMATION_PREFIX + key
