// Where a survey's photos were taken. The server merges near ones, and parts them again as one zooms in.

import { go, link } from "../address.js";
import { get, hasEnded } from "../api.js";
import { DOT_KINDS, dotMap } from "../ui/map.js";

const BOUNDS_MARGIN = 1e-7;

export const mapLink = (path, { latitude, longitude }) => link(path, { place: `${latitude},${longitude}` });

function kindOf(point, survey) {
  if (point.status !== "examined") return DOT_KINDS[point.status];
  if (point.affected) return DOT_KINDS.affected;
  return point.failed || survey.status !== "succeeded" ? DOT_KINDS.no_data : DOT_KINDS.clear;
}

/** A dot of one photo opens it, and a dot of several opens them all. */
function openDot({ path, confidence }, { photos, photo_id, bounds }) {
  if (photos === 1) return go(`${path}/photos/${photo_id}`, { confidence });
  const bbox = bounds
    .map((value, index) => (value + (index < 2 ? -1 : 1) * BOUNDS_MARGIN).toFixed(7))
    .join(",");
  go(path, { tab: "photos", bbox, confidence });
}

export const surveyMap = (view, tabSignal) =>
  dotMap(
    {
      query: view.query,
      find: (bbox, signal) => get(`${view.path}/map`, { query: { bbox }, signal }),
      kindOf: (point) => kindOf(point, view.survey),
      sizeOf: (point) => [point.photos, "photo"],
      open: (point) => openDot(view, point),
      whyEmpty: () =>
        hasEnded(view.survey)
          ? "These photos hold no GPS position. A sheet can give them one."
          : "Photos with a GPS position will appear here.",
    },
    tabSignal,
  );
