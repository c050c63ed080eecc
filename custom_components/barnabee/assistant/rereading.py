"""Read a request again as it may have been said, when it made no sense as speech-to-text wrote it."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import replace

from ..language.commands.questions import opens_question
from ..language.commands.understand import passed_over, passes_over_a_device, understood_tokens
from ..language.hearing.respelling import Respeller, Respelling
from ..language.hearing.word_pairs import WordPairs
from ..language.meaning import Ask, Command, Question, Target, Verb
from ..language.names.lexicon import Lexicon
from ..language.names.matching import readings
from ..language.parse.grammar import Grammar
from ..language.parse.topic import Topic, Topics
from ..language.text.tokens import spell, tokenize
from .pacing import Pace
from .reading import Reading

_MOST_TRIED, _MOST_EDITS_OFFERED = 12, 2
# Differences of gain: that which leaves two respellings in doubt, and that which rules one out.
_CLOSE, _FAR = 1.0, 2.0
_WORTH_ASKING = 1.0
_LONGEST_LABEL = 3  # With no asking word, only so few make a question: "kitchen temperature".
# How far mishearing may have pulled a request from its topic, and the least score of a respelling's.
_MISHEARD, _LEAST_SCORE = 1.25, -0.2
# Above this score, a request has its topic even as it was written.
_SURE = 0.3
# The fields of the skills' wishes that keep the speaker's own words.
_FREE_TEXTS = ("text", "title", "artist", "items")
_OPENING = {Verb.OPEN, Verb.UNLOCK, Verb.UNLATCH}


class Rereader:
    """Tries respellings on the grammar and the skills."""

    def __init__(self, skills: Iterable[Grammar]) -> None:
        """Listen for the words of the skills' grammars too. This blocks."""
        classes = [by_word for grammar in skills for by_word in grammar.phrases.values()]
        words = {word for by_word in classes for phrases in by_word.values() for each, _ in phrases for word in each}
        self._respeller = Respeller(WordPairs.load(), words)

    async def async_reread(
        self, text: str, topics: Topics, lexicon: Lexicon, read: Callable[[str], Reading]
    ) -> Reading | None:
        """Return the reading of the likeliest respelling that makes sense, and keeps to the possible topics."""
        pace = Pace()
        respellings = await self._async_respellings(text, topics, lexicon, pace)
        written = set(spell(text))
        found: dict[Respelling, Reading] = {}
        for rank, respelling in enumerate(respellings):
            is_promising = rank < _MOST_TRIED and all(each.gain - respelling.gain <= _FAR for each in found)
            if is_promising or any(respelling.edits < each.edits for each in found):
                await pace.async_step()
                reading = read(respelling.text)
                await pace.async_step()
                is_sound = _makes_sense(reading, topics) and not _is_bent(respelling, reading)
                is_sound = is_sound and not (_excepts_elsewhere(reading, lexicon) or _rewords(written, reading))
                # An edit that makes a remark of some words has not made sense of them.
                if is_sound and passed_over(respelling.text, lexicon) <= written:
                    found[respelling] = reading
        found = {each: reading for each, reading in found.items() if not _is_overdone(each, found, lexicon)}
        best = max(found, key=lambda each: each.gain + _FAR * each.is_clear, default=None)
        if best is None or not (best.is_clear or _is_worth_asking(best, topics)):
            return None
        reading = found[best]
        is_doubtful = (
            not best.is_clear
            or any(_is_rival(each, best) and _meaning(other) != _meaning(reading) for each, other in found.items())
            or _opens_after_a_pick(reading)
            # Where one word was misheard, a strange word in an item probably was too.
            or not all(map(self._respeller.is_plain, _free_texts(reading)))
            or passes_over_a_device(best.text, lexicon)
        )
        return replace(reading, respelt=best.text, is_doubtful=is_doubtful)

    async def _async_respellings(self, text: str, topics: Topics, lexicon: Lexicon, pace: Pace) -> list[Respelling]:
        """Return other ways to write a request, the likeliest first."""
        await asyncio.sleep(0)  # The first reading has had its share of the loop.
        await pace.async_list(self._respeller.learn(lexicon))
        is_ours = topics.scores[Topic.DEVICES] > _SURE
        search = self._respeller.search(text, lexicon, understood_tokens(text, lexicon), is_ours=is_ours)
        edits = await pace.async_list(search.edits())
        return sorted(await pace.async_list(search.respellings(edits)), key=lambda each: -each.promise)


def _is_worth_asking(respelling: Respelling, written: Topics) -> bool:
    is_near = respelling.gain >= _WORTH_ASKING and len(respelling.edits) <= _MOST_EDITS_OFFERED
    is_near = is_near and sum(not each.is_clear for each in respelling.edits) <= 1
    return is_near and written.within(_CLOSE / 2) != [Topic.ELSEWHERE]


