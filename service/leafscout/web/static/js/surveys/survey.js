// One survey. It asks for one page of whatever it shows, so its size does not matter.

import { remember } from "../address.js";
import { get, hasEnded } from "../api.js";
import { fill, h, refill } from "../dom.js";
import { words } from "../format.js";
import { checkCard } from "../review/check.js";
import { changeCard } from "../review/teaching.js";
import { details, list } from "../ui/display.js";
import { confidenceSlider, segments } from "../ui/forms.js";
import { deleteButton, follow } from "../ui/jobs.js";
import { notice, region } from "../ui/states.js";
import { downloadsTab } from "./downloads.js";
import { galleryTab } from "./gallery.js";
import { plotsTab } from "./plots.js";
import { summary } from "./summary.js";
import { onlyNames } from "./words.js";

const TABS = {
  plots: ["Plots", plotsTab],
  photos: ["Photos", galleryTab],
  downloads: ["Downloads", downloadsTab],
};
const REFRESH_MILLISECONDS = 3000;

function meaning({ class_notes, validated_on, limits }) {
  const notes = Object.entries(class_notes).map(([name, note]) => `${words(name)}: ${note}`);
  const lines = [...notes, validated_on && `Validated on: ${validated_on}`, ...limits].filter(Boolean);
  return lines.length > 0 && h("section.card", details("What the counts mean", list(lines)));
}

export default async function surveyPage({ id, query, signal }) {
  const path = `surveys/${id}`;
  const survey = await get(path, { signal });
  const site = survey.site && (await get(`sites/${survey.site}`, { signal }));
  // What the tabs share. A confidence of null is the survey's own, whose results are stored ready.
  const view = { path, survey, query, confidence: Number(query.confidence) || null };
  const top = h("div.stack");
  const panel = h("div");
  const other = h("div");
  const [check, change] = [0, 1].map(() => region(signal, "div.small-states"));
  let tab, leaving;
  let refreshedAt = Date.now();
  signal.addEventListener("abort", () => leaving.abort());

  function showTab(name) {
    leaving?.abort();
    leaving = new AbortController();
    tab = TABS[name][1](view, leaving.signal);
    fill(panel, tab.element);
  }

  function explainConfidence() {
    const text =
      "The plots, photos and downloads below use your confidence. The totals above and the map keep the survey’s own.";
    fill(other, view.confidence && notice("plain", text));
  }

  const first = Object.hasOwn(TABS, query.tab) ? query.tab : "plots";
  const tabs = segments(
    "Show",
    Object.entries(TABS).map(([name, [title]]) => [name, title]),
    first,
    (name) => {
      remember({ tab: name });
      showTab(name);
    },
  );
  const slider = confidenceSlider({
    value: view.confidence ?? survey.confidence,
    usual: survey.confidence,
    min: survey.min_confidence,
    onChange(value) {
      view.confidence = value === survey.confidence ? null : value;
      remember({ confidence: view.confidence });
      explainConfidence();
      tab.refresh();
    },
  });
  showTab(first);
  explainConfidence();
  follow(path, survey, signal, (now) => {
    view.survey = now;
    refill(top, summary(now, path, site));
    if (hasEnded(now)) check.load((signal) => checkCard(path, now, signal));
    if (now.status === "succeeded" && now.rerun_of) change.load((signal) => changeCard(now, signal));
    if (now === survey || (!hasEnded(now) && Date.now() - refreshedAt < REFRESH_MILLISECONDS)) return;
    refreshedAt = Date.now();
    if (hasEnded(now) || tab.live) tab.refresh({ quietly: true });
  });
  const deletion = h(
    "div.row.end",
    deleteButton(
      path,
      "survey",
      "Its results go with it, and its photos and reviews unless another run of it has them.",
      "surveys",
    ),
  );
  const toolbar = h("div.toolbar", tabs, !onlyNames(survey) && slider);
  // A link to some photos, or to a place, leads straight there. Otherwise the check is the next step.
  const results = [toolbar, other, panel];
  const steps = [check.element, change.element];
  const body = query.tab || query.place || query.map ? [results, steps] : [steps, results];
  return [top, body, meaning(survey.notes), deletion];
}
