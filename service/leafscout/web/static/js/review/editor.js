// The editor: a photo, its marks and the tools. What it holds is the whole truth about the photo.

import { classColour } from "../colours.js";
import { fill, h } from "../dom.js";
import { number, percent, plural } from "../format.js";
import { details } from "../ui/display.js";
import { field, iconButton, segments } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { photoFacts } from "../viewer/inspector.js";
import { Viewer } from "../viewer/viewer.js";
import { Marks, named } from "./marks.js";
import { knownAs, labelPalette, speciesPicker } from "./palette.js";
import { Pen } from "./pen.js";
import { Sweep, scaleFor } from "./sweep.js";

const LOOK_MILLISECONDS = 400; // a view that passes quicker was not looked at
const MODES = [
  ["mark", "Mark"],
  ["remove", "Remove"],
  ["move", "Move"],
];
const HINTS = {
  mark: "Tap to mark, or drag a box. Tap a mark to remove it; one of another kind changes to this one.",
  remove: "Tap a mark to remove it, or drag over many.",
  move: "Drag to move the photo. Two fingers, or the right mouse button, always do.",
};
const KEYS = [
  ["Arrows", "Move the cross; faster with Shift"],
  ["Space", "Tap at the cross"],
  ["B", "Begin a box, and end it"],
  ["Delete", "Remove the mark at the cross"],
  [". and ,", "Go to the next mark, and the one before"],
  ["1 to 9", "Choose what to mark"],
  ["N", "Next part of the photo"],
  ["H", "Hide the marks, and show them"],
  ["Ctrl+Z", "Undo; with Shift, redo"],
  ["+, − and 0", "Zoom in, out, and to the whole photo"],
];
const STAGE_LABEL = "The photo to mark. Arrows move a cross, and Space marks there. “Keys” lists the others.";

/**
 * `work` is `{ state, labels, label, sizes, seen }`, and `onChange` gets it again after every change.
 * `naming` is `{ names, recent, mates, isFirst }`: the species to offer, and whether they matter more than the marks.
 */
