"""Answer "is it on?", "which are open?", "how many?" and "what is it doing?"."""

from collections import defaultdict
from collections.abc import Sequence, Set
from dataclasses import replace

from ...actions.features import flag_of
from ...language.commands.flags import SET
from ...language.commands.targets import is_place
from ...language.meaning import Ask, Question, Target
from ...language.names.fit import mode_of_noun
from ...language.names.matching import Fits, readings
from ...language.names.resolve import Missing
from ...language.names.things import Apart, Thing
from ...language.targeting.aim import Doubt
from ...ports import Reply
from ..phrasing import WHERE_TO_EXPOSE, is_or_are, name_of, names_of, noun_for, sentence
from .appliances import signs_of_work
from .attributes import details
from .conditions import (
    MEASURED_BY,
    all_that_can_be,
    can_be,
    condition,
    is_in,
    is_telling,
    speaks_for_its_device,
    verdict,
)
from .people import NO_PEOPLE
from .scope import Scope
from .ways_in import standing_open

# What "is anything on?" is about.
_EVERYDAY = {"light", "switch", "fan", "media_player", "cover", "lock", "binary_sensor", "sensor", "person"}
_COUNTING = {"counter", "sensor", "number", "input_number"}
_NEEDS = {
    **dict.fromkeys(("locked", "unlocked"), "lock"),
    **dict.fromkeys(("armed", "disarmed"), "alarm_control_panel"),
}
_NONE_DETECTED = {"motion": "No motion is detected.", "leak": "No leak is detected.", "smoke": "No smoke is detected."}


def answer(question: Question, scope: Scope) -> Reply | Doubt:
    """Answer whether things are in a state, which are, or how many."""
    target, wanted = question.target or Target(every=True), question.state
    if question.ask is not Ask.WHETHER or question.any:
        target = replace(target, plural=True, every=True)  # The whole house, unless a place is named.
    found = scope.find(target, *_tests(question, target, scope), among=_among(question, target, scope))
    if isinstance(found, Doubt):
        return _not_found(found, question, scope)
    lexicon = scope.lexicon
    if question.ask in {Ask.COUNT, Ask.WHICH}:
        found = _without_room_groups(found, scope)
    if (
        wanted is None
        and len(found) == 1
        and lexicon.things[found[0]].domain in _COUNTING
        and not _by_kind(target, scope)
    ):
        return status(found, scope)  # "How many coffees?" asks for the counter's value.
    if wanted is None:
        return Reply(f"There {is_or_are(found, lexicon)} {len(found)}.", found)
    if not any(can_be(lexicon.things[each], wanted) for each in found) and wanted not in {"on", "off"}:
        return _by_a_part(found, wanted, scope) or Reply(sentence(f"I can't tell, but {_told(found, scope)}"), found)
    verdicts = {each: verdict(lexicon.things[each], scope.state(each), wanted) for each in found}
    if wanted in {"on", "off"}:
        if len(found) == 1 and (signs := signs_of_work(found[0], scope)):
            return status([*found, *signs], scope)
        verdicts |= {each: wanted == "off" for each in found if _is_in_the_other_mode(each, target, scope)}
    yes = [each for each in found if verdicts[each] is (not question.negated)]
    no = [each for each in found if verdicts[each] is question.negated]
    odd = [each for each in found if verdicts[each] is None]
    if question.negated:
        yes, odd = yes + odd, []
    all_locked = len(no) == len(found) if wanted == "unlocked" else wanted == "locked" and len(yes) == len(found)
    if all_locked and not question.negated and (caveat := _locked_but_open(target, found, scope)):
        return caveat
    is_whole = not (target.is_named or target.pronoun or target.here)
    if is_whole and wanted == "locked" and question.ask is Ask.WHETHER and no and not question.any:
        insecure = [*no, *odd, *standing_open(found, scope, doors=True, windows=True)]
        return Reply(sentence(f"No, {_told(insecure, scope)}"), tuple(no))
    if question.ask is Ask.WHETHER and len(found) == 1:
        lead = "" if odd else "Yes, " if yes else "No, "
        return Reply(sentence(lead + _told(found, scope, wanted)), found)
    # "Are the lights on?" is yes if any is. "Are the doors locked?" is yes only if all are.
    if (
        question.ask is Ask.WHETHER
        and not question.any
        and (target.every or wanted not in {"on", "open", "playing", "unlocked"})
    ):
        return _all(yes, no, odd, wanted, scope, named=target.is_named or target.pronoun)
    return _some(question, found, yes, odd, scope)


def _by_a_part(ids: Sequence[str], wanted: str, scope: Scope) -> Reply | None:
    """Answer from the part of one device that knows whether it is charging or plugged in. A sensor comes first."""
    lexicon = scope.lexicon
    devices = {lexicon.things[each].device_id for each in ids}
    parts = sorted(lexicon.by_device[devices.pop() or ""]) if len(devices) == 1 else []
    telling = (each for each in parts if speaks_for_its_device(lexicon.things[each], wanted))
    part = next(filter(scope.may_read, telling), None)
    if part is None or (is_so := is_in(scope.state(part), wanted)) is None:
        return None
    name = lexicon.things[part].device_name or name_of(part, lexicon)
    return Reply(f"Yes, {name} is {wanted}." if is_so else f"No, {name} is not {wanted}.", (part,))


