// Datasets and training runs.

import { link } from "../address.js";
import { h } from "../dom.js";
import { moment, number, percent } from "../format.js";
import { canBeTested } from "../models/species-scores.js";
import { card, heading, meter, table } from "../ui/display.js";
import { icon } from "../ui/icons.js";
import { jobList, statusBadge } from "../ui/jobs.js";
import { empty } from "../ui/states.js";
import { datasetUploader } from "./uploader.js";

function score({ metrics, kept_start }) {
  if (!metrics) return "–";
  if (metrics.map50 !== null)
    return [percent(metrics.map50, 1), h("small.muted", kept_start ? "The start was kept" : "mAP50")];
  return metrics.species
    .filter(canBeTested)
    .slice(0, 1)
    .map((one) => [percent(one.named_right), h("small.muted", "named right")]);
}

const DATASET_COLUMNS = {
  Dataset: ({ id, name, created_at }) => [
    h("a", { href: link(`training/datasets/${id}`) }, name),
    h("small.muted", moment(created_at)),
  ],
  Status: statusBadge,
  Photos: ({ report }) => (report ? number(report.images) : "–"),
  Classes: ({ report }) => (report ? number(Object.keys(report.classes).length) : "–"),
};

const RUN_COLUMNS = {
  Run: ({ id, model, model_version, created_at, dataset_names }) => [
    h("a", { href: link(`training/runs/${id}`) }, model_version ? `${model}:${model_version}` : model),
    h("small.muted", [moment(created_at), ...dataset_names].join(" · ")),
  ],
  Status: (run) => (run.status === "running" ? meter(run.progress.fraction) : statusBadge(run)),
  Score: score,
};

export default function trainingPage({ signal }) {
  const noRuns = empty("chart", "No runs yet", "Add a dataset, then train a model on it.");
  return [
    heading({
      title: "Training",
      actions: [h("a.button.primary", { href: link("training/new") }, icon("plus"), "New run")],
    }),
    h(
      "div.columns",
      card(
        "Datasets",
        datasetUploader(),
        jobList("datasets", signal, (items) => table("Datasets", DATASET_COLUMNS, items), null),
      ),
      card(
        "Runs",
        jobList("trainings", signal, (items) => table("Runs", RUN_COLUMNS, items), noRuns),
      ),
    ),
  ];
}
