// The page of one plot in surveys that have no site.

import { link } from "../address.js";
import { get, getAll } from "../api.js";
import { plural } from "../format.js";
import { heading } from "../ui/display.js";
import { empty } from "../ui/states.js";
import { trend } from "./trend.js";
import { isOfSpecies, plotName, surveyName } from "./words.js";

export default async function historyPage({ id, query: { plot = "" }, signal }) {
  const survey = await get(`surveys/${id}`, { signal });
  const everyVisit = await getAll("plots/history", { query: { plot, site: survey.site }, signal });
  // A model that was taught under a new name goes on with the trend, as it counts the same things.
  const countsAlike = ({ model, counts }) =>
    model.name === survey.model.name || survey.labels.some((label) => label in (counts ?? {}));
  const visits = everyVisit.filter(countsAlike);
  return [
    heading({
      title: plotName(plot),
      back: [link(`surveys/${id}`), surveyName(survey)],
      facts: [plural(visits.length, "survey")],
    }),
    visits.length
      ? trend(visits, survey.action_thresholds, { ofSpecies: isOfSpecies(survey) })
      : empty("chart", "No survey has this plot"),
  ];
}
