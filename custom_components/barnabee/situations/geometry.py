"""The little plane geometry that a floor plan needs."""

from collections.abc import Iterator
from math import cos, dist, radians, sin

type Corner = tuple[float, float]
type Polygon = tuple[Corner, ...]
type Box = tuple[float, float, float, float]
"""Left, bottom, right and top."""

_WALL = 0.05  # The thickest wall, as a share of the shorter of two edges.
_ARC_STEPS = 8
_RAY_STEPS = 10
POINTS_OF_A_VIEW = (_ARC_STEPS + 1) * _RAY_STEPS


def box_around(polygon: Polygon) -> Box:
    """Return a box that holds a polygon and its walls."""
    xs, ys = zip(*polygon, strict=True)
    wall = _WALL * dist((min(xs), min(ys)), (max(xs), max(ys)))
    return min(xs) - wall, min(ys) - wall, max(xs) + wall, max(ys) + wall


def boxes_meet(one: Box, other: Box) -> bool:
    """Say whether two boxes overlap."""
    return one[0] <= other[2] and other[0] <= one[2] and one[1] <= other[3] and other[1] <= one[3]


def contains(polygon: Polygon, point: Corner) -> bool:
    """Say whether a point is inside a polygon, by counting the edges that a ray from it crosses."""
    x, y = point
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in _edges(polygon)
    )
    return crossings % 2 == 1


def share_wall(one: Polygon, other: Polygon) -> bool:
    """Say whether two polygons have edges that run along each other. Meeting at a corner is not enough."""
    return any(_alongside(*edge, *facing) for edge in _edges(one) for facing in _edges(other))


def field_of_view(position: Corner, direction: float, angle: float, reach: float) -> Polygon:
    """Return the sector that a camera sees, with the camera as its first corner."""
    bearings = (radians(direction + angle * (step / _ARC_STEPS - 0.5)) for step in range(_ARC_STEPS + 1))
    x, y = position
    return (position, *((round(x + reach * cos(b), 3), round(y + reach * sin(b), 3)) for b in bearings))


def overlap(view: Polygon, polygon: Polygon) -> bool:
    """Say whether a field of view reaches into a polygon, by sampling along its rays."""
    if not view:
        return False
    (x, y), *arc = view
    shares = [step / _RAY_STEPS for step in range(1, _RAY_STEPS + 1)]
    return any(contains(polygon, (x + (ax - x) * s, y + (ay - y) * s)) for ax, ay in arc for s in shares)


def _edges(polygon: Polygon) -> Iterator[tuple[Corner, Corner]]:
    return zip(polygon, polygon[1:] + polygon[:1], strict=True)


def _alongside(a: Corner, b: Corner, c: Corner, d: Corner) -> bool:
    length = dist(a, b)
    if not (slack := _WALL * min(length, dist(c, d))):
        return False
    ux, uy = (b[0] - a[0]) / length, (b[1] - a[1]) / length
    along = [(x - a[0]) * ux + (y - a[1]) * uy for x, y in (c, d)]
    across = [abs((x - a[0]) * uy - (y - a[1]) * ux) for x, y in (c, d)]
    return max(across) <= slack and min(length, max(along)) - max(0, min(along)) > 2 * slack
