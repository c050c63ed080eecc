"""The actions of `en/rules/facts.yaml` for things, numbers, sensors, the weather and the time."""

from dataclasses import replace
from itertools import pairwise, product

from ...parse.chart import Costed
from ...text.tokens import stems
from .. import tree
from ..assembly.slots import time_facts
from ..ground.phrase import phrase_of
from ..tree import Fact, Group, Noun, Quantity, Sign
from .claims import fact_of, sign_of, source_of
from .nouns import in_place, is_pronoun, placed
from .said import IT, STATUS_AFTER, UNNAMED, Bounds, Facts, Nouns, Pending, People, Predicate, Said, Timing, denied
from .words import Passage

type Amount = tuple[float, str, str]
"""A number, its unit, and what it measures."""

_NOT_AT_ALL = frozenset({"no", "not", "nobody", "nothing", "none", "never", "without", "rained", "rain"})
_MOST_FACTS = 8
# "It has not opened" means nothing until it is said for how long.
_NEEDS_A_SPAN = ("open", "running", "cleaning", "pressed", "unlocked", "triggered")
_ORDERABLE = frozenset({"goes off", "running", "stopped", *STATUS_AFTER.values()})
_USED = {"gal": "water usage", "L": "water usage", "kWh": "energy"}
_GOES_PAST = {("goes", word) for word in ("over", "above", "past", "under", "below")}
_LEFT = {"closed": "open", "locked": "unlocked", "off": "on", "armed": "disarmed"}
_NO_SUBJECT = ("dark", "light", "freezing")


def affirmative(word: str) -> str | None:
    """Let through a word that neither denies nor limits."""
    return None if word in ("not", "cease", "only") else word


def denial(extent: range, context: Passage) -> bool | None:
    """Read "no", unless its capital makes it a part of a title: "the calendar says No School"."""
    return None if context.is_titled(extent.start) else True


def down_to(amount: Amount) -> Predicate:
    """Read "down to 55%"."""
    return Predicate(bounds=bounded("most", amount), happens=True)


def than(way: str, side: Noun, amount: Amount) -> Predicate:
    """Read "colder outside than 40"."""
    return Predicate(bounds=bounded(way, amount), where=side)


def amount(number: float, unit: str = "", measure: str = "") -> Amount | None:
    """Read "70% humidity"."""
    return (number, unit, measure) if not measure or phrase_of(Noun(measure)).measure else None


def amount_used(number: float, unit: str, per_day: str = "") -> Amount | None:
    """Read "400 gallons of water in a day"."""
    measure = _USED.get(unit)
    return (number, unit, "daily " * bool(per_day) + measure) if measure else None


def at_the_device(extent: range, context: Passage) -> Predicate | None:
    """Read the last word of "on the hall thermostat itself", which says that it was done by hand."""
    before = context.words[max(extent.start - 6, 0) : extent.start]
    return None if {("on", "the"), ("at", "the")}.isdisjoint(pairwise(before)) else Predicate(by=tree.Cause.HAND)


def armed_so(noun: Noun, option: str, context: Passage) -> Facts | None:
    """Read "arming the alarm to away"."""
    return of_things(Nouns((noun,)), Predicate(option=option, happens=True), context)


def exchanges(name: str, predicate: Predicate, context: Passage) -> Facts | None:
    """Read "we are exporting more than 2 kW"."""
    return of_things(Nouns((Noun(name),)), predicate, context) if predicate.bounds else None


def bounded(way: str, amount: Amount) -> Bounds:
    """Read "above 70%" or "5 or less"."""
    side, _, hint = way.partition(" ")
    number, unit, measure = amount
    high = side in ("above", "least")
    measure = measure or (hint if hint not in ("verb", "amount") else "")
    if measure == "volume" and unit == "dB":
        measure = "noise"
    bounds = Bounds(number if high else None, None if high else number, unit, measure, side in ("least", "most"))
    return replace(bounds, vague=hint == "amount" or side == "least")


def between(first: Amount, second: Amount, outside: bool = False) -> Bounds | None:
    """Read "between 35 and 50%"."""
    low, high = (first[0], second[0]) if not (first[1] or second[1]) else sorted((first[0], second[0]))
    return Bounds(low, high, first[1] or second[1], first[2] or second[2], True, outside) if low < high else None


