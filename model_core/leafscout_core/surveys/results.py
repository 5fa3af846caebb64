"""A survey's photos and plots as users see them."""

from typing import Literal

from pydantic import BaseModel, Field

from leafscout_core.results import CameraTime, Detection, Location

PhotoStatus = Literal["pending", "done", "failed"]
PictureFormat = Literal["thumbnail", "annotated", "plain"]
ExportFormat = Literal["csv", "plots-csv", "geojson", "coco", "voc", "yolo", "annotated"]
PlotStatus = Literal["exceeded", "no_data", "below_threshold", "examined"]
Doubt = Literal["weak", "divided"]
# The media type of each export, and the end of its file's name.
EXPORT_FILES: dict[ExportFormat, tuple[str, str]] = {
    "csv": ("text/csv", "photos.csv"),
    "plots-csv": ("text/csv", "plots.csv"),
    "geojson": ("application/geo+json", "photos.geojson"),
    "coco": ("application/zip", "coco.zip"),
    "voc": ("application/zip", "voc.zip"),
    "yolo": ("application/zip", "yolo.zip"),
    "annotated": ("application/zip", "annotated.zip"),
}


class ModelNotes(BaseModel):
    """What the counts mean, from the model's card."""

    class_notes: dict[str, str] = Field(description="What one detection of each class counts.")
    validated_on: str
    limits: list[str]


class SurveyPhoto(BaseModel):
    id: int = Field(description="Its number in the survey, from 1, in the order of upload.")
    file: str
    plot: str = Field(description="Empty for a photo in no folder and no row of the sheet.")
    status: PhotoStatus
    error: str | None
    width: int | None
    height: int | None
    taken_at: CameraTime | None
    location: Location | None
    counts: dict[str, int] | None = Field(description="Null, never zero, unless the photo was examined.")
    detections: list[Detection] | None
    truncated: bool
    extra: dict[str, str] = Field(description="The photo's other cells in the sheet.")


class Plot(BaseModel):
    plot: str
    status: PlotStatus = Field(
        description="`no_data`: no photo was examined. `examined`: the survey has no action thresholds."
    )
    exceeded: list[str] = Field(description="Classes whose mean per photo is above their action threshold.")
    photos: int
    examined: int
    failed: int
    truncated: int
    counts: dict[str, int] | None = Field(description="Null, like the means and shares, with no data.")
    means: dict[str, float] | None = Field(description="Count per examined photo.")
    affected_shares: dict[str, float] | None = Field(description="Share of examined photos with the class.")
    affected_share: float | None = Field(description="Share of examined photos with any detection.")
    leading_class: str | None = Field(description="A class, or `unsure`.")
    leading_share: float | None = Field(description="The share of the evidence that `best_guess` has.")
    best_guess: str | None = Field(description="The class with the most evidence, even when unsure.")
    unsure_because: Doubt | None
    location: Location | None = Field(description="The centre of its photos that have a location.")
    taken_at: CameraTime | None = Field(description="When its earliest photo was taken.")
    extra: dict[str, str] = Field(description="The sheet's other cells, where its photos agree on them.")
