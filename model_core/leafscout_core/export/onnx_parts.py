"""Each of Leafscout's networks as an ONNX graph, which is compared with torch before it is given out."""

import io
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from leafscout_core.errors import InferenceError
from leafscout_core.export.parity import check_parity, load_candidate_network
from leafscout_core.inference.identifier.head import likeness
from leafscout_core.inference.openvino_import import ov
from leafscout_core.inference.proof import disagreement, known_picture
from leafscout_core.model.dinov2 import NORM_EPSILON, PATCH_PX, Weights
from leafscout_core.model.spotter_layout import Arrays
from leafscout_core.model.topology import IMAGE_INPUT, OUTPUTS
from leafscout_core.networks.dinov2 import Dinov2
from leafscout_core.networks.spotter import SpotterNetwork

OPSET = 17
SPOTTER_SIDE = 512  # fixed, because phones' accelerators take only fixed shapes
_TOLERANCE = 0.005


def detector_graph(folder: Path, size: int) -> onnx.ModelProto:
    network, core = load_candidate_network(folder), ov.Core()
    pixels = np.random.default_rng(0).integers(0, 256, (size, size, 3), np.uint8)
    model = _traced(network, pixels[None], IMAGE_INPUT, OUTPUTS)
    check_parity(core, core.read_model(model.SerializeToString()), network, pixels)
    return model


def spotter_graph(weights: Arrays) -> onnx.ModelProto:
    network, pixels = SpotterNetwork.from_arrays(weights), _picture(SPOTTER_SIDE, SPOTTER_SIDE)
    return _checked(_traced(network, pixels, IMAGE_INPUT, ["maps"]), network, pixels)


def dinov2_graph(weights: Weights) -> onnx.ModelProto:
    def swap_last_of_three(graph: Any, x: Any) -> Any:
        return graph.op("Transpose", x, perm_i=[0, 2, 1])

    def normalise(graph: Any, x: Any, _shape: Any, weight: Any, bias: Any, *_rest: Any) -> Any:
        return graph.op("LayerNormalization", x, weight, bias, axis_i=-1, epsilon_f=NORM_EPSILON)

    # torch's exporter lacks `mT`, and a layer norm whose shape is read from its input.
    torch.onnx.register_custom_op_symbolic("aten::mT", swap_last_of_three, OPSET)  # type: ignore[attr-defined]
    torch.onnx.register_custom_op_symbolic("aten::layer_norm", normalise, OPSET)  # type: ignore[attr-defined]
    network, free = _Tokens(weights), {IMAGE_INPUT: {1: "height", 2: "width"}, "tokens": {1: "count"}}
    try:
        model = _traced(network, _picture(2 * PATCH_PX, 3 * PATCH_PX), IMAGE_INPUT, ["tokens"], free)
    finally:
        for name in ("aten::mT", "aten::layer_norm"):
            torch.onnx.unregister_custom_op_symbolic(name, OPSET)  # type: ignore[attr-defined]
    return _checked(model, network, _picture(5 * PATCH_PX, 4 * PATCH_PX))


def species_graph(taught: Weights) -> onnx.ModelProto:
    network, outputs = _Species(taught), ["scores", "nearest"]
    free = {name: {0: "count"} for name in ("descriptors", *outputs)}
    return _traced(network, taught["descriptors"][:2], "descriptors", outputs, free)


class _Tokens(nn.Module):
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        tensors = {name: torch.tensor(array) for name, array in weights.items()}
        self._network = Dinov2(tensors, torch.device("cpu"), torch.float32)

    def forward(self, images: Tensor) -> Tensor:
        return self._network(images.permute(0, 3, 1, 2).float() / 255)


class _Species(nn.Module):
    """`identifier.head.Head.score`."""

    def __init__(self, taught: Weights) -> None:
        super().__init__()
        self._sharpness = -float(np.log(likeness(np.zeros(1, np.float32))[0]))
        self._taught = torch.tensor(taught["descriptors"].T)
        self._coefficients = torch.tensor(taught["coefficients"])

    def forward(self, descriptors: Tensor) -> tuple[Tensor, Tensor]:
        cosines = descriptors @ self._taught
        return torch.exp(self._sharpness * (cosines - 1)) @ self._coefficients, cosines.amax(dim=1)


def _picture(width: int, height: int) -> NDArray[np.uint8]:
    return np.array(known_picture(width, height))[None]


def _traced(
    network: nn.Module,
    example: NDArray[Any],
    name: str,
    outputs: Sequence[str],
    free_axes: dict[str, dict[int, str]] | None = None,
) -> onnx.ModelProto:
    exported = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the comparison with torch catches what these warn of
        torch.onnx.export(
            network.eval(),
            (torch.tensor(example),),
            exported,  # type: ignore[arg-type]
            input_names=[name],
            output_names=outputs,
            dynamic_axes=free_axes,
            opset_version=OPSET,
            dynamo=False,
        )
    return onnx.load_from_string(exported.getvalue())


def _checked(model: onnx.ModelProto, network: nn.Module, pixels: NDArray[np.uint8]) -> onnx.ModelProto:
    core = ov.Core()
    graph = core.read_model(model.SerializeToString())
    actual = core.compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(pixels).to_tuple()
    with torch.no_grad():
        error = disagreement(actual, [network(torch.tensor(pixels)).numpy()])
    if not error <= _TOLERANCE:
        raise InferenceError(
            f"The exported graph is {error:.1%} off torch {torch.__version__}. Please report this."
        )
    return model
