"""Stands in for the model's turn."""

from typing import Any

from ..ports import Reply

Begun: Any = lambda *args: None  # noqa: E731


class ModelTurn:
    """Says that there is no answer."""

    def __init__(self, *args: object) -> None:
        pass

    async def async_answer(self, *args: object) -> Reply:
        """Decline."""
        return Reply("Sorry, I didn't understand that.", failed=True)
