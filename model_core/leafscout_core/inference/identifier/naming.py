"""A loaded identifier, which names a photo and the boxes that a detector found in it."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

import numpy as np

from leafscout_core.detections import Detections
from leafscout_core.errors import InferenceError
from leafscout_core.imaging.decode import Photo
from leafscout_core.inference.identifier.backbone import Backbone, load_backbone
from leafscout_core.inference.identifier.descriptors import (
    DECODE_SIZE,
    LEAF_CONFIDENCE,
    as_fractions,
    look_at,
)
from leafscout_core.inference.identifier.head import Head
from leafscout_core.inference.options import DetectOptions
from leafscout_core.model.detector import Precision
from leafscout_core.model.dinov2 import Weights
from leafscout_core.model.identifier import DINOV2_FILE, IdentifierPart, stored_digests

_BOXES_AT_ONCE = 1024
_BOX_THRESHOLD = 0.85  # of the photo's, since a box has no close-up and so gathers less evidence


class Identifier:
    """Its methods block, and are safe to call from many threads."""

    min_score = LEAF_CONFIDENCE  # `name` needs the detector's boxes down to this

    def __init__(self, part: IdentifierPart, backbone: Backbone, taught: Weights) -> None:
        self.part, self._backbone = part, backbone
        self._head = Head(taught["descriptors"], taught["coefficients"])
        self.taught_digests = frozenset(stored_digests(taught))
        self.description, self.reason = backbone.description, backbone.reason

    @classmethod
    def load(
        cls, folder: Path, part: IdentifierPart, device: str, precision: Precision | None = None
    ) -> Self:
        read_weights = partial(part.read_dinov2, folder)
        return cls(
            part,
            load_backbone(read_weights, part.checksums()[DINOV2_FILE], device, precision),
            part.read_taught(folder),
        )

    def decode_size(self, options: DetectOptions) -> int:
        return DECODE_SIZE

    def name(self, photo: Photo, found: Detections) -> Detections:
        """The same boxes, with classes from `part.box_classes` and with the photo's species.

        `found` may be empty, and may come before or after suppression.
        """
        look = look_at(self._backbone, photo, found)
        classes, threshold = self.part.classes, self.part.threshold
        with np.errstate(over="ignore", invalid="ignore"):
            scores = self._head.score(look.descriptor[None])
        if not np.isfinite(scores.by_species).all():
            raise InferenceError("The identifier gave infinity, so its weights are broken. Teach it again.")
        species = scores.species(0, classes, threshold)
        photo_class = -1 if species.label is None else classes.index(species.label)
        boxes, class_ids = as_fractions(found.boxes, photo), np.empty(len(found), np.int64)
        for start in range(0, len(found), _BOXES_AT_ONCE):
            rows = slice(start, start + _BOXES_AT_ONCE)
            scores = self._head.score(look.box_descriptors(boxes[rows]))
            best = scores.by_species.argmax(axis=1)
            named = (best == photo_class) | (scores.evidence >= _BOX_THRESHOLD * threshold)
            class_ids[rows] = np.where(named, best, len(classes))
        return replace(found, class_ids=class_ids, species=species)
