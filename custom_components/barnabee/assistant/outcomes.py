"""Say what an action did, from what the devices were seen to do, and what it would do."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..actions.settings import ATTRIBUTE_OF
from ..actions.steps import Result, Status, Step
from ..language.meaning import Action, Setting, Unit, Verb
from ..language.names.lexicon import Lexicon
from .phrasing import group_of, is_or_are, listing, name_of, names_of, sentence

# To do it, done, doing it, and the state that follows. No reply may read as a command, since an echo is ignored.
_WORDS: dict[Verb, tuple[str, str, str, str]] = {
    Verb.TURN_ON: ("turn on", "turned on", "turning on", "on"),
    Verb.TURN_OFF: ("turn off", "turned off", "turning off", "off"),
    Verb.TOGGLE: ("toggle", "toggled", "toggling", "so"),
    Verb.OPEN: ("open", "opened", "opening", "open"),
    Verb.CLOSE: ("close", "closed", "closing", "closed"),
    Verb.STOP: ("stop", "stopped", "stopping", "stopped"),
    Verb.LOCK: ("lock", "locked", "locking", "locked"),
    Verb.UNLOCK: ("unlock", "unlocked", "unlocking", "unlocked"),
    Verb.UNLATCH: ("unlatch", "unlatched", "unlatching", "open"),
    Verb.ARM: ("arm", "armed", "arming", "armed"),
    Verb.DISARM: ("disarm", "disarmed", "disarming", "disarmed"),
    Verb.PLAY: ("resume", "resumed", "resuming", "playing"),
    Verb.PAUSE: ("pause", "paused", "pausing", "paused"),
    Verb.NEXT: ("skip to the next track on", "skipped ahead on", "skipping ahead on", "there"),
    Verb.PREVIOUS: ("play the previous track on", "went back on", "going back on", "there"),
    Verb.MUTE: ("mute", "muted", "muting", "muted"),
    Verb.UNMUTE: ("unmute", "unmuted", "unmuting", "unmuted"),
    Verb.CLEAN: ("start", "started", "starting", "at work"),
    Verb.DOCK: ("dock", "sent home", "sending home", "docked or on the way"),
    Verb.RUN: ("run", "ran", "running", "running"),
    Verb.SET: ("set", "I've set", "setting", "set that way"),
    Verb.RAISE: ("turn up", "turned up", "turning up", "at the maximum"),
    Verb.LOWER: ("turn down", "turned down", "turning down", "at the minimum"),
    Verb.SCALE: ("adjust", "adjusted", "adjusting", "at the limit"),
    Verb.ADD_ITEM: ("add", "added", "adding", "on"),
    Verb.REMOVE_ITEM: ("remove", "removed", "removing", "off"),
    Verb.COMPLETE_ITEM: ("tick off", "ticked off", "ticking off", "off"),
}
_TO_DO, _DONE, _DOING, _STATE = range(4)
_ITEM_LINKS = {Verb.ADD_ITEM: "to", Verb.REMOVE_ITEM: "from", Verb.COMPLETE_ITEM: "on"}
_TROUBLE = {
    Status.UNAVAILABLE: "{be} unavailable",
    Status.JAMMED: "{be} jammed",
    Status.NO_RESPONSE: "{be}n't responding",
}


def describe_steps(steps: Sequence[Step], lexicon: Lexicon, *, in_full: bool = False) -> str:
    """Say what steps would do: "turn on the Porch light and lock the Back door". In full, the grammar reads it back."""
    groups: dict[Action, list[str]] = defaultdict(list)
    for step in steps:
        groups[step.action].append(step.entity_id)
    return listing(
        _phrase(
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
        if action.verb in _ITEM_LINKS:
            groups[result.status, Action(action.verb), result.step.entity_id].append(result)
        else:
            value = _setting_words(action, result)
            groups[result.status, Action(action.verb, action.setting), value].append(result)
    for (status, action, value), members in groups.items():
        ids = list(dict.fromkeys(result.step.entity_id for result in members))
        if action.verb in _ITEM_LINKS:
            yield _items(
                status, action.verb, [str(result.step.action.value) for result in members], name_of(value, lexicon)
            )
        elif status is Status.ALREADY:
            state = (
                value.replace("to ", "at " if value[3:4].isdigit() else "set to ", 1)
                if action.verb is Verb.SET and value
                else _WORDS[action.verb][_STATE]
            )
            yield f"{group_of(ids, lexicon)} {is_or_are(ids, lexicon)} already {state}"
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
    return f"{_WORDS[verb][_DONE]} {listing(items)} {_ITEM_LINKS[verb]} {name}"


def _phrase(action: Action, form: int, names: str, value: str) -> str:
    verb = _WORDS[action.verb][form]
    if action.verb in _ITEM_LINKS:
        return f"{verb} {action.value} {_ITEM_LINKS[action.verb]} {names}"
    if action.setting is Setting.WARMTH and action.verb in {Verb.RAISE, Verb.LOWER}:
        return f"{('make', 'made', 'making')[form]} {names} {'warmer' if action.verb is Verb.RAISE else 'cooler'}"
    if action.setting is Setting.POSITION and action.verb in {Verb.RAISE, Verb.LOWER}:
        verb = (("lower", "lowered", "lowering"), ("raise", "raised", "raising"))[action.verb is Verb.RAISE][form]
    if action.verb is Verb.DOCK and form != _TO_DO:
        return f"{verb.split()[0]} {names} home"
    if action.setting is Setting.VOLUME and action.verb is Verb.SET:
        names = f"the volume of {names}"
    return f"{verb} {names} {value}".strip()


def _setting_words(action: Action, result: Result | None = None) -> str:
    """Say "to 40%". Once it is done, the value is the one that the device reports."""
    setting, value = action.setting, action.value
    unit = {Setting.TEMPERATURE: " degrees", Setting.WARMTH: " kelvin", Setting.VALUE: ""}.get(
        setting or Setting.VALUE, "%"
    )
    if (
        result
        and result.after
        and result.status is not Status.UNDER_WAY
        and setting in ATTRIBUTE_OF
        and setting is not Setting.OSCILLATION
    ):
        name, scale = ATTRIBUTE_OF[setting]
        if isinstance(seen := result.after.attributes.get(name), int | float):
            return f"to {round(seen * scale, 1 if setting is Setting.TEMPERATURE else None):g}{unit}"
    if action.verb is Verb.ARM:
        return f"in {value} mode" if value else ""
    if setting is Setting.OSCILLATION:
        return "to oscillate" if value else "to stay still"
    if action.verb is Verb.SET and isinstance(value, str):
        return "to its earlier colour" if value.startswith("#") else f"to {value.replace('_', ' ')}"
    if not isinstance(value, int | float) or action.unit is Unit.STEP or action.verb is Verb.SCALE:
        return ""
    said = f" degrees {action.unit.title()}" if action.unit in {Unit.CELSIUS, Unit.FAHRENHEIT} and action.unit else unit
    return f"{'to' if action.verb is Verb.SET else 'by'} {round(value, 1):g}{said}"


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
