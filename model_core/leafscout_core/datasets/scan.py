"""Opens every photo of a dataset."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from leafscout_core.datasets.copies.fingerprints import DECODED_SIDE, Fingerprint, take_fingerprint
from leafscout_core.devices import usable_cores
from leafscout_core.errors import InputError
from leafscout_core.imaging.decode import PhotoInfo, decode_photo, read_photo_info

Scanned = tuple[PhotoInfo, Fingerprint | None] | InputError
_MOST_THREADS = 8
_BATCH = 256


def photo_threads() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(min(usable_cores(), _MOST_THREADS))


def scan_headers(paths: Sequence[Path]) -> Iterator[Scanned]:
    for path in paths:
        try:
            yield read_photo_info(path), None
        except InputError as error:
            yield InputError(str(error))


def scan_pixels(paths: Sequence[Path]) -> Iterator[Scanned]:
    """Decodes each photo at a small scale, which also finds those that are cut short."""
    with photo_threads() as pool:
        for start in range(0, len(paths), _BATCH):
            yield from pool.map(_decode, paths[start : start + _BATCH])


def _decode(path: Path) -> Scanned:
    try:
        photo = decode_photo(path, longest_side=DECODED_SIDE)
    except InputError as error:
        return InputError(str(error))
    return photo, take_fingerprint(photo.image)
