"""DINOv2 as an OpenVINO graph. It is built here from bare weights, so a model's zip can add no operation."""

import numpy as np

from leafscout_core.inference.openvino_import import ops, ov
from leafscout_core.model.dinov2 import (
    CLASS_TOKEN,
    HEAD_CHANNELS,
    IMAGENET_MEAN,
    IMAGENET_STD,
    NORM_EPSILON,
    PATCH_PX,
    POSITIONS,
    PROJECTION,
    Dinov2Size,
    Weights,
)


def build_graph(weights: Weights) -> ov.Model:
    """From uint8 (1, H, W, 3), in whole patches, to (1, 1 + patches, channels), as `networks.dinov2`."""
    size = Dinov2Size.of(weights)

    def linear(x: ov.Node, name: str, scale: str | None = None) -> ov.Node:
        gain = weights[scale] if scale else np.ones(1, np.float32)
        product = ops.matmul(x, weights[f"{name}.weight"] * gain[:, None], False, True)
        return ops.add(product, (weights[f"{name}.bias"] * gain)[None, None])

    def norm(x: ov.Node, name: str) -> ov.Node:
        x = ops.mvn(x, np.array([2]), True, NORM_EPSILON, "inside_sqrt")
        x = ops.multiply(x, weights[f"{name}.weight"][None, None])
        return ops.add(x, weights[f"{name}.bias"][None, None])

    def attend(x: ov.Node, name: str) -> ov.Node:
        by_head = [0, 0, size.channels // HEAD_CHANNELS, HEAD_CHANNELS]
        query, key, value = (
            ops.transpose(ops.reshape(linear(x, f"{name}.{part}"), by_head, True), [0, 2, 1, 3])
            for part in ("query", "key", "value")
        )
        match = ops.multiply(ops.matmul(query, key, False, True), np.float32(HEAD_CHANNELS**-0.5))
        mixed = ops.matmul(ops.softmax(match, 3), value, False, False)
        return ops.reshape(ops.transpose(mixed, [0, 2, 1, 3]), [0, 0, size.channels], True)

    image = ops.parameter([1, -1, -1, 3], np.uint8, name="image")
    x = _embed(image, weights, size)
    for index in range(size.depth):
        layer = f"encoder.layer.{index}"
        attended = attend(norm(x, f"{layer}.norm1"), f"{layer}.attention.attention")
        x = ops.add(x, linear(attended, f"{layer}.attention.output.dense", f"{layer}.layer_scale1.lambda1"))
        hidden = ops.gelu(linear(norm(x, f"{layer}.norm2"), f"{layer}.mlp.fc1"), "erf")
        x = ops.add(x, linear(hidden, f"{layer}.mlp.fc2", f"{layer}.layer_scale2.lambda1"))
    return ov.Model([norm(x, "layernorm")], [image])


def _embed(image: ov.Node, weights: Weights, size: Dinov2Size) -> ov.Node:
    mean, deviation = 255 * np.array([IMAGENET_MEAN, IMAGENET_STD], np.float32)[:, None, :, None, None]
    x = ops.convert(ops.transpose(image, [0, 3, 1, 2]), np.float32)
    x = ops.multiply(ops.subtract(x, mean), 1 / deviation)
    x = ops.convolution(x, weights[f"{PROJECTION}.weight"], [PATCH_PX] * 2, [0, 0], [0, 0], [1, 1])
    table = weights[POSITIONS][0, 1:] + weights[f"{PROJECTION}.bias"]
    positions = ops.interpolate(
        np.ascontiguousarray(table.T).reshape(1, size.channels, size.grid, size.grid),
        ops.gather(ops.shape_of(x), [2, 3], 0),
        "cubic",
        "sizes",
        axes=[2, 3],
    )
    patches = ops.transpose(ops.reshape(ops.add(x, positions), [1, size.channels, -1], False), [0, 2, 1])
    return ops.concat([ops.constant(weights[CLASS_TOKEN] + weights[POSITIONS][:, :1]), patches], 1)
