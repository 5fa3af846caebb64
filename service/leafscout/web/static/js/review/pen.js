// What taps, drags and keys do to the marks, and how the marks are painted. It is a viewer's `tool`.

import { words } from "../format.js";
import {
  boxBetween,
  centreOf,
  clamp,
  heightOf,
  holds,
  onScreen,
  paintBoxes,
  paintCaptions,
  widthOf,
} from "../viewer/boxes.js";
import { ARROWS } from "../viewer/viewer.js";
import { boxAround, markAt, marksIn, onPhoto, unclaimed } from "./marks.js";

const MOST_SUGGESTIONS = 200;
const CURSOR_STEP = 4; // screen pixels; ten times as many with Shift

export class Pen {
  mode = "mark"; // or "remove", or "move"
  showsMarks = true;
  suggestions = [];
  #band; // the box that is being dragged
  #cursor; // the keyboard's
  #corner; // of the box that the keyboard is drawing

  /** `sizes` maps a label to the size that a tap gives it. `say` tells a screen reader what was done. */
  constructor({ viewer, marks, candidates, label, sizes, colourOf, say }) {
    Object.assign(this, { viewer, marks, candidates, label, sizes, colourOf, say });
    viewer.tool = this;
    viewer.stage.addEventListener("keydown", (event) => this.#key(event));
  }

  get size() {
    return this.sizes.get(this.label);
  }

  get side() {
    return Math.max(this.size.width, this.size.height);
  }

  /** The model's weak candidates for the chosen label. */
  suggest(wanted) {
    const weak = this.candidates.filter(({ label }) => wanted && label === this.label);
    this.suggestions = unclaimed(weak.slice(0, MOST_SUGGESTIONS), this.marks.state.boxes);
  }

  get suggestionsInView() {
    return marksIn(this.suggestions, this.viewer.view);
  }

  tap(point, mode = this.mode) {
    const { marks, viewer, label } = this;
    if (
      mode === "move" ||
      !this.showsMarks ||
      !holds({ x1: 0, y1: 0, x2: viewer.width, y2: viewer.height }, point)
    )
      return;
    const hit = markAt(marks.state.boxes, point, viewer.scale, mode === "mark" && this.side);
    if (hit && (mode === "remove" || hit.label === label)) {
      marks.remove(hit);
      this.say(`Removed ${words(hit.label)}`);
    } else if (hit) {
      marks.relabel(hit, label);
      this.say(`Changed ${words(hit.label)} to ${words(label)}`);
    } else if (mode === "mark") {
      this.#mark(
        markAt(this.suggestions, point, viewer.scale, this.side)?.box ?? boxAround(point, this.size),
      );
    }
  }

  drags() {
    return this.mode !== "move" && this.showsMarks;
  }

  drag(from, to) {
    this.#band = boxBetween(from, to);
    this.viewer.redraw();
  }

  drop(from, to) {
    const area = boxBetween(from, to);
    if (this.mode === "remove") return this.marks.remove(...marksIn(this.marks.state.boxes, area));
    const box = onPhoto(area, this.viewer);
    // A sliver is a tap that slipped.
    if (!box || Math.min(widthOf(box), heightOf(box)) * this.viewer.scale < 3) return this.tap(from);
    this.sizes.set(this.label, { width: widthOf(box), height: heightOf(box) });
    this.#mark(box);
  }

  cancel() {
    this.#band = this.#cursor = this.#corner = null;
    this.viewer.redraw();
  }

  #mark(area) {
    const box = onPhoto(area, this.viewer);
    if (!box) return;
    this.marks.add({ label: this.label, box });
    this.say(`Marked ${words(this.label)}`);
  }

  #moveCursor(to) {
    const { viewer } = this;
    this.#cursor = { x: clamp(to.x, 0, viewer.width), y: clamp(to.y, 0, viewer.height) };
    if (!holds(viewer.view, this.#cursor)) viewer.lookAt(this.#cursor);
  }

  #toMark(step) {
    const { boxes } = this.marks.state;
    const here = boxes.indexOf(markAt(boxes, this.#cursor, this.viewer.scale));
    const mark = boxes.at(here < 0 ? 0 : (here + step) % boxes.length);
    if (!mark) return;
    this.#moveCursor(centreOf(mark.box));
    this.say(words(mark.label));
  }

  #box() {
    if (this.#corner) this.drop(this.#corner, this.#cursor);
    this.#corner = this.#corner ? null : this.#cursor;
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ((event.shiftKey ? 10 : 1) * CURSOR_STEP) / this.viewer.scale;
    const move = ([across, down]) =>
      this.#moveCursor({ x: this.#cursor.x + across * step, y: this.#cursor.y + down * step });
    const press = () => (this.#corner ? this.#box() : this.tap(this.#cursor));
    const erase = () => this.tap(this.#cursor, "remove");
    const actions = {
      ...Object.fromEntries(Object.entries(ARROWS).map(([key, direction]) => [key, () => move(direction)])),
      " ": press,
      Enter: press,
      Delete: erase,
      Backspace: erase,
      b: () => this.#box(),
      Escape: () => (this.#corner = null),
      ".": () => this.#toMark(1),
      ",": () => this.#toMark(-1),
    };
    if (!Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    const isShown = this.#cursor && holds(this.viewer.view, this.#cursor);
    if (!isShown) this.#cursor = this.viewer.centre;
    // After the mouse, a first press only brings the cross back: it marks nothing unseen.
    if (isShown || ![press, erase].includes(actions[event.key])) actions[event.key]();
    this.#band = this.#corner && boxBetween(this.#corner, this.#cursor);
    this.viewer.redraw();
  }

  paint(frame) {
    if (!this.showsMarks) return;
    const { boxes } = this.marks.state;
    paintBoxes(frame, this.suggestions, this.colourOf, { dashed: true });
    paintBoxes(frame, boxes, this.colourOf);
    paintCaptions(frame, boxes, this.colourOf, ({ label }) => label !== this.label && words(label));
    const bandColour = () => (this.mode === "remove" ? "#fff" : this.colourOf(this.label));
    if (this.#band) paintBoxes(frame, [{ box: this.#band }], bandColour, { dashed: true });
    if (this.#cursor) this.#paintCursor(frame);
  }

  #paintCursor(frame) {
    const { x1: x, y1: y } = onScreen(frame, boxBetween(this.#cursor, this.#cursor));
    const cross = new Path2D(`M${x - 16} ${y}h11m10 0h11M${x} ${y - 16}v11m0 10v11`);
    for (const [strokeStyle, lineWidth] of [
      ["#000", 4],
      ["#fff", 2],
    ])
      Object.assign(frame.context, { strokeStyle, lineWidth }).stroke(cross);
  }
}
