"""Survey, review, teach and rerun through a real `leafscout serve`, on 20 generated photos of 9 megapixels.

    python -m benchmarks.review_loop DATA

DATA holds the `leaves` dataset. Each photo is a mosaic of its `test` photos, with colonies of 6 to 10 pixel
insects drawn on it. The insects' true boxes stand in for a person's reviews of the three proposed photos.
"""

import argparse
import tempfile
import time
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.spotter_colonies import APHIDS, colony_photo
from leafscout import Client
from leafscout_core.datasets.read import read_dataset
from tests.support.service import serve

PHOTOS, PHOTOS_A_BED, SIDE, TILE = 20, 2, 3000, 1000
THRESHOLD = 100


def write_beds(data, folder):
    """Each photo's true boxes, by its name. Every second bed is infested, and the others have one colony."""
    leaves, random = read_dataset(data / "leaves").split("test"), np.random.default_rng(0)
    truth = {}
    for number in range(PHOTOS):
        bed, photo, boxes = number // PHOTOS_A_BED, Image.new("RGB", (SIDE, SIDE)), []
        corners = list(product(range(0, SIDE, TILE), repeat=2))
        infested = random.permutation(len(corners))[: 6 if bed % 2 else 1]
        for place, (left, top) in enumerate(corners):
            tile = Image.open(leaves[random.integers(len(leaves))].path).resize((TILE, TILE))
            if place in infested:
                tile, drawn, _ = colony_photo(random, tile, list(APHIDS.values()), colonies=1)
                boxes += (np.reshape(drawn, (-1, 4)) + np.tile([left, top], 2)).tolist()
            photo.paste(tile, (left, top))
        name = f"bed {bed}/{number}.jpg"
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        photo.save(folder / name, quality=90)
        truth[name] = boxes
    return truth


def report(title, client, survey, truth):
    photos = list(client.survey_photos(survey.id, detections=False))
    unseen = [photo for photo in photos if photo.counted_by == "model"]
    error = sum(abs(photo.counts["aphid"] - len(truth[photo.file])) for photo in unseen)
    right = 0
    for plot in client.survey_plots(survey.id):
        mean = np.mean([len(truth[photo.file]) for photo in photos if photo.plot == plot.plot])
        right += plot.status == ("exceeded" if mean > THRESHOLD else "below_threshold")
    print(
        f"{title}: {right} of {survey.plots} verdicts are right, and {survey.plot_statuses['unchecked']} are "
        f"unchecked. Count error on unreviewed photos: {error / sum(len(truth[p.file]) for p in unseen):.0%}."
    )
    print(f"  {survey.check.summary}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    with tempfile.TemporaryDirectory() as scratch:
        truth = write_beds(data, Path(scratch, "beds"))
        with serve(scratch, log_level="warning") as api, Client(api.url) as client:
            survey = client.create_survey(
                "pests", Path(scratch, "beds"), action_thresholds={"aphid": THRESHOLD}
            )
            survey = client.wait_for_survey(survey.id)
            names = {photo.id: photo.file for photo in client.survey_photos(survey.id, detections=False)}
            for number in survey.check.proposed:
                corners = (
                    dict(zip(("x1", "y1", "x2", "y2"), box, strict=True)) for box in truth[names[number]]
                )
                client.review_photo(survey.id, number, [{"label": "aphid", "box": box} for box in corners])
            report("Before", client, client.get_survey(survey.id), truth)

            started = time.perf_counter()
            training = client.wait_for_training(client.teach(survey.id, "ours").id)
            taught = time.perf_counter()
            rerun = client.wait_for_survey(
                client.rerun_survey(survey.id, f"ours:{training.model_version}").id
            )
            ended = time.perf_counter()
            print(*training.summary, sep="\n")
            report("After", client, rerun, truth)
    print(
        f"Teaching {taught - started:.0f} s, rerun {ended - taught:.0f} s, together {ended - started:.0f} s"
    )


if __name__ == "__main__":
    main()
