// Sends a survey in parts. After a failure it goes on where it stopped, and nothing is added twice.

import { freshKey, remove, upload } from "../api.js";

const PART_FILES = 100;
const PART_BYTES = 16e6;

function inParts(files) {
  const parts = [];
  for (const one of files) {
    const last = parts.at(-1);
    if (!last || last.files.length === PART_FILES || last.size + one.file.size > PART_BYTES) {
      parts.push({ files: [], size: 0, key: freshKey(), sent: false });
    }
    parts.at(-1).files.push(one);
    parts.at(-1).size += one.file.size;
  }
  return parts;
}

function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value) form.append(name, value);
  return form;
}

const signatureOf = (fields, files) =>
  JSON.stringify([fields, files.map(({ name, file }) => [name, file.size, file.lastModified])]);

export class SurveyUpload {
  #key = freshKey();
  #id;

  constructor(fields, files) {
    Object.assign(this, { fields, parts: inParts(files), signature: signatureOf(fields, files) });
    this.size = this.parts.reduce((sum, part) => sum + part.size, 0);
  }

  isOf(fields, files) {
    return this.signature === signatureOf(fields, files);
  }

  /** The sheet goes last, so that a corrected one needs no second upload of the photos. */
  async send(sheetFields, { signal, onProgress }) {
    const opening = formOf({ ...this.fields, open: "true" });
    this.#id ??= (await upload("surveys", opening, { idempotencyKey: this.#key, signal })).id;
    let done = 0;
    for (const part of this.parts) {
      if (!part.sent) {
        const form = new FormData();
        for (const { file, name } of part.files) form.append("files", file, name);
        const report = (share) => onProgress(done + share * part.size);
        await upload(`surveys/${this.#id}/photos`, form, {
          idempotencyKey: part.key,
          signal,
          onProgress: report,
        });
        part.sent = true;
      }
      onProgress((done += part.size));
    }
    return upload(`surveys/${this.#id}/start`, sheetFields.sheet ? formOf(sheetFields) : null, { signal });
  }

  /** If this fails, the survey is listed as not started, and can be deleted there. */
  async discard() {
    if (this.#id) await remove(`surveys/${this.#id}`).catch(() => {});
  }
}
