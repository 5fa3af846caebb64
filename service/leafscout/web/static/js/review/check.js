// The check on a survey's page: three photos to review, and then how the model did against them.

import { link, reload } from "../address.js";
import { get, put, remove } from "../api.js";
import { h } from "../dom.js";
import { forPeople } from "../errors.js";
import { day, plural } from "../format.js";
import { may } from "../session.js";
import { thumbnail } from "../surveys/thumbnail.js";
import { isOfSpecies } from "../surveys/words.js";
import { badge, details } from "../ui/display.js";
import { action, field, form } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/states.js";
import { teaching } from "./teaching.js";

const WHY_COUNT =
  "A model can miss pests in photos unlike those that it learnt from, and it cannot tell when it does. " +
  "So no plot is called clear until you have marked a few photos yourself.";
const WHY_NAME =
  "A model can only name the species that it was taught. Say what a few photos show, to see how it does on yours.";

const MORE = "The more photos you review, the more it can learn.";

export const proposedPhotos = (path, { check }, signal) =>
  Promise.all(check.proposed.map((id) => get(`${path}/photos/${id}`, { signal })));

function attestation(path, { attestation: given }) {
  const change = (request) => request.then(reload);
  if (given) {
    const withdraw =
      may("admin") && action("Take that back", () => change(remove(`${path}/attestation`)), "button.link");
    return h("p.muted", `Vouched for on ${day(given.at)}: ${given.note} `, withdraw);
  }
  const note = h("input", { required: true, maxlength: 500 });
  const record = () => change(put(`${path}/attestation`, { json: { note: note.value } }));
  const where = field(
    "Where and how?",
    note,
    "This is recorded with the survey, and stands in for the reviews.",
  );
  return may("admin") && details("I have validated this model elsewhere", form(record, "Record it", where));
}

export async function checkCard(path, survey, signal) {
  const { check } = survey;
  const photos = await proposedPhotos(path, survey, signal);
  if (!photos.length) return null;
  const reviewLink = (photo) => link(`${path}/photos/${photo.id}/review`);
  const waiting = photos.filter((photo) => photo.counted_by !== "person");
  const item = (photo) =>
    h(
      "a.button.thumbnail",
      { href: reviewLink(photo), "aria-label": `Review ${photo.file}` },
      thumbnail({ path }, photo, signal),
      photo.counted_by === "person" && badge("good", "Reviewed"),
    );
  const hasVerdict = check.photos >= check.photos_needed;
  const isChecked = Boolean(check.checked_by) || check.passed;
  const title = isChecked
    ? "The model is checked"
    : hasVerdict
      ? "The model did not pass the check"
      : "Check the model on your photos";
  const tone = isChecked ? "good" : hasVerdict ? "warning" : "plain";
  const next =
    !isChecked &&
    !hasVerdict &&
    waiting.length > 0 &&
    h(
      "a.button.primary",
      { href: reviewLink(waiting[0]) },
      icon("pencil"),
      `Review ${plural(waiting.length, check.photos ? "more photo" : "photo")}`,
    );
  return h(
    "section.card.check-card",
    { "aria-label": "Check" },
    h(
      "div.stack",
      h("h2", title),
      check.photos || isChecked
        ? notice(tone, forPeople(check.summary))
        : h("p", isOfSpecies(survey) ? WHY_NAME : WHY_COUNT),
      next && h("div.row", next),
      await teaching(path, survey, { isUrged: hasVerdict && !isChecked }, signal),
      !next &&
        !isChecked &&
        h("p.muted", MORE, " ", h("a", { href: link(path, { tab: "photos" }) }, "Choose more photos")),
      (check.attestation || survey.plot_statuses.unchecked > 0) && attestation(path, check),
    ),
    h("div.proposed", photos.map(item)),
  );
}
