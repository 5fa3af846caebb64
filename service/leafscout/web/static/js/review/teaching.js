// Teach, and run again: one button that trains on a survey's reviews and examines its photos with the result.

import { go, link, reload } from "../address.js";
import { freshKey, get, getAll, post } from "../api.js";
import { h, refill } from "../dom.js";
import { forPeople, unlessGone } from "../errors.js";
import { number, plural, reference } from "../format.js";
import { modelNameField } from "../models/names.js";
import { promoteButton } from "../models/promote.js";
import { may } from "../session.js";
import { beforeAndAfter, keptStartNotice, runProgress } from "../training/outcome.js";
import { card, details } from "../ui/display.js";
import { action, field, form } from "../ui/forms.js";
import { follow, isWorking, stopButton } from "../ui/jobs.js";
import { notice } from "../ui/states.js";

const NEEDS_ADMIN =
  "The model can learn from your reviews. Ask someone with an admin key to open this survey.";
const MODEL_GONE = "The model of this survey was deleted, so there is nothing to teach.";

// Set by the button, so that its second half still happens after the tab was closed.
const promiseKey = (survey) => `leafscout.rerun-after.${survey.id}`;

async function runAgain(path, survey, run) {
  localStorage.removeItem(promiseKey(survey));
  const json = { model: `${run.model}:${run.model_version}` };
  const rerun = await post(`${path}/rerun`, { json, idempotencyKey: `rerun-${run.id}` });
  go(`surveys/${rerun.id}`);
}

function teachForm(path, survey, models, used) {
  const name = modelNameField(models, used.source === "starter" ? `my-${used.name}` : survey.model.name);
  const minutes = h("input", {
    type: "number",
    min: 0.05,
    step: "any",
    inputmode: "decimal",
    placeholder: "Automatic",
  });
  const key = freshKey();
  async function teach() {
    const json = { model: name.read(), minutes: minutes.valueAsNumber || undefined };
    const run = await post(`${path}/teach`, { json, idempotencyKey: `${key}-${json.model}-${json.minutes}` });
    localStorage.setItem(promiseKey(survey), run.id);
    reload();
  }
  const purpose = `The model learns from your ${plural(survey.reviewed_photos, "review")}, then examines all the photos again. That takes a few minutes.`;
  const options = details("Name and time limit", name.element, field("Time limit, in minutes", minutes));
  return form(teach, "Teach and run again", h("p", purpose), options);
}

function running(path, survey, first, signal) {
  const element = h("div.stack.tight");
  const runPath = `trainings/${first.id}`;
  follow(runPath, first, signal, (run) => {
    if (!isWorking(run)) return reload();
    refill(
      element,
      runProgress(run),
      h("div.row", stopButton(runPath, "teaching", "Your reviews are kept.")),
    );
  });
  return element;
}

function taught(path, survey, run) {
  const again = action(
    `Run again with ${run.model}:${run.model_version}`,
    () => runAgain(path, survey, run),
    "button.primary",
  );
  if (localStorage.getItem(promiseKey(survey)) === run.id && !run.kept_start) again.click();
  return [keptStartNotice(run), beforeAndAfter(run, { brief: true }), h("div.row", again)];
}

/** The check's next step. Unless it `isUrged`, teaching is folded away. */
export async function teaching(path, survey, { isUrged }, signal) {
  if (!survey.reviewed_photos || survey.replaced_by) return null;
  if (!may("admin")) return isUrged && h("p", NEEDS_ADMIN);
  const run = survey.teaching && (await unlessGone(get(`trainings/${survey.teaching}`, { signal })));
  if (run && isWorking(run)) return running(path, survey, run, signal);
  const [models, used] = await Promise.all([
    getAll("models", { signal }),
    unlessGone(get(`models/${reference(survey.model)}`, { signal })),
  ]);
  const isUnused =
    models.some(({ name, versions }) => name === run?.model && versions.includes(run.model_version)) &&
    reference(survey.model) !== `${run.model}:${run.model_version}`;
  const teach = used ? teachForm(path, survey, models, used) : h("p.muted", MODEL_GONE);
  return [
    run?.status === "failed" && notice("bad", `The teaching failed. ${forPeople(run.error)}`),
    isUnused && taught(path, survey, run),
    isUrged && !isUnused ? teach : details("Teach it from your reviews", teach),
  ];
}

/** On a survey that was run again: what the teaching changed. */
export async function changeCard(survey, signal) {
  const find = (path) => unlessGone(get(path, { signal }));
  const [before, model] = await Promise.all([
    find(`surveys/${survey.rerun_of}`),
    find(`models/${reference(survey.model)}`),
  ]);
  const run = may("admin") && model?.job_id && (await find(`trainings/${model.job_id}`));
  if (!before && !run) return null;
  const total = ({ counts }) => number(Object.values(counts).reduce((sum, count) => sum + count, 0));
  const hasThresholds = Object.keys(survey.action_thresholds).length > 0;
  const keep = "Promote the new version to choose it for your next surveys.";
  return card(
    "Before and after",
    before &&
      h(
        "p",
        h("a", { href: link(`surveys/${before.id}`) }, `The first run, with ${reference(before.model)}`),
        hasThresholds
          ? `, counted ${total(before)} and had ${plural(before.plots_exceeded, "plot")} above a threshold. This one counts ${total(survey)} and has ${number(survey.plots_exceeded)}.`
          : ", is kept.",
      ),
    run && [
      run.baseline?.comparisons.length > 0 &&
        h(
          "p.muted",
          "Both were tried on parts of your reviewed photos that the new model did not learn from.",
        ),
      h("div.reading-width.stack", beforeAndAfter(run, { brief: true })),
      h(
        "div.row",
        !model.promoted && [promoteButton(model.name, model.version, reload), h("span.muted", keep)],
        h("a", { href: link(`training/runs/${run.id}`) }, "All about the teaching"),
      ),
    ],
  );
}
