"""Datasets that the tiny model can be scored on and fine-tuned with, and the calls that start runs."""

from contextlib import suppress

import numpy as np
import psutil
from PIL import Image

from leafscout_core.datasets.formats.write import LabelledPhoto, dataset_files, write_files
from tests.support.datasets import SPLIT_CYCLE, draw_background, zip_folder
from tests.support.models import CLASSES
from tests.support.photos import disc_boxes, disc_photo, encode, scattered_discs
from tests.support.service import wait_for_job

FROM_SCRATCH = {
    "architecture": "yolov5s",
    "network": {"stem_channels": 8},
    "image_size": 64,
    "overrides": {"teacher": None},
}


def disc_photos(count, seed=0):
    """File name to JPEG and discs. The grounds differ a little, so that no two pass for copies."""
    rng, photos = np.random.default_rng(seed), {}
    for number in range(count):
        discs = scattered_discs(rng, 128, 96, rng.integers(2, 5), (9, 20))
        photo = Image.blend(disc_photo(128, 96, discs), draw_background(rng, (128, 96)), 0.1)
        photos[f"photo-{number}.jpg"] = encode(photo), discs
    return photos


def write_discs(root, count=36, *, format="coco", names=CLASSES, splits=True):
    """`names` are what the labels call the red and the blue discs. Classes are listed in reverse."""
    photos = [
        LabelledPhoto(
            name=file,
            width=128,
            height=96,
            boxes=disc_boxes(discs),
            class_ids=np.array([1 - CLASSES.index(disc[0]) for disc in discs]),
            content=[content],
            split=SPLIT_CYCLE[number % len(SPLIT_CYCLE)] if splits else None,
        )
        for number, (file, (content, discs)) in enumerate(disc_photos(count).items())
    ]
    write_files(dataset_files(format, names[::-1], photos), root)
    return root


def upload_dataset(http, source, name="discs"):
    """`source` is a folder or a zip's bytes. Gives the id once the check has succeeded."""
    content = source if isinstance(source, bytes) else zip_folder(source)
    response = http.post("/v1/datasets", data={"name": name}, files={"file": ("dataset.zip", content)})
    dataset = finished(http, job_path(response))
    assert dataset["status"] == "succeeded", dataset
    return dataset["id"]


def job_path(response):
    assert response.status_code == 202, response.text
    return f"{response.request.url.path}/{response.json()['id']}"


def finished(http, path):
    """The ended job. An app with no worker does the work in this thread."""
    if hasattr(http, "services"):
        http.services.runner().run_pending()
    return wait_for_job(http, path, timeout=300)


def trainers(ancestor):
    """The training processes below a `psutil.Process`."""
    found = []
    for process in ancestor.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "leafscout.trainings.child" in process.cmdline():
                found.append(process)
    return found