def both_bounds(first: Bounds, second: Bounds, extent: range, context: Passage) -> Bounds | None:
    """Read "above 5 and below 10", or "above 76 or below 60"."""
    high, low = (first, second) if first.above is not None else (second, first)
    if high.above is None or high.below is not None or low.below is None or low.above is not None:
        return None
    both = Bounds(high.above, low.below, first.unit or second.unit, first.measure or second.measure, first.inclusive)
    if high.above < low.below or "and" in context.words[extent.start : extent.stop]:
        return both
    return replace(both, above=low.below, below=high.above, inclusive=not first.inclusive, outside=True)


def at_level(level: Bounds, extent: range, context: Passage) -> Predicate:
    """Read "above 5", or "to more than 5", which is surely a level."""
    return Predicate(bounds=replace(level, vague=level.vague and context.words[extent.start] != "to"))


def reaches(amount: Amount) -> Predicate:
    """Read "hits 170", which leaves open from which side."""
    return Predicate("reaches", bounds=bounded("least", amount), happens=True)


def in_named_place(name: str, context: Passage) -> Predicate | None:
    """Read "upstairs" or "indoors"."""
    is_adverb = name.casefold().endswith(("stairs", "side", "doors"))
    return Predicate(where=in_place(name, context)) if is_adverb else None


def predicate(
    auxiliaries: tuple[str, ...],
    complement: Predicate,
    details: tuple[Predicate, ...] | Predicate,
    extent: range,
    context: Passage,
) -> Costed | None:
    """Read "has been left open for 15 minutes"."""
    whole = detailed(complement, details if isinstance(details, tuple) else (details,))
    if whole is None or len(auxiliaries) > 4 or auxiliaries.count("not") + auxiliaries.count("cease") > 1:
        return None
    if whole.word == "off" and {"go", "goes", "went", "gone", "going"}.intersection(
        context.words[extent.start : extent.stop]
    ):
        return None  # What "goes off" means depends on what does.
    if context.words[extent[-1] : extent.stop + 1] in _GOES_PAST or (
        "cease" in auxiliaries and whole.word == "reaches"
    ):
        return None  # What "goes over 5" hasn't started, and "stop at 80%" is an order.
    moves = {"up", "down"}.intersection(auxiliaries)
    if (whole := _moved(whole, moves, is_set="set" in auxiliaries)) is None:
        return None
    if whole.word == "light" and not auxiliaries:
        return None  # "The bathroom light" is a thing.
    # In "the doors open", "open" is a verb.
    plural_verb = not auxiliaries and whole.word in ("open", "closed") and context.tokens[extent.start - 1].plural
    changes = bool(
        plural_verb
        or moves
        or {"become", "cease"}.intersection(auxiliaries)
        or ("set" in auxiliaries and not whole.option)
    )
    has_span = whole.held or (whole.word == "open" and "between" in context.words[extent.stop : extent.stop + 3])
    if "not" in auxiliaries and whole.happens and whole.word in _NEEDS_A_SPAN and not has_span:
        return None
    happens = (whole.happens or changes) and "not" not in auxiliaries and auxiliaries[-1:] != ("stay",)
    negated = "not" in auxiliaries or "cease" in auxiliaries
    # "Lights on" and "it stays on" are more likely effects.
    orders = whole.word in ("on", "off") and not whole.held and set(auxiliaries) <= {"stay"}
    cost = 0.05 * len(auxiliaries) + 1.6 * (orders and context.words[extent.start - 1] != "mode")
    return Costed(replace(whole, negated=negated, happens=happens, every="every" in auxiliaries), cost)


def _moved(whole: Predicate, moves: set[str], *, is_set: bool) -> Predicate | None:
    """Check that a number is one to which the reading can rise or fall, and no amount by which it does."""
    if whole.than:
        return whole
    if (bounds := whole.bounds) is None:
        return whole if not moves or whole.word in ("low", "high", "offline", "freezing") else None
    if is_set:
        bounds = replace(bounds, measure=bounds.measure or "setpoint")
    if whole.word == "reaches" and moves:
        falls = replace(bounds, above=None, below=bounds.above)
        return replace(whole, word="", bounds=falls if "down" in moves else bounds)
    backwards = bounds.below is None if "down" in moves else bounds.above is None
    return None if moves and (bounds.vague or backwards) else replace(whole, bounds=bounds)


