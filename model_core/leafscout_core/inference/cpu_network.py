"""Compiles and runs any part's OpenVINO graph: all cores on a lone call, and one core each under load."""

import itertools
import platform
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import cache
from typing import Any

from numpy.typing import NDArray

from leafscout_core.devices import usable_cores
from leafscout_core.errors import DeviceError, InferenceError, ModelFormatError
from leafscout_core.inference.cpu_memory import (
    Compiled,
    Footprint,
    GraphMemory,
    Slot,
    is_shortage,
    return_freed_memory,
)
from leafscout_core.inference.graph_cache import recall, remember
from leafscout_core.inference.openvino_import import ov
from leafscout_core.model.detector import Precision

Shape = tuple[int, ...]

_MAX_CALLS_UNUSED = 1000  # a graph that took none of this many calls is unloaded
_MAX_THREADS_FOR_ONE_CALL = 16  # more only add synchronisation
# Callers that are decoding cannot be seen from here, so load is presumed to last this long.
_LOAD_MEMORY_SECONDS = 1.0

graph_memory = cache(GraphMemory)


def fast_precisions(core: ov.Core) -> list[Precision]:
    """The graphs that run faster than float32 on this processor, fastest first."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return []
    return ["int8", "bf16"] if "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES") else ["int8"]


def cache_key(core: ov.Core, *identity: object) -> object:
    """What is compiled or proven on one processor says nothing about another."""
    processor = [core.get_property("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    return identity, processor, ov.__version__


class CpuNetwork:
    """A network of one input. Calls block, and are safe from many threads."""

    def __init__(
        self,
        build: Callable[[ov.Core, Shape], ov.Model],
        precision: Precision = "float32",
        *,
        identity: object = None,
        largest_input: Shape | None = None,
        core: ov.Core | None = None,
    ) -> None:
        """`build` gives the graph for an input's shape, whenever one is needed that is not in memory.

        With `largest_input`, it gives a single graph that takes every shape up to that one. With `identity`,
        whose `repr` must cover the weights and the code of `build`, compiled graphs are kept on disk.
        """
        self._build, self._precision = build, precision
        self._identity, self._largest_input = identity, largest_input
        self._core, self._cores, self._memory = core or ov.Core(), usable_cores(), graph_memory()
        self._lock = threading.Lock()
        self._slots: dict[tuple[Shape, int], Slot] = {}
        self._call_numbers = itertools.count()
        self._callers = 0
        self._loaded_until = 0.0

    def __call__(self, batch: NDArray[Any], *, one_core: bool = False) -> list[NDArray[Any]]:
        """The graph's outputs. `one_core` is for a caller that spreads its own work over the cores."""
        with self._calling(one_core) as streams:
            for _ in range(2):
                with suppress(MemoryError):
                    return self._run(batch, streams)
                self._memory.shed()
        raise DeviceError("There is not enough memory to run the model. Retry later, or lower `image_size`.")

    @contextmanager
    def _calling(self, one_core: bool) -> Iterator[int]:
        with self._lock:
            self._callers += 1
            if self._callers > 1 and not one_core:
                self._loaded_until = time.monotonic() + _LOAD_MEMORY_SECONDS
            alone = not one_core and time.monotonic() > self._loaded_until
        try:
            yield 1 if alone else self._cores
        finally:
            with self._lock:
                self._callers -= 1

    def _run(self, batch: NDArray[Any], streams: int) -> list[NDArray[Any]]:
        compiled = self._compiled(self._largest_input or batch.shape, streams)
        with (
            self._memory.large_turn if compiled.is_large else nullcontext(),
            _blaming(InferenceError, "The model's graph failed"),
        ):
            with self._lock:
                request = compiled.idle.pop() if compiled.idle else None
            request = request or compiled.model.create_infer_request()
            request.infer([batch], share_inputs=True, share_outputs=True)
            outputs = [tensor.data.copy() for tensor in request.output_tensors]
        compiled.idle.append(request)
        return outputs

    def _compiled(self, shape: Shape, streams: int) -> Compiled:
        with self._lock:
            slot = self._slots.pop((shape, streams), None) or Slot()
            slot.used_at, slot.last_call = time.monotonic(), next(self._call_numbers)
            self._slots[shape, streams] = slot
            stalest = next(iter(self._slots))
            if slot.last_call - self._slots[stalest].last_call > _MAX_CALLS_UNUSED:
                del self._slots[stalest]
        with slot.compiling:
            if (compiled := slot.compiled) is None:
                with _blaming(ModelFormatError, "The model's CPU graph cannot be built"):
                    compiled = self._from_disk(slot, shape, streams) or self._compile(slot, shape, streams)
                return_freed_memory()
            return compiled

    def _from_disk(self, slot: Slot, shape: Shape, streams: int) -> Compiled | None:
        if self._identity is None or not (entry := recall(self._key(shape))):
            return None

        def import_for(streams: int) -> ov.CompiledModel:
            return self._core.import_model(entry.graph, "CPU", self._config(streams))

        with suppress(RuntimeError):
            return self._memory.load(slot, Footprint(*entry.facts), streams, import_for)
        return None

    def _compile(self, slot: Slot, shape: Shape, streams: int) -> Compiled:
        graph = measured = self._build(self._core, shape)
        if self._largest_input:
            measured = graph.clone()
            measured.reshape(list(shape))

        def compile_for(streams: int) -> ov.CompiledModel:
            return self._core.compile_model(graph, "CPU", self._config(streams))

        footprint = Footprint.of(measured)
        compiled = self._memory.load(slot, footprint, streams, compile_for)
        if self._identity is not None:
            remember(self._key(shape), footprint, compiled.model.export_model().getbuffer())
        return compiled

    def _config(self, streams: int) -> dict[str, Any]:
        threads = self._cores if streams > 1 else min(self._cores, _MAX_THREADS_FOR_ONE_CALL)
        return {
            # Left alone, OpenVINO would choose bf16 or fp16, whose accuracy was not measured.
            "INFERENCE_PRECISION_HINT": "bf16" if self._precision == "bf16" else "f32",
            "NUM_STREAMS": streams,
            "INFERENCE_NUM_THREADS": threads,
            "ENABLE_HYPER_THREADING": streams > 1 or threads <= 4,
            "ENABLE_CPU_PINNING": False,  # other processes share these cores
        }

    def _key(self, shape: Shape) -> object:
        return cache_key(self._core, self._identity, self._precision, shape)


@contextmanager
def _blaming(fault: type[Exception], what: str) -> Iterator[None]:
    """OpenVINO's errors are the model's fault, unless memory ran out."""
    try:
        yield
    except (RuntimeError, ValueError, KeyError, AttributeError, OSError) as error:
        if is_shortage(error):
            raise MemoryError from error
        if isinstance(error, OSError):
            raise
        cause = str(error).strip().rpartition("\n")[2][:300]
        raise fault(f"{what}: {cause}") from error
