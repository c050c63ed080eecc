"""The form in which a model proposes actions, and how it is read against the real home."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from math import isfinite
from typing import Any

from homeassistant.exceptions import HomeAssistantError

from ...home import Home
from ...language.abilities import ABILITIES, ADJUSTING, CHOSEN_SETTINGS, SWITCHED_SETTINGS
from ...language.commands.targets import read_target
from ...language.meaning import Action, Command, Naming, Setting, Target, Unit, Verb, When
from ...language.names.fit import fit
from ...language.names.lexicon import Lexicon
from ...language.names.resolve import Ambiguous
from ...language.targeting.aim import Doubt, Viewpoint
from ...language.text.tokens import stems, tokenize
from ...language.times.read import read_until, read_when
from ...ports import Request
from ..context.wording import clipped, label
from ..phrasing import name_of, names_of, sentence
from ..planning import BadTime, Order, plan

# A model can do without these, or would misuse them.
_NOT_OFFERED = {Verb.TOGGLE, Verb.UNLATCH, Verb.CLEAN, Verb.RUN, Verb.SCALE, Verb.INSTALL}
_USUAL_SETTINGS = (
    Setting.BRIGHTNESS,
    Setting.COLOUR,
    Setting.TEMPERATURE,
    Setting.VOLUME,
    Setting.POSITION,
    Setting.MODE,
)
_IN_WORDS = CHOSEN_SETTINGS | {Setting.TEXT, Setting.MOMENT, Setting.RANGE}
_SWITCHED = {"on": 1.0, "true": 1.0, "yes": 1.0, "off": 0.0, "false": 0.0, "no": 0.0}
_SWEEPING = {Naming.GROUP, Naming.EVERYTHING}
_WITH_WORDS = {Verb.ADD_ITEM, Verb.REMOVE_ITEM, Verb.COMPLETE_ITEM}
_UNITS = {"%": Unit.PERCENT, "c": Unit.CELSIUS, "f": Unit.FAHRENHEIT, "k": Unit.KELVIN}
_NUMBER = re.compile(r"\s*(-?\d+(?:\.\d+)?)\s*(?:°|degrees?)?\s*([%cfk]?)\w*\s*", re.IGNORECASE)

ACT_DESCRIPTION = "Change devices. Give all the steps at once. Levels are in percent."
_WHEN = {"type": "string", "description": "only if not now: in 5 minutes, at 18:30, for 1 hour"}


def act_schema(entity_ids: Collection[str] | None = None, *, timed: bool = True) -> dict[str, Any]:
    """Return the form. Given the entities that a model is shown, it has only the usual settings and theirs.

    A small model fills in whatever it is offered, so it should be `timed` only if the request may have a time.
    """
    domains = {each.partition(".")[0] for each in entity_ids or ()}
    keys = {row.key for row in ABILITIES if not row.by_skill and (entity_ids is None or row.domain in domains)}
    step = {
        "device": {"type": "string", "description": "a name, or a group: all upstairs lights"},
        "do": {"type": "string", "enum": [verb.value for verb in Verb if verb not in _NOT_OFFERED]},
        "setting": {
            "type": "string",
            "enum": [each.value for each in Setting if each in keys or each in _USUAL_SETTINGS],
        },
        "value": {"anyOf": [{"type": "number"}, {"type": "string"}]},
    }
    items = {"type": "object", "properties": step, "required": ["device", "do"]}
    steps = {"type": "array", "minItems": 1, "maxItems": 8, "items": items}
    return {
        "type": "object",
        "properties": {"steps": steps} | ({"when": _WHEN} if timed else {}),
        "required": ["steps"],
    }


class Unusable(HomeAssistantError):
    """A proposal doesn't fit the home. The message is a sentence that can be told to the model, or spoken."""


class Unclear(Unusable):
    """Several things could be meant. The message is the question."""


def read_orders(arguments: Mapping[str, Any], home: Home, request: Request, shown: Sequence[str]) -> list[Order]:
    """Read checked arguments, all of them or none. `shown` has the entities that the model was told about."""
    view = Viewpoint(request.area_id, request.subject, lambda each: getattr(home.hass.states.get(each), "state", None))
    when, until = _times(arguments.get("when", ""))
    try:
        return [
            _order(step["device"], Command(_actions(step), when=when, until=until), home, view, shown)
            for step in arguments["steps"]
        ]
    except BadTime as err:
        raise Unusable(str(err)) from None


