"""Mark what each stretch of a passage could be: a name, a number, a time, a command's words, or free text."""

from collections.abc import Iterator
from itertools import product, takewhile

from ...commands.clauses import COMMANDS
from ...names.kinds import Words, content
from ...names.lexicon import Lexicon
from ...parse.grammar import Grammar
from ...parse.lattice import Lattice
from ...text.tokens import stems, word_at
from ...times.read import TIME_WORDS, TIMES, read_clock, read_date, read_duration, read_weekdays
from ...times.types import DayPart
from ..ground.messages import SPEAKERS
from ..ground.phrase import MEASURES
from ..tree import HOME, Landmark, Noun
from .commands import Outcome, result_ends, verbs_at
from .words import PAUSES, QUOTED, Passage

INPUTS = (
    *("name", "quoted", "person", "stranger", "strange", "zone", "option", "routine", "time_helper", "verb", "result"),
    "toggle",
    *("number", "clock", "sure_clock", "duration", "weekdays", "date", "month", "sun"),
    *("text", "errand_text", "bare_text", "item", "label"),
)
_LONGEST_NAME, _LONGEST_TEXT = 7, 30
_UNMATCHED, _CUT_SHORT, _UNKNOWN = 0.6, 1.3, 4.0
_TIME_READERS = {"clock": read_clock, "duration": read_duration, "weekdays": read_weekdays, "date": read_date}
_NO_NAMES = ("automation.", "person.", "device_tracker.")
_DEAREST_TEXT = 10
_BEFORE_A_TEXT = frozenset({"that", "saying", "says", "say", "message", "text", "words", "out", "about", "of"})
_BEFORE_AN_ITEM = frozenset({"add", "adds", "put", "puts", "play", "plays", "playing"})
_ASKING = frozenset({"ask", "asks", "asked", "asking", "button", "buttons", "options", "choice", "offers"})
_WHOLE_WAY = set(product(("and", ",", "then"), ("fully", "completely", "entirely"), ("at", "when", "by", "after")))
_ROUTINES = ("script", "button", "input_button")


def lattice_of(passage: Passage, grammar: Grammar, vocabulary: frozenset[str]) -> Lattice:
    """Return the lattice of a passage. The vocabulary is every word that the grammar knows."""
    lattice = Lattice(passage.words)
    denies, timed = False, set()
    for index, token in enumerate(passage.tokens):
        denies = token.text in ("not", "never", "no") or (denies and token.text not in PAUSES)
        if token.text == QUOTED:
            lattice.add("quoted", index, index + 1, passage.said(index, index + 1)[1:-1].strip())
        elif token.text not in PAUSES:
            _add_fillers(lattice, passage, index, denies=denies)
            _add_names(lattice, passage, index, vocabulary)
            _add_homely(lattice, passage, index, vocabulary)
            _add_commands(lattice, passage, index)
            if _add_times(lattice, passage, index):
                timed.add(index)
    _add_texts(lattice, passage, grammar, timed)
    _add_labels(lattice, passage)
    return lattice


def _add_fillers(lattice: Lattice, passage: Passage, index: int, *, denies: bool) -> None:
    if passage.words[index] == "like" and not passage.is_a("liking", index - 1):
        lattice.add_filler(index, index + 1, 0.15)
    if not {"was", "were", "had"}.isdisjoint(passage.words[max(index - 4, 0) : index]):
        for end, _ in passage.listed("previous", index):
            lattice.add_filler(index, end, 0.15)
    for end, _ in (*passage.listed("filler", index), *(() if denies else passage.listed("unprompted", index))):
        # "Back" means nothing in "turn it back on". Leaving it out of "the back door" would pick another door.
        is_a_reason = any(other >= end for other, _ in passage.listed("because", index))
        # In "halfway at 8 and fully at 10", the word is all that is asked for.
        is_a_level = passage.words[index - 1 : end + 1] in _WHOLE_WAY
        if not (passage.is_name_word(end - 1) and passage.is_name_word(end)) and not (is_a_reason or is_a_level):
            lattice.add_filler(index, end, 0.15)
    for end, _ in lattice.fillers.get(index, ()) if passage.words[index - 1] == "," else ():
        if passage.words[end : end + 1] == (",",):
            lattice.add_filler(index - 1, end + 1, 0.3)  # "When, um, the door opens".


