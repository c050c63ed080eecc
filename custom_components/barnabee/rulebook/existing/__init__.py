"""The automations that the home already has, in plain words and free of secrets."""

from .loaded import Existing, async_read_existing
from .outline import Cue, Effect

__all__ = ["Cue", "Effect", "Existing", "async_read_existing"]
