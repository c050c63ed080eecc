"""Keep secrets, and what isn't exposed to Assist, out of replies. Rules may use any entity, so they may name one."""

from collections.abc import Iterable

from ...language.names.lexicon import Lexicon
from ...language.names.mentions import mentioned
from ...language.rules.form import Rule
from ...language.rules.uses import entities_of
from ...language.text.codes import holds_secret
from ..document.passages import Passage
from ..document.wording import fold
from ..proposals import Finding, Kind, Proposal, Target

# Rules speak of these as "anybody" and "sunset", and nobody thinks to expose them, or an automation.
# One conversation agent is called "Home Assistant", as many questions are bound to say.
_PUBLIC = ("person", "zone", "sun", "automation", "conversation")


class Discretion:
    """Knows what may be said. Building one takes a while in a big home, and only reads `exposed` by key."""

    def __init__(self, exposed: Lexicon, whole: Lexicon, admin: bool) -> None:
        self._exposed, self._whole, self._admin = exposed, whole, admin
        hidden = [each for each in whole.things.values() if not self.knows([each.id])]
        shown = {fold(each.name) for each in whole.things.values() if self.knows([each.id])}
        names = {fold(name) for each in hidden for name in (each.name, each.id) if " " in fold(name)}
        self._hidden = [f" {name} " for name in names - shown]

    def allows(self, text: str, rule: Rule | None = None) -> bool:
        """Say whether a text, and the rule that it is about, name only what is exposed.

        Not even an admin is told a secret, since a reply may be spoken aloud, or shown to a model in the next turn.
        """
        if holds_secret(text) or (rule and not self.knows(entities_of(rule))):
            return False
        words = f" {fold(text)} "
        # A rule's entities are known. In other text, a loose name is taken for whatever it fits.
        loosely = () if rule else mentioned(text, self._whole)
        return self.knows(loosely) and not any(name in words for name in self._hidden)

    def may_quote(self, passage: Passage, *, is_rule: bool) -> bool:
        """Say whether a passage is for these ears. Text that wasn't read as a rule is for an admin alone."""
        return not passage.is_secret and (is_rule or self._admin or not passage.first_line)

    def allows_finding(self, finding: Finding) -> bool:
        """Say whether a proposal or a question may be read out."""
        if not isinstance(finding, Proposal):
            if not self.may_quote(finding.passage, is_rule=finding.is_read):
                return False
            labels = (choice.label for choice in finding.choices)
            chosen = (choice.value for choice in finding.choices if choice.value in self._whole.things)
            return self.knows(chosen) and self.allows(". ".join((finding.passage.text, finding.text, *labels)))
        if any(each.is_secret for each in finding.passages):
            return False
        moved = (edit.name for edit in finding.edits if edit.target is Target.ENTITY_AREA)
        changes = (edit.words for edit in finding.edits if finding.kind is not Kind.SWITCH_ON)
        text = ". ".join((finding.passage, finding.drift, finding.summary, *finding.notes, *finding.warnings, *changes))
        return self.knows(moved) and self.allows(text, finding.rule)

    def knows(self, entity_ids: Iterable[str]) -> bool:
        """Say whether some entities may all be spoken of."""
        return all(each in self._exposed.things or each.partition(".")[0] in _PUBLIC for each in entity_ids)
