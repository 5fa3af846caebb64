"""Damage that decoders paint over, and sound photos that they refuse or garble."""

import io
import struct
import zlib

import imagecodecs
import numpy as np
import pytest
import tifffile
from PIL import Image
from PIL.ExifTags import Base

from leafscout_core.errors import ImageDecodeError, LimitExceeded
from leafscout_core.imaging.decode import decode_photo, read_photo_info
from tests.imaging.test_decode import UPRIGHT, assert_shows
from tests.support.photos import encode, exif

PIXELS = np.asarray(UPRIGHT)
NOISE = Image.fromarray(np.random.default_rng(0).integers(0, 256, (240, 320, 3), np.uint8))
END, SCAN = b"\xff\xd9", b"\xff\xda"


def zeroed(data, count):
    return data[: len(data) // 2] + bytes(count) + data[len(data) // 2 + count :]


def before_scan(data, junk):
    return data.replace(SCAN, junk + SCAN, 1)


def with_blank_scan_header(data):
    end = data.index(SCAN) + 14
    return data[: end - 3] + bytes(3) + data[end:]


SLIPS = {
    "none": lambda data: data,
    "no end marker": lambda data: data[:-2],
    "a trailer and no end marker": lambda data: data[:-2] + b"Image_UTC_Data SEFT",
    "padding": lambda data: data[:-2] + bytes(3000) + END,
    "junk in the header": lambda data: before_scan(data, b"\0\1\2"),
    "unknown revision": lambda data: data[:11] + b"\2" + data[12:],
    "blank scan header": with_blank_scan_header,
}
DAMAGE = {
    "zeros": lambda data: zeroed(data, 4096),
    "cut": lambda data: data[: len(data) // 2],
    "cut and ended": lambda data: data[: len(data) // 2] + END,
    "zeros up to the end marker": lambda data: data[: len(data) // 2].ljust(len(data) - 2, b"\0") + END,
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_jpeg_with_all_its_pixels_is_read(slip):
    data = encode(NOISE)
    for side in (None, 80):
        expected = decode_photo(data, longest_side=side).image
        assert decode_photo(SLIPS[slip](data), longest_side=side).image.tobytes() == expected.tobytes()
    assert decode_photo(data).image.tobytes() == Image.open(io.BytesIO(data)).tobytes()


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("slip", ["none", "junk in the header", "blank scan header"])
def test_a_harmless_slip_does_not_hide_damage(slip, damage):
    with pytest.raises(ImageDecodeError, match="damaged"):
        decode_photo(DAMAGE[damage](SLIPS[slip](encode(NOISE))), longest_side=80)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize(
    ("mode", "options"),
    [("L", {}), ("CMYK", {}), ("RGB", {"progressive": True}), ("RGB", {"restart_marker_rows": 1})],
)
def test_damage_is_found_in_every_kind_of_jpeg(mode, options, damage):
    data = encode(NOISE.convert(mode), **options)
    assert decode_photo(data[:-2]).image.size == NOISE.size
    with pytest.raises(ImageDecodeError, match="damaged"):
        decode_photo(DAMAGE[damage](data))


def test_a_progressive_jpeg_cut_between_scans_is_damaged():
    data = encode(NOISE, progressive=True)
    with pytest.raises(ImageDecodeError, match="damaged"):
        decode_photo(data[: data.rindex(SCAN)] + END)


def test_repeated_scans_are_refused():
    data = encode(Image.new("RGB", (64, 64)), progressive=True)[:-2]
    with pytest.raises(LimitExceeded, match="64 scans"):
        decode_photo(data + data[data.rindex(SCAN) :] * 2000 + END)


@pytest.mark.parametrize("format", ["WEBP", "AVIF", "HEIF", "PNG"])
def test_zeros_in_other_formats_are_damage_unless_they_are_metadata(format):
    tags = exif()
    tags[Base.MakerNote] = bytes(20_000)
    quick = {"speed": 10, "enc_params": {"preset": "ultrafast"}}
    data = encode(NOISE, format, quality=90, exif=tags.tobytes(), **quick)
    assert decode_photo(data).image.size == NOISE.size
    with pytest.raises(ImageDecodeError, match="damaged"):
        decode_photo(zeroed(data, 10_000))


def test_a_heic_preview_serves_only_at_twice_the_size_needed():
    data = encode(UPRIGHT.resize((640, 384)), "HEIF", thumbnails=[200], enc_params={"preset": "ultrafast"})
    assert decode_photo(data, longest_side=100).image.width == 100  # half of the preview
    assert decode_photo(data, longest_side=200).image.width == 214  # a third of the photo


def test_a_gif_gives_its_first_frame():
    data = encode(UPRIGHT, "GIF", save_all=True, append_images=[Image.new("RGB", UPRIGHT.size)])
    assert_shows(decode_photo(data), UPRIGHT)


def tiff(levels, **options):
    file = io.BytesIO()
    tifffile.imwrite(file, levels, **options)
    return file.getvalue()


@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
@pytest.mark.parametrize(
    "write",
    [
        lambda levels: tiff(levels, photometric="rgb", compression="lzw"),
        lambda levels: tiff(np.moveaxis(levels, 2, 0), photometric="rgb", planarconfig="separate"),
        lambda levels: tiff(levels, photometric="minisblack", planarconfig="contig", byteorder=">"),
        lambda levels: tiff(levels, photometric="rgb", tile=(32, 32), bigtiff=True),
        lambda levels: tiff(np.dstack([levels, levels]), photometric="rgb", extrasamples=[0, 0, 0]),
        imagecodecs.png_encode,
    ],
)
def test_colour_in_16_bits_is_the_picture(write, bits):
    assert_shows(decode_photo(write(PIXELS.astype(np.uint16) << bits - 8)), UPRIGHT, tolerance=0.1)


def test_12_bit_grey_is_scaled_alike_everywhere():
    grey = UPRIGHT.convert("L")
    assert_shows(decode_photo(tiff(np.asarray(grey, np.uint16) * 16), longest_side=40), grey, tolerance=1)


def test_a_deep_tiff_is_turned_upright():
    data = tiff(np.rot90(PIXELS) / np.float32(255), photometric="rgb", extratags=[(274, "H", 1, 6)])
    assert_shows(decode_photo(data), UPRIGHT, tolerance=0.1)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (tiff(np.zeros((9, 9, 5), np.uint16), photometric="minisblack", planarconfig="contig"), "5 bands"),
        (tiff(np.zeros((5, 9, 9), np.uint8), photometric="minisblack", planarconfig="separate"), "5 bands"),
        (tiff(PIXELS, extratags=[(50706, "B", 4, (1, 4, 0, 0))]), "RAW"),
        (b"\0\0\0\x18ftypcrx \0\0\0\1crx isom", "RAW"),
        (b"FUJIFILMCCD-RAW 0201", "RAW"),
        (b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", "a video"),
        (b"<!DOCTYPE html><title>Sign in</title>", "a web page"),
        (b"\xff\x0a\xfa\x7f", "JPEG XL"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_picture_is_named(data, cause):
    for read in (decode_photo, read_photo_info):
        with pytest.raises(ImageDecodeError, match=cause):
            read(data)


@pytest.mark.parametrize("kind", [b"eXIf", b"exif", b"APP1"])
def test_exif_after_a_pngs_pixels_is_read(kind):
    tags = exif(orientation=6, location=(43.5, 11.5)).tobytes()
    text = b"tEXtRaw profile type %s\0\nexif\n%d\n%s\n" % (kind, len(tags), tags.hex().encode())
    body = kind + tags[6:] if kind == b"eXIf" else text
    data = encode(Image.fromarray(np.rot90(PIXELS)), "PNG")
    data = (
        data[:-12]
        + struct.pack(">I", len(body) - 4)
        + body
        + struct.pack(">I", zlib.crc32(body))
        + data[-12:]
    )
    assert_shows(decode_photo(data), UPRIGHT)
    info = read_photo_info(data)
    assert (info.width, info.height, info.location.latitude) == (*UPRIGHT.size, 43.5)
