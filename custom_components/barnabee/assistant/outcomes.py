"""Say what an action did, from what the devices were seen to do, and what it would do."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..actions.media import LEAVE_GROUP, Media, other_players
from ..actions.reversal import setting_in
from ..actions.steps import Result, Status, Step
from ..language.abilities import range_ends
from ..language.abilities.words import SETTING_WORDS, VERB_WORDS
from ..language.meaning import Action, Setting, Unit, Verb
from ..language.names.lexicon import Lexicon
from .phrasing import duration, group_of, is_or_are, listing, name_of, names_of, sentence

_TO_DO, _DONE, _DOING = range(3)
_ITEM_LINKS = {Verb.ADD_ITEM: "to", Verb.REMOVE_ITEM: "from", Verb.COMPLETE_ITEM: "on"}
_TROUBLE = {
    Status.UNAVAILABLE: "{be} unavailable",
    Status.JAMMED: "{be} jammed",
    Status.NO_RESPONSE: "{be}n't responding",
}
_MEDIA_PHRASES = {
    Setting.MEDIA: (("play", "playing", "playing"), "{value} on {names}"),
    Setting.GROUP: (("group", "grouped", "grouping"), "{value} with {names}"),
    Setting.QUEUE: (("move", "moved", "moving"), "the music from {value} to {names}"),
    Setting.PROGRESS: (("skip", "skipped", "skipping"), "{value} on {names}"),
}
_QUEUED = ("queue", "queued", "queueing"), "{value} on {names}"
_PARTED = ("take", "took", "taking"), "{names} out of the group"


def describe_steps(steps: Sequence[Step], lexicon: Lexicon, *, in_full: bool = False) -> str:
    """Say what steps would do: "turn on the Porch light and lock the Back door". In full, the grammar reads it back."""
    groups: dict[Action, list[str]] = defaultdict(list)
    for step in steps:
        groups[step.action].append(step.entity_id)
    return listing(
        _media_phrase(action, _TO_DO, ids, lexicon)
        or _phrase(
            action,
            _TO_DO,
            names_of(ids, lexicon, most=len(ids)) if in_full else group_of(ids, lexicon),
            _setting_words(action),
        )
        for action, ids in groups.items()
    )


def describe_results(results: Sequence[Result], lexicon: Lexicon) -> str:
    """Say what happened. What was already so is left out when something else was done."""
    acted = {result.step.action.verb for result in results if result.acted}
    touched = {result.step.entity_id for result in results if result.acted}
    worth_saying = [
        result
        for result in results
        if result.status is not Status.ALREADY
        or result.step.action.verb in _ITEM_LINKS
        or not (result.step.action.verb in acted or result.step.entity_id in touched)
    ]
    return " ".join(sentence(words) for words in (*_successes(worth_saying, lexicon), *_failures(results, lexicon)))


def _successes(results: Sequence[Result], lexicon: Lexicon) -> Iterator[str]:
    groups: dict[tuple[Status, Action, str], list[Result]] = defaultdict(list)
    for result in (result for result in results if result.ok):
        action = _as_seen(result)
        if action.setting in _MEDIA_PHRASES:
            groups[result.status, action, ""].append(result)
        elif action.verb in _ITEM_LINKS:
            groups[result.status, Action(action.verb), result.step.entity_id].append(result)
        else:
            seen = _value_seen(action, result)
            groups[result.status, Action(action.verb, seen.setting), _setting_words(seen)].append(result)
    for (status, action, value), members in groups.items():
        ids = list(dict.fromkeys(result.step.entity_id for result in members))
        if phrase := _media_phrase(action, _DOING if status is Status.UNDER_WAY else _DONE, ids, lexicon):
            yield phrase
        elif action.verb in _ITEM_LINKS:
            yield _items(
                status, action.verb, [str(result.step.action.value) for result in members], name_of(value, lexicon)
            )
        elif status is Status.ALREADY:
            state = (
                value.replace("to ", "at " if value[3:4].isdigit() else "set to ", 1)
                if action.verb is Verb.SET and value
                else VERB_WORDS[action.verb].state
            )
            names, be = group_of(ids, lexicon), is_or_are(ids, lexicon)
            if action.setting and not SETTING_WORDS[action.setting].is_implied:
                names, be = f"the {SETTING_WORDS[action.setting].noun} of {names}", "is"
            yield f"{names} {be} already {state}"
        else:
            yield _phrase(action, _DONE if status is Status.DONE else _DOING, group_of(ids, lexicon), value)


def _as_seen(result: Result) -> Action:
    """Say "turned on" of a toggle, and of a light that was brightened from off."""
    action, before, after = result.step.action, result.before, result.after
    switched = before and after and before.state != after.state and after.state in {"on", "off"}
    if (
        after
        and switched
        and (action.verb in {Verb.TOGGLE, Verb.RAISE} or after.state == "off")
        and after.domain != "fan"
    ):
        return Action(Verb.TURN_ON if after.state == "on" else Verb.TURN_OFF)
    return action


def _items(status: Status, verb: Verb, items: list[str], name: str) -> str:
    if status is Status.ALREADY:
        return f"{name} already has {listing(items)}"
    return f"{VERB_WORDS[verb].done} {listing(items)} {_ITEM_LINKS[verb]} {name}"


def _media_phrase(action: Action, form: int, ids: Sequence[str], lexicon: Lexicon) -> str | None:
    """Word what is about a title, other players or a place in a track. None means that the action is no such thing."""
    if action.setting not in _MEDIA_PHRASES:
        return None
    forms, value = _MEDIA_PHRASES[action.setting], names_of(other_players(action), lexicon)
    if action.setting is Setting.MEDIA:
        media = Media.of(action)
        forms, value = _QUEUED if media.enqueue else forms, media.title
    elif action == LEAVE_GROUP:
        forms = _PARTED
    elif action.setting is Setting.PROGRESS:
        way = {Verb.RAISE: "ahead", Verb.LOWER: "back"}.get(action.verb)
        value = f"{way} {duration(float(action.value or 0))}" if way else "to the start"
    verbs, rest = forms
    return f"{verbs[form]} {rest.format(value=value, names=names_of(ids, lexicon))}"


def _phrase(action: Action, form: int, names: str, value: str) -> str:
    verb = VERB_WORDS[action.verb][form]
    if action.verb in _ITEM_LINKS:
        return f"{verb} {action.value} {_ITEM_LINKS[action.verb]} {names}"
    if action.setting is Setting.WARMTH and action.verb in {Verb.RAISE, Verb.LOWER}:
        return f"{('make', 'made', 'making')[form]} {names} {'warmer' if action.verb is Verb.RAISE else 'cooler'}"
    if action.setting is Setting.POSITION and action.verb in {Verb.RAISE, Verb.LOWER}:
        verb = (("lower", "lowered", "lowering"), ("raise", "raised", "raising"))[action.verb is Verb.RAISE][form]
    if action.verb is Verb.DOCK and form != _TO_DO:
        return f"{verb.split()[0]} {names} home"
    is_plain = action.setting is Setting.VOLUME and action.verb is not Verb.SET
    if action.setting and not (is_plain or SETTING_WORDS[action.setting].is_implied):
        names = f"the {SETTING_WORDS[action.setting].noun} of {names}"
    return f"{verb} {names} {value}".strip()


def _value_seen(action: Action, result: Result) -> Action:
    """Once a number is set, give the one that the device reports."""
    is_number = action.setting and SETTING_WORDS[action.setting].unit and action.setting is not Setting.WARMTH
    is_stepped = action.setting in {Setting.VALUE, Setting.FAN_MODE}
    if result.after and result.status is not Status.UNDER_WAY and (is_number or is_stepped):
        seen = setting_in(result.after, action) if action.setting is not Setting.DURATION else None
        if seen and isinstance(seen.value, float) and SETTING_WORDS[seen.setting or Setting.VALUE].unit == "%":
            return replace(seen, value=round(seen.value))
        return seen or action
    return action


def _setting_words(action: Action) -> str:
    """Say "to 40%" or "by 2 degrees"."""
    value, words = action.value, SETTING_WORDS[action.setting or Setting.VALUE]
    if action.verb is Verb.ARM:
        return f"in {value} mode" if value else ""
    if words.switched:
        return words.switched[bool(value)]
    unit = words.unit or ("%" if action.unit in {Unit.PERCENT, Unit.LEVEL} else "")
    if action.unit in {Unit.CELSIUS, Unit.FAHRENHEIT}:
        unit = f" degrees {action.unit.title()}"
    if action.setting is Setting.RANGE and (ends := range_ends(value)):
        return f"to between {ends[0]:g} and {ends[1]:g}{unit}"
    if action.verb is Verb.SET and isinstance(value, str):
        is_earlier = action.setting is Setting.COLOUR and value.startswith("#")
        return "to its earlier colour" if is_earlier else f"to {value.replace('_', ' ')}"
    if not isinstance(value, int | float) or action.unit is Unit.STEP or action.verb is Verb.SCALE:
        return ""
    amount = duration(value) if action.setting is Setting.DURATION else f"{round(value, 2):g}{unit}"
    return f"{'to' if action.verb is Verb.SET else 'by'} {amount}"


def _failures(results: Sequence[Result], lexicon: Lexicon) -> Iterator[str]:
    groups: dict[tuple[Status, str], dict[str, None]] = defaultdict(dict)
    for result in results:
        if not result.ok:
            groups[result.status, result.reason][result.step.entity_id] = None
    for (status, reason), members in groups.items():
        ids = list(members)
        names, be = names_of(ids, lexicon, most=3), is_or_are(ids, lexicon)
        if status is Status.BARRED:
            yield f"{reason}, so only somebody who is signed in to Home Assistant can open the house"
        elif status is Status.FORBIDDEN:
            yield f"I'm not allowed to control {names if len(ids) == 1 else 'some of those devices'} for you"
        elif status in _TROUBLE:
            yield f"{names} {_TROUBLE[status].format(be=be)}"
        else:
            yield f"{names} {_agreeing(reason) if be == 'are' else reason}"


def _agreeing(reason: str) -> str:
    """Put a reason, written for one device, in the plural."""
    if reason.startswith("was "):
        return f"were {reason.removeprefix('was ')}"
    for one, many in (
        ("is ", "are "),
        ("has ", "have "),
        ("hasn't ", "haven't "),
        ("goes ", "go "),
        ("its ", "their "),
        ("needs ", "need "),
        ("opens and closes", "open and close"),
    ):
        reason = reason.replace(one, many)
    return reason
