"""An ONNX file may come from anybody, so it is checked as data before any runtime sees it."""

from graphlib import TopologicalSorter
from pathlib import Path

import onnx
from google.protobuf.message import DecodeError

from leafscout_core.errors import LimitExceeded, ModelFormatError
from leafscout_core.model.imported import ONNX_FILE, ImportedDetector

MAX_NODES = 20_000
# None of these loops, branches or reads a file.
OPERATIONS = frozenset(
    """
    Abs Add And ArgMax AveragePool BatchNormalization Cast CastLike Ceil Clip Concat Constant ConstantOfShape
    Conv ConvTranspose DepthToSpace DequantizeLinear Div Einsum Elu Equal Erf Exp Expand Flatten Floor Gather
    GatherElements GatherND Gelu Gemm GlobalAveragePool GlobalMaxPool Greater GreaterOrEqual GridSample
    HardSigmoid HardSwish Identity InstanceNormalization LayerNormalization LeakyRelu Less LessOrEqual Log
    MatMul Max MaxPool Min Mish Mod Mul Neg NonMaxSuppression NonZero Not Or PRelu Pad Pow QuantizeLinear
    Range Reciprocal ReduceL2 ReduceMax ReduceMean ReduceMin ReduceProd ReduceSum Relu Reshape Resize Round
    ScatterElements ScatterND Shape Sigmoid Slice Softmax Softplus SpaceToDepth Split Sqrt Squeeze Sub Tanh
    Tile TopK Transpose Unsqueeze Upsample Where Xor
    """.split()  # noqa: SIM905
)


def read_onnx(path: Path) -> onnx.ModelProto:
    if path.stat().st_size > (limit := ImportedDetector.MAX_FILE_BYTES[ONNX_FILE]):
        raise LimitExceeded(f"The ONNX file is larger than the limit of {limit >> 20} MiB.")
    try:
        model = onnx.load_model_from_string(path.read_bytes())
    except DecodeError as error:
        raise ModelFormatError("The ONNX file is truncated or damaged. Copy or export it again.") from error
    graph = model.graph
    if not (graph.node and model.opset_import):
        raise ModelFormatError("The ONNX file is truncated, or holds no graph. Copy or export it again.")
    if len(graph.node) > MAX_NODES:
        raise LimitExceeded(f"The graph has {len(graph.node):,} operations, and the limit is {MAX_NODES:,}.")
    _check_operations(model)
    attributes = [attribute for node in graph.node for attribute in node.attribute]
    tensors = [*graph.initializer, *(tensor for each in attributes for tensor in (each.t, *each.tensors))]
    if any(tensor.external_data or tensor.data_location == tensor.EXTERNAL for tensor in tensors):
        raise ModelFormatError(
            "The ONNX file keeps its weights in another file (external data), which is never opened. "
            "Save it as one file: `onnx.save(onnx.load('model.onnx'), 'whole.onnx')`."
        )
    nested = ("g", "graphs", "sparse_tensor", "sparse_tensors")
    if graph.sparse_initializer or any(
        field.name in nested for a in attributes for field, _ in a.ListFields()
    ):
        raise ModelFormatError("The ONNX file has nested graphs or sparse tensors, which are not allowed.")
    try:
        _sort(graph)
        onnx.checker.check_model(model)
    except (onnx.checker.ValidationError, ValueError) as error:
        cause = str(error).partition("\n")[0][:200]
        raise ModelFormatError(f"The ONNX file is damaged ({cause}). Export it again.") from error
    return model


def _check_operations(model: onnx.ModelProto) -> None:
    used = {
        str(node.op_type) if node.domain in ("", "ai.onnx") else f"{node.domain}.{node.op_type}"
        for node in model.graph.node
    }
    if unknown := sorted((used - OPERATIONS) | {str(function.name) for function in model.functions}):
        raise ModelFormatError(
            f"The ONNX file uses operations that are not allowed: {', '.join(unknown)[:200]}. "
            "Export a YOLO detector with the default settings."
        )


def _sort(graph: onnx.GraphProto) -> None:
    """Float16 exports list some operations after their readers. A cycle is a `ValueError`."""
    nodes = list(graph.node)
    makers = {name: row for row, node in enumerate(nodes) for name in node.output if name}
    needs = {row: [makers[name] for name in node.input if name in makers] for row, node in enumerate(nodes)}
    if any(maker >= row for row in needs for maker in needs[row]):
        ordered = onnx.GraphProto(node=[nodes[row] for row in TopologicalSorter(needs).static_order()])
        del graph.node[:]
        graph.node.extend(ordered.node)
