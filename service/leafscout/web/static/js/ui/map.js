// A map of dots, coloured by their plots' status.

import { remember } from "../address.js";
import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { plural } from "../format.js";
import { plotName } from "../surveys/words.js";
import { overlap } from "../viewer/boxes.js";
import { swatch } from "./display.js";
import { empty, failure, loading } from "./states.js";

const MAX_ZOOM = 23;
const MAX_TILE_ZOOM = 19;
const PLACE_ZOOM = 20;
const CROWD = 250; // more dots than this would cover each other at full size, and take too long to Tab through
// The most urgent first.
export const DOT_KINDS = {
  exceeded: { colour: "#d92d20", text: "Needs action" },
  incomplete: { colour: "#7a5af8", text: "Incomplete" },
  no_data: { colour: "#98a2a0", text: "Not examined" },
  not_visited: { colour: "#475467", text: "Not visited" },
  unchecked: { colour: "#2e90fa", text: "Unchecked" },
  affected: { colour: "#f5b013", text: "Something found" },
  below_threshold: { colour: "#2f8f5b", text: "Below threshold" },
  examined: { colour: "#2f8f5b", text: "Examined" },
  clear: { colour: "#2f8f5b", text: "Nothing found" },
};

let leaflet;
function loadLeaflet() {
  const href = new URL("../../vendor/leaflet/leaflet.css", import.meta.url);
  const styled = (onload, onerror) =>
    document.head.prepend(h("link", { rel: "stylesheet", href, onload, onerror }));
  leaflet ??= Promise.all([import("../../vendor/leaflet/leaflet.js"), new Promise(styled)]);
  return leaflet;
}

const urgencyOf = (kind) => -Object.values(DOT_KINDS).indexOf(kind);
const titleOf = (point) => (point.plot === null ? "Several plots" : plotName(point.plot));
const numbersIn = (text) => text?.split(",").map(Number).filter(Number.isFinite) ?? [];

function bboxOf(bounds) {
  const whole = bounds.getEast() - bounds.getWest() >= 360;
  const wrap = (longitude) => L.Util.wrapNum(longitude, [-180, 180], true);
  const [west, east] = whole ? [-180, 180] : [bounds.getWest(), bounds.getEast()].map(wrap);
  return [west, bounds.getSouth(), east, bounds.getNorth()].map((value) => value.toFixed(7)).join(",");
}

/** Leaflet would read a string as HTML, so tooltips and labels get elements. */
function addDot(layers, source, { point, kind }, isCrowded) {
  const scale = isCrowded ? 0.6 : 1;
  const [size, noun] = source.sizeOf(point);
  const facts = `${plural(size, noun)} · ${kind.text}`;
  const dot = L.circleMarker([point.latitude, point.longitude], {
    radius: (7 + Math.min(Math.log2(size) / 2, 4)) * scale,
    fillColor: kind.colour,
    color: "#fff",
    weight: 1.5 * scale,
    fillOpacity: 0.95,
  });
  dot.bindTooltip(() => h("span", h("strong", titleOf(point)), ` · ${facts}`), { direction: "top" });
  dot.on("click", () => source.open(point)).addTo(layers);
  const element = dot.getElement();
  const attributes = {
    role: "link",
    tabindex: isCrowded ? -1 : 0,
    "aria-label": `${titleOf(point)} · ${facts}`,
  };
  for (const attribute of Object.entries(attributes)) element.setAttribute(...attribute);
  element.addEventListener("keydown", ({ key }) => key === "Enter" && source.open(point));
}

/** Each plot's name beside one of its dots, where it covers no dot and no other name. */
function addNames(map, layers, dots) {
  const spots = dots.map(({ point }) => map.latLngToContainerPoint([point.latitude, point.longitude]));
  const taken = spots.map(({ x, y }) => ({ x1: x - 6, y1: y - 6, x2: x + 6, y2: y + 6 }));
  const named = new Set([null, ""]);
  dots.forEach(({ point: { plot, latitude, longitude } }, index) => {
    if (named.has(plot)) return;
    const { x, y } = spots[index];
    const width = Math.min(plot.length * 6.5 + 8, 130);
    const sides = [x + 11, x - 11 - width].map((x1) => ({ x1, y1: y - 9, x2: x1 + width, y2: y + 9 }));
    const free = sides.find(
      (one) => one.x1 > 0 && one.x2 < map.getSize().x && !taken.some((other) => overlap(one, other)),
    );
    if (!free) return;
    named.add(plot);
    taken.push(free);
    const icon = L.divIcon({
      html: h("span", plot),
      className: "plot-label",
      iconSize: [width, 18],
      iconAnchor: [x - free.x1, 9],
    });
    L.marker([latitude, longitude], { icon, interactive: false, keyboard: false }).addTo(layers);
  });
}

