"""Speech: the house speaks up, in the right room, and hears the answer."""

from .job import Speech

__all__ = ["Speech"]
