// One survey. It asks for one page of whatever it shows, so its size does not matter.

import { link, remember } from "../address.js";
import { get, hasEnded, post } from "../api.js";
import { fill, h, refill } from "../dom.js";
import { mean, moment, number, plural, reference, words } from "../format.js";
import { details, heading, list, progress, tile } from "../ui/display.js";
import { action, confidenceSlider, segments } from "../ui/forms.js";
import { deleteButton, failureNotice, follow, statusBadge, stopButton } from "../ui/jobs.js";
import { notice } from "../ui/states.js";
import { downloadsTab } from "./downloads.js";
import { galleryTab } from "./gallery.js";
import { plotsTab } from "./plots.js";
import { amounts, surveyName } from "./words.js";

const TABS = {
  plots: ["Plots", plotsTab],
  photos: ["Photos", galleryTab],
  downloads: ["Downloads", downloadsTab],
};
const REFRESH_MILLISECONDS = 3000;

function summary(survey, path) {
  const { total, done, failed } = survey.progress;
  const thresholds = Object.entries(survey.action_thresholds).map(
    ([name, value]) => `${words(name)} ${mean(value)}`,
  );
  const working = ["queued", "running"].includes(survey.status);
  const failures = h(
    "a",
    { href: link(path, { tab: "photos", status: "failed" }) },
    `${number(failed)} failed`,
  );
  return [
    heading({
      title: surveyName(survey),
      back: [link("surveys"), "Surveys"],
      facts: [statusBadge(survey), moment(survey.created_at), `Model ${reference(survey.model)}`],
      actions: [
        survey.status === "open" && action("Start", () => post(`${path}/start`), "button.primary"),
        working && stopButton(path, "survey", "The results so far are kept."),
      ],
    }),
    failureNotice(survey),
    survey.status === "open" &&
      notice("warning", `Its upload has not ended. It holds ${plural(total, "photo")} so far.`),
    hasEnded(survey) &&
      done + failed < total &&
      notice("warning", `${plural(total - done - failed, "photo was", "photos were")} never examined.`),
    survey.truncated_photos > 0 &&
      notice(
        "warning",
        `In ${plural(survey.truncated_photos, "photo")}, there are more objects than were counted.`,
      ),
    working &&
      progress(
        survey.status === "queued" ? "Waiting for a worker" : "Examining",
        (done + failed) / total,
        `${number(done + failed)} of ${number(total)}`,
      ),
    h(
      "div.tiles",
      thresholds.length
        ? tile(
            "Plots that need action",
            `${number(survey.plots_exceeded)} of ${number(survey.plots)}`,
            `Above ${thresholds.join(", ")} per photo`,
            survey.plots_exceeded ? "bad" : "plain",
          )
        : tile("Plots", number(survey.plots), "No action thresholds"),
      tile("Photos examined", number(done), [`of ${number(total)}`, failed > 0 && [" · ", failures]]),
      h(
        "div.tile.wide",
        h("span", "Found"),
        amounts(done ? survey.counts : null, { atLeast: survey.truncated_photos > 0 }),
      ),
    ),
  ];
}

function meaning({ class_notes, validated_on, limits }) {
  const notes = Object.entries(class_notes).map(([name, note]) => `${words(name)}: ${note}`);
  const lines = [...notes, validated_on && `Validated on: ${validated_on}`, ...limits].filter(Boolean);
  return lines.length > 0 && h("section.card", details("What the counts mean", list(lines)));
}

export default async function surveyPage({ id, query, signal }) {
  const path = `surveys/${id}`;
  const survey = await get(path, { signal });
  // What the tabs share. A confidence of null is the survey's own, whose results are stored ready.
  const view = { path, survey, query, confidence: Number(query.confidence) || null };
  const top = h("div.stack");
  const panel = h("div");
  const other = h("div");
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
    refill(top, summary(now, path));
    if (now === survey || (!hasEnded(now) && Date.now() - refreshedAt < REFRESH_MILLISECONDS)) return;
    refreshedAt = Date.now();
    if (hasEnded(now) || tab.live) tab.refresh({ quietly: true });
  });
  const deletion = h(
    "div.row.end",
    deleteButton(path, "survey", "Its photos and results go with it.", "surveys"),
  );
  return [top, h("div.toolbar", tabs, slider), other, panel, meaning(survey.notes), deletion];
}
