// A new site, or the settings of one.

import { go, link } from "../address.js";
import { get, patch, post } from "../api.js";
import { fill, h } from "../dom.js";
import { plural } from "../format.js";
import { chosenModel, modelChoice, noModels, usableModels } from "../models/choice.js";
import { may } from "../session.js";
import { thresholdInputs } from "../surveys/thresholds.js";
import { card, heading } from "../ui/display.js";
import { field, form } from "../ui/forms.js";
import { deleteButton } from "../ui/jobs.js";
import { empty, toast } from "../ui/states.js";
import { alertsCard } from "./alerts.js";

function siteForm(site, models) {
  const name = h("input", {
    required: true,
    maxlength: 200,
    placeholder: "Greenhouse 3",
    value: site?.name,
    autofocus: !site,
  });
  const model = modelChoice(models, site?.model ?? chosenModel(models), showThresholds);
  const thresholdFields = h("div.stack");
  const correctPast = h("input", { type: "checkbox" });
  let thresholds;

  function showThresholds() {
    const chosen = models.find((one) => one.name === model.value.split(":")[0]);
    const values = { ...site?.action_thresholds, ...thresholds?.read() };
    // A site's own thresholds stay in view, whatever became of its model.
    const own = model.value === site?.model ? Object.keys(site.action_thresholds) : [];
    thresholds = thresholdInputs([...new Set([...(chosen?.classes ?? []), ...own])], values);
    fill(thresholdFields, chosen?.summary && h("p.muted", chosen.summary), thresholds.content);
  }

  async function submit() {
    const json = { name: name.value, model: model.value, action_thresholds: thresholds.read() };
    const saved = site
      ? await patch(`sites/${site.id}`, { json: { ...json, correct_surveys: correctPast.checked } })
      : await post("sites", { json });
    if (site) toast("The settings are saved.");
    go(`sites/${saved.id}`);
  }

  showThresholds();
  return form(
    submit,
    site ? "Save" : "Make the site",
    h("div.fields", field("Name", name), field("Model", model)),
    thresholdFields,
    site?.surveys > 0 &&
      h(
        "label.check",
        correctPast,
        `Use these thresholds for its ${plural(site.surveys, "past survey")} too`,
      ),
  );
}

export default async function siteFormPage({ id, signal }) {
  if (!id && !may("admin")) return empty("key", "Your key cannot make sites", "Ask your admin to make one.");
  const path = `sites/${id}`;
  const [models, site] = await Promise.all([usableModels(signal), id && get(path, { signal })]);
  if (!site && !models.length) return noModels();
  const isAdmins = site && may("admin");
  return [
    site
      ? heading({ title: "Settings", back: [link(path), site.name] })
      : heading({ title: "New site", back: [link("sites"), "Sites"] }),
    h(
      "div.stack.reading-width",
      card(null, siteForm(site, models)),
      isAdmins && alertsCard(path, signal),
      isAdmins &&
        !site.surveys &&
        h("div.row.end", deleteButton(path, "site", "Its settings and plots go with it.", "sites")),
    ),
  ];
}
