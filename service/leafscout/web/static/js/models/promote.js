import { post } from "../api.js";
import { confirmed } from "../ui/dialogs.js";
import { action } from "../ui/forms.js";
import { toast } from "../ui/states.js";

function switchButton({ label, question, path, json, selector }, name, then) {
  async function change() {
    const consequence = `Apps and new surveys that ask for “${name}” will get it at once.`;
    if (!(await confirmed(question, consequence, label, "button.primary"))) return;
    const model = await post(`models/${name}/${path}`, { json });
    toast(`“${name}” is now version ${model.version}.`);
    then();
  }
  return action(label, change, selector);
}

export const promoteButton = (name, version, then, selector) =>
  switchButton(
    {
      label: "Promote",
      question: `Promote version ${version}?`,
      path: "promote",
      json: { version },
      selector,
    },
    name,
    then,
  );

export const rollBackButton = (name, then) =>
  switchButton(
    { label: "Roll back", question: "Go back to the version used before?", path: "rollback" },
    name,
    then,
  );
