"""A survey's photos as we hand them back: upright, and without GPS or other metadata."""

import io

from PIL import Image

from leafscout_core.imaging.decode import decode_photo, read_photo_info
from leafscout_core.imaging.draw import PICTURE_SIZE, draw_boxes, draw_detections, encode_jpeg
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import PictureFormat

_SIZES: dict[PictureFormat, int] = {"thumbnail": 320, "annotated": PICTURE_SIZE, "plain": 3000}
_START, _SCAN, _END, _BASELINE = b"\xff\xd8", 0xDA, b"\xff\xd9", 0xC0
_METADATA = {*range(0xE1, 0xEE), 0xEF, 0xFE}  # comments, and each APPn but JFIF's and Adobe's colour notes


def picture(data: bytes, photo: PhotoRecord, reading: Reading, format: PictureFormat) -> bytes:
    if format == "full":
        return labelling_jpeg(data, photo.file)
    size = _SIZES[format]
    if format == "thumbnail":
        return encode_jpeg(boxed_picture(data, photo, reading, size))
    decoded = decode_photo(data, longest_side=size, name=photo.file)
    found = photo.counted(reading)
    if format == "plain" or found is None:
        return encode_jpeg(decoded.image)
    return encode_jpeg(draw_detections(decoded, found, reading.classes))


def boxed_picture(data: bytes, photo: PhotoRecord, reading: Reading, size: int) -> Image.Image:
    """At most `size` pixels long, with boxes and no captions."""
    decoded = decode_photo(data, longest_side=size, name=photo.file)
    decoded.image.thumbnail((size, size))
    found = photo.counted(reading)
    return decoded.image if found is None else draw_boxes(decoded, found, reading.classes)


def labelling_jpeg(data: bytes, name: str) -> bytes:
    """The full-size photo in the one form that all labelling tools show alike."""
    if read_photo_info(data, name=name).orientation == 1 and (bare := _without_metadata(data)):
        return bare
    output = io.BytesIO()
    decode_photo(data, name=name).image.save(output, "JPEG", quality=95, subsampling=0)
    return output.getvalue()


def _without_metadata(data: bytes) -> bytes | None:
    """A baseline grey or colour JPEG's own pixels, which spares encoding them again. Otherwise `None`."""
    kept, position, plain = [_START], 2, False
    while data.startswith(_START) and position + 10 < len(data) and data[position] == 0xFF:
        marker = data[position + 1]
        if marker == _SCAN:
            end = data.find(_END, position)  # previews and motion clips follow it, with their own GPS
            return b"".join([*kept, data[position:end], _END]) if plain and end > 0 else None
        if marker == _BASELINE:
            plain = data[position + 9] in (1, 3)
        end = position + 2 + int.from_bytes(data[position + 2 : position + 4])
        if marker not in _METADATA:
            kept.append(data[position:end])
        position = end
    return None
