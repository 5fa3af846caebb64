import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from leafscout_core.errors import DeviceError
from leafscout_core.inference.batching import Batcher, bucket


def test_a_lone_caller_runs_at_once_in_its_own_thread():
    assert Batcher(8).run([("a", 1)], lambda items: [threading.get_ident()]) == [threading.get_ident()]


def test_callers_that_arrive_during_a_batch_share_the_next_one_by_shape():
    batches = []

    def run_batch(items):
        while not batches and len(batcher._waiting) < 9:
            time.sleep(0.001)
        batches.append(items)
        return [-item for item in items]

    batcher = Batcher(8)
    with ThreadPoolExecutor(9) as pool:
        results = list(pool.map(lambda item: batcher.run([(item % 2, item)], run_batch), range(9)))
    assert results == [[-item] for item in range(9)]
    assert len(batches) <= 3
    assert all(len({item % 2 for item in batch}) == 1 for batch in batches)


def test_running_out_of_memory_shrinks_the_batch_for_good():
    sizes = []

    def run_batch(items):
        sizes.append(len(items))
        if len(items) > 4:
            raise MemoryError
        return items

    batcher = Batcher(16)
    for _ in range(2):
        assert batcher.run([("a", item) for item in range(10)], run_batch) == list(range(10))
    assert sizes == [10, 8, 4, 4, 2, 4, 4, 2]


@pytest.mark.parametrize(("raised", "reported"), [(MemoryError, DeviceError), (ValueError, ValueError)])
def test_a_failed_batch_fails_its_callers_and_no_later_one(raised, reported):
    def run_batch(items):
        if "bad" in items:
            raise raised
        return items

    batcher = Batcher(4)
    with pytest.raises(reported):
        batcher.run([("a", "bad")], run_batch)
    assert batcher.run([("a", "good")], run_batch) == ["good"]


def test_buckets_are_the_next_power_of_two():
    assert [bucket(count) for count in (1, 2, 3, 4, 5, 17, 32)] == [1, 2, 4, 4, 8, 32, 32]
