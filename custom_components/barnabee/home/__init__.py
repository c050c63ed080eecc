"""What the house has and what it is called, kept current by events, and what each room last talked about."""

from .index import Home

__all__ = ["Home"]
