"""A model as one ONNX file, for phones and edge devices."""

import io
import json
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch

from leafscout_core.export.parity import check_parity, load_candidate_network
from leafscout_core.inference.nms import DEFAULT_IOU
from leafscout_core.inference.openvino_import import ov
from leafscout_core.inference.views import PADDING_GREY
from leafscout_core.model.files import verify_checksums
from leafscout_core.model.topology import IMAGE_INPUT, OUTPUTS

OPSET = 17


def export_onnx(folder: Path, out: Path) -> Path:
    """Write a float32 graph for one square image, after checking it against torch."""
    manifest = verify_checksums(folder)
    network = load_candidate_network(folder)
    size = manifest.trained_detector.image_size
    pixels = np.random.default_rng(0).integers(0, 256, (size, size, 3), np.uint8)
    exported = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the parity check catches what these warn of
        torch.onnx.export(
            network,
            (torch.zeros(1, size, size, 3, dtype=torch.uint8),),
            exported,  # type: ignore[arg-type]
            input_names=[IMAGE_INPUT],
            output_names=OUTPUTS,
            opset_version=OPSET,
            dynamo=False,
        )
    model = onnx.load_from_string(exported.getvalue())
    model.doc_string = (
        f"{IMAGE_INPUT}: uint8 RGB (1, {size}, {size}, 3), the photo scaled to fit and centred on grey "
        f"{PADDING_GREY}. Outputs: an xyxy box in input pixels, a score and a class id for each candidate. "
        "Keep scores of at least `confidence`, then apply non-maximum suppression across classes at `iou`."
    )
    described = {"classes": manifest.classes, "confidence": manifest.confidence, "iou": DEFAULT_IOU}
    described |= {"image_size": size, "credits": manifest.card.credits}
    if manifest.tiling:
        described["tiling"] = manifest.tiling.model_dump()
    onnx.helper.set_model_props(model, {key: json.dumps(value) for key, value in described.items()})
    onnx.checker.check_model(model)
    data, core = model.SerializeToString(), ov.Core()
    check_parity(core, core.read_model(data), network, pixels)
    out.write_bytes(data)
    return out
