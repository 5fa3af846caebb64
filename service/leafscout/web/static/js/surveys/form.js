// A new survey.

import { go, link } from "../address.js";
import { getAll } from "../api.js";
import { fill, h } from "../dom.js";
import { needsNoWords } from "../errors.js";
import { chosenModel, modelChoice, noModels, usableModels } from "../models/choice.js";
import { siteChoice } from "../sites/survey.js";
import { card, heading } from "../ui/display.js";
import { acceptDrops } from "../ui/files.js";
import { field, form } from "../ui/forms.js";
import { toast } from "../ui/states.js";
import { Intake } from "./intake.js";
import { thresholdInputs } from "./thresholds.js";
import { SurveyUpload } from "./upload.js";

/** `{ element, upload }`, from the start of an upload until it succeeds, so that one can leave and come back. */
export let unfinished;
addEventListener("sessionchange", () => (unfinished = null));

/** The inputs start with the values last used for the model. */
function rememberedThresholds({ name: model, classes, summary }) {
  const storageKey = `leafscout.thresholds.${model}`;
  const inputs = thresholdInputs(
    classes,
    Object.fromEntries(JSON.parse(localStorage.getItem(storageKey)) ?? []),
  );
  function read() {
    localStorage.setItem(storageKey, JSON.stringify(Object.entries(inputs.read())));
    return JSON.stringify(inputs.read());
  }
  return { read, content: [summary && h("p.muted", summary), inputs.content] };
}

function surveyForm(models, sites, siteId) {
  const name = h("input", { maxlength: 200, placeholder: "Greenhouse 3, week 23" });
  const intake = new Intake(
    "Add photos",
    "Drop a folder or a zip here: each subfolder is a plot. Or add one plot’s photos at a time, and name it.",
    (suggestion) => (name.value ||= suggestion.slice(0, name.maxLength)),
  );
  const model = modelChoice(models, chosenModel(models), showThresholds);
  const thresholdFields = h("div.stack");
  const date = h("input", { type: "date" });
  // A site has its own model and thresholds.
  const ownSettings = h("fieldset.stack", field("Model", model), thresholdFields);
  let thresholds, upload, site;
  const siteField = siteChoice(sites, siteId, (chosen) => {
    site = chosen;
    ownSettings.hidden = ownSettings.disabled = Boolean(site);
  });

  function showThresholds() {
    const chosen = models.find((one) => one.name === model.value);
    thresholds = chosen && rememberedThresholds(chosen);
    fill(thresholdFields, thresholds?.content);
  }

  async function submit() {
    const files = await intake.selection.files();
    if (!files.length) throw new Error("Choose some photos first.");
    const fields = {
      ...(site ? { site: site.id } : { model: model.value, action_thresholds: thresholds.read() }),
      name: name.value.trim(),
      surveyed_on: date.value,
      unwrap_zips: true,
      zip_encoding: intake.zipEncoding,
    };
    if (!upload?.isOf(fields, files) || !(await upload.isOpen())) {
      upload?.discard();
      upload = new SurveyUpload(fields, files);
    }
    unfinished = { element, upload };
    try {
      const survey = await intake.send(upload, inputs);
      unfinished = null;
      if (element.isConnected) go(`surveys/${survey.id}`);
      else toast("The survey is uploaded and has started.");
    } catch (error) {
      if (needsNoWords(error)) {
        upload.discard();
        upload = unfinished = null;
      } else if (!element.isConnected) toast("The upload failed. Open “New survey” to go on with it.", "bad");
      throw error;
    }
  }

  const inputs = h(
    "fieldset.columns",
    card(null, intake.photoPart),
    card(
      null,
      siteField,
      h("div.fields", field("Name", name), field("Date", date, "Left empty, it comes from the photos.")),
      ownSettings,
      intake.sheetPart,
    ),
  );
  const element = acceptDrops(form(submit, "Start the survey", inputs, intake.status), intake.add);
  showThresholds();
  return element;
}

export default async function newSurveyPage({ query, signal }) {
  const [models, sites] = await Promise.all([usableModels(signal), getAll("sites", { signal })]);
  const site = sites.find(({ id }) => id === query.site);
  if (!models.length && !site) return noModels();
  if (unfinished && !(await unfinished.upload.isOpen())) unfinished = null;
  return [
    heading({
      title: "New survey",
      back: site ? [link(`sites/${site.id}`), site.name] : [link("surveys"), "Surveys"],
    }),
    unfinished?.element ?? surveyForm(models, sites, site?.id),
  ];
}
