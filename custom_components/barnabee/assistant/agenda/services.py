"""The actions barnabee.schedule, barnabee.list_scheduled and barnabee.cancel_scheduled."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Any

import probatio
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.const import WEEKDAYS
from homeassistant.core import Context, HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ...actions.gate import async_permitted
from ...actions.schedule import Scheduled
from ...const import DOMAIN
from ...language.names.lexicon import Lexicon
from ...language.times.resolve import on_the_clock
from ...language.times.types import Repeat, TimeUnit
from ...ports import Spot
from ..job import Assistant
from ..outcomes import describe_steps
from .book import MOST_ITEMS, Agenda, async_may_change
from .items import LONGEST_TEXT, Item, Kind, Series, wall_time

_FURTHEST = timedelta(days=3660)

_FIELDS = {
    probatio.Required("kind"): probatio.All(probatio.In([str(kind) for kind in Kind]), Kind),
    probatio.Optional("at"): probatio.Any(cv.datetime, cv.time, msg="expected a date and time, or a time of day"),
    probatio.Optional("text"): probatio.All(cv.string, str.strip, probatio.Length(max=LONGEST_TEXT)),
    probatio.Optional("area"): probatio.Any(None, cv.string),
    probatio.Optional("repeat"): probatio.All(cv.ensure_list, [probatio.In(WEEKDAYS)]),
    probatio.Optional("id"): cv.string,
}
_SCHEDULE = probatio.Schema(
    probatio.All(_FIELDS, cv.has_at_least_one_key("at", "id"), cv.key_dependency("repeat", "at"))
)
_CANCEL = probatio.Schema({probatio.Required("id"): cv.string})


@callback
def async_register(hass: HomeAssistant, job: Callable[[], Assistant]) -> None:
    """Register the actions. `job` raises if Barnabee isn't loaded."""

    async def schedule(call: ServiceCall) -> ServiceResponse:
        agenda = job().agenda
        await _async_check(hass, call.context)
        item = _item(hass, agenda, call.data, call.context.user_id)
        _check_saved(await agenda.async_change([item]))
        return item.describe()

    async def list_scheduled(call: ServiceCall) -> ServiceResponse:
        assistant, may_read = job(), await async_permitted(hass, call.context, POLICY_READ)
        commands = [each for each in assistant.schedule.waiting if all(may_read(step.entity_id) for step in each.steps)]
        items = [each.describe() for each in assistant.agenda.items()]
        items += [_describe_command(each, assistant.home.lexicon) for each in commands]
        return {"items": [*sorted(items, key=_due)]}

    async def cancel_scheduled(call: ServiceCall) -> None:
        assistant, item_id = job(), call.data["id"]
        if command := next((each for each in assistant.schedule.waiting if each.id == item_id), None):
            may_control = await async_permitted(hass, call.context, POLICY_CONTROL)
            if not all(may_control(step.entity_id) for step in command.steps):
                raise Unauthorized(context=call.context, permission=POLICY_CONTROL)
            await assistant.schedule.async_cancel([item_id])
            _check_saved(assistant.schedule.is_saved)
            return
        await _async_check(hass, call.context)
        _check_saved(await assistant.agenda.async_change(remove=[_existing(assistant.agenda, item_id).id]))

    register = hass.services.async_register
    register(DOMAIN, "schedule", schedule, _SCHEDULE, SupportsResponse.OPTIONAL)
    register(DOMAIN, "list_scheduled", list_scheduled, probatio.Schema({}), SupportsResponse.ONLY)
    register(DOMAIN, "cancel_scheduled", cancel_scheduled, _CANCEL)


def _invalid(key: str, **placeholders: object) -> ServiceValidationError:
    words = {name: str(value) for name, value in placeholders.items()}
    return ServiceValidationError(translation_domain=DOMAIN, translation_key=key, translation_placeholders=words)


async def _async_check(hass: HomeAssistant, context: Context) -> None:
    if not await async_may_change(hass, context):
        raise Unauthorized(context=context, permission=POLICY_CONTROL)


def _check_saved(is_saved: bool) -> None:
    if not is_saved:
        raise HomeAssistantError(translation_domain=DOMAIN, translation_key="scheduled_not_saved")


def _existing(agenda: Agenda, item_id: str) -> Item:
    if (item := agenda.get(item_id)) is None:
        raise _invalid("scheduled_unknown", id=item_id)
    return item


def _item(hass: HomeAssistant, agenda: Agenda, data: Mapping[str, Any], user_id: str | None) -> Item:
    """Make a new item, or with an id change one. What a change leaves out stays as it is."""
    kind = data["kind"]
    item = _existing(agenda, data["id"]) if "id" in data else Item(kind, None, user_id=user_id)
    if ("id" not in data or item.kind is not kind) and not agenda.has_room(kind):
        raise _invalid("scheduled_full", kind=kind, most=MOST_ITEMS[kind])
    if "area" in data and (area_id := _area_id(hass, data["area"])) != item.spot.area_id:
        item = replace(item, spot=Spot(area_id), by_phone=False)
    repeat = item.series.repeat if item.series else None
    if "repeat" in data:
        weekdays = tuple(sorted({WEEKDAYS.index(each) for each in data["repeat"]}))
        repeat = Repeat(TimeUnit.WEEK, weekdays=weekdays) if weekdays else None
    if "at" in data:
        at, series = _times(data["at"], repeat, item.series.until if item.series else None)
        item = replace(item, at=at, series=series, is_sounding=False)
    item = replace(item, kind=kind, text=data.get("text", item.text))
    if not agenda.sounder.can_reach(item):
        raise _invalid("scheduled_unheard")
    return item


def _area_id(hass: HomeAssistant, name: str | None) -> str | None:
    areas = ar.async_get(hass)
    area = (areas.async_get_area(name) or areas.async_get_area_by_name(name)) if name else None
    if name and area is None:
        raise _invalid("scheduled_unknown_area", area=name)
    return area.id if area else None


def _times(given: datetime | time, repeat: Repeat | None, until: datetime | None) -> tuple[datetime, Series | None]:
    """Return the first time and the series. A time with no offset is the home's, and a time of day is the next one."""
    now = dt_util.now()
    first = datetime.combine(now.date(), given) if isinstance(given, time) else given
    if abs(first.replace(tzinfo=None) - wall_time(now)) > _FURTHEST:
        raise _invalid("scheduled_far", at=given)
    at: datetime | None = dt_util.as_utc(first) if first.tzinfo else on_the_clock(first, now.tzinfo)
    first = wall_time(first) if first.tzinfo else first
    series = Series(repeat, first, until) if repeat else None
    if series or isinstance(given, time):
        at = next((series or Series(Repeat(TimeUnit.DAY), first)).after(now), None)
    if at is None or at <= now:
        raise _invalid("scheduled_past", at=given)
    return at, series


def _describe_command(command: Scheduled, lexicon: Lexicon) -> dict[str, Any]:
    item = Item(Kind.ALARM, command.due, describe_steps(command.steps, lexicon), Spot(command.area_id), id=command.id)
    return item.describe() | {"kind": "command"}


def _due(item: Mapping[str, Any]) -> float:
    return datetime.fromisoformat(item["at"]).timestamp() if item["at"] else float("inf")
