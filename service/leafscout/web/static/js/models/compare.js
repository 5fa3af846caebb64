// Two versions side by side, and only ever on the same photos.

import { link, remember } from "../address.js";
import { get, getAll, hasEnded, pause, post, remove } from "../api.js";
import { fill, h } from "../dom.js";
import { may } from "../session.js";
import { card, heading } from "../ui/display.js";
import { field, select } from "../ui/forms.js";
import { empty, loading, region } from "../ui/states.js";
import { heldOut, scoredOn } from "./card.js";
import { comparisonTable } from "./comparison.js";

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
  if (!job.metrics) throw new Error(job.error ?? "The scoring was stopped.");
  return job.metrics;
}

/** A dataset's name may be used again, so its labels must agree too. */
function labelsOf(scores) {
  const labelled = Object.entries(scores.classes).filter(([, one]) => one.boxes);
  return [scoredOn(scores), ...labelled.map(([name, one]) => [name, one.photos, one.boxes]).sort()].join(
    "\n",
  );
}

function storedPairs(before, after) {
  const pairs = heldOut(before.metrics).map((one) => [
    one,
    after.metrics.find((other) => labelsOf(other) === labelsOf(one)),
  ]);
  return pairs.filter(([, other]) => other);
}

export default async function comparePage({ id, query, signal }) {
  const [{ name, versions }, datasets] = await Promise.all([
    get(`models/${id}`, { signal }),
    may("admin") ? getAll("datasets", { query: { status: "succeeded" }, signal }) : [],
  ]);
  const result = region(signal, "div.stack");
  const options = versions.map(({ version, promoted }) => [
    version,
    `Version ${version}${promoted ? " (in use)" : ""}`,
  ]);
  const choices = [options[1]?.[0], options[0][0]].map((usual, index) =>
    select(options, [query.before, query.after][index] ?? usual, show),
  );
  const sources = [["", "Their own test photos"], ...datasets.map((dataset) => [dataset.id, dataset.name])];
  const photos = select(sources, "", show);

  async function compare(signal) {
    const pair = choices.map((choice) => versions.find(({ version }) => version === Number(choice.value)));
    if (pair[0] === pair[1]) return empty("layers", "Choose two different versions");
    const score = ({ version }) => evaluate(`${name}:${version}`, photos.value, signal);
    const pairs = photos.value ? [await Promise.all(pair.map(score))] : storedPairs(...pair);
    if (!pairs.length) {
      const remedy = datasets.length
        ? "Choose a dataset above, to score both on it."
        : "Both can be scored on an uploaded dataset.";
      return empty("chart", "They were not measured on the same photos", remedy);
    }
    return pairs.map((scores) => [
      h("h2", `On ${scoredOn(scores[1])}`),
      comparisonTable(
        ...pair.map(({ version }, index) => ({ title: `Version ${version}`, scores: scores[index] })),
      ),
    ]);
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
