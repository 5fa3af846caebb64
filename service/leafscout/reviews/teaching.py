"""Teaching a model from a survey's reviews."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from leafscout.datasets.operations import Datasets
from leafscout.infra.errors import Conflict
from leafscout.infra.keys import Principal
from leafscout.infra.scratch import Scratch
from leafscout.infra.storage import Storage
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job
from leafscout.registry.operations import Registry
from leafscout.registry.tables import VersionRow
from leafscout.reviews.operations import locked_runs
from leafscout.reviews.schemas import TeachRequest
from leafscout.surveys import store
from leafscout.surveys.runs import origin_of, run_ids
from leafscout.surveys.tables import PhotoRow, TeachingRow
from leafscout.trainings.operations import Trainings
from leafscout.trainings.schemas import TrainingRequest
from leafscout_core.datasets.formats.write import LabelledPhoto
from leafscout_core.errors import InputError
from leafscout_core.model.identifier import UNKNOWN
from leafscout_core.model.manifest import Manifest
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.reviews import Review


@dataclass(frozen=True)
class _Example:
    origin: str
    photo: PhotoRecord
    review: Review


@dataclass(frozen=True)
class Teaching:
    jobs: Jobs
    registry: Registry
    datasets: Datasets
    trainings: Trainings
    storage: Storage
    scratch: Scratch

    def teach(self, principal: Principal, survey: Job, request: TeachRequest, key: str | None) -> Job:
        """Store the reviewed photos as a dataset, and queue a training on it."""
        spec, model = store.spec_of(survey), request.model
        with self.jobs.db.read() as session:
            origin = origin_of(session, survey.id)
            if key and (earlier := _made_with_key(session, principal, key, origin, model)):
                return earlier
            start = self.registry.resolve(spec.reference, session)
            examples = list(_examples(session, origin, survey))
            if not any(example.review.boxes or example.review.species for example in examples):
                raise InputError(
                    "There is nothing to learn from yet. Mark a few photos, or name their species."
                )
            for other in _earlier_origins(session, start.job_id, model) - {origin}:
                if last_run := session.get(Job, run_ids(session, other)[-1]):
                    examples += _examples(session, other, last_run)
        _require_two_species(examples, start.manifest)
        marked: dict[str, dict[str, None]] = defaultdict(dict)
        for example in examples:
            marked[example.origin] |= dict.fromkeys(
                filter(None, [*example.review.labels, example.review.species])
            )

        def record(session: Session, training: Job) -> None:
            classes = {origin: list(labels) for origin, labels in marked.items()}
            session.add(TeachingRow(training_id=training.id, classes_by_origin=classes))
            _, locked = locked_runs(session, survey.id)
            store.save_totals(locked, store.totals_of(locked).model_copy(update={"teaching": training.id}))

        dataset = self._store(principal, f"Reviews of {spec.name or 'a survey'}"[:200], examples)
        order = TrainingRequest(
            dataset=dataset.id,
            model=model,
            minutes=request.minutes,
            webhook_url=request.webhook_url,
            start_from=start.reference,
            compare_with=start.reference,
        )
        try:
            return self.trainings.queue_training(principal, order, key, record=record)
        except (InputError, Conflict):
            with suppress(Conflict):  # another training uses it
                self.jobs.delete(dataset.kind, dataset.id, principal)
            raise

    def _store(self, principal: Principal, name: str, examples: Sequence[_Example]) -> Job:
        classes = list(dict.fromkeys(label for example in examples for label in example.review.labels))

        def labelled(example: _Example) -> LabelledPhoto:
            photo, truth = example.photo, example.review.detections(classes)
            return LabelledPhoto(
                photo.file,
                photo.width or 0,
                photo.height or 0,
                truth.boxes,
                truth.class_ids,
                self.storage.stream(photo.source),
                species=example.review.species,
            )

        # The same reviews make one dataset, even if a crash comes between it and its training.
        contents = [(each.origin, each.photo.number, each.photo.revision) for each in examples]
        key = hashlib.sha256(ascii(sorted(contents)).encode()).hexdigest()
        copies_bytes = 2 * sum(example.photo.size for example in examples)  # the files, and their zip
        with self.scratch.room_for(copies_bytes), self.scratch.folder() as folder:
            return self.datasets.store(principal, name, classes, map(labelled, examples), folder, key)


def taught_classes(session: Session, training_id: str | None, origin: str) -> list[str]:
    """The classes that a training learnt from the photos of this origin."""
    teaching = session.get(TeachingRow, training_id) if training_id else None
    return list(teaching.classes_by_origin.get(origin, ())) if teaching else []


def _examples(session: Session, origin: str, survey: Job) -> Iterator[_Example]:
    species = {*store.spec_of(survey).reading.species_labels, UNKNOWN}
    for photo in store.each_photo(session, survey.id, PhotoRow.review.is_not(None)):
        if review := photo.review:
            # A named tree teaches the identifier. Its leaves' boxes would also start the slow fine-tuning.
            boxes = [mark for mark in review.boxes if not (review.species and mark.label in species)]
            yield _Example(origin, photo, review.model_copy(update={"boxes": boxes}))


def _require_two_species(examples: Sequence[_Example], start: Manifest) -> None:
    named = {example.review.species for example in examples if example.review.species}
    if len(named) == 1 and not start.identifier:
        raise InputError(
            f"The reviews name only {named.pop()}. Name a photo of another species too, "
            "so that the model can learn to tell them apart."
        )


def _earlier_origins(session: Session, start_training_id: str | None, model: str) -> set[str]:
    """The surveys that taught the start, and the latest taught version of `model`."""
    taught_versions = select(TeachingRow).join(VersionRow, VersionRow.job_id == TeachingRow.training_id)
    teachings = (
        session.get(TeachingRow, start_training_id) if start_training_id else None,
        session.scalar(
            taught_versions.where(VersionRow.name == model).order_by(VersionRow.version.desc()).limit(1)
        ),
    )
    return {origin for teaching in teachings if teaching for origin in teaching.classes_by_origin}


def _made_with_key(session: Session, principal: Principal, key: str, origin: str, model: str) -> Job | None:
    training = session.scalar(select(Job).filter_by(owner=principal.id, kind="training", idempotency_key=key))
    if training is None:
        return None
    teaching = session.get(TeachingRow, training.id)
    if not (teaching and origin in teaching.classes_by_origin and training.spec["model"] == model):
        raise Conflict(
            f"This Idempotency-Key made the training {training.id} from a different request. Use a new key."
        )
    return training
