"""How many threads torch trains with."""

import torch

from leafscout_core.devices import usable_cores


def fit_threads() -> None:
    """Left alone, torch starts one for each of the host's cores, whatever its container is allowed."""
    torch.set_num_threads(min(torch.get_num_threads(), usable_cores()))
