"""How well a model's identifier names photos whose species is known."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from PIL import ImageOps

from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.datasets.digest import content_digest
from leafscout_core.detections import Species
from leafscout_core.evaluation.assessment import ScoredSplit
from leafscout_core.evaluation.identifier_scores import (
    MAX_LISTED,
    Confusion,
    Mistake,
    NamingScores,
    SpeciesAssessment,
)
from leafscout_core.evaluation.splits import photos_of
from leafscout_core.imaging.decode import decode_photo
from leafscout_core.imaging.draw import encode_jpeg
from leafscout_core.inference.detector import Detector
from leafscout_core.model.identifier import photo_digest
from leafscout_core.text import fold, storable

Answers = Sequence[tuple[Sample, Species]]

MAX_PICTURES = 24
_PICTURE_PX = 320


def evaluate_species(
    detector: Detector,
    dataset: Dataset,
    split: ScoredSplit,
    *,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> SpeciesAssessment:
    """The model must have an identifier."""
    identifier, samples = detector.identifier, photos_of(dataset, split)
    assert identifier
    scores = assess_species(
        name_photos(detector, samples, on_progress), identifier.part.classes, dataset.name, split
    )
    taught = sum(photo_digest(sample.path) in identifier.taught_digests for sample in samples)
    return scores.model_copy(update={"taught": taught})


def name_photos(
    detector: Detector,
    samples: Sequence[Sample],
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Answers:
    """The model must have an identifier."""
    answers = []
    pool = ThreadPoolExecutor(detector.concurrency)
    try:
        for sample, found in zip(
            samples, pool.map(detector.detect, [each.path for each in samples]), strict=True
        ):
            assert found.species
            answers.append((sample, found.species))
            on_progress(len(answers), len(samples))
    finally:
        pool.shutdown(cancel_futures=True)
    return answers


def assess_species(
    answers: Answers, known: Sequence[str], dataset: str, split: ScoredSplit, *, left_out: bool = False
) -> SpeciesAssessment:
    """`known` are the model's species, which match the photos' whatever the letter case."""
    digest = content_digest([sample for sample, _ in answers], ())
    answers = _in_spelling(known, answers)
    by_species = defaultdict(list)
    for sample, answer in answers:
        by_species[sample.species].append((sample, answer))
    familiar = [pair for name in known for pair in by_species[name]]
    strangers = [answer for name in by_species.keys() - known for _, answer in by_species[name]]
    mistakes = [mistake for _, mistake in _mistakes(answers, known)]
    confusions = Counter((mistake.species, mistake.taken_for) for mistake in mistakes)
    return SpeciesAssessment(
        **dict(_scores(familiar)),
        dataset=dataset,
        split=split,
        left_out=left_out,
        data_sha256=digest,
        strangers=len(strangers),
        strangers_named=sum(answer.label is not None for answer in strangers) / max(len(strangers), 1),
        species={name: _scores(by_species[name]) for name in known if by_species[name]},
        confusions=tuple(
            Confusion(species=species, taken_for=other, photos=count)
            for (species, other), count in confusions.most_common(MAX_LISTED)
        ),
        mistakes=tuple(mistakes[:MAX_LISTED]),
    )


def mistake_pictures(answers: Answers, known: Sequence[str]) -> Iterator[tuple[str, bytes]]:
    """A caption and a small JPEG for each of the most confident mistakes."""
    for sample, mistake in _mistakes(_in_spelling(known, answers), known)[:MAX_PICTURES]:
        said = "named" if mistake.named else "called unknown, but nearest to"
        caption = f"{mistake.file}: {said} {mistake.taken_for} ({mistake.confidence:.2f})"
        image = decode_photo(sample.path, longest_side=_PICTURE_PX).image
        yield caption, encode_jpeg(ImageOps.contain(image, (_PICTURE_PX, _PICTURE_PX)))


def _in_spelling(known: Sequence[str], answers: Answers) -> Answers:
    spellings = {fold(name): name for name in known}
    return [
        (replace(sample, species=spellings.get(fold(sample.species or ""), sample.species)), answer)
        for sample, answer in answers
    ]


def _scores(answers: Answers) -> NamingScores:
    count = max(len(answers), 1)
    return NamingScores(
        photos=len(answers),
        accuracy=sum(answer.candidates[0].label == sample.species for sample, answer in answers) / count,
        named_right=sum(answer.label == sample.species for sample, answer in answers) / count,
        named_wrongly=sum(answer.label not in (None, sample.species) for sample, answer in answers) / count,
    )


def _mistakes(answers: Answers, known: Sequence[str]) -> list[tuple[Sample, Mistake]]:
    """Known species with another as first candidate, and strangers that got a name."""
    found = [
        (
            sample,
            Mistake(
                file=storable("/".join(sample.path.parts[-2:])),
                species=sample.species or "",
                taken_for=answer.candidates[0].label,
                confidence=answer.confidence,
                named=answer.label is not None,
            ),
        )
        for sample, answer in answers
        if answer.candidates[0].label != sample.species and (answer.label or sample.species in known)
    ]
    return sorted(found, key=lambda pair: -pair[1].confidence)
