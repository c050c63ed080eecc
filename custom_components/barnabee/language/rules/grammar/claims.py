"""Make a fact of a subject and what is said of it. What "goes off" or "is empty" means depends on the subject."""

from dataclasses import replace

from ...names.kinds import phrases, split_kinds
from .. import tree
from ..ground.facts import SIGN_CLASSES
from ..ground.phrase import DETECTS, THINGS, Phrase, phrase_of, topic
from ..ground.sensors import SENSOR_WORDS, bare
from ..ground.weather import FEELINGS
from ..tree import HERE, Fact, Noun, Quantity, Sign, Status
from .nouns import placed, without
from .said import ANYWHERE, HOUSE, IT, THEM, Bounds, Predicate
from .words import Passage

_SIGNS = {kind: sign for sign, kind in SIGN_CLASSES.items()}
_AROUND_SIGNS = SENSOR_WORDS | {phrase[0] for phrase in phrases(THINGS["sign_words"])}
_SEEN = ("detected", "triggered", "goes off", "on", "running", "wet", "occupied", "high")
_UNSEEN = ("clear", "stopped", "finished", "off", "dry", "empty")
_INDOORS = (HOUSE.name, "inside", "indoors")
_OF_A_DOOR = (Status.OPEN, Status.CLOSED, Status.LOCKED, Status.UNLOCKED)
_SOUNDERS = phrases(THINGS["sounders"])
_MEASURE_OF_UNIT = {"%": "humidity", "lx": "brightness", "W": "power", "kW": "power", "ppm": "CO2", "dB": "noise"}
_MEASURE_OF_UNIT |= dict.fromkeys(("mph", "km/h", "m/s", "kn"), "wind speed")
# A reading of one of these kinds that "reaches" a lower number than this is falling.
_LOW = {"battery": 50, "illuminance": 500, "moisture": 35}


def fact_of(noun: Noun, predicate: Predicate, passage: Passage) -> Fact | None:
    """Return the fact, or None if this can't be said of such a thing."""
    if (subject := placed(noun, predicate.where)) is None:
        return None
    if subject in (IT, THEM):
        subject = Noun()
    if predicate.every or (predicate.negated and subject.quantity is Quantity.ANY and predicate.word in Status):
        subject = replace(subject, quantity=Quantity.EVERY)  # If any door is not locked, not all of them are.
    if predicate.bounds and predicate.than:
        pair = (gauge_of(subject, predicate.bounds), gauge_of(predicate.than, predicate.bounds))
        bounds = predicate.bounds
        higher, lower = pair if bounds.above is not None else pair[::-1]
        found: Fact | None = Fact(
            tree.Comparison(higher, lower, bounds.above or bounds.below or 0, bounds.unit, bounds.inclusive)
        )
    elif predicate.bounds and predicate.change:
        found = Fact(
            tree.Change(gauge_of(subject, predicate.bounds), predicate.change, predicate.within, predicate.bounds.unit)
        )
    elif predicate.word == "pressed" and predicate.option:
        found = Fact(tree.Press(widened(subject), tree.Stroke(predicate.option))) if subject.name else None
    elif predicate.bounds:
        found = _measured(subject, predicate.bounds, predicate.word)
    elif predicate.option:
        found = Fact(tree.Option(widened(subject), predicate.option)) if subject.name else None
    else:
        found = _sensed(subject, predicate.word, passage) or _of_a_thing(subject, predicate.word, passage)
    if found is None:
        return None
    found = replace(found, happens=predicate.happens, held=predicate.held, by=predicate.by)
    found = replace(
        found, in_total=predicate.in_total, times=predicate.times, within=predicate.within * bool(predicate.times)
    )
    return tree.opposite(found) if predicate.negated else found


def widened(noun: Noun, quantity: Quantity = Quantity.ANY) -> Noun:
    """Turn "anywhere" into a quantity."""
    if noun.place != ANYWHERE:
        return noun
    if phrase_of(noun).measure and noun.quantity is Quantity.THE and not phrase_of(noun).plural:
        return replace(noun, name=f"{HOUSE.name} {noun.name}", place="")
    return replace(noun, place="", quantity=quantity if noun.quantity is Quantity.THE else noun.quantity)


def gauge_of(noun: Noun, bounds: Bounds) -> Noun:
    """Put what is measured into the name: "the freezer", that is "warmer than" something, is its temperature."""
    measure = bounds.measure
    if not noun.name or noun.name in ("room", "rooms"):
        measure = measure or _MEASURE_OF_UNIT.get(bounds.unit, "temperature")
        noun = replace(noun, name="")
    elif noun.name == "outside":
        measure = measure or _MEASURE_OF_UNIT.get(bounds.unit, "temperature")
    if measure and not phrase_of(noun).measure:
        noun = replace(noun, name=f"{noun.name} {measure}".strip())
    return widened(noun)


