"""Read the values that no vocabulary can list: a range, and what a text, a time, a date or a timer is set to."""

from ..abilities import range_value, rows_for
from ..meaning import Action, Setting, Target, Unit, Verb
from ..names.fit import fit, fits_all
from ..names.kinds import content
from ..names.lexicon import Lexicon
from ..names.matching import could_mean
from ..names.things import Thing
from ..text.phrasebook import Phrasebook
from ..text.tokens import Tokens, tokenize, word_at
from ..times.read import read_duration
from .targets import PADDING_ROLES

_UNITS = {"degrees": Unit.DEGREES, "celsius": Unit.CELSIUS, "fahrenheit": Unit.FAHRENHEIT}
_SETTING_VERBS = {"set", "change", "make", "move", "start", "run"}
_CHANGING = {"change", "raise", "lower", "increase", "decrease", "reduce", "up", "down"}
_ALSO_NAMES = {"boost", "restart", "reset", "preheat", "precondition"}
_RUN_BY_A_VERB = {"button", "input_button", "script", "switch", "input_boolean"}
_WORDS = Phrasebook("commands", "common")
_ENTERED = (Setting.TEXT, Setting.MOMENT, Setting.DURATION)


def read_range(tokens: Tokens, index: int) -> tuple[tuple[str, Unit | None], int] | None:
    """Read "between 68 and 74 degrees" or "68 to 74 degrees"."""
    is_between = tokens[index].text == "between"
    start = index + is_between
    if start + 2 >= len(tokens) or (low := tokens[start].number) is None:
        return None
    link = start + 1 + (word_at(tokens, start + 1) == "degrees")
    high = tokens[link + 1].number if link + 1 < len(tokens) else None
    links = {"and"} if is_between else {"to", "and"} if word_at(tokens, index - 2) == "range" else {"to"}
    if high is None or high <= low or word_at(tokens, link) not in links:
        return None
    if not is_between and word_at(tokens, index - 1) not in {"to", "at"}:
        return None  # "From 68 to 74" is a change to 74.
    unit, end = None, link + 2
    while word_at(tokens, end) in _UNITS:
        unit, end = _UNITS[tokens[end].text], end + 1
    return (range_value(low, high), unit), end


def read_old_value(tokens: Tokens, index: int) -> tuple[str, int] | None:
    """Read the "from 68 degrees" of "from 68 degrees to 72", or "from white" before "to red". It adds nothing."""
    if tokens[index].text != "from" or index + 3 >= len(tokens):
        return None
    if tokens[index + 1].number is not None:
        end = index + 2 + (word_at(tokens, index + 2) in {"degrees", "percent"})
    elif old := _WORDS.find(tokens, index + 1, "colour", "white", "level", "mode"):
        end = old.end
    else:
        return None
    # Without a unit or a verb of change, "from 6 to 8" is a stretch of time.
    is_change = (
        end > index + 2 or tokens[index + 1].number is None or _CHANGING & {each.text for each in tokens[:index]}
    )
    return ("", end) if is_change and word_at(tokens, end) == "to" else None


def read_swaying(tokens: Tokens, index: int) -> tuple[str, int] | None:
    """Read "moving from side to side" as one effect."""
    way = _WORDS.find(tokens, index + 1, "effect") if _WORDS.find(tokens, index, "sway") else None
    return (way.value, way.end) if way and way.value == "oscillate" else None


def read_entry(tokens: Tokens, lexicon: Lexicon) -> tuple[Action, Target] | None:
    """Read a command that only the name of its thing makes sense of."""
    return _read_value(tokens, lexicon) or _read_quantity(tokens, lexicon) or _read_own_verb(tokens, lexicon)


def _read_value(tokens: Tokens, lexicon: Lexicon) -> tuple[Action, Target] | None:
    """Read "set the wake-up time to 6:30" or "send dinner is ready to the kitchen display". The name must be whole."""
    start = _WORDS.skip(tokens, 0, *PADDING_ROLES, "lead")
    verb = word_at(tokens, start)
    if verb != "send" and verb not in _SETTING_VERBS:
        return None
    rest = _WORDS.trim_end(tokens[start + 1 :], "polite")
    for at in (at for at, token in enumerate(rest[:-1]) if at and token.text in {"to", "for"}):
        name, value = (rest[at + 1 :], rest[:at]) if verb == "send" else (rest[:at], rest[at + 1 :])
        words = content(token.stem for token in name)
        is_called_a_number = words[-1:] in {("number",), ("slider",)} and not lexicon.by_name[words]
        words = words[:-1] if is_called_a_number else words
        for thing in (lexicon.things[each] for each in sorted(lexicon.by_name[words])):
            action = _number(thing, value) if is_called_a_number else _entered(thing, value)
            if action and (thing.domain == "notify") == (verb == "send"):
                return action, Target(words, text=" ".join(token.text for token in name))
    return None


