"""Naming a plot: by its reviews, or else by the model's identifier, or else by its boxes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from leafscout_core.detections import Detections, Species, SpeciesCandidate
from leafscout_core.surveys.plots import PlotRecord, Tally
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import Doubt

MIN_LEADING_SHARE = 0.6


@dataclass(frozen=True)
class Naming:
    best_guess: str | None = None
    share: float | None = None
    doubt: Doubt | None = None
    species: Species | None = None

    @property
    def name(self) -> str | None:
        return None if self.doubt else self.best_guess


def votes_needed(photos: int) -> float:
    """One whole vote, and a third for each further photo, so that more photos never weaken the guard."""
    return (photos + 2) / 3


def name_plot(plot: PlotRecord, reading: Reading) -> Naming:
    if plot.reviewed_species:
        return _of_species(_by_reviews(plot.reviewed_species), "divided")
    if species := plot.model_species.result():
        return _of_species(species, "weak")
    # Votes guard against naming an unknown tree. Where pests are counted, one sure insect is enough.
    needed = 0 if reading.action_thresholds else votes_needed(plot.tally.examined)
    return _by_boxes(plot.tally, reading.classes, needed)


def name_photo(found: Detections, classes: Sequence[str], naming_confidence: float) -> str | None:
    """What a plot of this one photo would be called."""
    if found.species:
        return found.species.label
    tally = Tally.empty(len(classes))
    tally.add(found, naming_confidence)
    return _by_boxes(tally, classes, votes_needed(1)).name


def _by_boxes(tally: Tally, classes: Sequence[str], needed: float) -> Naming:
    total = sum(tally.evidence)
    if not total:
        return Naming(doubt="weak" if tally.examined else None)
    leader = tally.evidence.index(max(tally.evidence))
    share = tally.evidence[leader] / total
    votes = tally.votes[leader]
    if votes and share < MIN_LEADING_SHARE:
        return Naming(classes[leader], share, "divided")
    return Naming(classes[leader], share, "weak" if not votes or votes < needed else None)


def _by_reviews(votes: Mapping[str, int]) -> Species:
    total = sum(votes.values())
    ranked = sorted(votes, key=lambda label: (-votes[label], label))
    candidates = tuple(SpeciesCandidate(label=label, confidence=votes[label] / total) for label in ranked)
    share = candidates[0].confidence
    return Species(
        label=ranked[0] if share >= MIN_LEADING_SHARE else None, confidence=share, candidates=candidates
    )


def _of_species(species: Species, doubt: Doubt) -> Naming:
    best_guess = species.label or next((candidate.label for candidate in species.candidates), None)
    return Naming(best_guess, species.confidence, None if species.label else doubt, species)
