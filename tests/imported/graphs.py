"""Small ONNX detectors in each layout. Each boxes the 32-pixel cells that are red or blue."""

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from PIL import Image

from tests.support.photos import BACKGROUND, COLOURS

CELL = 32
NAMES = "{0: 'red', 1: 'blue'}"
LAYOUTS = ("yolov5", "yolov8", "yolo26", "nms")


def cells_photo(width, height, cells, side=CELL):
    """`cells` are `(class, left, top)`."""
    photo = Image.new("RGB", (width, height), BACKGROUND)
    for name, left, top in cells:
        photo.paste(COLOURS[name], (left, top, left + side, top + side))
    return photo


def detector_graph(layout="yolov8", input_hw=(128, 128), classes=2, **metadata):
    """With `input_hw=None` it takes any size. Metadata that is None is left out."""
    nodes, constants = [], []

    def op(kind, *inputs, outputs=1, **attributes):
        names = []
        for value in inputs:
            if not isinstance(value, str):
                constants.append(numpy_helper.from_array(np.asarray(value), f"constant{len(constants)}"))
            names.append(value if isinstance(value, str) else constants[-1].name)
        made = [f"{kind}{len(nodes)}.{index}" for index in range(outputs)]
        nodes.append(helper.make_node(kind, names, made, **attributes))
        return made[0] if outputs == 1 else made

    colours = np.float32([[20, -10, -10], [-10, -10, 20]])[:classes, :, None, None]
    kernel = np.tile(colours, (1, 1, CELL, CELL)) / CELL**2
    # The colours are split and joined again, as the channels of YOLOv8's blocks are.
    mixed = op("Conv", "images", np.eye(3, dtype=np.float32)[:, :, None, None])
    joined = op("Concat", *op("Split", mixed, [1, 2], axis=1, outputs=2), axis=1)
    maps = op("Conv", joined, kernel, np.full(classes, -9, np.float32), strides=[CELL, CELL])
    scores = op("Reshape", op("Sigmoid", maps), [1, classes, -1])
    x, y = np.meshgrid(*[np.arange(8, dtype=np.float32) * CELL] * 2)
    sides = [x + CELL / 2, y + CELL / 2, x * 0 + CELL, y * 0 + CELL]
    grid = np.stack(sides if layout in ("yolov5", "yolov8") else [x, y, x + CELL, y + CELL])[None]
    boxes = op("Reshape", op("Slice", grid, [0, 0], op("Shape", maps, start=2), [2, 3]), [1, 4, -1])
    best = op("ReduceMax", scores, axes=[1])
    if layout == "yolov8":
        output = op("Concat", boxes, scores, axis=1)
    elif layout == "yolov5":
        # Class scores are high everywhere, so only their product with the objectness finds the cells.
        table = op("Concat", boxes, best, op("Div", scores, best), axis=1)
        output = op("Transpose", table, perm=[0, 2, 1])
    else:
        class_ids = op("Cast", op("ArgMax", scores, axis=1), to=TensorProto.FLOAT)
        table = op("Transpose", op("Concat", boxes, best, class_ids, axis=1), perm=[0, 2, 1])
        if layout == "yolo26":
            rows = op("TopK", op("Reshape", best, [-1]), [5], outputs=2)[1]
        else:
            corners = op("Transpose", boxes, perm=[0, 2, 1])
            kept = op("NonMaxSuppression", corners, best, [10], np.float32([0.7]), np.float32([0.25]))
            rows = op("Gather", kept, 2, axis=1)
        output = op("Gather", table, rows, axis=1)

    images = helper.make_tensor_value_info("images", TensorProto.FLOAT, [1, 3, *(input_hw or ("h", "w"))])
    result = helper.make_tensor_value_info(output, TensorProto.FLOAT, [1, "a", "b"])
    graph = helper.make_graph(nodes, layout, [images], [result], constants)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    metadata = {"names": NAMES, **metadata}
    helper.set_model_props(model, {key: value for key, value in metadata.items() if value is not None})
    return model
