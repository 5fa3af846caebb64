// The top of a survey's page: its state, what is missing from it, and its totals.

import { link, reload } from "../address.js";
import { formOf, hasEnded, post } from "../api.js";
import { h } from "../dom.js";
import { forPeople } from "../errors.js";
import { calendarDay, number, plural, reference } from "../format.js";
import { modelOffer } from "../sites/survey.js";
import { confirmed } from "../ui/dialogs.js";
import { heading, progress, tile } from "../ui/display.js";
import { action } from "../ui/forms.js";
import { failureNotice, isWorking, resumeButton, statusBadge, stopButton } from "../ui/jobs.js";
import { notice } from "../ui/states.js";
import { amounts, missingUpload, onlyNames, openPlots, surveyName, thresholdsOf } from "./words.js";

function startButtons(survey, path) {
  const missing = missingUpload(survey);
  if (!missing) return action("Start", () => post(`${path}/start`), "button.primary");
  async function startAnyway() {
    const consequence = `${missing} The survey will stay marked as incomplete, and none of its plots can be called clear.`;
    if (await confirmed("Start without the rest?", consequence, "Start it"))
      await post(`${path}/start`, { body: formOf({ allow_incomplete: true }) }).then(reload);
  }
  return [
    h("a.button.primary", { href: link(`${path}/upload`) }, "Resume the upload"),
    survey.progress.total > 0 && action("Start without the rest", startAnyway),
  ];
}

function gaps(survey) {
  const { total, done, failed } = survey.progress;
  const unexamined = total - done - failed;
  const { truncated_photos: cut } = survey;
  const lines = [
    survey.status === "open"
      ? missingUpload(survey) || `It has not been started. It holds ${plural(total, "photo")} so far.`
      : missingUpload(survey),
    hasEnded(survey) && unexamined > 0 && `${plural(unexamined, "photo was", "photos were")} never examined.`,
    cut > 0 && `In ${plural(cut, "photo")}, there are more objects than were counted.`,
  ];
  return [
    lines.map((line) => line && notice("warning", line)),
    survey.notices.map((line) => notice("plain", forPeople(line))),
  ];
}

function plotsTile(survey) {
  const thresholds = thresholdsOf(survey);
  if (!thresholds) return tile("Plots", number(survey.plots), "No action thresholds");
  const open = hasEnded(survey) ? openPlots(survey) : [];
  return tile(
    "Plots that need action",
    `${number(survey.plots_exceeded)} of ${number(survey.plots)}`,
    [`Above ${thresholds} per photo`, ...open].join(" · "),
    survey.plots_exceeded ? "bad" : open.length ? "warning" : "plain",
  );
}

export function summary(survey, path, site) {
  const { total, done, failed } = survey.progress;
  const photos = (label, status) => [" · ", h("a", { href: link(path, { tab: "photos", status }) }, label)];
  const newer =
    survey.replaced_by && h("a", { href: link(`surveys/${survey.replaced_by}`) }, "See the newer results");
  return [
    heading({
      title: surveyName(survey),
      back: site ? [link(`sites/${site.id}`), site.name] : [link("surveys"), "Surveys"],
      facts: [statusBadge(survey), calendarDay(survey.surveyed_on), `Model ${reference(survey.model)}`],
      actions: [
        survey.status === "open" && startButtons(survey, path),
        isWorking(survey) &&
          stopButton(path, "survey", "The results so far are kept, and you can resume it later."),
        survey.resumable && resumeButton(path),
        h("a.button", { href: link(`${path}/edit`) }, "Edit"),
      ],
    }),
    failureNotice(survey),
    newer && notice("plain", "These photos were examined again. ", newer),
    modelOffer(survey, site),
    gaps(survey),
    isWorking(survey) &&
      progress(
        survey.status === "queued" ? "Waiting for a worker" : "Examining",
        (done + failed) / total,
        `${number(done + failed)} of ${number(total)}`,
      ),
    h(
      "div.tiles",
      plotsTile(survey),
      tile("Photos examined", number(done), [
        `of ${number(total)}`,
        failed > 0 && photos(`${number(failed)} failed`, "failed"),
        survey.reviewed_photos > 0 && photos(`${number(survey.reviewed_photos)} reviewed`, "reviewed"),
      ]),
      !onlyNames(survey) &&
        h(
          "div.tile.wide",
          h("span", "Found"),
          amounts(done ? survey.counts : null, { atLeast: survey.truncated_photos > 0 }),
        ),
    ),
  ];
}
