"""The Triton kernels under Triton's interpreter, and compiled for real cards. Neither needs a GPU.

Triton decides on the interpreter when it is imported, so those checks run in a process of their own.
"""

import importlib.util
import itertools
import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from leafscout_core.networks.blocks import Conv
from leafscout_core.networks.deformable import DeformableConv, kernel_works
from tests.support.needs import missing

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _triton():
    if not importlib.util.find_spec("triton"):
        missing("Install triton.")


def check_sampling():
    for stride, reach, channels in [(1, 0.7, 16), (2, 4.0, 6)]:
        conv = DeformableConv(channels, stride)
        x = torch.randn(2, channels, 4, 6, requires_grad=True)
        field = (torch.randn(2, 27, 4 // stride, 6 // stride) * reach).requires_grad_()
        results = []
        for conv.use_triton in (True, False):
            out = conv(x, field)
            results.append([out, *torch.autograd.grad(out.square().sum(), (x, field))])
        torch.testing.assert_close(*results, atol=1e-4, rtol=1e-4)
    assert kernel_works(torch.device("cpu"))


def check_activation():
    from leafscout_core.inference.cuda_fusion import fuse_activations

    precisions = [(torch.float32, 1e-5), (torch.float16, 5e-3)]
    for (dtype, tolerance), activation in itertools.product(precisions, ["silu", "hardswish"]):
        block = Conv(3, 12, 3).eval()
        block.activation = getattr(torch.nn.functional, activation)
        torch.nn.init.normal_(block.norm.bias)
        block.fold_norm()
        network, x = torch.nn.Sequential(block).to(dtype), torch.randn(2, 3, 9, 11, dtype=dtype)
        wanted = network(x)
        fuse_activations(network)
        assert network[0] is not block
        torch.testing.assert_close(network(x), wanted, atol=tolerance, rtol=tolerance)


def test_the_kernels_match_plain_torch_under_the_interpreter():
    subprocess.run(
        [sys.executable, "-m", "tests.cuda.test_kernels"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"TRITON_INTERPRET": "1"},
        check=True,
    )


def test_the_kernels_compile_for_the_oldest_card_that_torch_supports(tmp_path, monkeypatch):
    import triton
    from triton.backends.compiler import GPUTarget
    from triton.compiler import ASTSource

    from leafscout_core.inference.cuda_fusion import _add_bias_and_activate
    from leafscout_core.networks.deformable_kernel import _sample

    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    pointers = dict.fromkeys(["x", "bias", "field", "columns", "field_grad"], "*fp16") | {"x_grad": "*fp32"}
    sizes = {"CHANNELS": 64, "LANES": 64, "BLOCK": 32}
    for kernel, constants in [
        (_add_bias_and_activate, {"CHANNELS": 64, "BLOCK": 2048, "HARD": False}),
        (_add_bias_and_activate, {"CHANNELS": 24, "BLOCK": 2048, "HARD": True}),
        (_sample, sizes | {"BACKWARD": False}),
        (_sample, sizes | {"BACKWARD": True}),
    ]:
        signature = {
            name: "constexpr" if name in constants else pointers.get(name, "i32") for name in kernel.arg_names
        }
        compiled = triton.compile(ASTSource(kernel, signature, constants), GPUTarget("cuda", 75, 32))
        assert compiled.asm["cubin"].startswith(b"\x7fELF")


if __name__ == "__main__":
    torch.manual_seed(0)
    check_sampling()
    with torch.no_grad():
        check_activation()