/**
 * The `source` has `find(bbox, signal)`, which gives `{ points, bounds, plots_without_location }`; a point's
 * `kindOf`, `sizeOf` and `open`; `whyEmpty()`; and the address's `query`.
 */
export function dotMap(source, signal) {
  const element = h("section.card.map-card", { "aria-label": "Map" }, loading());
  const legend = h("div.chips");
  let map, layers, ring, attribution, asking, drawn, isFitting;
  let follows = true; // until a person moves it, it keeps every dot in view
  signal.addEventListener("abort", () => {
    asking?.abort();
    map?.off("moveend");
  });

  function create(tiles) {
    const canvas = h("div.map");
    fill(element, canvas, legend);
    attribution = tiles.url && tiles.attribution;
    map = L.map(canvas, {
      attributionControl: false,
      maxZoom: MAX_ZOOM,
      zoomSnap: 0.25,
      worldCopyJump: true,
    });
    if (tiles.url) L.tileLayer(tiles.url, { maxZoom: MAX_ZOOM, maxNativeZoom: MAX_TILE_ZOOM }).addTo(map);
    L.control.scale({ imperial: false }).addTo(map);
    layers = L.layerGroup().addTo(map);
    map.on("movestart", () => (follows &&= isFitting));
    map.on("moveend", () => {
      if (isFitting) return;
      const { lat, lng } = map.getCenter();
      if (!follows) remember({ map: [lat.toFixed(7), lng.toFixed(7), map.getZoom()].join(","), place: null });
      refresh();
    });
  }

  function fit([west, south, east, north]) {
    isFitting = true;
    map.fitBounds(L.latLngBounds([south, west], [north, east]), {
      padding: [36, 36],
      maxZoom: PLACE_ZOOM,
      animate: false,
    });
    isFitting = false;
  }

  function show({ latitude, longitude }) {
    if (!map) return;
    map.setView([latitude, longitude], Math.max(map.getZoom(), PLACE_ZOOM), { animate: false });
    ring?.remove();
    ring = L.circleMarker([latitude, longitude], {
      radius: 20,
      fill: false,
      interactive: false,
      className: "ring",
    }).addTo(map);
    element.scrollIntoView({ block: "nearest" });
  }

  function goWhereTheAddressSays() {
    const [place, centre] = [source.query.place, source.query.map].map(numbersIn);
    if (place.length === 2) show({ latitude: place[0], longitude: place[1] });
    else if (centre.length === 3) map.setView(centre.slice(0, 2), centre[2], { animate: false });
  }

  function draw({ points, plots_without_location: unplaced }) {
    const dots = points.map((point) => ({ point, kind: source.kindOf(point) }));
    dots.sort((a, b) => urgencyOf(a.kind) - urgencyOf(b.kind));
    const kinds = [...new Set(dots.map(({ kind }) => kind))].reverse();
    fill(
      legend,
      kinds.map(({ colour, text }) => h("span.class-name", swatch(colour), text)),
      unplaced > 0 &&
        h(
          "span.muted",
          `${plural(unplaced, "plot has", "plots have")} no place, and ${unplaced === 1 ? "is" : "are"} not shown.`,
        ),
      attribution && h("span.muted", attribution),
    );
    element.dataset.points = points.length;
    // Drawing the same dots again would throw the keyboard's focus off them.
    const signature = JSON.stringify([dots, map.getZoom()]);
    if (signature === drawn) return;
    drawn = signature;
    layers.clearLayers();
    for (const dot of dots) addDot(layers, source, dot, dots.length > CROWD);
    if (dots.length <= CROWD) addNames(map, layers, dots.reverse());
  }

  async function refresh() {
    asking?.abort();
    const { signal } = (asking = new AbortController());
    try {
      const found = await source.find(follows ? null : bboxOf(map.getBounds().pad(0.1)), signal);
      if (!map && !found.bounds) return fill(element, empty("map", "Nothing to map", source.whyEmpty()));
      const isNew = !map;
      if (isNew) {
        const [tiles] = await Promise.all([get("map-tiles", { signal }), loadLeaflet()]);
        signal.throwIfAborted();
        create(tiles);
      }
      if (follows && found.bounds) fit(found.bounds);
      draw(found);
      if (isNew) goWhereTheAddressSays();
    } catch (error) {
      if (error instanceof TypeError) reportError(error);
      if (!signal.aborted && !map) fill(element, failure(error, refresh));
    }
  }

  return { element, refresh, show };
}
