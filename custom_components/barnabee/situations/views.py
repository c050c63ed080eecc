"""Situations and the floor plan as plain data, for events, actions and the panel."""

from dataclasses import asdict
from typing import Any

from homeassistant.util import dt as dt_util

from .floor_plan import FloorPlan
from .pipeline.situation import Finding, Grade, Situation


def situation_data(situation: Situation, plan: FloorPlan) -> dict[str, Any]:
    """Return the fields that the event, `replay` and `recall` share."""
    areas = [zone for zone in situation.zones if zone in plan.zones and plan.zones[zone].area]
    assessment = situation.assessment
    return {
        "id": situation.id,
        "raised": _iso(situation.raised),
        "started": _iso(situation.started),
        "closed": None if situation.closed is None else _iso(situation.closed),
        "summary": situation.summary,
        "severity": situation.severity,
        "urgent": situation.grade is Grade.URGENT,
        "confidence": situation.confidence,
        "kind": str(situation.kind),
        "kinds": [str(kind) for kind in situation.kinds],
        "category": str(situation.kind.category),
        "tags": situation.tags,
        "zones": situation.zones,
        "areas": areas,
        "area": areas[0] if areas else None,
        "sensors": situation.sensors,
        "features": [_features(finding) for finding in situation.findings],
        "assessment": assessment
        and asdict(assessment) | {"tags": list(assessment.tags), "actions": list(assessment.actions)},
    }


def evidence_data(situation: Situation) -> list[dict[str, Any]]:
    """Return, for each finding, the readings that caused it and what was usual."""
    return [
        _features(finding)
        | {
            "name": finding.sensor.name,
            "since": _iso(finding.since),
            "readings": [
                {"at": _iso(at), "value": value, "low": low, "high": high} for at, value, low, high in finding.trace
            ],
            "ongoing": finding.ongoing and situation.closed is None,
            "routine": list(finding.routine),
        }
        for finding in situation.findings
    ]


def plan_data(plan: FloorPlan) -> dict[str, Any]:
    """Return the zones, and the sensors and cameras that the drawing places."""
    return {
        "zones": [asdict(zone) | {"adjacent": sorted(zone.adjacent)} for zone in plan.zones.values()],
        "sensors": [{"id": key, "zone": each.zone, "position": each.position} for key, each in plan.sensors.items()],
        "cameras": [{"id": key} | asdict(each) | {"sees": sorted(each.sees)} for key, each in plan.cameras.items()],
    }


def _features(finding: Finding) -> dict[str, Any]:
    sensor = finding.sensor
    return {
        "sensor": sensor.id,
        "type": sensor.type,
        "zone": sensor.zone,
        "kind": str(finding.kind),
        "count": finding.count,
        "value": finding.value,
        "unit": sensor.unit,
        "usual": finding.usual and list(finding.usual),
        "z": finding.z,
        "pattern": finding.pattern and str(finding.pattern),
        "lasted": round(finding.lasted) or None,
        "usually_lasts": finding.usually_lasts and round(finding.usually_lasts),
    }


def _iso(at: float) -> str:
    return dt_util.as_local(dt_util.utc_from_timestamp(at)).isoformat()
