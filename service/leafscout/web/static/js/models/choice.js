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

/** `asked` may also be one version, such as `pests:2`. */
export function modelChoice(models, asked, onChange) {
  const names = [...new Set([...models.map((model) => model.name), asked].filter(Boolean))];
  const chosen = [asked, localStorage.getItem(LAST_MODEL), "pests"].find((name) => names.includes(name));
  return select(
    names.map((name) => [name, name]),
    chosen,
    (name) => {
      localStorage.setItem(LAST_MODEL, name);
      onChange(name);
    },
  );
}
