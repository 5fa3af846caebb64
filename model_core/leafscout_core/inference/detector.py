"""The one detector behind HTTP, surveys, the command line and evaluation."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from leafscout_core.boxes import box_areas, clip_boxes, scale_boxes
from leafscout_core.detections import Detections
from leafscout_core.devices import resolve_device
from leafscout_core.errors import InputError
from leafscout_core.imaging.decode import Photo, decode_photo
from leafscout_core.inference.heatmap import HEATMAP_MIN_SCORE, class_heatmaps
from leafscout_core.inference.nms import non_max_suppression
from leafscout_core.inference.options import DetectOptions
from leafscout_core.inference.runtime import Runtime
from leafscout_core.inference.tiling import merge_views, tile_views
from leafscout_core.inference.views import View
from leafscout_core.model.files import verify_checksums
from leafscout_core.model.manifest import MAX_WORKING_SIZE, Manifest, Precision, Tiling

Source = Photo | Image.Image | bytes | Path | str

MAX_TILES = 256
_DEFAULTS = DetectOptions()
# A JPEG decodes at a half, a quarter or an eighth. Being content with 2016 pixels where 2048
# were wanted makes a phone photo's decoding three times as quick.
_SIZE_TOLERANCE = 0.95
_LEAST_TILING_GAIN = 1.25  # tiles are not worth it unless they magnify the whole view this much


class Detector:
    """A loaded model. Its methods block, and are safe to call from many threads."""

    def __init__(self, manifest: Manifest, runtime: Runtime) -> None:
        self.manifest = manifest
        self.runtime = runtime

    @classmethod
    def load(cls, folder: Path | str, device: str = "auto", *, precision: Precision | None = None) -> Self:
        """`device` is `auto`, `cpu` or `cuda`. `precision` overrides the manifest's choice of CPU graph."""
        folder = Path(folder)
        manifest = verify_checksums(folder)
        if resolve_device(device) == "cuda":
            from leafscout_core.inference.cuda import CudaRuntime

            return cls(manifest, CudaRuntime(folder))
        from leafscout_core.inference.cpu import CpuRuntime

        return cls(manifest, CpuRuntime(folder, manifest, precision))

    @property
    def concurrency(self) -> int:
        """How many threads calling `detect` keep the device busy."""
        return self.runtime.concurrency

    def warm_up(self) -> None:
        """Prepare for the commonest photo, a 4:3 landscape. This also proves that the model runs."""
        size = self.manifest.image_size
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
        tiling = self._tiling(options)
        size = max(self._image_size(options), tiling.working_size if tiling else 0)
        return math.ceil(size * _SIZE_TOLERANCE)

    def detect(self, source: Source, options: DetectOptions = _DEFAULTS) -> Detections:
        class_ids = None if options.classes is None else self.class_ids(options)
        confidence = options.confidence or self.manifest.confidence
        candidates = self._candidates(self.decode(source, options), options, confidence)
        return non_max_suppression(
            candidates, iou=options.iou, max_detections=options.max_detections, class_ids=class_ids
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

    def views(self, width: int, height: int, options: DetectOptions = _DEFAULTS) -> list[View]:
        """The whole of an image that was decoded at this size, then its tiles, if any."""
        image_size = self._image_size(options)
        whole = View.whole(width, height, image_size)
        tiling = self._tiling(options)
        longest = max(width, height)
        least_gain = 1 if options.tile == "on" else _LEAST_TILING_GAIN
        if not tiling or min(longest, tiling.working_size) <= image_size * least_gain:
            return [whole]
        scale = tiling.working_size / longest
        tiles = tile_views(width, height, 1 if scale > _SIZE_TOLERANCE else scale, image_size, tiling.overlap)
        if len(tiles) > MAX_TILES:
            raise InputError(
                f"The photo would take {len(tiles)} tiles, and the limit is {MAX_TILES}. "
                "Raise `image_size` or lower `working_size`."
            )
        return [whole, *tiles]

    def _candidates(self, photo: Photo, options: DetectOptions, min_score: float) -> Detections:
        """Candidates from every view, in pixels of the full-size photo."""
        image = photo.image
        views = self.views(image.width, image.height, options)
        sure_score = self.manifest.confidence
        parts = self.runtime.run(image, views, min(min_score, sure_score) if views[1:] else min_score)
        parts = [
            replace(part, boxes=view.to_image(part.boxes)) for view, part in zip(views, parts, strict=True)
        ]
        found, tiling, classes = parts[0], self._tiling(options), self.manifest.classes
        if tiling and views[1:]:
            # Magnified as it never was in training, leaf texture passes for the other classes.
            sought = classes if tiling.classes is None or options.tile == "on" else tiling.classes
            found = merge_views(
                views, parts, tiling.overlap, sure_score, options.iou, np.isin(classes, sought)
            )
        boxes = scale_boxes(found.boxes, photo.width / image.width, photo.height / image.height)
        found = replace(found, boxes=clip_boxes(boxes, photo.width, photo.height))
        return found.select((found.scores >= min_score) & (box_areas(found.boxes) > 0))

    def _image_size(self, options: DetectOptions) -> int:
        return options.image_size or self.manifest.image_size

    def _tiling(self, options: DetectOptions) -> Tiling | None:
        tiling = self.manifest.tiling
        if options.tile == "off" or (options.tile == "auto" and not tiling):
            return None
        tiling = tiling or Tiling(working_size=min(4 * self._image_size(options), MAX_WORKING_SIZE))
        return tiling.model_copy(update={"working_size": options.working_size or tiling.working_size})
