// One plot over successive surveys.

import { link } from "../address.js";
import { get, getAll } from "../api.js";
import { h } from "../dom.js";
import { classColour, day, mean, plural, reference, words } from "../format.js";
import { lineChart } from "../ui/chart.js";
import { card, heading, table } from "../ui/display.js";
import { empty, notice } from "../ui/states.js";
import { examined, means, plotBadge, plotName, surveyName } from "./words.js";

/** When the photos were taken, which may be long before they were uploaded. */
const timeOf = (visit) => new Date(visit.taken_at ?? visit.created_at).getTime();

function seriesOf(visits, survey) {
  return Object.keys(survey.counts).flatMap((name, index) => {
    const threshold = survey.action_thresholds[name];
    const colour = classColour(index);
    const points = visits.map((visit) => [timeOf(visit), visit.means?.[name] ?? null]);
    const limit = {
      name: `${words(name)} threshold`,
      colour,
      dashed: true,
      points: [[points[0][0], threshold]],
    };
    if (threshold !== undefined) return [{ name: words(name), colour, points }, limit];
    return points.some(([, value]) => value) ? [{ name: words(name), colour, points }] : [];
  });
}

export default async function historyPage({ id, query: { plot = "" }, signal }) {
  const survey = await get(`surveys/${id}`, { signal });
  const visits = await getAll("plots/history", { query: { plot, model: survey.model.name }, signal });
  visits.sort((a, b) => timeOf(a) - timeOf(b));
  const top = heading({
    title: plotName(plot),
    back: [link(`surveys/${id}`), surveyName(survey)],
    facts: [`${plural(visits.length, "survey")} by the model ${survey.model.name}`],
  });
  if (!visits.length) return [top, empty("chart", "No survey has this plot")];
  const series = seriesOf(visits, survey);
  const columns = {
    Survey: (visit) => [
      h("a", { href: link(`surveys/${visit.survey_id}`) }, surveyName({ ...visit, name: visit.survey_name })),
      h("small.muted", `${day(timeOf(visit))} · ${reference(visit.model)}`),
    ],
    Status: plotBadge,
    "Mean per photo": means,
    Photos: (visit) =>
      h("a", { href: link(`surveys/${visit.survey_id}`, { tab: "photos", plot }) }, examined(visit)),
  };
  return [
    top,
    new Set(visits.map((visit) => visit.model.version)).size > 1 &&
      notice(
        "warning",
        "These surveys used different versions of the model, which can move the counts by itself.",
      ),
    card(
      "Mean count per photo",
      series.length
        ? lineChart("Mean count per photo over time", series, { formatX: day, formatY: mean })
        : h("p.muted", "No finds to draw."),
      visits.length === 1 &&
        h("p.muted", "Give this plot the same name in your next survey to see its trend."),
    ),
    card(
      null,
      table("Surveys of this plot", columns, visits.reverse(), (visit) => visit.status),
    ),
  ];
}
