"""What one asker may see, and which of it a question is about."""

from collections.abc import Callable, Set
from dataclasses import dataclass, replace

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.core import HomeAssistant, State

from ...actions.gate import async_permitted
from ...home import Home
from ...language.meaning import Target
from ...language.names.lexicon import Lexicon
from ...language.names.matching import Fits
from ...language.names.resolve import Ambiguous, Found, Missing, resolve
from ...language.names.things import Thing
from ...language.targeting.aim import Doubt, Viewpoint
from ...language.targeting.viewpoint import without_stale
from ...ports import Request

_MOST_TOLD = 3  # Where so few could be meant, telling of each is quicker than asking which.


@dataclass(frozen=True, slots=True)
class Scope:
    """The home, as seen by whoever asks."""

    home: Home
    view: Viewpoint
    may_read: Callable[[str], bool]

    @property
    def hass(self) -> HomeAssistant:
        """Home Assistant."""
        return self.home.hass

    @property
    def lexicon(self) -> Lexicon:
        """The exposed things."""
        return self.home.lexicon

    def state(self, entity_id: str) -> State:
        """Return an entity's state just now."""
        return self.hass.states.get(entity_id) or State(entity_id, "unavailable")

    def all_of(self, domain: str) -> list[str]:
        """Return the visible entities of a domain."""
        return sorted(filter(self.may_read, self.lexicon.by_domain[domain]))

    def of_class(self, domain: str, *classes: str | None) -> set[str]:
        """Return the entities of a domain that have one of some device classes, visible or not."""
        return set().union(*(self.lexicon.by_class[domain, each] for each in classes))

    def find(self, target: Target | None, *tests: Fits, among: Set[str] | None = None) -> tuple[str, ...] | Doubt:
        """Return what a target means, among the things that pass the first test that any do."""
        target = target or Target()
        if picked := self.view.picks.get(target):
            return picked
        doubt = Doubt(target, None if target.pronoun else Missing())
        for test in tests:

            def fits(thing: Thing, test: Fits = test) -> bool:
                return (among is None or thing.id in among) and test(thing) and self.may_read(thing.id)

            if target.pronoun:
                things = self.lexicon.things
                if subject := tuple(each for each in self.view.subject if each in things and fits(things[each])):
                    return subject
                continue
            result = resolve(target, self.lexicon, fits, self.view.area_id, among)
            if not isinstance(result, Missing):
                result = replace(result, ids=tuple(without_stale(result.ids, self.lexicon, self.view)))
            if isinstance(result, Found) or (
                isinstance(result, Ambiguous) and (result.by_room or len(result.ids) <= _MOST_TOLD)
            ):
                return result.ids
            if isinstance(result, Ambiguous):
                return Doubt(target, result)
            doubt = replace(doubt, resolution=result)
        return doubt


async def async_scope(home: Home, request: Request) -> Scope:
    """Return the home as the maker of a request sees it."""
    view = Viewpoint(request.area_id, request.subject, lambda each: getattr(home.hass.states.get(each), "state", None))
    return Scope(home, view, await async_permitted(home.hass, request.context, POLICY_READ))
