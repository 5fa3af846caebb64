// The photos chosen for a new survey, grouped by plot. Phones cannot choose folders, so plots can be named here.

import { fill, h } from "../dom.js";
import { bytes, plural } from "../format.js";
import { iconButton } from "../ui/forms.js";

const PHOTO = /\.(jpe?g|jfif|mpo|heic|heif|avif|webp|png|tiff?|bmp)$/i;
const ZIP = /\.zip$/i;
const LITTER = /(^|\/)(\.|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i;
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

const identity = ({ file, path }) => `${path} ${file.size} ${file.lastModified}`;

export class Selection {
  #groups = [];
  #skipped = [];
  element = h("div.stack.tight");

  /** Gives a name for the survey, if what was chosen has one. */
  add(chosen) {
    const tops = new Set(chosen.map(({ path }) => path.split("/")[0]));
    // One chosen folder is the survey itself, as on the command line. Several are each a plot.
    const folder = tops.size === 1 && chosen[0].path.includes("/") ? [...tops][0] : "";
    const known = new Set(this.#groups.flatMap((group) => group.files.map(identity)));
    const groups = new Map();
    this.#skipped = [];
    for (const one of chosen.sort((a, b) => byName(a.path, b.path))) {
      const path = one.path.slice(folder && folder.length + 1);
      const isZip = ZIP.test(path);
      if (LITTER.test(path) || known.has(identity(one))) continue;
      if (!isZip && !PHOTO.test(path) && !one.file.type.startsWith("image/")) {
        this.#skipped.push(path);
        continue;
      }
      const plot = path.split("/").slice(0, -1).join("/");
      const key = isZip ? path : `${plot}/`;
      if (!groups.has(key)) groups.set(key, { plot, isZip, files: [] });
      groups.get(key).files.push(one);
    }
    this.#groups.push(...groups.values());
    this.#draw();
    return folder || (chosen.length === 1 && ZIP.test(chosen[0].path) ? chosen[0].path.replace(ZIP, "") : "");
  }

  /** Each file with its name in the survey, whose folder is its plot. */
  get files() {
    return this.#groups.flatMap(({ plot, files }) =>
      files.map(({ file }) => ({ file, name: [plot.trim(), file.name].filter(Boolean).join("/") })),
    );
  }

  #row(group) {
    const what = group.isZip ? group.files[0].file.name : plural(group.files.length, "photo");
    const name = h("input", {
      value: group.plot,
      placeholder: group.isZip ? "Plots come from its folders" : "Name this plot",
      "aria-label": `Plot of ${what}`,
      oninput: () => (group.plot = name.value),
    });
    const remove = iconButton("close", `Remove ${group.plot || what}`, () => {
      this.#groups = this.#groups.filter((other) => other !== group);
      this.#draw();
    });
    return h("li", name, h("span.muted", what), remove);
  }

  #draw() {
    const { files } = this;
    const zips = this.#groups.filter((group) => group.isZip).length;
    const parts = [files.length > zips && plural(files.length - zips, "photo"), zips && plural(zips, "zip")];
    const size = bytes(files.reduce((sum, { file }) => sum + file.size, 0));
    const skipped = this.#skipped;
    fill(
      this.element,
      files.length > 0 && [
        h("strong", { role: "status" }, `${parts.filter(Boolean).join(" and ")}, ${size}`),
        h(
          "ul.selection",
          { "aria-label": "Plots" },
          this.#groups.map((group) => this.#row(group)),
        ),
      ],
      skipped.length > 0 &&
        h(
          "small.muted",
          `Left out: ${plural(skipped.length, "file that is no photo", "files that are no photos")}, such as ${skipped[0]}`,
        ),
    );
  }
}
