"""Weights must not overflow a processor that adds two channels' products in 16 bits."""

import numpy as np
import pytest

from leafscout_core.export.calibrate import calibrate
from leafscout_core.inference.int8 import PAIRED_WEIGHTS, quantize
from leafscout_core.inference.openvino_import import ops, ov


def stored_weights(seed, *, paired):
    """The whole numbers of the second of two random convolutions."""
    random = np.random.default_rng(seed)
    pixels = ops.parameter([1, 8, 8, 3], np.uint8)
    x = ops.transpose(ops.convert(pixels, "f32"), np.array([0, 3, 1, 2]))
    for inputs in (3, 16):
        kernel = random.standard_t(3, (16, inputs, 3, 3)).astype(np.float32)
        x = ops.relu(ops.convolution(x, kernel, [1, 1], [1, 1], [1, 1], [1, 1]))
    graph = ov.Model([x], [pixels])
    ranges = calibrate(ov.Core(), graph, [random.integers(0, 256, (8, 8, 3), np.uint8)])
    quantize(graph, {name: value for name, value in ranges.items() if paired or name != PAIRED_WEIGHTS})
    constants = (node.get_data() for node in graph.get_ordered_ops() if node.get_type_name() == "Constant")
    return next(data.astype(int) for data in constants if data.shape == (16, 16, 3, 3))


@pytest.mark.parametrize("seed", range(5))
def test_weights_use_all_eight_bits_and_no_pair_overflows(seed):
    weights = stored_weights(seed, paired=True)
    assert np.abs(weights).max() == 127
    assert np.abs(weights[:, 0::2] + weights[:, 1::2]).max() * 255 < 2**15


def test_ranges_that_were_measured_with_seven_bits_keep_them():
    assert np.abs(stored_weights(0, paired=False)).max() == 63
