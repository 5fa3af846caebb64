"""The scale at which a spotter learns, chosen from the boxes."""

from collections.abc import Sequence

import numpy as np

from leafscout_core.datasets.dataset import Sample
from leafscout_core.datasets.spotter_classes import box_sides
from leafscout_core.model.spotter import MAX_SCALE, SpotterOutput, TaughtNetwork
from leafscout_core.model.spotter_layout import TYPICAL_BOX

_SMALLEST_BOX = 12  # once scaled, for the smallest of several classes
_LARGEST_BOX = 24  # a photo is reduced only to this, since a loose box may hold a far smaller insect
_FAMILIAR_BOXES = (12, 48)  # a network that is taught again keeps its scale for these


def plan_network(
    samples: Sequence[Sample], classes: Sequence[str], earlier: TaughtNetwork | None
) -> TaughtNetwork:
    """The scale at which a typical box suits the network. The thresholds are yet to be fitted."""
    marked = [sample for sample in samples if len(box_sides(sample))]
    longest = np.array([_longest(sample) for sample in marked])
    typical_longest = float(np.quantile(longest, 0.5, method="nearest"))
    sides = np.array([np.median(box_sides(sample)) for sample in marked])
    # Crops of one photo have boxes of one size in pixels, and resized copies of one share of the photo.
    are_crops = (
        longest.max() >= 2 * longest.min() and np.log(sides).std() + 0.1 < np.log(sides / longest).std()
    )
    factors = np.ones(len(marked)) if are_crops else typical_longest / longest
    class_sides = [
        np.median(
            np.concatenate(
                [box_sides(sample, class_id) * factor for sample, factor in zip(marked, factors, strict=True)]
            )
        )
        for class_id in range(len(classes))
    ]
    typical = float(min(np.exp(np.log(class_sides).mean()), min(class_sides) * TYPICAL_BOX / _SMALLEST_BOX))
    scale = min(max(1, TYPICAL_BOX / typical), _LARGEST_BOX / typical)
    if earlier:
        familiar = earlier.scales(round(typical_longest))[0]
        scale = familiar if _FAMILIAR_BOXES[0] <= familiar * typical <= _FAMILIAR_BOXES[1] else scale
    scale = float(np.clip(scale, 0.01, MAX_SCALE))
    return TaughtNetwork(
        outputs=tuple(SpotterOutput(label=name, threshold=0.5) for name in classes),
        scale=round(scale, 4),
        working_size=None if are_crops else max(8, round(scale * typical_longest)),
    )


def _longest(sample: Sample) -> int:
    return max(sample.width, sample.height)
