"""A run's whole state in one safetensors file, replaced atomically."""

from pathlib import Path

import safetensors
import safetensors.torch
import torch
from pydantic import BaseModel
from torch import Tensor

from leafscout_core.atomic import replacing
from leafscout_core.errors import InputError
from leafscout_core.training.progress import CHECKPOINT_FILE, EpochResult
from leafscout_core.training.report import MODEL_FOLDER
from leafscout_core.training.setup import RunConfig


class RunState(BaseModel):
    config: RunConfig
    fraction: float = 0
    epoch: int = 0
    batches: int = 0
    updates: int = 0
    seconds: float = 0
    history: tuple[EpochResult, ...] = ()

    @property
    def best(self) -> EpochResult:
        """The latest of the epochs that scored best."""
        return max(reversed(self.history), key=lambda result: 0.1 * result.map50 + 0.9 * result.map50_95)


def save_checkpoint(folder: Path, state: RunState, tensors: dict[str, Tensor]) -> None:
    packed = {
        name: value.cpu().clone(memory_format=torch.contiguous_format) for name, value in tensors.items()
    }
    with replacing(folder / CHECKPOINT_FILE) as partial:
        safetensors.torch.save_file(packed, partial, {"state": state.model_dump_json()})


def saved_state(folder: Path) -> RunState | None:
    if not (folder / CHECKPOINT_FILE).exists():
        return None
    with safetensors.safe_open(folder / CHECKPOINT_FILE, "pt") as checkpoint:
        return RunState.model_validate_json(checkpoint.metadata()["state"])


def read_state(folder: Path, config: RunConfig) -> RunState:
    """Where the run in `folder` stands: at the start, if there is none."""
    if not (state := saved_state(folder)):
        return RunState(config=config)
    # Release 0.1.0 did not record its data, so only a run that it left unfinished is taken on trust.
    untrusted = config.data_sha256 is None and (folder / MODEL_FOLDER).exists()
    if untrusted or state.config.data_sha256 != config.data_sha256:
        raise InputError(
            f"{folder} holds a run whose photos or labels are not known to be these, so it cannot resume. "
            "Choose a new folder, or delete that one to train again."
        )
    if changed := [name for name, value in config if value != getattr(state.config, name)]:
        raise InputError(
            f"{folder} holds a run with another {', '.join(changed)}. "
            "Repeat its options to resume it, or choose a new folder."
        )
    return state


def restore_tensors(folder: Path, tensors: dict[str, Tensor]) -> None:
    for name, value in safetensors.torch.load_file(folder / CHECKPOINT_FILE).items():
        tensors[name].copy_(value)
