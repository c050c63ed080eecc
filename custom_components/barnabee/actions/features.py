"""Resolve the features that the table of abilities names to Home Assistant's flags."""

from functools import cache
from importlib import import_module

from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import State

from ..language.abilities import Ability, rows_for
from ..language.meaning import Setting, Verb


@cache
def flag_of(domain: str, feature: str) -> int:
    """Return a flag, such as `MediaPlayerEntityFeature.NEXT_TRACK`."""
    # A domain that has entities is imported already. Importing them all at the start would slow every home.
    module = import_module(f"homeassistant.components.{domain}")
    return int(getattr(module, f"{domain.title().replace('_', '')}EntityFeature")[feature])


def has_feature(state: State, feature: str) -> bool:
    """Say whether an entity has a feature, given by its name in the domain's enum."""
    return bool(state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & flag_of(state.domain, feature))


def supports(state: State, row: Ability) -> bool:
    """Say whether an entity has the feature that an ability needs."""
    return not row.feature or has_feature(state, row.feature)


def supported(state: State, key: Verb | Setting) -> Ability | None:
    """Return the best way in which this entity does a verb or takes a setting."""
    return next((row for row in rows_for(state.domain, key) if supports(state, row)), None)
