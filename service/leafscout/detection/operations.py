"""One photo's examination, for the API, the command line and Label Studio alike. It blocks."""

import io
import time
from base64 import b64encode
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from leafscout_core.detections import Detections
from leafscout_core.imaging.decode import Photo, decode_photo
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.results import count_classes, describe_detections, describe_photo

PictureKind = Literal["annotated", "heatmap"]

Extra = Literal["picture", "heatmaps"]
PLAIN_PICTURE_SIZE = 3000  # enough to zoom in on tiny insects


@dataclass(frozen=True, slots=True)
class Examination:
    detector: Detector
    source: bytes | Path
    options: DetectOptions
    photo: Photo
    detections: Detections
    queue_seconds: float
    decode_seconds: float
    inference_seconds: float

    def result(self, model_name: str, version: int | None) -> dict[str, Any]:
        """In the shape of `DetectionResult`."""
        manifest = self.detector.manifest
        seconds = {
            "queue": self.queue_seconds,
            "decode": self.decode_seconds,
            "inference": self.inference_seconds,
            "total": self.queue_seconds + self.decode_seconds + self.inference_seconds,
        }
        return {
            "model": {"name": model_name, "version": version},
            "image": describe_photo(self.photo),
            "detections": describe_detections(self.detections, manifest.classes),
            "counts": count_classes(self.detections, manifest.classes),
            "species": self.detections.species,
            "confidence": self.options.confidence or manifest.confidence,
            "truncated": self.detections.truncated,
            "timing_ms": {stage: round(time * 1000, 1) for stage, time in seconds.items()},
        }

    def extras(self, include: Collection[Extra]) -> dict[str, Any]:
        extras: dict[str, Any] = {}
        if "picture" in include:
            extras["picture"] = _data_url("image/jpeg", plain_picture(self.source, name="The photo"))
        if "heatmaps" in include:
            heatmaps = self.detector.heatmaps(self.photo, self.options)
            extras["heatmaps"] = {
                name: _data_url("image/png", _mask(heat)) for name, heat in heatmaps.items()
            }
        return extras

    def picture(self, kind: PictureKind) -> bytes:
        """An upright JPEG with no metadata."""
        from leafscout_core.imaging import draw

        canvas = self.photo
        if max(canvas.image.size) < min(draw.PICTURE_SIZE, max(canvas.width, canvas.height)):
            canvas = decode_photo(self.source, longest_side=draw.PICTURE_SIZE)
        classes = self.detector.manifest.classes
        if kind == "heatmap":
            heatmaps = self.detector.heatmaps(self.photo, self.options)
            return draw.encode_jpeg(draw.draw_heatmaps(canvas, heatmaps, classes))
        return draw.encode_jpeg(draw.draw_detections(canvas, self.detections, classes))


def examine(
    detector: Detector,
    source: bytes | Path,
    options: DetectOptions,
    *,
    name: str,
    queued_at: float | None = None,
    find_boxes: bool = True,
) -> Examination:
    """`name` is what errors call the photo. A heatmap needs no boxes, and runs the network itself."""
    started = time.perf_counter()
    photo = detector.decode(source, options, name=name)
    decoded = time.perf_counter()
    detections = detector.detect(photo, options) if find_boxes else Detections.empty()
    return Examination(
        detector,
        source,
        options,
        photo,
        detections,
        queue_seconds=started - (queued_at or started),
        decode_seconds=decoded - started,
        inference_seconds=time.perf_counter() - decoded,
    )


def plain_picture(content: bytes | Path, *, name: str) -> bytes:
    """The photo as an upright JPEG with no metadata, for a browser that cannot show HEIC or TIFF."""
    from leafscout_core.imaging.draw import encode_jpeg

    return encode_jpeg(decode_photo(content, longest_side=PLAIN_PICTURE_SIZE, name=name).image)


def with_listed_classes(options: DetectOptions, detector: Detector) -> DetectOptions:
    """Reads `a,b` as two classes, unless a class has that very name. An unknown class is an error."""
    if options.classes is None:
        return options
    options = options.model_copy(update={"classes": _split(options.classes, detector.manifest.classes)})
    detector.class_ids(options)
    return options


def _split(values: Sequence[str], known: Sequence[str]) -> tuple[str, ...]:
    lists = ([value] if value in known else map(str.strip, value.split(",")) for value in values)
    return tuple(name for names in lists for name in names)


def _mask(heat: NDArray[np.float32]) -> bytes:
    """A white PNG, with the confidence as its opacity."""
    output = io.BytesIO()
    Image.fromarray((np.dstack([np.ones_like(heat), heat]) * 255).round().astype(np.uint8)).save(
        output, "PNG"
    )
    return output.getvalue()


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
