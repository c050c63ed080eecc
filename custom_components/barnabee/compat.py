"""What the assistant and the gate need from Home Assistant that has no public interface.

Each function says what is assumed when the inside has changed, and that is always the careful answer.
"""

import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from homeassistant.components.conversation import agent_manager
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, State

_LOGGER = logging.getLogger(__name__)


def scene_states(hass: HomeAssistant, entity_id: str) -> Mapping[str, State] | None:
    """Return the states that a scene sets, or None where they can't be seen."""
    try:
        states: Mapping[str, State] = hass.data["homeassistant_scene"].entities[entity_id].scene_config.states
    except AttributeError, KeyError:
        return None
    return states


def script_steps(hass: HomeAssistant, entity_id: str) -> Any | None:
    """Return a script's sequence, with any blueprint filled in, or None where it can't be seen."""
    try:
        return hass.data["script"].get_entity(entity_id).script.sequence
    except AttributeError, KeyError:
        return None


def follow_configured_sentences(hass: HomeAssistant, listener: Callable[[bool], None]) -> CALLBACK_TYPE:
    """Tell a listener, now and after each reload, whether `configuration.yaml` has sentences. If unsure, it has."""

    def on_update(update: Mapping[Any, Mapping[str, Any]]) -> None:
        if (config := update.get(agent_manager.IntentSource.CONFIG)) is not None:
            listener(bool(config.get("intents")))

    try:
        return agent_manager.get_agent_manager(hass).subscribe_intents(on_update)
    except AttributeError:
        _LOGGER.debug("Can't see the configured sentences, so Home Assistant will be asked on each turn")
        listener(True)
        return lambda: None


def follow_pipelines(hass: HomeAssistant, listener: Callable[..., Awaitable[None]]) -> CALLBACK_TYPE:
    """Call a listener when a voice pipeline changes. Failing that, pipelines are only checked at start-up."""
    try:
        unsubscribe: CALLBACK_TYPE = hass.data["assist_pipeline"].pipeline_store.async_add_listener(listener)
    except AttributeError, KeyError:
        return lambda: None
    return unsubscribe
