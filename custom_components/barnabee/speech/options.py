"""The options page for speech."""

from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult
from homeassistant.helpers import selector

from ..options_page import OptionsPage
from ..phones import known_phones
from . import settings
from .announcement import SPEAKER_DOMAINS


class SpeechOptions(OptionsPage):
    """The page of the options."""

    async def async_step_speech(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show or save the page."""
        errors = {}
        if user_input:
            start, end = user_input.get(settings.CONF_QUIET_START), user_input.get(settings.CONF_QUIET_END)
            if (start or end) and (not start or not end or start == end):
                errors[settings.CONF_QUIET_END if start else settings.CONF_QUIET_START] = "quiet_hours"
        # A phone that is gone stays on offer while it is chosen, or the form could not be saved.
        phones = {*known_phones(self.hass), *self.config_entry.options.get(settings.CONF_PHONES, ())}
        return self.async_page("speech", _schema(sorted(phones)), user_input, errors)


def _schema(phones: list[str]) -> probatio.Schema:
    box = selector.NumberSelectorMode.BOX
    return probatio.Schema(
        {
            probatio.Optional(settings.CONF_DEFAULT_SPEAKER): _entity(*SPEAKER_DOMAINS),
            probatio.Optional(settings.CONF_ENGINE): _entity("tts"),
            probatio.Optional(settings.CONF_VOICE): selector.TextSelector(),
            probatio.Optional(settings.CONF_ROOM_VOICES): selector.ObjectSelector(
                {
                    "multiple": True,
                    "label_field": "area",
                    "description_field": "voice",
                    "translation_key": settings.CONF_ROOM_VOICES,
                    "fields": {
                        "area": {"required": True, "selector": {"area": {}}},
                        "voice": {"required": True, "selector": {"text": {}}},
                    },
                }
            ),
            probatio.Optional(settings.CONF_VOLUME): selector.NumberSelector(
                {"min": 0.05, "max": 1, "step": 0.05, "mode": box}
            ),
            probatio.Optional(settings.CONF_QUIET_START): selector.TimeSelector(),
            probatio.Optional(settings.CONF_QUIET_END): selector.TimeSelector(),
            probatio.Optional(settings.CONF_DO_NOT_DISTURB): _entity(
                "binary_sensor", "input_boolean", "schedule", "switch"
            ),
            probatio.Optional(settings.CONF_PHONES): selector.SelectSelector(
                {"options": phones, "multiple": True, "mode": selector.SelectSelectorMode.DROPDOWN}
            ),
            probatio.Optional(settings.CONF_RATE_LIMIT, default=settings.DEFAULT_RATE_LIMIT): probatio.All(
                selector.NumberSelector({"min": 1, "max": 100, "step": 1, "mode": box}), probatio.Coerce(int)
            ),
            probatio.Optional(settings.CONF_ENABLED, default=False): selector.BooleanSelector(),
            probatio.Optional(settings.CONF_LOCAL_ONLY, default=True): selector.BooleanSelector(),
        }
    )


def _entity(*domains: str) -> selector.EntitySelector:
    return selector.EntitySelector({"filter": {"domain": list(domains)}})
