// Adding a dataset. The element is made once, so that an upload goes on while other pages are visited.

import { go } from "../address.js";
import { formOf, freshKey, upload } from "../api.js";
import { fill, h } from "../dom.js";
import { needsNoWords } from "../errors.js";
import { acceptDrops, dropZone, fileButton } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import {
  ZIP_ENCODING_PROBLEM,
  asksZipEncoding,
  keepingTabOpen,
  uploadBar,
  zipEncodingField,
} from "../ui/sending.js";
import { notice, toast } from "../ui/states.js";
import { zipOf } from "../ui/zips.js";

const WHAT_TO_ADD =
  "To name species: a folder with a subfolder of photos for each species. " +
  "To find and count: photos with Pascal VOC, YOLO or COCO labels, as your labelling tool exports them.";

const element = acceptDrops(h("div.stack.tight"), send);
let isSending = false;

function offer(...problem) {
  const buttons = [
    fileButton([icon("folder"), "Choose a folder"], { webkitdirectory: true }, send),
    fileButton([icon("upload"), "Choose a zip"], { accept: ".zip" }, send),
  ];
  fill(element, dropZone("upload", "Add a dataset", WHAT_TO_ADD, buttons), problem);
}

async function send(chosen, zipEncoding) {
  if (isSending) return;
  isSending = true;
  const isZip = chosen.length === 1 && !chosen[0].path.includes("/");
  const tops = new Set(chosen.map(({ path }) => path.split("/")[0]));
  const name = tops.size === 1 ? [...tops][0] : `${[...tops][0]} and ${tops.size - 1} more`;
  const { element: bar, signal, show } = uploadBar(`Uploading ${name}`);
  fill(element, bar);
  try {
    const dataset = await keepingTabOpen(async () => {
      const file = isZip ? chosen[0].file : await zipOf(chosen, `${name}.zip`);
      const form = formOf({ file, zip_encoding: zipEncoding });
      const onProgress = (share) => show(share * file.size, file.size);
      return upload("datasets", form, { idempotencyKey: freshKey(), signal, onProgress });
    });
    if (element.isConnected) go(`training/datasets/${dataset.id}`);
    else toast(`${name} is uploaded.`);
    offer();
  } catch (error) {
    if (needsNoWords(error)) return offer();
    if (!element.isConnected) toast(error.message, "bad");
    if (!asksZipEncoding(error)) return offer(notice("bad", error.message));
    offer(
      notice("bad", ZIP_ENCODING_PROBLEM),
      zipEncodingField((encoding) => send(chosen, encoding)).element,
    );
  } finally {
    isSending = false;
  }
}

export function datasetUploader() {
  if (!isSending) offer();
  return element;
}
