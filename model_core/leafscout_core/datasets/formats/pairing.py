"""Finds, in constant time, the photo that a label file or a path written in one stands for."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from urllib.parse import unquote

from leafscout_core.datasets.dataset import Split
from leafscout_core.datasets.files import ancestors, folded_parts, split_named
from leafscout_core.imaging.decode import PHOTO_SUFFIXES
from leafscout_core.paths import folder_of, name_of, stem_of, suffix_of, without_suffix
from leafscout_core.text import fold

Parts = tuple[str, ...]

_ROLE_WORDS = re.compile(
    r"jpegimages|images?|imgs?|photos?|pictures?|jpe?gs?|pngs?|annotations?|annots?|anns?|labels?|xmls?|txts?"
)
_UPLOAD_PREFIX = re.compile(r"(?<![^/\\])[0-9a-f]{8}(?:-|__)(?=[^/\\]+$)")
_PHOTO_SUFFIX = re.compile(rf"(?:{'|'.join(map(re.escape, PHOTO_SUFFIXES))})(?=\.\w+$)", re.IGNORECASE)
# Label Studio escapes names as URLs do, and puts a number before them. Other tools write `a.jpg.txt`.
_SPELLINGS: tuple[Callable[[str], str], ...] = (
    str,
    unquote,
    lambda name: _UPLOAD_PREFIX.sub("", unquote(name)),
    lambda name: _PHOTO_SUFFIX.sub("", name),
)
_DEEPEST = 32
_MOST_NAMESAKES = 16


def names_a_role(folder: str) -> bool:
    """Whether a folder's name only says what kind of file it holds, as `images` does."""
    return bool(_ROLE_WORDS.fullmatch(folder.lower()))


@lru_cache(4096)
def _area(folder: str) -> Parts:
    """What the folders of a photo and its label share: all but the words that say which they hold."""
    kept = (split_named(part) or _ROLE_WORDS.sub("", part).strip("_- ") for part in folded_parts(folder))
    return tuple(filter(None, kept))


class Pairing:
    def __init__(self, images: Sequence[str]) -> None:
        self._by_area: dict[tuple[Parts, str], list[str]] = defaultdict(list)
        for image in images:
            self._by_area[_area(folder_of(image)), fold(stem_of(image)).strip()].append(image)
        self._areas = {area for area, _ in self._by_area}
        self._images = images

    def pair_by_stem(self, labels: Sequence[str]) -> dict[str, Sequence[str]]:
        """Each label file's photos: in the matching folder, or else the only unpaired one with its stem."""
        pairs: dict[str, Sequence[str]] = {}
        taken: set[str] = set()
        # A label takes no photo that another has found by a plainer reading of its name.
        for spell in _SPELLINGS:
            spelt = {label: spell(label) for label in labels if label not in pairs}
            for find in (self._beside, self._distant):
                found = {label: find(name) for label, name in spelt.items() if label not in pairs}
                found = {
                    label: images for label, images in found.items() if images and taken.isdisjoint(images)
                }
                pairs |= {label: _closest(images, spelt[label]) for label, images in found.items()}
                taken.update(image for label in found for image in pairs[label])
        return pairs

    def _beside(self, label: str) -> Sequence[str]:
        return self._by_area.get((_area(folder_of(label)), fold(stem_of(label)).strip()), ())

    def _distant(self, label: str) -> Sequence[str]:
        return self._by_ending(folded_parts(without_suffix(label)), _area(folder_of(label)))

    def image_named(self, written: str, source: str, split: Split | None = None) -> str | None:
        """The photo that a path written in the file `source` means, however stale its beginning is."""
        home = _area(folder_of(source))
        if split and split not in home:
            home = (*home, split)
        for parts in _readings(written, bare="imagesets/" in source.lower()):
            if found := self._near(parts, source, split) or self._by_ending(parts, home):
                name = re.split(r"[/\\]", written.strip())[-1]
                return max(
                    found[:_MOST_NAMESAKES],
                    key=lambda image: (
                        name in (name_of(image), stem_of(image)),
                        fold(name) == fold(name_of(image)),
                    ),
                )
        return None

    def _near(self, parts: list[str], source: str, split: Split | None) -> Sequence[str]:
        """Relative to a folder that holds the source."""
        below = _area("/".join(parts[:-1]))
        for folder in ancestors(source):
            for between in ((split,), ()) if split else ((),):
                if found := self._by_area.get(((*_area(folder), *between, *below), parts[-1])):
                    return _closest_folder(found, "/".join([*folded_parts(folder), *parts[:-1]]))
        return ()

    def _by_ending(self, parts: list[str], home: Parts) -> Sequence[str]:
        """The photos that share the longest ending with a path, if they are all in one folder.

        Where `home` has photos of its own, this one is missing, and a namesake elsewhere is another photo.
        """
        for start in range(len(parts)):
            if found := self._endings.get(tuple(parts[start:])):
                folder = folder_of(found[0])
                stranger = home in self._areas and _area(folder)[: len(home)] != home
                return () if stranger or folder != folder_of(found[-1]) else found
        return ()

    @cached_property
    def _endings(self) -> dict[Parts, list[str]]:
        index = defaultdict(list)
        for image in self._images:
            parts = tuple(folded_parts(without_suffix(image)))
            for start in range(len(parts)):
                index[parts[start:]].append(image)
        return index


def _readings(written: str, bare: bool) -> Iterator[list[str]]:
    """A path's parts, down to the stem. Label Studio writes URLs, and VOC's lists are `bare` stems."""
    for text in dict.fromkeys(spell(written) for spell in _SPELLINGS[:-1]):
        if parts := folded_parts(text)[-_DEEPEST:]:
            if bare:
                yield parts
            is_photo = suffix_of(parts[-1]) in PHOTO_SUFFIXES
            yield [*parts[:-1], without_suffix(parts[-1]).strip()] if is_photo else parts


def _closest_folder(images: Sequence[str], folder: str) -> Sequence[str]:
    images = images[:_MOST_NAMESAKES]
    if len(images) == 1:
        return images
    return [image for image in images if fold(folder_of(image)) == folder] or images


def _closest(images: Sequence[str], label: str) -> Sequence[str]:
    """Among namesakes, those beside the label, and then those spelt exactly as it is."""
    images = _closest_folder(images, fold(folder_of(label)))
    return [image for image in images if stem_of(image) == stem_of(label)] or images
