"""Giving a trained model its CPU graphs, and measuring which of them may serve."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import safetensors.numpy

from leafscout_core.datasets.dataset import Dataset
from leafscout_core.errors import DatasetError
from leafscout_core.evaluation.evaluate import mean_ap
from leafscout_core.export.calibrate import calibrate
from leafscout_core.export.parity import check_parity, load_candidate_network
from leafscout_core.export.sampling import calibration_views, gate_datasets
from leafscout_core.export.trace import write_topology
from leafscout_core.inference.cpu import CpuRuntime
from leafscout_core.inference.cpu_graph import build_graph
from leafscout_core.inference.cpu_network import fast_precisions
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.finder import BoxFinder
from leafscout_core.inference.openvino_import import ov
from leafscout_core.inference.views import View
from leafscout_core.model.detector import CPU_FILES, RANGES_FILE, CpuGraphs, Precision
from leafscout_core.model.files import file_sha256, read_manifest, write_manifest
from leafscout_core.model.manifest import Manifest


def add_cpu_graphs(folder: Path, datasets: Sequence[Dataset]) -> Manifest:
    """Write the topology and int8 ranges, check them against torch, and score each graph on `val`.

    Without labelled `val` photos nothing is scored, so only the float32 graph will serve.
    """
    manifest = read_manifest(folder)
    part = manifest.trained_detector
    write_topology(part, folder)
    planner = BoxFinder(part, CpuRuntime(folder, part, "float32", cache=False), manifest.confidence)
    core, size = ov.Core(), part.image_size
    views = calibration_views(planner, datasets)
    inputs = [replace(view, input_hw=(size, size)).render(image) for image, view in views]
    if not inputs:
        raise DatasetError("The int8 graph is calibrated on `train` photos, and there are none.")

    ranges = calibrate(core, build_graph(core, folder, part, (size, size), "float32"), inputs)
    (folder / RANGES_FILE).write_bytes(safetensors.numpy.save(ranges))  # `save_file` would make it private
    # Not square, so that swapped or frozen sides show.
    pixels = np.ascontiguousarray(inputs[0][: View.whole(4, 3, size).input_hw[0]])
    graph = build_graph(core, folder, part, (len(pixels), size), "float32")
    parity_error = check_parity(core, graph, load_candidate_network(folder), pixels)

    val = gate_datasets(planner, datasets)
    cpu = CpuGraphs(
        sha256={name: file_sha256(folder / name) for name in CPU_FILES},
        parity_error=parity_error,
        val_photos=sum(len(dataset.samples) for dataset in val),
    )
    precisions: list[Precision] = ["float32", *fast_precisions(core)] if val else []
    for precision in precisions:
        detector = Detector(
            Manifest(detector=part, confidence=manifest.confidence),
            CpuRuntime(folder, part, precision, cache=False),
        )
        cpu = cpu.model_copy(
            update={"val_map50": {**cpu.val_map50, precision: mean_ap(detector, val, "val")[0]}}
        )
        if precision != "float32" and cpu.allows(precision):
            break  # the slower graphs would never be chosen
    manifest = manifest.with_detector(cpu=cpu)
    write_manifest(folder, manifest)
    return manifest
