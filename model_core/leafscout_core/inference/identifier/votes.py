"""One species from several photos of one plant or plot."""

from dataclasses import dataclass, field

from leafscout_core.detections import Species, SpeciesCandidate
from leafscout_core.inference.identifier.head import MAX_CANDIDATES, NAMING_CONFIDENCE


@dataclass
class SpeciesVotes:
    """Sums over photos, so that photos can be added in any order.

    Confidences are averaged, never multiplied or taken at their best: many photos of a species that the
    model does not know must not add up to a name.
    """

    photos: int = 0
    confidences: dict[str, float] = field(default_factory=dict)
    named: dict[str, int] = field(default_factory=dict)

    def add(self, species: Species) -> None:
        self.photos += 1
        for candidate in species.candidates:
            self.confidences[candidate.label] = (
                self.confidences.get(candidate.label, 0) + candidate.confidence
            )
        if species.label is not None:
            self.named[species.label] = self.named.get(species.label, 0) + 1

    def result(self) -> Species | None:
        """Named only if the mean confidence would name a photo, and half of the photos have that name."""
        means = {label: round(total / self.photos, 6) for label, total in self.confidences.items()}
        ranked = sorted(means, key=lambda label: (-means[label], label))[:MAX_CANDIDATES]
        if not ranked:
            return None
        best = ranked[0]
        tied = len(ranked) > 1 and means[ranked[1]] == means[best]
        sure = means[best] >= NAMING_CONFIDENCE and 2 * self.named.get(best, 0) >= self.photos and not tied
        return Species(
            label=best if sure else None,
            confidence=means[best],
            candidates=tuple(SpeciesCandidate(label=label, confidence=means[label]) for label in ranked),
        )
