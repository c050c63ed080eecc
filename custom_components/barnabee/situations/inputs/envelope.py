"""The shapes of a message, and the limits on it."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any

from homeassistant.util.json import json_loads
from pydantic import AliasChoices, BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from .values import BadMessage

MAX_PAYLOAD = 16_384
MAX_DEPTH = 5
MAX_FIELDS = 100
MAX_NAME = 128
_NOT_READINGS = frozenset(("unit", "units", "quality", "room", "zone", "zone_id", "floor", "site_id"))

type _Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]
type _Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME)]


class Envelope(BaseModel):
    """A message that names its sensor: `{sensor, value, room}`, or the longer form of the office topics."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    sensor_id: _Name = Field(validation_alias=AliasChoices("sensor_id", "sensor"))
    value: bool | float | str | dict[str, Any] | None
    sensor_type: _Label | None = None
    zone_id: _Label | None = Field(default=None, validation_alias=AliasChoices("zone_id", "room"))
    site_id: _Label | None = None
    floor: _Label | None = None
    ts: datetime | None = None
    unit: Annotated[str, StringConstraints(max_length=16)] | None = None
    quality: int | float | str | None = None
    battery: int | float | str | None = None


def parse(payload: bytes | str, *, bare: bool = False) -> Any:
    """Parse JSON within the limits. With `bare`, a short word such as ON is a string."""
    if len(payload) > MAX_PAYLOAD:
        raise BadMessage(f"it is larger than {MAX_PAYLOAD} bytes")
    try:
        return json_loads(payload)
    except ValueError:
        if bare and isinstance(payload, bytes):
            text = payload.decode("utf-8-sig", errors="replace").strip()
            if text[:1] in ("{", "[") and payload.startswith(b"\xef\xbb\xbf"):
                return parse(text)
            if 0 < len(text) <= MAX_NAME and text[0] not in '{["' and text.isprintable() and "\ufffd" not in text:
                return text
        raise BadMessage("it is not valid JSON") from None


def validate(data: Any) -> tuple[Envelope, str | None]:
    """Check a message that should name its sensor. If only optional fields are wrong, return the rest, and why."""
    if not isinstance(data, dict):
        raise BadMessage("it is not a JSON object")
    try:
        return Envelope.model_validate(data), None
    except ValidationError as err:
        errors = err.errors(include_input=False, include_url=False)
    wrong = [error["loc"][0] if error["loc"] else "a field" for error in errors]
    fault = f"{wrong[0]}: {errors[0]['msg']}"
    try:
        return Envelope.model_validate({key: value for key, value in data.items() if key not in wrong}), fault
    except ValidationError:
        raise BadMessage(fault) from None


def is_envelope(data: dict[str, Any]) -> bool:
    """Tell a message that names its sensor, well or badly, from flat JSON."""
    if "value" in data:
        return "sensor" in data or "sensor_id" in data or "room" in data
    return "sensor_type" in data or ("sensor" in data and len(data.keys() - {"room", "ts"}) == 1)


def flatten(data: dict[str, Any]) -> dict[str, Any]:
    """Return each value in an object by its dotted path, within the limits."""
    fields: dict[str, Any] = {}
    for path, value in _leaves(data, ()):
        fields[".".join(path)[-MAX_NAME:]] = value
        if len(fields) > MAX_FIELDS:
            raise BadMessage(f"it has more than {MAX_FIELDS} fields")
    return fields


def _leaves(data: dict[str, Any], path: tuple[str, ...], depth: int = 1) -> Iterator[tuple[tuple[str, ...], Any]]:
    if depth > MAX_DEPTH:
        raise BadMessage(f"it is nested more than {MAX_DEPTH} deep")
    for key, value in data.items():
        deeper = (*path, key) if key else path
        if isinstance(value, dict):
            yield from _leaves(value, deeper, depth + 1)
        elif deeper and not isinstance(value, list) and key.casefold() not in _NOT_READINGS:
            yield deeper, value
