"""A model's answer is a rule in the plain language. The grammar reads it, so all that follows the tree is shared."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final

from ...language.names.lexicon import Lexicon
from ...language.rules.form import Choice, Question, Rule
from ...language.rules.household import Household
from ...language.rules.on_demand import interpret
from ...language.rules.outcome import Lack, Offer, Outcome
from ..document.passages import Passage
from ..document.wording import digest, shortened
from .checks import Check

type Answer = Mapping[str, Any]

_TEXT = {"type": "string"}
SCHEMA: Final = {
    "type": "object",
    "properties": {"sentences": _TEXT, "remarks": {"type": "array", "items": _TEXT}, "question": _TEXT},
    "required": ["sentences"],
}
_LONGEST_QUESTION = 300
_YES = Choice("yes", "Yes, that is what it means")


def read_answer(
    answer: Answer,
    passage: Passage,
    lexicon: Lexicon,
    household: Household,
    given: Mapping[str, str],
    area_id: str | None = None,
) -> tuple[Outcome, str]:
    """Return what an answer comes to in this home, and what the model should be told is wrong with it, if anything.

    `given` holds the user's answers to earlier questions.
    """
    sentences, question = (" ".join(answer.get(key, "").split()) for key in ("sentences", "question"))
    if not sentences:
        asks = f"and asks: {shortened(question, _LONGEST_QUESTION)}" if question else "and gave no rule."
        return Outcome(Question("model", f"A model couldn't settle this either, {asks}")), ""
    outcome = interpret(sentences, lexicon, household, given, area_id)
    if isinstance(result := outcome.result, Question):
        if result.choices:
            return outcome, ""
        text = f'A model read this as "{sentences}" {result.text}'
        return replace(outcome, result=Question("model", text, needs=result.needs)), result.text
    return _checked(outcome, result, Check(passage, answer.get("remarks", ()), outcome.reading, result, lexicon), given)


def _checked(outcome: Outcome, rule: Rule, check: Check, given: Mapping[str, str]) -> tuple[Outcome, str]:
    doubts, warnings = list(check.doubts()), list(check.warnings())
    fault = " ".join((*doubts, *warnings))
    key = f"model:{digest(outcome.reading)}"
    if doubts and key not in given:
        text = f'A model read this as "{outcome.reading}" {doubts[0]} Is that what it means?'
        offers = (Offer(outcome.reading),)
        return Outcome(Question(key, text, (_YES,)), outcome.tree, offers=offers, lack=Lack.WORDING), fault
    rule = replace(rule, assumptions=tuple(dict.fromkeys((*rule.assumptions, *check.assumptions()))))
    return replace(outcome, result=rule, warnings=(*outcome.warnings, *warnings)), fault
