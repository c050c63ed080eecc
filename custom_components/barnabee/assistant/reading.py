"""Read a request with the device grammar and the skills, and ask the topic model if it agrees. Nothing is done here."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from homeassistant.helpers.importlib import async_import_module

from ..home import Home
from ..language.commands.agreement import (
    agrees,
    is_beyond_doubt,
    is_for_devices_only,
    names_what_is_missing,
    targets_of,
)
from ..language.commands.asides import SENTENCES
from ..language.commands.ellipsis import complete
from ..language.commands.no_orders import as_plain_order, makes_an_order, may_be_a_title, tells_an_intention
from ..language.commands.targets import is_place, read_target
from ..language.commands.understand import understand
from ..language.meaning import Act, Action, Command, Question, Target, Utterance, Verb
from ..language.parse.topic import Topic, TopicModel, Topics
from ..language.text.tokens import spell, tokenize
from ..ports import Reply, Request
from .local import LocalPath, Plan
from .memory import Conversation
from .model.prompt import is_english
from .skills.loader import Skills

if TYPE_CHECKING:
    from .rereading import Rereader
    from .skills.router import Match, Router

# How far a topic may score below the best to be likely, and to be possible at all.
_LIKELY, _POSSIBLE = 0.4, 1.0
# The same for a skill that has read every word.
_SKILLED = 0.8
_OF_ONE_SUBJECT = {Topic.ALARMS, Topic.REMINDERS, Topic.TIMERS, Topic.WEATHER, Topic.TIME, Topic.SUMS, Topic.MUSIC}
_OF_THE_HOMES_DATA = {Topic.CALENDAR, Topic.LISTS, Topic.HISTORY}
# Misheard words look a little like something from elsewhere. Above this score, they really are.
_WELL_HEARD = -0.1
# Below this score, a topic is likely only because no other is.
_FAR_FETCHED = -0.5
_SWITCHING = ((Action(Verb.TURN_ON),), (Action(Verb.TURN_OFF),))


@dataclass(frozen=True, slots=True)
class Reading:
    """What Barnabee makes of a request."""

    utterance: Utterance
    plan: Plan | None = None
    topics: Topics | None = None
    """None for a language that the topic model doesn't know."""
    skill: Match | None = None
    """The skill that takes it, in which case there is no plan."""
    guess: Match | None = None
    """A skill that could take it if nothing else does, perhaps by passing over some words."""
    is_understood: bool = False
    """Every word is accounted for, and the home has all that they name."""
    respelt: str | None = None
    """The words that were read, if they only sound like those that were written, or say it more plainly."""
    is_doubtful: bool = False
    """Those words are to be offered, and not acted on."""

    @property
    def is_certain(self) -> bool:
        """Whether the local path can take all of it."""
        return self.plan is not None and not self.plan.is_missing and not self.utterance.unread

    @property
    def lacks_value(self) -> bool:
        """Whether it sets something, and doesn't say to what."""
        return self.plan is not None and self.plan.doubted is not None and self.plan.doubt is None

    @property
    def is_elsewhere(self) -> bool:
        """Whether it seems to be about something that only a language model could know."""
        return self.topics is not None and self.topics.within(_POSSIBLE) == [Topic.ELSEWHERE]

    @property
    def is_greeting(self) -> bool:
        """Whether it is only a hello or a goodbye, which may be the name of a hidden script."""
        return self.utterance.parts in {(Act.BYE,), (Act.HELLO,)}

    @property
    def question(self) -> str:
        """How to offer respelt words."""
        return f'Did you mean "{(self.respelt or "").strip(" .?!")}"?'

    @property
    def likely(self) -> list[Topic]:
        """The topics that it may well have, the likeliest first."""
        return self.topics.within(_LIKELY) if self.topics else []


