"""A google-adk coordinator and its specialists, which talk about the rulebook and can only propose."""

from .conversation import Agents

__all__ = ["Agents"]
