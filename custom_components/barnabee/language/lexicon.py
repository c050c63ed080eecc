"""The names of one home, indexed by word."""

from collections.abc import Iterable

from .things import Area, Floor, Thing


class Lexicon:
    """The things and places that words can mean."""

    def __init__(self, things: Iterable[Thing] = (), areas: Iterable[Area] = (), floors: Iterable[Floor] = ()) -> None:
        self.things = {thing.id: thing for thing in things}
        self.set_places(areas, floors)

    def set_places(self, areas: Iterable[Area], floors: Iterable[Floor]) -> None:
        """Replace the areas and floors."""
        self.areas = {area.id: area for area in areas}
        self.floors = {floor.id: floor for floor in floors}

    def add(self, thing: Thing) -> None:
        """Add or replace a thing."""
        self.things[thing.id] = thing

    def remove(self, thing_id: str) -> None:
        """Forget a thing, if it is there."""
        self.things.pop(thing_id, None)
