"""Photo and plot records as users see them, at one confidence."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Literal

from leafscout_core.detections import Detections, Species
from leafscout_core.results import Location, count_classes, describe_detections
from leafscout_core.surveys.names import natural_key
from leafscout_core.surveys.naming import name_plot
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.plots import PlotRecord, Tally, sum_plots
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import CountedBy, Plot, SurveyPhoto

UNSURE = "unsure"


def photo_view(photo: PhotoRecord, reading: Reading, *, with_boxes: bool = True) -> SurveyPhoto:
    found, by_model = photo.counted(reading), photo.detections(reading.confidence)
    place = {"latitude": photo.latitude, "longitude": photo.longitude}
    return SurveyPhoto.model_validate(
        {
            "id": photo.number,
            "file": photo.file,
            "plot": photo.plot,
            "status": photo.status,
            "error": photo.error,
            "width": photo.width,
            "height": photo.height,
            "taken_at": photo.taken_at and datetime.fromisoformat(photo.taken_at),
            "location": None if photo.latitude is None else place,
            "counts": None if found is None else count_classes(found, reading.classes),
            "detections": describe_detections(found, reading.classes)
            if with_boxes and found is not None
            else None,
            "truncated": found is not None and found.truncated,
            "species": photo_species(photo, found),
            "counted_by": photo.counted_by,
            "model_counts": None if by_model is None else count_classes(by_model, reading.classes),
            "revision": photo.revision,
            "extra": photo.extra,
        }
    )


def photo_species(photo: PhotoRecord, counted: Detections | None) -> Species | None:
    """A review that names no species leaves the model's standing."""
    return None if counted is None else counted.species or photo.species


def plot_view(plot: PlotRecord, reading: Reading) -> Plot:
    tally, classes = plot.tally, reading.classes

    def per_photo(amounts: Sequence[int]) -> dict[str, float] | None:
        pairs = zip(classes, amounts, strict=True)
        return {name: amount / tally.examined for name, amount in pairs} if tally.examined else None

    naming, centre, taken_at = name_plot(plot, reading), plot.centre(), plot.taken_at()
    return Plot(
        plot=plot.name,
        status=plot.status(reading),
        exceeded=tally.exceeded(reading),
        photos=plot.photos,
        examined=tally.examined,
        failed=tally.failed,
        missing=plot.photos - tally.examined,
        truncated=tally.truncated,
        reviewed=tally.reviewed,
        counted_by=_counted_by(tally),
        counts=dict(zip(classes, tally.counts, strict=True)) if tally.examined else None,
        means=per_photo(tally.counts),
        affected_shares=per_photo(tally.affected),
        affected_share=tally.affected_by_any / tally.examined if tally.examined else None,
        leading_class=UNSURE if naming.doubt else naming.best_guess,
        leading_share=naming.share,
        best_guess=naming.best_guess,
        unsure_because=naming.doubt,
        species=naming.species,
        location=Location(latitude=centre[0], longitude=centre[1]) if centre else None,
        taken_at=datetime.fromisoformat(taken_at) if taken_at else None,
        extra={column: value for column, value in plot.extra.items() if value},
    )


def _counted_by(tally: Tally) -> CountedBy | Literal["both"] | None:
    if not tally.examined:
        return None
    return "person" if tally.reviewed == tally.examined else "both" if tally.reviewed else "model"


def ranked_plots(photos: Iterable[PhotoRecord], reading: Reading) -> list[PlotRecord]:
    """The most urgent status first, and then by name."""
    return sorted(
        sum_plots(photos, reading), key=lambda plot: (plot.urgency(reading), natural_key(plot.name))
    )
