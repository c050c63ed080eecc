"""The automations that the home already has, in the plain language and free of secrets."""

from .loaded import Existing, async_read_existing

__all__ = ["Existing", "async_read_existing"]
