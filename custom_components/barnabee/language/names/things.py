"""What a home has, as plain data."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Thing:
    """An entity. Its state is not here: that is read live."""

    id: str
    name: str
    """What to call it in a reply."""
    names: tuple[str, ...] = ()
    """Everything that it answers to, as the user wrote it."""
    area_id: str | None = None
    device_id: str | None = None
    device_name: str | None = None
    brand: str = ""
    """The device's manufacturer and model."""
    device_class: str | None = None
    exposed: bool = True
    secondary: bool = False
    """A configuration or diagnostic entity. It is never part of "all the lights"."""
    labels: frozenset[str] = frozenset()
    """Label names, in lower case."""
    choices: tuple[str, ...] = ()
    """Its sources, presets or options."""

    @property
    def domain(self) -> str:
        """The part of the id before the dot."""
        return self.id.partition(".")[0]


@dataclass(frozen=True, slots=True)
class Area:
    """A room."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    floor_id: str | None = None


@dataclass(frozen=True, slots=True)
class Floor:
    """A storey."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    level: int | None = None
