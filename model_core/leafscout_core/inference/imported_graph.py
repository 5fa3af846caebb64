"""An imported detector's graph for one input shape. Like Leafscout's own, it takes RGB bytes."""

from pathlib import Path

import numpy as np

from leafscout_core.inference.cpu_graph import check_sizes
from leafscout_core.inference.int8 import quantize
from leafscout_core.inference.openvino_import import ops, ov, passes
from leafscout_core.model.detector import RANGES_FILE, Precision
from leafscout_core.model.imported import ONNX_FILE, ImportedDetector
from leafscout_core.model.tensors import read_tensors


def build_graph(
    core: ov.Core, folder: Path, part: ImportedDetector, input_hw: tuple[int, int], precision: Precision
) -> ov.Model:
    from leafscout_core.model.onnx_file import read_onnx  # slow to import, and a cached graph needs none

    graph = core.read_model(read_onnx(folder / ONNX_FILE).SerializeToString())
    if part.layout != "leafscout":
        graph = _taking_bytes(graph)
    # The int8 ranges are stored by name, and OpenVINO's own names differ from one reading to the next.
    for index, node in enumerate(graph.get_ordered_ops()):
        node.set_friendly_name(f"{node.get_type_name()}{index}")
    graph.reshape([1, *input_hw, 3])
    check_sizes(graph)

    folding = passes.Manager()
    folding.register_pass(passes.ConstantFolding())
    folding.run_passes(graph)
    if graph.is_dynamic() and part.layout != "chosen":
        raise ValueError("the sizes of its tensors depend on the photo")
    check_sizes(graph)
    _slice_instead_of_splitting(graph)
    if precision == "int8":
        quantize(graph, read_tensors(folder / RANGES_FILE))
    return graph


def _slice_instead_of_splitting(graph: ov.Model) -> None:
    """The int8 ranges are kept by operation, so each operation must have one output."""
    for node in graph.get_ordered_ops():
        if node.get_type_name() in ("Split", "VariadicSplit") and node.get_input_partial_shape(0).is_static:
            axis, start = int(node.input_value(1).get_node().get_data().item()), 0
            for index, output in enumerate(node.outputs()):
                stop = start + list(output.get_shape())[axis]
                piece = ops.slice(node.input_value(0), [start], [stop], [1], [axis])
                piece.set_friendly_name(f"{node.get_friendly_name()}.{index}")
                for reader in output.get_target_inputs():
                    reader.replace_source_output(piece.output(0))
                start = stop


def _taking_bytes(graph: ov.Model) -> ov.Model:
    """Only the first output is kept. Early YOLOv5 exports also give their raw maps."""
    (levels,) = graph.get_parameters()
    pixels = ops.parameter([1, -1, -1, 3], np.uint8)
    scaled = ops.multiply(ops.convert(ops.transpose(pixels, [0, 3, 1, 2]), "f32"), np.float32(1 / 255))
    if levels.get_element_type() != ov.Type.f32:
        scaled = ops.convert(scaled, levels.get_element_type())
    for reader in levels.output(0).get_target_inputs():
        reader.replace_source_output(scaled.output(0))
    return ov.Model([ops.convert(graph.get_results()[0].input_value(0), "f32").output(0)], [pixels])
