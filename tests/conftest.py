import inspect
import os
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.needs import missing

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

# A test is slow if it, one of its fixtures, or a helper of the tests that they call, uses one of these names.
SLOW_NAMES = {
    *("ServiceProcess", "postgres_server", "redis_server", "s3_server", "subprocess", "sync_playwright"),
    *("real_data", "make_model", "finish_model", "add_cpu_graphs", "export_onnx"),
    *("train", "prime", "run_ablation", "fetch_teacher", "Slot"),
}
SERVER_PARAMETERS = {"postgres", "postgres_client", "redis", "s3"}


def names_in(code):
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from names_in(inner)


@cache
def is_slow(function, callers=()):
    function = inspect.unwrap(getattr(getattr(function, "hypothesis", None), "inner_test", function))
    if not inspect.isfunction(function) or not function.__module__.startswith("tests."):
        return False
    if function in callers or function.__name__ == "tiny_model":  # which is made once, and kept
        return False
    names = {function.__name__, *names_in(function.__code__)}
    helpers = filter(inspect.isfunction, map(function.__globals__.get, names))
    return bool(names & SLOW_NAMES) or any(is_slow(helper, (*callers, function)) for helper in helpers)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = [each[-1].func for each in item._fixtureinfo.name2fixturedefs.values()]
        values = getattr(item, "callspec", None) and item.callspec.params.values()
        needs_server = any(isinstance(value, str) and value in SERVER_PARAMETERS for value in values or ())
        if needs_server or any(map(is_slow, [item.function, *fixtures])):
            item.add_marker(pytest.mark.slow)
    return (yield)


@pytest.fixture(scope="session")
def real_data():
    folder = os.environ.get("LEAFSCOUT_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        missing("Set LEAFSCOUT_TEST_DATA to the folder of real photos and labels.")
    return Path(folder)


@pytest.fixture(scope="session")
def cuda():
    import torch

    if not torch.cuda.is_available():
        pytest.skip("No NVIDIA GPU.")
    return "cuda"


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def device(request):
    return request.getfixturevalue("cuda") if request.param == "cuda" else "cpu"