def listed_as(device: str, lexicon: Lexicon, shown: Sequence[str], area_id: str | None) -> list[str]:
    """Return the things that a model means by an id, or by a name that it was shown."""
    if ids := [each for each in re.findall(r"[a-z_]+\.\w+", device) if each in lexicon.things]:
        return ids[:1]
    things = [lexicon.things[each] for each in dict.fromkeys(shown) if each in lexicon.things]
    words = stems(device)
    found = [thing for thing in things if stems(label(thing, lexicon)) == words]
    found = found or [thing for thing in things if stems(clipped(thing.name)) == words]
    return [thing.id for thing in [thing for thing in found if thing.area_id == area_id and area_id] or found]


def read_device(device: str, lexicon: Lexicon) -> Target | None:
    """Read a model's own words for some things. They often look like an id."""
    return read_target(tokenize(re.sub(r"\A[a-z_]+\.(?=\w)", "", device)[:200]), lexicon)


def _order(device: str, command: Command, home: Home, view: Viewpoint, shown: Sequence[str]) -> Order:
    lexicon = home.lexicon
    ids = listed_as(device, lexicon, shown, view.area_id)
    fitting = [each for each in ids if fit(command.actions[-1], lexicon.things[each], stretch=True)]
    if len(fitting) > 1:
        raise _unclear(fitting, lexicon)
    target = Target() if fitting else read_device(device, lexicon)
    order = target and plan(replace(command, targets=(target,)), home, replace(view, picks={target: tuple(fitting)}))
    if isinstance(order, Doubt) and isinstance(order.resolution, Ambiguous):
        raise _unclear(order.resolution.ids, lexicon)
    if isinstance(order, Order) and order.steps:
        # However exactly a model names a lock, the gate must know that it was a model's idea.
        steps = (step if step.naming in _SWEEPING else replace(step, naming=Naming.MODEL) for step in order.steps)
        return replace(order, steps=tuple(steps))
    if ids:
        raise Unusable(sentence(f"{name_of(ids[0], lexicon)} can't do that"))
    # The words are the model's, and may be a stranger's. They are not repeated, since this can be spoken.
    raise Unusable("I can't find a device of that name that can do that.")


def _unclear(ids: Sequence[str], lexicon: Lexicon) -> Unclear:
    return Unclear(f"Do you mean {names_of(ids, lexicon, last='or')}?" if len(ids) <= 3 else "Which one do you mean?")


def _actions(step: Mapping[str, Any]) -> tuple[Action, ...]:
    verb, value = Verb(step["do"]), step.get("value")
    setting = Setting(step["setting"]) if "setting" in step else None
    if verb in _WITH_WORDS:
        if not (item := clipped("" if value is None else value, 100)):
            raise Unusable("I need to know which item.")
        return (Action(verb, value=item),)
    if verb is Verb.ARM:
        return (Action(verb, value=value if value in ("home", "away", "night", "vacation") else None),)
    amount, unit = _amount(value, setting)
    if verb in ADJUSTING:
        if verb is Verb.SET and amount is None:
            raise Unusable("I need to know what to set it to.")
        if isinstance(amount, str) and verb is not Verb.SET:
            amount = None  # "A bit".
        return (Action(verb, setting or (Setting.MODE if isinstance(amount, str) else None), amount, unit),)
    if verb in {Verb.TURN_ON, Verb.OPEN} and setting and amount is not None:
        then = Action(Verb.SET, setting, amount, unit)
        return (Action(verb), then) if verb is Verb.TURN_ON else (then,)
    return (Action(verb),)


def _amount(value: Any, setting: Setting | None) -> tuple[float | str | None, Unit | None]:
    if value is None or value == "":
        return None, None
    if setting in SWITCHED_SETTINGS and str(value).lower() in _SWITCHED:
        return _SWITCHED[str(value).lower()], None
    if setting not in _IN_WORDS:
        if not isinstance(value, str):
            with suppress(OverflowError):
                if isfinite(value):
                    return float(value), None
            raise Unusable("That is no number that I can use.")
        if match := _NUMBER.fullmatch(value):
            return float(match[1]), _UNITS.get(match[2].lower())
    if setting is Setting.TEXT:
        return clipped(value, 100), None
    words = clipped(value, 40).lower()
    return words.replace(" ", "") if setting is Setting.COLOUR else words, None


def _times(text: str) -> tuple[When | None, When | None]:
    tokens = [token for token in tokenize(text[:100]) if not token.is_punctuation]
    if not tokens or [token.text for token in tokens] in (["now"], ["immediately"]):
        return None, None
    if (when := read_when(tokens, 0)) and when[1] == len(tokens):
        return when[0], None
    if (until := read_until(tokens, 0)) and until[1] == len(tokens):
        return None, until[0]
    raise Unusable("I can only wait for a length of time or a time of day.")
