"""Decode an MQTT message or a line of a log into readings."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..floor_plan import FloorPlan
from ..pipeline.readings import TYPES, Reading, Role, Sensor
from .envelope import MAX_NAME, Envelope, flatten, is_envelope, parse, validate
from .labels import Label, feels_weather, field_label, is_actuator, is_switched, sensor_label, unit_named
from .sites import site_named
from .values import VALUE_FIELDS, BadMessage, is_doubtful, read_number, read_state, split_number
from .zwave import read_zwave

NOTIFICATIONS = "hassevents/notifications"
OFFICE = "office/+/+/+/+/+"
_CACHED_SENSORS = 4096
_OFFICE_LEVELS = ("site_id", "floor", "zone_id", "sensor_type", "sensor_id")

type _Source = tuple[str, str | None, str]
"""A sender's name, its room, and its site and floor."""


class Decoder:
    """Knows the floor plan and the home's unit of temperature, which a message may leave out.

    With `log_only`, a message that fails validation still gives what can be made out of it.
    """

    def __init__(self, plan: FloorPlan, temperature_unit: str, *, log_only: bool = False) -> None:
        self.plan = plan
        self._temperature_unit = temperature_unit
        self._log_only = log_only
        self._sensors: dict[tuple[str | None, ...], Sensor] = {}
        self._measuring: dict[tuple[str | None, ...], str] = {}

    def message(self, topic: str, payload: bytes, at: float, *, retained: bool) -> tuple[list[Reading], str | None]:
        """Return a message's readings, and what is wrong with it."""
        try:
            data = parse(payload, bare=True)
            levels = topic.split("/")
            if len(levels) == len(_OFFICE_LEVELS) + 1 and levels[0] == "office":
                given = data if isinstance(data, dict) and ("value" in data or "sensor_id" in data) else {"value": data}
                named = {key: value for key, value in given.items() if value is not None or key == "value"}
                data = dict(zip(_OFFICE_LEVELS, levels[1:], strict=True)) | named
            if topic == NOTIFICATIONS or (isinstance(data, dict) and is_envelope(data)):
                envelope, fault = validate(data)
                return self.readings(envelope, at, retained=retained, faulty=bool(fault)), fault
            return self._flat(topic, data, at, retained), None
        except BadMessage as err:
            return [], str(err)

    def readings(self, envelope: Envelope, at: float, *, retained: bool = False, faulty: bool = False) -> list[Reading]:
        """Return the readings in an envelope, its battery first."""
        name, value, unit = envelope.sensor_id, envelope.value, envelope.unit
        label = _envelope_label(name, envelope.sensor_type, numeric=isinstance(value, float))
        source = (name, envelope.zone_id, f"{envelope.site_id or ''}/{envelope.floor or ''}")
        fields: dict[str, Any] = {} if envelope.battery is None else {"battery": envelope.battery}
        own = [value]
        if isinstance(value, dict):
            fields |= flatten(value)
            unit = value["unit"] if isinstance(value.get("unit"), str) else unit
            main = _main_field(fields, label.type)
            own = [fields.pop(main)] if main else []
            label = field_label(main) if main and field_label(main).type else label
        readings = self._fields(source, fields, at, retained) if fields else []
        doubtful = envelope.quality is not None and is_doubtful(envelope.quality)
        for each in own:
            sensor, read = self._read(source, "", label, each, unit)
            readings.append(Reading(sensor, read, at, retained, bool(fields), doubtful))
        if not readings:
            raise BadMessage("the value holds no reading")
        if faulty and not self._log_only:
            # A faulty timestamp is no reason to keep quiet about smoke.
            return [each for each in readings if TYPES[each.sensor.type].role is Role.ALARM]
        return readings

    def _flat(self, topic: str, data: Any, at: float, retained: bool) -> list[Reading]:
        if len(topic) > MAX_NAME:
            raise BadMessage(f"the topic is longer than {MAX_NAME} characters")
        if isinstance(data, list):
            raise BadMessage("a list is no reading")
        given = data if isinstance(data, dict) else {}
        unit = next((given[key] for key in ("unit", "TempUnit") if isinstance(given.get(key), str)), None)
        if zwave := read_zwave(topic, data):
            node, path, label, value = zwave
            return [Reading(*self._read((node, None, ""), path, label, value, unit), at, retained)]
        if not isinstance(data, dict):
            label = Label("other") if is_switched(topic, "", data, ()) else field_label(topic, topic=True)
            return [Reading(*self._read((topic, None, ""), "", label, data, None), at, retained)]
        room = next((data[key] for key in ("zone_id", "zone", "room") if isinstance(data.get(key), str)), None)
        return self._fields((_sender(topic, data), room and room[:MAX_NAME], ""), flatten(data), at, retained, unit)

    def _fields(
        self, source: _Source, fields: Mapping[str, Any], at: float, retained: bool, unit: str | None = None
    ) -> list[Reading]:
        readings, sender = [], source[0]
        for path, raw in fields.items():
            # A field such as "state" says nothing of what it is the state of. The sender's name does.
            general = path.casefold() in VALUE_FIELDS and len(fields.keys() & VALUE_FIELDS) <= 1
            label = field_label(sender, topic=True) if general else field_label(path)
            if general and is_switched(sender, path.casefold(), raw, fields):
                continue
            if label.type == "leak" and feels_weather(sender):
                continue
            if label.type == "temperature" and is_actuator(f"{sender}/{path}"):
                continue  # A relay reports the temperature of its own chip.
            fitting = unit if general or label.type == "temperature" else None
            try:
                sensor, value = self._read(source, path, label, raw, fitting)
            except BadMessage:
                continue  # One odd field doesn't spoil the others.
            if sensor.type != "other":
                readings.append(Reading(sensor, value, at, retained, len(fields) > 1))
        return sorted(readings, key=lambda reading: reading.sensor.type != "battery")

    def _read(
        self, source: _Source, path: str, label: Label, raw: Any, unit: str | None
    ) -> tuple[Sensor, float | bool | None]:
        named, unit = label.type, unit or label.unit
        value: float | bool | None
        if (split := split_number(raw)) is None:
            sensor_type, value = read_state(label, raw)
        else:
            unit = unit or split[1]
            sensor_type, value = read_number(label, split[0], unit)
            if named and TYPES[named].role is Role.ALARM:
                # A sensor that has measured 40 has not become an alarm when it measures 1.
                series = (*source, path)
                if TYPES[sensor_type].role is not Role.ALARM:
                    _put(self._measuring, series, sensor_type)
                elif series in self._measuring:
                    sensor_type, value = self._measuring[series], split[0]
        key = (*source, path, sensor_type, unit)
        if (sensor := self._sensors.get(key)) is None:
            sensor = self._sensor(source, path, sensor_type, unit)
            _put(self._sensors, key, sensor)
        return sensor, value

    def _sensor(self, source: _Source, path: str, sensor_type: str, unit: str | None) -> Sensor:
        device, room, site = _printable(source[0]), _printable(source[1] or ""), source[2]
        sensor_id = f"{device}/{_printable(path)}" if path else device
        placed = self.plan.sensors.get(sensor_id) or self.plan.sensors.get(device)
        zone = (placed and placed.zone) or (self.plan.zone_id(room) if room else self.plan.zone_within(device))
        unit = unit_named(unit and _printable(unit[:16]))
        if sensor_type in ("temperature", "set_point") and unit not in ("°C", "°F", "K"):
            unit = self._temperature_unit
        elif sensor_type == "humidity":
            unit = "%"
        elif sensor_type == "battery" and unit not in (None, "%"):
            sensor_type = "other"
        origin = f"{site}/{room}/{device}"
        return Sensor(
            f"{origin}/{path}/{sensor_type}",
            sensor_id,
            sensor_type,
            spoken_name(sensor_id),
            origin,
            zone,
            unit,
            site=site_named(sensor_type, sensor_id, zone and self.plan.name(zone)),
            hub=device.partition("/")[0] if "/" in device else None,
        )


