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


def loaded_automations(hass: HomeAssistant) -> list[Any]:
    """Return the automations' entities. One that is edited is replaced by a new object."""
    return list(getattr(hass.data.get("automation"), "entities", ()))


def automation_parts(automation: Any) -> tuple[list[Mapping[str, Any]], Any | None]:
    """Return an automation's triggers and its steps. One that is broken, or can't be seen, has neither."""
    try:
        return automation._trigger_config, automation.action_script.sequence
    except AttributeError:
        return [], None


def automation_steps(hass: HomeAssistant, entity_id: str) -> Any | None:
    """Return an automation's steps, or None where they can't be seen."""
    return next((automation_parts(each)[1] for each in loaded_automations(hass) if each.entity_id == entity_id), None)


def template_steps(hass: HomeAssistant, entity_id: str) -> Mapping[str, Any]:
    """Return the steps that a template entity runs, by the name of the action. Any other entity has none."""
    try:
        entity = hass.data["entity_components"][entity_id.partition(".")[0]].get_entity(entity_id)
        return {name: script.sequence for name, script in entity._action_scripts.items()}
    except AttributeError, KeyError:
        return {}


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