def _is_in_the_other_mode(entity_id: str, target: Target, scope: Scope) -> bool:
    """Spot that "the AC" isn't on while the thermostat heats."""
    is_its_name = scope.lexicon.known[entity_id].words.issuperset(target.words)
    return not is_its_name and {scope.state(entity_id).state, mode_of_noun(target.words)} == {"heat", "cool"}


def _among(question: Question, target: Target, scope: Scope) -> Set[str] | None:
    if target.is_named or target.pronoun or question.state is None:
        return None
    if question.measure in MEASURED_BY:
        return scope.of_class("binary_sensor", *MEASURED_BY[question.measure])
    return all_that_can_be(question.state, scope.lexicon)


def _without_room_groups(ids: Sequence[str], scope: Scope) -> tuple[str, ...]:
    """Drop each group that doesn't list its members, if there are things where those would be."""
    things = [scope.lexicon.things[each] for each in ids]
    places = {(thing.domain, area) for thing in things if thing.members is None for area in (thing.area_id, None)}
    return tuple(thing.id for thing in things if thing.members != () or (thing.domain, thing.area_id) not in places)


def _not_found(doubt: Doubt, question: Question, scope: Scope) -> Reply | Doubt:
    """Never answer about one property from a device that has another."""
    if not ((wanted := question.state) and isinstance(doubt.resolution, Missing)):
        return doubt
    if question.measure in {*MEASURED_BY, "battery"}:
        there = " there" * (doubt.target.is_named or doubt.target.here)
        lack = f"I can't see any {question.measure} sensor{there}. It may need to be exposed {WHERE_TO_EXPOSE}."
        return Reply(lack, failed=True)
    is_unknown = isinstance(scope.find(doubt.target, lambda _: True), Doubt)
    if is_unknown and doubt.target.bare and wanted in {"home", "away"} and not scope.all_of("person"):
        return Reply(NO_PEOPLE, failed=True)
    needs = _NEEDS.get(wanted) or ("alarm_control_panel" if _is_the_alarm(doubt.target, scope) else None)
    if needs or not doubt.target.words or is_unknown:
        return replace(doubt, resolution=replace(doubt.resolution, needs=needs))
    said = "are" if doubt.target.plural else "is"
    return Reply(f"I can't tell whether the {doubt.target.text} {said} {wanted}.", failed=True)


def _is_the_alarm(target: Target, scope: Scope) -> bool:
    return readings(target, scope.lexicon)[0].kinds == ["alarm"]


def _locked_but_open(target: Target, locks: Sequence[str], scope: Scope) -> Reply | None:
    """Never call the house locked up while its garage stands open."""
    whole = not (target.is_named or target.pronoun or target.here)
    doors = whole or (target.words == ("door",) and target.plural and not target.place)
    ajar = standing_open(locks, scope, doors=doors, windows=whole)
    unseen = doors and _has_hidden_lock(scope)
    if not (ajar or unseen):
        return None
    locked = _told(locks, scope) if len(locks) < 3 else f"all {len(locks)} locks are locked"
    told = sentence(f"{locked}, but {_told(ajar, scope)}" if ajar else locked)
    return Reply(f"{told} I only see the locks that are exposed to Assist." if unseen else told, tuple(ajar or locks))


def _has_hidden_lock(scope: Scope) -> bool:
    locks = (scope.home.things.get(each) for each in scope.hass.states.async_entity_ids("lock"))
    return any(lock and not (lock.exposed or lock.apart) for lock in locks)


def _tests(question: Question, target: Target, scope: Scope) -> list[Fits]:
    wanted = question.state
    if question.measure in MEASURED_BY:
        return [
            lambda thing: thing.domain == "binary_sensor" and thing.device_class in MEASURED_BY[question.measure or ""]
        ]
    if wanted is None:
        return [lambda thing: not thing.secondary]

    def possible(thing: Thing) -> bool:
        return can_be(thing, wanted or "") and (not thing.secondary or wanted in {"low", SET})

    def own_lock(thing: Thing) -> bool:
        return possible(thing) and thing.domain == "lock"

    def everyday(thing: Thing) -> bool:
        return possible(thing) and thing.domain in _EVERYDAY and not _is_always_on(thing, scope)

    def lights(thing: Thing) -> bool:
        return possible(thing) and "light" in scope.lexicon.known[thing.id].kinds

    if is_place(target, scope.lexicon) or not (target.words or target.pronoun):
        return [everyday] if target.every or wanted not in {"on", "off"} else [lights, everyday]
    by_kind = _by_kind(target, scope)
    # A lock and its own sensor would be told of twice.
    own = [own_lock] if wanted in {"locked", "unlocked"} else []
    if own and target.words == ("door",):
        return [*own, possible]
    return [*own, possible, lambda thing: is_telling(thing, wanted, by_kind=by_kind)]


