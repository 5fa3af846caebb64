"""Turning a float32 graph into an int8 one.

Activations become unsigned bytes, each channel with its own step, and the steps are folded into
the weights of whatever layer reads them. A processor without VNNI adds the products of two neighbouring
channels in 16 bits, so such a pair of weights must add up to 128 at most. Every x86 processor then
computes the graph whose accuracy was measured.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from leafscout_core.inference.openvino_import import ops, ov

Array = NDArray[np.float32]

# Ranges without this entry were measured with every weight kept to 7 bits, and still get that graph.
PAIRED_WEIGHTS = "paired_weights"


def int8_layers(graph: ov.Model) -> list[ov.Node]:
    """The convolutions, and the matrix products that finish deformable convolutions."""
    return [
        node
        for node in graph.get_ordered_ops()
        if node.get_type_name() in ("Convolution", "MatMul")
        and len(node.input(0).get_partial_shape()) == 4
        and _has_weights(node)
    ]


def _has_weights(layer: ov.Node) -> bool:
    """Attention multiplies two activations, and a layer with one output decodes coordinates."""
    weights = layer.input_value(1)
    return bool(weights.get_node().get_type_name() == "Constant" and weights.get_shape()[0] > 1)


def channel_axis(layer: ov.Node) -> int:
    return 1 if layer.get_type_name() == "Convolution" else 3


def sources(node: ov.Node) -> list[ov.Node]:
    """The nodes that compute a tensor's channels, looking through those that only move values about."""
    if not _moves_values(node):
        return [node]
    return [source for feed in _feeds(node) for source in sources(feed)]


def quantize(graph: ov.Model, ranges: Mapping[str, Array]) -> None:
    """`ranges` holds each source's `step` and `mean` per channel, and its `zero` code."""
    layers, encoder = int8_layers(graph), _Encoder(graph, ranges)
    inputs = [encoder.encode_inputs(layer, channel_axis(layer))[0] for layer in layers]
    for layer, coded in zip(layers, inputs, strict=True):
        _quantize_weights(layer, coded.steps, coded.means, paired=PAIRED_WEIGHTS in ranges)
    graph.validate_nodes_and_infer_types()


class _Coded(NamedTuple):
    """A tensor counted in whole steps."""

    output: ov.Output
    steps: Array
    means: Array


class _Encoder:
    def __init__(self, graph: ov.Model, ranges: Mapping[str, Array]) -> None:
        self._ranges = ranges
        self._done: dict[str, _Coded] = {}
        self._feeds = {node.get_friendly_name(): _feeds(node) for node in graph.get_ordered_ops()}

    def encode_inputs(self, node: ov.Node, axis: int) -> list[_Coded]:
        parts = []
        for index, feed in enumerate(self._feeds[node.get_friendly_name()]):
            name = feed.get_friendly_name()
            if name not in self._done:
                self._done[name] = self._encode(feed, axis)
            parts.append(self._done[name])
            node.input(index).replace_source_output(parts[-1].output)
        return parts

    def _encode(self, node: ov.Node, axis: int) -> _Coded:
        readers = node.output(0).get_target_inputs()
        if _moves_values(node):
            _, part_steps, part_means = zip(*self.encode_inputs(node, axis), strict=True)
            coded = _Coded(node.output(0), np.concatenate(part_steps), np.concatenate(part_means))
        else:
            steps, means, zero = (
                self._ranges[f"{node.get_friendly_name()}.{key}"] for key in ("step", "mean", "zero")
            )
            limits = [
                _along(axis, -zero * steps),
                _along(axis, (255 - zero) * steps),
                *map(ops.constant, (-zero, 255 - zero)),
            ]
            coded = _Coded(ops.fake_quantize(node.output(0), *limits, 256).output(0), steps, means)
        # Other readers take the decoded bytes, so that the producer never has to write floats.
        decoded = ops.multiply(coded.output, _along(axis, coded.steps)).output(0)
        for reader in readers:
            reader.replace_source_output(decoded)
        return coded


def _quantize_weights(layer: ov.Node, input_steps: Array, input_means: Array, *, paired: bool) -> None:
    stored = layer.input_value(1).get_node().get_data()
    weights = stored.reshape(len(stored), len(input_steps), -1) * input_steps[:, None]
    if not np.isfinite(weights).all():
        raise ValueError("merging its BatchNorm gives NaN or infinity")
    steps = np.maximum(_weight_steps(weights, paired), np.float32(1e-20))
    whole = np.rint(weights / steps)
    decoded = ops.multiply(
        ops.convert(ops.constant(whole.astype(np.int8).reshape(stored.shape)), "f32"),
        ops.constant(steps.reshape(-1, *[1] * (stored.ndim - 1))),
    )
    layer.input(1).replace_source_output(decoded.output(0))

    # Rounding shifts each output's mean by a known amount, which is added back.
    shift = ((weights - whole * steps).sum(axis=2) * (input_means / input_steps)).sum(axis=1)
    readers = layer.output(0).get_target_inputs()
    corrected = ops.add(layer.output(0), _along(channel_axis(layer), shift)).output(0)
    for reader in readers:
        reader.replace_source_output(corrected)


def _weight_steps(weights: Array, paired: bool) -> Array:
    """One for each output, from weights shaped (outputs, inputs, taps)."""
    largest: Array = np.abs(weights).max(axis=(1, 2), keepdims=True)
    if not paired or weights.shape[1] % 2:
        return largest / np.float32(63)
    pairs: Array = np.abs(weights[:, 0::2] + weights[:, 1::2]).max(axis=(1, 2), keepdims=True)
    return np.asarray(np.maximum(largest, pairs) / 127, np.float32)


def _moves_values(node: ov.Node) -> bool:
    kind = node.get_type_name()
    if kind == "Interpolate":
        return bool(node.get_attributes()["mode"] == "nearest")
    return kind in ("Concat", "MaxPool")


def _feeds(node: ov.Node) -> list[ov.Node]:
    """The nodes that give it activations, as opposed to weights or settings."""
    values = node.input_values()
    return [value.get_node() for value in (values if node.get_type_name() == "Concat" else values[:1])]


def _along(axis: int, values: Array) -> ov.Node:
    return ops.constant(values.reshape([-1 if index == axis else 1 for index in range(4)]))