class Reader:
    """Reads requests, without side effects."""

    def __init__(self, home: Home, local: LocalPath, skills: Skills) -> None:
        self._home, self._local, self.skills = home, local, skills
        self._model: TopicModel | None = None
        self._router: Router | None = None
        self._rereader: Rereader | None = None

    async def async_load(self) -> None:
        """Load the topic model, which Home Assistant's start doesn't wait for."""
        if self._model is None:
            self._model = await self._home.hass.async_add_executor_job(TopicModel.load)

    async def async_read(self, request: Request, conversation: Conversation) -> Reading:
        """Read a request, and load the skills if it is the first that may be theirs. They take 9 MB."""
        await self.async_load()
        if self._router is None:
            reading, is_settled = self._read_for_devices(request, conversation, is_guess=False)
            if is_settled:
                return reading
            self._router = await self.skills.async_get()
        return self.read(request, conversation)

    async def async_recognise(self, request: Request, reading: Reading) -> Reply | None:
        """Let the skills look for the words of a request that was not understood, as in the titles of events."""
        if (reading.is_understood and not reading.is_greeting) or reading.topics is None:
            return None
        return await (await self.skills.async_get()).async_recognise(request)

    async def async_reread(self, request: Request, conversation: Conversation, reading: Reading) -> Reading | None:
        """Read what speech-to-text may have misheard, for a request whose own reading came to nothing."""
        if reading.is_doubtful:
            return reading
        if reading.topics is None or reading.topics.scores[Topic.ELSEWHERE] > _WELL_HEARD:
            return None
        if self._rereader is None:
            hass, router = self._home.hass, await self.skills.async_get()
            module = await async_import_module(hass, f"{__package__}.rereading")
            grammars = [skill.grammar for skill in router.skills]
            self._rereader = await hass.async_add_executor_job(module.Rereader, grammars)
        heard = await self._rereader.async_reread(
            request.text,
            reading.topics,
            self._home.lexicon,
            lambda text: self.read(replace(request, text=text), conversation, is_guess=True),
        )
        if heard is None or _is_twisted(request.text, reading, heard):
            return None
        # "The packing list" is more likely one that the home lacks than "the shopping list" misheard.
        is_for_a_list = reading.skill is not None and reading.skill.topic == Topic.LISTS
        is_title = heard.plan is not None and may_be_a_title(tokenize(request.text))
        is_told = tells_an_intention(tokenize(request.text)) and not tells_an_intention(tokenize(heard.respelt or ""))
        return replace(heard, is_doubtful=True) if is_for_a_list or is_title or is_told else heard

    def read(self, request: Request, conversation: Conversation, *, is_guess: bool = False) -> Reading:
        """Understand and plan a request. Words that are a guess never open the house without a "yes"."""
        reading, is_settled = self._read_for_devices(request, conversation, is_guess=is_guess)
        if is_settled or self._router is None or (topics := reading.topics) is None:
            return reading
        likely = [*reading.likely, *([Topic.MUSIC] if self._is_music_but_for_its_room(request, reading) else [])]
        if (match := self._router.read(request, likely)) is None or _is_stray(match, topics, request):
            return reading
        is_answered = reading.is_understood and all(isinstance(part, Question) for part in reading.utterance.parts)
        if is_answered and match.topic in _OF_ONE_SUBJECT and match.topic not in topics.within(_POSSIBLE):
            return replace(reading, guess=match)
        # "I want music" is better played than taken for a setting that lacks its value.
        if match.is_first or not ((reading.is_understood and not reading.lacks_value) or match.skipped):
            return Reading(Utterance(), None, topics, skill=match, is_understood=not match.skill.lacks(match.wish))
        return reading if reading.is_understood and match.skipped else replace(reading, guess=match)

    def _is_music_but_for_its_room(self, request: Request, reading: Reading) -> bool:
        """Spot "put Nina Simone on in the study". A room's name alone pulls the topic model towards devices."""
        if reading.is_understood or self._model is None or Topic.MUSIC in reading.likely:
            return False
        tokens, lexicon = tokenize(request.text), self._home.lexicon
        at = max((at for at, token in enumerate(tokens) if token.text == "in"), default=0)
        room = read_target(tokens[at:], lexicon) if at else None
        if room is None or not is_place(room, lexicon):
            return False
        return Topic.MUSIC in self._model.topics(request.text[: tokens[at].start], lexicon).within(_LIKELY)

    def _read_for_devices(
        self, request: Request, conversation: Conversation, *, is_guess: bool
    ) -> tuple[Reading, bool]:
        """Return the device grammar's reading, and whether that is settled, so that no skill need be asked."""
        unread = Utterance(unread=request.text)
        if not is_english(request.language) or self._model is None:
            return Reading(unread), True
        lexicon, tokens = self._home.lexicon, tokenize(request.text)
        topics = self._model.topics(request.text, lexicon)
        utterance = complete(understand(request.text, lexicon), request.text, conversation.last, lexicon)
        if is_guess:
            parts = (replace(each, tentative=True) if isinstance(each, Command) else each for each in utterance.parts)
            utterance = replace(utterance, parts=tuple(parts))
        is_not_ours = SENTENCES.search(tokens, "wake_up") or _mends_something_else(utterance, conversation)
        plan = None if is_not_ours else self._local.plan(utterance, request)
        reading = Reading(utterance, plan, topics)
        if reading.is_certain and not names_what_is_missing(utterance, lexicon):
            reading = replace(reading, is_understood=True)
        if reading.is_understood and (order := as_plain_order(request.text, utterance, lexicon)):
            return Reading(unread, None, topics, respelt=order, is_doubtful=True), True
        if reading.is_understood and is_beyond_doubt(utterance, lexicon):
            return reading, True
        if plan and not plan.is_missing and not _leans_back(utterance, request, conversation):
            domains = {step.entity_id.partition(".")[0] for order in plan.orders for step in order.steps}
            if not agrees(tokens, utterance, topics, lexicon, domains):
                reading = Reading(unread, None, topics)
        return reading, reading.is_understood and not reading.lacks_value and is_for_devices_only(utterance, topics)


