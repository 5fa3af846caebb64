// A new training run.

import { go, link } from "../address.js";
import { freshKey, getAll, post } from "../api.js";
import { h } from "../dom.js";
import { plural } from "../format.js";
import { modelNameField } from "../models/names.js";
import { details, heading } from "../ui/display.js";
import { field, form, select } from "../ui/forms.js";
import { empty, notice, region } from "../ui/states.js";
import { planOf } from "./outcome.js";

const UNNAMED = "new-model";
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
    return [
      top,
      empty(
        "upload",
        "No dataset yet",
        "A run needs photos in a folder for each species, or photos with labels.",
        add,
      ),
    ];
  }
  const ticks = datasets.map(({ id }) =>
    h("input", { type: "checkbox", value: id, checked: id === (query.dataset ?? datasets[0].id) }),
  );
  const name = modelNameField(models);
  const start = select(startOptions(models));
  const amount = h("input", { type: "number", min: 1, value: 30, required: true, disabled: true });
  const amountField = Object.assign(field("How many", amount), { hidden: true });
  const budget = select(BUDGETS, "", (unit) => (amountField.hidden = amount.disabled = !unit));
  const size = h("input", { type: "number", min: 64, max: 2048, step: 32, placeholder: "Automatic" });
  const tile = select(TILING);
  const keys = new Map(); // pressing the button again after a lost answer must not start a second run

  const plan = region(signal, "div.stack.tight.small-states");

  const read = () => ({
    dataset: ticks.filter((tick) => tick.checked).map((tick) => tick.value),
    model: name.read(),
    tile: tile.value,
    ...(start.value && {
      [ARCHITECTURES.includes(start.value) ? "architecture" : "start_from"]: start.value,
    }),
    ...(budget.value && { [budget.value]: amount.valueAsNumber }),
    ...(size.value && { image_size: size.valueAsNumber }),
  });

  /** What the run would teach and lose, before it starts. */
  const showPlan = () =>
    plan.load(async (signal) => {
      const json = { ...read(), model: name.read() || UNNAMED };
      if (!json.dataset.length) return null;
      try {
        const planned = await post("trainings/preview", { json, signal });
        return [h("h3", "What this run will teach"), planOf(planned)];
      } catch (error) {
        return notice("warning", error.message);
      }
    });

  async function submit() {
    const json = read();
    if (!json.dataset.length) throw new Error("Tick at least one dataset.");
    const text = JSON.stringify(json);
    if (!keys.has(text)) keys.set(text, freshKey());
    go(`training/runs/${(await post("trainings", { json, idempotencyKey: keys.get(text) })).id}`);
  }

  const choice = ({ name, report }, index) =>
    h("label.check", ticks[index], name, h("span.muted", plural(report.images, "photo")));
  const fields = [
    h("fieldset", h("legend", "Datasets"), datasets.map(choice)),
    name.element,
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
    plan.element,
  ];
  showPlan();
  return [
    top,
    h("section.card.reading-width", { onchange: showPlan }, form(submit, "Start training", fields)),
  ];
}