def _by_kind(target: Target, scope: Scope) -> bool:
    return bool(readings(target, scope.lexicon)[0].kinds)


def _is_always_on(thing: Thing, scope: Scope) -> bool:
    """Spot a silent speaker that has no "off". Nobody means it by "is anything on?"."""
    is_silent = thing.domain == "media_player" and scope.state(thing.id).state in {"idle", "paused"}
    return is_silent and not thing.features & flag_of("media_player", "TURN_OFF")


def _told(ids: Sequence[str], scope: Scope, wanted: str | None = None) -> str:
    """Say "the Lamp and the Fan are on, and the Gate is jammed"."""
    by_state: dict[str, list[str]] = defaultdict(list)
    for each in ids:
        state = scope.state(each)
        words = condition(state)
        if wanted == "muted" and is_in(state, wanted) is not None:
            words = "muted" if is_in(state, wanted) else "not muted"
        elif wanted == "on" and words in {"idle", "playing", "paused"} and state.domain == "media_player":
            words = "on"
        elif wanted in {"charging", "plugged in"} and state.state in {"on", "off"}:
            words = f"{'not ' * (state.state == 'off')}{wanted}"
        elif wanted == "low" and state.domain == "sensor" and is_in(state, wanted) is not None:
            words = f"at {words}"
        by_state[words].append(each)
    return ", and ".join(
        f"{names_of(same, scope.lexicon, most=8)} {is_or_are(same, scope.lexicon)} {words}"
        for words, same in by_state.items()
    )


def _all(yes: list[str], no: list[str], odd: list[str], wanted: str, scope: Scope, *, named: bool) -> Reply:
    if not no and not odd:
        noun = "" if named else f" {noun_for(yes, scope.lexicon)}"
        return Reply(f"Yes, {'both' if len(yes) == 2 else f'all {len(yes)}'}{noun} are {wanted}.", tuple(yes))
    if yes and wanted in {"on", "open"} and len(no) > len(yes):
        return Reply(sentence(f"only {_told(yes, scope, wanted)}"), tuple(yes))
    lead = "No, " if no or any(scope.state(each).state == "jammed" for each in odd) else "I can't be sure: "
    return Reply(sentence(lead + _told([*no, *odd], scope, wanted)), tuple(no + odd))


def _some(question: Question, found: Sequence[str], yes: list[str], odd: list[str], scope: Scope) -> Reply:
    wanted = f"{'not ' * question.negated}{question.state}"
    noun = "batteries" if question.state == "low" else noun_for(found, scope.lexicon)
    # A lock that is jammed or silent matters. One dead bulb among the lights doesn't.
    doubts = [each for each in odd if question.state in {"locked", "unlocked", "open", "closed", "detected"}]
    note = f" {sentence(_told(doubts, scope))}" if doubts else ""
    if not yes:
        none = _NONE_DETECTED.get(question.measure or "") or f"None of the {noun} are {wanted}."
        speech = (
            f"No, {none[0].lower()}{none[1:]}"
            if question.ask is Ask.WHETHER
            else f"Zero. {none}"
            if question.ask is Ask.COUNT
            else none
        )
        return Reply(speech + note, tuple(doubts))
    if question.ask is Ask.COUNT:
        speech = (
            f"{len(yes)} {noun} are {wanted}."
            if len(yes) > 1
            else sentence(f"one: {_told(yes, scope, question.state)}")
        )
    else:
        speech = sentence(("Yes, " if question.ask is Ask.WHETHER else "") + _told(yes, scope, question.state))
    return Reply(speech + note, tuple(yes))


def status(ids: Sequence[str], scope: Scope) -> Reply:
    """Say how some things are."""
    if len(ids) > 3:
        return Reply(sentence(_told(ids, scope)), tuple(ids))
    lexicon = scope.lexicon
    ids = list(dict.fromkeys([*ids, *(signs_of_work(ids[0], scope) if len(ids) == 1 else ())]))
    told = (f"{name_of(each, lexicon)} {is_or_are([each], lexicon)} {details(scope.state(each))}" for each in ids)
    return Reply(" ".join(map(sentence, told)), tuple(ids))


def playing(question: Question, scope: Scope) -> Reply | Doubt:
    """Say what is playing: here if anything is, or else anywhere."""
    found = scope.find(
        question.target,
        lambda thing: scope.state(thing.id).state == "playing",
        lambda _: True,
        among=scope.lexicon.by_domain["media_player"],
    )
    if isinstance(found, Doubt):
        return found
    # What a TV shows may be known only to its Chromecast.
    twins = [each for each in scope.lexicon.by_apart[Apart.DUPLICATE] if scope.may_read(each)]
    casting = {scope.lexicon.things[each].same_as: each for each in twins if scope.state(each).state == "playing"}
    found = tuple(each if scope.state(each).state == "playing" else casting.get(each, each) for each in found)
    active = [each for each in found if scope.state(each).state in {"playing", "paused"}]
    return status(active, scope) if active else Reply("Nothing is playing.", found[:1] if len(found) == 1 else ())
