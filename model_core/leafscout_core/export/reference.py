"""Detect with a model that `leafscout export` wrote, as the server does. It is written to be ported.

    pip install onnxruntime numpy pillow
    python leafscout_detect.py pests.onnx PHOTO...

Each photo gives a line of JSON. Boxes are `x1, y1, x2, y2` in pixels of the upright photo.
"""

import json
import math
import sys
from collections import Counter
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from PIL import Image, ImageOps

Array = np.ndarray[Any, Any]
LEAF_SCORE = 0.05  # the identifier looks at boxes down to this score
HALO, STRIDE, TYPICAL_BOX = 40, 4, 17  # a spotter's overlap, cell and usual box, in pixels


class Find(NamedTuple):
    box: Array
    score: float
    label: str


class Graph:
    def __init__(self, path: Path) -> None:
        self.session = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
        self.input = self.session.get_inputs()[0]
        self.about = {k: json.loads(v) for k, v in self.session.get_modelmeta().custom_metadata_map.items()}

    def __call__(self, batch: Array) -> list[Array]:
        return list(self.session.run(None, {self.input.name: batch}))


class Model:
    def __init__(self, path: Path) -> None:
        first = Graph(path)
        name, *others = first.about["parts"]
        self.graphs = {name: first} | {n: Graph(path.with_name(f"{path.stem}.{n}.onnx")) for n in others}
        self.confidence, self.iou = first.about["confidence"], first.about["iou"]
        self.across_classes = first.about["across_classes"]

    def detect(self, path: Path) -> dict[str, Any]:
        photo, graphs, species = ImageOps.exif_transpose(Image.open(path)).convert("RGB"), self.graphs, None
        boxed = find_boxes(graphs["detector"], photo) if "detector" in graphs else []
        if "identifier" in graphs:
            species, boxed = identify(graphs["identifier"], graphs["species"], photo, boxed)
        boxed = [find for find in boxed if find.score >= self.confidence]
        spotted = [find for name in graphs if "spotter" in name for find in spot(graphs[name], photo)]
        found = suppress(join(boxed, spotted), self.iou, self.across_classes)
        detections = [{"label": f.label, "confidence": float(f.score), "box": f.box.tolist()} for f in found]
        return {"counts": Counter(f.label for f in found), "species": species, "detections": detections}


def find_boxes(graph: Graph, photo: Image.Image) -> list[Find]:
    """The detector on the whole photo and, if it was trained in tiles, on those too."""
    found, size, longest = view(graph, photo, 0, 0, *photo.size), graph.about["image_size"], max(photo.size)
    tiling = graph.about.get("tiling")
    if not tiling or tiling["classes"] == []:
        return found
    scale, overlap = min(tiling["working_size"] / longest, tiling["max_scale"]), tiling["overlap"]
    if longest * scale <= 1.25 * size:
        return found
    side, sought = round(size / scale), tiling["classes"] or graph.about["classes"]
    found = [f for f in found if f.label not in sought or sides(f.box).max() >= (overlap - 0.02) * side]
    small = []
    steps = [max(0, math.ceil((length - side) / (side * (1 - overlap)))) for length in photo.size]
    starts = (np.linspace(0, max(0, n - side), k + 1).round() for n, k in zip(photo.size, steps, strict=True))
    for left, top in product(*starts):
        tile = np.array([left, top, min(left + side, photo.width), min(top + side, photo.height)], int)
        seams = tile != (0, 0, *photo.size)
        for find in view(graph, photo, *tile):
            cut = abs(find.box - tile) < 0.005 * side
            outlying = abs(np.tile(centre(find.box), 2) - tile) < 0.4 * overlap * side
            fits = find.label in sought and sides(find.box).max() <= (overlap + 0.1) * side
            if fits and not ((cut | outlying) & seams).any():
                small.append(find)
    return found + suppress(small, graph.about["iou"] ** 1.5)


