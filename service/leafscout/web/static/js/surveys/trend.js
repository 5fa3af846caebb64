// One plot over successive surveys.

import { link } from "../address.js";
import { classColour } from "../colours.js";
import { h } from "../dom.js";
import { calendarDay, day, localNoon, mean, reference, words } from "../format.js";
import { lineChart } from "../ui/chart.js";
import { card, table } from "../ui/display.js";
import { notice } from "../ui/states.js";
import { examined, leadingClass, means, plotBadge, statusKey, surveyName, whoCounted } from "./words.js";

const timeOf = (visit) => localNoon(visit.surveyed_on).getTime();

/** A few photos of a plot are no point on its trend. */
const meanOf = (visit, name) => (visit.status === "incomplete" ? null : (visit.means?.[name] ?? null));

function seriesOf(visits, thresholds) {
  const labels = [...new Set(visits.flatMap((visit) => Object.keys(visit.means ?? {})))];
  return labels.flatMap((name) => {
    const threshold = thresholds[name];
    const colour = classColour(name, labels);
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

const modelChanges = (visits) =>
  visits
    .filter((visit, index) => index && reference(visit.model) !== reference(visits[index - 1].model))
    .map((visit) => [timeOf(visit), "New model"]);

/** A plot's chart and table. The visits come latest first. */
export function trend(visits, thresholds, { ofSpecies = visits.some((visit) => visit.species) } = {}) {
  const inOrder = visits.toReversed();
  const [series, marks] = [seriesOf(inOrder, thresholds), modelChanges(inOrder)];
  const columns = {
    Survey: (visit) => [
      h("a", { href: link(`surveys/${visit.survey_id}`) }, surveyName({ ...visit, name: visit.survey_name })),
      h("small.muted", `${calendarDay(visit.surveyed_on)} · ${reference(visit.model)}`),
    ],
    Status: plotBadge,
    "Mean per photo": means,
    Species: ofSpecies && leadingClass,
    Photos: (visit) => [
      h(
        "a",
        { href: link(`surveys/${visit.survey_id}`, { tab: "photos", plot: visit.plot }) },
        examined(visit),
      ),
      whoCounted(visit),
    ],
  };
  return [
    marks.length > 0 &&
      notice(
        "warning",
        "These surveys used different models or versions, which can move the counts by itself.",
      ),
    card(
      "Mean count per photo",
      series.length
        ? lineChart("Mean count per photo over time", series, { formatX: day, formatY: mean, marks })
        : h("p.muted", "No finds to draw."),
      visits.length === 1 &&
        h("p.muted", "Give this plot the same name in your next survey to see its trend."),
    ),
    card(
      null,
      table("Surveys of this plot", columns, visits, (visit) => visit.status),
      statusKey(visits),
    ),
  ];
}