def _add_names(lattice: Lattice, passage: Passage, start: int, vocabulary: frozenset[str]) -> None:
    """Add the names that start at a token. A part of a longer name is less likely: the "towel" of "towel warmer"."""
    found = list(_names(passage, start, vocabulary))
    longest = max((end for end, cost in found if not cost), default=0)
    is_a_verb = passage.words[start] == "switch" and passage.words[start - 1] in (*PAUSES, "and", "then")
    for end, cost in found:
        name = passage.said(start, end).replace(" ? ", ":").removesuffix("'s")
        doubt = _CUT_SHORT * (end < longest and _is_whole(passage, start, longest))
        doubt += _UNKNOWN * (is_a_verb and not _is_whole(passage, start, end))
        lattice.add("name", start, end, name, cost + doubt)


def _is_whole(passage: Passage, start: int, end: int) -> bool:
    """Say whether some tokens are all of the name of a thing, a place or a reading."""
    said = tuple(token.stem for token in passage.tokens[start:end] if not token.is_punctuation)
    things = passage.lexicon.by_name[said]
    return any(not each.startswith(_NO_NAMES) for each in things) or said in passage.lexicon.places or said in MEASURES


def _names(passage: Passage, start: int, vocabulary: frozenset[str]) -> Iterator[tuple[int, float]]:
    """Yield the end and the cost of each run of words that could be a name."""
    tokens, unknown, grammatical = passage.tokens, 0, False
    for end in range(start + 1, min(len(tokens), start + _LONGEST_NAME) + 1) if content([tokens[start].stem]) else ():
        last = tokens[end - 1]
        if last.text in (QUOTED, ",", "."):
            return
        if not passage.is_name_word(end - 1):
            strange = last.text not in vocabulary and last.text.replace("'", "").isalpha()
            unknown, grammatical = unknown + strange, grammatical or not strange
        if last.is_punctuation:
            continue
        if end == start + 1:
            cost = _cost_of_word(passage, start, unknown=bool(unknown)) if not grammatical else None
        elif _is_whole(passage, start, end):
            cost = 0.3 * grammatical
        else:
            cost = _cost_of_words(passage, start, end, unknown, grammatical=grammatical)
        if cost is not None:
            yield end, cost


def _cost_of_word(passage: Passage, index: int, *, unknown: bool) -> float | None:
    token = passage.tokens[index]
    is_a_person = passage.lexicon.by_name[(token.stem,)] and not _is_whole(passage, index, index + 1)
    is_a_time = token.text in (*DayPart, "time") and not _is_whole(passage, index, index + 1)
    is_a_time = is_a_time or (token.text == "mode" and passage.words[index - 1] in DayPart)
    if is_a_person or is_a_time or token.number is not None or passage.is_a("filler", index):
        return None
    if unknown or not passage.makes_sense((token.stem,)):
        return _UNKNOWN + 0.5 if unknown else _UNMATCHED
    # After "and", with no article, "switches" and "locks" are more likely verbs.
    before = passage.words[index - 1]
    return 0.7 * (token.plural and before in ("and", "it", "then") and any(verbs_at(passage.tokens, index)))


def _cost_of_words(passage: Passage, start: int, end: int, unknown: int, *, grammatical: bool) -> float | None:
    tokens = passage.tokens[start:end]
    words = content(token.stem for token in tokens)
    if grammatical:
        # "The under cabinet lights" has a word of grammar, but the home has it too.
        known = all(passage.lexicon.has_word(token.stem) for token in tokens) and passage.is_name_word(end - 1)
        return 0.4 if known and passage.makes_sense(words) else None
    if unknown:
        return _UNKNOWN + 0.5 * unknown if unknown <= 2 else None
    if passage.makes_sense(words):
        return 0
    return _UNMATCHED * len(words) if all(token.number is None for token in tokens) else None


