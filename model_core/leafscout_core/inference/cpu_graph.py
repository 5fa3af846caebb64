"""Building a model's graph for one input shape from its stored topology and weights."""

import math
from pathlib import Path

import numpy as np

from leafscout_core.errors import LimitExceeded
from leafscout_core.inference.int8 import quantize
from leafscout_core.inference.openvino_import import ops, ov, passes
from leafscout_core.model.detector import RANGES_FILE, Precision, TrainedDetector
from leafscout_core.model.tensors import read_tensors
from leafscout_core.model.topology import (
    ANCHORS_INPUT,
    GRAPH_CONSTANTS_FILE,
    GRAPH_FILE,
    IMAGE_INPUT,
    WEIGHTS_FILE,
    check_topology,
)

MAX_TENSOR_VALUES = 2**28


def build_graph(
    core: ov.Core, folder: Path, part: TrainedDetector, input_hw: tuple[int, int], precision: Precision
) -> ov.Model:
    weights = read_tensors(folder / WEIGHTS_FILE)
    xml = (folder / GRAPH_FILE).read_bytes()
    check_topology(xml, part.network, len(part.classes), weights)
    weights[ANCHORS_INPUT] = np.array(part.anchors, np.float32)

    stored = core.read_model(xml, (folder / GRAPH_CONSTANTS_FILE).read_bytes())
    inputs = {parameter.get_friendly_name(): parameter for parameter in stored.get_parameters()}
    image = inputs.pop(IMAGE_INPUT)
    for name, parameter in inputs.items():
        parameter.output(0).replace(ops.constant(weights.pop(name)).output(0))
    graph = ov.Model(stored.get_results(), [image])
    graph.reshape([1, *input_hw, 3])
    check_sizes(graph)

    folding = passes.Manager()
    folding.register_pass(passes.ConstantFolding())
    folding.run_passes(graph)
    if graph.is_dynamic():
        raise ValueError("the sizes of its tensors depend on the photo")
    check_sizes(graph)
    if precision == "int8":
        quantize(graph, read_tensors(folder / RANGES_FILE))
    return graph


def check_sizes(graph: ov.Model) -> None:
    for node in graph.get_ordered_ops():
        for output in node.outputs():
            shape = output.get_partial_shape()
            if shape.is_static and math.prod(shape.to_shape()) > MAX_TENSOR_VALUES:
                raise LimitExceeded(
                    f"The model would need a tensor of shape {shape}, and the limit is "
                    f"{MAX_TENSOR_VALUES:,} values. Lower `image_size`."
                )
