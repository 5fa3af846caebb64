"""What a finished model's report says. Importing this does not load torch."""

from pydantic import Field

from leafscout_core.evaluation.assessment import Assessment, Comparison
from leafscout_core.model.network_config import Architecture
from leafscout_core.records import Record
from leafscout_core.training.progress import EpochResult

# What a run writes into its folder.
TRAINING_FOLDER, MODEL_FOLDER, MODEL_ZIP = "training", "model", "model.zip"
REPORT_PAGE, REPORT_DATA = "report.html", "report.json"


class BaselineReport(Record):
    name: str
    lost_classes: tuple[str, ...] = Field(description="Classes that it knows and the new model does not.")
    comparisons: tuple[Comparison, ...] = Field(description="On the photos of `held_out`.")


class Report(Record):
    architecture: Architecture
    classes: tuple[str, ...]
    image_size: int
    tiled: bool
    confidence: float
    naming_confidence: float
    runtime: str = Field(description="What the scores were measured on, such as `cpu int8`.")
    val: tuple[Assessment, ...] = Field(description="What the best epoch and the thresholds were chosen on.")
    held_out: tuple[Assessment, ...] = Field(description="For each dataset: on `test`, or else on `val`.")
    baseline: BaselineReport | None
    history: tuple[EpochResult, ...]
