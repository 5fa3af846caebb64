"""What every measurement shares: the two environments, the inputs, and interleaved rounds."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.inputs import Inputs
from benchmarks.load import Endpoint, Server, running

PEER_SCRIPTS = Path(__file__).parent / "peer"
LEAFSCOUT = Path(sys.executable).with_name("leafscout")

Samples = list[float]


@dataclass(frozen=True)
class Bench:
    data: Path
    work: Path
    inputs: Inputs
    rounds: int
    seconds: float

    @property
    def peer_bin(self) -> Path:
        return self.work / "peer" / "bin"

    @property
    def peer_models(self) -> Path:
        return self.work / "peer-models"

    @property
    def environment(self) -> dict[str, str]:
        return {
            "XDG_CACHE_HOME": str(self.work / "cache"),
            "YOLO_CONFIG_DIR": str(self.work / "peer-config"),
            "YOLO_OFFLINE": "true",
            "YOLO_AUTOINSTALL": "false",
            "LEAFSCOUT_DEVICE": "cpu",
            "CUDA_VISIBLE_DEVICES": "",
        }

    def interleaved(self, trials: Mapping[str, Callable[[], float]], rounds: int = 0) -> dict[str, Samples]:
        """Run every trial once a round, in alternating order, so that drift in speed touches all alike."""
        samples: dict[str, Samples] = {name: [] for name in trials}
        for number in range(rounds or self.rounds):
            for name in list(trials)[:: -1 if number % 2 else 1]:
                samples[name].append(trials[name]())
        return samples

    def output(self, *command: object, folder: Path | None = None) -> str:
        done = subprocess.run(
            list(map(str, command)),
            cwd=folder or self.work,
            env={**os.environ, **self.environment},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise RuntimeError(f"{command} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        return done.stdout

    def wall_seconds(self, *command: object) -> float:
        start = time.perf_counter()
        self.output(*command)
        return time.perf_counter() - start

    def forget_compiled_graphs(self) -> None:
        shutil.rmtree(self.work / "cache" / "leafscout", ignore_errors=True)

    @contextmanager
    def leafscout_server(self, models: str = "*") -> Iterator[Server]:
        """`leafscout serve` with its default settings, but for the models that it loads at start."""
        with tempfile.TemporaryDirectory(dir=self.work) as data_dir:
            command = (LEAFSCOUT, "serve", "--port", "{port}", "--data-dir", data_dir)
            environment = {**self.environment, "LEAFSCOUT_PRELOAD_MODELS": models}
            with running(command, environment, self.work / "leafscout.log") as server:
                yield server

    @contextmanager
    def peer_server(self, script: str, weights: str, *arguments: object) -> Iterator[Endpoint]:
        command = (
            self.peer_bin / "python",
            PEER_SCRIPTS / script,
            self.peer_models / weights,
            "{port}",
            *arguments,
        )
        with running(command, self.environment, self.work / "peer.log") as server:
            yield Endpoint(server, "/detect")


def spread(samples: Sequence[float], unit: str = "") -> str:
    """The median, then the lowest and highest."""
    median = statistics.median(samples)
    digits = 0 if median >= 100 else 1 if median >= 10 else 2
    return f"{median:.{digits}f}{unit} ({min(samples):.{digits}f}–{max(samples):.{digits}f})"


def ratio(larger: Samples, smaller: Samples) -> str:
    """Of the two figures in each round."""
    return spread([first / second for first, second in zip(larger, smaller, strict=True)], "×")


def table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(row) + " |" for row in (header, ["---"] * len(header), *rows)]
    return "\n".join([f"### {title}", "", *lines, ""])
