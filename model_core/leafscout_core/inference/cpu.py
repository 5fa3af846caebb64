"""A trained detector on the CPU, in the quickest precision that is proven to keep its accuracy."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from leafscout_core.detections import Detections
from leafscout_core.devices import usable_cores
from leafscout_core.errors import InferenceError, ModelFormatError
from leafscout_core.inference import cpu_graph, int8
from leafscout_core.inference.cpu_network import CpuNetwork, Shape, cache_key, fast_precisions
from leafscout_core.inference.graph_cache import recall, remember
from leafscout_core.inference.openvino_import import ov
from leafscout_core.inference.proof import disagreement
from leafscout_core.inference.runtime import known_answer
from leafscout_core.inference.views import View
from leafscout_core.model.detector import Precision, TrainedDetector
from leafscout_core.model.files import read_manifest
from leafscout_core.starters import STARTERS, starter_folder

# Sound int8 graphs are about 0.1 off float32, and those with wrong ranges several times that.
INT8_TOLERANCE = 0.3


class CpuRuntime:
    def __init__(
        self,
        folder: Path,
        part: TrainedDetector,
        precision: Precision,
        *,
        cache: bool = True,
        core: ov.Core | None = None,
    ) -> None:
        self.description, self.reason = f"cpu {precision}", ""
        self.concurrency = usable_cores()
        self.on_batch: Callable[[int], None] = lambda size: None
        self._class_count = len(part.classes)
        self._tile_workers = ThreadPoolExecutor(self.concurrency, "leafscout-tiles")

        def build(core: ov.Core, shape: Shape) -> ov.Model:
            return cpu_graph.build_graph(core, folder, part, (shape[1], shape[2]), precision)

        self._network = CpuNetwork(build, precision, identity=_identity(part) if cache else None, core=core)

    def run(self, image: Image.Image, views: Sequence[View], min_score: float) -> list[Detections]:
        run_view = partial(self._run_view, image, min_score, len(views) > 1)
        return list(self._tile_workers.map(run_view, views) if len(views) > 1 else map(run_view, views))

    def _run_view(self, image: Image.Image, min_score: float, one_core: bool, view: View) -> Detections:
        self.on_batch(1)
        outputs = self._network(view.render(image)[None], one_core=one_core)
        boxes, scores, class_ids = (output[0] for output in outputs)
        if not (np.isfinite(boxes).all() and np.isfinite(scores).all()):
            raise InferenceError("The model gave NaN or infinity, so its weights are broken. Train it again.")
        rows = np.flatnonzero(scores >= min_score)
        found = Detections(boxes[rows], scores[rows], class_ids[rows].astype(np.int64))
        if np.any((found.scores > 1) | (found.class_ids < 0) | (found.class_ids >= self._class_count)):
            raise InferenceError("The model gave a score or a class that does not fit its manifest.")
        return found


def load_cpu_runtime(folder: Path, part: TrainedDetector, precision: Precision | None = None) -> CpuRuntime:
    if not part.cpu:
        raise ModelFormatError("The model has no CPU graph. Use the zip that `leafscout train` wrote.")
    core = ov.Core()
    allowed = [precision] if precision else list(filter(part.cpu.allows, fast_precisions(core)))
    runtime = CpuRuntime(folder, part, allowed[0] if allowed else "float32", core=core)
    if precision:
        runtime.reason = f"The caller asked for {precision}."
    elif not allowed:
        runtime.reason = "No quicker graph that this processor runs was measured to keep the accuracy."
    elif allowed[0] == "int8" and not (error := _int8_error(core, folder, part, runtime)) <= INT8_TOLERANCE:
        runtime = CpuRuntime(folder, part, "float32", core=core)
        runtime.reason = f"The int8 graph does not fit the weights: it is {error:.0%} off float32."
    else:
        runtime.reason = f"On `val` photos, {allowed[0]} kept the accuracy of float32."
    return runtime


def _int8_error(core: ov.Core, folder: Path, part: TrainedDetector, runtime: CpuRuntime) -> float:
    """The ranges are a file of their own, which may not belong to the weights. Measured once a machine."""
    key = cache_key(core, _identity(part), "int8 error")
    if known := recall(key):
        return float(known.facts)
    if _is_starter(part):  # the tests prove these, which spares every first start a float32 graph
        return 0
    exact = CpuRuntime(folder, part, "float32", cache=False, core=core)
    wanted = known_answer(exact, part.image_size)
    try:
        error = disagreement(known_answer(runtime, part.image_size), wanted)
    except (InferenceError, ModelFormatError):
        error = np.inf
    remember(key, error)
    return error


def _is_starter(part: TrainedDetector) -> bool:
    starters = (read_manifest(starter_folder(name)).detector for name in STARTERS)
    return any(starter and starter.checksums() == part.checksums() for starter in starters)


def _identity(part: TrainedDetector) -> object:
    """Everything that a compiled graph depends on, the code that builds it included."""
    code = [Path(str(module.__file__)).read_bytes() for module in (cpu_graph, int8)]
    return part.checksums(), part.anchors, part.network, part.classes, code
