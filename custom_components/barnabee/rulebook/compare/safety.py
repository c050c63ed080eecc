"""What opens the house needs an approval that says so, and automations that can do harm need mending."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from homeassistant.const import STATE_OFF, STATE_ON

from ...language.rules.form import Rule
from ..authority import Act, acts_at_worst
from ..document.wording import digest, shortened
from ..proposals import Caution, Edit, Finding, Item, Kind, LiveRule, Proposal, Target
from .rules import RuleComparison
from .view import View

_PLAIN_WAYS_IN = ("lock.", "alarm_control_panel.", "cover.")


def acts_to_judge(rules: RuleComparison) -> frozenset[Act]:
    """Return everything that the rules do or would do. Only the event loop can tell which of it opens the house."""
    proposed = (each.starts for each in rules.findings if isinstance(each, Proposal) and each.starts)
    return frozenset(act for rule in (*proposed, *(each.rule for each in rules.live)) for act in acts_at_worst(rule))


def compare_safety(rules: RuleComparison, opening: frozenset[Act], view: View) -> list[Finding]:
    """Return the rules' findings with their cautions, and a proposal for each rule that has come to open the house."""
    findings = [_with_caution(each, rules, opening, view) for each in rules.findings]
    for live in rules.live:
        ways_in, accepted = _ways_in(live.rule, opening), view.decided[Target.OPENING].get(live.id)
        if accepted is None:
            # An earlier version kept no record, and only its warning about these is sure to have been shown.
            accepted = rules.corrections[Target.OPENING, live.id] = [e for e in ways_in if e.startswith(_PLAIN_WAYS_IN)]
        if live.running and (new := [each for each in ways_in if each not in accepted]):
            findings.append(_approval_again(live, accepted, new, view))
    return list(_with_mending_bundled(findings, view))


def _ways_in(rule: Rule, opening: frozenset[Act]) -> list[str]:
    return sorted({entity_id for entity_id, _ in opening & acts_at_worst(rule)})


def _with_caution(finding: Finding, rules: RuleComparison, opening: frozenset[Act], view: View) -> Finding:
    """Add the warning that a proposal needs, and make its approval record what was warned of."""
    if not isinstance(finding, Proposal) or not finding.starts:
        return finding
    ways_in, case = _ways_in(finding.starts, opening), rules.cases.get(finding.passages[0].key)
    rule_id = case.rule_id if case else finding.edits[0].name
    accepted = Edit(Target.OPENING, rule_id, view.decided[Target.OPENING].get(rule_id, []), ways_in)
    cautions = (Caution.OPENS_HOUSE, *finding.cautions) if ways_in else finding.cautions
    return replace(finding, cautions=cautions, edits=(*finding.edits, accepted))


def _approval_again(live: LiveRule, accepted: list[str], new: list[str], view: View) -> Proposal:
    names = " and ".join(map(view.name, new))
    return Proposal(
        Kind.APPROVE_AGAIN,
        "Keep this rule running, although it can now open the house.",
        (live.passage,),
        {digest(live.id, *new): live.passage.key},
        (Edit(Target.OPENING, live.id, accepted, sorted((*accepted, *new))),),
        if_dismissed=tuple(Edit(Target.RUNNING, e, STATE_ON, STATE_OFF, "It is switched off") for e in live.running),
        cautions=(Caution.OPENS_HOUSE,),
        drift=f"{names} can open the house, and this rule was approved without that warning.",
    )


def _with_mending_bundled(findings: Sequence[Finding], view: View) -> Iterator[Finding]:
    """Put the updates of harmful automations into one approval, but for those that carry a caution of their own."""
    harmful = {
        each.id: each
        for each in findings
        if isinstance(each, Proposal) and each.harm and not each.cautions and not view.is_dismissed(each)
    }
    bundled = list(harmful.values()) if len(harmful) > 1 else []
    yield from (each for each in findings if not bundled or each.id not in harmful)
    if bundled:
        harms = tuple(dict.fromkeys(each.harm for each in bundled))
        yield Proposal(
            Kind.UPDATE_AUTOMATION,
            f"Update the automations of {len(bundled)} rules. Each rule keeps the meaning that you approved.",
            tuple(each.passages[0] for each in bundled),
            {mark: key for each in bundled for mark, key in each.marks.items()},
            tuple(replace(edit, words="") for each in bundled for edit in each.edits),
            items=tuple(Item(mark, shortened(each.passage)) for each in bundled for mark in each.marks),
            warnings=harms,
            harm=harms[0],
            drift="An earlier version of Barnabee wrote them.",
        )
