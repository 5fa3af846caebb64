// A heatmap: the photo in dim grey, with each class glowing in its colour where the model sees it.

import { onScreen } from "./boxes.js";
import { canvasOf } from "./pyramid.js";

/** `mask` covers the photo, and its opacity is the confidence. */
export function glowOf(mask, colour) {
  const glow = canvasOf(mask.width, mask.height);
  const context = glow.getContext("2d");
  // Twice, so that a weak glow still shows.
  context.drawImage(mask, 0, 0);
  context.drawImage(mask, 0, 0);
  Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: colour });
  context.fillRect(0, 0, glow.width, glow.height);
  return glow;
}

export function paintHeat(frame, { width, height }, glows) {
  const { context, scale } = frame;
  const { x1, y1 } = onScreen(frame, { x1: 0, y1: 0, x2: width, y2: height });
  const whole = [x1, y1, width * scale, height * scale];
  Object.assign(context, { globalCompositeOperation: "saturation", fillStyle: "#000" });
  context.fillRect(...whole);
  Object.assign(context, { globalCompositeOperation: "source-over", fillStyle: "#0006" });
  context.fillRect(...whole);
  for (const glow of glows) context.drawImage(glow, ...whole);
}
