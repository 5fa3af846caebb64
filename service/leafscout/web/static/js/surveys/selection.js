// The photos chosen for a new survey, grouped by plot. Phones cannot choose folders, so plots can be named here.

import { fill, h } from "../dom.js";
import { bytes, plural } from "../format.js";
import { session } from "../session.js";
import { iconButton } from "../ui/forms.js";
import { notice } from "../ui/states.js";
import { filesInZip } from "../ui/zips.js";

const PHOTO = /\.(jpe?g?|jfif|mpo|hei[cf]|hif|avif|webp|png|tiff?|bmp|gif)$/i;
const RAW = /\.(dng|nef|cr[23]|arw|orf|rw2|raf|pef|srw)$/i;
const ZIP = /\.zip$/i;
const SHEET = /\.(csv|tsv|xlsx)$/i;
const LITTER = /(^|\/)(\.|~\$|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i;
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

const identity = ({ file, path }) => `${path} ${file.size} ${file.lastModified}`;
const folderOf = (path) => path.split("/").slice(0, -1).join("/");
const joined = (...parts) => parts.filter(Boolean).join("/");
const stemOf = (path) => path.replace(/\.\w+$/, "").toLowerCase();

/** The folder that holds everything, unless it has no folders inside and so is itself the plot. */
function wrapperOf(paths) {
  const tops = new Set(paths.map((path) => path.slice(0, path.indexOf("/") + 1)));
  return tops.size === 1 && paths.some((path) => path.split("/").length > 2) ? [...tops][0] : "";
}

function photosAmong(chosen) {
  const isPhoto = ({ path, file }) =>
    !RAW.test(path) && (PHOTO.test(path) || file?.type.startsWith("image/"));
  const developed = new Set(chosen.filter(isPhoto).map(({ path }) => stemOf(path)));
  // A RAW file with no JPEG beside it is sent, so that its plot shows a failed photo and not one fewer.
  return chosen.filter((one) => isPhoto(one) || (RAW.test(one.path) && !developed.has(stemOf(one.path))));
}

const plotsOf = ({ plot, inside }) =>
  inside ? inside.map((path) => joined(plot.trim(), folderOf(path))) : [plot.trim()];

export class Selection {
  #groups = [];
  #skipped = [];
  #adding = Promise.resolve();
  element = h("div.stack.tight");

  /** Gives a `name` for the survey, if what was chosen has one, and the `sheets` in it as `{ path, read() }`. */
  add(chosen) {
    return (this.#adding = this.#adding.then(() => this.#add(chosen)));
  }

  /** Each file with its name in the survey, whose folder is its plot, and the names of the `photos` that it gives. */
  async files() {
    await this.#adding;
    return this.#groups.flatMap(({ plot, files, inside }) =>
      files.map(({ file }) => ({
        file,
        name: joined(plot.trim(), file.name),
        photos: (inside ?? [file.name]).map((path) => joined(plot.trim(), path)),
      })),
    );
  }

  forget(file) {
    for (const group of this.#groups) group.files = group.files.filter((one) => one.file !== file);
    this.#groups = this.#groups.filter((group) => group.files.length);
    this.#draw();
  }

  async #add(chosen) {
    const tops = new Set(chosen.map(({ path }) => path.split("/")[0]));
    const top =
      tops.size === 1 && (chosen[0].path.includes("/") || ZIP.test(chosen[0].path)) ? [...tops][0] : "";
    const known = new Set(this.#groups.flatMap((group) => group.files.map(identity)));
    // What a person chose is never litter, though its name may start with a dot.
    const wanted = chosen
      .filter(({ path }) => !LITTER.test(path.slice(path.indexOf("/") + 1)))
      .sort((a, b) => byName(a.path, b.path));
    const photos = new Set(photosAmong(wanted));
    const zips = wanted.filter(({ path }) => ZIP.test(path));
    const wrapper = zips.length && top ? `${top}/` : wrapperOf([...photos].map(({ path }) => path));
    const plotOf = ({ path }) => (path.startsWith(wrapper) ? folderOf(path.slice(wrapper.length)) : "");
    const isNew = (one) => !known.has(identity(one));
    const sheets = wanted
      .filter(({ path }) => SHEET.test(path))
      .map(({ path, file }) => ({ path, read: () => file }));
    const byPlot = Map.groupBy([...photos].filter(isNew), plotOf);
    this.#append(
      [...byPlot].map(([plot, files]) => ({ plot, files })),
      wrapper.slice(0, -1),
    );
    for (const zip of zips.filter(isNew)) {
      const entries = (await filesInZip(zip.file)).filter(({ path }) => !LITTER.test(path));
      const paths = photosAmong(entries).map(({ path }) => path);
      const { length } = wrapperOf(paths);
      const inside = paths.map((path) => path.slice(length));
      this.#append([{ plot: plotOf(zip), files: [zip], inside }], zip.file.name.replace(ZIP, ""));
      sheets.push(...entries.filter(({ path }) => SHEET.test(path)));
    }
    this.#skipped = wanted.filter((one) => !photos.has(one) && !ZIP.test(one.path) && !SHEET.test(one.path));
    this.#draw();
    return { name: top.replace(ZIP, ""), sheets };
  }

  /** Two greenhouses may each have a "bed 1". The later one keeps the name of its folder or zip. */
  #append(groups, source) {
    const taken = new Set(this.#groups.filter((group) => group.source !== source).flatMap(plotsOf));
    if (groups.flatMap(plotsOf).some((plot) => taken.has(plot)))
      for (const group of groups) group.plot = joined(source, group.plot);
    this.#groups.push(...groups.map((group) => ({ ...group, source })));
  }

  #row(group) {
    const what = group.inside ? group.files[0].file.name : plural(group.files.length, "photo");
    const name = h("input", {
      value: group.plot,
      placeholder: group.inside ? "Plots come from its folders" : "Name this plot",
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
    const sizes = (groups) => groups.flatMap(({ files }) => files.map(({ file }) => file.size));
    const size = sizes(this.#groups).reduce((sum, one) => sum + one, 0);
    const count = this.#groups.reduce((sum, { inside, files }) => sum + (inside ?? files).length, 0);
    const most = session.caller?.max_photo_bytes;
    const tooLarge = sizes(this.#groups.filter(({ inside }) => !inside)).filter((one) => one > most).length;
    const skipped = this.#skipped;
    fill(
      this.element,
      this.#groups.length > 0 && [
        h("strong", { role: "status" }, `${plural(count, "photo")}, ${bytes(size)}`),
        h(
          "ul.selection",
          { "aria-label": "Plots" },
          this.#groups.map((group) => this.#row(group)),
        ),
      ],
      tooLarge > 0 &&
        notice(
          "warning",
          `${plural(tooLarge, "photo is", "photos are")} above the limit of ${bytes(most)}, and will fail.`,
        ),
      skipped.length > 0 &&
        h(
          "small.muted",
          `Left out: ${plural(skipped.length, "file that is no photo", "files that are no photos")}, such as ${skipped[0].file.name}`,
        ),
    );
  }
}
