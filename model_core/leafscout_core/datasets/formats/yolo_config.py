"""The files that describe a YOLO dataset: `data.yaml`, `classes.txt` and `obj.names`."""

import re
from dataclasses import dataclass

import yaml

from leafscout_core.datasets.dataset import Split
from leafscout_core.datasets.files import DatasetFiles, ancestors, split_named
from leafscout_core.datasets.formats.voc import LABELMAP_HEADER
from leafscout_core.errors import DatasetError
from leafscout_core.paths import folder_of, name_of

NAME_LISTS = frozenset({"classes.txt", "predefined_classes.txt", "labels.txt", "labelmap.txt", "names.txt"})
_MAX_CLASSES = 10_000
_MAX_YAML_CHARACTERS = 2**19
_DESCRIBES_DATA = re.compile(r"""(?im)^[^\w\n]*(?:names|train|val)["']?[ \t]*:""")
# Slips that YAML reads as something else, or explains in its own terms.
_SLIPS = {
    r"^ *(?:\d+|names):[^\s\d]": "Put a space after its colon, as in `0: aphid`.",
    r"^\d+ *:": "Put two spaces before each class under `names:`.",
    r"^ *\t[ \t]*[^\s#]": "It begins with a tab, which YAML forbids. Use spaces.",
}
_WINDOWS_PATH = re.compile(r'"[A-Za-z]:\\[^"\n]*"')


@dataclass(frozen=True)
class YoloConfig:
    file: str
    names: dict[int, str]
    split_paths: tuple[tuple[Split, str], ...] = ()
    has_keypoints: bool = False


def read_yaml_configs(files: DatasetFiles) -> list[YoloConfig]:
    """`data.yaml` first, where there are several."""
    found = sorted(files.with_suffix(".yaml", ".yml"), key=lambda file: name_of(file) != "data.yaml")
    return [_read_yaml(file, text) for file in found if _DESCRIBES_DATA.search(text := files.read_text(file))]


def _read_yaml(file: str, text: str) -> YoloConfig:
    if len(text) > _MAX_YAML_CHARACTERS:
        raise DatasetError(f"{file} has over {_MAX_YAML_CHARACTERS:,} characters, the limit for a YAML file.")
    # In double quotes, YAML would take the backslashes of C:\Users for escapes.
    text = _WINDOWS_PATH.sub(lambda path: path[0].replace("\\", "/"), text)
    try:
        # BaseLoader makes only strings, so classes called `no` or `007` keep their names.
        document = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError) as error:
        _refuse_slips(file, text)
        mark = getattr(error, "problem_mark", None)
        raise DatasetError(
            f"{file} is not valid YAML{f' near line {mark.line + 1}' if mark else ''}. Check that its lines "
            "are `key: value`, that quotes and brackets are closed, and that classes are indented alike."
        ) from error
    document = {key.lower(): value for key, value in document.items()} if isinstance(document, dict) else {}
    if not isinstance(document.get("names"), list | dict) or any(map(str.isdigit, document)):
        _refuse_slips(file, text)
    split_paths = tuple(
        (split, path)
        for key, paths in document.items()
        if (split := split_named(key))
        for path in (paths if isinstance(paths, list) else [paths])
        if isinstance(path, str)
    )
    return YoloConfig(file, _names(file, document.get("names")), split_paths, "kpt_shape" in document)


def _refuse_slips(file: str, text: str) -> None:
    for number, line in enumerate(text.splitlines(), start=1):
        for pattern, remedy in _SLIPS.items():
            if re.match(pattern, line):
                raise DatasetError(f"Line {number} of {file} is {line.strip()[:60]!r}. {remedy}")


def _names(file: str, names: object) -> dict[int, str]:
    if isinstance(names, list):
        names = {str(index): name for index, name in enumerate(names)}
    if not names or (isinstance(names, str) and re.search(r"[/\\]|\.\w+$", names)):
        return {}  # the path of a class list, which is found by its own name
    if (
        not isinstance(names, dict)
        or len(names) > _MAX_CLASSES
        or not all(
            re.fullmatch(r"[0-9]{1,9}", index) and isinstance(name, str) and name.strip()
            for index, name in names.items()
        )
    ):
        raise DatasetError(
            f"`names` in {file} must be a list such as `[aphid, thrips]`, or have lines such as `0: aphid`."
        )
    return dict(sorted((int(index), name) for index, name in names.items()))


class ClassLists:
    """Finds the class list of a label file. Merged exports have one each, in different orders."""

    def __init__(self, files: DatasetFiles, yaml_configs: list[YoloConfig]) -> None:
        self._by_folder: dict[str, YoloConfig] = {}
        for config in yaml_configs:
            if config.names:
                self._by_folder.setdefault(folder_of(config.file), config)
        lists = files.with_suffix(".names", ".labels")
        lists += [file for file in files.with_suffix(".txt") if name_of(file).lower() in NAME_LISTS]
        for file in sorted(lists, key=lambda file: name_of(file).lower() != "classes.txt"):
            if self._nearest_yaml(file) is None and folder_of(file) not in self._by_folder:
                names = dict(enumerate(files.read_lines(file)))
                if names and names[0] != LABELMAP_HEADER:
                    self._by_folder[folder_of(file)] = YoloConfig(file, names)
        self._configs = list(self._by_folder.values())
        self._agree = all(config.names == self._configs[0].names for config in self._configs)

    def _nearest_yaml(self, file: str) -> YoloConfig | None:
        config = self._nearest(file)
        return config if config and config.file.lower().endswith((".yaml", ".yml")) else None

    def _nearest(self, file: str) -> YoloConfig | None:
        return next(
            (self._by_folder[folder] for folder in ancestors(file) if folder in self._by_folder), None
        )

    def for_label(self, file: str) -> YoloConfig | None:
        if config := self._nearest(file):
            return config
        if not self._agree:
            raise DatasetError(
                f"The dataset has class lists that differ, and none lies beside or above {file}. "
                "Put the right one in that folder."
            )
        return self._configs[0] if self._configs else None
