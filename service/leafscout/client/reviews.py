"""Reviews, and the teaching and reruns that follow from them."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic_core import to_jsonable_python

from leafscout.client.connection import Connection, given, idempotent, route
from leafscout.reviews.schemas import PhotoReview
from leafscout.surveys.schemas import Survey
from leafscout.trainings.schemas import Training
from leafscout_core.results import Detection
from leafscout_core.surveys.reviews import Mark


class ReviewCalls(Connection):
    def get_review(self, survey: str, photo: int) -> PhotoReview:
        """The photo's review, with the model's own boxes and its weaker candidates."""
        return self._call(PhotoReview, "GET", _review_route(survey, photo))

    def review_photo(
        self,
        survey: str,
        photo: int,
        boxes: Iterable[Mark | Detection | Mapping[str, Any]] = (),
        *,
        species: str | None = None,
        new_labels: Iterable[str] = (),
        revision: int | None = None,
    ) -> PhotoReview:
        """Say what is really in the photo. With `revision`, a review saved since that one is not replaced."""
        review = {
            "boxes": list(boxes),
            "species": species,
            "new_labels": list(new_labels),
            "revision": revision,
        }
        return self._call(PhotoReview, "PUT", _review_route(survey, photo), json=to_jsonable_python(review))

    def delete_review(self, survey: str, photo: int, *, revision: int | None = None) -> None:
        self._delete(_review_route(survey, photo) + ("" if revision is None else f"?revision={revision:d}"))

    def attest_survey(self, survey: str, note: str) -> Survey:
        """Record that the survey's model was validated elsewhere."""
        return self._call(Survey, "PUT", route("surveys", survey, "attestation"), json={"note": note})

    def delete_attestation(self, survey: str) -> None:
        self._delete(route("surveys", survey, "attestation"))

    def teach(
        self,
        survey: str,
        model: str,
        *,
        minutes: float | None = None,
        webhook_url: str | None = None,
        idempotency_key: str | None = None,
    ) -> Training:
        """Queue a training on the reviewed photos. It ends in a new, unpromoted version of `model`."""
        path, headers = route("surveys", survey, "teach"), idempotent(idempotency_key)
        request = given({"model": model, "minutes": minutes, "webhook_url": webhook_url})
        return self._call(Training, "POST", path, json=request, headers=headers)

    def rerun_survey(
        self,
        survey: str,
        model: str,
        *,
        action_thresholds: Mapping[str, float] | None = None,
        confidence: float | None = None,
        idempotency_key: str | None = None,
    ) -> Survey:
        """A new survey of the same photos and reviews, with no upload."""
        thresholds = None if action_thresholds is None else dict(action_thresholds)
        request = given({"model": model, "action_thresholds": thresholds, "confidence": confidence})
        path, headers = route("surveys", survey, "rerun"), idempotent(idempotency_key)
        return self._call(Survey, "POST", path, json=request, headers=headers)


def _review_route(survey: str, photo: int) -> str:
    return route("surveys", survey, "photos", str(photo), "review")
