// A photo to pan and zoom by mouse, fingers or keyboard. Points and boxes are in the full-size photo's pixels.

import { h } from "../dom.js";
import { iconButton } from "../ui/forms.js";
import { centreOf, clamp, heightOf, widthOf } from "./boxes.js";
import { Pyramid } from "./pyramid.js";

const ZOOM_STEP = 1.6;
const MOST_SCREEN_PIXELS = 8; // for one pixel of the photo
const MOST_DENSITY = 2; // a phone's third pixel costs more than it shows
const TAP_SLACK = { mouse: 4, pen: 6, touch: 10 };
const KEYS = "The photo. Plus and minus zoom, arrows move, and 0 shows all of it.";

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Viewer {
  /** Paints over the photo, given the frame (see `boxes.js`). */
  paint = () => {};
  /** An editor's `{ tap(point), drags(), drag(from, to), drop(from, to), cancel() }`. Without one, a drag pans. */
  tool = null;

  #zoom = 1; // 1 shows the whole photo
  #screen = { width: 0, height: 0 };
  #pointers = new Map();
  #press; // of the only pointer that is down
  #frame;
  #canvas = h("canvas");

  constructor(bitmap, { width, height }, label = KEYS) {
    Object.assign(this, { width, height, centre: { x: width / 2, y: height / 2 } });
    this.picture = new Pyramid(bitmap, { width, height });
    this.stage = h("div.stage", { tabindex: 0, role: "application", "aria-label": label }, this.#canvas);
    this.zoomButtons = h(
      "div.zoom",
      iconButton("plus", "Zoom in", () => this.#zoomBy(ZOOM_STEP)),
      iconButton("minus", "Zoom out", () => this.#zoomBy(1 / ZOOM_STEP)),
      iconButton("fit", "Show the whole photo", () => this.#zoomBy(0)),
    );
    this.element = h("div.viewer", { style: { "--shape": width / height } }, this.stage, this.zoomButtons);
    this.#listen();
    /** Resolves once it has a size on the page. */
    this.ready = new Promise((resolve) =>
      new ResizeObserver(([{ contentRect }]) => {
        if (!contentRect.width) return;
        this.#screen = contentRect;
        this.#place();
        resolve();
      }).observe(this.stage),
    );
  }

  /** The scale that shows the whole photo. */
  get fit() {
    return Math.min(this.#screen.width / this.width, this.#screen.height / this.height);
  }

  get scale() {
    return this.fit * this.#zoom;
  }

  get view() {
    const { x, y } = this.centre;
    const [across, down] = [this.#screen.width / this.scale / 2, this.#screen.height / this.scale / 2];
    return { x1: x - across, y1: y - down, x2: x + across, y2: y + down };
  }

  lookAt(centre, scale = this.scale) {
    this.centre = centre;
    this.#zoom = scale / this.fit;
    this.#place();
  }

  /** A small object is shown with its surroundings, and a large one fills the screen. */
  zoomTo(box) {
    const filling = Math.min(this.#screen.width / widthOf(box), this.#screen.height / heightOf(box));
    this.lookAt(centreOf(box), clamp(3 * this.fit, filling / 2.5, filling / 1.05));
    this.element.scrollIntoView({ block: "nearest" });
  }

  redraw() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = null;
      if (this.fit) this.#draw();
    });
  }

  #draw() {
    const { view, scale } = this;
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    for (const side of ["width", "height"]) {
      const pixels = Math.round(this.#screen[side] * density);
      if (this.#canvas[side] !== pixels) this.#canvas[side] = pixels;
    }
    const context = this.#canvas.getContext("2d");
    context.reset();
    this.picture.draw(context, view.x1, view.y1, scale * density);
    context.scale(density, density);
    this.paint({ context, view, scale });
    this.stage.dataset.view = Object.values(view).join(" ");
  }

  #limited(zoom) {
    return clamp(zoom, 1, Math.max(MOST_SCREEN_PIXELS / this.fit, 4));
  }

  #pointAt({ x, y }) {
    const { left, top } = this.stage.getBoundingClientRect();
    return { x: this.view.x1 + (x - left) / this.scale, y: this.view.y1 + (y - top) / this.scale };
  }

  /** What lies under the screen point `at` stays there. */
  #zoomBy(factor, at) {
    const fixed = at ? this.#pointAt(at) : this.centre;
    const before = this.#zoom;
    this.#zoom = this.#limited(before * factor);
    const towards = (axis) => fixed[axis] + ((this.centre[axis] - fixed[axis]) * before) / this.#zoom;
    this.lookAt({ x: towards("x"), y: towards("y") });
  }

  #moveBy(across, down) {
    this.lookAt({ x: this.centre.x + across / this.scale, y: this.centre.y + down / this.scale });
  }

  #place() {
    this.#zoom = this.#limited(this.#zoom);
    const inside = (value, seen, size) => (seen >= size ? size / 2 : clamp(value, seen / 2, size - seen / 2));
    this.centre = {
      x: inside(this.centre.x, widthOf(this.view), this.width),
      y: inside(this.centre.y, heightOf(this.view), this.height),
    };
    this.stage.classList.toggle("zoomed", this.#zoom > 1.001);
    this.redraw();
  }

  #listen() {
    const on = (type, listener) => this.stage.addEventListener(type, listener, { passive: false });
    on("wheel", (event) => {
      if (this.#zoom === 1 && event.deltaY > 0) return; // the page scrolls on
      event.preventDefault();
      this.#zoomBy(Math.exp(-clamp(event.deltaY * (event.ctrlKey ? 5 : 1), -150, 150) / 400), event);
    });
    on("dblclick", (event) => this.tool || this.#zoomBy(ZOOM_STEP ** 2, event));
    on("contextmenu", (event) => this.tool && event.preventDefault());
    on("pointerdown", (event) => this.#down(event));
    on("pointermove", (event) => this.#move(event));
    on("pointerup", (event) => this.#up(event));
    on("pointercancel", (event) => this.#release(event));
    // On the parent, so that an editor's own keys come first.
    this.element.addEventListener("keydown", (event) => {
      const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 }[event.key];
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (factor !== undefined) this.#zoomBy(factor);
      else if (ARROWS[event.key] && this.#zoom > 1)
        this.#moveBy(...ARROWS[event.key].map((sign) => sign * 60));
      else return;
      event.preventDefault();
    });
  }

  #down(event) {
    if (event.button && !this.tool) return;
    this.stage.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, event);
    this.tool?.cancel();
    const usesTool = this.tool && this.#pointers.size === 1 && !event.button;
    this.#press = usesTool ? { event, from: this.#pointAt(event), moved: false } : null;
  }

  #move(now) {
    const before = this.#pointers.get(now.pointerId);
    if (!before) return;
    this.#pointers.set(now.pointerId, now);
    const press = this.#press;
    if (press) {
      press.moved ||= Math.hypot(now.x - press.event.x, now.y - press.event.y) > TAP_SLACK[now.pointerType];
      if (!press.moved) return;
      if (this.tool.drags()) return this.tool.drag(press.from, this.#pointAt(now));
    }
    const other = [...this.#pointers.values()].find((pointer) => pointer !== now);
    const share = other ? 0.5 : 1;
    this.#moveBy((before.x - now.x) * share, (before.y - now.y) * share);
    if (!other) return;
    const gap = (pointer) => Math.max(Math.hypot(pointer.x - other.x, pointer.y - other.y), 1);
    this.#zoomBy(gap(now) / gap(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  }

  #up(event) {
    const press = this.#press;
    this.#release(event);
    if (press && !press.moved) this.tool.tap(press.from);
    else if (press && this.tool.drags()) this.tool.drop(press.from, this.#pointAt(event));
  }

  #release(event) {
    this.#pointers.delete(event.pointerId);
    this.#press = null;
    this.tool?.cancel();
  }
}
