"""DINOv2 on the CPU, through OpenVINO."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from leafscout_core.devices import usable_cores
from leafscout_core.inference.cpu_network import CpuNetwork, fast_precisions
from leafscout_core.inference.identifier import dinov2_graph
from leafscout_core.inference.openvino_import import ov
from leafscout_core.model.detector import Precision
from leafscout_core.model.dinov2 import Weights

_LARGEST_VIEW = (1, 238, 238, 3)  # by area


class CpuBackbone:
    """Each view takes one core, so a lone photo's two views run side by side."""

    def __init__(
        self, read_weights: Callable[[], Weights], sha256: str, precision: Precision | None = None
    ) -> None:
        """`sha256` is that of the weights. Any `precision` but `float32` means bf16 where that is quick."""
        quick = precision != "float32" and "bf16" in fast_precisions(ov.Core())
        precision = "bf16" if quick else "float32"
        self.description, self.reason = f"cpu {precision}", ""
        self._network = CpuNetwork(
            lambda _core, _shape: dinov2_graph.build_graph(read_weights()),
            precision,
            identity=(sha256, Path(dinov2_graph.__file__).read_bytes()),
            largest_input=_LARGEST_VIEW,
        )
        self._workers = ThreadPoolExecutor(usable_cores(), "leafscout-identifier")

    def __call__(self, views: list[NDArray[np.uint8]]) -> list[NDArray[np.float32]]:
        return list(self._workers.map(lambda view: self._network(view[None], one_core=True)[0][0], views))
