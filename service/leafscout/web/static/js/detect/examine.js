// Sends a photo once. The answer holds all that its views need.

import { formOf, upload } from "../api.js";
import { bytes, moment, number, reference } from "../format.js";
import { session } from "../session.js";
import { coordinates, inspector, photoFacts } from "../viewer/inspector.js";

const LOWEST_CONFIDENCE = 0.05;
const JPEG_START = "\xff\xd8";
const HEAD_BYTES = 2 ** 20;
const MOST_BROWSER_BYTES = 20e6;

const bitmapAt = async (dataUrl) => createImageBitmap(await (await fetch(dataUrl)).blob());

/** Browsers turn a JPEG upright by its EXIF, as the server does. They ignore XMP, and differ on other formats. */
async function ownBitmap(file) {
  const head = new TextDecoder("latin1").decode(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const agrees = head.startsWith(JPEG_START) && !head.includes("tiff:Orientation");
  return agrees && file.size <= MOST_BROWSER_BYTES ? createImageBitmap(file).catch(() => null) : null;
}

export async function examine(file, model, { signal, onProgress, whenEmpty }) {
  const most = session.caller.max_photo_bytes;
  if (file.size > most)
    throw new Error(
      `${file.name} is ${bytes(file.size)}, and the limit is ${bytes(most)}. Save a smaller copy.`,
    );
  const min = Math.min(LOWEST_CONFIDENCE, model.confidence);
  const own = await ownBitmap(file);
  const query = { confidence: min, include: own ? "heatmaps" : ["heatmaps", "picture"] };
  const options = { query, signal, onProgress, retries: 1 };
  const result = await upload(`models/${reference(model)}/detect`, formOf({ image: file }), options).catch(
    (error) => {
      if (error.status) error.message = error.message.replace("The file in 'image'", () => file.name);
      throw error;
    },
  );
  const { width, height, taken_at, location } = result.image;
  const masks = Object.entries(result.heatmaps).map(async ([label, url]) => [label, await bitmapAt(url)]);
  return inspector({
    bitmap: own ?? (await bitmapAt(result.picture)),
    found: { ...result, width, height },
    reading: {
      classes: model.classes,
      notes: model.card.class_notes,
      confidence: model.confidence,
      usual: model.confidence,
      min,
    },
    heatmaps: new Map(await Promise.all(masks)),
    whenEmpty,
    aside: photoFacts([
      ["File", file.name],
      ["Size", `${width} × ${height}`],
      ["Taken", taken_at && moment(taken_at)],
      ["Place", coordinates(location)],
      ["Examined", `by ${reference(model)} in ${number(result.timing_ms.total)} ms`],
    ]),
  });
}
