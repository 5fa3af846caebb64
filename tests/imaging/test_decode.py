import struct
import subprocess
import sys
import zlib
from datetime import datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from PIL.TiffImagePlugin import IFDRational

from leafscout_core.errors import ImageDecodeError, InputError, LimitExceeded
from leafscout_core.imaging.decode import PHOTO_SUFFIXES, decode_photo, read_photo_info
from tests.support.photos import disc_photo, encode, exif

UPRIGHT = disc_photo(160, 96)
FORMATS = ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF", "BMP"]
# What a camera stores for each EXIF orientation, from the standard's table.
STORED = {
    1: lambda pixels: pixels,
    2: np.fliplr,
    3: lambda pixels: np.rot90(pixels, 2),
    4: np.flipud,
    5: lambda pixels: pixels.swapaxes(0, 1),
    6: np.rot90,
    7: lambda pixels: np.rot90(pixels, 2).swapaxes(0, 1),
    8: lambda pixels: np.rot90(pixels, -1),
}


def assert_shows(photo, expected, tolerance=4):
    assert (photo.width, photo.height) == expected.size
    assert photo.image.mode == "RGB"
    wanted = np.asarray(expected.convert("RGB").resize(photo.image.size, Image.Resampling.BOX), float)
    assert np.abs(np.asarray(photo.image) - wanted).mean() < tolerance


