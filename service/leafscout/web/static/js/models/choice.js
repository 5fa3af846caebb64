// Choosing a model to detect with. The last choice is offered first next time.

import { link } from "../address.js";
import { getAll } from "../api.js";
import { h } from "../dom.js";
import { select } from "../ui/forms.js";
import { empty } from "../ui/states.js";

const LAST_MODEL = "leafscout.model";

export const usableModels = async (signal) =>
  (await getAll("models", { signal })).filter((model) => model.promoted_version);

export const noModels = () =>
  empty(
    "layers",
    "No model is in use",
    "Promote a version first.",
    h("a.button", { href: link("models") }, "See the models"),
  );

export const rememberModel = (name) => localStorage.setItem(LAST_MODEL, name);

/** The last choice, or the only model. A guess would find nothing in a photo meant for another model. */
export const chosenModel = (models) =>
  models.find(({ name }) => models.length === 1 || name === localStorage.getItem(LAST_MODEL))?.name;

/** `chosen` may also be one version, such as `pests:2`. */
export function modelChoice(models, chosen, onChange) {
  const names = [...new Set([...models.map((model) => model.name), chosen].filter(Boolean))];
  const options = [...(chosen ? [] : [["", "Choose one"]]), ...names.map((name) => [name, name])];
  const choice = select(options, chosen, (name) => {
    rememberModel(name);
    onChange(name);
  });
  return Object.assign(choice, { required: true });
}
