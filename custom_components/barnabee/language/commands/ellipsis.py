"""Complete a turn that leans on the one before: "and the hall too", "no, 21", "what about Poppy?", "and jam"."""

from dataclasses import replace

from ..meaning import Action, Ask, Command, Part, Question, Target, Utterance, Verb, When
from ..names.fit import fits_all
from ..names.lexicon import Lexicon
from ..text.tokens import tokenize
from ..times.read import read_duration
from .asides import SENTENCES, has_hazard
from .clauses import COMMANDS
from .completion import corrected
from .lists import split_items
from .targets import PADDING_ROLES, borrow

_ITEM_VERBS = {Verb.ADD_ITEM, Verb.REMOVE_ITEM, Verb.COMPLETE_ITEM}
_LONGEST_ITEMS = 9


def complete(utterance: Utterance, text: str, last: Command | Question | None, lexicon: Lexicon) -> Utterance:
    """Fill in what a turn leaves out from the last command or question."""
    if last is None:
        return utterance
    if isinstance(last, Command) and (
        whole := _more_items(utterance, text, last) or _other_delay(utterance, text, last)
    ):
        return whole
    parts = tuple(each for part in utterance.parts for each in _completed(part, utterance, last, lexicon))
    return replace(utterance, parts=parts)


def _completed(part: Part, utterance: Utterance, last: Command | Question, lexicon: Lexicon) -> list[Part]:
    leans = utterance.continues or utterance.mends
    if isinstance(part, Question) and isinstance(last, Question) and _is_bare(part) and (leans or part.target is None):
        return [_again(last, part.target, lexicon, part)]
    if not isinstance(part, Command):
        return [part]
    if isinstance(last, Question):
        if not part.actions and leans:
            return [_again(last, target, lexicon) for target in part.targets]
        earlier = last.target or Target()
        return [
            replace(
                part,
                targets=tuple(
                    borrow(each, earlier, lexicon, fits_all(part.actions)) if each.headless else each
                    for each in part.targets
                ),
            )
        ]
    actions = part.actions
    leans = leans and not any(each.pronoun for each in part.targets)
    if not actions and (leans or (part.when and last.when and not part.targets)):
        actions = last.actions
    elif utterance.mends and actions:
        actions = corrected(last.actions, actions)
    earlier, fits = last.targets[-1] if last.targets else Target(), fits_all(actions, stretch=True)
    targets = tuple(
        borrow(each, earlier, lexicon, fits) if not part.actions or each.headless or not part.has_verb else each
        for each in part.targets
    )
    if not part.actions or (utterance.mends and not part.has_verb):
        # The time goes with the command: "the lamp off at ten", "and the fan".
        return [
            replace(part, actions=actions, targets=targets, when=part.when or last.when, until=part.until or last.until)
        ]
    return [replace(part, actions=actions, targets=targets)]


def _is_bare(question: Question) -> bool:
    return (
        question.ask is Ask.STATUS
        and question.measure is None
        and (question.target is None) == (question.period is not None)
    )


def _again(last: Question, target: Target | None, lexicon: Lexicon, new: Question | None = None) -> Question:
    if target is None:
        return replace(last, period=new.period if new else None)
    fuller = borrow(target, last.target, lexicon, lambda _: True) if last.target and last.measure is None else target
    return replace(last, target=fuller, ask=Ask.WHETHER if last.ask is Ask.WHO else last.ask)


def _more_items(utterance: Utterance, text: str, last: Command) -> Utterance | None:
    if not last.actions or last.actions[0].verb not in _ITEM_VERBS:
        return None
    if any(not isinstance(part, Command) or part.actions for part in utterance.parts):
        return None
    tokens = [token for token in tokenize(text) if token.text not in {".", "?"}]
    start, joiners = 0, set()
    while start < len(tokens) and (
        tokens[start].text == "," or (entry := SENTENCES.find(tokens, start, "joiner", *PADDING_ROLES))
    ):
        if tokens[start].text == ",":
            start += 1
        elif entry:
            joiners.add(entry.value or tokens[start].text)
            start = entry.end
    rest = tokens[start:]
    adds = bool(joiners & {"and", "also"}) or any(COMMANDS.find(rest, at, "also") for at in range(1, len(rest)))
    mends = bool(joiners & {"mend", "rethink"}) and not adds
    is_sentence = (
        SENTENCES.search(rest, "finite", "subject", "negation", "other_request")
        or COMMANDS.find(rest, 0, "lead")
        or has_hazard(rest)
    )
    is_command = (verb := COMMANDS.find(rest, 0, "verb")) and COMMANDS.find(rest, verb.end, "det", "effect")
    if not (adds or mends) or not 0 < len(rest) <= _LONGEST_ITEMS or is_sentence or is_command:
        return None
    actions = tuple(Action(last.actions[0].verb, value=item) for item in split_items(text, rest, at_and=True))
    return Utterance((Command(actions, (Target(pronoun=True),)),), mends=mends)


def _other_delay(utterance: Utterance, text: str, last: Command) -> Utterance | None:
    """Read "make that twenty minutes" after a timed command."""
    if not (last.when or last.until) or not utterance.unread:
        return None
    tokens = [token for token in tokenize(text) if not token.is_punctuation]
    for at in range(len(tokens)):
        if duration := read_duration(tokens, at):
            others = [*tokens[:at], *tokens[duration[1] :]]
            if all(
                token.text in {"make", "that", "it", "to", "change", "instead", "i", "meant", "mean"}
                or SENTENCES.find([token], 0, "joiner", *PADDING_ROLES)
                for token in others
            ):
                changed = (
                    replace(last, until=When(duration[0])) if last.until else replace(last, when=When(duration[0]))
                )
                return Utterance((changed,), mends=True)
            return None
    return None
