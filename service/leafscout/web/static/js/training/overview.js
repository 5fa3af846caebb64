// Datasets and training runs.

import { go, link } from "../address.js";
import { freshKey, hasEnded, upload } from "../api.js";
import { fill, h } from "../dom.js";
import { bytes, moment, number, percent } from "../format.js";
import { card, heading, meter, progress, table } from "../ui/display.js";
import { acceptDrops, dropZone, fileButton, keepingTabOpen } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { jobList, statusBadge } from "../ui/jobs.js";
import { empty, notice, toast } from "../ui/states.js";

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
  Run: ({ id, model, model_version, created_at }) => [
    h("a", { href: link(`training/runs/${id}`) }, model_version ? `${model}:${model_version}` : model),
    h("small.muted", moment(created_at)),
  ],
  Status: (run) => (run.status === "running" ? meter(run.progress.fraction) : statusBadge(run)),
  mAP50: (run) => (hasEnded(run) && run.metrics ? percent(run.metrics.map50, 1) : "–"),
};

// Made once, so that an upload goes on, and stays in view, while other pages are visited.
const uploader = acceptDrops(h("div.stack.tight"), send);
let sending;

function offerUpload(problem) {
  const text = "A zip of photos with Pascal VOC, YOLO or COCO labels, as your labelling tool exports it.";
  const choose = fileButton([icon("upload"), "Choose a zip"], { accept: ".zip" }, send);
  fill(uploader, dropZone("upload", "Add a dataset", text, choose), problem && notice("bad", problem));
}

async function send(files) {
  if (sending) return;
  if (files.length > 1 || files[0].path.includes("/"))
    return offerUpload("Put the photos and labels into one zip first.");
  const [{ file }] = files;
  const { signal } = (sending = new AbortController());
  const bar = h("div");
  const onProgress = (share) =>
    fill(
      bar,
      progress(`Uploading ${file.name}`, share, `${bytes(share * file.size)} of ${bytes(file.size)}`),
    );
  onProgress(0);
  fill(uploader, bar, h("div.row", h("button", { onclick: () => sending.abort() }, "Cancel the upload")));
  const form = new FormData();
  form.append("file", file);
  try {
    const dataset = await keepingTabOpen(() =>
      upload("datasets", form, { idempotencyKey: freshKey(), signal, onProgress }),
    );
    if (uploader.isConnected) go(`training/datasets/${dataset.id}`);
    else toast(`${file.name} is uploaded.`);
    offerUpload();
  } catch (error) {
    offerUpload(!signal.aborted && error.message);
    if (!uploader.isConnected) toast(error.message, "bad");
  } finally {
    sending = null;
  }
}

export default function trainingPage({ signal }) {
  if (!sending) offerUpload();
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
        uploader,
        jobList("datasets", signal, (items) => table("Datasets", DATASET_COLUMNS, items), null),
      ),
      card(
        "Runs",
        jobList("trainings", signal, (items) => table("Runs", RUN_COLUMNS, items), noRuns),
      ),
    ),
  ];
}
