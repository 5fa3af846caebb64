import { link } from "../address.js";
import { hasEnded } from "../api.js";
import { h } from "../dom.js";
import { calendarDay, number, plural, reference } from "../format.js";
import { badge, heading, table } from "../ui/display.js";
import { icon } from "../ui/icons.js";
import { jobList, statusBadge } from "../ui/jobs.js";
import { empty } from "../ui/states.js";
import { openPlots, surveyName } from "./words.js";

const COLUMNS = {
  Survey: (survey) => [
    h("a", { href: link(`surveys/${survey.id}`) }, surveyName(survey)),
    h(
      "small.muted",
      `${calendarDay(survey.surveyed_on)} · ${reference(survey.model)}`,
      survey.replaced_by && " · run again since",
    ),
  ],
  Status: statusBadge,
  Photos: ({ progress: { done, total, failed } }) => [
    done === total ? number(total) : `${number(done)} of ${number(total)}`,
    failed > 0 && h("small.muted", `${number(failed)} failed`),
  ],
  Plots: ({ plots, plots_exceeded, ...survey }) => [
    number(plots),
    " ",
    plots_exceeded > 0 && badge("bad", plural(plots_exceeded, "needs action", "need action")),
    hasEnded(survey) && h("small.muted", openPlots(survey).join(" · ")),
  ],
};

export const surveysTable = (surveys) => table("Surveys", COLUMNS, surveys);

export default function surveysPage({ signal }) {
  const create = (label) => h("a.button.primary", { href: link("surveys/new") }, icon("plus"), label);
  const text =
    "Upload a folder of photos, with a subfolder for each plot. You get counts per plot, a map and spreadsheets.";
  const none = empty("map", "No surveys yet", text, create("Make the first one"));
  return [
    heading({ title: "Surveys", actions: [create("New survey")] }),
    h("section.card", jobList("surveys", signal, surveysTable, none)),
  ];
}
