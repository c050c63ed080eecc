"""The providers behind the port. Each SDK is imported only by its own module, and only when it is needed."""

from .base import Provider
from .connect import LIBRARIES, async_connect

__all__ = ["LIBRARIES", "Provider", "async_connect"]
