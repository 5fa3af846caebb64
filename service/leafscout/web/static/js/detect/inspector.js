// One examined photo: the viewer, counts, filters and close-ups. The detect page and the gallery both use it.

import { fill, h } from "../dom.js";
import { classColour, number, percent, plural, words } from "../format.js";
import { className, details } from "../ui/display.js";
import { confidenceSlider, segments } from "../ui/forms.js";
import { notice, toast } from "../ui/states.js";
import { Viewer } from "./viewer.js";

const MOST_CLOSE_UPS = 24;
const CLOSE_UP_PIXELS = 160;

/**
 * `found` has `width`, `height`, `truncated`, and `detections` down to `reading.min`, most confident first.
 * Filtering them by score equals detecting at that threshold, so the slider needs no server.
 * `reading` has `classes`, `notes`, `confidence`, `usual` and `min`. `heatmap(classes)` gives a picture.
 */
export function inspector({ image, found, reading, heatmap, aside }) {
  const { classes, notes } = reading;
  const colourOf = (label) => classColour(classes.indexOf(label));
  const viewer = new Viewer(found, colourOf);
  const headline = h("div.stack.tight", { "aria-live": "polite" });
  const closeUps = h("div.close-ups", { role: "group", "aria-label": "Close-ups" });
  const hidden = new Set();
  const heatmaps = new Map();
  const crops = new Map();
  let { confidence } = reading;
  let view = "boxes";

  const labels = new Set(found.detections.map((detection) => detection.label));
  const rows = [...labels].map((label) => {
    const count = h("strong");
    const onchange = ({ target }) => {
      if (target.checked) hidden.delete(label);
      else hidden.add(label);
      update();
      showPicture();
    };
    const name = h("span", className(label, classes), notes[label] && h("small.muted", notes[label]));
    return {
      label,
      count,
      element: h("label.count", h("input", { type: "checkbox", checked: true, onchange }), name, count),
    };
  });

  function closeUp(detection) {
    const { label, box } = detection;
    const canvas = h("canvas", { width: CLOSE_UP_PIXELS, height: CLOSE_UP_PIXELS });
    const ratio = image.naturalWidth / found.width;
    const side = Math.min(Math.max(box.x2 - box.x1, box.y2 - box.y1) * 1.2, found.width, found.height);
    const corner = (low, high, size) => Math.min(Math.max((low + high - side) / 2, 0), size - side);
    const source = [corner(box.x1, box.x2, found.width), corner(box.y1, box.y2, found.height), side, side];
    canvas
      .getContext("2d")
      .drawImage(image, ...source.map((value) => value * ratio), 0, 0, canvas.width, canvas.height);
    const score = percent(detection.confidence);
    const title = `Zoom to ${words(label)}, ${score}`;
    const attributes = {
      title,
      "aria-label": title,
      style: { "--colour": colourOf(label) },
      onclick: () => viewer.zoomTo(box),
    };
    return h("button", attributes, canvas, h("span", score));
  }

  function update() {
    const confident = found.detections.filter((detection) => detection.confidence >= confidence);
    const shown = confident.filter((detection) => !hidden.has(detection.label));
    const cut = found.truncated && confident.length === found.detections.length;
    for (const { label, count, element } of rows) {
      const total = confident.filter((detection) => detection.label === label).length;
      fill(count, number(total), cut && "+");
      element.hidden = !total && !hidden.has(label);
    }
    const left = confident.length - shown.length;
    fill(
      headline,
      h(
        "h2.total",
        confident.length ? `${number(confident.length)}${cut ? "+" : ""} found` : "Nothing found",
      ),
      left > 0 && h("small.muted", `${number(left)} hidden`),
      !confident.length &&
        h(
          "p.muted",
          "That does not prove that nothing is there: the model misses some, and knows only its own classes.",
        ),
      cut && notice("warning", "The photo holds more objects than were counted."),
    );
    viewer.showBoxes(view === "boxes" ? shown : []);
    const best = shown.slice(0, MOST_CLOSE_UPS);
    for (const detection of best) if (!crops.has(detection)) crops.set(detection, closeUp(detection));
    fill(
      closeUps,
      best.map((detection) => crops.get(detection)),
    );
  }

  async function showPicture() {
    const wanted = () => (view === "heatmap" ? classes.filter((name) => !hidden.has(name)) : []).join("\n");
    const key = wanted();
    viewer.element.toggleAttribute("data-waiting", Boolean(key));
    if (!key) return viewer.showImage(image);
    try {
      if (!heatmaps.has(key)) heatmaps.set(key, heatmap(hidden.size ? key.split("\n") : null));
      const picture = await heatmaps.get(key);
      if (key === wanted()) viewer.showImage(picture);
    } catch (error) {
      heatmaps.delete(key);
      if (error.name !== "AbortError") toast(error.message, "bad");
    }
    if (key === wanted()) viewer.element.removeAttribute("data-waiting");
  }

  const views = [["boxes", "Boxes"], heatmap && ["heatmap", "Heatmap"], ["photo", "Photo"]].filter(Boolean);
  const viewChoice = segments("View", views, view, (chosen) => {
    view = chosen;
    update();
    showPicture();
  });
  const slider = confidenceSlider({
    value: confidence,
    usual: reading.usual,
    min: reading.min,
    onInput(value) {
      confidence = value;
      update();
    },
  });
  update();
  showPicture();
  const known = details(
    `Looks for ${plural(classes.length, "class", "classes")}`,
    h("p.muted", classes.map(words).join(", ")),
  );
  const counts = h(
    "div.counts",
    { role: "group", "aria-label": "Classes to show" },
    rows.map((row) => row.element),
  );
  return h(
    "div.inspector",
    h("div.stack.tight", viewer.element, closeUps),
    h("section.card.stack", { "aria-label": "Findings" }, headline, viewChoice, slider, counts, known, aside),
  );
}

/** The small print under a photo's findings. */
export const photoFacts = (facts) =>
  h(
    "dl.small-print",
    facts.filter(([, value]) => value).map(([name, value]) => [h("dt", name), h("dd", value)]),
  );

export const coordinates = (place) => place && `${place.latitude.toFixed(5)}, ${place.longitude.toFixed(5)}`;
