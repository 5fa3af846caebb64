"""An exported graph must give what torch gives."""

from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from leafscout_core.errors import InferenceError
from leafscout_core.inference.candidates import CandidateNetwork
from leafscout_core.inference.openvino_import import ov
from leafscout_core.networks.weights import load_network

MAX_SCORE_ERROR = 2e-3
MAX_BOX_ERROR_PX = 0.5


def load_candidate_network(folder: Path) -> CandidateNetwork:
    network, part = load_network(folder)
    return CandidateNetwork(network.fold_norms(), part.anchors).eval()


def check_parity(
    core: ov.Core, graph: ov.Model, reference: CandidateNetwork, pixels: NDArray[np.uint8]
) -> float:
    """Compare every slot for one `(height, width, 3)` input, and return the largest difference in score."""
    compiled = core.compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    boxes, scores, _ = compiled(pixels[None]).to_tuple()
    with torch.no_grad():
        wanted_boxes, wanted_scores, _ = reference(torch.from_numpy(pixels[None]))
    if not (wanted_boxes.isfinite().all() and wanted_scores.isfinite().all()):
        raise InferenceError("The model gives NaN or infinity, so its weights are broken. Train it again.")
    box_error = np.abs(boxes - wanted_boxes.numpy()).max()
    score_error = np.abs(scores - wanted_scores.numpy()).max()
    if not (box_error <= MAX_BOX_ERROR_PX and score_error <= MAX_SCORE_ERROR):
        raise InferenceError(
            f"The exported graph differs from torch by {box_error:.3g} pixels and {score_error:.3g} in score "
            f"(torch {torch.__version__}, OpenVINO {ov.__version__}). Please report this."
        )
    return float(score_error)
