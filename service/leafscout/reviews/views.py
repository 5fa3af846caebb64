"""A photo as its reviewer needs it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from leafscout.infra.database import Database
from leafscout.jobs.tables import Job
from leafscout.reviews.operations import examined_photo
from leafscout.reviews.schemas import PhotoReview, Size
from leafscout.surveys import store
from leafscout.surveys.tables import PhotoRow
from leafscout_core.boxes import box_sizes, scale_boxes
from leafscout_core.detections import Detections
from leafscout_core.results import describe_detections
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.reading import Reading

MAX_CANDIDATES = 2000
SIZING_PHOTOS = 10
# With no box to go by, a tap marks an insect that fills this share of the photo's longer side.
TINY_SHARE, MIN_TINY_PIXELS = 1 / 120, 12


def review_view(db: Database, job: Job, number: int) -> PhotoReview:
    reading = store.spec_of(job).reading
    others = store.select_photos(job.id, PhotoRow.review.is_not(None), PhotoRow.number != number)
    with db.read() as session:
        photo = examined_photo(session, job, number)
        reviewed = store.load_photos(session, others.order_by(PhotoRow.number).limit(SIZING_PHOTOS))
    stored = photo.detections(0) or Detections.empty()
    is_counted, review = stored.scores >= reading.confidence, photo.review
    return PhotoReview.model_validate(
        {
            "revision": photo.revision,
            "reviewed": review is not None,
            **(
                dict(review)
                if review
                else {"boxes": [], "species": None, "reviewer": None, "reviewed_at": None}
            ),
            "width": photo.width,
            "height": photo.height,
            "model": {
                "detections": describe_detections(stored.select(is_counted), reading.classes),
                "candidates": describe_detections(
                    stored.select(np.flatnonzero(~is_counted)[:MAX_CANDIDATES]), reading.classes
                ),
                "species": photo.species,
            },
            "labels": reading.classes,
            "species_labels": reading.species_labels,
            "typical_sizes": _typical_sizes(photo, reviewed, reading),
        }
    )


def _typical_sizes(photo: PhotoRecord, others: Sequence[PhotoRecord], reading: Reading) -> dict[str, Size]:
    """Medians. People's boxes come before the model's, which may be false alarms of any size."""
    side = _longer_side(photo)
    own = _rescaled(photo, side, reading)
    elsewhere = Detections.join([_rescaled(other, side, reading) for other in others])
    tiny = max(TINY_SHARE * side, MIN_TINY_PIXELS)
    sizes = {label: Size(width=tiny, height=tiny) for label in reading.classes}
    for found in (elsewhere, own) if photo.review else (own, elsewhere):  # the later one wins
        for class_id in np.unique(found.class_ids).tolist():
            width, height = np.median(box_sizes(found.boxes[found.class_ids == class_id]), axis=0).tolist()
            sizes[reading.classes[class_id]] = Size(width=round(width, 1), height=round(height, 1))
    return sizes


def _rescaled(photo: PhotoRecord, side: int, reading: Reading) -> Detections:
    found, factor = photo.counted(reading) or Detections.empty(), side / _longer_side(photo)
    return replace(found, boxes=scale_boxes(found.boxes, factor, factor))


def _longer_side(photo: PhotoRecord) -> int:
    return max(photo.width or 1, photo.height or 1)
