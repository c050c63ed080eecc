"""Tag a question, and find the reading that makes sense in this home."""

from collections import defaultdict
from collections.abc import Sequence

from ..meaning import Ask, Question
from ..names.lexicon import Lexicon
from ..names.matching import could_mean
from ..names.things import Apart, Thing
from ..text.phrasebook import Phrasebook
from ..text.tokens import Tokens, word_at
from ..times.read import read_period
from .asking import OUTSIDE, SOURCES, Cues, question_of
from .clauses import COMMANDS
from .flags import about_a_flag
from .lattice import Piece, Tagger
from .targets import PADDING_ROLES, gather_target, is_place

QUESTIONS = Phrasebook("questions", "common")
_TAGGER = Tagger(QUESTIONS, {"period": read_period})


def opens_question(tokens: Tokens) -> bool:
    """Say whether the first words are those of a question."""
    start = QUESTIONS.skip(tokens, 0, *PADDING_ROLES)
    opens = any(QUESTIONS.find(tokens, index, "lead", "wh", "aux") for index in (0, start))
    # Speech-to-text writes "is the door shut" as "it's the door shut", which is no way to state it.
    is_misheard = [token.text for token in tokens[1:3]] == ["is", "the"] and tokens[0].text in {"it", "this"}
    opens |= is_misheard and QUESTIONS.find(tokens, len(tokens) - 1, "state") is not None
    return opens or word_at(tokens, start) in {"any", "anyone", "anything"}


def is_between_states(tokens: Tokens, index: int) -> bool:
    """Say whether a comma only parts the alternatives of a question: "is it playing, paused, or stopped?"."""
    after = index + 1 + (word_at(tokens, index + 1) == "or")
    is_between = index > 0 and all(QUESTIONS.find(tokens, at, "state") for at in (index - 1, after))
    return is_between and any(token.text == "or" for token in tokens[index:]) and opens_question(tokens)


def read_question(tokens: Tokens, lexicon: Lexicon, *, asked: bool) -> tuple[Question | None, bool]:
    """Return a question, and whether the home has what it is about. `asked` says that it is marked as a question."""
    well_formed = None
    tokens = [token for token in tokens if token.text != ","]
    for pieces in _TAGGER.readings(tokens, lexicon):
        if not (cues := _cues(pieces, tokens)):
            continue
        if asked and (question := about_a_flag(cues, lexicon)):
            return question, True
        if any(piece.role == "implies" for piece in pieces) or not (question := question_of(cues, lexicon)):
            continue
        is_label = bool(cues.topic or cues.measure) and all(piece.role != "aux" for piece in pieces)
        is_label &= not (cues.measure == "duration" and cues.state)  # "Sam left his light on".
        is_label &= not any(token.text in {"turn", "switch"} for token in tokens[:-1])  # "It's charged so turn it off".
        # "Stop the effect on the lamp", "put the fire effect on".
        is_label &= not ((cues.state or QUESTIONS.find(tokens, 1, "det")) and COMMANDS.find(tokens, 0, "verb"))
        if _is_out_and_about(cues, lexicon):
            continue
        if not (asked or is_label or (cues.wh and pieces[-1].role == "wh")):
            continue  # "Kitchen temperature" asks something, and "it's hot today" does not.
        if all(piece.role != "unknown" for piece in pieces) and _makes_sense(question, lexicon):
            return question, True
        is_about_a_thing = question.ask is Ask.WHERE or (
            question.ask in {Ask.WHETHER, Ask.STATUS} and bool(question.state or question.measure)
        )
        if asked and is_about_a_thing and not any(piece.guessed for piece in pieces):
            well_formed = well_formed or question
    return well_formed, False


