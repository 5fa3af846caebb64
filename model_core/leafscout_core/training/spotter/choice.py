"""Choosing a taught network's weights and thresholds on the held-out pixels."""

from collections.abc import Iterator, Sequence

from leafscout_core.detections import Detections
from leafscout_core.evaluation.metrics import score
from leafscout_core.imaging.decode import decode_photo
from leafscout_core.inference.nms import non_max_suppression
from leafscout_core.inference.options import DetectOptions
from leafscout_core.inference.spotter import Spotter, load_engine
from leafscout_core.model.spotter import SpotterOutput, SpotterPart, TaughtNetwork
from leafscout_core.model.spotter_layout import Arrays
from leafscout_core.training.progress import OnProgress, Progress
from leafscout_core.training.spotter.held_out import MarkedPhoto
from leafscout_core.training.spotter.saving import Weighted
from leafscout_core.training.spotter.thresholds import LOWEST_THRESHOLD, Counted, fit_following, fit_output

_CLEAR_GAIN = 0.02  # in mAP50
_CLEARLY_FEWER = 0.9  # as a share of the miscounted objects


def best_on_held_out(
    plan: TaughtNetwork,
    trials: Sequence[Arrays],
    photos: Sequence[MarkedPhoto],
    device: str,
    on_progress: OnProgress,
) -> Weighted:
    """The first of `trials` that no other clearly beats, with its thresholds."""
    classes = [output.label for output in plan.outputs]
    by_photo = []
    on_progress(Progress(stage="choosing thresholds"))
    for finds in _raw_finds(plan, trials, photos, device):
        by_photo.append(finds)
        on_progress(Progress(stage="choosing thresholds", fraction=len(by_photo) / len(photos)))
    by_trial = [list(zip(photos, finds, strict=True)) for finds in zip(*by_photo, strict=True)]
    marks = [photo.held_out_sample() for photo in photos]
    map50s = [
        score(marks, [photo.held_out(non_max_suppression(found)) for photo, found in pairs], classes).map50
        for pairs in by_trial
    ]
    best = next(row for row, map50 in enumerate(map50s) if map50 >= max(map50s) - _CLEAR_GAIN)
    outputs = tuple(
        _best_output(name, [photo.counted(found, class_id) for photo, found in by_trial[best]])
        for class_id, name in enumerate(classes)
    )
    return Weighted(plan.model_copy(update={"outputs": outputs}), trials[best])


def _raw_finds(
    plan: TaughtNetwork, trials: Sequence[Arrays], photos: Sequence[MarkedPhoto], device: str
) -> Iterator[list[Detections]]:
    """Through the code that serves, which leaves scores as they are while `plan`'s thresholds are a half."""
    part = SpotterPart(classes=tuple(output.label for output in plan.outputs), networks=(plan,), sha256="")
    one_scale = part.model_copy(update={"networks": (plan.model_copy(update={"tries_both_scales": False}),)})
    spotters = [Spotter(one_scale, [load_engine(weights, device)]) for weights in trials]
    options = DetectOptions()
    # Decoded as they will be served: a little more or less blur would bias the count.
    decode_size = Spotter(part, spotters[0].engines).decode_size(options)
    for photo in photos:
        served = decode_photo(photo.sample.path, longest_side=decode_size)
        yield [spotter.candidates(served, options, LOWEST_THRESHOLD, confidence=0.5) for spotter in spotters]


def _best_output(label: str, photos: Sequence[Counted]) -> SpotterOutput:
    fixed = fit_output(label, photos)
    following = fit_following(fixed, photos)
    return (following if following.miscounted < _CLEARLY_FEWER * fixed.miscounted else fixed).output
