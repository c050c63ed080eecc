"""Write the home context: the chosen entities as they are now, within a budget of tokens."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from homeassistant.util import dt as dt_util

from ...home import Home
from ...language.names.things import Thing
from ...ports import ContextText
from .choice import Choice, choose
from .wording import clipped, label, noun, state_words, tokens_in

BUDGET = 500
_SUMMARY_BUDGET = 50
_IDLE = {"off", "closed", "locked", "idle", "standby", "docked", "not_home", "disarmed"}
_IRREGULAR = {"person": "people", "switch": "switches", "weather": "weather reports"}

type MayRead = Callable[[str], bool]


def _anything(entity_id: str) -> bool:
    return True


class HomeContext:
    """Describes the home for one request. It sees only the lexicon, which has no cameras and nothing unexposed."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def describe(
        self,
        text: str,
        area_id: str | None,
        subject: tuple[str, ...] = (),
        may_read: MayRead = _anything,
        budget: int = BUDGET,
    ) -> ContextText:
        """Describe what matters for these words, spoken in this area."""
        lexicon = self._home.lexicon
        closing = f"It is {dt_util.now():%A %-d %B %Y, %H:%M}."
        if area := lexicon.areas.get(area_id or ""):
            closing += f" The speaker is in: {clipped(area.name)}."
        choice = choose(text, lexicon, self._activity, area_id, subject)
        listing = self._list(choice, budget - tokens_in(closing) - 1, may_read)
        return ContextText(f"{listing.text}\n{closing}".lstrip(), listing.entity_ids)

    def search(self, query: str, area_id: str | None = None, may_read: MayRead = _anything) -> ContextText:
        """Describe what a model asks for. With no match there is no text."""
        choice = choose(query, self._home.lexicon, self._activity, area_id)
        return ContextText("", ()) if choice.general else self._list(choice, BUDGET, may_read)

    def _list(self, choice: Choice, budget: int, may_read: MayRead) -> ContextText:
        hass, lexicon = self._home.hass, self._home.lexicon
        labels = {each: label(lexicon.things[each], lexicon) for each in choice.ids if may_read(each)}
        repeats = Counter(labels.values())
        lines: dict[str, str] = {}
        budget -= _SUMMARY_BUDGET
        for each, name in labels.items():
            if state := hass.states.get(each):
                name = f"{name} [{each}]" if repeats[name] > 1 else name
                line = f"{name}: {state_words(state, hass.config.units.temperature_unit)}"
                if (cost := tokens_in(line) + 1) <= budget:
                    lines[each] = line
                    budget -= cost
        summary = self._summary(filter(may_read, choice.left_out.union(choice.ids).difference(lines)))
        fits = summary and tokens_in(summary) < budget + _SUMMARY_BUDGET
        return ContextText("\n".join([*lines.values(), *([summary] if fits else [])]), tuple(lines))

    def _summary(self, ids: Iterable[str]) -> str:
        """Say what was left out: "and 14 more lights (Upstairs)"."""
        lexicon = self._home.lexicon
        things = [lexicon.things[each] for each in ids]
        if not things:
            return ""
        sorts: dict[tuple[str, str | None], list[Thing]] = defaultdict(list)
        for thing in things:
            sorts[thing.domain, thing.device_class].append(thing)
        counts: Counter[str] = Counter()
        for (domain, device_class), same in sorts.items():
            counts[noun(same[0]) + (" sensor" if domain == "sensor" and device_class else "")] += len(same)
        common = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
        parts = [f"{n} more {word if n == 1 else _IRREGULAR.get(word, f'{word}s')}" for word, n in common[:3]]
        if others := sum(count for _, count in common[3:]):
            parts.append(f"{others} others")
        return f"and {', '.join(parts)}{self._place({thing.area_id for thing in things})}; search to see them"

    def _place(self, area_ids: set[str | None]) -> str:
        lexicon = self._home.lexicon
        areas = [lexicon.areas.get(each or "") for each in area_ids]
        if len(areas) == 1 and areas[0]:
            return f" ({clipped(areas[0].name, 30)})"
        floors = {area.floor_id if area else None for area in areas}
        floor = lexicon.floors.get(floors.pop() or "")
        return f" ({clipped(floor.name, 30)})" if floor and not floors else ""

    def _activity(self, entity_id: str) -> float:
        state = self._home.hass.states.get(entity_id)
        if state is None or state.state == "unavailable":
            return 0
        return (1 if state.state in _IDLE else 2) + state.last_updated_timestamp / 1e11
