"""Which model a run starts from when the user names none. Importing this does not load torch."""

from collections.abc import Mapping, Sequence

from leafscout_core.evaluation.class_names import shared_classes
from leafscout_core.model.manifest import Manifest
from leafscout_core.training.options import TrainingOptions


def wants_a_start(options: TrainingOptions) -> bool:
    """Asking for an architecture, a network or a recipe other than `fine-tune` means random weights."""
    return not options.architecture and not options.network and options.recipe in (None, "fine-tune")


def choose_start(candidates: Mapping[str, Manifest], classes: Sequence[str]) -> str:
    """The first of the candidates that know most of the classes."""
    return max(candidates, key=lambda name: shared_classes(candidates[name].classes, classes))
