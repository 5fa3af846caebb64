import random

import pytest

from tests.fuzzing import finding, mutate, targets


@pytest.mark.slow
def test_mutated_files_are_read_or_refused(tmp_path):
    for name, (sound, read) in targets(tmp_path).items():
        read(sound)
        rng = random.Random(0)
        for data in (mutate(sound, rng) for _ in range(100)):
            assert finding(read, data) is None, (name, data)


def test_the_fuzzer_notices_a_crash(tmp_path):
    _, read = targets(tmp_path)["sheet"]
    assert finding(read, None).startswith("TypeError at sheet_files.py")
