// A new survey.

import { go, link } from "../address.js";
import { fill, h } from "../dom.js";
import { needsNoWords } from "../errors.js";
import { chosenModel, modelChoice, noModels, usableModels } from "../models/choice.js";
import { card, className, heading } from "../ui/display.js";
import { acceptDrops } from "../ui/files.js";
import { field, form } from "../ui/forms.js";
import { toast } from "../ui/states.js";
import { Intake } from "./intake.js";
import { SurveyUpload } from "./upload.js";

/** `{ element, upload }`, from the start of an upload until it succeeds, so that one can leave and come back. */
export let unfinished;
addEventListener("sessionchange", () => (unfinished = null));

/** One input a class. They start with the values last used for the model. */
function thresholdInputs({ name: model, classes, summary }) {
  const storageKey = `leafscout.thresholds.${model}`;
  const last = new Map(JSON.parse(localStorage.getItem(storageKey)));
  const inputs = classes.map((name) => [
    name,
    h("input", { type: "number", min: 0, step: "any", inputmode: "decimal", value: last.get(name) }),
  ]);
  function read() {
    const given = inputs
      .filter(([, input]) => input.value)
      .map(([name, input]) => [name, input.valueAsNumber]);
    localStorage.setItem(storageKey, JSON.stringify(given));
    return JSON.stringify(Object.fromEntries(given));
  }
  const purpose = "Optional. A plot needs action when its mean count per photo is above a threshold.";
  const content = [
    summary && h("p.muted", summary),
    classes.length > 0 && [
      h("div", h("h3", "Action thresholds"), h("small.muted", purpose)),
      h(
        "div.fields.narrow",
        inputs.map(([name, input]) => field(className(name, classes), input)),
      ),
    ],
  ];
  return { read, content };
}

function surveyForm(models) {
  const name = h("input", { maxlength: 200, placeholder: "Greenhouse 3, week 23" });
  const intake = new Intake(
    "Add photos",
    "Drop a folder or a zip here: each subfolder is a plot. Or add one plot’s photos at a time, and name it.",
    (suggestion) => (name.value ||= suggestion.slice(0, name.maxLength)),
  );
  const model = modelChoice(models, chosenModel(models), showThresholds);
  const thresholdFields = h("div.stack");
  let thresholds, upload;

  function showThresholds() {
    const chosen = models.find((one) => one.name === model.value);
    thresholds = chosen && thresholdInputs(chosen);
    fill(thresholdFields, thresholds?.content);
  }

  async function submit() {
    const files = await intake.selection.files();
    if (!files.length) throw new Error("Choose some photos first.");
    const fields = {
      model: model.value,
      name: name.value.trim(),
      action_thresholds: thresholds.read(),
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
      h("div.fields", field("Name", name), field("Model", model)),
      thresholdFields,
      intake.sheetPart,
    ),
  );
  const element = acceptDrops(form(submit, "Start the survey", inputs, intake.status), intake.add);
  showThresholds();
  return element;
}

export default async function newSurveyPage({ signal }) {
  const models = await usableModels(signal);
  if (!models.length) return noModels();
  if (unfinished && !(await unfinished.upload.isOpen())) unfinished = null;
  return [
    heading({ title: "New survey", back: [link("surveys"), "Surveys"] }),
    unfinished?.element ?? surveyForm(models),
  ];
}
