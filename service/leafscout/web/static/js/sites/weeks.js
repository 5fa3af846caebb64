// A site's plots by week, each visit coloured against the thresholds.

import { link } from "../address.js";
import { classColour } from "../colours.js";
import { h } from "../dom.js";
import { calendarDay, mean, number, reference, shortDay, words } from "../format.js";
import { plotBadge, plotName } from "../surveys/words.js";
import { badge, className, swatch } from "../ui/display.js";

const CLOSE_SHARE = 0.75;
const KINDS = {
  exceeded: "Needs action",
  close: "Close to a threshold",
  below_threshold: "Below threshold",
  unchecked: "Below, by an unchecked model",
  incomplete: "Incomplete",
  no_data: "No data",
  examined: "Examined",
};

export const plotLink = (siteId, plot) => link(`sites/${siteId}/plot`, { plot });

const kindOf = ({ status, level }) =>
  ["below_threshold", "unchecked"].includes(status) && level >= CLOSE_SHARE ? "close" : status;

/** The class that decides a visit: one above its threshold, else the nearest to its own, else the commonest. */
function worstClass({ means, exceeded }, thresholds) {
  const share = (name) => (name in thresholds ? means[name] && means[name] / thresholds[name] : -1);
  const candidates = exceeded.length ? [...exceeded] : Object.keys(means);
  return candidates.sort((a, b) => share(b) - share(a) || means[b] - means[a])[0];
}

function figureOf(visit, thresholds) {
  if (visit.status === "no_data") return { text: "?" };
  if (visit.species && visit.status === "examined") return { text: words(visit.species) };
  const name = worstClass(visit, thresholds);
  const value = visit.means[name] ?? 0;
  return { name: value > 0 && name, text: value < 10 ? mean(value) : number(value, value < 100 ? 1 : 0) };
}

function weekHeading({ starts_on, model_changed, surveys }) {
  const models = [...new Set(surveys.map(({ model }) => reference(model)))].join(", ");
  return h(
    "th",
    {
      scope: "col",
      class: model_changed && "new-model",
      title: `Week of ${calendarDay(starts_on)} · ${models}`,
    },
    model_changed && h("small", "New model"),
    shortDay(starts_on),
  );
}

function situation(plot) {
  const { status, rising, last_visited_on: last } = plot;
  const exceeded = plot.visits.at(-1)?.exceeded ?? [];
  const pest = rising && exceeded.join() !== rising.label ? `${words(rising.label)} ` : "";
  return [
    status ? plotBadge(plot) : badge("warning", "Not visited"),
    exceeded.length > 0 && h("small.cause", exceeded.map(words).join(", ")),
    !status && last && h("small.muted", `Last on ${shortDay(last)}`),
    rising && h("small.rising", `↑ ${pest}from ${mean(rising.before)} to ${mean(rising.now)}`),
  ];
}

function modelChanges(weeks) {
  const sentence = ({ starts_on, surveys }) =>
    `In the week of ${shortDay(starts_on)} the model became ${reference(surveys.at(-1).model)}.`;
  const changes = weeks.filter((week) => week.model_changed).map(sentence);
  return changes.length > 0 && h("small.muted", `${changes.join(" ")} That can move the counts by itself, so nothing counts as rising across it.`);
}

export function weeksTable({ site, weeks, plots }) {
  const visits = plots.flatMap((plot) => plot.visits).filter(Boolean);
  const figures = new Map(visits.map((visit) => [visit, figureOf(visit, site.action_thresholds)]));
  const shown = [...new Set([...figures.values()].map(({ name }) => name).filter(Boolean))];
  const classes = [...new Set([...Object.keys(site.action_thresholds), ...shown])];

  function cell(plot, visit) {
    if (!visit) return h("span.visit.none", { role: "img", "aria-label": "Not visited" }, "–");
    const { name, text } = figures.get(visit);
    const counts = Object.entries(visit.means).map(([label, value]) => `${words(label)} ${mean(value)}`);
    return h(
      `a.visit.${kindOf(visit)}`,
      {
        href: link(`surveys/${visit.survey_id}`, { tab: "photos", plot: plot.name }),
        title: [KINDS[kindOf(visit)], ...counts].join(" · "),
      },
      name && classes.length > 1 && swatch(classColour(name, classes)),
      text,
    );
  }

  const row = (plot) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("a", { href: plotLink(site.id, plot.name) }, plotName(plot.name))),
      h("td.situation", situation(plot)),
      weeks.map((week, index) =>
        h(week.model_changed ? "td.week.new-model" : "td.week", cell(plot, plot.visits[index])),
      ),
    );
  const kinds = new Set(visits.map(kindOf));
  return [
    h(
      "div.table.weeks",
      { style: { "--weeks": weeks.length } },
      h(
        "table",
        { "aria-label": "Plots by week" },
        h(
          "thead",
          h(
            "tr",
            h("th", { scope: "col" }, "Plot"),
            h("th", { scope: "col" }, "Status"),
            weeks.map(weekHeading),
          ),
        ),
        h("tbody", plots.map(row)),
      ),
    ),
    h(
      "div.chips.legend",
      Object.entries(KINDS).map(
        ([kind, text]) => kinds.has(kind) && h("span", h(`span.visit.${kind}`), text),
      ),
      classes.length > 1 && shown.map((name) => className(name, classes)),
    ),
    shown.length > 0 &&
      h("small.muted", "Each week starts on the Monday shown. A number is the mean count per photo of the plot’s worst pest, and opens the photos."),
    modelChanges(weeks),
  ];
}
