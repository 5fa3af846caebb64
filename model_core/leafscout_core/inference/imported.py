"""An imported detector on the CPU. It never runs in bf16, which would round its graph's coordinates."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from leafscout_core.boxes import scale_boxes, shift_boxes
from leafscout_core.detections import Detections
from leafscout_core.devices import usable_cores
from leafscout_core.errors import InferenceError, InputError
from leafscout_core.inference import imported_graph, int8
from leafscout_core.inference.cpu_network import CpuNetwork, Shape, fast_precisions
from leafscout_core.inference.openvino_import import ov
from leafscout_core.inference.views import View
from leafscout_core.model.detector import Precision
from leafscout_core.model.imported import ImportedDetector

_ROUNDING = 1e-3  # by which a score may pass 1


class ImportedRuntime:
    def __init__(
        self, folder: Path, part: ImportedDetector, precision: Precision, *, cache: bool = True
    ) -> None:
        self.description, self.reason = f"cpu {precision}", ""
        self.concurrency = usable_cores()
        self.on_batch: Callable[[int], None] = lambda size: None
        self._part = part
        self._tile_workers = ThreadPoolExecutor(self.concurrency, "leafscout-tiles")

        def build(core: ov.Core, shape: Shape) -> ov.Model:
            return imported_graph.build_graph(core, folder, part, (shape[1], shape[2]), precision)

        code = [Path(str(module.__file__)).read_bytes() for module in (imported_graph, int8)]
        identity = (part.checksums(), part.layout, code) if cache else None
        self._network = CpuNetwork(build, precision, identity=identity)

    def run(self, image: Image.Image, views: Sequence[View], min_score: float) -> list[Detections]:
        run_view = partial(self._run_view, image, min_score, len(views) > 1)
        return list(self._tile_workers.map(run_view, views) if len(views) > 1 else map(run_view, views))

    def _run_view(self, image: Image.Image, min_score: float, one_core: bool, view: View) -> Detections:
        part = self._part
        if part.input_hw and max(view.input_hw) != part.image_size:
            raise InputError(
                f"`image_size`: this model's graph takes only {part.image_size}. Leave it out, "
                "or export the model again at that size."
            )
        seen = fitted(view, part.input_hw) if part.input_hw else view
        self.on_batch(1)
        found = _candidates(self._network(seen.render(image)[None], one_core=one_core), part, min_score)
        top, left = seen.padding_top_left
        down, across = np.divide(view.content_hw, seen.content_hw).tolist()
        boxes = scale_boxes(shift_boxes(found.boxes, -left, -top), across, down)
        return replace(found, boxes=shift_boxes(boxes, *view.padding_top_left[::-1]))


def load_imported_runtime(
    folder: Path, part: ImportedDetector, precision: Precision | None = None
) -> ImportedRuntime:
    if precision == "bf16" or (precision == "int8" and not part.cpu):
        raise InputError(f"The imported detector has no {precision} graph.")
    if precision:
        reason = f"The caller asked for {precision}."
    elif not part.cpu:
        precision, reason = "float32", "It has no int8 graph. Importing it with a dataset makes one."
    elif part.int8_is_proven and "int8" in fast_precisions(ov.Core()):
        precision, reason = "int8", "On `val` photos, int8 kept the accuracy of float32."
    else:
        precision = "float32"
        reason = "No quicker graph that this processor runs was measured to keep the accuracy."
    runtime = ImportedRuntime(folder, part, precision)
    runtime.reason = reason
    return runtime


def fitted(view: View, input_hw: tuple[int, int]) -> View:
    """The same region in an input of a fixed shape, made smaller if it would not fit."""
    scale = min(1, *np.divide(input_hw, view.content_hw).tolist())
    height, width = (max(1, round(side * scale)) for side in view.content_hw)
    return View(view.region, (height, width), input_hw)


def _candidates(outputs: list[NDArray[Any]], part: ImportedDetector, min_score: float) -> Detections:
    if not all(np.isfinite(output).all() for output in outputs):
        raise InferenceError("The model gave NaN or infinity, so its weights are broken. Export it again.")
    count = len(part.classes)
    match part.layout, [output.shape for output in outputs]:
        case "leafscout", [(1, boxed, 4), (1, scored), (1, named)] if boxed == scored == named:
            boxes, scores, class_ids = (output[0] for output in outputs)
        case "chosen", [(1, _, 6)]:
            boxes, scores, class_ids = outputs[0][0, :, :4], outputs[0][0, :, 4], outputs[0][0, :, 5]
        case "columns", [(1, values, _)] if values == 4 + count:
            boxes, scores, class_ids = _best(outputs[0][0, :4].T, outputs[0][0, 4:].T, min_score)
        case "objectness", [(1, _, values)] if values == 5 + count:
            table = outputs[0][0][outputs[0][0, :, 4] >= min_score]
            boxes, scores, class_ids = _best(table[:, :4], table[:, 5:] * table[:, 4:5], min_score)
        case _:
            raise InferenceError(f"Its output of shape {outputs[0].shape} does not fit {count} classes.")
    found = Detections(boxes, scores, class_ids.astype(np.int64)).select(scores >= min_score)
    if np.any((found.scores > 1 + _ROUNDING) | (found.class_ids < 0) | (found.class_ids >= count)):
        raise InferenceError(f"The model gave a score above 1, or a class beyond its {count} names.")
    return replace(found, scores=found.scores.clip(max=1))


def _best(
    boxes_cxcywh: NDArray[np.float32], by_class: NDArray[np.float32], min_score: float
) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """The corners, score and likeliest class of each candidate that passes."""
    scores = by_class.max(axis=1)
    rows = np.flatnonzero(scores >= min_score)
    centres, sizes = np.split(boxes_cxcywh[rows], 2, axis=1)
    return np.hstack([centres - sizes / 2, centres + sizes / 2]), scores[rows], by_class[rows].argmax(axis=1)
