"""Choose the small part of the home that a model needs."""

from ...home import Home
from ...ports import ContextText


class HomeContext:
    """Describes the home for one request."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def describe(self, text: str, area_id: str | None, subject: tuple[str, ...] = ()) -> ContextText:
        """Describe what matters for these words, spoken in this area."""
        return ContextText("", ())
