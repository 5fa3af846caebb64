// The part of the URL after "#" says what is shown, so every view can be bookmarked and shared.

import { withQuery } from "./api.js";

export const link = (path, query) => `#/${withQuery(path, query)}`;

export function currentAddress() {
  const [path, search] = location.hash.replace(/^#\/?/, "").split("?");
  return { path: path || "detect", query: Object.fromEntries(new URLSearchParams(search)) };
}

export function go(path, query) {
  location.hash = link(path, query);
}

/** Goes on without adding to the history, so that Back leaves a whole series of photos at once. */
export const replace = (path, query) => location.replace(link(path, query));

/** Notes a choice in the URL, without drawing the page again or adding to the history. */
export function remember(changes) {
  const { path, query } = currentAddress();
  history.replaceState(null, "", link(path, { ...query, ...changes }));
}

export const reload = () => dispatchEvent(new HashChangeEvent("hashchange"));
