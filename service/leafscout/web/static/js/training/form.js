// A new training run.

import { go, link } from "../address.js";
import { freshKey, getAll, post } from "../api.js";
import { h } from "../dom.js";
import { plural } from "../format.js";
import { details, heading } from "../ui/display.js";
import { field, form, select } from "../ui/forms.js";
import { empty } from "../ui/states.js";

const ARCHITECTURES = ["yolondd", "sinl-yolov5", "yolov5s"];
const BUDGETS = [
  ["", "Automatic"],
  ["minutes", "A number of minutes"],
  ["epochs", "A number of epochs"],
];
const TILING = [
  ["auto", "Automatic"],
  ["on", "On"],
  ["off", "Off"],
];

function startOptions(models) {
  const versions = models.flatMap(({ name, versions }) => versions.map((version) => `${name}:${version}`));
  return [
    ["", "Automatic"],
    ...versions.map((version) => [version, `Fine-tune ${version}`]),
    ...ARCHITECTURES.map((name) => [name, `A new ${name} network`]),
  ];
}

export default async function newRunPage({ query, signal }) {
  const [datasets, models] = await Promise.all([
    getAll("datasets", { query: { status: "succeeded" }, signal }),
    getAll("models", { signal }),
  ]);
  const top = heading({ title: "New training run", back: [link("training"), "Training"] });
  if (!datasets.length) {
    const add = h("a.button.primary", { href: link("training") }, "Add a dataset");
    return [top, empty("upload", "No dataset yet", "A run needs labelled photos.", add)];
  }
  const ticks = datasets.map(({ id }) =>
    h("input", { type: "checkbox", value: id, checked: id === (query.dataset ?? datasets[0].id) }),
  );
  const name = h("input", {
    required: true,
    maxlength: 64,
    list: "model-names",
    autocapitalize: "none",
    placeholder: "weeds",
  });
  const start = select(startOptions(models));
  const amount = h("input", { type: "number", min: 1, value: 30, required: true, disabled: true });
  const amountField = Object.assign(field("How many", amount), { hidden: true });
  const budget = select(BUDGETS, "", (unit) => (amountField.hidden = amount.disabled = !unit));
  const size = h("input", { type: "number", min: 64, max: 2048, step: 32, placeholder: "Automatic" });
  const tile = select(TILING);
  const keys = new Map(); // pressing the button again after a lost answer must not start a second run

  async function submit() {
    const json = {
      dataset: ticks.filter((tick) => tick.checked).map((tick) => tick.value),
      model: name.value.trim(),
      tile: tile.value,
      ...(start.value && {
        [ARCHITECTURES.includes(start.value) ? "architecture" : "start_from"]: start.value,
      }),
      ...(budget.value && { [budget.value]: amount.valueAsNumber }),
      ...(size.value && { image_size: size.valueAsNumber }),
    };
    if (!json.dataset.length) throw new Error("Tick at least one dataset.");
    const text = JSON.stringify(json);
    if (!keys.has(text)) keys.set(text, freshKey());
    go(`training/runs/${(await post("trainings", { json, idempotencyKey: keys.get(text) })).id}`);
  }

  const choice = ({ name, report }, index) =>
    h("label.check", ticks[index], name, h("span.muted", plural(report.images, "photo")));
  const fields = [
    h("fieldset", h("legend", "Datasets"), datasets.map(choice)),
    field(
      "Model name",
      name,
      "A new name, or an existing one for its next version. Nothing changes for users until you promote it.",
    ),
    h(
      "datalist",
      { id: "model-names" },
      models.map((model) => h("option", { value: model.name })),
    ),
    field(
      "Start from",
      start,
      "Automatic fine-tunes the model that knows most of your classes. A new network needs far longer.",
    ),
    h("div.fields", field("Train for", budget), amountField),
    details(
      "More options",
      h(
        "div.fields",
        field("Image size", size, "In pixels."),
        field("Tiles", tile, "For tiny objects in large photos."),
      ),
    ),
  ];
  return [top, h("section.card.reading-width", form(submit, "Start training", fields))];
}
