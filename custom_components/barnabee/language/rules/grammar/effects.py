"""The actions of `en/rules/effects.yaml`."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from ...meaning import Action, Setting, Unit, Verb
from ...names.kinds import KIND_OF_PHRASE, content, phrases, split_kinds
from ...parse.chart import Costed
from ...text.tokens import stems, tokenize
from ..ground.phrase import THINGS, phrase_of
from ..tree import Fact, Noun, Presence, Quantity
from .claims import sign_of
from .commands import NO_OUTCOME, Doing, Outcome, actions_of, setting_in
from .facts import detection
from .nouns import is_pronoun, placed
from .said import HOUSE, IT, NO_NOUNS, Bounds, Effect, Mood, Nouns, People, Predicate
from .words import WORDS, Passage

_SENT_OUT = {phrase: Action(Verb(verb)) for verb, words in THINGS["sent_out"].items() for phrase in phrases(words)}
_SOUNDERS = phrases(THINGS["sounders"])
_FADES = {
    **dict.fromkeys([("out",), ("off",)], Action(Verb.TURN_OFF)),
    **dict.fromkeys([("up",), ("on",), ("in",)], Action(Verb.SET, Setting.BRIGHTNESS, 100.0, Unit.PERCENT)),
}
_FORBIDDEN = ("allowed", "permitted", "forbidden", "banned", "prohibited", "limits")
_NUMBERS = ("number", "input_number", "counter")
_HELPER_WORDS = phrases(THINGS["helper_kinds"]["input_number"])
_HVAC = ("heat", "cool")
_ARM_MODES = ("home", "away", "night", "vacation")


@dataclass(frozen=True, slots=True)
class Lead:
    """The words before a request, and whose wish it is."""

    moods: tuple[str, ...] = ()
    whos: tuple[str, ...] = ()
    last: str = ""
    """Its last word. After "no", a kind means all of it, and "should" before a noun means "if"."""


NO_LEAD = Lead()


def lead(moods: tuple[str, ...], extent: range, context: Passage, whos: People | None = None) -> Lead | None:
    """Read "we never want". With a person and no wish, as in "we never turn it off", it only tells of a habit."""
    if (
        context.words[extent[-1]] in ("left", "all", "both")
        or len(moods) > 5
        or (context.words[extent.start] in ("to", "there") and set(moods) == {"be"})
    ):
        return None
    if whos is None:
        return Lead(
            moods,
            last=context.words[extent[-1]]
            if "not" not in moods or len(extent) == 1 or context.words[extent[-1]] != "should"
            else "",
        )
    if whos.whos == ("nobody",):
        return Lead((*moods, "not")) if {"should", "may", "must"}.intersection(moods) else None
    # "We will turn it back on" is what the people mean to do themselves.
    intends = context.words[extent[-1]] in ("will", "shall") and whos.whos[0] in ("me", "we")
    wishes = "want" in moods or ({"should", "must"}.intersection(moods) and "anyone" not in whos.whos and not intends)
    return Lead(moods, whos.whos) if wishes else None


def plain_lead(lead: Lead) -> Lead | None:
    """Let through a lead that neither forbids nor limits."""
    return None if {"not", "only"}.intersection(lead.moods) else lead


def be_home(who: str, extent: range, context: Passage) -> Effect | None:
    """Read "Sam should be home", which only a message can see to."""
    asks = {"should", "must", "needs", "has", "supposed"}.intersection(context.words[extent.start : extent.stop])
    return Effect(mood=Mood.FORBID, forbids=Fact(Presence(who), True)) if asks and who[:1].isupper() else None


def own_verb(words: str, extent: range, context: Passage) -> Doing:
    """Read a verb that commands lack."""
    first = context.words[extent.start]
    return Doing(words, "s" if first.endswith("s") else "ing" if first.endswith("ing") and first != "ring" else "")


def chosen(option: str, extent: range, context: Passage, result: Outcome = NO_OUTCOME) -> Costed | None:
    """Read "to eco mode". "At night" is a time."""
    said = context.words[extent.start : extent.stop]
    led = bool({"to", "on", "in", "into", "mode", "“”"}.intersection(set(said) - set(result.words)))
    return None if "at" in said and not led else Costed(replace(result, option=option), 0 if led else 0.4)


def imperative(
    verb: Doing,
    nouns: Nouns,
    context: Passage,
    lead: Lead = NO_LEAD,
    before: Outcome = NO_OUTCOME,
    outcome: Outcome = NO_OUTCOME,
    second: Doing | None = None,
) -> Costed | None:
    """Read "turn the porch light on", or "should turn on the porch light"."""
    if verb.words == "do" and is_pronoun(nouns.nouns[0]):
        return None  # "Do it" doesn't say what.
    if lead.last == "hold" and verb.ending == "s":
        return None  # "Hold starts the fan" is about a button.
    if verb.ending in ("ing", "ed", "state") and not lead.moods:
        return None
    if second and (
        verb.words not in ("set", "get", "tell", "send", "ask", "make") or second.ending in ("s", "ing", "state")
    ):
        return None
    if second and second.words in _HVAC and outcome.words[:1] in (("at",), ("to",)):
        return None  # "Set it to heat at 21" chooses the mode too.
    whole = Outcome(before.words + outcome.words, outcome.option or before.option)
    named = context.lexicon.by_name[tuple(word for word in phrase_of(nouns.nouns[0]).words if word != "scene")]
    if verb.words == "set" and whole == NO_OUTCOME and not second and any(each.startswith("scene.") for each in named):
        verb = Doing("activate")
    return _order(nouns.nouns, (second or verb).words, whole, lead.moods, context, stative=False)


def left_undone(verb: Doing, nouns: Nouns, extent: range, context: Passage, **outcomes: Any) -> Costed | None:
    """Read "Sam never turns the light off, so do it for him"."""
    said = context.words[extent.start : extent.stop]
    is_undone = any(word.startswith(("never", "nobody", "forget")) for word in said)
    return imperative(replace(verb, ending=""), nouns, context, **outcomes) if is_undone else None


def _is_no_order(verb: Doing, moods: tuple[str, ...], extent: range, context: Passage) -> bool:
    if verb.ending == "s" and moods[-1:] == ("keep",):
        return True  # In "hold runs Goodnight", the hold is a press.
    return verb.ending == "state" or (verb.ending == "ing" and not moods and not _is_wanted(extent, context))


def declarative(
    moods: tuple[str, ...],
    extent: range,
    context: Passage,
    nouns: Nouns = NO_NOUNS,
    lead: Lead = NO_LEAD,
    verb: Doing | None = None,
    outcome: Outcome = NO_OUTCOME,
) -> Costed | None:
    """Read "the porch light should come on", "keep the door locked" or "lights off"."""
    moods, nouns = lead.moods + moods, _none_of(nouns, lead)
    passive = moods[-1:] == ("be",) and "to" not in context.words[extent.start : extent.stop]
    if lead.last == "should" or (
        verb and passive and verb.words in ("open", "close", "lock", "unlock") and not verb.ending
    ):
        return None
    if moods == ("keep",) and nouns.nouns and "left" in context.words[extent.start : extent.stop]:
        return None  # "Garage left open" is how it was found, and not how it is to stay.
    if verb and _is_no_order(verb, moods, extent, context):
        return None
    if context.words[extent[-1]] in ("work", "works") and ({"always", "all"} & {*context.words} or len(extent) == 1):
        return None  # What "should always work" should be sound, and needn't be running.
    if (
        verb
        and verb.words == "turn"
        and outcome.words == ("off",)
        and any(phrase_of(each).words[-1:] in _SOUNDERS for each in nouns.nouns)
    ):
        return None  # A siren that "goes off" starts.
    stative = verb is None or (
        verb.words in ("run", "play", "set") and bool(nouns.nouns or moods) and (verb.words != "set" or "be" in moods)
    )
    found = _order(nouns.nouns, verb.words if verb else "", outcome, moods, context, stative=stative)
    if found is None:
        return None
    effect, cost = found
    is_door = any(
        phrase_of(each).words[-1:] == ("door",) and "garage" not in each.name.casefold() for each in nouns.nouns
    )
    if (
        is_door
        and not moods
        and effect.actions[0].verb is Verb.OPEN
        and not any(
            each.startswith("cover.") for noun in nouns.nouns for each in context.lexicon.by_name[phrase_of(noun).words]
        )
    ):
        return None  # "The front door opens" tells of the door. It is no wish to unlock it.
    if verb is None and moods and set(moods) <= {"be", "both"} and not lead.moods:
        effect, cost = effect.flagged("describes"), cost + 0.8
    elif stative and verb and effect.mood is Mood.FRAGMENT:
        effect = replace(effect, mood=Mood.STATE)
    # "Open" is a verb in "it should open", and a state in "it should be open" and "door open".
    needs_verb = bool(moods) and moods[-1] in ("should", "must", "may") and not lead.moods
    if effect.mood is not Mood.ORDER or nouns.nouns:
        effect = effect.flagged("stated")
    if nouns.nouns and not moods:
        effect = effect.flagged("bare")
    if nouns.nouns and verb and verb.ending == "s" and not moods:
        effect = effect.flagged("reports")
    if nouns.nouns and verb and verb.ending == "ed" and set(moods) <= {"be"} and not lead.moods:
        effect = effect.flagged("past")
    return Costed(
        effect, cost + 0.2 * (verb is None if needs_verb or not nouns.nouns else bool(verb and not verb.ending))
    )


def _is_wanted(extent: range, passage: Passage) -> bool:
    """Spot the "opening" of "it needs closing at dusk and opening at dawn"."""
    before = passage.words[: extent.start]
    return before[-1:] == ("and",) and any(
        word in ("want", "wants", "need", "needs") and following.endswith("ing") for word, following in pairwise(before)
    )


def prevented(
    nouns: Nouns, moods: tuple[str, ...], context: Passage, verb: Doing | None = None, outcome: Outcome = NO_OUTCOME
) -> Costed | None:
    """Read "keep the TV from coming on"."""
    return _order(nouns.nouns, verb.words if verb else "", outcome, (*moods, "not"), context, stative=True)


def _none_of(nouns: Nouns, lead: Lead) -> Nouns:
    """Take "no light" as every one of them."""
    every = [
        replace(each, quantity=Quantity.EVERY) if phrase_of(each).words in KIND_OF_PHRASE else each
        for each in nouns.nouns
    ]
    return replace(nouns, nouns=tuple(every)) if lead.last in ("no", "neither") else nouns


def nothing(
    where: tuple[Noun, ...],
    moods: tuple[str, ...],
    outcome: Outcome,
    extent: range,
    context: Passage,
    verb: Doing | None = None,
) -> Costed | None:
    """Read "nothing should be left on"."""
    noun = placed(Noun(quantity=Quantity.EVERY), where[0] if where else None)
    return declarative((*moods, "not"), extent, context, Nouns((noun,)), verb=verb, outcome=outcome) if noun else None


def _order(
    nouns: tuple[Noun, ...], verb: str, outcome: Outcome, moods: tuple[str, ...], passage: Passage, *, stative: bool
) -> Costed | None:
    nouns, setting = _without_setting(nouns, passage)
    found = _actions(verb, replace(outcome, words=setting + outcome.words), nouns)
    if found is None or moods.count("not") > 1 or any(sign_of(each) in ("motion", "presence") for each in nouns):
        return None
    if any(_is_a_person(each, passage) for each in nouns):
        return None  # "Sam home" is about Sam, and not about the vacuum in Sam's room.
    actions, implied = found
    if actions[0].verb is Verb.RAISE and [each.name for each in nouns] == ["lock"]:
        return None  # "Lock up" raises nothing.
    if implied and any(map(sign_of, nouns)):
        return None  # "Water on the leak sensor" is no watering.
    if implied:
        nouns = tuple(_of_kind(each, implied, passage) for each in nouns or [Noun()])
    effect = Effect(nouns, actions, _mood(moods, stative=stative), flags=_flags(moods, nouns))
    is_an_hour = _may_be_a_time(effect, outcome) and not (outcome.option in _HVAC and len(actions) > 1)
    is_bare = is_an_hour or not (actions[-1].unit or actions[-1].setting or outcome.option)
    if is_bare and (len(actions) > 1 or (is_an_hour and nouns == (IT,))) and actions[-1].value in range(1, 13):
        return None
    if is_an_hour and any(word[-3:-2] == "." for word in outcome.words):
        return None  # "At 7.55" is no level.
    ends_with_on = len(actions) > 1 and outcome.words[-1:] == ("on",)  # "Set it to 21 on Sundays".
    has_no_level = actions[-1].setting is Setting.TEMPERATURE and actions[-1].value is None  # "Back to heating".
    return Costed(effect, 1.0 * is_an_hour + 0.3 * ends_with_on + 0.8 * has_no_level)


def _is_a_person(noun: Noun, passage: Passage) -> bool:
    return not noun.place and any(each.name.casefold() == noun.name.casefold() for each in passage.household.people)


def _may_be_a_time(effect: Effect, outcome: Outcome) -> bool:
    """Spot a number with no unit and no "to", as in "on at 7" and "blinds down by 9"."""
    words = ("", *outcome.words, "")
    numbers = [at for at, word in enumerate(words) if tokenize(word)[:1] and tokenize(word)[0].number is not None]
    before = {words[at - 1] for at in numbers if words[at + 1] in ("", "at", "to")} - {"to"}
    shades = any("shade" in split_kinds(phrase_of(each).words)[0] for each in effect.nouns)
    return bool(before) and (before != {"by"} or shades)


def _mood(moods: tuple[str, ...], *, stative: bool) -> Mood:
    if "not" in moods:
        return Mood.FORBID
    if "keep" in moods or (stative and {"always", "must"}.intersection(moods)) or {"always", "be"} <= set(moods):
        return Mood.KEEP
    return Mood.ORDER if not stative else Mood.STATE if moods else Mood.FRAGMENT


def _flags(moods: tuple[str, ...], nouns: tuple[Noun, ...]) -> frozenset[str]:
    together = ["together"] * ("both" in moods and "not" in moods and len(nouns) == 2)
    return frozenset([*{"only", "may"}.intersection(moods), *together])


def _actions(verb: str, outcome: Outcome, nouns: tuple[Noun, ...]) -> tuple[tuple[Action, ...], str] | None:
    last = phrase_of(nouns[0]).words[-1:] if nouns else ()
    if outcome.words == ("out",) and last in _SENT_OUT:
        return (_SENT_OUT[last],), ""
    if verb == "set" and not outcome.words and not outcome.option and last in (("alarm",), ("system",)):
        return (Action(Verb.ARM),), ""
    if (
        (verb, outcome.words) in (("", ("on",)), ("", ("engaged",)), ("turn on", ()))
        and last in (("lock",), ("deadbolt",))
        and not outcome.option
    ):
        return (Action(Verb.LOCK),), ""
    if verb == "fade" and outcome.words[:2] in (("up", "to"), ("down", "to")):
        return actions_of("set", outcome.words[1:])
    if verb == "fade" and outcome.words in _FADES:
        return (_FADES[outcome.words],), ""
    if outcome.words == ("in",):
        return None
    found = actions_of(verb, outcome.words[1:] if outcome.words in (("to", "on"), ("to", "off")) else outcome.words)
    if not outcome.option:
        return found
    begun = found[0] if found else ()
    if begun == (Action(Verb.ARM),):
        return (
            ((Action(Verb.ARM, value=outcome.option.casefold()),), "")
            if outcome.option.casefold() in _ARM_MODES
            else None
        )
    if outcome.option in _HVAC and [(each.verb, each.setting) for each in begun] == [(Verb.SET, None)]:
        return (Action(Verb.SET, Setting.MODE, outcome.option), *begun), ""
    named = [Setting(each) for each in outcome.words if each in Setting]
    neutral = not (outcome.words and not named) and actions_of(verb, ("to", "1")) == (
        (Action(Verb.SET, None, 1.0),),
        "",
    )
    if not neutral and begun != (Action(Verb.TURN_ON),):
        return None
    return (*begun, Action(Verb.SET, named[0] if named else Setting.MODE, outcome.option)), ""


def _without_setting(nouns: tuple[Noun, ...], passage: Passage) -> tuple[tuple[Noun, ...], tuple[str, ...]]:
    """Take the setting out of "the TV volume", unless that is the name of something that can be set."""
    if len(nouns) != 1 or any("sensor." not in each for each in passage.lexicon.by_name[stems(nouns[0].name)]):
        return nouns, ()
    name, setting = setting_in(nouns[0].name)
    if not setting:
        return nouns, ()
    if name == "its":
        return (IT,), setting
    return (
        (replace(nouns[0], name=name or nouns[0].place, place=nouns[0].place * bool(name)),)
        if name or nouns[0].place
        else ()
    ), setting


def _of_kind(noun: Noun, kind: str, passage: Passage) -> Noun:
    """Turn "the lawn", that is watered, into its sprinkler."""
    words = phrase_of(noun).words
    if noun == IT or words[-1:] == (kind,):
        return noun
    if passage.makes_sense((*words, kind)):
        return replace(noun, name=f"{noun.name} {kind}".strip())
    return Noun(kind) if words[-1:] in phrases(THINGS["watered"]) and passage.lexicon.by_kind[kind] else noun


def bare(nouns: Nouns, moods: tuple[str, ...], extent: range, context: Passage, lead: Lead = NO_LEAD) -> Costed | None:
    """Read a thing with no verb: "no TV after ten", "sprinklers, 6 to 6:20"."""
    moods, nouns = lead.moods + moods, _none_of(nouns, lead)
    if moods.count("not") > 1 or any(sign_of(each) for each in nouns.nouns):
        return None
    if "not" in moods and "not" not in lead.moods and context.words[extent[-1]] not in _FORBIDDEN:
        return None  # "The fridge should never" has a verb to come.
    if context.words[extent[-1]] in ("should", "must", "will", "can"):
        return None  # So has "the fan should too".
    if context.words[extent.start] == "leave":
        return None  # "Leave the hall" is the opposite of what is done to the others.
    mood = Mood.FORBID if "not" in moods else Mood.FRAGMENT
    return Costed(Effect(nouns.nouns, (), mood, flags=_flags(moods, nouns.nouns)), -0.6 * ("not" in moods))


def no_longer(moods: tuple[str, ...], limit: float) -> Effect | None:
    """Read "never more than 90 minutes"."""
    return Effect(mood=Mood.FORBID, limit=limit) if moods.count("not") == 1 else None


def bound(
    level: Bounds,
    moods: tuple[str, ...],
    extent: range,
    context: Passage,
    lead: Lead = NO_LEAD,
    nouns: Nouns = NO_NOUNS,
    where: Noun | None = None,
    first: Doing | None = None,
    verb: Doing | None = None,
) -> Costed | None:
    """Read "never set the thermostat above 22" or "keep the cellar below 60%"."""
    moods, said = lead.moods + moods, context.words[extent.start : extent.stop]
    asks = {"should", "must", "want", "not", "keep", "always", "may"}.intersection(moods)
    if (
        (lead.last == "should" and nouns.nouns and not first)
        or moods.count("not") > 1
        or not (asks or (level.inclusive and None in (level.above, level.below)))
    ):
        return None
    if any(each and each.words.split()[0] not in WORDS.phrases["adjusting"] for each in (first, verb)):
        return None
    if "not" in moods:
        level = (
            replace(level, outside=not level.outside)
            if None not in (level.above, level.below)
            else replace(level, above=level.below, below=level.above)
        )
    if level.outside:
        return None
    is_set = {"set", "turn", "turned", "heated"}.intersection(said)
    level = Bounds(level.above, level.below, level.unit, level.measure or "setpoint" * bool(is_set))
    where = Noun("outside") if said[-1] in ("outside", "outdoors") else where
    subjects = [placed(each, where) for each in nouns.nouns or ([IT] if where else [])]
    return Costed(Effect(tuple(filter(None, subjects)), mood=Mood.KEEP, bounds=level), 0 if subjects else 0.5)


def using(tool: Noun, noun: Noun, level: Bounds) -> Effect | None:
    """Read "use the dehumidifier to keep the cellar below 60%"."""
    level = replace(level, inclusive=False, vague=False)
    return None if level.outside else Effect((noun,), mood=Mood.KEEP, bounds=level, using=tool)


def add_item(item: str, noun: Noun, context: Passage) -> Effect | None:
    """Read "add milk to the shopping list"."""
    is_list = phrase_of(noun).words[-1:] == ("list",) or any(
        each.startswith("todo.") for each in context.lexicon.by_name[phrase_of(noun).words]
    )
    if not is_list or not content(stems(item)) or item.casefold() in ("it", "them", "that", "this", "one", "some"):
        return None
    return Effect((noun,), (Action(Verb.ADD_ITEM, value=item[:1].upper() + item[1:]),))


def order(nouns: Nouns | Noun, verb: str = "", value: float | str | None = None, **parts: Any) -> Effect:
    """Read an order that has one meaning, such as "add one to the counter". The parts are more of its fields."""
    actions = (Action(Verb(verb), value=value),) if verb else ()
    return Effect(nouns.nouns if isinstance(nouns, Nouns) else (nouns,), actions, **parts)


def copy(noun: Noun, source: Noun | None = None) -> Effect | None:
    """Read "set the thermostat to whatever the comfort temperature says", or "store the time in Last dose"."""
    effect = order(noun, Verb.SET, 0.0, source=source).flagged("copies")
    return None if source and is_pronoun(source) else effect


def copy_from_helper(noun: Noun, source: Noun, context: Passage) -> Effect | None:
    """Read "set the thermostat to the comfort temperature"."""
    helper = number_helper(source, context)
    return copy(noun, helper) if helper else None


def number_helper(noun: Noun, passage: Passage) -> Noun | None:
    """Return the name of a helper that holds a number, which may have been said with "slider" after it."""
    stripped = replace(noun, name=noun.name.rpartition(" ")[0])
    for each in (noun, stripped) if phrase_of(noun).words[-1:] in _HELPER_WORDS else (noun,):
        if any(entity.partition(".")[0] in _NUMBERS for entity in passage.lexicon.by_name[phrase_of(each).words]):
            return each
    return None


def play(title: str, nouns: Nouns) -> Effect:
    """Read "play Morning Jazz on the kitchen speaker"."""
    vague = title.casefold() in ("music", "some music", "something")
    return order(nouns, Verb.PLAY, None if vague else title)


def warm_up(nouns: Nouns, context: Passage) -> Effect | None:
    """Read "warm the coffee machine up". A room isn't warmed by turning it on."""
    is_a_room = any(not each.name or each == HOUSE or context.is_place(each.name) for each in nouns.nouns)
    return None if is_a_room or any(map(is_pronoun, nouns.nouns)) else order(nouns, Verb.TURN_ON)


def feed(animal: str, context: Passage) -> Effect:
    """Read "feed the cat"."""
    word = "feeder" if context.lexicon.by_word["feeder"] else "feed"
    named = context.makes_sense((*stems(animal), word))
    return order(Noun(f"{animal} {word}" if named else word), Verb.RUN)


def absent(nouns: Nouns, details: tuple[Predicate, ...], context: Passage) -> Effect | None:
    """Read "there should be no motion in the garage"."""
    match detection(nouns, details, context):
        case ((Fact() as fact,),) if "should" in context.words or "must" in context.words:
            return Effect(mood=Mood.FORBID, forbids=fact)
    return None
