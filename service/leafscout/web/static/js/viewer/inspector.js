// One examined photo: the viewer, counts, filters and close-ups. Detect and surveys both use it.

import { classColour } from "../colours.js";
import { fill, h } from "../dom.js";
import { number, percent, plural, words } from "../format.js";
import { badge, className, details } from "../ui/display.js";
import { confidenceSlider, segments } from "../ui/forms.js";
import { notice } from "../ui/states.js";
import { paintBoxes, paintCaptions } from "./boxes.js";
import { closeUps } from "./close-ups.js";
import { glowOf, paintHeat } from "./heat.js";
import { speciesInFull } from "./species.js";
import { Viewer } from "./viewer.js";

const NO_PROOF =
  "That does not prove that nothing is there: the model misses some, and knows only its own classes.";

/**
 * `found` has `width`, `height`, `truncated`, `species`, and `detections` down to `reading.min`, best first.
 * Filtering them by score equals detecting at that threshold, so the slider needs no server.
 * `reading` has `classes`, `notes`, `confidence`, `usual` and `min`. `heatmaps` maps a class to its mask.
 * `whenEmpty` is offered when the model finds nothing.
 */
export function inspector({ bitmap, found, reading, heatmaps, whenEmpty, aside }) {
  const { classes, notes } = reading;
  const byPerson = found.counted_by === "person";
  const colourOf = (label) => classColour(label, classes);
  const viewer = new Viewer(bitmap, found);
  const strip = closeUps(viewer, colourOf, { scored: !byPerson });
  const headline = h("div.stack.tight", { "aria-live": "polite" });
  const legend = h("div.chips", { role: "group", "aria-label": "Heatmap colours" });
  const glows = [...(heatmaps ?? [])].map(([label, mask]) => ({
    label,
    glow: glowOf(mask, colourOf(label)),
  }));
  const hidden = new Set();
  const visible = ({ label }) => !hidden.has(label);
  let { confidence } = reading;
  let view = "boxes";
  let shown = [];

  const caption = ({ label, confidence }) => words(label) + (byPerson ? "" : ` ${percent(confidence)}`);
  viewer.paint = (frame) => {
    if (view === "heatmap")
      paintHeat(
        frame,
        found,
        glows.filter(visible).map(({ glow }) => glow),
      );
    if (view !== "boxes") return;
    paintBoxes(frame, shown, colourOf);
    paintCaptions(frame, shown, colourOf, caption);
  };

  const rows = [...new Set(found.detections.map(({ label }) => label))].map((label) => {
    const count = h("strong");
    const onchange = ({ target }) => {
      hidden[target.checked ? "delete" : "add"](label);
      update();
    };
    const name = h("span", className(label, classes), notes[label] && h("small.muted", notes[label]));
    const tick = h("input", { type: "checkbox", checked: true, onchange });
    return { label, count, element: h("label.count", tick, name, count) };
  });

  function update() {
    const confident = found.detections.filter((detection) => detection.confidence >= confidence);
    shown = confident.filter(visible);
    const cut = found.truncated && confident.length === found.detections.length;
    for (const { label, count, element } of rows) {
      const total = confident.filter((detection) => detection.label === label).length;
      fill(count, number(total), cut && "+");
      element.hidden = !total && !hidden.has(label);
    }
    const left = confident.length - shown.length;
    const verb = byPerson ? "marked" : "found";
    const total = confident.length
      ? `${number(confident.length)}${cut ? "+" : ""} ${verb}`
      : `Nothing ${verb}`;
    const isEmpty = !confident.length && !byPerson && !found.species?.label;
    fill(
      headline,
      found.species && speciesInFull(found.species, { byPerson }),
      found.species ? confident.length > 0 && h("h3", total) : h("h2.total", total),
      byPerson && h("div", badge("good", "Reviewed by a person")),
      left > 0 && h("small.muted", `${number(left)} hidden`),
      isEmpty && [!found.species && h("p.muted", NO_PROOF), whenEmpty],
      cut && notice("warning", "The photo holds more objects than were counted."),
    );
    const keys = glows.filter(visible).map(({ label }) => className(label, classes));
    const scale = keys.length ? "The stronger the colour, the surer the model." : "Nothing glows here.";
    fill(legend, view === "heatmap" && [keys, h("span.muted", scale)]);
    strip.show(shown);
    viewer.element.dataset.boxes = view === "boxes" ? shown.length : 0;
    viewer.redraw();
  }

  const views = [["boxes", "Boxes"], heatmaps && ["heatmap", "Heatmap"], ["photo", "Photo"]].filter(Boolean);
  const viewChoice = segments("View", views, view, (chosen) => update((view = chosen)));
  const slider = confidenceSlider({
    value: confidence,
    usual: reading.usual,
    min: reading.min,
    onInput: (value) => update((confidence = value)),
  });
  const counts = h(
    "div.counts",
    { role: "group", "aria-label": "Classes to show" },
    rows.map((row) => row.element),
  );
  const known = details(
    `Looks for ${plural(classes.length, "class", "classes")}`,
    h("p.muted", classes.map(words).join(", ")),
  );
  update();
  return h(
    "div.inspector",
    h("section.card.headline", { "aria-label": "Findings" }, headline),
    h("div.stack.tight.shown", viewer.element, legend, strip.element),
    h("section.card.stack", classes.length > 0 && [viewChoice, !byPerson && slider, counts, known], aside),
  );
}

/** The small print under a photo's findings. */
export const photoFacts = (facts) =>
  h(
    "dl.small-print",
    facts.filter(([, value]) => value).map(([name, value]) => [h("dt", name), h("dd", value)]),
  );

export const coordinates = (place) => place && `${place.latitude.toFixed(5)}, ${place.longitude.toFixed(5)}`;
