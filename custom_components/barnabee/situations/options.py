"""The options pages for situations."""

from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import selector

from ..options_page import OptionsPage
from ..phones import known_phones
from .inputs.mqtt import is_topic
from .settings import PREFIX, Settings

_WATCHED_DOMAINS = ["binary_sensor", "climate", "cover", "lock", "person", "sensor", "weather"]


class SituationOptions(OptionsPage):
    """A menu, and a short page for each of its entries."""

    async def async_step_situations(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the menu."""
        pages = ("inputs", "outputs", "memory", "assessment")
        return self.async_show_menu(step_id="situations", menu_options=[PREFIX + page for page in pages])

    async def async_step_situations_inputs(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose what is watched."""
        topics = (user_input or {}).get(f"{PREFIX}topics", ())
        errors = {} if all(is_topic(topic, wildcards=True) for topic in topics) else {f"{PREFIX}topics": "mqtt_filter"}
        text = {"required": True, "selector": {"text": {}}}
        schema = _schema(
            watch_entities=selector.BooleanSelector(),
            ignored_entities=selector.EntitySelector({"filter": {"domain": _WATCHED_DOMAINS}, "multiple": True}),
            topics=selector.TextSelector({"multiple": True}),
            rooms=selector.selector(
                {
                    "object": {
                        "multiple": True,
                        "label_field": "room",
                        "description_field": "zone",
                        "translation_key": f"{PREFIX}rooms",
                        "fields": {"room": text, "zone": text},
                    }
                }
            ),
            log_only=selector.BooleanSelector(),
            z_threshold=_number(1, 20, 0.1),
            window=_number(0, 300, 1),
        )
        return self.async_page(f"{PREFIX}inputs", schema, user_input, errors)

    async def async_step_situations_outputs(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose who is told."""
        topic = (user_input or {}).get(f"{PREFIX}publish_topic")
        errors = {f"{PREFIX}publish_topic": "mqtt_topic"} if topic and not is_topic(topic, wildcards=False) else {}
        targets = {*known_phones(self.hass), *Settings.of(self.config_entry.options).notify}
        schema = _schema(
            notify=selector.SelectSelector(
                {"options": sorted(targets), "multiple": True, "mode": selector.SelectSelectorMode.DROPDOWN}
            ),
            announce=selector.BooleanSelector(),
            digest_time=selector.TimeSelector(),
            publish_topic=selector.TextSelector(),
        )
        return self.async_page(f"{PREFIX}outputs", schema, user_input, errors)

    async def async_step_situations_memory(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose what is kept, and where."""
        errors = {}
        if url := (user_input or {}).get(f"{PREFIX}chroma_url"):
            try:
                cv.url(url)
            except probatio.Invalid:
                errors[f"{PREFIX}chroma_url"] = "chroma_url"
        schema = _schema(
            recall_movements=selector.BooleanSelector(),
            retention_days=probatio.All(_number(1, 3650, 1), probatio.Coerce(int)),
            chroma_url=selector.TextSelector({"type": selector.TextSelectorType.URL}),
            chroma_token=selector.TextSelector({"type": selector.TextSelectorType.PASSWORD}),
        )
        return self.async_page(f"{PREFIX}memory", schema, user_input, errors)

    async def async_step_situations_assessment(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose what a model may see."""
        schema = _schema(
            assess=selector.BooleanSelector(),
            cameras=selector.EntitySelector({"filter": {"domain": "camera"}, "multiple": True}),
            tool_budget=probatio.All(_number(1, 100, 1), probatio.Coerce(int)),
        )
        return self.async_page(f"{PREFIX}assessment", schema, user_input)


def _schema(**selectors: Any) -> probatio.Schema:
    """Make a form of these settings, each with its default."""
    defaults = Settings()
    return probatio.Schema(
        {
            probatio.Optional(PREFIX + name)
            if (default := getattr(defaults, name)) in (None, [])
            else probatio.Optional(PREFIX + name, default=default): each
            for name, each in selectors.items()
        }
    )


def _number(least: float, most: float, step: float) -> selector.NumberSelector:
    return selector.NumberSelector({"min": least, "max": most, "step": step, "mode": selector.NumberSelectorMode.BOX})
