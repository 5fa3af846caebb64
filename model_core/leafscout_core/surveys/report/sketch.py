"""A map of the plots with no background, so that a report fetches nothing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from leafscout_core.surveys.report.lines import Line

WIDTH = 720
_MOST_HEIGHT, _LEAST_HEIGHT = 420, 140
_MARGIN = 40
_METRES_PER_DEGREE = 111_195
_LEAST_METRES = 20  # a phone's GPS cannot tell nearer plots apart
_MOST_NAMES = 40
_NAME_LETTERS, _LETTER_WIDTH, _NAME_HEIGHT = 18, 6.5, 12


@dataclass(frozen=True)
class Dot:
    line: Line
    x: float
    y: float
    name: str = ""  # empty where there is no room
    drop: float = 0  # how far below the dot its name stands


@dataclass(frozen=True)
class Sketch:
    dots: list[Dot]
    height: float
    bar: float
    bar_metres: int
    latitude: float
    longitude: float
    width: int = WIDTH


def sketch(lines: Sequence[Line]) -> Sketch | None:
    """Earlier lines get their names first, and are drawn on top."""
    placed = [(line, line.plot.location) for line in lines if line.plot.location]
    if not placed:
        return None
    # East is measured from the first plot, which also holds across the date line.
    origin = placed[0][1]
    stretch = _METRES_PER_DEGREE * max(math.cos(math.radians(origin.latitude)), 0.01)
    easts = [((place.longitude - origin.longitude + 180) % 360 - 180) * stretch for _, place in placed]
    norths = [place.latitude * _METRES_PER_DEGREE for _, place in placed]
    wide, tall = (max(max(side) - min(side), _LEAST_METRES) for side in (easts, norths))
    middle_east, middle_north = ((max(side) + min(side)) / 2 for side in (easts, norths))
    scale = min((WIDTH - 6 * _MARGIN) / wide, (_MOST_HEIGHT - 2 * _MARGIN) / tall)
    height = max((max(norths) - min(norths)) * scale + 2 * _MARGIN, _LEAST_HEIGHT)

    dots: list[Dot] = []
    for (line, _), east, north in zip(placed, easts, norths, strict=True):
        x, y = WIDTH / 2 + (east - middle_east) * scale, height / 2 - (north - middle_north) * scale
        name = line.name if len(line.name) <= _NAME_LETTERS else f"…{line.name[1 - _NAME_LETTERS :]}"
        drops = (0, _NAME_HEIGHT, -_NAME_HEIGHT) if len(placed) <= _MOST_NAMES else ()
        choices = (Dot(line, x, y, name, drop) for drop in drops)
        free = (dot for dot in choices if not any(_names_overlap(dot, other) for other in dots))
        dots.append(next(free, Dot(line, x, y)))
    metres = _round_length(WIDTH / 4 / scale)
    longitude = (origin.longitude + middle_east / stretch + 180) % 360 - 180
    return Sketch(dots[::-1], height, metres * scale, metres, middle_north / _METRES_PER_DEGREE, longitude)


def _names_overlap(one: Dot, other: Dot) -> bool:
    left, right = sorted((one, other), key=lambda dot: dot.x)
    return (
        abs(one.y + one.drop - other.y - other.drop) < _NAME_HEIGHT
        and right.x - left.x < len(left.name) * _LETTER_WIDTH + 10
    )


def _round_length(most: float) -> int:
    power: int = 10 ** int(math.log10(most))
    return max(step * power for step in (1, 2, 5) if step * power <= most)
