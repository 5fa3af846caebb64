"""A quarter of every photo is never learnt from. It sets the thresholds, and shows how teaching went."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from leafscout_core.boxes import Boxes, box_centres, scale_boxes
from leafscout_core.datasets.dataset import Sample
from leafscout_core.detections import Detections
from leafscout_core.evaluation.matching import IGNORED, match
from leafscout_core.imaging.decode import decode_photo
from leafscout_core.training.spotter.scene import Scene
from leafscout_core.training.spotter.thresholds import Counted


@dataclass(frozen=True)
class MarkedPhoto:
    sample: Sample
    scene: Scene

    @classmethod
    def load(cls, sample: Sample, scale: float, taught_before: NDArray[np.int64]) -> "MarkedPhoto":
        """`taught_before` counts each class's objects that earlier photos teach, and gains this one's."""
        longest = max(sample.width, sample.height)
        photo = decode_photo(sample.path, longest_side=math.ceil(longest * scale))
        image, real = photo.image, ~sample.ignored
        boxes = scale_boxes(sample.boxes, image.width / photo.width, image.height / photo.height)
        scene = Scene(
            image, boxes[real], sample.class_ids[real], scale * longest / max(image.size), boxes[~real]
        )

        def unevenness(option: Scene) -> float:
            held = option.is_held_out(*box_centres(option.boxes).T)
            marked, taught = (
                np.bincount(ids, minlength=len(taught_before))
                for ids in (option.class_ids, option.class_ids[~held])
            )
            untaught = (marked > 0) & (taught + taught_before == 0)
            return float(
                len(held) * untaught.sum() + (abs(taught - 0.75 * marked) / marked.clip(min=1)).sum()
            )

        scene = min((replace(scene, held_quarter=quarter) for quarter in range(4)), key=unevenness)
        np.add.at(taught_before, scene.class_ids[~scene.is_held_out(*box_centres(scene.boxes).T)], 1)
        return cls(sample, scene)

    def held_out_sample(self) -> Sample:
        sample = self.sample
        rows = self._are_held_out(sample.boxes) | sample.ignored
        return replace(
            sample, boxes=sample.boxes[rows], class_ids=sample.class_ids[rows], ignored=sample.ignored[rows]
        )

    def held_out(self, found: Detections) -> Detections:
        """Of detections that are ranked, and numbered as the marks. One that finds a mark goes with it."""
        marks = match(self.sample, found)
        kept = self._are_held_out(found.boxes) & (marks != IGNORED)
        kept[marks >= 0] = self._are_held_out(self.sample.boxes)[marks[marks >= 0]]
        return found.select(kept)

    def counted(self, found: Detections, class_id: int) -> Counted:
        marks = self.held_out_sample()
        marked = int(((marks.class_ids == class_id) & ~marks.ignored).sum())
        return Counted(found.select(found.class_ids == class_id), self.held_out, marked)

    def _are_held_out(self, boxes: Boxes) -> NDArray[np.bool_]:
        return self.scene.is_held_out(*(box_centres(boxes) * (self.scene.image.width / self.sample.width)).T)