def png_header(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT")


@pytest.mark.parametrize("orientation", STORED)
@pytest.mark.parametrize("format", FORMATS[:-1])
def test_every_orientation_decodes_upright(format, orientation):
    stored = Image.fromarray(STORED[orientation](np.asarray(UPRIGHT)))
    data = encode(stored, format, exif=exif(orientation=orientation).tobytes())
    info = read_photo_info(data)
    assert (info.width, info.height) == UPRIGHT.size
    assert_shows(decode_photo(data), UPRIGHT)
    assert_shows(decode_photo(data, longest_side=80), UPRIGHT)


@pytest.mark.parametrize("format", FORMATS)
def test_format_is_read_from_content_not_name(format, tmp_path):
    path = tmp_path / "photo.gif"
    path.write_bytes(encode(UPRIGHT, format))
    assert_shows(decode_photo(path), UPRIGHT)


def test_mpo_gives_its_first_picture():
    preview = Image.new("RGB", (32, 32))
    assert_shows(decode_photo(encode(UPRIGHT, "MPO", save_all=True, append_images=[preview])), UPRIGHT)


@pytest.mark.parametrize("longest_side", [None, 40])
@pytest.mark.parametrize(
    ("mode", "format"),
    [("L", "JPEG"), ("CMYK", "JPEG"), ("CMYK", "TIFF"), ("P", "PNG"), ("1", "PNG"), ("LA", "PNG")],
)
def test_other_modes_give_their_rgb_rendering(mode, format, longest_side):
    stored = UPRIGHT.convert(mode)
    assert_shows(decode_photo(encode(stored, format), longest_side=longest_side), stored)


@pytest.mark.parametrize(
    ("dtype", "top", "format"), [("<u2", 65535, "PNG"), (">u2", 65535, "TIFF"), ("f4", 1, "TIFF")]
)
def test_deep_grey_is_scaled_not_clamped(dtype, top, format):
    grey = UPRIGHT.convert("L")
    deep = Image.fromarray((np.asarray(grey) / 255 * top).astype(dtype))
    assert_shows(decode_photo(encode(deep, format)), grey, tolerance=0.5)


def test_transparency_is_white_whatever_lies_under_it():
    hidden = UPRIGHT.convert("RGBA")
    hidden.putalpha(0)
    keyed = encode(Image.new("P", UPRIGHT.size), "PNG", transparency=0)
    for data in (encode(hidden, "PNG"), keyed):
        assert_shows(decode_photo(data), Image.new("RGB", UPRIGHT.size, "white"), tolerance=0.1)


def test_bytes_after_the_end_are_ignored():
    assert_shows(decode_photo(encode(UPRIGHT) + b"ftypmp42" * 1000), UPRIGHT)


@pytest.mark.filterwarnings("ignore:.*(EXIF|Metadata|Truncated)")
@given(st.binary(max_size=80))
def test_broken_exif_costs_only_metadata(garbage):
    photo = decode_photo(encode(UPRIGHT, exif=b"Exif\0\0II*\0\x08\0\0\0" + garbage))
    assert_shows(photo, UPRIGHT)
    assert (photo.taken_at, photo.location) == (None, None)


@pytest.mark.parametrize("format", FORMATS[:-1])
def test_time_and_place_are_read_with_south_and_west_negative(format):
    moment = datetime(2026, 6, 1, 9, 30)
    photo = decode_photo(
        encode(UPRIGHT, format, exif=exif(taken_at=moment, location=(-33.86, -70.65)).tobytes())
    )
    assert photo.taken_at == moment
    assert (photo.location.latitude, photo.location.longitude) == pytest.approx((-33.86, -70.65))
    assert not photo.image.info


@pytest.mark.parametrize("value", [IFDRational(0, 1), IFDRational(0, 0), IFDRational(200, 1)])
def test_zeroed_or_impossible_gps_is_no_location(value):
    tags = exif(taken_at=datetime(2026, 6, 1), location=(1, 1))
    tags.get_ifd(IFD.GPSInfo).update({GPS.GPSLatitude: (value,) * 3, GPS.GPSLongitude: (value,) * 3})
    photo = decode_photo(encode(UPRIGHT, exif=tags))
    assert photo.location is None
    assert photo.taken_at == datetime(2026, 6, 1)


def test_unset_clock_is_no_time():
    tags = exif(location=(1, 2))
    tags.get_ifd(IFD.Exif)[Base.DateTimeOriginal] = "0000:00:00 00:00:00"
    photo = decode_photo(encode(UPRIGHT, exif=tags))
    assert (photo.taken_at, photo.location.longitude) == (None, 2)


@pytest.mark.parametrize("format", FORMATS)
def test_truncated_photo_is_refused_by_name(format):
    data = encode(Image.effect_noise((160, 96), 60).convert("RGB"), format)
    with pytest.raises(ImageDecodeError, match=r"leaf\.x.*truncated"):
        decode_photo(data[: len(data) * 2 // 3], longest_side=40, name="leaf.x")


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (b"%PDF-1.7 text", "not an image")])
def test_other_files_are_refused_with_the_cause(data, cause):
    with pytest.raises(ImageDecodeError, match=cause):
        decode_photo(data)


def test_missing_file_is_named(tmp_path):
    with pytest.raises(ImageDecodeError, match=r"gone\.jpg cannot be opened"):
        decode_photo(tmp_path / "gone.jpg")


@pytest.mark.filterwarnings("ignore:Image size")
@pytest.mark.parametrize("size", [(16_000, 16_000), (60_000, 60_000), (1, 100_000)])
def test_too_many_pixels_are_refused_from_the_header(size):
    with pytest.raises(LimitExceeded, match="250 megapixels"):
        decode_photo(png_header(*size))


@pytest.mark.filterwarnings("ignore")
@given(
    st.sampled_from(["JPEG", "PNG", "WEBP", "BMP"]), st.integers(0, 400), st.binary(min_size=1, max_size=4)
)
def test_damage_gives_a_photo_or_a_message(format, offset, garbage):
    data = encode(UPRIGHT, format)
    try:
        photo = decode_photo(data[:offset] + garbage + data[offset + len(garbage) :], longest_side=64)
    except InputError as error:
        assert "The photo" in str(error)
    else:
        assert photo.image.mode == "RGB"


@given(st.integers(1, 1500), st.integers(1, 300), st.integers(1, 700), st.sampled_from(["JPEG", "BMP"]))
def test_reduction_never_goes_below_the_size_asked_for(width, height, longest_side, format):
    photo = decode_photo(encode(Image.new("RGB", (width, height)), format), longest_side=longest_side)
    assert (photo.width, photo.height) == (width, height)
    assert min(longest_side, max(width, height)) <= max(photo.image.size) <= 2 * longest_side


@pytest.mark.skipif(sys.platform != "linux", reason="reads peak memory from /proc")
def test_200_megapixels_decode_in_little_memory(tmp_path):
    Image.new("L", (16_320, 12_240), 90).save(tmp_path / "huge.jpg")
    script = (
        "import re, sys, pathlib; from leafscout_core.imaging.decode import decode_photo;"
        "print(decode_photo(pathlib.Path(sys.argv[1]), longest_side=640).width);"
        r"print(re.search(r'VmHWM:\s*(\d+)', open('/proc/self/status').read())[1])"
    )
    output = subprocess.check_output([sys.executable, "-W", "error", "-c", script, tmp_path / "huge.jpg"])
    width, peak_kilobytes = map(int, output.split())
    assert width == 16_320
    assert peak_kilobytes < 150_000


def test_real_photos_decode(real_data):
    paths = [path for path in (real_data / "photos").rglob("*") if path.suffix.lower() in PHOTO_SUFFIXES]
    photos = {path.name: decode_photo(path, longest_side=320) for path in paths}
    assert len(photos) == 16
    assert photos["DJI_0025.JPG"].location.longitude == pytest.approx(-91.9938, abs=1e-4)
    assert (photos["iphone_13_pro_max.HEIC"].width, photos["iphone_13_pro_max.HEIC"].height) == (3024, 4032)
    for orientation in range(2, 9):
        assert_shows(photos[f"landscape_{orientation}.jpg"], photos["landscape_1.jpg"].image, tolerance=20)
