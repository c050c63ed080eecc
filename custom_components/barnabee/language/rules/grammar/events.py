"""The actions of `en/rules/events.yaml`."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...meaning import Action, Clock, Setting, Unit, Verb
from ...names.kinds import KIND_OF_PHRASE
from ...text.tokens import stems, tokenize
from .. import tree
from ..form import DAY
from ..ground.gauges import find_gauge
from ..ground.phrase import phrase_of
from ..ground.scope import DoubtError, Scope
from ..policy.steps import door_closed
from ..tree import Appointment, Fact, Noun
from .claims import fact_of, gauge_of
from .commands import verbs_at
from .effects import number_helper, play
from .facts import Amount, about, bounded, detailed, of_things, reaches
from .nouns import is_pronoun
from .pieces import Pieces, circumstance, excepted
from .said import (
    GAP,
    IT,
    UNNAMED,
    Bounds,
    Effect,
    Facts,
    Flag,
    Link,
    Nouns,
    Pending,
    Predicate,
    Span,
    Term,
    Timing,
    Topic,
    denied,
    pending,
    stated,
)
from .words import Passage

ENDS = frozenset({"ends"})
AN_ARRIVAL = stated(tree.Presence(tree.Group.ANYONE), happens=True)


def press_of(
    extent: range, context: Passage, stroke: str | tuple[str, ...] = (), noun: Noun = IT, who: str = ""
) -> Facts | None:
    """Read "a double press on the remote", or "holding down the button"."""
    strokes = (stroke,) if isinstance(stroke, str) else stroke or ("single",)
    is_an_order = (
        not who
        and noun != IT
        and context.words[extent.start + 1] not in ("of", "on")
        and context.words[extent.start] in ("press", "push", "tap", "click", "hold", "release")
    )
    # In "a double press runs Goodnight", the rest is no button.
    is_a_deed = any(verb.ending == "s" for _, verb in verbs_at(tokenize(noun.name or "it"), 0))
    is_sound = len(strokes) == 1 and not is_an_order and not is_a_deed
    fact = about(noun, Predicate("pressed", strokes[0]), context) if is_sound else None
    return ((fact,),) if fact else None


def press_to(noun: Noun, extent: range, context: Passage, stroke: str = "single") -> Pieces | None:
    """Read the start of "double press the hall button to lock up"."""
    leads = not extent.start or context.words[extent.start - 1] == "."
    is_the_same = noun == IT and "button" in context.words[: extent.start]
    fact = Pending(IT, Predicate("pressed", stroke)) if is_the_same else Fact(tree.Press(noun, tree.Stroke(stroke)))
    return (Term("when", (fact,)), Link(",")) if leads and (is_the_same or "button" in phrase_of(noun).words) else None


def pressed_again(stroke: str, extent: range, context: Passage) -> Pieces | None:
    """Read the "twice" of "when I press it once, lamp on; twice, all off"."""
    follows = context.words[extent.start - 1] in (".", ",") and "once" in context.words[: extent.start]
    return (Term("when", (Pending(IT, Predicate("pressed", stroke)),)), Link(",")) if follows else None


def state_heading(word: str, extent: range, context: Passage) -> Pieces | None:
    """Read the "shut =" of "door open = light on, shut = off"."""
    follows = "?" in context.words[: extent.start] and context.words[extent.start - 1] in (",", ".")
    return (Term("when", (Pending(IT, Predicate(word, happens=True)),)), Link(",")) if follows else None


def until_so(extent: range, context: Passage) -> Pieces | None:
    """Read the end of "if the doors aren't locked, remind me until they are"."""
    is_last = "not" in context.words[: extent.start] and context.words[extent.stop :] in ((), (".",))
    return circumstance("until", pending(Predicate("otherwise"))) if is_last else None


def either_option(noun: Noun, auxiliaries: tuple[str, ...], options: tuple[str, ...]) -> Facts | None:
    """Read "the house mode is Away or Night", where Night is no time of day."""
    facts = (tuple(Fact(tree.Option(noun, each), happens="become" in auxiliaries) for each in options),)
    return None if is_pronoun(noun) else denied(facts) if "not" in auxiliaries else facts


def button_does(noun: Noun, extent: range, context: Passage) -> Pieces | None:
    """Read the start of "have the hall button turn off the lights", which is about a press of it."""
    is_named = "button" in phrase_of(noun).words[-2:] and context.words[extent.stop : extent.stop + 1] != ("?",)
    leads = not extent.start or context.words[extent.start - 1] == "."
    return (Term("when", (Fact(tree.Press(noun)),)), Link(",")) if is_named and leads else None


def margin(amount: Amount, more_than: str = "") -> tuple[Amount, bool]:
    """Read "at least 5 degrees", and whether just that much is enough."""
    return amount, more_than not in ("more than", "over")


def compared(
    way: str,
    extent: range,
    context: Passage,
    other: Noun = IT,
    own: Noun | None = None,
    margin: tuple[Amount, bool] = ((0, "", ""), False),
) -> Predicate | None:
    """Read "5 degrees cooler outside than in the office". "Under the sink" compares nothing."""
    bounds = replace(bounded(way, margin[0]), inclusive=margin[1] or way in ("least", "most"))
    if context.words[extent[-1]] in ("using", "uses", "drawing", "draws", "consuming"):
        bounds = replace(bounds, measure="power")
    if helper := number_helper(other, context):
        return Predicate(bounds=bounds, where=own, than=helper)
    is_a_reading = bounds.measure or margin[0][0] or phrase_of(other).measure or other.name in ("outside", "inside")
    return Predicate(bounds=bounds, where=own, than=other) if is_a_reading else None


def summed(
    first: Noun, second: Noun, predicate: Predicate, context: Passage, measure: str = "", per_day: str = ""
) -> Facts | None:
    """Read "the oven and the dryer together draw more than 8 kW"."""
    if per_day and (bounds := predicate.bounds):
        predicate = replace(predicate, bounds=replace(bounds, measure=f"daily {bounds.measure or 'energy'}"))
    nouns = (replace(each, name=f"{each.name} {measure}".strip()) for each in (first, second))
    match [fact_of(each, predicate, context) for each in nouns]:
        case [Fact(tree.Level() as level) as fact, Fact(tree.Level(plus))]:
            return ((replace(fact, claim=replace(level, plus=plus)),),)
    return None


def both_summed(noun: Noun, predicate: Predicate, context: Passage, per_day: str = "") -> Facts | None:
    """Read "the two heaters together draw more than 3 kW", if the home has just two such readings."""
    if not (bounds := predicate.bounds) or not phrase_of(noun).plural:
        return None
    bounds = replace(bounds, measure=f"daily {bounds.measure}" if per_day else bounds.measure)
    gauge = phrase_of(gauge_of(replace(noun, quantity=tree.Quantity.EVERY), bounds))
    with suppress(DoubtError):
        match find_gauge(gauge, bounds.unit, Scope(context.lexicon, context.household)).entities:
            case first, second:
                pair = (Noun(context.lexicon.things[each].name) for each in (first, second))
                return summed(next(pair), next(pair), replace(predicate, bounds=replace(bounds, measure="")), context)
    return None


def gap(predicate: Predicate) -> Facts | None:
    """Read "the gap is under 5", which is about the last two readings that were compared."""
    return ((Pending(GAP, predicate),),) if predicate.bounds and not predicate.than else None


def at_count(number: float, extent: range, context: Passage, is_an_hour: bool = True) -> Pieces | None:
    """Read the "at 30" of "add one to the counter. At 30, tell me"."""
    follows = not {"add", "adds", "count", "counter", "increment"}.isdisjoint(context.words[: extent.start])
    return (
        (*(circumstance("when", pending(reaches((number, "", "")))) or ()), Link(","))
        if follows and not (is_an_hour and number <= 24)
        else None
    )


def changed(way: int, amount: Amount, within: float = 0) -> Predicate | None:
    """Read "rises by 10 in five minutes"."""
    return Predicate(bounds=bounded("above", amount), change=way * amount[0], within=within) if amount[0] > 0 else None


def counted(times: float, within: float = DAY, more_than: str = "") -> Predicate | None:
    """Read "three times within an hour". More than three times is four."""
    count = times + (more_than in ("more than", "over"))
    return Predicate(times=int(count), within=within * (within != DAY)) if count > 1 and count == int(count) else None


def calendar(noun: Noun, context: Passage) -> Noun | None:
    """Read "the Family calendar". "The calendar" is any."""
    words = phrase_of(noun).words
    if words in (("calendar",), ("diary",)):
        return Noun()
    named = any(each.startswith("calendar.") for each in context.lexicon.by_name[words])
    return replace(noun, quantity=tree.Quantity.THE) if named or words[-1:] == ("calendar",) else None


def appointment(title: str | tuple[str, ...] = (), calendar: Noun = UNNAMED) -> Appointment | None:
    """Read "an event called Sitter on the Family calendar"."""
    titles = (title,) if isinstance(title, str) else title
    return Appointment(calendar, "".join(titles)) if len(titles) < 2 else None


def titled(extent: range, context: Passage) -> str | None:
    """Read "No School"."""
    return context.said(extent.start, extent.stop) if context.is_titled(extent.start) else None


def booked(appointment: Appointment | None = None, day: int | None = None, no: bool = False, **parts: Any) -> Facts:
    """Read "there is something on the calendar tomorrow", or "tomorrow is a recycling day"."""
    return stated(replace(appointment, day=day) if appointment else Appointment(**parts, day=day or 0), no)


def event_edge(appointment: Appointment, calendar: Noun | None = None, ends: bool = False) -> Facts:
    """Read that an event starts, or ends."""
    return stated(replace(appointment, calendar=calendar) if calendar else appointment, ends, happens=True)


def eve_of(
    extent: range, context: Passage, appointment: Appointment | None = None, title: str = "", booking: Facts = ()
) -> Pieces | None:
    """Read "the evening before a recycling day". In "at 7 in the evening before", the time has the evening."""
    match booking:
        case [[Fact(Appointment(day=0 | None) as appointment, negated=False, happens=False)]]:
            pass
        case [_, *_]:
            return None
    tomorrow = Term("if", booked(appointment or Appointment(title=title), 1)[0], only=True)
    if context.words[extent.start] == "before":
        return (tomorrow,) if context.words[extent.start - 1] in ("evening", "night") else None
    return Term(timing=Timing("part", name="evening")), tomorrow


def during(appointment: Appointment) -> Pieces | None:
    """Read "during any event on the calendar"."""
    return circumstance("while", booked(appointment))


def skip_unless(nouns: Nouns, facts: Facts) -> Pieces:
    """Read "skip the sprinklers if rain is forecast, otherwise", after which the rule itself follows."""
    return Topic(nouns.nouns), *(circumstance("skip", facts) or ()), Link(",")


def skip_if(facts: Facts, extent: range, context: Passage) -> Pieces | None:
    """Read "if they are all shut, say nothing", which ends a rule."""
    is_last = extent.start and context.words[extent.stop :] in ((), (".",))
    return circumstance("skip", facts) if is_last else None


def from_option(noun: Noun, old: str, new: str) -> Pieces:
    """Read "change the mode from Day to Evening"."""
    effect = Effect((noun,), (Action(Verb.SET, Setting.MODE, new),))
    return effect, Term("if", (Fact(tree.Option(noun, old)),), only=True)


def enters_mode(option: str, leaves: bool = False) -> Facts:
    """Read "we switch to Vacation"."""
    return stated(tree.Is(Noun(f"{option} mode"), tree.Status.OFF if leaves else tree.Status.ON), happens=True)


def _chooser(option: str, passage: Passage) -> Noun | None:
    """Return the one helper that has an option, unless that mode has a switch of its own."""
    helpers = [each for each in passage.lexicon.by_choice[stems(option)] if each.startswith("input_select.")]
    is_a_switch = passage.lexicon.by_name[stems(f"{option} mode")]
    return Noun(passage.lexicon.things[helpers[0]].name) if len(helpers) == 1 and not is_a_switch else None


def in_option(option: str, context: Passage) -> Pieces | None:
    """Read "in Night mode", where that is an option of a helper, and no time of day."""
    helper = _chooser(option, context)
    return circumstance("while", stated(tree.Option(helper, option))) if helper else None


def enter_option(option: str, context: Passage) -> Effect | None:
    """Read "switch to Night mode"."""
    helper = _chooser(option, context)
    return Effect((helper,), (Action(Verb.SET, Setting.MODE, option),)) if helper else None


def play_at(title: str, nouns: Nouns, amount: Amount) -> Effect:
    """Read "play Morning Jazz in the kitchen at 20%"."""
    (playing,) = play(title, nouns).actions
    return Effect(nouns.nouns, (playing, Action(Verb.SET, Setting.VOLUME, float(amount[0]), Unit.PERCENT)))


def zeroed(nouns: Nouns) -> Effect:
    """Read "zero the counter"."""
    return Effect(nouns.nouns, (Action(Verb.SET, None, 0.0),))


def copy_new(noun: Noun) -> Effect:
    """Read "set the thermostat to the new value"."""
    return Effect((noun,), (Action(Verb.SET, None, 0.0),), source=IT).flagged("copies")


def counts(facts: Facts, nouns: Nouns) -> Pieces:
    """Read "count each time the door opens in Visits"."""
    return *(circumstance("when", facts) or ()), Link(","), Effect(nouns.nouns, (Action(Verb.RAISE, None, 1.0),))


def other_option(noun: Noun, option: str) -> Facts | None:
    """Read "the house mode is anything but Away"."""
    return None if is_pronoun(noun) else stated(tree.Option(noun, option), negated=True)


def switches(noun: Noun, was: str, option: str) -> Facts:
    """Read "the mode changes from Night to Home"."""
    return stated(tree.Option(noun, option, was), happens=True)


def chance(amount: Amount, way: str = "least", day: int = 0) -> Facts:
    """Read "there is more than a 50% chance of rain"."""
    bounds = bounded(way, amount)
    return stated(
        tree.Level(Noun("chance of rain" + " tomorrow" * day), bounds.above, bounds.below, "%", bounds.inclusive)
    )


def set_timer(noun: Noun, length: float) -> Effect | None:
    """Read "set the pantry timer to 10 minutes"."""
    return Effect((noun,), (Action(Verb.START),), lasting=length) if phrase_of(noun).words[-1:] == ("timer",) else None


def cold_store(name: str, context: Passage) -> Noun | None:
    """Read "the one that keeps the meat frozen"."""
    return next((Noun(each) for each in (name, "freezer") if context.lexicon.by_word[each]), None)


def another(name: str, extent: range, context: Passage) -> Noun | None:
    """Read "the outside ones" or "Sam's", which take their noun from an earlier one."""
    said = context.said(extent.start, extent.stop).removeprefix("the ")
    return Noun(said) if said.endswith((" one", " ones")) else Noun(f"{said} one") if said != name else None


def forecast_either(sky: str, days: tuple[int, ...]) -> Facts:
    """Read "rain is forecast for today or tomorrow"."""
    return (tuple(Fact(tree.Weather(tree.Sky(sky), day)) for day in dict.fromkeys(days)),)


def tag_noun(name: str) -> Noun:
    """Read "the watering can tag", whatever words its name has."""
    return Noun(f"{name} tag")


def stored_in(noun: Noun, extent: range, context: Passage) -> Noun:
    """Read "whatever the helper says". What a thermostat "is set to" is not what it reads."""
    words = phrase_of(noun).words
    is_a_dial = words[-1:] == ("thermostat",) or any(
        each.startswith("climate.") for each in context.lexicon.by_name[words]
    )
    is_set = "set" in context.words[extent.start : extent.stop]
    return replace(noun, name=f"{noun.name} setpoint") if is_a_dial and is_set else noun


def scan_of(noun: Noun) -> Facts | None:
    """Read "the pill box tag"."""
    return stated(tree.Scan(noun)) if noun.name.casefold().endswith((" tag", " sticker")) else None


def done_by(by: tree.Cause, word: str, nouns: Nouns, details: tuple[Predicate, ...], context: Passage) -> Facts | None:
    """Read "an automation turns on the porch light"."""
    whole = detailed(Predicate(word, happens=True, by=by), details)
    return of_things(nouns, whole, context) if whole else None


def aside() -> Pieces:
    """Pass over words that leave nothing to be done, such as "check the forecast"."""
    return (Link(","),)


def no_holidays(extent: range, context: Passage) -> Pieces | None:
    """Pass over "holidays don't count", if the rule is about workdays and the home has a sensor for those."""
    is_known = context.household.workdays or context.lexicon.has_word("workday")
    return restated(("workday", "workdays", "working", "work"), extent, context) if is_known else None


def for_somebody(extent: range, context: Passage) -> Pieces | None:
    """Pass over the "for Sam" of "unlock the door for Sam when he gets home", which only says who he is."""
    return (Link(""),) if {"he", "she"}.intersection(context.words[extent.stop : extent.stop + 5]) else None


def waits_for_the_door(context: Passage) -> Pieces | None:
    """Pass over "if it is open, wait until it is shut", if locking that door does so anyway."""
    said, lexicon = {token.stem for token in context.tokens}, context.lexicon
    names = {each: set(lexicon.known[each].literal[0]) - {"lock", "deadbolt"} for each in lexicon.by_domain["lock"]}
    locks = [each for each, words in names.items() if words <= said]
    return aside() if len(locks) == 1 and door_closed(locks[0], Scope(lexicon, context.household)) else None


def restated(earlier: tuple[str, ...], extent: range, context: Passage) -> Pieces | None:
    """Pass over an exception that one of some earlier words has made already."""
    return None if set(earlier).isdisjoint(context.words[: extent.start]) else aside()


def closing_aside(extent: range) -> Pieces | None:
    """Pass over "it should never come on by itself", after a rule that has said what to do."""
    return aside() if extent.start else None


def not_back(extent: range, context: Passage) -> Pieces | None:
    """Pass over "don't turn it back on when it dries", in a rule that never said to."""
    return None if {"back", "again", "until", "for"} & {*context.words[: extent.start]} else closing_aside(extent)


def only_instead(extent: range, context: Passage) -> Pieces | None:
    """Pass over the start of "leave it and tell me instead"."""
    return aside() if "instead" in context.words[extent.stop :] else None


def left_alone(nouns: Nouns, extent: range, context: Passage) -> Pieces | None:
    """Read a closing "and leave the porch light alone", which is an exception to what went before."""
    return excepted(nouns) if extent.start and set(context.words[extent.stop :]) <= {".", "though", "please"} else None


def not_that_one(nouns: Nouns, extent: range, context: Passage) -> Pieces | None:
    """Read the end of "all the lights off. Not the night light, though"."""
    before, after = context.words[: extent.start], context.words[extent.stop : extent.stop + 1]
    stands_apart = before[-1:] in ((".",), (",",)) and after in ((), (".",), (",",), ("though",))
    is_wide = not {"all", "every", "everything"}.isdisjoint(before) or any(
        each.text != each.stem and (each.stem,) in KIND_OF_PHRASE for each in context.tokens[: extent.start]
    )
    return excepted(nouns) if stands_apart and is_wide and not nouns.nouns[0].name.endswith(" mode") else None


def in_that_case(effect: Effect | Pieces, extent: range, context: Passage) -> Pieces | None:
    """Read the end of "except in guest mode, when it should be 19"."""
    before = context.words[: extent.start]
    follows = before[-1:] == (",",) and not {"except", "unless", "not"}.isdisjoint(before)
    asks = not {"should", "can", "instead"}.isdisjoint(context.words[extent.start : extent.stop + 1])
    return (Term("breach"), effect) if follows and asks and isinstance(effect, Effect) else None


def free_title(title: str) -> str | None:
    """Read a title that no player lists. An article before it is no part of it."""
    return None if title.partition(" ")[0] in ("the", "my", "our") else title


def has_scored(owner: Noun, number: float, name: str, context: Passage) -> Facts | None:
    """Read "Sam gets to 10 chore points", where a counter has that name."""
    counter = number_helper(Noun(f"{owner.name} {name}"), context) or number_helper(Noun(name), context)
    return of_things(Nouns((counter,)), reaches((number, "", "")), context) if counter else None


def several(number: float, nouns: Nouns, predicate: Predicate, context: Passage, more_than: str = "") -> Facts | None:
    """Read "two or more windows are open"."""
    least = int(number) + (more_than in ("more than", "over"))
    match of_things(nouns, predicate, context):
        case [[Fact(tree.Is() as claim, negated=False, held=0) as fact]] if least > 1:
            return ((replace(fact, claim=replace(claim, noun=_plural(claim.noun), least=least), happens=False),),)
    return None


def _plural(noun: Noun) -> Noun:
    return noun if phrase_of(noun).plural else replace(noun, name=f"{noun.name}s")


def _helper(noun: Noun, word: str, context: Passage) -> Noun | None:
    """Return the toggle that is named for a thing and what was done with it, as Dog Fed is."""
    named = replace(noun, name=word if noun == IT else f"{noun.name.removesuffix("'s")} {word}".strip())
    words, lexicon = set(phrase_of(named).words), context.lexicon
    found = [each for each in lexicon.by_domain["input_boolean"] if words and words <= lexicon.known[each].words]
    if noun == IT:
        return Noun(lexicon.things[found[0]].name) if len(found) == 1 else None
    return named if found else None


def is_marked(noun: Noun, auxiliaries: tuple[str, ...], word: str, context: Passage) -> Facts | None:
    """Read "the dog has been fed"."""
    helper = _helper(noun, word, context)
    return stated(tree.Is(helper, tree.Status.ON), "not" in auxiliaries) if helper else None


def mark(noun: Noun, context: Passage, word: str = "") -> Effect | None:
    """Read "mark the dog as fed"."""
    helper = _helper(noun, word, context)
    return Effect((helper,), (Action(Verb.TURN_ON),)) if helper else None


def restores(seconds: float = 0) -> Pieces:
    """Read "put it back as it was"."""
    return *[Span("for", seconds)] * bool(seconds), Flag("restores")


def fade_before(timing: Timing) -> Pieces | None:
    """Read "over the 20 minutes before sunrise"."""
    lead = -timing.start.offset if timing.kind == "at" and timing.start else 0
    return (Span("fade", lead), Term(timing=timing)) if lead > 0 else None


def fade_between(nouns: Nouns, start: Amount | None = None, end: Amount = (100, "%", "")) -> Pieces:
    """Read "bring the lamp up from 5% to 80%"."""
    levels = (each[0] for each in (start, end) if each and each[0])
    return tuple(Effect(nouns.nouns, (Action(Verb.SET, None, float(each), Unit.PERCENT),)) for each in levels)


def fade_until(nouns: Nouns, clock: Clock, amount: Amount = (100, "%", "")) -> Pieces:
    """Read "bring the lamp up so that it is full at 6:30"."""
    return *fade_between(nouns, end=amount), Term(timing=Timing("reached", tree.Time(clock)))


def _consulted(extent: range, passage: Passage) -> tuple[int, ...]:
    """Return the day of a forecast that the rule has spoken of before some words."""
    before = passage.words[: extent.start]
    return (int(any(word.startswith("tomorrow") for word in before)),) if "forecast" in before else ()


def forecast_noun(extreme: str, extent: range, context: Passage, day: tuple[int, ...] = ()) -> Noun | None:
    """Read "tomorrow's low". By itself, "low" is a state."""
    day = day or (_consulted(extent, context) if len(extent) > 1 else ())
    is_named = day or len(extent) > 2
    return Noun(f"{'tomorrow' if any(day) else 'today'}'s {extreme}") if is_named and len(day) < 2 else None


def forecast_level(
    extent: range, context: Passage, level: Bounds | None = None, amount: Amount | None = None, day: int | None = None
) -> Facts | None:
    """Read "it is going to be over 90 tomorrow"."""
    bounds = level or bounded("above", amount or (0, "", ""))
    days = (day,) if day is not None else _consulted(extent, context) or (0,)
    noun = forecast_noun("low" if bounds.above is None else "high", extent, context, days)
    return of_things(Nouns((noun,)), Predicate(bounds=replace(bounds, measure="")), context) if noun else None


def forecast(
    sky: str, extent: range, context: Passage, day: int | tuple[int, ...] = (), no: bool | tuple[bool, ...] = ()
) -> Facts | None:
    """Read "rain is forecast for tomorrow"."""
    days, denials = (each if isinstance(each, tuple) else (each,) for each in (day, no))
    weather = tree.Weather(tree.Sky(sky), (*days, *_consulted(extent, context), 0)[0])
    return stated(weather, bool(denials)) if len(days) < 2 > len(denials) else None
