// A training run: its curves as it goes, then its scores against the version in use.

import { go, link } from "../address.js";
import { get, hasEnded } from "../api.js";
import { h, refill } from "../dom.js";
import { unlessGone } from "../errors.js";
import { moment, number, percent, words } from "../format.js";
import { MAP50_MEANING, scoreKey, scoreTable, scoredOn } from "../models/card.js";
import { promoteButton } from "../models/promote.js";
import {
  canBeTested,
  namedOn,
  speciesMistakes,
  speciesTable,
  speciesTiles,
} from "../models/species-scores.js";
import { lineChart } from "../ui/chart.js";
import { badge, card, heading, list, tile } from "../ui/display.js";
import { downloadButton } from "../ui/files.js";
import { deleteButton, failureNotice, follow, resumeButton, statusBadge, stopButton } from "../ui/jobs.js";
import { region } from "../ui/states.js";
import { beforeAndAfter, keptStartNotice, partsTaught, planOf, runProgress } from "./outcome.js";

const COLOURS = ["#2fb36b", "#4a8cff", "#ff9d2e", "#c767ff", "#ff5f6d", "#22c1c3"];

function curves(history) {
  const chart = (label, lines, formatY) => {
    const series = lines.map(([name, read], index) => ({
      name,
      colour: COLOURS[index % COLOURS.length],
      points: history.map((result) => [result.epoch, read(result) ?? null]),
    }));
    return card(`${label}, by epoch`, lineChart(`${label}, by epoch`, series, { formatX: number, formatY }));
  };
  const accuracies = [
    ["mAP50", (result) => result.map50],
    ["mAP50-95", (result) => result.map50_95],
  ];
  // A fine-tuning's epoch 0 is its start, which has no losses.
  const names = new Set(history.flatMap((result) => Object.keys(result.losses)));
  const losses = [...names].map((name) => [words(name), (result) => result.losses[name]]);
  return h(
    "div.columns",
    chart("Validation accuracy", accuracies, (y) => percent(y, 1)),
    losses.length > 0 && chart("Losses", losses, (y) => number(y, 3)),
  );
}

const headlineScores = ({ map50, map50_95, confidence, species }) => [
  h(
    "div.tiles",
    map50 !== null && [
      tile("mAP50", percent(map50, 1), "On held-out photos"),
      tile("mAP50-95", percent(map50_95, 1), "Also rewards tight boxes"),
      tile("Confidence", percent(confidence), "Its default threshold"),
    ],
    species.filter(canBeTested).slice(0, 1).map(speciesTiles),
  ),
  map50 !== null && h("small.muted", MAP50_MEANING),
];

const classScores = (scores) =>
  card(`By class, on ${scoredOn(scores)}`, scoreTable(scores, Object.keys(scores.classes)), scoreKey());

const speciesScores = (scores) =>
  card(
    `By species, on ${namedOn(scores)}`,
    speciesTable({ title: "Named right", scores }),
    speciesMistakes(scores),
  );

/** The version may have been promoted or deleted since. */
async function versionActions(name, version, signal) {
  const made = await unlessGone(get(`models/${name}:${version}`, { signal }));
  if (!made) return badge("warning", "This version was deleted");
  return [
    made.promoted
      ? badge("good", "In use")
      : promoteButton(name, version, () => go(`models/${name}`), "button.primary"),
    h("a.button", { href: link("detect", { model: `${name}:${version}` }) }, "Try it"),
  ];
}

export default async function runPage({ id, signal }) {
  const path = `trainings/${id}`;
  const page = h("div.stack");
  const made = region(signal, "div.row.small-states");
  follow(path, await get(path, { signal }), signal, (run) => {
    const { model, model_version: version, metrics, baseline } = run;
    if (version) made.load((signal) => versionActions(model, version, signal));
    refill(
      page,
      heading({
        title: version ? `${model}, version ${version}` : `Training ${model}`,
        back: [link("training"), "Training"],
        facts: [
          statusBadge(run),
          moment(run.created_at),
          run.dataset_names.length > 0 && `On ${run.dataset_names.join(", ")}`,
          run.start_from ? `From ${run.start_from}` : run.options.architecture,
        ],
        actions: [
          version && [
            made.element,
            downloadButton("Report", `${path}/report`, { name: `${model}-${version}-report.html` }),
          ],
          ["failed", "cancelled"].includes(run.status) && resumeButton(path),
          hasEnded(run)
            ? deleteButton(path, "run", "A version that it made is kept.", "training")
            : stopButton(path, "run", "It makes no new version, unless you resume it."),
        ],
      }),
      failureNotice(run),
      keptStartNotice(run),
      !hasEnded(run) && card(null, runProgress(run)),
      metrics && headlineScores(metrics),
      run.summary.length > 0
        ? card("What it taught", run.plan && partsTaught(run.plan.parts), list(run.summary))
        : run.plan && card("What it teaches", planOf(run.plan)),
      (baseline?.comparisons.length || baseline?.species.length || baseline?.lost_classes.length) > 0 &&
        card("Before and after", beforeAndAfter(run)),
      run.progress.history.length > 0 && curves(run.progress.history),
      metrics && [metrics.held_out.map(classScores), metrics.species.filter(canBeTested).map(speciesScores)],
    );
  });
  return page;
}
