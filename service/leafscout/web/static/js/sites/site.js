// One site: where to act this week. It asks for one page of plots, so the site's size does not matter.

import { link, remember } from "../address.js";
import { get, pause } from "../api.js";
import { fill, h, refill } from "../dom.js";
import { calendarDay, localNoon, number, plural } from "../format.js";
import { may } from "../session.js";
import { surveysTable } from "../surveys/list.js";
import { actionRule, openPlots } from "../surveys/words.js";
import { card, heading, pager } from "../ui/display.js";
import { icon } from "../ui/icons.js";
import { jobList } from "../ui/jobs.js";
import { DOT_KINDS, dotMap } from "../ui/map.js";
import { empty, notice, region } from "../ui/states.js";
import { plotLink, weeksTable } from "./weeks.js";

const ON_PHONE = matchMedia("(max-width: 720px)").matches;
const [WEEKS, PAGE_SIZE] = ON_PHONE ? [5, 10] : [8, 25];
const REFRESH_MILLISECONDS = 3000;
const TYPING_MILLISECONDS = 200;
const DAY_MILLISECONDS = 864e5;
const FILTERS = {
  exceeded: ["Need action", "bad"],
  rising: ["Rising", "warning"],
  not_visited: ["Not visited", "warning"],
  all: ["All plots", "plain"],
};

const isRunning = ({ weeks }) => weeks.some(({ surveys }) => surveys.some((survey) => survey.is_running));

function weekTitle({ starts_on }) {
  const days = (Date.now() - localNoon(starts_on).setHours(0)) / DAY_MILLISECONDS;
  return days >= 0 && days < 7 ? "This week" : `Week of ${calendarDay(starts_on)}`;
}

function filterTiles(overview, chosen, onChoose) {
  const { site, plot_statuses, rising, not_visited } = overview;
  const counts = { exceeded: plot_statuses.exceeded ?? 0, rising, not_visited, all: site.plots };
  // Plots with no verdict must not let a zero read as an all-clear.
  const open = openPlots(overview).join(", ");
  const details = { exceeded: open && `Not known: ${open}` };
  const tile = ([show, [label, tone]]) =>
    h(
      `button.tile.${counts[show] ? tone : "plain"}`,
      { "aria-pressed": String(show === chosen), onclick: () => onChoose(show === chosen ? "all" : show) },
      h("span", label),
      h("strong", number(counts[show])),
      details[show] && h("small", details[show]),
    );
  return Object.entries(FILTERS).map(tile);
}

function siteMap(id, query, latest, signal) {
  return dotMap(
    {
      query,
      find() {
        const { points, plots_without_location } = latest();
        const [xs, ys] = ["longitude", "latitude"].map((axis) => points.map((point) => point[axis]));
        const bounds = points.length && [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
        return { points, bounds, plots_without_location };
      },
      kindOf: ({ status }) => DOT_KINDS[status ?? "not_visited"],
      sizeOf: (point) => [point.plots, "plot"],
      open: (point) => (location.hash = plotLink(id, point.plot)),
      whyEmpty: () => "These photos hold no GPS position. A sheet can give the plots one.",
    },
    signal,
  );
}

export default async function sitePage({ id, query, signal }) {
  const path = `sites/${id}`;
  const asked = {
    show: Object.hasOwn(FILTERS, query.show) ? query.show : "all",
    search: query.search || null,
    until: query.until,
    offset: Number(query.offset) || 0,
  };
  const ask = (signal) =>
    get(`${path}/overview`, { query: { ...asked, weeks: WEEKS, limit: PAGE_SIZE }, signal });
  let overview = await ask(signal);
  const { site } = overview;
  const newSurvey = (label) =>
    h("a.button.primary", { href: link("surveys/new", { site: id }) }, icon("plus"), label);
  const top = heading({
    title: site.name,
    back: [link("sites"), "Sites"],
    facts: [`Model ${site.model}`, actionRule(site)],
    actions: [h("a.button", { href: link(`${path}/settings`) }, "Settings"), newSurvey("New survey")],
  });
  const surveys = card(
    "Surveys",
    jobList(`${path}/surveys`, signal, surveysTable, h("p.muted", "None yet.")),
  );
  if (!overview.weeks.length && !asked.until) {
    const move = may("admin") ? " To bring in an earlier survey, open it and press “Edit”." : "";
    const text = `A survey of this site needs only photos, with a subfolder for each plot.${move}`;
    return [
      top,
      card(null, empty("site", "No results yet", text, newSurvey("Add photos"))),
      site.surveys > 0 && surveys,
    ];
  }

  const [title, running, tiles] = [h("div.ends.week-title"), h("div"), h("div.tiles.filters")];
  const grid = region(signal, "div.stack.tight");
  const map = siteMap(id, query, () => overview, signal);

  function change(changes, options) {
    Object.assign(asked, changes);
    const { show, offset } = asked;
    remember({ ...asked, show: show === "all" ? null : show, offset: offset || null });
    grid.load(async (signal) => {
      if (options?.isTyping) await pause(TYPING_MILLISECONDS, signal);
      overview = await ask(signal);
      return draw(signal);
    }, options);
  }

  function draw(signal) {
    const { weeks, earlier_week, plots } = overview;
    const turn = (label, until) => h("button", { onclick: () => change({ until, offset: 0 }) }, label);
    refill(
      title,
      h("h2", weeks.length ? weekTitle(weeks.at(-1)) : "No survey is that old"),
      h("div.row", earlier_week && turn("Earlier weeks", earlier_week), asked.until && turn("Latest", null)),
    );
    refill(
      tiles,
      filterTiles(overview, asked.show, (show) => change({ show, offset: 0 })),
    );
    fill(
      running,
      isRunning(overview) && notice("plain", "A survey is under way, so these figures will change."),
    );
    if (isRunning(overview))
      pause(REFRESH_MILLISECONDS, signal).then(
        () => change({}, { quietly: true }),
        () => {},
      );
    map.refresh();
    if (!plots.length) return empty("search", "No plot matches");
    const onOffset = (offset) => {
      change({ offset });
      tiles.scrollIntoView({ block: "nearest" });
    };
    return [weeksTable(overview), pager({ ...overview, items: plots }, onOffset)];
  }

  const search = h("input", {
    type: "search",
    placeholder: `Find one of ${plural(site.plots, "plot")}`,
    "aria-label": "Find a plot",
    maxlength: 200,
    value: asked.search,
    oninput: () => change({ search: search.value.trim() || null, offset: 0 }, { isTyping: true }),
  });
  await grid.load(draw);
  const needsSearch = site.plots > PAGE_SIZE || asked.search;
  return [top, title, running, tiles, card(null, needsSearch && search, grid.element), map.element, surveys];
}
