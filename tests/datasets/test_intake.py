"""Which of a user's files become photos."""

import errno

import pytest

from leafscout.cli.detect_batch import find_photos
from leafscout_core.archives import DEFAULT_LIMITS
from leafscout_core.surveys.folders import find_files
from leafscout_core.surveys.intake import list_photos
from tests.datasets.files import PHOTO, write
from tests.datasets.test_archives import unflagged
from tests.support.datasets import zip_folder

PHOTOS = [".5 ha field/a.jpg", "bed/a.JPG", "bed/alone.dng", "bed/no suffix"]
OTHERS = ["bed/a.DNG", "bed/a.mov", "sheet.csv", ".thumbnails/a.jpg", ".cache/a.jpg", "bed/._a.JPG"]


@pytest.fixture
def farm(tmp_path):
    return write(tmp_path / "farm", dict.fromkeys(PHOTOS, PHOTO) | dict.fromkeys(OTHERS, "other"))


def listed(files, scratch, **options):
    return [photo.file for photo in list_photos(files, scratch, DEFAULT_LIMITS, 2**20, **options)]


def test_detect_a_survey_and_a_zip_see_the_same_photos(farm, tmp_path, capsys):
    write(tmp_path, {"farm.zip": zip_folder(farm), "elsewhere/b.jpg": PHOTO, "farm/a.annotated.jpg": PHOTO})
    notices = []
    assert listed([("farm.zip", tmp_path / "farm.zip")], tmp_path, on_notice=notices.append) == PHOTOS
    assert notices == [
        "RAW files beside their JPEG are skipped: 1, such as 'bed/a.DNG'.",
        "Files that are not photos are skipped: 2, such as 'bed/a.mov'.",
    ]
    (farm / "linked").symlink_to(tmp_path / "elsewhere")
    expected = [farm / name for name in (*PHOTOS, "linked/b.jpg")]
    assert [photo.path for photo in find_photos([farm])] == expected
    assert [path for _, path in find_files(farm, None)] == expected
    assert capsys.readouterr().err.count(notices[0]) == 2


def test_a_typed_plot_is_never_hidden(farm):
    names = [".north/a.jpg", ".north/.DS_Store", "__MACOSX/a.jpg", ".north/a.dng"]
    assert listed([(name, farm / "bed/a.JPG") for name in names], farm) == [".north/a.jpg"]


def test_a_zips_plots_are_read_in_the_encoding_given(tmp_path):
    write(tmp_path, {"a.zip": unflagged("温室/a.jpg", "gbk")})
    assert listed([("a.zip", tmp_path / "a.zip")], tmp_path, zip_encoding="gbk") == ["温室/a.jpg"]


def test_nothing_is_unpacked_without_room(tmp_path):
    def no_room(size):
        raise OSError(errno.ENOSPC, str(size))

    write(tmp_path, {"a.zip": unflagged("a.jpg", "ascii", bytes(5000))})
    (scratch := tmp_path / "scratch").mkdir()
    with pytest.raises(OSError, match="5000"):
        listed([("a.zip", tmp_path / "a.zip")], scratch, room_for=no_room)
    assert not list(scratch.iterdir())
