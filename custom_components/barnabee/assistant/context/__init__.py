"""Choose the small part of the home that a model needs."""

from .describe import HomeContext

__all__ = ["HomeContext"]
