"""A survey's photos and plots as users see them."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from leafscout_core.detections import Species
from leafscout_core.results import CameraTime, Detection, Location

PhotoStatus = Literal["pending", "done", "failed"]
PictureFormat = Literal["thumbnail", "annotated", "plain", "full"]
ExportFormat = Literal[
    "report", "csv", "plots-csv", "geojson", "plots-geojson", "coco", "voc", "yolo", "annotated"
]
# Most urgent first.
PlotStatus = Literal["exceeded", "no_data", "incomplete", "unchecked", "below_threshold", "examined"]
CountedBy = Literal["model", "person"]
CheckedBy = Literal["reviews", "teaching", "attestation"]
Doubt = Literal["weak", "divided"]
# The media type of each export, and the end of its file's name.
EXPORT_FILES: dict[ExportFormat, tuple[str, str]] = {
    "report": ("text/html", "report.html"),
    "csv": ("text/csv", "photos.csv"),
    "plots-csv": ("text/csv", "plots.csv"),
    "geojson": ("application/geo+json", "photos.geojson"),
    "plots-geojson": ("application/geo+json", "plots.geojson"),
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
    species: Species | None = Field(description="From its review, or else from the model's identifier.")
    counted_by: CountedBy | None = Field(description="`person`: the counts and boxes are its review's.")
    model_counts: dict[str, int] | None = Field(description="The model's own, even after a review.")
    revision: int = Field(description="How often its review has changed.")
    extra: dict[str, str] = Field(description="The photo's other cells in the sheet.")


class Plot(BaseModel):
    plot: str
    status: PlotStatus = Field(
        description="`no_data`: no photo was examined. `incomplete`: under its thresholds, but missing "
        "photos could change that. `unchecked`: under them by a model that nobody has checked on such "
        "photos. `examined`: the survey has no action thresholds."
    )
    exceeded: list[str] = Field(description="Classes whose mean per photo is above their action threshold.")
    photos: int
    examined: int
    failed: int
    missing: int = Field(description="Photos that failed or have not been examined yet.")
    truncated: int
    reviewed: int
    counted_by: CountedBy | Literal["both"] | None
    counts: dict[str, int] | None = Field(description="Null, like the means and shares, with no data.")
    means: dict[str, float] | None = Field(description="Count per examined photo.")
    affected_shares: dict[str, float] | None = Field(description="Share of examined photos with the class.")
    affected_share: float | None = Field(description="Share of examined photos with any detection.")
    leading_class: str | None = Field(description="A class, or `unsure`.")
    leading_share: float | None = Field(description="The share of the evidence that `best_guess` has.")
    best_guess: str | None = Field(description="The class with the most evidence, even when unsure.")
    unsure_because: Doubt | None
    species: Species | None = Field(description="From its reviews, or else from the model's identifier.")
    location: Location | None = Field(description="The centre of its photos that have a location.")
    taken_at: CameraTime | None = Field(description="When the visit began, on the day of its middle photo.")
    extra: dict[str, str] = Field(description="The sheet's other cells, where its photos agree on them.")


class Attestation(BaseModel):
    """An operator's word that the model was validated elsewhere, on photos like these."""

    note: str
    by: str
    at: datetime


class ClassCheck(BaseModel):
    marked: int
    found: int
    false_alarms: int
    passed: bool = Field(description="Whether enough reviews agree with the model on this class.")


class SpeciesCheck(BaseModel):
    photos: int
    right: int


class Check(BaseModel):
    """The model against the reviewed photos."""

    photos: int = Field(description="Reviewed photos.")
    marked: int = Field(description="Boxes in their reviews.")
    found: int = Field(description="Those that the model found too.")
    false_alarms: int
    passed: bool = Field(description="Until it has, plots under their thresholds are `unchecked`.")
    checked_by: CheckedBy | None
    summary: str = Field(examples=["The model found 4 of the 81 that you marked, with no false alarms."])
    unchecked: list[str] = Field(description="The classes that keep it from passing.")
    classes: dict[str, ClassCheck]
    species: SpeciesCheck | None = Field(description="For reviews that name a species.")
    photos_needed: int
    proposed: list[int] = Field(description="Photos to review, once the survey has ended.")
    attestation: Attestation | None
