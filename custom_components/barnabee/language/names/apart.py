"""Tell what is no ordinary part of the house, from its integration, device, siblings, category, class and names."""

from collections.abc import Set
from itertools import chain, pairwise

from ..text.datafiles import listed, read_data
from ..text.tokens import stems
from .kinds import KIND_OF_PHRASE, Words, content, phrases, split_kinds
from .things import Apart, Thing

_EVIDENCE = read_data("apart")


def _phrases(key: str) -> frozenset[Words]:
    return frozenset(phrases(_EVIDENCE[key]))


def integrations(key: str) -> frozenset[str]:
    """Return one of the lists of integrations."""
    return frozenset(listed(_EVIDENCE[key]))


VEHICLE_NOUNS = phrases(_EVIDENCE["vehicle_nouns"])
APPLIANCES, STREAMERS = _phrases("appliances"), _phrases("streamers")
_VEHICLE_PLACES, _VEHICLE_ONLY = _phrases("vehicle_places"), _phrases("vehicle_only")
_VEHICLE_PARTS = _phrases("vehicle_parts") | _VEHICLE_ONLY
_VEHICLE_MAKERS = _phrases("vehicle_makers")
_VEHICLE_NAMES = _VEHICLE_MAKERS.union(VEHICLE_NOUNS, _VEHICLE_ONLY)
_ROOM_WORDS, _MACHINE_PARTS = _phrases("room_words"), _phrases("machine_parts")
_AIR_MACHINES, _ROOM_LIGHTS = _phrases("air_machines"), _phrases("room_lights")
_COMPUTER_PARTS, _OF_THE_HOUSE = _phrases("computer_parts"), _phrases("of_the_house")
_LOCK_SETTINGS, _LOADS = _phrases("lock_settings"), _phrases("loads")
_SETTINGS = _phrases("settings") | _LOCK_SETTINGS
_INDICATORS, _BARE_INDICATORS = _phrases("indicators"), _phrases("bare_indicators")
_INDICATOR_HOSTS = _phrases("indicator_hosts")
_VEHICLE_INTEGRATIONS = integrations("vehicle_integrations")
_MACHINE_INTEGRATIONS = integrations("machine_integrations")
_SETTING_INTEGRATIONS = integrations("setting_integrations")
_MAIN_PARTS = _phrases("main_parts")
_DEVICE_NOUNS = {sign: stems(nouns) for nouns, signs in _EVIDENCE["device_nouns"].items() for sign in listed(signs)}
_CONTROLS = {"switch", "light", "fan", "siren"}
_GENERAL = frozenset(word for phrase in (*_phrases("general"), *KIND_OF_PHRASE) for word in phrase) - {"security"}

# The signs of a device are its entities' domains, their domains with their classes, and these.
_VEHICLE_PART, _MACHINE = "vehicle part: ", "machine"
_MOVES = {"lock", "device_tracker", "sensor.distance"}
_COMPUTES = {"sensor.data_size", "sensor.data_rate", _MACHINE}
_WORKS = {"vacuum", "lawn_mower", "water_heater", "valve", "sensor.conductivity", "sensor.ph", "sensor.moisture"}
_WORKS |= {"lock", "camera"}
_MEASURES_AIR = {"climate", "humidifier", "weather", "sensor.humidity", "sensor.pm25", "sensor.carbon_dioxide"}
_SWITCHES_LOAD = {"switch", "switch.switch", "switch.outlet", "light", "cover"}
_METERS_LOAD = {"sensor.power", "sensor.energy", "sensor.current"}
# A switch on a device that has one of these configures it.
_CONFIGURED = {"media_player", "camera", "climate", "humidifier", "vacuum", "lawn_mower", "lock", "assist_satellite"}
_SENSES = {"binary_sensor.occupancy", "binary_sensor.motion", "sensor.pm25", "sensor.carbon_dioxide"}
# So does one on these, unless it is named for a kind of device.
_MAY_SWITCH_LOADS = {"fan", "light", "cover", "water_heater", "siren", *_SENSES}
_NOT_A_LAMP = {*_CONFIGURED, *_SENSES, "fan", "cover", "switch.outlet", "device_tracker", "sensor.humidity"}
_LED_OF_A_LIGHT = {("light", "led"), ("lamp", "led")}
_OPENINGS = {"door", "window", "opening", "lock"}