@lru_cache(maxsize=_CACHED_SENSORS)
def _envelope_label(name: str, stated: str | None, *, numeric: bool) -> Label:
    """Return what a sensor's stated type says, or else its name."""
    named = sensor_label(name)
    # A number of a stated type that we don't know is of that type, whatever its sensor is called.
    if not stated or not (sensor_label(stated).type or numeric):
        return Label("other") if is_actuator(f"{stated or ''}/{name}") else named
    label = sensor_label(stated)
    return Label("other") if label.type == "leak" and feels_weather(name) else label


def _main_field(fields: Mapping[str, Any], sensor_type: str | None) -> str | None:
    """Return the field of a value that is the sensor's own reading."""
    typed = (path for path in fields if sensor_type and field_label(path).type == sensor_type)
    untyped = [path for path in fields if field_label(path).type is None]
    general = (path for path in VALUE_FIELDS if path in fields)
    return next(general, None) or next(typed, None) or (untyped[0] if len(untyped) == 1 else None)


def _sender(topic: str, data: Mapping[str, Any]) -> str:
    """Name who sent a message. rtl_433 sends every device that it hears to one topic."""
    if isinstance(data.get("model"), str) and ("id" in data or "channel" in data):
        parts = (str(data[key]) for key in ("model", "channel", "id") if key in data)
        return f"{topic}/{'-'.join(parts)[:MAX_NAME]}"
    return topic


def _put[T](cache: dict[tuple[str | None, ...], T], key: tuple[str | None, ...], value: T) -> None:
    if len(cache) >= _CACHED_SENSORS:
        cache.clear()
    cache[key] = value


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(filter(str.isprintable, text))


def spoken_name(sensor_id: str) -> str:
    """Make an id fit to be said: the last levels of a topic, or an entity id without its domain."""
    words = " ".join(sensor_id.removeprefix("binary_").removeprefix("sensor.").split("/")[-2:])
    return " ".join(words.replace("_", " ").replace(".", " ").split()) or "a sensor"
