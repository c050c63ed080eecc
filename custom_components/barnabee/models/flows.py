"""Add a model, change it, or give it a new key."""

from collections.abc import Mapping
from typing import Any, ClassVar, override

import probatio
from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_API_KEY, CONF_ENTITY_ID, CONF_MODEL, CONF_TIMEOUT, CONF_URL
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import selector

from .errors import Failure, ModelError
from .messages import Role
from .settings import (
    CONF_EMBEDDING_MODEL,
    CONF_INPUT_PRICE,
    CONF_NATIVE_TOOLS,
    CONF_OUTPUT_PRICE,
    CONF_ROLES,
    CONF_TOOL_CALLS,
    DEFAULT_TIMEOUT,
    Kind,
    Settings,
)
from .trial import OF_THE_SERVICE, async_find_service, async_try_embeddings, async_try_model

_ERRORS = {
    Failure.AUTH: "invalid_auth",
    Failure.NOT_INSTALLED: "not_installed",
    Failure.UNREACHABLE: "cannot_connect",
    Failure.NO_API: "no_api",
    Failure.TIMEOUT: "timeout",
}
_BOX = selector.NumberSelectorMode.BOX
_KEY = selector.TextSelector({"type": selector.TextSelectorType.PASSWORD})
_PRICE = selector.NumberSelector({"min": 0, "step": "any", "mode": _BOX})
_USE = {
    probatio.Required(CONF_ROLES, default=[role.value for role in Role]): selector.SelectSelector(
        {"options": [role.value for role in Role], "multiple": True, "translation_key": "model_role"}
    ),
    probatio.Required(CONF_TIMEOUT, default=DEFAULT_TIMEOUT): selector.NumberSelector(
        {"min": 2, "max": 300, "unit_of_measurement": "s", "mode": _BOX}
    ),
    probatio.Optional(CONF_INPUT_PRICE): _PRICE,
    probatio.Optional(CONF_OUTPUT_PRICE): _PRICE,
}


class _ModelFlow(ConfigSubentryFlow):
    """The form in which the model is chosen, and tried."""

    kind: ClassVar[Kind]

    @property
    def _old(self) -> Mapping[str, Any]:
        return self._get_reconfigure_subentry().data if self.source == SOURCE_RECONFIGURE else {}

    async def async_step_reconfigure(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Go through the same forms, filled in."""
        return await self.async_step_user()

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Show the first form."""
        raise NotImplementedError

    def _form(
        self, step_id: str, fields: dict[Any, Any], shown: Mapping[str, Any], errors: dict[str, str], cause: str = ""
    ) -> SubentryFlowResult:
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(probatio.Schema(fields), shown),
            errors=errors,
            description_placeholders={"cause": cause},
        )

    async def _async_choose(
        self, step_id: str, fields: dict[Any, Any], user_input: dict[str, Any] | None, service: Mapping[str, Any]
    ) -> SubentryFlowResult:
        if user_input is None:
            return self._form(step_id, fields, self._old, {})
        data = {**service, **user_input}
        settings = Settings.read(self.kind, data)
        if not settings.roles:
            return self._form(step_id, fields, user_input, {CONF_ROLES: "no_role"})
        style = data.get(CONF_TOOL_CALLS)
        try:
            called = await async_try_model(self.hass, settings, try_tools=style == "auto")
        except ModelError as err:
            return self._back(err) or self._form(step_id, fields, user_input, _errors(err), str(err))
        try:
            await async_try_embeddings(self.hass, settings)
        except ModelError as err:
            return self._form(step_id, fields, user_input, {CONF_EMBEDDING_MODEL: "failed"}, str(err))
        if style:
            data[CONF_NATIVE_TOOLS] = called or style == "native"
        if self.source != SOURCE_RECONFIGURE:
            return self.async_create_entry(title=self._title(settings), data=data)
        subentry = self._get_reconfigure_subentry()
        same = settings.model == Settings.read(self.kind, subentry.data).model  # Then keep a name the user gave it.
        title = subentry.title if same else self._title(settings)
        return self.async_update_and_abort(self._get_entry(), subentry, title=title, data=data)

    def _back(self, error: ModelError) -> SubentryFlowResult | None:
        """Return an earlier form, if that is where the fault can be mended."""
        return None

    def _title(self, settings: Settings) -> str:
        if self.kind is Kind.AI_TASK and (state := self.hass.states.get(settings.model)):
            return state.name
        return settings.model.rpartition("/")[2] or settings.model  # llama.cpp names a model by its path.


