"""Which detections are right, by COCO's rules."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from leafscout_core.boxes import Boxes, box_centres
from leafscout_core.datasets.dataset import Sample
from leafscout_core.detections import Detections

MATCH_IOU = 0.5
FALSE_ALARM, IGNORED = -1, -2

Rows = NDArray[np.intp]
Shares = NDArray[np.float64]


def match(sample: Sample, found: Detections) -> NDArray[np.int64]:
    """For each detection, the row of the label that it found, or FALSE_ALARM or IGNORED.

    As in COCO, the most confident detection chooses first, so dropping weak ones changes no other match.
    """
    return next(match_at(sample, found, [MATCH_IOU]))


def match_at(sample: Sample, found: Detections, least_ious: Iterable[float]) -> Iterator[NDArray[np.int64]]:
    """`match` at each of these thresholds, none of which may be below `MATCH_IOU`."""
    rows, labels, iou, covered = overlaps(found.boxes, sample.boxes)
    same_class, ignored = found.class_ids[rows] == sample.class_ids[labels], sample.ignored[labels]
    for least in least_ious:
        outcomes = np.full(len(found), FALSE_ALARM)
        outcomes[rows[same_class & ignored & (covered >= least)]] = IGNORED
        assign(rows, labels, iou * (same_class & ~ignored), outcomes, least)
        yield outcomes


def overlaps(found: Boxes, labelled: Boxes) -> tuple[Rows, Rows, Shares, Shares]:
    """The pairs that could match: each one's detection, label, IoU and covered share of the detection.

    A box that lies half inside another has its centre there, so a dense photo needs few pairs.
    """
    centres, middles = box_centres(found).T
    by_centre = np.argsort(centres)
    first = centres[by_centre].searchsorted(labelled[:, 0])
    counts = centres[by_centre].searchsorted(labelled[:, 2], "right") - first
    labels = np.repeat(np.arange(len(labelled)), counts)
    rows = by_centre[np.arange(len(labels)) + np.repeat(first + counts - counts.cumsum(), counts)]
    inside = (labelled[labels, 1] <= middles[rows]) & (middles[rows] <= labelled[labels, 3])
    rows, labels = rows[inside], labels[inside]
    one, other = found[rows].astype(np.float64), labelled[labels].astype(np.float64)
    meeting = np.hstack([np.maximum(one, other)[:, :2], np.minimum(one, other)[:, 2:]])
    shared, areas, labelled_areas = (
        (boxes[:, 2:] - boxes[:, :2]).clip(min=0).prod(axis=1) for boxes in (meeting, one, other)
    )
    areas = areas.clip(min=1e-12)
    return rows, labels, shared / (areas + labelled_areas - shared), shared / areas


def assign(
    rows: Rows, labels: Rows, iou: Shares, outcomes: NDArray[np.int64], least: float = MATCH_IOU
) -> None:
    """Each detection in turn takes the free label that it overlaps most."""
    close = np.flatnonzero(iou >= least)
    close = close[np.lexsort((-labels[close], -iou[close], rows[close]))]
    taken = set()
    for row, label in zip(rows[close].tolist(), labels[close].tolist(), strict=True):
        if outcomes[row] < 0 and label not in taken:
            outcomes[row] = label
            taken.add(label)
