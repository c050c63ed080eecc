"""Service calls that play something, group players, hand a queue over, or move within a track."""

import json
from dataclasses import asdict, dataclass, replace

from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ..language.abilities import Ability
from ..language.meaning import Action, Setting, Verb
from .calls import Call, NotNow, Refused, call_of, need

MUSIC_ASSISTANT = "music_assistant"
PLAYING = ("playing", "buffering")
LEAVE_GROUP = Action(Verb.SET, Setting.GROUP, "")


@dataclass(frozen=True, slots=True)
class Media:
    """Something that a player's search found."""

    title: str
    content_type: str
    content_id: str
    enqueue: str | None = None
    """Home Assistant's "next" or "add", if it is not to play at once."""

    @property
    def action(self) -> Action:
        """The action that plays it. Its value is text, so that it can be stored for later."""
        return Action(Verb.SET, Setting.MEDIA, json.dumps(asdict(self)))

    @classmethod
    def of(cls, action: Action) -> Media:
        """Read it back from its action."""
        try:
            return cls(**json.loads(str(action.value)))
        except TypeError, ValueError:
            raise Refused("can only play what its search has found") from None


def joining(entity_ids: list[str]) -> Action:
    """Return the action by which a player brings others into its group."""
    return Action(Verb.SET, Setting.GROUP, " ".join(entity_ids))


def other_players(action: Action) -> list[str]:
    """Return the players that an action changes besides its own. The gate checks these too."""
    return str(action.value or "").split() if action.setting in {Setting.GROUP, Setting.QUEUE} else []


def group_members(state: State) -> list[str]:
    """Return a player's group, which has at least the player."""
    return list(state.attributes.get("group_members") or [state.entity_id])


def media_call(row: Ability, action: Action, state: State) -> Call:
    """Return the call that plays or queues something."""
    media = Media.of(action)
    data = {need(state, row.key).field: media.content_id, "media_content_type": media.content_type}
    if media.enqueue:
        return Call(row.service, data | {"enqueue": media.enqueue})
    # A player that is given an album shows a track's id, so it is enough that it plays once the call has returned.
    return replace(call_of(row, media.content_id), data=data)


def group_call(row: Ability, action: Action, state: State) -> Call:
    """Return the call that brings players into a group, or with none, takes this one out of its group."""
    need(state, row.key)
    members, others = group_members(state), other_players(action)
    if not others:
        if len(members) < 2:
            raise NotNow("isn't in a group")
        return Call("unjoin", shown={row.field: [state.entity_id]})
    return replace(call_of(row, list(dict.fromkeys(members + others))), data={row.field: others})


def queue_call(row: Ability, action: Action, state: State) -> Call:
    """Return the call by which one of Music Assistant's players takes over from another."""
    return Call("transfer_queue", {"source_player": action.value, "auto_play": True}, domain=MUSIC_ASSISTANT)


def progress_call(row: Ability, action: Action, state: State) -> Call:
    """Return the call that goes to a point in a track, or some seconds on or back."""
    need(state, row.key)
    if not isinstance(seconds := action.value, int | float):
        raise Refused("needs a length of time")
    if action.verb is not Verb.SET:
        if (position := state.attributes.get("media_position")) is None:
            raise NotNow("doesn't show how far it has got")
        if state.state in PLAYING and (since := state.attributes.get("media_position_updated_at")):
            position += (dt_util.utcnow() - since).total_seconds()
        seconds = position + (seconds if action.verb is Verb.RAISE else -seconds)
    return call_of(row, round(max(0, min(seconds, state.attributes.get("media_duration") or seconds))))
