"""What torch needs to know about the hardware, for training and for serving on CUDA."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

import torch
from torch import Tensor

from leafscout_core.devices import resolve_device, summarise
from leafscout_core.errors import DeviceError

Result = TypeVar("Result")


def torch_device(name: str) -> torch.device:
    return torch.device(resolve_device(name))


@contextmanager
def gpu_errors() -> Iterator[None]:
    """Around serving on a GPU, whose failures are neither the photo's fault nor the model's."""
    try:
        yield
    except torch.OutOfMemoryError as error:
        raise DeviceError("The GPU has no memory left for this photo. Free some, and retry.") from error
    except RuntimeError as error:
        raise DeviceError(f"The GPU gave an error: {summarise(error)}.") from error


def training_dtype(device: torch.device) -> torch.dtype:
    """bf16 where the hardware has it: emulated, it is slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.bfloat16 if native else torch.float32


class Replayed(Generic[Result]):
    """A training step of fixed-shape tensors that, on CUDA, is recorded once and then replayed as one launch.

    The first calls run plainly, which lets libraries choose their kernels. After those, each call
    overwrites the tensors that the one before returned. It is for one thread, so serving does not use it.
    """

    def __init__(self, function: Callable[..., Result], device: torch.device) -> None:
        self._function, self._plain_calls = function, 2
        self._graph: torch.cuda.CUDAGraph | None = None
        # Its own, because a graph that is destroyed frees the cuBLAS workspace of its stream.
        self._stream = torch.cuda.Stream(device) if device.type == "cuda" else None

    def __call__(self, *inputs: Tensor) -> Result:
        if self._stream is None:
            return self._function(*inputs)
        if self._plain_calls:
            self._plain_calls -= 1
            self._stream.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(self._stream):
                result = self._function(*inputs)
            self._stream.synchronize()
            return result
        if self._graph is None:
            self._graph = self._record(inputs)
        for recorded, tensor in zip(self._inputs, inputs, strict=True):
            recorded.copy_(tensor)
        self._graph.replay()
        return self._result

    def _record(self, inputs: tuple[Tensor, ...]) -> torch.cuda.CUDAGraph:
        gc.collect()  # an earlier run's graph, collected during the recording, would spoil it
        self._inputs = [tensor.clone() for tensor in inputs]
        graph = torch.cuda.CUDAGraph()
        with (
            torch.cuda.stream(self._stream),  # a recording that fails leaves its stream current
            torch.cuda.graph(graph, stream=self._stream, capture_error_mode="thread_local"),
        ):
            self._result = self._function(*self._inputs)
        return graph
