// Detect: one photo in, boxes and counts out.

import { remember } from "../address.js";
import { decodeImage, get, picture, post } from "../api.js";
import { fill, h } from "../dom.js";
import { moment, number, reference } from "../format.js";
import { modelCard } from "../models/card.js";
import { modelChoice, noModels, usableModels } from "../models/choice.js";
import { heading } from "../ui/display.js";
import { PHOTO_TYPES, acceptDrops, dropZone, fileButton } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { loading, region, toast } from "../ui/states.js";
import { coordinates, inspector, photoFacts } from "./inspector.js";

const LOWEST_CONFIDENCE = 0.05;
const JPEG_START = 0xffd8;
const MOST_BROWSER_PIXELS = 52e6;

let photo; // kept while other pages are visited
addEventListener("sessionchange", () => (photo = null));

/** Browsers turn JPEGs upright as the server does. Other formats, such as HEIC, are rendered by the server. */
async function uprightImage(file, { width, height }, render) {
  const isJpeg = new DataView(await file.slice(0, 2).arrayBuffer()).getUint16(0) === JPEG_START;
  const own = isJpeg && width * height <= MOST_BROWSER_PIXELS && (await decodeImage(file).catch(() => null));
  return own && own.naturalWidth === width && own.naturalHeight === height
    ? own
    : render({ format: "plain" });
}

async function examine(file, model, signal) {
  const path = `models/${reference(model)}/detect`;
  const min = Math.min(LOWEST_CONFIDENCE, model.confidence);
  const body = new FormData();
  body.append("image", file);
  const render = (query) => picture("POST", path, { query, body, signal });
  const result = await post(path, { query: { confidence: min }, body, signal }).catch((error) => {
    if (error.status) error.message = error.message.replace("The file in 'image'", () => file.name);
    throw error;
  });
  const { width, height, taken_at, location } = result.image;
  return inspector({
    image: await uprightImage(file, result.image, render),
    found: { ...result, width, height },
    reading: {
      classes: model.classes,
      notes: model.card.class_notes,
      confidence: model.confidence,
      usual: model.confidence,
      min,
    },
    heatmap: (classes) => render({ format: "heatmap", classes }),
    aside: photoFacts([
      ["File", file.name],
      ["Size", `${width} × ${height}`],
      ["Taken", taken_at && moment(taken_at)],
      ["Place", coordinates(location)],
      ["Examined", `by ${reference(model)} in ${number(result.timing_ms.total)} ms`],
    ]),
  });
}

export default async function detectPage({ query, signal }) {
  const models = await usableModels(signal);
  if (!models.length && !query.model) return noModels();
  const choice = modelChoice(models, query.model, (name) => {
    remember({ model: name });
    showModel();
    showPhoto();
  });
  const result = region(signal);
  const about = region(signal, "section.card");
  const again = h("div.row.halves");
  const readModel = (signal) => get(`models/${encodeURIComponent(choice.value)}`, { signal });
  const showModel = () => about.load(async (signal) => modelCard(await readModel(signal)));

  function choose(files) {
    if (files.length > 1) toast("This is the first of them. To count many photos, make a survey.", "plain");
    photo = files[0].file;
    showPhoto();
  }

  const buttons = () => [
    fileButton(
      [icon("camera"), "Take a photo"],
      { accept: "image/*", capture: "environment" },
      choose,
      "label.button.primary.touch-only",
    ),
    fileButton(
      [icon("photo"), "Choose a photo"],
      { accept: PHOTO_TYPES },
      choose,
      "label.button.primary.second-on-touch",
    ),
  ];

  function showPhoto() {
    if (!photo) {
      const text =
        "Take one, drop one here, or paste one. JPEG, HEIC, PNG and more. The server does not keep it.";
      return fill(result.element, dropZone("camera", "Start with a photo", text, buttons()));
    }
    if (!again.firstChild) fill(again, buttons());
    if (result.element.contains(document.activeElement)) again.lastChild.control.focus();
    fill(result.element, loading(`Examining ${photo.name}…`));
    result.load(async (signal) => examine(photo, await readModel(signal), signal), { quietly: true });
  }

  const paste = ({ clipboardData }) =>
    clipboardData.files.length && choose([...clipboardData.files].map((file) => ({ file })));
  addEventListener("paste", paste, { signal });
  showModel();
  showPhoto();
  const top = heading({ title: "Detect", actions: [h("label.inline", "Model", choice)] });
  return acceptDrops(h("div.detect", top, again, result.element, about.element), choose);
}