export function editor({ bitmap, review, work, naming, onChange, finish, signal }) {
  let { labels } = work;
  let lookTimer;
  const viewer = new Viewer(bitmap, review, STAGE_LABEL);
  const sweep = new Sweep(viewer, work.seen);
  const marks = new Marks(work.state, update);
  const spoken = h("div.unseen", { "aria-live": "polite" });
  const pen = new Pen({
    viewer,
    marks,
    candidates: review.model.candidates,
    label: work.label,
    sizes: new Map(work.sizes),
    colourOf: (label) => classColour(label, labels),
    say: (text) => fill(spoken, text),
  });

  function chooseMode(mode) {
    viewer.stage.dataset.tool = pen.mode = mode;
    fill(hint, HINTS[mode]);
  }

  function chooseLabel(label) {
    if (!pen.sizes.has(label)) pen.sizes.set(label, pen.size);
    if (!labels.includes(label)) labels = [...labels, label];
    pen.label = label;
    update();
  }

  function pickSpecies(species) {
    marks.change(named(marks.state, species, naming.names));
    if (species && naming.isFirst) chooseLabel(species);
  }

  const palette = labelPalette({
    onChoose: chooseLabel,
    onNew: (typed) => chooseLabel(knownAs(typed, labels)),
  });
  const species = speciesPicker(review.model.species, naming.names, naming.recent, pickSpecies);
  const undo = iconButton("undo", "Undo", () => marks.undo());
  const redo = iconButton("redo", "Redo", () => marks.redo());
  const hint = h("small.muted");
  const firstMode = naming.isFirst ? "move" : "mark";
  const modes = segments("Tool", MODES, firstMode, chooseMode);
  const size = h("input", {
    type: "range",
    min: 2,
    max: Math.log2(Math.max(review.width, review.height) / 2),
    step: "any",
  });
  size.addEventListener("input", () => {
    const factor = 2 ** size.valueAsNumber / pen.side;
    pen.sizes.set(pen.label, { width: pen.size.width * factor, height: pen.size.height * factor });
    update();
  });
  const sizeNote = h("span");
  const tick = (onchange) => h("input", { type: "checkbox", checked: true, onchange });
  const suggests = tick(update);
  const shows = tick(update);
  const accept = h("button", { onclick: () => marks.add(...pen.suggestionsInView) });
  const looked = h("span.muted.looked");
  const scale = () => scaleFor(pen.side);
  const nextPart = h("button", { onclick: () => sweep.next(scale()) }, "Next part", icon("next"));

  const read = () => ({
    state: marks.state,
    labels,
    label: pen.label,
    sizes: [...pen.sizes],
    seen: sweep.seen,
  });
  /** The share that is still to be looked at. Naming a plant needs no search. */
  const unseen = () => (naming.isFirst ? 0 : 1 - sweep.share);

  function showSweep() {
    const count = pen.suggestionsInView.length;
    fill(accept, `Accept ${plural(count, "suggestion")}`).hidden = !count;
    fill(looked, `${percent(Math.floor(sweep.share * 100) / 100)} seen`).hidden = naming.isFirst;
    nextPart.hidden = !unseen();
    sweep.overview.hidden = naming.isFirst;
    sweep.paint();
    onChange(read(), unseen());
  }

  function update() {
    const { boxes } = marks.state;
    pen.showsMarks = shows.checked;
    pen.suggest(suggests.checked);
    palette.show(labels, pen.label, boxes);
    species.show(marks.state.species);
    undo.setAttribute("aria-disabled", !marks.canUndo);
    redo.setAttribute("aria-disabled", !marks.canRedo);
    size.value = Math.log2(pen.side);
    fill(
      sizeNote,
      `${number(pen.size.width)} × ${number(pen.size.height)} pixels. A box that you drag sets it too.`,
    );
    viewer.element.dataset.boxes = boxes.length;
    viewer.redraw();
    onChange(read(), unseen());
  }

  viewer.paint = (frame) => {
    pen.paint(frame);
    clearTimeout(lookTimer);
    lookTimer = setTimeout(() => signal.aborted || showSweep(sweep.look(scale())), LOOK_MILLISECONDS);
  };
  nextPart.addEventListener("click", showSweep);

  function onKey(event) {
    const key = event.key.toLowerCase();
    if (event.altKey || event.target.matches("input:not([type]), dialog *")) return;
    const commands = { z: () => (event.shiftKey ? marks.redo() : marks.undo()), y: () => marks.redo() };
    const plain = { n: () => nextPart.click(), h: () => shows.click() };
    const label = /^[1-9]$/.test(key) && labels[key - 1];
    const act =
      event.ctrlKey || event.metaKey ? commands[key] : label ? () => chooseLabel(label) : plain[key];
    if (!act) return;
    event.preventDefault();
    act();
  }
  addEventListener("keydown", onKey, { signal });

  chooseMode(firstMode);
  viewer.ready.then(() => showSweep(unseen() && !review.reviewed && sweep.next(scale())));
  update();
  const marking = h("div.stack.tight", h("h3", "What to mark"), palette.element, hint);
  const options = [
    h(
      "div",
      h("label.check", suggests, "Suggest weak finds, dashed"),
      accept,
      h("label.check", shows, "Show the marks"),
    ),
    field("Size of a tap’s mark", size, sizeNote),
  ];
  const element = h(
    "div.editor",
    h("div.row.tools", modes, undo, redo),
    viewer.element,
    // Beside the photo, where they hide no insect.
    viewer.zoomButtons,
    sweep.overview,
    h("div.row.steps", looked, nextPart, finish),
    h("section.card.stack.choices", naming.isFirst ? [species.element, naming.mates] : marking),
    h(
      "section.card.stack.options",
      naming.isFirst
        ? details("Correct the boxes", marking, options)
        : [options, details("Name the plant’s species", species.element)],
      details("Keys", photoFacts(KEYS)),
    ),
    spoken,
  );
  return { element, read, unseen };
}
