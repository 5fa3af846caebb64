import io

import numpy as np
from PIL import Image

from leafscout_core.boxes import as_boxes
from leafscout_core.detections import Detections
from leafscout_core.imaging.decode import decode_photo
from leafscout_core.imaging.draw import class_colours, draw_detections, draw_heatmaps, encode_jpeg
from tests.support.photos import BACKGROUND, disc_photo, encode, exif

CLASSES = ("aphid", "mouche à fruits")


def test_boxes_are_scaled_to_the_decoded_photo():
    photo = decode_photo(encode(disc_photo(1600, 1200, []), "PNG"), longest_side=400)
    found = Detections(as_boxes([400, 400, 800, 800]), np.float32([0.9]), np.int64([1]))
    picture = draw_detections(photo, found, CLASSES)
    assert picture.getpixel((200, 150)) == class_colours(CLASSES)[1]
    assert picture.getpixel((150, 150)) == photo.image.getpixel((200, 150)) == BACKGROUND


def test_heatmap_glows_in_the_class_colour_only_where_it_is_hot():
    heat = np.zeros((30, 40), np.float32)
    heat[5:15, 20:30] = 1
    picture = draw_heatmaps(
        decode_photo(encode(disc_photo(400, 300, []), "PNG")), {CLASSES[1]: heat}, CLASSES
    )
    assert np.abs(np.subtract(picture.getpixel((250, 100)), class_colours(CLASSES)[1])).max() < 40
    assert len(set(picture.getpixel((350, 200)))) == 1


def test_pictures_carry_no_metadata():
    photo = decode_photo(encode(disc_photo(), exif=exif(location=(43.4, 11.8)), comment="home"))
    for picture in (draw_detections(photo, Detections.empty(), CLASSES), draw_heatmaps(photo, {}, CLASSES)):
        written = Image.open(io.BytesIO(encode_jpeg(picture)))
        assert not written.getexif()
        assert "comment" not in written.info


def test_one_pixel_photo_can_be_annotated():
    photo = decode_photo(encode(Image.new("RGB", (1, 1)), "PNG"))
    found = Detections(as_boxes([0, 0, 1, 1]), np.float32([0.9]), np.int64([0]))
    assert draw_detections(photo, found, CLASSES).size == (1, 1)


def test_a_class_keeps_its_colour_and_none_is_yellow_or_green():
    pests = [
        "aphid",
        "caterpillar",
        "flea_beetle",
        "fruit_fly",
        "leafminer",
        "spider_mite",
        "thrips",
        "whitefly",
    ]
    assert class_colours(pests) == [class_colours([name])[0] for name in pests]
    many = class_colours([f"class {number}" for number in range(15)])
    assert len(set(many)) == 15
    assert not any(green > blue + 40 and green > 0.75 * red for red, green, blue in many)


def test_nothing_is_drawn_over_a_small_insect():
    photo = decode_photo(encode(disc_photo(400, 300, []), "PNG"))
    corners = [(x, y) for x in range(4, 60, 22) for y in range(190, 290, 22)]
    boxes = as_boxes([(x, y, x + 12, y + 12) for x, y in corners])
    found = Detections(boxes, np.full(len(boxes), 0.9, np.float32), np.zeros(len(boxes), np.int64))
    pixels = np.asarray(draw_detections(photo, found, CLASSES))
    for x, y in corners:
        assert (pixels[y + 2 : y + 10, x + 2 : x + 10] == BACKGROUND).all()
    assert (pixels[175:188] == class_colours(CLASSES)[0]).all(axis=2).sum() > 300  # a caption that has room