def _add_homely(lattice: Lattice, passage: Passage, start: int, vocabulary: frozenset[str]) -> None:
    """Add the home's people, zones, options and routines."""
    lexicon, token = passage.lexicon, passage.tokens[start]
    zones = [lexicon.things[each].name for each in lexicon.by_domain["zone"] if each != "zone.home"]
    known = False
    for end in range(start + 1, min(len(passage.tokens), start + 4) + 1):
        said = tuple(token.stem for token in passage.tokens[start:end])
        if any(said in (stems(each.name), stems(each.name)[:1]) for each in passage.household.people):
            lattice.add("person", start, end, passage.said(start, end).removesuffix("'s").removesuffix("\u2019s"))
            known = True
        if any(set(said) <= set(content(stems(zone))) for zone in (*zones, *passage.household.zones.values())):
            lattice.add("zone", start, end, passage.said(start, end))
        if lexicon.by_choice[said] and said not in (("on",), ("off",)):
            lattice.add("option", start, end, passage.said(start, end))
        if len(said) > 1 and any(lexicon.things[each].domain in _ROUTINES for each in lexicon.by_name[said]):
            lattice.add("routine", start, end, Noun(passage.said(start, end)))
        if toggle := _toggle_called(said, lexicon):
            lattice.add("toggle", start, end, Noun(toggle))
        if any(each.startswith("input_datetime.") for each in lexicon.by_name[said]):
            lattice.add("time_helper", start, end, Noun(passage.said(start, end)))
    if (mode := COMMANDS.find(passage.tokens, start, "mode")) and token.text not in ("at", "for"):
        lattice.add("option", start, mode.end, mode.value, 0.1)
    if token.text not in vocabulary and token.text.isalpha() and not known and not passage.is_name_word(start):
        lattice.add("strange", start, start + 1, passage.said(start, start + 1))
        if passage.text[token.start].isupper():
            lattice.add("stranger", start, start + 1, passage.said(start, start + 1))
        if token.text != HOME:
            lattice.add("zone", start, start + 1, passage.said(start, start + 1), _UNKNOWN)


def _toggle_called(said: Words, lexicon: Lexicon) -> str | None:
    """Return the helper that some words call. On Earlies is also "earlies", but On Nights isn't "nights"."""
    named = lexicon.by_name[said] or (() if said[0] in (*DayPart, "on") else lexicon.by_name["on", *said])
    is_one = len(named) == 1 and min(named).startswith("input_boolean.") and said not in lexicon.places
    return lexicon.things[min(named)].name if is_one else None


def _add_commands(lattice: Lattice, passage: Passage, index: int) -> None:
    if (number := passage.tokens[index].number) is not None:
        lattice.add("number", index, index + 1, number)
    for end, verb in verbs_at(passage.tokens, index):
        lattice.add("verb", index, end, verb)
    for end in result_ends(passage.tokens, index):
        lattice.add("result", index, end, Outcome(passage.words[index:end]))


def _add_times(lattice: Lattice, passage: Passage, index: int) -> bool:
    """Add the times that start at a token. Return whether one of them is a time of day, or a day."""
    token, following, found = passage.tokens[index], word_at(passage.tokens, index + 1), False
    if token.text not in TIME_WORDS and token.number is None and not token.text[0].isdigit():
        return False
    if (seconds := _in_the_last_unit(passage, index)) is not None:
        lattice.add("duration", index, index + 1, seconds, 0.2)
        if token.number and token.number > 12:
            return False
    for symbol, read in _TIME_READERS.items():
        is_a_word = token.text in ("sun", "sat") and passage.text[token.start].islower()
        if (reading := read(passage.tokens, index)) and not (is_a_word and reading[1] == index + 1):
            value, end = reading
            if symbol == "clock" and token.number in range(13, 25) and following in ("at", "in"):
                end = index + 1  # "Sixteen at night" is a level.
            # Three or four bare digits are more often a reading than a time.
            lattice.add(
                symbol, index, end, value, 0.5 * (end == index + 1 and token.text.isdigit() and len(token.text) > 2)
            )
            found = found or symbol != "duration"
            is_sure = end > index + 1 or token.number is None or token.text[-3:-2] == "." or _ends_a_run(passage, index)
            if symbol == "clock" and is_sure:
                lattice.add("sure_clock", index, end, value)
    if following in ("to", "until") and (hour := read_clock([token], 0)):
        lattice.add("clock", index, index + 1, hour[0], -0.2)  # "From ten to six" doesn't start at 5:50.
    for symbol in ("sun", "month"):
        for end, value in passage.listed(symbol, index, TIMES):
            lattice.add(symbol, index, end, Landmark(value) if symbol == "sun" else value)
            found = found or symbol == "sun"
    return found


def _in_the_last_unit(passage: Passage, index: int) -> float | None:
    """Return the length of "for 2" or "after 20", in a sentence that has already counted in minutes."""
    number, words = passage.tokens[index].number, passage.words
    sentence = takewhile(lambda word: word != ".", reversed(words[:index]))
    if not number or words[index - 1] not in ("for", "after") or {"minute", "minutes"}.isdisjoint(sentence):
        return None
    clock = read_clock(passage.tokens, index)
    is_bare = not read_duration(passage.tokens, index) and not (clock and clock[1] > index + 1)
    return number * 60 if is_bare and words[index].isdigit() else None


