"""What a check says of a dataset."""

from collections import Counter
from typing import Self

from pydantic import Field

from leafscout_core.datasets.dataset import DatasetFormat, Split
from leafscout_core.datasets.problems import Problem, ProblemKind
from leafscout_core.records import Record


class Totals(Record):
    images: int
    boxes: int


class BoxSizes(Record):
    """The square root of a box's area, in pixels of the full-size photo."""

    min: float
    median: float
    max: float


class ClassReport(Totals):
    box_size: BoxSizes | None = Field(description="Null for a class with no boxes.")
    splits: dict[Split, Totals]


class ReportSummary(Totals):
    """The totals count what is usable: not unreadable photos, nor dropped boxes."""

    format: DatasetFormat | None
    backgrounds: int = Field(description="Images with no boxes and no species.")
    pasted: int = Field(description="Synthetic images, which are always in `train`.")
    splits: dict[Split, Totals]
    classes: dict[str, ClassReport] = Field(description="In the order of their ids.")
    problem_counts: dict[ProblemKind, int]


class DatasetReport(ReportSummary):
    problems: tuple[Problem, ...]

    def shortened(self, per_kind: int) -> Self:
        """With only the first problems of each kind. `problem_counts` still counts them all."""
        seen: Counter[ProblemKind] = Counter()
        kept = []
        for problem in self.problems:
            seen[problem.kind] += 1
            if seen[problem.kind] <= per_kind:
                kept.append(problem)
        return self.model_copy(update={"problems": tuple(kept)})