def is_general(words: Words) -> bool:
    """Say whether some words could be said of any such thing: "lock", "inside temperature"."""
    return _GENERAL.issuperset(words)


def device_nouns(thing: Thing) -> Words:
    """Return what people call a device whose name doesn't say: a DS920 is "the NAS"."""
    last = stems(thing.device_name or "")[-1:]
    return _DEVICE_NOUNS.get(thing.platform or "") or (_DEVICE_NOUNS.get(last[0], ()) if last else ())


def is_lesser_part(thing: Thing) -> bool:
    """Say whether an entity does something other than work its device, as a Shutdown button or an oven's light does."""
    is_control = thing.domain == "button" or (thing.domain in _CONTROLS and thing.apart is not None)
    if not (is_control and thing.device_name and thing.own_name):
        return False
    return not all(word.isdigit() or (word,) in _MAIN_PARTS for word in stems(thing.own_name))


def phrases_in(*names: str | None) -> set[Words]:
    """Return each word and each pair of words in some names."""
    found: set[Words] = set()
    for words in (_words(name) for name in names if name):
        found.update(zip(words), pairwise(words))
    return found


def _words(name: str) -> Words:
    """Stem a name word by word. Each entity's is read at start-up, and its words are far likelier to be cached."""
    return tuple(chain.from_iterable(map(stems, name.split())))


def signs_of(thing: Thing) -> set[str]:
    """Return what an entity shows about its device."""
    if thing.secondary and thing.domain not in {"sensor", "binary_sensor", "device_tracker"}:
        return set()  # A switch that configures a thermometer doesn't make it a relay.
    own = phrases_in(thing.own_name)
    signs = {thing.domain, f"{thing.domain}.{thing.device_class}"}
    signs.update(_VEHICLE_PART + " ".join(part) for part in own & _VEHICLE_PARTS)
    return signs | {_MACHINE} if own & _COMPUTER_PARTS and thing.domain == "sensor" else signs


def why_apart(thing: Thing, device: Set[str]) -> Apart | None:
    """Judge an entity, given the signs of its whole device. Duplicates are found separately."""
    if _is_of_a_vehicle(thing, device):
        return Apart.VEHICLE
    if thing.domain == "media_player":
        is_voice = "assist_satellite" in device or {("assistant", "voice"), ("satellite",)} & phrases_in(thing.brand)
        return Apart.SATELLITE if is_voice else Apart.APPLIANCE if "camera" in device else None
    if _is_setting(thing, device):
        return Apart.SETTING
    return Apart.APPLIANCE if _is_in_an_appliance(thing, device) else None


def _is_of_a_vehicle(thing: Thing, device: Set[str]) -> bool:
    if thing.device_class in {"garage", "garage_door", "gate"} or thing.platform == "mobile_app":
        return False
    parts = sum(sign.startswith(_VEHICLE_PART) for sign in device)
    moves = len(_MOVES & device)
    if parts + moves >= 3 and parts:
        return True
    if parts or moves or "climate" in device:
        is_made_so = bool(parts or moves) and _VEHICLE_MAKERS & phrases_in(thing.brand)
        if is_made_so or thing.platform in _VEHICLE_INTEGRATIONS:
            return True
    is_like_the_house = thing.domain in {"lock", "cover", "climate"} or thing.device_class in {
        "temperature",
        *_OPENINGS,
    }
    if not is_like_the_house:
        return False
    if not device and thing.platform in _VEHICLE_INTEGRATIONS:
        return True
    named = phrases_in(thing.name, thing.device_name)
    return bool(named & _VEHICLE_NAMES) and not named & _VEHICLE_PLACES


