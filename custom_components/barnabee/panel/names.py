"""Help with a name that nothing answers to: expose what it means, or make it an alias."""

from typing import Any

import probatio
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.typing import VolDictType

from ..assistant.answers.hidden import async_hidden_meant
from ..const import DOMAIN
from ..home.registry import ASSISTANT
from ..language.names.lexicon import Lexicon
from ..language.names.resembling import resembling
from .commands import Call, command

_MOST_SUGGESTED = 3
_LONGEST_ALIAS = 100
_ALIAS: VolDictType = {
    probatio.Required("entity_id"): cv.entity_id,
    probatio.Required("alias"): probatio.All(str, str.strip, probatio.Length(min=1, max=_LONGEST_ALIAS)),
}


async def async_name_offers(call: Call, text: str, explained: dict[str, Any], area_id: str | None) -> dict[str, Any]:
    """Return the hidden entities that a sentence means. Failing those, its unknown name and the likely entities."""
    home = call.runtime.home
    acts = any(entry["kind"] in {"command", "skill"} for entry in explained["plan"])
    if ids := () if acts else await async_hidden_meant(home, text, area_id):
        lexicon = await home.async_hidden_lexicon()
        return {"unknown": None, "hidden": [_choice(lexicon, each) for each in ids[:_MOST_SUGGESTED]]}
    if not (name := next((entry["name"] for entry in explained["plan"] if entry["kind"] == "missing"), "")):
        return {"unknown": None, "hidden": []}
    likely = _choices(call, resembling(name, home.lexicon, area_id))
    return {"unknown": {"name": name, "likely": likely[:_MOST_SUGGESTED]}, "hidden": []}


def _choices(call: Call, entity_ids: list[str]) -> list[dict[str, Any]]:
    """Describe the exposed entities that can have an alias, which only the registry keeps."""
    lexicon, registry = call.runtime.home.lexicon, er.async_get(call.hass)
    return [_choice(lexicon, each) for each in entity_ids if registry.async_is_registered(each)]


def _choice(lexicon: Lexicon, entity_id: str) -> dict[str, Any]:
    thing = lexicon.things[entity_id]
    return {"entity_id": entity_id, "name": thing.name, "area": lexicon.area_name(thing)}


@command("assistant/expose", {probatio.Required("entity_id"): cv.entity_id, probatio.Required("exposed"): bool})
async def _expose(call: Call, entity_id: str, exposed: bool) -> None:
    if entity_id not in call.runtime.home.things:
        raise ServiceValidationError(
            translation_domain=DOMAIN, translation_key="unknown_entity", translation_placeholders={"id": entity_id}
        )
    async_expose_entity(call.hass, ASSISTANT, entity_id, exposed)


@command("assistant/entities")
async def _entities(call: Call) -> list[dict[str, Any]]:
    return _choices(call, list(call.runtime.home.lexicon.things))


@command("assistant/add_alias", _ALIAS)
async def _add(call: Call, entity_id: str, alias: str) -> dict[str, bool]:
    aliases = _aliases(call, entity_id)
    if added := alias.casefold() not in [each.casefold() for each in aliases if isinstance(each, str)]:
        # With no list at all, an entity answers to its own name. It must go on doing so.
        er.async_get(call.hass).async_update_entity(entity_id, aliases=[*(aliases or [er.COMPUTED_NAME]), alias])
    return {"added": added}


@command("assistant/remove_alias", _ALIAS)
async def _remove(call: Call, entity_id: str, alias: str) -> None:
    kept = [each for each in _aliases(call, entity_id) if each != alias]
    er.async_get(call.hass).async_update_entity(entity_id, aliases=kept)


def _aliases(call: Call, entity_id: str) -> list[er.AliasEntry]:
    if (entry := er.async_get(call.hass).async_get(entity_id)) is None:
        raise ServiceValidationError(
            translation_domain=DOMAIN, translation_key="alias_unregistered", translation_placeholders={"id": entity_id}
        )
    return list(entry.aliases)


COMMANDS = (_entities, _expose, _add, _remove)
