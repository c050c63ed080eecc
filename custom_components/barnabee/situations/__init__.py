"""Situations: from thousands of sensor readings to the few worth knowing, with a memory."""

from .job import Situations

__all__ = ["Situations"]
