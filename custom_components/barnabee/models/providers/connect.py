"""Make the provider that some settings ask for."""

from functools import partial
from importlib import import_module
from urllib.parse import urlsplit

from homeassistant.core import HomeAssistant
from homeassistant.helpers.importlib import async_import_module
from homeassistant.loader import async_get_integration

from ..errors import Failure, ModelError
from ..install import async_install
from ..settings import Kind, Settings
from .ai_task import AiTaskProvider
from .base import Provider

LIBRARIES = {Kind.OPENAI: "openai", Kind.GEMINI: "google-genai"}
_OPENAI_HOST = "api.openai.com"


async def async_connect(hass: HomeAssistant, settings: Settings) -> Provider:
    """Install the SDK if need be, and build its client. Nothing is sent."""
    if settings.kind is Kind.AI_TASK:
        return AiTaskProvider(hass, settings.model)
    if settings.kind is Kind.OPENAI:
        requirements = ["openai>=3.10"]  # Home Assistant's constraints choose the version.
    else:
        # The constraints leave this one open, and another version would break Home Assistant's own integration.
        requirements = (await async_get_integration(hass, "google_generative_ai_conversation")).requirements
    load = partial(import_module, f"{__package__}.{_protocol(settings)}")
    module = await async_install(hass, LIBRARIES[settings.kind], requirements, load)
    # httpx is slow to import, and a home with no model may have no other use for it.
    http_client = (await async_import_module(hass, "homeassistant.helpers.httpx_client")).get_async_client(hass)
    try:
        provider: Provider = await hass.async_add_import_executor_job(module.build, settings, http_client)
    except Exception as err:  # The message could quote the address or the key.
        raise ModelError(Failure.REJECTED, f"the settings can't be used ({type(err).__name__})") from None
    return provider


def _protocol(settings: Settings) -> str:
    """Name the module that speaks to this service. OpenAI's regional addresses are subdomains of its usual one."""
    if settings.kind is Kind.GEMINI:
        return "gemini"
    is_openai = f".{urlsplit(settings.url).hostname}".endswith(f".{_OPENAI_HOST}")
    return "openai_responses" if is_openai else "openai_chat"