def detailed(whole: Predicate, details: tuple[Predicate, ...]) -> Predicate | None:
    """Add for how long, where and by what. Return None if one of those is said twice."""
    for detail in details:
        for field in ("held", "where", "by", "in_total", "times", "within"):
            if value := getattr(detail, field):
                if getattr(whole, field):
                    return None
                whole = replace(whole, **{field: value})
    return whole


def about(noun: Noun, predicate: Predicate, passage: Passage) -> Said | None:
    """Return a fact, or one that waits for its subject."""
    dummy = noun == IT and (predicate.word in _NO_SUBJECT or (predicate.where and predicate.where.place != tree.HERE))
    if (
        (is_pronoun(noun) and not dummy)
        or predicate.word == "reaches"
        or (predicate.than and is_pronoun(predicate.than))
    ):
        return Pending(noun, predicate)
    return fact_of(noun, predicate, passage)


def of_things(
    nouns: Nouns, predicate: Predicate, context: Passage, none: bool = False, not_all: bool = False
) -> Facts | None:
    """Read "the door is open", "no window is open" or "the front and back doors are locked"."""
    if none and context.lexicon.by_name[stems(f"no {nouns.nouns[0].name}")]:
        return None  # In "No School is on", the "no" is a part of the name.
    subjects = _with_shared_sign(nouns.nouns)
    subjects = [replace(each, quantity=Quantity.ANY) for each in subjects] if none else subjects
    found = [about(each, predicate, context) for each in subjects]
    facts = tuple(each for each in found if each)
    if len(facts) < len(found) or (none and predicate.negated):
        return None
    # Two doors don't open in the same instant, so "when the front and back doors open" means either.
    either = nouns.either or none or (predicate.happens and not predicate.every)
    whole = (facts,) if either else tuple((each,) for each in facts)
    return denied(whole) if none or not_all else whole


def in_two_states(
    noun: Noun, first: str, second: str, details: tuple[Predicate, ...], context: Passage
) -> Facts | None:
    """Read "the door has been shut and unlocked for ten minutes", where the time is for both."""
    wholes = (detailed(Predicate(word), details) for word in (first, second))
    facts = [about(noun, each, context) for each in wholes if each and each.held]
    return tuple((each,) for each in facts if each) if len(facts) == 2 and all(facts) else None


def there_is(nouns: Nouns, predicate: Predicate, context: Passage) -> Facts | None:
    """Read "there are windows open", which tells how some of them are."""
    some = tuple(
        replace(each, quantity=Quantity.ANY) if phrase_of(each).plural and each.quantity is Quantity.THE else each
        for each in nouns.nouns
    )
    happens = predicate.happens and predicate.word not in ("open", "closed")
    return of_things(replace(nouns, nouns=some), replace(predicate, happens=happens), context)


def of_the_alarm(predicate: Predicate, extent: range, context: Passage) -> Facts | None:
    """Read the "armed" of "while armed"."""
    is_marked = context.words[extent.start - 1] in ("while", "when", "if", "unless")
    return of_things(Nouns((Noun("alarm"),)), predicate, context) if is_marked else None


def _with_shared_sign(nouns: tuple[Noun, ...]) -> list[Noun]:
    """Read "a leak at the boiler or the sink" as two leaks."""
    sign = sign_of(nouns[0])
    is_placed = sign and source_of(nouns[0]) != Noun()
    return [replace(each, name=f"{each.name} {sign}") if is_placed and not sign_of(each) else each for each in nouns]


def state_first(word: str, noun: Noun, context: Passage, determiner: str = "the") -> Facts | None:
    """Read "a low battery" or "an open window"."""
    wide = determiner == "any" or phrase_of(noun).plural
    subject = replace(noun, quantity=Quantity.ANY) if wide else noun
    return of_things(Nouns((subject,)), Predicate(word), context) if word in ("low", "open", "unlocked") else None


def with_state(noun: Noun, word: str, predicate: Predicate, context: Passage) -> Facts | None:
    """Read "a device with a low battery goes offline"."""
    first, second = (of_things(Nouns((noun,)), each, context) for each in (predicate, Predicate(word)))
    return first + second if first and second and word == "low" else None


def of_it(predicate: Predicate, extent: range, context: Passage) -> Costed | None:
    """Read a fact that has no subject of its own. "And goes off" or "and up to 20" is more likely an effect."""
    fact = about(IT, predicate, context)
    fact = replace(fact, bare=True) if isinstance(fact, Pending) else fact
    is_orderable = predicate.word in _ORDERABLE or context.words[extent.start] in ("up", "down", "to")
    return Costed(((fact,),), 1.5 * is_orderable) if fact else None


