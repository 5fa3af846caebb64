// A survey's table of plots, beside its map.

import { link } from "../address.js";
import { get } from "../api.js";
import { h } from "../dom.js";
import { percent } from "../format.js";
import { pager, table } from "../ui/display.js";
import { iconButton } from "../ui/forms.js";
import { empty, region } from "../ui/states.js";
import { surveyMap } from "./map.js";
import {
  examined,
  isOfSpecies,
  leadingClass,
  means,
  onlyNames,
  plotBadge,
  plotName,
  statusKey,
  whoCounted,
} from "./words.js";

// On a phone the map lies below the table, which must not bury it.
const PAGE_SIZE = matchMedia("(max-width: 720px)").matches ? 8 : 25;

export function plotsTab(view, tabSignal) {
  const plots = region(tabSignal, "section.card");
  const map = surveyMap(view, tabSignal);
  let offset = 0;

  const ofSpecies = isOfSpecies(view.survey);
  const historyPath = view.survey.site ? `sites/${view.survey.site}/plot` : `${view.path}/history`;
  const onMap = ({ plot, location }) =>
    location && iconButton("pin", `Show ${plotName(plot)} on the map`, () => map.show(location));
  const columns = {
    Plot: (plot) =>
      h(
        "span.plot-name",
        h(
          "a",
          { href: link(historyPath, { plot: plot.plot }), title: "This plot over time" },
          plotName(plot.plot),
        ),
        onMap(plot),
      ),
    Status: plotBadge,
    Species: ofSpecies && leadingClass,
    "Mean per photo": !onlyNames(view.survey) && means,
    Photos: (plot) => [
      h(
        "a",
        {
          href: link(view.path, { tab: "photos", plot: plot.plot, confidence: view.confidence }),
          "aria-label": `Photos of ${plotName(plot.plot)}: ${examined(plot)}`,
        },
        examined(plot),
      ),
      !ofSpecies &&
        plot.affected_share !== null &&
        h("small.muted", `${percent(plot.affected_share)} with finds`),
      whoCounted(plot),
    ],
    Mostly: !ofSpecies && !Object.keys(view.survey.action_thresholds).length && leadingClass,
  };

  async function draw(signal) {
    const query = { confidence: view.confidence, limit: PAGE_SIZE, offset };
    const page = await get(`${view.path}/plots`, { query, signal });
    if (!page.total) return empty("map", "No plots yet", "They appear once the survey has started.");
    const turn = (to) => {
      offset = to;
      plots.load(draw);
    };
    return [
      table("Plots", columns, page.items, (plot) => plot.status),
      statusKey(page.items),
      pager(page, turn),
    ];
  }

  function refresh(options) {
    plots.load(draw, options);
    map.refresh();
  }

  refresh();
  return { element: h("div.plots", plots.element, map.element), refresh, live: true };
}
