"""Tracing a network into an OpenVINO graph that takes its weights as inputs, so they are stored only once."""

import warnings
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from leafscout_core.inference.candidates import CandidateNetwork
from leafscout_core.inference.openvino_import import ov
from leafscout_core.model.detector import TrainedDetector
from leafscout_core.model.topology import (
    ANCHORS_INPUT,
    GRAPH_CONSTANTS_FILE,
    GRAPH_FILE,
    IMAGE_INPUT,
    OUTPUTS,
    graph_name,
)
from leafscout_core.networks.blocks import Conv
from leafscout_core.networks.network import Network


class _FoldingConv(nn.Module):
    """`Conv` with BatchNorm merged into its weights by the graph, once, when the weights are filled in."""

    def __init__(self, block: Conv) -> None:
        super().__init__()
        assert isinstance(block.norm, nn.BatchNorm2d)
        self.conv, self.norm, self.activation = block.conv, block.norm, block.activation

    def forward(self, x: Tensor) -> Tensor:
        conv, norm = self.conv, self.norm
        assert norm.running_var is not None and norm.running_mean is not None
        scale = norm.weight / (norm.running_var + norm.eps).sqrt()
        weight, bias = conv.weight * scale.reshape(-1, 1, 1, 1), norm.bias - norm.running_mean * scale
        convolved = F.conv2d(x, weight, None, conv.stride, conv.padding)
        return self.activation(convolved + bias.reshape(1, -1, 1, 1))


def write_topology(part: TrainedDetector, folder: Path) -> None:
    """Write the graph of the detector's network, for one image of any size."""
    with torch.random.fork_rng(devices=[]):
        network = Network(part.network, len(part.classes))
    for parent in list(network.modules()):
        for name, child in list(parent.named_children()):
            if isinstance(child, Conv):
                setattr(parent, name, _FoldingConv(child))
    whole = CandidateNetwork(network, part.anchors).eval()
    weights = {name: value for name, value in network.state_dict().items() if value.is_floating_point()}

    def run(images: Tensor, anchors: Tensor, *values: Tensor) -> tuple[Tensor, ...]:
        whole.anchors = anchors
        # `torch.func.functional_call` would do this, but refuses to be traced.
        for name, value in zip(weights, values, strict=True):
            path, _, field = name.rpartition(".")
            owner = network.get_submodule(path)
            delattr(owner, field)  # a parameter's place takes no plain tensor
            setattr(owner, field, value)
        return tuple(whole(images))

    example = (torch.zeros(1, 64, 96, 3, dtype=torch.uint8), whole.anchors, *weights.values())
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the parity check, at other sizes, catches what these warn of
        traced = torch.jit.trace(run, example, check_trace=False)
        shapes = [[1, -1, -1, 3], *(list(value.shape) for value in example[1:])]
        graph = ov.convert_model(traced, example_input=example, input=[ov.PartialShape(s) for s in shapes])

    for node in graph.get_ordered_ops():
        node.set_friendly_name("")
        for output in node.outputs():
            output.get_tensor().set_names(set())
    for index, node in enumerate(graph.get_ordered_ops()):
        node.set_friendly_name(f"{node.get_type_name()}{index}")
    for parameter, name in zip(graph.get_parameters(), [IMAGE_INPUT, ANCHORS_INPUT, *weights], strict=True):
        parameter.set_friendly_name(name)
    for result, name in zip(graph.get_results(), OUTPUTS, strict=True):
        result.set_friendly_name(name)
    graph.set_friendly_name(graph_name(part.network, len(part.classes)))
    ov.serialize(graph, folder / GRAPH_FILE, folder / GRAPH_CONSTANTS_FILE)
