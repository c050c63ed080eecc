"""Where the home is, its time zone and its units."""

import re
from functools import cache
from importlib.resources import files

from homeassistant.generated.currencies import ACTIVE_CURRENCIES

from ..document.wording import fold
from .statements import Aside, Doubt, Fact, Place, Setting, Zones
from .words import entries, look_up, table, words

_NUMBER = r"([-+]?\d{1,3}(?:[.,]\d+)?) ?°? ?"
_PRECISE = r"([-+]?\d{1,3}[.,]\d{2,}) ?°? ?"
_PAIR = re.compile(
    rf"(?<![\w.])(?:lat\w*:? )?{_PRECISE}([NS]\b)?(?:[,;/]| and)? ?(?:lon\w*:? )?{_PRECISE}([EW]\b)?", re.I
)
_ZONE_ID = re.compile(r"\b[A-Za-z]+(?:/[A-Za-z_-]+(?: [A-Z][a-z]+)?){1,2}")
_ZONE_FILLER = re.compile(r"\b(?:the|time ?zone|time|zone|standard|daylight|summer|mean|us|usa)\b")
_METRIC = re.compile(r"\b(?:metric|celsius|centigrade|si)\b|(?:°|^|degrees )c\b", re.I)
_CUSTOMARY = re.compile(r"\b(?:imperial|fahrenheit|customary|us units|american units)\b|(?:°|^|degrees )f\b|^us$", re.I)

_WE = r"(?:we(?:'re| are)?|i(?:'m| am)?|(?:our|the|my|this) (?:home|house|flat|apartment|place|family)(?: is|'s)?|it's)"
_SAYS_PLACE = re.compile(
    rf"(?:{_WE} )?(?:(?:live|lives|living|located|based|situated) )?(?:in an? [\w -]{{1,40}}? )?(?:in|at|near) "
    r"((?-i:[A-Z0-9]).*)|(?:our|my|the) (?:address|location) is (.+)"
    r"|(?:we|i) live in ((?!an? |the ).+)",
    re.I,
)
_SAYS_ZONE = re.compile(
    rf"(?:(?:our|the|my) )?time ?zone(?: here)?(?: is| should be)? (.+)"
    rf"|(?:{_WE} )?(?:(?:on|in|use|keep|follow) )?(.{{2,40}} time(?: ?zone)?|\w+/[\w/]+)",
    re.I,
)
_SAYS_NAME = re.compile(
    r"(?:(?:our|the|my) (?:home|house)(?: is (?:called|named)|'s name is)|we call (?:our|the) (?:home|house)) (.+)",
    re.I,
)


def read_labelled(key: str, value: str) -> list[Fact]:
    """Read the value of a label such as "Time zone"."""
    match key:
        case "location_name":
            return [Setting(key, value.strip('" '))]
        case "place" | "coordinates":
            return _place(value, coordinates_due=key == "coordinates")
        case "country":
            code = country_of(value)
            return [Setting(key, code) if code else Doubt(f'Which country is "{value}"? Give its name in English.')]
        case "latitude" | "longitude":
            number = re.fullmatch(rf"{_NUMBER}([NSEW])?", value, re.I)
            return [_coordinate(key, number[1], number[2])] if number else _place(value, coordinates_due=True)
        case "elevation":
            if height := re.match(r"(?:about )?(-?\d{1,5}) ?(?:(m\b|met)|f)", value.replace(",", ""), re.I):
                return [Setting(key, round(int(height[1]) * (1 if height[2] else 0.3048)))]
            return [Doubt("How high is the home? Give a number with its unit, such as 45 m or 150 ft.")]
        case "time_zone":
            return [_zone(value) or Doubt(f'Which time zone is "{value}"? Write its name, such as Europe/London.')]
        case "unit_system":
            return [_units(value) or Doubt("Should Home Assistant use metric or US customary units? Name one of them.")]
        case "currency":
            codes = [word for word in re.findall(r"\b[A-Z]{3}\b", value.upper()) if word in ACTIVE_CURRENCIES]
            return [Setting(key, codes[0]) if codes else Doubt("Which currency is that? Give its code, such as EUR.")]
    return [Aside("There is nothing to set up for this.")]


