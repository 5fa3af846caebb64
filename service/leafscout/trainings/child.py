"""The process that trains. It knows only local folders, and ends when its worker does."""

import errno
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from leafscout.infra.children import attach_to_parent
from leafscout.trainings.order import Order, Update
from leafscout_core.errors import LeafscoutError

NICENESS = 10


def main() -> None:
    order = Order.model_validate_json(attach_to_parent())
    _give_way()
    # Whatever a library prints must not mix with the updates.
    with os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1) as updates:
        os.dup2(2, 1)
        try:
            _make_model(order, lambda update: print(update.model_dump_json(), file=updates))
        except Exception as error:
            print(Update(error=_explain(error)).model_dump_json(), file=updates)
            sys.exit(1)


def _give_way() -> None:
    """Detection and surveys get the cores first, and when memory runs out the kernel ends this process."""
    os.nice(NICENESS)
    with suppress(OSError):  # only Linux has it
        Path("/proc/self/oom_score_adj").write_text("1000")


def _make_model(order: Order, send: Callable[[Update], None]) -> None:
    import torch

    from leafscout_core.datasets.saved import load_dataset
    from leafscout_core.training.pipeline import Baseline, make_model

    make_model(
        [load_dataset(folder) for folder in order.datasets],
        order.out,
        order.options,
        start_from=order.start_from,
        card=order.card,
        baseline=Baseline(*order.baseline) if order.baseline else None,
        device=order.device,
        on_progress=lambda now: send(Update(progress=now, gpu_memory_bytes=torch.cuda.memory_reserved())),
    )


def _explain(error: Exception) -> str:
    if isinstance(error, LeafscoutError):
        return str(error)
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "The training worker's disk is full. Free some space, or lower `image_size`."
    traceback.print_exception(error)
    return f"Training failed with an unexpected {type(error).__name__}; see the worker's log."


if __name__ == "__main__":
    main()