def view(graph: Graph, photo: Image.Image, left: int, top: int, right: int, bottom: int) -> list[Find]:
    """One region, scaled to fit the detector's input and centred on grey."""
    size, region = np.array(graph.input.shape[2:0:-1]), np.array([right - left, bottom - top])
    content = (region * (size / region).min()).round().astype(int).clip(min=1)
    padding = (size - content) // 2
    canvas = Image.new("RGB", tuple(size), (114, 114, 114))
    resized = photo.resize(tuple(content), Image.Resampling.BILINEAR, (left, top, right, bottom))
    canvas.paste(resized, tuple(padding))
    boxes, scores, class_ids = (output[0] for output in graph(np.array(canvas)[None]))
    corners = (boxes.reshape(-1, 2, 2) - padding).clip(0, content) * region / content + (left, top)
    rows = np.flatnonzero(scores >= min(LEAF_SCORE, graph.about["confidence"]))
    found = [Find(corners[row].ravel(), scores[row], graph.about["classes"][class_ids[row]]) for row in rows]
    return [find for find in found if sides(find.box).all()]


def spot(graph: Graph, photo: Image.Image) -> list[Find]:
    """One spotter. A photo of a new size is either a resized copy of the taught ones, or a crop."""
    about, scales = graph.about, [graph.about["scale"]]
    if about["working_size"] and (as_copy := about["working_size"] / max(photo.size)) <= 8:
        scales = [as_copy, *scales] if as_copy <= 2 * scales[0] else [*scales, as_copy]
    peaks = find_peaks(graph, photo, scales[0])
    if about["tries_both_scales"] and max(scales) > 1.3 * min(scales):
        other = find_peaks(graph, photo, scales[1])
        evidence = [sum(max(margin, 0) for _, margin, _ in each) for each in (peaks, other)]
        peaks = other if evidence[1] >= max(3, 2 * evidence[0]) else peaks
    found = []
    for row, output in enumerate(about["outputs"]):
        own, lift = [(box, margin) for box, margin, index in peaks if index == row], 0
        clearest = sorted(margin for _, margin in own)[-20:]
        if output["usual_clarity"] is not None and len(clearest) == 20:  # dim light lowers all scores
            lift = np.clip(0.8 * (output["usual_clarity"] - np.mean(clearest)), -0.2, 0.35)
        shift = lift + logit(about["confidence"])
        sure = [Find(box, 1 / (1 + math.exp(-m - shift)), output["label"]) for box, m in own if m >= -lift]
        found += sure if len(sure) >= output["least_count"] else []
    return found


