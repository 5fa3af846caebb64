// A tree's photos all show one species, so naming one can name the others. More photos teach better.

import { get, put } from "../api.js";
import { h } from "../dom.js";
import { plural } from "../format.js";
import { thumbnail } from "../surveys/thumbnail.js";
import { named, savedState } from "./marks.js";

const MOST_MATES = 8; // as many as a person can look at beside the tick

/** The unreviewed photos of `photo`'s plot: a tick to show them, and `name(species)` to follow it. */
export async function plotMates(path, photo, signal) {
  const query = { plot: photo.plot, status: "done", reviewed: false, detections: false, limit: MOST_MATES };
  const { items } = photo.plot ? await get(`${path}/photos`, { query, signal }) : { items: [] };
  const mates = items.filter(({ id }) => id !== photo.id);
  const tick = h("input", { type: "checkbox" });

  async function nameOne({ id }, species) {
    const review = await get(`${path}/photos/${id}/review`, { signal });
    if (review.reviewed) return;
    const state = named(savedState(review), species, review.species_labels);
    await put(`${path}/photos/${id}/review`, { json: { ...state, revision: review.revision }, signal });
  }

  const element =
    mates.length > 0 &&
    h(
      "div",
      h("label.check", tick, `The same in ${plural(mates.length, "more photo")} of ${photo.plot}`),
      h(
        "div.mates",
        mates.map((mate) => thumbnail({ path }, mate, signal)),
      ),
    );
  async function name(species) {
    if (species && tick.checked) for (const mate of mates) await nameOne(mate, species);
  }
  return { element, name };
}
