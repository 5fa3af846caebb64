"""Runs a model's detector part on the whole of a photo and, where that helps, on its tiles."""

import math
from dataclasses import replace
from itertools import chain, islice

import numpy as np

from leafscout_core.boxes import box_areas, clip_boxes, scale_boxes
from leafscout_core.detections import Detections
from leafscout_core.errors import InputError
from leafscout_core.imaging.decode import Photo
from leafscout_core.inference.options import DetectOptions
from leafscout_core.inference.runtime import Runtime
from leafscout_core.inference.tiling import LEAST_GAIN, Grid, grids_from, merge_views
from leafscout_core.inference.views import View
from leafscout_core.model.detector import MAX_TILE_SCALE, MAX_WORKING_SIZE, DetectorPart, Tiling

MAX_TILES = 256
_DEFAULTS = DetectOptions()
# A JPEG decodes at a half, a quarter or an eighth. Being content with 2016 pixels where 2048
# were wanted makes a phone photo's decoding three times as quick.
_SIZE_TOLERANCE = 0.95
# The smallest object that a network is trusted to find, as a share of its input's side. One that was
# not trained in tiles may never have seen a small object.
_LEAST_SHARE, _LEAST_SHARE_UNTILED = 1 / 32, 1 / 4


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
        tiles = chain.from_iterable(self._tiles(width, height, options).values())
        return [View.whole(width, height, self._image_size(options)), *tiles]

    def candidates(self, photo: Photo, options: DetectOptions, min_score: float) -> Detections:
        """Candidates from every view, in pixels of the full-size photo."""
        image, classes, tiling = photo.image, self.part.classes, self._tiling(options)
        grids = self._tiles(*image.size, options)
        views = [View.whole(*image.size, self._image_size(options)), *chain.from_iterable(grids.values())]
        floor = min(min_score, self._sure_score) if grids else min_score
        seen = (
            (view, replace(found, boxes=view.to_image(found.boxes)))
            for view, found in zip(views, self.runtime.run(image, views, floor), strict=True)
        )
        _, found = next(seen)
        if tiling and grids:
            # Magnified as it never was in training, leaf texture passes for the other classes.
            sought = classes if tiling.classes is None or options.tile == "on" else tiling.classes
            tiled = [(grid, list(islice(seen, len(tiles)))) for grid, tiles in grids.items()]
            found = merge_views(
                found, tiled, image.size, self._sure_score, options.iou, np.isin(classes, sought)
            )
        boxes = scale_boxes(found.boxes, photo.width / image.width, photo.height / image.height)
        found = replace(found, boxes=clip_boxes(boxes, photo.width, photo.height))
        return found.select((found.scores >= min_score) & (box_areas(found.boxes) > 0))

    def _tiles(self, width: int, height: int, options: DetectOptions) -> dict[Grid, list[View]]:
        tiling = self._tiling(options)
        if not tiling:
            return {}
        image_size, longest, forced = self._image_size(options), max(width, height), options.tile == "on"
        scale = min(tiling.working_size / longest, tiling.max_scale)
        if longest * scale <= image_size * (1 if forced else LEAST_GAIN):
            return {}
        finest = Grid(
            image_size if _SIZE_TOLERANCE < scale < 1 else round(image_size / scale), tiling.overlap
        )
        grids = {
            grid: grid.views(width, height, image_size)
            for grid in grids_from(
                finest, longest, _LEAST_SHARE if self.part.tiling else _LEAST_SHARE_UNTILED
            )
        }
        if len(grids[finest]) > MAX_TILES:
            raise InputError(
                f"The photo would take {len(grids[finest])} tiles, and the limit is {MAX_TILES}. "
                "Raise `image_size` or lower `working_size`."
            )
        return grids

    def _image_size(self, options: DetectOptions) -> int:
        return options.image_size or self.part.image_size

    def _tiling(self, options: DetectOptions) -> Tiling | None:
        tiling = self.part.tiling
        if options.tile == "off" or (options.tile == "auto" and not self.part.tiled):
            return None
        if not options.working_size:
            # A model that was not trained in tiles needs its objects large in them, so they overlap by half.
            return tiling or Tiling(
                working_size=min(4 * self._image_size(options), MAX_WORKING_SIZE), overlap=0.5
            )
        tiling = tiling or Tiling(working_size=options.working_size)
        max_scale = MAX_TILE_SCALE if options.tile == "on" else tiling.max_scale
        return tiling.model_copy(update={"working_size": options.working_size, "max_scale": max_scale})
