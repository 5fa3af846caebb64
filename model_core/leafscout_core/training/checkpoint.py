"""A run's whole state in one safetensors file, replaced atomically."""

from pathlib import Path

import safetensors
import safetensors.torch
from pydantic import BaseModel
from torch import Tensor

from leafscout_core.atomic import replacing
from leafscout_core.errors import InputError
from leafscout_core.training.progress import CHECKPOINT_FILE, EpochResult
from leafscout_core.training.setup import RunConfig


class RunState(BaseModel):
    config: RunConfig
    fraction: float = 0
    epoch: int = 0
    batches: int = 0
    updates: int = 0
    seconds: float = 0
    best_fitness: float = -1
    history: tuple[EpochResult, ...] = ()


def save_checkpoint(folder: Path, state: RunState, tensors: dict[str, Tensor]) -> None:
    packed = {name: value.cpu().contiguous() for name, value in tensors.items()}
    with replacing(folder / CHECKPOINT_FILE) as partial:
        safetensors.torch.save_file(packed, partial, {"state": state.model_dump_json()})


def read_state(folder: Path, config: RunConfig) -> RunState:
    """Where the run in `folder` stands: at the start, if there is none."""
    if not (folder / CHECKPOINT_FILE).exists():
        return RunState(config=config)
    with safetensors.safe_open(folder / CHECKPOINT_FILE, "pt") as checkpoint:
        state = RunState.model_validate_json(checkpoint.metadata()["state"])
    if changed := [name for name, value in config if value != getattr(state.config, name)]:
        raise InputError(
            f"{folder} holds a run with another {', '.join(changed)}. "
            "Repeat its options to resume it, or choose a new folder."
        )
    return state


def restore_tensors(folder: Path, tensors: dict[str, Tensor]) -> None:
    for name, value in safetensors.torch.load_file(folder / CHECKPOINT_FILE).items():
        tensors[name].copy_(value)
