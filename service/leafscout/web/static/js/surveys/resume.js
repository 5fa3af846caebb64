// Finishing an upload that was cut short, from any tab or device. Photos that arrived are not sent again.

import { go, link, replace } from "../address.js";
import { get, getAll } from "../api.js";
import { h } from "../dom.js";
import { plural } from "../format.js";
import { card, heading } from "../ui/display.js";
import { acceptDrops } from "../ui/files.js";
import { form } from "../ui/forms.js";
import { notice } from "../ui/states.js";
import { unfinished } from "./form.js";
import { Intake } from "./intake.js";
import { SurveyUpload } from "./upload.js";
import { missingUpload, surveyName } from "./words.js";

async function restOf(chosen, path) {
  const { upload } = await get(path);
  const photos = await getAll(`${path}/photos`, { query: { detections: false } });
  const arrived = new Set(photos.map(({ file }) => file));
  const rest = chosen.filter((one) => !one.photos.some((name) => arrived.has(name.normalize())));
  const missing = (upload.expected_files ?? upload.files + rest.length) - upload.files;
  if (rest.length === missing) return rest;
  const example = photos.length ? ` Name the plots as before: one photo arrived as “${photos[0].file}”.` : "";
  throw new Error(
    `${plural(missing, "file is", "files are")} missing, but your choice holds ${plural(rest.length, "new file")}. ` +
      `Choose the same photos as the first time.${example}`,
  );
}

export default async function resumePage({ id, signal }) {
  const path = `surveys/${id}`;
  const survey = await get(path, { signal });
  if (survey.status !== "open") return replace(path);
  if (unfinished?.upload.id === id) return replace("surveys/new");
  const intake = new Intake(
    "Choose the same photos again",
    "Those that have arrived are not sent a second time.",
  );
  if (survey.upload.sheet_missing) intake.requireSheet();

  async function submit() {
    await intake.send(new SurveyUpload({}, await restOf(await intake.selection.files(), path), id), inputs);
    go(path);
  }

  const inputs = h("fieldset", card(null, intake.photoPart, intake.sheetPart));
  return [
    heading({ title: "Resume the upload", back: [link(path), surveyName(survey)] }),
    notice("warning", missingUpload(survey)),
    acceptDrops(form(submit, "Send the rest and start", inputs, intake.status), intake.add),
  ];
}
