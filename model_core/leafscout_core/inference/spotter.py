"""Running a model's spotter on a photo."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from leafscout_core.boxes import box_areas, clip_boxes, scale_boxes, shift_boxes
from leafscout_core.detections import Detections
from leafscout_core.devices import usable_cores
from leafscout_core.errors import InferenceError
from leafscout_core.imaging.decode import Photo
from leafscout_core.inference.options import DetectOptions
from leafscout_core.inference.proof import Answer, choose_engine, known_picture
from leafscout_core.inference.spotter_join import join_parts
from leafscout_core.inference.spotter_peaks import Maps, find_peaks, logit, sigmoid
from leafscout_core.inference.spotter_pieces import SIZE_TOLERANCE, Piece, cut_pieces
from leafscout_core.inference.spotter_scores import MOST_LIFT, in_context
from leafscout_core.model.detector import Precision
from leafscout_core.model.manifest import Manifest
from leafscout_core.model.spotter import MAX_SCALE, SpotterPart
from leafscout_core.model.spotter_layout import Arrays

_MOST_CANDIDATES = 60_000  # twice what a caller may ask for, so that a cut list is always marked as such
_FULL_DETAIL_SIDE = 8000  # with this, a 200-megapixel photo is decoded at half its size
_SAME_SCALE = 1.3  # guesses within this factor of each other are one
_TRIAL_PIECES = 4
# The less likely scale must show this much evidence, and this many times the likelier one's.
_LEAST_EVIDENCE, _DECISIVE = 3, 2


class Engine(Protocol):
    description: str
    reason: str

    def __call__(self, pixels: NDArray[np.uint8]) -> Maps:
        """One network's maps for one piece. The call blocks, and is safe from many threads."""


def load_engine(weights: Arrays, device: str, precision: Precision | None = None) -> Engine:
    """Each kind is imported only if it is tried, as both are slow to import."""

    def on_cpu(*, exact: bool) -> Engine:
        from leafscout_core.inference.spotter_cpu import CpuEngine

        return CpuEngine(weights, exact=exact)

    def on_gpu() -> Engine:
        from leafscout_core.inference.spotter_cuda import TorchEngine

        return TorchEngine(weights)

    def answer(engine: Engine) -> Answer:
        return [engine(np.array(known_picture(224, 224)))]

    return choose_engine(
        device,
        cpu=lambda: on_cpu(exact=precision == "float32"),
        gpu={"Plain CUDA in float32": on_gpu},
        answer=answer,
        reference=lambda: answer(on_cpu(exact=True)),
    )


