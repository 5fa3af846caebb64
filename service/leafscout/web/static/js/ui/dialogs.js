import { h } from "../dom.js";

/** Asks in a modal dialog. Each answer is `[value, label, selector]`; going back gives "". */
export function ask(question, explanation, ...answers) {
  const button = ([value, label, selector = "button"]) =>
    h(selector, { autofocus: !value, onclick: () => dialog.close(value) }, label);
  const dialog = h(
    "dialog.question",
    { "aria-label": question },
    h("h2", question),
    h("div.stack.tight", explanation),
    h("div.row.end", [["", "Go back"], ...answers].map(button)),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    }),
  );
}

export const confirmed = async (question, consequence, verb, selector = "button.danger") =>
  Boolean(await ask(question, consequence, ["yes", verb, selector]));
