"""A spotter's network on OpenVINO. The graph is built here from the weights, and never read from a file."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from leafscout_core.inference.cpu_network import CpuNetwork, fast_precisions
from leafscout_core.inference.openvino_import import ops, ov
from leafscout_core.inference.spotter_peaks import Maps
from leafscout_core.inference.spotter_pieces import MAX_SIDE
from leafscout_core.model.detector import Precision
from leafscout_core.model.spotter_layout import (
    DARK_LEVEL,
    FEATURES,
    LAYERS,
    MID_GREY,
    NORM_EPSILON,
    NORM_WEIGHTS,
    Arrays,
    Layer,
)


def build_graph(weights: Arrays) -> ov.Model:
    """`SpotterNetwork.forward` for one image of any size, with its norms folded into its convolutions."""

    def convolve(features: Any, layer: Layer, kernel: NDArray[Any], bias: NDArray[Any]) -> Any:
        strides, padding, dilations = ([value] * 2 for value in (layer.stride, layer.padding, layer.dilation))
        sums = ops.convolution(features, kernel.astype(np.float32), strides, padding, padding, dilations)
        return ops.add(sums, bias.astype(np.float32).reshape(1, -1, 1, 1))

    def block(name: str, features: Any) -> Any:
        gain, bias, mean, variance = (weights[f"layers.{name}.norm.{kind}"] for kind in NORM_WEIGHTS)
        gain = gain / np.sqrt(np.abs(variance) + NORM_EPSILON)
        kernel = weights[f"layers.{name}.conv.weight"] * gain[:, None, None, None]
        return ops.relu(convolve(features, LAYERS[name], kernel, bias - mean * gain))

    pixels = ops.parameter([1, -1, -1, 3], np.uint8)
    # A table of the 256 logarithms is five times as quick as computing them.
    table = np.log(np.arange(256, dtype=np.float32) + DARK_LEVEL) - MID_GREY
    levels = ops.transpose(ops.gather(table, ops.convert(pixels, np.int32), 0), np.array([0, 3, 1, 2]))
    fine = block("quarter", block("stem", levels))
    fine = ops.add(fine, block("detail", fine))
    coarse = block("narrow", block("context", block("eighth", fine)))
    doubled = ops.interpolate(
        coarse, np.array([2, 2], np.float32), "nearest", "scales", axes=np.array([2, 3])
    )
    mixed = block("mix", ops.add(fine, doubled))
    head = Layer(FEATURES, len(weights["head.bias"]), kernel=1)
    return ov.Model([convolve(mixed, head, weights["head.weight"], weights["head.bias"])], [pixels])


class CpuEngine:
    """Runs one piece of a photo on one core, for as many callers at once as there are cores."""

    def __init__(self, weights: Arrays, *, exact: bool = False) -> None:
        core = ov.Core()
        precision: Precision = "bf16" if not exact and "bf16" in fast_precisions(core) else "float32"
        self.description, self.reason = f"cpu {precision}", ""
        largest = (1, MAX_SIDE, MAX_SIDE, 3)
        self._network = CpuNetwork(
            lambda *_: build_graph(weights), precision, largest_input=largest, core=core
        )

    def __call__(self, pixels: NDArray[np.uint8]) -> Maps:
        maps: Maps = self._network(pixels[None], one_core=True)[0][0]
        return maps
