"""The warm detectors of one process."""

import logging
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from leafscout.infra.metrics import Metrics
from leafscout.registry.files import VersionFiles
from leafscout.registry.versions import ModelVersion
from leafscout.settings import Settings

if TYPE_CHECKING:
    from leafscout_core.inference.detector import Detector

log = logging.getLogger(__name__)


@dataclass
class _Entry:
    reference: str
    detector: "Detector"
    used_at: float = field(default_factory=time.monotonic)


class LoadedModels(Collector):
    """Keeps the most recently used versions. A request that holds a detector outlasts its eviction."""

    def __init__(self, files: VersionFiles, settings: Settings, metrics: Metrics) -> None:
        self._files = files
        self._settings = settings
        self._metrics = metrics
        self._entries: dict[str, _Entry] = {}
        # One load at a time, so that memory holds at most one model more than the limit.
        self._loading = threading.Lock()
        metrics.registry.register(self)

    def if_loaded(self, version: ModelVersion) -> "Detector | None":
        """Never blocks."""
        entry = self._entries.get(version.id)
        if entry is None:
            return None
        entry.used_at = time.monotonic()
        return entry.detector

    def __contains__(self, version: ModelVersion) -> bool:
        return version.id in self._entries

    def detector(self, version: ModelVersion, *, replacing: ModelVersion | None = None) -> "Detector":
        """Load and warm the version if need be. If that takes room, `replacing` is the first to leave."""
        if detector := self.if_loaded(version):
            return detector
        with self._loading:
            if detector := self.if_loaded(version):
                return detector
            detector = self._load(version)
            others = sorted(self._entries.copy().items(), key=lambda item: item[1].used_at)
            others.sort(key=lambda item: replacing is None or item[0] != replacing.id)
            self._entries[version.id] = _Entry(version.reference, detector)
            for version_id, _ in others[: max(0, len(others) + 1 - self._settings.max_loaded_models)]:
                self._entries.pop(version_id, None)
            return detector

    def release(self, version: ModelVersion) -> None:
        self._entries.pop(version.id, None)

    def collect(self) -> Iterator[Metric]:
        family = GaugeMetricFamily(
            "leafscout_model_runtime",
            "1 for each loaded part, with its device and precision and why they were chosen.",
            labels=["model", "part", "runtime", "reason"],
        )
        for entry in self._entries.copy().values():
            for part, engine in entry.detector.engines.items():
                family.add_metric([entry.reference, part, engine.description, engine.reason], 1)
        yield family

    def try_out(self, folder: Path) -> None:
        """Raise unless the model runs on this device. Nothing that serves is displaced."""
        with self._loading:
            self._warm_detector(folder)

    def _load(self, version: ModelVersion) -> "Detector":
        started = time.perf_counter()
        detector = self._warm_detector(self._files.folder(version))
        detector.observe_batches(self._metrics.batch_size.observe)
        seconds = time.perf_counter() - started
        log.info("Loaded %s (%s) in %.1f s", version.reference, detector.description, seconds)
        for part, engine in detector.engines.items():
            log.info(
                "The %s of %s runs on %s. %s", part, version.reference, engine.description, engine.reason
            )
        return detector

    def _warm_detector(self, folder: Path) -> "Detector":
        from leafscout_core.inference.detector import Detector

        detector = Detector.load(folder, self._settings.device)
        detector.warm_up()
        return detector