def _is_twisted(text: str, written: Reading, heard: Reading) -> bool:
    """Say whether a respelling only makes sense because it loses something that was plainly said."""
    if _leaves_a_mode(written) and not _leaves_a_mode(heard):
        return True  # With its "off" respelt, "take the boiler off eco" would put it on eco.
    if _switched(written, named=True) and _switched(heard, named=False) > _switched(written, named=False):
        return True  # As "the level", "the lava in the study" would name nothing, and switch the room's lights.
    if heard.skill and getattr(heard.skill.wish, "is_unsure", False):
        return True  # Nearly any words make a loose statement of an event, so this bears no respelling out.
    return makes_an_order(tokenize(text), tokenize(heard.respelt or ""))


def _leaves_a_mode(reading: Reading) -> bool:
    commands = (part for part in reading.utterance.parts if isinstance(part, Command))
    return any(each.verb is Verb.TURN_OFF and each.setting for command in commands for each in command.actions)


def _switched(reading: Reading, *, named: bool) -> int:
    """Count the targets to be switched on or off that have a name, or else those that have only a place."""
    return sum(
        bool(target.words) is named and not target.pronoun
        for part in reading.utterance.parts
        if isinstance(part, Command) and part.actions in _SWITCHING
        for target in part.targets or [Target()]
    )


def _is_stray(match: Match, topics: Topics, request: Request) -> bool:
    """Say whether a skill has read what belongs elsewhere. A note, a message or a routine can be about anything."""
    if match.topic == Topic.CALENDAR and match.is_weak and topics.scores[Topic.CALENDAR] < _FAR_FETCHED:
        return True  # Nearly any words can be an event's. If the calendar has them, they are still recognised.
    if topics.best is not Topic.ELSEWHERE or match.is_certain:
        return False
    if match.topic == Topic.MUSIC and topics.scores[Topic.ELSEWHERE] > 0 and "play" not in spell(request.text):
        return True  # Any words at all can be searched for, and something is always found.
    # A reminder is often about an email or a bill, so it may be further from the best.
    margin = _SKILLED if match.topic == Topic.REMINDERS or topics.scores[Topic.ELSEWHERE] < 0 else _LIKELY
    is_narrow = match.topic in _OF_ONE_SUBJECT | _OF_THE_HOMES_DATA
    return bool(match.skipped) or (is_narrow and match.topic not in topics.within(margin))


def _leans_back(utterance: Utterance, request: Request, conversation: Conversation) -> bool:
    """Say whether a request has its topic from the turn before: "and jam", "no, 21", "make it blue"."""
    if conversation.last and (utterance.continues or utterance.mends):
        return True
    targets = [target for part in utterance.parts for target in targets_of(part)]
    return bool(request.subject and targets) and all(target.pronoun for target in targets)


def _mends_something_else(utterance: Utterance, conversation: Conversation) -> bool:
    """Spot "make it 20" just after a timer or an event, where "it" is not the thermostat."""
    match utterance.parts:
        case (Command(actions=(Action(Verb.SET, None, float() | int(), None),), targets=targets),):
            return conversation.skill_turn == conversation.count - 1 and not any(each.is_named for each in targets)
    return False
