"""Detection and the model registry."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, BinaryIO, Literal, TypedDict, Unpack

import httpx

from leafscout.client.connection import Connection, StrPath, given, route
from leafscout.detection.schemas import DetectionResult
from leafscout.registry.schemas import ModelDetail, ModelSummary

PhotoSource = StrPath | bytes | BinaryIO


class DetectChoices(TypedDict, total=False):
    """Whatever is left out comes from the model."""

    confidence: float | None
    iou: float | None
    classes: Sequence[str] | None
    max_detections: int | None
    image_size: int | None
    tile: Literal["auto", "on", "off"] | None
    working_size: int | None


class ModelCalls(Connection):
    def detect(self, model: str, photo: PhotoSource, **options: Unpack[DetectChoices]) -> DetectionResult:
        """Boxes and counts for one photo: a path, its bytes or an open file."""
        return self._call(DetectionResult, "POST", route("models", model, "detect"), **_ask(photo, options))

    def draw(
        self,
        model: str,
        photo: PhotoSource,
        format: Literal["annotated", "heatmap"] = "annotated",
        **options: Unpack[DetectChoices],
    ) -> bytes:
        """The photo as a JPEG, with its boxes or as a heatmap."""
        request = _ask(photo, {**options, "format": format})
        return self._exchange("POST", route("models", model, "detect"), httpx.Response.read, **request)

    def list_models(self) -> Iterator[ModelSummary]:
        return self._items(ModelSummary, route("models"))

    def get_model(self, model: str) -> ModelDetail:
        return self._call(ModelDetail, "GET", route("models", model))

    def upload_model(
        self,
        name: str,
        zip_file: StrPath,
        *,
        classes: Sequence[str] | None = None,
        image_size: int | None = None,
        dataset: str | None = None,
    ) -> ModelDetail:
        """Add the name's next version from a zip, or an ONNX file with its options. It is not promoted."""
        names = "\n".join(classes) if classes else None
        fields = given({"classes": names, "image_size": image_size, "dataset": dataset})
        with Path(zip_file).open("rb") as file:
            path, files = route("models", name, "versions"), {"file": (f"model{Path(zip_file).suffix}", file)}
            return self._call(ModelDetail, "POST", path, data=fields, files=files, repeatable=False)

    def download_model(self, model: str, target: StrPath) -> Path:
        return self._download(route("models", model, "download"), target)

    def promote_model(self, name: str, version: int) -> ModelDetail:
        return self._call(ModelDetail, "POST", route("models", name, "promote"), json={"version": version})

    def roll_back_model(self, name: str) -> ModelDetail:
        """Promote the version that was promoted before."""
        return self._call(ModelDetail, "POST", route("models", name, "rollback"), repeatable=False)

    def delete_model(self, name: str, version: int) -> None:
        self._delete(route("models", f"{name}:{version}"))


def _ask(photo: PhotoSource, options: Mapping[str, Any]) -> dict[str, Any]:
    if not isinstance(photo, bytes):
        photo = photo.read() if hasattr(photo, "read") else Path(photo).read_bytes()
    return {"content": photo, "params": given(options)}
