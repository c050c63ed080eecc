"""The homes of the yardstick's rule sets, as the plain data that the reader takes."""

from functools import cache

from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.language.names.things import Area, Floor, Thing
from custom_components.barnabee.language.rules.household import Household, Person
from tests.yardstick.inventory import load_inventory, read_yaml


@cache
def load_home(folder):
    inventory = load_inventory(folder / "_fixtures.yaml")
    rules = folder / "rules.yaml"
    names = read_yaml(rules)["house"]["people"] if rules.exists() else ["Dana", "Marcus"]
    people = [Person(f"person.{name.lower()}", name, (f"notify.mobile_app_{name.lower()}_phone",)) for name in names]
    things = [Thing(person.id, person.name, (person.name,)) for person in people]
    for spec in inventory.entities.values():
        device = inventory.devices.get(spec.device, {})
        attributes = spec.initial.attributes
        choices = [each for key in ("options", "preset_modes", "source_list") for each in attributes.get(key, ())]
        things.append(
            Thing(
                spec.id,
                spec.name,
                (spec.name, *spec.aliases),
                spec.area or device.get("area"),
                spec.device,
                device.get("name"),
                device_class=attributes.get("device_class"),
                secondary=bool(spec.category),
                choices=tuple(choices),
            )
        )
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
    )
    return Lexicon(things, areas, floors), household
