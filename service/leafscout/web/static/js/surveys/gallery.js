// A survey's photos, a page at a time. Its filters and page are in the address, so Back returns to them.

import { link, remember } from "../address.js";
import { get } from "../api.js";
import { h } from "../dom.js";
import { badge, pager } from "../ui/display.js";
import { select } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { empty, region } from "../ui/states.js";
import { speciesInBrief } from "../viewer/species.js";
import { thumbnail } from "./thumbnail.js";
import { amounts, plotName } from "./words.js";

export const PAGE_SIZE = 24;
const ORDERS = [
  ["findings", "Most found first"],
  ["upload", "As uploaded"],
];
const STATES = [
  ["", "All photos"],
  ["done", "Examined"],
  ["reviewed", "Reviewed"],
  ["failed", "Failed"],
  ["pending", "Not examined"],
];

/** What an address says about which photos are shown, and in which order. */
export const filtersIn = ({ plot, status, order, bbox, confidence }) => ({
  plot,
  status,
  order,
  bbox,
  confidence,
});

export function listPhotos(path, filters, { offset, limit, signal }) {
  const { status, order = "findings" } = filters;
  const state = status === "reviewed" && { status: null, reviewed: true };
  return get(`${path}/photos`, {
    query: { ...filters, ...state, order, detections: false, limit, offset },
    signal,
  });
}

function named(label, control) {
  control.setAttribute("aria-label", label);
  return control;
}

function outcome(photo) {
  if (photo.status !== "done")
    return h("span", photo.error ? badge("bad", "Failed") : badge("plain", "Not examined"));
  return [
    photo.species
      ? h("span", speciesInBrief(photo.species))
      : amounts(photo.counts, { atLeast: photo.truncated }),
    photo.counted_by === "person" && h("span", badge("good", "Reviewed")),
  ];
}

export function galleryTab(view, tabSignal) {
  const { path, query } = view;
  const photos = region(tabSignal);

  async function draw(signal) {
    const filters = filtersIn({ ...query, confidence: view.confidence });
    const offset = Number(query.offset) || 0;
    const page = await listPhotos(path, filters, { offset, limit: PAGE_SIZE, signal });
    if (!page.total) return empty("photo", "No such photos", "Try another filter.");
    const item = (photo, index) =>
      h(
        "a.button.thumbnail",
        { href: link(`${path}/photos/${photo.id}`, { ...filters, at: offset + index }) },
        thumbnail(view, photo, signal),
        h("span.file", photo.file),
        outcome(photo),
      );
    const turn = (to) => {
      filter({ offset: to });
      element.scrollIntoView();
    };
    return [h("div.gallery", page.items.map(item)), pager(page, turn)];
  }

  function filter(changes) {
    Object.assign(query, { offset: null, ...changes });
    remember({ offset: null, ...changes });
    photos.load(draw);
  }

  function only(name, label) {
    function onclick({ currentTarget }) {
      currentTarget.remove();
      filter({ [name]: null });
    }
    return (
      query[name] != null && h("button", { onclick, title: "Show the others too" }, label, icon("close"))
    );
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
      only("plot", `Only ${plotName(query.plot)}`),
      only("bbox", "Only this place"),
    ),
    photos.element,
  );
  photos.load(draw);
  return { element, refresh: (options) => photos.load(draw, options) };
}
