// The files of a survey's form: its photos and its sheet, and how they are sent.

import { fill, h } from "../dom.js";
import { ChangedFile } from "../errors.js";
import { PHOTO_TYPES, dropZone, fileButton } from "../ui/files.js";
import { action, field } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import {
  ZIP_ENCODING_PROBLEM,
  asksZipEncoding,
  keepingTabOpen,
  uploadBar,
  zipEncodingField,
} from "../ui/sending.js";
import { notice } from "../ui/states.js";
import { Selection } from "./selection.js";

const MOST_SHEETS_OFFERED = 3;
const COLUMNS =
  "CSV or xlsx with the column “file”, and any of “plot”, “latitude”, “longitude” and “taken_at”.";

export class Intake {
  selection = new Selection();
  status = h("div.stack.tight");
  #offers = h("div.stack.tight");
  #sheet = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx" });
  #encoding = h("input", { placeholder: "Automatic" });
  #zipEncoding = zipEncodingField();

  /** `onName` gets the name of a chosen folder or zip. */
  constructor(title, text, onName) {
    this.add = async (files) => {
      if (this.#sheet.matches(":disabled")) return;
      const { name, sheets } = await this.selection.add(files);
      onName?.(name);
      if (sheets.length)
        fill(
          this.#offers,
          sheets.slice(0, MOST_SHEETS_OFFERED).map((sheet) => this.#offer(sheet)),
        );
    };
    const buttons = [
      fileButton([icon("folder"), "Choose a folder"], { webkitdirectory: true }, this.add),
      fileButton(
        [icon("photo"), "Choose photos or zips"],
        { multiple: true, accept: `${PHOTO_TYPES},.zip` },
        this.add,
      ),
    ];
    this.#zipEncoding.element.hidden = true;
    this.photoPart = [
      dropZone("folder", title, text, buttons),
      this.selection.element,
      this.#offers,
      this.#zipEncoding.element,
    ];
    this.sheetPart = h(
      "details",
      h("summary", "Plots and places from a sheet"),
      h(
        "div.stack",
        field("Sheet", this.#sheet, COLUMNS),
        field("Its text encoding", this.#encoding, "Only if you are asked for it, such as cp1251."),
        h("div.row", h("button", { type: "button", onclick: () => this.#useNoSheet() }, "Use no sheet")),
      ),
    );
  }

  get zipEncoding() {
    return this.#zipEncoding.choice.value;
  }

  get sheet() {
    return this.#sheet.files[0];
  }

  #useNoSheet() {
    Object.assign(this.#sheet, { value: "", required: false });
  }

  /** Until a sheet is chosen, or given up on purpose, the form cannot be sent. */
  requireSheet() {
    Object.assign(this.#sheet, { value: "", required: true });
    this.sheetPart.open = true;
  }

  #offer({ path, read }) {
    const use = async () => {
      const chosen = new DataTransfer();
      chosen.items.add(await read());
      this.#sheet.files = chosen.files;
      this.sheetPart.open = true;
      fill(this.#offers);
    };
    const question = h("span", `Does ${path.split("/").at(-1)} say which plot or place each photo is from?`);
    return notice("plain", h("div.row", question, action("Use it as the sheet", use)));
  }

  /** Shows the upload, with `inputs` switched off meanwhile. */
  async send(upload, inputs) {
    const { element, signal, show } = uploadBar("Uploading");
    fill(this.status, element).scrollIntoView({ block: "center" });
    const extras = {
      sheet: this.sheet,
      sheet_encoding: this.#encoding.value.trim(),
    };
    inputs.disabled = true;
    try {
      return await keepingTabOpen(() => upload.send(extras, { signal, onProgress: show }));
    } catch (error) {
      this.#askAgain(error);
      throw error;
    } finally {
      inputs.disabled = false;
      fill(this.status);
    }
  }

  #askAgain(error) {
    if (asksZipEncoding(error)) {
      this.#zipEncoding.element.hidden = false;
      error.message = ZIP_ENCODING_PROBLEM;
    }
    if (!(error instanceof ChangedFile)) return;
    if (error.file.name !== this.sheet?.name) this.selection.forget(error.file);
    else this.requireSheet();
  }
}
