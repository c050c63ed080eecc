"""Hold a model's reading to the rule's own words: nothing picked on a guess, and nothing left out."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from ...language.names.lexicon import Lexicon
from ...language.names.mentions import mentioned
from ...language.names.things import Thing
from ...language.rules.form import Between, Choice, Days, Moment, Question, Rule, Tell
from ...language.rules.uses import entities_of, walk
from ...language.text.tokens import tokenize
from ...language.times.read import read_duration
from ..document.passages import Passage
from .relevant import Wording
from .sheet import MESSAGES, Fault, Sheet, rows

_MOST_CHOICES = 8
_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_WEEKDAY = re.compile(r"\b(?:week(?:day|end|night)|(?:mon|tues|wednes|thurs|fri|satur|sun)day)s?\b", re.IGNORECASE)
_SUN = re.compile(r"\b(?:sun(?:set|rise|down|up)|dusk|dawn)\b", re.IGNORECASE)
_TELLING = re.compile(r"\b(?:notif\w+|remind|announce\w*|(?:tell|text|warn|alert|ping|message) (?:me|us))\b", re.I)
_SIGNS = {
    what: re.compile(pattern, re.IGNORECASE)
    for what, pattern in {
        "sun": r"sun|dusk|dawn|dark|night|daylight|daytime|daybreak|twilight|first light|evening",
        "time": r"night|morning|noon|evening|day|bed|sleep|late|early|breakfast|lunch|dinner|supper|hours",
        "days": r"week|day|school|work|\b(?:mon|tues?|wed|thur?s?|fri|sat|sun)\b",
        "months": r"winter|spring|summer|autumn|fall|season|\b(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)",
    }.items()
}


def answer_key(passage: Passage, entity_id: str) -> str:
    """Return the key of the question about one pick. An answer holds for its own rule only."""
    return f"pick:{passage.key}:{entity_id}"


def doubt(passage: Passage, picked: Sequence[str], settled: Collection[str], lexicon: Lexicon) -> Question | None:
    """Ask about the first pick that the words don't single out."""
    wording = Wording(f"{passage.room} {passage.text}", lexicon)
    for thing in (lexicon.things[each] for each in picked if each not in settled):
        evidence = wording.evidence(thing)
        rivals = [
            other
            for other in (lexicon.things[each] for each in sorted(lexicon.by_domain[thing.domain] - {*picked}))
            if other.device_class == thing.device_class and wording.evidence(other) >= evidence
        ]
        if wording.names(thing):
            rivals = [other for other in rivals if wording.names(other)]
        if evidence and not rivals:
            continue
        offered = [thing, *rivals[: _MOST_CHOICES - 1]] if evidence else [thing]
        why = "the words fit others too. Which is meant?" if evidence else "the words don't name it. Is it meant?"
        return Question(
            answer_key(passage, thing.id),
            f"A model took this to be about {thing.name}, but {why}",
            tuple(Choice(each.id, _label(each, lexicon)) for each in offered),
        )
    return None


def addition(sheet: Sheet, passage: Passage, answers: Mapping[str, str]) -> Question | None:
    """Ask about a time or a day that the words give no sign of. They may be in a language that only the model knows."""
    for row in rows(sheet):
        what, said = row["what"].strip().casefold(), row.get("is", "")
        sign = _SIGNS.get("sun" if what == "time" and "sun" in said.casefold() else what)
        if sign is None or sign.search(passage.text) or (key := answer_key(passage, f"{what} {said}")) in answers:
            continue
        if not any(_variants(float(hour)) & _said(passage.text) for hour in re.findall(r"(\d+):", said)):
            text = f"A model tied this to \"{said}\", but I can't find that in the words. If it isn't meant, reword it."
            return Question(key, f"{text} Is it meant?", (Choice("yes", f"Yes, {said}"),))
    return None


def require_all_used(sheet: Sheet, rule: Rule, passage: Passage, lexicon: Lexicon) -> None:
    """Raise Fault if the rule names a device, a number, a day, the sun or a message that the form has no place for."""
    text, nodes = passage.text, list(walk(rule))
    used = [lexicon.things[each] for each in entities_of(rule)]
    words = {word for thing in used for word in lexicon.known[thing.id].words}
    phones = any(isinstance(node, Tell) for node in nodes)
    for thing in (lexicon.things[each] for each in mentioned(text, lexicon)):
        # "The front door" names a lock and a sensor alike, and a person may be named for their phone.
        spoken_to = phones and thing.domain in ("person", "media_player", "assist_satellite", "device_tracker")
        known = lexicon.known[thing.id]
        accounted = spoken_to or any(words.issuperset(name) for name in (*known.literal, *known.derived))
        if not accounted and Wording(text, lexicon).names(thing):
            raise Fault(f"The rule names {thing.id}, which the form leaves out.")
    given = {variant for number, _ in _numbers(sheet) for variant in _variants(number)}
    # "One" is seldom a quantity: "one of us", "no one".
    if lost := sorted(_said(text) - given - {0, 1} - {float(word) for word in words if word.isdigit()}):
        raise Fault(f"The rule says {lost[0]:g}, which the form leaves out.")
    for pattern, present in (
        (_WEEKDAY, any(isinstance(node, Days | Between) and node.days for node in nodes)),
        (_SUN, any(isinstance(node, Moment) and node.sun for node in nodes)),
        (_TELLING, phones),
    ):
        if (word := pattern.search(text)) and not present:
            raise Fault(f'The rule says "{word[0]}", which the form leaves out.')


def chosen_numbers(sheet: Sheet, passage: Passage) -> Iterator[str]:
    """Yield an assumption for each value that the rule doesn't give in figures."""
    said = _said(passage.text) | {0}
    for words in dict.fromkeys(words for number, words in _numbers(sheet) if said.isdisjoint(_variants(number))):
        yield f'the model chose "{words}"'


def _numbers(sheet: Sheet) -> Iterator[tuple[float, str]]:
    for row in rows(sheet):
        if minutes := row.get("minutes"):
            yield minutes, f"{minutes:g} minutes"
        words = row.get("is") or ("" if row.get("action") in MESSAGES else row.get("value", ""))
        yield from ((float(number), words) for number in _DIGITS.findall(words))


def _variants(number: float) -> set[float]:
    """Return a number, and what it is as an hour of the afternoon."""
    return {round(number, 2), *([number % 12 or 12] if number <= 24 else [])}


def _said(text: str) -> set[float]:
    numbers: set[float] = set()
    tokens, index = tokenize(text), 0
    while index < len(tokens):
        token = tokens[index]
        if (token.number is not None or token.text in ("half", "quarter")) and (span := read_duration(tokens, index)):
            numbers.add(round(span[0] / 60, 2))
            index = span[1]
            continue
        numbers.update(map(float, _DIGITS.findall(token.text)) if token.number is None else [abs(token.number)])
        index += 1
    return numbers


def _label(thing: Thing, lexicon: Lexicon) -> str:
    area = lexicon.area_name(thing)
    return f"{thing.name} ({area})" if area and area.casefold() not in thing.name.casefold() else thing.name
