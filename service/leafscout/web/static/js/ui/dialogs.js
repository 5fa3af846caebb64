import { h } from "../dom.js";

/** Shows a modal dialog, which leaves the page when it closes. */
export function openDialog(selector, label, ...content) {
  const dialog = h(selector, { "aria-label": label, onclose: () => dialog.remove() }, content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function confirmed(question, consequence, verb, selector = "button.danger") {
  const dialog = openDialog(
    "dialog.question",
    question,
    h("h2", question),
    h("p", consequence),
    h(
      "div.row.end",
      h("button", { autofocus: true, onclick: () => dialog.close() }, "Go back"),
      h(selector, { onclick: () => dialog.close("yes") }, verb),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
