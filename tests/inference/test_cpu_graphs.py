"""What is proven about a CPU graph before it serves, and what all of them may cost."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import numpy as np
import pytest
import safetensors.numpy

from leafscout_core.errors import DeviceError, ModelFormatError
from leafscout_core.inference import cpu, cpu_graph, cpu_memory, cpu_network
from leafscout_core.inference.cpu_memory import Footprint, GraphMemory
from leafscout_core.inference.cpu_network import CpuNetwork, fast_precisions
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.openvino_import import ops, ov
from leafscout_core.inference.proof import disagreement
from leafscout_core.inference.runtime import known_answer
from leafscout_core.model.detector import RANGES_FILE
from leafscout_core.model.files import file_sha256, read_manifest, write_manifest
from leafscout_core.starters import STARTERS, starter_folder
from tests.support.models import copy_tiny_model, tiny_model
from tests.support.photos import disc_photo

needs_int8 = pytest.mark.skipif("int8" not in fast_precisions(ov.Core()), reason="int8 serves on x86 only")
MIB = 2**20


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache" / "leafscout" / "graphs"


@pytest.fixture
def memory(monkeypatch):
    memory = GraphMemory()
    monkeypatch.setattr(cpu_network, "graph_memory", lambda: memory)
    return memory


def doubling(core, shape):
    values = ops.parameter(list(shape), np.float32)
    return ov.Model([ops.add(values, values)], [values])


def ones(mebibytes):
    return np.ones((mebibytes, MIB // 4), np.float32)


@pytest.mark.slow
def test_a_cached_graph_with_a_hole_is_rebuilt(cache):
    def scores():
        return Detector.load(tiny_model(), "cpu", precision="float32").detect(disc_photo()).scores.tolist()

    wanted = scores()
    (graph,) = cache.iterdir()
    data = graph.read_bytes()
    middle = len(data) // 3
    damaged = data[:middle] + bytes(2**16) + data[middle + 2**16 :]
    graph.write_bytes(damaged)
    assert scores() == wanted
    assert graph.read_bytes() != damaged


def test_one_cached_graph_cannot_pass_for_another(cache):
    for mebibytes in (1, 2):
        CpuNetwork(doubling, identity="doubling")(ones(mebibytes))
    first, second = cache.iterdir()
    second.write_bytes(first.read_bytes())
    build = Mock(side_effect=doubling)
    for mebibytes in (1, 2):
        assert np.array_equal(CpuNetwork(build, identity="doubling")(ones(mebibytes))[0], 2 * ones(mebibytes))
    assert build.call_count == 1


@needs_int8
@pytest.mark.slow
@pytest.mark.parametrize("factor", [100, 0.1])
def test_int8_ranges_that_do_not_fit_the_weights_do_not_serve(tmp_path, cache, monkeypatch, factor):
    folder = copy_tiny_model(tmp_path / "model")
    ranges = safetensors.numpy.load_file(folder / RANGES_FILE)
    ranges |= {name: values * np.float32(factor) for name, values in ranges.items() if name.endswith("step")}
    safetensors.numpy.save_file(ranges, folder / RANGES_FILE)
    manifest = read_manifest(folder)
    manifest.detector.cpu.sha256[RANGES_FILE] = file_sha256(folder / RANGES_FILE)
    write_manifest(folder, manifest)

    for _ in range(2):
        detector = Detector.load(folder, "cpu")
        assert detector.description == "cpu float32"
        assert "does not fit the weights" in detector.runtime.reason
        assert len(detector.detect(disc_photo())) == 2
        monkeypatch.setattr(cpu_graph, "build_graph", None)  # the next start needs no new proof


@pytest.mark.slow
@needs_int8
@pytest.mark.parametrize("name", STARTERS)
def test_the_starters_int8_graphs_fit_their_weights(name):
    folder = starter_folder(name)
    part = read_manifest(folder).detector
    quick, exact = (
        known_answer(cpu.CpuRuntime(folder, part, precision), part.image_size)
        for precision in ("int8", "float32")
    )
    assert disagreement(quick, exact) < cpu.INT8_TOLERANCE / 2


def test_a_footprint_counts_the_tensors_that_are_alive_together():
    def footprint(finish):
        values = ops.parameter([MIB // 4], np.float32)
        return Footprint.of(ov.Model([finish(values, ops.relu(ops.relu(values)))], [values]))

    plain, with_shortcut = footprint(lambda first, last: last), footprint(ops.add)
    assert with_shortcut.activations / plain.activations == pytest.approx(3 / 2, rel=1e-3)
    assert 2 * MIB <= plain.activations < 3 * MIB


def test_models_share_one_budget_and_large_graphs_leave_first(memory, monkeypatch):
    monkeypatch.setattr(cpu_memory, "_LARGE_BYTES", 10 * MIB)
    memory.budget = 80 * MIB
    builds = [Mock(side_effect=doubling) for _ in range(2)]
    everyday, odd = map(CpuNetwork, builds)
    everyday(ones(1))
    for mebibytes in (8, 7, 6, 8):
        odd(ones(mebibytes))
        assert sum(slot.compiled.size for slot in memory._slots if slot.compiled) <= memory.budget
    everyday(ones(1))
    assert [build.call_count for build in builds] == [1, 4]
    del everyday, odd
    assert not list(memory._slots)


def test_large_graphs_run_one_at_a_time_and_small_ones_do_not_wait(memory, monkeypatch):
    monkeypatch.setattr(cpu_memory, "_LARGE_BYTES", 10 * MIB)
    network = CpuNetwork(doubling)
    with ThreadPoolExecutor(1) as pool:
        with memory.large_turn:
            large = pool.submit(network, ones(8))
            assert network(ones(1))[0].min() == 2
            with pytest.raises(TimeoutError):
                large.result(0.3)
        assert large.result()[0].min() == 2


def test_one_graph_takes_every_shape_up_to_the_largest(memory):
    build = Mock(side_effect=lambda core, shape: doubling(core, (-1, -1)))
    network = CpuNetwork(build, largest_input=ones(4).shape)
    assert [network(ones(size))[0].shape[0] for size in (1, 3)] == [1, 3]
    assert build.call_count == 1
    assert next(iter(memory._slots)).compiled.size > 24 * MIB


@pytest.mark.parametrize("error", [MemoryError(), RuntimeError("Exception from core.cpp:\nstd::bad_alloc")])
def test_lack_of_memory_is_tried_again_and_never_blamed_on_the_model(memory, error):
    batch = ones(1)
    assert CpuNetwork(Mock(side_effect=[error, doubling(None, batch.shape)]))(batch)[0].min() == 2
    with pytest.raises(DeviceError, match="not enough memory"):
        CpuNetwork(Mock(side_effect=error))(batch)
    with pytest.raises(ModelFormatError, match="wrong stride"):
        CpuNetwork(Mock(side_effect=RuntimeError("wrong stride")))(batch)


UNDER_A_CAP = """
import json, resource, sys
import psutil
from PIL import Image
from leafscout_core.inference.cpu_network import graph_memory
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions

def detect(size):
    try:
        detector.detect(Image.new("RGB", (64, 64)), DetectOptions(image_size=size))
    except Exception as error:
        return type(error).__name__
    return "done"

graph_memory().budget = 2**28
detector, memory = Detector.load(sys.argv[1], "cpu", precision="float32"), psutil.Process().memory_info
detect(128)
before = memory()
resource.setrlimit(resource.RLIMIT_AS, (before.vms + 2**26, resource.RLIM_INFINITY))
capped = [detect(2048), detect(128)]
resource.setrlimit(resource.RLIMIT_AS, (resource.RLIM_INFINITY,) * 2)
free = {detect(size) for size in range(2048, 1888, -32)}
print(json.dumps([capped, list(free), memory().rss - before.rss]))
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It caps memory as Linux does.")
def test_huge_inputs_leave_little_behind_and_a_real_cap_is_a_device_error(cache):
    capped, free, growth = json.loads(
        subprocess.check_output([sys.executable, "-c", UNDER_A_CAP, tiny_model()])
    )
    assert (capped, free) == (["DeviceError", "done"], ["done"])
    assert growth < 2**28 * 1.25
