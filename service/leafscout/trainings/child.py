"""The process that trains. It knows only local folders, and ends when its worker does."""

import errno
import json
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, validate_call

from leafscout.infra.children import attach_to_parent
from leafscout_core.errors import LeafscoutError
from leafscout_core.training.progress import Progress

NICENESS = 10


class Update(BaseModel):
    """What it tells its worker, as one line of JSON."""

    progress: Progress | None = None
    gpu_memory_bytes: int = 0
    error: str | None = None


def main() -> None:
    """The worker sends `make_model`'s arguments as JSON, with a folder for each dataset."""
    arguments = json.loads(attach_to_parent())
    _give_way()
    # Whatever a library prints must not mix with the updates.
    with os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1) as updates:
        os.dup2(2, 1)
        try:
            _make_model(arguments, lambda update: print(update.model_dump_json(), file=updates))
        except Exception as error:
            print(Update(error=_explain(error)).model_dump_json(), file=updates)
            sys.exit(1)


def _give_way() -> None:
    """Detection and surveys get the cores first, and when memory runs out the kernel ends this process."""
    os.nice(NICENESS)
    with suppress(OSError):  # only Linux has it
        Path("/proc/self/oom_score_adj").write_text("1000")


def _make_model(arguments: dict[str, Any], send: Callable[[Update], None]) -> None:
    from leafscout_core.datasets.saved import load_dataset
    from leafscout_core.training.pipeline import make_model

    def on_progress(progress: Progress) -> None:
        torch = sys.modules.get("torch")  # an identifier is taught without it
        send(Update(progress=progress, gpu_memory_bytes=torch.cuda.memory_reserved() if torch else 0))

    datasets = [load_dataset(Path(folder)) for folder in arguments.pop("datasets")]
    checked = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(make_model)
    checked(datasets, on_progress=on_progress, **arguments)


def _explain(error: Exception) -> str:
    if isinstance(error, LeafscoutError):
        return str(error)
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "The training worker's disk is full. Free some space, or lower `image_size`."
    traceback.print_exception(error)
    return f"Training failed with an unexpected {type(error).__name__}; see the worker's log."


if __name__ == "__main__":
    main()
