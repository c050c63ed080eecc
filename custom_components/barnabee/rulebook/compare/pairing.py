"""Tell a rule that was edited from one that was removed while another was added."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from ...language.names.mentions import mentioned
from ...language.rules.codec import from_json
from ...language.rules.form import Question, Rule
from ...language.rules.uses import acts_of
from ..document.wording import fold
from ..ledger import Approved
from ..proposals import Target
from .reading import Reading
from .view import View

_ALIKE = 0.55
_SAME_DEVICES = 0.4
_COMMON = frozenset({"the", "a", "at", "on", "off", "to", "in", "of", "and", "when", "if", "is", "should", "turn"})


def stored_rule(record: Approved) -> Rule | None:
    """Return the typed form that was approved, if it is known."""
    with suppress(ValueError):
        return from_json(record.form) if record.form else None
    return None


def pair(orphans: Mapping[str, Approved], unapproved: Sequence[Reading], view: View) -> dict[str, str]:
    """Return, for the key of each passage that is an edit, the id of the rule that it replaces.

    That is decided when a passage is first seen, so one that stood beside a rule is never taken for its new wording.
    """
    seen, left, pairs = view.decided[Target.REPLACES], dict(orphans), {}
    for key in (reading.passage.key for reading in unapproved):
        if left.pop(seen.get(key, ""), None):
            pairs[key] = seen[key]
    old = {rule_id: _traits(record.text, stored_rule(record)) for rule_id, record in left.items()}
    scored = []
    for reading in unapproved if old else ():
        if reading.passage.key in seen or not reading.passage.first_line or reading.is_remark:
            continue
        words, devices = _traits(reading.passage.text, reading.result)
        if isinstance(reading.result, Question):
            devices = frozenset(mentioned(reading.passage.text, view.lexicon))
        for rule_id, (old_words, old_devices) in old.items():
            score = 2 * len(words & old_words) / (len(words) + len(old_words) or 1)
            if (score := score + _SAME_DEVICES * bool(old_devices and old_devices <= devices)) >= _ALIKE:
                scored.append((-score, reading.passage.key, rule_id))
    for _, key, rule_id in sorted(scored):
        if key not in pairs and rule_id in left:
            del left[rule_id]
            pairs[key] = rule_id
    return pairs


def _traits(text: str, rule: Rule | Question | None) -> tuple[frozenset[str], frozenset[str]]:
    acts = acts_of(rule) if isinstance(rule, Rule) else ()
    return frozenset(fold(text).split()) - _COMMON, frozenset(entity for act in acts for entity in act.entities)
