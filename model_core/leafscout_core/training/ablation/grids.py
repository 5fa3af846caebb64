"""The papers' experiments, as data. Importing this does not load torch."""

from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, Literal

from leafscout_core.errors import InputError
from leafscout_core.model.network_config import Architecture, NetworkConfig
from leafscout_core.training.options import TrainingOptions

GridName = Literal["papers", "sinl-yolov5", "yolondd", "box-losses", "lambda", "dyhead-norm"]

# What a grid leaves to the user. Every other switch starts as plain YOLOv5s has it.
WIDTHS = {"stem_channels", "head_channels"}


@dataclass(frozen=True)
class Variant:
    """Plain YOLOv5s with CIoU, changed by `switches` of the network and `overrides` of the recipe."""

    name: str
    switches: dict[str, Any] = field(default_factory=dict)
    overrides: dict[str, Any] = field(default_factory=dict)
    architecture: Architecture = "yolov5s"

    def options(self, shared: TrainingOptions, seed: int) -> TrainingOptions:
        widths = shared.network.model_dump(include=WIDTHS) if shared.network else {}
        own = {
            "architecture": self.architecture,
            "network": NetworkConfig(**widths, **self.switches),
            "overrides": {**shared.overrides, "box_loss": "ciou", **self.overrides},
            "seed": seed,
        }
        return TrainingOptions.model_validate({**shared.model_dump(), **own})


def _combine(name: str, parts: tuple[Variant, ...], architecture: Architecture = "yolov5s") -> Variant:
    switches = {key: value for part in parts for key, value in part.switches.items()}
    overrides = {key: value for part in parts for key, value in part.overrides.items()}
    return Variant(name, switches, overrides, architecture)


def _between(parts: tuple[Variant, ...]) -> list[Variant]:
    """Each part alone, and each pair."""
    pairs = [_combine("+".join(part.name for part in pair), pair) for pair in combinations(parts, 2)]
    return [*parts, *pairs]


def _loss(name: str) -> Variant:
    return Variant(name, overrides={"box_loss": name})


SINL_PARTS = (_loss("siou"), Variant("se", {"squeeze_excite": True}), Variant("bifpn", {"neck": "bifpn"}))
YOLONDD_PARTS = (
    _loss("nmiou"),
    Variant("dyhead", {"dyhead_blocks": 2}),
    Variant("decoupled", {"head": "decoupled"}),
)
PLAIN = Variant("yolov5s")
SINL = _combine("sinl-yolov5", SINL_PARTS, "sinl-yolov5")
YOLONDD = _combine("yolondd", YOLONDD_PARTS, "yolondd")

GRIDS: dict[GridName, list[Variant]] = {
    "papers": [PLAIN, SINL, YOLONDD],
    "sinl-yolov5": [PLAIN, *_between(SINL_PARTS), SINL],
    "yolondd": [PLAIN, *_between(YOLONDD_PARTS), YOLONDD],
    "box-losses": [
        _loss(name)
        for name in ("ciou", "iou", "giou", "diou", "eiou", "siou", "wiou", "mpdiou", "nwd", "nmiou")
    ],
    "lambda": [
        Variant(f"lambda-{tenths / 10}", overrides={"box_loss": "nmiou", "nmiou_lambda": tenths / 10})
        for tenths in range(11)
    ],
    "dyhead-norm": [
        Variant(f"{norm}-norm-{blocks}", {"dyhead_blocks": blocks, "dyhead_norm": norm})
        for norm in ("group", "batch")
        for blocks in (2, 4, 6)
    ],
}


def select_variants(grid: GridName, names: list[str]) -> list[Variant]:
    known = {variant.name: variant for variant in GRIDS[grid]}
    wanted = dict.fromkeys(name.strip() for name in names)
    if unknown := [name for name in wanted if name not in known]:
        raise InputError(f"The grid {grid} has no variant {unknown[0]!r}. It has {', '.join(known)}.")
    return [known[name] for name in wanted]
