"""Work out the steps that group speakers, part them, or move the music from one to another."""

from collections.abc import Sequence
from dataclasses import replace

from ....actions.media import LEAVE_GROUP, MUSIC_ASSISTANT, joining
from ....actions.steps import Step
from ....language.meaning import Action, Naming, Setting, Verb
from ....language.names.things import Apart, Thing
from ....ports import Reply
from ...phrasing import name_of, names_of, sentence
from .speakers import NoSpeaker, Speakers
from .wishes import Outputs


def step(player: Thing, action: Action) -> Step:
    """Return a step for a player that a skill has chosen."""
    return Step(player.id, action, Naming.GUESSED)


def _partner(speakers: Speakers, leader: Thing, player: Thing) -> Thing | None:
    """Return the entity through which a speaker can join a leader. Only players of one integration can be grouped."""
    faces = (each for each in speakers.faces(player) if each.platform == leader.platform)
    return next((each for each in faces if speakers.can(each, Setting.GROUP)), None)


def join(speakers: Speakers, leader: Thing, players: Sequence[Thing]) -> tuple[list[Step], list[str]]:
    """Return the steps that bring players into a leader's group, and the ids of those that can't join it."""
    others = [each for each in players if each not in speakers.faces(leader) and each.id not in (leader.members or ())]
    can_lead = speakers.can(leader, Setting.GROUP)
    partners = {each: _partner(speakers, leader, each) if can_lead else None for each in others}
    ids = list(dict.fromkeys(each.id for each in partners.values() if each and speakers.state(each) != "unavailable"))
    left_out = [each.id for each, partner in partners.items() if partner is None or partner.id not in ids]
    return [step(leader, joining(ids))] if ids else [], left_out


def cannot_join(speakers: Speakers, leader: Thing, ids: Sequence[str]) -> str:
    """Say that some players stay out of a group."""
    lexicon = speakers.scope.lexicon
    return sentence(f"{names_of(ids, lexicon, most=2)} can't be grouped with {name_of(leader.id, lexicon)}")


def with_left_out(reply: Reply, speakers: Speakers, leader: Thing, ids: list[str], outputs: Outputs) -> Reply:
    """Say which rooms stay silent. Nobody expects "everywhere" or "upstairs" to reach each satellite."""
    things = speakers.scope.lexicon.things
    if any(each.everywhere or (each.place and not each.place.is_room) for each in outputs):
        ids = [each for each in ids if things[each].apart is not Apart.SATELLITE]
    return replace(reply, speech=f"{reply.speech} {cannot_join(speakers, leader, ids)}") if ids else reply


def move(speakers: Speakers, source: Thing, targets: Sequence[Thing]) -> list[Step]:
    """Return the steps that move the music: by Music Assistant's queue, by regrouping, or by choosing its station."""
    lexicon, (target, *more) = speakers.scope.lexicon, targets
    if any(each in speakers.faces(source) for each in targets):
        raise NoSpeaker(f"It's already playing on {name_of(source.id, lexicon)}.")
    taker = speakers.faces(target)[0]
    if source.platform == taker.platform == MUSIC_ASSISTANT:
        return [step(taker, Action(Verb.SET, Setting.QUEUE, source.id)), *join(speakers, taker, more)[0]]
    steps, left_out = join(speakers, source, targets)
    if not left_out:
        return [*steps, step(source, LEAVE_GROUP)]
    station = speakers.scope.state(source.id).attributes.get("source")
    if station and all(station in each.choices for each in targets):
        tunings = [step(each, Action(Verb.SET, Setting.SOURCE, station)) for each in targets]
        return [*tunings, step(source, Action(Verb.STOP))]
    lack = "They would have to be speakers that can be grouped, or both be Music Assistant's."
    raise NoSpeaker(f"I can't move it from {name_of(source.id, lexicon)} to {names_of(left_out, lexicon)}. {lack}")


def part(speakers: Speakers, outputs: Outputs) -> list[Step]:
    """Return the steps that take speakers out of their groups. Of a whole group, the nearest one plays on."""
    named = [each for output in outputs for each in speakers.at(output)] or speakers.all()
    faces = dict.fromkeys(face for each in named for face in speakers.faces(each))
    near = speakers.near()
    grouped = [each for each in faces if len(speakers.group(each)) > 1 and speakers.can(each, Setting.GROUP)]
    grouped.sort(key=lambda each: (each not in near, speakers.group(each)[0] != each.id))
    if not grouped:
        raise NoSpeaker("That isn't in a group." if outputs else "No speakers are grouped.")
    ids, leaving = {each.id for each in grouped}, []
    for each in grouped:
        if ids.issuperset(speakers.group(each)):
            ids.discard(each.id)
        else:
            leaving.append(step(each, LEAVE_GROUP))
    return leaving
