"""What kind of detector an ONNX file holds, read from its metadata and the shapes of its graph."""

import ast
import json
import math
from collections.abc import Mapping, Sequence
from typing import Any

import onnx

from leafscout_core.errors import InputError, ModelFormatError
from leafscout_core.inference.openvino_import import ov
from leafscout_core.model.detector import MAX_IMAGE_SIZE
from leafscout_core.model.imported import Layout
from leafscout_core.model.topology import OUTPUTS
from leafscout_core.text import clean_text

Dims = list[int | None]

_MAX_METADATA_CHARACTERS = 200_000
_TASKS = {
    "segment": "a segmentation model",
    "semantic": "a segmentation model",
    "pose": "a pose model",
    "obb": "a model of rotated boxes",
    "classify": "a classification model",
}


def describe_onnx(
    model: onnx.ModelProto, classes: Sequence[str] | None, image_size: int | None
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The fields of its detector, and those of its manifest. The caller's word outranks the file's."""
    metadata = {entry.key: str(entry.value) for entry in model.metadata_props}
    if (task := metadata.get("task", "detect")) != "detect":
        raise _not_a_detector(_TASKS.get(task, f"a model for the task {task[:40]!r}"))
    if (part := _value(metadata, "part") or "detector") != "detector":
        raise _not_a_detector(f"a Leafscout model's {part}"[:60])
    graph = _read_graph(model)
    own = [output.name for output in model.graph.output] == list(OUTPUTS)
    input_hw, size = _input_size(graph, own, image_size, metadata)
    names = _classes(metadata) if classes is None else classes
    layout: Layout = "leafscout"
    if not own:
        try:
            graph.reshape([1, 3, *(input_hw or (size, size))])
        except RuntimeError as error:
            raise ModelFormatError(f"The ONNX file's graph cannot take a photo of {size} pixels.") from error
        layout = _layout(graph, {node.op_type for node in model.graph.node}, names)
    if not names:
        raise InputError("The ONNX file does not name its classes. Give `classes`, in the model's order.")
    if classes and len(stated := _classes(metadata)) not in (0, len(classes)):
        raise InputError(f"`classes` has {len(classes)} names, but the model has {len(stated)} classes.")
    detector: dict[str, Any] = {"layout": layout, "input_hw": input_hw, "image_size": size}
    detector["classes"] = [clean_text(name).strip() for name in names]
    if own:
        tiling = _value(metadata, "tiling")
        if classes and isinstance(tiling, dict):
            renamed = dict(zip(_classes(metadata), classes, strict=False))
            tiling["classes"] = tiling.get("classes") and [renamed.get(old) for old in tiling["classes"]]
        card = {"credits": _value(metadata, "credits") or ()}
        detector |= {"tiling": tiling, "across_classes": _value(metadata, "across_classes") is not False}
        return detector, {"confidence": _value(metadata, "confidence"), "card": card}
    licence = [f"The ONNX file's licence: {metadata['license'][:200]}"] if "license" in metadata else []
    return detector, {"card": {"credits": licence}}


def _read_graph(model: onnx.ModelProto) -> ov.Model:
    try:
        graph = ov.Core().read_model(model.SerializeToString())
    except RuntimeError as error:
        cause = str(error).strip().rpartition("\n")[2][:300]
        raise ModelFormatError(f"The ONNX file's graph cannot be read: {cause}") from error
    if len(graph.inputs) != 1:
        raise ModelFormatError(f"The ONNX file has {len(graph.inputs)} inputs, and a YOLO detector has one.")
    return graph


def _input_size(
    graph: ov.Model, own: bool, asked: int | None, metadata: Mapping[str, str]
) -> tuple[tuple[int, int] | None, int]:
    """The graph's fixed height and width, if it has them, and the model's `image_size`."""
    dims = _dims(graph.input())
    if own and len(dims) == 4:
        dims = [dims[0], dims[3], dims[1], dims[2]]
    if len(dims) != 4 or dims[1] not in (3, None) or not (own or graph.input().element_type.is_real()):
        raise ModelFormatError(
            f"The ONNX file's input is {graph.input().element_type.get_type_name()} "
            f"{graph.input().partial_shape}, and a YOLO detector's is f32 [1,3,height,width]."
        )
    batch, _, height, width = dims
    if batch not in (1, None):
        raise ModelFormatError(f"The ONNX file takes {batch} photos at once. Export it with a batch of 1.")
    if height and width:
        size = 32 * math.ceil(max(height, width) / 32)
        if size > MAX_IMAGE_SIZE:
            raise ModelFormatError(f"The model's input is {size} pixels, and the limit is {MAX_IMAGE_SIZE}.")
        if asked not in (None, size):
            raise InputError(f"`image_size`: the graph takes only {size}. Leave it out.")
        return (height, width), size
    match asked or _value(metadata, "imgsz"):
        case [int(height), int(width)]:
            size = max(height, width)
        case int(size):
            pass
        case _:
            raise InputError("The ONNX file does not state its input size. Give `image_size`, such as 640.")
    if size % 32 or not 32 <= size <= MAX_IMAGE_SIZE:
        raise InputError(f"`image_size` must be a multiple of 32, up to {MAX_IMAGE_SIZE}.")
    return None, size


def _layout(graph: ov.Model, operations: set[str], names: Sequence[str]) -> Layout:
    first, *others = map(_dims, graph.outputs)
    if len(first) == 2 and not others and first[0] == 1:
        raise _not_a_detector(_TASKS["classify"])
    if len(first) == 3 and any(len(dims) == 4 for dims in others):  # the masks' prototypes
        raise _not_a_detector(_TASKS["segment"])
    if "GridSample" in operations and "TopK" in operations:
        raise ModelFormatError("The ONNX file holds a transformer such as RT-DETR, not a YOLO.")
    chooses = bool(operations & {"TopK", "NonMaxSuppression"})
    layout: Layout
    match first:
        case [_, _, 6] if chooses:
            return "chosen"
        case [_, int(rows), int(columns)] if not chooses:
            by_name = rows == 4 + len(names), columns == 5 + len(names)
            is_columns = by_name[0] if any(by_name) else rows < columns
            layout, count = ("columns", rows - 4) if is_columns else ("objectness", columns - 5)
        case _:
            raise ModelFormatError(
                f"The ONNX file's output has the shape {graph.output(0).partial_shape}, which is not a YOLO "
                "detector's. Segmentation, pose and rotated boxes cannot be imported."
            )
    if len(names) != count:
        given = f"there are {len(names)} names" if names else "the file does not name them"
        raise InputError(
            f"The model's output fits {count} classes, but {given}. Give `classes`, in the model's order. "
            "If it has fewer, it is a pose model or one of rotated boxes, which cannot be imported."
        )
    return layout


def _classes(metadata: Mapping[str, str]) -> list[str]:
    names = _value(metadata, "classes") or _value(metadata, "names")
    if isinstance(names, dict):
        names = [names.get(index, names.get(str(index), "")) for index in range(len(names))]
    return list(map(str, names)) if isinstance(names, list) else []


def _value(metadata: Mapping[str, str], key: str) -> Any:
    """Leafscout writes JSON, and the YOLO projects write Python's literals. Neither is run as code."""
    text = metadata.get(key, "")[:_MAX_METADATA_CHARACTERS]
    try:
        return ast.literal_eval(text) if key in ("names", "imgsz") else json.loads(text)
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return None


def _dims(port: ov.Output) -> Dims:
    shape = port.get_partial_shape()
    return [side.get_length() if side.is_static else None for side in shape] if shape.rank.is_static else []


def _not_a_detector(kind: str) -> ModelFormatError:
    return ModelFormatError(f"The ONNX file holds {kind}. Only a detector of upright boxes can be imported.")
