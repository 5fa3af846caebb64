// What a model and its parts are called, and the names that it knows.

import { h } from "../dom.js";
import { words } from "../format.js";
import { className } from "../ui/display.js";
import { field } from "../ui/forms.js";
import { notice } from "../ui/states.js";

const NAMES_SHOWN = 14;

export const PARTS = {
  detector: { title: "Detector", does: "Draws boxes around leaves and other things that show clearly." },
  spotter: { title: "Spotter", does: "Counts tiny objects, such as insects on a trap or a plant." },
  identifier: { title: "Identifier", does: "Names the species in a photo, or says that it is unknown." },
};

export const namesOf = ({ classes, species = [] }) => [...new Set([...species, ...classes])];

export function knownNames(model) {
  const names = namesOf(model);
  const more = names.length - NAMES_SHOWN;
  const chips = names.slice(0, NAMES_SHOWN).map((name) => className(name, names));
  return h("div.chips", chips, more > 0 && `and ${more} more`);
}

/** The classes of one version that another lacks. */
export function lostClasses(before, after) {
  const kept = new Set(after.classes.map((name) => name.toLowerCase()));
  return before.classes.filter((name) => !kept.has(name.toLowerCase()));
}

export const lossNotice = (lost, before) =>
  lost.length > 0 && notice("warning", `Unlike ${before}, it does not know: ${lost.map(words).join(", ")}.`);

/** Where a new version goes. `Leaves` is taken for `leaves`, and the field says which it will be. */
export function modelNameField(models, value) {
  const input = h("input", {
    value,
    required: true,
    maxlength: 64,
    pattern: "\\s*[A-Za-z0-9][A-Za-z0-9_.\\-]*\\s*",
    title: "Letters, digits, “-”, “_” and “.”, with no spaces",
    list: "model-names",
    autocapitalize: "none",
    placeholder: "my-trees",
  });
  const existing = () => models.find(({ name }) => name.toLowerCase() === input.value.trim().toLowerCase());
  const outcome = h("span");
  function explain() {
    const model = existing();
    outcome.textContent = model
      ? `This makes the next version of “${model.name}”. Nothing changes for its users until you promote it.`
      : "This makes a new model. Give an existing model’s name to make its next version.";
  }
  input.addEventListener("input", explain);
  explain();
  const options = models.map(({ name }) => h("option", { value: name }));
  return {
    element: [field("Model name", input, outcome), h("datalist", { id: "model-names" }, options)],
    read: () => existing()?.name ?? input.value.trim(),
  };
}
