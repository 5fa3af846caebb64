// How a survey's results are put into words.

import { h } from "../dom.js";
import { day, mean, number, percent, words } from "../format.js";
import { badge, className } from "../ui/display.js";

const CLASSES_SHOWN = 4;
const STATES = {
  exceeded: ["bad", "Needs action"],
  no_data: ["warning", "No data"],
  below_threshold: ["good", "Below threshold"],
  examined: ["plain", "Examined"],
};
const DOUBTS = { weak: "weak evidence", divided: "divided evidence" };

export const surveyName = (survey) => survey.name || `Survey of ${day(survey.created_at)}`;

export const plotName = (name) => name || "(no plot)";

export const plotBadge = (plot) => badge(...STATES[plot.status]);

export const examined = (plot) =>
  plot.examined === plot.photos ? number(plot.photos) : `${number(plot.examined)} of ${number(plot.photos)}`;

/** The classes that were found, those in `exceeded` first and then the largest. Null is no data, not zero. */
export function amounts(values, { format = number, exceeded = [], atLeast = false } = {}) {
  if (!values) return "–";
  const over = (name) => exceeded.includes(name);
  const found = Object.entries(values).filter(([, value]) => value > 0);
  found.sort(([a, first], [b, second]) => over(b) - over(a) || second - first);
  if (!found.length) return h("span.muted", "None found");
  const shown = found.slice(0, Math.max(CLASSES_SHOWN, exceeded.length));
  const chip = ([name, value]) =>
    h(
      over(name) ? "span.amount.over" : "span.amount",
      className(name, Object.keys(values)),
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

export function leadingClass({ best_guess, leading_share, unsure_because }) {
  if (!best_guess) return "–";
  if (!unsure_because)
    return [words(best_guess), h("small.muted", `${percent(leading_share)} of the evidence`)];
  return ["Unsure", h("small.muted", `perhaps ${words(best_guess)}; ${DOUBTS[unsure_because]}`)];
}
