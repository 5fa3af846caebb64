"""Joining a spotter's finds with a detector's, where both know a class."""

import numpy as np

from leafscout_core.boxes import box_areas, box_centres
from leafscout_core.detections import Detections

_GROUP = 3  # a box that holds this many spotted objects is drawn around a group
_CLOSE_UP = 3  # a box this many times as wide as a spot in it shows an object that is too large to spot


def join_parts(boxed: Detections, spotted: Detections, sure_score: float) -> Detections:
    """Each object once. Both are numbered by the model's classes, and different classes never interfere.

    Only what reaches `sure_score` drops anything, so raising the confidence never adds a detection.
    """
    keep_boxed, keep_spotted = np.ones(len(boxed), bool), np.ones(len(spotted), bool)
    x, y = box_centres(spotted.boxes).T
    by_x = np.argsort(x)
    sorted_x, spot_areas, areas = x[by_x], box_areas(spotted.boxes), box_areas(boxed.boxes)
    for row in np.flatnonzero((boxed.scores >= sure_score) & np.isin(boxed.class_ids, spotted.class_ids)):
        left, top, right, bottom = boxed.boxes[row]
        strip = by_x[slice(*sorted_x.searchsorted([left, right]))]
        inside = strip[
            (y[strip] >= top) & (y[strip] <= bottom) & (spotted.class_ids[strip] == boxed.class_ids[row])
        ]
        sure = inside[spotted.scores[inside] >= sure_score]
        if len(sure) >= _GROUP or (areas[row] < _CLOSE_UP**2 * spot_areas[sure]).any():
            keep_boxed[row] = False
        else:
            keep_spotted[inside] = False
    return Detections.join([boxed.select(keep_boxed), spotted.select(keep_spotted)])
