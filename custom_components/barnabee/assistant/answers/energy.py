"""Answer what the house uses, makes and takes from the grid, as the energy dashboard knows it."""

from homeassistant.const import UnitOfPower

from ...language.meaning import Question
from ...ports import Reply
from ..phrasing import WHERE_TO_EXPOSE
from .consumption import Consumption, Flow
from .meters import Sources, async_preferences, export_beside, meter_by_name, only_imports, total_of
from .recorded import TODAY, past_span
from .scope import Scope

MEASURES = {"power", "energy", "solar", "grid", "export"}


async def async_answer(question: Question, scope: Scope) -> Reply | None:
    """Say the power just now, or with a period, the energy in that time."""
    flow = question.measure if question.measure in {"solar", "grid", "export"} else "house"
    if question.period or question.text == "today":
        if (span := past_span(question.period or TODAY)) is None:
            return None
        return await (await Consumption.async_of(scope, span)).async_flow(Flow(flow))
    asks_export, flow = flow == "export", "grid" if flow == "export" else flow
    listed = (await async_preferences(scope.hass)).get("energy_sources", ())
    sources = [each for each in listed if each["type"] in {"grid", "solar", "battery"}]
    ids = _rates(flow, sources) or meter_by_name(flow, "power", scope, sources)
    if not ids or not all(each in scope.lexicon.things and scope.may_read(each) for each in ids):
        return _unseen({"house": "the house's power", "solar": "solar power", "grid": "the grid's power"}[flow])
    outward = export_beside(ids[0], scope) if flow == "grid" and len(ids) == 1 else []
    watts, exported = (total_of([scope.state(each) for each in some], UnitOfPower.WATT) for some in (ids, outward))
    if watts is None or exported is None:
        return Reply("I can't tell, because a power meter isn't reporting.", tuple(ids), failed=True)
    if asks_export and not (watts or outward) and only_imports(ids[0], scope):
        return _unseen("the power that goes to the grid")
    watts -= abs(exported)
    amount = f"{abs(watts) / 1000:.3g} kilowatts" if abs(watts) >= 1000 else f"{abs(watts):.0f} watts"
    if flow == "solar":
        return Reply(f"The solar panels are making {amount}.", tuple(ids))
    if watts < 0:
        return Reply(f"The house is sending {amount} to the grid.", tuple(ids))
    using = f"The house is using {amount}{' from the grid' * (flow == 'grid')}."
    return Reply(f"Nothing is going to the grid. {using}" if asks_export else using, tuple(ids))


def _unseen(what: str) -> Reply:
    return Reply(f"I can't see a sensor for {what}. It may need to be exposed {WHERE_TO_EXPOSE}.", failed=True)


def _rates(flow: str, sources: Sources) -> list[str]:
    """Return the dashboard's sensors whose sum is a flow. The house uses what the grid, sun and battery all give."""
    wanted = [each for each in sources if flow in {"house", each["type"]}]
    rates = [each["stat_rate"] for each in wanted if each.get("stat_rate")]
    if flow == "house" and not any(each["type"] == "grid" and each.get("stat_rate") for each in wanted):
        return []
    # A meter with two tariffs is two sources, of which only one has the power.
    is_whole = all(each.get("stat_rate") or each["type"] == "grid" for each in wanted)
    return list(dict.fromkeys(rates)) if is_whole else []
