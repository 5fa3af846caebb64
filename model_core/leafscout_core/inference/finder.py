"""Runs a model's detector part on the whole of a photo and, where that helps, on its tiles."""

import math
from dataclasses import replace

import numpy as np

from leafscout_core.boxes import box_areas, clip_boxes, scale_boxes
from leafscout_core.detections import Detections
from leafscout_core.errors import InputError
from leafscout_core.imaging.decode import Photo
from leafscout_core.inference.options import DetectOptions
from leafscout_core.inference.runtime import Runtime
from leafscout_core.inference.tiling import merge_views, tile_views
from leafscout_core.inference.views import View
from leafscout_core.model.detector import MAX_WORKING_SIZE, DetectorPart, Tiling

MAX_TILES = 256
_DEFAULTS = DetectOptions()
# A JPEG decodes at a half, a quarter or an eighth. Being content with 2016 pixels where 2048
# were wanted makes a phone photo's decoding three times as quick.
_SIZE_TOLERANCE = 0.95
_LEAST_TILING_GAIN = 1.25  # tiles are not worth it unless they magnify the whole view this much


class BoxFinder:
    def __init__(self, part: DetectorPart, runtime: Runtime, sure_score: float) -> None:
        """`sure_score` is the model's default confidence."""
        self.part = part
        self.runtime = runtime
        self._sure_score = sure_score

    def decode_size(self, options: DetectOptions = _DEFAULTS) -> int:
        """The `longest_side` to give `decode_photo`."""
        tiling = self._tiling(options)
        size = max(self._image_size(options), tiling.working_size if tiling else 0)
        return math.ceil(size * _SIZE_TOLERANCE)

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

    def candidates(self, photo: Photo, options: DetectOptions, min_score: float) -> Detections:
        """Candidates from every view, in pixels of the full-size photo."""
        image = photo.image
        views = self.views(image.width, image.height, options)
        sure_score = self._sure_score
        parts = self.runtime.run(image, views, min(min_score, sure_score) if views[1:] else min_score)
        parts = [
            replace(part, boxes=view.to_image(part.boxes)) for view, part in zip(views, parts, strict=True)
        ]
        found, tiling, classes = parts[0], self._tiling(options), self.part.classes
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
        return options.image_size or self.part.image_size

    def _tiling(self, options: DetectOptions) -> Tiling | None:
        tiling = self.part.tiling
        if options.tile == "off" or (options.tile == "auto" and not tiling):
            return None
        tiling = tiling or Tiling(working_size=min(4 * self._image_size(options), MAX_WORKING_SIZE))
        return tiling.model_copy(update={"working_size": options.working_size or tiling.working_size})
