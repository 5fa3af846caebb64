// Where a survey's photos were taken. The server merges near ones, and parts them again as one zooms in.

import { get, hasEnded } from "../api.js";
import { fill, h } from "../dom.js";
import { plural } from "../format.js";
import { swatch } from "../ui/display.js";
import { empty, failure, loading } from "../ui/states.js";
import { openPhoto } from "./photo.js";
import { plotName } from "./words.js";

const MAX_ZOOM = 23;
const MAX_TILE_ZOOM = 19;
const CROWD = 250; // more dots than this would cover each other at full size
const KINDS = {
  exceeded: { colour: "#d92d20", text: "Plot needs action" },
  affected: { colour: "#f5b013", text: "Something found" },
  clear: { colour: "#2f8f5b", text: "Nothing found" },
  unknown: { colour: "#98a2a0", text: "Not examined" },
};

let leaflet;
function loadLeaflet() {
  const href = new URL("../../vendor/leaflet/leaflet.css", import.meta.url);
  const styled = (onload, onerror) =>
    document.head.prepend(h("link", { rel: "stylesheet", href, onload, onerror }));
  leaflet ??= Promise.all([import("../../vendor/leaflet/leaflet.js"), new Promise(styled)]);
  return leaflet;
}

function kindOf(point, survey) {
  if (point.exceeded) return KINDS.exceeded;
  if (point.affected) return KINDS.affected;
  return point.failed || survey.status !== "succeeded" ? KINDS.unknown : KINDS.clear;
}

/** Leaflet would read a string as HTML, so it gets an element. */
function label({ options: { point } }) {
  return h(
    "span",
    h("strong", point.plot === null ? "Several plots" : plotName(point.plot)),
    ` · ${plural(point.photos, "photo")}`,
  );
}

function bboxOf(bounds) {
  const whole = bounds.getEast() - bounds.getWest() >= 360;
  const wrap = (longitude) => L.Util.wrapNum(longitude, [-180, 180], true);
  const [west, east] = whole ? [-180, 180] : [bounds.getWest(), bounds.getEast()].map(wrap);
  return [west, bounds.getSouth(), east, bounds.getNorth()].map((value) => value.toFixed(7)).join(",");
}

export function surveyMap(view, signal) {
  const element = h("section.card.map-card", { "aria-label": "Map" }, loading());
  let map, markers, asking;
  signal.addEventListener("abort", () => {
    asking?.abort();
    map?.off("moveend", refresh);
  });

  function create([west, south, east, north], tiles) {
    const canvas = h("div.map");
    const keys = Object.values(KINDS).map(({ colour, text }) => h("span.class-name", swatch(colour), text));
    fill(
      element,
      canvas,
      h("div.chips", keys, tiles.url && tiles.attribution && h("span.muted", tiles.attribution)),
    );
    map = L.map(canvas, {
      attributionControl: false,
      maxZoom: MAX_ZOOM,
      preferCanvas: true,
      zoomSnap: 0.25,
      worldCopyJump: true,
    });
    if (tiles.url) L.tileLayer(tiles.url, { maxZoom: MAX_ZOOM, maxNativeZoom: MAX_TILE_ZOOM }).addTo(map);
    L.control.scale({ imperial: false }).addTo(map);
    map.fitBounds(
      [
        [south, west],
        [north, east],
      ],
      { padding: [36, 36], maxZoom: 20, animate: false },
    );
    markers = L.featureGroup().bindTooltip(label, { direction: "top" }).on("click", open).addTo(map);
    map.on("moveend", refresh);
  }

  function open({
    propagatedFrom: {
      options: { point },
    },
    latlng,
  }) {
    if (point.photos > 1 && map.getZoom() < MAX_ZOOM - 2) map.setView(latlng, map.getZoom() + 2);
    else openPhoto(view, [point.photo_id], 0);
  }

  function marker(point, dotScale) {
    const radius = 6 + Math.min(Math.log2(point.photos) / 2, 4);
    const fillColor = kindOf(point, view.survey).colour;
    return L.circleMarker([point.latitude, point.longitude], {
      point,
      radius: radius * dotScale,
      fillColor,
      color: "#fff",
      weight: 1.5 * dotScale,
      fillOpacity: 0.95,
    });
  }

  async function refresh() {
    asking?.abort();
    const { signal } = (asking = new AbortController());
    try {
      const query = { bbox: map && bboxOf(map.getBounds().pad(0.1)) };
      const { points, bounds } = await get(`${view.path}/map`, { query, signal });
      if (!map && !bounds) {
        const why = hasEnded(view.survey)
          ? "These photos hold no GPS position. A sheet can give them one."
          : "Photos with a GPS position will appear here.";
        return fill(element, empty("map", "Nothing to map", why));
      }
      if (!map) {
        const [tiles] = await Promise.all([get("map-tiles", { signal }), loadLeaflet()]);
        signal.throwIfAborted();
        create(bounds, tiles);
      }
      markers.clearLayers();
      const dotScale = points.length > CROWD ? 0.6 : 1;
      const urgency = (point) => point.exceeded * 2 + (point.affected > 0);
      for (const point of points.sort((a, b) => urgency(a) - urgency(b)))
        markers.addLayer(marker(point, dotScale));
      element.dataset.points = points.length;
    } catch (error) {
      if (!signal.aborted && !map) fill(element, failure(error, refresh));
    }
  }

  return { element, refresh };
}
