"""Changes to a finished ONNX graph: smaller weights, and Leafscout's layout around an imported one."""

from typing import Any, Literal

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from leafscout_core.errors import InputError
from leafscout_core.model.imported import ImportedDetector
from leafscout_core.model.topology import IMAGE_INPUT, OUTPUTS

Weights = Literal["float32", "float16", "int8"]

_LEAST_VALUES = 2048  # smaller layers save nothing, and are the first and last, where rounding costs most
_LEAST_OPSET = 11


class _Additions:
    """New operations for a graph. An input is a tensor's name, or else a constant."""

    def __init__(self, graph: onnx.GraphProto, prefix: str) -> None:
        self._graph, self._prefix = graph, prefix
        self.nodes: list[onnx.NodeProto] = []

    def __call__(self, kind: str, *inputs: Any, outputs: list[str] | None = None, **attributes: Any) -> str:
        name, names = f"{self._prefix}{len(self.nodes)}", []
        for index, value in enumerate(inputs):
            names.append(value if isinstance(value, str) else f"{name}.{index}")
            if not isinstance(value, str):
                self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), names[-1]))
        self.nodes.append(helper.make_node(kind, names, outputs or [name], **attributes))
        return (outputs or [name])[0]

    def put_first(self) -> None:
        for node in reversed(self.nodes):
            self._graph.node.insert(0, node)


def store_weights_as(model: onnx.ModelProto, kind: Weights) -> None:
    """The runtime widens them once, as it loads, so coordinates and sums stay in float32."""
    if kind == "float32":
        return
    graph = model.graph
    add = _Additions(graph, f"leafscout/{kind}/")
    layers = {node.input[1]: node for node in graph.node if node.op_type in ("Conv", "MatMul")}
    stored = {tensor.name: tensor for tensor in graph.initializer}
    constants = {node.output[0]: node for node in graph.node if node.op_type == "Constant"}
    stored |= {name: node.attribute[0].t for name, node in constants.items()}
    widened = set()
    for name in sorted(layers.keys() & stored.keys()):
        values = numpy_helper.to_array(stored[name])
        if values.dtype != np.float32 or values.size < _LEAST_VALUES or values.ndim < 2:
            continue
        widened.add(name)
        if kind == "float16":
            add("Cast", values.astype(np.float16), outputs=[name], to=TensorProto.FLOAT)
            continue
        # Each output channel has a step of its own.
        axes = tuple(range(1, values.ndim)) if layers[name].op_type == "Conv" else -2
        steps = np.maximum(np.abs(values).max(axis=axes, keepdims=True) / 127, np.float32(1e-20))
        whole = add("Cast", np.rint(values / steps).astype(np.int8), to=TensorProto.FLOAT)
        add("Mul", whole, steps, outputs=[name])
    for row in reversed(range(len(graph.initializer))):
        if graph.initializer[row].name in widened:
            del graph.initializer[row]
    for row in reversed(range(len(graph.node))):
        if graph.node[row].output[0] in widened:
            del graph.node[row]
    add.put_first()


def in_our_layout(model: onnx.ModelProto, part: ImportedDetector) -> onnx.ModelProto:
    """The imported graph with the input and outputs of Leafscout's own, so that one program runs both."""
    if part.layout == "leafscout":
        return model
    if max(each.version for each in model.opset_import if each.domain in ("", "ai.onnx")) < _LEAST_OPSET:
        raise InputError(f"The imported graph's opset is under {_LEAST_OPSET}. Import a newer export of it.")
    graph = onnx.compose.add_prefix_graph(model.graph, "imported/")
    constants = {tensor.name for tensor in graph.initializer}
    (levels,) = (value for value in graph.input if value.name not in constants)

    before = _Additions(graph, "leafscout/before/")
    planes = before("Transpose", before("Cast", IMAGE_INPUT, to=TensorProto.FLOAT), perm=[0, 3, 1, 2])
    scaled = before("Div", planes, np.float32(255))
    before("Cast", scaled, outputs=[levels.name], to=levels.type.tensor_type.elem_type)
    before.put_first()

    add = _Additions(graph, "leafscout/after/")
    table = add("Cast", graph.output[0].name, to=TensorProto.FLOAT)
    if part.layout == "columns":
        table = add("Transpose", table, perm=[0, 2, 1])

    def columns(start: int, stop: int = 2**31) -> str:
        return add("Slice", table, [start], [stop], [2])

    if part.layout == "chosen":
        boxes, best, class_ids = columns(0, 4), columns(4, 5), columns(5, 6)
    else:
        centres, halves = columns(0, 2), add("Div", columns(2, 4), np.float32(2))
        boxes = add("Concat", add("Sub", centres, halves), add("Add", centres, halves), axis=2)
        by_class = columns(4) if part.layout == "columns" else add("Mul", columns(5), columns(4, 5))
        best, class_ids = "leafscout/best", "leafscout/class"
        add("TopK", by_class, [1], outputs=[best, class_ids])
    add("Identity", boxes, outputs=[OUTPUTS[0]])
    add("Gather", best, 0, outputs=[OUTPUTS[1]], axis=2)
    add("Cast", add("Gather", class_ids, 0, axis=2), outputs=[OUTPUTS[2]], to=TensorProto.INT64)
    graph.node.extend(add.nodes)

    input_hw = part.input_hw or (part.image_size, part.image_size)
    del graph.input[:], graph.output[:]
    graph.input.append(helper.make_tensor_value_info(IMAGE_INPUT, TensorProto.UINT8, [1, *input_hw, 3]))
    kinds = (TensorProto.FLOAT, TensorProto.FLOAT, TensorProto.INT64)
    shapes: list[list[int | str]] = [[1, "candidates", 4], [1, "candidates"], [1, "candidates"]]
    graph.output.extend(map(helper.make_tensor_value_info, OUTPUTS, kinds, shapes))
    return helper.make_model(graph, opset_imports=model.opset_import, ir_version=max(model.ir_version, 4))
