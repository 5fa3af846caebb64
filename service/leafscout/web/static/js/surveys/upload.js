// Sends a survey in parts. After a failure it goes on where it stopped, and nothing is added twice.

import { formOf, freshKey, get, request, upload } from "../api.js";
import { unlessGone } from "../errors.js";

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

const signatureOf = (fields, files) =>
  JSON.stringify([fields, files.map(({ name, file }) => [name, file.size, file.lastModified])]);

export class SurveyUpload {
  #key = freshKey();
  #opening;

  /** With an `id`, it adds to a survey that is open already. */
  constructor(fields, files, id) {
    Object.assign(this, { fields, files, id, parts: inParts(files), signature: signatureOf(fields, files) });
    this.size = this.parts.reduce((sum, part) => sum + part.size, 0);
  }

  isOf(fields, files) {
    return this.signature === signatureOf(fields, files);
  }

  /** Someone may have started or deleted the survey meanwhile. */
  async isOpen() {
    return !this.id || (await unlessGone(get(`surveys/${this.id}`)))?.status === "open";
  }

  /** The sheet goes last, so that a corrected one needs no second upload of the photos. */
  async send({ sheet, sheet_encoding }, { signal, onProgress }) {
    // With these, the server knows when an upload was cut short.
    const expected = { expected_files: this.files.length, expects_sheet: Boolean(sheet) };
    this.#opening ??= formOf({ ...this.fields, ...expected, open: true });
    this.id ??= (await upload("surveys", this.#opening, { idempotencyKey: this.#key, signal })).id;
    let done = 0;
    for (const part of this.parts) {
      if (!part.sent) {
        const form = new FormData();
        for (const { file, name } of part.files) form.append("files", file, name);
        const report = (share) => onProgress(done + share * part.size, this.size);
        await upload(`surveys/${this.id}/photos`, form, {
          idempotencyKey: part.key,
          signal,
          onProgress: report,
        });
        part.sent = true;
      }
      onProgress((done += part.size), this.size);
    }
    const ending = formOf(sheet ? { sheet, sheet_encoding } : { expects_sheet: "false" });
    return upload(`surveys/${this.id}/start`, ending, { signal });
  }

  /** The server refuses once the survey has started. If this fails, it stays in the list as not started. */
  async discard() {
    if (this.id) await request("POST", `surveys/${this.id}/discard`).catch(() => {});
  }
}