def _measured(noun: Noun, bounds: Bounds, word: str) -> Fact | None:
    if sign_of(noun) in (Sign.MOTION, Sign.PRESENCE):
        return None
    gauge = gauge_of(noun, bounds)
    above, below = bounds.above, bounds.below
    if word == "reaches" and above is not None and above < _LOW.get(phrase_of(gauge).measure, 0.001):
        above, below = None, above
    return Fact(tree.Level(gauge, above, below, bounds.unit, bounds.inclusive), bounds.outside)


def source_of(noun: Noun) -> Noun:
    """Return where something is detected, without the words for it or for its sensor."""
    words = phrase_of(noun).words
    found = topic(words, DETECTS)
    kept = set(found[1] if found else words) - _AROUND_SIGNS
    name = without(noun.name, set(words) - kept)
    if name in ("room", "rooms"):
        return Noun(
            place=HERE, quantity=Quantity.THE if noun.quantity is Quantity.THE and name == "room" else Quantity.ANY
        )
    if noun.place == ANYWHERE or name in _INDOORS or noun.name.endswith(_INDOORS[1:]):
        return Noun("" if name in _INDOORS else name, quantity=Quantity.ANY, besides=noun.besides)
    return Noun(name, noun.place, besides=noun.besides)


def sign_of(noun: Noun) -> Sign | None:
    """Return what a noun names, if it is something that is detected."""
    return _SIGNS.get(phrase_of(noun).detects or "")


def _sensed(noun: Noun, word: str, passage: Passage) -> Fact | None:
    """Read what is said of a sensor, a room, the house or the daylight."""
    phrase = phrase_of(noun)
    is_room = passage.is_place(noun.name) or noun.name in ("room", "rooms") or (bool(noun.place) and not noun.name)
    if phrase.detects == "doorbell" and word in ("pressed", "triggered", "goes off", "detected"):
        return Fact(tree.Press(widened(noun)))
    if bare(phrase.words) == ("rain",) != phrase.words and word in (*_SEEN, *_UNSEEN):
        return Fact(tree.Weather(tree.Sky.RAIN), word in _UNSEEN)
    is_a_lamp = word in ("on", "off") and phrase.words[-1:] == ("flood",)
    if (sign := sign_of(noun)) and word in (*_SEEN, *_UNSEEN) and not is_a_lamp:
        return Fact(tree.Detection(sign, source_of(noun)), word in _UNSEEN)
    if word in ("dark", "light") and (is_room or noun.name in ("", "outside", HOUSE.name)):
        place = noun.name if passage.is_place(noun.name) and noun.name != "outside" else noun.place
        return Fact(tree.Darkness(HERE if noun.name == "room" else "" if place == ANYWHERE else place), word == "light")
    if word in ("empty", "occupied") and noun == HOUSE:
        return Fact(tree.Presence(tree.Group.ANYONE), word == "empty")
    if word in ("empty", "occupied", "in use", "clear") and is_room:
        room = Noun(place=noun.name) if passage.is_place(noun.name) else source_of(noun)
        return Fact(tree.Detection(Sign.MOTION if word == "clear" else Sign.PRESENCE, room), word in ("empty", "clear"))
    if word == "wet" and noun.name:
        return Fact(tree.Detection(Sign.WATER, source_of(noun)))
    return None


def _of_a_thing(noun: Noun, word: str, passage: Passage) -> Fact | None:
    phrase = phrase_of(noun)
    if word in ("pressed", "scanned"):
        return Fact((tree.Press if word == "pressed" else tree.Scan)(widened(noun))) if noun.name else None
    status = _status(phrase, word)
    if status is None or not (noun.name or status in FEELINGS or (status is Status.OFFLINE and phrase.every)):
        return None
    if not noun.name:
        noun = Noun("device", noun.place, Quantity.ANY) if phrase.every else replace(noun, name="air")
    if passage.is_place(noun.name) and status not in FEELINGS and not split_kinds(phrase.words)[0]:
        if status not in _OF_A_DOOR or not passage.makes_sense((*phrase.words, "door")):
            return None
        noun = replace(noun, name=f"{noun.name} door")
    return Fact(tree.Is(widened(noun), status), word in ("online", "unplugged"))


def _status(phrase: Phrase, word: str) -> Status | None:
    timer = phrase.words[-1:] == ("timer",)
    if word == "goes off" or (word == "low" and timer):
        return Status.TRIGGERED if phrase.words[-1:] in _SOUNDERS else Status.FINISHED if timer else Status.OFF
    if word == "offline" and phrase.measure == "battery":
        return Status.LOW
    word = {"online": "offline", "unplugged": "plugged in", "in use": "on", "detected": "triggered"}.get(word, word)
    return Status(word) if word in Status else None
