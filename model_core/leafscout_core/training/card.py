"""A new model's card: what its maker wrote, what its start's card said, and what the run found."""

from collections import Counter
from collections.abc import Sequence

from leafscout_core.evaluation.assessment import LEAST_PHOTOS
from leafscout_core.evaluation.identifier_tables import species_summary
from leafscout_core.evaluation.tables import scored_photos
from leafscout_core.model.manifest import ModelCard
from leafscout_core.text import fold
from leafscout_core.training.report import Report

_FEW = "Scored on few photos, so uncertain: "
_INHERITED = "The limits below are those of the model that it started from. New photos may ease some."
_AS_MARKED = " A tiny one is counted as it was marked in the photos that taught the spotter."


def complete_card(
    given: ModelCard,
    start: ModelCard,
    report: Report,
    done: Sequence[str],
    credits: Sequence[str],
    spotted: Sequence[str],
) -> ModelCard:
    """`done` says what each part learnt. The start's weights live on, so its limits and credits do too."""
    notes = {fold(name): note for name, note in start.class_notes.items()}
    for name in notes.keys() & map(fold, spotted):
        notes[name] = notes[name].removesuffix(_AS_MARKED) + _AS_MARKED
    scored = [*map(scored_photos, report.held_out)]
    validated_on = [*(["; ".join(scored) + "."] if scored else []), *map(species_summary, report.species)]
    few = _few_photos(report)
    inherited = [limit for limit in start.limits if not limit.startswith((_FEW, _INHERITED))]
    limits = (*given.limits, *few, *([_INHERITED] if inherited else []), *inherited)
    return ModelCard(
        summary=given.summary or " ".join(done),
        class_notes={name: notes[fold(name)] for name in report.classes if fold(name) in notes}
        | given.class_notes,
        validated_on=given.validated_on or " ".join(validated_on),
        limits=tuple(dict.fromkeys(limits)),
        credits=tuple(dict.fromkeys((*given.credits, *start.credits, *credits))),
        command=given.command,
    )


def _few_photos(report: Report) -> list[str]:
    relearnt = "detector" in report.parts and not report.kept_start and "identifier" not in report.parts
    photos = Counter(dict.fromkeys(report.classes if relearnt else (), 0))
    for boxes in report.held_out:
        photos.update({name: scores.photos for name, scores in boxes.classes.items()})
    for species in report.species:
        photos.update({name: scores.photos for name, scores in species.species.items()})
    few = ", ".join(f"{name} ({count})" for name, count in photos.items() if count < LEAST_PHOTOS)
    return [f"{_FEW}{few}."] if few else []
