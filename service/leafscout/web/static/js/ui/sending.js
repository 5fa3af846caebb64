// An upload as a person sees it.

import { fill, h } from "../dom.js";
import { bytes } from "../format.js";
import { progress } from "./display.js";
import { field, select } from "./forms.js";

const ZIP_ENCODINGS = [
  ["", "Choose one"],
  ["cp850", "Western European"],
  ["cp852", "Central European"],
  ["cp866", "Russian or Ukrainian"],
  ["cp737", "Greek"],
  ["cp857", "Turkish"],
  ["gbk", "Simplified Chinese"],
  ["big5", "Traditional Chinese"],
  ["cp932", "Japanese"],
  ["cp949", "Korean"],
];

/** A bar with a Cancel button. Signing out cancels too. */
export function uploadBar(label) {
  const stop = new AbortController();
  const bar = h("div", progress(label));
  const cancel = h("button", { type: "button", onclick: () => stop.abort() }, "Cancel the upload");
  addEventListener("sessionchange", () => stop.abort(), { once: true });
  return {
    element: h("div.stack.tight", bar, h("div.row", cancel)),
    signal: stop.signal,
    show: (sent, size) => fill(bar, progress(label, sent / size || 0, `${bytes(sent)} of ${bytes(size)}`)),
  };
}

export const asksZipEncoding = (error) => Boolean(error.detail?.includes("zip_encoding"));

export const ZIP_ENCODING_PROBLEM =
  "The zip does not say which alphabet its file names are in. Choose the language of the computer that made it.";

export function zipEncodingField(onChange) {
  const choice = select(ZIP_ENCODINGS, "", onChange);
  return { choice, element: field("Language of the zip’s file names", choice) };
}

/** Asks before the tab is closed, until `work` has ended. */
export async function keepingTabOpen(work) {
  const ask = (event) => event.preventDefault();
  addEventListener("beforeunload", ask);
  try {
    return await work();
  } finally {
    removeEventListener("beforeunload", ask);
  }
}
