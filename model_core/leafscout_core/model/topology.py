"""Checks on a stored CPU graph, made before OpenVINO reads it.

The graph is OpenVINO's XML with no weights in it: each is an input named as in the weights file.
"""

from collections.abc import Mapping
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray
from pydantic import ValidationError

from leafscout_core.errors import ModelFormatError
from leafscout_core.model.network_config import NetworkConfig

WEIGHTS_FILE = "weights.safetensors"
GRAPH_FILE = "graph.xml"
GRAPH_CONSTANTS_FILE = "graph.bin"
IMAGE_INPUT = "images"
ANCHORS_INPUT = "anchors"
OUTPUTS = ("boxes", "scores", "class_ids")

# What the networks trace to, and the near relatives that another OpenVINO release might write
# instead. Nothing here loops, keeps state or gives a shape that depends on the photo.
_OPERATIONS = frozenset(
    """
    Add AvgPool BatchNormInference Broadcast Clamp Concat Const Convert ConvertLike Convolution Divide
    EmbeddingBagOffsets EmbeddingBagPacked Equal Floor FloorMod Gather Greater GroupNormalization HSigmoid
    HSwish Interpolate Less MatMul MaxPool Maximum Minimum Mod Multiply MVN Negative Pad Parameter Power Range
    ReduceMax ReduceMean ReduceProd ReduceSum ReLU Reshape Result Select ShapeOf Sigmoid Slice Split Sqrt
    Squeeze StridedSlice Subtract Swish TopK Transpose Unsqueeze VariadicSplit
    """.split()  # noqa: SIM905
)


def graph_name(network: NetworkConfig, class_count: int) -> str:
    """Everything that decides a graph's topology."""
    return " ".join(f"{name}={value}" for name, value in (*network, ("classes", class_count)))


def _is_named_for(name: str, network: NetworkConfig, class_count: int) -> bool:
    """A switch that did not exist when the graph was made has its default there."""
    switches = dict(word.partition("=")[::2] for word in name.split())
    try:
        return (
            switches.pop("classes", None) == str(class_count) and network.model_validate(switches) == network
        )
    except ValidationError:
        return False


def check_topology(
    xml: bytes, network: NetworkConfig, class_count: int, weights: Mapping[str, NDArray[np.float32]]
) -> None:
    try:
        root = ElementTree.fromstring(xml)
    except (ElementTree.ParseError, LookupError, ValueError) as error:  # the last two: its encoding
        raise ModelFormatError(f"{GRAPH_FILE} is corrupt ({error}).") from error
    if not _is_named_for(root.get("name", ""), network, class_count):
        raise ModelFormatError(
            f"The model does not fit its manifest, which describes '{graph_name(network, class_count)}', "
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
