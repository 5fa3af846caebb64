"""What a user may choose for a training run. Importing this does not load torch."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from leafscout_core.model.network_config import Architecture, NetworkConfig
from leafscout_core.records import Record
from leafscout_core.training.recipe import Recipe, RecipeName, load_recipe


class TrainingOptions(Record):
    """Whatever is left unset is chosen from the data, the device and the model to start from."""

    architecture: Architecture | None = None
    network: NetworkConfig | None = Field(None, description="Replaces the architecture's own switches.")
    recipe: RecipeName | None = Field(
        None, description="`default`, or `fine-tune` when starting from a model."
    )
    overrides: dict[str, Any] = Field({}, description="Recipe fields to change, such as `box_loss`.")
    epochs: int | None = Field(None, ge=1, le=100_000)
    minutes: float | None = Field(None, gt=0, le=43_200)
    image_size: int | None = Field(None, ge=64, le=2048, multiple_of=32)
    batch_size: int | None = Field(None, ge=2, le=1024)
    tile: Literal["auto", "on", "off"] = Field("auto", description="Train on crops and serve in tiles.")
    seed: int = Field(0, ge=0, lt=2**32)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.epochs and self.minutes:
            raise ValueError("Give a budget in `epochs` or in `minutes`, not both.")
        self.resolve_recipe(fine_tuning=False)
        return self

    @property
    def asks_for_detector(self) -> bool:
        """Whether they say how to train a detector, which then learns every box, however tiny."""
        return any((self.architecture, self.network, self.recipe, self.overrides, self.tile != "auto"))

    @property
    def asks_for_random_weights(self) -> bool:
        """Unless a model to start from is named too."""
        return any((self.architecture, self.network, self.recipe not in (None, "fine-tune")))

    def resolve_recipe(self, *, fine_tuning: bool) -> Recipe:
        return load_recipe(self.recipe or ("fine-tune" if fine_tuning else "default"), self.overrides)