def _ends_a_run(passage: Passage, index: int) -> bool:
    """Spot the bare hour in "on 6.15am, off 7"."""
    words = passage.words
    is_last = words[index - 1] == "off" and words[index + 1 : index + 2] in ((), *((each,) for each in PAUSES))
    return is_last and any(each in ("am", "pm") or ":" in each for each in words[:index])


def _add_labels(lattice: Lattice, passage: Passage) -> None:
    """In a rule that asks, add what could be on a button: yes, no, or a few words that start with a capital."""
    words = passage.words
    for start, token in enumerate(passage.tokens) if not _ASKING.isdisjoint(words) else ():
        if token.text in ("yes", "no") or (
            passage.text[token.start].isupper() and token.text not in ("i", "if", "the")
        ):
            own = takewhile(lambda word: word not in (*PAUSES, QUOTED, "and", "or", *_ASKING), words[start : start + 3])
            for end in range(start + 1, start + len(list(own)) + 1):
                lattice.add("label", start, end, passage.said(start, end), 0.1 * (end - start))


def _add_texts(lattice: Lattice, passage: Passage, grammar: Grammar, timed: set[int]) -> None:
    """Add free text wherever a message or a list's item could start."""
    words, told = passage.words, None
    for at, word in enumerate(words[:-1]):
        if any(any(passage.listed(symbol, at, grammar)) for symbol in ("tell", "told", "note", "vague_note")):
            told = at
        symbols = ["item"] * (not _BEFORE_AN_ITEM.isdisjoint(words[max(at - 2, 0) : at + 1]))
        if told is not None:
            symbols += (
                ["errand_text"] * (word == "to")
                + ["text"] * (word in _BEFORE_A_TEXT and words[at - 1] != "instead")
                + ["bare_text"] * (at - told < 7)
            )
        symbols += ["text"] * (word in ("if", "whether") and not _ASKING.isdisjoint(words[:at]))
        for symbol in symbols:
            for end, cost in _texts(passage, grammar, timed, at + 1, errand=symbol == "errand_text"):
                lattice.add(symbol, at + 1, end, passage.said(at + 1, end), cost)


def _texts(
    passage: Passage, grammar: Grammar, timed: set[int], start: int, *, errand: bool
) -> Iterator[tuple[int, float]]:
    """Yield the ends of free text. It costs more for each word within it that more likely goes on with the rule."""
    words, cost = passage.words, 0.0
    for at in range(start, min(len(words), start + _LONGEST_TEXT)) if words[start] != "," else ():
        cost += _cost_within(passage, grammar, at, timed=at + 1 in timed, errand=errand)
        cost += 1.2 * (at in timed and passage.tokens[at].number is None)
        if words[at] in (".", "?", QUOTED) or cost > _DEAREST_TEXT:
            return
        is_last = at + 1 == len(words) or words[at + 1] in PAUSES
        goes_on = words[at] in ("the", "a", "to", "and") or passage.is_name_word(at + 1)
        # "It" and "me" are no messages.
        if words[at] != "," and (is_last or not goes_on) and not (at == start and passage.is_a("closed", at)):
            yield at + 1, cost


def _cost_within(passage: Passage, grammar: Grammar, at: int, *, timed: bool, errand: bool) -> float:
    word, following = passage.words[at], passage.words[at + 1 : at + 4]
    if word in ("if", "when", "whenever", "while", "unless", "until", "once", "except", "but", "only", ",") or (
        word in ("shall", "should") and "sent" in following
    ):
        return 9
    if any(end > at + 1 and value != "while" for end, value in passage.listed("marker", at, grammar)):
        return 4
    if word in ("and", "then", "or"):
        # "Remind me to close the window and lock the door" may be one errand, or an errand and an order.
        acts = any(verbs_at(passage.tokens, at + 1)) if following else False
        acts = acts or any(result_ends(passage.tokens, each) for each in range(at + 2, at + 5))
        return 1 if (errand and "it" not in following) or (word == "and" and not acts) else 3
    if word in ("every", "so", "because") or (
        timed and word in ("at", "on", "between", "from", "after", "before", "by")
    ):
        return 3
    return 1.5 * ((passage.tokens[at].stem,) in SPEAKERS or any(passage.listed("phone", at, grammar)))
