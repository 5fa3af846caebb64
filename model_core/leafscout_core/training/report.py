"""What a run says it will do, and what its report says it did. Importing this does not load torch."""

from pydantic import Field

from leafscout_core.evaluation import tables
from leafscout_core.evaluation.assessment import Assessment, Comparison
from leafscout_core.evaluation.identifier_scores import SpeciesAssessment
from leafscout_core.evaluation.identifier_tables import species_summary
from leafscout_core.model.manifest import ModelArchitecture, PartName
from leafscout_core.records import Record
from leafscout_core.training.progress import EpochResult

# What a run writes into its folder.
TRAINING_FOLDER, MODEL_FOLDER, MODEL_ZIP = "training", "model", "model.zip"
REPORT_PAGE, REPORT_DATA = "report.html", "report.json"

KEPT_START = "No epoch scored as well on val as the starting model, so its detector was kept unchanged."


class Plan(Record):
    parts: tuple[PartName, ...] = Field(description="Those that are taught. The start's others are kept.")
    start_from: str | None = Field(description="Null for random weights.")
    baseline: str | None = Field(description="The model that the new one is compared with.")
    lost_classes: tuple[str, ...] = Field(
        description="Classes of the baseline, or else of a named start, that the new model will lack."
    )
    notes: tuple[str, ...] = Field(description="The same in sentences, with the reasons.")


class BaselineReport(Record):
    name: str
    lost_classes: tuple[str, ...] = Field(description="Classes that it knows and the new model does not.")
    comparisons: tuple[Comparison, ...] = Field(description="On the photos of `held_out`.")
    species: tuple[SpeciesAssessment, ...] = Field((), description="If it has an identifier too.")


class Report(Record):
    parts: tuple[PartName, ...] = Field(("detector",), description="Those that the run taught.")
    kept_start: bool = Field(False, description="No epoch beat the start, whose detector is unchanged.")
    architecture: ModelArchitecture
    classes: tuple[str, ...]
    image_size: int | None
    tiled: bool
    confidence: float
    naming_confidence: float
    runtime: str = Field(description="What the scores were measured on, such as `cpu int8`.")
    val: tuple[Assessment, ...] = Field(
        description="What the detector's epoch and thresholds were chosen on."
    )
    held_out: tuple[Assessment, ...] = Field(
        description="For each dataset with boxes: on `test`, or else on `val`, or else on held-out pixels."
    )
    species: tuple[SpeciesAssessment, ...] = Field((), description="For each dataset with species.")
    baseline: BaselineReport | None
    history: tuple[EpochResult, ...]
    notes: tuple[str, ...] = Field((), description="What else the user should know of the run.")

    def summary(self) -> list[str]:
        """The result in a few sentences."""
        lines = [KEPT_START] * self.kept_start
        baseline = self.baseline
        if baseline and baseline.comparisons:
            lines += [tables.verdict(each, baseline.name) for each in baseline.comparisons]
        else:
            lines += map(tables.headline, self.held_out)
        lines += map(species_summary, self.species)
        if baseline:
            lines += [
                f"For comparison, {baseline.name}: {species_summary(each)}" for each in baseline.species
            ]
            if baseline.lost_classes:
                lines.append(tables.lost_classes(baseline.name, baseline.lost_classes))
        return [*lines, *self.notes]
