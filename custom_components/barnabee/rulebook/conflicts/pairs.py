"""How two deeds stand to each other."""

from collections.abc import Sequence

from ...language.meaning import Verb
from ...language.rules.form import At, Becomes, Changes, Range, Source, TimerEnds, Trigger
from ...language.rules.possible import overlap, possible
from .deeds import AT_ONCE, Deed, Stand
from .effects import brings_about, clash, result

_NEAR = 1800  # Times and spans this close are much the same.


def collide(one: Deed, other: Deed) -> bool:
    """Say whether two deeds on one device pull it two ways for one cause."""
    return (
        one.action is not None
        and other.action is not None
        and one.delay == other.delay
        and _together(one.trigger, other.trigger)
        and clash(one.subject, one.action, other.action)
        and possible([*one.apart_from_subject, *other.apart_from_subject])
    )


def defies(deed: Deed, stand: Stand) -> bool:
    """Say whether a deed puts a device in a state that another rule won't have."""
    return (
        deed.action is not None
        and brings_about(deed.subject, deed.action, stand.breach)
        and (clash(deed.subject, deed.action, stand.action) or result(deed.subject, deed.action) is None)
        and possible([*deed.apart_from_subject, *stand.conditions])
    )


def sets_off(deed: Deed, other: Deed, rule: Sequence[Deed]) -> bool:
    """Say whether a deed fires the trigger of another of its rule, whose conditions then hold."""
    trigger = other.trigger
    if deed.action is None:
        return False
    if isinstance(trigger, Changes):
        return deed.subject in trigger.entities and (not trigger.by or Source.AUTOMATION in trigger.by)
    if isinstance(trigger, TimerEnds):
        return deed.subject in trigger.entities and deed.action.verb in (
            (Verb.STOP,) if trigger.cancelled else (Verb.START, Verb.SET)
        )
    if not isinstance(trigger, Becomes) or not brings_about(deed.subject, deed.action, trigger.state):
        return False
    if trigger.by and Source.AUTOMATION not in trigger.by:
        return False
    after = result(deed.subject, deed.action)
    if after and _was_so_already(deed, trigger, rule):
        return False
    before = () if trigger.held >= AT_ONCE else deed.apart_from_subject
    return possible([*before, *([after, *other.conditions] if after else other.apart_from_subject)])


def resembles(one: Deed, other: Deed) -> bool:
    """Say whether two deeds on one device do much the same, for much the same cause."""
    first, second = one.trigger, other.trigger
    if isinstance(first, At) and isinstance(second, At):
        near = first.moment.sun == second.moment.sun and abs(first.moment.seconds - second.moment.seconds) <= _NEAR
    elif isinstance(first, Becomes) and isinstance(second, Becomes):
        near = _same_subject(first, second) and _same_way(first, second) and abs(first.held - second.held) <= _NEAR
        # Two standing rules both watch their device, but each has its own reasons.
        ours, theirs = {*one.apart_from_subject}, {*other.apart_from_subject}
        near = near and (one.subject not in first.state.entities or ours <= theirs or theirs <= ours)
    else:
        near = first == second
    return (
        near
        and bool(one.delay) == bool(other.delay)
        and (one.action == other.action or _agree(one, other))
        and possible([*one.conditions, *other.conditions])
    )


def equals(one: Deed, other: Deed) -> bool:
    """Say whether a deed that resembles another is done whenever that one is, and does just the same."""
    first, second = one.trigger, other.trigger
    if isinstance(first, Becomes) and isinstance(second, Becomes):
        same = first.held == second.held and {*second.state.entities} <= {*first.state.entities}
        same = same and (first.state.match == second.state.match or not isinstance(first.state.match, Range))
    else:
        same = first == second
    same = same and (one.action, one.phones, one.delay) == (other.action, other.phones, other.delay)
    return same and {*one.conditions} <= {*other.conditions}


def _agree(one: Deed, other: Deed) -> bool:
    if one.action is None or other.action is None or clash(one.subject, one.action, other.action):
        return False
    after = result(one.subject, one.action)
    return after is not None and after == result(other.subject, other.action)


def _together(first: Trigger, second: Trigger) -> bool:
    if isinstance(first, Changes) and isinstance(second, Changes):
        same_kind = not first.kinds or not second.kinds or not {*first.kinds}.isdisjoint(second.kinds)
        same_hand = not first.by or not second.by or not {*first.by}.isdisjoint(second.by)
        return same_kind and same_hand and not {*first.entities}.isdisjoint(second.entities)
    if not (isinstance(first, Becomes) and isinstance(second, Becomes)):
        return first == second
    one, other = first.state.match, second.state.match
    # "On above 60" and "off above 90" are two steps. "On above 60" and "off below 70" disagree in between.
    steps = isinstance(one, Range) and _same_way(first, second) and one != other
    return first.held == second.held and _same_subject(first, second) and overlap(one, other) and not steps


def _same_subject(first: Becomes, second: Becomes) -> bool:
    shared = not {*first.state.entities}.isdisjoint(second.state.entities)
    same_hand = not first.by or not second.by or not {*first.by}.isdisjoint(second.by)
    return (
        shared
        and same_hand
        and (first.state.attribute, first.state.minus) == (second.state.attribute, second.state.minus)
        and first.state.adds == second.state.adds
    )


def _same_way(first: Becomes, second: Becomes) -> bool:
    one, other = first.state.match, second.state.match
    if isinstance(one, Range) and isinstance(other, Range):
        return (one.above is None, one.below is None) == (other.above is None, other.below is None)
    return overlap(one, other)


def _was_so_already(deed: Deed, fired: Becomes, rule: Sequence[Deed]) -> bool:
    """Tell that a lamp which set the rule off by coming on doesn't come on again when it is dimmed."""
    cause = deed.trigger
    if not isinstance(cause, Becomes) or cause.state != fired.state or cause.state.entities != (deed.subject,):
        return False
    return not any(
        (each.reaction, each.subject) == (deed.reaction, deed.subject)
        and each.action is not None
        and not brings_about(each.subject, each.action, fired.state)
        for each in rule
    )
