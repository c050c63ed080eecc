"""Read a limit on a room's temperature as one end of a thermostat's range: "don't let the study drop below 18"."""

from ..meaning import Action, Command, Setting, Target, Unit, Verb
from ..names.kinds import is_thermostat
from ..names.lexicon import Lexicon
from ..names.matching import could_mean
from ..text.phrasebook import Entry, Phrasebook
from ..text.tokens import Tokens
from .clauses import COMMANDS
from .targets import PADDING_ROLES, read_target

_WORDS = Phrasebook("limits", "common")


def read_limit(tokens: Tokens, lexicon: Lexicon) -> Command | None:
    """Return the command, if the words are a limit and nothing else, and a thermostat is there to keep it."""
    if not (side := find_limit(tokens)) or tokens[-1].text == "?":
        return None
    head = _WORDS.trim_end(tokens[: side.end], "side")
    if not (opening := _opening(head)):
        return None
    subject = _WORDS.trim_end(head[opening.end :], "drift", "negation")
    between = head[opening.end + len(subject) :]
    negations = (opening.value == "not") + (_WORDS.search(between, "negation") is not None)
    unit = _WORDS.find(tokens, side.end + 1, "unit")
    rest = [each for each in tokens[unit.end if unit else side.end + 1 :] if not each.is_punctuation]
    rest = list(_WORDS.trim_end(rest, "polite"))
    if negations > 1 or (rest and not _WORDS.find(rest, 0, "in", "here")):
        return None
    name = [*_WORDS.trim_end(_WORDS.trim(subject, "measure", "pronoun"), "measure"), *rest]
    target = read_target(name, lexicon, is_thermostat) if name else Target()
    if target is None or not could_mean(target, lexicon, is_thermostat):
        return None
    if not (name or unit or _WORDS.search(tokens, "measure", "thermal")):
        return None  # "Don't let it go over 25" may be about the volume.
    end = Setting.HEAT_TO if (side.value == "above") != bool(negations) else Setting.COOL_TO
    action = Action(Verb.SET, end, tokens[side.end].number, Unit(unit.value) if unit else None)
    # The house's limit is for its thermostat, and not for every air conditioner in it.
    return Command((action,), (target,) if target.is_named or target.here else ())


def find_limit(tokens: Tokens) -> Entry | None:
    """Find the "above" of "above 18"."""
    side = _WORDS.search(tokens, "side")
    return side if side and side.end < len(tokens) and tokens[side.end].number is not None else None


def _opening(tokens: Tokens) -> Entry | None:
    start = 0
    while not (opening := _WORDS.find(tokens, start, "opening")):
        if not (lead := COMMANDS.find(tokens, start, "lead", *PADDING_ROLES)):
            return None
        start = lead.end
    return opening
