// How a survey's results are put into words.

import { h } from "../dom.js";
import { calendarDay, exact, mean, number, percent, plural, words } from "../format.js";
import { badge, className } from "../ui/display.js";
import { speciesInBrief } from "../viewer/species.js";

export const UNKNOWN_LEAF = "unknown"; // what an identifier calls a leaf that it cannot name
const CLASSES_SHOWN = 4;
const STATES = {
  exceeded: ["bad", "Needs action"],
  no_data: ["warning", "No data"],
  incomplete: ["warning", "Incomplete"],
  unchecked: ["busy", "Unchecked"],
  below_threshold: ["good", "Below threshold"],
  examined: ["plain", "Examined"],
};
const DOUBTS = { weak: "weak evidence", divided: "divided evidence" };

export const surveyName = (survey) => survey.name || `Survey of ${calendarDay(survey.surveyed_on)}`;

export const thresholdsOf = ({ action_thresholds }) =>
  Object.entries(action_thresholds)
    .map(([name, value]) => `${words(name)} ${exact(value)}`)
    .join(", ");

export const actionRule = (site) =>
  thresholdsOf(site) ? `Act above ${thresholdsOf(site)} per photo` : "No action thresholds";

export const plotName = (name) => name || "(no plot)";

export const plotBadge = (plot) => badge(...STATES[plot.status]);

const STATUS_MEANINGS = {
  incomplete: "Incomplete: photos that are missing could change the verdict.",
  unchecked: "Unchecked: under its thresholds, but by a model that has not passed the check on these photos.",
};

export const statusKey = (plots) =>
  Object.entries(STATUS_MEANINGS)
    .filter(([status]) => plots.some((plot) => plot.status === status))
    .map(([, meaning]) => h("small.muted.key", meaning));

/** The plots that have no verdict yet. */
export const openPlots = ({ plot_statuses: counts }) =>
  ["no_data", "incomplete", "unchecked"]
    .filter((status) => counts[status] > 0)
    .map((status) => `${number(counts[status])} ${status === "no_data" ? "with no data" : status}`);

/** A survey of trees names its plots, where a survey of pests counts. */
export const isOfSpecies = (survey) =>
  (survey.names_species || survey.labels.some((label) => survey.species_labels.includes(label))) &&
  !Object.keys(survey.action_thresholds).length;

/** An identifier's boxes are leaves, which nobody needs counted. */
export const onlyNames = (survey) =>
  isOfSpecies(survey) &&
  survey.names_species &&
  survey.labels.every((label) => label === UNKNOWN_LEAF || survey.species_labels.includes(label));

/** What never arrived, or "". */
export function missingUpload({ upload: { files, expected_files, sheet_missing } }) {
  const lost = expected_files - files;
  const parts = [
    lost > 0 && `${number(lost)} of its ${plural(expected_files, "file")}`,
    sheet_missing && "its sheet",
  ];
  return parts.some(Boolean)
    ? `The upload was cut short: ${parts.filter(Boolean).join(" and ")} never arrived.`
    : "";
}

export const whoCounted = ({ reviewed }) =>
  reviewed > 0 && h("small.muted", `${number(reviewed)} reviewed by a person`);

export const examined = (plot) =>
  plot.examined === plot.photos ? number(plot.photos) : `${number(plot.examined)} of ${number(plot.photos)}`;

/** The classes that were found, those in `exceeded` first and then the largest. Null is no data, not zero. */
export function amounts(values, { format = number, exceeded = [], atLeast = false } = {}) {
  if (!values) return "–";
  const over = (name) => exceeded.includes(name);
  const found = Object.entries(values).filter(([, value]) => value > 0);
  found.sort(([a, first], [b, second]) => over(b) - over(a) || second - first);
  if (!found.length) return h("span.muted", "None found");
  const classes = Object.keys(values);
  const shown = found.slice(0, Math.max(CLASSES_SHOWN, exceeded.length));
  const chip = ([name, value]) =>
    h(
      over(name) ? "span.amount.over" : "span.amount",
      className(name, classes),
      " ",
      h("strong", format(value), atLeast && "+"),
    );
  const more = found.slice(shown.length).map(([name, value]) => `${words(name)} ${format(value)}`);
  return h(
    "span.chips",
    shown.map(chip),
    more.length > 0 && h("span.muted", { title: more.join(", ") }, `${more.length} more`),
  );
}

export const means = (plot) =>
  amounts(plot.means, { format: mean, exceeded: plot.exceeded, atLeast: plot.truncated > 0 });

export function leadingClass({ species, best_guess, leading_share, unsure_because }) {
  if (species) return speciesInBrief(species);
  if (!best_guess) return "–";
  if (!unsure_because)
    return [words(best_guess), h("small.muted", `${percent(leading_share)} of the evidence`)];
  return ["Unsure", h("small.muted", `perhaps ${words(best_guess)}; ${DOUBTS[unsure_because]}`)];
}
