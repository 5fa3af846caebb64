// Reviewing one photo of a survey: where the work starts from, and where it goes when it is saved.

import { link, reload, replace } from "../address.js";
import { get, picture, remove } from "../api.js";
import { fill, h } from "../dom.js";
import { percent } from "../format.js";
import { isOfSpecies, surveyName } from "../surveys/words.js";
import { confirmed } from "../ui/dialogs.js";
import { heading } from "../ui/display.js";
import { action } from "../ui/forms.js";
import { notice, toast } from "../ui/states.js";
import { proposedPhotos } from "./check.js";
import { Draft } from "./draft.js";
import { editor } from "./editor.js";
import { savedState } from "./marks.js";
import { plotMates } from "./plot-mates.js";

const RECENT_SPECIES = 3;
const WAITING =
  "Not saved yet, as Leafscout does not answer. Your marks are kept on this device, and it keeps trying.";

/** What a person chose on the photo before, which is likely to hold for the next. */
const habitsKey = (survey) => `leafscout.habits.${survey.rerun_of ?? survey.id}`;
const habitsIn = (survey) => JSON.parse(sessionStorage.getItem(habitsKey(survey))) ?? { species: [] };

function freshWork(survey, review, state) {
  const present = [
    habitsIn(survey).label,
    ...Object.keys(survey.action_thresholds),
    ...state.boxes.map(({ label }) => label),
  ];
  const names = [...present.filter((label) => review.labels.includes(label)), ...review.labels];
  const labels = names.length ? [...new Set(names)] : ["leaf"];
  const side = Math.min(review.width, review.height) / 4;
  const sizes = labels.map((label) => [label, review.typical_sizes[label] ?? { width: side, height: side }]);
  return { state, labels, label: labels[0], sizes };
}

function reviewOf({ state: { boxes, species } }, review) {
  const used = new Set(boxes.map(({ label }) => label));
  const new_labels = [...used].filter((label) => !review.labels.includes(label) && label !== species);
  return { boxes, species, new_labels };
}

export default async function reviewPage({ id, photoId, query, signal }) {
  const surveyPath = `surveys/${id}`;
  const photoPath = `${surveyPath}/photos/${photoId}`;
  const [survey, photo, review, bitmap] = await Promise.all([
    get(surveyPath, { signal }),
    get(photoPath, { signal }),
    get(`${photoPath}/review`, { signal }),
    picture(`${photoPath}/picture`, { query: { format: "full" }, signal }),
  ]);
  const draft = new Draft(`${photoPath}/review`, review);
  const saved = savedState(review, { ofSpecies: isOfSpecies(survey) });
  const back = query.from === "photo" ? [photoPath, { ...query, from: null }] : [surveyPath];
  const status = h("div");
  const finish = action("", save, "button.primary");
  let isDone = false;

  function onChange(work, unseen) {
    const isChanged = work.state !== saved;
    fill(finish, isChanged ? "Save" : "All correct").classList.toggle("primary", !unseen);
    if (!isDone) draft.keep({ ...work, state: isChanged ? work.state : undefined });
  }

  function dropDraft() {
    isDone = true;
    draft.forget();
  }

  async function nextPlace() {
    const waiting =
      query.from === "photo" ? [] : await proposedPhotos(surveyPath, survey, signal).catch(() => []);
    const next = waiting.find((one) => one.counted_by !== "person");
    return next ? [`${surveyPath}/photos/${next.id}/review`] : back;
  }

  async function save() {
    const doubt =
      "A review is the whole truth about its photo, so anything that you missed counts as not there.";
    const question = `You have not looked closely at ${percent(Math.max(unseen(), 0.01))} of this photo`;
    if (unseen() && !review.reviewed && !(await confirmed(question, doubt, "Save anyway", "button.primary")))
      return;
    const unnamed = [
      "Save it without a species?",
      "The model can learn a species only from photos that have one.",
    ];
    if (
      naming.isFirst &&
      !read().state.species &&
      !(await confirmed(...unnamed, "Save anyway", "button.primary"))
    )
      return;
    const onWaiting = () => fill(status, notice("warning", WAITING));
    const winner = await draft
      .save(() => reviewOf(read(), review), { signal, onWaiting })
      .finally(() => fill(status));
    if (!winner) return;
    const { label, state } = read();
    if (winner === "mine") await mates?.name(state.species);
    dropDraft();
    const species = [...new Set([state.species, ...naming.recent].filter(Boolean))].slice(0, RECENT_SPECIES);
    sessionStorage.setItem(habitsKey(survey), JSON.stringify({ label, species }));
    replace(...(await nextPlace()));
  }

  async function startAgain() {
    if (!(await confirmed("Drop your changes?", "They were never saved.", "Drop them"))) return;
    dropDraft();
    reload();
  }

  async function takeBack() {
    if (
      !(await confirmed("Take the review back?", "The model’s own result will count again.", "Take it back"))
    )
      return;
    await remove(draft.path, { query: { revision: review.revision } });
    dropDraft();
    toast("The review is taken back.");
    replace(...back);
  }

  const mates = isOfSpecies(survey) ? await plotMates(surveyPath, photo, signal) : null;
  const naming = {
    mates: mates?.element,
    names: review.species_labels,
    recent: habitsIn(survey).species,
    isFirst: isOfSpecies(survey),
  };
  const fresh = freshWork(survey, review, saved);
  const work = draft.kept?.state ? draft.kept : { ...fresh, seen: draft.kept?.seen };
  const { element, read, unseen } = editor({ bitmap, review, work, naming, onChange, finish, signal });
  const { proposed } = survey.check;
  const place = query.from !== "photo" && proposed.indexOf(photoId) + 1;
  return [
    heading({
      title: place ? `Review ${place} of ${proposed.length}: ${photo.file}` : `Review ${photo.file}`,
      small: true,
      back: [link(...back), query.from === "photo" ? "The photo" : surveyName(survey)],
      actions: [review.reviewed && action("Take the review back", takeBack)],
    }),
    draft.kept?.state &&
      notice(
        "plain",
        h("div.row", "Your unsaved changes are back.", action("Drop them", startAgain, "button.link")),
      ),
    status,
    element,
  ];
}
