"""Prometheus metrics of one process. Labels hold only routes, model names and fixed words."""

import sys
from collections.abc import Callable, Iterator

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.parser import text_string_to_metric_families
from prometheus_client.registry import Collector

REQUEST_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)
TASK_SECONDS = (0.1, 0.5, 1, 5, 15, 60, 300, 1800, 7200, 43200)


class Metrics(Collector):
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        self.requests = Counter(
            "leafscout_http_requests", "Answered requests.", ["method", "route", "status"], registry=registry
        )
        self.request_seconds = Histogram(
            "leafscout_http_request_duration_seconds",
            "Time from a request's headers to the end of its answer.",
            ["method", "route", "status"],
            buckets=REQUEST_SECONDS,
            registry=registry,
        )
        self.waiting_requests = Gauge(
            "leafscout_waiting_requests", "Detection requests that wait for a core.", registry=registry
        )
        self.stage_seconds = Histogram(
            "leafscout_stage_duration_seconds",
            "Time that a photo spends in the queue, decoding, inference and post-processing.",
            ["model", "stage"],
            buckets=REQUEST_SECONDS,
            registry=registry,
        )
        self.photos = Counter("leafscout_photos", "Photos examined.", ["model", "outcome"], registry=registry)
        self.detections = Counter("leafscout_detections", "Objects found.", ["model"], registry=registry)
        self.batch_size = Histogram(
            "leafscout_batch_size",
            "Images or tiles that go through a network together.",
            buckets=(1, 2, 4, 8, 16, 32, 64),
            registry=registry,
        )
        self.tasks = Counter(
            "leafscout_worker_tasks", "Tasks that workers ran.", ["kind", "outcome"], registry=registry
        )
        self.task_seconds = Histogram(
            "leafscout_worker_task_duration_seconds",
            "Time that a worker spent on a task.",
            ["kind"],
            buckets=TASK_SECONDS,
            registry=registry,
        )
        self.lost_leases = Counter(
            "leafscout_lost_leases",
            "Tasks taken back from dead or silent workers.",
            ["kind"],
            registry=registry,
        )
        ProcessCollector(namespace="leafscout", registry=registry)
        registry.register(GpuMemory())
        # By queue: gives the metrics that a worker process last wrote, and whether it is still running.
        self.worker_reports: dict[str, Callable[[], tuple[str, bool]]] = {}

    def collect(self) -> Iterator[Metric]:
        """This process's metrics, and its workers' under the label `worker`."""
        families = {family.name: family for family in self.registry.collect()}
        for queue, read_report in self.worker_reports.items():
            text, running = read_report()
            for family in text_string_to_metric_families(text):
                if family.name in families and (running or family.type != "gauge"):
                    families[family.name].samples += [
                        sample._replace(labels={**sample.labels, "worker": queue})
                        for sample in family.samples
                    ]
        for family in families.values():
            family.samples = [sample for sample in family.samples if not sample.name.endswith("_created")]
            yield family

    def observe_photo(
        self,
        model: str,
        *,
        detections: int,
        queue: float | None = None,
        decode: float | None = None,
        inference: float | None = None,
        postprocess: float | None = None,
    ) -> None:
        """Count one examined photo. The stages are in seconds."""
        self.photos.labels(model, "done").inc()
        self.detections.labels(model).inc(detections)
        stages = {"queue": queue, "decode": decode, "inference": inference, "postprocess": postprocess}
        for stage, seconds in stages.items():
            if seconds is not None:
                self.stage_seconds.labels(model, stage).observe(seconds)

    def photo_failed(self, model: str) -> None:
        self.photos.labels(model, "failed").inc()


class GpuMemory(Collector):
    def collect(self) -> Iterator[Metric]:
        family = GaugeMetricFamily(
            "leafscout_gpu_memory_bytes", "GPU memory that this process holds.", labels=["device"]
        )
        # A scrape must neither import torch nor start CUDA.
        cuda = getattr(sys.modules.get("torch"), "cuda", None)
        if hasattr(cuda, "memory_reserved") and cuda is not None and cuda.is_initialized():
            for index in range(cuda.device_count()):
                family.add_metric([f"cuda:{index}"], cuda.memory_reserved(index))
        yield family
