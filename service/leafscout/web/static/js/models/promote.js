// Changing which version answers for a model's name.

import { get, post } from "../api.js";
import { h } from "../dom.js";
import { confirmed } from "../ui/dialogs.js";
import { action } from "../ui/forms.js";
import { toast } from "../ui/states.js";
import { lossNotice } from "./names.js";

async function switchTo(name, version, { verb, question, path, json }) {
  const model = await get(`models/${name}:${version}`);
  const consequences = [
    h("p", `Apps and new surveys that ask for “${name}” will get version ${version} at once.`),
    lossNotice(model.lost_classes, `version ${model.promoted_version}`),
  ];
  if (!(await confirmed(question, consequences, verb, "button.primary"))) return false;
  toast(`“${name}” is now version ${(await post(`models/${name}/${path}`, { json })).version}.`);
  return true;
}

export function promoteButton(name, version, then, selector) {
  const step = {
    verb: "Promote",
    question: `Promote version ${version}?`,
    path: "promote",
    json: { version },
  };
  return action("Promote", async () => (await switchTo(name, version, step)) && then(), selector);
}

export function rollBackButton(name, version, then) {
  const step = { verb: "Roll back", question: `Go back to version ${version}?`, path: "rollback" };
  return action(
    `Roll back to version ${version}`,
    async () => (await switchTo(name, version, step)) && then(),
  );
}

export const withdrawButton = (name, then) =>
  action("Withdraw", async () => {
    const consequence = `Apps and new surveys that ask for “${name}” will be refused until you promote a version again. Nothing is deleted.`;
    if (!(await confirmed(`Withdraw “${name}”?`, consequence, "Withdraw it"))) return;
    await post(`models/${name}/demote`);
    toast(`“${name}” is withdrawn.`);
    then();
  });
