// Choosing, dropping and saving files. A chosen file is `{ file, path }`, with its folders in `path`.

import { request } from "../api.js";
import { h } from "../dom.js";
import { action } from "./forms.js";
import { icon } from "./icons.js";
import { toast } from "./states.js";

export const PHOTO_TYPES = "image/*,.heic,.heif";
const KEEP_DOWNLOAD_SECONDS = 60;

export function fileButton(content, attributes, onFiles, selector = "label.button") {
  const input = h("input.unseen", { type: "file", ...attributes });
  input.addEventListener("change", () => {
    const files = [...input.files].map((file) => ({ file, path: file.webkitRelativePath || file.name }));
    input.value = "";
    if (files.length) onFiles(files);
  });
  return h(selector, input, content);
}

export function acceptDrops(element, onFiles) {
  element.addEventListener("dragover", () => element.classList.add("dropping"));
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", async ({ dataTransfer }) => {
    element.classList.remove("dropping");
    const items = [...dataTransfer.items].filter((item) => item.kind === "file");
    const read = (item, entry = item.webkitGetAsEntry()) =>
      entry?.isDirectory ? filesIn(entry) : { file: item.getAsFile(), path: item.getAsFile().name };
    try {
      const files = (await Promise.all(items.map((item) => read(item)))).flat();
      if (files.length) onFiles(files);
    } catch (error) {
      toast(`That folder cannot be read: ${error.message}`, "bad");
    }
  });
  return element;
}

async function filesIn(entry) {
  if (entry.isFile)
    return [{ file: await new Promise(entry.file.bind(entry)), path: entry.fullPath.slice(1) }];
  const reader = entry.createReader();
  const entries = [];
  // Each call gives at most a hundred.
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length;)
    entries.push(...batch);
  return (await Promise.all(entries.map(filesIn))).flat();
}

export const dropZone = (symbol, title, text, ...buttons) =>
  h(
    "div.state.drop",
    h("span.emblem", icon(symbol)),
    h("h2", title),
    h("p.muted", text),
    h("div.row", buttons),
  );

function save(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_SECONDS * 1000);
}

function nameOf(response) {
  const header = response.headers.get("Content-Disposition");
  const encoded = header.match(/filename\*=UTF-8''([^;]+)/i);
  return encoded ? decodeURIComponent(encoded[1]) : header.match(/"(.+)"/)[1];
}

/** A link cannot send the key, so the file is fetched first. */
export function downloadButton(label, path, { query, name, selector } = {}) {
  async function download() {
    const response = await request("GET", path, { query });
    save(await response.blob(), name ?? nameOf(response));
  }
  return action([icon("download"), label], download, selector);
}
