// A photo with boxes, to pan and zoom by mouse, fingers or keyboard. Boxes are in the full-size photo's pixels.

import { fill, h, svg } from "../dom.js";
import { percent, words } from "../format.js";
import { iconButton } from "../ui/forms.js";

const ZOOM_STEP = 1.6;
const MOST_SCREEN_PIXELS = 8; // for one pixel of the photo
const MOST_CAPTIONS = 30;
const CAPTION_PIXELS = 13;
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Viewer {
  #zoom = 1; // 1 shows the whole photo
  #detections = [];
  #pointers = new Map();
  #picture = h("div.picture");
  #boxes = svg("g");
  #captions = svg("g");
  #overlay = svg("svg.overlay", { "aria-hidden": "true" }, this.#boxes, this.#captions);

  constructor({ width, height }, colourOf) {
    Object.assign(this, { width, height, colourOf, centre: [width / 2, height / 2] });
    const label = "The photo. Plus and minus zoom, arrows move, and 0 shows all of it.";
    this.stage = h(
      "div.stage",
      { tabindex: 0, role: "group", "aria-label": label },
      this.#picture,
      this.#overlay,
    );
    const tools = h(
      "div.zoom",
      iconButton("plus", "Zoom in", () => this.#zoomBy(ZOOM_STEP)),
      iconButton("minus", "Zoom out", () => this.#zoomBy(1 / ZOOM_STEP)),
      iconButton("fit", "Show the whole photo", () => this.#zoomBy(0)),
    );
    this.element = h("div.viewer", { style: { "--shape": width / height } }, this.stage, tools);
    this.#listen();
    new ResizeObserver(() => this.#place()).observe(this.stage);
  }

  showImage(image) {
    Object.assign(image, { alt: "", draggable: false });
    fill(this.#picture, image);
  }

  showBoxes(detections) {
    this.#detections = detections;
    const outline = ({ label, box }) =>
      svg("rect", {
        x: box.x1,
        y: box.y1,
        width: box.x2 - box.x1,
        height: box.y2 - box.y1,
        stroke: this.colourOf(label),
      });
    const edges = detections.map(({ box }) => `M${box.x1} ${box.y1}H${box.x2}V${box.y2}H${box.x1}Z`);
    fill(this.#boxes, svg("path", { d: edges.join("") }), detections.map(outline).reverse());
    this.#place();
  }

  zoomTo({ x1, y1, x2, y2 }) {
    const { clientWidth, clientHeight } = this.stage;
    this.centre = [(x1 + x2) / 2, (y1 + y2) / 2];
    this.#zoom = Math.min(clientWidth / (x2 - x1), clientHeight / (y2 - y1)) / 2.5 / this.#fit;
    this.#place();
    this.element.scrollIntoView({ block: "nearest" });
  }

  get #fit() {
    return Math.min(this.stage.clientWidth / this.width, this.stage.clientHeight / this.height);
  }

  get #scale() {
    return this.#fit * this.#zoom;
  }

  #limited(zoom) {
    return clamp(zoom, 1, Math.max(MOST_SCREEN_PIXELS / this.#fit, 4));
  }

  /** What lies under the screen point `at` stays there. */
  #zoomBy(factor, at) {
    const before = this.#scale;
    this.#zoom = this.#limited(this.#zoom * factor);
    if (at) {
      const { left, top, width, height } = this.stage.getBoundingClientRect();
      const offsets = [at.x - left - width / 2, at.y - top - height / 2];
      this.centre = this.centre.map((value, axis) => value + offsets[axis] * (1 / before - 1 / this.#scale));
    }
    this.#place();
  }

  #moveBy(...pixels) {
    this.centre = this.centre.map((value, axis) => value - pixels[axis] / this.#scale);
    this.#place();
  }

  #place() {
    if (!this.#fit) return;
    this.#zoom = this.#limited(this.#zoom);
    const scale = this.#scale;
    const seen = [this.stage.clientWidth / scale, this.stage.clientHeight / scale];
    this.centre = [this.width, this.height].map((size, axis) =>
      seen[axis] >= size ? size / 2 : clamp(this.centre[axis], seen[axis] / 2, size - seen[axis] / 2),
    );
    const [left, top] = this.centre.map((value, axis) => value - seen[axis] / 2);
    Object.assign(this.#picture.style, {
      width: `${this.width * scale}px`,
      height: `${this.height * scale}px`,
      transform: `translate(${-left * scale}px, ${-top * scale}px)`,
    });
    this.#overlay.setAttribute("viewBox", [left, top, ...seen].join(" "));
    this.stage.classList.toggle("zoomed", this.#zoom > 1);
    this.#caption(left, top, left + seen[0], top + seen[1]);
  }

  /** In a crowd, captions would hide what they name. They appear as one zooms in, and never overlap. */
  #caption(left, top, right, bottom) {
    const size = CAPTION_PIXELS / this.#scale;
    const inView = this.#detections.filter(
      ({ box }) => box.x2 > left && box.x1 < right && box.y2 > top && box.y1 < bottom,
    );
    const placed = [];
    const caption = ({ label, confidence, box }) => {
      const text = `${words(label)} ${percent(confidence)}`;
      const width = text.length * size * 0.64;
      const x = Math.max(Math.min(box.x1, right - width), left + size / 4);
      const y = Math.max(box.y1 - size * 0.45, top + size * 1.2);
      if (
        placed.some(
          (other) => Math.abs(other.y - y) < size && other.x < x + width && x < other.x + other.width,
        )
      )
        return null;
      placed.push({ x, y, width });
      return svg(
        "text",
        { x, y, fill: this.colourOf(label), "font-size": size, "stroke-width": size / 3.5 },
        text,
      );
    };
    fill(this.#captions, inView.length <= MOST_CAPTIONS && inView.map(caption));
  }

  #listen() {
    const on = (type, listener) => this.stage.addEventListener(type, listener, { passive: false });
    on("wheel", (event) => {
      if (this.#zoom === 1 && event.deltaY > 0) return; // the page scrolls on
      event.preventDefault();
      this.#zoomBy(Math.exp(-clamp(event.deltaY * (event.ctrlKey ? 5 : 1), -150, 150) / 400), event);
    });
    on("dblclick", (event) => this.#zoomBy(ZOOM_STEP ** 2, event));
    on("pointerdown", (event) => {
      if (event.button) return;
      this.stage.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, event);
    });
    on("lostpointercapture", (event) => this.#pointers.delete(event.pointerId));
    on("pointermove", (event) => this.#drag(event));
    on("keydown", (event) => {
      const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 }[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (factor !== undefined) this.#zoomBy(factor);
      else if (ARROWS[event.key] && this.#zoom > 1)
        this.#moveBy(...ARROWS[event.key].map((sign) => sign * 60));
      else return;
      event.preventDefault();
    });
  }

  #drag(now) {
    const before = this.#pointers.get(now.pointerId);
    if (!before) return;
    this.#pointers.set(now.pointerId, now);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== now);
    const share = other ? 0.5 : 1;
    this.#moveBy((now.x - before.x) * share, (now.y - before.y) * share);
    if (!other) return;
    const gap = (pointer) => Math.max(Math.hypot(pointer.x - other.x, pointer.y - other.y), 1);
    this.#zoomBy(gap(now) / gap(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  }
}