def find_peaks(graph: Graph, photo: Image.Image, scale: float) -> list[tuple[Array, float, int]]:
    """Each peak's box, by how many logits it passes its output's threshold, and that output."""
    scale = 1 if 0.95 <= scale <= 1 / 0.95 else scale
    width, height = (max(1, round(length * scale)) for length in photo.size)
    pixels = np.array(photo.resize((width, height), Image.Resampling.BILINEAR))
    thresholds = [logit(output["threshold"]) for output in graph.about["outputs"]]
    side = graph.input.shape[1]
    maps = np.zeros((len(thresholds) + 4, (height + side) // STRIDE, (width + side) // STRIDE), np.float32)
    for top, left in product(*(range(0, max(1, n - 2 * HALO), side - 2 * HALO) for n in (height, width))):
        piece = pixels[top : top + side, left : left + side]
        piece = np.pad(piece, ((0, side - piece.shape[0]), (0, side - piece.shape[1]), (0, 0)), "edge")
        down, across = (HALO // STRIDE if start else 0 for start in (top, left))
        cells = maps[:, top // STRIDE : (top + side) // STRIDE, left // STRIDE : (left + side) // STRIDE]
        cells[:, down:, across:] = graph(piece[None])[0][0, :, down:, across:]
    best = maps[:-4, : math.ceil(height / STRIDE), : math.ceil(width / STRIDE)].max(axis=0)
    peaks = []
    for y, x in np.argwhere(best >= min(thresholds) - 0.35):
        index = int(maps[:-4, y, x].argmax())
        margin = float(best[y, x] - thresholds[index])
        if margin >= -0.35 and best[y, x] == best[max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2].max():
            middle = (maps[-4:-2, y, x] + (x, y) + 0.5) * STRIDE
            half = TYPICAL_BOX * np.exp(maps[-2:, y, x].clip(-3, 3)) / 2
            corners = np.stack([middle - half, middle + half]) * photo.size / (width, height)
            peaks.append((corners.clip(0, photo.size).ravel(), margin, index))
    return peaks


def join(boxed: list[Find], spotted: list[Find]) -> list[Find]:
    """A box gives way to the spots in it if they are a group, or about its own size. Otherwise they do."""
    centres = np.array([centre(find.box) for find in spotted]).reshape(-1, 2)
    kept, dropped = [], set()
    for find in boxed:
        within = np.flatnonzero(((centres >= find.box[:2]) & (centres <= find.box[2:])).all(axis=1))
        inside = [row for row in within if spotted[row].label == find.label]
        if len(inside) < 3 and all(
            sides(find.box).prod() >= 9 * sides(spotted[r].box).prod() for r in inside
        ):
            kept.append(find)
            dropped.update(inside)
    return kept + [find for row, find in enumerate(spotted) if row not in dropped]


def identify(backbone: Graph, head: Graph, photo: Image.Image, found: list[Find]) -> tuple[Any, list[Find]]:
    """The photo's species or None, and the boxes named by species."""
    size = np.array(photo.size * 2)
    leaves = suppress([find for find in found if find.score >= LEAF_SCORE], 0.5)[:32]
    leaves = leaves or [Find(size * [0.2, 0.2, 0.8, 0.8], 1, "")]

    def look(region: Array) -> tuple[Array, Array]:
        """The class token and the patches' tokens, for about 256 patches of 14 pixels."""
        columns = round(16 * np.clip(np.divide(*sides(region * size)), 0.5, 2) ** 0.5)
        rows = round(256 / columns)
        seen = photo.resize((14 * columns, 14 * rows), Image.Resampling.BICUBIC, tuple(region * size), 2)
        tokens = backbone(np.array(seen)[None])[0][0]
        return unit(tokens[0]), tokens[1:].reshape(rows, columns, -1)

    def pooled(box: Array) -> Array:
        """The mean of the patches under a bell on the box."""
        across, down = (
            np.exp(-0.5 * (((np.arange(count) + 0.5) / count - middle) / max(length / 4, 0.5 / count)) ** 2)
            for count, middle, length in zip(patches.shape[1::-1], centre(box), sides(box), strict=True)
        )
        return unit(np.tensordot(np.outer(down, across), patches))

    summary, patches = look(np.array([0, 0, 1, 1]))
    middle, half = centre(leaves[0].box / size), (1.1 * sides(leaves[0].box / size)).clip(0.2, 1) / 2
    close_up = np.concatenate([middle - half, middle + half]).clip(0, 1)
    if sides(close_up).prod() < 0.8:
        summary = unit(summary + look(close_up)[0])
    whole = summary + unit(np.sum([leaf.score**2 * pooled(leaf.box / size) for leaf in leaves], axis=0))
    descriptors = [unit(whole), *(unit(0.3 * summary + pooled(find.box / size)) for find in found)]
    scores, nearest = head(np.array(descriptors, np.float32))
    names = [head.about["classes"][row] for row in scores.argmax(axis=1)]
    evidence, threshold = scores.max(axis=1).clip(min=0) * nearest.clip(min=0), head.about["threshold"]
    species = names[0] if evidence[0] >= threshold else None
    return species, [
        find._replace(label=name if name == species or strength >= 0.85 * threshold else "unknown")
        for find, name, strength in zip(found, names[1:], evidence[1:], strict=True)
    ]


def suppress(found: list[Find], iou: float, across_classes: bool = True) -> list[Find]:
    """Non-maximum suppression. The most confident come first."""
    found = sorted(found, key=lambda find: -find.score)
    boxes = np.array([find.box for find in found]).reshape(-1, 4)
    areas, alive, kept = sides(boxes.T).prod(axis=0), np.ones(len(found), bool), []
    groups = np.array(["" if across_classes else find.label for find in found])
    for row, box in enumerate(boxes):
        if alive[row]:
            kept.append(found[row])
            shared = (np.minimum(boxes[:, 2:], box[2:]) - np.maximum(boxes[:, :2], box[:2])).clip(0).prod(1)
            alive &= (shared <= iou * (areas + areas[row] - shared)) | (groups != groups[row])
    return kept


def sides(box: Array) -> Array:
    return np.asarray(box[2:] - box[:2])


def centre(box: Array) -> Array:
    return np.asarray((box[:2] + box[2:]) / 2)


def unit(vector: Array) -> Array:
    return np.asarray(vector / max(float(np.linalg.norm(vector)), 1e-12))


def logit(score: float) -> float:
    return math.log(score / (1 - score))


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    loaded = Model(Path(sys.argv[1]))
    for argument in sys.argv[2:]:
        print(json.dumps({"photo": argument, **loaded.detect(Path(argument))}))
