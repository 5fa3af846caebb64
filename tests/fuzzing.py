"""Feeds mutated files to the parsers that we wrote: python -m tests.fuzzing [CPU SECONDS] [SEED]

A parser may accept a file, or refuse it with an `InputError`. Any other exception, or a second of work, is a
finding. The same seed gives the same files.
"""

import io
import json
import random
import re
import signal
import sys
import tempfile
import time
import traceback
import warnings
import zipfile
from functools import partial
from pathlib import Path

from leafscout_core.datasets.check import describe
from leafscout_core.datasets.read import read_dataset
from leafscout_core.errors import InputError
from leafscout_core.model.files import read_manifest
from leafscout_core.starters import starter_folder
from leafscout_core.surveys.sheet_formats import shown_text
from leafscout_core.surveys.sheets import read_sheet
from tests.datasets.files import PHOTO, ROW, coco, write, xml
from tests.surveys.test_sheets import HEADER, TYPED, workbook

WORD = re.compile(rb'"[^"\n]*"|-?[\d.]+|\w+')
ODD_WORDS = [
    *b'0 -1 1e999 1e308 -1e308 NaN Infinity nan inf null true [] {} [[]] {"a":1} [null] "" 1e-320'.split(),
    *(b"9" * 400, b"9" * 5000, rb'"\ud800"', rb'"\U99999999"', rb'"\u0000"', b'"../.."', b"%00", b"%ff"),
    *(b"&a", b"*a", b"!!x", b"? [a]", b"&#0;", b"<a>", b"\0", b"\xff", b"\n", b"\r", b" ", b"\t"),
    *(word.encode() for word in ("²", "٣", "①", "°", "\u2028", "\ufeff", "\uffff", "GMT+99", "N", "E", "d")),
]
SHEET = (
    "June\nfile;plot;{};taken_at\n"
    "a.jpg;007;{};2026/06/01 9:30:00 AM GMT+3\nb.jpg;b;{};25.06.2026 9.30\nc.jpg;c;{};1 Jun 2026 10:00 +0200"
)
PAIRS = ("43,5;11.5", "N43° 30.6;11°53'06\"E", "4330.60 N;-1e-3")
POINTS = ("43.467, 11.885", "POINT (11.885 43.467)", "43°28'01\"N 11°53'06\"E")
TURN = "<attributes><attribute><name>rotation</name><value>30</value></attribute></attributes>"


class TooSlow(BaseException):
    pass


def mutate(data, rng):
    for _ in range(rng.randint(1, 3)):
        words = [match.span() for match in WORD.finditer(data[:20_000])]
        start = rng.randrange(len(data) + 1)
        start, end = rng.choice(words) if words and rng.random() < 0.7 else (start, start + rng.randint(0, 9))
        part = data[start:end]
        choices = (rng.choice(ODD_WORDS), b"", rng.randbytes(1), part * 2, part[:9] * 3000)
        data = data[:start] + rng.choices(choices, (12, 3, 2, 2, 1))[0] + data[end:]
    return data


def read_in_dataset(root, name, data):
    (root / name).write_bytes(data)
    describe(read_dataset(root)).model_dump_json()


def read_in_model(root, data):
    (root / "manifest.json").write_bytes(data)
    read_manifest(root).model_dump_json()


def read_in_workbook(source, name, data):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as target:
        for part in source.namelist():
            target.writestr(part, data if part == name else source.read(part))
    read_sheet(buffer.getvalue())


def show_formatted(data):
    for value in (0, -1.5, 1e14, 1e-300, TYPED[0][4]):
        shown_text(value, data.decode(errors="replace"))


def targets(folder):
    """By name: a sound file, and what reads it."""
    document = coco({"a.jpg": 1}) | {"info": {"contributor": "x"}}
    document["annotations"] += [
        {"image_id": 0, "category_id": 2, "bbox": [1, 2, 30, 40], "attributes": {"rotation": 30}},
        {"image_id": 0, "category_id": 2, "segmentation": [[1, 2, 9, 2, 5, 8]], "iscrowd": 1},
    ]
    labels = {
        "yolo": ("val/a.txt", f"0 {ROW}\n1 0,2 0,3 0,2 0,4\n1 {ROW} 0.8 12\n0 .1 .1 .3 .1 .3 .5 .1 .5"),
        "voc": ("val/a.xml", '<?xml version="1.0" encoding="gbk"?>' + xml("a", ("b", [1, 2, 30, 40], TURN))),
        "coco": ("val/_annotations.coco.json", json.dumps(document)),
        "data.yaml": (
            "data.yaml",
            'path: "C:\\x"\ntrain: [a, b]\nval: ../val\nnames:\n  0: aphid\n  1: "b"\n',
        ),
    }
    found = {}
    for kind, (name, content) in labels.items():
        root = write(
            folder / kind, {"val/a.jpg": PHOTO} | ({"val/a.txt": f"0 {ROW}"} if "/" not in name else {})
        )
        found[kind] = (content.encode(), partial(read_in_dataset, root, name))
    book = zipfile.ZipFile(io.BytesIO(workbook([HEADER, *TYPED], formats=[("B2", "000")])))
    worksheet = "xl/worksheets/sheet1.xml"
    return found | {
        "sheet": (SHEET.format("latitude;longitude", *PAIRS).encode(), read_sheet),
        "sheet with points": (SHEET.format("gps", *POINTS).encode(), read_sheet),
        "xlsx": (book.read(worksheet), partial(read_in_workbook, book, worksheet)),
        "number format": (b'"bed "#,##0.0#_);[Red]\\-00%;[$E-2] d-mmm h:mm AM/PM', show_formatted),
        **{
            f"manifest of {name}": (
                (starter_folder(name) / "manifest.json").read_bytes(),
                partial(read_in_model, folder),
            )
            for name in ("leaves", "pests")
        },
    }


def finding(read, data):
    def give_up(*_):
        raise TooSlow

    previous = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, 1)
    try:
        with warnings.catch_warnings(action="ignore"):
            read(data)
    except InputError:
        pass
    except (Exception, TooSlow) as error:
        ours = [frame for frame in traceback.extract_tb(error.__traceback__) if "leafscout" in frame.filename]
        return f"{type(error).__name__} at {Path(ours[-1].filename).name}:{ours[-1].lineno}"
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    return None


def main(seconds=120, seed=0):
    findings = {}
    with tempfile.TemporaryDirectory() as folder:
        parsers = targets(Path(folder))
        for name, (sound, read) in parsers.items():
            read(sound)
            rng, runs, end = random.Random(seed), 0, time.process_time() + seconds / len(parsers)
            while time.process_time() < end:
                runs += 1
                if found := finding(read, data := mutate(sound, rng)):
                    findings[name, found] = min(findings.get((name, found), data), data, key=len)
            print(f"{name}: {runs:,} files")
    for (name, found), data in findings.items():
        print(f"\n{name}: {found}\n{data[:600]!r}")
    return bool(findings)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
