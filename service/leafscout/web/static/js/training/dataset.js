// A dataset's check, and then its report.

import { link } from "../address.js";
import { get } from "../api.js";
import { h, refill } from "../dom.js";
import { forPeople } from "../errors.js";
import { bytes, capital, moment, number, plural, words } from "../format.js";
import {
  badge,
  card,
  className,
  details,
  figureTable,
  heading,
  list,
  meter,
  progress,
  table,
  tile,
} from "../ui/display.js";
import { downloadButton } from "../ui/files.js";
import { deleteButton, failureNotice, follow, isWorking, statusBadge } from "../ui/jobs.js";
import { notice } from "../ui/states.js";

const PROBLEMS_SHOWN = 50;
const FORMATS = { coco: "COCO", voc: "Pascal VOC", yolo: "YOLO" };
const STAGES = {
  unpacking: "Unpacking",
  labels: "Reading the labels",
  photos: "Opening the photos",
  copies: "Looking for copies",
  species: "Looking for misfiled photos",
};

function classTable(classes) {
  const names = Object.keys(classes);
  const most = Math.max(...names.map((name) => classes[name].boxes), 1);
  const columns = {
    Class: ([name]) => className(name, names),
    Boxes: ([, one]) => meter(one.boxes / most, number(one.boxes)),
    Photos: ([, one]) => number(one.images),
    "Train / val / test": ([, one]) =>
      ["train", "val", "test"].map((split) => number(one.splits[split]?.images ?? 0)).join(" / "),
    "Typical box": ([, one]) => (one.box_size ? `${number(one.box_size.median)} px` : "–"),
  };
  return table("Classes", columns, Object.entries(classes));
}

function speciesTable(classes) {
  const most = Math.max(...Object.values(classes).map((one) => one.images), 1);
  const columns = {
    Species: ([name]) => words(name),
    Photos: ([, one]) => meter(one.images / most, number(one.images)),
  };
  return figureTable("Species", columns, Object.entries(classes));
}

function problems(report, path) {
  const kinds = Object.entries(report.problem_counts);
  if (!kinds.length) return notice("good", "The check found nothing wrong.");
  const group = ([kind, count]) => {
    const shown = report.problems.filter((problem) => problem.kind === kind).slice(0, PROBLEMS_SHOWN);
    return details(
      [capital(words(kind)), " ", badge("warning", number(count))],
      list(shown.map(({ file, message }) => [file && [h("code", file), " "], forPeople(message)])),
      count > shown.length &&
        h("small.muted", `The whole report lists ${number(count - shown.length)} more.`),
    );
  };
  return [
    kinds.map(group),
    h("div.row", downloadButton("Whole report (JSON)", `${path}/report`, { name: "dataset-report.json" })),
  ];
}

function reportOf(report, path) {
  const splits = Object.entries(report.splits).map(([split, { images }]) => `${number(images)} ${split}`);
  const problemCount = Object.values(report.problem_counts).reduce((sum, count) => sum + count, 0);
  const exports = Object.entries(FORMATS).map(([format, label]) =>
    downloadButton(label, `${path}/export`, { query: { format } }),
  );
  const ofSpecies = report.format === "species";
  const classCount = number(Object.keys(report.classes).length);
  const refusal = report.problems.find(({ kind }) => kind === "no_training");
  return [
    refusal && notice("bad", forPeople(refusal.message)),
    h(
      "div.tiles",
      tile("Photos", number(report.images), splits.join(" · ")),
      ofSpecies
        ? tile("Species", classCount, "One for each folder")
        : [
            tile("Boxes", number(report.boxes), `${plural(report.backgrounds, "photo")} with none`),
            tile("Classes", classCount, FORMATS[report.format]),
          ],
      tile("Problems", number(problemCount), problemCount > 0 && !refusal && "It can still be used"),
    ),
    ofSpecies ? card("Species", speciesTable(report.classes)) : card("Classes", classTable(report.classes)),
    card("Problems", problems(report, path)),
    !ofSpecies && card("Download it, corrected and split", h("div.row", exports)),
  ];
}

export default async function datasetPage({ id, signal }) {
  const path = `datasets/${id}`;
  const page = h("div.stack");
  follow(path, await get(path, { signal }), signal, (dataset) => {
    const { stage, done, total } = dataset.progress ?? {};
    refill(
      page,
      heading({
        title: dataset.name,
        back: [link("training"), "Training"],
        facts: [statusBadge(dataset), moment(dataset.created_at), bytes(dataset.size_bytes)],
        actions: [
          dataset.report &&
            h("a.button.primary", { href: link("training/new", { dataset: id }) }, "Train on it"),
          deleteButton(path, "dataset", "Models that were trained on it are kept.", "training"),
        ],
      }),
      failureNotice(dataset),
      isWorking(dataset) &&
        card(
          null,
          progress(
            STAGES[stage] ?? "Waiting for the check",
            total ? done / total : null,
            total > 0 && `${number(done)} of ${number(total)}`,
          ),
        ),
      dataset.report && reportOf(dataset.report, path),
    );
  });
  return page;
}
