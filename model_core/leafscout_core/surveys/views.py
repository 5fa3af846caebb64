"""Photo and plot records as users see them, at one confidence."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from leafscout_core.results import Location, count_classes, describe_detections
from leafscout_core.surveys.names import natural_key
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.plots import UNSURE, PlotRecord, doubt, sum_plots
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import Plot, SurveyPhoto


def photo_view(photo: PhotoRecord, reading: Reading) -> SurveyPhoto:
    found = photo.detections(reading.confidence)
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
            "detections": None if found is None else describe_detections(found, reading.classes),
            "truncated": found is not None and found.truncated,
            "extra": photo.extra,
        }
    )


def plot_view(plot: PlotRecord, reading: Reading) -> Plot:
    tally, classes = plot.tally, reading.classes

    def per_photo(amounts: Sequence[int]) -> dict[str, float] | None:
        pairs = zip(classes, amounts, strict=True)
        return {name: amount / tally.examined for name, amount in pairs} if tally.examined else None

    class_id, share = tally.leader() or (None, None)
    best_guess = None if class_id is None else classes[class_id]
    best = 0 if class_id is None else tally.best[class_id]
    unsure_because = doubt(best, share or 0, reading.naming_confidence) if tally.examined else None
    centre = plot.centre()
    return Plot(
        plot=plot.name,
        status=tally.status(classes, reading.action_thresholds),
        exceeded=tally.exceeded(classes, reading.action_thresholds),
        photos=plot.photos,
        examined=tally.examined,
        failed=tally.failed,
        truncated=tally.truncated,
        counts=dict(zip(classes, tally.counts, strict=True)) if tally.examined else None,
        means=per_photo(tally.counts),
        affected_shares=per_photo(tally.affected),
        affected_share=tally.affected_by_any / tally.examined if tally.examined else None,
        leading_class=UNSURE if unsure_because else best_guess,
        leading_share=share,
        best_guess=best_guess,
        unsure_because=unsure_because,
        location=Location(latitude=centre[0], longitude=centre[1]) if centre else None,
        taken_at=datetime.fromisoformat(plot.taken_at) if plot.taken_at else None,
        extra={column: value for column, value in plot.extra.items() if value},
    )


def ranked_plots(photos: Iterable[PhotoRecord], reading: Reading) -> list[PlotRecord]:
    """Exceeded thresholds first, then plots with no data, then the rest."""

    def rank(plot: PlotRecord) -> tuple[int, tuple[str, str]]:
        return plot.tally.urgency(reading.classes, reading.action_thresholds), natural_key(plot.name)

    return sorted(sum_plots(photos, len(reading.classes), reading.confidence), key=rank)
