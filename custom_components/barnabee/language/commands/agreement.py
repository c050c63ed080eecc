"""Set the grammar's reading of a request against the topic model's opinion of it.

The grammar can make a command of many sentences that were never meant as one. The less a reading rests on the
home's own names, the closer its topic must be to the best one.
"""

from collections.abc import Collection, Set
from itertools import pairwise

from ..abilities import MODES
from ..meaning import Act, Ask, Command, Part, Question, Setting, Target, Utterance, Verb
from ..names.lexicon import Lexicon
from ..names.matching import could_mean
from ..parse.topic import Topic, Topics
from ..text.tokens import Tokens, stems
from .asides import mentioned_target
from .remarks import read_remark
from .targets import is_place

# How far a reading's topic may score below the best: for a command or a question that names nothing, and for the rest.
_COMMANDED, _ASKED, _NAMED = 0.5, 0.8, 1.25
# Above this score, only a whole name counts against a request being about something else.
_SURELY_ELSEWHERE = 0.4
# Words that the model has never seen count as "elsewhere", and "where is Thom?" has little else.
_TOO_FEW_WORDS = 3

_ITEM_VERBS = {Verb.ADD_ITEM, Verb.REMOVE_ITEM, Verb.COMPLETE_ITEM}
_VAGUE_VERBS = {Verb.SET, Verb.RAISE, Verb.LOWER, Verb.SCALE, Verb.START, Verb.PLAY, *_ITEM_VERBS}
# Skills know these verbs and nouns too.
_SHARED_VERBS = {Verb.PLAY, Verb.START, Verb.STOP, Verb.RUN, Verb.NEXT, Verb.PREVIOUS, *_ITEM_VERBS}
_OF_SKILLS = {"alarm", "timer", "music", "radio", "song", "group"}
_LIST_NOUNS = {"list", "task", "chore", "job"}
# These are only read beside the whole name of a thing that takes them.
_ENTERED = {Setting.VALUE, Setting.MOMENT, Setting.TEXT, Setting.DURATION}
_ASKED_IN = {Ask.PLAYING: {Topic.MUSIC, Topic.DEVICES}}
_OF_STATES = {Topic.DEVICES, Topic.HISTORY, Topic.MUSIC, Topic.WEATHER}


def is_beyond_doubt(utterance: Utterance, lexicon: Lexicon) -> bool:
    """Say whether each part is a plain verb with the whole name of a thing, which needs no second opinion."""
    return bool(utterance.parts) and all(
        isinstance(part, Command) and _is_plain(part, lexicon) for part in utterance.parts
    )


def is_for_devices_only(utterance: Utterance, topics: Topics) -> bool:
    """Say whether commands name their things and are plainly about devices, so that no skill need read them."""
    commands = [part for part in utterance.parts if isinstance(part, Command)]
    actions = [action for command in commands for action in command.actions]
    words = [target.words for command in commands for target in command.targets or [Target()]]
    is_about_them = topics.best is Topic.DEVICES or all(action.setting is Setting.VOLUME for action in actions)
    return (
        len(commands) == len(utterance.parts)
        and is_about_them
        and all(each and _OF_SKILLS.isdisjoint(each) for each in words)
        and not any(action.verb in _SHARED_VERBS or action.setting in MODES for action in actions)
    )


def agrees(tokens: Tokens, utterance: Utterance, topics: Topics, lexicon: Lexicon, domains: Collection[str]) -> bool:
    """Say whether a request is about what the grammar took it for. The domains are those that it would command."""
    if Act.REPEAT in utterance.parts and len(utterance.parts) > 1:
        return False  # The "what" that begins a long question doesn't ask for a repeat.
    # Beside a request, "thanks" and "no" say nothing about its topic.
    parts = [part for part in utterance.parts if isinstance(part, Command | Question) or part is Act.LEAVE]
    if not parts:
        return read_remark(tokens, lexicon) is not None or topics.within(_ASKED) != [Topic.ELSEWHERE]
    is_elsewhere = topics.scores[Topic.ELSEWHERE] > _SURELY_ELSEWHERE
    if parts == [Act.LEAVE] and topics.best is Topic.ELSEWHERE:
        return not is_elsewhere and mentioned_target(tokens, lexicon) is not None
    fitting = set[Topic]().union(*(_topics_of(part, lexicon, domains) for part in parts))
    commands = [part for part in parts if isinstance(part, Command)]
    if not commands and sum(not token.is_punctuation for token in tokens) <= _TOO_FEW_WORDS:
        return True
    if set(domains) == {"media_player"} and [token.text for token in tokens if not token.is_punctuation] == ["stop"]:
        return True  # By itself the word has no topic.
    # With no time, "the alarm" may be either kind, and the grammar only finds one if the home has a burglar alarm.
    if ("the", "alarm") in pairwise(token.text for token in tokens) and not any(each.when for each in commands):
        fitting.add(Topic.ALARMS)
    targets = [target for part in parts for target in targets_of(part) if target.is_named]
    if not commands and any(_is_long_name(target, lexicon) for target in targets):
        return True
    if any(_asks_little(part, lexicon) for part in parts):
        return Topic.DEVICES in topics.within(_COMMANDED) and not any(target.guessed for target in targets)
    if all(isinstance(part, Question) and _measures_a_device(part, lexicon) for part in parts):
        return True
    if any(not each.has_verb for each in commands) and any(target.guessed for target in targets):
        return topics.scores[Topic.DEVICES] > 0
    margin = _COMMANDED if commands else _ASKED
    # A name that the model has never seen pulls it elsewhere, but not towards alarms or music.
    targets = [each for each in targets if commands or not _is_a_loose_list(each, lexicon)]
    is_named = any(_named(each, lexicon) if is_elsewhere else _is_in_the_home(each, lexicon) for each in targets)
    if topics.best in {Topic.ELSEWHERE, Topic.CHAT} and is_named:
        margin = _NAMED
    return not fitting.isdisjoint(topics.within(margin))


