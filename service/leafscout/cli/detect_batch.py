"""Detection in local photos, in parallel, reported in order."""

import os
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from leafscout.cli.local_models import LocalModel
from leafscout.cli.output import note, say
from leafscout.detection.operations import PictureKind, examine
from leafscout_core.detections import Species
from leafscout_core.errors import InferenceError, InputError
from leafscout_core.imaging import finding
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.paths import path_parts

Result = dict[str, Any]


@dataclass(frozen=True)
class LocalPhoto:
    path: Path
    saved_stem: str  # where its pictures go, inside the folder given to --save

    @property
    def name(self) -> str:
        """The path as text, even if its bytes are not UTF-8."""
        return os.fsencode(self.path).decode(errors="replace")


def find_photos(paths: Sequence[Path]) -> list[LocalPhoto]:
    photos = []
    taken: set[str] = set()
    repeats: Counter[str] = Counter()
    for given in paths:
        root, found = (given, _photos_in(given)) if given.is_dir() else (given.parent, [given])
        for path in found:
            stem = wanted = str(path.relative_to(root).with_suffix(""))
            while stem.casefold() in taken:
                repeats[wanted] += 1
                stem = f"{wanted}-{repeats[wanted] + 1}"
            taken.add(stem.casefold())
            photos.append(LocalPhoto(path, stem))
    return photos


def _photos_in(folder: Path) -> list[Path]:
    found = finding.find_photos(folder)
    if not found.photos:
        raise InputError(f"{folder} holds no photos (JPEG, HEIC, AVIF, WebP, PNG, TIFF, BMP or GIF).")
    for notice in finding.skipped_notices(found.raw_twins, found.others):
        note(notice)
    return [folder / file for file in sorted(found.photos, key=path_parts)]


@dataclass(frozen=True)
class Batch:
    model: LocalModel
    detector: Detector
    options: DetectOptions
    save: Path | None
    heatmap: bool

    def report(self, photos: Sequence[LocalPhoto], *, as_json: bool) -> int:
        """Print each result as soon as it is known. Gives the number of photos that failed."""
        failed = 0
        totals: Counter[str] = Counter()
        truncated = False
        for outcome in self._outcomes(photos):
            try:
                result = outcome.result()
            except (InputError, InferenceError) as error:
                note(f"Error: {error}")
                failed += 1
                continue
            totals.update(result["counts"])
            truncated |= result["truncated"]
            if as_json:
                print(to_json(result, ensure_ascii=True).decode(), flush=True)
            else:
                say(f"{result['file']}: {_describe(result)}")
        if len(photos) - failed > 1 and not as_json:
            say(f"In {len(photos) - failed} photos: {_in_words(totals, truncated)}")
        return failed

    def _outcomes(self, photos: Sequence[LocalPhoto]) -> Iterator[Future[Result]]:
        threads = self.detector.concurrency
        pool = ThreadPoolExecutor(threads)
        pending: deque[Future[Result]] = deque()
        try:
            for photo in photos:
                pending.append(pool.submit(self._examine, photo))
                if len(pending) > 4 * threads:
                    yield pending.popleft()
            yield from pending
        finally:
            pool.shutdown(cancel_futures=True)

    def _examine(self, photo: LocalPhoto) -> Result:
        try:
            found = examine(self.detector, photo.path, self.options, name=photo.name)
        except InferenceError as error:
            raise InferenceError(f"{photo.name}: {error}") from error
        if self.save:
            kinds: list[PictureKind] = ["annotated", "heatmap"] if self.heatmap else ["annotated"]
            for kind in kinds:
                target = self.save / f"{photo.saved_stem}.{kind}.jpg"
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(found.picture(kind))
        return {"file": photo.name, **found.result(self.model.name, self.model.version)}


def _describe(result: Result) -> str:
    counts: Counter[str] = Counter(result["counts"])
    boxes = _in_words(counts, result["truncated"])
    if not result.get("species"):
        return boxes
    species = Species.model_validate(result["species"])
    name = species.label or f"unknown, nearest {species.candidates[0].label}"
    return f"{name} ({species.confidence:.0%}); boxes: {boxes if counts.total() else 'none'}"


def _in_words(counts: Counter[str], truncated: bool) -> str:
    words = ", ".join(f"{count} {name}" for name, count in counts.most_common() if count) or "nothing found"
    return f"{words}, and more past --max-detections" if truncated else words
