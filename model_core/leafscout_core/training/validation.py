"""Scores a network on `val` while it trains, through the same `Detector` that will serve it."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image

from leafscout_core.datasets.dataset import Dataset
from leafscout_core.detections import Detections
from leafscout_core.evaluation.evaluate import mean_ap
from leafscout_core.inference.batching import Batcher
from leafscout_core.inference.candidates import CandidateNetwork
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.loading import load_runtime
from leafscout_core.inference.runtime import Runtime
from leafscout_core.inference.spotter import Spotter
from leafscout_core.inference.views import View
from leafscout_core.model.detector import TrainedDetector
from leafscout_core.model.files import read_manifest
from leafscout_core.model.manifest import Manifest
from leafscout_core.networks.hardware import training_dtype
from leafscout_core.networks.network import Network
from leafscout_core.networks.weights import load_network

_MAX_BATCH = 16

OnPhoto = Callable[[int, int], None]


class Validator:
    """Each score is mAP50 and mAP50:95, with the starting model's spotter at work beside the detector."""

    def __init__(self, val: Sequence[Dataset], start_from: Path | None, device: torch.device) -> None:
        self._val, self._start_from, self.device = val, start_from, device
        self._start = start = read_manifest(start_from) if start_from else None
        self._spotter = None
        if start_from and start and start.spotter:
            self._spotter = Spotter.load(start_from, start.spotter, "auto" if self._on_gpu else "cpu")

    @property
    def _on_gpu(self) -> bool:
        return self.device.type == "cuda"

    def score_start(self, on_photo: OnPhoto) -> tuple[float, float]:
        """With its own anchors, input size and tiling, and on a CPU in its served number format."""
        assert self._start_from
        network, part = load_network(self._start_from)
        if part.cpu and not self._on_gpu:
            return self._score(part, load_runtime(self._start_from, part, "cpu", None), on_photo)
        return self.score(network.to(self.device), part, on_photo)

    def score(self, network: Network, part: TrainedDetector, on_photo: OnPhoto) -> tuple[float, float]:
        return self._score(part, _LiveRuntime(network, part, self.device), on_photo)

    def _score(self, part: TrainedDetector, runtime: Runtime, on_photo: OnPhoto) -> tuple[float, float]:
        manifest = (self._start or Manifest(detector=part)).model_copy(
            update={"detector": part, "identifier": None}
        )
        return mean_ap(Detector(manifest, runtime, self._spotter), self._val, "val", on_progress=on_photo)


class _LiveRuntime:
    """Runs a network as it stands in memory, in the number format of training."""

    description, reason = "training", "The network is still learning."

    def __init__(self, network: Network, part: TrainedDetector, device: torch.device) -> None:
        self._candidates, self._device = CandidateNetwork(network, part.anchors).to(device), device
        self._batcher = Batcher[NDArray[np.uint8], Detections](_MAX_BATCH)
        # On a CPU, batches that depend on timing would make a seed's result depend on it too.
        self.concurrency = _MAX_BATCH if device.type == "cuda" else 1
        self.on_batch: Callable[[int], None] = lambda size: None

    def run(self, image: Image.Image, views: Sequence[View], min_score: float) -> list[Detections]:
        found = self._batcher.run([(view.input_hw, view.render(image)) for view in views], self._run_batch)
        return [each.select(each.scores >= min_score) for each in found]

    @torch.no_grad()
    def _run_batch(self, inputs: list[NDArray[np.uint8]]) -> list[Detections]:
        device = self._device
        with torch.autocast(device.type, torch.bfloat16, training_dtype(device) == torch.bfloat16):
            outputs = self._candidates(torch.from_numpy(np.stack(inputs)).to(device))
        return list(map(Detections, *(tensor.cpu().numpy() for tensor in outputs)))
