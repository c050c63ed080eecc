"""The sleep timer. It is a scheduled command that silences a player, so it survives a restart like any other."""

from homeassistant.auth.permissions.const import POLICY_CONTROL

from ....actions.gate import async_permitted
from ....actions.steps import Step
from ....language.meaning import Action, Verb, When
from ....language.names.things import Thing
from ....ports import Reply, Request
from ...executing import CANCEL_NOT_SAVED
from ...phrasing import moment_words, name_of, sentence
from ...planning import timed
from ..house import House
from ..skill import NOT_ALLOWED
from .grouping import step
from .speakers import NOTHING_PLAYS, Speakers
from .wishes import SleepTimer

_SILENCING = (Verb.PAUSE, Verb.STOP, Verb.TURN_OFF)


def silencing(speakers: Speakers, player: Thing) -> Step:
    """Return the gentlest step that silences a player."""
    return step(player, Action(next((each for each in _SILENCING if speakers.can(player, each)), Verb.STOP)))


async def async_sleep_timer(house: House, speakers: Speakers, wish: SleepTimer, request: Request) -> Reply | None:
    """Set, cancel or tell of the timer of what is playing. None means that its length is still to be asked for."""
    schedule, hass, player = house.schedule, house.home.hass, speakers.sounding(wish.outputs)
    ids = {each.id for each in (speakers.faces(player) if player else speakers.all())}
    timers = [
        timer
        for timer in schedule.waiting
        if all(each.entity_id in ids and each.action.verb in _SILENCING for each in timer.steps)
    ]
    if (wish.asks or wish.cancels) and not timers:
        return Reply("There is no sleep timer.")
    if wish.asks:
        first = min(timers, key=lambda each: each.due)
        name = name_of(first.steps[0].entity_id, house.home.lexicon)
        return Reply(sentence(f"{name} will stop {moment_words(first.due)}"))
    may_control = await async_permitted(hass, request.context, POLICY_CONTROL)
    if not all(may_control(each.entity_id) for timer in timers for each in timer.steps):
        return NOT_ALLOWED
    if wish.cancels:
        await schedule.async_cancel([each.id for each in timers])
        return Reply("The sleep timer is cancelled." if schedule.is_saved else CANCEL_NOT_SAVED)
    if player is None:
        return Reply(NOTHING_PLAYS, failed=True)
    if not wish.seconds:
        return None
    reply = await house.doer.async_do([timed(hass, [silencing(speakers, player)], When(wish.seconds))], request)
    if not reply.failed:
        await schedule.async_cancel([each.id for each in timers])
    return reply
