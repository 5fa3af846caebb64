// Corrects a survey's name, date and thresholds, or moves it into a site.

import { go, link } from "../address.js";
import { get, getAll, patch } from "../api.js";
import { h } from "../dom.js";
import { may } from "../session.js";
import { card, heading } from "../ui/display.js";
import { field, form, select } from "../ui/forms.js";
import { toast } from "../ui/states.js";
import { thresholdInputs } from "./thresholds.js";
import { surveyName } from "./words.js";

export default async function editSurveyPage({ id, signal }) {
  const path = `surveys/${id}`;
  const [survey, sites] = await Promise.all([
    get(path, { signal }),
    may("admin") ? getAll("sites", { signal }) : [],
  ]);
  const name = h("input", { maxlength: 200, value: survey.name });
  const date = h("input", { type: "date", value: survey.surveyed_on });
  const options = [...(survey.site ? [] : [["", "No site"]]), ...sites.map((one) => [one.id, one.name])];
  const site = select(options, survey.site);
  const thresholds = thresholdInputs(survey.labels, survey.action_thresholds);
  const read = () => ({
    name: name.value.trim(),
    surveyed_on: date.value || null,
    action_thresholds: thresholds.read(),
    site: site.value,
  });
  const before = read();

  async function submit() {
    // What is not sent keeps following the photos or the site.
    const isChanged = ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]);
    await patch(path, { json: Object.fromEntries(Object.entries(read()).filter(isChanged)) });
    toast("The survey is saved.");
    go(path);
  }

  const fields = [
    h("div.fields", field("Name", name), field("Date", date, "Left empty, it comes from the photos.")),
    sites.length > 0 && field("Site", site, "Its plots join the site’s, and the site’s keys can open it."),
    thresholds.content,
  ];
  return [
    heading({ title: "Edit survey", back: [link(path), surveyName(survey)] }),
    h("div.reading-width", card(null, form(submit, "Save", fields))),
  ];
}
