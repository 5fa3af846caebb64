"""Checks on a stored CPU graph, made before OpenVINO reads it.

The graph is OpenVINO's XML with no weights in it: each is an input named as in the weights file.
"""

from collections.abc import Mapping
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from leafscout_core.errors import ModelFormatError
from leafscout_core.model.manifest import GRAPH_FILE, MANIFEST_FILE, WEIGHTS_FILE, Manifest

IMAGE_INPUT = "images"
ANCHORS_INPUT = "anchors"
OUTPUTS = ("boxes", "scores", "class_ids")

# What the networks trace to, and the near relatives that another OpenVINO release might write
# instead. Nothing here loops, keeps state or gives a shape that depends on the photo.
_OPERATIONS = frozenset(
    """
    Add AvgPool BatchNormInference Broadcast Clamp Concat Const Convert ConvertLike Convolution Divide
    EmbeddingBagOffsets EmbeddingBagPacked Equal Floor FloorMod Gather Greater GroupNormalization HSigmoid
    Interpolate Less MatMul MaxPool Maximum Minimum Mod Multiply MVN Negative Pad Parameter Power Range
    ReduceMax ReduceMean ReduceProd ReduceSum ReLU Reshape Result Select ShapeOf Sigmoid Slice Split Sqrt
    Squeeze StridedSlice Subtract Swish TopK Transpose Unsqueeze VariadicSplit
    """.split()  # noqa: SIM905
)


def graph_name(manifest: Manifest) -> str:
    """Everything that decides a graph's topology."""
    switches = " ".join(f"{name}={value}" for name, value in manifest.network)
    return f"{switches} classes={len(manifest.classes)}"


def check_topology(xml: bytes, manifest: Manifest, weights: Mapping[str, NDArray[np.float32]]) -> None:
    try:
        root = ElementTree.fromstring(xml)
    except ElementTree.ParseError as error:
        raise ModelFormatError(f"{GRAPH_FILE} is corrupt ({error}).") from error
    if root.get("name") != graph_name(manifest):
        raise ModelFormatError(
            f"The model does not fit its manifest: {MANIFEST_FILE} describes '{graph_name(manifest)}', "
            f"but its graph was made for '{root.get('name', '')[:200]}'."
        )
    for layer in root.iter("layer"):
        name, kind = layer.get("name", ""), layer.get("type", "")
        if kind not in _OPERATIONS:
            raise ModelFormatError(
                f"{GRAPH_FILE} holds a {kind[:40]!r} operation, which no network here uses."
            )
        if kind == "Parameter" and name not in (IMAGE_INPUT, ANCHORS_INPUT):
            shape = [side.text for side in layer.iterfind("output/port/dim")]
            if name not in weights or list(map(str, weights[name].shape)) != shape:
                raise ModelFormatError(
                    f"{WEIGHTS_FILE} does not fit the manifest: {name!r} is missing or has another shape."
                )
