"""The peer reports its use, so benchmarks run in a network namespace that has only loopback."""

import os
import shutil
import sys
from pathlib import Path

import matplotlib


def cut_off_network(module: str) -> None:
    """Start `module` again inside such a namespace, unless it is in one. Needs Linux, `unshare` and `ip`."""
    if os.environ.get("BENCHMARK_ISOLATED"):
        return
    os.environ["BENCHMARK_ISOLATED"] = "1"
    isolate = ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])]
    again = [sys.executable, "-m", module, *sys.argv[1:]]
    os.execvp("unshare", [*isolate, "sh", "-c", 'ip link set lo up && exec "$@"', "sh", *again])


def give_peer_its_font(config_dir: Path) -> None:
    """Ultralytics would try to download it."""
    (folder := config_dir / "Ultralytics").mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(matplotlib.get_data_path()) / "fonts/ttf/DejaVuSans.ttf", folder / "Arial.ttf")
