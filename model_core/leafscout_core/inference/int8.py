"""Turning a float32 graph into an int8 one.

Activations become unsigned bytes, each channel with its own step, and the steps are folded into
the weights of whatever layer reads them. Weights keep to 7 bits: a processor without VNNI adds two
products in 16 bits, which full 8-bit weights would overflow. So every x86 processor computes the
graph whose accuracy was measured.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from leafscout_core.inference.openvino_import import ops, ov

Array = NDArray[np.float32]

_LARGEST_WEIGHT = 63


def int8_layers(graph: ov.Model) -> list[ov.Node]:
    """The convolutions, and the matrix products that finish deformable convolutions."""
    return [
        node
        for node in graph.get_ordered_ops()
        if node.get_type_name() in ("Convolution", "MatMul") and len(node.input(0).get_partial_shape()) == 4
    ]


def channel_axis(layer: ov.Node) -> int:
    return 1 if layer.get_type_name() == "Convolution" else 3


def sources(node: ov.Node) -> list[ov.Node]:
    """The nodes that compute a tensor's channels, looking through those that only move values about."""
    if not _moves_values(node):
        return [node]
    return [source for port in _data_inputs(node) for source in sources(port.get_source_output().get_node())]


def quantize(graph: ov.Model, ranges: Mapping[str, Array]) -> None:
    """`ranges` holds each source's `step` and `mean` per channel, and its `zero` code."""
    layers = int8_layers(graph)
    feeds = {
        node.get_friendly_name(): [port.get_source_output().get_node() for port in _data_inputs(node)]
        for node in graph.get_ordered_ops()
    }
    codes: dict[str, tuple[ov.Output, Array, Array]] = {}

    def encode(node: ov.Node, axis: int) -> tuple[ov.Output, Array, Array]:
        """The node's output in whole steps, with its channels' steps and means."""
        name = node.get_friendly_name()
        if name in codes:
            return codes[name]
        readers = node.output(0).get_target_inputs()
        shape = [-1 if index == axis else 1 for index in range(4)]
        if _moves_values(node):
            parts = [encode(feed, axis) for feed in feeds[name]]
            for port, part in zip(_data_inputs(node), parts, strict=True):
                port.replace_source_output(part[0])
            code = node.output(0)
            steps, means = (np.concatenate([part[field] for part in parts]) for field in (1, 2))
        else:
            steps, means, zero = (ranges[f"{name}.{field}"] for field in ("step", "mean", "zero"))
            limits = [-zero * steps.reshape(shape), (255 - zero) * steps.reshape(shape), -zero, 255 - zero]
            code = ops.fake_quantize(node.output(0), *map(ops.constant, limits), 256).output(0)
        # Other readers take the decoded bytes, so that the producer never has to write floats.
        decoded = ops.multiply(code, ops.constant(steps.reshape(shape))).output(0)
        for reader in readers:
            reader.replace_source_output(decoded)
        codes[name] = code, steps, means
        return codes[name]

    inputs = [encode(feeds[layer.get_friendly_name()][0], channel_axis(layer)) for layer in layers]
    for layer, (code, steps, means) in zip(layers, inputs, strict=True):
        layer.input(0).replace_source_output(code)
        _quantize_weights(layer, steps, means)
    graph.validate_nodes_and_infer_types()


def _quantize_weights(layer: ov.Node, input_steps: Array, input_means: Array) -> None:
    stored = layer.input_value(1).get_node().get_data()
    weights = stored.reshape(len(stored), len(input_steps), -1) * input_steps[:, None]
    if not np.isfinite(weights).all():
        raise ValueError("merging its BatchNorm gives NaN or infinity")
    steps = np.maximum(np.abs(weights).max(axis=(1, 2), keepdims=True) / _LARGEST_WEIGHT, np.float32(1e-20))
    whole = np.rint(weights / steps)
    decoded = ops.multiply(
        ops.convert(ops.constant(whole.astype(np.int8).reshape(stored.shape)), "f32"),
        ops.constant(steps.reshape(-1, *[1] * (stored.ndim - 1))),
    )
    layer.input(1).replace_source_output(decoded.output(0))

    # Rounding shifts each output's mean by a known amount, which is added back.
    shift = ((weights - whole * steps).sum(axis=2) * (input_means / input_steps)).sum(axis=1)
    readers = layer.output(0).get_target_inputs()
    shape = [-1 if index == channel_axis(layer) else 1 for index in range(4)]
    corrected = ops.add(layer.output(0), ops.constant(shift.reshape(shape))).output(0)
    for reader in readers:
        reader.replace_source_output(corrected)


def _moves_values(node: ov.Node) -> bool:
    kind = node.get_type_name()
    if kind == "Interpolate":
        return bool(node.get_attributes()["mode"] == "nearest")
    return kind in ("Concat", "MaxPool")


def _data_inputs(node: ov.Node) -> list[ov.Input]:
    return list(node.inputs() if node.get_type_name() == "Concat" else node.inputs()[:1])
