"""A project's labelling configuration: where its photos are, and what it calls each class."""

from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from leafscout_core.errors import InputError

_REMEDY = "GET `config` beside this route gives one that fits."


@dataclass(frozen=True)
class BoxTool:
    """One `<RectangleLabels>` tag and the `<Image>` that it draws on."""

    name: str
    image_name: str
    data_key: str
    labels: dict[str, str]  # by the model's class; the other classes are left out
    confidence: float | None


def suggested_config(classes: Sequence[str]) -> str:
    view = Element("View")
    SubElement(view, "Image", name="image", value="$image", zoom="true", zoomControl="true")
    boxes = SubElement(view, "RectangleLabels", name="label", toName="image")
    for name in classes:
        SubElement(boxes, "Label", value=name)
    ElementTree.indent(view)
    return ElementTree.tostring(view, encoding="unicode") + "\n"


def read_box_tool(config: str | None, classes: Sequence[str]) -> BoxTool:
    """The first box tool that has a label for one of `classes`."""
    try:
        view = ElementTree.fromstring(config or suggested_config(classes))
    except ElementTree.ParseError as error:
        raise InputError(f"The labelling configuration is not XML ({error}). {_REMEDY}") from error
    images = {image.get("name", ""): image.get("value", "") for image in view.iter("Image")}
    tags = [tag for tag in view.iter("RectangleLabels") if images.get(tag.get("toName", ""))]
    if not tags:
        raise InputError(f"The labelling configuration has no <RectangleLabels> on an <Image>. {_REMEDY}")
    for tag in tags:
        if labels := _labels(tag, classes):
            image_name = tag.attrib["toName"]
            data_key = images[image_name].removeprefix("$")
            return BoxTool(tag.get("name", ""), image_name, data_key, labels, _confidence(tag))
    raise InputError(
        f"No <Label> of the project names a class of the model ({', '.join(classes)}). Rename one, "
        f'or map it: <Label value="Pest" predicted_values="{classes[0]}"/>.'
    )


def _labels(tag: Element, classes: Sequence[str]) -> dict[str, str]:
    by_value: dict[str, str] = {}
    by_mapping: dict[str, str] = {}
    for label in tag.iterfind("Label[@value]"):
        stored = label.get("alias") or label.attrib["value"]  # results hold the alias, where there is one
        by_value[_plain(label.attrib["value"])] = stored
        by_mapping |= {_plain(name): stored for name in label.get("predicted_values", "").split(",")}
    known = by_value | by_mapping
    return {name: known[_plain(name)] for name in classes if _plain(name) in known}


def _plain(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").replace("-", " ").split())


def _confidence(tag: Element) -> float | None:
    text = tag.get("model_score_threshold")
    if text is None:
        return None
    try:
        if 0 <= float(text) <= 1:
            return max(float(text), 0.001)
    except ValueError:
        pass
    raise InputError(f"model_score_threshold is {text[:20]!r}. Give a number from 0 to 1, such as 0.3.")
