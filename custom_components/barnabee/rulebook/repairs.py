"""The fix flows of the rulebook's issues."""

from collections.abc import Callable

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow

from . import Rulebook

ISSUE_PREFIX = "rulebook_"


def create_fix_flow(job: Callable[[], Rulebook], issue_id: str) -> RepairsFlow:
    """Return the flow for one issue."""
    return ConfirmRepairFlow()
