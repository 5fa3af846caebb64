// Two versions side by side, and only ever on the same photos.

import { link, remember } from "../address.js";
import { get, getAll, hasEnded, pause, post, remove } from "../api.js";
import { fill, h } from "../dom.js";
import { forPeople } from "../errors.js";
import { may } from "../session.js";
import { card, heading } from "../ui/display.js";
import { field, select } from "../ui/forms.js";
import { empty, loading, notice, region } from "../ui/states.js";
import { FEW_PHOTOS, heldOut, scoreKey, scoredOn } from "./card.js";
import { comparisonTable } from "./comparison.js";
import { lossNotice, lostClasses } from "./names.js";
import { namedOn, speciesTable } from "./species-scores.js";

async function evaluate(model, dataset, signal) {
  let job = await post("evaluations", { json: { model, dataset } });
  const path = `evaluations/${job.id}`;
  try {
    while (!hasEnded(job)) {
      await pause(500, signal);
      job = await get(path, { signal });
    }
  } finally {
    remove(path).catch(() => {}); // nothing else reads it, and this also stops it
  }
  if (job.status !== "succeeded") throw new Error(forPeople(job.error ?? "The scoring was stopped."));
  return job.metrics ?? job.species;
}

/** A dataset's name may be used again, so only a digest of its content shows that the photos are the same. */
function storedPairs(before, after) {
  const twinOf = ({ data_sha256 }) =>
    data_sha256 && after.metrics.find((one) => one.data_sha256 === data_sha256);
  return heldOut(before.metrics)
    .filter(twinOf)
    .map((one) => [one, twinOf(one)]);
}

/** The version in use against the newest. If they are the same, against the one that was in use before. */
function usualPair({ versions, promoted_version, previous_version }, after = versions[0].version) {
  const others = [promoted_version, previous_version, ...versions.map(({ version }) => version)];
  return [others.find((version) => version && version !== after) ?? after, after];
}

function scoresSideBySide(pair, scores) {
  const sides = pair.map(({ version }, index) => ({ title: `Version ${version}`, scores: scores[index] }));
  if (scores[1].species) return [h("h2", `Named right, of ${namedOn(scores[1])}`), speciesTable(...sides)];
  return [
    h("h2", `On ${scoredOn(scores[1])}`),
    scores[1].photos < FEW_PHOTOS && notice("plain", "Too few photos to tell which is better."),
    comparisonTable(...sides),
    scoreKey(),
  ];
}

export default async function comparePage({ id, query, signal }) {
  const [model, datasets] = await Promise.all([
    get(`models/${id}`, { signal }),
    may("admin") ? getAll("datasets", { query: { status: "succeeded" }, signal }) : [],
  ]);
  const { name, versions } = model;
  const result = region(signal, "div.stack");
  const options = versions.map(({ version, promoted }) => [
    version,
    `Version ${version}${promoted ? " (in use)" : ""}`,
  ]);
  const [before, after] = usualPair(model, Number(query.after) || undefined);
  const choices = [Number(query.before) || before, after].map((version) => {
    const exists = versions.some((one) => one.version === version);
    return select(exists ? options : [[version, `Version ${version} (deleted)`], ...options], version, show);
  });
  const sources = [["", "Their own test photos"], ...datasets.map((dataset) => [dataset.id, dataset.name])];
  const photos = select(sources, "", show);

  async function compare(signal) {
    const pair = choices.map((choice) => versions.find(({ version }) => version === Number(choice.value)));
    if (pair.includes(undefined)) return empty("layers", "That version was deleted", "Choose another above.");
    if (pair[0] === pair[1]) return empty("layers", "Choose two different versions");
    const loss = lossNotice(lostClasses(...pair), `version ${pair[0].version}`);
    const score = ({ version }) => evaluate(`${name}:${version}`, photos.value, signal);
    const pairs = photos.value ? [await Promise.all(pair.map(score))] : storedPairs(...pair);
    if (!pairs.length) {
      const remedy = datasets.length
        ? "Choose a dataset above, to score both on it."
        : "Both can be scored on an uploaded dataset.";
      return [loss, empty("chart", "They were not measured on the same photos", remedy)];
    }
    return [loss, pairs.map((scores) => scoresSideBySide(pair, scores))];
  }

  function show(changed) {
    if (changed !== undefined) remember({ before: choices[0].value, after: choices[1].value });
    fill(result.element, loading(photos.value ? "Scoring both versions…" : undefined));
    result.load(compare, { quietly: true });
  }

  show();
  return [
    heading({ title: "Compare versions", back: [link(`models/${name}`), name] }),
    card(
      null,
      h("div.fields", field("Before", choices[0]), field("After", choices[1]), field("Scored on", photos)),
      result.element,
    ),
  ];
}
