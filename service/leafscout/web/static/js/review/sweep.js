// Stepping through a large photo at a zoom where its insects can be seen, and what has been looked at so far.

import { h } from "../dom.js";
import { clamp, covers, grown, heightOf, onScreen, widthOf } from "../viewer/boxes.js";
import { canvasOf } from "../viewer/pyramid.js";

const CELLS = 48; // along the longer side
const OVERVIEW_PIXELS = 240;
const EASY_SIDE = 24; // screen pixels at which a mark is easy to see and to tap
const LEAST_SIDE = 12;
const SLACK = 0.75; // a little less zoom than that still counts

/** The scale for objects whose marks are `side` pixels long. Only the very smallest are enlarged. */
export const scaleFor = (side) => Math.min(EASY_SIDE / side, clamp(LEAST_SIDE / side, 1, 2));

export class Sweep {
  #cells = [];

  /** `seen` is a text of 0s and 1s from an earlier visit. */
  constructor(viewer, seen = "") {
    const { width, height } = (this.viewer = viewer);
    const side = Math.max(width, height) / CELLS;
    for (let y1 = 0; y1 < height - 1; y1 += side) {
      for (let x1 = 0; x1 < width - 1; x1 += side) {
        const box = { x1, y1, x2: Math.min(x1 + side, width), y2: Math.min(y1 + side, height) };
        this.#cells.push({ box, seen: seen[this.#cells.length] === "1" });
      }
    }
    this.overviewScale = OVERVIEW_PIXELS / Math.max(width, height);
    const [across, down] = [width, height].map((size) => Math.ceil(size * this.overviewScale));
    this.canvas = canvasOf(across, down);
    const label = "The whole photo. What you have not looked at yet is dark.";
    this.overview = h(
      "div.overview",
      { role: "img", "aria-label": label, onclick: (event) => this.#jump(event) },
      this.canvas,
    );
  }

  get seen() {
    return this.#cells.map(({ seen }) => Number(seen)).join("");
  }

  get share() {
    return this.#cells.filter(({ seen }) => seen).length / this.#cells.length;
  }

  /** Counts what is on the screen as looked at, if it is shown at about `scale` or more. */
  look(scale) {
    if (this.viewer.scale < SLACK * scale) return;
    const view = grown(this.viewer.view, 1);
    for (const cell of this.#cells) cell.seen ||= covers(view, cell.box);
  }

  /** Shows the first part that has not been looked at, in reading order. */
  next(scale) {
    const { viewer } = this;
    this.look(scale);
    const cell = this.#cells.find(({ seen }) => !seen);
    if (!cell) return viewer.lookAt(viewer.centre, 0);
    viewer.lookAt(viewer.centre, scale);
    const [across, down] = [widthOf(viewer.view), heightOf(viewer.view)];
    // The margin shows an insect whole where the last part cut it.
    const margin = Math.min(
      EASY_SIDE / viewer.scale,
      Math.max(Math.min(across, down) - widthOf(cell.box), 0) / 2,
    );
    viewer.lookAt({ x: cell.box.x1 - margin + across / 2, y: cell.box.y1 - margin + down / 2 });
    this.look(scale);
    cell.seen = true;
  }

  paint() {
    const context = this.canvas.getContext("2d");
    const frame = { view: { x1: 0, y1: 0 }, scale: this.overviewScale };
    const rectangle = (box) => {
      const [x1, y1, x2, y2] = Object.values(onScreen(frame, box)).map(Math.round);
      return [x1, y1, x2 - x1, y2 - y1];
    };
    this.viewer.picture.draw(context, 0, 0, this.overviewScale);
    Object.assign(context, { fillStyle: "#101612b3", strokeStyle: "#fff", lineWidth: 3 });
    for (const { box, seen } of this.#cells) if (!seen) context.fillRect(...rectangle(box));
    context.strokeRect(...rectangle(this.viewer.view));
  }

  #jump({ offsetX, offsetY }) {
    const { viewer, overview } = this;
    viewer.lookAt({
      x: (offsetX / overview.clientWidth) * viewer.width,
      y: (offsetY / overview.clientHeight) * viewer.height,
    });
  }
}
