"""The one detector behind HTTP, surveys, the command line and evaluation."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from leafscout_core.detections import Detections
from leafscout_core.devices import usable_cores
from leafscout_core.errors import InputError
from leafscout_core.imaging.decode import Photo, decode_photo
from leafscout_core.inference.finder import BoxFinder
from leafscout_core.inference.heatmap import HEATMAP_MIN_SCORE, class_heatmaps
from leafscout_core.inference.identifier.naming import Identifier
from leafscout_core.inference.loading import load_runtime
from leafscout_core.inference.nms import non_max_suppression
from leafscout_core.inference.options import DetectOptions
from leafscout_core.inference.proof import Engine
from leafscout_core.inference.runtime import Runtime
from leafscout_core.inference.spotter import Spotter
from leafscout_core.model.detector import Precision
from leafscout_core.model.files import verify_checksums
from leafscout_core.model.manifest import Manifest, PartName

Source = Photo | Image.Image | bytes | Path | str

_DEFAULTS = DetectOptions()


class Detector:
    """A loaded model, with all its parts. Its methods block, and are safe to call from many threads."""

    def __init__(
        self,
        manifest: Manifest,
        runtime: Runtime | None,
        spotter: Spotter | None = None,
        identifier: Identifier | None = None,
    ) -> None:
        """`runtime` runs the network of the manifest's detector."""
        self.manifest = manifest
        self.runtime = runtime
        self.spotter = spotter
        self.identifier = identifier
        part = manifest.detector
        self.finder = BoxFinder(part, runtime, manifest.confidence) if part and runtime else None

    @classmethod
    def load(cls, folder: Path | str, device: str = "auto", *, precision: Precision | None = None) -> Self:
        """`device` is `auto`, `cpu` or `cuda`. `precision` overrides the manifest's choice of CPU graph."""
        folder = Path(folder)
        manifest = verify_checksums(folder)
        return cls(
            manifest,
            load_runtime(folder, manifest.detector, device, precision) if manifest.detector else None,
            Spotter.load(folder, manifest.spotter, device, precision) if manifest.spotter else None,
            Identifier.load(folder, manifest.identifier, device, precision) if manifest.identifier else None,
        )

    def with_manifest(self, manifest: Manifest, runtime: Runtime | None = None) -> Self:
        """The loaded parts that `manifest` has too, at its thresholds. `runtime` replaces the detector's."""
        return type(self)(
            manifest,
            runtime or self.runtime,
            self.spotter if manifest.spotter else None,
            self.identifier if manifest.identifier else None,
        )

    @property
    def description(self) -> str:
        """The device and precision of its first part, such as `cpu int8`."""
        return next(iter(self.engines.values())).description

    @property
    def engines(self) -> dict[PartName, Engine]:
        runners: dict[PartName, Engine | None] = {
            "detector": self.runtime,
            "spotter": self.spotter,
            "identifier": self.identifier,
        }
        return {name: runner for name, runner in runners.items() if runner}

    @property
    def concurrency(self) -> int:
        """How many threads calling `detect` keep the device busy."""
        return self.runtime.concurrency if self.runtime else usable_cores()

    def observe_batches(self, observe: Callable[[int], None]) -> None:
        """`observe` is told the size of each batch that the detector's network runs."""
        if self.runtime:
            self.runtime.on_batch = observe

    def warm_up(self) -> None:
        """Prepare for the commonest photo, a 4:3 landscape. This also proves that the model runs."""
        size = self.manifest.image_size or 640
        self.detect(Image.new("RGB", (size, size * 3 // 4), "grey"))

    def decode(self, source: Source, options: DetectOptions = _DEFAULTS, *, name: str | None = None) -> Photo:
        """Decode a photo at no more than the resolution that these options use."""
        if isinstance(source, Photo):
            return source
        if isinstance(source, Image.Image):
            return Photo.from_image(source)
        source = Path(source) if isinstance(source, str) else source
        return decode_photo(source, longest_side=self.decode_size(options), name=name)

    def decode_size(self, options: DetectOptions = _DEFAULTS) -> int:
        """The `longest_side` to give `decode_photo`."""
        parts = self.finder, self._spotter(options), self.identifier
        return max(part.decode_size(options) for part in parts if part)

    def detect(self, source: Source, options: DetectOptions = _DEFAULTS) -> Detections:
        class_ids = None if options.classes is None else self.class_ids(options)
        confidence = options.confidence or self.manifest.confidence
        candidates = self._candidates(self.decode(source, options), options, confidence)
        return non_max_suppression(
            candidates,
            iou=options.iou,
            max_detections=options.max_detections,
            class_ids=class_ids,
            across_classes=self.manifest.across_classes,
        )

    def heatmaps(self, source: Source, options: DetectOptions = _DEFAULTS) -> dict[str, NDArray[np.float32]]:
        """For each class that the model sees at all, a small map of its confidence over the photo."""
        class_ids = self.class_ids(options)
        photo = self.decode(source, options)
        candidates = self._candidates(photo, options, HEATMAP_MIN_SCORE)
        heatmaps = class_heatmaps(candidates, photo.width, photo.height, class_ids)
        return {self.manifest.classes[class_id]: heatmap for class_id, heatmap in heatmaps.items()}

    def class_ids(self, options: DetectOptions) -> set[int]:
        """The classes that `options` asks for. An unknown name is an `InputError`."""
        known = self.manifest.classes
        names = known if options.classes is None else options.classes
        if unknown := [name for name in names if name not in known]:
            raise InputError(
                f"`classes`: the model has no class {unknown[0]!r}. It knows {', '.join(known)}."
            )
        return {class_id for class_id, name in enumerate(known) if name in names}

    def _candidates(self, photo: Photo, options: DetectOptions, min_score: float) -> Detections:
        spotter = self._spotter(options)
        floor = min(min_score, self.manifest.confidence) if spotter else min_score
        lowest = min(floor, self.identifier.min_score) if self.identifier else floor
        found = self.finder.candidates(photo, options, lowest) if self.finder else Detections.empty()
        if self.identifier:
            found = self.identifier.name(photo, found).select(found.scores >= floor)
        return spotter.add_to(found, photo, options, min_score, self.manifest) if spotter else found

    def _spotter(self, options: DetectOptions) -> Spotter | None:
        """`tile=off` asks for the view of the whole photo alone, if the model has one."""
        return None if options.tile == "off" and self.finder else self.spotter
