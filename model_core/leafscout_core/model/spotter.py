"""A model's spotter: the part that finds tiny objects at full resolution."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, Self

from pydantic import Field, model_validator

from leafscout_core.errors import ModelFormatError
from leafscout_core.model.part import Part
from leafscout_core.model.spotter_layout import Arrays, weight_shapes
from leafscout_core.model.tensors import REMEDY, read_tensors
from leafscout_core.records import Record

SPOTTER_FILE = "spotter.safetensors"
MAX_NETWORKS = 16
MAX_OUTPUTS = 32
MAX_SCALE = 4
_LEAST_COPY = 0.5  # a photo under this share of the taught ones' size is more likely a crop than a copy


class SpotterOutput(Record):
    """One heatmap of a network."""

    label: str
    threshold: float = Field(gt=0, lt=1, description="The raw score that serves as the model's `confidence`.")
    usual_clarity: float | None = Field(
        None,
        description="By how many logits a usual photo's clearest finds pass the threshold.",
    )
    least_count: int = Field(0, ge=0, le=100, description="Fewer than this in a photo are taken for specks.")


class TaughtNetwork(Record):
    """Each teaching adds a network of its own, so that it cannot disturb the classes taught before."""

    outputs: tuple[SpotterOutput, ...] = Field(min_length=1, max_length=MAX_OUTPUTS)
    scale: float = Field(ge=0.01, le=MAX_SCALE, description="How much the taught photos were enlarged.")
    working_size: int | None = Field(
        None,
        ge=8,
        le=2**18,
        description="Their longest side after that. Unset where their size said nothing of their objects'.",
    )
    tries_both_scales: bool = Field(
        True, description="Whether a photo of another size is tried both as a resized copy and as a crop."
    )

    def scales(self, longest_side: int) -> list[float]:
        """How much to enlarge a photo of this size: the likelier guess, and perhaps one more.

        Another size means either the same view in more or fewer pixels, or more or less of the same pixels.
        """
        if self.working_size is None:
            return [self.scale]
        as_copy = self.working_size / longest_side
        if as_copy > 2 * MAX_SCALE:
            return [self.scale]
        guesses = [as_copy, self.scale] if as_copy * _LEAST_COPY <= self.scale else [self.scale, as_copy]
        return guesses if self.tries_both_scales else guesses[:1]


class SpotterPart(Part):
    MAX_FILE_BYTES: ClassVar[Mapping[str, int]] = {SPOTTER_FILE: 8 * 2**20}

    networks: tuple[TaughtNetwork, ...] = Field(min_length=1, max_length=MAX_NETWORKS)
    sha256: str

    @model_validator(mode="after")
    def _check_labels(self) -> Self:
        if {output.label for network in self.networks for output in network.outputs} != set(self.classes):
            raise ValueError("`classes` must be the labels of the networks' outputs")
        return self

    def checksums(self) -> dict[str, str]:
        return {SPOTTER_FILE: self.sha256}

    def verify(self, folder: Path) -> None:
        self.read_weights(folder)

    def read_weights(self, folder: Path) -> list[Arrays]:
        """Each network's weights. The file holds numbers only: the graph is always Leafscout's own."""
        tensors = read_tensors(folder / SPOTTER_FILE)
        shapes = [weight_shapes(len(network.outputs)) for network in self.networks]
        expected = {
            f"{index}.{name}": shape for index, own in enumerate(shapes) for name, shape in own.items()
        }
        if {name: tensor.shape for name, tensor in tensors.items()} != expected:
            raise ModelFormatError(f"{SPOTTER_FILE} does not fit the manifest's spotter. {REMEDY}")
        return [{name: tensors[f"{index}.{name}"] for name in own} for index, own in enumerate(shapes)]
