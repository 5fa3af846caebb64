"""What torch needs to know about the hardware, for training and for serving on CUDA."""

import importlib.util
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

import torch
from torch import Tensor

from leafscout_core.errors import DeviceError

Result = TypeVar("Result")

HAS_TRITON = importlib.util.find_spec("triton") is not None

_RECORDING = threading.Lock()  # starting one recording waits for the whole device, which would break another


def torch_device(name: str) -> torch.device:
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    if name.startswith("cuda") and not torch.cuda.is_available():
        cause = (
            "torch finds no NVIDIA GPU or driver"
            if torch.version.cuda
            else "this torch is built without CUDA"
        )
        raise DeviceError(f"The device is {name}, but {cause}. Use cpu or auto.")
    return torch.device(name)


def training_dtype(device: torch.device) -> torch.dtype:
    """bf16 where the hardware has it: emulated, it is slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


class Replayed(Generic[Result]):
    """A function of fixed-shape tensors that, on CUDA, is recorded once and then replayed as one launch.

    The first calls run plainly, which lets libraries choose their kernels. After those, each call
    overwrites the tensors that the one before returned.
    """

    def __init__(
        self,
        function: Callable[..., Result],
        device: torch.device,
        *,
        plain_calls: int = 2,
        sharing_memory_with: "Replayed[Result] | None" = None,
    ) -> None:
        self._function, self._plain_calls = function, plain_calls
        self._graph: torch.cuda.CUDAGraph | None = None
        self._stream: torch.cuda.Stream | None = None
        if device.type == "cuda":
            other = sharing_memory_with
            self._stream = other._stream if other else torch.cuda.Stream(device)
            self._pool: torch.cuda._POOL_HANDLE = other._pool if other else torch.cuda.graph_pool_handle()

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
            self._inputs = [tensor.clone() for tensor in inputs]
            graph = torch.cuda.CUDAGraph()
            with (
                _RECORDING,
                torch.cuda.graph(graph, self._pool, self._stream, capture_error_mode="thread_local"),
            ):
                self._result = self._function(*self._inputs)
            self._graph = graph
        for recorded, tensor in zip(self._inputs, inputs, strict=True):
            recorded.copy_(tensor)
        self._graph.replay()
        return self._result
