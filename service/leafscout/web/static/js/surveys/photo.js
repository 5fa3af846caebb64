// One photo of a survey, over the page.

import { get, picture } from "../api.js";
import { coordinates, inspector, photoFacts } from "../detect/inspector.js";
import { fill, h } from "../dom.js";
import { moment } from "../format.js";
import { openDialog } from "../ui/dialogs.js";
import { iconButton } from "../ui/forms.js";
import { empty, region } from "../ui/states.js";

/** Opens the photo `ids[index]`. The arrows lead through the others. */
export function openPhoto({ path, survey, confidence }, ids, index) {
  const closing = new AbortController();
  const body = region(closing.signal);
  const title = h("h2", "Photo");

  async function draw(signal) {
    const photoPath = `${path}/photos/${ids[index]}`;
    const photo = await get(photoPath, { query: { confidence: survey.min_confidence }, signal });
    fill(title, photo.file);
    if (photo.error) return empty("alert", "This photo could not be examined", photo.error);
    if (!photo.detections) return empty("photo", "This photo has not been examined");
    return inspector({
      image: await picture("GET", `${photoPath}/picture`, { query: { format: "plain" }, signal }),
      found: photo,
      reading: {
        classes: Object.keys(survey.counts),
        notes: survey.notes.class_notes,
        confidence: confidence ?? survey.confidence,
        usual: survey.confidence,
        min: survey.min_confidence,
      },
      aside: photoFacts([
        ["Plot", photo.plot],
        ["Taken", photo.taken_at && moment(photo.taken_at)],
        ["Place", coordinates(photo.location)],
        ...Object.entries(photo.extra),
      ]),
    });
  }

  function step(by) {
    index = (index + by + ids.length) % ids.length;
    body.load(draw);
  }

  const buttons = h(
    "div.row",
    ids.length > 1 && [
      iconButton("back", "Previous photo", () => step(-1)),
      iconButton("next", "Next photo", () => step(1)),
    ],
    iconButton("close", "Close", () => dialog.close()),
  );
  const dialog = openDialog("dialog.photo", "Photo", h("header.ends", title, buttons), body.element);
  dialog.addEventListener("close", () => closing.abort());
  dialog.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || ids.length < 2 || event.defaultPrevented || event.target.matches("input")) return;
    buttons.children[by < 0 ? 0 : 1].focus();
    step(by);
  });
  body.load(draw);
}
