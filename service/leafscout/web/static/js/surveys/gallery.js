// A survey's photos, a page at a time. Thumbnails load as they scroll into view.

import { remember } from "../address.js";
import { get, picture } from "../api.js";
import { fill, h } from "../dom.js";
import { badge, pager } from "../ui/display.js";
import { select } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { empty, region } from "../ui/states.js";
import { openPhoto } from "./photo.js";
import { amounts, plotName } from "./words.js";

const PAGE_SIZE = 24;
const ORDERS = [
  ["findings", "Most found first"],
  ["upload", "As uploaded"],
];
const STATES = [
  ["", "All photos"],
  ["done", "Examined"],
  ["failed", "Failed"],
  ["pending", "Not examined"],
];

function thumbnail(view, photo, signal) {
  const frame = h("span.frame", icon(photo.error ? "alert" : "photo"));
  if (photo.error) return frame;
  const query = { format: "thumbnail", confidence: view.confidence };
  const watcher = new IntersectionObserver(
    async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      const image = await picture("GET", `${view.path}/photos/${photo.id}/picture`, { query, signal }).catch(
        () => null,
      );
      fill(frame, image ? Object.assign(image, { alt: "" }) : icon("alert"));
    },
    { rootMargin: "200px" },
  );
  watcher.observe(frame);
  signal.addEventListener("abort", () => watcher.disconnect());
  return frame;
}

function named(label, control) {
  control.setAttribute("aria-label", label);
  return control;
}

function outcome(photo) {
  if (photo.status === "done") return amounts(photo.counts, { atLeast: photo.truncated });
  return h("span", photo.error ? badge("bad", "Failed") : badge("plain", "Not examined"));
}

export function galleryTab(view, tabSignal) {
  const { query } = view;
  const photos = region(tabSignal);
  let offset = 0;

  async function draw(signal) {
    const filters = { plot: query.plot, status: query.status, order: query.order ?? "findings" };
    const page = await get(`${view.path}/photos`, {
      query: { ...filters, confidence: view.confidence, limit: PAGE_SIZE, offset },
      signal,
    });
    if (!page.total) return empty("photo", "No such photos", "Try another filter.");
    const ids = page.items.map((photo) => photo.id);
    const item = (photo, index) =>
      h(
        "button.thumbnail",
        { onclick: () => openPhoto(view, ids, index) },
        thumbnail(view, photo, signal),
        h("span.file", photo.file),
        outcome(photo),
      );
    const turn = (to) => {
      offset = to;
      photos.load(draw);
      element.scrollIntoView();
    };
    return [h("div.gallery", page.items.map(item)), pager(page, turn)];
  }

  function filter(changes) {
    remember(changes);
    Object.assign(query, changes);
    offset = 0;
    photos.load(draw);
  }

  function showAllPlots({ currentTarget }) {
    currentTarget.remove();
    filter({ plot: null });
  }

  const element = h(
    "div.stack",
    h(
      "div.row.halves",
      named(
        "Show",
        select(STATES, query.status, (status) => filter({ status: status || null })),
      ),
      named(
        "Order",
        select(ORDERS, query.order, (order) => filter({ order })),
      ),
      query.plot != null &&
        h(
          "button",
          { onclick: showAllPlots, title: "Show all plots" },
          `Only ${plotName(query.plot)}`,
          icon("close"),
        ),
    ),
    photos.element,
  );
  photos.load(draw);
  return { element, refresh: (options) => photos.load(draw, options) };
}
