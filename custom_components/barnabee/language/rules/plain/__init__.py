"""The plain language: a tree in words that the grammar reads back to the same tree."""

from .statements import plain

__all__ = ["plain"]
