// A photo's small picture, which loads as it scrolls into view.

import { picture } from "../api.js";
import { fill, h } from "../dom.js";
import { icon } from "../ui/icons.js";

function canvasShowing(bitmap) {
  const canvas = h("canvas", { width: bitmap.width, height: bitmap.height });
  canvas.getContext("bitmaprenderer").transferFromImageBitmap(bitmap);
  return canvas;
}

export function thumbnail({ path, confidence }, photo, signal) {
  const frame = h("span.frame", icon(photo.error ? "alert" : "photo"));
  if (photo.error) return frame;
  const query = { format: "thumbnail", confidence, revision: photo.revision };
  const load = () => picture(`${path}/photos/${photo.id}/picture`, { query, signal });
  const watcher = new IntersectionObserver(
    async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      fill(frame, await load().then(canvasShowing, () => icon("alert")));
    },
    { rootMargin: "200px" },
  );
  watcher.observe(frame);
  signal.addEventListener("abort", () => watcher.disconnect());
  return frame;
}
