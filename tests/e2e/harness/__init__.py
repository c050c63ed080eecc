"""Real processes for the tests and the demo: Home Assistant, Mosquitto, Chroma and Chromium."""

from .api import ApiError
from .house import House
from .process import NEWEST, OLDEST, wait_for

__all__ = ["NEWEST", "OLDEST", "ApiError", "House", "wait_for"]