def _is_setting(thing: Thing, device: Set[str]) -> bool:
    domain = thing.domain
    if domain == "input_boolean":
        # A helper gives no light and no heat, whatever it is called.
        return bool(split_kinds(_words(thing.name))[0])
    if domain == "binary_sensor":
        # A radiator valve only guesses at an open window, from a fall in temperature.
        return thing.device_class == "window" and "climate" in device
    if domain not in {"switch", "light", "lock", "siren", "fan"}:
        return False
    if thing.secondary:
        return True
    named = phrases_in(thing.own_name or thing.name)
    if domain == "lock":
        return bool(named & _LOCK_SETTINGS)
    if domain not in {"switch", "light"} or thing.device_class == "outlet":
        return False
    if named & _INDICATORS or thing.platform in _SETTING_INTEGRATIONS or _is_bare_indicator(thing, device):
        return True
    if domain == "light":
        return "assist_satellite" in device
    if named & _SETTINGS:
        return True
    if not thing.own_name or named & _LOADS:
        return False
    # A ceiling fan's light may be a switch, and so may the second channel of a relay.
    is_a_load = bool(split_kinds(_words(thing.own_name))[0])
    return not device.isdisjoint(_CONFIGURED) or not (is_a_load or device.isdisjoint(_MAY_SWITCH_LOADS))


def _is_bare_indicator(thing: Thing, device: Set[str]) -> bool:
    """Spot the LED or the backlight of a device that is no lamp."""
    own = content(_words(thing.own_name))
    is_no_lamp = not device.isdisjoint(_NOT_A_LAMP) or (thing.domain == "switch" and "light" in device)
    if is_no_lamp and (own in _BARE_INDICATORS or thing.own_name.casefold().endswith(" led")):
        return True
    words = _words(thing.name)
    if thing.domain == "switch" and (thing.own_name.casefold() == "led" or words[-2:] in _LED_OF_A_LIGHT):
        return True
    ends_so = words[-1:] in _BARE_INDICATORS or words[-2:] in _BARE_INDICATORS
    return ends_so and bool(phrases_in(thing.name) & _INDICATOR_HOSTS)


def _is_in_an_appliance(thing: Thing, device: Set[str]) -> bool:
    domain, device_class = thing.domain, thing.device_class
    if domain == "sensor" and device_class in {"temperature", "humidity"}:
        return _is_inner_gauge(thing, device)
    if domain in {"lock", "climate"} or (domain in {"binary_sensor", "cover"} and device_class in _OPENINGS):
        return _is_appliance(thing, device) and not phrases_in(thing.name) & _OF_THE_HOUSE
    if domain in {"light", "fan", "switch"} and device_class != "outlet":
        # A lamp that is only named for a machine, such as Computer lamp, is not inside it.
        is_part = bool(thing.own_name) and len({each.partition(".")[0] for each in device}) > 1
        is_machine = _is_machine(thing, device) or (is_part and _names_an_appliance(thing.device_name, thing.brand))
        return is_machine and not phrases_in(thing.name, thing.device_name) & _ROOM_LIGHTS
    return False


def _is_inner_gauge(thing: Thing, device: Set[str]) -> bool:
    if thing.secondary or phrases_in(thing.own_name or thing.name) & _MACHINE_PARTS:
        return True
    # A leak sensor is named for the machine that it lies beside.
    if _is_appliance(thing, device) and "binary_sensor.moisture" not in device:
        return True
    # A relay or a plug measures its own heat.
    is_relay = not device.isdisjoint(_SWITCHES_LOAD) and not device.isdisjoint(_METERS_LOAD)
    return bool(thing.own_name) and device.isdisjoint(_MEASURES_AIR) and (is_relay or not device.isdisjoint(_WORKS))


def _is_appliance(thing: Thing, device: Set[str]) -> bool:
    return _is_machine(thing, device) or _names_an_appliance(thing.name, thing.device_name)


def _is_machine(thing: Thing, device: Set[str]) -> bool:
    # A home-made sensor of the air may also report its free memory.
    computes = not device.isdisjoint(_COMPUTES) and device.isdisjoint(_MEASURES_AIR) and thing.platform != "esphome"
    return computes or thing.platform in _MACHINE_INTEGRATIONS


def _names_an_appliance(*names: str | None) -> bool:
    for found in map(phrases_in, names):
        rooms = {pair[:1] for pair in found if pair[1:] in _ROOM_WORDS}
        if found & APPLIANCES - rooms and not found & _AIR_MACHINES:
            return True
    return False