def somewhere(where: Noun, predicate: Predicate, context: Passage) -> Facts | None:
    """Read "in the office it is below 18"."""
    whole = detailed(predicate, (Predicate(where=where),))
    return of_things(Nouns((IT,)), whole, context) if whole else None


def done_to(
    nouns: Nouns,
    details: tuple[Predicate, ...],
    auxiliaries: tuple[str, ...],
    extent: range,
    context: Passage,
    whos: People | None = None,
    word: str = "",
    handling: str = "",
    complement: Predicate | None = None,
) -> Facts | None:
    """Read "someone opens the door" or "opening the door". Nothing tells who it was."""
    gerund = context.words[extent.start].endswith("ing") or "left" in context.words[extent.start : extent.start + 2]
    whole = detailed(complement or Predicate(word), details)
    if (
        whole is None
        or not (whos or gerund)
        or context.words[extent.start - 1] == "bother"
        or "not" in auxiliaries
        or (complement and complement.happens and not complement.bounds)
    ):
        return None
    if whos and whos.whos == ("nobody",) and word in ("playing", "running"):
        return None  # That nobody is watching the TV doesn't mean that it has stopped.
    if whole.bounds:
        whole = replace(whole, bounds=replace(whole.bounds, measure=whole.bounds.measure or "setpoint"))
    lasts = handling.startswith(("le", "ha")) or ("be" in auxiliaries and word in ("playing", "running"))
    facts = of_things(nouns, replace(whole, happens=not lasts), context)
    return facts and (denied(facts) if whos and whos.whos == ("nobody",) else facts)


def forgets(word: str, nouns: Nouns, context: Passage) -> Facts | None:
    """Read "I forget to close the garage door", which is then still open."""
    return of_things(nouns, Predicate(_LEFT[word]), context) if word in _LEFT else None


def in_mode(noun: Noun, auxiliaries: tuple[str, ...], extent: range, context: Passage) -> Facts | None:
    """Read "in guest mode", or "during nap time" where a toggle has that name."""
    words = phrase_of(noun).words
    named = (*context.lexicon.by_name[words], *context.lexicon.by_name["on", *words])
    # At the very start, "on call: ..." could set the rule off as well as limit it.
    is_led = extent.start > 0 and any(context.words[at] in ("in", "on", "during") for at in extent)
    is_a_toggle = is_led and bool(named) and all(each.startswith("input_boolean.") for each in named)
    is_on = Predicate("on", negated="not" in auxiliaries)
    return of_things(Nouns((noun,)), is_on, context) if is_a_toggle or noun.name.casefold().endswith(" mode") else None


def detection(nouns: Nouns, details: tuple[Predicate, ...], context: Passage, no: bool = False) -> Facts | None:
    """Read "motion in the hall" or "there is no smoke"."""
    whole = detailed(Predicate("detected"), details)
    if whole is None or not all(phrase_of(each).detects for each in _with_shared_sign(nouns.nouns)):
        return None
    facts = of_things(replace(nouns, either=True), whole, context)
    return facts and (denied(facts) if no else facts)


def not_lately(held: float, extent: range, context: Passage) -> Predicate | None:
    """Read the end of "no motion in the last hour". What did happen in that hour needn't have lasted all of it."""
    before = context.words[max(extent.start - 9, 0) : extent.start]
    return Predicate(held=held) if _NOT_AT_ALL.intersection(before) else None


def left_so(word: str, nouns: Nouns, held: float, context: Passage) -> Facts | None:
    """Read "somebody opens the gate and leaves it open for 5 minutes"."""
    return of_things(nouns, Predicate(word, held=held), context)


def wet_sensor(nouns: Nouns, context: Passage) -> Facts | None:
    """Read "water on any leak sensor"."""
    is_one = all(sign_of(each) is tree.Sign.WATER for each in nouns.nouns)
    return detection(nouns, (), context) if is_one else None


def no_more(details: tuple[Predicate, ...] = ()) -> Facts | None:
    """Read "there has been none for 5 minutes"."""
    whole = detailed(Predicate("clear"), details)
    return ((Pending(IT, whole),),) if whole else None