def read_sentence(text: str) -> list[Fact]:
    """Read a clause such as "we live in Bristol". Return nothing if it is no such clause."""
    found = fold(text).split()
    if words("units_filler").issuperset(found) and (units := _units(text)):
        return [units]
    if said := _SAYS_ZONE.fullmatch(text):
        if said[1]:
            return read_labelled("time_zone", said[1])
        if zone := _zone(said[2]):
            return [zone]
    if said := _SAYS_NAME.fullmatch(text):
        return read_labelled("location_name", said[1])
    if (said := _SAYS_PLACE.fullmatch(text)) and not re.match("in|at|near", text, re.I):
        return _place(said[1] or said[2] or said[3], coordinates_due=False)
    if _PAIR.search(text) and len(fold(_PAIR.sub("", text)).split()) <= 5:
        return _place(_PAIR.search(text)[0], coordinates_due=True)  # type: ignore[index]
    return []


def country_of(place: str) -> str | None:
    """Return the code of the country that a place ends with, if that is plain."""
    found = [word for word in fold(place).split() if not any(c.isdigit() for c in word)]
    for start in range(max(0, len(found) - 4), len(found)):
        ending = " ".join(found[start:])
        if code := look_up("regions", ending) or look_up("countries", ending) or _countries().get(ending):
            return str(code)
    return None


def _place(text: str, *, coordinates_due: bool) -> list[Fact]:
    facts: list[Fact] = []
    if pair := _PAIR.search(text):
        facts += [_coordinate("latitude", pair[1], pair[2]), _coordinate("longitude", pair[3], pair[4])]
        if doubts := [fact for fact in facts if isinstance(fact, Doubt)]:
            return [doubts[0]]
        text = _PAIR.sub("", text)
    elif coordinates_due:
        return [Doubt("What are the coordinates? Write them as decimal degrees, such as 51.4545, -2.5879.")]
    place: list[str] = []
    for part in re.split(r"[,()]", text):
        clause = re.sub(r"^(?:(?:and|which is|so|at)\b\s*)+", "", part.strip())
        other = read_sentence(clause) if place and clause else []
        facts += other
        place += [clause] if fold(clause) and not other else []
    return [*facts, Place(", ".join(place))] if place and not coordinates_due else facts


def _coordinate(key: str, number: str, side: str | None) -> Fact:
    value = float(number.replace(",", "."))
    value = -abs(value) if side and side.upper() in "SW" else value
    limit = 90 if key == "latitude" else 180
    return Setting(key, value) if abs(value) <= limit else Doubt(f"A {key} runs from -{limit} to {limit}. Which is it?")


def _units(text: str) -> Fact | None:
    metric, customary = bool(_METRIC.search(text)), bool(_CUSTOMARY.search(text))
    return None if metric == customary else Setting("unit_system", "metric" if metric else "us_customary")


def _zone(text: str) -> Fact | None:
    zones = _zones()
    for written in _ZONE_ID.findall(text):
        if name := zones.get(fold(written)) or zones.get(fold(written.partition(" ")[0])):
            return Setting("time_zone", name)
    # An offset such as UTC+1 says nothing about summer time.
    for part in re.split(r"[(/,]", text):
        folded = " ".join(_ZONE_FILLER.sub("", fold(part)).split())
        if names := next((names for said, names in table("zones").items() if folded in entries(said)), None):
            return Zones(text, entries(names))
        if name := zones.get(folded):
            return Setting("time_zone", name)
    return None


@cache
def _zones() -> dict[str, str]:
    """Return each zone by its name, and by its city alone."""
    names = [name for name in files("tzdata").joinpath("zones").read_text(encoding="utf-8").split() if "/" in name]
    cities = {fold(row[2].rpartition("/")[2]): row[2] for row in _tzdata("zone.tab")}
    return cities | {fold(name): name for name in names}


@cache
def _countries() -> dict[str, str]:
    # Georgia is as often the American state.
    return {fold(name): code for code, name in _tzdata("iso3166.tab") if code != "GE"}


def _tzdata(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath("zoneinfo", name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
