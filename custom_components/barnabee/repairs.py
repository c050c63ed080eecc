"""The fix flows of Barnabee's Repairs issues."""

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow
from homeassistant.core import HomeAssistant

from .assistant import repairs as assistant
from .rulebook import repairs as rulebook
from .runtime import loaded_runtime
from .situations import repairs as situations


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, str | int | float | None] | None
) -> RepairsFlow:
    """Hand the issue to the job that raised it."""
    if issue_id.startswith(rulebook.ISSUE_PREFIX):
        return rulebook.create_fix_flow(lambda: loaded_runtime(hass).rulebook, issue_id)
    if issue_id == assistant.EXPOSE_ISSUE:
        return assistant.ExposeFlow(lambda: loaded_runtime(hass).assistant.checks)
    if issue_id == assistant.PIPELINE_ISSUE:
        return assistant.PipelineFlow(lambda: loaded_runtime(hass).assistant.checks)
    if issue_id == situations.ISSUE:
        return situations.WhomToTellFlow()
    return ConfirmRepairFlow()
