// A training run: its curves as it goes, then its scores against the version in use.

import { go, link } from "../address.js";
import { get, hasEnded } from "../api.js";
import { h, refill } from "../dom.js";
import { capital, duration, moment, number, percent, plural, words } from "../format.js";
import { scoreKey, scoreTable, scoredOn } from "../models/card.js";
import { comparisonTable, points } from "../models/comparison.js";
import { promoteButton } from "../models/promote.js";
import { lineChart } from "../ui/chart.js";
import { card, heading, progress, tile } from "../ui/display.js";
import { downloadButton } from "../ui/files.js";
import { deleteButton, failureNotice, follow, statusBadge, stopButton } from "../ui/jobs.js";
import { empty, notice } from "../ui/states.js";

const COLOURS = ["#2fb36b", "#4a8cff", "#ff9d2e", "#c767ff", "#ff5f6d", "#22c1c3"];
const VERDICTS = {
  better: ["good", "Better than"],
  worse: ["bad", "Worse than"],
  unclear: ["plain", "Not clearly different from"],
};

function status({ progress: now, status }) {
  const training = now.stage === "training";
  const facts = [
    training && `epoch ${now.epoch}${now.epochs ? ` of ${now.epochs}` : ""}`,
    training && now.images_per_second && `${number(now.images_per_second, 1)} photos/s`,
    now.seconds_left && `${duration(now.seconds_left)} left`,
    now.restarts && `resumed ${plural(now.restarts, "time")}`,
  ];
  const label = status === "queued" ? "Waiting for a worker" : capital(now.stage);
  return card(
    null,
    progress(label, training ? now.fraction : now.stage_fraction || null, facts.filter(Boolean).join(" · ")),
  );
}

function curves(history) {
  const chart = (label, lines, formatY) => {
    const series = lines.map(([name, read], index) => ({
      name,
      colour: COLOURS[index % COLOURS.length],
      points: history.map((result) => [result.epoch, read(result) ?? null]),
    }));
    return card(`${label}, by epoch`, lineChart(`${label}, by epoch`, series, { formatX: number, formatY }));
  };
  const losses = Object.keys(history[0].losses).map((name) => [words(name), (result) => result.losses[name]]);
  return h(
    "div.columns",
    chart(
      "Validation accuracy",
      [
        ["mAP50", (result) => result.map50],
        ["mAP50-95", (result) => result.map50_95],
      ],
      (y) => percent(y, 1),
    ),
    chart("Losses", losses, (y) => number(y, 3)),
  );
}

function verdict({ baseline }) {
  const one = ({ verdict, map50_gain, gain_interval, new: scores, baseline: old }) => [
    notice(
      VERDICTS[verdict][0],
      h("strong", `${VERDICTS[verdict][1]} ${baseline.name}`),
      ` on ${scoredOn(scores)}: ${points(map50_gain)} points of mAP50, likely between ${gain_interval.map(points).join(" and ")}.`,
    ),
    comparisonTable({ title: baseline.name, scores: old }, { title: "New version", scores }),
  ];
  const lost = baseline.lost_classes.map(words).join(", ");
  return card(
    "Before and after",
    lost && notice("warning", `Unlike ${baseline.name}, it does not know: ${lost}.`),
    baseline.comparisons.map(one),
  );
}

function results({ metrics }) {
  return h(
    "div.tiles",
    tile("mAP50", percent(metrics.map50, 1), "On held-out photos"),
    tile("mAP50-95", percent(metrics.map50_95, 1), "Also rewards tight boxes"),
    tile("Confidence", percent(metrics.confidence), "Its default threshold"),
  );
}

const classScores = (scores) =>
  card(`By class, on ${scoredOn(scores)}`, scoreTable(scores, Object.keys(scores.classes)), scoreKey());

export default async function runPage({ id, signal }) {
  const path = `trainings/${id}`;
  const page = h("div.stack");
  follow(path, await get(path, { signal }), signal, (run) => {
    const {
      model,
      model_version: version,
      progress: { history },
    } = run;
    refill(
      page,
      heading({
        title: version ? `${model}, version ${version}` : `Training ${model}`,
        back: [link("training"), "Training"],
        facts: [
          statusBadge(run),
          moment(run.created_at),
          run.start_from ? `From ${run.start_from}` : run.options.architecture,
        ],
        actions: [
          version && [
            promoteButton(model, version, () => go(`models/${model}`), "button.primary"),
            h("a.button", { href: link("detect", { model: `${model}:${version}` }) }, "Try it"),
            downloadButton("Report", `${path}/report`, { name: `${model}-${version}-report.html` }),
          ],
          hasEnded(run)
            ? deleteButton(path, "run", "A version that it made is kept.", "training")
            : stopButton(path, "run", "It will make no new version."),
        ],
      }),
      failureNotice(run),
      !hasEnded(run) && status(run),
      run.metrics && results(run),
      run.baseline && verdict(run),
      history.length
        ? curves(history)
        : !hasEnded(run) && empty("chart", "No curves yet", "They appear after the first epoch."),
      run.metrics?.held_out.map(classScores),
    );
  });
  return page;
}
