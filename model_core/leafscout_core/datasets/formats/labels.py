"""Labels as a format's reader finds them, before they are compared with the photos."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from leafscout_core.datasets.dataset import Format, Split
from leafscout_core.datasets.problems import Problem, ProblemKind

Corners = tuple[float, float, float, float]


def turned(corners: Corners, degrees: float) -> Corners:
    """The box that encloses one turned about its centre."""
    if not degrees:
        return corners
    x1, y1, x2, y2 = corners
    cosine, sine = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
    width, height = abs(x2 - x1), abs(y2 - y1)
    return about((x1 + x2) / 2, (y1 + y2) / 2, width * cosine + height * sine, width * sine + height * cosine)


def about(x: float, y: float, width: float, height: float) -> Corners:
    return (x - width / 2, y - height / 2, x + width / 2, y + height / 2)


class Box(NamedTuple):
    name: str
    corners: Corners
    ignored: bool = False


@dataclass
class PhotoLabels:
    """One photo's boxes, in pixels, or in fractions of the photo when `normalised`."""

    file: str
    boxes: list[Box] = field(default_factory=list)
    normalised: bool = False
    declared_size: tuple[float, float] | None = None
    split: Split | None = None
    unreadable: bool = False
    problems: list[Problem] = field(default_factory=list)

    def report(self, kind: ProblemKind, message: str) -> None:
        self.problems.append(Problem(kind, self.file, message))

    def reject(self, cause: str) -> None:
        """Its objects are unknown, so the photo must not be taken for background."""
        self.unreadable = True
        self.report("unreadable_label", f"{cause} Its photo is left out.")


@dataclass
class Labels:
    """Everything that a dataset says in one format, by photo."""

    format: Format
    photos: dict[str, PhotoLabels] = field(default_factory=dict)
    declared_classes: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def add(self, image: str, labels: PhotoLabels) -> None:
        kept = self.photos.setdefault(image, labels)
        if kept is labels:
            return
        if labels.boxes and not kept.boxes:
            self.photos[image] = labels
            kept, labels = labels, kept
        if labels.boxes != kept.boxes:
            labels.report("several_labels", f"{image} is also labelled in {kept.file}, which is used.")
            self.problems.append(labels.problems[-1])

    def report_orphan(self, file: str, photo: str = "with this name") -> None:
        self.problems.append(
            Problem("label_without_image", file, f"No single photo {photo} was found. Its labels are unused.")
        )
