"""A whole model as ONNX files, for phones and edge devices."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import onnx

from leafscout_core.atomic import replacing
from leafscout_core.export import onnx_parts
from leafscout_core.export.onnx_edits import Weights, in_our_layout, store_weights_as
from leafscout_core.inference.nms import DEFAULT_IOU
from leafscout_core.inference.views import PADDING_GREY
from leafscout_core.model.files import verify_checksums
from leafscout_core.model.imported import ONNX_FILE, ImportedDetector
from leafscout_core.model.manifest import Manifest
from leafscout_core.model.onnx_file import read_onnx
from leafscout_core.model.topology import IMAGE_INPUT

REFERENCE_PROGRAM = Path(__file__).with_name("reference.py")


def export_onnx(folder: Path, out: Path, weights: Weights = "float32") -> Path:
    """Write the first part's graph to `out`, and any others beside it."""
    return export_parts(folder, out, weights)[0]


def export_parts(folder: Path, out: Path, weights: Weights = "float32") -> list[Path]:
    """As `export_onnx`, giving every file. For `pests.onnx`, another is `pests.spotter-1.onnx`."""
    manifest = verify_checksums(folder)
    graphs = list(_graphs(folder, manifest))
    names = [name for name, _, _ in graphs]
    shared = {"confidence": manifest.confidence, "iou": DEFAULT_IOU, "credits": manifest.card.credits}
    shared["across_classes"] = manifest.across_classes
    paths = [out, *(out.with_name(f"{out.stem}.{name}.onnx") for name in names[1:])]
    for path, (name, model, described) in zip(paths, graphs, strict=True):
        if name != "species":  # its coefficients cancel each other, so they need every digit
            store_weights_as(model, weights)
        described |= shared | {"part": name, "parts": names}
        onnx.helper.set_model_props(model, {key: json.dumps(value) for key, value in described.items()})
        onnx.checker.check_model(model)
        with replacing(path) as partial:
            partial.write_bytes(model.SerializeToString())
    return paths


def _graphs(folder: Path, manifest: Manifest) -> Iterator[tuple[str, onnx.ModelProto, dict[str, Any]]]:
    """Each graph's name, the graph, and what a program needs to know to use it."""
    if part := manifest.detector:
        if isinstance(part, ImportedDetector):
            model = in_our_layout(read_onnx(folder / ONNX_FILE), part)
        else:
            model = onnx_parts.detector_graph(folder, part.image_size)
        model.doc_string = (
            f"{IMAGE_INPUT}: uint8 RGB (1, height, width, 3), the photo scaled to fit and centred on grey "
            f"{PADDING_GREY}. Outputs: an xyxy box in input pixels, a score and a class id for each "
            "candidate. Keep scores of at least `confidence`, then apply non-maximum suppression at `iou`: "
            "across classes, unless `across_classes` is false."
        )
        tiling = {"tiling": part.tiling.model_dump()} if part.tiling else {}
        yield "detector", model, {"classes": part.classes, "image_size": part.image_size, **tiling}
    if spotter := manifest.spotter:
        for index, arrays in enumerate(spotter.read_weights(folder)):
            yield (
                f"spotter-{index + 1}",
                onnx_parts.spotter_graph(arrays),
                spotter.networks[index].model_dump(),
            )
    if identifier := manifest.identifier:
        yield "identifier", onnx_parts.dinov2_graph(identifier.read_dinov2(folder)), {}
        described = {"classes": identifier.classes, "threshold": identifier.threshold}
        yield "species", onnx_parts.species_graph(identifier.read_taught(folder)), described
