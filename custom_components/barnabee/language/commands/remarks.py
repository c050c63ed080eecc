"""Read the turns that are about the conversation itself: yes, no, undo, thanks, and "which one?" answered by number."""

from ..meaning import Act, Unschedule
from ..names.lexicon import Lexicon
from ..text.tokens import Tokens, tokenize
from .asides import SENTENCES
from .clauses import read_clause
from .targets import PADDING_ROLES


def _phrases(tokens: Tokens, role: str) -> list[str] | None:
    """Return the values of the phrases in a role, if there is nothing else but padding."""
    values, index = [], 0
    while index < len(tokens):
        entry = SENTENCES.find(tokens, index, role, "as_before", *PADDING_ROLES)
        if entry is None and not (tokens[index].is_punctuation or tokens[index].text in {"one", "and"}):
            return None
        if entry and entry.role == role:
            values.append(entry.value)
        index = entry.end if entry else index + 1
    return values


def read_remark(tokens: Tokens, lexicon: Lexicon) -> Act | Unschedule | None:
    """Return what the words mean, if they are such a remark and nothing else."""
    if acts := _phrases(tokens, "act"):
        # "Okay, undo that, thanks" is an undo.
        return Act(max(acts, key=lambda act: (act == "undo", act not in {"yes", "thanks", "hello"}, act == "thanks")))
    return _read_about_schedule(tokens, lexicon)


def _read_about_schedule(tokens: Tokens, lexicon: Lexicon) -> Act | Unschedule | None:
    start = SENTENCES.skip(tokens, 0, *PADDING_ROLES)
    cancel = SENTENCES.find(tokens, start, "cancel")
    names_schedule = SENTENCES.search(tokens, "schedule") is not None
    if not cancel:
        known = SENTENCES.skip(
            tokens, start, "schedule", "schedule_filler", "det", "every", "everything", *PADDING_ROLES
        )
        is_calendar = any(token.text == "schedule" for token in tokens)
        return Act.LIST_SCHEDULED if names_schedule and known == len(tokens) and not is_calendar else None
    if not names_schedule and tokens[start].text not in {"cancel", "unschedule", "forget", "scrap", "never", "call"}:
        return None
    rest = [
        token
        for at, token in enumerate(tokens[cancel.end :], cancel.end)
        if token.text == "on" or not SENTENCES.find(tokens, at, "schedule", "schedule_filler")
    ]
    if SENTENCES.skip(rest, 0, "det", "every", "everything", "pronoun", *PADDING_ROLES) == len(rest):
        every = SENTENCES.search(rest, "every", "everything") is not None or tokens[-1].plural
        return Unschedule(every=every) if every or names_schedule else None
    clause = read_clause(rest, lexicon)
    return Unschedule(clause.target) if clause and clause.target and not clause.missing else None


def is_yes(text: str) -> bool:
    """Say whether a text is a plain yes, with nothing else in it."""
    acts = _phrases(tokenize(text), "act")
    return bool(acts) and "yes" in (acts or ()) and set(acts or ()) <= {"yes", "thanks"} and "?" not in text


def is_no(text: str) -> bool:
    """Say whether a text is a plain no, or "never mind"."""
    return bool({"no", "drop", "cancel"}.intersection(_phrases(tokenize(text), "act") or ()))


def read_choice(text: str) -> int | str | None:
    """Read "the second one" as an index, and "both" as "all"."""
    values = _phrases(tokenize(text), "choice")
    if not values or len(set(values)) > 1:
        return None
    return values[0] if values[0] == "all" else int(values[0])
