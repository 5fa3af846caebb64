"""The spotter's layers, which torch and the CPU graph are both built from. Needs no torch."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]  # one network's weights, by their names in torch

STRIDE = 4  # input pixels to a cell of the output
SIDE_MULTIPLE = 8
HALO = 40  # no cell depends on pixels further away than this
BOX_CHANNELS = 4  # after the classes' logits: the centre's offset in cells, then the log of width and height
TYPICAL_BOX = 17  # photos are scaled so that boxes have about this side, and sizes are relative to it
NORM_EPSILON = 1e-3
# The network sees log(level + DARK_LEVEL) - MID_GREY, so that dim light changes contrast very little.
DARK_LEVEL = 24.0
MID_GREY = 4.9


class Layer(NamedTuple):
    """A convolution without bias, then batch normalisation and ReLU."""

    inputs: int
    outputs: int
    kernel: int = 3
    stride: int = 1
    dilation: int = 1

    @property
    def padding(self) -> int:
        return self.dilation * (self.kernel // 2)


LAYERS = {
    "stem": Layer(3, 16, stride=2),
    "quarter": Layer(16, 32, stride=2),
    "detail": Layer(32, 32),
    "eighth": Layer(32, 64, stride=2),
    "context": Layer(64, 64, dilation=2),
    "narrow": Layer(64, 32, kernel=1),
    "mix": Layer(32, 32),
}
FEATURES = LAYERS["mix"].outputs
NORM_WEIGHTS = ("weight", "bias", "running_mean", "running_var")


def weight_shapes(output_count: int) -> dict[str, tuple[int, ...]]:
    channels = output_count + BOX_CHANNELS
    shapes: dict[str, tuple[int, ...]] = {"head.weight": (channels, FEATURES, 1, 1), "head.bias": (channels,)}
    for name, layer in LAYERS.items():
        shapes[f"layers.{name}.conv.weight"] = (layer.outputs, layer.inputs, layer.kernel, layer.kernel)
        shapes |= {f"layers.{name}.norm.{kind}": (layer.outputs,) for kind in NORM_WEIGHTS}
    return shapes
