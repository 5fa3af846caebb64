"""Measure Leafscout on this processor, beside Ultralytics, and print the tables of docs/performance.md.

    python -m benchmarks.run DATA

DATA holds the `leaves` and `traps` datasets, and JPEGs straight from cameras under `photos`. The first run
installs the peer, about 6 GB, in the work folder. The measurements then run in a network namespace that has
only loopback, since the peer reports its use. That needs Linux, with `unshare` and `ip`.
"""

import argparse
import compileall
import subprocess
import venv
from collections.abc import Collection
from importlib.metadata import version
from pathlib import Path

from benchmarks import alone, versus
from benchmarks.bench import PEER_SCRIPTS, Bench
from benchmarks.inputs import SMALL, make_inputs
from benchmarks.isolation import cut_off_network, give_peer_its_font
from leafscout_core.devices import usable_cores
from leafscout_core.inference.openvino_import import ov
from leafscout_core.model.files import read_manifest
from leafscout_core.starters import starter_folder

PARTS = {
    "serving": versus.serving,
    "interfaces": versus.other_interfaces,
    "defaults": alone.defaults,
    "ceiling": alone.ceiling,
    "other": alone.other_work,
    "memory": alone.soak,
}


def set_up(module: str, description: str | None, parts: Collection[str]) -> tuple[Bench, list[str]]:
    """Read the command line, install the peer and leave the network. Also gives the parts to run."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path.home() / ".cache" / "leafscout-benchmark")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=2.5, help="of load on each server in each round")
    parser.add_argument("--only", nargs="*", choices=parts, default=list(parts))
    options = parser.parse_args()
    data, work = options.data.resolve(), options.work.resolve()
    install_peer(work / "peer")
    cut_off_network(module)
    return Bench(
        data, work, make_inputs(data, work / "inputs"), options.rounds, options.seconds
    ), options.only


def main() -> None:
    bench, chosen = set_up("benchmarks.run", __doc__, PARTS)
    _prepare_peer_models(bench)
    for package in ("model_core", "service"):  # as pip does for an installed package
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=2)
    processor = ov.Core().get_property("CPU", "FULL_DEVICE_NAME").strip()
    print(
        f"{usable_cores()} cores of {processor}; OpenVINO {version('openvino')}, torch {version('torch')}.\n"
    )
    for part in chosen:
        print(PARTS[part](bench), flush=True)


def install_peer(folder: Path) -> None:
    if not (folder / "bin" / "yolo").exists():
        venv.create(folder, with_pip=True)
        install = [folder / "bin" / "pip", "install", "-q", "-r", PEER_SCRIPTS / "requirements.txt"]
        subprocess.run(install, check=True)


def _prepare_peer_models(bench: Bench) -> None:
    if (bench.peer_models / "complete").exists():
        return
    bench.peer_models.mkdir(exist_ok=True)
    give_peer_its_font(Path(bench.environment["YOLO_CONFIG_DIR"]))
    arguments = (
        bench.inputs.dataset / "data.yaml",
        bench.inputs.photos(SMALL)[0].parent,
        len(read_manifest(starter_folder("leaves")).classes),
    )
    bench.output(bench.peer_bin / "python", PEER_SCRIPTS / "prepare.py", *arguments, folder=bench.peer_models)
    (bench.peer_models / "complete").touch()


if __name__ == "__main__":
    main()
