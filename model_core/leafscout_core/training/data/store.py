"""Views decoded once into a file of equal squares, so that a dataset may be larger than memory."""

import math
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from numpy.typing import DTypeLike, NDArray
from PIL import Image
from torch import Tensor

from leafscout_core.imaging.decode import decode_photo, read_photo_info
from leafscout_core.losses.assignment import Targets
from leafscout_core.training.data.views import TrainingView

_DEVICE_MEMORY_SHARE = 0.25


class Rows:
    """Equal arrays in a nameless file, which disappears with the process however that ends."""

    def __init__(self, folder: Path, shape: tuple[int, ...], dtype: DTypeLike) -> None:
        self._file = tempfile.TemporaryFile(dir=folder, buffering=0)  # noqa: SIM115
        self._shape, self._dtype = shape, dtype
        self._count = 0
        self._resident: Tensor | None = None

    def append(self, rows: NDArray[np.generic]) -> None:
        np.ascontiguousarray(rows, self._dtype).tofile(self._file)
        self._count += len(rows)

    def hold_on(self, device: torch.device) -> None:
        """Move to a GPU that has room to spare."""
        if (
            device.type == "cuda"
            and self._file.tell() < _DEVICE_MEMORY_SHARE * torch.cuda.mem_get_info(device)[0]
        ):
            self._file.seek(0)
            rows = np.fromfile(self._file, self._dtype).reshape(self._count, *self._shape)
            self._resident = torch.from_numpy(rows).to(device)

    def take(self, indices: Tensor) -> Tensor:
        """The rows at `indices`, of any shape, on their device."""
        if self._resident is not None:
            return self._resident[indices]
        rows = np.empty((indices.numel(), *self._shape), self._dtype)
        for row, index in zip(rows, indices.flatten().tolist(), strict=True):
            self._file.seek(index * row.nbytes)
            self._file.readinto(row.data)
        return torch.from_numpy(rows).view(*indices.shape, *self._shape).to(indices.device)

    def close(self) -> None:
        self._file.close()
        self._resident = None


class ViewStore:
    """Each view stretched to a square. `extents` holds its true width and height, as shares of the input."""

    def __init__(
        self,
        views: Sequence[TrainingView],
        size: int,
        folder: Path,
        device: torch.device,
        report: Callable[[float], None],
    ) -> None:
        self.views, self.size, self.device = views, size, device
        sizes = np.array([(view.labels.width, view.labels.height) for view in views])
        self.extents = sizes * np.array([[view.photo_to_input / size] for view in views])

        labels = [view.labels for view in views]
        self.box_counts = np.array([(~sample.ignored).sum() for sample in labels])
        boxes = np.concatenate([sample.boxes[~sample.ignored] for sample in labels])
        boxes = boxes / np.tile(sizes, 2).repeat(self.box_counts, axis=0) - 0.5
        class_ids = np.concatenate([sample.class_ids[~sample.ignored] for sample in labels])
        self._boxes = torch.tensor(boxes, dtype=torch.float32, device=device)
        self._class_ids = torch.tensor(class_ids, device=device)
        self._counts = torch.tensor(self.box_counts, device=device)
        self._starts = self._counts.cumsum(0) - self._counts
        self._ranks = torch.arange(int(self.box_counts.max()), device=device)

        self.pictures = Rows(folder, (size, size, 3), np.uint8)
        photos = [list(group) for _, group in groupby(views, lambda view: view.labels.path)]
        workers = torch.get_num_threads()
        with ThreadPoolExecutor(workers) as pool:
            # In slices, so that decoding never runs far ahead of the disk.
            for first in range(0, len(photos), 8 * workers):
                report(first / len(photos))
                for squares in pool.map(self._render, photos[first : first + 8 * workers]):
                    self.pictures.append(squares)
        self.pictures.hold_on(device)

    def targets(self, indices: Tensor) -> Targets:
        """Padded boxes for `indices`, of any shape, from −0.5 to 0.5 across their square."""
        present = self._ranks < self._counts[indices, None]
        rows = (self._starts[indices, None] + self._ranks) * present
        return Targets(self._boxes[rows], self._class_ids[rows], present)

    def _render(self, views: list[TrainingView]) -> NDArray[np.uint8]:
        path = views[0].labels.path
        info = read_photo_info(path)
        needed = max(info.width, info.height) * max(view.photo_to_input for view in views)
        image = decode_photo(path, longest_side=math.ceil(needed)).image
        squares = []
        for view in views:
            window = np.array(
                [view.left, view.top, view.left + view.labels.width, view.top + view.labels.height]
            )
            left, top, right, bottom = window * (image.size * 2) / ((info.width, info.height) * 2)
            square = image.resize(
                (self.size, self.size), Image.Resampling.BILINEAR, (left, top, right, bottom)
            )
            squares.append(np.asarray(square))
        return np.stack(squares)
