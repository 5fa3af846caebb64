// The marks on one photo, with undo. A mark is `{ label, box }`, and no state is ever changed in place.

import { UNKNOWN_LEAF } from "../surveys/words.js";
import {
  centreOf,
  clamp,
  covers,
  grown,
  heightOf,
  holds,
  overlap,
  sideOf,
  widthOf,
} from "../viewer/boxes.js";

const MOST_UNDOS = 500;
const REACH = 8; // screen pixels
const LARGE = 48; // screen pixels

const asMark = ({ label, box }) => ({ label, box });

export class Marks {
  #undos = [];
  #redos = [];

  /** `state` is `{ boxes, species }`. */
  constructor(state, onChange) {
    Object.assign(this, { state, onChange });
  }

  get canUndo() {
    return this.#undos.length > 0;
  }

  get canRedo() {
    return this.#redos.length > 0;
  }

  change(changes) {
    this.#undos = [...this.#undos.slice(-MOST_UNDOS), this.state];
    this.#redos = [];
    this.#become({ ...this.state, ...changes });
  }

  undo() {
    if (!this.canUndo) return;
    this.#redos.push(this.state);
    this.#become(this.#undos.pop());
  }

  redo() {
    if (!this.canRedo) return;
    this.#undos.push(this.state);
    this.#become(this.#redos.pop());
  }

  add(...marks) {
    this.change({ boxes: [...this.state.boxes, ...marks.map(asMark)] });
  }

  remove(...marks) {
    const gone = new Set(marks);
    if (gone.size) this.change({ boxes: this.state.boxes.filter((mark) => !gone.has(mark)) });
  }

  relabel(mark, label) {
    this.change({ boxes: this.state.boxes.map((one) => (one === mark ? { ...one, label } : one)) });
  }

  #become(state) {
    this.state = state;
    this.onChange();
  }
}

/** The part of `box` that lies on the photo, or null if that has no area. */
export function onPhoto({ x1, y1, x2, y2 }, { width, height }) {
  const within = (value, size) => Math.round(clamp(value, 0, size) * 100) / 100;
  const box = {
    x1: within(x1, width),
    y1: within(y1, height),
    x2: within(x2, width),
    y2: within(y2, height),
  };
  return Math.min(widthOf(box), heightOf(box)) >= 1 ? box : null;
}

/** Where work on a photo starts: its review, or else the model's result. */
export function savedState(review, { ofSpecies = false } = {}) {
  if (review.reviewed) return { boxes: review.boxes.map(asMark), species: review.species };
  const found = review.model.detections.map(({ label, box }) => ({ label, box: onPhoto(box, review) }));
  // Without an identifier, a model names a plant by its surest leaf.
  const guess = review.model.species ?? (ofSpecies ? found[0] : null);
  return { boxes: found.filter(({ box }) => box), species: guess?.label ?? null };
}

/** Boxes that are named after a species are the plant's leaves, so they take its new name. */
export function named(state, species, knownSpecies) {
  const leaves = new Set([...knownSpecies, state.species, UNKNOWN_LEAF]);
  const rename = (mark) => (species && leaves.has(mark.label) ? { ...mark, label: species } : mark);
  return { species, boxes: state.boxes.map(rename) };
}

export const boxAround = ({ x, y }, { width, height }) => ({
  x1: x - width / 2,
  y1: y - height / 2,
  x2: x + width / 2,
  y2: y + height / 2,
});

/**
 * The mark that a tap means. With the `side` of a new mark, there must be room to make one: beside an insect's
 * middle, as insects touch, and anywhere inside a far larger box, as they sit on leaves.
 */
export function markAt(marks, point, scale, side) {
  const reach = REACH / scale;
  const distanceTo = ({ box }) => Math.hypot(centreOf(box).x - point.x, centreOf(box).y - point.y);
  function isHit(mark) {
    const { box } = mark;
    if (!holds(grown(box, reach), point)) return false;
    if (!side) return true;
    if (sideOf(box) > 3 * side) return !holds(grown(box, -reach), point);
    return sideOf(box) * scale > LARGE && side * scale > 2 * LARGE
      ? holds(box, point)
      : distanceTo(mark) <= Math.max(0.4 * sideOf(box), 0.75 * reach);
  }
  const farness = (mark) => distanceTo(mark) + sideOf(mark.box) / 4;
  return marks.filter(isHit).sort((a, b) => farness(a) - farness(b))[0];
}

export const marksIn = (marks, area) => marks.filter(({ box }) => covers(grown(area, sideOf(box) / 2), box));

/** The candidates that no mark stands for yet. */
export function unclaimed(candidates, marks) {
  const isSame = (a, b) =>
    overlap(a, b) &&
    sideOf(a) < 3 * sideOf(b) &&
    sideOf(b) < 3 * sideOf(a) &&
    (holds(a, centreOf(b)) || holds(b, centreOf(a)));
  const kept = [];
  for (const candidate of candidates) {
    const claims = ({ box }) => isSame(box, candidate.box);
    if (!marks.some(claims) && !kept.some(claims)) kept.push(candidate);
  }
  return kept;
}