def _read_quantity(tokens: Tokens, lexicon: Lexicon) -> tuple[Action, Target] | None:
    """Read "set the watering time to 20 minutes" or "turn the charging current down by 2 amps"."""
    if not _WORDS.search(tokens, "other_unit"):
        return None
    end = len(words := _WORDS.trim_end(_WORDS.trim(tokens, *PADDING_ROLES, "lead"), "polite"))
    at = next((at for at in range(end - 2, 1, -1) if words[at].text in {"to", "by"}), None)
    if at is None and word_at(words, 0) == "make":
        # "Make the delay ten minutes" has no "to".
        at = next((at for at in range(2, end) if _amount(words[at:])), None)
        words = [*words[:at], *tokenize("to"), *words[at:]] if at else words
    if at is None or (amount := _amount(words[at + 1 :])) is None or not (verb := _WORDS.find(words, 0, "verb")):
        return None
    way = _WORDS.find(words, at - 1, "direction") or _WORDS.find(words, verb.end, "direction")
    name = [token for token in words[verb.end : at] if not _WORDS.find([token], 0, "direction")]
    change = way.value if way else verb.value
    if change not in ({Verb.SET, Verb.RAISE, Verb.LOWER} if words[at].text == "to" else {Verb.RAISE, Verb.LOWER}):
        return None
    action = Action(Verb.SET if words[at].text == "to" else Verb(change), Setting.VALUE, *amount)
    target = Target(content(token.stem for token in name), text=" ".join(token.text for token in name))
    return (action, target) if len(target.words) > 1 and could_mean(target, lexicon, fits_all([action])) else None


def _amount(tokens: Tokens) -> tuple[float, Unit | None] | None:
    if (length := read_duration(tokens, 0)) and length[1] == len(tokens):
        return length[0], Unit.SECONDS
    has_unit = len(tokens) == 2 and _WORDS.find(tokens, 1, "other_unit")
    return (tokens[0].number, None) if has_unit and tokens[0].number is not None else None


def _read_own_verb(tokens: Tokens, lexicon: Lexicon) -> tuple[Action, Target] | None:
    """Read "defrost the car" or "boost the hot water", where the verb is a word of a name, or a choice."""
    start = _WORDS.skip(tokens, 0, *PADDING_ROLES, "lead")
    if not _WORDS.find(tokens, start + 1, "det"):
        return None
    verb = tokens[start]
    if _WORDS.find(tokens, start, "verb", "effect", "link", "in", "every") and verb.text not in _ALSO_NAMES:
        return None
    said = _WORDS.trim_end(tokens[start + 1 :], "polite")
    words = content(token.stem for token in said)
    text = " ".join(token.text for token in said[1:])
    for known in (lexicon.known[each] for each in sorted(lexicon.by_word[verb.stem])):
        names = (name for name in (*known.literal, *known.derived) if set(name) == {verb.stem, *words})
        if known.thing.domain in _RUN_BY_A_VERB and words and (name := next(names, None)):
            return Action(Verb.RUN), Target(name, text=text)
    choice, target = Action(Verb.SET, Setting.MODE, verb.stem), Target(words, text=text)
    is_offered = verb.text == "boost" and words and could_mean(target, lexicon, fits_all([choice]))
    return (choice, target) if is_offered else None


def _number(thing: Thing, value: Tokens) -> Action | None:
    """Reach a number that is called "Volume", which by that word alone would be a speaker's."""
    is_number = bool(rows_for(thing.domain, Setting.VALUE)) and len(value) == 1 and value[0].number is not None
    return Action(Verb.SET, Setting.VALUE, value[0].number) if is_number else None


def _entered(thing: Thing, value: Tokens) -> Action | None:
    if thing.domain.endswith("select"):
        # An option may be any words at all, verbs and numbers included.
        return fit(Action(Verb.SET, Setting.MODE, " ".join(token.stem for token in value)), thing)
    setting = next((each for each in _ENTERED if rows_for(thing.domain, each)), None)
    if setting is Setting.DURATION:
        length = read_duration(value, 0)
        return Action(Verb.SET, setting, length[0]) if length and length[1] == len(value) else None
    return Action(Verb.SET, setting, " ".join(token.text for token in value)) if setting else None
