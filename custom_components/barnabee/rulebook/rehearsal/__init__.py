"""What a rule would have done, on the home's own history."""

from .report import Caution, Rehearsal, Run
from .run import DEFAULT_DAYS, async_rehearse

__all__ = ["DEFAULT_DAYS", "Caution", "Rehearsal", "Run", "async_rehearse"]