def sensor_detects(
    sensors: Nouns,
    auxiliaries: tuple[str, ...],
    details: tuple[Predicate, ...],
    context: Passage,
    nouns: Nouns | None = None,
    who: str = "",
    no: bool = False,
) -> Facts | None:
    """Read "the kitchen sensor detects smoke"."""
    signs = [sign_of(each) for each in nouns.nouns] if nouns else [sign_of(sensors.nouns[0]) or Sign.MOTION]
    if None in signs or who not in ("", "anyone", "nobody"):
        return None
    sources = [Noun() if is_pronoun(each) else source_of(each) for each in sensors.nouns]
    named = nouns.nouns if nouns else [Noun(str(signs[0]))]
    found = tuple(filter(None, (placed(each, source) for source in sources for each in named)))
    return detection(Nouns(found), details, context, no or who == "nobody" or "not" in auxiliaries) if found else None


def last_motion(noun: Noun, context: Passage) -> Facts | None:
    """Read "the last movement"."""
    return detection(Nouns((noun,)), (), context, no=True) if sign_of(noun) is Sign.MOTION else None


def unusual(where: Noun = UNNAMED) -> Facts:
    """Read "anything unusual happens in the garage"."""
    return ((Fact(tree.Detection(Sign.UNUSUAL, replace(source_of(where), quantity=Quantity.THE))),),)


def sky(
    sky: str, extent: range, context: Passage, auxiliaries: tuple[str, ...] = (), details: tuple[Predicate, ...] = ()
) -> Facts | None:
    """Read "it starts raining"."""
    said = context.words[extent.start : extent.stop]
    whole = detailed(Predicate(), details)
    if whole is None or whole.where or whole.by or ("rained" in said and not whole.held):
        return None
    happens = bool({"become", "cease"}.intersection(auxiliaries) or {"rains", "snows"}.intersection(said))
    negated = "not" in auxiliaries or "cease" in auxiliaries
    # That it has rained in the last day is the opposite of a day without rain, and no day of rain.
    if whole.held and not negated and "last" in said:
        return ((Pending(Noun(sky), Predicate("lately", held=whole.held)),),)
    return ((Fact(tree.Weather(tree.Sky(sky)), negated, happens, whole.held),),)


def of_time(timings: tuple[Timing, ...], context: Passage, auxiliaries: tuple[str, ...] = ()) -> Costed | None:
    """Read "it is between 10 pm and 7 am"."""
    facts = time_facts(timings, context.household)
    cost = 0.3 * (not auxiliaries) + 0.5 * (len(timings) - 1)
    return Costed(denied(facts) if "not" in auxiliaries else facts, cost) if facts else None


def any_fact(options: tuple[Facts, ...]) -> Facts | None:
    """Join facts with "or". What ends "is locked or unlocked by hand" is said of both."""
    match options:
        case [[[Fact(held=0, by=None) as first]], [[Pending(predicate=last, bare=True)]] as second]:
            options = ((replace(first, held=0 if first.happens else last.held, by=last.by),),), second
    joined = tuple(tuple(each for choice in choices for each in choice) for choices in product(*options))
    return joined if len(joined) <= _MOST_FACTS and len(joined[0]) <= _MOST_FACTS else None


def in_turn(first: Facts, second: Facts) -> Facts:
    """Read "has been above 100 and then drops below 5"."""
    past = (tuple(replace(each, happens=True) if isinstance(each, Fact) else each for each in one) for one in first)
    return (*past, *second)


def all_but(who: str, passage: Passage) -> Facts:
    """Return the facts that everybody but one person is out."""
    others = [each.name for each in passage.household.people if stems(each.name)[0] != stems(who)[0]]
    return tuple((Fact(tree.Presence(each), True),) for each in (others if who[0].isupper() else [Group.ANYONE_ELSE]))


def all_facts(parts: tuple[Facts, ...], context: Passage, meanwhile: Facts = ()) -> Facts | None:
    """Join facts with "and" and "with". After a name, "nobody else" is counted from that person."""
    already = (tuple(replace(f, happens=False) if isinstance(f, Fact) else f for f in each) for each in meanwhile)
    joined = (*(choice for part in parts for choice in part), *already)
    match joined:
        case [[Fact(tree.Presence(who))] as first, [Fact(tree.Presence(tree.Group.ANYONE_ELSE), negated=True)]]:
            joined = (first, *all_but(who, context))
    return joined if len(joined) <= _MOST_FACTS // 2 + 2 else None
