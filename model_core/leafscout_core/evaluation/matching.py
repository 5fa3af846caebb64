"""Which detections are right, by COCO's rules."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from leafscout_core.boxes import Boxes, box_areas, box_centres
from leafscout_core.datasets.dataset import Sample
from leafscout_core.detections import Detections

MATCH_IOU = 0.5
FALSE_ALARM, IGNORED = -1, -2

Rows = NDArray[np.intp]
Shares = NDArray[np.floating]


def match(sample: Sample, found: Detections) -> NDArray[np.int64]:
    """For each detection, the row of the label that it found, or FALSE_ALARM or IGNORED.

    As in COCO, the most confident detection chooses first, so dropping weak ones changes no other match.
    """
    return next(match_at(sample, found, [MATCH_IOU]))


def match_at(sample: Sample, found: Detections, least_ious: Iterable[float]) -> Iterator[NDArray[np.int64]]:
    """`match` at each of these thresholds, none of which may be below `MATCH_IOU`."""
    rows, labels, iou, covered = overlaps(found.boxes, sample.boxes)
    same_class, ignored = found.class_ids[rows] == sample.class_ids[labels], sample.ignored[labels]
    eligible = iou * (same_class & ~ignored)
    for least in least_ious:
        outcomes = np.full(len(found), FALSE_ALARM)
        outcomes[rows[same_class & ignored & (covered >= least)]] = IGNORED
        assign(rows, labels, eligible, outcomes, least)
        yield outcomes


def overlaps(found: Boxes, labelled: Boxes) -> tuple[Rows, Rows, Shares, Shares]:
    """The pairs that could match: each one's detection, label, IoU and covered share of the detection.

    A box that lies half inside another has its centre there, so a dense photo needs few pairs.
    """
    rows, labels = _points_in(box_centres(found), labelled)
    one, other = found[rows].astype(float), labelled[labels].astype(float)  # as exact as pycocotools
    shared = box_areas(np.hstack([np.maximum(one, other)[:, :2], np.minimum(one, other)[:, 2:]]))
    areas = box_areas(one).clip(min=1e-12)
    return rows, labels, shared / (areas + box_areas(other) - shared), shared / areas


def _points_in(points: NDArray[np.float32], boxes: Boxes) -> tuple[Rows, Rows]:
    """Pairs of a point and a box that it lies in or near. Points are sorted by band, then left to right."""
    reach = 1 + float(max(np.abs(points).max(initial=0), np.abs(boxes).max(initial=0)))
    band_height = reach / np.sqrt(1 + len(points))
    top, bottom = np.floor(boxes[:, 1::2].T.astype(float) / band_height).astype(np.intp)
    keys = np.floor(points[:, 1].astype(float) / band_height) * 2 * reach + points[:, 0]
    order = np.argsort(keys)
    owners, bands = _ranges(top, bottom + 1)
    keys, (left, right) = keys[order], bands * 2 * reach + boxes[owners, 0::2].T
    strips, places = _ranges(keys.searchsorted(left), keys.searchsorted(right, "right"))
    return order[places], owners[strips]


def _ranges(starts: Rows, stops: Rows) -> tuple[Rows, Rows]:
    """Every number of every range, after the row of its range."""
    counts = (stops - starts).clip(min=0)
    rows = np.repeat(np.arange(len(counts)), counts)
    return rows, np.arange(len(rows)) + (starts + counts - counts.cumsum())[rows]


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
