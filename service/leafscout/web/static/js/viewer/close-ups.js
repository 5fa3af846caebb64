// A strip of what was found, enlarged. Each one zooms the viewer to its object.

import { h, refill } from "../dom.js";
import { number, percent, words } from "../format.js";
import { centreOf, clamp, sideOf } from "./boxes.js";
import { canvasOf } from "./pyramid.js";

const AT_A_TIME = 24;
const PIXELS = 160;

export function closeUps(viewer, colourOf, { scored }) {
  const element = h("div.close-ups", { role: "group", "aria-label": "Close-ups" });
  const made = new Map();
  let most = AT_A_TIME;

  function closeUp({ label, confidence, box }) {
    const { width, height } = viewer;
    const side = Math.min(sideOf(box) * 1.2, width, height);
    const { x, y } = centreOf(box);
    const corner = [clamp(x - side / 2, 0, width - side), clamp(y - side / 2, 0, height - side)];
    const canvas = canvasOf(PIXELS, PIXELS);
    viewer.picture.draw(canvas.getContext("2d"), ...corner, PIXELS / side);
    const title = `Zoom to ${words(label)}${scored ? `, ${percent(confidence)}` : ""}`;
    const style = { "--colour": colourOf(label) };
    const attributes = { title, "aria-label": title, style, onclick: () => viewer.zoomTo(box) };
    return h("button", attributes, canvas, scored && h("span", percent(confidence)));
  }

  function show(detections) {
    const first = detections.slice(0, most);
    for (const detection of first) if (!made.has(detection)) made.set(detection, closeUp(detection));
    const rest = detections.length - first.length;
    function showMore() {
      most += AT_A_TIME;
      show(detections);
      element.children[first.length].focus();
    }
    refill(
      element,
      first.map((detection) => made.get(detection)),
      rest > 0 && h("button.more", { onclick: showMore }, `${number(rest)} more`),
    );
  }

  return { element, show };
}
