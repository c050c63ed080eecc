"""The rulebook: plain words become proposals, and approved proposals become automations and settings."""

from .job import Rulebook

__all__ = ["Rulebook"]
