"""Making a model of an ONNX detector. None of this needs torch."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import safetensors.numpy
from pydantic import ValidationError

from leafscout_core.datasets.dataset import Dataset
from leafscout_core.errors import DatasetError, InferenceError, ModelFormatError
from leafscout_core.evaluation.class_names import require_shared_class
from leafscout_core.evaluation.evaluate import assess, evaluate, mean_ap
from leafscout_core.evaluation.thresholds import choose_confidence, choose_naming_confidence
from leafscout_core.export.calibrate import calibrate
from leafscout_core.export.onnx_layout import describe_onnx
from leafscout_core.export.sampling import calibration_views, gate_datasets
from leafscout_core.inference.cpu_network import fast_precisions
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.finder import BoxFinder
from leafscout_core.inference.imported import ImportedRuntime, fitted
from leafscout_core.inference.imported_graph import build_graph
from leafscout_core.inference.openvino_import import ov
from leafscout_core.model.detector import MAX_MAP50_LOSS, RANGES_FILE, CpuGraphs
from leafscout_core.model.files import file_sha256, write_manifest
from leafscout_core.model.imported import ONNX_FILE, ImportedDetector
from leafscout_core.model.manifest import Manifest
from leafscout_core.model.onnx_file import read_onnx


def import_onnx(
    source: Path,
    folder: Path,
    *,
    classes: Sequence[str] | None = None,
    image_size: int | None = None,
    dataset: Dataset | None = None,
) -> Manifest:
    """Write a model's folder, after running the detector once.

    The `val` photos of `dataset` choose its default confidence, and whether an int8 graph may serve.
    """
    detector, described = describe_onnx(read_onnx(source), classes, image_size)
    described["card"]["summary"] = "A detector imported from an ONNX file."
    try:
        part = ImportedDetector(**detector, sha256={ONNX_FILE: file_sha256(source)})
        manifest = Manifest(detector=part, **{key: value for key, value in described.items() if value})
    except ValidationError as error:
        fault = error.errors()[0]
        raise ModelFormatError(f"The model's `{fault['loc'][0]}` cannot be used: {fault['msg']}.") from error
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, folder / ONNX_FILE)
    exact = Detector(manifest, ImportedRuntime(folder, part, "float32"))
    try:
        exact.warm_up()
        if dataset:
            manifest = _fit(folder, part, exact, dataset)
    except InferenceError as error:
        raise ModelFormatError(f"The model does not run. {error}") from error
    write_manifest(folder, manifest)
    return manifest


def _fit(folder: Path, part: ImportedDetector, exact: Detector, dataset: Dataset) -> Manifest:
    assert exact.finder
    require_shared_class(part.classes, dataset.classes)
    if not (val := gate_datasets(exact.finder, [dataset])):
        raise DatasetError(f"{dataset.name} has no boxes in `val` to choose the model's confidence on.")
    scored = evaluate(exact, val[0], "val")
    # A graph that finds next to nothing here would pass whatever int8 did to it.
    if scored.map50 > MAX_MAP50_LOSS and _write_ranges(folder, part, exact.finder, dataset):
        cpu = CpuGraphs(
            sha256={RANGES_FILE: file_sha256(folder / RANGES_FILE)},
            parity_error=0,
            val_photos=len(scored.samples),
            val_map50={"float32": scored.map50},
        )
        part = part.model_copy(update={"cpu": cpu})
        try:
            quick = exact.with_manifest(exact.manifest, ImportedRuntime(folder, part, "int8"))
            measured = {**cpu.val_map50, "int8": mean_ap(quick, val, "val")[0]}
        except (ModelFormatError, InferenceError):  # not every graph can be quantised
            measured = cpu.val_map50
        part = part.model_copy(update={"cpu": cpu.model_copy(update={"val_map50": measured})})
    confidence = choose_confidence([scored])
    chosen = {"confidence": confidence, "naming_confidence": choose_naming_confidence([scored], confidence)}
    manifest = exact.manifest.model_copy(update={"detector": part, **chosen})
    limit = f"Leafscout cannot tell whether it was trained on the `val` photos of {dataset.name}."
    return manifest.model_copy(
        update={
            "metrics": (assess(scored, manifest, dataset.name, "val").scores(),),
            "card": manifest.card.model_copy(update={"limits": (limit,)}),
        }
    )


def _write_ranges(folder: Path, part: ImportedDetector, planner: BoxFinder, dataset: Dataset) -> bool:
    """False where there can be no int8 graph."""
    core, input_hw = ov.Core(), part.input_hw or (part.image_size, part.image_size)
    inputs = [fitted(view, input_hw).render(image) for image, view in calibration_views(planner, [dataset])]
    if not inputs or "int8" not in fast_precisions(core):
        return False
    try:
        ranges = calibrate(core, build_graph(core, folder, part, input_hw, "float32"), inputs)
    except (RuntimeError, ValueError, StopIteration):  # the last: it has no layer to quantise
        return False
    (folder / RANGES_FILE).write_bytes(safetensors.numpy.save(ranges))
    return True
