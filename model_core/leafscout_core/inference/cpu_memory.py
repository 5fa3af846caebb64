"""One bound on the memory of all the compiled CPU graphs in a process, whichever models they belong to."""

import ctypes
import math
import mmap
import re
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from leafscout_core.devices import usable_cores
from leafscout_core.inference.openvino_import import ov

_LEAST_BUDGET = 2**30
_BUDGET_PER_CORE = 2**27  # under load, each core has its own copy of a graph's activations
_LARGE_BYTES = 2**27  # a graph that needs more for one photo runs one photo at a time
_KERNEL_BYTES = 2**24
_SPARE_BYTES = 2**28
_SHORTAGE = re.compile(r"bad_alloc|(failed to|cannot|can't) alloc|out of memory", re.IGNORECASE)


class Footprint(NamedTuple):
    """A graph's bytes, estimated from its tensors."""

    weights: int
    activations: int  # for each stream

    @classmethod
    def of(cls, graph: ov.Model) -> "Footprint":
        weights = live = peak = 0
        sizes: dict[ov.Output, int] = {}  # of the tensors that depend on the input
        readers: dict[ov.Output, int] = {}
        for node in graph.get_ordered_ops():
            kind, sources = node.get_type_name(), [value for value in node.input_values() if value in sizes]
            if kind == "Constant":
                weights += node.get_byte_size()
            elif sources or kind == "Parameter":
                for output in node.outputs():
                    shape = output.get_partial_shape()
                    sizes[output] = 4 * math.prod(shape.to_shape()) if shape.is_static else 0
                    readers[output] = len(output.get_target_inputs())
                    live += sizes[output]
                peak = max(peak, live)
                for source in sources:
                    readers[source] -= 1
                    live -= 0 if readers[source] else sizes[source]
        # OpenVINO also keeps the weights in its kernels' own order, and packs activations with gaps.
        return cls(2 * weights + _KERNEL_BYTES, peak * 4 // 3)

    @property
    def is_large(self) -> bool:
        return self.activations > _LARGE_BYTES


@dataclass
class Compiled:
    model: ov.CompiledModel
    size: int
    is_large: bool
    idle: list[ov.InferRequest] = field(default_factory=list)


@dataclass(eq=False)
class Slot:
    """Where a network keeps one graph. A call that is using the graph outlasts its eviction."""

    compiled: Compiled | None = None
    used_at: float = 0
    last_call: int = 0
    compiling: threading.Lock = field(default_factory=threading.Lock)


class GraphMemory:
    def __init__(self) -> None:
        self.budget = max(_LEAST_BUDGET, _BUDGET_PER_CORE * usable_cores())
        self.large_turn = threading.Lock()
        self._slots = weakref.WeakSet[Slot]()  # so a model's graphs go when it does
        self._lock = threading.Lock()

    def load(
        self, slot: Slot, footprint: Footprint, streams: int, compile_for: Callable[[int], ov.CompiledModel]
    ) -> Compiled:
        """Make room, and fill the slot. A graph gets fewer streams where they would take half the budget."""
        fitting = 1 if footprint.is_large else self.budget // 2 // max(1, footprint.activations)
        streams = max(1, min(streams, fitting))
        size = footprint.weights + streams * footprint.activations
        with self._lock:
            self._make_room(size)
        compiled = Compiled(compile_for(streams), size, footprint.is_large)
        with self._lock:
            self._make_room(size)  # others may have come meanwhile
            slot.compiled = compiled
            self._slots.add(slot)
        return compiled

    def _make_room(self, size: int) -> None:
        """Large graphs go first, so that odd requests do not push out the everyday ones."""
        held = [(slot, graph) for slot in self._slots if (graph := slot.compiled)]
        held.sort(key=lambda pair: (pair[1].is_large, -pair[0].used_at))
        # One that is larger than the whole budget cannot be made to fit, and leaves the others half.
        total = size if size <= self.budget else self.budget // 2
        for slot, graph in held:
            total += graph.size
            if total > self.budget:
                slot.compiled = None

    def shed(self) -> None:
        """Memory ran out. Keep only the small graphs that were used last."""
        with self._lock:
            self._make_room(self.budget * 7 // 8)
        return_freed_memory()


def is_shortage(error: Exception) -> bool:
    """OpenVINO has one type of exception, and does not always say that it ran out of memory."""
    if isinstance(error, MemoryError) or _SHORTAGE.search(str(error)):
        return True
    try:
        mmap.mmap(-1, _SPARE_BYTES).close()
    except (OSError, MemoryError):
        return True
    return False


def return_freed_memory() -> None:
    """Building a graph frees a hundred megabytes, which glibc would keep."""
    with suppress(OSError, AttributeError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)
