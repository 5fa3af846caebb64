"""The CPU runtime: OpenVINO, with all cores on a lone request and one core for each request under load."""

import ctypes
import hashlib
import itertools
import platform
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from leafscout_core.detections import Detections
from leafscout_core.devices import usable_cores
from leafscout_core.errors import InferenceError, ModelFormatError
from leafscout_core.inference import cpu_graph, int8
from leafscout_core.inference.graph_cache import load_compiled, store_compiled
from leafscout_core.inference.openvino_import import ov
from leafscout_core.inference.views import View
from leafscout_core.model.detector import Precision, TrainedDetector

_MAX_LOADED_GRAPHS = 8  # each takes about 50 MB
_MAX_VIEWS_UNUSED = 1000  # a graph that took none of this many views is unloaded
_MAX_THREADS_FOR_ONE_VIEW = 16  # more only add synchronisation
# Callers that are decoding cannot be seen from here, so load is presumed to last this long.
_LOAD_MEMORY_SECONDS = 1.0


def fast_precisions(core: ov.Core) -> list[Precision]:
    """The graphs that run faster than float32 on this processor, fastest first."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return []
    return ["int8", "bf16"] if "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES") else ["int8"]


class _Graph:
    """One compiled graph, and the buffers of its requests that are not in use."""

    def __init__(self) -> None:
        self.compiling = threading.Lock()
        self.compiled: ov.CompiledModel | None = None
        self.idle: list[ov.InferRequest] = []
        self.last_view = 0


class CpuRuntime:
    def __init__(
        self, folder: Path, part: TrainedDetector, precision: Precision | None = None, *, cache: bool = True
    ) -> None:
        if not part.cpu:
            raise ModelFormatError("The model has no CPU graph. Use the zip that `leafscout train` wrote.")
        self._folder, self._part, self._use_cache = folder, part, cache
        self._core = ov.Core()
        allowed = filter(part.cpu.allows, fast_precisions(self._core))
        self.precision: Precision = precision or next(allowed, "float32")
        self.description = f"cpu {self.precision}"
        self.concurrency = usable_cores()
        self.on_batch: Callable[[int], None] = lambda size: None
        self._tile_workers = ThreadPoolExecutor(self.concurrency, "leafscout-tiles")
        self._lock = threading.Lock()
        self._graphs: OrderedDict[tuple[tuple[int, int], int], _Graph] = OrderedDict()
        self._view_numbers = itertools.count()
        self._callers = 0
        self._loaded_until = 0.0

    def run(self, image: Image.Image, views: Sequence[View], min_score: float) -> list[Detections]:
        with self._calling() as alone:
            if len(views) == 1:
                return [self._run_view(image, views[0], min_score, 1 if alone else self.concurrency)]
            return list(
                self._tile_workers.map(
                    lambda view: self._run_view(image, view, min_score, self.concurrency), views
                )
            )

    @contextmanager
    def _calling(self) -> Iterator[bool]:
        with self._lock:
            self._callers += 1
            if self._callers > 1:
                self._loaded_until = time.monotonic() + _LOAD_MEMORY_SECONDS
            alone = time.monotonic() > self._loaded_until
        try:
            yield alone
        finally:
            with self._lock:
                self._callers -= 1

    def _run_view(self, image: Image.Image, view: View, min_score: float, streams: int) -> Detections:
        pixels = view.render(image)[None]
        self.on_batch(1)
        with self._request(view.input_hw, streams) as request:
            request.set_input_tensor(ov.Tensor(pixels, shared_memory=True))
            try:
                request.infer(share_outputs=True)
            except RuntimeError as error:
                raise InferenceError(f"The model's graph failed: {_last_line(error)}") from error
            boxes, scores, class_ids = (output.data[0] for output in request.output_tensors)
            if not (np.isfinite(boxes).all() and np.isfinite(scores).all()):
                raise InferenceError(
                    "The model gave NaN or infinity, so its weights are broken. Train it again."
                )
            rows = np.flatnonzero(scores >= min_score)
            found = Detections(boxes[rows], scores[rows], class_ids[rows].astype(np.int64))
        if np.any((found.scores > 1) | (found.class_ids < 0) | (found.class_ids >= len(self._part.classes))):
            raise InferenceError("The model gave a score or a class that does not fit its manifest.")
        return found

    @contextmanager
    def _request(self, input_hw: tuple[int, int], streams: int) -> Iterator[ov.InferRequest]:
        with self._lock:
            graph = self._graphs.pop((input_hw, streams), None) or _Graph()
            self._graphs[input_hw, streams] = graph
            graph.last_view = next(self._view_numbers)
            stalest = next(iter(self._graphs.values()))
            if (
                len(self._graphs) > _MAX_LOADED_GRAPHS
                or graph.last_view - stalest.last_view > _MAX_VIEWS_UNUSED
            ):
                self._graphs.popitem(last=False)
        with graph.compiling:
            if graph.compiled is None:
                graph.compiled = self._compile(input_hw, streams)
                _return_freed_memory()
            request = graph.idle.pop() if graph.idle else graph.compiled.create_infer_request()
        try:
            yield request
        finally:
            graph.idle.append(request)

    def _compile(self, input_hw: tuple[int, int], streams: int) -> ov.CompiledModel:
        threads = self.concurrency if streams > 1 else min(self.concurrency, _MAX_THREADS_FOR_ONE_VIEW)
        config: dict[str, Any] = {
            # Left alone, OpenVINO would choose bf16 or fp16, whose accuracy was not measured.
            "INFERENCE_PRECISION_HINT": "bf16" if self.precision == "bf16" else "f32",
            "NUM_STREAMS": streams,
            "INFERENCE_NUM_THREADS": threads,
            "ENABLE_HYPER_THREADING": streams > 1 or threads <= 4,
            "ENABLE_CPU_PINNING": False,  # other processes share these cores
        }
        key = self._cache_key(input_hw)
        if self._use_cache and (compiled := load_compiled(self._core, key, config)) is not None:
            return compiled
        try:
            graph = cpu_graph.build_graph(self._core, self._folder, self._part, input_hw, self.precision)
            compiled = self._core.compile_model(graph, "CPU", config)
        except (RuntimeError, ValueError, KeyError, AttributeError) as error:
            raise ModelFormatError(f"The model's CPU graph cannot be built: {_last_line(error)}") from error
        if self._use_cache:
            store_compiled(compiled, key)
        return compiled

    def _cache_key(self, input_hw: tuple[int, int]) -> str:
        """Everything that a compiled graph depends on, the code that builds it included."""
        part = self._part
        assert part.cpu
        model = (
            part.weights_sha256,
            part.cpu.sha256,
            part.anchors,
            part.network,
            part.classes,
        )
        processor = [
            self._core.get_property("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")
        ]
        code = [Path(str(module.__file__)).read_bytes() for module in (cpu_graph, int8)]
        return hashlib.sha256(
            repr((model, input_hw, self.precision, processor, ov.__version__, code)).encode()
        ).hexdigest()


def _last_line(error: Exception) -> str:
    return str(error).strip().rpartition("\n")[2][:300]


def _return_freed_memory() -> None:
    """Building a graph frees a hundred megabytes, which glibc would keep."""
    with suppress(OSError, AttributeError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)
