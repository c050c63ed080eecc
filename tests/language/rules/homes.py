"""The homes of the yardstick's rule sets, as the plain data that the reader takes."""

from functools import cache

from homeassistant.util import slugify

from custom_components.barnabee.home.sorting import Sorter
from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.language.names.things import Area, Floor, Thing
from custom_components.barnabee.language.rules.household import Household, Person
from tests.yardstick.inventory import load_inventory, read_yaml


@cache
def load_home(folder):
    inventory = load_inventory(folder / "_fixtures.yaml")
    rules = folder / "rules.yaml"
    house = read_yaml(rules)["house"] if rules.exists() else {"people": ["Dana", "Marcus"]}
    people = [
        Person(f"person.{name.lower()}", name, (f"notify.mobile_app_{name.lower()}_phone",)) for name in house["people"]
    ]
    zones = {f"zone.{slugify(name)}": name for name in house.get("zones", ())}
    named = {person.id: person.name for person in people} | zones
    named |= {f"tag.{slugify(name)}": name for name in house.get("tags", ())}
    sorter = Sorter()
    for spec in inventory.entities.values():
        sorter.update(spec.id, _thing(spec, inventory.devices.get(spec.device, {})))
    things = [*(Thing(key, name, (name,)) for key, name in named.items()), *map(sorter.sorted, inventory.entities)]
    areas = [
        Area(key, area["name"], tuple(area.get("aliases", ())), area.get("floor"))
        for key, area in inventory.areas.items()
    ]
    floors = [Floor(name, name) for name in sorted({area.floor_id for area in areas} - {None})]
    household = Household(
        tuple(people),
        people[0].id,
        tuple(phone for person in people for phone in person.phones),
        "°F" if inventory.us_customary else "°C",
        attributes={key: spec.initial.attributes for key, spec in inventory.entities.items()},
        zones=zones,
    )
    return Lexicon(things, areas, floors), household


def _thing(spec, device):
    attributes = spec.initial.attributes
    offers = tuple(
        (key, tuple(attributes[key])) for key in ("options", "preset_modes", "source_list") if key in attributes
    )
    return Thing(
        spec.id,
        spec.name,
        (spec.name, *spec.aliases),
        spec.area or device.get("area"),
        spec.device,
        device.get("name"),
        brand=" ".join(map(str, device.get("info", {}).values())),
        device_class=attributes.get("device_class"),
        secondary=bool(spec.category),
        choices=tuple(choice for _, choices in offers for choice in choices),
        offers=offers,
        own_name=spec.name.removeprefix(device.get("name", "")).strip(" :-"),
    )