def names_what_is_missing(utterance: Utterance, lexicon: Lexicon) -> bool:
    """Say whether a question is about something that nothing in the home answers to."""
    targets = [part.target for part in utterance.parts if isinstance(part, Question) and part.target]
    return any(target.is_named and not _is_in_the_home(target, lexicon) for target in targets)


def _is_plain(command: Command, lexicon: Lexicon) -> bool:
    verbs = {action.verb for action in command.actions}
    if not verbs or not command.targets or any(target.guessed for target in command.targets):
        return False
    named = [_named(target, lexicon) or lexicon.by_name[target.words] for target in command.targets]
    if any(each.startswith("alarm_control_panel.") for ids in named for each in ids):
        return verbs <= {Verb.ARM, Verb.DISARM}  # To "turn on my alarm" is usually to be woken.
    is_entered = all(action.setting in _ENTERED for action in command.actions)
    return all(named) and (is_entered or verbs == {Verb.RUN} or (command.has_verb and verbs.isdisjoint(_VAGUE_VERBS)))


def _topics_of(part: Part, lexicon: Lexicon, domains: Collection[str]) -> set[Topic]:
    if isinstance(part, Question):
        target = part.target or Target()
        is_list = not target.is_named or could_mean(target, lexicon, lambda thing: thing.domain == "todo")
        return _ASKED_IN.get(part.ask) or _OF_STATES | ({Topic.LISTS} if is_list else set())
    if not isinstance(part, Command):
        return {Topic.DEVICES, Topic.MUSIC, Topic.CHAT}
    if any(action.verb in _ITEM_VERBS for action in part.actions):
        return {Topic.LISTS}
    by_domain = {"media_player": Topic.MUSIC, "timer": Topic.TIMERS, "script": Topic.CHAT, "scene": Topic.CHAT}
    return {Topic.DEVICES, *(by_domain[domain] for domain in domains or ["media_player"] if domain in by_domain)}


def targets_of(part: Part) -> tuple[Target, ...]:
    """Return what a command or a question is about."""
    if isinstance(part, Question):
        return (part.target,) if part.target else ()
    return part.targets if isinstance(part, Command) else ()


def _is_in_the_home(target: Target, lexicon: Lexicon) -> bool:
    return target.is_named and (is_place(target, lexicon) or could_mean(target, lexicon, lambda _: True))


def _named(target: Target, lexicon: Lexicon) -> Set[str]:
    """Return the things whose whole name a target is: "the oil in the tank" is the Tank oil or the Oil tank."""
    return lexicon.by_name[target.words + target.place] or lexicon.by_name[target.place + target.words]


def _asks_little(part: Part, lexicon: Lexicon) -> bool:
    """Spot "how is the hall?". Nearly any words come to that, if one of them sounds like a room."""
    if not isinstance(part, Question) or part.ask is not Ask.STATUS or part.measure:
        return False
    return part.target is not None and is_place(part.target, lexicon)


def _measures_a_device(question: Question, lexicon: Lexicon) -> bool:
    """Spot the reading of a counter, or of a device by the name that its owner gave it."""
    if question.ask is Ask.COUNT and question.target and question.target.words:
        return could_mean(question.target, lexicon, lambda thing: thing.domain == "counter")
    words = question.target.words if question.target and question.measure else ()
    return any(stems(lexicon.things[each].device_name or "") == words for each in lexicon.by_name[words])


def _is_long_name(target: Target, lexicon: Lexicon) -> bool:
    return len(target.words + target.place) > 1 and bool(_named(target, lexicon))


def _is_a_loose_list(target: Target, lexicon: Lexicon) -> bool:
    """Spot the "to do" of "what do you like to do?". Lists go by words that any sentence may have."""
    is_loose = _LIST_NOUNS.isdisjoint(target.words)
    return is_loose and could_mean(target, lexicon, lambda thing: thing.domain == "todo")
