"""A trained detector on a GPU: torch in half precision, batched across callers."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image
from torch import Tensor

from leafscout_core.detections import Detections
from leafscout_core.devices import usable_cores
from leafscout_core.errors import InferenceError
from leafscout_core.inference.batching import Batcher, bucket
from leafscout_core.inference.candidates import CandidateNetwork
from leafscout_core.inference.views import View
from leafscout_core.networks.deformable import DeformableConv
from leafscout_core.networks.hardware import gpu_errors
from leafscout_core.networks.weights import load_network

MAX_BATCH = 32

_Input = tuple[NDArray[np.uint8], float]  # letterboxed pixels, and the lowest score to keep


class CudaEngine:
    """One network at one precision, from letterboxed pixels to candidates."""

    def __init__(self, folder: Path, device: str, dtype: torch.dtype, *, triton: bool = False) -> None:
        network, part = load_network(folder)
        network.fold_norms().to(device, dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        for module in network.modules():
            if isinstance(module, DeformableConv):
                module.use_triton = triton
        if triton:
            from leafscout_core.inference.cuda_fusion import fuse_activations

            fuse_activations(network)
        self._device = device
        self._candidates = CandidateNetwork(network, part.anchors).to(device)

    @torch.no_grad()
    def __call__(self, images: Tensor, min_scores: Sequence[float]) -> list[Detections]:
        """`images` is uint8 (B, H, W, 3); rows beyond `min_scores` are padding. NaN is let through."""
        try:
            floors = torch.tensor(min_scores, device=self._device)
            slots = self._slots(images.to(self._device))[: len(min_scores)]
            rows = slots[~(slots[..., 4] < floors[:, None])].cpu().numpy()
        except torch.OutOfMemoryError as error:
            raise MemoryError from error
        parts = np.split(rows, rows[:, 6].searchsorted(range(1, len(min_scores))))
        return [Detections(part[:, :4], part[:, 4], part[:, 5].astype(np.int64)) for part in parts]

    def _slots(self, images: Tensor) -> Tensor:
        """(B, N, 7): box, score, class and the image's row."""
        boxes, scores, class_ids = self._candidates(images)
        # A broken box spoils its score, so that it cannot be filtered out.
        scores = scores + 0 * boxes.sum(-1)
        rows = torch.arange(len(images), device=images.device)[:, None].expand_as(scores)
        return torch.cat([boxes, torch.stack([scores, class_ids.float(), rows.float()], dim=-1)], dim=-1)


class CudaRuntime:
    def __init__(
        self, folder: Path, device: str = "cuda", *, half: bool = True, triton: bool = False
    ) -> None:
        """It also runs with `device="cpu"`, which gives the float32 result that a GPU must match."""
        self._folder, self._device = folder, device
        self.description = f"{device} {'float16' if half else 'float32'}{' triton' if triton else ''}"
        self.reason = ""
        self.concurrency = min(MAX_BATCH, 2 * usable_cores())  # half decode while half wait for a batch
        self.on_batch: Callable[[int], None] = lambda size: None
        self._half = CudaEngine(folder, device, torch.float16, triton=triton) if half else None
        self._half_has_worked = False
        self._batcher = Batcher[_Input, Detections](MAX_BATCH)

    @cached_property
    def _single(self) -> CudaEngine:
        return CudaEngine(self._folder, self._device, torch.float32)

    def run(self, image: Image.Image, views: Sequence[View], min_score: float) -> list[Detections]:
        found: list[Detections] = []
        for start in range(0, len(views), MAX_BATCH):
            inputs = [(view.input_hw, (view.render(image), min_score)) for view in views[start:][:MAX_BATCH]]
            found += self._batcher.run(inputs, self._run_batch)
        if not all(map(_is_finite, found)):
            raise InferenceError("The model gave NaN or infinity, so its weights are broken. Train it again.")
        return found

    @gpu_errors()
    def _run_batch(self, inputs: list[_Input]) -> list[Detections]:
        self.on_batch(len(inputs))
        images, min_scores = [pixels for pixels, _ in inputs], [score for _, score in inputs]
        batch = torch.from_numpy(np.stack(images + images[:1] * (bucket(len(images)) - len(images))))
        # Half precision overflows at 65,504, where float32 may still be right.
        if self._half and all(map(_is_finite, found := self._half(batch, min_scores))):
            self._half_has_worked = True
            return found
        if self._half and not self._half_has_worked:  # a rerun would hide a broken kernel from the proof
            raise InferenceError("The model gave NaN or infinity in float16.")
        return self._single(batch, min_scores)


def _is_finite(found: Detections) -> bool:
    return bool(np.isfinite(found.scores).all())
