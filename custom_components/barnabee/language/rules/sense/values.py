"""Read what an effect does: its verb, and any level, colour or mode."""

from dataclasses import replace

from ...grammar.clauses import COMMANDS
from ...meaning import Action, Setting, Unit, Verb
from ...names.kinds import Words
from ...text.tokens import tokenize
from ..syntax.items import Items, Noun
from .scope import Scope

_VERBS = {
    **dict.fromkeys(("off", "out"), Verb.TURN_OFF),
    **dict.fromkeys(("start", "alarm"), Verb.START),
    **dict.fromkeys(("stop", "not run", "not clean", "not heat", "not cool", "not charging"), Verb.STOP),
    **dict.fromkeys(("pause", "not play"), Verb.PAUSE),
    **dict.fromkeys(("dock", "home", "arrive"), Verb.DOCK),
    **dict.fromkeys(("closed", "retract"), Verb.CLOSE),
    **dict.fromkeys(("toggle", "flash"), Verb.TOGGLE),
    **dict.fromkeys(("run", "ring", "water", "feed"), Verb.RUN),
    **dict.fromkeys(("on", "charging"), Verb.TURN_ON),
    "open": Verb.OPEN,
    "locked": Verb.LOCK,
    "unlocked": Verb.UNLOCK,
    "armed": Verb.ARM,
    "disarmed": Verb.DISARM,
    "play": Verb.PLAY,
    "clean": Verb.CLEAN,
    "mute": Verb.MUTE,
    "unmute": Verb.UNMUTE,
    "up": Verb.RAISE,
    "down": Verb.LOWER,
}
_UNITS = {unit.value: unit for unit in Unit}
_ARM_MODES = {"stay": "home", "sleep": "night", "holiday": "vacation"}
_TAKE_VALUES = (
    "",
    "on",
    "run",
    "start",
    "play",
    "up",
    "down",
    "dim",
    "brighten",
    "heat",
    "cool",
    "open",
    "closed",
    "low",
    "high",
    "leave",
    "arrive",
)
DIM = 20
_FADED = {"dim": DIM, "brighten": 100}


def split_setting(noun: Noun) -> tuple[Setting | None, Noun]:
    """Take the setting out of "the TV volume" or "the brightness of the lamp"."""
    for size in (2, 1):
        tokens = tokenize(" ".join(noun.words[-size:]))
        entry = COMMANDS.find(tokens, 0, "setting") if len(noun.words) >= size else None
        if entry and entry.end == size and entry.value in Setting and entry.value != "mode":
            rest = noun.words[:-size]
            return Setting(entry.value), replace(noun, words=rest or noun.where, where=noun.where if rest else ())
    return None, noun


def split_value(noun: Noun, scope: Scope) -> tuple[Noun | None, Noun]:
    """Take the value out of "turn the lights red"."""
    for size in (2, 1):
        words = noun.words[-size:]
        if (
            len(noun.words) > size
            and not scope.lexicon.by_name[noun.words]
            and _listed(words, "colour", "white", "level")
        ):
            return Noun(words, " ".join(words)), replace(noun, words=noun.words[:-size], plural=True)
    return None, noun


def _listed(words: Words, *roles: str) -> tuple[str, str] | None:
    entry = COMMANDS.find(tokenize(" ".join(words)), 0, *roles)
    return (entry.role, entry.value) if entry and entry.end == len(words) else None


def _named_value(noun: Noun) -> Action:
    """Read "red", "full brightness" or "eco mode"."""
    setting, rest = split_setting(noun)
    words = tuple(
        word for word in (rest.words if rest.words else noun.words) if word not in ("mode", "preset", "setting")
    )
    match _listed(words, "white", "colour", "level", "mode"):
        case ("white", kelvin):
            return Action(Verb.SET, Setting.WARMTH, float(kelvin), Unit.KELVIN)
        case ("colour", colour):
            return Action(Verb.SET, Setting.COLOUR, colour)
        case ("level", level):
            return Action(Verb.SET, setting, max(1.0, float(level)), Unit.LEVEL)
        case ("mode", mode):
            return Action(Verb.SET, Setting.MODE, mode)
    said = [token.text for token in tokenize(noun.text) if token.text not in ("mode", "preset", "setting", "the")]
    return Action(Verb.SET, Setting.MODE, " ".join(said))


def read_actions(items: Items, said: str, values: list[Noun], setting: Setting | None, scope: Scope) -> list[Action]:
    """Return the actions as they were said, before they are fitted to things."""
    numbers = items.having("number")
    states = [item.value for item in items.having("state", "verb")]
    if said == "armed" or (said in ("away", "home") and items.has("preposition", "to")):
        modes = [each for each in states if each in ("away", "home")] + [noun.words[0] for noun in values if noun.words]
        mode = _ARM_MODES.get(modes[0], modes[0]) if modes else None
        if mode not in (None, "away", "home", "night", "vacation") or numbers:
            raise scope.unread(items)
        return [Action(Verb.ARM, value=mode) if said == "armed" else Action(Verb.SET, Setting.MODE, mode)]
    actions = [_named_value(noun) for noun in values]
    if said in ("heat", "cool") and (not numbers or items[0].value != said):
        actions.insert(0, Action(Verb.SET, Setting.MODE, said))
    if len(numbers) > 1 or ((actions or numbers) and said not in _TAKE_VALUES):
        raise scope.unread(items)
    if numbers:
        actions.append(_numbered(items, said, setting, scope))
    elif said in _FADED and not any(action.unit is Unit.LEVEL for action in actions):
        scope.assume(f"{'dim' if said == 'dim' else 'bright'}: {_FADED[said]}%")
        actions.append(Action(Verb.SET, Setting.BRIGHTNESS, float(_FADED[said]), Unit.PERCENT))
    elif said in ("low", "high"):
        actions.append(Action(Verb.SET, setting, float(DIM if said == "low" else 100), Unit.LEVEL))
    if actions:
        starts = said in ("on", "run", "start") or "on" in states
        return [*([Action(Verb.TURN_ON)] if starts else [Action(Verb.PLAY)] if said == "play" else []), *actions]
    if said in _VERBS:
        muted = setting is Setting.VOLUME and said in ("off", "mute")
        return [Action(Verb.MUTE) if muted else Action(_VERBS[said], setting if said in ("up", "down") else None)]
    if said:
        raise scope.unread(items)
    return []


def _numbered(items: Items, said: str, setting: Setting | None, scope: Scope) -> Action:
    number = items.having("number")[0]
    if number.value and number.value not in _UNITS:
        raise scope.unread(items)
    unit, before = _UNITS.get(number.value), items[items.index(number) - 1].word
    way = said if said in ("up", "down") else next((item.value for item in items.having("become") if item.value), "")
    setting = setting or {
        "dim": Setting.BRIGHTNESS,
        "brighten": Setting.BRIGHTNESS,
        "heat": Setting.TEMPERATURE,
        "cool": Setting.TEMPERATURE,
    }.get(said)
    way = way or {"dim": "down", "brighten": "up"}.get(said, "") * (before == "by")
    if way and before not in ("to", "at"):
        return Action(_VERBS[way], setting, number.number, unit)
    if before in ("by", "for"):
        raise scope.unread(items)
    if said in ("open", "closed"):
        left = 100 - number.number if said == "closed" and before != "to" else number.number
        return Action(Verb.SET, Setting.POSITION, left, unit)
    return Action(Verb.SET, setting, number.number, unit)
