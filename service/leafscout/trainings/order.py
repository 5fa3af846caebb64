"""What a worker tells its training process, and what that answers, one line of JSON at a time."""

from pathlib import Path

from pydantic import BaseModel

from leafscout_core.model.manifest import ModelCard
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.progress import Progress


class Order(BaseModel):
    datasets: list[Path]
    out: Path
    options: TrainingOptions
    card: ModelCard
    start_from: Path | None
    baseline: tuple[str, Path] | None
    device: str


class Update(BaseModel):
    progress: Progress | None = None
    gpu_memory_bytes: int = 0
    error: str | None = None
