// One photo of a survey. The address says which gallery it came from, and `at` which place in it.

import { link, replace } from "../address.js";
import { get, picture } from "../api.js";
import { h } from "../dom.js";
import { moment, number } from "../format.js";
import { heading } from "../ui/display.js";
import { iconButton } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { forPeople } from "../errors.js";
import { empty, region } from "../ui/states.js";
import { coordinates, inspector, photoFacts } from "../viewer/inspector.js";
import { PAGE_SIZE, filtersIn, listPhotos } from "./gallery.js";
import { mapLink } from "./map.js";
import { surveyName } from "./words.js";

/** Without a place in a gallery, a photo's neighbours are those of the upload. */
async function neighbours(path, photoId, query, signal) {
  const filters = query.at ? filtersIn(query) : { order: "upload", confidence: query.confidence };
  const at = Number(query.at ?? photoId - 1);
  const offset = Math.max(at - 1, 0);
  const { items, total } = await listPhotos(path, filters, { offset, limit: 3, signal });
  const step = (by) => {
    const photo = items[at + by - offset];
    return photo && (() => replace(`${path}/photos/${photo.id}`, { ...filters, at: at + by }));
  };
  const gallery = { ...filters, tab: "photos", offset: at - (at % PAGE_SIZE) || null };
  return { position: `${number(at + 1)} of ${number(total)}`, previous: step(-1), next: step(1), gallery };
}

async function findings(path, survey, photo, query, signal) {
  if (photo.error) return empty("alert", "This photo could not be examined", forPeople(photo.error));
  if (!photo.detections) return empty("photo", "This photo has not been examined");
  const place = photo.location && [
    coordinates(photo.location),
    " ",
    h("a", { href: mapLink(path, photo.location) }, "Show on map"),
  ];
  return inspector({
    bitmap: await picture(`${path}/photos/${photo.id}/picture`, { query: { format: "plain" }, signal }),
    found: photo,
    reading: {
      classes: survey.labels,
      notes: survey.notes.class_notes,
      confidence: Number(query.confidence) || survey.confidence,
      usual: survey.confidence,
      min: survey.min_confidence,
    },
    aside: photoFacts([
      ["Plot", photo.plot],
      ["Taken", photo.taken_at && moment(photo.taken_at)],
      ["Place", place],
      ...Object.entries(photo.extra),
    ]),
  });
}

export default async function photoPage({ id, photoId, query, signal }) {
  const path = `surveys/${id}`;
  const [survey, around] = await Promise.all([
    get(path, { signal }),
    neighbours(path, photoId, query, signal),
  ]);
  const photo = await get(`${path}/photos/${photoId}`, {
    query: { confidence: survey.min_confidence },
    signal,
  });
  const body = region(signal);
  body.load((signal) => findings(path, survey, photo, query, signal));

  const keys = {
    ArrowLeft: around.previous,
    ArrowRight: around.next,
    Escape: () => replace(path, around.gallery),
  };
  function onKey(event) {
    if (!event.defaultPrevented && !event.altKey && !event.target.matches("input")) keys[event.key]?.();
  }
  addEventListener("keydown", onKey, { signal });
  const stepButton = (symbol, label, step) =>
    Object.assign(iconButton(symbol, label, step), { disabled: !step });
  return [
    heading({
      title: photo.file,
      small: true,
      back: [link(path, around.gallery), surveyName(survey)],
      actions: [
        stepButton("back", "Previous photo", around.previous),
        h("span.muted", around.position),
        stepButton("next", "Next photo", around.next),
        photo.status === "done" &&
          h(
            "a.button.primary",
            { href: link(`${path}/photos/${photoId}/review`, { ...query, from: "photo" }) },
            icon("pencil"),
            photo.counted_by === "person" ? "Change the review" : "Review",
          ),
      ],
    }),
    body.element,
  ];
}
