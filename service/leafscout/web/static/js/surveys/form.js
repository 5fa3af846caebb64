// A new survey.

import { go, link } from "../address.js";
import { fill, h } from "../dom.js";
import { bytes } from "../format.js";
import { modelChoice, noModels, usableModels } from "../models/choice.js";
import { card, className, details, heading, progress } from "../ui/display.js";
import { PHOTO_TYPES, acceptDrops, dropZone, fileButton, keepingTabOpen } from "../ui/files.js";
import { field, form } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/states.js";
import { Selection } from "./selection.js";
import { SurveyUpload } from "./upload.js";

let unfinished; // the form, from the start of an upload until it succeeds, so that one can leave and come back
addEventListener("sessionchange", () => (unfinished = null));

/** One input a class. They start with the values last used for the model. */
function thresholdInputs(model) {
  const storageKey = `leafscout.thresholds.${model.name}`;
  const last = new Map(JSON.parse(localStorage.getItem(storageKey)));
  const inputs = model.classes.map((name) => [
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
  return { read, fields: inputs.map(([name, input]) => field(className(name, model.classes), input)) };
}

function surveyForm(models) {
  const selection = new Selection();
  const name = h("input", { maxlength: 200, placeholder: "Greenhouse 3, week 23" });
  const model = modelChoice(models, null, showThresholds);
  const thresholdFields = h("div.fields.narrow");
  const sheet = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx" });
  const encoding = h("input", { placeholder: "Automatic" });
  const status = h("div.stack.tight");
  let thresholds, sending;

  function showThresholds() {
    thresholds = thresholdInputs(models.find((one) => one.name === model.value));
    fill(thresholdFields, thresholds.fields);
  }

  function add(files) {
    if (inputs.disabled) return;
    const suggestion = selection.add(files);
    name.value ||= suggestion.slice(0, name.maxLength);
  }

  async function submit() {
    const { files } = selection;
    if (!files.length) throw new Error("Choose some photos first.");
    const fields = {
      model: model.value,
      name: name.value.trim(),
      action_thresholds: thresholds.read(),
      // A single zip is the survey itself, so the folder that wraps its plots is no part of their names.
      unwrap_zips: files.length === 1,
    };
    if (!sending?.isOf(fields, files)) {
      sending?.discard();
      sending = new SurveyUpload(fields, files);
    }
    const stop = new AbortController();
    const bar = h("div");
    const onProgress = (sent) =>
      fill(bar, progress("Uploading", sent / sending.size || 0, `${bytes(sent)} of ${bytes(sending.size)}`));
    onProgress(0);
    fill(
      status,
      bar,
      h("div.row", h("button", { type: "button", onclick: () => stop.abort() }, "Cancel the upload")),
    );
    status.scrollIntoView({ block: "center" });
    inputs.disabled = true;
    unfinished = element;
    try {
      const sheetFields = { sheet: sheet.files[0], sheet_encoding: encoding.value.trim() };
      const survey = await keepingTabOpen(() =>
        sending.send(sheetFields, { signal: stop.signal, onProgress }),
      );
      unfinished = null;
      if (element.isConnected) go(`surveys/${survey.id}`);
      else toast("The survey is uploaded and has started.");
    } catch (error) {
      if (stop.signal.aborted) {
        sending.discard();
        sending = unfinished = null;
      } else if (!element.isConnected) toast("The upload failed. Open “New survey” to go on with it.", "bad");
      throw error;
    } finally {
      inputs.disabled = false;
      fill(status);
    }
  }

  const zone = dropZone(
    "folder",
    "Add photos",
    "Drop a folder or a zip here: each subfolder is a plot. Or add one plot’s photos at a time, and name it.",
    fileButton([icon("folder"), "Choose a folder"], { webkitdirectory: true }, add),
    fileButton(
      [icon("photo"), "Choose photos or zips"],
      { multiple: true, accept: `${PHOTO_TYPES},.zip` },
      add,
    ),
  );
  const inputs = h(
    "fieldset.columns",
    card(null, zone, selection.element),
    card(
      null,
      h("div.fields", field("Name", name), field("Model", model)),
      h(
        "div",
        h("h3", "Action thresholds"),
        h("small.muted", "Optional. A plot needs action when its mean count per photo is above a threshold."),
      ),
      thresholdFields,
      details(
        "Plots and places from a sheet",
        field(
          "Sheet",
          sheet,
          "CSV or xlsx with the column “file”, and any of “plot”, “latitude”, “longitude” and “taken_at”.",
        ),
        field("Its text encoding", encoding, "Only if you are asked for it, such as cp1251."),
        h("div.row", h("button", { type: "button", onclick: () => (sheet.value = "") }, "Use no sheet")),
      ),
    ),
  );
  const element = acceptDrops(form(submit, "Start the survey", inputs, status), add);
  showThresholds();
  return element;
}

export default async function newSurveyPage({ signal }) {
  const models = await usableModels(signal);
  if (!models.length) return noModels();
  return [
    heading({ title: "New survey", back: [link("surveys"), "Surveys"] }),
    unfinished ?? surveyForm(models),
  ];
}