class Spotter:
    """Safe to call from many threads."""

    def __init__(self, part: SpotterPart, engines: Sequence[Engine]) -> None:
        self.part, self.engines = part, engines
        self.description, self.reason = engines[0].description, engines[0].reason
        self._workers = ThreadPoolExecutor(usable_cores(), "leafscout-spotter")

    @classmethod
    def load(cls, folder: Path, part: SpotterPart, device: str, precision: Precision | None = None) -> Self:
        return cls(part, [load_engine(weights, device, precision) for weights in part.read_weights(folder)])

    def decode_size(self, options: DetectOptions) -> int:
        sides = [
            max(network.working_size or 0, _FULL_DETAIL_SIDE)
            if network.tries_both_scales or not network.working_size
            else network.working_size
            for network in self.part.networks
        ]
        return math.ceil((options.working_size or max(sides)) * SIZE_TOLERANCE)

    def add_to(
        self, boxed: Detections, photo: Photo, options: DetectOptions, min_score: float, manifest: Manifest
    ) -> Detections:
        """The detector's candidates and the spotter's, both numbered by the model's classes.

        `boxed` should reach down to the lower of `min_score` and the model's confidence.
        """
        confidence = manifest.confidence
        spotted = self.candidates(photo, options, min(min_score, confidence), confidence)
        class_ids = np.array([manifest.classes.index(name) for name in self.part.classes])
        found = join_parts(boxed, replace(spotted, class_ids=class_ids[spotted.class_ids]), confidence)
        return found.select(found.scores >= min_score)

    def candidates(
        self, photo: Photo, options: DetectOptions, min_score: float, confidence: float
    ) -> Detections:
        """Unordered, in pixels of the full-size photo, and numbered by the part's classes.

        Scores are shifted so that each output's threshold lands on `confidence`, at least `min_score`.
        """
        photo.image.load()  # a caller's freshly opened image must not be read by two threads at once
        longest = max(photo.width, photo.height)
        parts, floor = [], float(sigmoid(logit(min_score) - MOST_LIFT))
        for network, engine in zip(self.part.networks, self.engines, strict=True):
            scales = (
                [min(options.working_size / longest, 2 * MAX_SCALE)]
                if options.working_size
                else network.scales(longest)
            )
            shifts = logit(confidence) - logit([output.threshold for output in network.outputs])
            spot = partial(self._spot, engine, photo.image, shifts, floor)
            guesses = [scale * longest / max(photo.image.size) for scale in scales]
            found = in_context(
                _at_best_scale(spot, photo.image, guesses, confidence), network.outputs, confidence
            )
            class_ids = np.array([self.part.classes.index(output.label) for output in network.outputs])
            parts.append(replace(found, class_ids=class_ids[found.class_ids]))
        found = Detections.join(parts)
        boxes = scale_boxes(found.boxes, photo.width / photo.image.width, photo.height / photo.image.height)
        found = replace(found, boxes=clip_boxes(boxes, photo.width, photo.height))
        return found.select((found.scores >= min_score) & (box_areas(found.boxes) > 0))

    def _spot(
        self,
        engine: Engine,
        image: Image.Image,
        shifts: NDArray[np.float64],
        min_score: float,
        pieces: Sequence[Piece],
    ) -> Detections:
        found = Detections.empty()
        for part in self._workers.map(
            lambda piece: _spot_piece(engine, image, piece, shifts, min_score), pieces
        ):
            found = Detections.join([found, part])
            if len(found) > _MOST_CANDIDATES:
                found = found.select(np.argpartition(-found.scores, _MOST_CANDIDATES)[:_MOST_CANDIDATES])
        return found


def _at_best_scale(
    spot: Callable[[Sequence[Piece]], Detections],
    image: Image.Image,
    scales: Sequence[float],
    confidence: float,
) -> Detections:
    """At the first scale, unless a few pieces at the second show clearly more."""

    def evidence(found: Detections) -> float:
        """How far scores pass the threshold. At the wrong scale, few do, and narrowly."""
        return float((logit(found.scores.clip(max=0.999)) - logit(confidence)).clip(min=0).sum())

    found = spot(cut_pieces(image, scales[0]))
    if max(scales) / min(scales) <= _SAME_SCALE:
        return found
    pieces = cut_pieces(image, scales[1])
    tried = [pieces[row] for row in np.random.default_rng(0).permutation(len(pieces))[:_TRIAL_PIECES]]
    trial = spot(tried)
    if evidence(trial) < max(_LEAST_EVIDENCE, _DECISIVE * evidence(found) * len(tried) / len(pieces)):
        return found
    return trial if len(tried) == len(pieces) else spot(pieces)


def _spot_piece(
    engine: Engine, image: Image.Image, piece: Piece, shifts: NDArray[np.float64], min_score: float
) -> Detections:
    """A piece's own peaks, in pixels of `image`. `shifts` are added to each output's peaks' logits."""
    maps = engine(piece.render(image))
    if not np.isfinite(maps).all():
        raise InferenceError("The spotter gave NaN or infinity, so its weights are broken. Teach it again.")
    lowest = float(sigmoid(logit(min_score) - shifts.max()))
    found = find_peaks(maps, lowest, (piece.rows.own_cells, piece.columns.own_cells))
    found = replace(found, scores=sigmoid(logit(found.scores) + shifts[found.class_ids]))
    found = found.select(found.scores >= min_score)
    boxes = shift_boxes(found.boxes, piece.columns.start, piece.rows.start)
    width, height = piece.scaled_size
    return replace(found, boxes=scale_boxes(boxes, image.width / width, image.height / height))
