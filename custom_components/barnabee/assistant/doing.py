"""The earlier name of `executing`."""

from .executing import Executor as Doer
from .executing import describe_cancelled, describe_scheduled

__all__ = ["Doer", "describe_cancelled", "describe_scheduled"]
