import { h } from "../dom.js";
import { className } from "../ui/display.js";
import { field } from "../ui/forms.js";

const PURPOSE = "Optional. A plot needs action when its mean count per photo is above a threshold.";

/** One input for each class. `read()` gives those that are filled in. */
export function thresholdInputs(classes, values) {
  const known = new Map(Object.entries(values));
  const inputs = classes.map((name) => [
    name,
    h("input", { type: "number", min: 0, step: "any", inputmode: "decimal", value: known.get(name) }),
  ]);
  const read = () =>
    Object.fromEntries(
      inputs.filter(([, input]) => input.value).map(([name, input]) => [name, input.valueAsNumber]),
    );
  const content = classes.length > 0 && [
    h("div", h("h3", "Action thresholds"), h("small.muted", PURPOSE)),
    h(
      "div.fields.narrow",
      inputs.map(([name, input]) => field(className(name, classes), input)),
    ),
  ];
  return { read, content };
}
