// The editor's choices: what a tap marks, and which species the photo shows.

import { fill, h, refill } from "../dom.js";
import { number, percent, words } from "../format.js";
import { className } from "../ui/display.js";
import { field } from "../ui/forms.js";
import { bestCandidates } from "../viewer/species.js";

const MOST_NAME_LENGTH = 100;

/** `Spider Mite` is the `spider_mite` that is already known. */
export function knownAs(typed, names) {
  const plain = (name) => words(name).normalize().toLowerCase().replace(/\s+/g, " ").trim();
  return names.find((name) => plain(name) === plain(typed)) ?? typed.normalize().replace(/\s+/g, " ").trim();
}

function nameInput(onName, attributes) {
  const input = h("input", {
    maxlength: MOST_NAME_LENGTH,
    autocapitalize: "none",
    enterkeyhint: "done",
    ...attributes,
  });
  input.addEventListener("change", () => onName(input.value));
  return input;
}

export function labelPalette({ onChoose, onNew }) {
  const choices = h("div.labels", { role: "group", "aria-label": "What a tap marks" });
  const another = nameInput(
    (typed) => {
      another.value = "";
      if (typed.trim()) onNew(typed);
    },
    { placeholder: "Another kind…", "aria-label": "Name another kind" },
  );
  const buttons = new Map();

  function show(labels, chosen, boxes) {
    const counts = Map.groupBy(boxes, ({ label }) => label);
    const isNew = labels.some((label) => !buttons.has(label));
    for (const label of labels) {
      if (!buttons.has(label)) buttons.set(label, h("button", { onclick: () => onChoose(label) }));
      const count = counts.get(label)?.length;
      fill(buttons.get(label), className(label, labels), count && h("strong", number(count)));
      buttons.get(label).setAttribute("aria-pressed", label === chosen);
    }
    if (isNew) choices.replaceChildren(...buttons.values(), another);
  }

  return { element: choices, show };
}

/** `guess` is the model's `species`, if it has an identifier. `names` are the species known so far. */
export function speciesPicker(guess, names, recent, onPick) {
  const input = nameInput((typed) => onPick(knownAs(typed, names) || null), {
    list: "species-names",
    onfocus: () => input.select(),
    placeholder: "Type its name",
  });
  const choices = h("div.labels", { role: "group", "aria-label": "Likely species" });
  const confidences = new Map(
    guess ? bestCandidates(guess).map(({ label, confidence }) => [label, confidence]) : [],
  );

  function show(species) {
    if (document.activeElement !== input) input.value = species ? words(species) : "";
    const choice = (name) =>
      h(
        "button",
        { "aria-pressed": String(name === species), onclick: () => onPick(name) },
        words(name),
        confidences.has(name) && h("small.muted", percent(confidences.get(name))),
      );
    refill(choices, [...new Set([...confidences.keys(), ...recent])].map(choice));
  }

  const options = h(
    "datalist",
    { id: "species-names" },
    names.map((name) => h("option", { value: words(name) })),
  );
  const element = h(
    "div.stack.tight",
    field("Which species is this?", input, "Pick one, or type the name of a new one."),
    options,
    choices,
  );
  return { element, show };
}
