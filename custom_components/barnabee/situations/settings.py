"""The options of this job, read once."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self

from .inputs.messages import NOTIFICATIONS, OFFICE
from .pipeline.pipeline import Tuning

PREFIX = "situations_"


@dataclass(frozen=True, slots=True)
class Settings:
    """Each field is the option `situations_<field>`."""

    watch_entities: bool = True
    ignored_entities: list[str] = field(default_factory=list)
    topics: list[str] = field(default_factory=lambda: [NOTIFICATIONS, OFFICE])
    rooms: list[dict[str, str]] = field(default_factory=list)
    """Each has a `room` as messages name it, and the `zone` that it is."""
    log_only: bool = False
    z_threshold: float = Tuning().z_threshold
    window: float = Tuning().window

    notify: list[str] = field(default_factory=list)
    announce: bool = False
    digest_time: str = "18:00:00"
    publish_topic: str | None = None

    recall_movements: bool = False
    retention_days: int = 365
    chroma_url: str | None = None
    chroma_token: str | None = field(default=None, repr=False)

    assess: bool = False
    cameras: list[str] = field(default_factory=list)
    tool_budget: int = 10

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> Self:
        """Read the entry's options."""
        return cls(**{each.name: options[PREFIX + each.name] for each in fields(cls) if PREFIX + each.name in options})

    @property
    def tuning(self) -> Tuning:
        """The part that the pipeline needs."""
        return Tuning(self.z_threshold, self.window)
