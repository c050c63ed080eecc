"""The errors that the rulebook shows to people."""

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from ..const import DOMAIN


def refusal(key: str, **placeholders: str) -> ServiceValidationError:
    """Return the error for a request that can't be met as it was made."""
    return ServiceValidationError(
        translation_domain=DOMAIN, translation_key=f"rulebook_{key}", translation_placeholders=placeholders
    )


def failure(key: str, **placeholders: str) -> HomeAssistantError:
    """Return the error for something that went wrong on the way."""
    return HomeAssistantError(
        translation_domain=DOMAIN, translation_key=f"rulebook_{key}", translation_placeholders=placeholders
    )
