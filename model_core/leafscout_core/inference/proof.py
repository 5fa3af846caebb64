"""A quick way to run a network serves only after it has matched float32 on a known picture."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from leafscout_core.devices import find_device, summarise, watch_gpu
from leafscout_core.errors import DeviceError, InferenceError

log = logging.getLogger(__name__)

GPU_TOLERANCE = 0.05

Answer = Sequence[NDArray[Any]]  # one array for each kind of output


class Engine(Protocol):
    """One way to run one part's network."""

    description: str  # the device and precision, such as `cpu int8`
    reason: str  # why it was chosen, in sentences


AnyEngine = TypeVar("AnyEngine", bound=Engine)


def choose_engine(
    device: str,
    *,
    cpu: Callable[[], AnyEngine],
    gpu: Mapping[str, Callable[[], AnyEngine]],
    answer: Callable[[AnyEngine], Answer],
    reference: Callable[[], Answer],
) -> AnyEngine:
    """The first of the `gpu` steps whose `answer` is the float32 `reference`, or else the `cpu` one.

    Without a GPU only `cpu` is called. With `device="cuda"` it never is.
    """
    found = find_device(device)
    if found.name == "cpu":
        return _explained(
            cpu(), f"There is no GPU: {found.obstacle}." if found.obstacle else "The device is set to cpu."
        )
    wanted = reference() if gpu else []
    if not all(np.isfinite(values).all() for values in wanted):
        raise InferenceError("The model gave NaN or infinity, so its weights are broken. Train it again.")
    failures = [] if gpu else ["This kind of network runs only on the CPU."]
    for name, load in gpu.items():
        try:
            engine = _proven(load(), answer, wanted)
        except Exception as error:  # a compiler, a driver or a kernel may fail in any way
            failures.append(f"{name} failed: {summarise(error)}.")
            log.warning("%s", failures[-1])
        else:
            watch_gpu()
            return _explained(engine, *failures, f"{name} matched float32 on a known picture.")
    if device == "cuda":
        raise DeviceError(
            f"The device is cuda, but the model does not run there. {' '.join(failures)} "
            "Fix that, or choose auto or cpu."
        )
    return _explained(cpu(), *failures)


def _proven(engine: AnyEngine, answer: Callable[[AnyEngine], Answer], wanted: Answer) -> AnyEngine:
    error = disagreement(answer(engine), wanted)
    if not error <= GPU_TOLERANCE:
        raise InferenceError(f"its answer is {error:.0%} off float32's, and the limit is {GPU_TOLERANCE:.0%}")
    return engine


def disagreement(actual: Answer, wanted: Answer) -> float:
    """The worst output's root-mean-square error, as a share of how much that output varies."""
    errors = [
        np.sqrt(np.square(got - want, dtype=np.float64).mean()) / max(want.std(), 1e-3)
        if got.shape == want.shape
        else np.inf
        for got, want in zip(actual, wanted, strict=True)
    ]
    return float(np.max(errors))


def known_picture(width: int, height: int) -> Image.Image:
    """Blobs of every size and colour on a mottled ground, so that every layer has something to see."""
    random = np.random.default_rng(0)

    def noise(side: int) -> Image.Image:
        cells = Image.fromarray(random.integers(0, 256, (side, side, 3), np.uint8))
        return cells.resize((width, height), Image.Resampling.BICUBIC)

    picture = Image.blend(Image.new("RGB", (width, height), (70, 120, 60)), noise(6), 0.3)
    draw = ImageDraw.Draw(picture)
    for radius in np.geomspace(0.25, 0.01, 24) * min(width, height):
        centre, radii = random.random(2) * (width, height), radius * random.uniform(0.6, 1, 2)
        draw.ellipse([*(centre - radii), *(centre + radii)], tuple(random.integers(20, 236, 3).tolist()))
    return Image.blend(picture, noise(96), 0.08)


def _explained(engine: AnyEngine, *sentences: str) -> AnyEngine:
    engine.reason = " ".join((*sentences, engine.reason)).strip()
    return engine
