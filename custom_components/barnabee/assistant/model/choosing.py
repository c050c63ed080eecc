"""Choose the tools that a request may need, from the topic model's scores and from the words themselves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

from ...language.names.lexicon import Lexicon
from ...language.parse.topic import Topic, Topics
from ...language.text.tokens import Tokens, tokenize
from ...language.times.read import read_duration, read_moment
from ..context.hints import read_hints
from .mood import MOST_TOKENS, WORDS, Mood, Timing

# How far a topic may score below the best to be likely, and to be possible at all.
_LIKELY, _POSSIBLE = 0.4, 1.0
_CLEAR = 0.3  # With a best score below this, the topic model is guessing.
_MOST_TOPICS = 2
_OF_NO_TOOL = {Topic.CHAT, Topic.ELSEWHERE}
_SCHEDULED = {Topic.ALARMS, Topic.REMINDERS, Topic.TIMERS, Topic.CALENDAR}
_KINDS_OF_SKILLS = {"list", "shopping", "chores", "calendar", "person", "alarm"}
_DOMAINS_OF_SKILLS = {"todo", "calendar", "weather", "person"}

_TOOLS = {
    Topic.DEVICES: (("act", "search"), ("history",)),
    Topic.ALARMS: (("set_alarm", "cancel_scheduled", "move_scheduled"), ("set_reminder",)),
    Topic.REMINDERS: (("set_reminder", "cancel_scheduled", "move_scheduled"), ("set_alarm",)),
    Topic.TIMERS: (("start_timer", "change_timer", "timer_status"), ()),
    Topic.CALENDAR: (("add_event", "remove_events"), ("set_reminder", "search")),
    Topic.LISTS: (("change_list", "clear_list"), ("search",)),
    Topic.WEATHER: (("search",), ("sun_time",)),
    Topic.TIME: (("tell_time", "tell_date", "until", "sun_time"), ()),
    Topic.SUMS: (("calculate", "convert"), ()),
    Topic.MUSIC: (("play_music", "act"), ("move_music", "group_speakers", "search", "history")),
    Topic.INTERCOM: (("tell", "find_phone"), ()),
    Topic.HISTORY: (("history", "time_in_state", "past_reading", "energy_used"), ("search", "act")),
    Topic.NOTES: (("keep_note", "find_notes", "forget_note"), ("set_reminder",)),
}
"""For each topic, the tools that it commonly needs, the commonest first, and those that it sometimes does."""
_ONLY_READ = {
    *("search", "history", "timer_status", "find_notes", "calculate", "convert"),
    *("tell_time", "tell_date", "until", "sun_time", "time_in_state", "past_reading", "energy_used"),
}


class Need(IntEnum):
    """How much a request needs a tool, the greatest need first."""

    MAIN = auto()
    """It comes before the description of the home."""
    SPARE = auto()
    """It is offered if there is room."""
    GUESS = auto()
    """Nothing but a poor score suggests it, so a change that it would make waits for a "yes"."""


@dataclass(frozen=True, slots=True)
class Wanted:
    """What a request may need."""

    topics: tuple[Topic, ...]
    """Those whose facts belong in the first request."""
    tools: dict[str, Need]
    """By name, the most needed first."""


def choose_tools(text: str, scores: Topics | None, mood: Mood, lexicon: Lexicon) -> Wanted:
    """Rank the tools for a request. With no scores, as in another language, it is taken to be about devices."""
    if scores is None:
        return Wanted((), dict.fromkeys(("act", "search", "history"), Need.MAIN))
    tokens = [token for token in tokenize(text)[:MOST_TOKENS] if not token.is_punctuation]
    likely = [each for each in scores.within(_LIKELY) if each not in _OF_NO_TOOL][:_MOST_TOPICS]
    possible = [each for each in scores.within(_POSSIBLE) if each not in _OF_NO_TOOL]
    worded = {Topic(found.value) for at in range(len(tokens)) if (found := WORDS.find(tokens, at, "about"))}
    if names_device := _names_a_device(text, lexicon, by_purpose=Topic.DEVICES in possible):
        worded.add(Topic.DEVICES)
    topics = sorted({*likely, *worded}, key=lambda each: (each not in worded, -scores.scores[each], each))
    topics = topics or [Topic.DEVICES]
    # "In ten minutes" beside a lamp is when to switch it, and in a question it is what is asked about.
    may_schedule = not mood.only_asks and (not names_device or not _SCHEDULED.isdisjoint(topics))
    timed = list(_for_times(tokens, mood)) if may_schedule else []
    # Where nothing but the topic model speaks for a topic, a time is the better evidence.
    is_vague = not worded and scores.scores[scores.best] < _CLEAR
    is_guessing = is_vague or scores.best in _OF_NO_TOOL
    common, rare = ([_TOOLS[each][part] for each in topics] for part in (0, 1))
    if is_guessing:
        rare.append(("act", "search", "history"))
    ranked = [
        (Need.MAIN, [*(each[0] for each in common), *timed[: 2 * is_vague], *common[0]]),
        (Need.SPARE, [*timed, *_flat(common), *_flat(rare)]),
        (Need.GUESS, [name for each in possible[:3] if is_guessing for name in _guessed(each)]),
    ]
    tools: dict[str, Need] = {}
    for need, names in ranked:
        for name in names:
            tools.setdefault(name, need)
    if mood.asks:
        tools.setdefault("search", Need.SPARE)
    return Wanted(tuple(each for each in topics if each is not Topic.DEVICES)[:_MOST_TOPICS], tools)


def may_offer(name: str, mood: Mood) -> bool:
    """Say whether a request may have a tool. After a "don't" a skill's tool stays, since it asks before any change."""
    if mood.may_act or name in _ONLY_READ:
        return True
    return name != "act" and not mood.only_asks


def _names_a_device(text: str, lexicon: Lexicon, *, by_purpose: bool) -> bool:
    """Say whether the words name a device or its kind, or perhaps what it is for, as "gloomy" does."""
    for hints in read_hints(text, lexicon):
        domains = {each.partition(".")[0] for name in hints.names for each in lexicon.by_name[name]}
        purposes = {selector for cue in hints.cues for selector in cue.selectors} if by_purpose else set()
        if domains - _DOMAINS_OF_SKILLS or (hints.kinds | purposes) - _KINDS_OF_SKILLS - _DOMAINS_OF_SKILLS:
            return True
    return False


def _for_times(tokens: Tokens, mood: Mood) -> Iterator[str]:
    """Yield the tools that could keep a time in the words. People say alarm, timer and reminder for each other."""
    moments = [found[0] for at in range(len(tokens)) if (found := read_moment(tokens, at))]
    if any(read_duration(tokens, at) for at in range(len(tokens))):
        yield from ("start_timer", "set_reminder", "set_alarm")
    if any(each.clock or each.sun for each in moments):
        yield from ("set_reminder", "set_alarm", "add_event")
    if any(each.day or each.repeat for each in moments):
        yield from ("set_reminder", "add_event")
    if mood.timing is Timing.EVENT:
        yield from ("set_reminder", "set_alarm")


def _guessed(topic: Topic) -> list[str]:
    """Return a possible topic's first tool, and those that can do no harm."""
    first, *others = _TOOLS[topic][0]
    return [first, *(name for name in others if name in _ONLY_READ)]


def _flat(groups: Sequence[Sequence[str]]) -> list[str]:
    return [name for group in groups for name in group]