class _ServiceFlow(_ModelFlow):
    """First the service, then one of its models."""

    default_url: ClassVar[str]
    _entered: dict[str, Any]
    _service: dict[str, Any]
    _models: list[str]

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Ask for the address and the key, and fetch the list of models."""
        if user_input is None:
            return self._service_form({CONF_URL: self._old.get(CONF_URL, self.default_url)}, {})
        self._entered = user_input
        url = user_input[CONF_URL].strip().rstrip("/")
        try:
            cv.url(url)
        except probatio.Invalid, ValueError:
            return self._service_form(user_input, {CONF_URL: "invalid_url"})
        # A stored key is never shown, and never follows the model to another address.
        kept = self._old.get(CONF_API_KEY, "") if url == self._old.get(CONF_URL) else ""
        self._service = {CONF_URL: url, CONF_API_KEY: user_input.get(CONF_API_KEY, "").strip() or kept}
        if not self._service[CONF_API_KEY] and (self.kind is Kind.GEMINI or url == self.default_url):
            return self._service_form(user_input, {CONF_API_KEY: "no_key"})
        try:
            self._service[CONF_URL], self._models = await async_find_service(
                self.hass, Settings.read(self.kind, self._service)
            )
        except ModelError as err:
            return self._service_form(user_input, _errors(err), str(err))
        return await self.async_step_model()

    def _service_form(self, shown: Mapping[str, Any], errors: dict[str, str], cause: str = "") -> SubentryFlowResult:
        fields = {
            probatio.Required(CONF_URL, default=self.default_url): selector.TextSelector(
                {"type": selector.TextSelectorType.URL}
            ),
            probatio.Optional(CONF_API_KEY): _KEY,
        }
        return self._form("user", fields, shown, errors, cause)

    @override
    def _back(self, error: ModelError) -> SubentryFlowResult | None:
        return (
            self._service_form(self._entered, _errors(error), str(error)) if error.failure in OF_THE_SERVICE else None
        )

    async def async_step_model(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Choose the model, and what it is used for."""
        fields: dict[Any, Any] = {
            probatio.Required(CONF_MODEL): _names([name for name in self._models if "embed" not in name]),
            **_USE,
            probatio.Optional(CONF_EMBEDDING_MODEL): _names([name for name in self._models if "embed" in name]),
        }
        if self.kind is Kind.OPENAI:
            fields[probatio.Required(CONF_TOOL_CALLS, default="auto")] = selector.SelectSelector(
                {"options": ["auto", "native", "schema"], "translation_key": "tool_calls"}
            )
        return await self._async_choose("model", fields, user_input, self._service)


class _OpenAiFlow(_ServiceFlow):
    kind = Kind.OPENAI
    default_url = "https://api.openai.com/v1"


class _GeminiFlow(_ServiceFlow):
    kind = Kind.GEMINI
    default_url = "https://generativelanguage.googleapis.com"


class _AiTaskFlow(_ModelFlow):
    kind = Kind.AI_TASK

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Choose the entity, and what it is used for."""
        if not self.hass.states.async_entity_ids_count("ai_task"):
            return self.async_abort(reason="no_entities")
        fields = {probatio.Required(CONF_ENTITY_ID): selector.EntitySelector({"domain": "ai_task"}), **_USE}
        return await self._async_choose("user", fields, user_input, {})


SUBENTRY_FLOWS: dict[str, type[ConfigSubentryFlow]] = {
    flow.kind.value: flow for flow in (_OpenAiFlow, _GeminiFlow, _AiTaskFlow)
}


class ModelReauth(ConfigFlow):
    """Asks for a new key. Home Assistant reauthenticates only whole entries, so this is part of the config flow."""

    _subentry_id: str

    async def async_step_reauth(self, entry_data: Mapping[str, Any]) -> ConfigFlowResult:
        """Note which model was refused."""
        self._subentry_id = entry_data.get("subentry_id", "")
        return await self.async_step_reauth_confirm()

    async def async_step_reauth_confirm(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Try the new key, and give it to every model that had the old one."""
        entry = self._get_reauth_entry()
        if (refused := entry.subentries.get(self._subentry_id)) is None:
            return self.async_abort(reason="model_removed")
        errors, cause = {}, ""
        if user_input is not None:
            key = {CONF_API_KEY: user_input[CONF_API_KEY].strip()}
            try:
                await async_try_model(
                    self.hass, Settings.read(refused.subentry_type, refused.data | key), try_tools=False
                )
            except ModelError as err:
                errors, cause = _errors(err), str(err)
            else:
                old = refused.data
                for each in list(entry.subentries.values()):
                    if all(each.data.get(name) == old.get(name) for name in (CONF_URL, CONF_API_KEY)):
                        self.hass.config_entries.async_update_subentry(entry, each, data=each.data | key)
                return self.async_abort(reason="reauth_successful")
        return self.async_show_form(
            step_id="reauth_confirm",
            data_schema=probatio.Schema({probatio.Required(CONF_API_KEY): _KEY}),
            errors=errors,
            description_placeholders={"model": refused.title, "cause": cause},
        )


def _errors(error: ModelError) -> dict[str, str]:
    return {"base": _ERRORS.get(error.failure, "failed")}


def _names(names: list[str]) -> selector.SelectSelector:
    return selector.SelectSelector(
        {"options": names, "custom_value": True, "mode": selector.SelectSelectorMode.DROPDOWN}
    )
