"""The Assist conversation agent: dialog, answers and the context that a model gets."""

from .job import Assistant

__all__ = ["Assistant"]
