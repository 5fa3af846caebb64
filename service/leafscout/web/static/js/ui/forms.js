// Controls.

import { reload } from "../address.js";
import { fill, h } from "../dom.js";
import { needsNoWords } from "../errors.js";
import { percent } from "../format.js";
import { icon } from "./icons.js";
import { notice, toast } from "./states.js";

let lastId = 0;
const newId = () => `control-${++lastId}`;

export function field(label, control, hint) {
  control.id = newId();
  const help = hint && h("small.muted", { id: newId() }, hint);
  if (help) control.setAttribute("aria-describedby", help.id);
  return h("div.field", h("label", { for: control.id }, label), control, help);
}

/** `options` are `[value, label]`. */
export const select = (options, chosen, onChange) =>
  h(
    "select",
    { onchange: (event) => onChange?.(event.target.value) },
    options.map(([value, label]) =>
      h("option", { value, selected: String(value) === String(chosen) }, label),
    ),
  );

/** Radio buttons that look like tabs. */
export function segments(label, options, chosen, onChange) {
  const name = newId();
  const option = ([value, text]) =>
    h(
      "label",
      h("input", { type: "radio", name, checked: value === chosen, onchange: () => onChange(value) }),
      text,
    );
  return h("div.segments", { role: "radiogroup", "aria-label": label }, options.map(option));
}

export const iconButton = (symbol, label, onclick) =>
  h("button.square", { type: "button", "aria-label": label, title: label, onclick }, icon(symbol));

/** Runs one piece of work at a time. `disabled` would throw the keyboard's focus off the button. */
async function whileBusy(button, work, onError) {
  if (button.getAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    if (!needsNoWords(error)) onError(error);
  } finally {
    button.removeAttribute("aria-busy");
  }
}

/** A button for something that takes a while and may fail. */
export function action(label, work, selector = "button") {
  function onError(error) {
    toast(error.message, "bad");
    if (error.status === 404) reload(); // the page shows something that is gone
  }
  const button = h(selector, { type: "button", onclick: () => whileBusy(button, work, onError) }, label);
  return button;
}

/** A form that keeps what was typed when `submit` fails, and says why. */
export function form(submit, label, ...content) {
  const problem = h("div");
  const button = h("button.primary", label);
  function onsubmit(event) {
    event.preventDefault();
    fill(problem);
    whileBusy(button, submit, (error) => {
      fill(problem, notice("bad", error.message)).scrollIntoView({ block: "nearest" });
    });
  }
  return h("form.stack", { onsubmit }, content, problem, h("div.row", button));
}

/** `onInput` follows the thumb; `onChange` comes when it is let go. */
export function confidenceSlider({ value, usual, min, onInput, onChange }) {
  const input = h("input", { type: "range", id: newId(), min: Math.ceil(min * 100), max: 99 });
  const readout = h("strong");
  const reset = h("button.link", { type: "button" }, `Reset to ${percent(usual)}`);
  function show(confidence) {
    input.value = confidence * 100;
    input.setAttribute("aria-valuetext", fill(readout, percent(confidence)).textContent);
    reset.hidden = confidence === usual;
    return confidence;
  }
  input.addEventListener("input", () => {
    const confidence = show(input.value / 100);
    onInput?.(confidence);
  });
  input.addEventListener("change", () => onChange?.(input.value / 100));
  reset.addEventListener("click", () => {
    show(usual);
    (onInput ?? onChange)(usual);
    input.focus();
  });
  show(value);
  return h(
    "div.slider",
    h("div.row", h("label", { for: input.id }, "Confidence"), readout, reset),
    input,
    h("div.ends.muted", { "aria-hidden": "true" }, h("small", "Finds more"), h("small", "Fewer mistakes")),
  );
}