def _is_overdone(respelling: Respelling, found: Mapping[Respelling, Reading], lexicon: Lexicon) -> bool:
    """Say whether fewer edits mean the same, or make a request without passing over any words."""
    reading = found[respelling]
    return any(
        _has_free_text(reading) or _meaning(other) == _meaning(reading) or not passed_over(each.text, lexicon)
        for each, other in found.items()
        if each.edits < respelling.edits
    )


def _rewords(written: Set[str], reading: Reading) -> bool:
    """Spot an item, a title or a message with a word that wasn't written. Any word makes sense there."""
    return any(not written >= set(spell(text)) for text in _free_texts(reading))


def _free_texts(reading: Reading) -> list[str]:
    wish = reading.skill.wish if reading.skill else None
    texts = [getattr(each, name, None) for each in (wish, *getattr(wish, "edits", ())) for name in _FREE_TEXTS]
    commands = (part for part in reading.utterance.parts if isinstance(part, Command))
    texts += [action.value for each in commands for action in each.actions if action.verb is Verb.ADD_ITEM]
    return [text for text in texts if isinstance(text, str)]


def _has_free_text(reading: Reading) -> bool:
    verbs = {action.verb for part in reading.utterance.parts if isinstance(part, Command) for action in part.actions}
    return reading.skill is not None or Verb.ADD_ITEM in verbs


def _is_bent(respelling: Respelling, reading: Reading) -> bool:
    """Spot words that were fluent as they stood, and that only become a request by a loose reading."""
    commands = [part for part in reading.utterance.parts if isinstance(part, Command)]
    if any(not each.has_verb and not any(target.words for target in each.targets) for each in commands):
        return True
    targets = (target for each in commands for target in each.targets)
    if any(len(set(each.words)) < len(each.words) for each in targets):
        return True  # "Light of my life" is not "light of my light".
    questions = [part for part in reading.utterance.parts if isinstance(part, Question)]
    if any(each.ask is Ask.STATUS and not each.measure for each in questions) and len(respelling.edits) > 1:
        return True
    if questions and respelling.is_strained:
        return True
    if reading.utterance.parts and not (commands or opens_question(tokenize(respelling.text))):
        return respelling.gain < _WORTH_ASKING or len(respelling.text.split()) > _LONGEST_LABEL
    is_loose = _has_free_text(reading) or not all(each.has_verb for each in commands)
    is_far_fetched = _has_free_text(reading) and not respelling.is_clear
    return is_far_fetched or (is_loose and respelling.gain < 0)


def _excepts_elsewhere(reading: Reading, lexicon: Lexicon) -> bool:
    """Spot "the downstairs lights except the attic", which nobody would say."""

    def areas(targets: Iterable[Target]) -> set[str]:
        return {area for each in targets for place in readings(each, lexicon)[0].places for area in place.area_ids}

    commands = (part for part in reading.utterance.parts if isinstance(part, Command))
    pairs = ((areas(each.targets), areas(each.excepted)) for each in commands if each.excepted)
    return any(wanted and spared and wanted.isdisjoint(spared) for wanted, spared in pairs)


def _is_rival(other: Respelling, best: Respelling) -> bool:
    """Say whether the same words could nearly as well be taken for others."""
    spans = [{(edit.start, edit.end) for edit in each.edits} for each in (other, best)]
    costs = [sum(edit.cost for edit in each.edits) for each in (other, best)]
    return other.is_clear and best.gain - other.gain <= _CLOSE and spans[0] == spans[1] and costs[0] <= costs[1]


def _makes_sense(reading: Reading, written: Topics) -> bool:
    """Say whether words are all commands, all questions or a skill's. A mixture is too easily come by."""
    asks = reading.skill is not None or len({Command, Question} & set(map(type, reading.utterance.parts))) == 1
    if reading.lacks_value or not (asks and reading.is_understood and reading.topics):
        return False
    best, possible = reading.topics.best, written.within(_MISHEARD)
    domains = {
        step.entity_id.partition(".")[0]
        for order in (reading.plan.orders if reading.plan else ())
        for step in order.steps
    }
    is_another_topic = written.best is not Topic.DEVICES and written.scores[written.best] > _SURE
    is_beside_music = written.best is Topic.MUSIC and "media_player" in domains
    if is_another_topic and not is_beside_music and domains - {"todo", "media_player"}:
        return False  # No device is worked by what is plainly about a list, or an alarm.
    least = _SURE if written.best is Topic.ELSEWHERE else _LEAST_SCORE
    return best in possible and best is not Topic.ELSEWHERE and reading.topics.scores[best] > least


def _opens_after_a_pick(reading: Reading) -> bool:
    """Spot what would ask "which door?", and then open it without a "yes" to the guessed verb."""
    doubted = reading.plan.doubted if reading.plan else None
    return doubted is not None and any(action.verb in _OPENING for action in doubted.actions)


def _meaning(reading: Reading) -> object:
    if reading.skill:
        return reading.skill.wish
    if reading.plan and reading.plan.orders:
        return [(step.entity_id, step.action) for order in reading.plan.orders for step in order.steps]
    return reading.utterance.parts
