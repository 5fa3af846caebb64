// One plot over successive surveys.

import { link } from "../address.js";
import { get, getAll } from "../api.js";
import { classColour } from "../colours.js";
import { h } from "../dom.js";
import { day, mean, plural, reference, words } from "../format.js";
import { lineChart } from "../ui/chart.js";
import { card, heading, table } from "../ui/display.js";
import { empty, notice } from "../ui/states.js";
import {
  examined,
  isOfSpecies,
  leadingClass,
  means,
  plotBadge,
  plotName,
  statusKey,
  surveyName,
  whoCounted,
} from "./words.js";

const timeOf = (visit) => new Date(visit.visited_at).getTime();

/** A few photos of a plot are no point on its trend. */
const meanOf = (visit, name) => (visit.status === "incomplete" ? null : (visit.means?.[name] ?? null));

function seriesOf(visits, survey) {
  return survey.labels.flatMap((name) => {
    const threshold = survey.action_thresholds[name];
    const colour = classColour(name, survey.labels);
    const points = visits.map((visit) => [timeOf(visit), meanOf(visit, name)]);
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
  const everyVisit = await getAll("plots/history", { query: { plot }, signal });
  // A model that was taught under a new name goes on with the trend, as it counts the same things.
  const countsAlike = ({ model, counts }) =>
    model.name === survey.model.name || survey.labels.some((label) => label in (counts ?? {}));
  const visits = everyVisit.filter(countsAlike).reverse();
  const top = heading({
    title: plotName(plot),
    back: [link(`surveys/${id}`), surveyName(survey)],
    facts: [plural(visits.length, "survey")],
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
    Species: isOfSpecies(survey) && leadingClass,
    Photos: (visit) => [
      h("a", { href: link(`surveys/${visit.survey_id}`, { tab: "photos", plot }) }, examined(visit)),
      whoCounted(visit),
    ],
  };
  return [
    top,
    new Set(visits.map((visit) => reference(visit.model))).size > 1 &&
      notice(
        "warning",
        "These surveys used different models or versions, which can move the counts by itself.",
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
      statusKey(visits),
    ),
  ];
}
