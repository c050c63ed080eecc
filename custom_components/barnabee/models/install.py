"""Install a library when it is first needed, so that one that can't be had stops nothing else."""

import logging
from collections.abc import Callable, Sequence

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.requirements import RequirementsNotFound, async_clear_install_history, async_process_requirements

from ..const import DOMAIN
from .errors import Failure, ModelError

_LOGGER = logging.getLogger(__name__)


async def async_install[T](hass: HomeAssistant, name: str, requirements: Sequence[str], load: Callable[[], T]) -> T:
    """Install the requirements, and return what `load` gives. It runs in a thread, and does the importing.

    If either step fails, a Repairs issue about the library `name` says why, and ModelError is raised.
    """
    try:
        if not hass.config.skip_pip:
            await async_process_requirements(hass, DOMAIN, list(requirements), is_built_in=False)
        loaded = await hass.async_add_import_executor_job(load)
    except RequirementsNotFound as err:
        # Home Assistant would refuse a second try until it restarts.
        async_clear_install_history(hass)
        raise _failed(hass, name, f"{', '.join(err.requirements)} could not be installed") from None
    except Exception as err:  # A library that doesn't fit its neighbours can raise anything as it is imported.
        _LOGGER.debug("Could not import %s", name, exc_info=True)
        raise _failed(hass, name, f"{type(err).__name__}: {err}") from None
    async_clear_issue(hass, name)
    return loaded


def async_clear_issue(hass: HomeAssistant, name: str) -> None:
    """Withdraw the issue about a library that works now, or is no longer needed."""
    ir.async_delete_issue(hass, DOMAIN, f"library_{name}")


def _failed(hass: HomeAssistant, name: str, cause: str) -> ModelError:
    _LOGGER.error("The library %s is not available: %s", name, cause)
    ir.async_create_issue(
        hass,
        DOMAIN,
        f"library_{name}",
        is_fixable=False,
        severity=ir.IssueSeverity.ERROR,
        translation_key="library_missing",
        translation_placeholders={"name": name, "cause": cause.replace("`", "'")},
    )
    return ModelError(Failure.NOT_INSTALLED, cause)
