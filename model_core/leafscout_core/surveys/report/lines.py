"""A plot as a report describes it, beside its last visit."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from leafscout_core.detections import Species, SpeciesCandidate
from leafscout_core.surveys.naming import name_plot
from leafscout_core.surveys.plots import PlotRecord
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.report.heading import LastVisit
from leafscout_core.surveys.results import Plot

_LIKELY = 0.01


@dataclass(frozen=True)
class Line:
    plot: Plot
    species: Species | None
    last: LastVisit | None

    @property
    def name(self) -> str:
        return self.plot.plot or "(no plot)"

    @property
    def label(self) -> str | None:
        return self.species.label if self.species else None

    @property
    def runners_up(self) -> list[SpeciesCandidate]:
        """For a tree without a name, these begin with the best guess."""
        return runners_up(self.species)

    def mean(self, name: str) -> float | None:
        return (self.plot.means or {}).get(name)

    def last_mean(self, name: str) -> float | None:
        return (self.last.plot.means or {}).get(name) if self.last else None

    def change(self, name: str) -> float | None:
        now, before = self.mean(name), self.last_mean(name)
        return None if now is None or before is None else now - before


def plot_species(plot: PlotRecord, reading: Reading) -> Species | None:
    """Also where the species are the classes of the boxes.

    A species' confidence is then the mean over all the plot's boxes, in which other species' boxes count 0.
    """
    naming = name_plot(plot, reading)
    if naming.species or not (reading.classes_are_species and plot.tally.examined):
        return naming.species
    total = sum(plot.tally.counts)
    ranked = sorted(zip(reading.classes, plot.tally.evidence, strict=True), key=lambda pair: -pair[1])
    candidates = tuple(SpeciesCandidate(label=name, confidence=part / total) for name, part in ranked if part)
    return Species(label=naming.name, confidence=ranked[0][1] / (total or 1), candidates=candidates[:3])


def runners_up(species: Species | None) -> list[SpeciesCandidate]:
    if species is None:
        return []
    others = (each for each in species.candidates if each.label != species.label)
    return [each for each in others if each.confidence >= _LIKELY][:2]


def excess(plot: Plot, reading: Reading) -> tuple[float, float]:
    """Orders plots by how many times over a threshold they are, and then by their mean."""
    means, thresholds = plot.means or {}, reading.action_thresholds
    return max(
        (
            (means[name] / thresholds[name] if thresholds[name] else math.inf, means[name])
            for name in plot.exceeded
        ),
        default=(0, 0),
    )


def composition(lines: Sequence[Line]) -> list[tuple[str, int]]:
    """How many trees each species has, the commonest first."""
    trees = Counter(line.label for line in lines if line.label)
    return sorted(trees.items(), key=lambda item: (-item[1], item[0]))


def amount(value: float) -> str:
    """A mean, as short as it can be without making a small one zero."""
    if value and abs(value) < 0.01:
        return f"{value:.5f}".rstrip("0")
    return f"{value:,.{2 if abs(value) < 100 else 1}f}".rstrip("0").rstrip(".")