def _cues(pieces: Sequence[Piece], tokens: Tokens) -> Cues | None:
    """Gather what the pieces say, or return None if they clash."""
    values: dict[str, list[str]] = defaultdict(list)
    for piece, following in zip(pieces, [*(piece.role for piece in pieces[1:]), ""], strict=True):
        if piece.role == "number" or (piece.role in {"det", "in"} and following in {"", "state", "aux"}):
            return None
        # "On the landing" says where, but for "who turned on the lamp?".
        says_where = piece.role == "state" and following == "det" and tokens[piece.start].text in {"on", "in"}
        if says_where and not {"who", "why"}.intersection(values["wh"]):
            return None
        if piece.value not in values[piece.role]:
            values[piece.role].append(piece.value)
    values["measure"] += (measure for each in values["extreme"] for measure in each.split()[1:])
    measures = _measures(values["measure"], has_topic=bool(values["topic"]))
    if max(len(values["wh"]), len(measures), len(values["topic"]), 0 if values["or"] else len(values["state"])) > 1:
        return None
    if (
        not values["aux"].count("past")
        and not {"who", "why"}.intersection(values["wh"])
        and _has_verb_first(pieces, tokens)
    ):
        return None  # "How do I turn off the lamp?" is not about its state.
    return Cues(
        pieces,
        tokens,
        gather_target(pieces, tokens),
        wh=next(iter(values["wh"]), None),
        state=next(iter(values["state"]), None),
        measure=next(iter(measures), None),
        topic=next(iter(values["topic"]), None),
        flow=next(iter(values["flow"]), None),
        person=next(iter(values["person"]), None),
        period=next((piece.value for piece in pieces if piece.role == "period"), None),
        past="past" in values["aux"],
        either=bool(values["or"]),
        negated=bool(values["not"]),
        habitual=QUESTIONS.search(tokens, "habit") is not None,
        extreme=next((each.split()[0] for each in values["extreme"]), None),
    )


def _has_verb_first(pieces: Sequence[Piece], tokens: Tokens) -> bool:
    roles = [piece.role for piece in pieces]
    at = roles.index("state") if "state" in roles else len(roles)
    is_verb = at < len(roles) and word_at(tokens, pieces[at].start - 1) in {"i", "we", "to", "you"}
    return (
        is_verb
        and "name" in roles[at:]
        and "name" not in roles[:at]
        and COMMANDS.find(tokens, pieces[at].start, "verb") is not None
    )


def _measures(said: list[str], *, has_topic: bool) -> list[str]:
    """Drop the measures that are only a manner of speech: the volume "set to", the battery "left"."""
    if source := [each for each in said if each in SOURCES]:
        first = "export" if "export" in source else source[0]
        return [first, *(each for each in said if each not in {*SOURCES, "power", "energy"})]
    if "setpoint" in said:
        return ["setpoint"] if said[0] == "temperature" else said[:1]
    return [each for each in said if each != "duration"] if has_topic or {"battery", "range"} & {*said} else said


def _comes_and_goes(thing: Thing) -> bool:
    return thing.domain in {"person", "device_tracker", "vacuum", "lawn_mower"} or thing.apart is Apart.VEHICLE


def _is_out_and_about(cues: Cues, lexicon: Lexicon) -> bool:
    """Spot the "out" of "is the mower out?" being taken for "off", as it is for a lamp."""
    return (
        cues.state == "off"
        and cues.has("out")
        and bool(cues.named and could_mean(cues.named, lexicon, _comes_and_goes))
    )


def _makes_sense(question: Question, lexicon: Lexicon) -> bool:
    target = question.target
    if target is None or not target.is_named:
        # "Is everything all right at home?" does not ask who is in.
        return not (target and target.every and question.ask is Ask.WHETHER and question.state == "home")
    if question.state in {"home", "away"} and target.words:
        return could_mean(target, lexicon, _comes_and_goes)
    if question.measure in {"temperature", "humidity"} and target.words + target.place in OUTSIDE:
        return True
    return is_place(target, lexicon) or could_mean(target, lexicon, lambda _: True)
