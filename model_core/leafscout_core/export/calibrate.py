"""Measuring the range of each activation on real photos, for the int8 graph."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from leafscout_core.inference.int8 import PAIRED_WEIGHTS, Array, channel_axis, int8_layers, sources
from leafscout_core.inference.openvino_import import ops, ov

_ZERO_CODES = np.arange(4, 200, 4, dtype=np.float32)
_HEADROOM = 1.2  # clipping a peak costs far more than a coarser step
_OWN_SHARE = 0.5


def calibrate(core: ov.Core, graph: ov.Model, inputs: Iterable[NDArray[np.uint8]]) -> dict[str, Array]:
    """Run a float32 graph on `inputs`, and return the ranges that `int8.quantize` takes."""
    probes: dict[str, ov.Node] = {}
    groups: list[set[str]] = []  # tensors that are ever joined must share their zero code
    for layer in int8_layers(graph):
        nodes = {node.get_friendly_name(): node for node in sources(layer.input_value(0).get_node())}
        axes = ops.constant(np.delete(np.arange(4), channel_axis(layer)))
        for name, node in nodes.items():
            reductions = [
                reduce(node.output(0), axes, True)
                for reduce in (ops.reduce_min, ops.reduce_max, ops.reduce_mean)
            ]
            probes[name] = ops.concat(reductions, 0)
        joined = [group for group in groups if group & nodes.keys()]
        groups = [group for group in groups if group not in joined] + [set(nodes).union(*joined)]

    probing = ov.Model([probe.output(0) for probe in probes.values()], graph.get_parameters())
    compiled = core.compile_model(
        probing, "CPU", {"INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False}
    )
    runs = [compiled(pixels[None]).to_tuple() for pixels in inputs]

    ranges: dict[str, Array] = {PAIRED_WEIGHTS: np.ones(1, np.float32)}
    extents = {}
    for name, results in zip(probes, zip(*runs, strict=True), strict=True):
        lows, highs, means = np.stack(results).reshape(len(runs), 3, -1).transpose(1, 0, 2)
        extents[name] = _extent(-lows), _extent(highs)
        ranges[f"{name}.mean"] = means.mean(axis=0)
    for group in groups:
        # One row of steps for each possible zero code.
        steps = {
            name: np.maximum(
                extents[name][0] / _ZERO_CODES[:, None], extents[name][1] / (255 - _ZERO_CODES[:, None])
            )
            for name in sorted(group)
        }
        best = np.square(np.hstack(list(steps.values()))).sum(axis=1).argmin()
        for name in group:
            ranges[f"{name}.step"] = steps[name][best]
            ranges[f"{name}.zero"] = _ZERO_CODES[best : best + 1].copy()

    pixels_name = next(iter(probes))  # bytes already, so they can be kept exactly
    ranges[f"{pixels_name}.step"] = np.full(3, 1 / 255, np.float32)
    ranges[f"{pixels_name}.zero"] = np.zeros(1, np.float32)
    return ranges


def _extent(peaks: Array) -> Array:
    """How far each channel must reach, from its peak in each photo.

    A channel's own peak is blended with the whole tensor's. That leaves room for channels that these
    photos hardly excited, and spreads the rounding error between activations and weights.
    """
    own: Array = np.maximum(peaks.max(axis=0) * _HEADROOM, 1e-6)
    blended = own**_OWN_SHARE * own.max() ** (1 - _OWN_SHARE)
    return np.asarray(np.maximum(blended, own.max() / 16), np.float32)
