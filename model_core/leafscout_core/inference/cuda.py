"""The CUDA runtime: torch in half precision, batched across callers and replayed as CUDA graphs."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional as F

from leafscout_core.detections import Detections
from leafscout_core.devices import usable_cores
from leafscout_core.errors import DeviceError, InferenceError
from leafscout_core.inference.batching import Batcher, bucket
from leafscout_core.inference.candidates import CandidateNetwork
from leafscout_core.inference.views import PADDING_GREY, View
from leafscout_core.networks.hardware import HAS_TRITON, Replayed, torch_device
from leafscout_core.networks.weights import load_network

MAX_BATCH = 32
_MAX_GRAPHS = 36


class CudaEngine:
    """One network at one precision, from letterboxed pixels to candidates. For one thread at a time."""

    def __init__(self, folder: Path, device: torch.device, dtype: torch.dtype) -> None:
        network, part = load_network(folder)
        network.fold_norms().to(device, dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        if device.type == "cuda" and HAS_TRITON:
            from leafscout_core.inference.cuda_fusion import fuse_activations

            fuse_activations(network)
        self._candidates = CandidateNetwork(network, part.anchors).to(device)
        self._graphs: OrderedDict[torch.Size, Replayed[Tensor]] = OrderedDict()

    @torch.no_grad()
    def __call__(self, images: Tensor, min_scores: Sequence[float]) -> list[Detections]:
        """`images` is uint8 (B, H, W, 3); rows beyond `min_scores` are padding. NaN is let through."""
        try:
            slots = self._graph(images)(images)[: len(min_scores)]
            floors = torch.tensor(min_scores).to(images.device, non_blocking=True)
            rows = slots[~(slots[..., 4] < floors[:, None])].cpu().numpy()
        except torch.OutOfMemoryError as error:
            self._graphs.clear()
            raise MemoryError from error
        parts = np.split(rows, rows[:, 6].searchsorted(range(1, len(min_scores))))
        return [Detections(part[:, :4], part[:, 4], part[:, 5].astype(np.int64)) for part in parts]

    def _graph(self, images: Tensor) -> Replayed[Tensor]:
        if images.shape not in self._graphs:
            other = next(iter(self._graphs.values()), None)
            graph = Replayed(self._slots, images.device, plain_calls=1, sharing_memory_with=other)
            graph(images)  # cuDNN sets itself up per thread, so the thread that records must rehearse
            self._graphs[images.shape] = graph
            if len(self._graphs) > _MAX_GRAPHS:
                self._graphs.popitem(last=False)
        self._graphs.move_to_end(images.shape)
        return self._graphs[images.shape]

    def _slots(self, images: Tensor) -> Tensor:
        """(B, N, 7): box, score, class and the image's row."""
        boxes, scores, class_ids = self._candidates(images)
        scores = scores + 0 * boxes.sum(
            -1
        )  # a broken box spoils its score, so that it cannot be filtered out
        rows = torch.arange(len(images), device=images.device)[:, None].expand_as(scores)
        return torch.cat([boxes, torch.stack([scores, class_ids.float(), rows.float()], dim=-1)], dim=-1)


class CudaRuntime:
    def __init__(self, folder: Path, device: str = "cuda") -> None:
        """Everything but the graphs also runs with `device="cpu"`, which tests use."""
        self._folder, self._device = folder, torch_device(device)
        self.description = f"{self._device.type} float16"
        self.concurrency = min(MAX_BATCH, 2 * usable_cores())  # half decode while half wait for a batch
        self._half = CudaEngine(folder, self._device, torch.float16)
        self.on_batch: Callable[[int], None] = lambda size: None
        self._batcher = Batcher(self._run_batch, MAX_BATCH)

    @cached_property
    def _single(self) -> CudaEngine:
        return CudaEngine(self._folder, self._device, torch.float32)

    def run(self, image: Image.Image, views: Sequence[View], min_score: float) -> list[Detections]:
        try:
            pixels = self._upload(image)
            inputs = [(view.input_hw, (render(view, pixels), min_score)) for view in views]
        except torch.OutOfMemoryError as error:
            raise DeviceError("The GPU has no memory left for this photo. Free some, and retry.") from error
        found = self._batcher.run(inputs)
        if not all(map(_is_finite, found)):
            raise InferenceError("The model gave NaN or infinity, so its weights are broken. Train it again.")
        return found

    def _upload(self, image: Image.Image) -> Tensor:
        staged = torch.empty(
            image.height, image.width, 3, dtype=torch.uint8, pin_memory=self._device.type == "cuda"
        )
        np.copyto(staged.numpy(), np.asarray(image))
        return staged.to(self._device, non_blocking=True)

    def _run_batch(self, items: list[tuple[Tensor, float]]) -> list[Detections]:
        self.on_batch(len(items))
        images, min_scores = [image for image, _ in items], [score for _, score in items]
        try:
            batch = torch.stack(images + images[:1] * (bucket(len(images)) - len(images)))
        except torch.OutOfMemoryError as error:
            raise MemoryError from error
        found = self._half(batch, min_scores)
        # Half precision overflows at 65,504, where float32 may still be right.
        return found if all(map(_is_finite, found)) else self._single(batch, min_scores)


def render(view: View, pixels: Tensor) -> Tensor:
    """`View.render` on the device."""
    left, top, right, bottom = view.region
    content = pixels[top:bottom, left:right]
    if content.shape[:2] != view.content_hw:
        resized = F.interpolate(
            content.permute(2, 0, 1)[None].float(), view.content_hw, mode="bilinear", antialias=True
        )
        content = resized[0].permute(1, 2, 0).round_().byte()
    if view.content_hw == view.input_hw:
        return content
    (height, width), (above, before) = view.content_hw, view.padding_top_left
    padding = (0, 0, before, view.input_hw[1] - width - before, above, view.input_hw[0] - height - above)
    return F.pad(content, padding, value=PADDING_GREY)


def _is_finite(found: Detections) -> bool:
    return bool(np.isfinite(found.scores).all())
